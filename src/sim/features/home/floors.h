/* The floors laid outdoors, which lie beneath the tiles' objects. */
#pragma once

#include "sim/feature.h"

/* ROOM_TILES FloorIds, row by row, borrowed until the next step; NULL if the room has none. */
const uint8_t *floors_of_room(const Sim *sim, RoomPoint room);
FloorId floors_at(const Sim *sim, TilePoint tile);
void floors_put(Sim *sim, TilePoint tile, FloorId floor);
bool floors_row_is_valid(const Sim *sim, Row row);
