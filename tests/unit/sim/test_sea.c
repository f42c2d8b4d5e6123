/* The wind, the sail, and what the sea holds. */
#include "support/stage.h"
#include "support/test.h"

#include "sim/features/sea/sea.h"
#include "sim/features/sea/tide.h"
#include "sim/features/sketches/sketches.h"

/* More than half of it, that is. */
static bool is_sea(const Sim *sim, RoomPoint room) {
    const Tile *tiles = world_room(sim->world, OUTDOORS, room);
    size_t count = 0;
    for (size_t i = 0; i < ROOM_TILES; i++) {
        count += tiles[i].biome == BIOME_SEA;
    }
    return count > ROOM_TILES / 2;
}

static bool is_amid_sea(const Sim *sim, RoomPoint room) {
    int count = 0;
    while (count < 15 &&
           is_sea(sim, (RoomPoint){room.gx + count % 3 - 1, room.gy + count / 3 - 2})) {
        count++;
    }
    return count == 15;
}

/* Every voyage starts from a copy of this. */
static Sim *harbour;

/* In the first wide sea east of the start, with any land near by sunk. */
static int launch(void **state) {
    (void)state;
    Sim *sim = stage_world(1);
    stage_stock(sim);
    RoomPoint room = {0, 0};
    while (!is_amid_sea(sim, room)) {
        room.gx += 3;
    }
    TileArea area = tile_surroundings(room_middle(room), 30, 30);
    for (int32_t i = 0; i < area.width * area.height; i++) {
        TilePoint tile = {area.x + i % area.width, area.y + i / area.width};
        if (sim_tile_at(sim, tile).ground != GROUND_DEEP) {
            world_edit(sim->world, (Place){OUTDOORS, tile}, GROUND_DEEP, OBJECT_NONE);
        }
    }
    stage_put_player(sim, room_middle(room));
    sim->player.rowing = true;
    harbour = sim;
    return 0;
}

static int lay_up(void **state) {
    (void)state;
    sim_destroy(harbour);
    return 0;
}

/* Each day has winds and tides of its own. */
static Sim *put_to_sea(uint64_t day) {
    Sim *sim = stage_reload(harbour);
    sim->slept = (int64_t)day * DAY_TICKS;
    return sim;
}

static int64_t pixels_between(PixelPoint a, PixelPoint b) {
    return tile_distance((TilePoint){a.x, a.y}, (TilePoint){b.x, b.y});
}

/* The heading nearest to that angle from dead before the wind. */
static Direction off_the_wind(const Sim *sim, int32_t angle) {
    return (Direction)((wind_now(sim).toward + angle + TURN / 16) % TURN * DIRECTION_COUNT / TURN);
}

TEST(the_wind_veers_slowly_and_comes_from_every_quarter) {
    Sim *sim = stage_world(3);
    IdSet quarters = {0};
    for (int32_t before = wind_now(sim).toward; sim->tick < 10 * DAY_TICKS;) {
        sim->tick += TICKS_PER_SECOND;
        Wind wind = wind_now(sim);
        assert_in_range(ABS(angle_between(before, wind.toward)), 0, TURN / 120);
        assert_in_range(wind.strength, WIND_FULL / 2, WIND_FULL);
        id_set_add(&quarters, off_the_wind(sim, 0));
        before = wind.toward;
    }
    assert_int_equal(id_set_count(&quarters), DIRECTION_COUNT);
    sim_destroy(sim);
}

TEST(a_reach_is_quickest_and_a_run_is_good_and_into_the_wind_is_nothing) {
    for (int32_t toward = 0; toward < TURN; toward += 37) {
        Wind wind = {toward, WIND_FULL};
        for (int32_t heading = 0; heading < TURN; heading++) {
            assert_in_range(sail_drive(wind, heading), 0, sail_drive(wind, toward + TURN / 4));
            assert_true(sail_point(wind, heading) != POINT_IN_IRONS || !sail_drive(wind, heading));
        }
        assert_true(sail_drive(wind, toward) > sail_drive(wind, toward + TURN / 4) / 2);
        assert_int_equal(sail_point(wind, toward + TURN / 2), POINT_IN_IRONS);
    }
}

