#include "support/players.h"

#include "base/memory.h"
#include "puzzles/beam.h"

static int32_t solution_length(const Board *board) {
    Moves solution;
    puzzle_solve(board, &solution);
    return solution.count;
}

bool player_stumbles(Attempt *attempt, Random *random) {
    Move allowed[MOVE_COUNT];
    uint32_t count = 0;
    for (Move move = MOVE_NORTH; move < MOVE_COUNT; move++) {
        Board trial = attempt->now;
        if (puzzle_move(&trial, move)) {
            allowed[count++] = move;
        }
    }
    return count > 0 && attempt_move(attempt, allowed[random_below(random, count)]);
}

bool random_player_wins(const Board *board, Random *random) {
    Attempt attempt;
    attempt_begin(&attempt, board);
    int32_t length = solution_length(board);
    for (int32_t i = 0; i < MAX(200, 5 * length); i++) {
        player_stumbles(&attempt, random);
        PuzzleStatus status = puzzle_status(&attempt.now);
        if (status == PUZZLE_WON) {
            return true;
        }
        if (status == PUZZLE_STUCK) {
            attempt_reset(&attempt);
        }
    }
    return false;
}

static int32_t nearest_stone(const Board *board, Square plate) {
    int32_t nearest = BOARD_SQUARES;
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        if (board->cells[square].piece == PIECE_STONE) {
            nearest = MIN(nearest, squares_apart(square, plate));
        }
    }
    return nearest;
}

/* Lower looks better. */
static int32_t looks_of(const Board *board) {
    Beam beam;
    beam_trace(board, &beam);
    int32_t looks = 0;
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        Cell cell = board->cells[square];
        looks += cell.surface == SURFACE_PLATE ? nearest_stone(board, square) : 0;
        looks += cell.surface == SURFACE_GOAL ? squares_apart(square, board->player) : 0;
        looks += cell_is_dark(cell) ? 4 + (squares_apart(square, board->player) == 1) : 0;
        looks -= beam_lights(&beam, board, square) ? 4 : 0;
    }
    return looks;
}

typedef struct {
    Board *seen; /* the last is where it stands */
    int32_t count;
    Board best;
    int64_t best_rank;
    Random *random;
} Greed;

static void consider(Greed *greed, const Board *board) {
    int64_t rank = (int64_t)looks_of(board) * 1000 + random_below(greed->random, 1000);
    bool better = rank < greed->best_rank && puzzle_status(board) != PUZZLE_STUCK;
    for (int32_t i = 0; better && i < greed->count; i++) {
        better = !board_equal(board, &greed->seen[i]);
    }
    if (better) {
        greed->best = *board;
        greed->best_rank = rank;
    }
}

/* A deed is a walk to any square, and then a move that is more than a step, or two actions. */
static void consider_deeds(Greed *greed, const Board *board) {
    Steps steps = steps_from(board, board->player);
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        bool reached = square == board->player || steps.to[square] != TOO_FAR;
        for (Move move = MOVE_NORTH; reached && move < MOVE_COUNT; move++) {
            Board trial = *board;
            trial.player = square;
            bool only_walks = move != MOVE_ACT && steps.to[square_toward(square, move)] != TOO_FAR;
            if (!only_walks && puzzle_move(&trial, move)) {
                consider(greed, &trial);
                if (move == MOVE_ACT && puzzle_move(&trial, move) &&
                    !cell_equal(trial.cells[square], board->cells[square])) {
                    consider(greed, &trial);
                }
            }
        }
    }
}

bool greedy_player_wins(const Board *board, Random *random) {
    int32_t deeds = 2 * solution_length(board);
    Greed greed = {
        .seen = memory_zeroed((size_t)deeds + 1, sizeof(Board)), .best = *board, .random = random};
    while (greed.count < deeds && greed.best_rank != INT64_MAX &&
           puzzle_status(&greed.best) != PUZZLE_WON) {
        greed.seen[greed.count++] = greed.best;
        greed.best_rank = INT64_MAX;
        consider_deeds(&greed, &greed.seen[greed.count - 1]);
    }
    free(greed.seen);
    return puzzle_status(&greed.best) == PUZZLE_WON;
}

Difficulty puzzle_measure(const Board *board) {
    return PUZZLE_TYPES[board->kind]->measure(board);
}
