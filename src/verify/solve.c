#include "verify/solve.h"

#include "sim/features/beacons/beacons.h"
#include "sim/features/story/story.h"
#include "sim/features/vaults/vaults.h"
#include "verify/bot.h"

enum {
    GOALS_TRIED_MAX = 500,
    STRETCHES_MAX = 8 /* at one thread, before asking for another way */
};

static bool lost(const Sim *sim, TilePoint goal, Error *error) {
    return error_set(error, "found no way to %lld,%lld on floor %d, with %d beacons lit",
                     (long long)goal.x, (long long)goal.y, sim->player.level.floor,
                     beacons_of(sim)->lit);
}

static bool follow_clue(Bot bot, Error *error) {
    const Sim *sim = bot.sim;
    if (sim_outdoors(sim) && !bot_gather_wood(bot, BEACON_WOOD)) {
        return error_set(error, "found no wood");
    }
    bool by_story = sim->mode == MODE_STORY && sim_outdoors(sim);
    Goal goal = by_story ? story_goal(sim) : sim_goal(sim);
    if (by_story) {
        bot_travel_toward(bot, goal.tile);
    }
    return bot_go_and_use(bot, goal.tile) || lost(sim, goal.tile, error);
}

static Bot set_out(const Sim *sim, SolverStep *step, void *context) {
    Bot bot = {sim, step, context};
    bot_hold(bot, (Held){.item = ITEM_AXE});
    if (sim->tick > 0) {
        bot_return_to_clue(bot);
    }
    return bot;
}

/* The nearest, but the flame last, since it is carried to the tower. */
static const Thread *next_need(const Sim *sim) {
    const Threads *threads = threads_of(sim);
    const Thread *next = NULL;
    int64_t least = INT64_MAX;
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        int64_t distance = each->kind == ERRAND_FLAME
                               ? INT64_MAX - 1
                               : tile_distance(sim_tile(sim), thread_goal(sim, each).tile);
        if (each->need != NEED_NONE && distance < least) {
            least = distance;
            next = each;
        }
    }
    return next;
}

static void ask_for_another_way(Bot bot, int32_t number) {
    const Sim *sim = bot.sim;
    TilePoint wren = tile_offset(beacons_of(sim)->sought, -1, 1);
    bot_order(bot, (Command){COMMAND_FOLLOW, .number = number});
    bot_travel_toward(bot, wren);
    bot_go(bot, wren, NULL);
    while (threads_find(sim, number) &&
           sim->tick - threads_find(sim, number)->opened < MERCY_TICKS) {
        bot_wait(bot);
    }
    bot_click(bot, COMMAND_VISIT, wren);
    bot_listen(bot, true);
}

static bool play_story(Bot bot, bool (*is_done)(const Sim *sim), Error *error) {
    const Sim *sim = bot.sim;
    int32_t working = 0;
    int32_t stretches = 0;
    for (int32_t goals = 0; goals < GOALS_TRIED_MAX; goals++) {
        bot_listen(bot, false);
        const Thread *need = sim_outdoors(sim) ? next_need(sim) : NULL;
        if (is_done(sim)) {
            return true;
        }
        if (need) {
            stretches = need->number == working ? stretches + 1 : 0;
            working = need->number;
            (stretches < STRETCHES_MAX ? bot_work_on : ask_for_another_way)(bot, working);
        } else if (story_seeks_tree(sim) && sim_outdoors(sim)) {
            TilePoint stairs = tile_toward(story_of(sim)->tree, SOUTH);
            bot_go(bot, stairs, NULL);
            bot_click(bot, COMMAND_GOTO, tile_toward(stairs, SOUTH));
            bot_listen(bot, false);
            bot_click(bot, COMMAND_VISIT, stairs);
            bot_solve_rooms(bot, VAULT_ROOMS);
        } else if (vaults_inside(sim)) {
            bot_solve_rooms(bot, 0);
        } else if (!follow_clue(bot, error)) {
            return false;
        }
    }
    return lost(sim, sim_goal(sim).tile, error);
}

static bool has_lit_three(const Sim *sim) {
    return beacons_of(sim)->leg >= EXPEDITION_BEACONS;
}

bool solve_expedition(const Sim *sim, SolverStep *step, void *context, Error *error) {
    Bot bot = set_out(sim, step, context);
    if (sim->mode == MODE_STORY) {
        return play_story(bot, has_lit_three, error);
    }
    for (int32_t goals = 0; !has_lit_three(sim); goals++) {
        if (!follow_clue(bot, error) ||
            (goals >= GOALS_TRIED_MAX && !lost(sim, sim_tile(sim), error))) {
            return false;
        }
    }
    return true;
}

bool solve_story(const Sim *sim, SolverStep *step, void *context, Error *error) {
    if (sim->mode != MODE_STORY) {
        step(context, (Command){.kind = COMMAND_STORY});
    }
    return play_story(set_out(sim, step, context), story_has_ended, error);
}
