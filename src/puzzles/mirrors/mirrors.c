/* Mirrors: carry the beams to every crystal. The player walks over everything and casts no shadow,
 * so getting about is never the puzzle, and no move loses. */
#include "puzzles/kinds.h"
#include "puzzles/mirrors/generate.h"
#include "puzzles/mirrors/layouts.h"
#include "puzzles/rules.h"

enum { MIRRORS_MAX = 6 };

static bool check(const Board *board, Error *error) {
    int32_t crystals = board_count_piece(board, PIECE_CRYSTAL);
    if (crystals < 1 || crystals > CRYSTALS_MAX) {
        return error_set(error, "A board of mirrors needs 1 to %d crystals.", CRYSTALS_MAX);
    }
    if (board->held < 0 || board->held > MIRRORS_MAX - board_count_piece(board, PIECE_MIRROR)) {
        return error_set(error, "A board can have at most %d mirrors to carry.", MIRRORS_MAX);
    }
    return board_is_one_room(board) || error_set(error, "A board of mirrors must be one room.");
}

static Square nearest_stray(const Board *board, const Layout *layout) {
    Steps steps = steps_from(board, board->player);
    for (int32_t i = 0; i < layout->count; i++) {
        steps.to[layout->settings[i].square] = TOO_FAR;
    }
    Square nearest = NO_SQUARE;
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        if (board->cells[square].piece == PIECE_MIRROR && steps.to[square] < steps.to[nearest]) {
            nearest = square;
        }
    }
    return nearest;
}

/* Works from the lamps outward, so that hints show the beam growing. */
static Square next_to_work_on(const Board *board, const Layout *layout) {
    for (int32_t i = 0; i < layout->count; i++) {
        Square square = layout->settings[i].square;
        Cell cell = board->cells[square];
        if (!cell_reflects(cell)) {
            return board->held > 0 ? square : nearest_stray(board, layout);
        }
        if (cell.way != layout->settings[i].slant) {
            return square;
        }
    }
    return nearest_stray(board, layout);
}

static SolveResult solve(const Board *board, Moves *solution) {
    LayoutSurvey survey = layouts_find(board);
    if (survey.solutions == 0) {
        return survey.overflowed ? SOLVE_TOO_HARD : SOLVE_IMPOSSIBLE;
    }
    Board now = *board;
    while (!rules_won(&now) && !solution->overflowed) {
        moves_walk(solution, &now, next_to_work_on(&now, &survey.first));
        moves_add(solution, MOVE_ACT);
        rules_step_or_act(&now, MOVE_ACT);
    }
    return SOLVE_FOUND;
}

static PuzzleStatus status(const Board *board) {
    return rules_won(board) ? PUZZLE_WON : PUZZLE_PLAYING;
}

static Difficulty measure(const Board *board) {
    LayoutSurvey survey = layouts_survey(board);
    if (survey.overflowed || survey.solutions == 0) {
        return (Difficulty){0};
    }
    return (Difficulty){survey.first.count, survey.layouts / survey.solutions};
}

const PuzzleType MIRRORS_PUZZLE = {
    .key = "mirrors",
    .length_name = "mirrors",
    .cunning_name = "layouts",
    .letters = " #NESWneswabc/\\()[]",
    .generate = mirrors_generate,
    .check = check,
    .move = rules_step_or_act,
    .solve = solve,
    .status = status,
    .measure = measure,
};
