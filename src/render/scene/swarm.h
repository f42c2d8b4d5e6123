/* Many small moving things with no memory: raindrops, fireflies, fish. Each is worked out from its
 * square of the world and the time, so they stay put as the camera moves, and cost only what is in
 * view. Reduced motion shows none. */
#pragma once

#include "render/scene/drawing.h"

/* One thing of them, on its way to `landing`. */
typedef struct {
    SDL_Point at, landing;
    PixelPoint ground; /* the same as `landing`, in the world */
    float age;         /* 0 to 1 */
    int alpha;         /* fades in and out at the ends of its life */
    uint32_t hash;
} Mote;

enum { SWARM_SALTS = 64 };

/* Each square of the world, `spacing` tiles wide (a power of two), has one mote after another. */
typedef struct {
    uint32_t salt; /* its own, below SWARM_SALTS */
    int spacing, ticks;
    SDL_Point travel; /* pixels in a life */
    float flutter;    /* pixels from side to side */
    void (*draw)(const Drawing *drawing, Mote mote);
} Swarm;

/* `amount`, from 0 to 1, is the share of the motes that are there. */
void swarm_draw(const Drawing *drawing, const Swarm *swarm, float amount);

static inline GroundId mote_ground(const Drawing *drawing, Mote mote) {
    return (GroundId)drawing_tile(drawing, pixel_tile(mote.ground)).ground;
}
