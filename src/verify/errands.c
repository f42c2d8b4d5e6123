/* How the bot does each kind of errand. */
#include "verify/bot.h"

#include "sim/features/fishing/fishing.h"
#include "sim/features/talk/talk.h"
#include "sim/features/vaults/vaults.h"
#include "sim/features/wildlife/wildlife.h"
#include "verify/charting.h"

enum {
    PAGES_MAX = 400,
    GRADE_MOST = 3, /* that the story ever needs */
    CASTS_MAX = 6,
    GATHERINGS_MAX = 16,
    FLAME_LOW_TICKS = 8 * TICKS_PER_SECOND,
    HOUSE_WOOD = 21,
    RISE_REACH = 14, /* tiles */
};

static const Held AXE = {.item = ITEM_AXE};

static void give(Bot bot, CommandKind kind, int32_t number) {
    bot_order(bot, (Command){kind, .number = number});
}

void bot_listen(Bot bot, bool gives_up) {
    for (int32_t pages = 0; pages < PAGES_MAX && talk_is_on(bot.sim); pages++) {
        TalkPage page;
        talk_page(bot.sim, &page);
        Topic topic = talk_of(bot.sim)->topic;
        int32_t choice = topic == TOPIC_MENU || topic == TOPIC_TRADE ? 0 : 1;
        for (size_t i = 0; i < page.count && gives_up; i++) {
            choice = page.choices[i].kind == CHOICE_OTHER_WAY ? (int32_t)i + 1 : choice;
        }
        gives_up = gives_up && topic != TOPIC_MENU;
        give(bot, COMMAND_SAY, choice);
    }
}

static void solve_board(Bot bot) {
    Moves solution;
    if (vaults_room(bot.sim)->attempt.count > 0) {
        give(bot, COMMAND_RESET, 0);
    }
    puzzle_solve(&vaults_room(bot.sim)->attempt.now, &solution);
    for (int32_t i = 0; i < solution.count; i++) {
        Move move = solution.list[i];
        Square from = vaults_room(bot.sim)->attempt.now.player;
        bot_order(bot, move == MOVE_ACT
                           ? (Command){.kind = COMMAND_ACT}
                           : (Command){COMMAND_STEP, .direction = move_direction(move)});
        for (int32_t ticks = vault_move_ticks(from, vaults_room(bot.sim)->attempt.now.player);
             ticks > 1; ticks--) {
            give(bot, COMMAND_WAIT, 0);
        }
    }
}

void bot_solve_rooms(Bot bot, int32_t last) {
    const Sim *sim = bot.sim;
    for (int32_t boards = 0; boards < VAULT_ROOMS * LESSON_COUNT && vaults_inside(sim) &&
                             sim->player.level.floor <= last;
         boards++) {
        if (!vaults_room(sim)) {
            bool hard = vaults_grade(sim, vaults_here(sim).kind) +
                            (sim->player.level.floor == VAULT_ROOMS) >
                        GRADE_MOST;
            give(bot, COMMAND_GRADE, hard ? GRADE_MOST : 0);
        }
        solve_board(bot);
        give(bot,
             vaults_room(sim)->solved && sim->player.level.floor == last ? COMMAND_LEAVE
                                                                         : COMMAND_ONWARD,
             0);
    }
    if (vaults_inside(sim)) {
        give(bot, COMMAND_LEAVE, 0);
    }
}

static void visit(Bot bot, TilePoint tile) {
    bot_travel_toward(bot, tile);
    bot_go_and_use(bot, tile);
}

static void delve(Bot bot, const Thread *thread) {
    visit(bot, tile_toward(thread->target, SOUTH));
    bot_solve_rooms(bot, thread->count);
}

static void gather(Bot bot, const Thread *thread) {
    const Thread *now = thread;
    for (int32_t i = 0; i < GATHERINGS_MAX && now && !thread_is_ready(bot.sim, now); i++) {
        visit(bot, now->target);
        now = threads_find(bot.sim, thread->number);
    }
}

