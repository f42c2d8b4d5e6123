#include "puzzles/stones/generate.h"

#include "puzzles/forms.h"
#include "puzzles/making/draft.h"
#include "puzzles/puzzle.h"
#include "puzzles/stones/yard.h"

enum { STARTS_TRIED = 40, POSITION_EFFORT = 8, JUDGING_EFFORT = 700 };

typedef struct {
    int32_t stones;
    Band area, pushes, detour;
} Recipe;

/* Few stones that go far, or more that get in each other's way. */
static const Recipe RECIPES[PUZZLE_GRADES][3] = {
    {{2, {16, 24}, {4, 7}, {0, 0}}, {2, {16, 22}, {5, 7}, {0, 2}}, {3, {20, 28}, {4, 6}, {0, 0}}},
    {{2, {20, 30}, {9, 13}, {4, 6}},
     {2, {18, 26}, {8, 12}, {4, 6}},
     {3, {20, 28}, {8, 12}, {2, 4}}},
    {{2, {26, 36}, {15, 20}, {8, 10}},
     {3, {24, 34}, {14, 19}, {8, 10}},
     {4, {24, 32}, {14, 18}, {8, 10}}},
    {{3, {28, 40}, {22, 28}, {12, 14}},
     {3, {26, 34}, {20, 26}, {12, 14}},
     {4, {28, 36}, {20, 26}, {12, 14}}},
    {{3, {34, 44}, {32, 44}, {18, 40}},
     {4, {32, 42}, {33, 44}, {16, 40}},
     {5, {29, 35}, {31, 40}, {16, 40}}},
};

typedef struct {
    const Recipe *recipe;
    Positions positions;
    LonePushes lone;
} Plan;

/* Plates lie in a heap, which must be filled in the right order, or anywhere. */
static void lay_plates(Climb *climb, Board *draft, int32_t count) {
    bool heaped = random_below(&climb->random, 2);
    Square last = NO_SQUARE;
    for (int32_t i = 0; i < count; i++) {
        Square square = draft_pick(climb, draft, ' ');
        for (int32_t tries = 0; heaped && i > 0 && tries < 8; tries++) {
            Square other = draft_pick(climb, draft, ' ');
            square = squares_apart(other, last) < squares_apart(square, last) ? other : square;
        }
        draft_set(draft, square, cell_of_letter('.'));
        last = square;
    }
}

static void sketch(Climb *climb, Board *draft) {
    const Recipe *recipe = ((const Plan *)climb->plan)->recipe;
    int32_t area = band_draw(recipe->area, &climb->random);
    draft_outline(climb, draft, PUZZLE_STONES, area, ' ');
    for (int32_t i = 0; i < area / (climb->symmetry == SYMMETRY_NONE ? 8 : 16); i++) {
        draft_add_wall(climb, draft, ' ');
    }
    lay_plates(climb, draft, recipe->stones);
}

static void change(Climb *climb, Board *draft) {
    if (random_below(&climb->random, 3) == 0) {
        draft_shift(climb, draft, draft_pick(climb, draft, '.'), ' ');
    } else {
        draft_change_walls(climb, draft, ' ');
    }
}

/* On one way of fewest pushes. It steers the choice of a start, being cheaper than a search. */
static uint64_t stones_never_pushed(const Positions *positions, const Reached *position) {
    uint64_t still = position->pieces;
    while (position->depth > 0) {
        position = &positions->list[position->parent];
        still &= position->pieces;
    }
    return still;
}

static int32_t judge_start(const Plan *plan, const Yard *yard, const Reached *start) {
    /* One stone that must leave its plate is a surprise; more are a muddle. */
    int32_t surprises = plan->recipe->detour.low >= 4;
    return band_miss(plan->recipe->pushes, start->depth) +
           band_miss(plan->recipe->detour, lone_pushes_detour(&plan->lone, start)) +
           2 * shortfall_of(surprises, bits_count(start->pieces & yard->plates)) +
           4 * bits_count(stones_never_pushed(&plan->positions, start));
}

