/* The powers that relics have only in the story. test_relics.c has those of wander. */
#include "support/stage.h"
#include "support/suitor.h"
#include "support/test.h"

#include "sim/features/beacons/beacons.h"
#include "sim/features/beacons/country.h"
#include "sim/features/fishing/fishing.h"
#include "sim/features/garden/garden.h"
#include "sim/features/night/night.h"
#include "sim/features/sea/sea.h"
#include "sim/features/sketches/sketches.h"

typedef struct {
    int64_t without, with;
} Measures;

/* Takes the Sim. */
static Measures compare(Sim *sim, RelicId relic, int64_t (*measure)(Sim *sim)) {
    stage_stock(sim);
    Sim *with = stage_reload(sim);
    id_set_add(&with->journal.relics, relic);
    Measures measures = {measure(sim), measure(with)};
    sim_destroy(stage_reload(with));
    sim_destroy(with);
    sim_destroy(sim);
    return measures;
}

static void use(Sim *sim, ItemId item, Direction direction) {
    sim_step(sim, (Command){COMMAND_SELECT, .held = {.item = item}});
    stage_use(sim, sim->player.slot, direction);
}

static int64_t spade_miss(Sim *sim) {
    TilePoint cross;
    assert_true(
        sketches_give(sim, (SketchRequest){sim->home, 3, .means = {true, true, true}}, &cross));
    stage_clear(sim, tile_surroundings(cross, 9, 1));
    int32_t miss = 8;
    for (; sketches_count_dug(sim) == 0 && miss > 0; miss--) {
        stage_put_player(sim, tile_offset(cross, miss, 0));
        use(sim, ITEM_AXE, WEST);
    }
    return miss;
}

TEST(the_compass_forgives_twice_the_miss) {
    Measures miss = compare(stage_world(214), RELIC_COMPASS, spade_miss);
    assert_int_equal(miss.without, SKETCH_SLACK);
    assert_int_equal(miss.with, 2 * SKETCH_SLACK);
}

static int64_t walked(Sim *sim) {
    stage_clear(sim, tile_surroundings(sim_tile(sim), 9, 0));
    int64_t before = position_pixel(sim->player.position).x;
    stage_move(sim, EAST, 60);
    return position_pixel(sim->player.position).x - before;
}

/* A wander world, with the player that far south of its one lit beacon. */
static Sim *by_a_beacon(int32_t tiles) {
    Sim *sim = stage_world(214);
    TilePoint tower = beacons_of(sim)->sought;
    sim->player.items[ITEM_WOOD] = BEACON_WOOD;
    stage_put_player(sim, tile_toward(tower, SOUTH));
    stage_use(sim, SLOT_AXE, NORTH);
    stage_put_player(sim, tile_offset(tower, 0, tiles));
    assert_false(country_is_lit(sim));
    return sim;
}

TEST(the_bell_is_quick_only_in_lit_country) {
    Measures near = compare(by_a_beacon(COUNTRY_TILES - 1), RELIC_BELL, walked);
    Measures far = compare(by_a_beacon(COUNTRY_TILES + 1), RELIC_BELL, walked);
    assert_true(near.with > near.without);
    assert_int_equal(far.with, far.without);
}

static int64_t way_before_the_wind(Sim *sim) {
    TileArea lake = tile_surroundings(sim_tile(sim), 12, 12);
    for (int32_t i = 0; i < lake.width * lake.height; i++) {
        TilePoint tile = {lake.x + i % lake.width, lake.y + i / lake.width};
        world_edit(sim->world, sim_place(sim, tile), GROUND_DEEP, OBJECT_NONE);
    }
    stage_move(sim, (Direction)(wind_now(sim).toward * DIRECTION_COUNT / TURN), 50);
    return sea_of(sim)->sail.way;
}

TEST(the_shell_fills_the_sail) {
    Measures way = compare(STAGE("3"), RELIC_SHELL, way_before_the_wind);
    assert_true(way.with > way.without);
}

static int64_t steps_paid(Sim *sim) {
    enum { OWED = 100 };
    suitor_grant(sim, COMPANION_FOX);
    companions_of(sim)->steps_owed = OWED;
    walked(sim);
    return OWED - companions_of(sim)->steps_owed;
}

static int64_t ticks_to_bite(Sim *sim) {
    int64_t ticks = 0;
    use(sim, ITEM_ROD, EAST);
    for (int i = 0; i < 1000 && fishing_of(sim)->line.phase != LINE_BITTEN; i++) {
        ticks += fishing_of(sim)->line.phase == LINE_WAITING;
        stage_wait(sim, 1);
    }
    return ticks;
}

static int64_t trust(Sim *sim) {
    stage_set_sky(sim, 23 * 60, false);
    stage_wait(sim, 40);
    assert_true(night_of(sim)->lure > 0 && night_of(sim)->still > 0);
    return night_of(sim)->lure + night_of(sim)->still;
}

TEST(the_comb_the_hourglass_and_the_mask_each_halve_a_wait) {
    Measures steps = compare(STAGE("3"), RELIC_COMB, steps_paid);
    Measures ticks = compare(STAGE("3~~~"), RELIC_HOURGLASS, ticks_to_bite);
    Measures trusted = compare(STAGE("3"), RELIC_MASK, trust);
    assert_true(steps.without > 0 && ticks.with > 0);
    assert_int_equal(steps.with, 2 * steps.without);
    assert_int_equal(ticks.with, ticks.without / 2);
    assert_int_equal(trusted.with, 2 * trusted.without);
}

static int64_t sow(Sim *sim) {
    stage_clear(sim, tile_surroundings(sim_tile(sim), 5, 5));
    use(sim, ITEM_SPADE, EAST);
    use(sim, ITEM_CARROT_SEEDS, EAST);
    return garden_planting(sim, stage_tile(1, 0)).boons & BOON_WATER;
}

static int64_t seeds_back(Sim *sim) {
    sow(sim);
    sim->slept += DAY_TICKS;
    use(sim, ITEM_AXE, EAST);
    return sim->player.items[ITEM_CARROT_SEEDS];
}

TEST(the_frog_waters_and_the_seed_gives_one_more) {
    Measures water = compare(STAGE("3"), RELIC_FROG, sow);
    Measures seeds = compare(STAGE("3"), RELIC_SEED, seeds_back);
    assert_true(water.with && !water.without);
    assert_int_equal(seeds.with, seeds.without + 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_compass_forgives_twice_the_miss),
        cmocka_unit_test(the_bell_is_quick_only_in_lit_country),
        cmocka_unit_test(the_shell_fills_the_sail),
        cmocka_unit_test(the_comb_the_hourglass_and_the_mask_each_halve_a_wait),
        cmocka_unit_test(the_frog_waters_and_the_seed_gives_one_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
