#include "base/coords.h"

const DirectionInfo DIRECTIONS[DIRECTION_COUNT] = {
    [NORTH] = {0, -1, "n", "north"}, [NORTH_EAST] = {1, -1, "ne", "north-east"},
    [EAST] = {1, 0, "e", "east"},    [SOUTH_EAST] = {1, 1, "se", "south-east"},
    [SOUTH] = {0, 1, "s", "south"},  [SOUTH_WEST] = {-1, 1, "sw", "south-west"},
    [WEST] = {-1, 0, "w", "west"},   [NORTH_WEST] = {-1, -1, "nw", "north-west"},
};

bool room_in_world(RoomPoint room) {
    return room.gx >= -ROOM_LIMIT && room.gx <= ROOM_LIMIT && room.gy >= -ROOM_LIMIT &&
           room.gy <= ROOM_LIMIT;
}

bool tile_in_world(TilePoint tile) {
    return room_in_world(tile_room(tile));
}

TileArea rooms_area(RoomPoint middle, int32_t radius) {
    TilePoint corner = room_origin((RoomPoint){middle.gx - radius, middle.gy - radius});
    int32_t rooms = 2 * radius + 1;
    return (TileArea){corner.x, corner.y, rooms * ROOM_WIDTH, rooms * ROOM_HEIGHT};
}

uint64_t tile_distance_squared(TilePoint a, TilePoint b) {
    uint64_t x = (uint64_t)ABS(a.x - b.x);
    uint64_t y = (uint64_t)ABS(a.y - b.y);
    return MAX(x, y) > INT32_MAX ? UINT64_MAX : x * x + y * y;
}

Direction direction_of(int64_t x, int64_t y) {
    /* 70/169 is tan(22.5 degrees), where one direction gives way to the next. */
    int step_x = ABS(x) * 169 > ABS(y) * 70 ? SIGN(x) : 0;
    int step_y = ABS(y) * 169 > ABS(x) * 70 ? SIGN(y) : 0;
    static const Direction BY_STEP[3][3] = {
        {NORTH_WEST, NORTH, NORTH_EAST}, {WEST, SOUTH, EAST}, {SOUTH_WEST, SOUTH, SOUTH_EAST}};
    return BY_STEP[step_y + 1][step_x + 1];
}

Direction tile_bearing(TilePoint from, TilePoint to) {
    return direction_of(to.x - from.x, to.y - from.y);
}

Position position_at(TilePoint tile) {
    RoomPoint room = tile_room(tile);
    PixelPoint origin = frame_origin(room);
    PixelPoint middle = tile_middle(tile);
    return (Position){room, (int32_t)(middle.x - origin.x) * SUBPIXELS,
                      (int32_t)(middle.y - origin.y) * SUBPIXELS};
}

static void shift_axis(int64_t *room, int32_t *offset, int32_t room_pixels) {
    int32_t frame_pixels = room_pixels + 2 * FRAME_MARGIN;
    int32_t shift = (*offset >= (frame_pixels - BUFFER_PIXELS) * SUBPIXELS) -
                    (*offset < BUFFER_PIXELS * SUBPIXELS);
    *room += shift;
    *offset -= shift * room_pixels * SUBPIXELS;
}

Position position_moved(Position position, int32_t x, int32_t y) {
    position.x += x;
    position.y += y;
    shift_axis(&position.room.gx, &position.x, ROOM_PIXEL_WIDTH);
    shift_axis(&position.room.gy, &position.y, ROOM_PIXEL_HEIGHT);
    return position;
}