static void take_postcard(Bot bot, const Thread *thread) {
    bot_travel_toward(bot, thread->target);
    bot_go(bot, thread->target, NULL);
    bot_click(bot, COMMAND_GOTO, thread->target);
    for (size_t i = 0; i < ANIMALS_MAX; i++) {
        const Animal *animal = &wildlife_of(bot.sim)->animals[i];
        const Thread *now = threads_find(bot.sim, thread->number);
        if ((int32_t)animal->kind == thread->subject && now && now->stage == STAGE_OPEN) {
            if (tile_distance(position_tile(animal->position), sim_tile(bot.sim)) >=
                POSTCARD_DOWN) {
                bot_click(bot, COMMAND_GOTO, position_tile(animal->position));
            }
            give(bot, COMMAND_POSTCARD, 0);
        }
    }
}

static void use_with(Bot bot, Held held, TilePoint tile) {
    for (Direction side = NORTH; side < DIRECTION_COUNT && tile_equal(sim_tile(bot.sim), tile);
         side += 2) {
        bot_click(bot, COMMAND_GOTO, tile_toward(tile, side));
    }
    bot_hold(bot, held);
    bot_click(bot, COMMAND_VISIT, tile);
    bot_hold(bot, AXE);
}

static void build_bridge(Bot bot, const Thread *thread) {
    TilePoint tile = thread->target;
    bot_gather_wood(bot, thread->count * RECIPES[RECIPE_BRIDGE].cost.stacks[0].count);
    bot_travel_toward(bot, tile);
    bot_go(bot, tile, NULL);
    for (int32_t i = 0; i < thread->count; i++) {
        if (!object_has(sim_tile_at(bot.sim, tile).object, TRAIT_DECK)) {
            use_with(bot, (Held){.recipe = RECIPE_BRIDGE}, tile);
        }
        tile = tile_offset(tile, SIGN(thread->end.x - tile.x), SIGN(thread->end.y - tile.y));
    }
}

static void dig(Bot bot, const Thread *thread) {
    bot_travel_toward(bot, thread->target);
    bot_go(bot, thread->target, NULL);
    use_with(bot, (Held){.item = ITEM_SPADE}, thread->target);
}

static bool find_stand(const Sim *sim, Stand *stand) {
    PatchPoint patch;
    Rise rise;
    for (int32_t index = 0;
         patch_next(tile_surroundings(sim_tile(sim), RISE_REACH, RISE_REACH), &index, &patch);) {
        if (waters_rise(sim, patch, &rise) && rise.age < RISE_TICKS * 3 / 4 &&
            waters_stand(sim, rise, stand)) {
            return true;
        }
    }
    return false;
}

static void fish(Bot bot, const Thread *thread) {
    const Sim *sim = bot.sim;
    for (int32_t casts = 0; casts < CASTS_MAX && !thread_is_ready(sim, thread); casts++) {
        Stand stand = {thread->target, (Direction)(2 * casts % DIRECTION_COUNT)};
        if (!find_stand(sim, &stand) && bot_go(bot, stand.tile, NULL)) {
            bot_click(bot, COMMAND_GOTO, stand.tile);
            find_stand(sim, &stand);
        }
        bot_click(bot, COMMAND_GOTO, stand.tile);
        bot_order(bot, (Command){COMMAND_FACE, .direction = stand.facing});
        bot_hold(bot, (Held){.item = ITEM_ROD});
        for (give(bot, COMMAND_USE, 0); line_is_out(&fishing_of(sim)->line);) {
            give(bot, fishing_should_reel(sim) ? COMMAND_REEL : COMMAND_WAIT, 0);
        }
        bot_hold(bot, AXE);
    }
}

/* A fire is lit beside the way, and taken up again for the next. */
static void tend_flame(Bot bot) {
    const Sim *sim = bot.sim;
    if (threads_of(sim)->flame == 0 || threads_of(sim)->flame > FLAME_LOW_TICKS) {
        return;
    }
    bot_hold(bot, (Held){.recipe = RECIPE_CAMPFIRE});
    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        TilePoint tile = tile_toward(sim_tile(sim), side);
        Prospect prospect = sim_prospect_at(sim, tile);
        if (prospect.verb == VERB_BUILD && prospect.possible) {
            bot_click(bot, COMMAND_VISIT, tile);
            bot_click(bot, COMMAND_VISIT, tile);
            break;
        }
    }
    bot_hold(bot, AXE);
}

