/* The kinds of row that a ledger holds. Saves hold these numbers: add to them, never renumber. Each
 * is declared by the feature that owns it (see sim/feature.h). */
#pragma once

typedef enum {
    ROW_STATE = 0,    /* one row: the seed, the player, the chain of beacons and the wildlife */
    ROW_EXPLORED = 1, /* at a block of 16 x 16 rooms: a bit a room */
    ROW_EDITS = 2,    /* at a room: its changed tiles */
    ROW_SIGN = 3,     /* at a tile: the text */
    ROW_PIN = 4,      /* at a tile: the name */
    ROW_BEACON = 5,   /* at a lit beacon: no value */
    ROW_VISIT = 6,    /* at a landmark whose offer was taken: no value */
    ROW_ROUTE = 7,    /* one row: the way walked */
    ROW_SPELLING = 8, /* one row: the seed as it was typed */
    ROW_KINDS_OF_FORMAT_1,

    ROW_MODE = 9,      /* one row: the mode */
    ROW_PLAYER = 10,   /* one row: what the player has that ROW_STATE has no place for */
    ROW_REGROWTH = 11, /* at a tile: what grows back there, and when */
    ROW_KIND_COUNT
} RowKind;
