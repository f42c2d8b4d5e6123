/* Written boards that teach a rule each, with no words. They are so small that trying things wins,
 * and none can be won without using the rule. */
#pragma once

#include "puzzles/board.h"

/* Saved by value. Within a kind they are in the order in which to teach them. */
typedef enum {
    LESSON_STONES = 0,
    LESSON_ICE = 1,
    LESSON_SLIDING_STONES = 2,
    LESSON_THIN_ICE = 3,
    LESSON_PIVOTS = 4,
    LESSON_CARRIED_MIRRORS = 5,
    LESSON_SPLITTERS = 6,
    LESSON_COLOURS = 7,
    LESSON_MIXED_LIGHT = 8,
    LESSON_FLOOR = 9,
    LESSON_ARROWS = 10,
    LESSON_CROSSINGS = 11,
    LESSON_JOINED = 12,
    LESSON_COUNT
} Lesson;

Board lesson_board(Lesson lesson);
/* The first of its lessons. */
Lesson lesson_of_kind(PuzzleKind kind);
/* Whether a board, as it starts, uses what the lesson teaches. */
bool lesson_applies(Lesson lesson, const Board *board);
