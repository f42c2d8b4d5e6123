/* Sketches, held against the land by plainer means than those that make them. WANDERSEED_SEEDS says
 * on how many seeds. */
#include "support/stage.h"
#include "support/test.h"

#include "base/memory.h"
#include "sim/features/sketches/sketches.h"
#include "world/explored.h"

enum { QUICK_SEEDS = 12, OWNER = 77 };

static int outline_of_ground(GroundId ground) {
    return ground == GROUND_ROCK ? 2 : GROUNDS[ground].footing == FOOTING_WATER;
}

static int outline_of_pen(Pen pen) {
    return pen == PEN_ROCK ? 2 : pen == PEN_SHALLOW || pen == PEN_DEEP;
}

static void assert_one_answer(const Sim *sim, const Sketch *sketch) {
    TileArea range = sketch_bounds(sketch);
    TileArea area = {range.x - SKETCH_WIDTH / 2, range.y - SKETCH_HEIGHT / 2,
                     range.width + SKETCH_WIDTH, range.height + SKETCH_HEIGHT};
    Tile *tiles = memory_zeroed((size_t)area.width * (size_t)area.height, sizeof *tiles);
    world_area(sim->world, OUTDOORS, area, tiles);
    for (int32_t place = 0; place < range.width * range.height; place++) {
        int32_t left = place % range.width;
        int32_t top = place / range.width;
        int unlike = 0;
        for (int i = 0; i < SKETCH_WIDTH * SKETCH_HEIGHT && unlike < SKETCH_UNLIKENESS; i++) {
            int x = i % SKETCH_WIDTH;
            int y = i / SKETCH_WIDTH;
            unlike += outline_of_ground(tiles[(top + y) * area.width + left + x].ground) !=
                      outline_of_pen(sketch->pens[y][x]);
        }
        int64_t off =
            MAX(ABS(range.x + left - sketch->tile.x), ABS(range.y + top - sketch->tile.y));
        assert_true(off > 0 || unlike == 0);
        assert_true(off <= SKETCH_SLACK || unlike >= SKETCH_UNLIKENESS);
    }
    free(tiles);
}

static void assert_note_is_true(const Sim *sim, const Sketch *sketch) {
    Speech note = sketch_note(sim, sketch);
    const Fact *facts = note.sayings[0].facts;
    if (sketch->hint == HINT_PLACE) {
        assert_int_equal(facts[0].value, tile_distance(sim_tile(sim), sketch->tile));
        assert_int_equal(facts[1].value, tile_bearing(sim_tile(sim), sketch->tile));
    } else {
        assert_true(tile_equal(facts[1].tile, sim_tile(sim)));
        assert_true(room_distance(tile_room(facts[1].to), tile_room(sketch->tile)) <=
                    facts[0].value);
    }
    if (sketch->hint >= HINT_BIOME) {
        assert_int_equal(note.sayings[1].facts[0].value, sim_tile_at(sim, sketch->tile).biome);
    }
}

static void assert_hints_close_in(Sim *sim, TilePoint answer) {
    Sketch sketch;
    assert_true(sketches_find(sim, answer, &sketch));
    TileArea wider = sketch_bounds(&sketch);
    for (SketchHint hint = HINT_RANGE; hint < HINT_LEVELS; hint++) {
        assert_true(sketches_find(sim, answer, &sketch));
        assert_int_equal(sketch.hint, hint);
        TileArea bounds = sketch_bounds(&sketch);
        assert_true(area_contains(bounds, answer));
        assert_true(area_contains(wider, (TilePoint){bounds.x, bounds.y}));
        assert_true(area_contains(
            wider, (TilePoint){bounds.x + bounds.width - 1, bounds.y + bounds.height - 1}));
        assert_note_is_true(sim, &sketch);
        assert_true(hint < HINT_NEARER || explored_has(sim->ledger, OUTDOORS, tile_room(answer)));
        const Events *events = sim_step(sim, (Command){COMMAND_PONDER, .tile = answer});
        assert_int_equal(events_find(events, EVENT_REFUSED) != NULL, hint == HINT_PLACE);
        wider = bounds;
    }
    assert_int_equal(wider.width * wider.height, 1);
}

static Sim *story_world(uint64_t seed) {
    Sim *sim = stage_world(seed);
    sim_step(sim, (Command){.kind = COMMAND_STORY});
    return sim;
}

/* True if one was given. */
static bool check_sketch(Sim *sim, SketchRequest request) {
    TilePoint answer;
    Sketch sketch;
    if (!sketches_give(sim, request, &answer)) {
        return false;
    }
    assert_true(sketches_find(sim, answer, &sketch));
    assert_true(room_distance(tile_room(answer), tile_room(request.from)) <= request.rooms);
    Tile tile = sim_tile_at(sim, answer);
    assert_true(tile_footing(tile) == FOOTING_FREE && tile.object == OBJECT_NONE);
    assert_true(path_exists(
        sim->world,
        (PathQuery){OUTDOORS, rooms_area(tile_room(request.from), request.rooms + 1), request.from,
                    tile_surroundings(answer, 0, 0), .means = request.means}));
    assert_one_answer(sim, &sketch);
    assert_hints_close_in(sim, answer);
    return true;
}

