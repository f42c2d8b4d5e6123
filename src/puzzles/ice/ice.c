/* Ice: slide until something stops you, and come to rest on the goal. A draft has no goal: it is
 * put afterwards where it is hardest to stop. */
#include "puzzles/explore.h"
#include "puzzles/forms.h"
#include "puzzles/kinds.h"
#include "puzzles/making/draft.h"
#include "puzzles/making/idle.h"
#include "puzzles/rules.h"

enum {
    STUMBLES = 150,      /* games of random moves, to see how much luck can do */
    STUMBLE_LENGTH = 12, /* times the solution's; about half the moves are into a wall */
    STUMBLE_EFFORT = 2,
    UNTESTED = 24, /* the most that the costly tests can add to a shortfall */
};

typedef struct {
    const char *features; /* the letters of its stones, thin ice and rough floor */
    Band area, moves;
    int32_t positions; /* at least so many are nearer than the win */
    int32_t flukes;    /* at most so many of the random games are won */
    bool in_the_open;  /* no wall is beside the goal, so a stop must be made for it */
} Recipe;

static const Recipe RECIPES[PUZZLE_GRADES][3] = {
    {{"", {24, 36}, {4, 5}, 6, STUMBLES, false},
     {"", {30, 42}, {4, 6}, 7, STUMBLES, false},
     {" ", {24, 36}, {4, 5}, 7, STUMBLES, false}},
    {{"", {48, 70}, {8, 10}, 17, 30, false},
     {"", {42, 56}, {8, 11}, 15, 30, false},
     {"  ", {48, 70}, {8, 10}, 20, 30, false}},
    {{"O", {30, 42}, {9, 11}, 50, 0, true},
     {"O", {40, 54}, {10, 12}, 60, 0, false},
     {"O ", {36, 48}, {10, 12}, 60, 0, true}},
    {{"~~~", {42, 60}, {12, 15}, 90, 0, true},
     {"O~", {36, 48}, {12, 15}, 130, 0, true},
     {"O~~", {40, 54}, {12, 15}, 150, 0, false}},
    {{"OO", {32, 44}, {16, 20}, 500, 0, true},
     {"O~~~", {42, 56}, {16, 20}, 350, 0, true},
     {"OO~", {34, 44}, {16, 20}, 500, 0, true}},
};

typedef struct {
    const Recipe *recipe;
    Positions positions;
} Plan;

static void sketch(Climb *climb, Board *draft) {
    const Recipe *recipe = ((const Plan *)climb->plan)->recipe;
    int32_t area = band_draw(recipe->area, &climb->random);
    draft_outline(climb, draft, PUZZLE_ICE, area, '-');
    /* Rocks in pairs would give every slide a twin, and halve the puzzle. */
    climb->symmetry = SYMMETRY_NONE;
    for (int32_t i = 0; i < area / 10; i++) {
        draft_add_wall(climb, draft, '-');
    }
    for (const char *feature = recipe->features; *feature; feature++) {
        draft_replace(climb, draft, '-', *feature);
    }
    draft->player = draft_pick(climb, draft, '-');
}

static void change(Climb *climb, Board *draft) {
    uint32_t choice = random_below(&climb->random, 6);
    if (choice == 0) {
        draft->player = draft_pick(climb, draft, '-');
    } else if (choice <= 2) {
        draft_shift(climb, draft, draft_pick_among(climb, draft, "O~ "), '-');
    } else {
        draft_change_walls(climb, draft, '-');
    }
}

/* Stones that are where they began, and thin ice that is whole. */
static int32_t count_untouched(const Board *board, int32_t thin_ice, const Reached *position) {
    int32_t count = thin_ice - explored_switches(position);
    for (int32_t i = 0; explored_stone(position, i) != NO_SQUARE; i++) {
        count += board->cells[explored_stone(position, i)].piece == PIECE_STONE;
    }
    return count;
}

