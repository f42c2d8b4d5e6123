/* Makes an area of the outdoors: sheet by sheet, and each sheet block by block. */
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "gen/cave.h"
#include "gen/forecast.h"
#include "gen/habitats.h"
#include "gen/survey.h"

/* Everything that one call works with; too large for a thread's stack. */
typedef struct {
    _Alignas(64) Block block;
    Axes rows, columns[SHEET_COLUMNS];
    Decoration decoration;
    Stencils stencils;
    Survey survey;
    Forecast forecast;
} Workshop;

static Workshop *workshop_create(Scope scope) {
    Workshop *workshop = memory_aligned(_Alignof(Workshop), sizeof(Workshop));
    survey_init(&workshop->survey, scope);
    return workshop;
}

static Workshop *workshop_for_tiles(const Generator *generator, TilePoint first) {
    Workshop *workshop = workshop_create(SCOPE_TILES);
    decoration_init(&workshop->decoration, generator->decoration_key, first);
    stencils_init(&workshop->stencils);
    return workshop;
}

static void workshop_destroy(Workshop *workshop) {
    survey_free(&workshop->survey);
    memory_free_aligned(workshop);
}

/* The sheet that begins at that sample of an area, and the block at that sample of a sheet. */
static TileArea sheet_at(TileArea area, int64_t scale, int64_t left, int64_t top) {
    return (TileArea){area.x + left * scale, area.y + top * scale,
                      (int32_t)MIN(area.width - left, SHEET_WIDTH),
                      (int32_t)MIN(area.height - top, SHEET_HEIGHT)};
}

static Box block_box(TileArea sheet, int32_t left, int32_t top) {
    return (Box){left, top, MIN(left + BLOCK_SIDE, sheet.width),
                 MIN(top + BLOCK_ROWS, sheet.height)};
}

static void wall_off_rim(Block *block) {
    TilePoint last =
        tile_offset(block->corner, BLOCK_SIDE * block->step, block->rows * block->step);
    if (tile_in_world(block->corner) && tile_in_world(last)) {
        return;
    }
    for (int32_t y = 0; y < block->rows; y++) {
        for (int32_t x = 0; x < BLOCK_SIDE; x++) {
            if (!tile_in_world(tile_offset(block->corner, x * block->step, y * block->step))) {
                block->tiles[y][x] = pack(GROUND_ROCK, COVER_PLAIN, OBJECT_NONE);
                block->biome[y][x] = BIOME_HIGHLANDS;
            }
        }
    }
}

/* `box` is the block's samples within the sheet. Blocks are made in reading order. */
static void make_fields(Workshop *workshop, const Generator *generator, int64_t step, Box box) {
    Block *block = &workshop->block;
    const Plan *plan = &workshop->survey.plan;
    int32_t row = box.top / BLOCK_ROWS;
    int32_t column = box.left / BLOCK_SIDE;
    Axes *columns = &workshop->columns[column];
    bool even_rows = plan->scope == SCOPE_BIOMES;
    int32_t top = box.top - (even_rows ? (int32_t)(plan->sheet.y & 1) : BLOCK_APRON);
    block->corner = (TilePoint){plan->sheet.x + box.left * step, plan->sheet.y + top * step};
    block->step = step;
    block->row_step = even_rows ? 2 : step;
    block->rows = even_rows ? (box.bottom - top + 1) / 2 : box.bottom - top + BLOCK_APRON;
    if (box.top == 0) {
        terrain_columns(&generator->terrain, block, columns);
    }
    if (box.left == 0) {
        terrain_rows(&generator->terrain, block, &workshop->rows);
    }
    terrain_fill(&generator->terrain, columns, &workshop->rows, block);
    for (uint32_t i = plan->strokes[row][column].first; i != 0; i = plan->marks[i].next) {
        stroke_paint(&plan->marks[i].stroke, block, box.left, top);
    }
}

static void make_block(Workshop *workshop, const Generator *generator, int64_t step, Box box) {
    Block *block = &workshop->block;
    const Plan *plan = &workshop->survey.plan;
    make_fields(workshop, generator, step, box);
    habitats_classify(block);
    decoration_plant(&workshop->decoration, block);
    MarkList stamps = plan->stamps[box.top / BLOCK_ROWS][box.left / BLOCK_SIDE];
    for (uint32_t i = stamps.first; i != 0; i = plan->marks[i].next) {
        stamp_apply(&plan->marks[i].stamp, &workshop->stencils, &workshop->decoration, block,
                    box.left, box.top - BLOCK_APRON);
    }
    wall_off_rim(block);
}

