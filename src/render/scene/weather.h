/* What is in the air. Weather keeps only how much there is of each kind, eased toward what the
 * player's biome and the sky call for; every drop and flake is worked out from its place and the
 * time. It is a plain value that begins as zero. */
#pragma once

#include "render/scene/drawing.h"
#include "sim/features/home/rooms.h"

typedef struct {
    bool settled;                 /* if not, the next change is at once */
    float amounts[WEATHER_COUNT]; /* 0 to 1 */

    /* The house that the player is in, where no weather is drawn, and when that was asked. */
    bool sheltered;
    Enclosure shelter;
    TilePoint asked_at;
    uint64_t asked_revision;
} Weather;

void weather_tick(Weather *weather, const Sim *sim);

/* How grey the day is, from 0 to 1. */
float weather_overcast(const Weather *weather);

/* What the light falls on, and so is drawn before it... */
void weather_draw_lit(const Weather *weather, const Drawing *drawing);
/* ...and what shows even in the dark. */
void weather_draw_bright(const Weather *weather, const Drawing *drawing);
