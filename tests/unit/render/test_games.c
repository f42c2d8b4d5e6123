/* The games on the open land, as they are seen and heard. */
#include "support/test.h"

#include "audio/cues/cues.h"
#include "render/story/games/show.h"
#include "sim/features/games/meadow.h"
#include "sim/features/threads/threads.h"
#include "support/looks.h"
#include "support/stage.h"
#include "verify/bot.h"

enum { COURSE_TILES = 90, FRAME_EVERY = 97 /* ticks */ };

static const TilePoint ANCHOR = {6 * ROOM_WIDTH + 16, 14 * ROOM_HEIGHT + 7};

static Canvas *canvas;

typedef struct {
    Sim *sim;
    Scene *scene;
    bool heard[SOUND_COUNT];
} Fair;

static void step(void *context, Command command) {
    Fair *fair = context;
    looks_step(fair->scene, fair->sim, command);
    for (size_t i = 0; i < fair->sim->events.count; i++) {
        Event event = fair->sim->events.list[i];
        SoundId sound = games_cue(fair->sim, event);
        assert_int_equal(sound != SOUND_NONE, event.kind == EVENT_GAME);
        fair->heard[sound] = true;
    }
    if (fair->sim->tick % FRAME_EVERY == 0) {
        scene_draw(fair->scene, canvas, fair->sim, 0.5F);
    }
}

static void wait_for(Fair *fair, int32_t ticks) {
    while (ticks-- > 0) {
        step(fair, (Command){.kind = COMMAND_WAIT});
    }
}

/* At noon on a lawn, at the anchor. */
static Fair fair_open(void) {
    Fair fair = {stage_world(214), .scene = scene_create()};
    stage_stock(fair.sim);
    stage_clear(fair.sim, tile_surroundings(ANCHOR, ROOM_WIDTH / 2, ROOM_HEIGHT / 2));
    stage_put_player(fair.sim, ANCHOR);
    stage_set_sky(fair.sim, NOON * 60, false);
    scene_set_options(fair.scene, (SceneOptions){VIEW_FOLLOW, .reduced_motion = true});
    return fair;
}

static Game *fair_begin(Fair *fair, GameId id, int32_t level, int32_t round) {
    games_of(fair->sim)->game = (Game){0};
    stage_put_player(fair->sim, ANCHOR);
    games_offer(fair->sim, (Match){id, ANCHOR, level, round});
    assert_true(games_playing(fair->sim)->count > 0);
    scene_hear(fair->scene, fair->sim, &fair->sim->events);
    wait_for(fair, 1);
    return &games_of(fair->sim)->game;
}

static void fair_close(Fair *fair) {
    scene_destroy(fair->scene);
    sim_destroy(fair->sim);
}

static uint64_t picture(const Fair *fair) {
    scene_draw_portrait(fair->scene, canvas, fair->sim);
    return looks_hash(canvas, canvas_bounds(canvas));
}

static uint64_t tile_picture(const Fair *fair, TilePoint tile) {
    return looks_hash(canvas, scene_tile_rect(fair->scene, tile));
}

/* Whether the picture is any different with that piece a tile away. */
static bool is_seen(const Fair *fair, GamePiece *piece) {
    GamePiece before = *piece;
    uint64_t there = picture(fair);
    piece->tile = piece->from = tile_toward(piece->tile, NORTH);
    bool seen = picture(fair) != there;
    *piece = before;
    return seen;
}

TEST(every_piece_of_a_field_is_seen_but_what_is_buried) {
    Fair fair = fair_open();
    for (GameId id = GAME_PAGES; id <= GAME_BELLS; id++) {
        Game *game = fair_begin(&fair, id, GAME_LEVELS - 1, 0);
        GamePiece *last = &game->pieces[game->count - 1];
        assert_int_equal(is_seen(&fair, last), id != GAME_SURVEY);
        last->done = true;
        assert_int_equal(is_seen(&fair, last), id != GAME_PAGES);
    }
    fair_close(&fair);
}

