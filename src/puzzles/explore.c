#include "puzzles/explore.h"

#include "puzzles/bits.h"
#include "puzzles/rules.h"

/* A position's pieces are a byte for the player's square, one for each stone's in rising order,
 * and then a bit for each switch. */
enum { SQUARE_BITS = 8, SWITCHES_SHIFT = SQUARE_BITS * (1 + EXPLORE_STONES_MAX), HANDFUL = 8 };

typedef struct {
    Square square;
    Cell first, other; /* its two forms; the other is learnt when a move first makes it */
} Switch;

typedef struct {
    Board bare; /* the start without its stones */
    Square goal;
    int32_t stone_count, switch_count;
    Switch switches[EXPLORE_SWITCHES_MAX];
} Explorer;

static bool is_switch(Cell cell) {
    return cell.surface == SURFACE_THIN_ICE || cell_is_dark(cell) || cell_reflects(cell);
}

Square explored_player(const Reached *position) {
    return (uint8_t)position->pieces;
}

Square explored_stone(const Reached *position, int32_t stone) {
    return stone < EXPLORE_STONES_MAX ? (uint8_t)(position->pieces >> SQUARE_BITS * (1 + stone))
                                      : NO_SQUARE;
}

int32_t explored_switches(const Reached *position) {
    return bits_count(position->pieces >> SWITCHES_SHIFT);
}

/* Returns the pieces of the start. */
static uint64_t prepare(Explorer *explorer, const Board *board) {
    *explorer = (Explorer){.bare = *board, .goal = board_find_surface(board, SURFACE_GOAL)};
    uint64_t pieces = (uint64_t)board->player;
    for (Square square = 0; square < BOARD_STRIDE * board->height; square++) {
        Cell *cell = &explorer->bare.cells[square];
        if (cell->piece == PIECE_STONE) {
            cell->piece = PIECE_NONE;
            pieces |= (uint64_t)square << SQUARE_BITS * ++explorer->stone_count;
        }
        if (is_switch(*cell)) {
            explorer->switches[explorer->switch_count++] = (Switch){square, *cell, *cell};
        }
    }
    return pieces;
}

/* Sets out a position on a board that has no stones. */
static void unpack(const Explorer *explorer, const Reached *position, Board *board) {
    board->player = explored_player(position);
    for (int32_t i = 0; i < explorer->switch_count; i++) {
        const Switch *one = &explorer->switches[i];
        bool changed = position->pieces & bit_at(SWITCHES_SHIFT + i);
        board->cells[one->square] = changed ? one->other : one->first;
    }
    for (int32_t i = 0; i < explorer->stone_count; i++) {
        board->cells[explored_stone(position, i)].piece = PIECE_STONE;
    }
}

/* Gives the pieces of a board that is one move on from a position, and lifts its stones off. */
static uint64_t pack(Explorer *explorer, const Reached *from, Move move, Board *board) {
    Square stones[EXPLORE_STONES_MAX];
    for (int32_t i = 0; i < explorer->stone_count; i++) {
        Square square = explored_stone(from, i);
        while (board->cells[square].piece != PIECE_STONE) {
            square = square_toward(square, move);
        }
        board->cells[square].piece = PIECE_NONE;
        int32_t place = i;
        for (; place > 0 && stones[place - 1] > square; place--) {
            stones[place] = stones[place - 1];
        }
        stones[place] = square;
    }
    uint64_t pieces = (uint64_t)board->player;
    for (int32_t i = 0; i < explorer->stone_count; i++) {
        pieces |= (uint64_t)stones[i] << SQUARE_BITS * (1 + i);
    }
    for (int32_t i = 0; i < explorer->switch_count; i++) {
        Switch *one = &explorer->switches[i];
        if (!cell_equal(board->cells[one->square], one->first)) {
            one->other = board->cells[one->square];
            pieces |= bit_at(SWITCHES_SHIFT + i);
        }
    }
    return pieces;
}

static void expand(Explorer *explorer, Positions *positions, int32_t index, Board *board) {
    const Reached *from = &positions->list[index];
    for (Move move = MOVE_NORTH; move < MOVE_COUNT; move++) {
        if (!rules_step_or_act(board, move)) {
            continue;
        }
        uint64_t pieces = pack(explorer, from, move, board);
        if (positions_find(positions, pieces, 1) == NOT_REACHED) {
            positions_add(positions, (Reached){pieces, 1, (uint16_t)index,
                                               (uint16_t)(from->depth + 1), (uint8_t)move});
        }
        unpack(explorer, from, board);
    }
}

static const Reached *explore(const Board *start, Positions *positions, bool stop_at_win) {
    Explorer explorer;
    positions_clear(positions);
    positions_add(positions, (Reached){.pieces = prepare(&explorer, start), .region = 1});
    const Reached *win = NULL;
    for (int32_t i = 0; i < positions->count && !positions->overflowed; i++) {
        Board board = explorer.bare;
        unpack(&explorer, &positions->list[i], &board);
        if (board.player != explorer.goal || !rules_won(&board)) {
            expand(&explorer, positions, i, &board);
        } else if (!win) {
            win = &positions->list[i];
        }
        if (win && stop_at_win) {
            break;
        }
    }
    return win;
}

const Reached *explore_to_win(const Board *board, Positions *positions) {
    return explore(board, positions, true);
}

const Reached *explore_all(const Board *board, Positions *positions) {
    return explore(board, positions, false);
}

bool explore_check(const Board *board, Error *error) {
    int32_t switches = 0;
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        switches += is_switch(board->cells[square]);
    }
    if (switches > EXPLORE_SWITCHES_MAX ||
        board_count_piece(board, PIECE_STONE) > EXPLORE_STONES_MAX) {
        return error_set(error, "A board has too many things that move or change.");
    }
    return board_count_surface(board, SURFACE_GOAL) == 1 ||
           error_set(error, "A board of this kind needs one goal.");
}

static void add_moves_to(const Positions *positions, const Reached *end, Moves *moves) {
    moves->overflowed = end->depth > MOVES_MAX;
    moves->count = moves->overflowed ? 0 : end->depth;
    for (int32_t i = moves->count - 1; i >= 0; i--, end = &positions->list[end->parent]) {
        moves->list[i] = end->move;
    }
}

SolveResult explore_solve(const Board *board, Moves *solution) {
    Positions positions = positions_create(EXPLORE_POSITIONS_MAX);
    const Reached *win = explore_to_win(board, &positions);
    SolveResult result = positions.overflowed ? SOLVE_TOO_HARD : SOLVE_IMPOSSIBLE;
    if (win) {
        add_moves_to(&positions, win, solution);
        result = SOLVE_FOUND;
    }
    positions_destroy(&positions);
    return result;
}

PuzzleStatus explore_status(const Board *board) {
    if (rules_won(board)) {
        return PUZZLE_WON;
    }
    Positions positions = positions_create(HANDFUL);
    bool stuck = !explore_to_win(board, &positions) && !positions.overflowed;
    positions_destroy(&positions);
    return stuck ? PUZZLE_STUCK : PUZZLE_PLAYING;
}

Difficulty explore_measure(const Board *board) {
    Positions positions = positions_create(EXPLORE_POSITIONS_MAX);
    const Reached *win = explore_to_win(board, &positions);
    Difficulty difficulty = {0};
    if (win) {
        difficulty = (Difficulty){win->depth, (int32_t)(win - positions.list)};
    }
    positions_destroy(&positions);
    return difficulty;
}
