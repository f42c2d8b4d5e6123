/* Earning the story's relics, by commands. The scenery is set, but no count is ever written. */
#include "support/delving.h"
#include "support/stage.h"
#include "support/suitor.h"
#include "support/test.h"

#include <string.h>

#include "sim/features/feats/feats.h"
#include "sim/features/fishing/fishing.h"
#include "sim/features/garden/garden.h"
#include "sim/features/night/night.h"
#include "sim/features/sea/sea.h"
#include "sim/features/sketches/sketches.h"
#include "verify/solve.h"
#include "words/words.h"

enum { QUIET_TICKS = FEATS_HUSH_TICKS + FEATS_LOOK_TICKS, MINUTE = 60 * TICKS_PER_SECOND };

static Sim *stocked(Sim *sim) {
    stage_stock(sim);
    return sim;
}

static void hold(Sim *sim, Held held) {
    sim_step(sim, (Command){COMMAND_SELECT, .held = held});
}

static void use(Sim *sim, ItemId item, Direction direction) {
    hold(sim, (Held){.item = item});
    stage_use(sim, sim->player.slot, direction);
}

static bool is_done(const Sim *sim, RelicId relic) {
    return feat_progress(sim, relic) == FEATS[relic].goal;
}

/* What was done is saved and loaded before the relic can come. Takes the Sim. */
static void assert_earned(Sim *sim, RelicId relic) {
    Sim *loaded = stage_reload(sim);
    assert_int_equal(sim_digest(loaded), sim_digest(sim));
    for (int i = 0; i < 4 && !sim_has_relic(loaded, relic); i++) {
        stage_wait(loaded, QUIET_TICKS);
    }
    assert_true(sim_has_relic(loaded, relic));
    sim_destroy(loaded);
    sim_destroy(sim);
}

TEST(a_new_story_has_every_feat_to_do_and_says_each_in_full) {
    Sim *sim = stocked(stage_world(214));
    stage_wait(sim, QUIET_TICKS);
    for (RelicId relic = 0; relic < RELIC_COUNT; relic++) {
        assert_false(is_done(sim, relic));
        assert_null(strchr(words_for(sim, feat_task(relic)).text, '{'));
        assert_null(strchr(words_for(sim, feat_power(relic)).text, '{'));
        assert_int_equal(FEATS[relic].power == SAY_RELIC_POWER, RELICS[relic].has_power);
    }
    sim_destroy(sim);
}

TEST(three_different_crops_earn_the_bee) {
    Sim *sim = stocked(STAGE("3."));
    use(sim, ITEM_SPADE, EAST);
    static const CropId SOWN[] = {CROP_CARROT, CROP_CARROT, CROP_FLAX, CROP_MELON};
    for (size_t i = 0; i < COUNT_OF(SOWN); i++) {
        assert_false(is_done(sim, RELIC_BEE));
        use(sim, CROPS[SOWN[i]].seeds, EAST);
        sim->slept += DAY_TICKS;
        use(sim, ITEM_AXE, EAST);
    }
    assert_earned(sim, RELIC_BEE);
}

static void lay(Sim *sim, RecipeId recipe, TilePoint from, TilePoint to) {
    hold(sim, (Held){.recipe = recipe});
    sim_step(sim, (Command){COMMAND_LAY, .tile = from, .to = to});
    hold(sim, (Held){.item = ITEM_AXE});
}

/* The player is left just south of its door. */
static TilePoint build_house(Sim *sim, TilePoint corner) {
    TilePoint door = tile_offset(corner, 2, 4);
    stage_clear(sim, tile_surroundings(corner, 8, 8));
    stage_put_player(sim, tile_toward(door, SOUTH));
    lay(sim, RECIPE_BED, tile_offset(corner, 1, 2), tile_offset(corner, 1, 2));
    lay(sim, RECIPE_HOUSE_DOOR, door, door);
    lay(sim, RECIPE_TIMBER_WALL, corner, tile_offset(corner, 4, 4));
    return door;
}