TEST(a_ring_is_exactly_the_tiles_at_its_paces) {
    Fair fair = fair_open();
    for (int32_t level = 0; level <= 2; level += 2) {
        Game *game = fair_begin(&fair, GAME_SURVEY, level, 0);
        TileArea field = game_field(ANCHOR);
        uint64_t bare[ROOM_TILES];
        picture(&fair);
        for (int32_t i = 0; i < area_count(field); i++) {
            bare[i] = tile_picture(&fair, area_tile(field, i));
        }
        TilePoint peg = tile_offset(ANCHOR, 1, 1);
        game->pegs[game->peg_count++] = (GamePiece){peg, peg, .kind = 6};
        picture(&fair);
        for (int32_t i = 0; i < area_count(field); i++) {
            int32_t paces = game_paces(peg, area_tile(field, i));
            if (paces > 1) {
                assert_int_equal(tile_picture(&fair, area_tile(field, i)) != bare[i],
                                 paces == 6 && !game_has_twist(game, TWIST_NO_RINGS));
            }
        }
    }
    fair_close(&fair);
}

TEST(a_trail_shows_only_its_next_prints_and_faint_ones_only_from_close_by) {
    Fair fair = fair_open();
    stage_clear(fair.sim, tile_surroundings(ANCHOR, COURSE_TILES, COURSE_TILES));
    for (int32_t level = 0; level <= 1; level++) {
        Game *game = fair_begin(&fair, GAME_TRAIL, level, 0);
        assert_int_equal(game_score(game), 1);
        game->pieces[2].tile = tile_offset(ANCHOR, 3, 3);
        assert_false(is_seen(&fair, &game->pieces[2]));
        for (int32_t far = FAINT_TILES; far <= FAINT_TILES + 1; far++) {
            TilePoint next = tile_offset(ANCHOR, far, 0);
            game->pieces[1].tile = tile_offset(ANCHOR, ROOM_WIDTH, 0);
            picture(&fair);
            uint64_t bare = tile_picture(&fair, next);
            game->pieces[1].tile = next;
            picture(&fair);
            assert_int_equal(tile_picture(&fair, next) != bare,
                             far <= FAINT_TILES || !game_has_twist(game, TWIST_FAINT));
        }
    }
    fair_close(&fair);
}

TEST(the_order_of_the_lamps_shows_only_after_enough_slips) {
    Fair fair = fair_open();
    Game *game = fair_begin(&fair, GAME_LAMPS, 0, 0);
    wait_for(&fair, TICKS_PER_SECOND);
    uint64_t plain = picture(&fair);
    game->slips = HINTING_SLIPS * game->count - 1;
    assert_int_equal(picture(&fair), plain);
    game->slips++;
    assert_int_not_equal(picture(&fair), plain);
    fair_close(&fair);
}

/* Whether the last picture has every pixel of that cell, true to its colour, round the tile. */
static bool shows_whole(const Fair *fair, TilePoint tile, SpriteId sprite, int cell) {
    SDL_Point middle = scene_canvas_point(fair->scene, tile_middle(tile));
    SDL_Rect area = {middle.x - SPRITES[sprite].width / 2, middle.y - SPRITES[sprite].height / 2,
                     SPRITES[sprite].width, SPRITES[sprite].height};
    uint8_t pixels[2][3 * 4 * TILE_PIXELS * TILE_PIXELS] = {{0}};
    canvas_read(canvas, area, pixels[0]);
    canvas_sprite(canvas, sprite, cell, area.x, area.y);
    canvas_read(canvas, area, pixels[1]);
    return memcmp(pixels[0], pixels[1], sizeof pixels[0]) == 0;
}

/* On a foul night, under trees, with the player standing on the tile. */
static void hinder(Fair *fair, TilePoint tile) {
    stage_set_sky(fair->sim, MIDNIGHT, true);
    world_edit(fair->sim->world, (Place){OUTDOORS, tile_offset(tile, 0, 2)}, GROUND_GRASS,
               OBJECT_OAK);
    stage_put_player(fair->sim, tile);
    wait_for(fair, 1);
    picture(fair);
}

TEST(nothing_hides_a_number_of_the_meadow) {
    Fair fair = fair_open();
    const Game *game = fair_begin(&fair, GAME_MEADOW, GAME_LEVELS - 1, 0);
    Swathe swathes[FIELD_TILES];
    int32_t looked = 0;
    wait_for(&fair, MEMORY_TICKS);
    meadow_look(game, swathes);
    for (int32_t i = 0; i < FIELD_TILES; i++) {
        if (swathes[i].touches > 0) {
            TilePoint tile = area_tile(game_field(ANCHOR), i);
            hinder(&fair, tile);
            assert_true(shows_whole(&fair, tile, SPRITE_MEADOW_NUMBER, swathes[i].touches - 1));
            looked++;
        }
    }
    assert_true(looked > 0);
    fair_close(&fair);
}

