/* What the HUD says, and when. */
#include "support/desk.h"
#include "support/proof.h"
#include "support/stage.h"
#include "support/test.h"

#include "screens/map/gazetteer.h"
#include "screens/play/cards.h"
#include "sim/features/gathering/gathering.h"
#include "sim/features/wildlife/wildlife.h"

static const TilePoint LAWN = {208, 202};

enum { RATE = 10 };

static Proof proof;

static Desk *open_in_a_clearing(void) {
    Desk *desk = desk_open("214");
    stage_clear(desk->app->sim, rooms_area(tile_room(LAWN), 0));
    stage_put_player(desk->app->sim, LAWN);
    desk->rate = RATE;
    desk->app->settings.tips = false;
    desk->app->settings.reduced_motion = true;
    proof = (Proof){0};
    proof_watch(&proof, desk->app->canvas);
    desk_frames(desk, 2);
    return desk;
}

/* The picture of one card, once it has come to rest. */
static void show_card(Desk *desk, Cards *cards) {
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        cards_tick(cards, desk->app);
    }
    proof_turn_page(&proof);
    cards_draw(cards, desk->app, (SDL_Rect){3, 3, 60, 30});
}

TEST(the_goal_shows_while_standing_and_not_while_walking) {
    Desk *desk = open_in_a_clearing();
    desk_frames(desk, 7 * RATE);
    assert_true(proof_shows(&proof, desk, "rooms away"));
    desk_key(desk, SDL_SCANCODE_D, true);
    desk_frames(desk, 2 * RATE);
    assert_false(proof_shows(&proof, desk, "rooms away"));
    assert_true(proof_shows(&proof, desk, "Room"));
    desk_key(desk, SDL_SCANCODE_D, false);
    desk_frames(desk, 2 * RATE);
    assert_true(proof_shows(&proof, desk, "rooms away"));
    proof_close_desk(&proof, desk);
}

TEST(each_item_is_a_reward_once_and_each_recipe_is_told) {
    Desk *desk = open_in_a_clearing();
    const Sim *sim = desk->app->sim;
    for (ItemId item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        Cards cards = {0};
        cards_init(&cards, sim);
        Events twice = {.list = {{EVENT_GAINED, .subject = (int32_t)item}}, .count = 2};
        twice.list[1] = twice.list[0];
        cards_hear(&cards, sim, &twice, true);
        assert_int_equal(cards.count, !sim_has(sim, item));
        show_card(desk, &cards);
        assert_true(cards.count == 0 || proof_has_seen(&proof, ITEMS[item].about));
    }
    for (RecipeId recipe = RECIPE_NONE + 1; recipe < RECIPE_COUNT; recipe++) {
        Cards cards = {0};
        Events learned = {.list = {{EVENT_RECIPE, .subject = (int32_t)recipe}}, .count = 1};
        cards_hear(&cards, sim, &learned, false);
        assert_int_equal(cards.count, 0);
        cards_hear(&cards, sim, &learned, true);
        show_card(desk, &cards);
        assert_true(proof_has_seen(&proof, "New recipe"));
        assert_true(proof_has_seen(&proof, wording_capitalised(RECIPES[recipe].name).text));
    }
    proof_close_desk(&proof, desk);
}

TEST(a_new_animal_is_not_announced_until_one_is_in_the_picture) {
    Desk *desk = open_in_a_clearing();
    const Sim *sim = desk->app->sim;
    Wildlife *wildlife = wildlife_of(sim);
    memset(wildlife->animals, 0, sizeof wildlife->animals);
    wildlife->animals[0] =
        (Animal){ANIMAL_GOAT, .position = position_at(tile_offset(LAWN, 0, -13))};
    Cards cards = {0};
    cards_hear(&cards, sim, &(Events){.list = {{EVENT_ANIMAL, .subject = ANIMAL_GOAT}}, .count = 1},
               true);
    show_card(desk, &cards);
    assert_false(proof_has_seen(&proof, "Goat"));
    wildlife->animals[0].position = position_at(tile_offset(LAWN, 0, -5));
    show_card(desk, &cards);
    assert_true(proof_has_seen(&proof, "Goat"));
    proof_close_desk(&proof, desk);
}

