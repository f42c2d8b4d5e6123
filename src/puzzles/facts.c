#include "puzzles/facts.h"

#include "puzzles/beam.h"
#include "puzzles/rules.h"

static void add(Facts *facts, FactKind kind, Square from, Square to) {
    facts->list[facts->count++] = (Fact){(uint8_t)kind, (uint8_t)from, (uint8_t)to};
}

static void add_player(Facts *facts, const Board *before, const Board *after) {
    Square from = before->player;
    Square to = after->player;
    Square first = square_at(square_x(from) + SIGN(square_x(to) - square_x(from)),
                             square_y(from) + SIGN(square_y(to) - square_y(from)));
    if (from != to) {
        add(facts, cell_is_slippery(before->cells[first]) ? FACT_SLID : FACT_WALKED, from, to);
    }
}

static void add_stone(Facts *facts, const Board *before, const Board *after) {
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        if (after->cells[square].piece == PIECE_STONE &&
            before->cells[square].piece != PIECE_STONE) {
            add(facts, FACT_PUSHED, after->player, square);
            return;
        }
    }
}

static void add_change(Facts *facts, Square square, Cell was, Cell is) {
    if (was.surface != is.surface) {
        add(facts, FACT_ICE_BROKE, square, square);
    } else if (was.light != is.light) {
        add(facts, FACT_TILE_LIT, square, square);
    } else if (was.surface == SURFACE_PLATE && was.piece != is.piece) {
        add(facts, is.piece == PIECE_STONE ? FACT_PLATE_COVERED : FACT_PLATE_LEFT, square, square);
    } else if (cell_reflects(was) != cell_reflects(is)) {
        add(facts, cell_reflects(is) ? FACT_MIRROR_SET_DOWN : FACT_MIRROR_TAKEN_UP, square, square);
    } else if (was.way != is.way) {
        add(facts, FACT_MIRROR_TURNED, square, square);
    }
}

static void add_crystals(Facts *facts, const Board *before, const Board *after) {
    Beam beam_before;
    Beam beam_after;
    beam_trace(before, &beam_before);
    beam_trace(after, &beam_after);
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        bool lit = beam_lights(&beam_after, after, square);
        if (lit != beam_lights(&beam_before, before, square)) {
            add(facts, lit ? FACT_CRYSTAL_LIT : FACT_CRYSTAL_DARKENED, square, square);
        }
    }
}

Facts facts_between(const Board *before, const Board *after) {
    Facts facts = {0};
    add_player(&facts, before, after);
    add_stone(&facts, before, after);
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        add_change(&facts, square, before->cells[square], after->cells[square]);
    }
    add_crystals(&facts, before, after);
    if (rules_won(after)) {
        add(&facts, FACT_WON, after->player, after->player);
    }
    return facts;
}
