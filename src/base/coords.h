/* Where things are. The tile, the room and the transition buffer are defined here once, and every
 * other size follows from them. x grows east and y south. All of these are plain values. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/numbers.h"

enum {
    TICKS_PER_SECOND = 60,
    TILE_PIXELS = 16,
    ROOM_WIDTH = 32, /* tiles */
    ROOM_HEIGHT = 15,
    BUFFER_PIXELS = 48,
    SUBPIXELS = 256, /* to a pixel */

    ROOM_TILES = ROOM_WIDTH * ROOM_HEIGHT,
    ROOM_PIXEL_WIDTH = ROOM_WIDTH * TILE_PIXELS,
    ROOM_PIXEL_HEIGHT = ROOM_HEIGHT * TILE_PIXELS,
    FRAME_MARGIN = BUFFER_PIXELS * 5 / 4, /* pixels of the neighbours that a frame shows */
    FRAME_WIDTH = ROOM_PIXEL_WIDTH + 2 * FRAME_MARGIN,
    FRAME_HEIGHT = ROOM_PIXEL_HEIGHT + 2 * FRAME_MARGIN,
    FLOORS_MAX = 3,
};

/* gx and gy lie within plus and minus this; beyond is the rim. */
#define ROOM_LIMIT INT64_C(100000000000000)

typedef struct {
    int64_t x, y;
} TilePoint;

typedef struct {
    int64_t x, y;
} PixelPoint;

typedef struct {
    int64_t gx, gy;
} RoomPoint;

typedef struct {
    int64_t x, y; /* the top-left tile */
    int32_t width, height;
} TileArea;

/* Saves hold these, by level_number: add to them, never renumber. */
typedef enum { LEVEL_OUTDOORS = 0, LEVEL_CAVE = 1, LEVEL_VAULT = 2, LEVEL_KIND_COUNT } LevelKind;

/* Outdoors (all zero), or one floor, from 1 to FLOORS_MAX, of what lies beneath the landmark at
 * `entrance`. Every level shares the outdoor coordinates. */
typedef struct {
    LevelKind kind;
    int32_t floor;
    TilePoint entrance;
} Level;

#define OUTDOORS ((Level){LEVEL_OUTDOORS, 0, {0, 0}})

enum { LEVEL_NUMBER_MAX = (LEVEL_KIND_COUNT - 1) * FLOORS_MAX };

/* Its kind and floor as the one number that is stored, and back. */
static inline int32_t level_number(Level level) {
    return level.kind == LEVEL_OUTDOORS ? 0 : ((int32_t)level.kind - 1) * FLOORS_MAX + level.floor;
}

static inline Level level_numbered(int64_t number, TilePoint entrance) {
    return number == 0 ? OUTDOORS
                       : (Level){(LevelKind)(1 + (number - 1) / FLOORS_MAX),
                                 (int32_t)(1 + (number - 1) % FLOORS_MAX), entrance};
}

/* Whether it has land of its own to explore. */
static inline bool level_is_mapped(Level level) {
    return level.kind != LEVEL_VAULT;
}

static inline Level cave_level(TilePoint mouth, int32_t floor) {
    return (Level){LEVEL_CAVE, floor, mouth};
}

typedef struct {
    Level level;
    TilePoint tile;
} Place;

/* A room, and subpixels from the top left of its frame. */
typedef struct {
    RoomPoint room;
    int32_t x, y;
} Position;

/* Clockwise from north; the even ones are the four sides of a tile. Saved by value. */
typedef enum {
    NORTH = 0,
    NORTH_EAST = 1,
    EAST = 2,
    SOUTH_EAST = 3,
    SOUTH = 4,
    SOUTH_WEST = 5,
    WEST = 6,
    NORTH_WEST = 7,
    DIRECTION_COUNT
} Direction;

typedef struct {
    int8_t x, y;
    const char *letters; /* "ne" */
    const char *name;    /* "north-east" */
} DirectionInfo;

extern const DirectionInfo DIRECTIONS[DIRECTION_COUNT];

