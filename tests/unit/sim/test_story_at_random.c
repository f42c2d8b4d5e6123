/* Random commands in the story, on a fairground where every new action is within reach. COMMANDS in
 * the environment sets the fewest; they go on until all have been reached. */
#include "support/delving.h"
#include "support/stage.h"
#include "support/suitor.h"
#include "support/test.h"

#include <stdlib.h>

#include "puzzles/hint.h"
#include "sim/features/charts/charts.h"
#include "sim/features/garden/garden.h"
#include "sim/features/materials/materials.h"
#include "sim/features/night/night.h"
#include "sim/features/sketches/sketches.h"
#include "sim/features/talk/talk.h"
#include "verify/solve.h"

enum {
    COMMANDS_MAX = 200000,
    VISIT_COMMANDS = 250,
    RELOAD_EVERY = 499,
    SPOTS_MAX = 20,
    FAIR_REACH = 7
};

typedef struct {
    Sim *sim;
    TilePoint spots[SPOTS_MAX];
    size_t count;
} Fair;

static void step(void *sim, Command command) {
    sim_step(sim, command);
}

static bool is_hut(void *unused, Landmark landmark) {
    (void)unused;
    return landmark.kind == LANDMARK_HUT;
}

static void put(Sim *sim, TilePoint tile, ObjectId object) {
    sim_put_object(sim, sim_place(sim, tile), object);
}

/* The next plot of a row, cleared. */
static TilePoint add_plot(Fair *fair) {
    TilePoint middle = tile_offset(fair->sim->home, 20 * (int64_t)fair->count, 40);
    stage_clear(fair->sim, tile_surroundings(middle, FAIR_REACH, FAIR_REACH));
    fair->spots[fair->count++] = middle;
    return middle;
}

static void add_home(Fair *fair) {
    Sim *sim = fair->sim;
    TilePoint yard = add_plot(fair);
    for (int32_t i = 0; i < 9; i++) {
        put(sim, tile_offset(yard, i % 3 - 1, i / 3 - 4),
            i == 4   ? OBJECT_BED
            : i == 7 ? OBJECT_HOUSE_DOOR
                     : OBJECT_TIMBER_WALL);
    }
    fair->spots[fair->count - 1] = tile_offset(yard, 0, -2);
    put(sim, add_plot(fair), OBJECT_BENCH);
    put(sim, add_plot(fair), OBJECT_CLOCK);
    TilePoint plot = add_plot(fair);
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        garden_plant(sim, tile_toward(plot, side), CROP_CARROT,
                     side % 2 ? GROWTH_RIPE : GROWTH_SOWN);
    }
    TileArea pond = tile_surroundings(add_plot(fair), FAIR_REACH, FAIR_REACH);
    for (int32_t i = 0; i < area_count(pond); i++) {
        world_edit(sim->world, sim_place(sim, area_tile(pond, i)), GROUND_DEEP, OBJECT_NONE);
    }
    finds_add(&night_of(sim)->finds, (Find){WONDER_STAR, tile_toward(add_plot(fair), SOUTH)});
}

static void add_errands(Fair *fair) {
    static const ErrandKind KINDS[] = {ERRAND_MEADOW, ERRAND_STRINGS, ERRAND_STRAY,  ERRAND_RIDDLE,
                                       ERRAND_SKETCH, ERRAND_FLAME,   ERRAND_SURVEY, ERRAND_BELLS};
    Sim *sim = fair->sim;
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        Request request = {KINDS[i], NEED_KEY, .giver = who_keeper(KEEPER_WREN)};
        const Thread *thread = threads_open(sim, request);
        request.giver = who_keeper(KEEPER_TULL);
        thread = thread ? thread : threads_open(sim, request);
        if (!thread) {
            fail_msg("the fair has no room for \"%s\"", ERRANDS[KINDS[i]].title);
            return;
        }
        fair->spots[fair->count++] = KINDS[i] == ERRAND_FLAME ? thread->place.tile : thread->target;
    }
    assert_non_null(threads_open(sim, (Request){ERRAND_RUMOUR, .giver = who_keeper(KEEPER_WREN)}));
    Landmark hut;
    assert_true(gen_nearest_landmark(sim_generator(sim), sim->home,
                                     tile_surroundings(sim->home, 900, 900), is_hut, NULL, &hut));
    Person friend = people_get(sim, who_dweller(hut.tile));
    friend.favours = 1;
    people_keep(sim, &friend);
    fair->spots[fair->count++] = people_door(sim, who_keeper(KEEPER_TULL));
}