TEST(a_closed_room_earns_the_acorn_and_a_bare_door_does_not) {
    Sim *sim = stocked(STAGE("3..."));
    lay(sim, RECIPE_HOUSE_DOOR, stage_tile(1, 0), stage_tile(1, 0));
    stage_move(sim, EAST, 30);
    TilePoint door = build_house(sim, stage_tile(20, 0));
    assert_false(is_done(sim, RELIC_ACORN));
    assert_true(stage_click(sim, COMMAND_GOTO, tile_toward(door, NORTH)));
    assert_earned(sim, RELIC_ACORN);
}

TEST(vaults_earn_the_crown_and_the_chart_once_the_player_is_out) {
    Sim *sim = stocked(stage_world(214));
    for (PuzzleKind kind = 0; kind < PUZZLE_JOINED; kind++) {
        assert_int_equal(feat_progress(sim, RELIC_CHART), kind);
        delving_enter(sim, delving_find(sim, kind));
        for (int32_t room = 1; room <= (kind == PUZZLE_FLOOR ? VAULT_ROOMS : 1); room++) {
            sim_step(sim, (Command){COMMAND_GRADE, .number = 1});
            delving_solve_room(sim);
            int32_t relics = id_set_count(&sim->journal.relics);
            stage_wait(sim, QUIET_TICKS);
            assert_int_equal(id_set_count(&sim->journal.relics), relics);
            assert_true(kind != PUZZLE_FLOOR || feat_progress(sim, RELIC_CROWN) == room);
            sim_step(sim, (Command){.kind = COMMAND_ONWARD});
        }
        sim_step(sim, (Command){.kind = COMMAND_LEAVE});
    }
    assert_earned(stage_reload(sim), RELIC_CROWN);
    assert_earned(sim, RELIC_CHART);
}

TEST(animals_earn_the_flute_and_the_comb) {
    Sim *sim = stocked(STAGE("3"));
    static const CompanionId WOOED[] = {COMPANION_FOX, COMPANION_TURTLE, COMPANION_RABBIT};
    for (size_t i = 0; i < COUNT_OF(WOOED); i++) {
        assert_false(is_done(sim, RELIC_COMB));
        stage_clear(sim, tile_surroundings(sim_tile(sim), 14, 12));
        suitor_release(sim, WOOED[i], tile_offset(sim_tile(sim), 3, 0));
        assert_true(suitor_win(sim, WOOED[i], MINUTE));
    }
    assert_earned(sim, RELIC_COMB);

    sim = stocked(STAGE("3"));
    hold(sim, (Held){.item = ITEM_BERRIES});
    for (size_t i = 0; i < COUNT_OF(WOOED); i++) {
        suitor_release(sim, WOOED[i], stage_tile(2, 0));
        stage_wait(sim, 5 * TICKS_PER_SECOND);
    }
    assert_earned(sim, RELIC_FLUTE);
}

TEST(two_sketches_earn_the_compass) {
    Sim *sim = stocked(stage_world(214));
    for (int32_t dug = 0; dug < FEATS[RELIC_COMPASS].goal; dug++) {
        TilePoint cross;
        assert_int_equal(feat_progress(sim, RELIC_COMPASS), dug);
        assert_true(
            sketches_give(sim, (SketchRequest){sim->home, 3, .means = {true, true, true}}, &cross));
        stage_clear(sim, tile_surroundings(cross, 1, 1));
        stage_put_player(sim, cross);
        use(sim, ITEM_SPADE, NORTH);
    }
    assert_earned(sim, RELIC_COMPASS);
}

/* Sets the player down some rooms to the east, beside a pond. */
static void go_to_next_pond(Sim *sim) {
    TilePoint bank = tile_offset(sim_tile(sim), 5 * ROOM_WIDTH, 0);
    stage_clear(sim, tile_surroundings(bank, 1, 1));
    for (int32_t x = 1; x <= 3; x++) {
        world_edit(sim->world, sim_place(sim, tile_offset(bank, x, 0)),
                   bank.x % 3 ? GROUND_SHALLOW : GROUND_DEEP, OBJECT_NONE);
    }
    stage_put_player(sim, bank);
}

