#include "gen/stamp.h"

/* The ground for a letter of a template that leaves the choice to the land. */
static Packed dry_ground(Packed tile) {
    GroundId ground = packed_ground(tile);
    if (GROUNDS[ground].footing == FOOTING_FREE) {
        return tile & ((1 << PACKED_OBJECT) - 1);
    }
    return pack(ground == GROUND_ROCK ? GROUND_STONE : GROUND_DIRT, COVER_PLAIN, OBJECT_NONE);
}

/* `left` is the block's column of the template's first. */
static void stamp_row(const Stamp *stamp, const Decoration *decoration, int32_t row, int32_t left,
                      Packed *tiles, const Lane *trail) {
    GroundId drawn = GROUND_COUNT; /* the ground that objects stand on, if not the land's own */
    for (int32_t column = 0; column < TEMPLATE_WIDTH; column++) {
        char letter = stamp->template->rows[row][column];
        if (letter == TEMPLATE_TREE) {
            letter = flora_of(stamp->biome, HABITAT_WOODS)->spaced[0];
        }
        ObjectId object = decoration->objects[(uint8_t)letter];
        drawn = object == OBJECT_NONE ? decoration->grounds[(uint8_t)letter] : drawn;
        int32_t x = left + column;
        if (letter == ' ' || x < 0 || x >= BLOCK_SIDE) {
            continue;
        }
        Packed ground =
            drawn == GROUND_COUNT ? dry_ground(tiles[x]) : pack(drawn, COVER_PLAIN, OBJECT_NONE);
        bool in_keep = row <= TEMPLATE_ABOVE && ABS(column - TEMPLATE_LEFT) <= TEMPLATE_KEEP;
        if (trail[x] < 0 && !in_keep && object != OBJECT_PAVING) {
            object = OBJECT_NONE;
            ground = drawn == GROUND_STONE ? ground : pack(GROUND_DIRT, COVER_PLAIN, OBJECT_NONE);
        }
        tiles[x] = (Packed)(ground | object << PACKED_OBJECT);
    }
}

static void bridge_row(Box box, int32_t row, int32_t left, Packed *tiles) {
    int32_t width = box.right - box.left;
    int32_t length = MAX(width, box.bottom - box.top);
    for (int32_t x = MAX(left, 0); x < MIN(left + width, BLOCK_SIDE); x++) {
        int32_t along = width == length ? x - left : row;
        bool landing = along < BRIDGE_LANDING || along >= length - BRIDGE_LANDING;
        tiles[x] = landing ? pack(GROUND_DIRT, COVER_PLAIN, OBJECT_NONE)
                           : pack(GROUND_SHALLOW, COVER_PLAIN, OBJECT_BRIDGE);
    }
}

void stamp_apply(const Stamp *stamp, const Decoration *decoration, Block *block, int32_t left,
                 int32_t top) {
    Box box = stamp->box;
    int32_t bottom = MIN(box.bottom - top, block->rows - BLOCK_APRON);
    for (int32_t y = MAX(box.top - top, BLOCK_APRON); y < bottom; y++) {
        int32_t row = y + top - box.top;
        if (stamp->template != NULL) {
            stamp_row(stamp, decoration, row, box.left - left, block->tiles[y], block->trail[y]);
        } else {
            bridge_row(box, row, box.left - left, block->tiles[y]);
        }
    }
}
