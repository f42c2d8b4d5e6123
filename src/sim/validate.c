/* Whether a loaded state fits its world. Ranges are checked as it is read; these are the rows that
 * are used in place, and the facts that the rest of the simulation takes for granted. */
#include "sim/private.h"

#include "gen/cave.h"
#include "world/explored.h"

static bool landmark_is(const Sim *sim, TilePoint tile, LandmarkKind kind) {
    Landmark landmark;
    return gen_landmark_at(sim_generator(sim), tile, &landmark) && landmark.kind == kind;
}

static bool block_in_world(TilePoint block) {
    int64_t limit = ROOM_LIMIT / EXPLORED_BLOCK + 1;
    return ABS(block.x) <= limit && ABS(block.y) <= limit;
}

static bool row_is_valid(const Sim *sim, RowKind kind, Row row) {
    Error unused;
    bool outdoors = row.key.level.floor == 0;
    switch (kind) {
    case ROW_EXPLORED:
        return row.value.size == EXPLORED_BLOCK_BYTES && block_in_world(row.key.tile);
    case ROW_EDITS:
        return world_edits_valid(row.value) &&
               room_in_world((RoomPoint){row.key.tile.x, row.key.tile.y});
    case ROW_SIGN:
        return text_check(row.value, SIGN_CHARACTERS_MAX, "", &unused);
    case ROW_PIN:
        return outdoors && text_check(row.value, PIN_CHARACTERS_MAX, "", &unused);
    case ROW_BEACON:
        return outdoors && row.value.size == 0 && landmark_is(sim, row.key.tile, LANDMARK_BEACON);
    case ROW_VISIT:
        return outdoors && row.value.size == 0;
    default:
        return true;
    }
}

static bool quest_is_valid(const Sim *sim) {
    const Quest *quest = &sim->quest;
    return landmark_is(sim, quest->beacon, LANDMARK_BEACON) &&
           (size_t)quest->lit == ledger_count(sim->ledger, ROW_BEACON) &&
           !ledger_get(sim->ledger, ROW_BEACON, (Place){OUTDOORS, quest->beacon}, NULL);
}

static bool player_is_valid(const Sim *sim) {
    Level level = sim->player.level;
    return tile_in_world(sim_tile(sim)) &&
           (level.floor == 0 || (landmark_is(sim, level.cave, LANDMARK_CAVE) &&
                                 level.floor <= cave_floor_count(sim->seed.number, level.cave)));
}

bool validate_state(const Sim *sim, const Ledger *rows, Error *error) {
    for (RowKind kind = 0; kind < ROW_KIND_COUNT; kind++) {
        for (size_t i = 0; i < ledger_count(rows, kind); i++) {
            if (!row_is_valid(sim, kind, ledger_row(rows, kind, i))) {
                return error_set(error, "a row of kind %d holds what no game could have made",
                                 kind);
            }
        }
    }
    if (ledger_count(sim->ledger, ROW_PIN) > PINS_MAX) {
        return error_set(error, "there are more than %d pins", PINS_MAX);
    }
    return (quest_is_valid(sim) && player_is_valid(sim)) ||
           error_set(error, "the player's state does not fit this world");
}
