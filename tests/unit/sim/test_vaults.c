#include "support/delving.h"
#include "support/stage.h"
#include "support/test.h"

#include "puzzles/hint.h"

static const Events *give(Sim *sim, CommandKind kind, int32_t number) {
    return sim_step(sim, (Command){kind, .number = number});
}

static Sim *story(uint64_t seed) {
    Sim *sim = stage_world(seed);
    give(sim, COMMAND_STORY, 0);
    return sim;
}

static bool count(void *total, Landmark landmark) {
    (void)landmark;
    return ++*(int *)total > 0;
}

/* Mostly the hint's advice, so that rooms get solved. */
static Command any_in_vault(Random *random, const Sim *sim) {
    static const CommandKind OTHERS[] = {COMMAND_STEP, COMMAND_STEP, COMMAND_ACT, COMMAND_UNDO,
                                         COMMAND_HINT, COMMAND_MOVE, COMMAND_USE, COMMAND_ONWARD};
    const VaultRoom *room = vaults_room(sim);
    if (room && random_below(random, 4) > 0) {
        PuzzleHint hint = puzzle_hint(&room->attempt);
        return hint.advice == ADVICE_MOVE   ? delving_command(hint.move)
               : hint.advice == ADVICE_UNDO ? (Command){COMMAND_UNDO, .number = hint.undos}
                                            : (Command){.kind = COMMAND_ONWARD};
    }
    Command command = {OTHERS[random_below(random, COUNT_OF(OTHERS))], .number = 1};
    command.direction = random_below(random, DIRECTION_COUNT);
    command.kind = random_below(random, 60) == 0 ? COMMAND_RESET : command.kind;
    return command;
}

TEST(each_kind_is_taught_once_and_its_three_rooms_pay_once) {
    for (PuzzleKind kind = 0; kind < PUZZLE_JOINED; kind++) {
        Sim *sim = story(214);
        Vault vault = delving_find(sim, kind);
        delving_enter(sim, vault);
        int64_t explored = sim->explored;
        give(sim, COMMAND_GRADE, 0);
        assert_true(vaults_room(sim)->teaching);
        assert_int_equal(vaults_room(sim)->lesson, lesson_of_kind(kind));
        assert_non_null(events_find(give(sim, COMMAND_ONWARD, 0), EVENT_REFUSED));
        int32_t recipes = id_set_count(&sim->journal.recipes);
        static const int32_t GRADES[VAULT_ROOMS] = {2, 3, 4};
        for (int32_t room = 1; room <= VAULT_ROOMS; room++) {
            assert_int_equal(sim->player.level.floor, room);
            delving_solve_room(sim);
            assert_int_equal(vaults_room(sim)->grade, GRADES[room - 1]);
            assert_int_equal(vaults_room(sim)->attempt.now.kind, kind);
            /* A solved board is not undone, to be paid for again. */
            give(sim, COMMAND_UNDO, 1);
            give(sim, COMMAND_RESET, 0);
            give(sim, COMMAND_GRADE, 2);
            assert_true(vaults_room(sim)->solved);
            assert_int_equal(sim->explored, explored);
            give(sim, COMMAND_ONWARD, 0);
        }
        assert_true(sim_outdoors(sim) && vaults_finished(sim, vault.above.tile));
        assert_int_equal(vaults_solved(sim), VAULT_ROOMS);
        assert_int_equal(sim->player.items[ITEM_CRYSTAL], 2 + 3 + 2 * 4);
        assert_int_equal(id_set_count(&sim->journal.recipes), recipes + 2);
        assert_int_not_equal(sim_prospect_at(sim, sim_tile(sim)).verb, VERB_DELVE);
        assert_false(id_set_has(&sim->journal.biomes, BIOME_CAVE));
        sim_destroy(sim);
    }
}

TEST(hints_hold_the_grade_back_and_asking_moves_it) {
    Sim *sim = story(7);
    delving_enter(sim, delving_find(sim, PUZZLE_FLOOR));
    give(sim, COMMAND_GRADE, 3);
    assert_int_equal(vaults_grade(sim, PUZZLE_FLOOR), 3);
    while (vaults_room(sim)->teaching) {
        delving_win_board(sim);
        give(sim, COMMAND_ONWARD, 0);
    }
    for (int i = 0; i < 4; i++) {
        give(sim, COMMAND_HINT, 0);
    }
    delving_solve_room(sim);
    assert_int_equal(vaults_grade(sim, PUZZLE_FLOOR), 2);
    assert_int_equal(vaults_record(sim, PUZZLE_FLOOR).best, 0);
    assert_int_equal(vaults_grade(sim, PUZZLE_ICE), 2);
    sim_destroy(sim);
}

