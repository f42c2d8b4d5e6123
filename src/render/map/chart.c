#include "render/map/chart.h"

#include <math.h>

#include "base/memory.h"
#include "base/random.h"
#include "render/map/paper.h"
#include "render/map/patch.h"

enum {
    VIEWS_CACHED = 3,
    SYMBOL_SPACING = 8, /* canvas pixels */
    SYMBOL_LEVEL = 1,   /* the furthest that has symbols */
    SINGLE_TREE_ZOOM = 2,
};

typedef struct {
    MapPatch *patch;
    uint64_t revision, used;
} Slot;

struct MapChart {
    MapSource source;
    uint64_t seed, revision;
    uint64_t frame;
    int whole_level; /* the last that was seen complete: it stands in while another is painted */
    Slot *slots;
    size_t count, capacity;
    MapSurvey survey;
};

/* The patches of one level under a camera. */
typedef struct {
    MapPatchKey first;
    int across, count;
} Grid;

MapChart *map_chart_create(void) {
    return memory_zeroed(1, sizeof(MapChart));
}

static void forget_patches(MapChart *chart) {
    while (chart->count > 0) {
        free(chart->slots[--chart->count].patch);
    }
}

void map_chart_destroy(MapChart *chart) {
    if (chart) {
        forget_patches(chart);
        free(chart->slots);
        free(chart);
    }
}

void map_chart_set(MapChart *chart, MapSource source, uint64_t revision) {
    uint64_t seed = gen_seed(source.generator);
    if (seed != chart->seed || !level_equal(source.level, chart->source.level) ||
        source.explored != chart->source.explored) {
        forget_patches(chart);
    }
    chart->source = source;
    chart->seed = seed;
    chart->revision = revision;
}

static int camera_level(const MapCamera *camera) {
    return MAX(0, (int)lround(camera->zoom) - MAP_ZOOM_TILES);
}

static Grid grid_under(const MapCamera *camera, int level) {
    SDL_Rect area = camera->area;
    int64_t side = (int64_t)(MAP_PATCH * TILE_PIXELS) << level;
    PixelPoint low = map_camera_pixel(camera, (SDL_Point){area.x, area.y});
    PixelPoint high = map_camera_pixel(camera, (SDL_Point){area.x + area.w, area.y + area.h});
    MapPatchKey first = {level, floor_divide(low.x, side), floor_divide(low.y, side)};
    int across = (int)(floor_divide(high.x, side) - first.x + 1);
    return (Grid){first, across, across * (int)(floor_divide(high.y, side) - first.y + 1)};
}

static MapPatchKey grid_key(Grid grid, int index) {
    return (MapPatchKey){grid.first.level, grid.first.x + index % grid.across,
                         grid.first.y + index / grid.across};
}

static Slot *find_slot(MapChart *chart, MapPatchKey key) {
    for (size_t i = 0; i < chart->count; i++) {
        MapPatchKey held = chart->slots[i].patch->key;
        if (held.x == key.x && held.y == key.y && held.level == key.level) {
            chart->slots[i].used = chart->frame;
            return &chart->slots[i];
        }
    }
    return NULL;
}

/* NULL where there is nothing to draw. */
static const MapPatch *painted_patch(MapChart *chart, MapPatchKey key) {
    Slot *slot = find_slot(chart, key);
    return slot && !slot->patch->blank ? slot->patch : NULL;
}

static Slot *claim_slot(MapChart *chart, size_t most) {
    if (chart->count < most) {
        chart->slots =
            memory_reserve(chart->slots, &chart->capacity, chart->count + 1, sizeof(Slot));
        chart->slots[chart->count] = (Slot){.patch = memory_zeroed(1, sizeof(MapPatch))};
        return &chart->slots[chart->count++];
    }
    Slot *oldest = chart->slots;
    for (size_t i = 1; i < chart->count; i++) {
        if (chart->slots[i].used < oldest->used) {
            oldest = &chart->slots[i];
        }
    }
    return oldest;
}

