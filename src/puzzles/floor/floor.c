/* Floor: light every tile by crossing it once. The path may end anywhere. */
#include "puzzles/floor/generate.h"
#include "puzzles/floor/paths.h"
#include "puzzles/kinds.h"
#include "puzzles/rules.h"

static bool check(const Board *board, Error *error) {
    int32_t tiles =
        board_count_surface(board, SURFACE_TILE) + board_count_surface(board, SURFACE_ARROW);
    return tiles <= FLOOR_TILES_MAX ||
           error_set(error, "A floor can have at most %d tiles.", FLOOR_TILES_MAX);
}

static SolveResult solve(const Board *board, Moves *solution) {
    PathSurvey survey = paths_find(board, solution);
    if (survey.solutions > 0) {
        return SOLVE_FOUND;
    }
    return survey.overflowed ? SOLVE_TOO_HARD : SOLVE_IMPOSSIBLE;
}

static PuzzleStatus status(const Board *board) {
    if (rules_won(board)) {
        return PUZZLE_WON;
    }
    return paths_cut_off(board) ? PUZZLE_STUCK : PUZZLE_PLAYING;
}

static Difficulty measure(const Board *board) {
    Moves solution = {0};
    PathSurvey survey = paths_survey(board);
    if (survey.overflowed || solve(board, &solution) != SOLVE_FOUND) {
        return (Difficulty){0};
    }
    return (Difficulty){solution.count, survey.odds};
}

const PuzzleType FLOOR_PUZZLE = {
    .key = "floor",
    .length_name = "moves",
    .cunning_name = "odds",
    .letters = ":#o^>v<URDLx|=X",
    .generate = floor_generate,
    .check = check,
    .move = rules_step,
    .solve = solve,
    .status = status,
    .measure = measure,
};
