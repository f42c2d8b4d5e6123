/* What the chart's page says to a player who has read no manual. */
#pragma once

#include "sim/features/charts/charts.h"

/* What to do next, in a line. */
const char *advice_on_chart(const Chart *chart);
/* How a clue's words are meant, in two. */
const char *advice_on_clue(ChartClue clue);
