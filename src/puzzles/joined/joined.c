/* Joined: the four rules on one board. An amber beam must be turned onto a crystal, and a blue one
 * that spoils it must be shaded by a stone. Stones slide over ice to get there and to a plate,
 * tiles are bridges that can be used once, and the player ends at rest on the goal.
 *
 * A draft has its pivot turned wrong, and neither plate nor goal. Those are put afterwards under
 * the stone and the player of some far position in which all else is done. */
#include "puzzles/beam.h"
#include "puzzles/explore.h"
#include "puzzles/forms.h"
#include "puzzles/kinds.h"
#include "puzzles/making/draft.h"
#include "puzzles/making/idle.h"
#include "puzzles/rules.h"

enum { TRACE_EFFORT = 30, SKETCH_EFFORT = 250 };

typedef struct {
    int32_t stones, tiles;
    Band area, moves;
} Recipe;

static const Recipe RECIPES[PUZZLE_GRADES] = {
    {1, 2, {22, 28}, {10, 13}}, {1, 3, {26, 32}, {15, 18}}, {1, 3, {28, 34}, {20, 23}},
    {2, 3, {24, 30}, {25, 28}}, {2, 3, {26, 32}, {31, 45}},
};

typedef struct {
    const Recipe *recipe;
    Positions positions;
} Plan;

/* A patch that wanders over the ice. */
static void lay_patch(Climb *climb, Board *draft, char letter, int32_t count) {
    Square square = draft_replace(climb, draft, '-', letter);
    for (int32_t tries = 0; square != NO_SQUARE && count > 1 && tries < 40; tries++) {
        Square next = square_toward(square, (Move)random_below(&climb->random, MOVE_ACT));
        if (cell_letter(draft->cells[next]) == '-') {
            draft->cells[next] = cell_of_letter(letter);
            square = next;
            count--;
        }
    }
}

/* Some square of ice that a beam could come from, or NO_SQUARE. */
static Square pick_upstream(Climb *climb, const Board *draft, Square square, Move heading) {
    Square picked = NO_SQUARE;
    for (uint32_t count = 1; square != NO_SQUARE; count++) {
        square = square_toward(square, move_opposite(heading));
        if (cell_letter(draft->cells[square]) != '-') {
            break;
        }
        picked = random_below(&climb->random, count) == 0 ? square : picked;
    }
    return picked;
}

/* Works back from the crystal to the lamps. */
static void lay_beams(Climb *climb, Board *draft) {
    Square crystal = draft_replace(climb, draft, '-', 'a');
    Move heading = (Move)random_below(&climb->random, MOVE_ACT);
    Move blue_heading = beam_bend(heading, random_below(&climb->random, 2));
    /* Rough floor in the blue beam stops a stone there. Without room for it, there is no lamp. */
    Square shade = pick_upstream(climb, draft, crystal, blue_heading);
    draft_set(draft, shade, cell_of_letter(' '));
    draft_add_lamp(draft, shade, blue_heading, BEAM_BLUE);
    Square pivot = pick_upstream(climb, draft, crystal, heading);
    uint32_t slant = random_below(&climb->random, 2);
    draft_set(draft, pivot, cell_of_letter(slant == SLANT_RISING ? '\\' : '/'));
    draft_add_lamp(draft, pivot, beam_bend(heading, slant), BEAM_AMBER);
}

static void sketch(Climb *climb, Board *draft) {
    const Recipe *recipe = ((const Plan *)climb->plan)->recipe;
    int32_t area = band_draw(recipe->area, &climb->random);
    draft_outline(climb, draft, PUZZLE_JOINED, area, '-');
    climb->symmetry = SYMMETRY_NONE;
    for (int32_t i = 0; i < area / 12; i++) {
        draft_add_wall(climb, draft, '-');
    }
    lay_beams(climb, draft);
    lay_patch(climb, draft, 'o', recipe->tiles);
    lay_patch(climb, draft, ' ', 4);
    for (int32_t i = 0; i < recipe->stones; i++) {
        draft_replace(climb, draft, '-', 'O');
    }
    draft->player = draft_pick(climb, draft, ' ');
    climb->effort += SKETCH_EFFORT;
}

static void change(Climb *climb, Board *draft) {
    uint32_t choice = random_below(&climb->random, 8);
    if (choice == 0) {
        draft->player = draft_pick(climb, draft, ' ');
    } else if (choice <= 5) {
        draft_shift(climb, draft, draft_pick_among(climb, draft, "Oo "), '-');
    } else {
        draft_change_walls(climb, draft, '-');
    }
}

