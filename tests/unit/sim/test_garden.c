#include "support/stage.h"
#include "support/test.h"

#include "sim/features/garden/garden.h"
#include "words/words.h"

enum { STOCK = 200 };

static Sim *stocked(Sim *sim) {
    stage_stock(sim);
    return sim;
}

static void hold(Sim *sim, ItemId item) {
    sim_step(sim, (Command){.kind = COMMAND_SELECT, .held = {.item = item}});
}

static const Events *use(Sim *sim, Direction direction) {
    return stage_use(sim, sim->player.slot, direction);
}

static void lay_beds(Sim *sim, TileArea area) {
    for (int32_t i = 0; i < area.width * area.height; i++) {
        TilePoint tile = {area.x + i % area.width, area.y + i / area.width};
        sim_put_object(sim, sim_place(sim, tile), OBJECT_GARDEN_BED);
    }
}

static TileArea furrow(int32_t column, int32_t row, int32_t length) {
    TilePoint first = stage_tile(column, row);
    return (TileArea){first.x, first.y, length, 1};
}

static CropId crop_at(const Sim *sim, int32_t column, int32_t row) {
    return garden_planting(sim, stage_tile(column, row)).crop;
}

static int32_t hours_at(const Sim *sim, int32_t column, int32_t row) {
    return garden_hours_left(sim, garden_planting(sim, stage_tile(column, row)));
}

TEST(every_crop_passes_through_each_growth_and_never_dies) {
    for (CropId crop = CROP_NONE + 1; crop < CROP_COUNT; crop++) {
        Sim *sim = stocked(STAGE("3."));
        TilePoint bed = stage_tile(1, 0);
        hold(sim, ITEM_SPADE);
        use(sim, EAST);
        hold(sim, CROPS[crop].seeds);
        use(sim, EAST);
        Growth seen = GROWTH_SOWN;
        for (; hours_at(sim, 1, 0) > 0; sim->slept += TICKS_PER_SECOND) {
            Growth growth = garden_growth(sim, garden_planting(sim, bed));
            assert_in_range(growth, seen, seen + 1);
            assert_int_equal(sim_prospect(sim).verb, VERB_TEND);
            seen = growth;
        }
        assert_int_equal(seen, GROWTH_BUDDING);
        sim->slept += 1000 * (int64_t)DAY_TICKS;
        hold(sim, ITEM_AXE);
        use(sim, EAST);
        assert_true(sim->player.items[CROPS[crop].yield.item] > STOCK);
        assert_in_range(sim->player.items[CROPS[crop].seeds], STOCK, STOCK + 1);
        assert_int_equal(crop_at(sim, 1, 0), CROP_NONE);

        for (Growth growth = GROWTH_SOWN; growth <= GROWTH_PRIZE; growth++) {
            garden_plant(sim, bed, crop, growth);
            assert_int_equal(garden_growth(sim, garden_planting(sim, bed)), growth);
        }
        sim_destroy(sim);
    }
}

TEST(resting_ripens) {
    Sim *sim = stocked(STAGE("F3."));
    stage_set_sky(sim, 23 * 60, false);
    garden_plant(sim, stage_tile(2, 0), CROP_CARROT, GROWTH_SOWN);
    use(sim, WEST);
    assert_int_equal(hours_at(sim, 2, 0), 0);
    sim_destroy(sim);
}

TEST(water_soil_and_rain_each_take_off_a_fifth) {
    Sim *sim = stocked(STAGE("~..%%.3"));
    assert_int_equal(BIOMES[sim_tile_at(sim, stage_tile(3, 0)).biome].foul, WEATHER_RAIN);
    static const struct {
        int32_t column;
        bool rain;
        int32_t hours;
    } CASES[] = {{5, false, 10}, {2, false, 8}, {4, false, 8},
                 {3, false, 6},  {5, true, 8},  {3, true, 4}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        stage_set_sky(sim, 12 * 60, CASES[i].rain);
        garden_plant(sim, stage_tile(CASES[i].column, 0), CROP_FLAX, GROWTH_SOWN);
        assert_int_equal(hours_at(sim, CASES[i].column, 0), CASES[i].hours);
    }
    sim_destroy(sim);
}

