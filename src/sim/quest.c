/* The chain of beacons: where a world begins, what each beacon takes, and what it gives. */
#include "sim/private.h"

enum { EMBER_EVERY = 3 };

static Landmark sought(const Sim *sim) {
    return (Landmark){LANDMARK_BEACON, sim->quest.beacon};
}

bool quest_wants_ember(const Sim *sim) {
    return sim->quest.leg % EMBER_EVERY == 1;
}

Cost quest_cost(const Sim *sim, TilePoint beacon) {
    bool ember = quest_wants_ember(sim) && tile_equal(beacon, sim->quest.beacon);
    return (Cost){{{ITEM_WOOD, BEACON_WOOD}, {ember ? ITEM_EMBER : ITEM_NONE, ember}}};
}

static bool can_reach(const Sim *sim, TilePoint from, TilePoint landmark, Means means) {
    return path_exists(sim->world, path_journey(OUTDOORS, from, landmark, means));
}

static bool can_follow_clue(const Sim *sim, TilePoint from, Means means) {
    TilePoint beacon = sim->quest.beacon;
    TilePoint cave = gen_ember_cave(sim_generator(sim), sought(sim)).tile;
    return can_reach(sim, from, beacon, means) &&
           (!quest_wants_ember(sim) || (can_reach(sim, from, cave, means) &&
                                        can_reach(sim, tile_toward(cave, SOUTH), beacon, means)));
}

static void give_tool(Sim *sim, ItemId tool) {
    if (!sim_has(sim, tool)) {
        inventory_gain(sim, sim_tile(sim), (Stack){tool, 1});
        sim_say(sim, tool == ITEM_PICK
                         ? "You find a " KEY_WORDS("pick") ": it cuts through rock."
                         : "You find a folding " KEY_WORDS("boat") ": walk into water "
                                                                   "to row.");
    }
}

/* From the camp the land is shaped so that each beacon's gift is enough for the next. From anywhere
 * else, the player is given what the way takes. */
static void equip_for_clue(Sim *sim, TilePoint from) {
    Means means = {true, sim_has(sim, ITEM_PICK), sim_has(sim, ITEM_BOAT)};
    if (!sim->seed.elsewhere || (means.pick && means.boat) || can_follow_clue(sim, from, means)) {
        return;
    }
    if (means.pick || !can_follow_clue(sim, from, (Means){true, true, means.boat})) {
        give_tool(sim, ITEM_BOAT);
        means.boat = true;
    }
    if (!means.pick && !can_follow_clue(sim, from, means)) {
        give_tool(sim, ITEM_PICK);
    }
}

/* `known` is a free tile, which bounds the search. */
static TilePoint nearest_free_tile(const Sim *sim, TilePoint middle, TilePoint known) {
    uint64_t nearest = tile_distance_squared(middle, known);
    for (int64_t ring = 0; (uint64_t)(ring * ring) < nearest; ring++) {
        for (int64_t y = -ring; y <= ring; y++) {
            for (int64_t x = -ring; x <= ring; x += ABS(y) == ring ? 1 : 2 * ring) {
                TilePoint at = tile_offset(middle, x, y);
                if ((uint64_t)(x * x + y * y) < nearest &&
                    tile_footing(world_tile(sim->world, OUTDOORS, at)) == FOOTING_FREE) {
                    nearest = (uint64_t)(x * x + y * y);
                    known = at;
                }
            }
        }
    }
    return known;
}

static TilePoint find_arrival(const Sim *sim) {
    TilePoint beacon = gen_nearest_beacon(sim_generator(sim), sim->seed.tile).tile;
    TilePoint doorstep = tile_toward(beacon, SOUTH);
    TilePoint arrival = nearest_free_tile(sim, sim->seed.tile, doorstep);
    /* A tile walled in by a landmark's own stones is no place to begin. */
    return can_reach(sim, arrival, doorstep, (Means){true, true, true}) ? arrival : doorstep;
}

void quest_begin(Sim *sim) {
    Quest *quest = &sim->quest;
    quest->home = sim->seed.elsewhere ? find_arrival(sim) : gen_start(sim_generator(sim));
    quest->origin = quest->home;
    quest->beacon = gen_nearest_beacon(sim_generator(sim), quest->home).tile;
    sim->noticed = quest->home;
    sim->player.items[ITEM_AXE] = 1;
    sim->player.items[ITEM_WOOD] = sim->seed.elsewhere ? BEACON_WOOD : 0;
    travel_arrive(sim, (Place){OUTDOORS, quest->home});
    equip_for_clue(sim, quest->home);
}

static void follow_chain(Sim *sim) {
    Quest *quest = &sim->quest;
    quest->leg++;
    quest->origin = quest->beacon;
    while (ledger_get(sim->ledger, ROW_BEACON, (Place){OUTDOORS, quest->beacon}, NULL)) {
        quest->beacon = gen_next_beacon(sim_generator(sim), sought(sim)).tile;
    }
    give_tool(sim, ITEM_PICK);
    if (quest->leg >= 2) {
        give_tool(sim, ITEM_BOAT);
    }
    if (quest->leg >= EXPEDITION_BEACONS) {
        offer_relic(sim, quest->origin);
    }
    if (quest->leg == EXPEDITION_BEACONS) {
        quest->expedition_ticks = sim->tick;
        quest->expedition_rooms = sim->explored;
    }
    equip_for_clue(sim, tile_toward(quest->origin, SOUTH));
    sim_emit(sim, EVENT_CLUE, quest->beacon, 0, 0);
}

void quest_light(Sim *sim, TilePoint beacon) {
    ledger_put(sim->ledger, ROW_BEACON, (Place){OUTDOORS, beacon}, (Bytes){0});
    sim_emit(sim, EVENT_BEACON, beacon, 0, ++sim->quest.lit);
    notice_reveal(sim, beacon, LANDMARKS[LANDMARK_BEACON].offer.view);
    offer_history(sim, (Landmark){LANDMARK_BEACON, beacon}, (uint64_t)sim->quest.lit);
    if (tile_equal(beacon, sim->quest.beacon)) {
        follow_chain(sim);
    }
}
