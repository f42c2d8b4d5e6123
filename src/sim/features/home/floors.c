#include "sim/features/home/floors.h"

#include <string.h>

static Place key_of(RoomPoint room) {
    return (Place){OUTDOORS, {room.gx, room.gy}};
}

static int32_t index_of(TilePoint tile) {
    return area_index(rooms_area(tile_room(tile), 0), tile);
}

static bool is_bare(const uint8_t *floors) {
    static const uint8_t BARE[ROOM_TILES] = {0};
    return memcmp(floors, BARE, ROOM_TILES) == 0;
}

const uint8_t *floors_of_room(const Sim *sim, RoomPoint room) {
    Bytes value = {0};
    ledger_get(sim->ledger, ROW_FLOORS, key_of(room), &value);
    return value.data;
}

FloorId floors_at(const Sim *sim, TilePoint tile) {
    const uint8_t *floors = floors_of_room(sim, tile_room(tile));
    return floors ? (FloorId)floors[index_of(tile)] : FLOOR_NONE;
}

void floors_put(Sim *sim, TilePoint tile, FloorId floor) {
    uint8_t floors[ROOM_TILES] = {0};
    const uint8_t *before = floors_of_room(sim, tile_room(tile));
    if (before) {
        memcpy(floors, before, sizeof floors);
    }
    floors[index_of(tile)] = (uint8_t)floor;
    if (is_bare(floors)) {
        ledger_erase(sim->ledger, ROW_FLOORS, key_of(tile_room(tile)));
    } else {
        ledger_put(sim->ledger, ROW_FLOORS, key_of(tile_room(tile)),
                   (Bytes){floors, sizeof floors});
    }
}

bool floors_row_is_valid(const Sim *sim, Row row) {
    (void)sim;
    bool valid = row.key.level.kind == LEVEL_OUTDOORS && row.value.size == ROOM_TILES &&
                 room_in_world((RoomPoint){row.key.tile.x, row.key.tile.y}) &&
                 !is_bare(row.value.data);
    for (size_t i = 0; valid && i < ROOM_TILES; i++) {
        valid = row.value.data[i] < FLOOR_COUNT;
    }
    return valid;
}
