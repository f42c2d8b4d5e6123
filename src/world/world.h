/* The land as the player has left it: generated rooms, behind a bounded cache, with their edits
 * laid over them. A World owns its generator and its cache, and borrows the ledger that holds the
 * edits. Reading fills the cache, so a World belongs to one thread. */
#pragma once

#include "gen/gen.h"
#include "world/ledger.h"

typedef struct World World;

/* The cache holds 2^cache_bits rooms each way. The size changes nothing but speed. */
enum { WORLD_CACHE_BITS = 5 };

World *world_create(uint64_t seed, Ledger *ledger, int cache_bits);
void world_destroy(World *world);
/* Takes its edits from another from now on. */
void world_use_ledger(World *world, Ledger *ledger);
const Generator *world_generator(const World *world);

/* Makes the rooms of an area in one go, which is several times quicker than reading them in one by
 * one. It too changes nothing but speed. */
void world_prepare(World *world, Level level, TileArea area);

/* ROOM_TILES tiles, row by row; borrowed until the next call on this world. */
const Tile *world_room(World *world, Level level, RoomPoint room);
Tile world_tile(World *world, Level level, TilePoint tile);
/* Copies an area into `tiles`, row by row. */
void world_area(World *world, Level level, TileArea area, Tile *tiles);

/* Setting a tile to what was generated there removes its edit. */
void world_edit(World *world, Place place, GroundId ground, ObjectId object);
bool world_is_edited(const World *world, Place place);
int64_t world_edit_count(const World *world);
/* Changes with every edit, so that pictures of the world know when to redraw. */
uint64_t world_revision(const World *world);

/* Lays the edits over planes that gen_area filled, for areas too large for the cache. */
void world_overlay(const World *world, Level level, TileArea area, Planes planes);

/* Whether a stored ROW_EDITS value can be trusted. */
bool world_edits_valid(Bytes value);
