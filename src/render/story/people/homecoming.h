/* A keeper walking up to the tower that has just been lit, and the banner that hangs there ever
 * after. A Homecoming is a plain value; zero is none. */
#pragma once

#include "render/scene/effects.h"
#include "sim/features/people/people.h"

enum {
    FLARE_TICKS = 7 * TICKS_PER_SECOND / 2, /* from a lighting until its talk is shown */
    ALONG_WHOLE = 256,                      /* of a Bystander's way */
};

typedef struct {
    KeeperId keeper;
    TilePoint door;
    Direction comes_from;
    int tiles; /* of the walk */
    int left;  /* ticks, to the end of the welcome */
} Homecoming;

void homecoming_hear(Homecoming *homecoming, const Effects *effects, const Sim *sim, Event event);
void homecoming_tick(Homecoming *homecoming, Effects *effects, const Sim *sim);
/* Turns their standing there into the end of a walk. Returns how faint they still are. */
int homecoming_walk(const Homecoming *homecoming, Bystander *one);
/* Pixels that someone is off the ground, for joy. */
int homecoming_hop(const Homecoming *homecoming, Who who);
void homecoming_add_banners(const Homecoming *homecoming, const Drawing *drawing, Figures *figures);