TEST(a_nest_is_seen_only_once_it_is_found) {
    Fair fair = fair_open();
    Game *game = fair_begin(&fair, GAME_MEADOW, 1, 0);
    wait_for(&fair, MEMORY_TICKS);
    for (GamePiece *nest = game->pieces; nest < game->pieces + game->count; nest++) {
        GamePiece was = *nest;
        picture(&fair);
        uint64_t there = tile_picture(&fair, was.tile);
        nest->tile = nest->from = tile_offset(ANCHOR, 0, ROOM_HEIGHT);
        picture(&fair);
        assert_int_equal(tile_picture(&fair, was.tile) != there, was.done);
        *nest = was;
    }
    fair_close(&fair);
}

TEST(hay_falls_in_a_ripple_unless_motion_is_reduced) {
    for (int calm = 0; calm <= 1; calm++) {
        Fair fair = fair_open();
        Swathe swathes[FIELD_TILES];
        int32_t first = 0;
        scene_set_options(fair.scene, (SceneOptions){.reduced_motion = calm});
        meadow_look(fair_begin(&fair, GAME_MEADOW, 1, 0), swathes);
        while (swathes[first].touches == 0 || swathes[first].spent) {
            first++;
        }
        for (int32_t turn = 0; turn < 2; turn++) {
            wait_for(&fair, turn == 0 ? TICKS_PER_SECOND / 3 : MEMORY_TICKS);
            picture(&fair);
            assert_int_equal(shows_whole(&fair, area_tile(game_field(ANCHOR), first),
                                         SPRITE_MEADOW_NUMBER, swathes[first].touches - 1),
                             calm || turn > 0);
        }
        fair_close(&fair);
    }
}

TEST(a_pole_counts_down_its_strings_and_nothing_hides_its_number) {
    Fair fair = fair_open();
    Game *game = fair_begin(&fair, GAME_STRINGS, 0, 1);
    Stringing solution;
    strings_solve(game, &solution);
    wait_for(&fair, MEMORY_TICKS);
    for (int32_t pole = 0; pole < game->count; pole++) {
        const GamePiece *piece = &game->pieces[pole];
        int32_t lacking = piece->kind - strings_count_at(game, pole);
        hinder(&fair, piece->tile);
        assert_true(lacking == 0 ||
                    shows_whole(&fair, piece->tile, SPRITE_POLE_NUMBER, lacking - 1));
        memcpy(game->strings.from[pole], solution.from[pole], sizeof solution.from[pole]);
    }
    stage_put_player(fair.sim, tile_offset(area_tile(game_field(ANCHOR), 0), -2, 0));
    wait_for(&fair, 1);
    picture(&fair);
    for (int32_t pole = 0; pole < game->count; pole++) {
        assert_true(shows_whole(&fair, game->pieces[pole].tile, SPRITE_POLE_HEAD, 1));
    }
    fair_close(&fair);
}

TEST(a_hint_is_heard_and_shows_a_sure_move_that_stays_put) {
    for (GameId id = GAME_MEADOW; id <= GAME_STRINGS; id++) {
        Fair fair = fair_open();
        const Game *game = fair_begin(&fair, id, 1, 0);
        TilePoint tile = ANCHOR;
        Span span = {0, STRUNG_EAST};
        int32_t wanted;
        wait_for(&fair, MEMORY_TICKS);
        if (id == GAME_MEADOW) {
            assert_true(meadow_prove_safe(game, ANCHOR, &tile));
        } else {
            assert_true(strings_find_fault(game, ANCHOR, &span, &wanted));
            tile =
                tile_toward(game->pieces[span.pole].tile, span.way == STRUNG_EAST ? EAST : SOUTH);
        }
        TilePoint aside = tile_offset(area_tile(game_field(ANCHOR), 0), -2, 0);
        uint64_t looks[2];
        for (int asked = 0; asked <= 1; asked++) {
            stage_put_player(fair.sim, ANCHOR);
            if (asked) {
                games_hint(fair.sim, ANCHOR);
                assert_int_equal(games_cue(fair.sim, *events_find(&fair.sim->events, EVENT_GAME)),
                                 SOUND_GAME_HINT);
            }
            wait_for(&fair, 1);
            stage_put_player(fair.sim, aside);
            wait_for(&fair, 1);
            picture(&fair);
            looks[asked] = tile_picture(&fair, tile);
        }
        assert_int_not_equal(looks[0], looks[1]);
        assert_true(id == GAME_STRINGS || shows_whole(&fair, tile, SPRITE_MEADOW_BUTTERFLY, 0));
        fair_close(&fair);
    }
}

