#include "puzzles/board.h"

bool board_equal(const Board *a, const Board *b) {
    bool equal = a->kind == b->kind && a->width == b->width && a->height == b->height &&
                 a->player == b->player && a->held == b->held;
    for (Square square = 0; equal && square < BOARD_SQUARES; square++) {
        equal = cell_equal(a->cells[square], b->cells[square]);
    }
    return equal;
}

bool board_encloses(const Board *board, Square square) {
    return square_x(square) > 0 && square_x(square) < board->width - 1 && square_y(square) > 0 &&
           square_y(square) < board->height - 1;
}

int32_t board_count_surface(const Board *board, Surface surface) {
    int32_t count = 0;
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        count += board->cells[square].surface == surface;
    }
    return count;
}

int32_t board_count_piece(const Board *board, PieceKind piece) {
    int32_t count = 0;
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        count += board->cells[square].piece == piece;
    }
    return count;
}

Square board_find_surface(const Board *board, Surface surface) {
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        if (board->cells[square].surface == surface) {
            return square;
        }
    }
    return NO_SQUARE;
}

bool board_is_one_room(const Board *board) {
    bool seen[BOARD_SQUARES] = {false};
    Square queue[BOARD_SQUARES];
    int32_t count = 0;
    int32_t open = 0;
    for (Square square = 0; square < BOARD_STRIDE * board->height; square++) {
        if (board->cells[square].surface != SURFACE_WALL && open++ == 0) {
            seen[square] = true;
            queue[count++] = square;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        for (Move side = MOVE_NORTH; side <= MOVE_WEST; side++) {
            Square next = square_toward(queue[i], side);
            if (!seen[next] && board->cells[next].surface != SURFACE_WALL) {
                seen[next] = true;
                queue[count++] = next;
            }
        }
    }
    return count == open;
}
