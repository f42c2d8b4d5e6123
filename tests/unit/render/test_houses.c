/* What is built, as it is seen: joins, roofs, and what comes and goes. */
#include "support/test.h"

#include "render/scene/pieces.h"
#include "render/story/home/roof.h"
#include "sim/features/fishing/fishing.h"
#include "support/looks.h"
#include "support/stage.h"
#include "support/village.h"

static Canvas *canvas;

typedef struct {
    Sim *sim;
    Scene *scene;
} Plot;

/* A red-roofed cottage from tile 0,0 with a blue rug, and the player before its door. */
static Plot plot_open(SceneOptions options, int hour, bool foul) {
    Plot plot = {stage_world(214), scene_create()};
    stage_stock(plot.sim);
    stage_clear(plot.sim, tile_surroundings(stage_tile(3, 2), 20, 14));
    village_stamp(plot.sim, stage_tile(0, 0), OBJECT_STONE_WALL, FLOOR_PALE_BOARDS,
                  VILLAGE_ROWS("#######", "#r...f#", "#.BB..#", "#.BB..#", "#W#D###"));
    stage_put_player(plot.sim, stage_tile(3, 7));
    stage_set_sky(plot.sim, hour * 60, foul);
    scene_set_options(plot.scene, options);
    return plot;
}

static Plot still_plot(int hour) {
    return plot_open((SceneOptions){VIEW_FOLLOW, .reduced_motion = true}, hour, false);
}

static void plot_close(Plot plot) {
    scene_destroy(plot.scene);
    sim_destroy(plot.sim);
}

/* Draws before and after, since a roof sets off in the first frame that it has cause to. */
static void pass(Plot plot, int ticks) {
    scene_draw_portrait(plot.scene, canvas, plot.sim);
    for (int tick = 0; tick < ticks; tick++) {
        scene_tick(plot.scene, plot.sim);
    }
    scene_draw_portrait(plot.scene, canvas, plot.sim);
}

static uint64_t look_at(Plot plot, int x, int y) {
    return looks_hash(canvas, scene_tile_rect(plot.scene, stage_tile(x, y)));
}

static bool is_roofed(void) {
    return looks_count(canvas, COLOUR_RED_1) > 1000;
}

static bool shows_rug(void) {
    return looks_count(canvas, COLOUR_WATER_1) > 200;
}

TEST(a_roof_is_on_only_while_the_ring_is_closed_and_the_player_is_outside) {
    Plot plot = still_plot(NOON);
    pass(plot, 1);
    assert_true(is_roofed() && !shows_rug());
    stage_put_player(plot.sim, stage_tile(4, 2));
    pass(plot, 30);
    assert_true(!is_roofed() && shows_rug());
    stage_put_player(plot.sim, stage_tile(3, 7));
    pass(plot, 30);
    assert_true(is_roofed());
    stage_clear(plot.sim, tile_surroundings(stage_tile(6, 2), 0, 0));
    pass(plot, 1);
    assert_true(!is_roofed() && shows_rug());
    plot_close(plot);
}

TEST(the_front_wall_does_not_hide_the_player) {
    Plot plot = still_plot(NOON);
    pass(plot, 1);
    int tunic = looks_count(canvas, COLOUR_TUNIC_0);
    assert_true(tunic > 20);
    stage_put_player(plot.sim, stage_tile(5, 3));
    pass(plot, 30);
    assert_int_equal(looks_count(canvas, COLOUR_TUNIC_0), tunic);
    plot_close(plot);
}

