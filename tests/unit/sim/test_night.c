/* The wonders of night and rain. */
#include "support/hints.h"
#include "support/stage.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "sim/core/path.h"
#include "sim/features/night/night.h"
#include "words/words.h"

static Words hint_of(WonderId id) {
    Speech speech = night_hint(id);
    return words_of_speech(NULL, &speech);
}

static Sim *story_world(uint64_t seed) {
    Sim *sim = stage_world(seed);
    sim_step(sim, (Command){.kind = COMMAND_STORY});
    return sim;
}

/* With `twin`, every step is also taken by a world that is saved and loaded after it. */
typedef struct {
    Sim *sim, *twin;
} Watch;

static void step(Watch watch, Command command) {
    sim_step(watch.sim, command);
    if (watch.twin) {
        Error error;
        sim_step(watch.twin, command);
        /* Loading is slow, so most ticks in which nothing happens are let by, unless asked for. */
        if (watch.sim->events.count > 0 || watch.sim->tick % 13 == 0 || getenv("EVERY_TICK")) {
            assert_true(sim_take_up(watch.twin, ledger_copy(sim_commit(watch.twin)), &error));
            assert_int_equal(sim_digest(watch.twin), sim_digest(watch.sim));
        }
    }
}

static void go(Watch watch, CommandKind kind, TilePoint tile) {
    step(watch, (Command){kind, .tile = tile});
    assert_null(events_find(&watch.sim->events, EVENT_NO_PATH));
    while (watch.sim->player.walk.active) {
        step(watch, (Command){0});
    }
}

/* Sets the player down just south of one that is out, in a biome that the hint allows. */
static Sighting visit(Sim *sim, WonderId id) {
    enum { SIDE = 96, SCALE = 40 };
    static uint8_t biomes[SIDE * SIDE];
    TileArea land = {-SIDE / 2 * SCALE, -SIDE / 2 * SCALE, SIDE, SIDE};
    Words hint = hint_of(id);
    gen_overview(sim_generator(sim), land, SCALE, (Planes){.biome = biomes, .stride = SIDE});
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        TilePoint tile = {land.x + (int64_t)(i % SIDE) * SCALE,
                          land.y + (int64_t)(i / SIDE) * SCALE};
        Sighting seen;
        if (hint_allows_biome(hint.text, biomes[i]) &&
            sighting_in(sim, patch_of(tile), sky_now(sim), &seen) && seen.wonder == id &&
            move_can_enter(sim, tile_toward(seen.tile, SOUTH))) {
            assert_true(seen.out);
            stage_put_player(sim, tile_toward(seen.tile, SOUTH));
            return seen;
        }
    }
    fail_msg("seed %d has no wonder %d", (int)sim->seed.number, id);
    return (Sighting){0};
}

/* Does what the hint's words say, and picks up whatever is left. */
static void seek(Watch watch, WonderId id, Sighting seen) {
    Sim *sim = watch.sim;
    const Night *night = night_of(sim);
    Words hint = hint_of(id);
    int32_t had = sim->player.items[WONDERS[id].gift];
    if (strstr(hint.text, "pick it")) {
        go(watch, COMMAND_VISIT, seen.tile);
    }
    for (int ticks = 0; !night_has_noted(sim, id); ticks++) {
        assert_true(ticks < DAY_TICKS / 6);
        step(watch, (Command){0});
        if (strstr(hint.text, "follow") && night->chase.wonder && night->chase.left == 0) {
            go(watch, COMMAND_GOTO, night->chase.to);
        } else if (strstr(hint.text, "comes down") && night->finds.list[0].giver == id) {
            go(watch, COMMAND_VISIT, night->finds.list[0].tile);
        }
    }
    if (night->finds.list[0].giver == id) {
        go(watch, COMMAND_VISIT, night->finds.list[0].tile);
    }
    assert_int_equal(sim->player.items[WONDERS[id].gift], had + (WONDERS[id].gift != ITEM_NONE));
}

static void seek_in_world(uint64_t seed, WonderId id, bool saving) {
    Sim *sim = story_world(seed);
    hint_set_sky(sim, hint_of(id).text);
    Sighting seen = WONDERS[id].plenty > 0 ? visit(sim, id) : (Sighting){0};
    Watch watch = {sim, saving ? stage_reload(sim) : NULL};
    seek(watch, id, seen);
    sim_destroy(watch.twin);
    sim_destroy(sim);
}

