/* The meadow, the strings and the bells. WANDERSEED_SEEDS sets how many of each are checked. */
#include "support/stage.h"
#include "support/suitor.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "sim/core/prospect.h"
#include "sim/features/games/bells.h"
#include "sim/features/games/meadow.h"
#include "sim/features/games/strings.h"

static int32_t samples(void) {
    const char *asked = getenv("WANDERSEED_SEEDS");
    return asked ? (int32_t)strtol(asked, NULL, 10) : 2;
}

static Game *game_of(const Sim *sim) {
    return &games_of(sim)->game;
}

static Sim *last_round(GameId id, int32_t level, int32_t sample) {
    return stage_lawn_game(
        (Match){id, room_middle((RoomPoint){40 + sample, 40}), level, game_rounds(id, level) - 1});
}

static void use(Sim *sim, TilePoint tile) {
    stage_put_player(sim, tile_toward(tile, SOUTH));
    stage_click(sim, COMMAND_VISIT, tile);
}

TEST(what_the_numbers_prove_safe_is_safe_and_clears_the_meadow_for_a_prize) {
    for (int32_t i = 0; i < samples() * GAME_LEVELS; i++) {
        Sim *sim = last_round(GAME_MEADOW, i % GAME_LEVELS, i);
        const Game *game = game_of(sim);
        sim->player.items[ITEM_CRYSTAL] = 0;
        for (int32_t strokes = 0; game_score(game) < game->count; strokes++) {
            TilePoint safe = {0};
            assert_true(strokes < FIELD_TILES && meadow_prove_safe(game, sim_tile(sim), &safe));
            use(sim, safe);
            assert_int_equal(meadow_flushes(game), 0);
        }
        assert_int_equal(sim_has(sim, ITEM_CRYSTAL), match_round(game->match)->measure > 0);
        sim_destroy(sim);
    }
}

TEST(the_largest_meadow_and_stringing_take_more_than_a_glance) {
    for (int32_t i = 0; i < samples(); i++) {
        Stringing solution;
        Sim *sim = last_round(GAME_MEADOW, GAME_LEVELS - 1, i);
        assert_true(meadow_difficulty(game_of(sim)) >= 5);
        sim_destroy(sim);
        sim = last_round(GAME_STRINGS, GAME_LEVELS - 1, i);
        assert_true(strings_solve(game_of(sim), &solution) >= 1);
        sim_destroy(sim);
    }
}

TEST(a_number_counts_the_nests_that_its_rule_says) {
    for (int32_t level = 1; level < GAME_LEVELS; level++) {
        Sim *sim = last_round(GAME_MEADOW, level, 0);
        Game *game = game_of(sim);
        Swathe swathes[FIELD_TILES];
        for (int32_t i = 0; i < FIELD_TILES; i++) {
            game->hay[i] = HAY_MOWN;
        }
        meadow_look(game, swathes);
        for (int32_t i = 0; i < FIELD_TILES; i++) {
            int32_t count = 0;
            for (const GamePiece *nest = game->pieces; nest < game->pieces + game->count; nest++) {
                uint64_t far =
                    tile_distance_squared(nest->tile, area_tile(game_field(game->match.anchor), i));
                count += game_has_twist(game, TWIST_LEAPS)
                             ? far == 5
                             : far == 1 || far == (game_has_twist(game, TWIST_CROSSWISE) ? 4 : 2);
            }
            assert_int_equal(swathes[i].touches, count);
        }
        sim_destroy(sim);
    }
}

TEST(a_click_on_the_hay_underfoot_mows_it_rather_than_get_off_the_deer) {
    Sim *sim = last_round(GAME_MEADOW, 1, 0);
    TilePoint safe = {0};
    assert_true(meadow_prove_safe(game_of(sim), sim_tile(sim), &safe));
    stage_put_player(sim, safe);
    suitor_grant(sim, COMPANION_DEER);
    companions_of(sim)->saddled = true;
    assert_int_equal(sim_prospect_at(sim, safe).verb, VERB_MOW);
    games_abandon(sim, game_of(sim)->match.anchor);
    assert_int_equal(sim_prospect_at(sim, safe).verb, VERB_RIDE);
    sim_destroy(sim);
}

