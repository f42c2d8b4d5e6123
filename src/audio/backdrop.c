#include "audio/backdrop.h"

enum {
    SIDE = 2 * EARSHOT + 1,
    CALLS_MAX = 3,
    WATER_TILES_FULL = 50, /* this much water close by is as loud as water gets */
};

typedef struct {
    SoundId sound;
    int32_t per_minute;
} Call;

typedef struct {
    int32_t loops[LOOP_COUNT]; /* levels; the crickets' is for full night */
    bool salt;                 /* its water is surf */
    Call day[CALLS_MAX], night[CALLS_MAX];
} BiomeSound;

static const BiomeSound BIOME_SOUNDS[BIOME_COUNT] = {
    [BIOME_MEADOW] = {{[LOOP_BREEZE] = 100, [LOOP_CRICKETS] = 100},
                      .day = {{SOUND_SONGBIRD, 12}, {SOUND_DOVE, 1}},
                      .night = {{SOUND_OWL, 1}}},
    [BIOME_FOREST] = {{[LOOP_LEAVES] = 100, [LOOP_CRICKETS] = 70},
                      .day = {{SOUND_SONGBIRD, 18}, {SOUND_DOVE, 2}, {SOUND_WOODPECKER, 2}},
                      .night = {{SOUND_OWL, 4}}},
    [BIOME_PINE] = {{[LOOP_LEAVES] = 50, [LOOP_WIND] = 45, [LOOP_CRICKETS] = 30},
                    .day = {{SOUND_SONGBIRD, 6}, {SOUND_WOODPECKER, 4}},
                    .night = {{SOUND_OWL, 4}}},
    [BIOME_DESERT] = {{[LOOP_BREEZE] = 45, [LOOP_WIND] = 50, [LOOP_CRICKETS] = 45},
                      .day = {{SOUND_HAWK, 2}}},
    [BIOME_MARSH] = {{[LOOP_BREEZE] = 40, [LOOP_MARSH] = 100, [LOOP_CRICKETS] = 80},
                     .day = {{SOUND_FROG, 7}, {SOUND_DUCK, 3}, {SOUND_SONGBIRD, 3}},
                     .night = {{SOUND_FROG, 16}}},
    [BIOME_HIGHLANDS] = {{[LOOP_BREEZE] = 40, [LOOP_WIND] = 70},
                         .day = {{SOUND_HAWK, 2}, {SOUND_SONGBIRD, 2}, {SOUND_GOAT, 1}},
                         .night = {{SOUND_OWL, 1}}},
    [BIOME_SNOWFIELD] = {{[LOOP_WIND] = 85}, .night = {{SOUND_OWL, 1}}},
    [BIOME_COAST] = {{[LOOP_BREEZE] = 60, [LOOP_SURF] = 40, [LOOP_CRICKETS] = 30},
                     .salt = true,
                     .day = {{SOUND_GULL, 7}}},
    [BIOME_ISLANDS] = {{[LOOP_LEAVES] = 40, [LOOP_SURF] = 45, [LOOP_CRICKETS] = 60},
                       .salt = true,
                       .day = {{SOUND_GULL, 5}, {SOUND_SONGBIRD, 5}}},
    [BIOME_AUTUMN] = {{[LOOP_LEAVES] = 100, [LOOP_WIND] = 20, [LOOP_CRICKETS] = 55},
                      .day = {{SOUND_SONGBIRD, 7}, {SOUND_DOVE, 3}, {SOUND_WOODPECKER, 2}},
                      .night = {{SOUND_OWL, 4}}},
    [BIOME_BLOSSOM] = {{[LOOP_BREEZE] = 60, [LOOP_LEAVES] = 55, [LOOP_CRICKETS] = 90},
                       .day = {{SOUND_SONGBIRD, 22}, {SOUND_DOVE, 2}},
                       .night = {{SOUND_SONGBIRD, 2}, {SOUND_OWL, 1}}},
    [BIOME_SEA] = {{[LOOP_WIND] = 30, [LOOP_SURF] = 60}, .salt = true, .day = {{SOUND_GULL, 3}}},
    [BIOME_CAVE] = {{[LOOP_CAVE] = 100}, .night = {{SOUND_DRIP, 20}, {SOUND_WINGS, 1}}},
};

/* The level of the fire's loop right beside each thing that burns. */
static const int32_t FIRES[OBJECT_COUNT] = {
    [OBJECT_CAMPFIRE] = 100, [OBJECT_LIT_BEACON] = 100, [OBJECT_HEARTH] = 90, [OBJECT_TORCH] = 30};

static BiomeId biome_underfoot(const Surroundings *surroundings) {
    return (BiomeId)surroundings->around[EARSHOT][EARSHOT].biome;
}