/* Where one block goes in the caller's planes. */
typedef struct {
    size_t first, stride;
    int32_t width, height;
} Window;

LANEWISE void unpack_row(const uint16_t *restrict from, int32_t shift, uint16_t mask,
                         uint8_t *restrict to) {
    INDEPENDENT for (int32_t x = 0; x < BLOCK_SIDE; x++) {
        to[x] = (uint8_t)(from[x] >> shift & mask);
    }
}

LANEWISE void unpack_plane(const void *plane, int32_t shift, uint16_t mask, uint8_t *to,
                           Window window) {
    const uint16_t *from = (const uint16_t *)plane + BLOCK_APRON * BLOCK_SIDE;
    for (int32_t y = 0; to != NULL && y < window.height; y++, from += BLOCK_SIDE) {
        uint8_t *row = to + window.first + (size_t)y * window.stride;
        if (window.width == BLOCK_SIDE) {
            unpack_row(from, shift, mask, row);
        } else {
            uint8_t whole[BLOCK_SIDE];
            unpack_row(from, shift, mask, whole);
            memcpy(row, whole, (size_t)window.width);
        }
    }
}

TUNED(unpack_block, (Block * block, const Planes *planes, const Window *window),
      (block, planes, window)) {
    unpack_plane(block->tiles, PACKED_GROUND, 15, planes->ground, *window);
    unpack_plane(block->tiles, PACKED_COVER, 15, planes->cover, *window);
    unpack_plane(block->tiles, PACKED_OBJECT, UINT8_MAX, planes->object, *window);
    unpack_plane(block->biome, 0, UINT8_MAX, planes->biome, *window);
    if (planes->height != NULL) {
        terrain_heights(block);
        unpack_plane(block->fields[FIELD_ELEVATION], 0, UINT8_MAX, planes->height, *window);
    }
}

/* The caller's rows are far apart and cold, so they are sent for while the block is being made. */
static void prefetch(const uint8_t *plane, Window window) {
    for (int32_t y = 0; plane != NULL && y < window.height; y++) {
        __builtin_prefetch(plane + window.first + (size_t)y * window.stride + window.width - 1, 1,
                           2);
    }
}

/* `offset` is that of the sheet's first sample in the planes. */
static void make_sheet(Workshop *workshop, const Generator *generator, TileArea sheet, int64_t step,
                       Planes planes, size_t offset) {
    survey_sheet(&workshop->survey, generator, sheet, step);
    for (int32_t top = 0; top < sheet.height; top += BLOCK_ROWS) {
        for (int32_t left = 0; left < sheet.width; left += BLOCK_SIDE) {
            Box box = block_box(sheet, left, top);
            Window window = {offset + (size_t)top * planes.stride + (size_t)left, planes.stride,
                             box.right - left, box.bottom - top};
            prefetch(planes.ground, window);
            prefetch(planes.object, window);
            make_block(workshop, generator, step, box);
            unpack_block(&workshop->block, &planes, &window);
        }
    }
}

void gen_overview(const Generator *generator, TileArea area, int64_t scale, Planes planes) {
    Workshop *workshop = workshop_for_tiles(generator, (TilePoint){area.x, area.y});
    for (int64_t top = 0; top < area.height; top += SHEET_HEIGHT) {
        for (int64_t left = 0; left < area.width; left += SHEET_WIDTH) {
            make_sheet(workshop, generator, sheet_at(area, scale, left, top), scale, planes,
                       (size_t)top * planes.stride + (size_t)left);
        }
    }
    workshop_destroy(workshop);
}

/* Returns those of the wanted that it did not find. */
static BiomeSet search_sheet(Workshop *workshop, const Generator *generator, TileArea sheet,
                             BiomeSet wanted) {
    survey_sheet(&workshop->survey, generator, sheet, 1);
    for (int32_t top = 0; top < sheet.height; top += BLOCK_ROWS) {
        for (int32_t left = 0; left < sheet.width && wanted != 0; left += BLOCK_SIDE) {
            Box box = block_box(sheet, left, top);
            make_fields(workshop, generator, 1, box);
            wanted &= ~habitats_find_biomes(&workshop->block, box.right - left, wanted);
        }
    }
    return wanted;
}

