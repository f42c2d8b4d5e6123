/* Where things come to lie on the canvas, and what clicks there mean. */
#include "support/test.h"

#include "support/looks.h"
#include "support/stage.h"

static Canvas *canvas;

typedef struct {
    Sim *sim;
    Scene *scene;
} Walker;

/* On a lawn, a few steps west of the east edge of that room. */
static Walker walker_in(RoomPoint room, SceneOptions options) {
    Walker walker = {stage_world(1), scene_create()};
    TilePoint tile = tile_offset(room_origin(room), ROOM_WIDTH - 2, 7);
    stage_clear(walker.sim, (TileArea){tile.x - 4, tile.y - 4, 20, 9});
    stage_put_player(walker.sim, tile);
    scene_set_options(walker.scene, options);
    looks_step(walker.scene, walker.sim, (Command){.kind = COMMAND_WAIT});
    return walker;
}

static void walker_free(Walker walker) {
    scene_destroy(walker.scene);
    sim_destroy(walker.sim);
}

static void walk(Walker walker, Direction direction) {
    looks_step(walker.scene, walker.sim, (Command){COMMAND_MOVE, .direction = direction});
}

/* The world pixel at the canvas's top left. */
static PixelPoint draw(Walker walker, float fraction) {
    scene_draw(walker.scene, canvas, walker.sim, fraction);
    return scene_world_pixel(walker.scene, (SDL_Point){0, 0});
}

TEST(the_room_is_centred_and_clicks_hit_what_is_under_them) {
    const RoomPoint rooms[] = {{0, 0}, {-3, -7}, {ROOM_LIMIT - 1, -ROOM_LIMIT}};
    const SDL_Point sizes[] = {{640, 360}, {853, 361}, {641, 700}};
    for (size_t index = 0; index < COUNT_OF(rooms); index++) {
        Walker walker = walker_in(rooms[index], (SceneOptions){0});
        canvas_resize(canvas, sizes[index].x, sizes[index].y);
        draw(walker, 1);
        TilePoint tile = room_origin(rooms[index]);
        SDL_Rect rect = scene_tile_rect(walker.scene, tile);
        assert_int_equal(rect.x, (sizes[index].x - ROOM_PIXEL_WIDTH) / 2);
        assert_int_equal(rect.y, (sizes[index].y - ROOM_PIXEL_HEIGHT) / 2);
        for (int along = -TILE_PIXELS; along < 2 * TILE_PIXELS; along++) {
            int64_t tiles = floor_divide(along, TILE_PIXELS);
            SDL_Point point = {rect.x + along, rect.y + along};
            assert_true(
                tile_equal(scene_world_tile(walker.scene, point), tile_offset(tile, tiles, tiles)));
        }
        assert_true(scene_tile_rect(walker.scene, tile_offset(tile, -(INT64_C(1) << 40), 0)).x <
                    -9999);
        walker_free(walker);
    }
    canvas_resize(canvas, CANVAS_WIDTH_MIN, CANVAS_HEIGHT_MIN);
}

TEST(a_slide_is_short_and_smooth_and_keeps_the_player_in_view) {
    Walker walker = walker_in((RoomPoint){2, 2}, (SceneOptions){.slide = true});
    PixelPoint start = draw(walker, 1);
    PixelPoint last = start;
    int sliding = 0;
    for (int tick = 0; tick < 70; tick++) {
        walk(walker, EAST);
        PixelPoint before = last;
        for (int half = 1; half <= 2; half++) {
            PixelPoint now = draw(walker, (float)half / 2);
            assert_in_range(now.x - last.x, 0, TILE_PIXELS);
            assert_int_equal(now.y, start.y);
            assert_in_range(scene_player_rect(walker.scene).x, 0, CANVAS_WIDTH_MIN - TILE_PIXELS);
            last = now;
        }
        sliding += last.x != before.x;
    }
    assert_int_equal(last.x - start.x, ROOM_PIXEL_WIDTH);
    assert_in_range(sliding, 10, TICKS_PER_SECOND / 2);
    walker_free(walker);
}

