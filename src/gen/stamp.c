#include "gen/stamp.h"

enum { OWN_GROUND = GROUND_COUNT };

static int32_t ground_of_letter(char letter) {
    int32_t ground = 0;
    while (ground < GROUND_COUNT && GROUNDS[ground].letter != letter) {
        ground++;
    }
    return ground;
}

/* The ground drawn at a column, or else to the left of the objects there. */
static int32_t ground_under(const Decoration *decoration, const char *row, int32_t column) {
    while (column > 0 && (decoration->by_letter[(uint8_t)row[column]] != OBJECT_NONE ||
                          row[column] == TEMPLATE_TREE)) {
        column--;
    }
    return row[column] == TEMPLATE_BARE || row[column] == ' ' ? OWN_GROUND
                                                              : ground_of_letter(row[column]);
}

static void set_tile(Block *block, int32_t y, int32_t x, int32_t ground, uint8_t object) {
    if (ground != block->ground[y][x]) {
        block->ground[y][x] = (uint8_t)ground;
        block->cover[y][x] = COVER_PLAIN;
    }
    block->object[y][x] = object;
}

static void stamp_letter(const Stamp *stamp, const Decoration *decoration, Block *block, int32_t y,
                         int32_t x, Spot cell) {
    const char *row = stamp->template->rows[cell.y];
    char letter = row[cell.x];
    if (letter == ' ') {
        return;
    }
    if (letter == TEMPLATE_TREE) {
        letter = FLORA[stamp->biome][HABITAT_WOODS].spaced[0];
    }
    uint8_t object = decoration->by_letter[(uint8_t)letter];
    int32_t ground = ground_under(decoration, row, cell.x);
    if (ground == OWN_GROUND) {
        ground = block->ground[y][x];
        ground = GROUNDS[ground].footing == FOOTING_FREE ? ground
                 : ground == GROUND_ROCK                 ? GROUND_STONE
                                                         : GROUND_DIRT;
    }
    bool in_keep = cell.y <= TEMPLATE_ABOVE && ABS(cell.x - TEMPLATE_LEFT) <= TEMPLATE_KEEP;
    if (block->trail[y][x] < 0 && !in_keep && object != OBJECT_PAVING) {
        object = OBJECT_NONE;
        ground = ground == GROUND_STONE || ground == GROUND_SAND ? ground : GROUND_DIRT;
    }
    set_tile(block, y, x, ground, object);
}

static void stamp_bridge(Box box, Block *block, int32_t y, int32_t x, Spot cell) {
    bool eastward = box.bottom - box.top == BRIDGE_WIDTH;
    int32_t along = eastward ? cell.x : cell.y;
    int32_t length = eastward ? box.right - box.left : box.bottom - box.top;
    if (along < BRIDGE_LANDING || along >= length - BRIDGE_LANDING) {
        set_tile(block, y, x, GROUND_DIRT, OBJECT_NONE);
    } else {
        set_tile(block, y, x, GROUND_SHALLOW, OBJECT_BRIDGE);
    }
}

void stamp_apply(const Stamp *stamp, const Decoration *decoration, Block *block, int32_t left,
                 int32_t top) {
    Box box = stamp->box;
    int32_t right = MIN(box.right - left, BLOCK_SIDE);
    int32_t bottom = MIN(box.bottom - top, block->grid.rows - BLOCK_APRON);
    for (int32_t y = MAX(box.top - top, BLOCK_APRON); y < bottom; y++) {
        for (int32_t x = MAX(box.left - left, 0); x < right; x++) {
            Spot cell = {x + left - box.left, y + top - box.top};
            if (stamp->template != NULL) {
                stamp_letter(stamp, decoration, block, y, x, cell);
            } else {
                stamp_bridge(box, block, y, x, cell);
            }
        }
    }
}