TEST(no_tick_under_sail_is_slower_than_rowing_or_as_long_as_a_tile) {
    for (uint64_t day = 0; day < 3; day++) {
        Sim *sim = put_to_sea(day);
        TilePoint start = sim_tile(sim);
        Random random = random_seeded(day, 1);
        for (int leg = 0; leg < 30; leg++) {
            Command move = {COMMAND_MOVE, random_below(&random, DIRECTION_COUNT), .run = leg % 2};
            for (int tick = 0; tick < 60; tick++) {
                stage_put_player(sim, start);
                sim->player.rowing = true;
                sim->player.haste = leg % 3 == 0 ? 100 : 0;
                Sail sail = sea_of(sim)->sail;
                sea_of(sim)->sail = (Sail){.furled = true};
                sim_step(sim, move);
                int64_t rowed =
                    pixels_between(tile_middle(start), position_pixel(sim->player.position));
                stage_put_player(sim, start);
                sea_of(sim)->sail = sail;
                sim_step(sim, move);
                assert_in_range(
                    pixels_between(tile_middle(start), position_pixel(sim->player.position)), rowed,
                    TILE_PIXELS - 1);
            }
        }
        sim_destroy(sim);
    }
}

static int64_t ticks_to(Sim *sim, TilePoint from, TilePoint to, ItemId sail) {
    stage_put_player(sim, from);
    sim->player.items[ITEM_SAIL] = sail == ITEM_SAIL;
    int64_t start = sim->tick;
    assert_true(stage_click(sim, COMMAND_GOTO, to));
    int64_t ticks = sim->tick - start;
    stage_wait(sim, 30);
    assert_true(tile_equal(sim_tile(sim), to));
    return ticks;
}

TEST(a_click_gains_from_the_sail_and_stops_where_it_was_meant_to) {
    Sim *sim = put_to_sea(1);
    TilePoint from = sim_tile(sim);
    int64_t all_rowed = 0;
    int64_t all_sailed = 0;
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        TilePoint to = tile_offset(from, 28 * DIRECTIONS[way].x, 28 * DIRECTIONS[way].y);
        int64_t rowed = ticks_to(sim, from, to, ITEM_NONE);
        int64_t sailed = ticks_to(sim, from, to, ITEM_SAIL);
        assert_in_range(sailed, 1, rowed);
        all_rowed += rowed;
        all_sailed += sailed;
    }
    print_message("eight clicks: %lld ticks rowed, %lld sailed\n", (long long)all_rowed,
                  (long long)all_sailed);
    assert_true(all_sailed < all_rowed * 3 / 4);
    sim_destroy(sim);
}

TEST(a_quick_boat_finds_its_way_among_islands) {
    Sim *sim = put_to_sea(2);
    TilePoint middle = sim_tile(sim);
    Random random = random_seeded(2, 2);
    for (int rock = 0; rock < 300; rock++) {
        TilePoint at = tile_offset(middle, random_between(&random, -20, 20), 0);
        at.y += random_between(&random, 1, 20) * (rock % 2 ? 1 : -1);
        world_edit(sim->world, (Place){OUTDOORS, at}, GROUND_DEEP, OBJECT_SEA_ROCK);
    }
    for (int trip = 0; trip < 80; trip++) {
        TilePoint to = tile_offset(middle, random_between(&random, -20, 20), 0);
        to.y += random_between(&random, -20, 20);
        sea_of(sim)->sail.way = WAY_MAX;
        sim->player.haste = 100;
        bool found = !events_find(sim_step(sim, (Command){COMMAND_GOTO, .tile = to, .run = true}),
                                  EVENT_NO_PATH);
        for (int tick = 0; tick < 2000 && sim->player.walk.active; tick++) {
            stage_wait(sim, 1);
        }
        assert_true(!found || tile_equal(sim_tile(sim), to));
    }
    sim_destroy(sim);
}

TEST(way_builds_and_carries_and_the_boat_glides_to_rest) {
    Sim *sim = put_to_sea(4);
    const Sail *sail = &sea_of(sim)->sail;
    stage_move(sim, off_the_wind(sim, TURN / 4), 2);
    assert_in_range(sail->way, 1, WAY_REACHING / 2);
    stage_move(sim, off_the_wind(sim, TURN / 4), 100);
    int32_t way = sail->way;
    assert_true(way > WAY_REACHING / 2);
    stage_move(sim, off_the_wind(sim, TURN / 2), 15);
    assert_in_range(sail->way, way * 2 / 3, way - 1);
    PixelPoint before = position_pixel(sim->player.position);
    stage_wait(sim, TICKS_PER_SECOND);
    assert_in_range(pixels_between(before, position_pixel(sim->player.position)), 4,
                    4 * TILE_PIXELS);
    assert_false(sim->player.moving);
    sim_destroy(sim);
}