TEST(no_two_bells_of_a_round_look_or_sound_alike) {
    for (int32_t level = 0; level < GAME_LEVELS; level++) {
        for (int32_t round = 0; round < game_rounds(GAME_BELLS, level); round++) {
            int32_t bells = GAMES[GAME_BELLS].rounds[level][round].pieces;
            assert_in_range(bells, 2, SPRITES[SPRITE_EMBLEM].count);
            assert_in_range(bells, 2, SOUND_PEAL_NOTE_6 - SOUND_PEAL_NOTE_1 + 1);
        }
    }
}

TEST(a_click_on_a_bell_means_the_tile_that_it_hangs_over) {
    Fair fair = fair_open();
    const Game *game = fair_begin(&fair, GAME_BELLS, GAME_LEVELS - 1, 0);
    wait_for(&fair, MEMORY_TICKS);
    picture(&fair);
    for (int32_t i = 0; i < game->count; i++) {
        TilePoint bell = game->pieces[i].tile;
        SDL_Point above = scene_canvas_point(fair.scene, tile_middle(tile_toward(bell, NORTH)));
        assert_true(tile_equal(scene_picked_tile(fair.scene, above), bell));
    }
    fair_close(&fair);
}

TEST(a_click_on_the_next_flag_means_its_foot) {
    Fair fair = fair_open();
    Threads *threads = threads_of(fair.sim);
    TilePoint foot = tile_offset(ANCHOR, 6, 0);
    threads->list[threads->count++] = (Thread){1, ERRAND_RACE, STAGE_OPEN, .target = foot};
    picture(&fair);
    SDL_Point cloth = scene_canvas_point(fair.scene, tile_middle(tile_offset(foot, 0, -2)));
    cloth.x += 4;
    assert_true(tile_equal(scene_picked_tile(fair.scene, cloth), foot));
    fair_close(&fair);
}

TEST(a_flag_beyond_the_picture_has_a_badge_at_that_edge) {
    Fair fair = fair_open();
    Game *game = fair_begin(&fair, GAME_RACE, 0, 0);
    wait_for(&fair, 1);
    GamePiece *next = &game->pieces[game_score(game)];
    SDL_Rect top = {0, 0, canvas->width, canvas->height / 4};
    next->tile = tile_offset(ANCHOR, 0, COURSE_TILES);
    picture(&fair);
    uint64_t bare = looks_hash(canvas, top);
    next->tile = tile_offset(ANCHOR, 0, -COURSE_TILES);
    picture(&fair);
    assert_int_not_equal(looks_hash(canvas, top), bare);
    fair_close(&fair);
}

TEST(a_site_is_seen_while_its_errand_is_open) {
    Fair fair = fair_open();
    Threads *threads = threads_of(fair.sim);
    for (ErrandKind kind = 0; kind < ERRAND_KIND_COUNT; kind++) {
        if (ERRANDS[kind].game != GAME_NONE || kind == ERRAND_HOUSE || kind == ERRAND_SOW) {
            threads->count = 1;
            threads->list[0] =
                (Thread){1, kind, STAGE_DONE, .target = tile_offset(ANCHOR, 6, 0), .count = 1};
            uint64_t done = picture(&fair);
            threads->list[0].stage = STAGE_OPEN;
            assert_int_not_equal(picture(&fair), done);
        }
    }
    fair_close(&fair);
}