TEST(a_friend_and_bees_add_to_the_crop_and_a_scarecrow_to_the_seed) {
    Sim *sim = stocked(STAGE("3...."));
    TilePoint bed = stage_tile(1, 0);
    garden_plant(sim, bed, CROP_CARROT, GROWTH_YOUNG);
    lay_beds(sim, furrow(2, 0, 1));
    garden_sow(sim, stage_tile(2, 0), CROP_WOAD);
    assert_int_equal(garden_harvest(sim, bed).crop.count, 2);
    assert_contains(words_of_speech(NULL, &use(sim, EAST)->message).text, "water");
    garden_sow(sim, stage_tile(2, 0), CROP_FLAX);
    assert_true(garden_planting(sim, stage_tile(2, 0)).boons & BOON_FRIEND);
    garden_clear(sim, stage_tile(2, 0));
    assert_int_equal(garden_harvest(sim, bed).crop.count, 3);
    sim_put_object(sim, sim_place(sim, stage_tile(7, 0)), OBJECT_BEEHIVE);
    assert_int_equal(garden_harvest(sim, bed).crop.count, 3);
    sim_put_object(sim, sim_place(sim, stage_tile(6, 0)), OBJECT_BEEHIVE);
    assert_int_equal(garden_harvest(sim, bed).crop.count, 4);
    assert_int_equal(garden_harvest(sim, bed).seeds.count, 1);
    sim_put_object(sim, sim_place(sim, stage_tile(1, 5)), OBJECT_SCARECROW);
    assert_int_equal(garden_harvest(sim, bed).seeds.count, 2);
    sim_destroy(sim);
}

TEST(a_prize_is_rare_gives_treble_and_is_remembered) {
    Sim *sim = stocked(STAGE("3."));
    TilePoint bed = stage_tile(1, 0);
    garden_plant(sim, bed, CROP_MELON, GROWTH_PRIZE);
    use(sim, EAST);
    assert_int_equal(sim->player.items[ITEM_MELON], STOCK + 3);
    Sim *loaded = stage_reload(sim);
    assert_true(id_set_has(&gatherer_of(loaded)->prizes, CROP_MELON));
    int32_t prizes = 0;
    for (int32_t i = 0; i < 1200; i++) {
        garden_sow(sim, bed, CROP_MELON);
        sim->slept += DAY_TICKS;
        prizes += garden_growth(sim, garden_planting(sim, bed)) == GROWTH_PRIZE;
    }
    assert_in_range(prizes, 10, 45);
    sim_destroy(loaded);
    sim_destroy(sim);
}

TEST(a_full_pack_leaves_the_crop_in_the_ground) {
    Sim *sim = stocked(STAGE("3."));
    garden_plant(sim, stage_tile(1, 0), CROP_WOAD, GROWTH_RIPE);
    sim->player.items[ITEM_WOAD] = ITEMS[ITEM_WOAD].most - 1;
    assert_non_null(events_find(use(sim, EAST), EVENT_REFUSED));
    assert_int_equal(crop_at(sim, 1, 0), CROP_WOAD);
    sim_destroy(sim);
}

TEST(the_spade_digs_only_bare_dry_ground) {
    Sim *sim = stocked(STAGE("3~#Tp-.u:"));
    hold(sim, ITEM_SPADE);
    for (int32_t column = 1; column <= 8; column++) {
        assert_int_equal(sim_prospect_at(sim, stage_tile(column, 0)).verb == VERB_DIG, column >= 6);
    }
    sim_destroy(sim);
}

