/* The story's row, its goals, and how it follows the beacons. */
#include "sim/features/story/private.h"

#include "sim/features/landmarks/landmarks.h"
#include "sim/features/talk/talk.h"

enum { LINGER_TILES = 28 };

int32_t story_chapter(const Sim *sim) {
    return MIN(1 + story_of(sim)->told / CHAPTER_TOWERS, CHAPTERS);
}

static Goal goal_at(const Sim *sim, SentenceId sentence, Landmark place, TilePoint tile) {
    return (Goal){tile, .line = SAYING_OF(sentence, fact_place(place),
                                          fact_way(sim_surface_tile(sim), tile))};
}

/* A world that has wandered takes up the story at the fourth tower at most. */
static void begin(Sim *sim) {
    const Beacons *beacons = beacons_of(sim);
    scenes_make_due(sim, SCENE_MEETING);
    while (story_of(sim)->told < MIN(beacons->leg, EXPEDITION_BEACONS)) {
        towers_advance(sim, beacons->origin);
    }
    if (beacons->leg > 0) {
        id_set_add(&story_of(sim)->seen, SCENE_LIT_1);
        story_of(sim)->welcoming = beacons->leg >= EXPEDITION_BEACONS;
    } else if (!sim->seed.elsewhere) {
        sim_say(sim, goal_at(sim, SAY_PROLOGUE, beacons_sought(sim), beacons->sought).line);
    }
}

static void hear(Sim *sim, Event event) {
    Story *story = story_of(sim);
    if (event.kind != EVENT_CLUE) {
        return;
    }
    story->briefings = 0;
    story->lingering = !story->watch_over;
    if (story->told < TOWERS) {
        towers_advance(sim, beacons_of(sim)->origin);
        story->calling = true;
    }
    if (story->told == EXPEDITION_BEACONS - 1) {
        threads_open(sim, (Request){ERRAND_RUMOUR, .giver = who_keeper(KEEPER_WREN)});
    }
}

static void tick(Sim *sim) {
    Story *story = story_of(sim);
    tree_tick(sim);
    TilePoint gathering = story->watch_over ? story->tree : beacons_of(sim)->origin;
    story->lingering =
        story->lingering && tile_distance(sim_surface_tile(sim), gathering) <= LINGER_TILES;
    if (!story->calling && !talk_is_on(sim)) {
        towers_welcome(sim);
    }
    if (story->calling && sim_outdoors(sim)) {
        story->calling = false;
        talk_begin(sim, (Who){ROLE_NOBODY, .keeper = 0});
    }
}

Goal story_goal(const Sim *sim) {
    const Story *story = story_of(sim);
    Landmark tree = {LANDMARK_GREAT_TREE, story->tree};
    Goals goals;
    goals.count = 0;
    if (story_seeks_tree(sim)) {
        return story->tree_pointed
                   ? goal_at(sim, SAY_GOAL_TREE, tree, tree.tile)
                   : (Goal){sim_tile(sim), .line = SAYING(SAY_GOAL_CROSSING), .unpointed = true};
    }
    if (story->watch_over && !story_has_ended(sim)) {
        return goal_at(sim, SAY_GOAL_AVIS, tree, people_door(sim, who_keeper(KEEPER_AVIS)));
    }
    if (story_needs_briefing(sim) && story->lingering) {
        return goal_at(sim, story->watch_over ? SAY_GOAL_BEYOND : SAY_GOAL_PLACE,
                       beacons_sought(sim), beacons_of(sim)->sought);
    }
    if (story_needs_briefing(sim)) {
        TilePoint wren = tile_offset(beacons_of(sim)->sought, -1, 1);
        TilePoint point;
        bool again = story->briefings > 0 && travel_short_cut(sim, wren, &point);
        return goal_at(sim, again ? SAY_GOAL_WREN_AGAIN : SAY_GOAL_WREN, beacons_sought(sim), wren);
    }
    beacons_list_goals(sim, &goals);
    return goals.list[0];
}

/* Unless the player has chosen, the nearest of what the tower needs, and what has a pointer first.
 * A flame is carried to the tower, so it is not fetched while anything else is left. */
