/* What one feature adds to the picture of the world. A Scene owns each layer's state, which starts
 * as zero, and calls it only in a world that has its feature. Any function may be left out. */
#pragma once

#include "render/scene/effects.h"

typedef struct {
    const Feature *feature;
    size_t state_size;
    void (*hear)(void *state, Effects *effects, const Sim *sim, Event event);
    void (*tick)(void *state, Effects *effects, const Sim *sim);
    /* In the order that they are called in a frame. */
    void (*draw_ground)(void *state, const Drawing *drawing);
    void (*lay_out)(void *state, const Drawing *drawing, Figures *figures, Lamps *lamps);
    /* May change the player's figure, and add others to it: a rod, a sail, a mount. */
    void (*pose_player)(void *state, const Drawing *drawing, SDL_Point feet, Figure *player,
                        Figures *figures);
    void (*draw_air)(void *state, const Drawing *drawing);
    void (*draw_bright)(void *state, const Drawing *drawing); /* whatever the light */
    /* Over the floating counts too, and not in a picture to keep. */
    void (*draw_marks)(void *state, const Drawing *drawing);

    /* In place of all those, on a level that has no land: it fills the canvas. */
    void (*draw_level)(void *state, const Drawing *drawing);

    void (*close)(void *state);
    /* Whether the view should follow the player for now, whichever they have chosen. */
    bool (*needs_following)(const Sim *sim);
    /* Whether the view should leave the player for now, and the pixel for its middle. */
    bool (*draws_gaze)(const Sim *sim, PixelPoint *middle);
    /* May take things out of the frame's copy of the land, before any of it is drawn. */
    void (*trim_tiles)(void *state, const Sim *sim, TileArea area, Tile *tiles);
} Layer;

enum { LAYER_COUNT = 14 };

/* In render/story/layers.c. */
extern const Layer *const LAYERS[LAYER_COUNT];
