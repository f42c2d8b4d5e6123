#include "puzzles/floor/generate.h"

#include "puzzles/floor/paths.h"
#include "puzzles/forms.h"
#include "puzzles/making/draft.h"
#include "puzzles/puzzle.h"

enum {
    STEP_EFFORT = 14,
    SURVEY_EFFORT = 200,
    BALANCING_EFFORT = 80,
    BALANCING_TRIES = 6,
    SYMMETRIC_AREA_MIN = 30,
    WALLS_MIN = 4,
};

static const char ARROWS[] = "^>v<";

typedef struct {
    int32_t arrows, crossings;
    Band area, odds;
    int32_t hugging_odds; /* at least */
    int32_t solutions;    /* at most */
    bool shows_end;       /* a blind alley gives the player somewhere to reason back from */
} Recipe;

static const Recipe RECIPES[PUZZLE_GRADES][3] = {
    {{0, 0, {18, 26}, {1, 2}, 1, 4, true},
     {0, 0, {20, 28}, {2, 2}, 1, 4, false},
     {0, 0, {22, 30}, {1, 3}, 1, 4, true}},
    {{0, 0, {26, 34}, {4, 10}, 2, 2, true},
     {0, 0, {28, 36}, {6, 14}, 2, 3, false},
     {0, 0, {24, 30}, {5, 10}, 3, 3, false}},
    {{0, 0, {36, 44}, {18, 50}, 12, 3, false},
     {2, 0, {32, 40}, {16, 40}, 16, 2, true},
     {3, 0, {30, 38}, {20, 50}, 24, 1, false}},
    {{1, 1, {40, 48}, {60, 180}, 40, 2, true},
     {0, 2, {40, 48}, {70, 200}, 40, 2, false},
     {3, 0, {42, 50}, {60, 180}, 40, 2, true}},
    {{3, 1, {48, 56}, {300, 4000}, 200, 2, true},
     {2, 2, {46, 56}, {400, 4000}, 200, 2, false},
     {1, 3, {50, 60}, {300, 4000}, 200, 2, true}},
};

/* A path steps on light and dark squares of a chessboard by turns, so most drafts can be thrown
 * out by counting. This is the count of the player's colour less the other's; it must be 0 or 1. */
static int32_t colour_surplus(const Board *draft) {
    int32_t surplus = 0;
    for (Square square = 0; square < BOARD_STRIDE * draft->height; square++) {
        Cell cell = draft->cells[square];
        int32_t visits = cell_is_tile(cell) + (cell.surface == SURFACE_CROSSING);
        surplus += squares_apart(square, draft->player) % 2 == 0 ? visits : -visits;
    }
    return surplus;
}

static bool is_balanced(const Board *draft) {
    int32_t surplus = colour_surplus(draft);
    return surplus == 0 || surplus == 1;
}

static bool has_blind_alley(const Board *draft) {
    for (Square square = 0; square < BOARD_STRIDE * draft->height; square++) {
        if (cell_is_dark(draft->cells[square]) && draft_open_sides(draft, square) == 1) {
            return true;
        }
    }
    return false;
}

static void move_start(Climb *climb, Board *draft) {
    Square start = draft_replace(climb, draft, 'o', ':');
    if (start != NO_SQUARE) {
        draft_set(draft, draft->player, cell_of_letter('o'));
        draft->player = start;
    }
}

static void add_crossing(Climb *climb, Board *draft) {
    Square square = draft_pick(climb, draft, 'o');
    for (int32_t tries = 0; tries < 8 && square && draft_open_sides(draft, square) < 4; tries++) {
        square = draft_pick(climb, draft, 'o');
    }
    draft_set(draft, square, cell_of_letter('x'));
}

/* Somewhere along a solution, and pointing its way. */
static void add_arrow(Climb *climb, Board *draft) {
    Moves solution = {0};
    climb->effort += SURVEY_EFFORT + STEP_EFFORT * paths_find(draft, &solution).steps;
    if (solution.count < 2) {
        return;
    }
    Board walked = *draft;
    int32_t count = random_between(&climb->random, 1, solution.count - 1);
    for (int32_t i = 0; i < count; i++) {
        puzzle_move(&walked, solution.list[i]);
    }
    draft->cells[walked.player] = cell_of_letter(ARROWS[solution.list[count]]);
}

/* Looks for one more change that puts the colours right. */
static void balance(Climb *climb, Board *draft) {
    Board trial = *draft;
    for (int32_t tries = 0; !is_balanced(&trial); tries++) {
        if (tries == BALANCING_TRIES) {
            return;
        }
        trial = *draft;
        draft_change_walls(climb, &trial, 'o');
        climb->effort += BALANCING_EFFORT;
    }
    *draft = trial;
}