TEST(every_moment_of_a_game_played_through_has_a_sound) {
    Fair fair = fair_open();
    stage_clear(fair.sim, tile_surroundings(ANCHOR, COURSE_TILES, COURSE_TILES));
    scene_set_options(fair.scene, (SceneOptions){.view = VIEW_ROOMS});
    for (GameId id = GAME_PAGES; id < GAME_COUNT; id++) {
        if (id != GAME_REGATTA) {
            int32_t level = id == GAME_STRINGS ? 0 : 2; /* which has strings side by side */
            const Game *game = fair_begin(&fair, id, level, game_rounds(id, level) - 1);
            fair.heard[SOUND_GAME_WON] = false;
            bot_play_game((Bot){fair.sim, step, &fair}, ANCHOR);
            assert_true(game_is_won(game) && fair.heard[SOUND_GAME_WON]);
            wait_for(&fair, FRAME_EVERY);
        }
    }
    assert_true(fair.heard[SOUND_LAMP_NOTE_1] && fair.heard[SOUND_LAMP_NOTE_6]);
    assert_true(fair.heard[SOUND_SCORE_NOTE_12] && fair.heard[SOUND_TRY_MARKED]);
    assert_true(fair.heard[SOUND_NEST_FOUND] && fair.heard[SOUND_LARKS_SING]);
    assert_true(fair.heard[SOUND_STRING_DOUBLED] && fair.heard[SOUND_LANTERNS_LIT]);
    fair_close(&fair);
}

TEST(no_flower_shows_among_lamps) {
    Fair fair = fair_open();
    fair_begin(&fair, GAME_LAMPS, 0, 0);
    uint64_t bare = picture(&fair);
    TilePoint tile = tile_offset(ANCHOR, 2, 2);
    world_edit(fair.sim->world, (Place){OUTDOORS, tile},
               (GroundId)sim_tile_at(fair.sim, tile).ground, OBJECT_FLOWERS);
    assert_int_equal(picture(&fair), bare);
    fair_close(&fair);
}

TEST(no_floating_count_covers_the_gauge_of_a_flame) {
    Fair fair = fair_open();
    threads_of(fair.sim)->flame = FLAME_SECONDS * TICKS_PER_SECOND;
    scene_draw(fair.scene, canvas, fair.sim, 1);
    SDL_Point feet = scene_canvas_point(fair.scene, position_pixel(fair.sim->player.position));
    SDL_Rect gauge = {feet.x - 12, feet.y - 42, 24, 9};
    uint64_t clear = looks_hash(canvas, gauge);
    scene_hear(fair.scene, fair.sim,
               &(Events){{{EVENT_GAINED, .subject = ITEM_WOOD, .amount = 3}}, .count = 1});
    for (int tick = 0; tick < TICKS_PER_SECOND / 2; tick++) {
        scene_tick(fair.scene, fair.sim);
        scene_draw(fair.scene, canvas, fair.sim, 1);
        assert_int_equal(looks_hash(canvas, gauge), clear);
    }
    fair_close(&fair);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_of_a_field_is_seen_but_what_is_buried),
        cmocka_unit_test(a_ring_is_exactly_the_tiles_at_its_paces),
        cmocka_unit_test(a_trail_shows_only_its_next_prints_and_faint_ones_only_from_close_by),
        cmocka_unit_test(the_order_of_the_lamps_shows_only_after_enough_slips),
        cmocka_unit_test(nothing_hides_a_number_of_the_meadow),
        cmocka_unit_test(a_nest_is_seen_only_once_it_is_found),
        cmocka_unit_test(hay_falls_in_a_ripple_unless_motion_is_reduced),
        cmocka_unit_test(a_pole_counts_down_its_strings_and_nothing_hides_its_number),
        cmocka_unit_test(a_hint_is_heard_and_shows_a_sure_move_that_stays_put),
        cmocka_unit_test(no_two_bells_of_a_round_look_or_sound_alike),
        cmocka_unit_test(a_click_on_a_bell_means_the_tile_that_it_hangs_over),
        cmocka_unit_test(a_click_on_the_next_flag_means_its_foot),
        cmocka_unit_test(a_flag_beyond_the_picture_has_a_badge_at_that_edge),
        cmocka_unit_test(a_site_is_seen_while_its_errand_is_open),
        cmocka_unit_test(every_moment_of_a_game_played_through_has_a_sound),
        cmocka_unit_test(no_flower_shows_among_lamps),
        cmocka_unit_test(no_floating_count_covers_the_gauge_of_a_flame),
    };
    canvas = looks_canvas();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    canvas_destroy(canvas);
    return failed;
}
