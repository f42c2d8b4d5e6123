#include "puzzles/click.h"

#include "puzzles/puzzle.h"

static bool try_move(Moves *moves, Board *board, Move move) {
    bool allowed = puzzle_move(board, move);
    if (allowed) {
        moves_add(moves, move);
    }
    return allowed;
}

static bool walk_up_to(Moves *moves, Board *board, Square stone) {
    Steps steps = steps_from(board, board->player);
    Square nearest = NO_SQUARE;
    for (Move side = MOVE_NORTH; side <= MOVE_WEST; side++) {
        Square beside = square_toward(stone, side);
        nearest = steps.to[beside] < steps.to[nearest] ? beside : nearest;
    }
    return moves_walk(moves, board, nearest);
}

/* Stops short of anything that the player may not have meant: a push from afar, a second slide. */
static void go_straight(Moves *moves, Board *board, Square target, Move side) {
    while (squares_apart(square_toward(board->player, side), target) <
           squares_apart(board->player, target)) {
        Cell next = board->cells[square_toward(board->player, side)];
        bool pushes = next.piece == PIECE_STONE;
        if ((pushes && moves->count > 0) || !try_move(moves, board, side) || pushes ||
            cell_is_slippery(next)) {
            return;
        }
    }
}

static void head_for(Moves *moves, Board *board, Square target) {
    int32_t across = square_x(target) - square_x(board->player);
    int32_t down = square_y(target) - square_y(board->player);
    if (ABS(across) == ABS(down)) {
        return;
    }
    Move side = ABS(across) > ABS(down) ? (across > 0 ? MOVE_EAST : MOVE_WEST)
                                        : (down > 0 ? MOVE_SOUTH : MOVE_NORTH);
    if (cell_is_slippery(board->cells[square_toward(board->player, side)])) {
        try_move(moves, board, side);
    } else if (across == 0 || down == 0) {
        go_straight(moves, board, target, side);
    }
}

Moves puzzle_click(const Board *board, int32_t x, int32_t y) {
    Moves moves = {0};
    if (x < 0 || x >= board->width || y < 0 || y >= board->height) {
        return moves;
    }
    Board now = *board;
    Square target = square_at(x, y);
    bool far_stone =
        now.cells[target].piece == PIECE_STONE && squares_apart(now.player, target) > 1;
    if (moves_walk(&moves, &now, target)) {
        try_move(&moves, &now, MOVE_ACT);
    } else if (!far_stone || !walk_up_to(&moves, &now, target)) {
        head_for(&moves, &now, target);
    }
    return moves;
}