TEST(the_stores_show_what_has_changed_and_then_go) {
    Desk *desk = open_in_a_clearing();
    int32_t *items = desk->app->sim->player.items;
    for (ItemId item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        items[item] = item == ITEM_KEY || item == ITEM_EMBER ? 0 : MIN(ITEMS[item].most, 500);
    }
    desk_frames(desk, RATE);
    items[ITEM_CHERRY] = 777;
    assert_true(proof_shows(&proof, desk, "777"));
    desk_frames(desk, 6 * RATE);
    assert_false(proof_shows(&proof, desk, "777"));
    assert_false(proof_shows(&proof, desk, "500"));
    desk_tap(desk, SDL_SCANCODE_4); /* a bridge, which takes wood */
    assert_true(proof_shows(&proof, desk, "500"));
    proof_close_desk(&proof, desk);
}

TEST(anything_can_be_on_the_hotbar_and_a_cost_not_met_is_crossed) {
    Desk *desk = open_in_a_clearing();
    Player *player = &desk->app->sim->player;
    desk_tap(desk, SDL_SCANCODE_4);
    assert_true(proof_shows(&proof, desk, "✗"));
    player->items[ITEM_WOOD] = 2;
    assert_false(proof_shows(&proof, desk, "✗"));
    desk->rate = 1000; /* so that the caption stays */
    for (int index = 0; index < (int)ITEM_COUNT + (int)RECIPE_COUNT; index++) {
        Held held = index < ITEM_COUNT ? (Held){.item = (ItemId)index}
                                       : (Held){.recipe = (RecipeId)(index - ITEM_COUNT)};
        player->hotbar[player->slot] = held;
        assert_true(
            proof_shows(&proof, desk,
                        held_is_empty(held) ? "Empty" : wording_capitalised(held_name(held)).text));
    }
    proof_close_desk(&proof, desk);
}

TEST(all_that_blocks_a_cave_can_be_used_or_says_why_not) {
    Desk *desk = open_in_a_clearing();
    Sim *sim = desk->app->sim;
    sim->player.items[ITEM_PICK] = 1;
    sim->player.level = cave_level(LAWN, 1);
    TilePoint wall = {0, 0};
    for (int32_t index = 0; index < 60 * 40; index++) {
        TilePoint tile = tile_offset(LAWN, index % 60 - 30, index / 60 - 20);
        Saying reason;
        if (tile_footing(sim_tile_at(sim, tile)) == FOOTING_BLOCKED) {
            assert_true(sim_prospect_at(sim, tile).verb != VERB_NONE ||
                        gathering_excuse(sim, tile, &reason));
        } else if (sim_tile_at(sim, tile_toward(tile, NORTH)).ground == GROUND_ROCK &&
                   sim_tile_at(sim, tile).object == OBJECT_NONE) {
            wall = tile;
        }
    }
    stage_put_player(sim, wall);
    sim->player.level = cave_level(LAWN, 1);
    sim->player.facing = NORTH;
    desk_tap(desk, SDL_SCANCODE_E);
    assert_true(proof_shows(&proof, desk, "No pick can cut this"));
    proof_close_desk(&proof, desk);
}

TEST(places_are_in_order_and_can_be_searched_and_told_apart) {
    static const char *const NAMES[] = {"Otters", "heron", "Heron", "Badgers", "Otters"};
    Sim *sim = stage_world(214);
    for (int32_t index = 0; index < 60; index++) {
        TilePoint tile = {index * 7919 % 1000 - 500, index * 13 - 300};
        sim_step(sim, (Command){COMMAND_PIN, .tile = tile, .text = NAMES[index % 5]});
    }
    stage_put_player(sim, (TilePoint){400, 300}); /* so that the camp is not the nearest */
    for (PlaceOrder order = 0; order < PLACE_ORDER_COUNT; order++) {
        Gazetteer all = gazetteer_make(sim, "", order);
        assert_int_equal(all.count, 61);
        for (const PlaceRow *row = all.rows + 1; row < all.rows + all.count; row++) {
            assert_true(order == PLACES_NEAREST
                            ? row[-1].distance <= row->distance
                            : SDL_strcasecmp(row[-1].spot.name.text, row->spot.name.text) <= 0);
            for (const PlaceRow *other = all.rows; other < row; other++) {
                assert_string_not_equal(gazetteer_title(row).text, gazetteer_title(other).text);
            }
        }
        gazetteer_free(&all);
    }
    Gazetteer herons = gazetteer_make(sim, "HER", PLACES_NEAREST);
    assert_int_equal(herons.count, 24);
    gazetteer_free(&herons);
    sim_destroy(sim);
}