/* The index of the missing or stale patch nearest the middle, or -1. */
static int next_to_paint(MapChart *chart, Grid grid) {
    int best = -1;
    int best_distance = INT32_MAX;
    for (int i = 0; i < grid.count; i++) {
        Slot *slot = find_slot(chart, grid_key(grid, i));
        int distance = ABS(i % grid.across * 2 + 1 - grid.across) +
                       ABS(i / grid.across * 2 + 1 - grid.count / grid.across);
        if ((!slot || slot->revision != chart->revision) && distance < best_distance) {
            best = i;
            best_distance = distance;
        }
    }
    return best;
}

bool map_chart_paint(MapChart *chart, const MapCamera *camera, int microseconds) {
    uint64_t deadline = SDL_GetPerformanceCounter() +
                        SDL_GetPerformanceFrequency() / 1000 * (uint64_t)microseconds / 1000;
    Grid grid = grid_under(camera, camera_level(camera));
    chart->frame++;
    int index = next_to_paint(chart, grid);
    for (bool first = true; index >= 0; first = false) {
        if (!first && SDL_GetPerformanceCounter() >= deadline) {
            return false;
        }
        MapPatchKey key = grid_key(grid, index);
        Slot *slot = find_slot(chart, key);
        if (!slot) {
            slot = claim_slot(chart, (size_t)grid.count * VIEWS_CACHED);
        }
        *slot = (Slot){slot->patch, chart->revision, chart->frame};
        slot->patch->key = key;
        map_patch_paint(slot->patch, &chart->survey, &chart->source);
        index = next_to_paint(chart, grid);
    }
    chart->whole_level = grid.first.level;
    return true;
}

