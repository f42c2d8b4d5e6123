/* A hipped roof for any plan. Each point is as high as it is far from the eaves, which gives the
 * ridges, hips and valleys that a carpenter would. It is painted once, in stages that are
 * each a small part of a frame. Zero is unpainted; it owns its pixels. */
#pragma once

#include "render/canvas/sheets.h"
#include "sim/features/home/rooms.h"

#include <SDL.h>

enum { ROOF_FITTINGS_MAX = 8 };

/* Pixels from the corner of the plan's bounds. */
typedef struct {
    SDL_Point list[ROOF_FITTINGS_MAX];
    int count;
} Fittings;

typedef struct Roofer Roofer;

typedef struct {
    Picture picture;
    uint32_t *pixels;
    Roofer *roofer;   /* while it is being painted */
    int rise;         /* how far the picture's top is above the plan's */
    Fittings vents;   /* the mouths of its chimneys */
    Fittings dormers; /* the bottom centre of each */
} Roof;

/* Does the next stage, until it is ready. `stoves` are where they stand on the floor. */
void roof_paint_stage(Roof *roof, const Sheets *sheets, const Enclosure *plan,
                      const Fittings *stoves);

static inline bool roof_is_ready(const Roof *roof) {
    return roof->pixels && !roof->roofer;
}

void roof_free(Roof *roof);
