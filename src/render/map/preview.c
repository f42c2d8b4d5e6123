#include "render/map/preview.h"

#include "base/memory.h"
#include "render/map/chart.h"
#include "render/map/marks.h"
#include "render/map/paper.h"

enum {
    NEAR_WIDTH = 2 * ROOM_WIDTH,
    NEAR_HEIGHT = 3 * ROOM_HEIGHT,
    EDGE_PIXELS = 22,
    BESIDE_PIXELS = 12
};

struct MapPreview {
    Generator *generator; /* NULL with no seed */
    MapChart *chart;
    TilePoint start, beacon;
    bool at_camp;
    char caption[MAP_CAPTION_MAX + 1];
};

MapPreview *map_preview_create(void) {
    MapPreview *preview = memory_zeroed(1, sizeof *preview);
    preview->chart = map_chart_create();
    return preview;
}

void map_preview_destroy(MapPreview *preview) {
    if (preview) {
        map_preview_set(preview, NULL);
        map_chart_destroy(preview->chart);
        free(preview);
    }
}

/* The biome at the start, after the most striking thing within a stroll of it. */
static void write_caption(MapPreview *preview) {
    enum {
        TILES = NEAR_WIDTH * NEAR_HEIGHT,
        MIDDLE = NEAR_HEIGHT / 2 * NEAR_WIDTH + NEAR_WIDTH / 2
    };
    uint8_t grounds[TILES];
    uint8_t biomes[TILES];
    TilePoint corner = tile_offset(preview->start, -NEAR_WIDTH / 2, -NEAR_HEIGHT / 2);
    gen_area(preview->generator, OUTDOORS, (TileArea){corner.x, corner.y, NEAR_WIDTH, NEAR_HEIGHT},
             (Planes){.ground = grounds, .biome = biomes, .stride = NEAR_WIDTH});
    int counts[GROUND_COUNT] = {0};
    bool river = false;
    bool sea = false;
    for (int i = 0; i < TILES; i++) {
        counts[grounds[i]]++;
        sea = sea || biomes[i] == BIOME_SEA;
        if (!river && grounds[i] == GROUND_SHALLOW && counts[GROUND_SHALLOW] % 16 == 0) {
            river = gen_river_at(preview->generator,
                                 tile_offset(corner, i % NEAR_WIDTH, i / NEAR_WIDTH));
        }
    }
    bool wet = counts[GROUND_DEEP] + counts[GROUND_SHALLOW] > TILES / 16;
    const char *feature = counts[GROUND_ROCK] > TILES / 16 ? "rocky " : "";
    if (biomes[MIDDLE] == BIOME_SEA) {
        feature = "";
    } else if (river) {
        feature = "river ";
    } else if (wet) {
        feature = sea || biomes[MIDDLE] == BIOME_COAST || biomes[MIDDLE] == BIOME_ISLANDS
                      ? "windy "
                      : "lakeside ";
    }
    const char *biome = biomes[MIDDLE] == BIOME_FOREST ? "forest" : BIOMES[biomes[MIDDLE]].name;
    bool fits = strlen(feature) + strlen(biome) < sizeof preview->caption;
    text_format(preview->caption, sizeof preview->caption, "%s%s", fits ? feature : "", biome);
}

void map_preview_set(MapPreview *preview, const Seed *seed) {
    if (preview->generator && (!seed || gen_seed(preview->generator) != seed->number)) {
        gen_destroy(preview->generator);
        preview->generator = NULL;
        preview->caption[0] = '\0';
    }
    if (!seed) {
        return;
    }
    if (!preview->generator) {
        preview->generator = gen_create(seed->number);
    }
    TilePoint start = seed->elsewhere ? seed->tile : gen_start(preview->generator);
    if (!preview->caption[0] || !tile_equal(start, preview->start)) {
        preview->start = start;
        preview->at_camp = !seed->elsewhere;
        preview->beacon = gen_nearest_beacon(preview->generator, start).tile;
        write_caption(preview);
        map_chart_set(preview->chart, (MapSource){.generator = preview->generator}, 0);
    }
}

const char *map_preview_caption(const MapPreview *preview) {
    return preview->caption;
}

typedef struct {
    Canvas *canvas;
    const MapCamera *camera;
} Marking;

/* The other landmarks are left for the player to find. */
static bool mark_landmark(void *context, Landmark landmark) {
    const Marking *marking = context;
    if (landmark.kind <= LANDMARK_CAVE) {
        map_mark_draw(marking->canvas, SPRITE_MARK_LANDMARKS, (int)landmark.kind,
                      map_camera_tile_point(marking->camera, landmark.tile));
    }
    return true;
}

void map_preview_draw(MapPreview *preview, Canvas *canvas, SDL_Rect area) {
    SDL_Rect before = canvas_clip(canvas, area);
    if (preview->generator) {
        MapCamera camera =
            map_camera_fitting(area, preview->start, preview->beacon, MAP_ZOOM_TILES, EDGE_PIXELS);
        map_chart_paint(preview->chart, &camera, MAP_NO_HURRY);
        map_chart_draw(preview->chart, canvas, &camera);
        map_chart_draw_symbols(preview->chart, canvas, &camera);
        map_chart_landmarks(preview->chart, &camera, mark_landmark, &(Marking){canvas, &camera});
        SDL_Point start = map_camera_tile_point(&camera, preview->start);
        map_badge_draw(canvas, SPRITE_MARK_LANDMARKS, LANDMARK_BEACON,
                       map_camera_tile_point(&camera, preview->beacon));
        /* Beside the start, so that the camp's tent still shows. */
        start.x += preview->at_camp ? BESIDE_PIXELS : 0;
        map_badge_draw(canvas, SPRITE_MARK_PLAYER, 0, start);
    } else {
        map_paper_draw(canvas, &(MapCamera){.area = area}, false);
    }
    map_compass_draw(canvas, (SDL_Point){area.x + area.w - 16, area.y + area.h - 16});
    canvas_unclip(canvas, before);
}
