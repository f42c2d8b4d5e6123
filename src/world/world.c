#include "world/world.h"

#include <string.h>

#include "base/memory.h"

/* One entry of a ROW_EDITS value; they are sorted by tile. */
typedef struct {
    uint8_t y, x; /* in the room */
    uint8_t ground, object;
} Edit;

typedef struct {
    const Edit *list;
    size_t count;
} Edits;

typedef struct {
    bool filled;
    Level level;
    RoomPoint room;
    Tile tiles[ROOM_TILES];
} CachedRoom;

/* The room last edited, as it was generated. A stroke of building asks after hundreds of its tiles.
 */
typedef struct {
    bool filled;
    Level level;
    RoomPoint room;
    uint8_t ground[ROOM_TILES], object[ROOM_TILES];
} Untouched;

struct World {
    Generator *generator;
    Ledger *ledger;
    CachedRoom
        *cache; /* a room's slot is its gx and gy modulo the side, so neighbours never clash */
    uint64_t cache_side;
    int64_t edit_count;
    uint64_t revision;
    Untouched untouched;
};

static Edits edits_in(Bytes value) {
    return (Edits){(const Edit *)value.data, value.size / sizeof(Edit)};
}

static Place room_key(Level level, RoomPoint room) {
    return (Place){level, {room.gx, room.gy}};
}

static Edits room_edits(const World *world, Level level, RoomPoint room) {
    Bytes value = {0};
    ledger_get(world->ledger, ROW_EDITS, room_key(level, room), &value);
    return edits_in(value);
}

static size_t edit_index(Edit edit) {
    return (size_t)edit.y * ROOM_WIDTH + edit.x;
}

static size_t tile_index(TilePoint tile) {
    return (size_t)(floor_modulo(tile.y, ROOM_HEIGHT) * ROOM_WIDTH +
                    floor_modulo(tile.x, ROOM_WIDTH));
}

static int64_t count_edits(const Ledger *ledger) {
    int64_t count = 0;
    for (size_t i = 0; i < ledger_count(ledger, ROW_EDITS); i++) {
        count += (int64_t)edits_in(ledger_row(ledger, ROW_EDITS, i).value).count;
    }
    return count;
}

World *world_create(uint64_t seed, Ledger *ledger, int cache_bits) {
    World *world = memory_zeroed(1, sizeof *world);
    world->generator = gen_create(seed);
    world->ledger = ledger;
    world->cache_side = UINT64_C(1) << cache_bits;
    world->cache = memory_zeroed(world->cache_side * world->cache_side, sizeof *world->cache);
    world->edit_count = count_edits(ledger);
    return world;
}

void world_use_ledger(World *world, Ledger *ledger) {
    world->ledger = ledger;
    world->edit_count = count_edits(ledger);
    world->revision++;
    for (size_t i = 0; i < world->cache_side * world->cache_side; i++) {
        world->cache[i].filled = false;
    }
}

void world_destroy(World *world) {
    if (world) {
        gen_destroy(world->generator);
        free(world->cache);
        free(world);
    }
}

const Generator *world_generator(const World *world) {
    return world->generator;
}

static CachedRoom *slot_of(const World *world, RoomPoint room) {
    uint64_t mask = world->cache_side - 1;
    return &world->cache[((uint64_t)room.gy & mask) * world->cache_side +
                         ((uint64_t)room.gx & mask)];
}

/* `first` is the index of the room's top-left tile in the planes. */
static void keep_room(World *world, Level level, RoomPoint room, Planes planes, size_t first) {
    CachedRoom *cached = slot_of(world, room);
    cached->filled = true;
    cached->level = level;
    cached->room = room;
    for (size_t y = 0; y < ROOM_HEIGHT; y++) {
        for (size_t x = 0; x < ROOM_WIDTH; x++) {
            size_t at = first + y * planes.stride + x;
            cached->tiles[y * ROOM_WIDTH + x] =
                (Tile){planes.ground[at], planes.object[at], planes.biome[at], planes.cover[at]};
        }
    }
}

void world_prepare(World *world, Level level, TileArea area) {
    RoomPoint first = tile_room((TilePoint){area.x, area.y});
    RoomPoint last = tile_room((TilePoint){area.x + area.width - 1, area.y + area.height - 1});
    TilePoint corner = room_origin(first);
    TileArea rooms = {corner.x, corner.y, (int32_t)(last.gx - first.gx + 1) * ROOM_WIDTH,
                      (int32_t)(last.gy - first.gy + 1) * ROOM_HEIGHT};
    size_t size = (size_t)rooms.width * (size_t)rooms.height;
    uint8_t *bytes = memory_zeroed(size, sizeof(Tile));
    Planes planes = {bytes, bytes + size, bytes + 2 * size, bytes + 3 * size,
                     .stride = (size_t)rooms.width};
    gen_area(world->generator, level, rooms, planes);
    world_overlay(world, level, rooms, planes);
    for (int32_t y = 0; y < rooms.height; y += ROOM_HEIGHT) {
        for (int32_t x = 0; x < rooms.width; x += ROOM_WIDTH) {
            keep_room(world, level, tile_room(tile_offset(corner, x, y)), planes,
                      (size_t)y * planes.stride + (size_t)x);
        }
    }
    free(bytes);
}