TEST(a_wall_that_is_built_on_the_hay_can_be_taken_up) {
    Sim *sim = last_round(GAME_MEADOW, 1, 0);
    TilePoint safe = {0};
    assert_true(meadow_prove_safe(game_of(sim), sim_tile(sim), &safe));
    sim_put_object(sim, sim_place(sim, safe), OBJECT_TIMBER_WALL);
    sim_step(sim, (Command){COMMAND_SELECT, .held.item = ITEM_HAMMER});
    use(sim, safe);
    assert_int_equal(stage_object(sim, safe), OBJECT_NONE);
    assert_int_equal(sim_prospect_at(sim, safe).verb, VERB_MOW);
    sim_destroy(sim);
}

TEST(three_larks_flushed_bring_a_new_meadow_with_fewer_nests_and_no_prize) {
    Sim *sim = last_round(GAME_MEADOW, GAME_LEVELS - 1, 0);
    const Game *game = game_of(sim);
    int32_t nests = game->count;
    for (const GamePiece *nest = game->pieces; meadow_flushes(game) < FLUSHES_MAX; nest++) {
        use(sim, nest->tile);
    }
    stage_wait(sim, 3 * TICKS_PER_SECOND);
    assert_true(game->restarts == 1 && meadow_flushes(game) == 0);
    assert_in_range(game->count, nests / 2, nests - 1);
    sim->player.items[ITEM_CRYSTAL] = 0;
    for (TilePoint safe; game->cheer == 0 && meadow_prove_safe(game, sim_tile(sim), &safe);) {
        use(sim, safe);
    }
    assert_true(game_score(game) == game->count && !sim_has(sim, ITEM_CRYSTAL));
    sim_destroy(sim);
}

/* By trying everything, pole by pole in reading order. It shares no reasoning with the game's. */
static int32_t count_stringings(Game *game, uint32_t settled) {
    int32_t pole = NO_POLE;
    for (int32_t i = 0; i < game->count; i++) {
        TilePoint at = game->pieces[i].tile;
        TilePoint first = game->pieces[MAX(pole, 0)].tile;
        bool earlier = pole == NO_POLE || (at.y != first.y ? at.y < first.y : at.x < first.x);
        pole = !(settled >> i & 1) && earlier ? i : pole;
    }
    if (pole == NO_POLE) {
        return strings_group(game, 0) == settled;
    }
    int32_t ways = 0;
    int32_t *own = game->strings.from[pole];
    int32_t number = game->pieces[pole].kind;
    int32_t choices = strings_most(game) + 1;
    for (int32_t both = 0; both < choices * choices; both++) {
        own[STRUNG_EAST] = both / choices;
        own[STRUNG_SOUTH] = both % choices;
        bool possible = number == POLE_UNNUMBERED || strings_count_at(game, pole) == number;
        for (Span span = {pole, STRUNG_EAST}; span.way < STRUNG_WAYS; span.way++) {
            possible =
                possible && (own[span.way] == 0 || (strings_far_pole(game, span) != NO_POLE &&
                                                    !strings_is_barred(game, span)));
        }
        ways += possible ? count_stringings(game, settled | 1U << pole) : 0;
    }
    own[STRUNG_EAST] = own[STRUNG_SOUTH] = 0;
    return ways;
}

TEST(there_is_one_way_to_string_the_poles) {
    for (int32_t i = 0; i < samples() * GAME_LEVELS; i++) {
        for (int32_t round = 0; round < game_rounds(GAME_STRINGS, i % GAME_LEVELS); round++) {
            Sim *sim = stage_lawn_game(
                (Match){GAME_STRINGS, room_middle((RoomPoint){i, 40}), i % GAME_LEVELS, round});
            assert_int_equal(count_stringings(game_of(sim), 0), 1);
            sim_destroy(sim);
        }
    }
}

static void tie(Sim *sim, int32_t pole, int32_t other) {
    use(sim, game_of(sim)->pieces[pole].tile);
    use(sim, game_of(sim)->pieces[other].tile);
}

/* Four poles round the anchor, at those offsets, each wanting two. */
static Sim *four_poles(const TilePoint offsets[4]) {
    Sim *sim = last_round(GAME_STRINGS, 0, 0);
    Game *game = game_of(sim);
    game->count = 4;
    for (int32_t i = 0; i < game->count; i++) {
        TilePoint tile = tile_offset(game->match.anchor, offsets[i].x, offsets[i].y);
        game->pieces[i] = (GamePiece){tile, tile, .kind = 2};
    }
    return sim;
}

