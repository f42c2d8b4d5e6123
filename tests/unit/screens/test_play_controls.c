#include "support/test.h"

#include "screens/play/controls.h"
#include "support/stage.h"

typedef struct {
    Sim *sim;
    Controls controls;
} Table;

static Table lawn(void) {
    Table table = {STAGE("3"), {0}};
    stage_clear(table.sim, (TileArea){180, 190, 60, 20});
    return table;
}

/* A tap counts on the first tick only. */
static void hold(Table *table, Hands hands, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        int64_t before = table->sim->tick;
        Commands commands = controls_tick(&table->controls, table->sim, hands);
        for (size_t i = 0; i < commands.count; i++) {
            sim_step(table->sim, commands.list[i]);
        }
        assert_int_equal(table->sim->tick, before + 1);
        hands.use_tapped = false;
    }
}

static void click(Table *table, TilePoint tile, bool walk_only) {
    sim_step(table->sim, controls_click(&table->controls, table->sim, tile, walk_only, false));
}

static void put(Table *table, int32_t column, GroundId ground, ObjectId object) {
    world_edit(table->sim->world, (Place){OUTDOORS, stage_tile(column, 0)}, ground, object);
}

static const Hands WORKING_EAST = {true, EAST, .use_tapped = true, .use_held = true};

TEST(holding_use_cuts_through_a_row_of_trees) {
    Table table = lawn();
    for (int32_t column = 1; column <= 4; column++) {
        put(&table, column, GROUND_GRASS, OBJECT_OAK);
    }
    hold(&table, WORKING_EAST, 150);
    assert_int_equal(table.sim->player.items[ITEM_WOOD], 4 * OBJECTS[OBJECT_OAK].yield.count);
    assert_true(sim_tile(table.sim).x > stage_tile(4, 0).x);
    sim_destroy(table.sim);
}

TEST(holding_use_bridges_a_river_and_never_takes_it_up) {
    Table table = lawn();
    for (int32_t column = 1; column <= 5; column++) {
        put(&table, column, GROUND_SHALLOW, OBJECT_NONE);
    }
    table.sim->player.items[ITEM_WOOD] = 30;
    table.sim->player.slot = SLOT_BRIDGE;
    hold(&table, WORKING_EAST, 150);
    assert_int_equal(table.sim->player.items[ITEM_WOOD], 20);
    assert_true(sim_tile(table.sim).x > stage_tile(5, 0).x);
    sim_destroy(table.sim);
}

TEST(holding_use_eats_one_berry) {
    Table table = lawn();
    table.sim->player.items[ITEM_BERRIES] = 5;
    table.sim->player.slot = SLOT_BERRIES;
    hold(&table, (Hands){.use_tapped = true, .use_held = true}, 120);
    assert_int_equal(table.sim->player.items[ITEM_BERRIES], 4);
    sim_destroy(table.sim);
}

TEST(a_click_uses_what_it_can_and_otherwise_walks) {
    Table table = lawn();
    put(&table, 5, GROUND_GRASS, OBJECT_OAK);
    click(&table, stage_tile(5, 0), true);
    hold(&table, (Hands){0}, 120);
    assert_int_equal(stage_object(table.sim, stage_tile(5, 0)), OBJECT_OAK);
    click(&table, stage_tile(5, 0), false);
    hold(&table, (Hands){0}, 120);
    assert_int_equal(stage_object(table.sim, stage_tile(5, 0)), OBJECT_STUMP);

    table.sim->player.slot = SLOT_TORCH;
    click(&table, stage_tile(-3, 2), false);
    hold(&table, (Hands){0}, 200);
    assert_int_equal(stage_object(table.sim, stage_tile(-3, 2)), OBJECT_TORCH);

    table.sim->player.slot = SLOT_BRIDGE;
    click(&table, stage_tile(2, 2), false);
    hold(&table, (Hands){0}, 200);
    assert_true(tile_equal(sim_tile(table.sim), stage_tile(2, 2)));
    sim_destroy(table.sim);
}

TEST(a_held_button_keeps_walking_until_it_is_let_go) {
    Table table = lawn();
    click(&table, stage_tile(4, 0), false);
    for (int32_t tick = 0; tick < 180; tick++) {
        hold(&table,
             (Hands){.button_held = true, .pointed = tile_offset(sim_tile(table.sim), 4, 0)}, 1);
        assert_true(table.sim->player.moving);
    }
    TilePoint stopped = sim_tile(table.sim);
    assert_true(stopped.x > stage_tile(10, 0).x);
    hold(&table, (Hands){0}, 60);
    assert_true(tile_equal(sim_tile(table.sim), stopped));
    sim_destroy(table.sim);
}

TEST(a_held_button_leads_along_the_line_that_it_points_out) {
    for (int32_t rise = -7; rise <= 7; rise += 2) {
        Table table = lawn();
        TilePoint start = sim_tile(table.sim);
        stage_clear(table.sim, tile_surroundings(start, 110, 50));
        click(&table, tile_offset(start, 20, rise), true);
        while (sim_tile(table.sim).x < start.x + 80) {
            TilePoint pointed = tile_offset(sim_tile(table.sim), 20, rise);
            hold(&table, (Hands){.button_held = true, .pointed = pointed}, 1);
        }
        assert_true(ABS(sim_tile(table.sim).y - (start.y + (int64_t)rise * 4)) <= 3);
        sim_destroy(table.sim);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holding_use_cuts_through_a_row_of_trees),
        cmocka_unit_test(holding_use_bridges_a_river_and_never_takes_it_up),
        cmocka_unit_test(holding_use_eats_one_berry),
        cmocka_unit_test(a_click_uses_what_it_can_and_otherwise_walks),
        cmocka_unit_test(a_held_button_keeps_walking_until_it_is_let_go),
        cmocka_unit_test(a_held_button_leads_along_the_line_that_it_points_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
