/* What the world looks like, where that can be measured. */
#include "support/test.h"

#include "base/memory.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/wildlife/wildlife.h"
#include "support/looks.h"
#include "support/stage.h"

static Canvas *canvas;

static const SceneOptions STILL = {.view = VIEW_FOLLOW, .reduced_motion = true};

static Scene *scene_with(SceneOptions options) {
    Scene *scene = scene_create();
    scene_set_options(scene, options);
    return scene;
}

static uint64_t picture_of(Scene *scene, const Sim *sim) {
    scene_draw(scene, canvas, sim, 1);
    return looks_hash(canvas, canvas_bounds(canvas));
}

static void lay_ground(Sim *sim, int radius, GroundId ground) {
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) {
            world_edit(sim->world, (Place){OUTDOORS, tile_offset(sim_tile(sim), x, y)}, ground,
                       OBJECT_NONE);
        }
    }
}

/* Puts the player well inside that biome, on plain cover and away from any lamp. */
static void go_to_biome(Sim *sim, BiomeId biome) {
    enum { SAMPLES = 100, APART = 64 };
    uint8_t biomes[SAMPLES * SAMPLES];
    gen_overview(world_generator(sim->world), (TileArea){0, 0, SAMPLES, SAMPLES}, APART,
                 (Planes){.biome = biomes, .stride = SAMPLES});
    for (int index = 0; index < SAMPLES * SAMPLES; index++) {
        if (biomes[index] != biome) {
            continue;
        }
        RoomPoint room = tile_room((TilePoint){index % SAMPLES * APART, index / SAMPLES * APART});
        const Tile *tiles = world_room(sim->world, OUTDOORS, room);
        int inside = 0;
        for (int tile = 0; tile < ROOM_TILES; tile++) {
            bool looked_at = ABS(tile % ROOM_WIDTH - 19) <= 2 && ABS(tile / ROOM_WIDTH - 6) <= 2;
            inside += tiles[tile].biome == biome &&
                      (!looked_at || tiles[tile].cover == COVER_PLAIN) &&
                      OBJECTS[tiles[tile].object].light == 0;
        }
        if (inside == ROOM_TILES) {
            stage_put_player(sim, room_middle(room));
            return;
        }
    }
    fail_msg("No open room of the %s", BIOMES[biome].name);
}

TEST(water_dirt_grass_and_stone_differ_in_greyscale_in_every_biome) {
    static const GroundId COMPARED[] = {GROUND_SHALLOW, GROUND_DIRT, GROUND_GRASS, GROUND_STONE};
    Sim *sim = stage_world(214);
    looks_set_sky(sim, NOON, false);
    canvas_resize(canvas, 160, 90);
    for (BiomeId biome = 0; biome < BIOME_CAVE; biome++) {
        go_to_biome(sim, biome);
        Scene *scene = scene_with((SceneOptions){VIEW_FOLLOW, .high_contrast = true}); /* no haze */
        int greys[COUNT_OF(COMPARED)];
        for (size_t index = 0; index < COUNT_OF(greys); index++) {
            lay_ground(sim, 7, COMPARED[index]);
            scene_draw(scene, canvas, sim, 1);
            SDL_Rect player = scene_player_rect(scene);
            greys[index] =
                looks_mean_grey(canvas, (SDL_Rect){player.x + 24, player.y - 20, 48, 48});
            for (size_t other = 0; other < index; other++) {
                if (ABS(greys[index] - greys[other]) < 10) {
                    fail_msg("In the %s, %s is grey %d and %s is %d", BIOMES[biome].name,
                             GROUNDS[COMPARED[index]].name, greys[index],
                             GROUNDS[COMPARED[other]].name, greys[other]);
                }
            }
        }
        scene_destroy(scene);
    }
    canvas_resize(canvas, CANVAS_WIDTH_MIN, CANVAS_HEIGHT_MIN);
    sim_destroy(sim);
}

