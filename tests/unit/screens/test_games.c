/* The puzzles of the land in the whole game, by keys, mouse and pad. */
#include "support/desk.h"
#include "support/looks.h"
#include "support/stage.h"
#include "support/test.h"

#include "sim/features/games/bells.h"
#include "sim/features/games/meadow.h"
#include "sim/features/games/strings.h"
#include "sim/features/night/sightings.h"

enum { RATE = TICKS_PER_SECOND / 4, RESTING_FRAMES = 3 };

static const TilePoint ANCHOR = {6 * ROOM_WIDTH + 16, 14 * ROOM_HEIGHT + 7};

typedef struct {
    Desk *desk;
    Sim *sim;
    Game *game;
} Table;

static Table table_open(GameId id, int32_t level, int32_t round) {
    Desk *desk = desk_open("214");
    Sim *sim = desk->app->sim;
    desk->rate = RATE;
    desk->app->settings.reduced_motion = true;
    stage_stock(sim);
    stage_clear(sim, tile_surroundings(ANCHOR, ROOM_WIDTH / 2, ROOM_HEIGHT / 2));
    stage_put_player(sim, ANCHOR);
    stage_set_sky(sim, NOON * 60, false);
    games_offer(sim, (Match){id, ANCHOR, level, round});
    desk_frames(desk, 2);
    assert_true(games_playing(sim)->count > 0);
    return (Table){desk, sim, &games_of(sim)->game};
}

static SDL_Point point_of(Table table, TilePoint tile) {
    return scene_canvas_point(table.desk->app->scene, tile_middle(tile));
}

static void click(Table table, TilePoint tile) {
    desk_click(table.desk, point_of(table, tile));
}

static void drag(Table table, TilePoint from, TilePoint to) {
    int scale = window_largest_scale(table.desk->app->window);
    for (int end = 0; end < 2; end++) {
        SDL_Point at = point_of(table, end ? to : from);
        desk_mouse(table.desk, (SDL_Point){at.x * scale, at.y * scale}, SDL_BUTTON_LEFT, !end);
    }
}

/* Until the player has stood for a moment. */
static void settle(Table table) {
    for (int still = 0; still < RESTING_FRAMES;) {
        desk_frames(table.desk, 1);
        still = table.sim->player.walk.active || table.sim->player.moving ? 0 : still + 1;
    }
}

static Hay hay_at(Table table, TilePoint tile) {
    return table.game->hay[area_index(game_field(ANCHOR), tile)];
}

static bool is_a_nest(Table table, TilePoint tile) {
    bool nest = false;
    for (int32_t i = 0; i < table.game->count; i++) {
        nest = nest || tile_equal(table.game->pieces[i].tile, tile);
    }
    return nest;
}

/* The first that is standing and safe, counting through the field from one end. */
static TilePoint safe_hay(Table table, bool from_last) {
    for (int32_t i = 0;; i++) {
        TilePoint tile = area_tile(game_field(ANCHOR), from_last ? FIELD_TILES - 1 - i : i);
        if (hay_at(table, tile) == HAY_STANDING && !is_a_nest(table, tile)) {
            return tile;
        }
    }
}

static TilePoint hidden_nest(Table table) {
    const GamePiece *nest = table.game->pieces;
    while (nest->done) {
        nest++;
    }
    return nest->tile;
}

TEST(quick_clicks_are_all_done_and_one_that_misses_cancels_none) {
    Table table = table_open(GAME_MEADOW, 1, 0);
    TilePoint tiles[] = {safe_hay(table, false), safe_hay(table, true)};
    click(table, tiles[0]);
    click(table, ANCHOR);
    click(table, tiles[1]);
    assert_int_equal(hay_at(table, tiles[1]), HAY_STANDING);
    settle(table);
    assert_int_equal(hay_at(table, tiles[0]), HAY_MOWN);
    assert_int_equal(hay_at(table, tiles[1]), HAY_MOWN);
    desk_close(table.desk);
}

TEST(a_key_or_a_flushed_lark_cancels_the_clicks_that_wait) {
    for (int flushed = 0; flushed <= 1; flushed++) {
        Table table = table_open(GAME_MEADOW, 1, 0);
        TilePoint last = safe_hay(table, true);
        stage_put_player(table.sim,
                         tile_offset(ANCHOR, -FIELD_WIDTH / 2 - 1, -FIELD_HEIGHT / 2 - 1));
        click(table, flushed ? hidden_nest(table) : ANCHOR);
        click(table, last);
        click(table, last);
        if (!flushed) {
            desk_tap(table.desk, SDL_SCANCODE_W);
        }
        settle(table);
        assert_int_equal(meadow_flushes(table.game), flushed);
        assert_int_equal(hay_at(table, last), HAY_STANDING);
        desk_close(table.desk);
    }
}

TEST(a_number_mows_round_itself_only_when_its_nests_are_all_found) {
    Table table = table_open(GAME_MEADOW, GAME_LEVELS - 1, 0);
    int32_t swept = 0;
    int32_t refused = 0;
    for (int stroke = 0; stroke < 5; stroke++) {
        TilePoint safe = ANCHOR;
        assert_true(meadow_prove_safe(table.game, ANCHOR, &safe));
        assert_true(stage_click(table.sim, COMMAND_VISIT, safe));
    }
    for (int32_t i = 0; i < FIELD_TILES && table.game->cheer == 0; i++) {
        TilePoint tile = area_tile(game_field(ANCHOR), i);
        Swathe swathes[FIELD_TILES];
        meadow_look(table.game, swathes);
        if (swathes[i].hay == HAY_MOWN && !swathes[i].spent) {
            assert_true(stage_click(table.sim, COMMAND_VISIT, tile));
            meadow_look(table.game, swathes);
            swept += swathes[i].spent;
            refused += !swathes[i].spent;
        }
    }
    world_edit(table.sim->world, (Place){OUTDOORS, ANCHOR}, GROUND_GRASS, OBJECT_REEDS);
    assert_int_equal(sim_prospect_at(table.sim, ANCHOR).verb, VERB_NONE);
    assert_true(swept > 0 && refused > 0);
    assert_int_equal(meadow_flushes(table.game), 0);
    desk_close(table.desk);
}

