/* A crop's row, and the rules of growing. */
#include "sim/features/garden/garden.h"

enum { BOONS_OF_SPEED = BOON_WATER | BOON_RAIN | BOON_SOIL };

static int64_t now_of(const Sim *sim) {
    return sim->tick + sim->slept;
}

static int64_t span_of(Planting planting) {
    int64_t fifths = 5 - __builtin_popcount(planting.boons & BOONS_OF_SPEED);
    return (int64_t)CROPS[planting.crop].hours * GARDEN_HOUR_TICKS * fifths / 5;
}

static bool is_prize(Planting planting) {
    return planting.luck + __builtin_popcount(planting.boons) >= GARDEN_LUCKS - 1;
}

static void code_planting(Codec *codec, Planting *planting) {
    planting->crop = (CropId)codec_number(codec, planting->crop, CROP_NONE + 1, CROP_COUNT - 1);
    planting->boons = codec_choice(codec, planting->boons, BOONS_ALL + 1);
    codec_count(codec, &planting->luck, GARDEN_LUCKS - 1);
    planting->ripe_at = codec_number(codec, planting->ripe_at, 0, INT64_MAX);
}

bool garden_row_is_valid(const Sim *sim, Row row) {
    Codec codec = {.in = row.value};
    Planting planting = {0};
    code_planting(&codec, &planting);
    return !codec.bad && codec.in.size == 0 && row.key.level.kind == LEVEL_OUTDOORS &&
           planting.ripe_at <= now_of(sim) + DAY_TICKS;
}

void garden_keep(Sim *sim, TilePoint tile, Planting planting) {
    Buffer value = {0};
    code_planting(&(Codec){.out = &value}, &planting);
    ledger_put(sim->ledger, ROW_CROP, sim_place(sim, tile), buffer_bytes(&value));
    buffer_free(&value);
}

/* A row with no bed under it counts for nothing, and digging there erases it. */
Planting garden_planting(const Sim *sim, TilePoint tile) {
    Planting planting = {0};
    Codec codec = {0};
    if (ledger_get(sim->ledger, ROW_CROP, sim_place(sim, tile), &codec.in) &&
        sim_tile_at(sim, tile).object == OBJECT_GARDEN_BED) {
        code_planting(&codec, &planting);
    }
    return planting;
}

Growth garden_growth(const Sim *sim, Planting planting) {
    int64_t left = planting.ripe_at - now_of(sim);
    if (planting.crop == CROP_NONE) {
        return GROWTH_SOWN;
    }
    if (left <= 0) {
        return is_prize(planting) ? GROWTH_PRIZE : GROWTH_RIPE;
    }
    /* Seeds come up in a tenth of the time, so that whoever sows them sees it. */
    int64_t tenths = MAX(span_of(planting) - left, 0) * 10 / span_of(planting);
    return (Growth)((tenths + 2) / 3);
}

int32_t garden_hours_left(const Sim *sim, Planting planting) {
    int64_t left = MAX(planting.ripe_at - now_of(sim), 0);
    return (int32_t)((left + GARDEN_HOUR_TICKS - 1) / GARDEN_HOUR_TICKS);
}

static bool is_water(Tile tile) {
    return GROUNDS[tile.ground].footing == FOOTING_WATER || tile.object == OBJECT_WELL ||
           tile.object == OBJECT_BIRD_BATH;
}

bool garden_is_watered(const Sim *sim, TilePoint tile) {
    enum { SIDE = 2 * GARDEN_WATER_REACH + 1 };
    Tile tiles[SIDE * SIDE];
    world_area(sim->world, sim->player.level,
               tile_surroundings(tile, GARDEN_WATER_REACH, GARDEN_WATER_REACH), tiles);
    bool watered = sim_has_relic(sim, RELIC_FROG);
    for (size_t i = 0; i < COUNT_OF(tiles); i++) {
        watered = watered || is_water(tiles[i]);
    }
    return watered;
}

bool garden_has_near(const Sim *sim, TilePoint tile, ObjectId helper) {
    enum { SIDE = 2 * GARDEN_HELPER_REACH + 1 };
    Tile tiles[SIDE * SIDE];
    world_area(sim->world, sim->player.level,
               tile_surroundings(tile, GARDEN_HELPER_REACH, GARDEN_HELPER_REACH), tiles);
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(tiles); i++) {
        found = found || tiles[i].object == helper;
    }
    return found;
}

Harvest garden_harvest(const Sim *sim, TilePoint tile) {
    Planting planting = garden_planting(sim, tile);
    if (planting.crop == CROP_NONE) {
        return (Harvest){0};
    }
    Stack crop = CROPS[planting.crop].yield;
    crop.count += (planting.boons & BOON_FRIEND) != 0;
    crop.count += garden_has_near(sim, tile, OBJECT_BEEHIVE);
    crop.count *= is_prize(planting) ? GARDEN_PRIZE_TIMES : 1;
    /* The birds take the spare seed two times in three, unless they are frightened. */
    bool spare = planting.luck % 3 == 0 || garden_has_near(sim, tile, OBJECT_SCARECROW);
    return (Harvest){crop,
                     {CROPS[planting.crop].seeds, 1 + spare + sim_has_relic(sim, RELIC_SEED)}};
}

static uint32_t boons_of_land(const Sim *sim, TilePoint at, CropId crop) {
    Tile tile = sim_tile_at(sim, at);
    bool rain = BIOMES[tile.biome].foul == WEATHER_RAIN && sky_now(sim).foulness > SKY_FULL / 4;
    return (garden_is_watered(sim, at) ? BOON_WATER : 0U) | (rain ? BOON_RAIN : 0U) |
           (tile.ground == CROPS[crop].soil ? BOON_SOIL : 0U);
}

/* A friendship outlasts the friend, so that it never matters which is harvested first. */
void garden_sow(Sim *sim, TilePoint tile, CropId crop) {
    Planting planting = {crop, boons_of_land(sim, tile, crop),
                         .luck = materials_draw_luck(sim, GARDEN_LUCKS)};
    planting.ripe_at = now_of(sim) + span_of(planting);
    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        Planting neighbour = garden_planting(sim, tile_toward(tile, side));
        if (crop_likes(crop, neighbour.crop)) {
            planting.boons |= BOON_FRIEND;
        }
        if (garden_hours_left(sim, neighbour) > 0 && crop_likes(neighbour.crop, crop)) {
            neighbour.boons |= BOON_FRIEND;
            garden_keep(sim, tile_toward(tile, side), neighbour);
        }
    }
    garden_keep(sim, tile, planting);
}

void garden_clear(Sim *sim, TilePoint tile) {
    ledger_erase(sim->ledger, ROW_CROP, sim_place(sim, tile));
}