/* Makes each run of blocks that may have something wanted. */
static BiomeSet search_tract(Workshop *workshop, const Generator *generator, TileArea tract,
                             BiomeSet wanted) {
    forecast_make(&workshop->forecast, generator, tract, &workshop->block);
    for (int32_t top = 0; top < tract.height; top += BLOCK_ROWS) {
        const BiomeSet *possible = workshop->forecast.possible[top / BLOCK_ROWS];
        for (int32_t left = 0, right = 0; left < tract.width; left = right + BLOCK_SIDE) {
            right = left;
            while (right < tract.width && (possible[right / BLOCK_SIDE] & wanted) != 0) {
                right += BLOCK_SIDE;
            }
            if (right > left) {
                TileArea run = {tract.x + left, tract.y + top, MIN(right, tract.width) - left,
                                MIN(BLOCK_ROWS, tract.height - top)};
                wanted = search_sheet(workshop, generator, run, wanted);
            }
        }
    }
    return wanted;
}

/* Biomes are broad, so a few tiles picked at random mostly find one sooner than a sweep does. The
 * bare terrain says which of them are worth making. */
static BiomeSet probe(Workshop *workshop, const Generator *generator, TileArea area,
                      BiomeSet wanted) {
    enum { TILES_PER_PROBE = 1500 };
    int64_t probes = (int64_t)area.width * area.height / TILES_PER_PROBE;
    for (int64_t i = 0; i < probes && wanted != 0; i++) {
        uint64_t bits = hash_mix(0, (uint64_t)i);
        TilePoint tile = {area.x + (uint32_t)bits % (uint32_t)area.width,
                          area.y + (uint32_t)(bits >> 32) % (uint32_t)area.height};
        if (wanted >> terrain_biome(terrain_at(&generator->terrain, tile)) & 1) {
            wanted = search_sheet(workshop, generator, (TileArea){tile.x, tile.y, 1, 1}, wanted);
        }
    }
    return wanted;
}

bool gen_has_biomes(const Generator *generator, TileArea area, BiomeSet wanted) {
    Workshop *workshop = workshop_create(SCOPE_BIOMES);
    wanted = probe(workshop, generator, area, wanted);
    for (int64_t top = 0; top < area.height; top += TRACT_HEIGHT) {
        for (int64_t left = 0; left < area.width && wanted != 0; left += TRACT_WIDTH) {
            TileArea tract = {area.x + left, area.y + top,
                              (int32_t)MIN(area.width - left, TRACT_WIDTH),
                              (int32_t)MIN(area.height - top, TRACT_HEIGHT)};
            wanted = search_tract(workshop, generator, tract, wanted);
        }
    }
    workshop_destroy(workshop);
    return wanted == 0;
}

void gen_area(const Generator *generator, Level level, TileArea area, Planes planes) {
    if (level.kind == LEVEL_CAVE) {
        cave_area(generator->seed, level, area, planes);
    } else if (level.kind == LEVEL_VAULT) {
        cave_vault_area(level, area, planes);
    } else {
        gen_overview(generator, area, 1, planes);
    }
}

bool gen_river_at(const Generator *generator, TilePoint tile) {
    Workshop *workshop = workshop_for_tiles(generator, tile);
    Block *block = &workshop->block;
    survey_sheet(&workshop->survey, generator, (TileArea){tile.x, tile.y, 1, 1}, 1);
    make_block(workshop, generator, 1, (Box){0, 0, 1, 1});
    bool fresh = GROUNDS[packed_ground(block->tiles[BLOCK_APRON][0])].footing == FOOTING_WATER &&
                 block->fields[FIELD_ELEVATION][BLOCK_APRON][0] >= 0;
    const Plan *plan = &workshop->survey.plan;
    block->river[BLOCK_APRON][0] = DISTANT;
    for (uint32_t i = plan->strokes[0][0].first; i != 0; i = plan->marks[i].next) {
        if (plan->marks[i].stroke.kind == STROKE_RIVER) {
            stroke_paint(&plan->marks[i].stroke, block, 0, -BLOCK_APRON);
        }
    }
    bool river = fresh && block->river[BLOCK_APRON][0] < FINE / 2;
    workshop_destroy(workshop);
    return river;
}
