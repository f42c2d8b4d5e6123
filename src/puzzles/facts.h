/* What a move did, for animation and sound. The facts are read off the boards before and after, so
 * the rules carry no reporting, and every kind gets them alike. */
#pragma once

#include "puzzles/board.h"

typedef enum {
    FACT_WALKED, /* the player, `from` one square `to` another in a straight line */
    FACT_SLID,   /* the same, but on ice */
    FACT_PUSHED, /* a stone, likewise */
    FACT_PLATE_LEFT,
    FACT_PLATE_COVERED,
    FACT_ICE_BROKE,
    FACT_TILE_LIT, /* or one axis of a crossing */
    FACT_MIRROR_SET_DOWN,
    FACT_MIRROR_TURNED, /* or a pivot, or a splitter */
    FACT_MIRROR_TAKEN_UP,
    FACT_CRYSTAL_LIT,
    FACT_CRYSTAL_DARKENED,
    FACT_WON,
} FactKind;

typedef struct {
    uint8_t kind;
    uint8_t from, to; /* squares; the same one for what happens in place */
} Fact;

/* Each square has at most one fact of its own, and the walls have none, which leaves room. */
typedef struct {
    int32_t count;
    Fact list[BOARD_SQUARES];
} Facts;

/* `after` is one move on from `before`. The player comes first, then any stone, and a win last. */
Facts facts_between(const Board *before, const Board *after);
