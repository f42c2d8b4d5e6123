#include "puzzles/puzzle.h"

#include <string.h>

#include "base/random.h"
#include "puzzles/forms.h"
#include "puzzles/kinds.h"
#include "puzzles/lessons.h"
#include "puzzles/rules.h"

const PuzzleType *const PUZZLE_TYPES[PUZZLE_KIND_COUNT] = {
    [PUZZLE_STONES] = &STONES_PUZZLE,   [PUZZLE_ICE] = &ICE_PUZZLE,
    [PUZZLE_MIRRORS] = &MIRRORS_PUZZLE, [PUZZLE_FLOOR] = &FLOOR_PUZZLE,
    [PUZZLE_JOINED] = &JOINED_PUZZLE,
};

Board puzzle_generate(PuzzleKind kind, int32_t grade, uint64_t key) {
    /* It is rare that every draft is unfit. By then the effort is spent, so the next try is two
     * grades down, where it is quick. */
    for (grade = CLAMP(grade, 1, PUZZLE_GRADES); grade >= 1; grade -= 2) {
        Board board;
        if (PUZZLE_TYPES[kind]->generate(grade, hash_point(key, kind, grade), &board)) {
            return board;
        }
    }
    return lesson_board(lesson_of_kind(kind));
}

static bool check_cell(const Board *board, Square square, Error *error) {
    const PuzzleType *type = PUZZLE_TYPES[board->kind];
    Cell cell = board->cells[square];
    if (!strchr(type->letters, cell_letter(cell))) {
        return error_set(error, "A board of %s cannot hold \"%c\".", type->key, cell_letter(cell));
    }
    if (cell.surface != SURFACE_WALL && !board_encloses(board, square)) {
        return error_set(error, "A board must be walled all round.");
    }
    if (cell.piece == PIECE_LAMP && !board_encloses(board, square_toward(square, cell.way))) {
        return error_set(error, "A lamp must shine into the board.");
    }
    return true;
}

static bool can_stand_on(Cell cell) {
    return !cell_is_solid(cell) && !cell_is_dark(cell) && cell.surface != SURFACE_CROSSING &&
           cell.piece != PIECE_STONE;
}

bool puzzle_check(const Board *board, Error *error) {
    if ((uint32_t)board->kind >= PUZZLE_KIND_COUNT) {
        return error_set(error, "A board is of an unknown kind.");
    }
    if (board->width < 3 || board->width > BOARD_WIDTH_MAX || board->height < 3 ||
        board->height > BOARD_HEIGHT_MAX) {
        return error_set(error, "A board must be from 3 x 3 to %d x %d tiles.", BOARD_WIDTH_MAX,
                         BOARD_HEIGHT_MAX);
    }
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        if (!check_cell(board, square, error)) {
            return false;
        }
    }
    if (!board_encloses(board, board->player) || !can_stand_on(board->cells[board->player])) {
        return error_set(error, "A board has no place for the player.");
    }
    if (board->held != 0 && !strchr(PUZZLE_TYPES[board->kind]->letters, '(')) {
        return error_set(error, "This kind of board has no mirrors to carry.");
    }
    return PUZZLE_TYPES[board->kind]->check(board, error);
}

bool puzzle_move(Board *board, Move move) {
    return (uint32_t)move < MOVE_COUNT && PUZZLE_TYPES[board->kind]->move(board, move);
}

SolveResult puzzle_solve(const Board *board, Moves *solution) {
    *solution = (Moves){0};
    SolveResult result =
        rules_won(board) ? SOLVE_FOUND : PUZZLE_TYPES[board->kind]->solve(board, solution);
    if (solution->overflowed) {
        *solution = (Moves){0};
        return SOLVE_TOO_HARD;
    }
    return result;
}

PuzzleStatus puzzle_status(const Board *board) {
    return PUZZLE_TYPES[board->kind]->status(board);
}