TEST(six_catches_earn_the_hourglass) {
    Sim *sim = stocked(stage_world(214));
    for (int casts = 0; casts < 40 && !is_done(sim, RELIC_HOURGLASS); casts++) {
        go_to_next_pond(sim);
        use(sim, ITEM_ROD, EAST);
        while (line_is_out(&fishing_of(sim)->line)) {
            sim_step(sim,
                     (Command){.kind = fishing_should_reel(sim) ? COMMAND_REEL : COMMAND_WAIT});
        }
    }
    assert_earned(sim, RELIC_HOURGLASS);
}

static void seek_wonders(RelicId relic, int32_t minute, bool foul) {
    Sim *sim = stocked(stage_world(214));
    for (int32_t i = 0; i < 2000 && !is_done(sim, relic); i++) {
        TilePoint tile = tile_offset(sim->home, i % 40 * 16, i / 40 * 16);
        Sighting seen;
        stage_set_sky(sim, minute, foul);
        if (!sighting_in(sim, patch_of(tile), sky_now(sim), &seen) || !seen.out ||
            night_has_noted(sim, seen.wonder)) {
            continue;
        }
        stage_put_player(sim, tile_toward(seen.tile, SOUTH));
        use(sim, ITEM_AXE, NORTH);
        stage_wait(sim, MOTHS_MAX * MOTH_LURE + 2);
    }
    assert_false(is_done(sim, relic == RELIC_MASK ? RELIC_FROG : RELIC_MASK));
    assert_earned(sim, relic);
}

TEST(night_earns_the_mask_and_rain_the_frog) {
    seek_wonders(RELIC_MASK, 23 * 60, false);
    seek_wonders(RELIC_FROG, 12 * 60, true);
}

TEST(flotsam_earns_the_float) {
    Sim *sim = stocked(stage_world(1));
    for (RoomPoint room = {0, 0}; room.gx < 2000 && !is_done(sim, RELIC_FLOAT); room.gx++) {
        Drift drift = flotsam_in(sim, room);
        if (drift.count > 0) {
            stage_put_player(sim, drift.list[0].tile);
            stage_move(sim, EAST, 1);
        }
    }
    assert_earned(sim, RELIC_FLOAT);
}

typedef struct {
    const Sim *sim;
    int64_t distance;
    TilePoint tile;
} Lookout;

static void look_for_gust(void *context, Gust gust) {
    Lookout *lookout = context;
    int64_t distance = tile_distance(sim_tile(lookout->sim), pixel_tile(gust.middle));
    if (gust.id != sea_of(lookout->sim)->sail.last_gust && distance < lookout->distance &&
        gust.age < GUST_TICKS - 2 * GUST_FADE_TICKS) {
        *lookout = (Lookout){lookout->sim, distance, pixel_tile(gust.middle)};
    }
}

TEST(steering_for_the_nearest_gust_earns_the_shell) {
    Sim *sim = stocked(STAGE("3"));
    TileArea lake = tile_surroundings(sim_tile(sim), 50, 50);
    for (int32_t i = 0; i < lake.width * lake.height; i++) {
        TilePoint tile = {lake.x + i % lake.width, lake.y + i / lake.width};
        world_edit(sim->world, sim_place(sim, tile), GROUND_DEEP, OBJECT_NONE);
    }
    while (sim->tick < MINUTE && !is_done(sim, RELIC_SHELL)) {
        Lookout lookout = {sim, INT64_MAX, stage_tile(0, 0)};
        wind_gusts(sim, tile_surroundings(sim_tile(sim), 16, 8), look_for_gust, &lookout);
        sim_step(sim,
                 (Command){COMMAND_MOVE, tile_bearing(sim_tile(sim), lookout.tile), .run = true});
    }
    assert_earned(sim, RELIC_SHELL);
}

static void step(void *context, Command command) {
    Sim *sim = context;
    const Event *relic = events_find(sim_step(sim, command), EVENT_RELIC);
    if (relic) {
        assert_true(FEATS[relic->subject].count(sim) >= FEATS[relic->subject].goal);
    }
}