static void carry_flame(Bot bot, const Thread *thread) {
    bot_gather_wood(bot, RECIPES[RECIPE_CAMPFIRE].cost.stacks[0].count);
    visit(bot, thread->place.tile);
    bot_go(bot, thread->target, tend_flame);
    bot_click(bot, COMMAND_GOTO, tile_toward(thread->target, SOUTH));
}

static void lay(Bot bot, RecipeId recipe, TilePoint from, TilePoint to) {
    bot_hold(bot, (Held){.recipe = recipe});
    bot_order(bot, (Command){COMMAND_LAY, .tile = from, .to = to});
    bot_hold(bot, AXE);
}

static void build_house(Bot bot, const Thread *thread) {
    TilePoint middle = thread->target;
    bot_gather_wood(bot, HOUSE_WOOD);
    bot_travel_toward(bot, middle);
    bot_go(bot, middle, NULL);
    bot_click(bot, COMMAND_GOTO, middle);
    lay(bot, RECIPE_TIMBER_WALL, tile_offset(middle, -2, -PLOT_DOWN), tile_offset(middle, 2, 1));
    use_with(bot, (Held){.recipe = recipe_of((ObjectId)thread->subject)},
             tile_offset(middle, 1, -1));
    bot_click(bot, COMMAND_GOTO, tile_offset(middle, 0, PLOT_DOWN));
}

static void sow_row(Bot bot, const Thread *thread) {
    bot_travel_toward(bot, thread->target);
    bot_go(bot, thread->target, NULL);
    for (int32_t i = 0; i < thread->count; i++) {
        TilePoint tile = tile_offset(thread->target, i - PLOT_ACROSS, 0);
        bot_click(bot, COMMAND_GOTO, tile_toward(tile, SOUTH));
        if (sim_tile_at(bot.sim, tile).object != OBJECT_GARDEN_BED) {
            use_with(bot, (Held){.item = ITEM_SPADE}, tile);
        }
        use_with(bot, AXE, tile);
    }
    bot_click(bot, COMMAND_GOTO, tile_toward(thread->target, SOUTH));
}

static void befriend(Bot bot, const Thread *thread) {
    bot_woo(bot, (CompanionId)thread->subject, thread->target);
}

static void follow_chart(Bot bot, const Thread *thread) {
    (void)thread;
    bot_follow_chart(bot);
}

static void go_there(Bot bot, const Thread *thread) {
    visit(bot, thread->target);
}

void bot_work_on(Bot bot, int32_t thread) {
    static void (*const WORKS[ERRAND_KIND_COUNT])(Bot, const Thread *) = {
        [ERRAND_LETTER] = go_there,     [ERRAND_BRING] = gather,
        [ERRAND_STRAY] = go_there,      [ERRAND_POSTCARD] = take_postcard,
        [ERRAND_BRIDGE] = build_bridge, [ERRAND_SKETCH] = dig,
        [ERRAND_RIDDLE] = go_there,     [ERRAND_FISH] = fish,
        [ERRAND_SEEK] = go_there,       [ERRAND_STAIR] = gather,
        [ERRAND_VAULT] = delve,         [ERRAND_CELLAR] = delve,
        [ERRAND_FLAME] = carry_flame,   [ERRAND_RUMOUR] = go_there,
        [ERRAND_HOUSE] = build_house,   [ERRAND_SOW] = sow_row,
        [ERRAND_FRIEND] = befriend,     [ERRAND_CHART] = follow_chart,
    };
    Thread now = *threads_find(bot.sim, thread);
    if (now.stage == STAGE_HEARD || thread_is_ready(bot.sim, &now)) {
        bot_travel_toward(bot, people_door(bot.sim, now.giver));
        bot_go(bot, people_door(bot.sim, now.giver), NULL);
        bot_click(bot, COMMAND_VISIT, people_door(bot.sim, now.giver));
    } else if (ERRANDS[now.kind].game != GAME_NONE) {
        if (games_keep_work(bot.sim)) {
            give(bot, COMMAND_FOLLOW, thread);
        }
        bot_play_game(bot, now.target);
    } else {
        WORKS[now.kind](bot, &now);
    }
}
