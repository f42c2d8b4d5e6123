#include "support/test.h"

#include "image/image.h"
#include "render/map/chart.h"
#include "render/map/preview.h"
#include "world/explored.h"

static const SDL_Rect AREA = {0, 0, 320, 200};

static Canvas *open_canvas(void) {
    Error error;
    Canvas *canvas = canvas_create(BUILD_FOLDER "/assets", &error);
    assert_non_null(canvas);
    return canvas;
}

static uint64_t picture_hash(const Canvas *canvas) {
    Image image = image_create(AREA.w, AREA.h);
    canvas_read(canvas, AREA, image.pixels);
    uint64_t hash = bytes_hash((Bytes){image.pixels, (size_t)AREA.w * (size_t)AREA.h * 3}, 0);
    image_free(&image);
    return hash;
}

TEST(a_point_and_its_place_agree_at_the_rim_too) {
    const PixelPoint middles[] = {{-7, 300}, {ROOM_LIMIT * ROOM_PIXEL_WIDTH, -12345}};
    for (size_t i = 0; i < COUNT_OF(middles); i++) {
        for (int zoom = MAP_ZOOM_NEAREST; zoom <= MAP_ZOOM_FURTHEST; zoom++) {
            MapCamera camera = {AREA, middles[i], zoom};
            SDL_Point point =
                map_camera_point(&camera, map_camera_pixel(&camera, (SDL_Point){3, 191}));
            assert_int_equal(point.x, 3);
            assert_int_equal(point.y, 191);
        }
    }
}

TEST(zooming_keeps_the_place_under_the_mouse) {
    MapCamera camera = {AREA, {4096, -8192}, 6};
    SDL_Point mouse = {40, 170};
    PixelPoint place = map_camera_pixel(&camera, mouse);
    for (int step = 1; step <= 12; step++) {
        map_camera_zoom(&camera, 6 - step / 4.0, mouse);
        SDL_Point point = map_camera_point(&camera, place);
        assert_in_range(point.x, mouse.x - 2, mouse.x + 2);
        assert_in_range(point.y, mouse.y - 2, mouse.y + 2);
    }
}

TEST(the_camp_and_the_rim_fit_on_one_map) {
    TilePoint ends[] = {{0, 0}, room_origin((RoomPoint){-ROOM_LIMIT, ROOM_LIMIT})};
    MapCamera camera = map_camera_fitting(AREA, ends[0], ends[1], MAP_ZOOM_TILES, 10);
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        SDL_Point point = map_camera_tile_point(&camera, ends[i]);
        assert_true(SDL_PointInRect(&point, &AREA));
    }
}

TEST(a_chart_fills_in_to_what_the_painter_paints) {
    Canvas *canvas = open_canvas();
    Generator *generator = gen_create(11);
    MapChart *chart = map_chart_create();
    MapSource source = {.generator = generator};
    map_chart_set(chart, source, 0);
    const int levels[] = {0, 1, 6, 30, 0};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        MapCamera camera = {AREA, {INT64_C(1) << 54, -999}, MAP_ZOOM_TILES + levels[i]};
        int frames = 1;
        while (!map_chart_paint(chart, &camera, 0)) {
            frames++;
        }
        assert_in_range(frames, 6, 12);
        assert_true(map_chart_paint(chart, &camera, 0));
        map_chart_draw(chart, canvas, &camera);
        uint64_t drawn = picture_hash(canvas);

        TilePoint corner = pixel_tile(map_camera_pixel(&camera, (SDL_Point){0, 0}));
        Image image = image_create(AREA.w, AREA.h);
        map_paint(&source, (TileArea){corner.x, corner.y, AREA.w, AREA.h}, INT64_C(1) << levels[i],
                  image.pixels);
        canvas_image(canvas, image.pixels, AREA);
        assert_int_equal(drawn, picture_hash(canvas));
        image_free(&image);
    }
    map_chart_destroy(chart);
    gen_destroy(generator);
    canvas_destroy(canvas);
}

static bool count_landmark(void *context, Landmark landmark) {
    (void)landmark;
    ++*(int *)context;
    return true;
}

TEST(a_landmark_is_listed_once_its_room_is_explored) {
    Generator *generator = gen_create(11);
    Ledger *ledger = ledger_create();
    MapChart *chart = map_chart_create();
    TilePoint beacon = gen_nearest_beacon(generator, gen_start(generator)).tile;
    RoomPoint room = tile_room(beacon);
    MapCamera camera = {AREA, tile_middle(beacon), MAP_ZOOM_TILES};
    int counts[2] = {0};
    for (int revision = 0; revision < 2; revision++) {
        explored_add(ledger, OUTDOORS, (RoomPoint){room.gx + 1 - revision, room.gy});
        map_chart_set(chart, (MapSource){generator, .explored = ledger}, (uint64_t)revision);
        map_chart_paint(chart, &camera, MAP_NO_HURRY);
        map_chart_landmarks(chart, &camera, count_landmark, &counts[revision]);
    }
    int in_room = 0;
    gen_landmarks(generator, rooms_area(room, 0), count_landmark, &in_room);
    assert_true(in_room > 0);
    assert_int_equal(counts[1] - counts[0], in_room);
    map_chart_destroy(chart);
    ledger_destroy(ledger);
    gen_destroy(generator);
}

static uint64_t preview_hash(MapPreview *preview, Canvas *canvas, const Seed *seed) {
    map_preview_set(preview, seed);
    map_preview_draw(preview, canvas, AREA);
    assert_int_equal(map_preview_caption(preview)[0] != '\0', seed != NULL);
    return picture_hash(canvas);
}

TEST(the_preview_follows_the_seed_and_its_place) {
    Canvas *canvas = open_canvas();
    MapPreview *preview = map_preview_create();
    Seed seeds[] = {seed_from_number(0), seed_from_number(1), seed_from_number(1)};
    seed_move_to_room(&seeds[2], (RoomPoint){ROOM_LIMIT, -ROOM_LIMIT});
    uint64_t first = preview_hash(preview, canvas, &seeds[0]);
    uint64_t second = preview_hash(preview, canvas, &seeds[1]);
    assert_int_not_equal(first, second);
    assert_int_not_equal(second, preview_hash(preview, canvas, &seeds[2]));
    assert_int_not_equal(first, preview_hash(preview, canvas, NULL));
    assert_int_equal(first, preview_hash(preview, canvas, &seeds[0]));
    map_preview_destroy(preview);
    canvas_destroy(canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_and_its_place_agree_at_the_rim_too),
        cmocka_unit_test(zooming_keeps_the_place_under_the_mouse),
        cmocka_unit_test(the_camp_and_the_rim_fit_on_one_map),
        cmocka_unit_test(a_chart_fills_in_to_what_the_painter_paints),
        cmocka_unit_test(a_landmark_is_listed_once_its_room_is_explored),
        cmocka_unit_test(the_preview_follows_the_seed_and_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