TEST(a_door_opens_for_the_player_and_a_window_shines_at_night) {
    Plot plot = still_plot(MIDNIGHT);
    stage_put_player(plot.sim, stage_tile(3, 5));
    pass(plot, 1);
    SDL_Rect window = scene_tile_rect(plot.scene, stage_tile(1, 4));
    assert_int_equal(looks_pixel(canvas, window.x + 5, window.y - 2), COLOUR_FLAME_1);

    stage_set_sky(plot.sim, NOON * 60, false);
    pass(plot, 1);
    SDL_Rect door = scene_tile_rect(plot.scene, stage_tile(3, 4));
    assert_int_equal(looks_pixel(canvas, door.x + 9, door.y - 1), COLOUR_EARTH_0);
    stage_put_player(plot.sim, stage_tile(3, 7));
    pass(plot, 1);
    door = scene_tile_rect(plot.scene, stage_tile(3, 4));
    assert_int_not_equal(looks_pixel(canvas, door.x + 9, door.y - 1), COLOUR_EARTH_0);
    plot_close(plot);
}

TEST(no_weather_falls_indoors) {
    Plot plot = plot_open((SceneOptions){.view = VIEW_FOLLOW}, NOON, true);
    stage_put_player(plot.sim, stage_tile(4, 2));
    pass(plot, 30);
    uint64_t rug = look_at(plot, 2, 3);
    uint64_t lawn = look_at(plot, 9, 3);
    int changes = 0;
    for (int frame = 0; frame < 25; frame++) {
        pass(plot, 5);
        assert_int_equal(look_at(plot, 2, 3), rug);
        changes += look_at(plot, 9, 3) != lawn;
    }
    assert_true(changes > 0);
    plot_close(plot);
}

TEST(the_shelf_and_the_tank_show_what_the_player_has_found) {
    Plot plot = still_plot(NOON);
    stage_put_player(plot.sim, stage_tile(3, 3));
    pass(plot, 30);
    uint64_t shelf = look_at(plot, 1, 0);
    uint64_t tank = look_at(plot, 5, 1);
    id_set_add(&plot.sim->journal.relics, RELIC_CROWN);
    fishing_of(plot.sim)->records[CATCH_PIKE].count = 1;
    fishing_of(plot.sim)->records[CATCH_KOI].count = 1;
    pass(plot, 1);
    assert_int_not_equal(look_at(plot, 1, 0), shelf);
    assert_int_not_equal(look_at(plot, 5, 1), tank);
    plot_close(plot);
}

TEST(a_stroke_arrives_piece_by_piece_and_then_its_roof_lands) {
    Plot plot = plot_open((SceneOptions){VIEW_FOLLOW, .high_contrast = true}, NOON, false);
    stage_clear(plot.sim, tile_surroundings(stage_tile(3, 2), 3, 2));
    pass(plot, 1);
    uint64_t bare = look_at(plot, 6, 4);
    plot.sim->player.hotbar[plot.sim->player.slot] = (Held){.recipe = RECIPE_STONE_WALL};
    looks_step(plot.scene, plot.sim,
               (Command){COMMAND_LAY, .tile = stage_tile(0, 0), .to = stage_tile(6, 4)});
    assert_int_equal(stage_object(plot.sim, stage_tile(6, 4)), OBJECT_STONE_WALL);
    pass(plot, 1);
    assert_int_equal(look_at(plot, 6, 4), bare);
    pass(plot, 60);
    assert_int_not_equal(look_at(plot, 6, 4), bare);
    assert_false(is_roofed());
    pass(plot, 50);
    assert_true(is_roofed());
    pass(plot, 200); /* it clears for the hammer that is still in hand */
    assert_false(is_roofed());
    plot_close(plot);
}

TEST(every_way_of_joining_has_a_picture_and_openings_take_their_walls_style) {
    for (ObjectId wall = OBJECT_TIMBER_WALL; object_is_wall(wall); wall++) {
        for (int joins = 0; joins < 16; joins++) {
            Tile tiles[9] = {0};
            for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
                tiles[4 + DIRECTIONS[side].x + 3 * DIRECTIONS[side].y].object =
                    joins >> side / 2 & 1 ? (uint8_t)wall : OBJECT_NONE;
            }
            Drawing drawing = {.area = {-1, -1, 3, 3}, .tiles = tiles};
            Look look = pieces_look(&drawing, wall, (TilePoint){0, 0}, 0, (Stance){0});
            assert_true(look.sprite == OBJECTS[wall].sprite && look.cell == joins);
            look = pieces_look(&drawing, OBJECT_WINDOW, (TilePoint){0, 0}, 0, (Stance){0});
            assert_int_equal(look.cell / 2, joins ? wall - OBJECT_TIMBER_WALL : 0);
            assert_true(look.cell < SPRITES[look.sprite].count);
        }
    }
}

