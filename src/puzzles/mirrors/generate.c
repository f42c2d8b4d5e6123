#include "puzzles/mirrors/generate.h"

#include <string.h>

#include "puzzles/beam.h"
#include "puzzles/bits.h"
#include "puzzles/forms.h"
#include "puzzles/making/draft.h"
#include "puzzles/mirrors/layouts.h"
#include "puzzles/puzzle.h"
#include "puzzles/rules.h"

enum {
    STEP_EFFORT = 2,
    TRACE_EFFORT = 40,
    PLACING_TRIES = 6,
    AMBIGUOUS = 100, /* a second solution is a worse shortfall than all others together */
};

typedef struct {
    const char *pieces; /* the letters of its pivots, mirrors and splitters, when rising */
    int32_t lamps;
    Band area, crystals, layouts;
    int32_t lure;   /* at least, to make the obvious first mirror wrong; 0 for no matter */
    bool two_faced; /* some mirror must be used on both its faces */
} Recipe;

static const Recipe RECIPES[PUZZLE_GRADES][3] = {
    {{"//", 1, {16, 24}, {1, 2}, {3, 8}, 0, false},
     {"///", 1, {20, 28}, {1, 2}, {4, 8}, 0, false},
     {"////", 1, {24, 32}, {2, 3}, {5, 12}, 0, false}},
    {{"((", 1, {24, 32}, {2, 3}, {24, 100}, 1, false},
     {"((/", 1, {26, 36}, {2, 3}, {30, 100}, 0, false},
     {"(///", 1, {28, 36}, {2, 3}, {16, 100}, 0, false}},
    {{"(((", 1, {36, 48}, {3, 5}, {120, 500}, 2, false},
     {"(((/", 1, {36, 48}, {3, 5}, {140, 500}, 2, false},
     {"(((//", 1, {36, 48}, {3, 5}, {140, 500}, 1, true}},
    {{"((([", 1, {38, 50}, {4, 6}, {500, 2000}, 1, false},
     {"(([[", 1, {44, 56}, {4, 6}, {300, 2000}, 1, false},
     {"((((", 1, {42, 54}, {4, 6}, {500, 2000}, 2, false}},
    {{"((((", 2, {42, 54}, {4, 6}, {2000, 12000}, 1, true},
     {"((([", 2, {42, 54}, {4, 6}, {1600, 12000}, 1, false},
     {"(((//", 2, {42, 54}, {4, 6}, {1600, 12000}, 1, true}},
};

static void trace(Climb *climb, const Board *draft, Beam *beam) {
    beam_trace(draft, beam);
    climb->effort += TRACE_EFFORT;
}

/* Any bare square that a beam crosses, or NO_SQUARE. */
static Square pick_lit(Climb *climb, const Board *draft, const Beam *beam) {
    Square found[BOARD_SQUARES];
    uint32_t count = 0;
    for (Square square = 0; square < BOARD_STRIDE * draft->height; square++) {
        if (beam->light[square] && draft->cells[square].piece == PIECE_NONE) {
            found[count++] = square;
        }
    }
    return count > 0 ? found[random_below(&climb->random, count)] : NO_SQUARE;
}

/* The length of the beams; or 0 if they miss a mirror, or one sends them straight into a wall. */
static int32_t rate_beams(const Board *draft, const Beam *beam) {
    for (Square square = 0; square < BOARD_STRIDE * draft->height; square++) {
        if (cell_reflects(draft->cells[square]) && !beam->light[square]) {
            return 0;
        }
    }
    for (int32_t i = 0; i < beam->count; i++) {
        BeamRay ray = beam->rays[i];
        Cell cell = draft->cells[ray.square];
        if ((cell_reflects(cell) || cell.piece == PIECE_LAMP) &&
            cell_stops_beam(draft->cells[square_toward(ray.square, ray.heading)])) {
            return 0;
        }
    }
    return beam->count;
}

static bool has_two_faced_mirror(const Board *draft, const Beam *beam) {
    for (Square square = 0; square < BOARD_STRIDE * draft->height; square++) {
        Cell cell = draft->cells[square];
        const uint8_t *leaving = beam->leaving[square];
        bool north_face = leaving[MOVE_NORTH] || leaving[beam_bend(MOVE_SOUTH, cell.way)];
        bool south_face = leaving[MOVE_SOUTH] || leaving[beam_bend(MOVE_NORTH, cell.way)];
        if (cell_reflects(cell) && cell.piece != PIECE_SPLITTER && north_face && south_face) {
            return true;
        }
    }
    return false;
}

