#include "render/scene/weather.h"

#include "base/memory.h"
#include "render/canvas/shape.h"
#include "render/scene/haze.h"
#include "render/scene/pieces.h"
#include "render/scene/swarm.h"

enum {
    EASING_TICKS = 150,
    CLOUD_SPELL_TICKS = 170 * TICKS_PER_SECOND,
    SALT_CLOUD = 40,
    SALT_MIST,
    SALT_DUST
};

/* A shadow's colour is nearly black, so that what it falls on darkens without greying. */
static const Haze CLOUDS = {.colour = 0x000c28,
                            .alpha = 22,
                            .floor = 52,
                            .softness = 1,
                            .wisps = 5,
                            .wind = 0.125F,
                            .shape = SALT_CLOUD};
static const Haze MIST = {.colour = COLOUR_SNOW_1,
                          .alpha = 60,
                          .floor = 4,
                          .softness = 16,
                          .wisps = 7,
                          .frayed = true,
                          .wind = 0.1F,
                          .shape = SALT_MIST};
static const Haze DUST = {.colour = COLOUR_SAND_0,
                          .alpha = 110,
                          .floor = -45,
                          .softness = 32,
                          .wisps = 6,
                          .frayed = true,
                          .wind = 1.5F,
                          .shape = SALT_DUST};

static void ease(float *amount, float target, bool settled) {
    float step = settled ? 1.0F / EASING_TICKS : 1;
    *amount += CLAMP(target - *amount, -step, step);
}

static void look_for_shelter(Weather *weather, const Sim *sim) {
    uint64_t revision = world_revision(sim->world);
    if (!weather->settled || revision != weather->asked_revision ||
        !tile_equal(sim_tile(sim), weather->asked_at)) {
        weather->asked_at = sim_tile(sim);
        weather->asked_revision = revision;
        weather->sheltered = sim->mode == MODE_STORY && sim_outdoors(sim) &&
                             rooms_find_shelter(sim->world, sim_tile(sim), &weather->shelter);
    }
}

void weather_tick(Weather *weather, const Sim *sim) {
    look_for_shelter(weather, sim);
    BiomeId biome = world_tile(sim->world, sim->player.level, sim_tile(sim)).biome;
    float foul = (float)sky_now(sim).foulness / SKY_FULL;
    for (WeatherId kind = 0; kind < WEATHER_COUNT; kind++) {
        float target =
            (kind == BIOMES[biome].fair ? 1 - foul : 0) + (kind == BIOMES[biome].foul ? foul : 0);
        ease(&weather->amounts[kind], target, weather->settled);
    }

    weather->settled = true;
}

float weather_overcast(const Weather *weather) {
    return weather->amounts[WEATHER_RAIN] + 0.4F * weather->amounts[WEATHER_SNOW];
}

static void draw_drop(const Drawing *drawing, Mote mote) {
    enum { LENGTH = 8, SLANT = 4 /* pixels down for one across */ };
    int strength = mote.alpha * (150 - (int)(60 * drawing_darkness(drawing))) / OPAQUE;
    const Canvas canvas = *drawing->canvas; /* which its pixels cannot then overlap */
#pragma GCC unroll 8
    for (int pixel = 0; pixel < LENGTH; pixel++) {
        SDL_Point at = {mote.at.x - pixel / SLANT, mote.at.y - pixel};
        if (SDL_PointInRect(&at, &canvas.clip)) {
            Colour *under = &canvas_row(&canvas, at.y)[at.x];
            *under = colour_mix(*under, COLOUR_SNOW_1, strength * (10 - pixel) / 10);
        }
    }
}

static void draw_splash(const Drawing *drawing, Mote mote) {
    int alpha = (int)((1 - mote.age) * 200);
    if (GROUNDS[mote_ground(drawing, mote)].footing == FOOTING_WATER) {
        shape_ring(drawing->canvas, mote.landing, 1.7F + mote.age * 4, COLOUR_WATER_5, alpha);
    } else if (mote.age < 0.4F) {
        int spread = 1 + (int)(mote.age * 6);
        for (int side = -1; side <= 1; side += 2) {
            canvas_dot(drawing->canvas, mote.landing.x + side * spread,
                       mote.landing.y - (spread == 2), COLOUR_WATER_5, alpha);
        }
    }
}

static void draw_flake(const Drawing *drawing, Mote mote) {
    int side = 1 + (int)(mote.hash >> 25 & 1);
    canvas_blend(drawing->canvas, (SDL_Rect){mote.at.x + 1, mote.at.y + 1, side, side},
                 COLOUR_SNOW_0, mote.alpha);
    canvas_blend(drawing->canvas, (SDL_Rect){mote.at.x, mote.at.y, side, side}, COLOUR_WHITE,
                 mote.alpha);
}

static void draw_grit(const Drawing *drawing, Mote mote) {
    canvas_blend(drawing->canvas, (SDL_Rect){mote.at.x, mote.at.y, 2 + (int)(mote.hash >> 29), 1},
                 mote.hash >> 28 & 1 ? COLOUR_SAND_2 : COLOUR_EARTH_4, mote.alpha * 3 / 4);
}