/* Overlapping boxes, up to the largest house. */
static Enclosure any_plan(Random *random) {
    int side = 3 + (int)random_below(random, ENCLOSURE_SIDE_MAX - 2);
    Enclosure plan = {.bounds = {0, 0, side, side},
                      .style = OBJECT_TIMBER_WALL + random_below(random, WALL_STYLES)};
    for (int box = 0; box < 3; box++) {
        uint32_t left = random_below(random, (uint32_t)side - 2);
        uint32_t top = random_below(random, (uint32_t)side - 2);
        uint32_t width = 1 + random_below(random, (uint32_t)side - 2 - left);
        uint32_t height = 1 + random_below(random, (uint32_t)side - 2 - top);
        for (uint32_t y = top; y < top + height + 2; y++) {
            plan.walls[y] |= (uint32_t)((UINT64_C(4) << width) - 1) << left;
            plan.inside[y] |= y > top && y <= top + height ? ((1U << width) - 1) << (left + 1) : 0;
        }
    }
    return plan;
}

TEST(a_roof_of_any_shape_hides_its_floor_and_leaves_its_front) {
    Random random = {.state = 3, .increment = 1};
    for (int round = 0; round < 30; round++) {
        Enclosure plan = any_plan(&random);
        Fittings stoves = {0};
        for (int index = 0; index < plan.bounds.width * plan.bounds.height; index += 7) {
            TilePoint tile = {index % plan.bounds.width, index / plan.bounds.width};
            if (enclosure_is_inside(&plan, tile) && stoves.count < ROOF_FITTINGS_MAX) {
                stoves.list[stoves.count++] =
                    (SDL_Point){(int)tile_middle(tile).x, (int)tile_middle(tile).y};
            }
        }
        Roof roof = {0};
        while (!roof_is_ready(&roof)) {
            roof_paint_stage(&roof, canvas->sheets, &plan, &stoves);
        }
        assert_int_equal(roof.vents.count, stoves.count);
        for (int index = 0; index < plan.bounds.width * plan.bounds.height; index++) {
            TilePoint tile = {index % plan.bounds.width, index / plan.bounds.width};
            PixelPoint middle = tile_middle(tile);
            bool covered = picture_covers(&roof.picture, (int)middle.x, (int)middle.y + roof.rise);
            if (enclosure_is_inside(&plan, tile) &&
                enclosure_is_inside(&plan, tile_toward(tile, SOUTH))) {
                assert_true(covered);
            } else if (tile.y == plan.bounds.height - 1) {
                assert_false(covered);
            }
        }
        roof_free(&roof);
    }
}

int main(void) {
    canvas = looks_canvas();
    canvas_resize(canvas, 320, 300);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_roof_is_on_only_while_the_ring_is_closed_and_the_player_is_outside),
        cmocka_unit_test(the_front_wall_does_not_hide_the_player),
        cmocka_unit_test(a_door_opens_for_the_player_and_a_window_shines_at_night),
        cmocka_unit_test(no_weather_falls_indoors),
        cmocka_unit_test(the_shelf_and_the_tank_show_what_the_player_has_found),
        cmocka_unit_test(a_stroke_arrives_piece_by_piece_and_then_its_roof_lands),
        cmocka_unit_test(every_way_of_joining_has_a_picture_and_openings_take_their_walls_style),
        cmocka_unit_test(a_roof_of_any_shape_hides_its_floor_and_leaves_its_front),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    canvas_destroy(canvas);
    return failed;
}
