#include "render/weather.h"

#include "render/haze.h"
#include "render/shape.h"

enum { EASING_TICKS = 150, SALT_MOTE = 20, SALT_CLOUD = 40, SALT_MIST, SALT_DUST };

/* One thing in the air, on its way down to `landing`. */
typedef struct {
    SDL_Point at, landing;
    PixelPoint ground; /* the same as `landing`, in the world */
    float age;         /* 0 to 1 */
    int alpha;         /* fades in and out at the ends of its life */
    uint32_t hash;
} Mote;

/* Each square of the world, `spacing` tiles wide, has one mote after another. */
typedef struct {
    int spacing, ticks;
    SDL_Point travel; /* pixels in a life */
    float flutter;    /* pixels from side to side */
    void (*draw)(const Shot *shot, Mote mote);
} Swarm;

static void ease(float *amount, float target, bool settled) {
    float step = settled ? 1.0F / EASING_TICKS : 1;
    *amount += CLAMP(target - *amount, -step, step);
}

void weather_tick(Weather *weather, const Sim *sim) {
    static const uint32_t FIREFLY_BIOMES = 1 << BIOME_MEADOW | 1 << BIOME_FOREST | 1 << BIOME_PINE |
                                           1 << BIOME_MARSH | 1 << BIOME_BLOSSOM |
                                           1 << BIOME_AUTUMN | 1 << BIOME_ISLANDS;
    BiomeId biome = world_tile(sim->world, sim->player.level, sim_tile(sim)).biome;
    Sky sky = sky_now(sim);
    float foul = (float)sky.foulness / SKY_FULL;
    for (WeatherId kind = 0; kind < WEATHER_COUNT; kind++) {
        float target =
            (kind == BIOMES[biome].fair ? 1 - foul : 0) + (kind == BIOMES[biome].foul ? foul : 0);
        ease(&weather->amounts[kind], target, weather->settled);
    }
    bool fireflies = (FIREFLY_BIOMES >> biome & 1) && sky.daylight < SKY_FULL / 3;
    ease(&weather->fireflies, fireflies ? 1 - foul : 0, weather->settled);
    weather->settled = true;
}

float weather_overcast(const Weather *weather) {
    return weather->amounts[WEATHER_RAIN] + 0.4F * weather->amounts[WEATHER_SNOW];
}

static void draw_mote(const Shot *shot, const Swarm *swarm, TilePoint square, uint32_t salt,
                      float amount) {
    double lives = shot->time / swarm->ticks + hash_fraction(grain_hash(square, salt), 0);
    int64_t life = (int64_t)lives;
    Mote mote = {.age = (float)(lives - (double)life),
                 .hash = grain_hash(square, salt + ((uint32_t)life + 1) * 64)};
    float presence = (amount - hash_fraction(mote.hash, 0) * 0.9F) * 10;
    if (presence <= 0) {
        return;
    }
    float side = (float)(swarm->spacing * TILE_PIXELS);
    mote.ground = (PixelPoint){square.x * TILE_PIXELS + (int)(hash_fraction(mote.hash, 1) * side),
                               square.y * TILE_PIXELS + (int)(hash_fraction(mote.hash, 2) * side)};
    mote.landing = shot_point(shot, mote.ground);
    float left = 1 - mote.age;
    float flutter = swarm->flutter > 0
                        ? swarm->flutter * SDL_sinf(left * 11 + hash_fraction(mote.hash, 3) * 6)
                        : 0;
    mote.at = (SDL_Point){mote.landing.x - (int)((float)swarm->travel.x * left + flutter),
                          mote.landing.y - (int)((float)swarm->travel.y * left)};
    mote.alpha = (int)(OPAQUE * MIN(MIN(presence, 1), 6 * MIN(mote.age, left)));
    swarm->draw(shot, mote);
}

static void draw_swarm(const Shot *shot, const Swarm *swarm, uint32_t index, float amount) {
    if (!swarm->draw || amount <= 0 || shot->options.reduced_motion) {
        return;
    }
    PixelPoint origin = shot->origin;
    int margin = TILE_PIXELS + (int)swarm->flutter;
    TilePoint first = pixel_tile((PixelPoint){origin.x - margin + MIN(swarm->travel.x, 0),
                                              origin.y - margin + MIN(swarm->travel.y, 0)});
    TilePoint last = pixel_tile(
        (PixelPoint){origin.x + shot->canvas->width + margin + MAX(swarm->travel.x, 0),
                     origin.y + shot->canvas->height + margin + MAX(swarm->travel.y, 0)});
    for (int64_t y = first.y & -swarm->spacing; y <= last.y; y += swarm->spacing) {
        for (int64_t x = first.x & -swarm->spacing; x <= last.x; x += swarm->spacing) {
            draw_mote(shot, swarm, (TilePoint){x, y}, SALT_MOTE + index, amount);
        }
    }
}

static void draw_drop(const Shot *shot, Mote mote) {
    int strength = mote.alpha * (150 - (int)(60 * shot_darkness(shot))) / OPAQUE;
    for (int pixel = 0; pixel < 8; pixel++) {
        canvas_dot(shot->canvas, mote.at.x - pixel / 4, mote.at.y - pixel, COLOUR_SNOW_1,
                   strength * (10 - pixel) / 10);
    }
}

static void draw_splash(const Shot *shot, Mote mote) {
    int alpha = (int)((1 - mote.age) * 200);
    if (GROUNDS[shot_tile(shot, pixel_tile(mote.ground)).ground].footing == FOOTING_WATER) {
        shape_ring(shot->canvas, mote.landing, 1.7F + mote.age * 4, COLOUR_WATER_5, alpha);
    } else if (mote.age < 0.4F) {
        int spread = 1 + (int)(mote.age * 6);
        for (int side = -1; side <= 1; side += 2) {
            canvas_dot(shot->canvas, mote.landing.x + side * spread, mote.landing.y - (spread == 2),
                       COLOUR_WATER_5, alpha);
        }
    }
}

