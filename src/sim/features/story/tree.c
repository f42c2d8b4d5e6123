/* The great tree where the bearings cross, and the end of the watch. */
#include "sim/features/story/private.h"

#include "content/names.h"
#include "sim/core/sky.h"
#include "sim/features/vaults/vaults.h"

enum {
    FIRST_REACH = 256, /* tiles from the last tower */
    LEAST_APART = 100,
    LEAST_ASIDE = 60, /* from the way that the chain runs, so that the lines cross at an angle */
    FOUND_TILES = 8,
    FINALE_MINUTE = 23 * 60,
};

static bool stands_apart(void *last, Landmark landmark) {
    TilePoint tower = *(TilePoint *)last;
    return landmark.kind == LANDMARK_GREAT_TREE &&
           tile_distance(landmark.tile, tower) >= LEAST_APART &&
           ABS(landmark.tile.y - tower.y) >= LEAST_ASIDE;
}

/* It is chosen with the first bearing, near where the last tower will be. */
void tree_choose(Sim *sim) {
    Story *story = story_of(sim);
    Landmark last = beacons_sought(sim);
    Landmark tree;
    for (int32_t tower = story->told + 1; tower < TOWERS; tower++) {
        last = gen_next_beacon(sim_generator(sim), last);
    }
    for (int32_t reach = FIRST_REACH; !story->has_tree; reach *= 2) {
        story->has_tree = gen_nearest_landmark(sim_generator(sim), last.tile,
                                               tile_surroundings(last.tile, reach, reach),
                                               stands_apart, &last.tile, &tree);
        story->tree = story->has_tree ? tree.tile : story->tree;
    }
}

size_t story_bearings(const Sim *sim, Bearing bearings[BEARINGS]) {
    const Story *story = story_of(sim);
    size_t count = 0;
    for (int32_t tower = 0; tower < story->told && count < BEARINGS; tower++) {
        if (TOWER_PARTS[tower].gives_bearing) {
            bearings[count++] = (Bearing){story->towers[tower], story->tree};
        }
    }
    return count;
}

bool story_seeks_tree(const Sim *sim) {
    return story_of(sim)->told == TOWERS && !story_of(sim)->watch_over;
}

void story_point_to_tree(Sim *sim) {
    story_of(sim)->tree_pointed = story_of(sim)->tree_pointed || story_seeks_tree(sim);
}

bool story_opens_vault(const Sim *sim, Landmark landmark) {
    const Story *story = story_of(sim);
    if (landmark.kind == LANDMARK_BEACON) {
        return threads_want_vault(sim, landmark.tile) || vaults_begun(sim, landmark.tile);
    }
    return story->told == TOWERS && tile_equal(landmark.tile, story->tree);
}

void story_word(const Sim *sim, int32_t parts[STORY_WORD_PARTS]) {
    Random dice = random_at(sim->seed.number, STREAM_LORE, TOWERS, TOWERS);
    parts[0] = random_between(&dice, 0, NAME_THINGS - 1);
    parts[1] = (parts[0] + random_between(&dice, 1, NAME_THINGS - 1)) % NAME_THINGS;
}

/* The player comes up from the last room into the night, with everyone there. */
void tree_tick(Sim *sim) {
    Story *story = story_of(sim);
    if (!story_seeks_tree(sim) || !sim_outdoors(sim) ||
        tile_distance(sim_tile(sim), story->tree) > FOUND_TILES) {
        return;
    }
    if (!story->tree_reached) {
        story->tree_reached = story->tree_pointed = story->calling = true;
        story->lingering = false;
        scenes_make_due(sim, SCENE_AT_TREE);
    }
    if (vaults_finished(sim, story->tree)) {
        story->watch_over = story->lingering = story->calling = true;
        sim->slept +=
            floor_modulo(FINALE_MINUTE - sky_now(sim).minute, 24 * 60) * (DAY_TICKS / (24 * 60));
        id_set_add(&story->seen, SCENE_AT_TREE); /* its moment has passed */
        scenes_make_due(sim, SCENE_ENDING);
    }
}
