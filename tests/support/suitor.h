/* A player who wins animals by commands alone, knowing only what their thought bubbles show. */
#pragma once

#include "sim/features/companions/companions.h"

/* Gives the commands of one tick. */
void suitor_heed(Sim *sim, Wish wish);
/* Heeds wishes until that one is won; false if it is not within so many ticks. */
bool suitor_win(Sim *sim, CompanionId id, int32_t ticks);
/* Lets a wild one go on that tile. */
void suitor_release(Sim *sim, CompanionId id, TilePoint tile);
/* For tests of what comes after: it is won without a game, and comes along. */
void suitor_grant(Sim *sim, CompanionId id);
