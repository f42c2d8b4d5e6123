/* What the sea's pictures share. Angles here count turns, clockwise from north. */
#pragma once

#include "render/scene/effects.h"
#include "sim/features/sea/sea.h"

static inline float turns_of(int32_t angle) {
    return (float)angle / TURN;
}

/* From -0.5 to 0.5. */
static inline float turns_between(float from, float to) {
    return to - from - SDL_floorf(to - from + 0.5F);
}

/* A step of one that way. */
static inline SDL_FPoint along(float turns) {
    return (SDL_FPoint){wave_at(turns), -wave_at(turns + 0.25)};
}

static inline int nearest(float value) {
    return (int)SDL_floorf(value + 0.5F);
}

/* That far ahead of a point, and to the right of that. */
static inline SDL_Point stepped(SDL_Point from, SDL_FPoint way, float ahead, float right) {
    return (SDL_Point){from.x + nearest(way.x * ahead - way.y * right),
                       from.y + nearest(way.y * ahead + way.x * right)};
}

static inline bool is_water_at(const Drawing *drawing, SDL_Point point) {
    PixelPoint pixel = {drawing->origin.x + point.x, drawing->origin.y + point.y};
    return tile_footing(drawing_tile(drawing, pixel_tile(pixel))) == FOOTING_WATER;
}

/* Salt water glows where it is stirred, once it is dark. */
static inline bool water_glows(const Drawing *drawing, PixelPoint at) {
    BiomeId biome = drawing_tile(drawing, pixel_tile(at)).biome;
    return drawing_darkness(drawing) > 0.6F &&
           (biome == BIOME_SEA || biome == BIOME_COAST || biome == BIOME_ISLANDS);
}

/* The outdoor rooms that touch the canvas, or nearly; none indoors. */
typedef struct {
    RoomPoint first;
    int across, count;
} Rooms;

Rooms rooms_in_view(const Drawing *drawing);

static inline RoomPoint rooms_at(Rooms rooms, int index) {
    return (RoomPoint){rooms.first.gx + index % rooms.across,
                       rooms.first.gy + index / rooms.across};
}

/* As a SpriteStyle's: what a room's tide brings fades in, and out again as it turns. */
int tide_fade(const Sim *sim, RoomPoint room);

/* Throws `count` copies of a chip, scattered by up to `speed` pixels a tick. Its `born` is how many
 * ticks from now. */
void throw_spray(Effects *effects, Particle model, int count, float speed);

/* A cell whose bottom centre is `below` pixels under where it floats. */
Figure figure_afloat(const Drawing *drawing, SpriteId sprite, int cell, SDL_Point at, int below);
