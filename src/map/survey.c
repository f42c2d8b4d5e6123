#include "map/survey.h"

#include <string.h>

#include "base/memory.h"
#include "gen/cave.h"
#include "world/explored.h"

enum { BLOCK_WIDTH = EXPLORED_BLOCK * ROOM_WIDTH, BLOCK_HEIGHT = EXPLORED_BLOCK * ROOM_HEIGHT };

enum { LOOKUP_COST = 4 }; /* asking for a block, in blocks gone through */

_Static_assert(EXPLORED_BLOCK == 16, "a row of a block is read as two bytes");

/* Samples along one axis, both ends included; empty when first > last. */
typedef struct {
    int first, last;
} Span;

/* The samples that `length` tiles touch, starting `offset` tiles from the survey's corner. */
static Span span_touched(int64_t offset, int64_t length, int64_t scale) {
    int64_t first = floor_divide(offset, scale);
    int64_t last = floor_divide(offset + length - 1, scale);
    return (Span){(int)CLAMP(first, 0, MAP_SPAN), (int)CLAMP(last, -1, MAP_SPAN - 1)};
}

static void mark_known(MapSurvey *survey, Span across, Span down) {
    for (int y = down.first; y <= down.last; y++) {
        for (int x = across.first; x <= across.last; x++) {
            survey->known[y * MAP_SPAN + x] = 1;
        }
    }
}

static void mark_block(MapSurvey *survey, TilePoint block, const uint8_t *bits) {
    int64_t left = block.x * BLOCK_WIDTH - survey->corner.x;
    int64_t top = block.y * BLOCK_HEIGHT - survey->corner.y;
    Span across = span_touched(left, BLOCK_WIDTH, survey->scale);
    Span down = span_touched(top, BLOCK_HEIGHT, survey->scale);
    if (across.first > across.last || down.first > down.last) {
        return;
    }
    /* A stored block is never empty, so one that lies within a pixel need not be read. */
    if (floor_modulo(left, survey->scale) + BLOCK_WIDTH <= survey->scale &&
        floor_modulo(top, survey->scale) + BLOCK_HEIGHT <= survey->scale) {
        mark_known(survey, across, down);
        return;
    }
    for (int64_t y = 0; y < EXPLORED_BLOCK; y++) {
        /* Each run of explored rooms in the row is marked at once. */
        unsigned row = bits[2 * y] | (unsigned)bits[2 * y + 1] << 8;
        while (row != 0) {
            int64_t start = __builtin_ctz(row);
            int64_t rooms = __builtin_ctz(~(row >> start));
            mark_known(survey,
                       span_touched(left + start * ROOM_WIDTH, rooms * ROOM_WIDTH, survey->scale),
                       span_touched(top + y * ROOM_HEIGHT, ROOM_HEIGHT, survey->scale));
            row &= ~0U << (start + rooms);
        }
    }
}

/* Asks for each block under the survey, or goes through all that are stored: whichever is less. */
static void mark_explored(MapSurvey *survey, const Ledger *ledger, Level level) {
    int64_t reach = MAP_SPAN * survey->scale - 1;
    TilePoint low = {floor_divide(survey->corner.x, BLOCK_WIDTH),
                     floor_divide(survey->corner.y, BLOCK_HEIGHT)};
    TilePoint high = {floor_divide(survey->corner.x + reach, BLOCK_WIDTH),
                      floor_divide(survey->corner.y + reach, BLOCK_HEIGHT)};
    size_t stored = ledger_count(ledger, ROW_EXPLORED);
    if (high.x - low.x + 1 > (int64_t)stored / LOOKUP_COST / (high.y - low.y + 1)) {
        for (size_t i = 0; i < stored; i++) {
            Row row = ledger_row(ledger, ROW_EXPLORED, i);
            TilePoint block = row.key.tile;
            if (block.x >= low.x && block.x <= high.x && block.y >= low.y && block.y <= high.y &&
                level_equal(row.key.level, level)) {
                mark_block(survey, block, row.value.data);
            }
        }
        return;
    }
    for (int64_t y = low.y; y <= high.y; y++) {
        for (int64_t x = low.x; x <= high.x; x++) {
            Bytes bits;
            if (ledger_get(ledger, ROW_EXPLORED, (Place){level, {x, y}}, &bits)) {
                mark_block(survey, (TilePoint){x, y}, bits.data);
            }
        }
    }
}

