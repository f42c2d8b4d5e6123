/* The end of the first expedition: its time, its rooms and a picture of the route. It opens after
 * the third beacon is lit, and again from the journal. */
#pragma once

#include "screens/context.h"

Screen *summary_screen(App *app);

/* The fewest ticks in which this seed's third beacon has been lit from its camp, this world
 * included; 0 for never. It waits for the disk. */
int64_t summary_best_time(const App *app);
