/* When to offer help with a board: once, after a good while, and sooner to a player who keeps going
 * back. Patience is a plain value; zero is a board just dealt. */
#pragma once

#include "sim/features/vaults/vaults.h"

typedef struct {
    int32_t ticks;   /* spent on it, until the offer... */
    int32_t setback; /* ...and what going back has counted for */
    int32_t offer_left;
    bool offered;
} Patience;

void patience_hear(Patience *patience, VaultMoment moment);
/* While the board is unsolved. */
void patience_tick(Patience *patience, const VaultRoom *room);
