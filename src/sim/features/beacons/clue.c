/* What the player is told of the beacon that is sought. */
#include "sim/features/beacons/beacons.h"

enum {
    SAMPLES_MAX = 400,
    STRETCH_TILES = 4, /* of rock or deep water, to be worth a mention */
};

static Goal goal_at(const Sim *sim, Landmark place, SentenceId sentence) {
    return (Goal){place.tile, .line = SAYING_OF(sentence, fact_place(place),
                                                fact_way(sim_tile(sim), place.tile))};
}

void beacons_list_goals(const Sim *sim, Goals *goals) {
    Landmark beacon = beacons_sought(sim);
    int32_t wood = sim->player.items[ITEM_WOOD];
    if (beacons_want_ember(sim) && !sim_has(sim, ITEM_EMBER)) {
        goals_add(goals, goal_at(sim, gen_ember_cave(sim_generator(sim), beacon), SAY_GOAL_EMBER));
    } else if (wood < BEACON_WOOD && tile_distance(sim_tile(sim), beacon.tile) <= 2 * CLOSE_TILES) {
        goals_add(goals,
                  (Goal){beacon.tile, ITEM_WOOD,
                         .line = SAYING_OF(SAY_GOAL_WOOD, fact_place(beacon),
                                           fact(FACT_COUNT, wood), fact(FACT_COUNT, BEACON_WOOD))});
    } else {
        goals_add(goals, goal_at(sim, beacon, SAY_GOAL_PLACE));
    }
}

/* What the straight line from one tile to another passes over, if anything of note. */
static SentenceId obstacle_between(const Sim *sim, TilePoint from, TilePoint to) {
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
        return SAY_DEEP_WATER;
    }
    if (grounds[GROUND_ROCK] >= STRETCH_TILES) {
        return SAY_CRAGS;
    }
    return river ? SAY_RIVER : SAY_NOTHING;
}

Speech beacons_clue(const Sim *sim) {
    TilePoint origin = beacons_of(sim)->origin;
    Landmark beacon = beacons_sought(sim);
    Landmark cave = gen_ember_cave(sim_generator(sim), beacon);
    Fact from = beacons_of(sim)->leg > 0
                    ? fact_place((Landmark){LANDMARK_BEACON, origin})
                    : fact(FACT_SOMEWHERE, sim->seed.elsewhere ? SAY_ARRIVAL : SAY_CAMP);
    SentenceId obstacle = obstacle_between(sim, origin, beacon.tile);
    BiomeId biome = world_tile(sim->world, OUTDOORS, beacon.tile).biome;
    /* In the story, the first ember is in the tower's own cellar. */
    bool from_cave =
        beacons_want_ember(sim) && (sim->mode != MODE_STORY || beacons_of(sim)->leg > 1);
    Speech clue = {0};
    speech_add(&clue, SAYING_OF(obstacle ? SAY_CLUE_OBSTACLE : SAY_CLUE, from, fact_place(beacon),
                                fact_way(origin, beacon.tile), fact(FACT_PHRASE, obstacle),
                                fact(FACT_BIOME, biome)));
    speech_add(&clue,
               SAYING_OF(from_cave ? SAY_CLUE_EMBER : SAY_CLUE_WOOD, fact(FACT_COUNT, BEACON_WOOD),
                         fact_place(cave), fact_way(origin, cave.tile)));
    if (sim->mode == MODE_STORY && beacons_of(sim)->leg > 0) {
        speech_add(&clue, SAYING(SAY_CLUE_TROUBLES));
    }
    return clue;
}