TEST(one_click_works_a_whole_furrow_and_no_other) {
    Sim *sim = stocked(STAGE("...3"));
    lay_beds(sim, furrow(0, 1, 8));
    lay_beds(sim, furrow(0, 2, 8));
    garden_plant(sim, stage_tile(5, 1), CROP_PUMPKIN, GROWTH_SOWN);
    hold(sim, ITEM_CARROT_SEEDS);
    stage_click(sim, COMMAND_VISIT, stage_tile(3, 1));
    for (int32_t column = 0; column < 8; column++) {
        assert_int_equal(crop_at(sim, column, 1), column == 5 ? CROP_PUMPKIN : CROP_CARROT);
        assert_int_equal(crop_at(sim, column, 2), CROP_NONE);
    }
    sim->slept += DAY_TICKS;
    hold(sim, ITEM_WOAD_SEEDS);
    stage_click(sim, COMMAND_VISIT, stage_tile(6, 1));
    for (int32_t column = 0; column < 8; column++) {
        assert_int_equal(crop_at(sim, column, 1), CROP_WOAD);
    }
    assert_int_equal(sim->player.items[ITEM_WOAD_SEEDS], STOCK - 8);

    stage_put_player(sim, stage_tile(0, 3));
    use(sim, NORTH);
    stage_wait(sim, 60);
    assert_int_equal(crop_at(sim, 0, 2), CROP_WOAD);
    assert_int_equal(crop_at(sim, 1, 2), CROP_NONE);
    sim_destroy(sim);
}

TEST(seeds_come_to_hand_to_match_the_furrow) {
    Sim *sim = stocked(STAGE("3"));
    lay_beds(sim, furrow(1, 0, 2));
    sim->player.items[ITEM_MELON_SEEDS]++;
    assert_string_equal(words_for(sim, sim_prospect_at(sim, stage_tile(1, 0)).label).text,
                        "Sow melon seeds");
    garden_sow(sim, stage_tile(2, 0), CROP_FLAX);
    use(sim, EAST);
    assert_int_equal(crop_at(sim, 1, 0), CROP_FLAX);
    sim_destroy(sim);
}

TEST(a_crop_that_no_game_could_have_sown_is_refused) {
    Sim *sim = stocked(STAGE("3"));
    static const int64_t ROWS[][5] = {
        {4, CROP_WOAD, BOONS_ALL, 59, DAY_TICKS}, /* sound: its length, then its fields */
        {4, CROP_NONE, 0, 0, 0},
        {4, CROP_COUNT, 0, 0, 0},
        {4, CROP_WOAD, BOONS_ALL + 1, 0, 0},
        {4, CROP_WOAD, 0, 60, 0},
        {4, CROP_WOAD, 0, 0, -1},
        {4, CROP_WOAD, 0, 0, INT64_MAX},
        {3, CROP_WOAD, 0, 0},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Buffer value = {0};
        for (int64_t field = 1; field <= ROWS[i][0]; field++) {
            buffer_append_varint(&value, ROWS[i][field]);
        }
        Row row = {sim_place(sim, stage_tile(1, 0)), buffer_bytes(&value)};
        assert_int_equal(garden_row_is_valid(sim, row), i == 0);
        row.key.level = cave_level(row.key.tile, 1);
        assert_false(garden_row_is_valid(sim, row));
        buffer_free(&value);
    }
    sim_destroy(sim);
}

/* The seeds of each crop, whether carried or in the ground. Every row must have its bed. */
static void count_seeds(const Sim *sim, int32_t seeds[CROP_COUNT]) {
    for (CropId crop = CROP_NONE; crop < CROP_COUNT; crop++) {
        seeds[crop] = sim->player.items[CROPS[crop].seeds];
    }
    for (size_t i = 0; i < ledger_count(sim->ledger, ROW_CROP); i++) {
        seeds[garden_planting(sim, ledger_row(sim->ledger, ROW_CROP, i).key.tile).crop]++;
    }
    assert_int_equal(seeds[CROP_NONE], 0);
}

