/* A board of stones as sets of 64 bits, and the search on it. The search runs backward from the
 * solved position by pulls, so it meets no deadlock, and when it ends it has listed every position
 * that can be won, with the fewest pushes from each. */
#pragma once

#include "puzzles/bits.h"
#include "puzzles/board.h"
#include "puzzles/positions.h"

enum { STONES_MAX = 6, YARD_POSITIONS_MAX = 12000, YARD_BITS = 64 };

typedef struct {
    int32_t stride; /* bits to a row: one for each square inside the walls, and one of wall */
    uint64_t floor, plates, stones;
} Yard;

bool yard_fits(const Board *board);
Yard yard_of(const Board *board);
uint64_t yard_bit(const Yard *yard, Square square);
Square yard_square(const Yard *yard, int32_t index);

static inline uint64_t yard_shift(const Yard *yard, uint64_t bits, Move side) {
    int32_t distance = move_axis(side) == LIT_NORTH_SOUTH ? yard->stride : 1;
    return side == MOVE_EAST || side == MOVE_SOUTH ? bits << distance : bits >> distance;
}

/* Fills the table from the position in which stones lie on `plates`. A position's pieces are its
 * stones, its region is where the player can walk, and its depth is its fewest pushes. */
void yard_pull(const Yard *yard, uint64_t plates, Positions *positions);
/* Fills it for a board, and gives the board's own position there, or NULL. */
const Reached *yard_search(const Board *board, Positions *positions);

/* The fewest pushes that take a stone to each plate when it is alone on the board. */
typedef struct {
    int32_t plates;
    Positions tables[STONES_MAX];
} LonePushes;

LonePushes lone_pushes_create(int32_t plates);
void lone_pushes_destroy(LonePushes *lone);
void lone_pushes_fill(LonePushes *lone, const Yard *yard);
/* The fewest pushes of a listed position, less the best total with each stone alone. It counts the
 * pushes that look wrong. */
int32_t lone_pushes_detour(const LonePushes *lone, const Reached *position);
