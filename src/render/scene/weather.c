#include "render/scene/weather.h"

#include "render/canvas/shape.h"
#include "render/scene/haze.h"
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

void weather_tick(Weather *weather, const Sim *sim) {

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
    int strength = mote.alpha * (150 - (int)(60 * drawing_darkness(drawing))) / OPAQUE;
    for (int pixel = 0; pixel < 8; pixel++) {
        canvas_dot(drawing->canvas, mote.at.x - pixel / 4, mote.at.y - pixel, COLOUR_SNOW_1,
                   strength * (10 - pixel) / 10);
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

void weather_draw_lit(const Weather *weather, const Drawing *drawing) {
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

void weather_draw_bright(const Weather *weather, const Drawing *drawing) {
    draw_kind(weather, drawing, WEATHER_RAIN, (Swarm){6, 2, 22, {30, 120}, 0, draw_drop}, 2);
}
