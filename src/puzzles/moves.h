/* A list of moves, such as a solution, and the shortest walks that fill one. */
#pragma once

#include "puzzles/board.h"

enum { MOVES_MAX = 1024, TOO_FAR = UINT8_MAX };

/* Zero is an empty list. */
typedef struct {
    int32_t count;
    bool overflowed; /* more were added than it holds */
    uint8_t list[MOVES_MAX];
} Moves;

void moves_add(Moves *moves, Move move);

/* The steps between one square and each other, over plain ground and round stones. */
typedef struct {
    uint8_t to[BOARD_SQUARES]; /* or TOO_FAR */
} Steps;

Steps steps_from(const Board *board, Square start);

/* Adds a shortest walk to that square and puts the player there, or returns false if there is no
 * walk. It turns as seldom as looking one step ahead allows. */
bool moves_walk(Moves *moves, Board *board, Square end);