typedef struct {
    const Sim *sim;
    Gust gust;
} Lookout;

static void look_for_gust(void *context, Gust gust) {
    Lookout *lookout = context;
    if (gust.age > GUST_FADE_TICKS && gust.age < GUST_TICKS - GUST_FADE_TICKS &&
        gust.id != sea_of(lookout->sim)->sail.last_gust &&
        wind_gust_at(lookout->sim, gust.middle) == gust.id) {
        lookout->gust = gust;
    }
}

TEST(gusts_in_a_row_count_up_and_none_counts_twice) {
    Sim *sim = put_to_sea(5);
    TileArea near = tile_surroundings(sim_tile(sim), 10, 4);
    for (int32_t count = 1; count <= GUSTS_IN_A_ROW_MAX + 1; count++) {
        Lookout lookout = {.sim = sim};
        wind_gusts(sim, near, look_for_gust, &lookout);
        stage_put_player(sim, pixel_tile(lookout.gust.middle));
        stage_move(sim, off_the_wind(sim, 0), 3);
        assert_int_equal(sea_of(sim)->sail.gusts, MIN(count, GUSTS_IN_A_ROW_MAX));
    }
    assert_true(sea_of(sim)->sail.way > WAY_REACHING);
    stage_wait(sim, SURGE_TICKS);
    assert_int_equal(sea_of(sim)->sail.gusts, 0);
    sim_destroy(sim);
}

TEST(the_sail_in_hand_furls_and_hoists) {
    Sim *sim = put_to_sea(6);
    sim_step(sim, (Command){COMMAND_SELECT, .held = {.item = ITEM_SAIL}});
    sim_step(sim, (Command){.kind = COMMAND_USE});
    assert_false(sail_is_set(sim));
    stage_move(sim, off_the_wind(sim, TURN / 4), 20);
    assert_int_equal(sea_of(sim)->sail.way, 0);
    sim_step(sim, (Command){.kind = COMMAND_USE});
    assert_true(sail_is_set(sim));
    sim_destroy(sim);
}

static Flotsam find_flotsam(const Sim *sim, FlotsamKind kind, bool ashore) {
    for (RoomPoint room = {0, 0}; room.gx < 20000; room.gx++) {
        Drift drift = flotsam_in(sim, room);
        for (size_t i = 0; i < drift.count && tide_of(sim, room).age < TIDE_TICKS / 2; i++) {
            if (drift.list[i].kind == kind && drift.list[i].ashore == ashore) {
                return drift.list[i];
            }
        }
    }
    fail_msg("there is no flotsam of kind %u", kind);
    return (Flotsam){0};
}

static void pass_over(Sim *sim, Flotsam piece) {
    stage_put_player(sim, piece.tile);
    stage_move(sim, EAST, 1);
}

TEST(flotsam_is_taken_once_and_old_tides_are_forgotten) {
    Sim *sim = put_to_sea(7);
    sim->player.items[ITEM_DRIFTWOOD] = 0;
    Flotsam piece = find_flotsam(sim, FLOTSAM_DRIFTWOOD, false);
    pass_over(sim, piece);
    int32_t gained = sim->player.items[ITEM_DRIFTWOOD];
    assert_true(gained > 0);
    Sim *loaded = stage_reload(sim);
    pass_over(loaded, piece);
    assert_int_equal(loaded->player.items[ITEM_DRIFTWOOD], gained);
    loaded->slept += TIDE_TICKS;
    pass_over(loaded, find_flotsam(loaded, FLOTSAM_DRIFTWOOD, true));
    assert_true(loaded->player.items[ITEM_DRIFTWOOD] > gained);
    assert_int_equal(ledger_count(loaded->ledger, ROW_SEA_FIND), 1);
    sim_destroy(loaded);
    sim_destroy(sim);
}

TEST(bottles_hold_sketches_until_three_are_open_and_then_notes) {
    Sim *sim = put_to_sea(8);
    for (int bottle = 0; bottle < 5; bottle++) {
        pass_over(sim, find_flotsam(sim, FLOTSAM_BOTTLE, bottle % 2 == 0));
        assert_true(sim->events.message.count > 0);
    }
    assert_int_equal(sketches_count_owned(sim, SKETCH_FROM_BOTTLE), 3);
    assert_int_equal(sea_of(sim)->notes, 2);
    sim_destroy(sim);
}

