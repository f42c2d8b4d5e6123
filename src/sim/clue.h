/* The open clue, read from the real world each time it is asked for. */
#pragma once

#include "sim/sim.h"

typedef enum {
    GOAL_WOOD, /* at the beacon without enough */
    GOAL_BEACON,
    GOAL_CAVE, /* the beacon needs an ember */
    GOAL_KEY,  /* underground, from here on */
    GOAL_DOOR,
    GOAL_STAIRS,
    GOAL_HEARTH,
    GOAL_LADDER,
} GoalKind;

typedef struct {
    GoalKind kind;
    TilePoint tile; /* on the player's level */
    char line[128]; /* for the HUD, from where the player is: "Heron Light: north-east, 4 rooms" */
} Goal;

/* Quick enough for every frame. Key words stand between TEXT_MARKs, here and below. */
Goal clue_goal(const Sim *sim);

/* As the signpost or the last beacon gave it: "Heron Light stands north-east, past the river..." */
void clue_text(const Sim *sim, char text[MESSAGE_BYTES]);

/* "north-east, 4 rooms away" */
void clue_way(TilePoint from, TilePoint to, char *out, size_t size);