TEST(at_night_the_player_stands_out_from_every_ground_and_nothing_is_black) {
    Sim *sim = stage_world(214);
    go_to_biome(sim, BIOME_MEADOW);
    looks_set_sky(sim, MIDNIGHT, true);
    Scene *scene = scene_with(STILL);
    for (GroundId ground = 0; ground < GROUND_ROCK; ground++) {
        lay_ground(sim, 7, ground);
        scene_draw(scene, canvas, sim, 1);
        SDL_Rect player = scene_player_rect(scene);
        int around = looks_mean_grey(canvas, (SDL_Rect){player.x - 12, player.y, 8, player.h});
        int distinct = 0;
        for (int index = 0; index < player.w * player.h; index++) {
            Colour pixel =
                looks_pixel(canvas, player.x + index % player.w, player.y + index / player.w);
            distinct += ABS(looks_grey(pixel) - around) >= 30;
        }
        assert_in_range(distinct, player.w * player.h / 4, player.w * player.h);
        int unlit = looks_mean_grey(canvas, (SDL_Rect){player.x + 90, player.y, 16, 16});
        assert_in_range(unlit, 30, around - 15);
    }
    scene_destroy(scene);
    sim_destroy(sim);
}

TEST(a_crown_fades_to_show_the_player) {
    Sim *sim = STAGE("...", ".3.", "TTT");
    Scene *scene = scene_with(STILL);
    scene_draw(scene, canvas, sim, 1);
    SDL_Rect player = scene_player_rect(scene);
    int blue = 0;
    for (int index = 0; index < player.w * player.h; index++) {
        Colour pixel =
            looks_pixel(canvas, player.x + index % player.w, player.y + index / player.w);
        blue += (pixel & 0xff) > (pixel >> 8 & 0xff) + 20;
    }
    assert_true(blue > 30);
    scene_destroy(scene);
    sim_destroy(sim);
}

/* Of the 6 x 6 pixels in the middle of a tile. */
static int wet_pixels(const Scene *scene, TilePoint tile) {
    SDL_Rect rect = scene_tile_rect(scene, tile);
    int wet = 0;
    for (int index = 0; index < 36; index++) {
        Colour pixel = looks_pixel(canvas, rect.x + 5 + index % 6, rect.y + 5 + index / 6);
        wet += (pixel & 0xff) > (pixel >> 16) + 10;
    }
    return wet;
}

/* However ragged the borders, the middle of a tile shows what it is to walk on. */
TEST(a_tile_looks_like_what_it_is_whatever_lies_round_it) {
    Sim *sim = stage_world(214);
    go_to_biome(sim, BIOME_MEADOW);
    TilePoint first = tile_offset(sim_tile(sim), -13, -6);
    Scene *scene = scene_with(STILL);
    Random random = random_seeded(3, 3);
    for (int round = 0; round < 6; round++) {
        lay_ground(sim, 18, GROUND_DIRT);
        bool wet[11 * 13];
        for (int index = 0; index < 11 * 13; index++) {
            wet[index] = random_between(&random, 0, 6) <= round;
            world_edit(sim->world, (Place){OUTDOORS, tile_offset(first, index % 11, index / 11)},
                       wet[index] ? GROUND_SHALLOW : GROUND_DIRT, OBJECT_NONE);
        }
        scene_draw(scene, canvas, sim, 1);
        for (int index = 0; index < 11 * 13; index++) {
            int seen = wet_pixels(scene, tile_offset(first, index % 11, index / 11));
            /* The face of a bank takes some of the water's room. */
            assert_in_range(seen, wet[index] ? 1 : 0, wet[index] ? 36 : 12);
        }
    }
    scene_destroy(scene);
    sim_destroy(sim);
}

TEST(kept_ground_is_the_same_as_fresh_after_edits_and_a_visit_underground) {
    Sim *sim = stage_world(5);
    Scene *kept = scene_with(STILL);
    Random random = random_seeded(4, 4);
    uint64_t before = picture_of(kept, sim);
    for (int edit = 0; edit < 30; edit++) {
        TilePoint tile = tile_offset(sim_tile(sim), random_between(&random, -24, 24), 0);
        tile.y += random_between(&random, -16, 16);
        GroundId ground = (GroundId)random_below(&random, GROUND_COUNT);
        world_edit(sim->world, (Place){OUTDOORS, tile}, ground,
                   edit % 5 ? OBJECT_NONE : OBJECT_PAVING);
        sim->player.level = edit == 10 ? cave_level(sim_tile(sim), 1) : OUTDOORS;
        scene_draw(kept, canvas, sim, 1);
    }
    Scene *fresh = scene_with(STILL);
    assert_int_equal(picture_of(kept, sim), picture_of(fresh, sim));
    assert_int_not_equal(picture_of(kept, sim), before);
    scene_destroy(kept);
    scene_destroy(fresh);
    sim_destroy(sim);
}