/* Gives the shortfall of the best place for it. */
static int32_t place_goal(const Plan *plan, Board *board) {
    const Recipe *recipe = plan->recipe;
    int32_t thin_ice = board_count_surface(board, SURFACE_THIN_ICE);
    bool stopped_on[BOARD_SQUARES] = {false};
    Square goal = NO_SQUARE;
    int32_t least = UNFIT;
    stopped_on[board->player] = true;
    for (int32_t i = 0; i < plan->positions.count; i++) {
        const Reached *position = &plan->positions.list[i];
        Square square = explored_player(position);
        if (!stopped_on[square] && cell_equal(board->cells[square], cell_of_letter('-'))) {
            int32_t shortfall =
                2 * band_miss(recipe->moves, position->depth) +
                band_miss_by_ratio((Band){recipe->positions, EXPLORE_POSITIONS_MAX}, i) +
                3 * count_untouched(board, thin_ice, position) +
                6 * (recipe->in_the_open && draft_open_sides(board, square) < 4);
            goal = shortfall < least ? square : goal;
            least = MIN(least, shortfall);
        }
        stopped_on[square] = true;
    }
    draft_set(board, goal, cell_of_letter('G'));
    return least;
}

/* A rock that nothing ever comes to rest beside has no part in the board. */
static void melt_idle_rocks(const Positions *positions, Board *board) {
    bool rested_on[BOARD_SQUARES] = {false};
    for (int32_t i = 0; i < positions->count; i++) {
        rested_on[explored_player(&positions->list[i])] = true;
        for (int32_t stone = 0; stone < EXPLORE_STONES_MAX; stone++) {
            rested_on[explored_stone(&positions->list[i], stone)] = true;
        }
    }
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        bool idle = board_encloses(board, square) && cell_is_solid(board->cells[square]) &&
                    draft_open_sides(board, square) == 4;
        for (Move side = MOVE_NORTH; idle && side <= MOVE_WEST; side++) {
            idle = !rested_on[square_toward(square, side)];
        }
        if (idle) {
            board->cells[square] = cell_of_letter('-');
        }
    }
}

static int32_t count_flukes(Climb *climb, const Board *board) {
    Square goal = board_find_surface(board, SURFACE_GOAL);
    int32_t length = STUMBLE_LENGTH * ((const Plan *)climb->plan)->recipe->moves.high;
    int32_t flukes = 0;
    for (int32_t game = 0; game < STUMBLES; game++) {
        Board now = *board;
        for (int32_t i = 0; i < length && now.player != goal; i++) {
            rules_step(&now, (Move)(random_next(&climb->random) % MOVE_ACT));
        }
        flukes += now.player == goal;
    }
    climb->effort += STUMBLE_EFFORT * STUMBLES * length;
    return flukes;
}

static int32_t judge(Climb *climb, Board *board) {
    Plan *plan = climb->plan;
    if (board->player == NO_SQUARE) {
        return UNFIT;
    }
    explore_all(board, &plan->positions);
    climb_pay_for_exploring(climb, &plan->positions);
    int32_t shortfall = plan->positions.overflowed ? UNFIT : place_goal(plan, board);
    if (shortfall == UNFIT) {
        return UNFIT;
    }
    melt_idle_rocks(&plan->positions, board);
    if (shortfall > 0) {
        return shortfall + UNTESTED;
    }
    static const StandIn STAND_INS[] = {{'O', '-'}, {'O', '#'}, {'~', '-'}, {' ', '-'}, {0}};
    shortfall = 8 * count_idle_cells(climb, board, &plan->positions, STAND_INS);
    shortfall += band_miss_by_ratio((Band){0, plan->recipe->flukes}, count_flukes(climb, board));
    return MIN(shortfall, UNTESTED);
}

static bool generate(int32_t grade, uint64_t key, Board *board) {
    static const Craft CRAFT = {sketch, change, judge, .patience = 120};
    Plan plan = {&RECIPES[grade - 1][key % COUNT_OF(RECIPES[0])],
                 positions_create(EXPLORE_POSITIONS_MAX)};
    bool made = climb_to_board(&CRAFT, &plan, key, board);
    positions_destroy(&plan.positions);
    return made;
}

const PuzzleType ICE_PUZZLE = {
    .key = "ice",
    .length_name = "moves",
    .cunning_name = "positions",
    .letters = "-# ~!G$OQ0",
    .generate = generate,
    .check = explore_check,
    .move = rules_step,
    .solve = explore_solve,
    .status = explore_status,
    .measure = explore_measure,
};
