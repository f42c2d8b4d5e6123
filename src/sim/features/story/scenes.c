/* Which scenes are waiting to be told, and where the keepers are. A scene that the player walks out
 * of stays due, unless it is left for good, and any keeper will tell it. */
#include "sim/features/story/private.h"

enum { VISIT_TILES = 16, STANDING_TILES = 3 };

void scenes_make_due(Sim *sim, SceneId scene) {
    if (scene != SCENE_NONE && !story_has_seen(sim, scene)) {
        id_set_add(&story_of(sim)->due, scene);
    }
}

SceneId story_next_scene(const Sim *sim) {
    for (SceneId scene = SCENE_NONE + 1; scene < SCENE_COUNT; scene++) {
        if (id_set_has(&story_of(sim)->due, scene) && !story_has_seen(sim, scene)) {
            return scene;
        }
    }
    return SCENE_NONE;
}

void story_finish_scene(Sim *sim, SceneId scene) {
    id_set_add(&story_of(sim)->seen, scene);
    sim_emit(sim, EVENT_STORY, sim_tile(sim), STORY_SCENE_TOLD, (int32_t)scene);
    if (story_of(sim)->told > 0 && scene == TOWER_PARTS[story_of(sim)->told - 1].lit) {
        towers_welcome(sim);
    }
}

void story_leave_scene(Sim *sim, SceneId scene, bool for_good) {
    if (for_good || story_of(sim)->left == scene) {
        story_finish_scene(sim, scene);
    }
    story_of(sim)->left = scene;
}

static bool is_free(const Sim *sim, TilePoint tile) {
    return tile_footing(sim_tile_at(sim, tile)) == FOOTING_FREE;
}

/* The nearest that is free; of those, one where a person hides nothing, and level with the player.
 */
static TilePoint tile_beside_player(const Sim *sim) {
    TilePoint here = sim_tile(sim);
    TileArea area = tile_surroundings(here, STANDING_TILES, STANDING_TILES);
    TilePoint best = here;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < area_count(area); i++) {
        TilePoint tile = area_tile(area, i);
        int64_t fault = 4 * tile_distance(tile, here) +
                        (is_free(sim, tile_toward(tile, NORTH)) ? 0 : 2) + (tile.y != here.y);
        if (!tile_equal(tile, here) && is_free(sim, tile) && fault < least) {
            best = tile;
            least = fault;
        }
    }
    return best;
}

const Sequel *story_sequel_of(const Sim *sim, const Thread *thread) {
    int32_t told = story_of(sim)->told;
    const Sequel *sequel = told > 0 ? &TOWER_PARTS[told - 1].sequel : NULL;
    return sequel && who_equal(thread->giver, who_keeper(sequel->keeper)) &&
                   sequel->need == thread->need && !thread->makeshift
               ? sequel
               : NULL;
}

void story_hear_closed(Sim *sim, const Thread *thread) {
    Story *story = story_of(sim);
    if (thread->need != NEED_NONE) {
        sim_emit(sim, EVENT_STORY, sim_tile(sim), STORY_NEED_MET, (int32_t)thread->need);
    }
    SceneId find = who_equal(thread->giver, who_keeper(KEEPER_WREN))
                       ? towers_find(sim, thread->need)
                       : SCENE_NONE;
    if (thread->kind == ERRAND_SEEK) {
        scenes_make_due(sim, KEEPER_PARTS[thread->subject].found);
        story->found_at = thread->target;
    } else if (find != SCENE_NONE || (thread->need == NEED_LENS && story->told < TOWERS)) {
        scenes_make_due(sim, find);
        scenes_make_due(sim, thread->need == NEED_LENS ? TOWER_PARTS[story->told].log : SCENE_NONE);
        story->calling = true;
    } else if (thread->giver.role == ROLE_KEEPER && story->told > 0) {
        const Sequel *sequel = story_sequel_of(sim, thread);
        scenes_make_due(sim,
                        sequel ? sequel->thanks : KEEPER_PARTS[thread->giver.keeper].thanks_again);
        story->found_at = thread->kind == ERRAND_HOUSE ? tile_beside_player(sim) : story->found_at;
        story->calling = (thread->giver.keeper == KEEPER_WREN || thread->kind == ERRAND_HOUSE) &&
                         story_next_scene(sim) != SCENE_NONE;
    }
}

void story_hear_asked(Sim *sim, KeeperId keeper) {
    scenes_make_due(sim, KEEPER_PARTS[keeper].asks_again);
}

bool story_has_news(const Sim *sim, KeeperId keeper) {
    bool briefs = keeper == KEEPER_WREN && story_needs_briefing(sim) && !story_of(sim)->lingering;
    return briefs || story_next_scene(sim) != SCENE_NONE;
}

/* One who has been found stays where they were until their tower is lit. */
static bool find_astray(const Sim *sim, KeeperId keeper, TilePoint *tile) {
    const Threads *threads = threads_of(sim);
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        if (each->kind == ERRAND_SEEK && each->stage == STAGE_OPEN &&
            each->subject == (int32_t)keeper) {
            *tile = each->target;
            return true;
        }
    }
    const Story *story = story_of(sim);
    *tile = story->found_at;
    return KEEPERS[keeper].tower == story->told + 1 &&
           id_set_has(&story->due, KEEPER_PARTS[keeper].found);
}

/* One who asked for a room comes to see it. */
static bool is_visiting(const Sim *sim, KeeperId keeper) {
    SceneId scene = story_next_scene(sim);
    return sim_outdoors(sim) &&
           tile_distance(sim_tile(sim), story_of(sim)->found_at) <= VISIT_TILES &&
           ((keeper == KEEPER_TULL && scene == SCENE_TULL_THANKS) ||
            (keeper == KEEPER_SORREL && scene == SCENE_SORREL_AGAIN_THANKS));
}

bool story_keeper_tile(const Sim *sim, KeeperId keeper, TilePoint *tile) {
    static const TilePoint ROUND_THE_TREE[KEEPER_COUNT] = {{-1, 1}, {-3, 2}, {3, 2}, {-2, 3},
                                                           {2, 3},  {-1, 4}, {1, 4}, {1, 1}};
    const Story *story = story_of(sim);
    int32_t tower = KEEPERS[keeper].tower;
    bool at_tree = story->watch_over
                       ? story->lingering || keeper == KEEPER_AVIS
                       : keeper == KEEPER_WREN && story_seeks_tree(sim) && !story->lingering;
    if (at_tree) {
        *tile = tile_offset(story->tree, ROUND_THE_TREE[keeper].x, ROUND_THE_TREE[keeper].y);
    } else if (keeper == KEEPER_WREN) {
        *tile = tile_offset(story->lingering ? beacons_of(sim)->origin : beacons_of(sim)->sought,
                            -1, 1);
    } else if (tower > 0 && is_visiting(sim, keeper)) {
        *tile = story->found_at;
    } else if (tower > 0 && tower <= story->told) {
        *tile = tile_offset(story->towers[tower - 1], 2, 1);
    } else {
        return find_astray(sim, keeper, tile);
    }
    return true;
}
