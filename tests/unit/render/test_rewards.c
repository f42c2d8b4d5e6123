/* What is won is seen in the world, and so is who has something to ask. */
#include "support/looks.h"
#include "support/neighbour.h"
#include "support/stage.h"
#include "support/test.h"

#include "render/story/people/homecoming.h"
#include "render/story/people/speaker.h"
#include "render/story/rewards/showing.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/story/story.h"

typedef struct {
    Sim *sim;
    Scene *scene;
    Canvas *canvas;
} Set;

static Set open_set(void) {
    Set set = {stage_world(214), scene_create(), looks_canvas()};
    sim_step(set.sim, (Command){.kind = COMMAND_STORY});
    looks_set_sky(set.sim, NOON, false);
    scene_set_options(set.scene, (SceneOptions){.view = VIEW_FOLLOW});
    return set;
}

static void close_set(Set set) {
    scene_destroy(set.scene);
    canvas_destroy(set.canvas);
    sim_destroy(set.sim);
}

/* Returns how many things were fitted meanwhile. */
static int pass(Set set, int ticks) {
    int clinks = 0;
    for (int tick = 0; tick < ticks; tick++) {
        looks_step(set.scene, set.sim, (Command){.kind = COMMAND_WAIT});
        clinks += scene_clinked(set.scene);
    }
    scene_draw(set.scene, set.canvas, set.sim, 1);
    return clinks;
}

/* Nearly white pixels, in a square that far over a tile. */
static int bright_over(Set set, TilePoint tile, int height) {
    enum { SIDE = 28 };
    SDL_Point at = scene_canvas_point(set.scene, tile_middle(tile));
    int bright = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        bright += looks_grey(looks_pixel(set.canvas, at.x - SIDE / 2 + i % SIDE,
                                         at.y - height - SIDE / 2 + i / SIDE)) > 225;
    }
    return bright;
}

static bool is_of_kind(void *kind, Landmark landmark) {
    return landmark.kind == *(LandmarkKind *)kind;
}

static Landmark nearest(const Sim *sim, LandmarkKind kind) {
    Landmark found;
    assert_true(gen_nearest_landmark(sim_generator(sim), sim_tile(sim),
                                     tile_surroundings(sim_tile(sim), 600, 600), is_of_kind, &kind,
                                     &found));
    return found;
}

TEST(each_need_has_an_icon_and_each_keeper_a_banner) {
    assert_int_equal(SPRITES[SPRITE_ICON_NEEDS].count, NEED_COUNT - 1);
    assert_int_equal(SPRITES[SPRITE_TOWER_BANNER].count, KEEPER_COUNT);
}

TEST(a_need_is_held_up_where_it_is_won_and_fitted_at_its_tower) {
    Set set = open_set();
    TilePoint lawn = room_middle((RoomPoint){40, 40});
    stage_clear(set.sim, tile_surroundings(lawn, 4, 4));
    stage_put_player(set.sim, lawn);
    pass(set, 1);
    assert_true(bright_over(set, lawn, 40) < 40);
    story_hear_closed(set.sim, &(Thread){.kind = ERRAND_RIDDLE, .need = NEED_KEY});
    story_hear_closed(set.sim, &(Thread){.kind = ERRAND_RIDDLE, .need = NEED_ROPE});
    scene_hear(set.scene, set.sim, &set.sim->events);
    for (int need = 0; need < 2; need++) {
        pass(set, 40);
        assert_true(bright_over(set, lawn, 40) > 80);
        assert_int_equal(pass(set, 60), 0);
    }
    assert_int_equal(pass(set, 300), 0);
    assert_true(bright_over(set, lawn, 40) < 40);
    stage_put_player(set.sim, tile_offset(beacons_of(set.sim)->sought, 0, 3));
    assert_int_equal(pass(set, 300), 2);
    assert_int_equal(pass(set, 300), 0);
    close_set(set);
}

TEST(any_run_of_tokens_is_shown_in_its_time_with_what_is_given_first) {
    Set set = open_set();
    static Effects effects;
    Random random = random_seeded(1, 1);
    for (int trial = 0; trial < 50; trial++) {
        Showing showing = {0};
        int due = 0;
        int count = random_between(&random, 1, TOKENS_MAX - 1);
        for (int i = 0; i < count; i++) {
            due = showing_add(&showing, (Token){{SPRITE_ICON_KEY, 0},
                                                HANDING_RECEIVED,
                                                sim_tile(set.sim),
                                                random_below(&random, 2)});
        }
        due += showing_add(
            &showing, (Token){{SPRITE_ICON_BAG, 0}, HANDING_GIVEN, .other = sim_tile(set.sim)});
        assert_int_equal(showing.queue[0].handing, HANDING_GIVEN);
        int ticks = 0;
        for (; showing.count > 0; ticks++) {
            showing_tick(&showing, &effects, set.sim);
        }
        assert_in_range(ticks, due, due + TOKENS_MAX);
    }
    close_set(set);
}