static Tile *cached_tiles(World *world, Level level, RoomPoint room) {
    CachedRoom *cached = slot_of(world, room);
    if (!cached->filled || !room_equal(cached->room, room) || !level_equal(cached->level, level)) {
        world_prepare(world, level, rooms_area(room, 0));
    }
    return cached->tiles;
}

const Tile *world_room(World *world, Level level, RoomPoint room) {
    return cached_tiles(world, level, room);
}

Tile world_tile(World *world, Level level, TilePoint tile) {
    return cached_tiles(world, level, tile_room(tile))[tile_index(tile)];
}

void world_area(World *world, Level level, TileArea area, Tile *tiles) {
    for (int32_t y = 0; y < area.height; y++) {
        for (int32_t x = 0, run = 0; x < area.width; x += run) {
            TilePoint tile = {area.x + x, area.y + y};
            run = MIN(area.width - x, ROOM_WIDTH - (int32_t)floor_modulo(tile.x, ROOM_WIDTH));
            memcpy(&tiles[(size_t)y * (size_t)area.width + (size_t)x],
                   &cached_tiles(world, level, tile_room(tile))[tile_index(tile)],
                   (size_t)run * sizeof *tiles);
        }
    }
}

static bool is_as_generated(World *world, Place place, Edit edit) {
    Untouched *made = &world->untouched;
    RoomPoint room = tile_room(place.tile);
    if (!made->filled || !room_equal(made->room, room) || !level_equal(made->level, place.level)) {
        *made = (Untouched){true, place.level, .room = room};
        gen_area(world->generator, place.level, rooms_area(room, 0),
                 (Planes){.ground = made->ground, .object = made->object, .stride = ROOM_WIDTH});
    }
    return made->ground[edit_index(edit)] == edit.ground &&
           made->object[edit_index(edit)] == edit.object;
}

void world_edit(World *world, Place place, GroundId ground, ObjectId object) {
    RoomPoint room = tile_room(place.tile);
    size_t index = tile_index(place.tile);
    Edit edit = {(uint8_t)(index / ROOM_WIDTH), (uint8_t)(index % ROOM_WIDTH), (uint8_t)ground,
                 (uint8_t)object};
    Tile *tile = &cached_tiles(world, place.level, room)[index];
    tile->ground = edit.ground;
    tile->object = edit.object;

    Edits old = room_edits(world, place.level, room);
    Edit list[ROOM_TILES];
    size_t count = 0;
    size_t next = 0;
    while (next < old.count && edit_index(old.list[next]) < index) {
        list[count++] = old.list[next++];
    }
    if (!is_as_generated(world, place, edit)) {
        list[count++] = edit;
    }
    for (; next < old.count; next++) {
        if (edit_index(old.list[next]) != index) {
            list[count++] = old.list[next];
        }
    }

    world->edit_count += (int64_t)count - (int64_t)old.count;
    world->revision++;
    if (count == 0) {
        ledger_erase(world->ledger, ROW_EDITS, room_key(place.level, room));
    } else {
        ledger_put(world->ledger, ROW_EDITS, room_key(place.level, room),
                   (Bytes){(const uint8_t *)list, count * sizeof *list});
    }
}

bool world_is_edited(const World *world, Place place) {
    Edits edits = room_edits(world, place.level, tile_room(place.tile));
    for (size_t i = 0; i < edits.count; i++) {
        if (edit_index(edits.list[i]) == tile_index(place.tile)) {
            return true;
        }
    }
    return false;
}

int64_t world_edit_count(const World *world) {
    return world->edit_count;
}

uint64_t world_revision(const World *world) {
    return world->revision;
}

static void overlay_room(Edits edits, RoomPoint room, TileArea area, Planes planes) {
    for (size_t i = 0; i < edits.count; i++) {
        TilePoint tile = tile_offset(room_origin(room), edits.list[i].x, edits.list[i].y);
        if (!area_contains(area, tile)) {
            continue;
        }
        size_t at = (size_t)(tile.y - area.y) * planes.stride + (size_t)(tile.x - area.x);
        if (planes.ground) {
            planes.ground[at] = edits.list[i].ground;
        }
        if (planes.object) {
            planes.object[at] = edits.list[i].object;
        }
    }
}

void world_overlay(const World *world, Level level, TileArea area, Planes planes) {
    if (world->edit_count == 0) {
        return;
    }
    RoomPoint first = tile_room((TilePoint){area.x, area.y});
    RoomPoint last = tile_room((TilePoint){area.x + area.width - 1, area.y + area.height - 1});
    for (RoomPoint room = first; room.gy <= last.gy; room.gy++) {
        for (room.gx = first.gx; room.gx <= last.gx; room.gx++) {
            overlay_room(room_edits(world, level, room), room, area, planes);
        }
    }
}

bool world_edits_valid(Bytes value) {
    Edits edits = edits_in(value);
    for (size_t i = 0; i < edits.count; i++) {
        Edit edit = edits.list[i];
        if (edit.x >= ROOM_WIDTH || edit.y >= ROOM_HEIGHT || edit.ground >= GROUND_COUNT ||
            edit.object >= OBJECT_COUNT ||
            (i > 0 && edit_index(edit) <= edit_index(edits.list[i - 1]))) {
            return false;
        }
    }
    return edits.count > 0 && value.size % sizeof(Edit) == 0;
}
