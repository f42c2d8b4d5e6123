/* Times the maps: a frame of the map screen at each zoom with 1,000,000 rooms explored, the seed
 * preview at each key, and the painter at two scales. A 60 Hz frame is 16.7 ms. */
#include <stdio.h>

#include "base/memory.h"
#include "base/os.h"
#include "image/image.h"
#include "render/map/preview.h"
#include "screens/map/view.h"
#include "support/timing.h"
#include "world/explored.h"

enum { ROOMS = 1000000, SQUARE_SIDE = 1000, FRAMES = 40, PAN_PIXELS = 17, KEYS = 300, RUNS = 5 };

static double milliseconds_since(int64_t start) {
    return (double)(thread_time() - start) / 1e6;
}

/* One solid square; or a road that turns now and then, which takes far more blocks to store. */
static Sim *explored_world(bool square) {
    Seed seed = seed_from_number(214);
    Sim *sim = sim_create(&seed);
    Random random = random_seeded(1, 1);
    RoomPoint room = {0, 0};
    DirectionInfo way = DIRECTIONS[EAST];
    for (int64_t i = 0; sim->explored < ROOMS; i++) {
        if (square) {
            room =
                (RoomPoint){i % SQUARE_SIDE - SQUARE_SIDE / 2, i / SQUARE_SIDE - SQUARE_SIDE / 2};
        } else {
            way = i % 50 == 0 ? DIRECTIONS[random_below(&random, DIRECTION_COUNT)] : way;
            room = (RoomPoint){room.gx + way.x, room.gy + way.y};
        }
        sim->explored += explored_add(sim->ledger, OUTDOORS, room);
    }
    return sim;
}

/* From an empty cache, and panning as fast as the keys can. Returns the worst frame. */
static double time_zoom(Canvas *canvas, const Sim *sim, int zoom) {
    MapView *view = memory_zeroed(1, sizeof *view);
    map_view_init(view, sim);
    view->camera.area = canvas_bounds(canvas);
    view->camera.zoom = zoom;
    double worst = 0;
    double total = 0;
    int unfilled = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        int64_t start = thread_time();
        unfilled += !map_view_draw(view, canvas, sim, MAP_FRAME_MICROSECONDS);
        map_spots_draw_names(&view->spots, canvas, &view->camera, NULL, &(Covers){0});
        double taken = milliseconds_since(start);
        worst = MAX(worst, taken);
        total += taken;
        map_camera_pan(&view->camera, frame < FRAMES / 2 ? PAN_PIXELS : -PAN_PIXELS, 3);
    }
    printf(
        "  2^%-3d tiles a pixel: mean %5.2f ms, worst %5.2f ms, %d of %d frames still filling in\n",
        zoom - MAP_ZOOM_TILES, total / FRAMES, worst, unfilled, FRAMES);
    map_view_free(view);
    free(view);
    return worst;
}

static void time_map_screen(Canvas *canvas, bool square) {
    Sim *sim = explored_world(square);
    printf("map frame, 640x360, 1,000,000 rooms in a %s:\n", square ? "square" : "winding road");
    double worst = 0;
    for (int zoom = MAP_ZOOM_NEAREST; zoom <= MAP_ZOOM_FURTHEST; zoom += zoom < 16 ? 1 : 8) {
        double taken = time_zoom(canvas, sim, zoom);
        worst = MAX(worst, taken);
    }
    printf("map_frame_ms_worst_%s: %.2f\n", square ? "square" : "road", worst);
    sim_destroy(sim);
}

static void time_preview(Canvas *canvas) {
    MapPreview *preview = map_preview_create();
    double worst = 0;
    double total = 0;
    for (uint64_t key = 0; key < KEYS; key++) {
        int64_t start = thread_time();
        Seed seed = seed_from_number(hash_mix(0, key));
        map_preview_set(preview, &seed);
        map_preview_draw(preview, canvas, (SDL_Rect){0, 0, 256, 176});
        double taken = milliseconds_since(start);
        worst = MAX(worst, taken);
        total += taken;
    }
    printf("preview_ms_mean: %.2f\npreview_ms_worst: %.2f\n", total / KEYS, worst);
    map_preview_destroy(preview);
}

/* The best of a few runs, without and with making the PNG. */
static void time_painter(int64_t scale, double best[2]) {
    Generator *generator = gen_create(214);
    Image image = image_create(1024, 1024);
    for (int run = 0; run < RUNS; run++) {
        Buffer png = {0};
        Error error;
        int64_t start = thread_time();
        map_paint(&(MapSource){.generator = generator}, (TileArea){0, 0, 1024, 1024}, scale,
                  image.pixels);
        double painted = milliseconds_since(start);
        image_encode(&image, NULL, &png, &error);
        double encoded = milliseconds_since(start);
        best[0] = run == 0 ? painted : MIN(best[0], painted);
        best[1] = run == 0 ? encoded : MIN(best[1], encoded);
        buffer_free(&png);
    }
    printf("map 1024x1024 at scale %d: %.1f ms to paint, %.1f ms with the PNG\n", (int)scale,
           best[0], best[1]);
    image_free(&image);
    gen_destroy(generator);
}

int main(void) {
    Error error;
    Canvas *canvas = canvas_create(BUILD_FOLDER "/assets", &error);
    if (!canvas) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    time_map_screen(canvas, true);
    time_map_screen(canvas, false);
    time_preview(canvas);
    double near[2];
    double far[2];
    time_painter(1, near);
    time_painter(64, far);
    printf("scale_64_to_1_paint: %.2f\nscale_64_to_1_with_png: %.2f\n", far[0] / near[0],
           far[1] / near[1]);
    canvas_destroy(canvas);
    return 0;
}