TEST(without_the_slide_or_with_reduced_motion_the_view_cuts) {
    const SceneOptions choices[] = {{.slide = false}, {.slide = true, .reduced_motion = true}};
    for (size_t index = 0; index < COUNT_OF(choices); index++) {
        Walker walker = walker_in((RoomPoint){2, 2}, choices[index]);
        PixelPoint start = draw(walker, 1);
        while (walker.sim->player.position.room.gx == 2) {
            walk(walker, EAST);
        }
        assert_int_equal(draw(walker, 0).x - start.x, ROOM_PIXEL_WIDTH);
        walker_free(walker);
    }
}

TEST(following_holds_the_player_still_over_a_room_edge_at_any_frame_rate) {
    Walker walker =
        walker_in((RoomPoint){-1, 2}, (SceneOptions){.view = VIEW_FOLLOW, .slide = true});
    PixelPoint last = draw(walker, 1);
    SDL_Rect player = scene_player_rect(walker.scene);
    assert_true(
        SDL_PointInRect(&(SDL_Point){CANVAS_WIDTH_MIN / 2, CANVAS_HEIGHT_MIN / 2}, &player));
    for (int tick = 0; tick < 45; tick++) {
        walk(walker, tick < 35 ? EAST : NORTH_EAST);
        for (int third = 1; third <= 3; third++) {
            PixelPoint now = draw(walker, (float)third / 3);
            SDL_Rect rect = scene_player_rect(walker.scene);
            assert_true(SDL_RectEquals(&rect, &player));
            assert_in_range(now.x - last.x, 0, 1);
            last = now;
        }
    }
    assert_int_equal(walker.sim->player.position.room.gx, 0);
    walker_free(walker);
}

TEST(travel_fades_in_with_no_slide) {
    Walker walker = walker_in((RoomPoint){1, 0}, (SceneOptions){.slide = true});
    looks_step(walker.scene, walker.sim, (Command){COMMAND_TRAVEL, .tile = walker.sim->home});
    assert_int_equal(walker.sim->player.position.room.gx, 0);
    PixelPoint arrived = draw(walker, 1);
    assert_true(looks_mean_grey(canvas, canvas_bounds(canvas)) < 50);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        looks_step(walker.scene, walker.sim, (Command){.kind = COMMAND_WAIT});
    }
    draw(walker, 1);
    assert_true(looks_mean_grey(canvas, canvas_bounds(canvas)) > 80);
    assert_int_equal(draw(walker, 1).x, arrived.x);
    walker_free(walker);
}

TEST(a_click_on_a_crown_means_its_tree) {
    Walker walker = {STAGE("......", "......", "3...T.", "......"), scene_create()};
    draw(walker, 1);
    SDL_Rect above = scene_tile_rect(walker.scene, stage_tile(4, 1));
    SDL_Point crown = {above.x + TILE_PIXELS / 2, above.y + TILE_PIXELS / 4};
    assert_true(tile_equal(scene_world_tile(walker.scene, crown), stage_tile(4, 1)));
    assert_true(tile_equal(scene_picked_tile(walker.scene, crown), stage_tile(4, 2)));
    crown.x -= 2 * TILE_PIXELS;
    assert_true(tile_equal(scene_picked_tile(walker.scene, crown), stage_tile(2, 1)));
    walker_free(walker);
}

int main(void) {
    canvas = looks_canvas();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_room_is_centred_and_clicks_hit_what_is_under_them),
        cmocka_unit_test(a_slide_is_short_and_smooth_and_keeps_the_player_in_view),
        cmocka_unit_test(without_the_slide_or_with_reduced_motion_the_view_cuts),
        cmocka_unit_test(following_holds_the_player_still_over_a_room_edge_at_any_frame_rate),
        cmocka_unit_test(travel_fades_in_with_no_slide),
        cmocka_unit_test(a_click_on_a_crown_means_its_tree),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    canvas_destroy(canvas);
    return failures;
}