/* Of a few places in the light, takes the one that makes the beams longest. */
static void add_mirror(Climb *climb, Board *draft, Cell mirror) {
    const Recipe *recipe = climb->plan;
    Beam before;
    trace(climb, draft, &before);
    Board best = *draft;
    int32_t best_rating = 0;
    for (int32_t i = 0; i < PLACING_TRIES; i++) {
        Board trial = *draft;
        mirror.way = (uint8_t)random_below(&climb->random, 2);
        draft_set(&trial, pick_lit(climb, draft, &before), mirror);
        Beam beam;
        trace(climb, &trial, &beam);
        int32_t rating = rate_beams(&trial, &beam);
        if (rating > 0 && recipe->two_faced && has_two_faced_mirror(&trial, &beam)) {
            rating += BOARD_SQUARES;
        }
        if (rating > best_rating) {
            best = trial;
            best_rating = rating;
        }
    }
    *draft = best;
}

/* Takes away crystals that the beams have left, tints the rest, and adds up to `count`. */
static void string_crystals(Climb *climb, Board *draft, int32_t count) {
    Beam beam;
    trace(climb, draft, &beam);
    for (int32_t i = board_count_piece(draft, PIECE_CRYSTAL); i < count; i++) {
        draft_set(draft, pick_lit(climb, draft, &beam), cell_of_letter('a'));
    }
    for (Square square = 0; square < BOARD_STRIDE * draft->height; square++) {
        Cell *cell = &draft->cells[square];
        if (cell->piece == PIECE_CRYSTAL) {
            cell->light = beam.light[square];
            cell->piece = cell->light ? PIECE_CRYSTAL : PIECE_NONE;
        }
    }
}

static void sketch(Climb *climb, Board *draft) {
    const Recipe *recipe = climb->plan;
    int32_t area = band_draw(recipe->area, &climb->random);
    draft_outline(climb, draft, PUZZLE_MIRRORS, area, ' ');
    for (int32_t i = 0; i < area / (climb->symmetry == SYMMETRY_NONE ? 11 : 20); i++) {
        draft_add_wall(climb, draft, ' ');
    }
    for (int32_t i = 0; i < recipe->lamps; i++) {
        Square square = draft_pick(climb, draft, ' ');
        Move heading = (Move)random_below(&climb->random, MOVE_ACT);
        draft_add_lamp(draft, square, heading, i == 0 ? BEAM_AMBER : BEAM_BLUE);
    }
    uint32_t count = (uint32_t)strlen(recipe->pieces);
    uint32_t first = random_below(&climb->random, count);
    for (uint32_t i = 0; i < count; i++) {
        add_mirror(climb, draft, cell_of_letter(recipe->pieces[(first + i) % count]));
    }
    string_crystals(climb, draft, recipe->crystals.high);
}

static void change(Climb *climb, Board *draft) {
    const Recipe *recipe = climb->plan;
    int32_t crystals = board_count_piece(draft, PIECE_CRYSTAL);
    uint32_t choice = random_below(&climb->random, 8);
    if (choice < 5) {
        draft_set(draft, draft_pick_among(climb, draft, "abc"), cell_of_letter(' '));
        crystals -= choice < 2;
    } else if (choice == 5) {
        crystals++;
    } else {
        /* As many go up as come down, or every room would end up bare. */
        draft_remove_wall(climb, draft, ' ');
        draft_add_wall(climb, draft, ' ');
    }
    string_crystals(climb, draft, CLAMP(crystals, recipe->crystals.low, recipe->crystals.high));
}

/* Takes up the mirrors, and turns the first pivot or splitter wrong and the others anyhow. */
static void unsolve(Climb *climb, Board *board) {
    layouts_gather(board);
    bool first = true;
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        if (cell_reflects(board->cells[square])) {
            board->cells[square].way ^= first || random_below(&climb->random, 3) > 0;
            first = false;
        }
    }
    board->player = draft_pick(climb, board, ' ');
}

static bool has_all_pieces(const Recipe *recipe, const Board *draft) {
    int32_t mirrors = board_count_piece(draft, PIECE_PIVOT) +
                      board_count_piece(draft, PIECE_MIRROR) +
                      board_count_piece(draft, PIECE_SPLITTER);
    return mirrors == (int32_t)strlen(recipe->pieces) &&
           board_count_piece(draft, PIECE_LAMP) == recipe->lamps &&
           board_count_piece(draft, PIECE_CRYSTAL) >= recipe->crystals.low;
}