TEST(every_sketch_is_true_and_can_be_reached_and_has_one_answer) {
    const char *asked = getenv("WANDERSEED_SEEDS");
    uint64_t seeds = asked ? strtoull(asked, NULL, 10) : QUICK_SEEDS;
    uint64_t given[2] = {0};
    for (uint64_t seed = 0; seed < seeds; seed++) {
        Sim *sim = story_world(seed);
        TilePoint far = {(int64_t)seed * 7919 - 4000000, (int64_t)(seed * seed * 31)};
        given[0] += check_sketch(sim, (SketchRequest){sim_tile(sim), 1 + (int32_t)(seed % 3),
                                                      .means = {.axe = seed % 2}});
        given[1] += check_sketch(sim, (SketchRequest){far, 4, .means = {true, true, true}});
        sim_destroy(sim);
    }
    print_message(
        "of %llu seeds, %llu had one on foot from camp, and %llu within 4 rooms of a far place\n",
        (unsigned long long)seeds, (unsigned long long)given[0], (unsigned long long)given[1]);
    assert_true(given[0] * 10 >= seeds * 9 && given[1] * 10 >= seeds * 9);
}

static TilePoint give(Sim *sim, SketchRequest request) {
    TilePoint answer;
    request.from = sim_tile(sim);
    request.rooms = 3;
    request.means.axe = true;
    assert_true(sketches_give(sim, request, &answer));
    return answer;
}

static const Events *dig_at(Sim *sim, TilePoint tile) {
    stage_clear(sim, tile_surroundings(tile, 1, 1));
    stage_put_player(sim, tile_toward(tile, EAST));
    sim_step(sim, (Command){COMMAND_FACE, .direction = WEST});
    return sim_step(sim, (Command){.kind = COMMAND_USE});
}

TEST(a_spade_near_the_cross_finds_what_the_owner_buried_once) {
    Sim *sim = story_world(1);
    TilePoint answer = give(sim, (SketchRequest){.owner = OWNER, .contents = {{{ITEM_PEARL, 2}}}});
    assert_non_null(events_find(dig_at(sim, answer), EVENT_REFUSED));
    sim->player.items[ITEM_SPADE] = 1;
    assert_null(events_find(dig_at(sim, tile_offset(answer, SKETCH_SLACK + 1, 0)), EVENT_SKETCH));
    const Event *event =
        events_find(dig_at(sim, tile_offset(answer, SKETCH_SLACK, -SKETCH_SLACK)), EVENT_SKETCH);
    assert_true(event && event->subject == SKETCH_UNEARTHED && event->amount == OWNER &&
                tile_equal(event->tile, answer));
    assert_null(events_find(dig_at(sim, answer), EVENT_SKETCH));
    assert_int_equal(sim->player.items[ITEM_PEARL], 2);
    assert_int_equal(sketches_count_dug(sim), 1);
    sim_destroy(sim);
}

TEST(a_treasure_has_crystals_and_a_recipe_and_does_not_show_from_afar) {
    Sim *sim = story_world(2);
    sim->player.items[ITEM_SPADE] = 1;
    TilePoint answer = give(sim, (SketchRequest){0});
    assert_int_not_equal(sim_prospect_at(sim, answer).verb, VERB_UNEARTH);
    assert_non_null(events_find(dig_at(sim, answer), EVENT_RECIPE));
    assert_true(sim_has(sim, ITEM_CRYSTAL));
    sim_destroy(sim);
}

TEST(a_full_journal_takes_no_more_and_is_the_same_after_loading) {
    Sim *sim = story_world(3);
    for (int i = 0; i < SKETCHES_MAX; i++) {
        sim_step(sim, (Command){COMMAND_PONDER, .tile = give(sim, (SketchRequest){.owner = i})});
    }
    assert_false(sketches_give(sim, (SketchRequest){sim_tile(sim), .rooms = 3}, NULL));
    Sim *loaded = stage_reload(sim);
    Sketches sketches;
    sketches_list(loaded, &sketches);
    assert_int_equal(sketches.count, SKETCHES_MAX);
    for (size_t i = 0; i < sketches.count; i++) {
        assert_int_equal(sketches.list[i].owner, SKETCHES_MAX - 1 - i);
        assert_int_equal(sketches.list[i].hint, HINT_BIOME);
    }
    assert_int_equal(sim_digest(loaded), sim_digest(sim));
    sim_destroy(loaded);
    sim_destroy(sim);
}

TEST(a_row_with_any_field_out_of_range_is_refused) {
    Sim *sim = story_world(4);
    give(sim, (SketchRequest){0});
    Row row = ledger_row(sim_commit(sim), ROW_SKETCH, 0);
    for (size_t i = 0; i < row.value.size; i += i < 24 ? 1 : 50) {
        Buffer value = {0};
        buffer_append(&value, row.value.data, i);
        buffer_append_varint(&value, -1000);
        buffer_append(&value, row.value.data + i + 1, row.value.size - i - 1);
        Ledger *ledger = ledger_copy(sim->ledger);
        ledger_put(ledger, ROW_SKETCH, row.key, buffer_bytes(&value));
        Error error;
        assert_null(sim_restore(ledger, &error));
        buffer_free(&value);
    }
    sim_destroy(sim);
}

TEST(none_is_given_beyond_the_rim) {
    Sim *sim = story_world(5);
    TilePoint corner = room_middle((RoomPoint){ROOM_LIMIT, -ROOM_LIMIT});
    TilePoint answer = corner;
    for (int32_t rooms = 1; rooms <= 4; rooms++) {
        sketches_give(sim, (SketchRequest){corner, rooms, .means = {true, true, true}}, &answer);
        assert_true(tile_in_world(answer));
    }
    sim_destroy(stage_reload(sim));
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sketch_is_true_and_can_be_reached_and_has_one_answer),
        cmocka_unit_test(a_spade_near_the_cross_finds_what_the_owner_buried_once),
        cmocka_unit_test(a_treasure_has_crystals_and_a_recipe_and_does_not_show_from_afar),
        cmocka_unit_test(a_full_journal_takes_no_more_and_is_the_same_after_loading),
        cmocka_unit_test(a_row_with_any_field_out_of_range_is_refused),
        cmocka_unit_test(none_is_given_beyond_the_rim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
