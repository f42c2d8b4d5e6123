/* Going into vaults and playing their boards, by a player's commands. */
#pragma once

#include "sim/features/vaults/vaults.h"

/* The one of that kind nearest to the start. */
Vault delving_find(const Sim *sim, PuzzleKind kind);
/* Puts the player on its stairs, and goes down. */
void delving_enter(Sim *sim, Vault vault);
Command delving_command(Move move);
/* Plays the solver's answer to the board that is dealt, which it deals if need be. */
void delving_win_board(Sim *sim);
/* The same for any lessons, and then the room's own board. */
void delving_solve_room(Sim *sim);