/* A percentage: full on the player's tile, falling to nothing at the edge of earshot. */
static int32_t nearness(int32_t column, int32_t row) {
    uint64_t squared =
        tile_distance_squared((TilePoint){column, row}, (TilePoint){EARSHOT, EARSHOT});
    int32_t left = MAX(EARSHOT - (int32_t)square_root(squared), 0);
    return VOLUME_FULL * left * left / (EARSHOT * EARSHOT);
}

static void raise_to(int32_t *level, int32_t least) {
    *level = CLAMP(least, *level, VOLUME_FULL);
}

/* Each biome in earshot is heard by its share of the tiles, so borders cross-fade. */
static void add_biomes(Backdrop *backdrop, const Surroundings *surroundings) {
    for (LoopId loop = 0; loop < LOOP_COUNT; loop++) {
        int32_t sum = 0;
        for (int32_t row = 0; row < SIDE; row++) {
            for (int32_t column = 0; column < SIDE; column++) {
                sum += BIOME_SOUNDS[surroundings->around[row][column].biome].loops[loop];
            }
        }
        backdrop->loops[loop] = sum / (SIDE * SIDE);
    }
}

static void add_water_and_fire(Backdrop *backdrop, const Surroundings *surroundings) {
    int32_t fresh = 0, salt = 0;
    for (int32_t row = 0; row < SIDE; row++) {
        for (int32_t column = 0; column < SIDE; column++) {
            Tile tile = surroundings->around[row][column];
            if (GROUNDS[tile.ground].footing == FOOTING_WATER) {
                *(BIOME_SOUNDS[tile.biome].salt ? &salt : &fresh) += nearness(column, row);
            }
            if (FIRES[tile.object] > 0) {
                raise_to(&backdrop->loops[LOOP_FIRE],
                         FIRES[tile.object] * nearness(column, row) / VOLUME_FULL);
            }
        }
    }
    /* By the root, since many sources add up in power: a brook is well heard, a lake no roar. */
    raise_to(&backdrop->loops[LOOP_WATER],
             (int32_t)square_root((uint64_t)(fresh * VOLUME_FULL / WATER_TILES_FULL)));
    raise_to(&backdrop->loops[LOOP_SURF],
             (int32_t)square_root((uint64_t)(salt * VOLUME_FULL / WATER_TILES_FULL)));
}

static void add_sky(Backdrop *backdrop, const Surroundings *surroundings) {
    Sky sky = surroundings->sky;
    int32_t *crickets = &backdrop->loops[LOOP_CRICKETS];
    *crickets = *crickets * (SKY_FULL - sky.daylight) / SKY_FULL;

    int32_t foulness = VOLUME_FULL * sky.foulness / SKY_FULL;
    WeatherId foul = BIOMES[biome_underfoot(surroundings)].foul;
    if (foul == WEATHER_RAIN) {
        backdrop->loops[LOOP_RAIN] = foulness;
        *crickets = *crickets * (VOLUME_FULL - foulness) / VOLUME_FULL;
    } else if (foul == WEATHER_SNOW || foul == WEATHER_DUST) {
        raise_to(&backdrop->loops[LOOP_WIND], foulness);
    }
}

static bool is_day(Sky sky) {
    return sky.daylight > SKY_FULL / 3;
}

Backdrop backdrop_of(const Surroundings *surroundings) {
    Backdrop backdrop = {.theme = is_day(surroundings->sky) ? THEME_DAY : THEME_NIGHT};
    if (biome_underfoot(surroundings) == BIOME_CAVE) {
        backdrop.theme = THEME_CAVE;
    }
    add_biomes(&backdrop, surroundings);
    if (surroundings->lit) {
        backdrop.theme = backdrop.theme == THEME_DAY ? THEME_LIT_DAY : THEME_LIT_NIGHT;
        backdrop.loops[LOOP_CHIMES] = VOLUME_FULL;
    }
    add_water_and_fire(&backdrop, surroundings);
    add_sky(&backdrop, surroundings);
    return backdrop;
}

Cue backdrop_call(const Surroundings *surroundings, Random *random) {
    enum { CHANCES_A_MINUTE = 120 };
    BiomeId biome = biome_underfoot(surroundings);
    const Call *calls =
        is_day(surroundings->sky) ? BIOME_SOUNDS[biome].day : BIOME_SOUNDS[biome].night;
    /* Foul weather leaves a quarter of the calls. */
    int32_t foulness = biome == BIOME_CAVE ? 0 : surroundings->sky.foulness;
    int32_t draw =
        random_between(random, 0, CHANCES_A_MINUTE * (SKY_FULL + 3 * foulness) / SKY_FULL - 1);
    Cue cue = {SOUND_NONE, 0, 0};
    for (size_t i = 0; i < CALLS_MAX && cue.sound == SOUND_NONE; i++) {
        draw -= calls[i].per_minute;
        cue.sound = draw < 0 ? calls[i].sound : SOUND_NONE;
    }
    cue.level = random_between(random, 25, 75);
    cue.pan = random_between(random, -75, 75);
    return cue;
}
