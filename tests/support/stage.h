/* A simulation to try things on: scenery painted round the player, short ways to give commands, and
 * a player who does anything at random. */
#pragma once

#include "content/crops.h"
#include "sim/features/games/games.h"

Sim *stage_world(uint64_t seed);
Sim *stage_world_at(uint64_t seed, RoomPoint room);

/* Turns it to the story, with every tool and recipe, and 200 of all else. */
void stage_stock(Sim *sim);
/* Turns the sky forward to that minute of the day, in fair weather or in foul. Outdoors only. */
void stage_set_sky(Sim *sim, int32_t minute, bool foul);

/* Bare grass. */
void stage_clear(Sim *sim, TileArea area);
void stage_put_player(Sim *sim, TilePoint tile);
/* A new world with these rows, in the letters of `tiles`, painted on a lawn from tile 200,200. The
 * player stands at the '3', and the last row is NULL. Objects stand on grass, or decks on water. */
Sim *stage_scene(const char *const *rows);
#define STAGE(...) stage_scene((const char *const[]){__VA_ARGS__, NULL})
/* A tile of that scene. */
TilePoint stage_tile(int32_t column, int32_t row);
ObjectId stage_object(const Sim *sim, TilePoint tile);
/* A stocked world in which that has just begun on a wide lawn, with the player at its anchor. */
Sim *stage_lawn_game(Match match);

void stage_move(Sim *sim, Direction direction, int32_t ticks);
void stage_wait(Sim *sim, int32_t ticks);
/* Faces that way and uses. */
const Events *stage_use(Sim *sim, SlotId slot, Direction direction);
/* COMMAND_GOTO or COMMAND_VISIT, walked to its end; false if there was no path. */
bool stage_click(Sim *sim, CommandKind kind, TilePoint tile);

/* Through its rows, as saving and loading would. Fails the test if they are refused. */
Sim *stage_reload(Sim *sim);

/* A bed with a crop that has just reached that growth, whatever was there. */
void garden_plant(Sim *sim, TilePoint tile, CropId crop, Growth growth);
/* The nearest tile, at most `reach` each way, that would give the item now. */
bool materials_nearest(const Sim *sim, ItemId item, TilePoint from, int32_t reach,
                       TilePoint *nearest);

/* Gives commands of every kind, mostly ones that get somewhere. Zero but for `random` to begin. */
typedef struct {
    Random random;
    Command held;
    int32_t repeats;
} Wanderer;

Command wanderer_next(Wanderer *wanderer, const Sim *sim);
