#include "sim/features/caves/caves.h"

#include "gen/cave.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/landmarks/landmarks.h"

static bool in_cave(const Sim *sim) {
    return sim->player.level.kind == LEVEL_CAVE;
}

static CaveFloor this_floor(const Sim *sim) {
    return cave_floor(sim->seed.number, sim->player.level);
}

static int32_t floor_count(const Sim *sim) {
    return cave_floor_count(sim->seed.number, sim->player.level.entrance);
}

/* A mouth and the ladders beneath it share one tile; only the stairs are elsewhere. */
void caves_go_to_floor(Sim *sim, TilePoint mouth, int32_t floor) {
    Level level = floor == 0 ? OUTDOORS : cave_level(mouth, floor);
    int32_t descent = floor - sim->player.level.floor;
    TilePoint way = floor > 0 && descent < 0 ? cave_floor(sim->seed.number, level).goal : mouth;
    travel_arrive(sim, (Place){level, tile_toward(way, SOUTH)}, descent);
}

static bool consider_descending(const Sim *sim, Prospect *prospect) {
    Landmark mouth;
    if (prospect->object == OBJECT_CAVE_MOUTH) {
        return landmarks_aimed_at(sim, prospect, &mouth) &&
               prospect_allow_object(sim, prospect, SAY_ENTER);
    }
    return in_cave(sim) && sim->player.level.floor < floor_count(sim) &&
           prospect_allow(sim, prospect, SAYING(SAY_GO_DOWN));
}

static void descend(Sim *sim, const Prospect *prospect) {
    Level level = sim->player.level;
    caves_go_to_floor(sim, in_cave(sim) ? level.entrance : prospect->tile, level.floor + 1);
}

static bool consider_ascending(const Sim *sim, Prospect *prospect) {
    return in_cave(sim) &&
           prospect_allow(sim, prospect,
                          SAYING(sim->player.level.floor == 1 ? SAY_CLIMB_OUT : SAY_CLIMB_UP));
}

static void ascend(Sim *sim, const Prospect *prospect) {
    (void)prospect;
    caves_go_to_floor(sim, sim->player.level.entrance, sim->player.level.floor - 1);
}

static bool consider_riding_out(const Sim *sim, Prospect *prospect) {
    prospect->verb = VERB_ASCEND;
    return in_cave(sim) && sim_has(sim, ITEM_EMBER) &&
           prospect_allow(sim, prospect, SAYING(SAY_RIDE_OUT));
}

static void ride_out(Sim *sim, const Prospect *prospect) {
    (void)prospect;
    caves_go_to_floor(sim, sim->player.level.entrance, 0);
}

static bool consider_kindling(const Sim *sim, Prospect *prospect) {
    return in_cave(sim) && prospect_allow(sim, prospect, SAYING(SAY_TAKE_EMBER));
}

static void kindle(Sim *sim, const Prospect *prospect) {
    inventory_gain(sim, prospect->tile, (Stack){ITEM_EMBER, 1});
    sim_say(sim, SAYING(SAY_EMBER_TAKEN));
}

/* Were any key to fit, one carried off to another cave would leave this door shut. */
static bool consider_unlocking(const Sim *sim, Prospect *prospect) {
    if (!in_cave(sim)) {
        return false;
    }
    if (sim_tile_at(sim, this_floor(sim).key).object == OBJECT_KEY) {
        return prospect_deny(prospect, SAYING(SAY_LOCKED));
    }
    prospect->cost = (Cost){{{ITEM_KEY, 1}}};
    return prospect_allow(sim, prospect, SAYING(SAY_UNLOCK));
}

static Goal goal_at(const Sim *sim, TilePoint tile, SentenceId sentence) {
    return (Goal){tile, .line = SAYING_OF(sentence, fact_way(sim_tile(sim), tile))};
}

static Goal next_goal(const Sim *sim) {
    CaveFloor floor = this_floor(sim);
    bool hearth = sim_tile_at(sim, floor.goal).object == OBJECT_HEARTH;
    bool locked = sim_tile_at(sim, floor.door).object == OBJECT_DOOR;
    if (sim_has(sim, ITEM_EMBER) && hearth && !locked) {
        return goal_at(sim, floor.goal, SAY_GOAL_LEAVE);
    }
    if (sim_has(sim, ITEM_EMBER) && beacons_want_ember(sim)) {
        return goal_at(sim, floor.ladder, SAY_GOAL_LADDER);
    }
    if (sim_tile_at(sim, floor.key).object == OBJECT_KEY) {
        return goal_at(sim, floor.key, SAY_GOAL_KEY);
    }
    return locked ? goal_at(sim, floor.door, SAY_GOAL_DOOR)
                  : goal_at(sim, floor.goal, hearth ? SAY_GOAL_HEARTH : SAY_GOAL_STAIRS);
}

static void list_goals(const Sim *sim, Goals *goals) {
    if (in_cave(sim)) {
        goals_add(goals, next_goal(sim));
    }
}

static bool fits(const Sim *sim) {
    Level level = sim->player.level;
    return !in_cave(sim) || (landmarks_has_kind(sim, level.entrance, LANDMARK_CAVE) &&
                             level.floor <= floor_count(sim));
}

static const VerbRule RULES[] = {
    {VERB_DESCEND, ON_OBJECT, consider_descending, descend},
    {VERB_ASCEND, ON_OBJECT, consider_ascending, ascend},
    {VERB_KINDLE, ON_OBJECT, consider_riding_out, ride_out},
    {VERB_KINDLE, ON_OBJECT, consider_kindling, kindle},
    {VERB_UNLOCK, ON_OBJECT, consider_unlocking, prospect_spend_object},
    {0},
};

const Feature CAVES_FEATURE = {"caves", .verbs = RULES, .fits = fits, .list_goals = list_goals};
