/* The puzzles of the vaults, after the design of Simon Tatham's collection: each kind is one small
 * struct of functions, and makes its boards by running its own solver. Everything here is a pure
 * function, which any thread may call, and its effort is bounded by a count.
 *
 * A board that passes puzzle_check is safe for every call in this folder, and so is whatever moves
 * make of it. Those that are generated, decoded or parsed have passed. */
#pragma once

#include "base/error.h"
#include "puzzles/moves.h"

enum { PUZZLE_GRADES = 5 }; /* from 1 */

typedef enum {
    PUZZLE_PLAYING, /* which does not promise that it can still be won */
    PUZZLE_WON,
    PUZZLE_STUCK, /* lost, in a way that the player can see */
} PuzzleStatus;

typedef enum {
    SOLVE_FOUND,
    SOLVE_IMPOSSIBLE,
    SOLVE_TOO_HARD, /* never said of any position of a generated board or a lesson */
} SolveResult;

/* What it takes to solve a board, in its kind's own two measures. */
typedef struct {
    int32_t length, cunning;
} Difficulty;

typedef struct {
    const char *key;                        /* "stones" */
    const char *length_name, *cunning_name; /* "pushes" and "detour" */
    const char *letters;                    /* its cells; in text, '@' stands on the first */

    /* False if no draft could be solved at all. */
    bool (*generate)(int32_t grade, uint64_t key, Board *board);
    /* Whatever its solver needs beyond well-formed cells of its own letters. */
    bool (*check)(const Board *board, Error *error);
    bool (*move)(Board *board, Move move);
    /* Adds to an empty list. Making its first move and solving again must bring the end nearer. */
    SolveResult (*solve)(const Board *board, Moves *solution);
    PuzzleStatus (*status)(const Board *board);
    Difficulty (*measure)(const Board *board);
} PuzzleType;

extern const PuzzleType *const PUZZLE_TYPES[PUZZLE_KIND_COUNT];

/* The same board for the same three, everywhere. A grade out of range is taken as the nearest. */
Board puzzle_generate(PuzzleKind kind, int32_t grade, uint64_t key);
/* Safe for any value. */
bool puzzle_check(const Board *board, Error *error);
/* Returns false, and changes nothing, if the move is not allowed. Safe for any `move`. */
bool puzzle_move(Board *board, Move move);
/* The solution is empty unless one is found, and ends with the first move that wins. */
SolveResult puzzle_solve(const Board *board, Moves *solution);
PuzzleStatus puzzle_status(const Board *board);