/* Where a patch lies on the canvas. Neighbours share their edges exactly. */
static SDL_Rect patch_rect(const MapCamera *camera, MapPatchKey key) {
    TilePoint low = map_patch_corner(key);
    TilePoint high = map_patch_corner((MapPatchKey){key.level, key.x + 1, key.y + 1});
    SDL_Point from =
        map_camera_point(camera, (PixelPoint){low.x * TILE_PIXELS, low.y * TILE_PIXELS});
    SDL_Point to =
        map_camera_point(camera, (PixelPoint){high.x * TILE_PIXELS, high.y * TILE_PIXELS});
    return (SDL_Rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

static void draw_patch(SDL_Surface *surface, SDL_Rect clip, SDL_Rect rect, const MapPatch *patch) {
    SDL_Rect shown;
    if (!SDL_IntersectRect(&rect, &clip, &shown)) {
        return;
    }
    int step = (MAP_PATCH << 16) / rect.w;
    for (int y = shown.y; y < shown.y + shown.h; y++) {
        const uint32_t *from = patch->pixels[(y - rect.y) * MAP_PATCH / rect.h];
        Colour *to = (Colour *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4);
        for (int x = shown.x; x < shown.x + shown.w; x++) {
            uint32_t pixel = from[(x - rect.x) * step >> 16];
            int alpha = (int)(pixel >> 24);
            if (alpha != 0) {
                to[x] = alpha == OPAQUE ? pixel & 0xffffff : colour_mix(to[x], pixel, alpha);
            }
        }
    }
}

static void draw_level(MapChart *chart, Canvas *canvas, const MapCamera *camera, int level) {
    SDL_Rect bounds = canvas_bounds(canvas);
    SDL_Rect clip;
    if (!SDL_IntersectRect(&camera->area, &bounds, &clip)) {
        return;
    }
    Grid grid = grid_under(camera, level);
    for (int i = 0; i < grid.count; i++) {
        const MapPatch *patch = painted_patch(chart, grid_key(grid, i));
        if (patch) {
            draw_patch(canvas_surface(canvas), clip, patch_rect(camera, patch->key), patch);
        }
    }
}

void map_chart_draw(MapChart *chart, Canvas *canvas, const MapCamera *camera) {
    if (chart->source.explored) {
        map_paper_draw(canvas, camera, chart->source.level.kind != LEVEL_OUTDOORS);
    }
    int level = camera_level(camera);
    if (chart->whole_level != level && ABS(chart->whole_level - level) <= 2) {
        draw_level(chart, canvas, camera, chart->whole_level);
    }
    draw_level(chart, canvas, camera, level);
}

static void draw_symbol(Canvas *canvas, SDL_Rect rect, int x, int y, uint8_t symbol) {
    SpriteId sprite = symbol == MAP_SYMBOL_PEAK ? SPRITE_MARK_PEAK : SPRITE_MARK_TREES;
    int left = rect.x + (2 * x + 1) * rect.w / (2 * MAP_PATCH) - SPRITES[sprite].width / 2;
    int top = rect.y + (2 * y + 1) * rect.h / (2 * MAP_PATCH) - SPRITES[sprite].height / 2 - 2;
    canvas_sprite(canvas, sprite, symbol == MAP_SYMBOL_PEAK ? x : symbol - 1, left, top);
}

/* Stands are drawn on a staggered, jittered lattice `spacing` patch pixels apart. */
static void draw_stands(Canvas *canvas, SDL_Rect rect, const MapPatch *patch, int spacing,
                        bool with_trees) {
    for (int row = 0; row < MAP_PATCH / spacing; row++) {
        for (int column = 0; column < MAP_PATCH / spacing; column++) {
            uint64_t hash = hash_point((uint64_t)(patch->key.x + patch->key.y), column, row);
            int x = column * spacing + ((row & 1) * 4 + (int)(hash & 3)) * spacing / 8;
            int y = row * spacing + (int)(hash >> 2 & 3) * spacing / 8;
            uint8_t symbol = patch->stands[y][x];
            bool peak = symbol == MAP_SYMBOL_PEAK;
            if (peak ? (column + row * 2) % 3 == 0 && hash >> 4 & 3 : symbol && with_trees) {
                draw_symbol(canvas, rect, x, y, symbol);
            }
        }
    }
}

static void draw_trees(Canvas *canvas, SDL_Rect rect, const MapPatch *patch) {
    for (int y = 0; y < MAP_PATCH; y++) {
        for (int x = 0; x < MAP_PATCH; x++) {
            if (patch->trees[y][x]) {
                draw_symbol(canvas, rect, x, y, patch->trees[y][x]);
            }
        }
    }
}

void map_chart_draw_symbols(MapChart *chart, Canvas *canvas, const MapCamera *camera) {
    int level = camera_level(camera);
    if (level > SYMBOL_LEVEL) {
        return;
    }
    int zoom = (int)lround(camera->zoom);
    int spacing = MAX(2, SYMBOL_SPACING >> MAX(0, MAP_ZOOM_TILES - zoom));
    SDL_Rect before = canvas_clip(canvas, camera->area);
    Grid grid = grid_under(camera, level);
    for (int i = 0; i < grid.count; i++) {
        const MapPatch *patch = painted_patch(chart, grid_key(grid, i));
        if (patch) {
            SDL_Rect rect = patch_rect(camera, patch->key);
            draw_stands(canvas, rect, patch, spacing, zoom > SINGLE_TREE_ZOOM);
            if (zoom <= SINGLE_TREE_ZOOM) {
                draw_trees(canvas, rect, patch);
            }
        }
    }
    canvas_unclip(canvas, before);
}

void map_chart_landmarks(MapChart *chart, const MapCamera *camera, LandmarkVisitor *visit,
                         void *context) {
    Grid grid = grid_under(camera, camera_level(camera));
    for (int i = 0; i < grid.count; i++) {
        const MapPatch *patch = painted_patch(chart, grid_key(grid, i));
        for (int j = 0; patch && j < patch->landmark_count; j++) {
            if (!visit(context, patch->landmarks[j])) {
                return;
            }
        }
    }
}
