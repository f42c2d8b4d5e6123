#include "gen/decoration.h"

#include <string.h>

/* A block's columns and one more on each side, rounded up to whole vectors. */
enum { LOTS_WIDTH = BLOCK_SIDE + 16 };

_Static_assert(HABITAT_ROW == 2 * FLORA_CHANCES, "a row is the strewn chances, then the spaced");

void decoration_init(Decoration *decoration, uint64_t key) {
    decoration->key = key;
    memset(decoration->by_letter, OBJECT_NONE, sizeof decoration->by_letter);
    for (int32_t object = 0; object < OBJECT_COUNT; object++) {
        decoration->by_letter[(uint8_t)OBJECTS[object].letter] = (uint8_t)object;
    }
    uint8_t *row = decoration->objects;
    for (int32_t biome = 0; biome < BIOME_CAVE; biome++) {
        for (int32_t habitat = 0; habitat < HABITAT_COUNT; habitat++, row += HABITAT_ROW) {
            const Flora *flora = &FLORA[biome][habitat];
            for (int32_t i = 0; i < FLORA_CHANCES; i++) {
                row[i] = decoration->by_letter[(uint8_t)flora->strewn[i]];
                row[FLORA_CHANCES + i] = decoration->by_letter[(uint8_t)flora->spaced[i]];
            }
        }
    }
}

LANEWISE uint16_t line_key(uint64_t key, int64_t line) {
    uint64_t bits = key + (uint64_t)line;
    return lane_key((uint32_t)bits + (uint32_t)(bits >> 32) * 0x2c1b3c6dU);
}

/* Every tile draws a lot. One that beats all eight around it is spaced; in a thicket it need only
 * beat the four beside it. Each habitat becomes an index into the objects. */
VECTORISED static void draw_lots(uint64_t key, Block *block) {
    uint16_t columns[LOTS_WIDTH];
    Lane lots[BLOCK_SIDE][LOTS_WIDTH];
    int32_t rows = block->grid.rows;
    for (int32_t x = 0; x < LOTS_WIDTH; x++) {
        columns[x] = line_key(key, block->grid.corner.x + x - 1);
    }
    for (int32_t y = 0; y < rows; y++) {
        uint16_t row = line_key(key << 32 | key >> 32, block->grid.corner.y + y);
        for (int32_t x = 0; x < LOTS_WIDTH; x++) {
            lots[y][x] = lane_hash(columns[x], row);
        }
    }
    for (int32_t y = BLOCK_APRON; y < rows - BLOCK_APRON; y++) {
        const Lane *above = lots[y - 1];
        const Lane *level = lots[y];
        const Lane *below = lots[y + 1];
        for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            Lane lot = level[x + 1];
            Lane sides = lane_max(lane_max(level[x], level[x + 2]), lane_max(above[x + 1], below[x + 1]));
            Lane corners = lane_max(lane_max(above[x], above[x + 2]), lane_max(below[x], below[x + 2]));
            Lane habitat = block->habitat[y][x];
            Lane thicket = lane_above(habitat & HABITAT_THICKET, 0);
            Lane spaced = lane(lane_above(lot, sides) & (lane_above(lot, corners) | thicket) &
                               lane_below(habitat & HABITAT_KEPT_CLEAR, 1));
            block->habitat[y][x] = lane((habitat & -HABITAT_ROW) + (spaced & FLORA_CHANCES) +
                                        ((lot >> 3) & (FLORA_CHANCES - 1)));
        }
    }
}

void decoration_plant(const Decoration *decoration, Block *block) {
    draw_lots(decoration->key, block);
    int32_t end = block->grid.rows - BLOCK_APRON;
    for (int32_t y = BLOCK_APRON; y < end; y++) {
        for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            block->object[y][x] = decoration->objects[(uint16_t)block->habitat[y][x]];
        }
    }
}
