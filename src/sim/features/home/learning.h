/* How recipes come to be known, besides by home_next_recipe. */
#pragma once

#include "sim/feature.h"

/* The hammer brings enough for a plain cottage, and with it each material brings its wall. */
void learning_hear(Sim *sim, Event event);
