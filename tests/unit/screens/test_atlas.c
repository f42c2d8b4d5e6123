/* The exported map, of land that lies together, far apart, strung out and scattered. */
#include "support/desk.h"
#include "support/test.h"

#include "base/random.h"
#include "image/image.h"
#include "screens/map/atlas.h"
#include "world/explored.h"

typedef struct {
    Desk *desk;
    MapView view;
    RoomPoint rooms[4000]; /* all that the test has explored */
    size_t count;
} Journey;

static int set_up(void **state) {
    Journey *journey = test_calloc(1, sizeof *journey);
    journey->desk = desk_open("214");
    map_view_init(&journey->view, journey->desk->app->sim);
    journey->rooms[journey->count++] = (RoomPoint){0, 0};
    *state = journey;
    return 0;
}

static int tear_down(void **state) {
    Journey *journey = *state;
    map_view_free(&journey->view);
    desk_close(journey->desk);
    test_free(journey);
    return 0;
}

static void explore(Journey *journey, RoomPoint corner, int across, int down) {
    Sim *sim = journey->desk->app->sim;
    for (int i = 0; i < across * down; i++) {
        RoomPoint room = {corner.gx + i % across, corner.gy + i / across};
        assert_true(journey->count < COUNT_OF(journey->rooms));
        journey->rooms[journey->count++] = room;
        sim->explored += explored_add(sim->ledger, OUTDOORS, room);
    }
}

static bool shows(const MapCamera *camera, RoomPoint room, int furthest) {
    SDL_Point from = map_camera_tile_point(camera, room_origin(room));
    SDL_Point to =
        map_camera_tile_point(camera, room_origin((RoomPoint){room.gx + 1, room.gy + 1}));
    return camera->zoom <= furthest && SDL_PointInRect(&from, &camera->area) &&
           SDL_PointInRect(&to, &camera->area);
}

/* Every room is whole on some panel, at that zoom or nearer, and no panel covers another or its
 * heading. Returns how many panels there are. */
static size_t assert_all_shown(const Journey *journey, int furthest) {
    Atlas atlas = atlas_lay_out(journey->desk->app->sim, &journey->view);
    assert_in_range(MAX(atlas.size.x, atlas.size.y), CANVAS_WIDTH_MIN, ATLAS_SIDE_MAX);
    for (size_t room = 0; room < journey->count; room++) {
        size_t panel = 0;
        while (!shows(&atlas.panels[panel].camera, journey->rooms[room], furthest)) {
            assert_true(++panel < atlas.count);
        }
    }
    for (size_t i = 0; i < atlas.count; i++) {
        SDL_Rect area = atlas.panels[i].camera.area;
        assert_true(area.x + area.w <= atlas.size.x && area.y + area.h <= atlas.size.y);
        SDL_Rect headed = {area.x, area.y - ATLAS_HEADING_HEIGHT, area.w,
                           area.h + ATLAS_HEADING_HEIGHT};
        for (size_t j = 0; j < i; j++) {
            assert_false(SDL_HasIntersection(&headed, &atlas.panels[j].camera.area));
        }
    }
    size_t count = atlas.count;
    atlas_free(&atlas);
    return count;
}

static void land_that_lies_together_is_one_panel(void **state) {
    explore(*state, (RoomPoint){-20, -20}, 25, 30);
    explore(*state, (RoomPoint){30, 40}, 3, 3);
    assert_int_equal(assert_all_shown(*state, MAP_ZOOM_TILES), 1);
}

static void each_far_cluster_has_a_panel(void **state) {
    explore(*state, (RoomPoint){39998, -2}, 4, 4); /* across four of the ledger's blocks */
    explore(*state, (RoomPoint){ROOM_LIMIT - 1, -ROOM_LIMIT}, 2, 2);
    assert_int_equal(assert_all_shown(*state, MAP_ZOOM_TILES - 2), 1 + 3);
}

static void a_long_walk_is_cut_into_lengths(void **state) {
    explore(*state, (RoomPoint){0, 0}, 1000, 1);
    for (int step = 0; step < 500; step++) {
        explore(*state, (RoomPoint){1000 + step, step}, 2, 1);
    }
    assert_in_range(assert_all_shown(*state, MAP_ZOOM_TILES + 1), 10, 40);
}

static void hundreds_of_clusters_fit_on_the_sheet(void **state) {
    Random random = random_seeded(7, 7);
    for (int i = 0; i < 300; i++) {
        RoomPoint corner = {random_between(&random, -999, 999) * (ROOM_LIMIT / 1000),
                            random_between(&random, -999, 999) * (ROOM_LIMIT / 1000)};
        explore(*state, corner, random_between(&random, 1, 4), random_between(&random, 1, 4));
    }
    assert_int_equal(assert_all_shown(*state, MAP_ZOOM_TILES), 1 + 301);
}

static void thousands_are_still_all_on_it(void **state) {
    Random random = random_seeded(8, 8);
    for (int i = 0; i < 3000; i++) {
        explore(*state, (RoomPoint){random_next(&random), random_next(&random)}, 1, 1);
    }
    assert_all_shown(*state, MAP_ZOOM_FURTHEST);
}

/* Paper, ink and sand are all redder than they are green; plants and water are not. */
static int count_land(const Image *image, SDL_Rect area) {
    int count = 0;
    for (int i = 0; i < area.w * area.h; i++) {
        const uint8_t *pixel = image_pixel(image, area.x + i % area.w, area.y + i / area.w);
        count += pixel[1] > pixel[0];
    }
    return count;
}

static void the_picture_has_the_land_of_both_ends(void **state) {
    Journey *journey = *state;
    Desk *desk = journey->desk;
    explore(journey, (RoomPoint){0, 0}, 1, 2);
    explore(journey, (RoomPoint){40000, 0}, 1, 2);
    desk_tap(desk, SDL_SCANCODE_M);
    desk_tap(desk, SDL_SCANCODE_F3);
    desk_frames(desk, 1);
    char path[PATH_BYTES];
    Buffer png = {0};
    Image image;
    Error error;
    os_path_join(path, desk->folder, "maps/map-1.png");
    assert_true(os_read_file(path, SIZE_MAX, &png, &error));
    assert_true(image_decode(buffer_bytes(&png), ATLAS_SIDE_MAX, &image, &error));
    int half = image.width / 2;
    assert_true(count_land(&image, (SDL_Rect){0, 0, half, image.height}) > 20000);
    assert_true(count_land(&image, (SDL_Rect){half, 0, half, image.height}) > 20000);
    image_free(&image);
    buffer_free(&png);
}

#define JOURNEY_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        JOURNEY_TEST(land_that_lies_together_is_one_panel),
        JOURNEY_TEST(each_far_cluster_has_a_panel),
        JOURNEY_TEST(a_long_walk_is_cut_into_lengths),
        JOURNEY_TEST(hundreds_of_clusters_fit_on_the_sheet),
        JOURNEY_TEST(thousands_are_still_all_on_it),
        JOURNEY_TEST(the_picture_has_the_land_of_both_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
