/* The games on the land. WANDERSEED_SEEDS in the environment sets on how many lands each is won. */
#include "support/stage.h"
#include "support/test.h"

#include <stdlib.h>

#include "sim/features/story/story.h"
#include "sim/features/talk/talk.h"
#include "sim/features/threads/threads.h"
#include "verify/bot.h"

enum { RELOAD_EVERY = 97, SECOND = TICKS_PER_SECOND };

typedef struct {
    Sim *sim, *twin;
} Pair;

static void step(void *sim, Command command) {
    sim_step(sim, command);
}

static void step_both(void *context, Command command) {
    Pair *pair = context;
    sim_step(pair->sim, command);
    sim_step(pair->twin, command);
    if (pair->sim->tick % RELOAD_EVERY == 0) {
        Sim *loaded = stage_reload(pair->twin);
        sim_destroy(pair->twin);
        pair->twin = loaded;
        assert_int_equal(sim_digest(loaded), sim_digest(pair->sim));
    }
}

static Game *game_of(const Sim *sim) {
    return &games_of(sim)->game;
}

static Sim *lawn_with(GameId id, int32_t level, int32_t round) {
    return stage_lawn_game((Match){id, room_middle((RoomPoint){40, 40}), level, round});
}

static void touch(Sim *sim, const GamePiece *piece) {
    stage_put_player(sim, piece->tile);
    stage_wait(sim, 1);
}

static Thread *open_game(Sim *sim, ErrandKind kind) {
    return threads_open(sim, (Request){kind, .giver = who_keeper(KEEPER_WREN)});
}

TEST(every_level_is_won_on_real_land_and_loading_changes_nothing) {
    const char *asked = getenv("WANDERSEED_SEEDS");
    uint64_t lands = asked ? strtoull(asked, NULL, 10) : 1;
    uint64_t seed = 0;
    for (uint64_t i = 0; i < lands * GAME_LEVELS * (GAME_COUNT - 1); i++) {
        ErrandKind kind = (ErrandKind)(ERRAND_PAGES + i / GAME_LEVELS % (GAME_COUNT - 1));
        GameId id = ERRANDS[kind].game;
        int32_t level = (int32_t)(i % GAME_LEVELS);
        Sim *sim = NULL;
        const Thread *thread = NULL;
        while (!thread) {
            sim_destroy(sim);
            sim = stage_world(++seed);
            stage_stock(sim);
            games_of(sim)->won[id] = level;
            thread = open_game(sim, kind);
        }
        int32_t number = thread->number;
        Pair pair = {sim, level == GAME_LEVELS - 1 ? stage_reload(sim) : NULL};
        bot_play_game(pair.twin ? (Bot){sim, step_both, &pair} : (Bot){sim, step, sim},
                      thread->target);
        if (threads_find(sim, number)) {
            fail_msg("%s at level %d was not won on seed %d", ERRANDS[kind].title, level,
                     (int)seed);
        }
        assert_int_equal(games_of(sim)->won[id], level + 1);
        sim_destroy(pair.twin);
        sim_destroy(sim);
    }
}

TEST(none_is_won_by_standing_still) {
    for (GameId id = GAME_PAGES; id < GAME_COUNT; id += id == GAME_RACE ? 2 : 1) {
        Sim *sim = lawn_with(id, 0, 0);
        stage_wait(sim, 45 * SECOND);
        assert_int_equal(games_of(sim)->won[id], 0);
        assert_int_equal(game_of(sim)->match.round, 0);
        sim_destroy(sim);
    }
}

TEST(a_sheep_goes_away_from_the_player_even_from_the_fold_and_a_goat_comes) {
    for (BeastKind kind = BEAST_SHEEP; kind < BEAST_KINDS; kind++) {
        Sim *sim = lawn_with(GAME_FLOCK, 0, 0);
        TilePoint start = tile_offset(sim_tile(sim), 7, 0);
        GamePiece *beast = game_of(sim)->pieces;
        *beast = (GamePiece){start, start, .kind = (int32_t)kind, .ticks = SECOND};
        stage_put_player(sim, tile_offset(start, -2, 0));
        stage_wait(sim, SECOND / 2);
        assert_int_equal(SIGN(beast->tile.x - start.x), kind == BEAST_GOAT ? -1 : 1);
        sim_destroy(sim);
    }
}

