/* How every kind makes a board: sketch a draft, judge it by running the solver, change one thing,
 * and keep the change unless it is worse. A climb that stalls begins again from a new sketch. It
 * ends when a board has all that its grade asks, or with the best so far when its effort is spent.
 */
#pragma once

#include "base/random.h"
#include "puzzles/board.h"

/* The shortfall of a draft that cannot be played at all. */
enum { UNFIT = INT32_MAX };

typedef enum { SYMMETRY_NONE, SYMMETRY_LEFT_RIGHT, SYMMETRY_HALF_TURN } Symmetry;

typedef struct {
    void *plan; /* the kind's own */
    Random random;
    Symmetry symmetry; /* of the present draft's walls */
    /* Spent so far. Each judge weighs its solver's steps so that a unit takes about 10 ns. */
    int32_t effort;
    /* Of the draft being changed. A judge can stop as soon as it knows that the change is worse. */
    int32_t kept_shortfall;
} Climb;

typedef struct {
    void (*sketch)(Climb *climb, Board *draft);
    void (*change)(Climb *climb, Board *draft);
    /* How far a draft falls short of its grade, from 0. Unless it is UNFIT, this has also turned
     * `board` from a copy of the draft into what the player would get. */
    int32_t (*judge)(Climb *climb, Board *board);
    int32_t patience; /* changes without a gain before it begins again */
} Craft;

/* False if every draft was unfit. */
bool climb_to_board(const Craft *craft, void *plan, uint64_t key, Board *board);

typedef struct {
    int32_t low, high;
} Band;

static inline int32_t band_draw(Band band, Random *random) {
    return random_between(random, band.low, band.high);
}

static inline int32_t shortfall_of(int32_t value, int32_t wanted) {
    return MAX(wanted - value, 0);
}

static inline int32_t band_miss(Band band, int32_t value) {
    return shortfall_of(value, band.low) + shortfall_of(band.high, value);
}

/* For a measure that grows by doubling: four for each time that it must double or halve. */
int32_t band_miss_by_ratio(Band band, int32_t value);