static int32_t count_lit(Climb *climb, const Board *board) {
    Beam beam;
    trace(climb, board, &beam);
    int32_t count = 0;
    for (Square square = 0; square < BOARD_STRIDE * board->height; square++) {
        count += beam_lights(&beam, board, square);
    }
    return count;
}

/* How many more crystals the best wrong first mirror lights than the best right one. */
static int32_t measure_lure(Climb *climb, const Board *draft) {
    Board board = *draft;
    layouts_gather(&board);
    Beam beam;
    trace(climb, &board, &beam);
    int32_t most_if_wrong = 0;
    int32_t most_if_right = 0;
    for (Square square = 0; square < BOARD_STRIDE * board.height; square++) {
        Cell *cell = &board.cells[square];
        if (!beam.light[square] || cell->piece != PIECE_NONE) {
            continue;
        }
        for (const char *mirror = "()"; *mirror; mirror++) {
            *cell = cell_of_letter(*mirror);
            int32_t lit = count_lit(climb, &board);
            int32_t *most =
                cell_equal(*cell, draft->cells[square]) ? &most_if_right : &most_if_wrong;
            *most = MAX(*most, lit);
        }
        *cell = cell_of_letter(' ');
    }
    return most_if_wrong - most_if_right;
}

static int32_t count_idle_lamps(const Recipe *recipe, const Board *draft) {
    uint64_t wanted = 0;
    for (Square square = 0; square < BOARD_STRIDE * draft->height; square++) {
        wanted |= draft->cells[square].piece == PIECE_CRYSTAL ? draft->cells[square].light : 0;
    }
    return recipe->lamps - bits_count(wanted);
}

static int32_t judge(Climb *climb, Board *board) {
    const Recipe *recipe = climb->plan;
    Beam beam;
    trace(climb, board, &beam);
    if (!has_all_pieces(recipe, board) || rate_beams(board, &beam) == 0 ||
        (recipe->two_faced && !has_two_faced_mirror(board, &beam))) {
        return UNFIT;
    }
    int32_t shortfall = 4 * count_idle_lamps(recipe, board);
    if (recipe->lure > 0) {
        shortfall += 3 * shortfall_of(measure_lure(climb, board), recipe->lure);
    }
    unsolve(climb, board);
    if (board->player == NO_SQUARE || rules_won(board)) {
        return UNFIT;
    }
    if (shortfall > climb->kept_shortfall) {
        return shortfall;
    }
    LayoutSurvey survey = layouts_survey(board);
    climb->effort += STEP_EFFORT * survey.steps;
    if (survey.overflowed) {
        return UNFIT;
    }
    if (survey.solutions > 1) {
        return AMBIGUOUS + survey.solutions;
    }
    return shortfall + band_miss_by_ratio(recipe->layouts, survey.layouts) + survey.idle_crystals;
}

/* For the rare board that is left with a second solution, which may need fewer. */
static void remove_spare_mirrors(Board *board) {
    Board poorer = *board;
    while (poorer.held-- > 0 && layouts_find(&poorer).solutions > 0) {
        *board = poorer;
    }
}

/* For the boards whose climb ran out of effort first. A crystal that is lit anyway may still be
 * needed to keep a mirror off its square, or to give a lamp its purpose. */
static void remove_idle_crystals(const Recipe *recipe, Board *board) {
    LayoutSurvey survey = layouts_survey(board);
    for (Square square = 0; square < BOARD_SQUARES && survey.idle_crystals > 0; square++) {
        if (board->cells[square].piece != PIECE_CRYSTAL) {
            continue;
        }
        Board plainer = *board;
        plainer.cells[square] = cell_of_letter(' ');
        LayoutSurvey without = layouts_survey(&plainer);
        if (!without.overflowed && without.solutions == survey.solutions &&
            count_idle_lamps(recipe, &plainer) == 0) {
            *board = plainer;
            survey = without;
        }
    }
}

bool mirrors_generate(int32_t grade, uint64_t key, Board *board) {
    static const Craft CRAFT = {sketch, change, judge, .patience = 30};
    Recipe recipe = RECIPES[grade - 1][key % COUNT_OF(RECIPES[0])];
    bool made = climb_to_board(&CRAFT, &recipe, key, board);
    if (made) {
        remove_spare_mirrors(board);
        remove_idle_crystals(&recipe, board);
    }
    return made;
}