/* The draft with its pivot turned right and no stones. */
static Board bare_ending(const Board *draft) {
    Board ending = *draft;
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        Cell *cell = &ending.cells[square];
        cell->way ^= cell->piece == PIECE_PIVOT;
        cell->piece = cell->piece == PIECE_STONE ? PIECE_NONE : cell->piece;
    }
    return ending;
}

static uint8_t light_on_crystal(Climb *climb, const Board *board) {
    Beam beam;
    beam_trace(board, &beam);
    climb->effort += TRACE_EFFORT;
    uint8_t light = 0;
    for (int32_t i = 0; i < beam.count; i++) {
        light |= board->cells[beam.rays[i].square].piece == PIECE_CRYSTAL ? beam.rays[i].colour : 0;
    }
    return light;
}

/* Whether the crystal is lit with the stones on those squares, either of which may be none. */
static bool shades(Climb *climb, const Board *bare, Square first, Square second) {
    Board ending = *bare;
    ending.cells[first].piece = PIECE_STONE;
    ending.cells[second].piece = PIECE_STONE;
    return light_on_crystal(climb, &ending) == BEAM_AMBER;
}

typedef struct {
    bool met[BOARD_SQUARES][BOARD_SQUARES]; /* a nearer position ends with that plate and goal */
    Square plate, goal;
    int32_t shortfall;
} Endings;

static void weigh_ending(Climb *climb, const Board *draft, const Board *bare,
                         const Reached *position, Endings *endings) {
    const Recipe *recipe = ((const Plan *)climb->plan)->recipe;
    int32_t undone = recipe->tiles + 1 /* the pivot */ - explored_switches(position);
    Square goal = explored_player(position);
    Square stones[] = {explored_stone(position, 0), explored_stone(position, 1)};
    if (undone > 0 || bare->cells[goal].surface != SURFACE_ICE ||
        !shades(climb, bare, stones[0], stones[1])) {
        return;
    }
    bool all_moved = draft->cells[stones[0]].piece != PIECE_STONE &&
                     draft->cells[stones[1]].piece != PIECE_STONE;
    for (int32_t i = 0; i < (int32_t)COUNT_OF(stones) && stones[i] != NO_SQUARE; i++) {
        Square plate = stones[i];
        int32_t shortfall = band_miss(recipe->moves, position->depth);
        /* Of two stones, one is for the plate alone: the player must work out the other's place. */
        if (all_moved && shortfall < endings->shortfall && !endings->met[plate][goal] &&
            bare->cells[plate].surface == SURFACE_FLOOR &&
            (recipe->stones == 1 || !shades(climb, bare, plate, NO_SQUARE))) {
            endings->plate = plate;
            endings->goal = goal;
            endings->shortfall = shortfall;
        }
        endings->met[plate][goal] = true;
    }
}

static int32_t judge(Climb *climb, Board *board) {
    Plan *plan = climb->plan;
    Board bare = bare_ending(board);
    if (board->player == NO_SQUARE || light_on_crystal(climb, &bare) != BEAM_WHITE ||
        board_count_piece(board, PIECE_STONE) != plan->recipe->stones) {
        return UNFIT;
    }
    explore_all(board, &plan->positions);
    climb_pay_for_exploring(climb, &plan->positions);
    Endings endings = {.shortfall = UNFIT};
    for (int32_t i = 0; i < plan->positions.count && !plan->positions.overflowed; i++) {
        weigh_ending(climb, board, &bare, &plan->positions.list[i], &endings);
    }
    if (endings.shortfall != UNFIT) {
        board->cells[endings.plate].surface = SURFACE_PLATE;
        board->cells[endings.goal].surface = SURFACE_GOAL;
    }
    return endings.shortfall;
}

static bool generate(int32_t grade, uint64_t key, Board *board) {
    static const Craft CRAFT = {sketch, change, judge, .patience = 60};
    Plan plan = {&RECIPES[grade - 1], positions_create(EXPLORE_POSITIONS_MAX)};
    bool made = climb_to_board(&CRAFT, &plan, key, board);
    positions_destroy(&plan.positions);
    return made;
}

const PuzzleType JOINED_PUZZLE = {
    .key = "joined",
    .length_name = "moves",
    .cunning_name = "positions",
    .letters = " #.$*-~!GOQ0o:NESWneswabc/\\[]",
    .generate = generate,
    .check = explore_check,
    .move = rules_step_or_act,
    .solve = explore_solve,
    .status = explore_status,
    .measure = explore_measure,
};
