/* Nothing that is said hides the player, the speaker, a board or a field. */
#include "support/delving.h"
#include "support/looks.h"
#include "support/neighbour.h"
#include "support/proof.h"
#include "support/stage.h"
#include "support/test.h"

#include "screens/map/view.h"
#include "screens/play/notices.h"
#include "screens/play/sights.h"
#include "screens/story/people/box.h"
#include "screens/story/people/finale.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/games/games.h"
#include "sim/features/story/story.h"
#include "words/farewells.h"

enum { RATE = 10 };

static Proof proof;

static void assert_nothing_hidden(const App *app) {
    Sights sights = sights_of(app);
    assert_true(proof.box_count > 0);
    for (size_t i = 0; i < proof.box_count; i++) {
        assert_int_equal(sights_lost(&sights, proof.boxes[i]), 0);
    }
}

static void show_message(App *app, bool high) {
    Notices notices = {.message = "The tower on the hill has its lens, and is the better for it. "
                                  "Now it wants only wood, and lighting, and somebody to keep it.",
                       .message_age = TICKS_PER_SECOND,
                       .message_left = TICKS_PER_SECOND,
                       .message_high = high};
    proof_turn_page(&proof);
    notices_draw(&notices, app, (SDL_Rect){3, 3, 60, 30});
    assert_true(proof_has_seen(&proof, "its lens"));
}

TEST(a_talk_leaves_both_in_sight_wherever_they_stand) {
    Desk *desk = proof_open_story(&proof, RATE);
    App *app = desk->app;
    Sim *sim = app->sim;
    Who who = neighbour_nearest(sim);
    for (int trial = 0; trial < 36; trial++) {
        stage_put_player(sim, tile_offset(who.home, trial % 3 - 1, 1 + trial / 3 % 3));
        app->settings.follow_view = trial / 9 % 2;
        *talk_of(sim) = (Talk){trial / 18 ? TOPIC_TRADE : TOPIC_MENU, who, .at = sim_tile(sim)};
        assert_true(proof_shows(&proof, desk, person_name(people_get(sim, who).name)));
        assert_true(sights_of(app).speaker.w > 0);
        assert_nothing_hidden(app);
    }
    proof_close_desk(&proof, desk);
}

TEST(the_position_gives_way_only_to_a_talk_that_lies_over_it) {
    Desk *desk = proof_open_story(&proof, RATE);
    Sim *sim = desk->app->sim;
    for (int low = 0; low < 2; low++) {
        stage_put_player(sim, tile_offset(room_middle((RoomPoint){9, 9}), 0, low ? 6 : -6));
        *talk_of(sim) = (Talk){TOPIC_SCENE, .at = sim_tile(sim), .scene = SCENE_MEETING};
        desk_frames(desk, RATE);
        assert_int_equal(proof_shows(&proof, desk, "Room"), !low);
        assert_nothing_hidden(desk->app);
    }
    desk_tap(desk, SDL_SCANCODE_ESCAPE);
    desk_frames(desk, RATE);
    assert_true(proof_shows(&proof, desk, "Room"));
    proof_close_desk(&proof, desk);
}

TEST(a_message_stands_beside_a_board_of_each_kind) {
    Desk *desk = proof_open_story(&proof, RATE);
    Sim *sim = desk->app->sim;
    for (PuzzleKind kind = 0; kind < PUZZLE_JOINED; kind++) {
        delving_enter(sim, delving_find(sim, kind));
        delving_solve_room(sim);
        assert_true(sights_of(desk->app).field.w > 0);
        show_message(desk->app, kind % 2);
        assert_nothing_hidden(desk->app);
        sim_step(sim, (Command){.kind = COMMAND_LEAVE});
    }
    proof_close_desk(&proof, desk);
}

TEST(a_field_is_held_clear_of_messages_in_either_view) {
    Desk *desk = proof_open_story(&proof, RATE);
    App *app = desk->app;
    TilePoint anchor = room_middle((RoomPoint){40, 40});
    stage_clear(app->sim, tile_surroundings(anchor, ROOM_WIDTH, ROOM_HEIGHT));
    stage_put_player(app->sim, tile_offset(anchor, 5, 4));
    games_offer(app->sim, (Match){GAME_LAMPS, .anchor = anchor});
    for (int trial = 0; trial < 4; trial++) {
        app->settings.follow_view = trial / 2;
        desk_frames(desk, 2);
        assert_int_equal(sights_of(app).field.w, FIELD_WIDTH * TILE_PIXELS);
        show_message(app, trial % 2);
        assert_nothing_hidden(app);
    }
    proof_close_desk(&proof, desk);
}

TEST(a_message_moves_off_a_player_who_walks_under_it) {
    Desk *desk = proof_open_story(&proof, RATE);
    for (int low = 0; low < 2; low++) {
        stage_put_player(desk->app->sim,
                         tile_offset(room_middle((RoomPoint){9, 9}), 0, low ? 7 : -7));
        desk_frames(desk, 1);
        show_message(desk->app, !low);
        assert_nothing_hidden(desk->app);
    }
    proof_close_desk(&proof, desk);
}

/* Of the pixels where the player is, how many are more blue than stone can be. */
static int tunic_showing(const App *app) {
    SDL_Rect player = scene_player_rect(app->scene);
    int blue = 0;
    for (int i = 0; i < player.w * player.h; i++) {
        Colour colour = looks_pixel(app->canvas, player.x + i % player.w, player.y + i / player.w);
        blue += (int)(colour & 0xff) > (int)(colour >> 16 & 0xff) + 60;
    }
    return blue;
}

