#include "puzzles/stones/yard.h"

bool yard_fits(const Board *board) {
    return (board->width - 1) * (board->height - 2) - 1 <= YARD_BITS;
}

uint64_t yard_bit(const Yard *yard, Square square) {
    return bit_at((square_y(square) - 1) * yard->stride + square_x(square) - 1);
}

Square yard_square(const Yard *yard, int32_t index) {
    return square_at(index % yard->stride + 1, index / yard->stride + 1);
}

Yard yard_of(const Board *board) {
    Yard yard = {.stride = board->width - 1};
    for (Square square = 0; square < BOARD_STRIDE * board->height; square++) {
        Cell cell = board->cells[square];
        if (cell.surface != SURFACE_WALL) {
            uint64_t bit = yard_bit(&yard, square);
            yard.floor |= bit;
            yard.plates |= cell.surface == SURFACE_PLATE ? bit : 0;
            yard.stones |= cell.piece == PIECE_STONE ? bit : 0;
        }
    }
    return yard;
}

static uint64_t region_round(const Yard *yard, uint64_t player, uint64_t stones) {
    uint64_t open = yard->floor & ~stones;
    uint64_t region = player;
    for (uint64_t before = 0; region != before;) {
        before = region;
        region |= (region << 1 | region >> 1) & open;
        region |= (region << yard->stride | region >> yard->stride) & open;
    }
    return region;
}

static void reach(const Yard *yard, Positions *positions, uint64_t player, Reached position) {
    if (positions_find(positions, position.pieces, player) == NOT_REACHED) {
        position.region = region_round(yard, player, position.pieces);
        positions_add(positions, position);
    }
}

void yard_pull(const Yard *yard, uint64_t plates, Positions *positions) {
    positions_clear(positions);
    for (uint64_t rest = yard->floor & ~plates; rest; rest = bits_without_first(rest)) {
        reach(yard, positions, bit_at(bits_first(rest)), (Reached){.pieces = plates});
    }
    for (int32_t i = 0; i < positions->count && !positions->overflowed; i++) {
        Reached from = positions->list[i];
        for (Move side = MOVE_NORTH; side <= MOVE_WEST; side++) {
            Move back = move_opposite(side);
            uint64_t pullers = from.region & yard_shift(yard, from.pieces, side) &
                               yard_shift(yard, from.region, back);
            for (; pullers; pullers = bits_without_first(pullers)) {
                uint64_t puller = bit_at(bits_first(pullers));
                reach(yard, positions, yard_shift(yard, puller, side),
                      (Reached){.pieces = from.pieces ^ puller ^ yard_shift(yard, puller, back),
                                .parent = (uint16_t)i,
                                .depth = (uint16_t)(from.depth + 1)});
            }
        }
    }
}

const Reached *yard_search(const Board *board, Positions *positions) {
    Yard yard = yard_of(board);
    yard_pull(&yard, yard.plates, positions);
    int32_t found = positions_find(positions, yard.stones, yard_bit(&yard, board->player));
    return found == NOT_REACHED ? NULL : &positions->list[found];
}

LonePushes lone_pushes_create(int32_t plates) {
    LonePushes lone = {.plates = plates};
    for (int32_t i = 0; i < plates; i++) {
        /* A stone parts a room into four regions at most. */
        lone.tables[i] = positions_create(4 * YARD_BITS);
    }
    return lone;
}

void lone_pushes_destroy(LonePushes *lone) {
    for (int32_t i = 0; i < lone->plates; i++) {
        positions_destroy(&lone->tables[i]);
    }
}

void lone_pushes_fill(LonePushes *lone, const Yard *yard) {
    Positions *table = lone->tables;
    for (uint64_t rest = yard->plates; rest; rest = bits_without_first(rest)) {
        yard_pull(yard, bit_at(bits_first(rest)), table++);
    }
}

int32_t lone_pushes_detour(const LonePushes *lone, const Reached *position) {
    enum { NEVER = 10000 };
    int32_t pushes[STONES_MAX][STONES_MAX] = {{0}};
    uint64_t rest = position->pieces;
    for (int32_t stone = 0; rest; stone++, rest = bits_without_first(rest)) {
        for (int32_t plate = 0; plate < lone->plates; plate++) {
            const Positions *table = &lone->tables[plate];
            int32_t found = positions_find(table, bit_at(bits_first(rest)), position->region);
            pushes[stone][plate] = found == NOT_REACHED ? NEVER : table->list[found].depth;
        }
    }
    /* For each set of plates, the best total that fills it with as many of the first stones. */
    int32_t best[1 << STONES_MAX] = {0};
    uint64_t all = bit_at(lone->plates) - 1;
    for (uint64_t set = 1; set <= all; set++) {
        int32_t stone = bits_count(set) - 1;
        best[set] = NEVER;
        for (rest = set; rest; rest = bits_without_first(rest)) {
            int32_t plate = bits_first(rest);
            best[set] = MIN(best[set], best[set ^ bit_at(plate)] + pushes[stone][plate]);
        }
    }
    return position->depth - best[all];
}
