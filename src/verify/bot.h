/* The legs and hands that the solvers share. A Bot reads the simulation as a player reads the
 * screen, and changes it only through the commands that it hands to its caller. */
#pragma once

#include "sim/features/companions/companions.h"
#include "verify/solve.h"

typedef struct {
    const Sim *sim;
    SolverStep *step;
    void *context;
} Bot;

void bot_order(Bot bot, Command command);
/* COMMAND_GOTO or COMMAND_VISIT, run to its end. */
void bot_click(Bot bot, CommandKind kind, TilePoint tile);
/* The same, unless it is on its way there, and without waiting. */
void bot_head_for(Bot bot, CommandKind kind, TilePoint tile, bool run);
void bot_wait(Bot bot);
void bot_hold(Bot bot, Held held);

/* Goes to beside a tile, cutting through whatever the tools allow. `pause` is called every few
 * steps, and may be NULL. */
bool bot_go(Bot bot, TilePoint target, void (*pause)(Bot bot));
bool bot_go_and_use(Bot bot, TilePoint target);
/* Travels to the travel point nearest to a tile, if that saves much of a walk. */
void bot_travel_toward(Bot bot, TilePoint target);
/* The way on is sure from where the clue was given. */
void bot_return_to_clue(Bot bot);
bool bot_gather_wood(Bot bot, int32_t wanted);

/* In errands.c. Takes a thread as far as it can go in one stretch. */
void bot_work_on(Bot bot, int32_t thread);
/* Hears out a talk that is on, asking for another way if `gives_up` and one is offered. */
void bot_listen(Bot bot, bool gives_up);
/* Solves the rooms of the vault that it is in, up to that one, and leaves. */
void bot_solve_rooms(Bot bot, int32_t last);

/* In games.c. Goes there, and plays until the game is won or has taken too long. */
void bot_play_game(Bot bot, TilePoint anchor);

/* In wooing.c. One tick of doing what an animal's thought bubble shows. */
void bot_heed(Bot bot, Wish wish);
/* Wins one that is to be met at that tile. */
void bot_woo(Bot bot, CompanionId id, TilePoint tile);
