/* What one stroke of building or taking up would do, tile by tile. The ghost, the prompt and the
 * command all ask here, so they cannot disagree. A Plan is a plain value, and a large one. */
#pragma once

#include "sim/features/home/home.h"

typedef enum {
    FATE_DONE,
    FATE_HINDERED, /* by what is on the tile */
    FATE_UNPAID,   /* the materials run out before it */
} Fate;

typedef struct {
    Piece piece; /* to be built, or the uppermost to be taken up */
    Fate fate;
} PlannedPiece;

/* Tiles that need nothing done are not listed. */
typedef struct {
    TileArea area;
    int32_t count, done; /* of the list, and of those whose fate is FATE_DONE */
    Cost cost;           /* of all that is not hindered */
    Saying trouble;      /* why some or all of it cannot be done */
    PlannedPiece list[LAY_TILES_MAX];
} Plan;

/* Builds what is in hand between two corners. A closed ring is given a door or a gate. */
void plan_laying(Plan *plan, const Sim *sim, TilePoint from, TilePoint to);
/* Takes up all that is built between two corners; or on a single tile, only the uppermost. */
void plan_clearing(Plan *plan, const Sim *sim, TilePoint from, TilePoint to);
/* The first if a recipe is in hand, and else the second. */
void plan_of_hand(Plan *plan, const Sim *sim, TilePoint from, TilePoint to);

/* What laying `recipe` on that tile would take the place of, and refund. */
RecipeId plan_displaced(const Sim *sim, TilePoint tile, RecipeId recipe);
