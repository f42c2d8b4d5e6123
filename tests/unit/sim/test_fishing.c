/* The catches, the game on the line, and casting. */
#include "support/hints.h"
#include "support/stage.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "sim/features/fishing/fishing.h"
#include "words/words.h"

typedef enum { GOOD, SLOW, IDLE, HOLDING } Style;

enum { SLOW_TICKS = 12, LUCKS = 12 };

/* A slow player sees the fish as it was a fifth of a second ago, and does not foresee it. */
static FightResult fight_out(Fight *fight, int32_t ease, Style style) {
    FightResult result = FIGHT_GOES_ON;
    while (result == FIGHT_GOES_ON) {
        bool held = style == GOOD ? fight_should_hold(fight)
                    : style == SLOW
                        ? fight->ring + 4 * fight->ring_speed > fight_depth(fight, -SLOW_TICKS)
                        : style == HOLDING;
        result = fight_tick(fight, held, ease);
    }
    return result;
}

TEST(every_fight_is_won_by_playing_and_lost_by_not) {
    int32_t clean = 0;
    for (int32_t round = 0; round < (CATCH_COUNT - 1) * LUCKS; round++) {
        const Fight first = fight_begin((CatchId)(1 + round / LUCKS), round * 7919);
        for (int32_t ease = 0; ease <= EASE_MAX; ease++) {
            for (Style style = GOOD; style <= HOLDING; style++) {
                Fight fight = first;
                bool playing = style == GOOD || style == SLOW;
                FightResult result = fight_out(&fight, ease, style);
                if (playing || ease != 1) {
                    assert_int_equal(result, playing || ease == EASE_MAX ? FIGHT_WON : FIGHT_LOST);
                }
                if (playing) {
                    assert_in_range(fight.age, 5 * TICKS_PER_SECOND,
                                    (style == GOOD ? 9 : 15) * TICKS_PER_SECOND);
                }
                clean += style == GOOD && !fight.slipped;
            }
        }
    }
    assert_true(clean >= (CATCH_COUNT - 1) * LUCKS * (EASE_MAX + 1) * 95 / 100);
}

/* Any rhythm may chance to fit one fish, but none lands one in twenty. */
TEST(tapping_evenly_is_no_way_to_fish) {
    for (int32_t period = 6; period <= 60; period += 6) {
        for (int32_t held = period / 2 - 1; held <= period / 2 + 2; held++) {
            int32_t fights = (CATCH_COUNT - 1) * 4;
            int32_t won = 0;
            for (int32_t round = 0; round < fights; round++) {
                Fight fight = fight_begin((CatchId)(1 + round / 4), round * 7919);
                FightResult result = FIGHT_GOES_ON;
                while (result == FIGHT_GOES_ON) {
                    result = fight_tick(&fight, fight.age % period < held, 0);
                }
                won += result == FIGHT_WON;
            }
            assert_in_range(won, 0, fights / 20);
        }
    }
}

static const Events *step(Sim *sim, CommandKind kind) {
    return sim_step(sim, (Command){.kind = kind});
}

static void play_tick(Sim *sim) {
    step(sim, fishing_should_reel(sim) ? COMMAND_REEL : COMMAND_WAIT);
}

static void play_out(Sim *sim) {
    while (line_is_out(&fishing_of(sim)->line)) {
        play_tick(sim);
    }
}

static Sim *with_rod(Sim *sim) {
    stage_stock(sim);
    sim_step(sim, (Command){COMMAND_SELECT, .held.item = ITEM_ROD});
    return sim;
}

typedef struct {
    bool found;
    Place place;
} Spot;

typedef Spot Spots[WATER_COUNT][BIOME_COUNT];

static void go_to(Sim *sim, Place place) {
    sim->player.level = place.level;
    stage_put_player(sim, place.tile);
    sim->player.facing = EAST;
}

