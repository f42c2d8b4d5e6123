#include "sim/features/beacons/beacons.h"

#include "sim/core/path.h"
#include "sim/features/landmarks/landmarks.h"

enum { EMBER_EVERY = 3 };

void beacons_code(Codec *codec, Beacons *beacons) {
    codec_tile(codec, &beacons->origin);
    codec_tile(codec, &beacons->sought);
    codec_count(codec, &beacons->lit, INT32_MAX);
    codec_count(codec, &beacons->leg, beacons->lit);
    codec_ticks(codec, &beacons->expedition_ticks);
    codec_ticks(codec, &beacons->expedition_rooms);
}

bool beacons_is_lit(const Sim *sim, TilePoint tile) {
    return ledger_get(sim->ledger, ROW_BEACON, (Place){OUTDOORS, tile}, NULL);
}

bool beacons_want_ember(const Sim *sim) {
    return beacons_of(sim)->leg % EMBER_EVERY == 1;
}

static bool can_reach(const Sim *sim, TilePoint from, TilePoint landmark, Means means) {
    return path_exists(sim->world, path_journey(OUTDOORS, from, landmark, means));
}

static bool can_follow_clue(const Sim *sim, TilePoint from, Means means) {
    Landmark beacon = beacons_sought(sim);
    TilePoint cave = gen_ember_cave(sim_generator(sim), beacon).tile;
    return can_reach(sim, from, beacon.tile, means) &&
           (!beacons_want_ember(sim) ||
            (can_reach(sim, from, cave, means) &&
             can_reach(sim, tile_toward(cave, SOUTH), beacon.tile, means)));
}

static void give_tool(Sim *sim, ItemId tool) {
    if (!sim_has(sim, tool)) {
        inventory_gain(sim, sim_tile(sim), (Stack){tool, 1});
        sim_say(sim, SAYING(tool == ITEM_PICK ? SAY_PICK_FOUND : SAY_BOAT_FOUND));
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

static void begin(Sim *sim) {
    Beacons *beacons = beacons_of(sim);
    beacons->origin = sim->home;
    beacons->sought = gen_nearest_beacon(sim_generator(sim), sim->home).tile;
    sim->player.items[ITEM_WOOD] = sim->seed.elsewhere ? BEACON_WOOD : 0;
    equip_for_clue(sim, sim->home);
}

static void follow_chain(Sim *sim, Beacons *beacons) {
    beacons->leg++;
    beacons->origin = beacons->sought;
    while (beacons_is_lit(sim, beacons->sought)) {
        beacons->sought = gen_next_beacon(sim_generator(sim), beacons_sought(sim)).tile;
    }
    give_tool(sim, ITEM_PICK);
    if (beacons->leg >= 2) {
        give_tool(sim, ITEM_BOAT);
    }
    if (beacons->leg >= EXPEDITION_BEACONS) {
        landmarks_give_relic(sim, beacons->origin);
    }
    if (beacons->leg == EXPEDITION_BEACONS) {
        beacons->expedition_ticks = sim->tick;
        beacons->expedition_rooms = sim->explored;
    }
    equip_for_clue(sim, tile_toward(beacons->origin, SOUTH));
    sim_emit(sim, EVENT_CLUE, beacons->sought, 0, 0);
}

static bool consider_lighting(const Sim *sim, Prospect *prospect) {
    const Beacons *beacons = beacons_of(sim);
    Landmark beacon;
    if (!landmarks_aimed_at(sim, prospect, &beacon) || beacons_is_lit(sim, beacon.tile)) {
        return false;
    }
    bool sought = tile_equal(beacon.tile, beacons->sought);
    if (!sought && beacons->leg < EXPEDITION_BEACONS) {
        return prospect_deny(prospect,
                             SAYING_OF(SAY_NOT_ITS_TURN, fact_place(beacons_sought(sim))));
    }
    bool ember = sought && beacons_want_ember(sim);
    prospect->cost = (Cost){{{ITEM_WOOD, BEACON_WOOD}, {ember ? ITEM_EMBER : ITEM_NONE, ember}}};
    return prospect_allow(sim, prospect, SAYING(SAY_LIGHT));
}

static void light(Sim *sim, const Prospect *prospect) {
    Beacons *beacons = beacons_of(sim);
    TilePoint tile = prospect->tile;
    prospect_spend_object(sim, prospect);
    ledger_put(sim->ledger, ROW_BEACON, (Place){OUTDOORS, tile}, (Bytes){0});
    sim_emit(sim, EVENT_BEACON, tile, 0, ++beacons->lit);
    discovery_reveal(sim, tile, LANDMARKS[LANDMARK_BEACON].offer.view);
    landmarks_tell_history(sim, (Landmark){LANDMARK_BEACON, tile}, (uint64_t)beacons->lit);
    if (tile_equal(tile, beacons->sought)) {
        follow_chain(sim, beacons);
    }
}

static bool consider_reading(const Sim *sim, Prospect *prospect) {
    return prospect_allow_object(sim, prospect,
                                 prospect->object == OBJECT_LIT_BEACON ? SAY_READ_CLUE : SAY_READ);
}

static void read_clue(Sim *sim, const Prospect *prospect) {
    (void)prospect;
    Speech clue = beacons_clue(sim);
    for (size_t i = 0; i < clue.count; i++) {
        sim_say(sim, clue.sayings[i]);
    }
}

static size_t count_lit(const Sim *sim) {
    return ledger_count(sim->ledger, ROW_BEACON);
}

static TravelPoint lit_point(const Sim *sim, size_t index) {
    Landmark beacon = {LANDMARK_BEACON, ledger_row(sim->ledger, ROW_BEACON, index).key.tile};
    return (TravelPoint){TRAVEL_BEACON, tile_toward(beacon.tile, SOUTH),
                         SAYING_OF(SAY_PLACE, fact_place(beacon))};
}

static bool lit_is_valid(const Sim *sim, Row row) {
    return row.key.level.kind == LEVEL_OUTDOORS && row.value.size == 0 &&
           landmarks_has_kind(sim, row.key.tile, LANDMARK_BEACON);
}

static bool fits(const Sim *sim) {
    const Beacons *beacons = beacons_of(sim);
    return landmarks_has_kind(sim, beacons->sought, LANDMARK_BEACON) &&
           (size_t)beacons->lit == count_lit(sim) && !beacons_is_lit(sim, beacons->sought);
}

static const RowType ROWS[] = {{ROW_BEACON, .is_valid = lit_is_valid}, {0}};
static const VerbRule RULES[] = {
    {VERB_LIGHT, ON_OBJECT, consider_lighting, light},
    {VERB_READ, ON_OBJECT, consider_reading, read_clue},
    {0},
};

const Feature BEACONS_FEATURE = {
    .name = "beacons",
    .state_size = sizeof(Beacons),
    .rows = ROWS,
    .verbs = RULES,
    .begin = begin,
    .fits = fits,
    .list_goals = beacons_list_goals,
    .count_travel_points = count_lit,
    .travel_point = lit_point,
};