TEST(the_story_earns_the_bell_the_feather_and_the_spyglass_and_a_friend_the_seed) {
    Sim *sim = stage_world(214);
    Error error;
    assert_true(solve_story(sim, step, sim, &error));
    assert_true(sim_has_relic(sim, RELIC_BELL) && sim_has_relic(sim, RELIC_FEATHER) &&
                sim_has_relic(sim, RELIC_SPYGLASS));
    assert_false(is_done(sim, RELIC_SEED));
    sim_step(sim, (Command){COMMAND_TRAVEL, .tile = sim->home});
    stage_stock(sim);
    build_house(sim, tile_offset(sim->home, 20, 20));
    use(sim, ITEM_AXE, NORTH);
    assert_earned(sim, RELIC_SEED);
}

static bool visit(void *context, Landmark landmark) {
    Sim *sim = context;
    if (LANDMARKS[landmark.kind].offer.relic || landmark.kind == LANDMARK_GROVE) {
        int32_t crystals = sim->player.items[ITEM_CRYSTAL];
        stage_put_player(sim, tile_toward(landmark.tile, SOUTH));
        stage_use(sim, SLOT_AXE, NORTH);
        const Speech *said = &sim->events.message;
        assert_null(events_find(&sim->events, EVENT_RELIC));
        assert_int_equal(said->count, landmark.kind == LANDMARK_GROVE ? 1 : 3);
        assert_true(landmark.kind == LANDMARK_GROVE || sim->player.items[ITEM_CRYSTAL] > crystals);
    }
    return true;
}

TEST(places_give_crystals_and_a_verse_but_no_relic_or_rumour_of_one) {
    Sim *sim = stage_world(214);
    id_set_add(&sim->journal.relics, RELIC_COMB);
    sim_step(sim, (Command){.kind = COMMAND_STORY});
    gen_landmarks(sim_generator(sim), tile_surroundings(sim->home, 200, 200), visit, sim);
    assert_true(sim->player.items[ITEM_CRYSTAL] > 0);
    assert_true(is_done(sim, RELIC_COMB));
    assert_int_equal(id_set_count(&sim->journal.relics), 1);
    sim_destroy(sim);
}

TEST(the_last_relic_waits_for_the_player_to_stand_and_is_told_once) {
    Sim *sim = stocked(STAGE("3"));
    for (RelicId relic = 0; relic < RELIC_COUNT; relic++) {
        if (relic != RELIC_ACORN) {
            id_set_add(&sim->journal.relics, relic);
        }
    }
    build_house(sim, stage_tile(0, 0));
    for (int32_t ticks = 0; ticks < QUIET_TICKS; ticks += 40) {
        stage_move(sim, NORTH, 20);
        stage_move(sim, SOUTH, 20);
    }
    assert_true(is_done(sim, RELIC_ACORN) && !feats_all_done(sim));
    int32_t occasions = 0;
    for (int32_t tick = 0; tick < 2 * QUIET_TICKS; tick++) {
        const Event *relic = events_find(sim_step(sim, (Command){0}), EVENT_RELIC);
        occasions += relic && relic->amount && sim->events.message.count == 3;
    }
    assert_int_equal(occasions, 1);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_story_has_every_feat_to_do_and_says_each_in_full),
        cmocka_unit_test(three_different_crops_earn_the_bee),
        cmocka_unit_test(a_closed_room_earns_the_acorn_and_a_bare_door_does_not),
        cmocka_unit_test(vaults_earn_the_crown_and_the_chart_once_the_player_is_out),
        cmocka_unit_test(animals_earn_the_flute_and_the_comb),
        cmocka_unit_test(two_sketches_earn_the_compass),
        cmocka_unit_test(six_catches_earn_the_hourglass),
        cmocka_unit_test(night_earns_the_mask_and_rain_the_frog),
        cmocka_unit_test(flotsam_earns_the_float),
        cmocka_unit_test(steering_for_the_nearest_gust_earns_the_shell),
        cmocka_unit_test(
            the_story_earns_the_bell_the_feather_and_the_spyglass_and_a_friend_the_seed),
        cmocka_unit_test(places_give_crystals_and_a_verse_but_no_relic_or_rumour_of_one),
        cmocka_unit_test(the_last_relic_waits_for_the_player_to_stand_and_is_told_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