/* Of a biome, or between the waters that a cast to the east may reach. */
static bool is_far_from_a_border(const Sim *sim, TilePoint tile, Water water) {
    for (int64_t east = 1; east <= 3; east++) {
        TilePoint other = tile_offset(tile, east, 0);
        if (waters_are_open(sim, other) && waters_kind(sim, other) != water) {
            return false;
        }
    }
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        TilePoint other = tile_offset(tile, (int64_t)CAST_TILES * DIRECTIONS[way].x,
                                      (int64_t)CAST_TILES * DIRECTIONS[way].y);
        if (sim_tile_at(sim, other).biome != sim_tile_at(sim, tile).biome) {
            return false;
        }
    }
    return true;
}

/* Keeps it if a cast to the east can be made there, into water of a new kind for its biome. */
static void try_spot(Sim *sim, Spots spots, Place place) {
    go_to(sim, place);
    Prospect prospect = sim_prospect(sim);
    if (prospect.verb == VERB_CAST && move_can_enter(sim, place.tile)) {
        Water water = waters_kind(sim, prospect.tile);
        Spot *spot = &spots[water][sim_tile_at(sim, prospect.tile).biome];
        if (!spot->found && is_far_from_a_border(sim, place.tile, water)) {
            *spot = (Spot){true, place};
        }
    }
}

static bool has_enough(Spots spots, BiomeId biome) {
    if (biome == BIOME_SEA || biome == BIOME_COAST || biome == BIOME_ISLANDS) {
        return spots[biome == BIOME_SEA ? WATER_SEA : WATER_SHORE][biome].found;
    }
    return spots[WATER_RIVER][biome].found && spots[WATER_LAKE][biome].found;
}

/* Looks for rises in some rooms of each biome, as a player would. */
static void find_outdoor_spots(Sim *sim, Spots spots) {
    enum { SIDE = 80, SCALE = 40, ROOMS_A_BIOME = 250, STRIDE = 1009 };
    static uint8_t biomes[SIDE * SIDE];
    TileArea land = {-SIDE / 2 * SCALE, -SIDE / 2 * SCALE, SIDE, SIDE};
    gen_overview(sim_generator(sim), land, SCALE, (Planes){.biome = biomes, .stride = SIDE});
    int rooms[BIOME_COUNT] = {0};
    for (int32_t n = 0; n < SIDE * SIDE; n++) {
        int64_t at = n * STRIDE % (SIDE * SIDE);
        if (has_enough(spots, biomes[at]) || rooms[biomes[at]]++ >= ROOMS_A_BIOME) {
            continue;
        }
        TilePoint tile = {land.x + at % SIDE * SCALE, land.y + at / SIDE * SCALE};
        PatchPoint patch;
        Rise rise;
        for (int32_t i = 0; patch_next(rooms_area(tile_room(tile), 0), &i, &patch);) {
            if (waters_rise(sim, patch, &rise)) {
                try_spot(sim, spots, (Place){OUTDOORS, tile_toward(rise.tile, WEST)});
            }
        }
    }
}

static void find_cave_spot(Sim *sim, Spots spots) {
    Landmark beacon = gen_nearest_beacon(sim_generator(sim), (TilePoint){0, 0});
    for (int cave = 0; cave < 4 && !spots[WATER_CAVE][BIOME_CAVE].found; cave++) {
        TilePoint mouth = gen_ember_cave(sim_generator(sim), beacon).tile;
        TileArea area = rooms_area(tile_room(mouth), 2);
        for (int32_t i = 0; i < area.width * area.height; i++) {
            Place place = {cave_level(mouth, 1),
                           {area.x + i % area.width, area.y + i / area.width}};
            if (world_tile(sim->world, place.level, place.tile).ground == GROUND_SHALLOW) {
                try_spot(sim, spots, (Place){place.level, tile_offset(place.tile, -1, 0)});
            }
        }
        beacon = gen_next_beacon(sim_generator(sim), beacon);
    }
}

