/* Where vaults are, and the way in. */
#include "sim/features/vaults/private.h"

#include "sim/features/landmarks/landmarks.h"
#include "sim/features/story/story.h"

bool vault_beneath(Landmark landmark, Vault *vault) {
    static const LandmarkKind ABOVE[] = {[PUZZLE_STONES] = LANDMARK_RUIN,
                                         [PUZZLE_ICE] = LANDMARK_CIRCLE,
                                         [PUZZLE_MIRRORS] = LANDMARK_OBELISK,
                                         [PUZZLE_FLOOR] = LANDMARK_STATUE};
    for (PuzzleKind kind = 0; kind < COUNT_OF(ABOVE); kind++) {
        if (ABOVE[kind] == landmark.kind) {
            *vault = (Vault){landmark, kind};
            return true;
        }
    }
    return false;
}

/* Any beacon may have its cellar opened, and any great tree may be the story's. */
static bool vault_of_story(Landmark landmark, Vault *vault) {
    bool cellar = landmark.kind == LANDMARK_BEACON;
    uint64_t bits = hash_point(0, landmark.tile.x, landmark.tile.y);
    *vault = (Vault){landmark, cellar ? (PuzzleKind)(bits % PUZZLE_JOINED) : PUZZLE_JOINED};
    return cellar || landmark.kind == LANDMARK_GREAT_TREE;
}

bool vault_could_be_at(const Sim *sim, TilePoint entrance, Vault *vault) {
    Landmark landmark;
    return gen_landmark_at(sim_generator(sim), entrance, &landmark) &&
           (vault_beneath(landmark, vault) || vault_of_story(landmark, vault));
}

bool vault_at(const Sim *sim, TilePoint entrance, Vault *vault) {
    Vault plain;
    return vault_could_be_at(sim, entrance, vault) &&
           (vault_beneath(vault->above, &plain) || story_opens_vault(sim, vault->above));
}

Vault vaults_here(const Sim *sim) {
    Vault vault = {0};
    vault_could_be_at(sim, sim->player.level.entrance, &vault);
    return vault;
}

BoardOrder vault_order(uint64_t seed, Vault vault, int32_t room, int32_t grade) {
    TilePoint tile = vault.above.tile;
    uint64_t place = hash_point(hash_stream(seed, STREAM_VAULTS), tile.x, tile.y);
    return (BoardOrder){vault.kind, grade, hash_mix(place, (uint64_t)room)};
}

void vault_go_to(Sim *sim, TilePoint entrance, int32_t room) {
    Level level = room == 0 ? OUTDOORS : vault_level(entrance, room);
    travel_arrive(sim, (Place){level, tile_toward(entrance, SOUTH)},
                  room - sim->player.level.floor);
}

/* The stairs lie just south of the landmark's heart, which leads down too once it has been read;
 * and a tower's door, while something is wanted from its cellar. */
static bool find_way_in(const Sim *sim, const Prospect *prospect, Vault *vault) {
    TilePoint north = tile_toward(prospect->tile, NORTH);
    if (!sim_outdoors(sim)) {
        return false;
    }
    if (OBJECTS[prospect->object].verb == VERB_VISIT) {
        return vault_at(sim, prospect->tile, vault) && !landmarks_is_unvisited(sim, vault->above);
    }
    if (prospect->object == OBJECT_BEACON) {
        return threads_want_vault(sim, prospect->tile) && vault_at(sim, prospect->tile, vault);
    }
    return vault_may_be_under(sim_tile_at(sim, north).object) &&
           object_has(prospect->object, TRAIT_SCENERY | TRAIT_FLAT) && vault_at(sim, north, vault);
}

static bool consider_delving(const Sim *sim, Prospect *prospect) {
    Vault vault;
    if (!find_way_in(sim, prospect, &vault)) {
        return false;
    }
    int32_t solved = vaults_rooms_solved(sim, vault.above.tile);
    return solved < VAULT_ROOMS &&
           prospect_allow(
               sim, prospect,
               solved == 0
                   ? SAYING(vault.above.kind == LANDMARK_BEACON ? SAY_GO_DOWN_CELLAR : SAY_DELVE)
                   : SAYING_OF(SAY_DELVE_AGAIN, fact(FACT_COUNT, solved + 1)));
}

static void delve(Sim *sim, const Prospect *prospect) {
    Vault vault = {0};
    find_way_in(sim, prospect, &vault);
    vault_go_to(sim, vault.above.tile, vaults_rooms_solved(sim, vault.above.tile) + 1);
}

static void list_tallies(const Sim *sim, Tallies *tallies) {
    tallies_add(tallies, "puzzles", vaults_solved(sim));
}

static bool fits(const Sim *sim) {
    TilePoint entrance = sim->player.level.entrance;
    Vault vault;
    return !vaults_inside(sim) || (vault_could_be_at(sim, entrance, &vault) &&
                                   tile_equal(sim_tile(sim), tile_toward(entrance, SOUTH)));
}

static const RowType ROWS[] = {
    {ROW_VAULT, .is_valid = room_row_is_valid}, {ROW_VAULTS, .code = record_code}, {0}};
static const VerbRule RULES[] = {
    {VERB_DELVE, ON_ANYTHING, consider_delving, delve},
    {VERB_DELVE, ON_ONESELF, consider_delving, delve},
    {0},
};

const Feature VAULTS_FEATURE = {
    .name = "vaults",
    .state_size = sizeof(Vaults),
    .rows = ROWS,
    .verbs = RULES,
    .commands = VAULT_COMMANDS,
    .fits = fits,
    .list_tallies = list_tallies,
};