/* On a lawn of eight by four, so that the same beds are worked again and again. */
static Command any_gardening(Random *random, const Sim *sim) {
    static const ItemId HELD[] = {ITEM_SPADE,        ITEM_SPADE,      ITEM_AXE,
                                  ITEM_CARROT_SEEDS, ITEM_FLAX_SEEDS, ITEM_MARIGOLD_SEEDS};
    static const CommandKind KINDS[] = {COMMAND_SELECT, COMMAND_FACE,  COMMAND_USE,
                                        COMMAND_USE,    COMMAND_VISIT, COMMAND_VISIT};
    if (sim->player.walk.active && random_below(random, 60) > 0) {
        return (Command){.kind = COMMAND_WAIT};
    }
    Command command = {.kind = KINDS[random_below(random, COUNT_OF(KINDS))]};
    command.held.item = HELD[random_below(random, COUNT_OF(HELD))];
    command.direction = random_below(random, DIRECTION_COUNT);
    command.tile = stage_tile(random_between(random, 0, 7), 0);
    command.tile.y += random_between(random, 0, 3);
    return command;
}

/* Only a harvest makes anything: its crop, and at most one spare seed. */
static bool step_and_audit(Sim *sim, Command command) {
    int32_t before[CROP_COUNT];
    int32_t after[CROP_COUNT];
    Player was = sim->player;
    count_seeds(sim, before);
    const Event *event = events_find(sim_step(sim, command), EVENT_GARDEN);
    count_seeds(sim, after);
    bool harvest = event && (event->subject == GARDEN_HARVESTED || event->subject == GARDEN_PRIZE);
    for (CropId crop = CROP_NONE + 1; crop < CROP_COUNT; crop++) {
        bool taken = harvest && event->amount == (int32_t)crop;
        Stack yield = CROPS[crop].yield;
        int32_t times = !taken ? 0 : event->subject == GARDEN_PRIZE ? GARDEN_PRIZE_TIMES : 1;
        assert_in_range(after[crop], before[crop], before[crop] + taken);
        assert_in_range(sim->player.items[yield.item] - was.items[yield.item], times * yield.count,
                        times * (yield.count + 1));
    }
    return harvest;
}

TEST(no_order_of_gardening_saving_and_loading_makes_loses_or_traps) {
    int32_t harvests = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        Random random = random_seeded(seed, 0);
        Sim *sim = stocked(STAGE("3"));
        for (CropId crop = CROP_NONE + 1; crop < CROP_COUNT; crop++) {
            sim->player.items[CROPS[crop].seeds] = 3; /* few enough to run out */
        }
        Sim *twin = stage_reload(sim);
        for (int32_t step = 0; step < 6000; step++) {
            Command command = any_gardening(&random, sim);
            harvests += step_and_audit(sim, command);
            sim_step(twin, command);
            if (random_below(&random, 200) == 0) {
                sim->slept += 3 * GARDEN_HOUR_TICKS;
                twin->slept += 3 * GARDEN_HOUR_TICKS;
                Sim *loaded = stage_reload(twin);
                sim_destroy(twin);
                twin = loaded;
                assert_true(sim_digest(twin) == sim_digest(sim));
            }
        }
        assert_true(stage_click(sim, COMMAND_GOTO, stage_tile(20, 8)));
        sim_destroy(twin);
        sim_destroy(sim);
    }
    assert_true(harvests > 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_crop_passes_through_each_growth_and_never_dies),
        cmocka_unit_test(resting_ripens),
        cmocka_unit_test(water_soil_and_rain_each_take_off_a_fifth),
        cmocka_unit_test(a_friend_and_bees_add_to_the_crop_and_a_scarecrow_to_the_seed),
        cmocka_unit_test(a_prize_is_rare_gives_treble_and_is_remembered),
        cmocka_unit_test(a_full_pack_leaves_the_crop_in_the_ground),
        cmocka_unit_test(the_spade_digs_only_bare_dry_ground),
        cmocka_unit_test(one_click_works_a_whole_furrow_and_no_other),
        cmocka_unit_test(seeds_come_to_hand_to_match_the_furrow),
        cmocka_unit_test(a_crop_that_no_game_could_have_sown_is_refused),
        cmocka_unit_test(no_order_of_gardening_saving_and_loading_makes_loses_or_traps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
