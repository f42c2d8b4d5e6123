#include "render/critters.h"

#include "render/shape.h"
#include "render/swarm.h"

enum { BIRD_HEIGHT = 46, FISH_TRAVEL = 26 };

static bool is_in_cave(const Shot *shot) {
    return shot->sim->player.level.kind == LEVEL_CAVE;
}

static float fairness(const Shot *shot) {
    return 1 - (float)shot->sky.foulness / SKY_FULL;
}

/* Whether all is water from two tiles west of the mote to two east, and a tile above and below. */
static bool in_open_water(const Shot *shot, Mote mote) {
    TilePoint middle = pixel_tile(mote.ground);
    for (int around = 0; around < 15; around++) {
        Tile tile = shot_tile(shot, tile_offset(middle, around % 5 - 2, around / 5 - 1));
        if (GROUNDS[tile.ground].footing != FOOTING_WATER) {
            return false;
        }
    }
    return true;
}

/* A few shadows gliding together, tails beating. */
static void draw_shoal(const Shot *shot, Mote mote) {
    if (!in_open_water(shot, mote)) {
        return;
    }
    int way = mote.hash >> 31 ? 1 : -1;
    for (int fish = 0; fish <= (int)(mote.hash >> 24 & 3); fish++) {
        int x = mote.landing.x + way * ((int)((mote.age - 0.5F) * FISH_TRAVEL) - fish * 5);
        int y = mote.landing.y + (fish * 7 + 6) % 17 - 8;
        int beat = ((int)(mote.age * 24) + fish) % 2;
        SDL_Rect parts[] = {{x - 3, y, 7, 1},
                            {x - 2 + way, y - 1, 4, 1},
                            {x - 2 + way, y + 1, 4, 1},
                            {x - 4 * way, y - beat, 1, 2}};
        for (size_t part = 0; part < COUNT_OF(parts); part++) {
            canvas_blend(shot->canvas, parts[part], COLOUR_WATER_0, mote.alpha * 2 / 5);
        }
    }
}

/* A fish rising, or a drip from a cave's roof. */
static void draw_rings(const Shot *shot, Mote mote) {
    if (is_in_cave(shot) ? mote_ground(shot, mote) == GROUND_SHALLOW : in_open_water(shot, mote)) {
        float reach = is_in_cave(shot) ? 5 : 11;
        int alpha = (int)((1 - mote.age) * 170);
        shape_ring(shot->canvas, mote.landing, 1.7F + mote.age * reach, COLOUR_WATER_5, alpha);
    }
}

void critters_draw_in_water(const Shot *shot) {
    static const Swarm SHOALS = {10, 8, 420, {0, 0}, FISH_TRAVEL, draw_shoal};
    static const Swarm RISES = {11, 8, 80, {0, 0}, 0, draw_rings};
    static const Swarm DRIPS = {12, 2, 70, {0, 0}, 0, draw_rings};
    swarm_draw(shot, &SHOALS, 0.6F);
    swarm_draw(shot, is_in_cave(shot) ? &DRIPS : &RISES, is_in_cave(shot) ? 0.4F : 0.15F);
}

static void draw_wings(Canvas *canvas, SDL_Point at, int beat, Colour colour, int alpha) {
    static const int8_t RISE[3][5] = {{0, 1, 2, 2, 1}, {0, 1, 1, 0, 0}, {0, 0, -1, -1, -2}};
    for (int feather = -4; feather <= 4; feather++) {
        int y = at.y - RISE[beat][ABS(feather)];
        canvas_blend(canvas, (SDL_Rect){at.x + feather, y, 1, ABS(feather) < 2 ? 2 : 1}, colour,
                     alpha);
    }
}

/* Gulls by the sea, and darker birds inland; they glide, then flap a little. */
static void draw_flock(const Shot *shot, Mote mote) {
    static const int BEATS[] = {0, 1, 2, 1, 0, 1, 2, 1, 0, 0, 0, 0, 0, 0};
    BiomeId biome = world_tile(shot->sim->world, OUTDOORS, pixel_tile(mote.ground)).biome;
    bool gulls = biome == BIOME_SEA || biome == BIOME_COAST || biome == BIOME_ISLANDS;
    for (int bird = 0; bird <= (int)(mote.hash >> 24 & 3); bird++) {
        SDL_Point at = {mote.at.x + bird * 13, mote.at.y + (bird % 2 ? 5 : -5) * bird};
        int beat = BEATS[((size_t)(mote.age * 150) + (size_t)bird * 3) % COUNT_OF(BEATS)];
        draw_wings(shot->canvas, (SDL_Point){at.x + 8, at.y + BIRD_HEIGHT / 2}, beat,
                   COLOUR_WATER_0, mote.alpha / 4);
        at.y -= BIRD_HEIGHT / 2;
        draw_wings(shot->canvas, (SDL_Point){at.x, at.y + 1}, beat, COLOUR_STONE_1, mote.alpha);
        draw_wings(shot->canvas, at, beat, gulls ? COLOUR_WHITE : COLOUR_STONE_0, mote.alpha);
    }
}

static void draw_speck(const Shot *shot, Mote mote) {
    if (mote_ground(shot, mote) != GROUND_ROCK) {
        canvas_dot(shot->canvas, mote.at.x, mote.at.y, COLOUR_WHITE, mote.alpha * 2 / 3);
    }
}

void critters_draw_in_air(const Shot *shot) {
    static const Swarm FLOCKS = {13, 32, 900, {-620, -150}, 6, draw_flock};
    static const Swarm SPECKS = {14, 2, 400, {10, 14}, 3, draw_speck};
    if (is_in_cave(shot)) {
        swarm_draw(shot, &SPECKS, 0.5F);
    } else {
        swarm_draw(shot, &FLOCKS, 0.45F * fairness(shot) * (1 - shot_darkness(shot)));
    }
}

static void draw_firefly(const Shot *shot, Mote mote) {
    GroundId ground = mote_ground(shot, mote);
    if (ground != GROUND_GRASS && ground != GROUND_MARSH) {
        return;
    }
    float pulse = 0.6F + 0.4F * SDL_sinf(mote.age * 20);
    int alpha = (int)((float)mote.alpha * pulse);
    shape_disc(shot->canvas, mote.at, 3, COLOUR_GREEN_7, alpha / 9);
    shape_disc(shot->canvas, mote.at, 1, COLOUR_GREEN_7, alpha / 2);
    canvas_dot(shot->canvas, mote.at.x, mote.at.y, COLOUR_SAND_2, alpha);
}

void critters_draw_bright(const Shot *shot) {
    static const Swarm FIREFLIES = {15, 4, 320, {14, -22}, 9, draw_firefly};
    swarm_draw(shot, &FIREFLIES, (shot_darkness(shot) - 0.6F) * 1.7F * fairness(shot));
}
