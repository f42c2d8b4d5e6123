#include "fuzz/story.h"

#include "fuzz/require.h"
#include "fuzz/rows.h"
#include "gen/code.h"
#include "sim/features/charts/charts.h"
#include "sim/features/companions/companions.h"
#include "sim/features/fishing/fishing.h"
#include "sim/features/games/games.h"
#include "sim/features/garden/garden.h"
#include "sim/features/sketches/sketches.h"
#include "sim/features/talk/talk.h"
#include "sim/features/wildlife/wildlife.h"
#include "verify/charting.h"

enum { SPELL_TICKS = 50 * TICKS_PER_SECOND, POND_REACH = 6 /* tiles */ };

typedef struct {
    Sim *sim;
    InputVisitor *visit;
    void *context;
    IdSet seen[EVENT_KIND_COUNT];
} Watch;

static Sim *new_story(void) {
    Seed seed;
    Error error;
    REQUIRE(seed_read("5", &seed, &error));
    Sim *sim = sim_create(&seed);
    sim_step(sim, (Command){.kind = COMMAND_STORY});
    return sim;
}

static void spread(Sim *sim, TileArea area, GroundId ground) {
    for (int32_t i = 0; i < area_count(area); i++) {
        world_edit(sim->world, sim_place(sim, area_tile(area, i)), ground, OBJECT_NONE);
    }
}

static void lay(Sim *sim, RecipeId recipe, TilePoint from, TilePoint to) {
    sim_step(sim, (Command){COMMAND_SELECT, .held.recipe = recipe});
    REQUIRE(
        !events_find(sim_step(sim, (Command){COMMAND_LAY, .tile = from, .to = to}), EVENT_REFUSED));
}

Sim *story_furnished(void) {
    Sim *sim = new_story();
    for (ItemId item = ITEM_AXE; item < ITEM_COUNT; item++) {
        sim->player.items[item] = MIN(ITEMS[item].most, 200);
    }
    for (RecipeId recipe = RECIPE_NONE + 1; recipe < RECIPE_COUNT; recipe++) {
        inventory_learn(sim, sim->home, recipe);
    }
    TilePoint yard = tile_offset(sim->home, 0, ROOM_HEIGHT);
    spread(sim, tile_surroundings(yard, 6, 6), GROUND_GRASS);
    travel_arrive(sim, sim_place(sim, yard), 0);
    lay(sim, RECIPE_TIMBER_WALL, tile_offset(yard, -2, -4), tile_offset(yard, 2, -1));
    lay(sim, RECIPE_BOARDS, tile_offset(yard, -1, -3), tile_offset(yard, 1, -2));
    lay(sim, RECIPE_BED, tile_offset(yard, -1, -3), tile_offset(yard, -1, -3));
    lay(sim, RECIPE_HEARTHSTONE, tile_offset(yard, 3, 1), tile_offset(yard, 3, 1));
    lay(sim, RECIPE_BENCH, tile_toward(yard, EAST), tile_toward(yard, EAST));
    sim_step(sim, (Command){COMMAND_SELECT, .held.item = ITEM_AXE});
    sim_put_object(sim, sim_place(sim, tile_toward(yard, WEST)), OBJECT_GARDEN_BED);
    garden_sow(sim, tile_toward(yard, WEST), CROP_CARROT);
    text_format(companions_of(sim)->kept[COMPANION_DEER].name, NAME_CHARACTERS_MAX, "Fern");
    sim_step(sim, (Command){COMMAND_CALL, .number = COMPANION_DEER});
    sketches_give(sim, (SketchRequest){yard, SKETCH_ROOMS_TOLD, .means = {true, true, true}}, NULL);
    return sim;
}

static void keep_moment(const Watch *watch) {
    Buffer input = {0};
    watch->sim->route.count = MIN(watch->sim->route.count, 2); /* or it is most of the bytes */
    rows_pack(watch->sim, &input);
    watch->visit(watch->context, buffer_bytes(&input));
    buffer_free(&input);
}

/* What tells a moment from others of its event's kind; below ID_SET_SIZE. */
static uint32_t variety_of(const Sim *sim, Event event) {
    uint64_t subject = (uint64_t)event.subject;
    if (event.kind == EVENT_TALK) {
        subject = (uint64_t)talk_of(sim)->topic * ROLE_COUNT + talk_of(sim)->who.role;
    } else if (event.kind == EVENT_THREAD) {
        subject += (uint64_t)event.amount * (THREAD_FLAME_OUT + 1);
    }
    return (uint32_t)(subject % ID_SET_SIZE);
}

static void step(void *context, Command command) {
    Watch *watch = context;
    const Events *events = sim_step(watch->sim, command);
    bool first = false;
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        first |= event->kind >= EVENT_VAULT &&
                 id_set_add(&watch->seen[event->kind], variety_of(watch->sim, *event));
    }
    if (first) {
        keep_moment(watch);
    }
}

