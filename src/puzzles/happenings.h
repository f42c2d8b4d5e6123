/* What a move did, for animation and sound. The happenings are read off the boards before and
 * after, so the rules carry no reporting, and every kind gets them alike. */
#pragma once

#include "puzzles/board.h"

typedef enum {
    HAPPENED_WALKED, /* the player, `from` one square `to` another in a straight line */
    HAPPENED_SLID,   /* the same, but on ice */
    HAPPENED_PUSHED, /* a stone, likewise */
    HAPPENED_PLATE_LEFT,
    HAPPENED_PLATE_COVERED,
    HAPPENED_ICE_BROKE,
    HAPPENED_TILE_LIT, /* or one axis of a crossing */
    HAPPENED_MIRROR_SET_DOWN,
    HAPPENED_MIRROR_TURNED, /* or a pivot, or a splitter */
    HAPPENED_MIRROR_TAKEN_UP,
    HAPPENED_CRYSTAL_LIT,
    HAPPENED_CRYSTAL_DARKENED,
    HAPPENED_WON,
} HappeningKind;

typedef struct {
    uint8_t kind;
    uint8_t from, to; /* squares; the same one for what happens in place */
} Happening;

/* Each square has at most one happening of its own, and the walls have none, which leaves room. */
typedef struct {
    int32_t count;
    Happening list[BOARD_SQUARES];
} Happenings;

/* `after` is one move on from `before`. The player comes first, then any stone, and a win last. */
Happenings happenings_between(const Board *before, const Board *after);