/* A cave is small, so from afar it is made whole and then sampled. */
static void survey_distant_cave(MapSurvey *survey, const MapSource *source) {
    memset(survey->ground, GROUND_ROCK, MAP_SAMPLES);
    memset(survey->object, OBJECT_NONE, MAP_SAMPLES);
    memset(survey->biome, BIOME_CAVE, MAP_SAMPLES);
    memset(survey->cover, COVER_PLAIN, MAP_SAMPLES);
    memset(survey->height, 0, MAP_SAMPLES);
    TileArea bounds = cave_floor(gen_seed(source->generator), source->level).bounds;
    Span across = span_touched(bounds.x - survey->corner.x, bounds.width, survey->scale);
    Span down = span_touched(bounds.y - survey->corner.y, bounds.height, survey->scale);
    if (across.first > across.last || down.first > down.last) {
        return;
    }
    uint8_t *ground = memory_zeroed((size_t)bounds.width, (size_t)bounds.height);
    gen_area(source->generator, source->level, bounds,
             (Planes){.ground = ground, .stride = (size_t)bounds.width});
    for (int y = down.first; y <= down.last; y++) {
        for (int x = across.first; x <= across.last; x++) {
            TilePoint tile = tile_offset(survey->corner, x * survey->scale, y * survey->scale);
            if (area_contains(bounds, tile)) {
                survey->ground[y * MAP_SPAN + x] = ground[area_index(bounds, tile)];
            }
        }
    }
    free(ground);
}

bool map_survey(MapSurvey *survey, const MapSource *source, TilePoint corner, int64_t scale) {
    survey->corner = tile_offset(corner, -MAP_MARGIN * scale, -MAP_MARGIN * scale);
    survey->scale = scale;
    survey->underground = source->level.kind != LEVEL_OUTDOORS;
    memset(survey->known, source->explored == NULL, MAP_SAMPLES);
    if (source->explored) {
        mark_explored(survey, source->explored, source->level);
        if (!memchr(survey->known, 1, MAP_SAMPLES)) {
            return false;
        }
    }
    TileArea area = {survey->corner.x, survey->corner.y, MAP_SPAN, MAP_SPAN};
    Planes planes = {survey->ground, survey->object, survey->biome,
                     survey->cover,  survey->height, MAP_SPAN};
    if (scale == 1) {
        gen_area(source->generator, source->level, area, planes);
        if (source->edits) {
            world_overlay(source->edits, source->level, area, planes);
        }
    } else if (survey->underground) {
        survey_distant_cave(survey, source);
    } else {
        gen_overview(source->generator, area, scale, planes);
    }
    return true;
}

static void include_block(TilePoint block, const uint8_t *bits, TilePoint *low, TilePoint *high) {
    TilePoint corner = {block.x * BLOCK_WIDTH, block.y * BLOCK_HEIGHT};
    if (corner.x >= low->x && corner.y >= low->y && corner.x + BLOCK_WIDTH - 1 <= high->x &&
        corner.y + BLOCK_HEIGHT - 1 <= high->y) {
        return;
    }
    for (int32_t y = 0; y < EXPLORED_BLOCK; y++) {
        for (int32_t x = 0; x < EXPLORED_BLOCK; x++) {
            if (explored_bit(bits, x, y)) {
                TilePoint room =
                    tile_offset(corner, (int64_t)x * ROOM_WIDTH, (int64_t)y * ROOM_HEIGHT);
                *low = (TilePoint){MIN(low->x, room.x), MIN(low->y, room.y)};
                *high = (TilePoint){MAX(high->x, room.x + ROOM_WIDTH - 1),
                                    MAX(high->y, room.y + ROOM_HEIGHT - 1)};
            }
        }
    }
}

bool map_block_bounds(Row block, TilePoint *low, TilePoint *high) {
    *low = (TilePoint){INT64_MAX, INT64_MAX};
    *high = (TilePoint){INT64_MIN, INT64_MIN};
    include_block(block.key.tile, block.value.data, low, high);
    return low->x <= high->x;
}

bool map_explored_bounds(const Ledger *ledger, Level level, TilePoint *low, TilePoint *high) {
    *low = (TilePoint){INT64_MAX, INT64_MAX};
    *high = (TilePoint){INT64_MIN, INT64_MIN};
    for (size_t i = 0; i < ledger_count(ledger, ROW_EXPLORED); i++) {
        Row row = ledger_row(ledger, ROW_EXPLORED, i);
        if (level_equal(row.key.level, level)) {
            include_block(row.key.tile, row.value.data, low, high);
        }
    }
    return low->x <= high->x;
}