TEST(a_lamp_goes_out_and_then_all_hold_more) {
    Sim *sim = lawn_with(GAME_LAMPS, 1, 0);
    const Game *game = game_of(sim);
    const GamePiece *small = &game->pieces[game->count - 1];
    int32_t oil = game->pieces[0].full;
    assert_true(small->full < oil / 2);
    touch(sim, small);
    assert_true(small->done);
    touch(sim, game->pieces);
    stage_wait(sim, small->full);
    assert_true(!small->done && game->pieces[0].done && game->pieces[0].full > oil);
    sim_destroy(sim);
}

TEST(every_peg_tells_the_truth_of_the_nearest) {
    Sim *sim = lawn_with(GAME_SURVEY, 3, 0);
    const Game *game = game_of(sim);
    TileArea field = game_field(game->match.anchor);
    Random dice = random_seeded(1, 2);
    for (int32_t found = 0; found < game->count - 1; found = game_score(game)) {
        bool lucky = random_below(&dice, 9) == 0;
        stage_click(sim, COMMAND_VISIT,
                    lucky ? game->pieces[found].tile
                          : area_tile(field, random_between(&dice, 0, area_count(field) - 1)));
        for (const GamePiece *peg = game->pegs; peg < game->pegs + game->peg_count; peg++) {
            int32_t least = INT32_MAX;
            for (const GamePiece *each = game->pieces; each < game->pieces + game->count; each++) {
                least = each->done ? least : MIN(least, game_paces(peg->tile, each->tile));
            }
            assert_int_equal(peg->kind, least);
        }
    }
    assert_int_equal(game_paces((TilePoint){0, 0}, (TilePoint){2, 2}), 3);
    assert_int_equal(game_paces((TilePoint){0, 0}, (TilePoint){1, 1}), 1);
    sim_destroy(sim);
}

TEST(a_rival_that_wins_races_back_from_the_finish) {
    Sim *sim = lawn_with(GAME_RACE, 0, 0);
    const Game *game = game_of(sim);
    TilePoint finish = game->pieces[game->count - 1].tile;
    for (int32_t ticks = 0; ticks < 120 * SECOND && game->slips == 0; ticks++) {
        stage_wait(sim, 1);
    }
    assert_int_equal(game->slips, 1);
    assert_true(tile_equal(game->pieces[0].tile, finish) && game_score(game) == 0);
    for (int32_t i = 1; i < game->count; i++) { /* wherever the player was left behind */
        touch(sim, &game->pieces[i]);
        assert_int_equal(game->slips, 1);
    }
    sim_destroy(sim);
}

TEST(what_has_been_won_stays_until_the_talk_is_over) {
    Sim *sim = lawn_with(GAME_FLOCK, 0, game_rounds(GAME_FLOCK, 0) - 1);
    bot_play_game((Bot){sim, step, sim}, game_of(sim)->match.anchor);
    talk_begin(sim, who_keeper(KEEPER_WREN));
    stage_wait(sim, 30 * SECOND);
    assert_true(game_is_won(game_of(sim)));
    sim_step(sim, (Command){COMMAND_SAY, .number = 0});
    stage_wait(sim, SECOND);
    assert_null(games_playing(sim));
    sim_destroy(sim);
}

TEST(a_game_that_is_left_waits_as_it_was) {
    Sim *sim = stage_world(7);
    stage_stock(sim);
    const Thread *thread = open_game(sim, ERRAND_LAMPS);
    const Game *game = game_of(sim);
    stage_put_player(sim, thread->target);
    stage_wait(sim, 1);
    for (int32_t i = 0; i < game->count; i++) {
        touch(sim, &game->pieces[i]);
    }
    stage_wait(sim, CHEER_TICKS + 1);
    TilePoint first = game->pieces[0].tile;
    touch(sim, game->pieces);
    sim_step(sim, (Command){COMMAND_TRAVEL, .tile = sim->home});
    stage_wait(sim, 60 * SECOND);
    assert_null(games_playing(sim));
    stage_put_player(sim, thread->target);
    stage_wait(sim, 1);
    assert_true(game->match.round == 1 && tile_equal(game->pieces[0].tile, first));
    assert_true(game->pieces[0].done);
    sim_destroy(sim);
}

TEST(crossing_another_field_does_not_undo_a_puzzle_but_following_its_errand_does) {
    Sim *sim = stage_world(7);
    stage_stock(sim);
    const Thread *bells = open_game(sim, ERRAND_BELLS);
    const Thread *lamps = open_game(sim, ERRAND_LAMPS);
    stage_put_player(sim, bells->target);
    stage_wait(sim, 1);
    stage_click(sim, COMMAND_VISIT, game_of(sim)->pieces[0].tile);
    stage_put_player(sim, lamps->target);
    stage_wait(sim, SECOND);
    assert_true(game_of(sim)->match.id == GAME_BELLS && game_of(sim)->rung == 1);
    sim_step(sim, (Command){COMMAND_FOLLOW, .number = lamps->number});
    stage_wait(sim, 1);
    assert_int_equal(game_of(sim)->match.id, GAME_LAMPS);
    sim_destroy(sim);
}

