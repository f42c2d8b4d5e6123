#include "puzzles/rules.h"

#include "puzzles/beam.h"

static bool takes_stone(Cell cell) {
    return cell.piece == PIECE_NONE && (cell_is_plain(cell) || cell_is_slippery(cell));
}

static bool push_stone(Board *board, Square from, Move side) {
    Square to = square_toward(from, side);
    if (!takes_stone(board->cells[to])) {
        return false;
    }
    while (cell_is_slippery(board->cells[to]) &&
           takes_stone(board->cells[square_toward(to, side)])) {
        to = square_toward(to, side);
    }
    board->cells[from].piece = PIECE_NONE;
    board->cells[to].piece = PIECE_STONE;
    return true;
}

/* Nobody stops on a crossing, so it is open only if what lies beyond it is. */
static bool can_advance(const Board *board, Move side) {
    Square next = square_toward(board->player, side);
    while (board->cells[next].surface == SURFACE_CROSSING &&
           !(board->cells[next].light & move_axis(side))) {
        next = square_toward(next, side);
    }
    Cell cell = board->cells[next];
    if (cell_is_tile(cell)) {
        return cell.light == 0 &&
               !(cell.surface == SURFACE_ARROW && cell.way == move_opposite(side));
    }
    return !cell_is_solid(cell) && cell.piece != PIECE_STONE;
}

static void advance(Board *board, Move side) {
    Cell *left = &board->cells[board->player];
    if (left->surface == SURFACE_THIN_ICE) {
        left->surface = SURFACE_SHARDS;
    }
    board->player = square_toward(board->player, side);
    Cell *entered = &board->cells[board->player];
    if (cell_is_tile(*entered)) {
        entered->light |= entered->surface == SURFACE_CROSSING ? move_axis(side) : LIT_WHOLLY;
    }
}

static bool carries_on(Cell cell) {
    return cell_is_slippery(cell) || cell.surface == SURFACE_CROSSING;
}

bool rules_step(Board *board, Move move) {
    Cell here = board->cells[board->player];
    if (move == MOVE_ACT || (here.surface == SURFACE_ARROW && here.way != move)) {
        return false;
    }
    Square next = square_toward(board->player, move);
    if (board->cells[next].piece == PIECE_STONE) {
        /* The stone takes all the player's speed, so even on ice they only step into its place. */
        if (!push_stone(board, next, move)) {
            return false;
        }
        advance(board, move);
        return true;
    }
    if (!can_advance(board, move)) {
        return false;
    }
    do {
        advance(board, move);
    } while (carries_on(board->cells[board->player]) && can_advance(board, move));
    return true;
}

static bool act(Board *board) {
    Cell *cell = &board->cells[board->player];
    if (cell->piece == PIECE_MIRROR && cell->way == SLANT_FALLING) {
        *cell = (Cell){.surface = SURFACE_FLOOR};
        board->held++;
    } else if (cell_reflects(*cell)) {
        cell->way = cell->way == SLANT_RISING ? SLANT_FALLING : SLANT_RISING;
    } else if (cell->surface == SURFACE_FLOOR && cell->piece == PIECE_NONE && board->held > 0) {
        *cell = (Cell){.surface = SURFACE_FLOOR, .piece = PIECE_MIRROR, .way = SLANT_RISING};
        board->held--;
    } else {
        return false;
    }
    return true;
}

bool rules_step_or_act(Board *board, Move move) {
    return move == MOVE_ACT ? act(board) : rules_step(board, move);
}

static bool crystals_are_lit(const Board *board) {
    Beam beam;
    beam_trace(board, &beam);
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        if (board->cells[square].piece == PIECE_CRYSTAL && !beam_lights(&beam, board, square)) {
            return false;
        }
    }
    return true;
}

bool rules_won(const Board *board) {
    bool has_crystals = false;
    for (Square square = 0; square < BOARD_STRIDE * board->height; square++) {
        Cell cell = board->cells[square];
        if ((cell.surface == SURFACE_PLATE && cell.piece != PIECE_STONE) ||
            (cell.surface == SURFACE_GOAL && square != board->player) || cell_is_dark(cell)) {
            return false;
        }
        has_crystals |= cell.piece == PIECE_CRYSTAL;
    }
    return !has_crystals || crystals_are_lit(board);
}