TEST(a_tower_lit_from_behind_does_not_hide_the_player) {
    Desk *desk = proof_open_story(&proof, RATE);
    Sim *sim = desk->app->sim;
    TilePoint tower = beacons_of(sim)->sought;
    stage_put_player(sim, tile_offset(tower, 0, object_footprint(OBJECT_BEACON).top - 1));
    sim->player.items[ITEM_WOOD] = BEACON_WOOD;
    sim->player.facing = SOUTH;
    desk_tap(desk, SDL_SCANCODE_E);
    assert_int_equal(beacons_of(sim)->lit, 1);
    desk_frames(desk, 3 * RATE);
    assert_true(tunic_showing(desk->app) > 30);
    /* Wren is on its far side, and her talk still lies below, clear of the fire. */
    desk_frames(desk, RATE);
    assert_true(proof_shows(&proof, desk, "Wren"));
    assert_nothing_hidden(desk->app);
    assert_true(proof.boxes[0].y > scene_tile_rect(desk->app->scene, tower).y);
    proof_close_desk(&proof, desk);
}

TEST(the_great_tree_stands_clear_of_the_talk_from_any_side) {
    Desk *desk = proof_open_story(&proof, RATE);
    App *app = desk->app;
    Sim *sim = app->sim;
    TilePoint tree = story_of(sim)->tree = room_origin((RoomPoint){9, 9});
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        stage_put_player(sim, tile_offset(tree, 8 * DIRECTIONS[side].x, 8 * DIRECTIONS[side].y));
        *talk_of(sim) = (Talk){TOPIC_SCENE, .at = sim_tile(sim), .scene = SCENE_AT_TREE};
        desk_frames(desk, 1);
        assert_true(proof_shows(&proof, desk, "Wren"));
        SDL_Rect foot = scene_tile_rect(app->scene, tree);
        assert_in_range(foot.y + foot.h, SPRITES[SPRITE_GREAT_TREE].height, proof.boxes[0].y);
    }
    proof_close_desk(&proof, desk);
}

TEST(each_tower_of_the_finale_has_its_line_and_whoever_says_it) {
    Desk *desk = proof_open_story(&proof, RATE);
    App *app = desk->app;
    Screen *finale = finale_screen(app);
    for (int32_t tower = 0; tower < TOWERS; tower++) {
        for (KeeperId keeper = 0; keeper < KEEPER_COUNT; keeper++) {
            assert_true(KEEPERS[keeper].tower != tower + 1 ||
                        keeper_of_initial(FAREWELLS[tower].cast) == keeper);
        }
        char opening[16];
        text_format(opening, sizeof opening, "%s", FAREWELLS[tower].line);
        int looks = 0;
        do {
            assert_true(looks++ < 4);
            for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
                finale->type->tick(finale, app);
            }
            proof_turn_page(&proof);
            finale->type->draw(finale, app);
        } while (!proof_has_seen(&proof, opening));
    }
    finale->type->close(finale, app);
    free(finale);
    proof_close_desk(&proof, desk);
}

TEST(a_toast_thins_over_the_player) {
    Desk *desk = proof_open_story(&proof, RATE);
    App *app = desk->app;
    TilePoint middle = room_middle((RoomPoint){9, 9});
    stage_clear(app->sim, tile_surroundings(middle, ROOM_WIDTH, ROOM_HEIGHT));
    stage_put_player(app->sim, tile_offset(middle, 0, -5));
    ui_toast(app->ui, TOAST_LASTING, "One\nline\nafter\nanother\nline");
    desk_frames(desk, RATE);
    assert_true(tunic_showing(app) > 0);
    proof_close_desk(&proof, desk);
}

TEST(a_name_on_the_map_keeps_off_the_player_and_is_still_shown) {
    Desk *desk = desk_open("214");
    Canvas *canvas = desk->app->canvas;
    Sim *sim = desk->app->sim;
    static MapView view;
    TileArea round = tile_surroundings(sim->home, 8, 8);
    map_view_init(&view, sim);
    view.camera.area = canvas_bounds(canvas);
    for (int32_t i = 0; i < area_count(round); i += 3) {
        stage_put_player(sim, area_tile(round, i));
        map_view_draw(&view, canvas, sim, MAP_NO_HURRY);
        uint64_t mark = looks_hash(canvas, view.spots.player);
        uint64_t whole = looks_hash(canvas, view.camera.area);
        map_spots_draw_names(&view.spots, canvas, &view.camera, NULL, &(Covers){0});
        assert_true(view.spots.player.w > 0 && looks_hash(canvas, view.spots.player) == mark);
        assert_int_not_equal(looks_hash(canvas, view.camera.area), whole);
    }
    map_view_free(&view);
    desk_close(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_talk_leaves_both_in_sight_wherever_they_stand),
        cmocka_unit_test(the_position_gives_way_only_to_a_talk_that_lies_over_it),
        cmocka_unit_test(a_message_stands_beside_a_board_of_each_kind),
        cmocka_unit_test(a_field_is_held_clear_of_messages_in_either_view),
        cmocka_unit_test(a_message_moves_off_a_player_who_walks_under_it),
        cmocka_unit_test(a_tower_lit_from_behind_does_not_hide_the_player),
        cmocka_unit_test(the_great_tree_stands_clear_of_the_talk_from_any_side),
        cmocka_unit_test(each_tower_of_the_finale_has_its_line_and_whoever_says_it),
        cmocka_unit_test(a_name_on_the_map_keeps_off_the_player_and_is_still_shown),
        cmocka_unit_test(a_toast_thins_over_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