static void set_out(Climb *climb, Board *board, const Yard *yard, const Reached *start) {
    for (uint64_t rest = start->pieces; rest; rest = bits_without_first(rest)) {
        board->cells[yard_square(yard, bits_first(rest))].piece = PIECE_STONE;
    }
    uint64_t places = start->region & ~yard->plates ? start->region & ~yard->plates : start->region;
    for (uint32_t skip = random_below(&climb->random, (uint32_t)bits_count(places)); skip; skip--) {
        places = bits_without_first(places);
    }
    board->player = yard_square(yard, bits_first(places));
}

static int32_t fewest_pushes(Plan *plan, const Board *board) {
    const Reached *start = yard_search(board, &plan->positions);
    return start ? start->depth : NOT_REACHED;
}

/* Those that start on a plate, and might as well be wall. */
static int32_t count_idle_stones(Climb *climb, const Board *board, int32_t pushes) {
    Plan *plan = climb->plan;
    int32_t count = 0;
    for (Square square = 0; square < BOARD_STRIDE * board->height; square++) {
        if (board->cells[square].piece == PIECE_STONE &&
            board->cells[square].surface == SURFACE_PLATE) {
            Board plainer = *board;
            plainer.cells[square] = cell_of_letter('#');
            count += fewest_pushes(plan, &plainer) == pushes;
            climb->effort += POSITION_EFFORT * plan->positions.count;
        }
    }
    return count;
}

static int32_t judge(Climb *climb, Board *board) {
    Plan *plan = climb->plan;
    if (!yard_fits(board) || board_count_surface(board, SURFACE_PLATE) != plan->recipe->stones) {
        return UNFIT;
    }
    Yard yard = yard_of(board);
    yard_pull(&yard, yard.plates, &plan->positions);
    climb->effort += JUDGING_EFFORT + POSITION_EFFORT * plan->positions.count;
    if (plan->positions.overflowed) {
        return UNFIT;
    }
    lone_pushes_fill(&plan->lone, &yard);
    const Reached *best = NULL;
    int32_t least = UNFIT;
    for (int32_t i = plan->positions.count - 1, tried = 0; i >= 0 && tried < STARTS_TRIED; i--) {
        const Reached *start = &plan->positions.list[i];
        if (start->depth > 0 && start->depth <= plan->recipe->pushes.high) {
            int32_t shortfall = judge_start(plan, &yard, start);
            best = shortfall < least ? start : best;
            least = MIN(least, shortfall);
            tried++;
        }
    }
    if (!best) {
        return UNFIT;
    }
    set_out(climb, board, &yard, best);
    if (least > climb->kept_shortfall) {
        return least;
    }
    return least + 12 * count_idle_stones(climb, board, best->depth);
}

/* Walls up each blind alley that the fewest pushes can do without. */
static void close_alleys(Plan *plan, Board *board) {
    int32_t pushes = fewest_pushes(plan, board);
    bool needed[BOARD_SQUARES] = {false};
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        if (needed[square] || square == board->player ||
            !cell_equal(board->cells[square], cell_of_letter(' ')) ||
            draft_open_sides(board, square) > 1) {
            continue;
        }
        Board closed = *board;
        closed.cells[square] = cell_of_letter('#');
        needed[square] = fewest_pushes(plan, &closed) != pushes;
        if (!needed[square]) {
            *board = closed;
            square = 0;
        }
    }
}

bool stones_generate(int32_t grade, uint64_t key, Board *board) {
    static const Craft CRAFT = {sketch, change, judge, .patience = 80};
    const Recipe *recipe = &RECIPES[grade - 1][key % COUNT_OF(RECIPES[0])];
    Plan plan = {recipe, positions_create(YARD_POSITIONS_MAX), lone_pushes_create(recipe->stones)};
    bool made = climb_to_board(&CRAFT, &plan, key, board);
    if (made) {
        close_alleys(&plan, board);
        draft_trim(board);
    }
    positions_destroy(&plan.positions);
    lone_pushes_destroy(&plan.lone);
    return made;
}