TEST(following_the_tower_takes_the_pointer_from_a_trail_that_is_begun) {
    Sim *sim = stage_world(7);
    stage_stock(sim);
    const Thread *trail = open_game(sim, ERRAND_TRAIL);
    stage_put_player(sim, trail->target);
    stage_wait(sim, 1);
    for (int32_t print = 0; print < 6; print++) {
        touch(sim, &game_of(sim)->pieces[print]);
    }
    sim_step(sim, (Command){COMMAND_FOLLOW, .number = trail->number});
    assert_int_equal(game_score(games_playing(sim)), 6);
    sim_step(sim, (Command){COMMAND_FOLLOW, .number = 0});
    stage_wait(sim, 1);
    assert_true(tile_equal(sim_goal(sim).tile, story_goal(sim).tile));
    sim_destroy(sim);
}

TEST(the_first_meadow_keeps_its_rule_in_the_score) {
    for (int32_t level = 0; level < 2; level++) {
        Sim *sim = lawn_with(GAME_MEADOW, level, 0);
        assert_int_equal(sim_goal(sim).line.sentence,
                         level == 0 ? SAY_SCORE_FIRST_MEADOW : SAY_SCORE_MEADOW);
        sim_destroy(sim);
    }
}

TEST(a_wall_in_the_fold_holds_the_game_up_and_giving_up_between_rounds_ends_it) {
    Sim *sim = stage_world(7);
    stage_stock(sim);
    Thread thread = *open_game(sim, ERRAND_FLOCK);
    Game *game = game_of(sim);
    sim_put_object(sim, (Place){OUTDOORS, thread.target}, OBJECT_TIMBER_WALL);
    stage_put_player(sim, tile_toward(thread.target, SOUTH));
    stage_wait(sim, 10 * SECOND);
    assert_true(game->count == 0 && game->match.round == 0);
    assert_int_equal(sim_goal(sim).line.sentence, SAY_GAME_HINDERED);
    sim_put_object(sim, (Place){OUTDOORS, thread.target}, OBJECT_NONE);
    stage_wait(sim, SECOND);
    assert_true(game->count > 0);
    game->cheer = CHEER_TICKS;
    sim_step(sim, (Command){COMMAND_DROP, .number = thread.number});
    assert_null(games_playing(sim));
    sim_destroy(sim);
}

TEST(a_meadow_is_laid_though_a_broken_boulder_has_opened_a_nook_beside_it) {
    const Match match = {GAME_MEADOW, {1614, -279}, .level = 2, .round = 1};
    Sim *sim = stage_world(398);
    stage_stock(sim);
    assert_true(games_suit(sim, match));
    sim_put_object(sim, (Place){OUTDOORS, {1616, -277}}, OBJECT_NONE);
    sim_put_object(sim, (Place){OUTDOORS, {1624, -273}}, OBJECT_STUMP);
    stage_put_player(sim, match.anchor);
    games_offer(sim, match);
    assert_true(game_of(sim)->count > 0);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_is_won_on_real_land_and_loading_changes_nothing),
        cmocka_unit_test(a_meadow_is_laid_though_a_broken_boulder_has_opened_a_nook_beside_it),
        cmocka_unit_test(none_is_won_by_standing_still),
        cmocka_unit_test(a_sheep_goes_away_from_the_player_even_from_the_fold_and_a_goat_comes),
        cmocka_unit_test(a_lamp_goes_out_and_then_all_hold_more),
        cmocka_unit_test(every_peg_tells_the_truth_of_the_nearest),
        cmocka_unit_test(a_rival_that_wins_races_back_from_the_finish),
        cmocka_unit_test(what_has_been_won_stays_until_the_talk_is_over),
        cmocka_unit_test(a_game_that_is_left_waits_as_it_was),
        cmocka_unit_test(
            crossing_another_field_does_not_undo_a_puzzle_but_following_its_errand_does),
        cmocka_unit_test(following_the_tower_takes_the_pointer_from_a_trail_that_is_begun),
        cmocka_unit_test(the_first_meadow_keeps_its_rule_in_the_score),
        cmocka_unit_test(a_wall_in_the_fold_holds_the_game_up_and_giving_up_between_rounds_ends_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