TEST(a_welcome_is_seen_to_cross_from_the_giver) {
    Set set = open_set();
    Who who = neighbour_nearest(set.sim);
    TilePoint giver;
    stage_put_player(set.sim, who.home);
    assert_true(speaker_find(set.sim, who, &giver));
    stage_put_player(set.sim, tile_offset(giver, 0, 6));
    SDL_Rect between = {CANVAS_WIDTH_MIN / 2 - 4, CANVAS_HEIGHT_MIN / 2 - 72, 8, 8};
    stage_clear(set.sim, tile_surroundings(tile_offset(giver, 0, 4), 2, 3));
    talk_begin(set.sim, who);
    scene_hear(set.scene, set.sim, &set.sim->events);
    pass(set, 1);
    uint64_t bare = looks_hash(set.canvas, between);
    pass(set, 13);
    assert_true(looks_hash(set.canvas, between) != bare);
    pass(set, 200);
    assert_true(looks_hash(set.canvas, between) == bare);
    close_set(set);
}

TEST(a_keeper_is_still_on_the_way_as_the_talk_begins_and_then_arrives) {
    Set set = open_set();
    static Effects effects;
    TilePoint door = room_middle((RoomPoint){40, 40});
    stage_clear(set.sim, tile_surroundings(door, 8, 8));
    story_of(set.sim)->told = KEEPERS[KEEPER_TULL].tower;
    Homecoming homecoming = {0};
    homecoming_hear(&homecoming, &effects, set.sim,
                    (Event){EVENT_STORY, door, STORY_KEEPER_HOME, KEEPER_TULL});
    int along = 0;
    int hopped = 0;
    for (int tick = 0; homecoming.left > 0; tick++) {
        Bystander tull = {people_get(set.sim, who_keeper(KEEPER_TULL)), door, door,
                          .along = ALONG_WHOLE};
        int fade = homecoming_walk(&homecoming, &tull);
        assert_true(tick != 0 || fade == OPAQUE);
        assert_true(tick != FLARE_TICKS || (fade == 0 && tull.along < ALONG_WHOLE));
        assert_true(tull.along >= along);
        along = tull.along;
        hopped = MAX(hopped, homecoming_hop(&homecoming, who_keeper(KEEPER_WREN)));
        homecoming_tick(&homecoming, &effects, set.sim);
    }
    assert_int_equal(along, ALONG_WHOLE);
    assert_true(hopped > 0);
    close_set(set);
}

/* Pixels from the landmark's tile to the player's head. */
static int height_on(Set set, Landmark landmark) {
    return scene_tile_rect(set.scene, landmark.tile).y - scene_player_rect(set.scene).y;
}

TEST(a_climb_goes_up_and_comes_down_by_itself_or_at_a_step) {
    static const LandmarkKind KINDS[] = {LANDMARK_GREAT_TREE, LANDMARK_LOOKOUT};
    for (int trial = 0; trial < 4; trial++) {
        Set set = open_set();
        Landmark perch = nearest(set.sim, KINDS[trial % 2]);
        stage_put_player(set.sim, tile_toward(perch.tile, SOUTH));
        set.sim->player.facing = NORTH;
        looks_step(set.scene, set.sim, (Command){.kind = COMMAND_USE});
        pass(set, 2 * TICKS_PER_SECOND);
        assert_true(height_on(set, perch) > 50);
        assert_true(tile_equal(sim_tile(set.sim), tile_toward(perch.tile, SOUTH)));
        if (trial / 2) {
            looks_step(set.scene, set.sim, (Command){COMMAND_MOVE, .direction = SOUTH});
        }
        pass(set, trial / 2 ? 12 : 6 * TICKS_PER_SECOND);
        assert_true(height_on(set, perch) < 10);
        close_set(set);
    }
}

TEST(a_dweller_shows_a_wish_by_day_and_night_while_they_have_an_errand) {
    for (int night = 0; night < 2; night++) {
        Set set = open_set();
        Who who = neighbour_nearest(set.sim);
        stage_put_player(set.sim, tile_offset(who.home, 8, 4));
        looks_set_sky(set.sim, night ? MIDNIGHT : NOON, false);
        Person person = people_get(set.sim, who);
        for (pass(set, 1); (set.sim->tick + person.look) % (20 * TICKS_PER_SECOND) < 80;) {
            pass(set, 80); /* they are strolling */
        }
        TilePoint tile;
        assert_true(speaker_find(set.sim, who, &tile));
        int wishing = bright_over(set, tile, 42);
        person.talks = 1;
        person.rests_day = sky_now(set.sim).day;
        people_keep(set.sim, &person);
        pass(set, 0);
        assert_true(wishing > bright_over(set, tile, 42) + 100);
        close_set(set);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_need_has_an_icon_and_each_keeper_a_banner),
        cmocka_unit_test(a_need_is_held_up_where_it_is_won_and_fitted_at_its_tower),
        cmocka_unit_test(any_run_of_tokens_is_shown_in_its_time_with_what_is_given_first),
        cmocka_unit_test(a_welcome_is_seen_to_cross_from_the_giver),
        cmocka_unit_test(a_keeper_is_still_on_the_way_as_the_talk_begins_and_then_arrives),
        cmocka_unit_test(a_climb_goes_up_and_comes_down_by_itself_or_at_a_step),
        cmocka_unit_test(a_dweller_shows_a_wish_by_day_and_night_while_they_have_an_errand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
