/* Where the canvas looks. The camera is always worked out from where the player is now, plus small
 * differences kept here, so it cannot drift, and the rim is like the start. Both types are plain
 * values that begin as zero. */
#pragma once

#include "render/scene/scene.h"

/* The last tick's step of something that moves, for drawing it between ticks. */
typedef struct {
    Position last;
    int32_t step_x, step_y; /* subpixels */
} Motion;

/* Call once a tick. A leap is not a step: it is shown at once. */
void motion_track(Motion *motion, Position now);
PixelPoint motion_pixel(const Motion *motion, Position now, float fraction);

typedef struct {
    bool placed;
    View view;
    Motion player;
    int slide_ticks;       /* left to go */
    SDL_Point slide_start; /* from where the camera is headed */
} Camera;

void camera_tick(Camera *camera, Position player, SceneOptions options);
/* Forgets any slide and step, for when the player is set down somewhere. */
void camera_cut(Camera *camera);

/* The world pixel for the middle of the canvas. */
PixelPoint camera_middle(const Camera *camera, Position player, View view, float fraction);
/* Where that middle will be next, if the player is near the edge of their room and keeps on. */
PixelPoint camera_next_middle(const Camera *camera, Position player, View view);