static bool hint_has_place(const char *hint, Water water, BiomeId biome) {
    static const char *const NAMES[WATER_COUNT] = {"river", "pond or lake", "shore", "open sea",
                                                   "cave pool"};
    return strstr(hint, NAMES[water]) && hint_allows_biome(hint, biome);
}

static Words hint_of(CatchId id) {
    Speech speech = fishing_hint(id);
    return words_of_speech(NULL, &speech);
}

/* Does what the hint's words say. */
static void catch_by_hint(Sim *sim, Spots spots, CatchId id) {
    Words hint = hint_of(id);
    for (int i = 0; i < WATER_COUNT * BIOME_COUNT && !fishing_has_caught(sim, id); i++) {
        Spot spot = spots[i / BIOME_COUNT][i % BIOME_COUNT];
        if (!spot.found ||
            !hint_has_place(hint.text, (Water)(i / BIOME_COUNT), (BiomeId)(i % BIOME_COUNT))) {
            continue;
        }
        for (int casts = 0; casts < 100 && !fishing_has_caught(sim, id); casts++) {
            /* A rise may draw the cast to other water, so rises are given time to move. */
            if (casts % 10 == 0) {
                sim->tick += RISE_TICKS;
                sim->player.level = OUTDOORS;
                hint_set_sky(sim, hint.text);
                go_to(sim, spot.place);
            }
            step(sim, COMMAND_USE);
            if (fishing_of(sim)->line.fight.catch == id) {
                play_out(sim);
            } else {
                step(sim, COMMAND_USE);
            }
        }
    }
    if (!fishing_has_caught(sim, id)) {
        fail_msg("seed %d has no %s", (int)sim->seed.number, CATCHES[id].name);
    }
    assert_in_range(fishing_of(sim)->records[id].longest, CATCHES[id].least, CATCHES[id].most);
}

static void check_what_bites(Sim *sim, Spot spot, Random *random) {
    go_to(sim, spot.place);
    TilePoint tile = sim_prospect(sim).tile;
    for (int draw = 0; draw < 6; draw++) {
        sim->slept += random_below(random, DAY_TICKS);
        CatchId id = waters_draw_catch(sim, tile, random);
        assert_int_not_equal(id, CATCH_NONE);
        BiomeId biome = sim_tile_at(sim, tile).biome;
        assert_true(hint_has_place(hint_of(id).text, waters_kind(sim, tile), biome));
        assert_true(hint_allows_sky(hint_of(id).text, biome, sky_now(sim)));
    }
}

TEST(every_catch_bites_where_its_hint_says_and_nowhere_else) {
    const char *asked = getenv("WANDERSEED_SEEDS");
    uint64_t seeds = asked ? strtoull(asked, NULL, 10) : 1;
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        Sim *sim = with_rod(stage_world(seed));
        Spots spots = {0};
        Random random = random_seeded(seed, 1);
        find_outdoor_spots(sim, spots);
        find_cave_spot(sim, spots);
        for (CatchId id = CATCH_NONE + 1; id < CATCH_COUNT; id++) {
            catch_by_hint(sim, spots, id);
        }
        for (int i = 0; i < WATER_COUNT * BIOME_COUNT; i++) {
            if (spots[i / BIOME_COUNT][i % BIOME_COUNT].found) {
                check_what_bites(sim, spots[i / BIOME_COUNT][i % BIOME_COUNT], &random);
            }
        }
        sim_destroy(sim);
    }
}

static Sim *by_a_pond(void) {
    Sim *sim = STAGE("..~~~~~~", "..~~~~~~", ".3~~~~~~", "..~~~~~~", "..~~~~~~");
    stage_stock(sim);
    sim->player.facing = EAST;
    return sim;
}

