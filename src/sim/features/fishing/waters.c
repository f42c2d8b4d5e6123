#include "sim/features/fishing/waters.h"

#include "sim/features/fishing/fishing.h"

enum {
    RISE_TRIES = 8,  /* tiles of a patch, so that a narrow river has its share */
    SEA_HEIGHT = 80, /* in the generator's plane of heights */
    NEW_CATCH_WEIGHT = 3,
    WET_FEET_COST = 1 << 16, /* in squared tiles */
};

bool waters_are_open(const Sim *sim, TilePoint tile) {
    return tile_in_world(tile) && tile_footing(sim_tile_at(sim, tile)) == FOOTING_WATER;
}

/* The generator leaves out the ragged edge of a river, so the tiles beside it count too. */
static bool is_river(const Sim *sim, TilePoint tile) {
    bool river = gen_river_at(sim_generator(sim), tile);
    for (Direction way = NORTH; way < DIRECTION_COUNT && !river; way++) {
        TilePoint beside = tile_toward(tile, way);
        river = waters_are_open(sim, beside) && gen_river_at(sim_generator(sim), beside);
    }
    return river;
}

Water waters_kind(const Sim *sim, TilePoint tile) {
    BiomeId biome = sim_tile_at(sim, tile).biome;
    if (!sim_outdoors(sim)) {
        return WATER_CAVE;
    }
    if (biome == BIOME_SEA) {
        return WATER_SEA;
    }
    if (is_river(sim, tile)) {
        return WATER_RIVER;
    }
    uint8_t height = 0;
    gen_area(sim_generator(sim), OUTDOORS, tile_surroundings(tile, 0, 0),
             (Planes){.height = &height, .stride = 1});
    bool seaside = biome == BIOME_COAST || biome == BIOME_ISLANDS;
    return seaside || height < SEA_HEIGHT ? WATER_SHORE : WATER_LAKE;
}

CatchId waters_draw_catch(const Sim *sim, TilePoint tile, Random *random) {
    Water water = waters_kind(sim, tile);
    BiomeId biome = sim_tile_at(sim, tile).biome;
    Sky sky = sky_now(sim);
    CatchId drawn = CATCH_NONE;
    int32_t total = 0;
    for (CatchId id = CATCH_NONE + 1; id < CATCH_COUNT; id++) {
        const CatchInfo *info = &CATCHES[id];
        if (info->water == water && haunt_holds(info->haunt, biome, sky)) {
            int32_t weight = info->plenty * (fishing_has_caught(sim, id) ? 1 : NEW_CATCH_WEIGHT);
            total += weight;
            drawn = random_between(random, 1, total) <= weight ? id : drawn;
        }
    }
    return drawn;
}

static bool was_hooked(const Sim *sim, int32_t key) {
    for (size_t i = 0; i < HOOKED_KEPT; i++) {
        if (fishing_of(sim)->hooked[i] == key) {
            return true;
        }
    }
    return false;
}

bool waters_rise(const Sim *sim, PatchPoint patch, Rise *rise) {
    uint64_t hash =
        hash_mix(haunt_hash(sim, ROW_FISHING, patch.x, patch.y), (uint64_t)sim->player.level.floor);
    int64_t clock = sim->tick + (int64_t)(hash % RISE_TICKS);
    hash = hash_mix(hash, (uint64_t)(clock / RISE_TICKS));
    for (uint64_t attempt = 0; attempt < RISE_TRIES; attempt++) {
        TilePoint tile = patch_tile(patch, hash_mix(hash, attempt));
        if (waters_are_open(sim, tile)) {
            uint64_t quarters = !sim_outdoors(sim)                             ? 4
                                : sim_tile_at(sim, tile).ground == GROUND_DEEP ? 1
                                                                               : 2;
            /* Three in six are small, and one is large. */
            int32_t sixth = (int32_t)((hash >> 8) % 6);
            *rise = (Rise){tile, (int32_t)(hash >> 33) | 1, (sixth >= 3) + (sixth == 5),
                           (int32_t)(clock % RISE_TICKS)};
            return hash % 4 < quarters && !was_hooked(sim, rise->key);
        }
    }
    return false;
}

static bool is_over_rock(const Sim *sim, TilePoint from, TilePoint to) {
    for (int64_t step = 1; step < CAST_TILES; step++) {
        TilePoint tile =
            tile_offset(from, floor_divide(2 * (to.x - from.x) * step + CAST_TILES, 2 * CAST_TILES),
                        floor_divide(2 * (to.y - from.y) * step + CAST_TILES, 2 * CAST_TILES));
        if (sim_tile_at(sim, tile).ground == GROUND_ROCK) {
            return true;
        }
    }
    return false;
}

/* In reach, and no further to the side than it is ahead. */
static bool is_aimed_at(const Sim *sim, TilePoint from, Direction facing, TilePoint to) {
    DirectionInfo way = DIRECTIONS[facing];
    int64_t ahead = (to.x - from.x) * way.x + (to.y - from.y) * way.y;
    int64_t aside = (to.x - from.x) * way.y - (to.y - from.y) * way.x;
    return ahead > 0 && ABS(aside) <= ahead &&
           tile_distance_squared(from, to) <= (uint64_t)CAST_TILES * CAST_TILES &&
           !is_over_rock(sim, from, to);
}

bool waters_aim(const Sim *sim, TilePoint from, Direction facing, Rise *rise) {
    uint64_t least = UINT64_MAX;
    PatchPoint patch;
    for (int32_t i = 0; patch_next(tile_surroundings(from, CAST_TILES, CAST_TILES), &i, &patch);) {
        Rise found;
        if (waters_rise(sim, patch, &found) && is_aimed_at(sim, from, facing, found.tile) &&
            tile_distance_squared(from, found.tile) < least) {
            least = tile_distance_squared(from, found.tile);
            *rise = found;
        }
    }
    return least != UINT64_MAX;
}

TilePoint waters_faced(TilePoint from, Direction facing) {
    DirectionInfo way = DIRECTIONS[facing];
    return tile_offset(from, way.x, way.x == 0 ? way.y : 0);
}

static bool casts_at(const Sim *sim, Stand stand, Rise rise) {
    Rise aimed;
    return is_aimed_at(sim, stand.tile, stand.facing, rise.tile) &&
           waters_are_open(sim, waters_faced(stand.tile, stand.facing)) &&
           waters_aim(sim, stand.tile, stand.facing, &aimed) && aimed.key == rise.key;
}

bool waters_stand(const Sim *sim, Rise rise, Stand *stand) {
    TileArea area = tile_surroundings(rise.tile, CAST_TILES, CAST_TILES);
    uint64_t least = UINT64_MAX;
    for (int32_t i = 0; i < area_count(area); i++) {
        TilePoint tile = area_tile(area, i);
        if (!tile_in_world(tile) || !move_can_enter(sim, tile)) {
            continue;
        }
        uint64_t cost = tile_distance_squared(sim_tile(sim), tile) +
                        (!sim->player.rowing && waters_are_open(sim, tile) ? WET_FEET_COST : 0);
        for (Direction facing = NORTH; facing < DIRECTION_COUNT && cost < least; facing += 2) {
            if (casts_at(sim, (Stand){tile, facing}, rise)) {
                least = cost;
                *stand = (Stand){tile, facing};
            }
        }
    }
    return least != UINT64_MAX;
}