/* With every note read. Its spot is in the one square that no hint strikes off. */
static void add_chart(Fair *fair) {
    Random dice = random_seeded(5, 1);
    assert_true(charts_give(fair->sim, fair->sim->home, &dice));
    const Chart *chart = charts_current(fair->sim);
    TilePoint spot = tile_offset(area_tile(chart_room(chart, chart->puzzle.answer), 0), 4, 4);
    stage_clear(fair->sim, tile_surroundings(spot, 2, 2));
    fair->spots[fair->count++] = spot;
    while (!chart_is_ready(chart)) {
        stage_put_player(fair->sim, charts_goal(fair->sim).tile);
        stage_wait(fair->sim, 1);
    }
}

static Fair fairground(void) {
    Fair fair = {.sim = stage_world(6)};
    Error error;
    assert_true(solve_expedition(fair.sim, step, fair.sim, &error));
    stage_stock(fair.sim);
    suitor_grant(fair.sim, COMPANION_DEER);
    add_home(&fair);
    add_errands(&fair);
    add_chart(&fair);
    assert_true(
        materials_nearest(fair.sim, ITEM_STRAW, fair.sim->home, 400, &fair.spots[fair.count++]));
    fair.spots[fair.count++] =
        tile_toward(delving_find(fair.sim, PUZZLE_MIRRORS).above.tile, SOUTH);
    return fair;
}

/* Beside the spot, with an animal to win there. */
static void go_to(Sim *sim, TilePoint spot) {
    sim_step(sim, (Command){COMMAND_TRAVEL, .tile = sim->home});
    TilePoint stand = spot;
    for (Direction side = DIRECTION_COUNT; side-- > 0;) {
        stand = side % 2 == 0 && path_passable(sim_tile_at(sim, tile_toward(spot, side)), true)
                    ? tile_toward(spot, side)
                    : stand;
    }
    if (path_passable(sim_tile_at(sim, stand), true)) {
        stage_put_player(sim, stand);
        suitor_release(sim, COMPANION_TURTLE, tile_offset(stand, 0, 1));
    }
}