TEST(casting_leaves_the_water_to_bridges_and_boats) {
    Sim *sim = by_a_pond();
    assert_int_equal(sim_prospect(sim).verb, VERB_CAST);
    assert_int_equal(sim_prospect_at(sim, stage_tile(4, 2)).verb, VERB_NONE);
    sim->player.items[ITEM_ROD] = 0;
    assert_int_equal(sim_prospect(sim).verb, VERB_NONE);
    sim->player.items[ITEM_ROD] = 1;
    step(sim, COMMAND_USE);
    assert_true(line_is_out(&fishing_of(sim)->line));
    stage_move(sim, EAST, 12);
    assert_true(sim->player.rowing);
    assert_int_equal(fishing_of(sim)->line.phase, LINE_IN);
    stage_move(sim, WEST, 12);
    stage_use(sim, SLOT_BRIDGE, EAST);
    assert_int_equal(stage_object(sim, stage_tile(2, 2)), OBJECT_BRIDGE);
    sim_destroy(sim);
}

TEST(a_rise_bites_soon_and_is_then_gone) {
    Sim *sim = by_a_pond();
    Rise rise;
    for (int tries = 0; !waters_aim(sim, sim_tile(sim), EAST, &rise) || rise.age > RISE_TICKS / 2;
         tries++) {
        assert_true(tries < 200);
        sim->tick += RISE_TICKS / 3;
    }
    Stand stand;
    assert_true(waters_stand(sim, rise, &stand));
    assert_true(tile_equal(stand.tile, sim_tile(sim)));
    int64_t cast_at = sim->tick;
    step(sim, COMMAND_USE);
    while (fishing_of(sim)->line.phase != LINE_BITTEN) {
        step(sim, COMMAND_WAIT);
    }
    assert_in_range(sim->tick - cast_at, TICKS_PER_SECOND, 7 * TICKS_PER_SECOND / 2);
    play_out(sim);
    assert_int_equal(sim->player.items[ITEM_FISH], 202);
    assert_false(waters_rise(sim, patch_of(rise.tile), &rise));
    sim_destroy(sim);
}

TEST(ease_has_a_limit) {
    Sim *sim = by_a_pond();
    sim_step(sim, (Command){COMMAND_EASE, .number = EASE_MAX});
    assert_non_null(
        events_find(sim_step(sim, (Command){COMMAND_EASE, .number = EASE_MAX + 1}), EVENT_REFUSED));
    assert_int_equal(fishing_of(sim)->ease, EASE_MAX);
    sim_destroy(sim);
}

/* The second is never saved. One fight in two is lost on purpose. */
TEST(saving_at_any_tick_changes_nothing) {
    Sim *saved = by_a_pond();
    Sim *straight = by_a_pond();
    bool every_tick = getenv("EVERY_TICK");
    int casts = 0;
    while (casts < 4) {
        bool idle = fishing_of(straight)->line.phase == LINE_IN;
        bool lazy = casts == 1 && fishing_of(straight)->line.phase == LINE_HOOKED;
        CommandKind kind = idle                                     ? COMMAND_USE
                           : fishing_should_reel(straight) && !lazy ? COMMAND_REEL
                                                                    : COMMAND_WAIT;
        casts += idle;
        step(saved, kind);
        step(straight, kind);
        Error error;
        /* Loading is slow, so most ticks in which nothing happens are let by, unless asked for. */
        if (every_tick || straight->events.count > 0 || straight->tick % 13 == 0) {
            assert_true(sim_take_up(saved, ledger_copy(sim_commit(saved)), &error));
            assert_int_equal(sim_digest(saved), sim_digest(straight));
        }
    }
    assert_int_equal(saved->player.items[ITEM_FISH], 204);
    sim_destroy(saved);
    sim_destroy(straight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_fight_is_won_by_playing_and_lost_by_not),
        cmocka_unit_test(tapping_evenly_is_no_way_to_fish),
        cmocka_unit_test(every_catch_bites_where_its_hint_says_and_nowhere_else),
        cmocka_unit_test(casting_leaves_the_water_to_bridges_and_boats),
        cmocka_unit_test(a_rise_bites_soon_and_is_then_gone),
        cmocka_unit_test(ease_has_a_limit),
        cmocka_unit_test(saving_at_any_tick_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
