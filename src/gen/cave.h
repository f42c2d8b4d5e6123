/* Caves: up to three floors of chambers and corridors beneath a cave mouth. Each floor has a ladder
 * up, a key, a door that the key lies before, and behind the door the stairs down or, on the last
 * floor, the ember hearth. Pure, like the rest of the generator. */
#pragma once

#include "gen/gen.h"

/* The tile south of the ladder and the one south of the goal are free: players arrive there. */
typedef struct {
    TileArea bounds; /* all is rock outside */
    TilePoint ladder, key, door;
    TilePoint goal; /* the stairs or the hearth */
} CaveFloor;

/* 1 to FLOORS_MAX. */
int32_t cave_floor_count(uint64_t seed, TilePoint mouth);
CaveFloor cave_floor(uint64_t seed, Level level);

/* What gen_area does underground. */
void cave_area(uint64_t seed, Level level, TileArea area, Planes planes);
/* A vault's puzzle is not made of tiles. Its level is rock, with one tile for the player. */
void cave_vault_area(Level level, TileArea area, Planes planes);