TEST(strings_do_not_cross) {
    Sim *sim = four_poles((TilePoint[]){{-4, 0}, {4, 0}, {0, -4}, {0, 4}});
    tie(sim, 0, 1);
    tie(sim, 2, 3);
    assert_true(strings_count_at(game_of(sim), 1) == 1 && strings_count_at(game_of(sim), 3) == 0);
    sim_destroy(sim);
}

TEST(poles_that_have_their_numbers_but_are_not_joined_up_have_not_won) {
    static const int32_t PAIRS[][2] = {{0, 1}, {0, 1}, {2, 3}, {2, 3}, /* two islands... */
                                       {0, 1}, {2, 3},                 /* ...taken down... */
                                       {0, 1}, {2, 3}, {0, 2}, {1, 3}};
    Sim *sim = four_poles((TilePoint[]){{-2, -2}, {2, -2}, {-2, 2}, {2, 2}});
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++) {
        assert_int_equal(games_of(sim)->won[GAME_STRINGS], 0);
        tie(sim, PAIRS[i][0], PAIRS[i][1]);
        stage_wait(sim, 1);
    }
    assert_int_equal(games_of(sim)->won[GAME_STRINGS], 1);
    sim_destroy(sim);
}

TEST(each_bell_of_the_peal_answers_for_one_mark_and_a_hint_puts_marks_in_their_places) {
    static const Peal PEAL = {{0, 0, 1, 2}};
    static const Peal TRIED = {{1, 0, 1, 0}};
    static const PealMarks COUNTED = {{PEAL_IN_PLACE, PEAL_IN_PLACE, PEAL_ELSEWHERE, PEAL_ABSENT}};
    static const PealMarks PLACED = {{PEAL_ABSENT, PEAL_IN_PLACE, PEAL_IN_PLACE, PEAL_ELSEWHERE}};
    Sim *sim = last_round(GAME_BELLS, 1, 0);
    const Game *game = game_of(sim);
    PealMarks marks = bells_marks(game, &PEAL, &TRIED);
    assert_memory_equal(&marks, &COUNTED, sizeof marks);
    games_hint(sim, game->match.anchor);
    marks = bells_marks(game, &PEAL, &TRIED);
    assert_memory_equal(&marks, &PLACED, sizeof marks);
    assert_false(games_can_hint(sim, game->match.anchor));
    sim_destroy(sim);
}

TEST(the_slate_keeps_the_latest_tries_and_only_the_peal_wins) {
    Sim *sim = last_round(GAME_BELLS, 0, 0);
    const Game *game = game_of(sim);
    for (int32_t tries = 0; tries <= SLATE_TRIES; tries++) {
        assert_int_equal(bells_marks_are_placed(game), tries == SLATE_TRIES);
        for (int32_t i = 0; i < bells_length(game); i++) {
            use(sim, game->pieces[tries % game->count].tile);
        }
        assert_int_equal(game->slate[bells_tries(game) - 1].bells[0], tries % game->count);
    }
    assert_true(game->slate[0].bells[0] == 1 && game_score(game) == 0);
    for (int32_t i = 0; i < bells_length(game); i++) {
        use(sim, game->pieces[game->peal.bells[i]].tile);
    }
    assert_int_equal(game_score(game), game->count);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_the_numbers_prove_safe_is_safe_and_clears_the_meadow_for_a_prize),
        cmocka_unit_test(the_largest_meadow_and_stringing_take_more_than_a_glance),
        cmocka_unit_test(a_number_counts_the_nests_that_its_rule_says),
        cmocka_unit_test(a_click_on_the_hay_underfoot_mows_it_rather_than_get_off_the_deer),
        cmocka_unit_test(a_wall_that_is_built_on_the_hay_can_be_taken_up),
        cmocka_unit_test(three_larks_flushed_bring_a_new_meadow_with_fewer_nests_and_no_prize),
        cmocka_unit_test(there_is_one_way_to_string_the_poles),
        cmocka_unit_test(strings_do_not_cross),
        cmocka_unit_test(poles_that_have_their_numbers_but_are_not_joined_up_have_not_won),
        cmocka_unit_test(
            each_bell_of_the_peal_answers_for_one_mark_and_a_hint_puts_marks_in_their_places),
        cmocka_unit_test(the_slate_keeps_the_latest_tries_and_only_the_peal_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
