#include "gen/stamp.h"

/* The ground for a letter that leaves the choice to the land: the same, if it can be walked on. */
static Lane dry_ground(Packed tile) {
    static const Packed INSTEAD[GROUND_COUNT] = {
        [GROUND_DEEP] = GROUND_DIRT, [GROUND_SHALLOW] = GROUND_DIRT, [GROUND_ROCK] = GROUND_STONE};
    Packed instead = INSTEAD[packed_ground(tile)];
    return lane_choose(lane_above(instead, 0), instead, tile & UINT8_MAX);
}

/* `left` is the block's column of the template's first. Masks spare it a branch at each letter. */
static void stamp_row(const Stamp *stamp, const Decoration *decoration, int32_t row, int32_t left,
                      Packed *tiles, const Lane *trail) {
    Lane drawn = GROUND_COUNT; /* the ground that objects stand on, if not the land's own */
    int32_t end = MIN(TEMPLATE_WIDTH, BLOCK_SIDE - left);
    for (int32_t column = 0; column < end; column++) {
        uint8_t letter = (uint8_t)stamp->template->rows[row][column];
        Lane object = decoration->objects[letter == TEMPLATE_TREE ? stamp->tree : letter];
        drawn = lane_choose(lane_above(object, OBJECT_NONE), drawn, decoration->grounds[letter]);
        int32_t x = left + column;
        if (x >= 0) {
            Lane ground = lane_choose(lane_below(drawn, GROUND_COUNT), drawn, dry_ground(tiles[x]));
            bool in_keep = (row <= TEMPLATE_ABOVE) & (ABS(column - TEMPLATE_LEFT) <= TEMPLATE_KEEP);
            Lane trodden = lane(lane_below(trail[x], 0) & -(!in_keep & (object != OBJECT_PAVING)));
            Lane path = lane_choose(-(drawn == GROUND_STONE), GROUND_STONE, GROUND_DIRT);
            Lane made = lane_choose(trodden, path, ground | object << PACKED_OBJECT);
            tiles[x] = (Packed)lane_choose(-(letter == ' '), tiles[x], made);
        }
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