static void sketch(Climb *climb, Board *draft) {
    const Recipe *recipe = climb->plan;
    int32_t area = band_draw(recipe->area, &climb->random);
    draft_outline(climb, draft, PUZZLE_FLOOR, area, 'o');
    for (int32_t i = 0; i < area / (climb->symmetry == SYMMETRY_NONE ? 11 : 22); i++) {
        draft_add_wall(climb, draft, 'o');
    }
    /* Few small floors are both symmetric and solvable, and they would soon repeat. */
    climb->symmetry = area < SYMMETRIC_AREA_MIN ? SYMMETRY_NONE : climb->symmetry;
    for (int32_t i = 0; i < recipe->crossings; i++) {
        add_crossing(climb, draft);
    }
    move_start(climb, draft);
    balance(climb, draft);
}

/* Arrows come one at a time, once there is a path for them to agree with. */
static void change(Climb *climb, Board *draft) {
    const Recipe *recipe = climb->plan;
    uint32_t choice = random_below(&climb->random, 8);
    if (choice == 0) {
        move_start(climb, draft);
    } else if (choice == 1 && recipe->crossings > 0) {
        draft_replace(climb, draft, 'x', 'o');
        add_crossing(climb, draft);
    } else if (choice <= 3 && recipe->arrows > 0) {
        if (board_count_surface(draft, SURFACE_ARROW) >= recipe->arrows) {
            draft_set(draft, draft_pick_among(climb, draft, ARROWS), cell_of_letter('o'));
        }
        add_arrow(climb, draft);
    } else {
        draft_change_walls(climb, draft, 'o');
    }
    balance(climb, draft);
}

static PathSurvey survey_of(Climb *climb, const Board *board) {
    PathSurvey survey = paths_survey(board);
    climb->effort += SURVEY_EFFORT + STEP_EFFORT * survey.steps;
    return survey;
}

/* An arrow is idle if it rules out no solution. Gives how many there were. */
static int32_t remove_idle_arrows(Climb *climb, Board *board, int32_t solutions) {
    int32_t count = 0;
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        if (board->cells[square].surface != SURFACE_ARROW) {
            continue;
        }
        Board plainer = *board;
        plainer.cells[square] = cell_of_letter('o');
        PathSurvey survey = survey_of(climb, &plainer);
        if (!survey.overflowed && survey.solutions == solutions) {
            *board = plainer;
            count++;
        }
    }
    return count;
}

/* Left alone, drafts drift toward the few shapes that are easiest to solve: tiny, or nearly bare.
 */
static int32_t judge_shape(const Recipe *recipe, const Board *board) {
    int32_t arrows = board_count_surface(board, SURFACE_ARROW);
    int32_t tiles = board_count_surface(board, SURFACE_TILE) + arrows + recipe->crossings;
    int32_t walls = (board->width - 2) * (board->height - 2) - tiles;
    return shortfall_of(tiles, recipe->area.low * 2 / 3) + shortfall_of(walls, WALLS_MIN) +
           2 * ABS(recipe->arrows - arrows) + 4 * (recipe->shows_end && !has_blind_alley(board));
}

static int32_t judge_paths(const Recipe *recipe, PathSurvey survey) {
    return band_miss_by_ratio(recipe->odds, survey.odds) +
           band_miss_by_ratio((Band){recipe->hugging_odds, INT32_MAX}, survey.hugging_odds) +
           (band_miss_by_ratio((Band){1, recipe->solutions}, survey.solutions) + 1) / 2;
}

static int32_t judge(Climb *climb, Board *board) {
    const Recipe *recipe = climb->plan;
    if (board->player == NO_SQUARE || !is_balanced(board)) {
        return UNFIT;
    }
    PathSurvey survey = survey_of(climb, board);
    if (survey.overflowed || survey.solutions == 0) {
        return UNFIT;
    }
    int32_t shortfall = judge_shape(recipe, board) + judge_paths(recipe, survey);
    if (shortfall > climb->kept_shortfall) {
        return shortfall;
    }
    return shortfall + remove_idle_arrows(climb, board, survey.solutions);
}

bool floor_generate(int32_t grade, uint64_t key, Board *board) {
    static const Craft CRAFT = {sketch, change, judge, .patience = 200};
    Recipe recipe = RECIPES[grade - 1][key % COUNT_OF(RECIPES[0])];
    return climb_to_board(&CRAFT, &recipe, key, board);
}
