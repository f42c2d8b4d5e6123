#include "sim/clue.h"

#include <string.h>

#include "gen/cave.h"
#include "sim/private.h"

enum {
    CLOSE_TILES = 10,
    SAMPLES_MAX = 400,
    STRETCH_TILES = 4, /* of rock or deep water, to be worth a mention */
};

void clue_way(TilePoint from, TilePoint to, char *out, size_t size) {
    const char *bearing = DIRECTIONS[tile_bearing(from, to)].name;
    long long rooms = room_distance(tile_room(from), tile_room(to));
    if (rooms == 0 || tile_distance(from, to) <= CLOSE_TILES) {
        text_format(out, size, "%s, close by", bearing);
    } else {
        text_format(out, size, "%s, %lld room%s away", bearing, rooms, rooms == 1 ? "" : "s");
    }
}

static Goal goal_at(const Sim *sim, GoalKind kind, TilePoint tile, const char *what) {
    Goal goal = {kind, tile, ""};
    char way[64];
    clue_way(sim_tile(sim), tile, way, sizeof way);
    text_format(goal.line, sizeof goal.line, "%s: " KEY_WORDS("%s"), what, way);
    return goal;
}

static Goal goal_underground(const Sim *sim) {
    CaveFloor floor = cave_floor(sim->seed.number, sim->player.level);
    bool hearth = sim_tile_at(sim, floor.goal).object == OBJECT_HEARTH;
    bool locked = sim_tile_at(sim, floor.door).object == OBJECT_DOOR;
    if (sim_has(sim, ITEM_EMBER) && hearth && !locked) {
        return goal_at(sim, GOAL_HEARTH, floor.goal, "Leave by the hearth");
    }
    if (sim_has(sim, ITEM_EMBER) && quest_wants_ember(sim)) {
        return goal_at(sim, GOAL_LADDER, floor.ladder, "The ladder up");
    }
    if (sim_tile_at(sim, floor.key).object == OBJECT_KEY) {
        return goal_at(sim, GOAL_KEY, floor.key, "Find the key");
    }
    if (locked) {
        return goal_at(sim, GOAL_DOOR, floor.door, "Unlock the door");
    }
    return hearth ? goal_at(sim, GOAL_HEARTH, floor.goal, "Take an ember")
                  : goal_at(sim, GOAL_STAIRS, floor.goal, "The stairs down");
}

Goal clue_goal(const Sim *sim) {
    if (!sim_outdoors(sim)) {
        return goal_underground(sim);
    }
    Landmark beacon = {LANDMARK_BEACON, sim->quest.beacon};
    char name[LANDMARK_NAME_BYTES];
    if (quest_wants_ember(sim) && !sim_has(sim, ITEM_EMBER)) {
        Landmark cave = gen_ember_cave(sim_generator(sim), beacon);
        char what[LANDMARK_NAME_BYTES + 16];
        gen_landmark_name(sim_generator(sim), cave, name);
        text_format(what, sizeof what, "An ember in %s", name);
        return goal_at(sim, GOAL_CAVE, cave.tile, what);
    }
    gen_landmark_name(sim_generator(sim), beacon, name);
    Stack lacking = inventory_lacks(sim, quest_cost(sim, beacon.tile));
    if (lacking.count > 0 && tile_distance(sim_tile(sim), beacon.tile) <= 2 * CLOSE_TILES) {
        Goal goal = {GOAL_WOOD, beacon.tile, ""};
        text_format(goal.line, sizeof goal.line, "Chop " KEY_WORDS("wood") " for %s: %d of %d",
                    name, sim->player.items[ITEM_WOOD], lacking.count);
        return goal;
    }
    return goal_at(sim, GOAL_BEACON, beacon.tile, name);
}

/* What the straight line from one tile to another passes over; NULL if nothing of note. */
static const char *obstacle_between(const Sim *sim, TilePoint from, TilePoint to) {
    int64_t samples = CLAMP(tile_distance(from, to), 1, SAMPLES_MAX);
    int32_t grounds[GROUND_COUNT] = {0};
    bool river = false;
    for (int64_t i = 0; i < samples; i++) {
        TilePoint at =
            tile_offset(from, (to.x - from.x) * i / samples, (to.y - from.y) * i / samples);
        GroundId ground = world_tile(sim->world, OUTDOORS, at).ground;
        grounds[ground]++;
        river = river || (ground == GROUND_SHALLOW && gen_river_at(sim_generator(sim), at));
    }
    if (grounds[GROUND_DEEP] >= STRETCH_TILES) {
        return "across deep water";
    }
    if (grounds[GROUND_ROCK] >= STRETCH_TILES) {
        return "beyond the crags";
    }
    return river ? "past the river" : NULL;
}

void clue_text(const Sim *sim, char text[MESSAGE_BYTES]) {
    const Generator *generator = sim_generator(sim);
    const Quest *quest = &sim->quest;
    Landmark beacon = {LANDMARK_BEACON, quest->beacon};
    char name[LANDMARK_NAME_BYTES];
    char from[LANDMARK_NAME_BYTES];
    char way[64];
    gen_landmark_name(generator, beacon, name);
    if (quest->leg > 0) {
        gen_landmark_name(generator, (Landmark){LANDMARK_BEACON, quest->origin}, from);
    } else {
        text_format(from, sizeof from, "%s", sim->seed.elsewhere ? "where you arrived" : "camp");
    }
    clue_way(quest->origin, beacon.tile, way, sizeof way);
    const char *obstacle = obstacle_between(sim, quest->origin, beacon.tile);
    BiomeId biome = world_tile(sim->world, OUTDOORS, beacon.tile).biome;
    bool on = biome == BIOME_COAST || biome == BIOME_ISLANDS || biome == BIOME_SNOWFIELD;
    text_format(text, MESSAGE_BYTES,
                "From %s, " KEY_WORDS("%s") " stands " KEY_WORDS(
                    "%s") ", %s%s%s the %s. It takes " KEY_WORDS("%d wood"),
                from, name, way, obstacle ? obstacle : "", obstacle ? ", " : "", on ? "on" : "in",
                BIOMES[biome].name, quest_cost(sim, beacon.tile).stacks[0].count);

    size_t used = strlen(text);
    if (quest_wants_ember(sim)) {
        Landmark cave = gen_ember_cave(generator, beacon);
        gen_landmark_name(generator, cave, name);
        clue_way(quest->origin, cave.tile, way, sizeof way);
        text_format(text + used, MESSAGE_BYTES - used,
                    " and an " KEY_WORDS("ember") " from the bottom of %s, %s.", name, way);
    } else {
        text_format(text + used, MESSAGE_BYTES - used, " to light.");
    }
}
