#include "support/stage.h"
#include "support/test.h"

#include "sim/core/sky.h"
#include "sim/features/home/floors.h"
#include "sim/features/materials/materials.h"
#include "words/words.h"

enum {
    SEEDS = 8,
    SURVEY_SIDE = 96,  /* samples */
    SURVEY_SCALE = 24, /* tiles between them */
    FETCH_REACH = 4 * ROOM_WIDTH - 8,
    COTTAGE = 24, /* of one material: the walls of a room of five by five, or its floor */
    TRIMMING = 6, /* of what makes no wall or floor */
    MINUTE_TICKS = 60 * TICKS_PER_SECOND,
};

static Sim *in_story(Sim *sim) {
    sim_step(sim, (Command){.kind = COMMAND_STORY});
    sim->player.items[ITEM_BOAT] = sim->player.items[ITEM_PICK] = 1;
    return sim;
}

static bool is_open(const Sim *sim, TilePoint middle) {
    bool open = true;
    for (int32_t i = 0; i < 9 && open; i++) {
        open = tile_footing(sim_tile_at(sim, tile_offset(middle, i % 3 - 1, i / 3 - 1))) ==
               FOOTING_FREE;
    }
    return open;
}

/* On open ground where three samples together are of that biome: in it, and not on a sliver. */
static Sim *world_in(uint64_t seed, BiomeId biome) {
    static uint8_t biomes[SURVEY_SIDE * SURVEY_SIDE];
    Sim *sim = in_story(stage_world(seed));
    for (int64_t top = 0;; top += (int64_t)SURVEY_SIDE * SURVEY_SCALE) {
        assert_true(top < 100000);
        gen_overview(sim_generator(sim), (TileArea){0, top, SURVEY_SIDE, SURVEY_SIDE}, SURVEY_SCALE,
                     (Planes){.biome = biomes, .stride = SURVEY_SIDE});
        for (int64_t i = 0; i + SURVEY_SIDE < (int64_t)COUNT_OF(biomes); i++) {
            TilePoint tile = {i % SURVEY_SIDE * SURVEY_SCALE, top + i / SURVEY_SIDE * SURVEY_SCALE};
            if (biomes[i] == biome && biomes[i + 1] == biome && biomes[i + SURVEY_SIDE] == biome &&
                is_open(sim, tile)) {
                stage_put_player(sim, tile);
                return sim;
            }
        }
    }
}

static TilePoint nearest(const Sim *sim, ItemId item) {
    TilePoint tile;
    if (!materials_nearest(sim, item, sim_tile(sim), FETCH_REACH, &tile)) {
        fail_msg("seed %llu has no %s near", (unsigned long long)sim->seed.number,
                 ITEMS[item].name);
    }
    return tile;
}

/* By clicks alone, at a walk. One that cannot be walked to is struck off. */
static void fetch(Sim *sim, Stack wanted) {
    while (sim->player.items[wanted.item] < wanted.count) {
        TilePoint tile = nearest(sim, wanted.item);
        int32_t promised = sim->player.items[wanted.item] + materials_at(sim, tile).count;
        if (!stage_click(sim, COMMAND_VISIT, tile)) {
            sim_put_object(sim, sim_place(sim, tile), OBJECT_NONE);
        } else if (materials_at(sim, tile).count == 0) {
            assert_true(sim->player.items[wanted.item] >= promised);
        }
        assert_true(sim->tick < 10 * MINUTE_TICKS);
    }
}

TEST(every_material_and_seed_can_be_fetched_in_its_biome_without_a_grind) {
    for (const Source *source = SOURCES; source < SOURCES + SOURCE_COUNT; source++) {
        ItemId item = source->yield.item;
        int64_t total = 0;
        int64_t longest = 0;
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            Sim *sim = world_in(seed, source->biome);
            fetch(sim, (Stack){item, crop_of_item(item)       ? 1
                                     : item == ITEM_DRIFTWOOD ? TRIMMING
                                                              : COTTAGE});
            assert_true(id_set_has(&gatherer_of(sim)->found, item));
            total += sim->tick;
            longest = MAX(longest, sim->tick);
            sim_destroy(sim);
        }
        print_message("%-15s mean %3d s, longest %3d s\n", ITEMS[item].name,
                      (int)(total / SEEDS / TICKS_PER_SECOND), (int)(longest / TICKS_PER_SECOND));
        assert_true(total / SEEDS < 2 * MINUTE_TICKS);
    }
}

TEST(each_biome_has_its_own_and_the_items_say_where) {
    IdSet taken = {0};
    for (BiomeId biome = 0; biome < BIOME_CAVE; biome++) {
        assert_int_not_equal(materials_of_biome(biome), ITEM_NONE);
        assert_true(id_set_add(&taken, materials_of_biome(biome)));
        assert_contains(ITEMS[materials_of_biome(biome)].source, BIOMES[biome].name);
    }
    for (CropId crop = CROP_NONE + 1; crop < CROP_COUNT; crop++) {
        BiomeId biome = source_of_item(CROPS[crop].seeds)->biome;
        assert_contains(ITEMS[CROPS[crop].seeds].source, BIOMES[biome].name);
        assert_contains(ITEMS[CROPS[crop].yield.item].source, BIOMES[biome].name);
    }
}

