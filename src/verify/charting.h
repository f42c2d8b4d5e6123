/* How a bot follows a chart. */
#pragma once

#include "verify/bot.h"

/* Reads the notes, and searches the square that their clues leave. It never looks at the answer.
 * The chart is still open afterwards only if something could not be reached. */
void bot_follow_chart(Bot bot);
