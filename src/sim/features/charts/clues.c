/* What clues mean, worked out for all squares at once. */
#include "sim/features/charts/puzzle.h"

enum { STEPS_MAX = 2 * (CHART_SIDE_MAX - 1), HALF_TURN = DIRECTION_COUNT / 2 };

Squares grid_all(const ChartGrid *grid) {
    Squares all = 0;
    for (int32_t row = 0; row < grid->side; row++) {
        all |= (bit_at(grid->side) - 1) << chart_square_at(0, row);
    }
    return all;
}

Squares grid_find(const ChartGrid *grid, Symbol symbol) {
    Squares found = 0;
    for (ChartSquare square = 0; square < CHART_SQUARES; square++) {
        Symbol own = grid->symbols[square];
        found |= (Squares)(symbol == SYMBOL_ANY_LANDMARK ? own >= SYMBOL_LANDMARKS : own == symbol)
                 << square;
    }
    return found & grid_all(grid);
}

static Squares shifted(Squares all, Squares squares, Direction way) {
    int32_t by = chart_square_at(DIRECTIONS[way].x, DIRECTIONS[way].y);
    return all & (by > 0 ? squares << by : squares >> -by);
}

/* All that lie that way from any of them. */
static Squares ray(Squares all, Squares from, Direction way) {
    Squares passed = 0;
    for (; from; passed |= from) {
        from = shifted(all, from, way);
    }
    return passed;
}

/* That way, and at each quarter turn from it. */
static Squares rays(Squares all, Squares from, Direction first) {
    Squares passed = 0;
    for (Direction way = first; way < DIRECTION_COUNT; way += 2) {
        passed |= ray(all, from, way);
    }
    return passed;
}

/* That way and the opposite, with the squares themselves. */
static Squares line(Squares all, Squares through, Direction way) {
    return through | ray(all, through, way) |
           ray(all, through, (way + HALF_TURN) % DIRECTION_COUNT);
}

static Squares touching(Squares all, Squares squares) {
    Squares round = 0;
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        round |= shifted(all, squares, way);
    }
    return round;
}

static Squares within(Squares all, Squares of, int32_t steps) {
    for (int32_t step = 0; step < steps; step++) {
        of = all & (of | of << 1 | of >> 1 | of << CHART_STRIDE | of >> CHART_STRIDE);
    }
    return steps < 0 ? 0 : of;
}

static Squares nearer(Squares all, Squares to, Squares than) {
    Squares won = 0;
    for (int32_t steps = 0; steps <= STEPS_MAX; steps++) {
        won |= to & ~than;
        to = within(all, to, 1);
        than = within(all, than, 1);
    }
    return won;
}

static Squares beyond(Squares all, Squares every, Direction way) {
    Squares level = line(all, every, (way + 2) % DIRECTION_COUNT);
    return all & ~level & ~ray(all, level, (way + HALF_TURN) % DIRECTION_COUNT);
}

static Squares between(Squares all, Squares these, Squares those) {
    Squares found = 0;
    for (Direction way = NORTH; way < DIRECTION_COUNT; way += 2) {
        found |= ray(all, these, way) & ray(all, those, (way + HALF_TURN) % DIRECTION_COUNT);
    }
    return found;
}

/* The kinds that count, which are judged a square at a time. */
static bool counts_up(Squares all, Claim claim, Squares these, Squares those, Squares square) {
    if (claim.kind == CLAIM_ROW_RICHER) {
        return bits_count(these & line(all, square, EAST)) >
               bits_count(these & line(all, square, SOUTH));
    }
    Squares round = touching(all, square);
    return claim.kind == CLAIM_TOUCH_COUNT ? bits_count(these & round) == claim.number
                                           : bits_count(these & round) > bits_count(those & round);
}

static Squares affirmed(const ChartGrid *grid, Claim claim) {
    Squares all = grid_all(grid);
    Squares these = grid_find(grid, claim.symbol);
    Squares those = claim_has_other(claim.kind) ? grid_find(grid, claim.other) : 0;
    Squares found = 0;
    switch (claim.kind) {
    case CLAIM_TOUCHES:
        return touching(all, these);
    case CLAIM_IN_LINE:
        return rays(all, these, NORTH);
    case CLAIM_DIAGONAL:
        return rays(all, these, NORTH_EAST);
    case CLAIM_STEPS:
        return within(all, these, claim.number) & ~within(all, these, claim.number - 1);
    case CLAIM_WITHIN:
        return within(all, these, claim.number);
    case CLAIM_NEARER:
        return nearer(all, these, those);
    case CLAIM_AS_NEAR:
        return all & ~nearer(all, these, those) & ~nearer(all, those, these);
    case CLAIM_BEYOND:
        return beyond(all, these, (Direction)claim.number % DIRECTION_COUNT);
    case CLAIM_BETWEEN:
        return between(all, these, those);
    default:
        EACH_SQUARE(square, all) {
            found |= (Squares)counts_up(all, claim, these, those, bit_at(square)) << square;
        }
        return found;
    }
}

bool claim_can_be_denied(ClaimKind kind) {
    return kind == CLAIM_TOUCHES || kind == CLAIM_IN_LINE || kind == CLAIM_WITHIN;
}

bool claim_has_other(ClaimKind kind) {
    return kind == CLAIM_NEARER || kind == CLAIM_BETWEEN || kind == CLAIM_AS_NEAR ||
           kind == CLAIM_TOUCHES_MORE;
}

Squares claim_allows(const ChartGrid *grid, Claim claim) {
    return affirmed(grid, claim) ^ (claim.denied ? grid_all(grid) : 0);
}

Squares clue_allows(const ChartGrid *grid, ChartClue clue) {
    Squares first = claim_allows(grid, clue.claims[0]);
    if (clue.form == CLUE_PLAIN) {
        return first;
    }
    Squares second = claim_allows(grid, clue.claims[1]);
    return clue.form == CLUE_EITHER ? first ^ second : (grid_all(grid) & ~first) | second;
}

static Squares claim_doubts(const ChartGrid *grid, Claim claim) {
    Squares named = grid_find(grid, claim.symbol) |
                    (claim_has_other(claim.kind) ? grid_find(grid, claim.other) : 0);
    switch (claim.kind) {
    case CLAIM_TOUCHES:
    case CLAIM_IN_LINE:
    case CLAIM_DIAGONAL:
    case CLAIM_BETWEEN:
        return named & ~affirmed(grid, claim);
    case CLAIM_BEYOND:
    case CLAIM_ROW_RICHER:
        return 0;
    default:
        return named;
    }
}

Squares clue_doubts(const ChartGrid *grid, ChartClue clue) {
    return claim_doubts(grid, clue.claims[0]) |
           (clue.form == CLUE_PLAIN ? 0 : claim_doubts(grid, clue.claims[1]));
}
