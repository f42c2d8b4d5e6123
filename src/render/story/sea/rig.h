/* The boat under sail. The hull is a sprite; the cloth is worked out for each frame, so that it can
 * fill, shake and swing through any angle. A Rig is a plain value that begins as zero. */
#pragma once

#include "render/story/sea/water.h"

enum { RIG_WIDTH = 80, RIG_HEIGHT = 88 };

typedef struct {
    float heading;
    float boom, boom_speed; /* turns from dead astern, toward starboard */
    float fill;             /* from 0, slack, to 1; more in a gust */
    float hoist;            /* from 0 to 1 */
    int afloat_ticks;

    /* The frame last drawn. */
    Picture picture;
    uint32_t pixels[RIG_HEIGHT][RIG_WIDTH];
} Rig;

void rig_tick(Rig *rig, const Sim *sim);
void rig_pose(Rig *rig, const Drawing *drawing, SDL_Point feet, Figure *player, Figures *figures);
