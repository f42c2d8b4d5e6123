#include "sim/features/night/sightings.h"

#include "base/codec.h"
#include "sim/features/games/games.h"
#include "sim/features/home/floors.h"

enum { SPENT_TICKS = DAY_TICKS / 2, TRIES = 5, CROWN_TILES = 2 };

bool sighting_ground_is_clear(const Sim *sim, TilePoint at) {
    if (!tile_in_world(at)) {
        return false;
    }
    Tile tile = sim_tile_at(sim, at);
    return tile_footing(tile) == FOOTING_FREE && object_has(tile.object, TRAIT_SCENERY) &&
           floors_at(sim, at) == FLOOR_NONE;
}

bool sighting_is_in_the_open(const Sim *sim, TilePoint tile) {
    for (int64_t south = 1; south <= CROWN_TILES; south++) {
        TilePoint before = tile_offset(tile, 0, south);
        if (tile_in_world(before) && object_has(sim_tile_at(sim, before).object, TRAIT_SOLID)) {
            return false;
        }
    }
    return true;
}

/* Each has its own share of the 256 lots, which stays empty where it cannot live. */
static WonderId wonder_of_lot(uint32_t lot) {
    for (WonderId id = WONDER_NONE + 1; id < WONDER_COUNT; id++) {
        if (lot < WONDERS[id].plenty) {
            return id;
        }
        lot -= WONDERS[id].plenty;
    }
    return WONDER_NONE;
}

/* The clock at which what was spent is back; -1 for a bad row. */
static int64_t read_due(Bytes value) {
    Codec codec = {.in = value};
    int64_t due = 0;
    codec_ticks(&codec, &due);
    return codec.bad || codec.in.size > 0 ? -1 : due;
}

bool sighting_row_is_valid(const Sim *sim, Row row) {
    int64_t due = read_due(row.value);
    return row.key.level.kind == LEVEL_OUTDOORS && due >= 0 &&
           due <= sighting_clock(sim) + SPENT_TICKS;
}

static bool is_spent(const Sim *sim, TilePoint tile) {
    Bytes value;
    return ledger_get(sim->ledger, ROW_NIGHT_FIND, (Place){OUTDOORS, tile}, &value) &&
           read_due(value) > sighting_clock(sim);
}

/* Among numbers, one would be taken for a part of the game. */
static bool is_among_numbers(const Sim *sim, TilePoint tile) {
    const Game *game = games_playing(sim);
    return game && game_has_numbers(game->match.id) &&
           area_contains(game_field(game->match.anchor), tile);
}

bool sighting_in(const Sim *sim, PatchPoint patch, Sky sky, Sighting *sighting) {
    uint64_t hash = haunt_hash(sim, ROW_NIGHT, patch.x, patch.y);
    WonderId wonder = sim_outdoors(sim) ? wonder_of_lot(hash & UINT8_MAX) : WONDER_NONE;
    Haunt haunt = WONDERS[wonder].haunt;
    for (uint64_t attempt = 0; attempt < TRIES && wonder != WONDER_NONE; attempt++) {
        TilePoint tile = patch_tile(patch, hash_mix(hash, attempt));
        if (sighting_ground_is_clear(sim, tile) && sighting_is_in_the_open(sim, tile)) {
            BiomeId biome = sim_tile_at(sim, tile).biome;
            *sighting = (Sighting){wonder, tile,
                                   haunt_holds(haunt, biome, sky) && !is_among_numbers(sim, tile)};
            return haunt_has_biome(haunt, biome) &&
                   (haunt.skies != SKIES_RAIN || BIOMES[biome].foul == WEATHER_RAIN) &&
                   !is_spent(sim, tile);
        }
    }
    return false;
}

/* All rows that have run out go, so their order does not matter, and they never pile up. */
void sighting_spend(Sim *sim, TilePoint tile) {
    for (size_t i = ledger_count(sim->ledger, ROW_NIGHT_FIND); i-- > 0;) {
        Row row = ledger_row(sim->ledger, ROW_NIGHT_FIND, i);
        if (read_due(row.value) <= sighting_clock(sim)) {
            ledger_erase(sim->ledger, ROW_NIGHT_FIND, row.key);
        }
    }
    Buffer value = {0};
    int64_t due = sighting_clock(sim) + SPENT_TICKS;
    codec_ticks(&(Codec){.out = &value}, &due);
    ledger_put(sim->ledger, ROW_NIGHT_FIND, (Place){OUTDOORS, tile}, buffer_bytes(&value));
    buffer_free(&value);
}
