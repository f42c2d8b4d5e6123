/* Stones: push each onto a plate, one at a time and never pulling. These are Sokoban's rules. */
#include "puzzles/kinds.h"
#include "puzzles/rules.h"
#include "puzzles/stones/generate.h"
#include "puzzles/stones/yard.h"

static bool check(const Board *board, Error *error) {
    int32_t stones = board_count_piece(board, PIECE_STONE);
    if (stones < 1 || stones > STONES_MAX || stones != board_count_surface(board, SURFACE_PLATE)) {
        return error_set(error, "A board needs 1 to %d stones, and a plate for each.", STONES_MAX);
    }
    return yard_fits(board) || error_set(error, "A board of stones is too large.");
}

/* Of the pushes that leave only `remaining` more, makes the one that is the shortest walk away, so
 * that the solution does not run to and fro between stones. */
static void push_nearest(Board *board, const Positions *positions, int32_t remaining,
                         Moves *solution) {
    Yard yard = yard_of(board);
    Steps steps = steps_from(board, board->player);
    Square best_stand = NO_SQUARE;
    Move best_side = MOVE_NORTH;
    for (uint64_t rest = yard.stones; rest; rest = bits_without_first(rest)) {
        uint64_t stone = bit_at(bits_first(rest));
        for (Move side = MOVE_NORTH; side <= MOVE_WEST; side++) {
            Square stand = square_toward(yard_square(&yard, bits_first(rest)), move_opposite(side));
            uint64_t pushed = yard.stones ^ stone ^ yard_shift(&yard, stone, side);
            int32_t found = positions_find(positions, pushed, stone);
            if (found != NOT_REACHED && positions->list[found].depth == remaining &&
                steps.to[stand] < steps.to[best_stand]) {
                best_stand = stand;
                best_side = side;
            }
        }
    }
    moves_walk(solution, board, best_stand);
    moves_add(solution, best_side);
    rules_step(board, best_side);
}

static SolveResult solve(const Board *board, Moves *solution) {
    Positions positions = positions_create(YARD_POSITIONS_MAX);
    const Reached *start = yard_search(board, &positions);
    SolveResult result = positions.overflowed ? SOLVE_TOO_HARD : SOLVE_IMPOSSIBLE;
    if (start) {
        Board now = *board;
        for (int32_t pushes = start->depth; pushes > 0 && !solution->overflowed; pushes--) {
            push_nearest(&now, &positions, pushes - 1, solution);
        }
        result = SOLVE_FOUND;
    }
    positions_destroy(&positions);
    return result;
}

/* The squares from which a stone could get to a plate, were nothing else in its way. */
static uint64_t live_squares(const Yard *yard) {
    uint64_t live = yard->plates;
    for (uint64_t before = 0; live != before;) {
        before = live;
        for (Move side = MOVE_NORTH; side <= MOVE_WEST; side++) {
            live |= yard_shift(yard, live, side) & yard->floor &
                    yard_shift(yard, yard->floor, move_opposite(side));
        }
    }
    return live;
}

/* Those that could not be pushed even if every stone that can be were taken away. */
static uint64_t jammed_stones(const Yard *yard) {
    uint64_t jammed = yard->stones;
    for (uint64_t before = 0; jammed != before;) {
        before = jammed;
        uint64_t open = yard->floor & ~jammed;
        for (Move side = MOVE_NORTH; side <= MOVE_EAST; side++) {
            jammed &= ~(yard_shift(yard, open, side) & yard_shift(yard, open, move_opposite(side)));
        }
    }
    return jammed;
}

static PuzzleStatus status(const Board *board) {
    if (rules_won(board)) {
        return PUZZLE_WON;
    }
    Yard yard = yard_of(board);
    uint64_t lost = (yard.stones & ~live_squares(&yard)) | (jammed_stones(&yard) & ~yard.plates);
    return lost ? PUZZLE_STUCK : PUZZLE_PLAYING;
}

static Difficulty measure(const Board *board) {
    Positions positions = positions_create(YARD_POSITIONS_MAX);
    const Reached *start = yard_search(board, &positions);
    Difficulty difficulty = {0};
    if (start) {
        Yard yard = yard_of(board);
        LonePushes lone = lone_pushes_create(bits_count(yard.plates));
        lone_pushes_fill(&lone, &yard);
        difficulty = (Difficulty){start->depth, lone_pushes_detour(&lone, start)};
        lone_pushes_destroy(&lone);
    }
    positions_destroy(&positions);
    return difficulty;
}

const PuzzleType STONES_PUZZLE = {
    .key = "stones",
    .length_name = "pushes",
    .cunning_name = "detour",
    .letters = " #.$*",
    .generate = stones_generate,
    .check = check,
    .move = rules_step,
    .solve = solve,
    .status = status,
    .measure = measure,
};