TEST(a_new_kind_begins_near_the_players_best_and_the_last_vault_higher) {
    Sim *sim = story(7);
    delving_enter(sim, delving_find(sim, PUZZLE_FLOOR));
    static const int32_t BEGINS_AT[PUZZLE_GRADES] = {2, 2, 2, 3, 3};
    static const int32_t LAST_BEGINS_AT[PUZZLE_GRADES] = {2, 2, 3, 3, 3};
    for (int32_t grade = 1; grade <= PUZZLE_GRADES; grade++) {
        give(sim, COMMAND_GRADE, grade);
        assert_int_equal(vaults_grade(sim, PUZZLE_FLOOR), grade);
        assert_int_equal(vaults_grade(sim, PUZZLE_ICE), BEGINS_AT[grade - 1]);
        assert_int_equal(vaults_grade(sim, PUZZLE_JOINED), LAST_BEGINS_AT[grade - 1]);
    }
    sim_destroy(sim);
}

TEST(a_board_offered_from_elsewhere_changes_nothing) {
    Sim *sims[2] = {story(3), story(3)};
    Command harder = {COMMAND_GRADE, .number = 2};
    BoardOrder order;
    for (size_t i = 0; i < COUNT_OF(sims); i++) {
        delving_enter(sims[i], delving_find(sims[i], PUZZLE_ICE));
        assert_true(vaults_would_make(sims[i], harder, &order));
    }
    Board board = puzzle_generate(order.kind, order.grade, order.key);
    vaults_offer(sims[0], order, &board);
    assert_false(vaults_would_make(sims[0], harder, &order));
    for (size_t i = 0; i < COUNT_OF(sims); i++) {
        sim_step(sims[i], harder);
        delving_solve_room(sims[i]);
    }
    assert_true(board_equal(&vaults_room(sims[1])->attempt.start, &board));
    assert_int_equal(sim_digest(sims[0]), sim_digest(sims[1]));
    sim_destroy(sims[0]);
    sim_destroy(sims[1]);
}

TEST(loading_at_any_move_loses_nothing_and_the_way_out_is_always_open) {
    for (uint64_t seed = 0; seed < 8; seed++) {
        Sim *straight = story(seed);
        Vault vault = delving_find(straight, (PuzzleKind)(seed % PUZZLE_JOINED));
        delving_enter(straight, vault);
        Sim *broken = stage_reload(straight);
        Random random = random_seeded(seed, 1);
        for (int i = 0; i < 400 && vaults_inside(straight); i++) {
            Command command = any_in_vault(&random, straight);
            sim_step(straight, command);
            sim_step(broken, command);
            Sim *loaded = stage_reload(broken);
            assert_int_equal(sim_digest(loaded), sim_digest(straight));
            give(broken, COMMAND_LEAVE, 0);
            assert_true(sim_outdoors(broken));
            assert_true(tile_equal(sim_tile(broken), tile_toward(vault.above.tile, SOUTH)));
            sim_destroy(broken);
            broken = loaded;
        }
        assert_true(vaults_solved(straight) > 0);
        sim_destroy(straight);
        sim_destroy(broken);
    }
}

TEST(a_board_left_half_done_waits_with_its_undo_chain) {
    Sim *sim = story(214);
    Vault vault = delving_find(sim, PUZZLE_STONES);
    delving_enter(sim, vault);
    delving_solve_room(sim);
    give(sim, COMMAND_ONWARD, 0);
    give(sim, COMMAND_GRADE, 0);
    Moves solution;
    puzzle_solve(&vaults_room(sim)->attempt.now, &solution);
    sim_step(sim, delving_command(solution.list[0]));
    Attempt left = vaults_room(sim)->attempt;
    give(sim, COMMAND_LEAVE, 0);
    int unfinished = 0;
    vaults_each_unfinished(sim, count, &unfinished);
    assert_int_equal(unfinished, 1);
    delving_enter(sim, vault);
    assert_int_equal(sim->player.level.floor, 2);
    assert_true(board_equal(&vaults_room(sim)->attempt.now, &left.now));
    give(sim, COMMAND_UNDO, 1);
    assert_true(board_equal(&vaults_room(sim)->attempt.now, &left.start));
    sim_destroy(sim);
}

TEST(wander_has_no_vaults) {
    Sim *sim = stage_world(214);
    stage_put_player(sim, tile_toward(delving_find(sim, PUZZLE_STONES).above.tile, SOUTH));
    stage_use(sim, SLOT_AXE, NORTH);
    stage_use(sim, SLOT_AXE, NORTH);
    assert_true(sim_outdoors(sim));
    assert_non_null(events_find(give(sim, COMMAND_STEP, 0), EVENT_REFUSED));
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_is_taught_once_and_its_three_rooms_pay_once),
        cmocka_unit_test(hints_hold_the_grade_back_and_asking_moves_it),
        cmocka_unit_test(a_new_kind_begins_near_the_players_best_and_the_last_vault_higher),
        cmocka_unit_test(a_board_offered_from_elsewhere_changes_nothing),
        cmocka_unit_test(loading_at_any_move_loses_nothing_and_the_way_out_is_always_open),
        cmocka_unit_test(a_board_left_half_done_waits_with_its_undo_chain),
        cmocka_unit_test(wander_has_no_vaults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
