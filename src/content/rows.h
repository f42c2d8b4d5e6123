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

    ROW_MODE = 9,        /* one row: the mode */
    ROW_PLAYER = 10,     /* one row: what the player has that ROW_STATE has no place for */
    ROW_REGROWTH = 11,   /* at a tile: what grows back there, and when */
    ROW_VAULT = 12,      /* at a vault's room: its board, and the moves made */
    ROW_VAULTS = 13,     /* one row: the player's record in each kind of puzzle */
    ROW_HOME = 14,       /* one row: the builder's own state */
    ROW_FLOORS = 15,     /* at a room: the floors laid in it */
    ROW_MATERIALS = 16,  /* one row: the gatherer's own state */
    ROW_CROP = 17,       /* at a garden bed: what grows there, and since when */
    ROW_FISHING = 18,    /* one row: the line, and the catches made */
    ROW_NIGHT = 19,      /* one row: what night and rain have out now */
    ROW_NIGHT_FIND = 20, /* at a tile: what was left or taken there */
    ROW_SEA = 21,        /* one row: the sail and what is afloat */
    ROW_SEA_FIND = 22,   /* at a room: what was taken from the sea there */
    ROW_SKETCH = 23,     /* at the tile that it shows */
    ROW_SKETCHES = 24,   /* one row: the tally of sketches */
    ROW_COMPANIONS = 25, /* one row: those won, and who comes along */
    ROW_STORY = 26,      /* one row: the towers lit, and the scenes told */
    ROW_PERSON = 27,     /* at a hut: who lives there, once met */
    ROW_NEIGHBOUR = 28,  /* where one stands who has moved in: their hut */
    ROW_PEDLAR = 29,     /* one row: the pedlar who is near */
    ROW_THREADS = 30,    /* one row: the errands that are open */
    ROW_TALK = 31,       /* one row: the talk that is going on */
    ROW_FEATS = 32,      /* one row: progress toward the relics */
    ROW_GAME = 33,       /* one row: the game that is being played on the land */
    ROW_CHART = 34,      /* one row: the chart that is open, and how many were finished */
    ROW_KIND_COUNT
} RowKind;