/* Far from its mouth a cave is all one biome, so it is a blank page on which
 * the same scenery can be laid anywhere. */
static uint64_t scenery_walked_in(RoomPoint room) {
    Sim *sim = stage_world(214);
    TileArea area = rooms_area(room, 2);
    Tile *tiles = memory_zeroed((size_t)area.width * (size_t)area.height, sizeof *tiles);
    world_area(sim->world, OUTDOORS, rooms_area((RoomPoint){0, 0}, 2), tiles);
    sim->player.level = cave_level((TilePoint){9000, 9000}, 1);
    for (int index = 0; index < area.width * area.height; index++) {
        Place place = {sim->player.level,
                       {area.x + index % area.width, area.y + index / area.width}};
        world_edit(sim->world, place, tiles[index].ground, tiles[index].object);
    }
    memset(wildlife_of(sim)->animals, 0, sizeof wildlife_of(sim)->animals);
    sim->player.position = position_at(room_middle(room));
    Scene *scene = scene_with((SceneOptions){.slide = true});
    uint64_t hash = 0;
    for (int tick = 0; tick < 60; tick++) {
        sim->player.position = position_moved(sim->player.position, 5 * SUBPIXELS + 99, -700);
        scene_tick(scene, sim);
        hash = tick % 20 == 19 ? hash_mix(hash, picture_of(scene, sim)) : hash;
    }
    free(tiles);
    scene_destroy(scene);
    sim_destroy(sim);
    return hash;
}

TEST(the_picture_at_the_rim_is_the_picture_at_the_start) {
    assert_int_equal(scenery_walked_in((RoomPoint){ROOM_LIMIT - 3, -ROOM_LIMIT + 3}),
                     scenery_walked_in((RoomPoint){-3, 3}));
}

TEST(water_moves_unless_motion_is_reduced) {
    for (int reduced = 0; reduced <= 1; reduced++) {
        Sim *sim = STAGE("3::~~==", ":::~~==", "...~~==", "T..~~==");
        looks_set_sky(sim, NOON, true);
        memset(wildlife_of(sim)->animals, 0, sizeof wildlife_of(sim)->animals);
        Scene *scene = scene_with((SceneOptions){VIEW_FOLLOW, .reduced_motion = reduced});
        scene_draw(scene, canvas, sim, 1);
        SDL_Rect area = scene_tile_rect(scene, stage_tile(0, 0));
        area = (SDL_Rect){area.x, area.y, 7 * TILE_PIXELS, 4 * TILE_PIXELS};
        uint64_t before = looks_hash(canvas, area);
        for (int tick = 0; tick < 100; tick++) {
            scene_tick(scene, sim);
        }
        scene_draw(scene, canvas, sim, 1);
        assert_int_equal(looks_hash(canvas, area) == before, reduced);
        scene_destroy(scene);
        sim_destroy(sim);
    }
}

/* Run under the sanitizers, this is what finds a pixel out of bounds. */
TEST(any_play_at_any_size_draws_the_same_twice_and_leaves_the_simulation_alone) {
    const RoomPoint rooms[] = {{0, 0}, {ROOM_LIMIT, ROOM_LIMIT}, {-ROOM_LIMIT, -ROOM_LIMIT}};
    Wanderer wanderer = {.random = random_seeded(5, 5)};
    Random *random = &wanderer.random;
    for (int round = 0; round < 9; round++) {
        Sim *sim = stage_world_at((uint64_t)round, rooms[round % 3]);
        looks_set_sky(sim, round * 5 % 24, round % 2);
        int width = random_between(random, 1, 1100);
        canvas_resize(canvas, width, random_between(random, 1, 450));
        Scene *scene =
            scene_with((SceneOptions){(View)(round / 3 % 2), true, round == 7, round % 5 == 4});
        scene_hear(scene, sim,
                   &(Events){.list = {{EVENT_BEACON, sim_tile(sim), 0, 1}}, .count = 1});
        for (int step = 0; step < 120; step++) {
            looks_step(scene, sim, wanderer_next(&wanderer, sim));
            Prospect prospect = sim_prospect(sim);
            scene_set_target(scene, &prospect);
            scene_set_destination(scene, &beacons_of(sim)->sought);
            if (step % 40 == 20) {
                scene_draw_drifting(scene, canvas, sim, 0.3F);
                scene_draw(scene, canvas, sim, 0.3F);
            }
        }
        uint64_t digest = sim_digest(sim);
        uint64_t first = picture_of(scene, sim);
        canvas_fill(canvas, canvas_bounds(canvas), COLOUR_PINK);
        assert_int_equal(picture_of(scene, sim), first);
        assert_int_equal(sim_digest(sim), digest);
        scene_destroy(scene);
        sim_destroy(sim);
    }
    canvas_resize(canvas, CANVAS_WIDTH_MIN, CANVAS_HEIGHT_MIN);
}

