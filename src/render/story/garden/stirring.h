/* What gathering and gardening look like as they happen. A Stirring is a plain value that begins as
 * zero. */
#pragma once

#include "render/scene/effects.h"

/* Something just taken, which leaps from its tile and fades. */
typedef struct {
    TilePoint tile;
    SpriteId sprite;
    int cell;
    int ticks; /* left to go; 0 in an unused slot */
} Leap;

enum { LEAPS_MAX = 8 };

typedef struct {
    Leap leaps[LEAPS_MAX];
    size_t next;
    TilePoint dug;
    int spade_ticks; /* left of its stroke there */
} Stirring;

void stirring_hear(Stirring *stirring, Effects *effects, Event event);
void stirring_tick(Stirring *stirring);
void stirring_lay_out(const Stirring *stirring, const Drawing *drawing, Figures *figures);