/* A wanderer who seldom goes far, and thinks of the tools and of what is near. */
static Command next_command(Wanderer *wanderer, const Sim *sim, TilePoint spot) {
    static const Held TOOLS[] = {{.item = ITEM_AXE},       {.item = ITEM_AXE},
                                 {.item = ITEM_HAMMER},    {.item = ITEM_ROD},
                                 {.item = ITEM_SAIL},      {.item = ITEM_CARROT_SEEDS},
                                 {.recipe = RECIPE_BOARDS}};
    Random *random = &wanderer->random;
    uint32_t whim = random_below(random, 12);
    wanderer->repeats = MIN(wanderer->repeats, 6);
    if (vaults_inside(sim) && whim == 4) {
        static const CommandKind OTHERS[] = {COMMAND_UNDO,  COMMAND_UNDO,  COMMAND_HINT,
                                             COMMAND_GRADE, COMMAND_RESET, COMMAND_LEAVE};
        return (Command){OTHERS[random_below(random, COUNT_OF(OTHERS))], .number = 1};
    }
    if (vaults_inside(sim) && vaults_room(sim) && whim > 3) {
        PuzzleHint hint = puzzle_hint(&vaults_room(sim)->attempt);
        return hint.advice == ADVICE_MOVE ? delving_command(hint.move)
                                          : (Command){.kind = COMMAND_ONWARD};
    }
    if (talk_is_on(sim) && whim > 6) {
        return (Command){COMMAND_SAY, .number = random_between(random, 0, 2)};
    }
    if (whim == 6 && random_below(random, 8) == 0) {
        return (Command){sim_held(sim).recipe ? COMMAND_LAY : COMMAND_CLEAR,
                         .tile = tile_offset(sim_tile(sim), -2, 1),
                         .to = tile_offset(sim_tile(sim), 2, 2)};
    }
    if (whim == 5 && random_below(random, 8) == 0) {
        Sketches sketches;
        sketches_list(sim, &sketches);
        CommandKind kind =
            (CommandKind)random_between(random, COMMAND_STORY + 1, COMMAND_COUNT - 1);
        if (sketches.count > 0 && random_below(random, 2) == 0) {
            kind = COMMAND_PONDER; /* before the sketch is dug up */
        }
        const Chart *chart = charts_current(sim);
        if (kind == COMMAND_SEARCH && chart) {
            return (Command){kind, .tile = chart_spot(chart, chart->puzzle.answer)};
        }
        return (Command){kind, .tile = sketches.count > 0 ? sketches.list[0].tile : spot,
                         .number = random_between(random, 0, SLOT_COUNT)};
    }
    if (sim->player.walk.active || whim > 3) {
        return wanderer_next(wanderer, sim);
    }
    if (whim == 0 && random_below(random, 2) == 0) {
        return (Command){COMMAND_SELECT, .held.item = ITEM_SPADE};
    }
    if (whim == 0) {
        return (Command){COMMAND_SELECT, .held = TOOLS[random_below(random, COUNT_OF(TOOLS))]};
    }
    TilePoint tile =
        whim == 1 ? spot
                  : tile_offset(whim == 2 ? spot : sim_tile(sim), random_between(random, -1, 1), 0);
    tile.y += whim == 1 ? 0 : random_between(random, -2, 1);
    return (Command){COMMAND_VISIT, .tile = tile, .run = true};
}

/* The first of the story's verbs and then of its commands that is not, or NULL. */
static const char *unreached(const Sim *sim, const IdSet *obeyed, int *id) {
    for (*id = VERB_GATHER; *id < VERB_COUNT; ++*id) {
        if (!id_set_has(&sim->journal.verbs, (uint32_t)*id)) {
            return "verb";
        }
    }
    for (*id = COMMAND_LAY; *id < COMMAND_COUNT; ++*id) {
        if ((*id <= COMMAND_LEAVE || *id > COMMAND_STORY) && !id_set_has(obeyed, (uint32_t)*id)) {
            return "command";
        }
    }
    return NULL;
}

TEST(every_action_is_reached_and_loading_changes_nothing_that_follows) {
    const char *asked = getenv("COMMANDS");
    long commands = asked ? strtol(asked, NULL, 10) : 0;
    Fair fair = fairground();
    Sim *straight = fair.sim;
    Sim *broken = stage_reload(straight);
    Wanderer wanderer = {.random = random_seeded(15, 3)};
    IdSet obeyed = {0};
    int id = 0;
    for (long i = 0; i < commands || (i < COMMANDS_MAX && unreached(straight, &obeyed, &id)); i++) {
        TilePoint spot = fair.spots[(size_t)(i / VISIT_COMMANDS) % fair.count];
        if (i % VISIT_COMMANDS == 0) {
            go_to(straight, spot);
            go_to(broken, spot);
        }
        Command command = next_command(&wanderer, straight, spot);
        sim_step(broken, command);
        if (!events_find(sim_step(straight, command), EVENT_REFUSED)) {
            id_set_add(&obeyed, command.kind);
        }
        if (i % RELOAD_EVERY == 0) {
            Sim *loaded = stage_reload(broken);
            sim_destroy(broken);
            broken = loaded;
            assert_int_equal(sim_digest(broken), sim_digest(straight));
        }
    }
    const char *missed = unreached(straight, &obeyed, &id);
    if (missed) {
        fail_msg("%s %d was never reached", missed, id);
    }
    sim_destroy(straight);
    sim_destroy(broken);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_action_is_reached_and_loading_changes_nothing_that_follows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
