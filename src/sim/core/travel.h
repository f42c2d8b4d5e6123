/* Where COMMAND_TRAVEL can go, from anywhere: the camp, a place code's arrival, and what features
 * add, such as lit beacons. Nothing can be built on these tiles, so nobody is ever trapped. */
#pragma once

#include "sim/sim.h"

typedef enum {
    TRAVEL_CAMP,
    TRAVEL_ARRIVAL,
    TRAVEL_BEACON,
    TRAVEL_HOME,
    TRAVEL_DARK_BEACON
} TravelKind;

typedef struct {
    TravelKind kind;
    TilePoint tile; /* where the player is set down: the command's tile */
    Saying name;
} TravelPoint;

/* Point 0 is where this world was begun. */
size_t travel_count(const Sim *sim);
TravelPoint travel_point(const Sim *sim, size_t index);
/* The point that is nearest to a target. False if going there would not save much of a walk. */
bool travel_short_cut(const Sim *sim, TilePoint target, TilePoint *point);