TEST(most_rooms_of_sea_hold_something_and_every_sight_is_seen) {
    int rooms = 0;
    int holding = 0;
    IdSet kinds = {0};
    for (uint64_t seed = 0; rooms < 300; seed++) {
        Sim *sim = stage_world(seed);
        stage_stock(sim);
        uint8_t biomes[12 * 12];
        gen_overview(sim_generator(sim), (TileArea){0, 0, 12, 12}, 300,
                     (Planes){.biome = biomes, .stride = 12});
        for (int i = 0; i < 12 * 12; i++) {
            RoomPoint room = tile_room((TilePoint){i % 12 * 300, i / 12 * 300});
            if (biomes[i] == BIOME_SEA && is_sea(sim, room)) {
                rooms++;
                holding +=
                    flotsam_in(sim, room).count > 0 || sight_in(sim, room).kind != SIGHT_NONE;
                id_set_add(&kinds, sight_in(sim, room).kind);
            }
        }
        sim_destroy(sim);
    }
    print_message("%d of %d rooms of sea hold something\n", holding, rooms);
    assert_true(holding * 100 >= rooms * 80);
    assert_int_equal(id_set_count(&kinds), SIGHT_COUNT);
}

static void bring_back(Sim *sim, TilePoint start) {
    sim_step(sim, (Command){.kind = COMMAND_STOP});
    stage_put_player(sim, start);
    sea_of(sim)->sail.furled = false;
}

TEST(saving_and_loading_at_any_tick_of_a_voyage_changes_nothing) {
    Sim *sim = put_to_sea(9);
    Sim *other = stage_reload(sim);
    TilePoint start = sim_tile(sim);
    Wanderer wanderer = {.random = random_seeded(9, 9)};
    IdSet moments = {0};
    for (int step = 0; step < 9000; step++) {
        Command command = {COMMAND_MOVE, (Direction)(step / 100 * 3 % DIRECTION_COUNT),
                           .run = true};
        command.kind = step % 300 > 280 ? COMMAND_WAIT : COMMAND_MOVE;
        command = step / 500 % 4 == 3 ? wanderer_next(&wanderer, sim) : command;
        if (step % 400 == 0) {
            bring_back(sim, start);
            bring_back(other, start);
        }
        const Events *events = sim_step(sim, command);
        assert_int_equal(sim_step(other, command)->count, events->count);
        const Event *event = events_find(events, EVENT_SEA);
        if (event) {
            id_set_add(&moments, (uint32_t)event->subject);
        }
        if (event || step % 97 == 0) {
            Error error;
            if (!sim_take_up(other, ledger_copy(sim_commit(other)), &error)) {
                fail_msg("at step %d: %s", step, error.message);
            }
            assert_int_equal(sim_digest(other), sim_digest(sim));
        }
    }
    for (SeaMoment moment = SEA_FILLED; moment <= SEA_FOUND; moment++) {
        assert_true(id_set_has(&moments, moment));
    }
    sim_destroy(other);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wind_veers_slowly_and_comes_from_every_quarter),
        cmocka_unit_test(a_reach_is_quickest_and_a_run_is_good_and_into_the_wind_is_nothing),
        cmocka_unit_test(no_tick_under_sail_is_slower_than_rowing_or_as_long_as_a_tile),
        cmocka_unit_test(a_click_gains_from_the_sail_and_stops_where_it_was_meant_to),
        cmocka_unit_test(a_quick_boat_finds_its_way_among_islands),
        cmocka_unit_test(way_builds_and_carries_and_the_boat_glides_to_rest),
        cmocka_unit_test(gusts_in_a_row_count_up_and_none_counts_twice),
        cmocka_unit_test(the_sail_in_hand_furls_and_hoists),
        cmocka_unit_test(flotsam_is_taken_once_and_old_tides_are_forgotten),
        cmocka_unit_test(bottles_hold_sketches_until_three_are_open_and_then_notes),
        cmocka_unit_test(most_rooms_of_sea_hold_something_and_every_sight_is_seen),
        cmocka_unit_test(saving_and_loading_at_any_tick_of_a_voyage_changes_nothing),
    };
    return cmocka_run_group_tests(tests, launch, lay_up);
}