static void draw_leaf(const Drawing *drawing, Mote mote) {
    static const Colour LEAVES[] = {COLOUR_RED_2, COLOUR_FLAME_0, COLOUR_FLAME_1, COLOUR_RED_1};
    shape_leaf(drawing->canvas, mote.at, (int)(mote.age * 22), LEAVES[mote.hash >> 30], mote.alpha);
}

static void draw_petal(const Drawing *drawing, Mote mote) {
    shape_leaf(drawing->canvas, mote.at, (int)(mote.age * 22),
               mote.hash >> 30 ? COLOUR_PINK : COLOUR_WHITE, mote.alpha);
}

static void draw_kind(const Weather *weather, const Drawing *drawing, WeatherId kind, Swarm swarm,
                      int layers) {
    for (int layer = 0; layer < layers; layer++, swarm.salt++) {
        swarm_draw(drawing, &swarm, weather->amounts[kind]);
    }
}

static void draw_lit(const Weather *weather, const Drawing *drawing) {
    draw_kind(weather, drawing, WEATHER_RAIN, (Swarm){0, 2, 24, {0, 0}, 0, draw_splash}, 1);
    draw_kind(weather, drawing, WEATHER_SNOW, (Swarm){1, 2, 190, {36, 100}, 4, draw_flake}, 2);
    draw_kind(weather, drawing, WEATHER_DUST, (Swarm){3, 2, 40, {150, 10}, 0, draw_grit}, 1);
    draw_kind(weather, drawing, WEATHER_LEAVES, (Swarm){4, 4, 280, {70, 90}, 7, draw_leaf}, 1);
    draw_kind(weather, drawing, WEATHER_PETALS, (Swarm){5, 4, 300, {110, 70}, 6, draw_petal}, 1);

    const float *amounts = weather->amounts;
    float sunshine = (1 - drawing_darkness(drawing)) *
                     (amounts[WEATHER_CLEAR] + amounts[WEATHER_LEAVES] + amounts[WEATHER_PETALS]);
    /* Clouds come in spells, and a scene opens between two. */
    float cloudiness = 2 * drawing_wave(drawing, CLOUD_SPELL_TICKS, -0.1);
    haze_draw(drawing, CLOUDS, sunshine * CLAMP(cloudiness, 0.0F, 1.0F));
    haze_draw(drawing, MIST, amounts[WEATHER_MIST]);
    haze_draw(drawing, DUST, amounts[WEATHER_DUST]);
}

static void draw_bright(const Weather *weather, const Drawing *drawing) {
    draw_kind(weather, drawing, WEATHER_RAIN, (Swarm){6, 2, 22, {30, 120}, 0, draw_drop}, 2);
}

/* What is kept dry of some tiles: they, the wall behind them, and half of each wall beside. */
static SDL_Rect dry_part(const Drawing *drawing, TileArea tiles) {
    SDL_Point middle = drawing_point(drawing, tile_middle((TilePoint){tiles.x, tiles.y}));
    return canvas_visible(drawing->canvas,
                          (SDL_Rect){middle.x - TILE_PIXELS,
                                     middle.y - TILE_PIXELS / 2 - WALL_PIXELS,
                                     (tiles.width + 1) * TILE_PIXELS,
                                     (tiles.height + 1) * TILE_PIXELS + WALL_PIXELS});
}

/* The weather falls everywhere, and then the inside is put back as it was. */
static void draw_outside(const Weather *weather, const Drawing *drawing,
                         void (*draw)(const Weather *weather, const Drawing *drawing)) {
    const Enclosure *plan = &weather->shelter;
    SDL_Rect kept = weather->sheltered ? dry_part(drawing, plan->bounds) : (SDL_Rect){0};
    Colour *before = memory_zeroed((size_t)kept.w * (size_t)kept.h + 1, sizeof *before);
    for (int y = 0; y < kept.h; y++) {
        memcpy(&before[y * kept.w], canvas_row(drawing->canvas, kept.y + y) + kept.x,
               (size_t)kept.w * sizeof *before);
    }
    draw(weather, drawing);
    for (int y = 0; kept.w > 0 && y < plan->bounds.height; y++) {
        for (uint32_t row = plan->inside[y]; row != 0; row &= row - 1) {
            SDL_Rect dry = dry_part(
                drawing, (TileArea){plan->bounds.x + __builtin_ctz(row), plan->bounds.y + y, 1, 1});
            for (int line = dry.y; line < dry.y + dry.h; line++) {
                memcpy(canvas_row(drawing->canvas, line) + dry.x,
                       &before[(line - kept.y) * kept.w + dry.x - kept.x],
                       (size_t)dry.w * sizeof *before);
            }
        }
    }
    free(before);
}

void weather_draw_lit(const Weather *weather, const Drawing *drawing) {
    draw_outside(weather, drawing, draw_lit);
}

void weather_draw_bright(const Weather *weather, const Drawing *drawing) {
    draw_outside(weather, drawing, draw_bright);
}