TEST(a_patch_is_bare_for_four_minutes_and_changes_no_tile) {
    Sim *sim = world_in(1, BIOME_MEADOW);
    TilePoint tile = nearest(sim, ITEM_STRAW);
    assert_true(stage_click(sim, COMMAND_VISIT, tile));
    assert_int_equal(world_edit_count(sim->world), 0);
    Sim *loaded = stage_reload(sim);
    stage_wait(loaded, 4 * MINUTE_TICKS - 1);
    assert_int_equal(sim_prospect_at(loaded, tile).verb, VERB_NONE);
    stage_wait(loaded, 1);
    assert_string_equal(words_for(loaded, sim_prospect_at(loaded, tile).label).text,
                        "Gather straw");
    assert_int_equal(ledger_count(loaded->ledger, ROW_REGROWTH), 0);
    sim_destroy(loaded);
    sim_destroy(sim);
}

TEST(a_patch_is_walked_on_gathered_from_on_top_and_built_over) {
    Sim *sim = world_in(1, BIOME_MEADOW);
    TilePoint tile = nearest(sim, ITEM_STRAW);
    assert_true(stage_click(sim, COMMAND_GOTO, tile));
    stage_click(sim, COMMAND_VISIT, tile);
    assert_true(tile_equal(sim_tile(sim), tile));
    assert_int_equal(sim->player.items[ITEM_STRAW], source_of_item(ITEM_STRAW)->yield.count);

    tile = nearest(sim, ITEM_STRAW);
    sim->player.items[ITEM_STRAW] = ITEMS[ITEM_STRAW].most - 1;
    assert_contains(words_for(sim, sim_prospect_at(sim, tile).label).text, "No room");
    sim->player.items[ITEM_WOOD] = 1;
    sim_step(sim, (Command){.kind = COMMAND_SELECT, .slot = SLOT_TORCH});
    stage_click(sim, COMMAND_VISIT, tile);
    assert_int_equal(stage_object(sim, tile), OBJECT_TORCH);
    assert_int_equal(materials_at(sim, tile).count, 0);
    sim_destroy(sim);
}

TEST(wander_has_only_wood) {
    Sim *sim = STAGE("3I");
    stage_use(sim, SLOT_AXE, EAST);
    assert_int_equal(sim->player.items[ITEM_WOOD], 2);
    assert_int_equal(sim->player.items[ITEM_BIRCH], 0);
    sim_destroy(sim);
}

TEST(a_tree_grows_again_unwatched_but_not_by_what_was_built) {
    Sim *sim = in_story(STAGE("I.......I...t...........I"));
    floors_put(sim, stage_tile(22, 1), FLOOR_BOARDS);
    for (int32_t column = 0; column <= 24; column++) {
        if (stage_object(sim, stage_tile(column, 0)) == OBJECT_BIRCH) {
            stage_put_player(sim, stage_tile(column, 1));
            stage_use(sim, SLOT_AXE, NORTH);
        }
    }
    stage_put_player(sim, stage_tile(0, 0));
    stage_wait(sim, DAY_TICKS + MINUTE_TICKS);
    assert_int_equal(stage_object(sim, stage_tile(0, 0)), OBJECT_STUMP);
    stage_put_player(sim, sim->home);
    stage_wait(sim, MINUTE_TICKS);
    assert_int_equal(stage_object(sim, stage_tile(0, 0)), OBJECT_BIRCH);
    assert_int_equal(stage_object(sim, stage_tile(8, 0)), OBJECT_STUMP);
    assert_int_equal(stage_object(sim, stage_tile(24, 0)), OBJECT_STUMP);
    assert_int_equal(ledger_count(sim->ledger, ROW_REGROWTH), 0);
    sim_destroy(sim);
}

TEST(luck_comes_now_and_then_and_is_told_once) {
    Sim *sim = in_story(STAGE("3"));
    int32_t finds = 0;
    int32_t tellings = 0;
    for (int32_t tree = 0; tree < 200; tree++) {
        sim_put_object(sim, sim_place(sim, stage_tile(1, 0)), OBJECT_BLOSSOM_TREE);
        const Events *events = stage_use(sim, SLOT_AXE, EAST);
        finds += events_find(events, EVENT_GARDEN) != NULL;
        tellings += events->message.count > 0;
    }
    assert_in_range(finds, 5, 25);
    assert_int_equal(sim->player.items[ITEM_CRYSTAL], finds);
    assert_int_equal(tellings, 1);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_material_and_seed_can_be_fetched_in_its_biome_without_a_grind),
        cmocka_unit_test(each_biome_has_its_own_and_the_items_say_where),
        cmocka_unit_test(a_patch_is_bare_for_four_minutes_and_changes_no_tile),
        cmocka_unit_test(a_patch_is_walked_on_gathered_from_on_top_and_built_over),
        cmocka_unit_test(wander_has_only_wood),
        cmocka_unit_test(a_tree_grows_again_unwatched_but_not_by_what_was_built),
        cmocka_unit_test(luck_comes_now_and_then_and_is_told_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