static void draw_flake(const Shot *shot, Mote mote) {
    int side = 1 + (int)(mote.hash >> 25 & 1);
    canvas_blend(shot->canvas, (SDL_Rect){mote.at.x + 1, mote.at.y + 1, side, side}, COLOUR_SNOW_0,
                 mote.alpha);
    canvas_blend(shot->canvas, (SDL_Rect){mote.at.x, mote.at.y, side, side}, COLOUR_WHITE,
                 mote.alpha);
}

static void draw_grit(const Shot *shot, Mote mote) {
    canvas_blend(shot->canvas, (SDL_Rect){mote.at.x, mote.at.y, 2 + (int)(mote.hash >> 29), 1},
                 mote.hash >> 28 & 1 ? COLOUR_SAND_2 : COLOUR_EARTH_4, mote.alpha * 3 / 4);
}

static void draw_leaf(const Shot *shot, Mote mote) {
    static const Colour LEAVES[] = {COLOUR_RED_2, COLOUR_FLAME_0, COLOUR_FLAME_1, COLOUR_RED_1};
    shape_leaf(shot->canvas, mote.at, (int)(mote.age * 22), LEAVES[mote.hash >> 30], mote.alpha);
}

static void draw_petal(const Shot *shot, Mote mote) {
    shape_leaf(shot->canvas, mote.at, (int)(mote.age * 22),
               mote.hash >> 30 ? COLOUR_PINK : COLOUR_WHITE, mote.alpha);
}

static void draw_firefly(const Shot *shot, Mote mote) {
    if (shot_tile(shot, pixel_tile(mote.ground)).ground == GROUND_DEEP) {
        return;
    }
    float pulse = 0.6F + 0.4F * SDL_sinf(mote.age * 20);
    int alpha = (int)((float)mote.alpha * pulse);
    shape_disc(shot->canvas, mote.at, 3, COLOUR_GREEN_7, alpha / 9);
    shape_disc(shot->canvas, mote.at, 1, COLOUR_GREEN_7, alpha / 2);
    canvas_dot(shot->canvas, mote.at.x, mote.at.y, COLOUR_SAND_2, alpha);
}

static void draw_speck(const Shot *shot, Mote mote) {
    if (shot_tile(shot, pixel_tile(mote.ground)).ground != GROUND_ROCK) {
        canvas_dot(shot->canvas, mote.at.x, mote.at.y, COLOUR_WHITE, mote.alpha * 2 / 3);
    }
}

/* From a cave's roof: only where it lands in a pool can it be seen. */
static void draw_drip(const Shot *shot, Mote mote) {
    if (shot_tile(shot, pixel_tile(mote.ground)).ground == GROUND_SHALLOW) {
        draw_splash(shot, mote);
    }
}

static const Swarm SWARMS[WEATHER_COUNT] = {
    [WEATHER_RAIN] = {2, 24, {30, 120}, 0, draw_splash},
    [WEATHER_SNOW] = {2, 190, {36, 100}, 4, draw_flake},
    [WEATHER_DUST] = {2, 40, {150, 10}, 0, draw_grit},
    [WEATHER_LEAVES] = {4, 280, {70, 90}, 7, draw_leaf},
    [WEATHER_PETALS] = {4, 300, {110, 70}, 6, draw_petal},
};

void weather_draw_lit(const Weather *weather, const Shot *shot) {
    static const Swarm SPECKS = {2, 400, {10, 14}, 3, draw_speck};
    static const Swarm DRIPS = {2, 70, {0, 0}, 0, draw_drip};
    if (shot->sim->player.level.floor > 0) {
        draw_swarm(shot, &SPECKS, 0, 0.5F);
        draw_swarm(shot, &DRIPS, 1, 0.4F);
        return;
    }
    const float *amounts = weather->amounts;
    for (WeatherId kind = 0; kind < WEATHER_COUNT; kind++) {
        draw_swarm(shot, &SWARMS[kind], kind, amounts[kind]);
    }
    draw_swarm(shot, &SWARMS[WEATHER_SNOW], WEATHER_CLEAR,
               amounts[WEATHER_SNOW]); /* twice as thick */
    float sunshine = (1 - shot_darkness(shot)) *
                     (amounts[WEATHER_CLEAR] + amounts[WEATHER_LEAVES] + amounts[WEATHER_PETALS]);
    haze_draw(shot, (Haze){COLOUR_WATER_0, (int)(20 * sunshine), 44, 2, 3, 0.125F, SALT_CLOUD});
    haze_draw(shot,
              (Haze){COLOUR_SNOW_1, (int)(72 * amounts[WEATHER_MIST]), 0, 8, 7, 0.1F, SALT_MIST});
    haze_draw(shot, (Haze){COLOUR_SAND_0, (int)(120 * amounts[WEATHER_DUST]), -40, 16, 6, 1.5F,
                           SALT_DUST});
}

void weather_draw_bright(const Weather *weather, const Shot *shot) {
    static const Swarm DROPS = {2, 22, {30, 120}, 0, draw_drop};
    static const Swarm FIREFLIES = {4, 320, {14, -22}, 9, draw_firefly};
    for (uint32_t sheet = 0; sheet < 2; sheet++) {
        draw_swarm(shot, &DROPS, WEATHER_COUNT + 1 + sheet, weather->amounts[WEATHER_RAIN]);
    }
    draw_swarm(shot, &FIREFLIES, WEATHER_COUNT, weather->fireflies * 0.55F);
}
