#include "support/delving.h"

#include "support/stage.h"
#include "support/test.h"

static bool has_kind(void *kind, Landmark landmark) {
    Vault vault;
    return vault_beneath(landmark, &vault) && vault.kind == *(PuzzleKind *)kind;
}

Vault delving_find(const Sim *sim, PuzzleKind kind) {
    Landmark landmark;
    Vault vault;
    assert_true(gen_nearest_landmark(sim_generator(sim), sim->home,
                                     tile_surroundings(sim->home, 2000, 2000), has_kind, &kind,
                                     &landmark));
    assert_true(vault_beneath(landmark, &vault));
    return vault;
}

void delving_enter(Sim *sim, Vault vault) {
    stage_put_player(sim, tile_toward(vault.above.tile, SOUTH));
    assert_true(stage_click(sim, COMMAND_VISIT, sim_tile(sim)));
    assert_true(vaults_inside(sim));
}

Command delving_command(Move move) {
    return move == MOVE_ACT ? (Command){.kind = COMMAND_ACT}
                            : (Command){COMMAND_STEP, .direction = move_direction(move)};
}

void delving_win_board(Sim *sim) {
    sim_step(sim, (Command){.kind = COMMAND_GRADE});
    Moves solution;
    assert_int_equal(puzzle_solve(&vaults_room(sim)->attempt.now, &solution), SOLVE_FOUND);
    for (int32_t i = 0; i < solution.count; i++) {
        sim_step(sim, delving_command(solution.list[i]));
    }
    assert_int_equal(puzzle_status(&vaults_room(sim)->attempt.now), PUZZLE_WON);
}

void delving_solve_room(Sim *sim) {
    delving_win_board(sim);
    while (vaults_room(sim)->teaching) {
        sim_step(sim, (Command){.kind = COMMAND_ONWARD});
        delving_win_board(sim);
    }
    assert_true(vaults_room(sim)->solved);
}