TEST(at_night_a_crag_has_a_rim_far_paler_than_its_top) {
    Sim *sim = stage_world(214);
    go_to_biome(sim, BIOME_MEADOW);
    lay_ground(sim, 14, GROUND_GRASS);
    TileArea crag = {sim_tile(sim).x + 8, sim_tile(sim).y - 3, 6, 7}; /* beyond the lantern */
    for (int32_t index = 0; index < area_count(crag); index++) {
        world_edit(sim->world, (Place){OUTDOORS, area_tile(crag, index)}, GROUND_ROCK, OBJECT_NONE);
    }
    looks_set_sky(sim, MIDNIGHT, false);
    Scene *scene = scene_with(STILL);
    scene_draw(scene, canvas, sim, 1);
    SDL_Rect middle = scene_tile_rect(scene, (TilePoint){crag.x + 3, crag.y + 2});
    int top = looks_mean_grey(canvas, middle);
    for (int side = -1; side <= 1; side += 2) {
        int palest = 0;
        for (int out = TILE_PIXELS; out < 4 * TILE_PIXELS; out++) {
            palest = MAX(palest, looks_grey(looks_pixel(canvas, middle.x + side * out, middle.y)));
        }
        assert_in_range(palest, top * 3 / 2, 255);
    }
    scene_destroy(scene);
    sim_destroy(sim);
}

TEST(a_beacon_just_lit_is_shown_whole_until_the_player_moves) {
    Sim *sim = stage_world(214);
    stage_clear(sim, rooms_area((RoomPoint){5, 5}, 0));
    stage_put_player(sim, tile_offset(room_origin((RoomPoint){5, 5}), 4, 1));
    Scene *scene = scene_with((SceneOptions){.view = VIEW_ROOMS});
    sim->player.moving = true; /* as when it is lit by a click */
    sim->events = (Events){.list = {{EVENT_BEACON, .tile = sim_tile(sim)}}, .count = 1};
    scene_hear(scene, sim, &sim->events);
    for (int moved = 0; moved <= 1; moved++) {
        stage_move(sim, EAST, moved);
        scene_tick(scene, sim);
        scene_draw(scene, canvas, sim, 1);
        SDL_Rect player = scene_player_rect(scene);
        SDL_Point middle = {CANVAS_WIDTH_MIN / 2, CANVAS_HEIGHT_MIN / 2};
        assert_int_equal(SDL_PointInRect(&middle, &player), !moved);
    }
    scene_destroy(scene);
    sim_destroy(sim);
}

int main(void) {
    canvas = looks_canvas();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(water_dirt_grass_and_stone_differ_in_greyscale_in_every_biome),
        cmocka_unit_test(at_night_the_player_stands_out_from_every_ground_and_nothing_is_black),
        cmocka_unit_test(a_crown_fades_to_show_the_player),
        cmocka_unit_test(a_tile_looks_like_what_it_is_whatever_lies_round_it),
        cmocka_unit_test(kept_ground_is_the_same_as_fresh_after_edits_and_a_visit_underground),
        cmocka_unit_test(the_picture_at_the_rim_is_the_picture_at_the_start),
        cmocka_unit_test(at_night_a_crag_has_a_rim_far_paler_than_its_top),
        cmocka_unit_test(a_beacon_just_lit_is_shown_whole_until_the_player_moves),
        cmocka_unit_test(water_moves_unless_motion_is_reduced),
        cmocka_unit_test(any_play_at_any_size_draws_the_same_twice_and_leaves_the_simulation_alone),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    canvas_destroy(canvas);
    return failures;
}
