/* Lit country, as it is seen and heard. */
#include "support/test.h"

#include "audio/soundscape.h"
#include "render/story/country/travellers.h"
#include "sim/features/beacons/beacons.h"
#include "support/looks.h"
#include "support/stage.h"

static Canvas *canvas;

/* A wander world, with the player at the foot of its first beacon. */
static Sim *at_tower(void) {
    Sim *sim = stage_world(214);
    sim->player.items[ITEM_WOOD] = BEACON_WOOD;
    stage_put_player(sim, tile_toward(beacons_of(sim)->sought, SOUTH));
    return sim;
}

static void turn_to_story(Sim *sim) {
    sim_step(sim, (Command){.kind = COMMAND_STORY});
}

/* Pixels of flame and petal, in a scene that has just been opened. */
static int count_gold(const Sim *sim) {
    Scene *scene = scene_create();
    scene_set_options(scene, (SceneOptions){VIEW_FOLLOW, .reduced_motion = true});
    scene_draw_portrait(scene, canvas, sim);
    scene_destroy(scene);
    return looks_count(canvas, COLOUR_FLAME_1);
}

static Backdrop listen_to(const Sim *sim) {
    Soundscape soundscape = {0};
    soundscape_step(&soundscape, NULL, sim);
    return soundscape.backdrop;
}

TEST(one_who_comes_back_sees_and_hears_it_at_once_but_only_in_the_story) {
    for (int hour = MIDNIGHT; hour <= NOON; hour += NOON) {
        Sim *sim = at_tower();
        stage_use(sim, SLOT_AXE, NORTH);
        looks_set_sky(sim, hour, false);
        int before = count_gold(sim);
        assert_int_equal(listen_to(sim).loops[LOOP_CHIMES], 0);
        turn_to_story(sim);
        Sim *loaded = stage_reload(sim);
        assert_true(count_gold(loaded) > before + 300);
        assert_true(listen_to(loaded).loops[LOOP_CHIMES] > 0);
        assert_int_equal(listen_to(loaded).theme, hour == NOON ? THEME_LIT_DAY : THEME_LIT_NIGHT);
        assert_int_equal(sim_digest(loaded), sim_digest(sim));
        stage_put_player(loaded, tile_offset(sim_tile(loaded), COUNTRY_TILES + 1, 0));
        assert_int_equal(listen_to(loaded).theme, hour == NOON ? THEME_DAY : THEME_NIGHT);
        sim_destroy(loaded);
        sim_destroy(sim);
    }
}

TEST(the_wave_only_spreads_and_ends_at_the_edge_of_the_rules) {
    Sim *sim = at_tower();
    TilePoint tower = beacons_of(sim)->sought;
    stage_use(sim, SLOT_AXE, NORTH);
    turn_to_story(sim);
    int32_t reached = 0;
    for (Wave wave = {tower, WAVE_TICKS}; wave.left >= 0; wave.left--) {
        Extent extent = extent_of(sim, tile_surroundings(tower, 0, 0), wave);
        int32_t reach = 0;
        while (extent_depth(&extent, tile_offset(tower, reach, 0)) > 0) {
            reach++;
        }
        assert_in_range(reach, reached, reached + 1);
        reached = reach;
    }
    assert_int_equal(reached, COUNTRY_TILES);
    sim_destroy(sim);
}

TEST(travellers_come_and_keep_to_open_trail) {
    static Effects effects;
    Travellers travellers = {0};
    Sim *sim = at_tower();
    stage_use(sim, SLOT_AXE, NORTH);
    turn_to_story(sim);
    int32_t met = 0;
    for (; effects.now < 60 * TICKS_PER_SECOND; effects.now++) {
        travellers_tick(&travellers, &effects, sim, (Wave){.left = 0});
        for (size_t i = 0; i < TRAVELLERS_MAX; i++) {
            if (travellers.list[i].presence > 0) {
                Tile tile = sim_tile_at(sim, travellers.list[i].from);
                assert_int_equal(tile_footing(tile), FOOTING_FREE);
                assert_true(tile.ground == GROUND_DIRT || object_has(tile.object, TRAIT_DECK));
                met++;
            }
        }
    }
    assert_true(met > effects.now);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_who_comes_back_sees_and_hears_it_at_once_but_only_in_the_story),
        cmocka_unit_test(the_wave_only_spreads_and_ends_at_the_edge_of_the_rules),
        cmocka_unit_test(travellers_come_and_keep_to_open_trail),
    };
    canvas = looks_canvas();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    canvas_destroy(canvas);
    return failed;
}
