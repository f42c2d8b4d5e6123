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

void decoration_init(Decoration *decoration, uint64_t key) {
    decoration->key = key;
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

LANEWISE uint16_t line_key(uint64_t key, int64_t line) {
    uint64_t bits = key + (uint64_t)line;
    return lane_key((uint32_t)bits + (uint32_t)(bits >> 32) * 0x2c1b3c6dU);
}

/* Every tile draws a lot, and one that beats all eight around it is spaced. In a thicket, half the
 * dark squares of a chessboard are: a closed canopy, and still too few to close the ways beneath.
 * Each habitat becomes an index into the tiles. */
VECTORISED static void draw_lots(uint64_t key, Block *restrict block) {
    uint16_t columns[LOTS_WIDTH];
    Lane squares[LOTS_WIDTH]; /* the lot to beat in a thicket, in the even rows */
    Lane lots[BLOCK_SIDE][LOTS_WIDTH];
    Plane triples; /* the best of each lot and the two beside it */
    int32_t rows = block->rows;
    for (int32_t x = 0; x < LOTS_WIDTH; x++) {
        columns[x] = line_key(key, block->corner.x + x - 1);
        squares[x] = ((block->corner.x + block->corner.y + x) & 1) == 0 ? 0 : INT16_MAX;
    }
    for (int32_t y = 0; y < rows; y++) {
        uint16_t row = line_key(key << 32 | key >> 32, block->corner.y + y);
        for (int32_t x = 0; x < LOTS_WIDTH; x++) {
            lots[y][x] = lane_hash(columns[x], row);
        }
    }
    for (int32_t y = 0; y < rows; y++) {
        INDEPENDENT for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            triples[y][x] = lane_max(lane_max(lots[y][x], lots[y][x + 1]), lots[y][x + 2]);
        }
    }
    for (int32_t y = BLOCK_APRON; y < rows - BLOCK_APRON; y++) {
        INDEPENDENT for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            Lane lot = lots[y][x + 1];
            Lane rival = lane_max(lane_max(lots[y][x], lots[y][x + 2]),
                                  lane_max(triples[y - 1][x], triples[y + 1][x]));
            Lane habitat = block->habitat[y][x];
            rival = lane_choose(-(habitat & HABITAT_THICKET), squares[x + (y & 1)], rival);
            Lane spaced = lane(lane_above(lot >> 1, rival >> 1) &
                               lane_above(block->trail[y][x], TRAIL_VERGE));
            block->habitat[y][x] = lane((habitat & -HABITAT_ROW) + (spaced & FLORA_CHANCES) +
                                        ((lot >> 3) & (FLORA_CHANCES - 1)));
        }
    }
}

void decoration_plant(const Decoration *decoration, Block *block) {
    int32_t end = block->rows - BLOCK_APRON;
    if (block->step == 1) {
        draw_lots(decoration->key, block);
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
