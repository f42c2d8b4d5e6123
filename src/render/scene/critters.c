#include "render/scene/critters.h"

#include "render/canvas/shape.h"
#include "render/scene/swarm.h"

enum { BIRD_HEIGHT = 46, FISH_TRAVEL = 26 };

static bool is_in_cave(const Drawing *drawing) {
    return drawing->sim->player.level.kind == LEVEL_CAVE;
}

static float fairness(const Drawing *drawing) {
    return 1 - (float)drawing->sky.foulness / SKY_FULL;
}

/* Whether all is water from two tiles west of the mote to two east, and a tile above and below. */
static bool in_open_water(const Drawing *drawing, Mote mote) {
    TilePoint middle = pixel_tile(mote.ground);
    for (int around = 0; around < 15; around++) {
        Tile tile = drawing_tile(drawing, tile_offset(middle, around % 5 - 2, around / 5 - 1));
        if (GROUNDS[tile.ground].footing != FOOTING_WATER) {
            return false;
        }
    }
    return true;
}

/* A few shadows gliding together, tails beating. */
static void draw_shoal(const Drawing *drawing, Mote mote) {
    if (!in_open_water(drawing, mote)) {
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
            canvas_blend(drawing->canvas, parts[part], COLOUR_WATER_0, mote.alpha * 2 / 5);
        }
    }
}

/* A fish rising, or a drip from a cave's roof. */
static void draw_rings(const Drawing *drawing, Mote mote) {
    if (is_in_cave(drawing) ? mote_ground(drawing, mote) == GROUND_SHALLOW
                            : in_open_water(drawing, mote)) {
        float reach = is_in_cave(drawing) ? 5 : 11;
        int alpha = (int)((1 - mote.age) * 170);
        shape_ring(drawing->canvas, mote.landing, 1.7F + mote.age * reach, COLOUR_WATER_5, alpha);
    }
}

void critters_draw_in_water(const Drawing *drawing) {
    static const Swarm SHOALS = {10, 8, 420, {0, 0}, FISH_TRAVEL, draw_shoal};
    static const Swarm RISES = {11, 8, 80, {0, 0}, 0, draw_rings};
    static const Swarm DRIPS = {12, 2, 70, {0, 0}, 0, draw_rings};
    swarm_draw(drawing, &SHOALS, 0.6F);
    swarm_draw(drawing, is_in_cave(drawing) ? &DRIPS : &RISES, is_in_cave(drawing) ? 0.4F : 0.15F);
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
static void draw_flock(const Drawing *drawing, Mote mote) {
    static const int BEATS[] = {0, 1, 2, 1, 0, 1, 2, 1, 0, 0, 0, 0, 0, 0};
    BiomeId biome = world_tile(drawing->sim->world, OUTDOORS, pixel_tile(mote.ground)).biome;
    bool gulls = biome == BIOME_SEA || biome == BIOME_COAST || biome == BIOME_ISLANDS;
    for (int bird = 0; bird <= (int)(mote.hash >> 24 & 3); bird++) {
        SDL_Point at = {mote.at.x + bird * 13, mote.at.y + (bird % 2 ? 5 : -5) * bird};
        int beat = BEATS[((size_t)(mote.age * 150) + (size_t)bird * 3) % COUNT_OF(BEATS)];
        draw_wings(drawing->canvas, (SDL_Point){at.x + 8, at.y + BIRD_HEIGHT / 2}, beat,
                   COLOUR_WATER_0, mote.alpha / 4);
        at.y -= BIRD_HEIGHT / 2;
        draw_wings(drawing->canvas, (SDL_Point){at.x, at.y + 1}, beat, COLOUR_STONE_1, mote.alpha);
        draw_wings(drawing->canvas, at, beat, gulls ? COLOUR_WHITE : COLOUR_STONE_0, mote.alpha);
    }
}

static void draw_speck(const Drawing *drawing, Mote mote) {
    if (mote_ground(drawing, mote) != GROUND_ROCK) {
        canvas_dot(drawing->canvas, mote.at.x, mote.at.y, COLOUR_WHITE, mote.alpha * 2 / 3);
    }
}

void critters_draw_in_air(const Drawing *drawing) {
    static const Swarm FLOCKS = {13, 32, 900, {-620, -150}, 6, draw_flock};
    static const Swarm SPECKS = {14, 2, 400, {10, 14}, 3, draw_speck};
    if (is_in_cave(drawing)) {
        swarm_draw(drawing, &SPECKS, 0.5F);
    } else {
        swarm_draw(drawing, &FLOCKS, 0.45F * fairness(drawing) * (1 - drawing_darkness(drawing)));
    }
}

static void draw_firefly(const Drawing *drawing, Mote mote) {
    GroundId ground = mote_ground(drawing, mote);
    if (ground != GROUND_GRASS && ground != GROUND_MARSH) {
        return;
    }
    float pulse = 0.6F + 0.4F * SDL_sinf(mote.age * 20);
    int alpha = (int)((float)mote.alpha * pulse);
    shape_disc(drawing->canvas, mote.at, 3, COLOUR_GREEN_7, alpha / 9);
    shape_disc(drawing->canvas, mote.at, 1, COLOUR_GREEN_7, alpha / 2);
    canvas_dot(drawing->canvas, mote.at.x, mote.at.y, COLOUR_SAND_2, alpha);
}

void critters_draw_bright(const Drawing *drawing) {
    static const Swarm FIREFLIES = {15, 4, 320, {14, -22}, 9, draw_firefly};
    swarm_draw(drawing, &FIREFLIES, (drawing_darkness(drawing) - 0.6F) * 1.7F * fairness(drawing));
}
