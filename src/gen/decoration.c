#include "gen/decoration.h"

#include <string.h>

/* A block's columns and one more on each side, rounded up to whole vectors. */
enum { LOTS_WIDTH = BLOCK_SIDE + 16 };

_Static_assert(HABITAT_ROW == 2 * FLORA_CHANCES, "a row is the strewn chances, then the spaced");

static CoverId cover_of(GroundId ground, Habitat habitat) {
    if (ground != GROUND_GRASS) {
        return habitat == HABITAT_PEAK ? COVER_PEAK : COVER_PLAIN;
    }
    if (habitat == HABITAT_LUSH || habitat == HABITAT_FRINGE) {
        return COVER_LUSH;
    }
    return habitat == HABITAT_WOODS ? COVER_WOODS : COVER_PLAIN;
}

static void fill_chances(const Decoration *decoration, Packed bare, const char *letters,
                         Packed *tiles) {
    for (int32_t i = 0; i < FLORA_CHANCES; i++) {
        tiles[i] = bare;
    }
    for (int32_t i = 0; letters[i] != '\0'; i++) {
        tiles[i] = (Packed)(bare | decoration->objects[(uint8_t)letters[i]] << PACKED_OBJECT);
    }
}

LANEWISE uint16_t line_key(uint64_t key, int64_t line) {
    uint64_t bits = key + (uint64_t)line;
    return lane_key((uint32_t)bits + (uint32_t)(bits >> 32) * 0x2c1b3c6dU);
}

/* Every tile draws a lot, and one that beats all eight around it is spaced. In a thicket, half the
 * dark squares of a chessboard are: a closed canopy, and still too few to close the ways beneath.
 */
TUNED(draw_spacing, (Decoration * decoration, TilePoint corner), (decoration, corner)) {
    uint16_t columns[LOTS_WIDTH];
    Lane lots[BLOCK_SIDE][LOTS_WIDTH];
    for (int32_t x = 0; x < LOTS_WIDTH; x++) {
        columns[x] = line_key(decoration->key >> 8, floor_modulo(corner.x + x - 1, BLOCK_SIDE));
    }
    for (int32_t y = 0; y < BLOCK_SIDE; y++) {
        uint16_t row = line_key(decoration->key >> 16, floor_modulo(corner.y + y, BLOCK_ROWS));
        for (int32_t x = 0; x < LOTS_WIDTH; x++) {
            lots[y][x] = lane(lane_hash(columns[x], row) >> 1);
        }
    }
    for (int32_t y = BLOCK_APRON; y < BLOCK_SIDE - BLOCK_APRON; y++) {
        Lane parity = lane((int)((corner.x + corner.y + y) & 1));
        INDEPENDENT for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            Lane rival = lane_max(lots[y][x], lots[y][x + 2]);
            rival = lane_max(
                rival, lane_max(lane_max(lots[y - 1][x], lots[y - 1][x + 1]), lots[y - 1][x + 2]));
            rival = lane_max(
                rival, lane_max(lane_max(lots[y + 1][x], lots[y + 1][x + 1]), lots[y + 1][x + 2]));
            decoration->spaced[0][y][x] = lane_above(lots[y][x + 1], rival);
            decoration->spaced[1][y][x] = lane(lane_above(lots[y][x + 1], 0) & -((x + parity) & 1));
        }
    }
}

void decoration_init(Decoration *decoration, uint64_t key, TilePoint first) {
    decoration->key = key;
    draw_spacing(decoration, tile_offset(first, 0, -BLOCK_APRON));
    memset(decoration->objects, OBJECT_NONE, sizeof decoration->objects);
    memset(decoration->grounds, GROUND_COUNT, sizeof decoration->grounds);
    for (ObjectId object = 0; object < OBJECT_COUNT; object++) {
        decoration->objects[(uint8_t)OBJECTS[object].letter] = (uint8_t)object;
    }
    for (GroundId ground = 0; ground < GROUND_COUNT; ground++) {
        decoration->grounds[(uint8_t)GROUNDS[ground].letter] = (uint8_t)ground;
    }
    Packed *row = decoration->tiles;
    for (BiomeId biome = 0; biome < BIOME_CAVE; biome++) {
        for (Habitat habitat = 0; habitat < HABITAT_COUNT; habitat++, row += HABITAT_ROW) {
            const Flora *flora = flora_of(biome, habitat);
            GroundId ground = decoration->grounds[(uint8_t)flora->ground];
            Packed bare = pack(ground, cover_of(ground, habitat), OBJECT_NONE);
            fill_chances(decoration, bare, flora->strewn, row);
            fill_chances(decoration, bare, flora->spaced, row + FLORA_CHANCES);
        }
    }
}

/* Turns each habitat into an index of the tiles. */
TUNED(draw_flora, (const Decoration *decoration, Block *block), (decoration, block)) {
    uint16_t columns[BLOCK_SIDE];
    for (int32_t x = 0; x < BLOCK_SIDE; x++) {
        columns[x] = line_key(decoration->key, block->corner.x + x);
    }
    for (int32_t y = BLOCK_APRON; y < block->rows - BLOCK_APRON; y++) {
        uint16_t row = line_key(~decoration->key, block->corner.y + y);
        INDEPENDENT for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            Lane habitat = block->habitat[y][x];
            Lane spaced = lane_choose(-(habitat & HABITAT_THICKET), decoration->spaced[1][y][x],
                                      decoration->spaced[0][y][x]);
            spaced = lane(spaced & lane_above(block->trail[y][x], TRAIL_VERGE));
            Lane chance = lane((uint16_t)lane_hash(columns[x], row) / (65536 / FLORA_CHANCES));
            block->habitat[y][x] =
                lane((habitat & -HABITAT_ROW) + (spaced & FLORA_CHANCES) + chance);
        }
    }
}

void decoration_plant(const Decoration *decoration, Block *block) {
    int32_t end = block->rows - BLOCK_APRON;
    if (block->step == 1) {
        draw_flora(decoration, block);
    }
    for (int32_t y = BLOCK_APRON; y < end; y++) {
#pragma GCC unroll 64
        for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            block->tiles[y][x] = decoration->tiles[(uint16_t)block->habitat[y][x]];
        }
    }
    for (int32_t y = BLOCK_APRON; y < end && block->step > 1; y++) {
        for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            block->tiles[y][x] &= (1 << PACKED_OBJECT) - 1;
        }
    }
}
