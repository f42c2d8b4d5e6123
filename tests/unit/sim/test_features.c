/* The core's promises to a feature, and the two modes. */
#include "support/stage.h"
#include "support/test.h"

#include "sim/features/regrowth/regrowth.h"
#include "sim/features/wildlife/wildlife.h"

/* A feature of the test's own, which counts the animals that are stroked. */
typedef struct {
    int32_t strokes, heard;
} Petting;

static const Feature PETTING;

static bool consider_stroking(const Sim *sim, Prospect *prospect) {
    return prospect->being.feature == &WILDLIFE_FEATURE &&
           prospect_allow(sim, prospect, SAYING(SAY_VISIT));
}

static void stroke(Sim *sim, const Prospect *prospect) {
    Petting *petting = sim_state(sim, &PETTING);
    petting->strokes += wildlife_of(sim)->animals[prospect->being.index].kind == ANIMAL_TURTLE;
}

static void hear(Sim *sim, Event event) {
    ((Petting *)sim_state(sim, &PETTING))->heard += event.kind == EVENT_USED;
}

static const VerbRule RULES[] = {{VERB_VISIT, ON_BEING, consider_stroking, stroke}, {0}};
static const Feature PETTING = {"petting", sizeof(Petting), .verbs = RULES, .hear = hear};

TEST(a_feature_gives_a_verb_to_a_being_with_no_change_to_the_core) {
    const Feature *features[32] = {&PETTING};
    for (size_t i = 0; MODES[MODE_WANDER].features[i]; i++) {
        features[i + 1] = MODES[MODE_WANDER].features[i];
    }
    Sim *sim = STAGE("3.");
    wildlife_of(sim)->animals[5] = (Animal){ANIMAL_TURTLE, sim->player.position.room,
                                            position_at(stage_tile(1, 0)), .patience = 100};
    assert_int_equal(sim_prospect_at(sim, stage_tile(1, 0)).verb, VERB_NONE);
    uint64_t digest = sim_digest(sim);
    sim_set_features(sim, features);
    assert_int_equal(sim_digest(sim), digest);
    stage_use(sim, SLOT_AXE, EAST);
    stage_use(sim, SLOT_AXE, SOUTH);
    const Petting *petting = sim_state(sim, &PETTING);
    assert_true(petting->strokes == 1 && petting->heard == 1);
    sim_destroy(sim);
}

static int32_t count_objects(const Sim *sim, ObjectId object, int32_t columns) {
    int32_t count = 0;
    for (int32_t column = 0; column < columns; column++) {
        count += stage_object(sim, stage_tile(column, 1)) == object;
    }
    return count;
}

/* Half are picked before the story begins, if it does. */
static Sim *pick_a_long_hedge(int32_t bushes, bool story) {
    Sim *sim = STAGE("3");
    stage_clear(sim, (TileArea){stage_tile(0, 0).x, stage_tile(0, 0).y, bushes, 1});
    for (int32_t column = 0; column < bushes; column++) {
        world_edit(sim->world, (Place){OUTDOORS, stage_tile(column, 1)}, GROUND_GRASS,
                   OBJECT_BERRY_BUSH);
        stage_put_player(sim, stage_tile(column, 0));
        stage_use(sim, SLOT_AXE, SOUTH);
        if (story && column == bushes / 2) {
            sim_step(sim, (Command){.kind = COMMAND_STORY});
        }
    }
    return sim;
}

TEST(the_story_remembers_every_plant_that_is_growing_back) {
    enum { BUSHES = SHORT_REGROWTHS_MAX + 8 };
    Sim *wander = pick_a_long_hedge(BUSHES, false);
    assert_int_equal(count_objects(wander, OBJECT_BERRY_BUSH, BUSHES), 8);
    Sim *played = pick_a_long_hedge(BUSHES, true);
    Sim *story = stage_reload(played);
    stage_wait(story, OBJECTS[OBJECT_BERRY_BUSH].regrow_seconds * TICKS_PER_SECOND - BUSHES);
    assert_int_equal(count_objects(story, OBJECT_BERRY_BUSH, BUSHES), 0);
    stage_wait(story, BUSHES);
    assert_int_equal(count_objects(story, OBJECT_BERRY_BUSH, BUSHES), BUSHES);
    assert_int_equal(ledger_count(story->ledger, ROW_REGROWTH), 0);
    sim_destroy(wander);
    sim_destroy(played);
    sim_destroy(story);
}

TEST(only_the_story_has_a_hotbar_to_arrange) {
    Sim *sim = STAGE("3");
    Command stone = {COMMAND_SELECT, .held.item = ITEM_STONE};
    sim->player.items[ITEM_STONE] = 1;
    assert_non_null(events_find(sim_step(sim, stone), EVENT_REFUSED));
    sim_step(sim, (Command){.kind = COMMAND_STORY});
    uint64_t digest = sim_digest(sim);
    sim_step(sim, (Command){.kind = COMMAND_STORY});
    assert_int_equal(sim_digest(sim), digest);
    sim_step(sim, (Command){COMMAND_SELECT, .held.recipe = RECIPE_TORCH});
    sim_step(sim, stone);
    Sim *loaded = stage_reload(sim);
    assert_true(loaded->mode == MODE_STORY && loaded->player.slot == SLOT_TORCH);
    assert_int_equal(sim_held(loaded).item, ITEM_STONE);
    sim_destroy(loaded);
    sim_destroy(sim);
}

TEST(each_kind_of_row_has_one_owner_and_no_other_is_accepted) {
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        Sim *sim = stage_world(1);
        sim_set_features(sim, MODES[mode].features);
        int owners[ROW_KIND_COUNT] = {0};
        for (const ActiveFeature *active = sim->features; active->feature; active++) {
            for (const RowType *type = active->feature->rows;
                 type && (type->code || type->is_valid); type++) {
                assert_int_equal(owners[type->kind]++, 0);
            }
        }
        for (RowKind kind = 0; mode == MODE_STORY && kind < ROW_KIND_COUNT; kind++) {
            assert_int_equal(owners[kind], 1);
        }
        sim_destroy(sim);
    }
    Sim *sim = stage_world(1);
    Error error;
    regrowth_keep(sim, (Regrowth){.object = OBJECT_COPPICE});
    assert_null(sim_restore(ledger_copy(sim_commit(sim)), &error));
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_feature_gives_a_verb_to_a_being_with_no_change_to_the_core),
        cmocka_unit_test(the_story_remembers_every_plant_that_is_growing_back),
        cmocka_unit_test(only_the_story_has_a_hotbar_to_arrange),
        cmocka_unit_test(each_kind_of_row_has_one_owner_and_no_other_is_accepted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