static void spend_spell(Watch *watch, Command command) {
    for (int32_t i = 0; i < SPELL_TICKS; i++) {
        step(watch, fishing_should_reel(watch->sim) ? (Command){.kind = COMMAND_REEL} : command);
    }
    keep_moment(watch);
}

static bool is_hut(void *unused, Landmark landmark) {
    (void)unused;
    return landmark.kind == LANDMARK_HUT;
}

/* Each kind as its place is come to, and each game at its last level too. */
static void sample_errands(Watch *watch, Who giver) {
    Sim *sim = watch->sim;
    for (int32_t round = 0; round < 2 * ERRAND_KIND_COUNT; round++) {
        ErrandKind kind = (ErrandKind)(round / 2);
        GameId game = ERRANDS[kind].game;
        games_of(sim)->won[game] = game ? round % 2 * (GAME_LEVELS - 1) : 0;
        const Thread *opened =
            game || round % 2 == 0 ? threads_open(sim, (Request){kind, .giver = giver}) : NULL;
        if (!opened) {
            continue;
        }
        Thread thread = *opened;
        TilePoint beside = tile_toward(thread.target, SOUTH);
        travel_arrive(sim, sim_place(sim, move_can_enter(sim, beside) ? beside : sim->home), 0);
        step(watch, (Command){.kind = COMMAND_WAIT});
        keep_moment(watch);
        step(watch, (Command){COMMAND_DROP, .number = thread.number});
    }
}

/* With a cross, a hint and a miss on the way. */
static void sample_chart(Watch *watch) {
    Sim *sim = watch->sim;
    Bot bot = {sim, step, watch};
    Random dice = random_seeded(5, 1);
    charts_discard(sim);
    travel_arrive(sim, sim_place(sim, sim->home), 0);
    REQUIRE(charts_give(sim, sim->home, &dice));
    const Chart *chart = charts_current(sim);
    step(watch, (Command){COMMAND_PENCIL, .tile = sim->home});
    while (!chart_is_ready(chart)) {
        travel_arrive(sim, sim_place(sim, charts_goal(sim).tile), 0);
        bot_wait(bot);
    }
    step(watch, (Command){.kind = COMMAND_DEDUCE});
    Squares wrong = chart_left_by(chart, NOTE_INKED) & ~bit_at(chart->puzzle.answer);
    step(watch, (Command){COMMAND_SEARCH, .tile = chart_spot(chart, bits_first(wrong))});
    travel_arrive(sim, sim_place(sim, charts_goal(sim).tile), 0);
    bot_wait(bot);
    bot_follow_chart(bot);
}

/* All that the solver has no need of. */
static void play_at_leisure(Watch *watch) {
    const Command wait = {.kind = COMMAND_WAIT};
    Sim *sim = watch->sim;
    Bot bot = {sim, step, watch};
    TilePoint yard = sim_tile(sim);
    Landmark hut;
    REQUIRE(gen_nearest_landmark(sim_generator(sim), yard, tile_surroundings(yard, 900, 900),
                                 is_hut, NULL, &hut));
    Person friend = people_get(sim, who_dweller(hut.tile));
    friend.favours = 1;
    people_keep(sim, &friend);
    bot_click(bot, COMMAND_VISIT, tile_toward(yard, NORTH));
    REQUIRE(people_count_neighbours(sim) == 1);
    for (int32_t choice = 1; choice <= 3; choice++) {
        talk_begin(sim, friend.who);
        step(watch, (Command){COMMAND_SAY, .number = choice});
    }
    step(watch, (Command){.kind = COMMAND_SAY});

    TilePoint glade = tile_offset(yard, 0, 3);
    wildlife_release(sim, COMPANIONS[COMPANION_TURTLE].animal, position_at(glade));
    bot_click(bot, COMMAND_VISIT, glade);
    spend_spell(watch, wait);
    bot_click(bot, COMMAND_VISIT, tile_toward(yard, WEST));
    bot_click(bot, COMMAND_VISIT, tile_toward(yard, EAST));
    sim->slept += DAY_TICKS * 2 / 3;
    spend_spell(watch, wait);

    TilePoint pond = tile_offset(yard, 0, ROOM_HEIGHT);
    spread(sim, tile_surroundings(pond, 2 * POND_REACH, POND_REACH), GROUND_DEEP);
    travel_arrive(sim, sim_place(sim, pond), 0);
    bot_hold(bot, (Held){.item = ITEM_ROD});
    step(watch, (Command){.kind = COMMAND_USE});
    spend_spell(watch, wait);
    spend_spell(watch, (Command){COMMAND_MOVE, .direction = EAST});
    sample_errands(watch, friend.who);
    sample_chart(watch);
}

void story_each_moment(InputVisitor *visit, void *context) {
    Error error;
    Watch watch = {story_furnished(), visit, .context = context};
    play_at_leisure(&watch);
    sim_destroy(watch.sim);
    watch = (Watch){new_story(), visit, .context = context};
    REQUIRE(solve_story(watch.sim, step, &watch, &error));
    keep_moment(&watch);
    sim_destroy(watch.sim);
}
