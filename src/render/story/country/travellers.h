/* Folk who walk the trails of lit country. They are only a picture: they block nothing, and fade
 * where their trail ends. Zero is an empty road. */
#pragma once

#include "render/scene/effects.h"
#include "render/story/country/extent.h"

enum { TRAVELLERS_MAX = 3 };

typedef struct {
    int32_t presence; /* ticks of fading in; 0 for nobody */
    bool leaving;
    TilePoint from;
    Direction heading;
    int32_t along; /* ticks of this tile */
    int32_t tiles_left;
} Traveller;

typedef struct {
    Traveller list[TRAVELLERS_MAX];
} Travellers;

void travellers_tick(Travellers *travellers, Effects *effects, const Sim *sim, Wave wave);
void travellers_lay_out(const Travellers *travellers, const Drawing *drawing, Figures *figures,
                        Lamps *lamps);
