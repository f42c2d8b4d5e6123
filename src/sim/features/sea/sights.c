#include "sim/features/sea/sights.h"

#include "sim/features/sea/sea.h"
#include "sim/features/sea/tide.h"

enum {
    PLACES_TRIED = 4,
    EARSHOT_ACROSS = 20, /* tiles */
    EARSHOT_DOWN = 11,
    STARTLE_TILES = 4,
    QUICK_WAY = WAY_REACHING * 5 / 8,
    DOLPHIN_WATERS = 6, /* rooms each way, of which one stretch in three has them */
};

static bool has_water(const Tile *tiles, const SightInfo *info, int32_t x, int32_t y) {
    for (int32_t row = y - info->down; row <= y + info->down; row++) {
        for (int32_t column = x - info->across; column <= x + info->across; column++) {
            Tile tile = tiles[row * ROOM_WIDTH + column];
            if (tile.object != OBJECT_NONE ||
                (tile.ground != GROUND_DEEP && (info->deep || tile.ground != GROUND_SHALLOW))) {
                return false;
            }
        }
    }
    BiomeId biome = tiles[y * ROOM_WIDTH + x].biome;
    return biome == BIOME_SEA || biome == BIOME_COAST || biome == BIOME_ISLANDS;
}

Sight sight_in(const Sim *sim, RoomPoint room) {
    Random random = tide_random(sim, room, DRAW_SIGHT);
    int32_t lot = random_between(&random, 0, 99);
    SightKind kind = SIGHT_NONE + 1;
    for (; kind < SIGHT_COUNT && lot >= SIGHTS[kind].share; kind++) {
        lot -= SIGHTS[kind].share;
    }
    for (int tried = 0; tried < PLACES_TRIED && kind < SIGHT_COUNT; tried++) {
        const SightInfo *info = &SIGHTS[kind];
        int32_t x = random_between(&random, info->across, ROOM_WIDTH - 1 - info->across);
        int32_t y = random_between(&random, info->down, ROOM_HEIGHT - 1 - info->down);
        if (has_water(world_room(sim->world, OUTDOORS, room), info, x, y)) {
            return (Sight){kind, tile_offset(room_origin(room), x, y),
                           tide_of(sim, room).age % info->round_ticks, random_next(&random)};
        }
    }
    return (Sight){.kind = SIGHT_NONE};
}

static void hear_whale(Sim *sim, Sight whale) {
    if (whale.tick == WHALE_BLOWS) {
        sea_emit(sim, SEA_WHALE_BLOWS, whale.tile, 0);
    } else if (whale.tick == WHALE_ROLLS) {
        sea_emit(sim, SEA_WHALE_ROLLS, whale.tile, 0);
    } else if (whale.tick == WHALE_SLAPS) {
        sea_emit(sim, SEA_WHALE_SLAPS, whale.tile, 0);
    }
}

static void startle(Sim *sim, Company *company, TilePoint raft) {
    bool flying = company->flight > 0 && tile_equal(company->raft, raft);
    if (!flying && sim->player.moving && tile_distance(sim_tile(sim), raft) <= STARTLE_TILES) {
        company->raft = raft;
        company->flight = FLIGHT_TICKS;
        sea_emit(sim, SEA_BIRDS_RISE, raft, 0);
    }
}

static bool in_dolphin_waters(const Sim *sim) {
    RoomPoint room = tile_room(sim_tile(sim));
    RoomPoint waters = {floor_divide(room.gx, DOLPHIN_WATERS),
                        floor_divide(room.gy, DOLPHIN_WATERS)};
    Random random = tide_random(sim, waters, DRAW_TIDE);
    return random_below(&random, 3) == 0 || sight_in(sim, room).kind == SIGHT_DOLPHINS;
}

/* Once they have come, they stay for as long as gusts are caught, even out of their waters. */
static void race(Sim *sim, Company *company) {
    const Sail *sail = &sea_of(sim)->sail;
    bool tempted = sail->way >= QUICK_WAY &&
                   sim_tile_at(sim, sim_tile(sim)).ground == GROUND_DEEP &&
                   ((company->escorted && sail->surge > 0) || in_dolphin_waters(sim));
    int32_t interest = company->interest + (tempted ? 2 : sail->way > 0 ? -1 : -4);
    company->interest = sim->player.rowing ? CLAMP(interest, 0, ESCORT_MAX) : 0;
    if (!company->escorted && company->interest >= ESCORT_JOINS) {
        company->escorted = true;
        sea_emit(sim, SEA_DOLPHINS, sim_tile(sim), 0);
    }
    company->escorted = company->escorted && company->interest > 0;
}

void sights_tick(Sim *sim) {
    Company *company = &sea_of(sim)->company;
    company->flight -= company->flight > 0;
    race(sim, company);
    TilePoint here = sim_tile(sim);
    /* From further inland nothing is heard, and so nothing need be looked for. */
    GroundId ground = sim_tile_at(sim, here).ground;
    if (ground != GROUND_DEEP && ground != GROUND_SHALLOW && ground != GROUND_SAND) {
        return;
    }
    TileArea earshot = tile_surroundings(here, EARSHOT_ACROSS, EARSHOT_DOWN);
    RoomPoint first = tile_room(tile_offset(here, -EARSHOT_ACROSS, -EARSHOT_DOWN));
    RoomPoint last = tile_room(tile_offset(here, EARSHOT_ACROSS, EARSHOT_DOWN));
    for (int64_t gy = first.gy; gy <= last.gy; gy++) {
        for (int64_t gx = first.gx; gx <= last.gx; gx++) {
            Sight sight = sight_in(sim, (RoomPoint){gx, gy});
            if (sight.kind == SIGHT_WHALE && area_contains(earshot, sight.tile)) {
                hear_whale(sim, sight);
            } else if (sight.kind == SIGHT_BIRDS) {
                startle(sim, company, sight.tile);
            }
        }
    }
}

void sights_code(Codec *codec, Company *company) {
    codec_count(codec, &company->interest, ESCORT_MAX);
    codec_flag(codec, &company->escorted);
    codec_tile(codec, &company->raft);
    codec_count(codec, &company->flight, FLIGHT_TICKS);
}