TEST(no_wonder_comes_out_among_the_numbers) {
    Table table = table_open(GAME_MEADOW, GAME_LEVELS - 1, 0);
    int32_t out[2] = {0};
    stage_set_sky(table.sim, MIDNIGHT, true);
    for (int playing = 1; playing >= 0; playing--) {
        PatchPoint patch;
        Sighting sighting;
        table.game->match.id = playing ? GAME_MEADOW : GAME_NONE;
        for (int32_t i = 0; patch_next(game_field(ANCHOR), &i, &patch);) {
            out[playing] += sighting_in(table.sim, patch, sky_now(table.sim), &sighting) &&
                            sighting.out && area_contains(game_field(ANCHOR), sighting.tile);
        }
    }
    assert_true(out[0] > 0 && out[1] == 0);
    *table.game = (Game){0};
    desk_close(table.desk);
}

static void use_by_hand(Table table, SDL_Joystick *pad, TilePoint tile) {
    stage_put_player(table.sim, tile_toward(tile, WEST));
    table.sim->player.facing = EAST;
    if (!pad) {
        desk_tap(table.desk, SDL_SCANCODE_E);
    }
    for (int down = 1; pad && down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, (Uint8)down);
        desk_frames(table.desk, 2);
    }
}

/* A click between two poles, a drag, a click on each, the use key and the pad, in turn. */
TEST(strings_are_tied_in_each_of_five_ways) {
    Table table = table_open(GAME_STRINGS, 0, 1);
    input_find_pads();
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(device);
    Span span;
    int32_t wanted;
    desk_frames(table.desk, 2);
    for (int turn = 0; strings_find_fault(table.game, sim_tile(table.sim), &span, &wanted);
         turn++) {
        TilePoint from = table.game->pieces[span.pole].tile;
        TilePoint to = table.game->pieces[strings_far_pole(table.game, span)].tile;
        int32_t before = table.game->strings.from[span.pole][span.way];
        if (turn % 5 == 0) {
            click(table, tile_toward(from, tile_bearing(from, to)));
        } else if (turn % 5 == 1) {
            drag(table, to, from);
        } else if (turn % 5 == 2) {
            click(table, from);
            click(table, to);
        } else {
            use_by_hand(table, turn % 5 == 3 ? NULL : pad, from);
            use_by_hand(table, turn % 5 == 3 ? NULL : pad, to);
        }
        settle(table);
        assert_int_equal(table.game->strings.from[span.pole][span.way], before + 1);
    }
    assert_true(game_is_won(table.game));
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(device);
    desk_close(table.desk);
}

static uint64_t left_margin(Table table) {
    desk_frames(table.desk, 1);
    SDL_Rect field = scene_field_rect(table.desk->app->scene);
    return looks_hash(table.desk->app->canvas, (SDL_Rect){field.x - 90, field.y - 16, 84, 40});
}

TEST(the_slate_shows_the_tries_and_never_the_peal) {
    Table table = table_open(GAME_BELLS, GAME_LEVELS - 1, 0);
    Game *game = table.game;
    uint64_t blank = left_margin(table);
    assert_true(desk_says(table.desk, "wrong place"));
    game->peal = (Peal){{0, 1, 2, 3, 4}};
    assert_int_equal(left_margin(table), blank);
    for (int32_t i = 0; i < bells_length(game); i++) {
        click(table, game->pieces[i % 2].tile);
    }
    settle(table);
    assert_int_equal(bells_tries(game), 1);
    uint64_t counted = left_margin(table);
    assert_int_not_equal(counted, blank);
    game->peal = (Peal){{4, 4, 0, 1, 4}}; /* as many in place, but not the same ones */
    assert_int_equal(left_margin(table), counted);
    games_hint(table.sim, ANCHOR);
    uint64_t placed = left_margin(table);
    game->peal = (Peal){{0, 1, 2, 3, 4}};
    assert_int_not_equal(left_margin(table), placed);
    desk_close(table.desk);
}

TEST(the_slate_moves_off_the_player) {
    Table table = table_open(GAME_BELLS, 0, 0);
    Canvas *canvas = table.desk->app->canvas;
    for (int64_t side = -1; side <= 1; side += 2) {
        stage_put_player(table.sim, tile_offset(ANCHOR, side * (FIELD_WIDTH / 2 + 1), -4));
        desk_frames(table.desk, RATE);
        SDL_Point across = point_of(table, tile_offset(ANCHOR, -side * (FIELD_WIDTH / 2 + 2), -3));
        assert_int_equal(looks_pixel(canvas, across.x, across.y), COLOUR_STONE_0);
    }
    desk_close(table.desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quick_clicks_are_all_done_and_one_that_misses_cancels_none),
        cmocka_unit_test(a_key_or_a_flushed_lark_cancels_the_clicks_that_wait),
        cmocka_unit_test(a_number_mows_round_itself_only_when_its_nests_are_all_found),
        cmocka_unit_test(no_wonder_comes_out_among_the_numbers),
        cmocka_unit_test(strings_are_tied_in_each_of_five_ways),
        cmocka_unit_test(the_slate_shows_the_tries_and_never_the_peal),
        cmocka_unit_test(the_slate_moves_off_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
