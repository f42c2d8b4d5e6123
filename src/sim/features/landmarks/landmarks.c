#include "sim/features/landmarks/landmarks.h"

#include "sim/features/feats/feats.h"
#include "world/explored.h"

enum { RUMOUR_ROOMS = 6, WELL_VIEW_ROOMS = 6 };

bool landmarks_aimed_at(const Sim *sim, const Prospect *prospect, Landmark *landmark) {
    return sim_outdoors(sim) && gen_landmark_at(sim_generator(sim), prospect->tile, landmark) &&
           LANDMARKS[landmark->kind].heart == prospect->object;
}

bool landmarks_has_kind(const Sim *sim, TilePoint tile, LandmarkKind kind) {
    Landmark landmark;
    return gen_landmark_at(sim_generator(sim), tile, &landmark) && landmark.kind == kind;
}

bool landmarks_is_unvisited(const Sim *sim, Landmark landmark) {
    return OBJECTS[LANDMARKS[landmark.kind].heart].verb == VERB_VISIT &&
           !ledger_get(sim->ledger, ROW_VISIT, (Place){OUTDOORS, landmark.tile}, NULL);
}

/* Where relics are earned by feats, none lies about. */
static int32_t relics_to_find(const Sim *sim) {
    return feats_of(sim) ? 0 : RELIC_COUNT - id_set_count(&sim->journal.relics);
}

void landmarks_give_relic(Sim *sim, TilePoint tile) {
    if (relics_to_find(sim) == 0) {
        inventory_gain(sim, tile, (Stack){ITEM_CRYSTAL, 2});
        return;
    }
    uint32_t skip = random_below(&sim->gameplay, (uint32_t)relics_to_find(sim));
    RelicId relic = 0;
    while (sim_has_relic(sim, relic) || skip-- > 0) {
        relic++;
    }
    id_set_add(&sim->journal.relics, relic);
    sim_emit(sim, EVENT_RELIC, tile, (int32_t)relic, 0);
    sim_say(sim, SAYING_OF(SAY_RELIC_FOUND, fact(FACT_RELIC, relic)));
    if (RELICS[relic].has_power) {
        sim_say(sim, SAYING_OF(SAY_RELIC_POWER, fact(FACT_RELIC, relic)));
    }
}

void landmarks_tell_history(Sim *sim, Landmark landmark, uint64_t line) {
    sim_say(sim, SAYING_OF(SAY_HISTORY, fact_place(landmark), fact(FACT_LORE, (int64_t)line)));
}

static bool keeps_a_relic(void *sim, Landmark landmark) {
    return LANDMARKS[landmark.kind].offer.relic && landmarks_is_unvisited(sim, landmark);
}

/* Places with no relic of their own tell where the nearest one is. */
static void tell_rumour(Sim *sim, TilePoint from) {
    TileArea around = rooms_area(tile_room(from), RUMOUR_ROOMS);
    Landmark nearest;
    if (relics_to_find(sim) > 0 &&
        gen_nearest_landmark(sim_generator(sim), from, around, keeps_a_relic, sim, &nearest)) {
        sim_say(sim,
                SAYING_OF(SAY_RELIC_RUMOUR, fact_place(nearest), fact_way(from, nearest.tile)));
    }
}

static bool well_has_more_to_show(const Sim *sim, TilePoint tile) {
    RoomPoint room = tile_room(tile);
    for (Direction corner = NORTH_EAST; corner < DIRECTION_COUNT; corner += 2) {
        RoomPoint far = {room.gx + DIRECTIONS[corner].x * WELL_VIEW_ROOMS,
                         room.gy + DIRECTIONS[corner].y * WELL_VIEW_ROOMS};
        if (room_in_world(far) && !explored_has(sim->ledger, OUTDOORS, far)) {
            return true;
        }
    }
    return false;
}