TEST(every_wonder_is_found_by_doing_what_its_hint_says) {
    const char *asked = getenv("WANDERSEED_SEEDS");
    uint64_t seeds = asked ? strtoull(asked, NULL, 10) : 1;
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        for (WonderId id = WONDER_NONE + 1; id < WONDER_COUNT; id++) {
            seek_in_world(seed, id, false);
        }
    }
}

TEST(saving_at_any_tick_changes_nothing) {
    /* Moths gather during the wait for a star. */
    const WonderId each_nature[] = {WONDER_STAR, WONDER_RAINCAP, WONDER_OWL, WONDER_WISP};
    for (size_t i = 0; i < COUNT_OF(each_nature); i++) {
        seek_in_world(1, each_nature[i], true);
    }
}

TEST(no_wonder_is_out_where_its_hint_denies_it) {
    Sim *sim = story_world(3);
    Random random = random_seeded(3, 3);
    int out = 0;
    for (int i = 0; i < 3000; i++) {
        PatchPoint patch = {random_between(&random, -40, 40), 0};
        patch.y = random_between(&random, -40, 40);
        sim->slept += random_below(&random, DAY_TICKS);
        Sighting seen;
        if (sighting_in(sim, patch, sky_now(sim), &seen) && seen.out) {
            BiomeId biome = sim_tile_at(sim, seen.tile).biome;
            assert_true(hint_allows_biome(hint_of(seen.wonder).text, biome));
            assert_true(hint_allows_sky(hint_of(seen.wonder).text, biome, sky_now(sim)));
            out++;
        }
    }
    assert_true(out > 50);
    sim_destroy(sim);
}

TEST(a_moonflower_is_shut_by_day_and_comes_back_the_night_after_it_is_picked) {
    Sim *sim = story_world(2);
    stage_set_sky(sim, 23 * 60, false);
    TilePoint tile = visit(sim, WONDER_MOONFLOWER).tile;
    for (int night = 1; night <= 2; night++) {
        assert_true(stage_click(sim, COMMAND_VISIT, tile));
        assert_int_equal(sim->player.items[ITEM_MOONFLOWER], night);
        assert_int_not_equal(sim_prospect_at(sim, tile).verb, VERB_COLLECT);
        stage_set_sky(sim, 12 * 60, false);
        assert_int_not_equal(sim_prospect_at(sim, tile).verb, VERB_COLLECT);
        stage_set_sky(sim, 23 * 60, false);
    }
    assert_int_equal(ledger_count(sim->ledger, ROW_NIGHT_FIND), 1);
    sim_destroy(sim);
}

TEST(a_shy_one_is_not_seen_by_a_player_who_keeps_moving) {
    Sim *sim = story_world(2);
    stage_set_sky(sim, 12 * 60, true);
    visit(sim, WONDER_SNAIL);
    for (int turn = 0; turn < 60; turn++) {
        stage_move(sim, turn % 2 ? SOUTH : NORTH, 5);
    }
    assert_false(night_has_noted(sim, WONDER_SNAIL));
    stage_wait(sim, SHOWING_TICKS);
    assert_true(night_has_noted(sim, WONDER_SNAIL));
    sim_destroy(sim);
}

TEST(a_star_lands_on_the_players_side_of_the_water) {
    Sim *sim = STAGE("~~~~~~~~~~", "~3.......~", "~~~~~~~~~~");
    sim_step(sim, (Command){.kind = COMMAND_STORY});
    int stars = 0;
    for (int night = 0; night < 6; night++) {
        stage_set_sky(sim, 23 * 60, false);
        for (int tick = 0; tick < DAY_TICKS / 6; tick++) {
            const Event *event = events_find(sim_step(sim, (Command){0}), EVENT_NIGHT);
            if (event && event->subject == NIGHT_STAR_LANDS) {
                assert_true(path_exists(
                    sim->world, path_journey(OUTDOORS, sim_tile(sim), event->tile, (Means){0})));
                night_of(sim)->finds = (Finds){0};
                stars++;
            }
        }
    }
    assert_true(stars >= 6);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_wonder_is_found_by_doing_what_its_hint_says),
        cmocka_unit_test(saving_at_any_tick_changes_nothing),
        cmocka_unit_test(no_wonder_is_out_where_its_hint_denies_it),
        cmocka_unit_test(a_moonflower_is_shut_by_day_and_comes_back_the_night_after_it_is_picked),
        cmocka_unit_test(a_shy_one_is_not_seen_by_a_player_who_keeps_moving),
        cmocka_unit_test(a_star_lands_on_the_players_side_of_the_water),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
