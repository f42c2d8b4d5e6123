#include "puzzles/happenings.h"

#include "puzzles/beam.h"
#include "puzzles/rules.h"

static void add(Happenings *happenings, HappeningKind kind, Square from, Square to) {
    happenings->list[happenings->count++] = (Happening){(uint8_t)kind, (uint8_t)from, (uint8_t)to};
}

static void add_player(Happenings *happenings, const Board *before, const Board *after) {
    Square from = before->player;
    Square to = after->player;
    Square first = square_at(square_x(from) + SIGN(square_x(to) - square_x(from)),
                             square_y(from) + SIGN(square_y(to) - square_y(from)));
    if (from != to) {
        add(happenings, cell_is_slippery(before->cells[first]) ? HAPPENED_SLID : HAPPENED_WALKED,
            from, to);
    }
}

static void add_stone(Happenings *happenings, const Board *before, const Board *after) {
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        if (after->cells[square].piece == PIECE_STONE &&
            before->cells[square].piece != PIECE_STONE) {
            add(happenings, HAPPENED_PUSHED, after->player, square);
            return;
        }
    }
}

static void add_change(Happenings *happenings, Square square, Cell was, Cell is) {
    if (was.surface != is.surface) {
        add(happenings, HAPPENED_ICE_BROKE, square, square);
    } else if (was.light != is.light) {
        add(happenings, HAPPENED_TILE_LIT, square, square);
    } else if (was.surface == SURFACE_PLATE && was.piece != is.piece) {
        add(happenings, is.piece == PIECE_STONE ? HAPPENED_PLATE_COVERED : HAPPENED_PLATE_LEFT,
            square, square);
    } else if (cell_reflects(was) != cell_reflects(is)) {
        add(happenings, cell_reflects(is) ? HAPPENED_MIRROR_SET_DOWN : HAPPENED_MIRROR_TAKEN_UP,
            square, square);
    } else if (was.way != is.way) {
        add(happenings, HAPPENED_MIRROR_TURNED, square, square);
    }
}

static void add_crystals(Happenings *happenings, const Board *before, const Board *after) {
    Beam beam_before;
    Beam beam_after;
    beam_trace(before, &beam_before);
    beam_trace(after, &beam_after);
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        bool lit = beam_lights(&beam_after, after, square);
        if (lit != beam_lights(&beam_before, before, square)) {
            add(happenings, lit ? HAPPENED_CRYSTAL_LIT : HAPPENED_CRYSTAL_DARKENED, square, square);
        }
    }
}

Happenings happenings_between(const Board *before, const Board *after) {
    Happenings happenings = {0};
    add_player(&happenings, before, after);
    add_stone(&happenings, before, after);
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        add_change(&happenings, square, before->cells[square], after->cells[square]);
    }
    add_crystals(&happenings, before, after);
    if (rules_won(after)) {
        add(&happenings, HAPPENED_WON, after->player, after->player);
    }
    return happenings;
}