static void list_goals(const Sim *sim, Goals *goals) {
    const Threads *threads = threads_of(sim);
    const Thread *followed = threads_find(sim, threads->followed);
    if (!sim_outdoors(sim)) {
        return;
    }
    Goal best = followed ? thread_goal(sim, followed) : story_goal(sim);
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < threads->count && !followed; i++) {
        if (threads->list[i].need != NEED_NONE) {
            Goal goal = thread_goal(sim, &threads->list[i]);
            int64_t distance =
                goal.unpointed ? INT64_MAX - 2 : tile_distance(sim_tile(sim), goal.tile);
            if (threads->list[i].kind == ERRAND_FLAME) {
                distance = threads->flame > 0 ? -1 : INT64_MAX - 1;
            }
            best = distance < least ? goal : best;
            least = MIN(least, distance);
        }
    }
    goals_add(goals, best);
}

/* Once Wren has been met at a tower, nobody need walk to it again. */
static size_t count_travel_points(const Sim *sim) {
    return story_of(sim)->briefings > 0;
}

static TravelPoint tower_travel_point(const Sim *sim, size_t index) {
    (void)index;
    Landmark tower = beacons_sought(sim);
    return (TravelPoint){TRAVEL_DARK_BEACON, tile_toward(tower.tile, SOUTH),
                         SAYING_OF(SAY_PLACE, fact_place(tower))};
}

static void list_tallies(const Sim *sim, Tallies *tallies) {
    int64_t recipes = 0;
    for (RecipeId recipe = RECIPE_NONE + 1; recipe < RECIPE_COUNT; recipe++) {
        recipes += sim_knows_recipe(sim, recipe);
    }
    tallies_add(tallies, "chapter", story_chapter(sim));
    tallies_add(tallies, "recipes", recipes);
    tallies_add_answer(tallies, "ending", story_has_ended(sim));
}

static void code(Codec *codec, Sim *sim) {
    Story *story = story_of(sim);
    bool *const flags[] = {&story->lingering,    &story->calling,      &story->has_tree,
                           &story->tree_pointed, &story->tree_reached, &story->watch_over,
                           &story->welcoming};
    codec_count(codec, &story->told, TOWERS);
    for (int32_t i = 0; i < story->told; i++) {
        codec_tile(codec, &story->towers[i]);
    }
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        codec_flag(codec, flags[i]);
    }
    codec_count(codec, &story->briefings, WAVES);
    story->left = codec_choice(codec, story->left, SCENE_COUNT);
    codec_ids(codec, &story->due, SCENE_NONE + 1, SCENE_COUNT);
    codec_ids(codec, &story->seen, SCENE_NONE + 1, SCENE_COUNT);
    codec_tile(codec, &story->tree);
    codec_tile(codec, &story->found_at);
}

static bool fits(const Sim *sim) {
    const Story *story = story_of(sim);
    Bearing bearings[BEARINGS];
    return (!story->welcoming || story->told > 0) &&
           (story->has_tree ? landmarks_has_kind(sim, story->tree, LANDMARK_GREAT_TREE)
                            : story_bearings(sim, bearings) == 0 && !story->watch_over);
}

static const RowType ROWS[] = {{ROW_STORY, .code = code}, {0}};
static const VerbRule RULES[] = {{VERB_LIGHT, ON_OBJECT, towers_consider_lighting, NULL},
                                 {VERB_DESCEND, ON_OBJECT, rope_consider_descending, rope_descend},
                                 {VERB_ASCEND, ON_OBJECT, rope_consider_ascending, rope_ascend},
                                 {0}};

const Feature STORY_FEATURE = {
    .name = "story",
    .state_size = sizeof(Story),
    .rows = ROWS,
    .verbs = RULES,
    .begin = begin,
    .fits = fits,
    .tick = tick,
    .hear = hear,
    .list_goals = list_goals,
    .list_tallies = list_tallies,
    .count_travel_points = count_travel_points,
    .travel_point = tower_travel_point,
};