static inline bool tile_equal(TilePoint a, TilePoint b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool room_equal(RoomPoint a, RoomPoint b) {
    return a.gx == b.gx && a.gy == b.gy;
}

static inline bool level_equal(Level a, Level b) {
    return a.kind == b.kind && a.floor == b.floor && tile_equal(a.entrance, b.entrance);
}

static inline bool place_equal(Place a, Place b) {
    return tile_equal(a.tile, b.tile) && level_equal(a.level, b.level);
}

static inline TilePoint tile_offset(TilePoint tile, int64_t x, int64_t y) {
    return (TilePoint){tile.x + x, tile.y + y};
}

static inline TilePoint tile_toward(TilePoint tile, Direction direction) {
    return tile_offset(tile, DIRECTIONS[direction].x, DIRECTIONS[direction].y);
}

static inline RoomPoint tile_room(TilePoint tile) {
    return (RoomPoint){floor_divide(tile.x, ROOM_WIDTH), floor_divide(tile.y, ROOM_HEIGHT)};
}

static inline PixelPoint tile_middle(TilePoint tile) {
    return (PixelPoint){tile.x * TILE_PIXELS + TILE_PIXELS / 2,
                        tile.y * TILE_PIXELS + TILE_PIXELS / 2};
}

static inline TilePoint pixel_tile(PixelPoint pixel) {
    return (TilePoint){floor_divide(pixel.x, TILE_PIXELS), floor_divide(pixel.y, TILE_PIXELS)};
}

/* A tile and all within that many of it. */
static inline TileArea tile_surroundings(TilePoint tile, int32_t across, int32_t down) {
    return (TileArea){tile.x - across, tile.y - down, 2 * across + 1, 2 * down + 1};
}

static inline TilePoint room_origin(RoomPoint room) {
    return (TilePoint){room.gx * ROOM_WIDTH, room.gy * ROOM_HEIGHT};
}

static inline TilePoint room_middle(RoomPoint room) {
    return tile_offset(room_origin(room), ROOM_WIDTH / 2, ROOM_HEIGHT / 2);
}

/* "Within N rooms" is a distance of at most N. */
static inline int64_t room_distance(RoomPoint a, RoomPoint b) {
    return MAX(ABS(a.gx - b.gx), ABS(a.gy - b.gy));
}

static inline bool area_contains(TileArea area, TilePoint tile) {
    return tile.x >= area.x && tile.x < area.x + area.width && tile.y >= area.y &&
           tile.y < area.y + area.height;
}

static inline int32_t area_count(TileArea area) {
    return area.width * area.height;
}

/* An area's tiles are numbered row by row, from 0 to area_count - 1. */
static inline TilePoint area_tile(TileArea area, int32_t index) {
    return (TilePoint){area.x + index % area.width, area.y + index / area.width};
}

/* The number of a tile that the area contains. */
static inline int32_t area_index(TileArea area, TilePoint tile) {
    return (int32_t)((tile.y - area.y) * area.width + (tile.x - area.x));
}

/* Both are safe for any value. */
bool room_in_world(RoomPoint room);
bool tile_in_world(TilePoint tile);

/* The tiles of all rooms within `radius` of one. */
TileArea rooms_area(RoomPoint middle, int32_t radius);

/* The square of the straight line in tiles, for comparing; it saturates past 2^31 tiles. */
uint64_t tile_distance_squared(TilePoint a, TilePoint b);

/* The straight line in tiles, between any two in the world. */
static inline int64_t tile_distance(TilePoint a, TilePoint b) {
    TilePoint offset = {a.x - b.x, a.y - b.y};
    int64_t unit = 1 + MAX(ABS(offset.x), ABS(offset.y)) / INT32_MAX;
    TilePoint scaled = {offset.x / unit, offset.y / unit};
    return unit * square_root(tile_distance_squared(scaled, (TilePoint){0, 0}));
}

/* The nearest of the eight directions to that offset; south for none. */
Direction direction_of(int64_t x, int64_t y);
Direction tile_bearing(TilePoint from, TilePoint to);

/* The middle of a tile, in the frame of its own room. */
Position position_at(TilePoint tile);

static inline PixelPoint frame_origin(RoomPoint room) {
    return (PixelPoint){room.gx * ROOM_PIXEL_WIDTH - FRAME_MARGIN,
                        room.gy * ROOM_PIXEL_HEIGHT - FRAME_MARGIN};
}

static inline PixelPoint position_pixel(Position position) {
    PixelPoint origin = frame_origin(position.room);
    return (PixelPoint){origin.x + position.x / SUBPIXELS, origin.y + position.y / SUBPIXELS};
}

static inline TilePoint position_tile(Position position) {
    return pixel_tile(position_pixel(position));
}

/* Moves by subpixels, then applies the transition rule: within the buffer of a frame's edge the
 * room shifts by one and the offset by a room, so the place in the world stays what it was. */
Position position_moved(Position position, int32_t x, int32_t y);
