/* The night after the long watch: each of the story's towers in turn, burning where it stands with
 * a last line from whoever is there, and then the name that another world grows from. */
#pragma once

#include "screens/screens.h"

/* Only once the story has ended. The world stands still meanwhile. */
Screen *finale_screen(App *app);
