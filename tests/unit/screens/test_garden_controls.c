#include "support/test.h"

#include "screens/play/controls.h"
#include "sim/features/garden/garden.h"
#include "support/stage.h"

enum { BEDS = 10 };

/* From the west end to the last bed, with use held all the way. */
static void work_eastward(Sim *sim, ItemId held, bool run) {
    Controls controls = {0};
    Hands hands = {true, EAST, .run = run, .use_tapped = true, .use_held = true};
    stage_put_player(sim, stage_tile(0, 0));
    sim_step(sim, (Command){COMMAND_SELECT, .held.item = held});
    sim_step(sim, (Command){COMMAND_FACE, .direction = EAST});
    for (int32_t tick = 0; sim_tile(sim).x < stage_tile(BEDS, 0).x; tick++) {
        assert_true(tick < BEDS * 13); /* a walk alone takes 11 a tile */
        Commands commands = controls_tick(&controls, sim, hands);
        for (size_t i = 0; i < commands.count; i++) {
            sim_step(sim, commands.list[i]);
        }
        hands.use_tapped = false;
    }
}

static void assert_furrow(const Sim *sim, ObjectId object, CropId crop) {
    for (int32_t column = 1; column <= BEDS; column++) {
        assert_int_equal(stage_object(sim, stage_tile(column, 0)), object);
        assert_int_equal(garden_planting(sim, stage_tile(column, 0)).crop, crop);
    }
}

TEST(holding_use_digs_sows_and_harvests_a_furrow_without_breaking_stride) {
    for (int run = 0; run < 2; run++) {
        Sim *sim = STAGE("3");
        stage_stock(sim);
        work_eastward(sim, ITEM_SPADE, run);
        assert_furrow(sim, OBJECT_GARDEN_BED, CROP_NONE);
        work_eastward(sim, ITEM_FLAX_SEEDS, run);
        assert_furrow(sim, OBJECT_GARDEN_BED, CROP_FLAX);
        work_eastward(sim, ITEM_AXE, run);
        assert_furrow(sim, OBJECT_GARDEN_BED, CROP_FLAX);
        sim->slept += DAY_TICKS;
        work_eastward(sim, ITEM_MELON_SEEDS, run);
        assert_furrow(sim, OBJECT_GARDEN_BED, CROP_MELON);
        sim->slept += DAY_TICKS;
        work_eastward(sim, ITEM_SPADE, run);
        assert_furrow(sim, OBJECT_GARDEN_BED, CROP_NONE);
        sim_destroy(sim);
    }
}

TEST(a_click_at_each_end_digs_a_row_and_no_click_joins_two_rows) {
    for (int32_t first = 1; first <= BEDS; first += BEDS - 1) {
        Sim *sim = STAGE("3");
        stage_stock(sim);
        sim_step(sim, (Command){COMMAND_SELECT, .held.item = ITEM_SPADE});
        assert_true(stage_click(sim, COMMAND_VISIT, stage_tile(first, 0)));
        assert_true(stage_click(sim, COMMAND_VISIT, stage_tile(BEDS + 1 - first, 0)));
        assert_furrow(sim, OBJECT_GARDEN_BED, CROP_NONE);
        assert_int_equal(stage_object(sim, stage_tile(0, 0)), OBJECT_NONE);
        assert_true(stage_click(sim, COMMAND_VISIT, stage_tile(BEDS + 2, 0)));
        assert_int_equal(stage_object(sim, stage_tile(BEDS + 1, 0)), OBJECT_NONE);
        assert_int_equal(sim_prospect_at(sim, stage_tile(1, 0)).verb, VERB_FILL);
        sim_destroy(sim);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holding_use_digs_sows_and_harvests_a_furrow_without_breaking_stride),
        cmocka_unit_test(a_click_at_each_end_digs_a_row_and_no_click_joins_two_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
