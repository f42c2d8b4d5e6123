#include "puzzles/moves.h"

#include <string.h>

void moves_add(Moves *moves, Move move) {
    if (moves->count == MOVES_MAX) {
        moves->overflowed = true;
    } else {
        moves->list[moves->count++] = (uint8_t)move;
    }
}

static bool is_walkable(Cell cell) {
    return cell_is_plain(cell) && cell.piece != PIECE_STONE;
}

Steps steps_from(const Board *board, Square start) {
    Steps steps;
    memset(steps.to, TOO_FAR, sizeof steps.to);
    Square queue[BOARD_SQUARES];
    int32_t count = 0;
    if (is_walkable(board->cells[start])) {
        steps.to[start] = 0;
        queue[count++] = start;
    }
    for (int32_t i = 0; i < count; i++) {
        for (Move side = MOVE_NORTH; side <= MOVE_WEST; side++) {
            Square next = square_toward(queue[i], side);
            if (steps.to[next] == TOO_FAR && is_walkable(board->cells[next])) {
                steps.to[next] = (uint8_t)(steps.to[queue[i]] + 1);
                queue[count++] = next;
            }
        }
    }
    return steps;
}

bool moves_walk(Moves *moves, Board *board, Square end) {
    Steps steps = steps_from(board, end);
    if (steps.to[board->player] == TOO_FAR) {
        return false;
    }
    Move side = MOVE_NORTH;
    while (board->player != end) {
        while (steps.to[square_toward(board->player, side)] >= steps.to[board->player]) {
            side = (side + 1) % MOVE_ACT;
        }
        moves_add(moves, side);
        board->player = square_toward(board->player, side);
    }
    return true;
}
