/* What can be laid underfoot, beneath whatever stands there. Saves hold these ids: add to them,
 * never renumber. */
#pragma once

typedef enum {
    FLOOR_NONE = 0,
    FLOOR_BOARDS = 1,
    FLOOR_PALE_BOARDS = 2,
    FLOOR_RED_BOARDS = 3,
    FLOOR_CLAY_TILES = 4,
    FLOOR_FLAGSTONES = 5,
    FLOOR_STRAW_MAT = 6,
    FLOOR_SHELL_MOSAIC = 7,
    FLOOR_RED_RUG = 8,
    FLOOR_BLUE_RUG = 9,
    FLOOR_COUNT
} FloorId;