static bool consider_wishing(const Sim *sim, Prospect *prospect) {
    Landmark well;
    prospect->cost = (Cost){{{ITEM_CRYSTAL, 1}}};
    return prospect->object == OBJECT_WELL && sim_has(sim, ITEM_CRYSTAL) &&
           landmarks_aimed_at(sim, prospect, &well) && !landmarks_is_unvisited(sim, well) &&
           well_has_more_to_show(sim, well.tile) &&
           prospect_allow(sim, prospect, SAYING(SAY_DROP_CRYSTAL));
}

static void wish(Sim *sim, const Prospect *prospect) {
    discovery_reveal(sim, prospect->tile, WELL_VIEW_ROOMS);
    sim_say(sim, SAYING(SAY_WELL_SHOWS));
}

static bool consider_visiting(const Sim *sim, Prospect *prospect) {
    Landmark landmark;
    return landmarks_aimed_at(sim, prospect, &landmark) &&
           prospect_allow_object(sim, prospect, LANDMARKS[landmark.kind].action);
}

static void visit(Sim *sim, const Prospect *prospect) {
    Landmark landmark = {0};
    landmarks_aimed_at(sim, prospect, &landmark);
    Offer offer = LANDMARKS[landmark.kind].offer;
    landmarks_tell_history(sim, landmark, hash_point(0, landmark.tile.x, landmark.tile.y));
    if (landmarks_is_unvisited(sim, landmark)) {
        ledger_put(sim->ledger, ROW_VISIT, (Place){OUTDOORS, landmark.tile}, (Bytes){0});
        inventory_gain_all(sim, landmark.tile, offer.supplies);
        if (offer.view > 0) {
            discovery_reveal(sim, landmark.tile, offer.view);
        }
        if (offer.relic) {
            landmarks_give_relic(sim, landmark.tile);
        }
    }
    if (!offer.relic) {
        tell_rumour(sim, landmark.tile);
    } else if (feats_of(sim)) {
        feats_tell_of_one(sim, landmark.tile);
    }
}

static bool consider_opening(const Sim *sim, Prospect *prospect) {
    return prospect_allow_object(sim, prospect, SAY_OPEN);
}

static void open_chest(Sim *sim, const Prospect *prospect) {
    static const Stack LOOT[] = {{ITEM_WOOD, 8},    {ITEM_WOOD, 5},    {ITEM_STONE, 8},
                                 {ITEM_BERRIES, 5}, {ITEM_BERRIES, 3}, {ITEM_CRYSTAL, 2}};
    TilePoint tile = prospect->tile;
    int32_t floor = sim->player.level.floor;
    uint64_t chest = hash_point(hash_stream(sim->seed.number, STREAM_LOOT), tile.x, tile.y);
    Random loot = random_seeded(chest, (uint64_t)floor);
    uint32_t first = random_below(&loot, COUNT_OF(LOOT));
    prospect_spend_object(sim, prospect);
    for (uint32_t i = 0; i < 2; i++) {
        Stack stack = LOOT[(first + i * COUNT_OF(LOOT) / 2) % COUNT_OF(LOOT)];
        stack.count = random_between(&loot, (stack.count + 1) / 2, stack.count);
        stack.count *= sim_has_relic(sim, RELIC_CROWN) ? 2 : 1;
        inventory_gain(sim, tile, stack);
    }
    /* In a cave, from one chest in two on the first floor to five in six on the third. */
    if (sim->player.level.kind == LEVEL_CAVE && random_between(&loot, 1, 6) <= floor + 2) {
        landmarks_give_relic(sim, tile);
    }
}

static bool visit_is_valid(const Sim *sim, Row row) {
    (void)sim;
    return row.key.level.kind == LEVEL_OUTDOORS && row.value.size == 0;
}

static const RowType ROWS[] = {{ROW_VISIT, .is_valid = visit_is_valid}, {0}};
static const VerbRule RULES[] = {
    {VERB_VISIT, ON_OBJECT, consider_wishing, wish},
    {VERB_VISIT, ON_OBJECT, consider_visiting, visit},
    {VERB_OPEN, ON_OBJECT, consider_opening, open_chest},
    {0},
};

const Feature LANDMARKS_FEATURE = {"landmarks", .rows = ROWS, .verbs = RULES};