TEST(the_story_begins_from_the_pause_screen_only_when_it_is_meant) {
    enum { BEGIN_THE_STORY = 5 };
    Desk *desk = open_in_a_clearing();
    canvas_watch(desk->app->canvas, NULL);
    desk_tap(desk, SDL_SCANCODE_ESCAPE);
    desk_click_widget(desk, BEGIN_THE_STORY);
    desk_tap(desk, SDL_SCANCODE_RETURN); /* from habit */
    assert_int_equal(desk->app->sim->mode, MODE_WANDER);
    desk_click_widget(desk, BEGIN_THE_STORY);
    desk_click_widget(desk, 0);
    assert_screen(desk, "play");
    desk_reopen(desk, "214");
    assert_int_equal(desk->app->sim->mode, MODE_STORY);
    desk_tap(desk, SDL_SCANCODE_ESCAPE);
    proof_watch(&proof, desk->app->canvas);
    assert_false(proof_shows(&proof, desk, "Begin the story"));
    proof_close_desk(&proof, desk);
}

TEST(a_mouse_button_can_be_bound_and_is_remembered) {
    enum { OPTIONS = 3, LIST = 1 };
    Desk *desk = desk_open("214");
    desk_tap(desk, SDL_SCANCODE_ESCAPE);
    desk_click_widget(desk, OPTIONS);
    desk_tap(desk, SDL_SCANCODE_PAGEDOWN);
    desk_tap(desk, SDL_SCANCODE_PAGEDOWN);
    stack_top(desk->app)->focus.widget = LIST;
    for (Action action = 0; action < ACTION_MAP; action++) {
        desk_tap(desk, SDL_SCANCODE_DOWN);
    }
    desk_tap(desk, SDL_SCANCODE_RETURN);
    desk_mouse(desk, (SDL_Point){9, 9}, SDL_BUTTON_RIGHT, true);
    assert_screen(desk, "options");
    desk_reopen(desk, "214");
    desk_mouse(desk, (SDL_Point){200, 200}, SDL_BUTTON_RIGHT, true);
    assert_screen(desk, "map");
    assert_false(desk->app->sim->player.walk.active);
    assert_string_equal(input_label(desk->app->input, ACTION_MAP).text, "Right click");
    desk_close(desk);
}

TEST(clicks_land_on_the_same_tile_whatever_the_text_size_and_zoom) {
    Desk *desk = open_in_a_clearing();
    App *app = desk->app;
    SDL_SetWindowSize(desk_window(), 1280, 720);
    canvas_watch(app->canvas, NULL);
    for (int both = 0; both < 2 * TEXT_SIZE_COUNT; both++) {
        app->settings.text_size = both / 2;
        app->settings.scale = 1 + both % 2;
        stage_put_player(app->sim, LAWN);
        desk_frames(desk, 1);
        assert_int_equal(canvas_bounds(app->land).w, 1280 / app->settings.scale);
        assert_int_equal(canvas_bounds(app->canvas).w, ((int[]){1280, 854, 640, 640})[both / 2]);
        SDL_Point at = {640 + 5 * TILE_PIXELS * app->settings.scale + 8, 360};
        desk_mouse(desk, at, SDL_BUTTON_LEFT, true);
        assert_true(tile_equal(app->sim->player.walk.target, tile_offset(LAWN, 5, 0)));
        desk_mouse(desk, at, SDL_BUTTON_LEFT, false);
    }
    proof_close_desk(&proof, desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_goal_shows_while_standing_and_not_while_walking),
        cmocka_unit_test(each_item_is_a_reward_once_and_each_recipe_is_told),
        cmocka_unit_test(a_new_animal_is_not_announced_until_one_is_in_the_picture),
        cmocka_unit_test(the_stores_show_what_has_changed_and_then_go),
        cmocka_unit_test(anything_can_be_on_the_hotbar_and_a_cost_not_met_is_crossed),
        cmocka_unit_test(all_that_blocks_a_cave_can_be_used_or_says_why_not),
        cmocka_unit_test(places_are_in_order_and_can_be_searched_and_told_apart),
        cmocka_unit_test(the_story_begins_from_the_pause_screen_only_when_it_is_meant),
        cmocka_unit_test(a_mouse_button_can_be_bound_and_is_remembered),
        cmocka_unit_test(clicks_land_on_the_same_tile_whatever_the_text_size_and_zoom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
