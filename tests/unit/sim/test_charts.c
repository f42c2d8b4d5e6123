/* Charts. WANDERSEED_SEEDS in the environment sets on how many lands each property is tried. */
#include "support/stage.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "sim/features/charts/charts.h"
#include "verify/charting.h"
#include "words/words.h"

enum { RELOAD_EVERY = 97, FAR = 99 /* steps */ };

static uint64_t count_lands(uint64_t usual) {
    const char *asked = getenv("WANDERSEED_SEEDS");
    return asked ? strtoull(asked, NULL, 10) : usual;
}

static void step(void *sim, Command command) {
    sim_step(sim, command);
}

/* Of the first seed, from that one on, whose home has land enough. */
static Sim *world_with_chart(uint64_t first) {
    for (uint64_t seed = first;; seed++) {
        assert_true(seed < first + 5);
        Sim *sim = stage_world(seed);
        Random dice = random_seeded(seed, 1);
        stage_stock(sim);
        if (charts_give(sim, sim_tile(sim), &dice)) {
            return sim;
        }
        sim_destroy(sim);
    }
}

static const Events *go_to_goal(Sim *sim) {
    assert_false(charts_goal(sim).unpointed);
    stage_put_player(sim, charts_goal(sim).tile);
    return sim_step(sim, (Command){.kind = COMMAND_WAIT});
}

static void read_notes(Sim *sim) {
    while (!chart_is_ready(charts_current(sim))) {
        assert_non_null(events_find(go_to_goal(sim), EVENT_CHART));
    }
}

static bool obeys(Sim *sim, CommandKind kind, ChartSquare square) {
    Command command = {kind, .tile = chart_spot(charts_current(sim), square)};
    return !events_find(sim_step(sim, command), EVENT_REFUSED);
}

/* What a reader sees of one symbol from one square, by looking at each of the others. */
typedef struct {
    int32_t steps, touching, in_row, in_column, diagonal;
    int32_t ahead[DIRECTION_COUNT], not_behind[DIRECTION_COUNT];
} Outlook;

static Outlook look(const ChartGrid *grid, ChartSquare from, Symbol symbol) {
    Outlook seen = {.steps = FAR};
    for (int32_t i = 0; i < grid->side * grid->side; i++) {
        Symbol drawn = grid->symbols[chart_square_at(i % grid->side, i / grid->side)];
        if (drawn != symbol && !(symbol == SYMBOL_ANY_LANDMARK && drawn >= SYMBOL_LANDMARKS)) {
            continue;
        }
        int32_t x = i % grid->side - square_column(from);
        int32_t y = i / grid->side - square_row(from);
        seen.steps = MIN(seen.steps, ABS(x) + ABS(y));
        seen.touching += MAX(ABS(x), ABS(y)) == 1;
        seen.in_row += y == 0 && x != 0;
        seen.in_column += x == 0 && y != 0;
        seen.diagonal += x != 0 && ABS(x) == ABS(y);
        for (Direction way = NORTH; way < DIRECTION_COUNT; way += 2) {
            seen.ahead[way] += SIGN(x) == DIRECTIONS[way].x && SIGN(y) == DIRECTIONS[way].y;
            seen.not_behind[way] += x * DIRECTIONS[way].x + y * DIRECTIONS[way].y >= 0;
        }
    }
    return seen;
}

static bool is_so(const ChartGrid *grid, ChartSquare square, Claim claim) {
    Outlook these = look(grid, square, claim.symbol);
    Outlook those = look(grid, square, claim.other);
    const bool judged[CLAIM_KIND_COUNT] = {
        [CLAIM_TOUCHES] = these.touching > 0,
        [CLAIM_IN_LINE] = these.in_row + these.in_column > 0,
        [CLAIM_STEPS] = these.steps == claim.number,
        [CLAIM_WITHIN] = these.steps <= claim.number,
        [CLAIM_NEARER] = these.steps < those.steps,
        [CLAIM_BEYOND] = these.not_behind[claim.number % DIRECTION_COUNT] == 0,
        [CLAIM_TOUCH_COUNT] = these.touching == claim.number,
        [CLAIM_BETWEEN] = (these.ahead[NORTH] && those.ahead[SOUTH]) ||
                          (these.ahead[EAST] && those.ahead[WEST]) ||
                          (these.ahead[SOUTH] && those.ahead[NORTH]) ||
                          (these.ahead[WEST] && those.ahead[EAST]),
        [CLAIM_DIAGONAL] = these.diagonal > 0,
        [CLAIM_AS_NEAR] = these.steps == those.steps,
        [CLAIM_TOUCHES_MORE] = these.touching > those.touching,
        [CLAIM_ROW_RICHER] = these.in_row > these.in_column};
    return judged[claim.kind] != claim.denied;
}

static bool keeps(const ChartGrid *grid, ChartSquare square, ChartClue clue) {
    bool first = is_so(grid, square, clue.claims[0]);
    if (clue.form == CLUE_PLAIN) {
        return first;
    }
    bool second = is_so(grid, square, clue.claims[1]);
    return clue.form == CLUE_EITHER ? first != second : !first || second;
}

static Squares left_without(const ChartPuzzle *puzzle, int32_t skipped) {
    Squares left = grid_all(&puzzle->grid);
    for (int32_t i = 0; i < puzzle->count; i++) {
        EACH_SQUARE(square, grid_all(&puzzle->grid)) {
            bool kept = keeps(&puzzle->grid, square, puzzle->clues[i]);
            assert_int_equal(kept,
                             squares_have(clue_allows(&puzzle->grid, puzzle->clues[i]), square));
            left &= kept || i == skipped ? left : ~bit_at(square);
        }
    }
    return left;
}

static bool keep_symbol(void *symbol, Landmark landmark) {
    *(Symbol *)symbol = (Symbol)(SYMBOL_LANDMARKS + landmark.kind);
    return true;
}

static int32_t count_tiles_like(const Sim *sim, TileArea room, Symbol symbol) {
    int32_t count = 0;
    for (int32_t i = 0; i < ROOM_TILES; i++) {
        Tile tile = sim_tile_at(sim, area_tile(room, i));
        const bool like[SYMBOL_ANY_LANDMARK] = {
            [SYMBOL_NONE] = true,
            [SYMBOL_WATER] = tile.ground == GROUND_DEEP || tile.ground == GROUND_SHALLOW,
            [SYMBOL_CRAG] = tile.ground == GROUND_ROCK,
            [SYMBOL_MARSH] = tile.ground == GROUND_MARSH,
            [SYMBOL_WOOD] = OBJECTS[tile.object].yield.item == ITEM_WOOD,
            [SYMBOL_SAND] = tile.ground == GROUND_SAND};
        count += like[symbol];
    }
    return count;
}

static void assert_true_to_land(const Sim *sim, const Chart *chart) {
    EACH_SQUARE(square, grid_all(&chart->puzzle.grid)) {
        Symbol drawn = chart->puzzle.grid.symbols[square];
        Symbol standing = SYMBOL_NONE;
        gen_landmarks(sim_generator(sim), chart_room(chart, square), keep_symbol, &standing);
        if (standing != SYMBOL_NONE || drawn >= SYMBOL_LANDMARKS) {
            assert_int_equal(drawn, standing);
        } else {
            assert_true(count_tiles_like(sim, chart_room(chart, square), drawn) >=
                        ROOM_TILES / (drawn == SYMBOL_WATER ? 2 : 10));
        }
    }
    for (const ChartNote *note = chart->notes; note < chart->notes + chart->puzzle.count; note++) {
        if (!note_is_at_landmark(note)) {
            assert_int_equal(tile_footing(sim_tile_at(sim, note->tile)), FOOTING_FREE);
            continue;
        }
        Symbol standing = SYMBOL_NONE;
        gen_landmarks(sim_generator(sim), tile_surroundings(note->place.tile, 0, 0), keep_symbol,
                      &standing);
        assert_int_equal(standing, SYMBOL_LANDMARKS + note->place.kind);
        assert_true(tile_distance(note->tile, note->place.tile) <= CLOSE_TILES);
        assert_true(chart_square_of(chart, note->place.tile) != CHART_NO_SQUARE ||
                    !grid_find(&chart->puzzle.grid, standing));
    }
}

static void assert_varied(const Sim *sim, const Chart *chart) {
    const ChartGrid *grid = &chart->puzzle.grid;
    int32_t squares = grid->side * grid->side;
    int32_t water = 0;
    EACH_SQUARE(square, grid_all(grid)) {
        Symbol drawn = grid->symbols[square];
        water += count_tiles_like(sim, chart_room(chart, square), SYMBOL_WATER);
        assert_true(drawn == SYMBOL_NONE ||
                    100 * bits_count(grid_find(grid, drawn)) <= 45 * squares);
    }
    assert_true(100 * water <= 45 * squares * ROOM_TILES);
    for (int32_t i = 0; i < chart->puzzle.count; i++) {
        assert_true(3 * bits_count(clue_allows(grid, chart->puzzle.clues[i])) >= squares);
    }
}

static void assert_short_round(const Chart *chart, TilePoint from) {
    for (int32_t i = 0; i < chart->puzzle.count; i++) {
        assert_true(tile_distance(from, chart->notes[i].tile) <= (i == 0 ? 3 : 5) * ROOM_WIDTH);
        from = chart->notes[i].tile;
    }
}

static void assert_told_whole(const ChartPuzzle *puzzle, int32_t index) {
    Speech speech = {.count = 0};
    clue_tell(&puzzle->grid, puzzle->clues[index], &speech);
    assert_true(speech.count <= 5);
    assert_null(strpbrk(words_of_speech(NULL, &speech).text, "{}*"));
}

TEST(the_clues_are_true_of_the_land_and_leave_one_square_and_each_is_needed) {
    uint64_t lands = count_lands(12);
    uint64_t made = 0;
    for (uint64_t seed = 0; seed < lands; seed++) {
        Sim *sim = stage_world(seed);
        Random dice = random_seeded(seed, 2);
        Chart chart;
        if (chart_draw_up(sim, sim->home, (int32_t)(seed % CHART_LEVELS), &dice, &chart)) {
            made++;
            assert_true(chart_is_sound(&chart));
            assert_true_to_land(sim, &chart);
            assert_varied(sim, &chart);
            assert_short_round(&chart, sim->home);
            assert_int_equal(left_without(&chart.puzzle, -1), bit_at(chart.puzzle.answer));
            for (int32_t i = 0; i < chart.puzzle.count; i++) {
                assert_true(bits_count(left_without(&chart.puzzle, i)) > 1);
                assert_told_whole(&chart.puzzle, i);
            }
        }
        sim_destroy(sim);
    }
    assert_true(100 * made >= 90 * lands);
}

typedef struct {
    Sim *sim, *twin;
} Pair;

static void step_both(void *context, Command command) {
    Pair *pair = context;
    const Events *events = sim_step(pair->sim, command);
    sim_step(pair->twin, command);
    if (pair->sim->tick % RELOAD_EVERY == 0 || events_find(events, EVENT_CHART)) {
        Sim *loaded = stage_reload(pair->twin);
        sim_destroy(pair->twin);
        pair->twin = loaded;
        assert_int_equal(sim_digest(loaded), sim_digest(pair->sim));
    }
}

TEST(the_bot_finds_it_and_loading_changes_nothing) {
    for (uint64_t seed = 0, lands = count_lands(1); seed < lands; seed++) {
        Sim *sim = world_with_chart(seed);
        Pair pair = {sim, stage_reload(sim)};
        bot_follow_chart((Bot){sim, step_both, &pair});
        if (charts_count_finished(pair.twin) != 1 || charts_is_open(sim)) {
            fail_msg("the chart of seed %d was not finished", (int)seed);
        }
        sim_destroy(pair.twin);
        sim_destroy(sim);
    }
}

TEST(each_is_at_least_as_hard_as_the_last_and_pays_a_crystal_a_clue) {
    Sim *sim = world_with_chart(3);
    Random dice = random_seeded(3, 3);
    for (int32_t done = 0, before = 0; done <= CHART_LEVELS; done++) {
        assert_false(charts_give(sim, sim->home, &dice));
        Chart chart = *charts_current(sim);
        assert_int_equal(chart.level, MIN(done, CHART_LEVELS - 1));
        assert_in_range(chart.puzzle.count, MAX(before, 4), CHART_CLUES_MAX);
        before = chart.puzzle.count;
        read_notes(sim);
        assert_true(obeys(sim, COMMAND_SEARCH, chart.puzzle.answer));
        int32_t crystals = sim->player.items[ITEM_CRYSTAL];
        assert_non_null(events_find(go_to_goal(sim), EVENT_CHART_FOUND));
        assert_int_equal(sim->player.items[ITEM_CRYSTAL], crystals + chart.puzzle.count);
        assert_true(charts_give(sim, sim->home, &dice));
    }
    charts_discard(sim);
    assert_false(charts_is_open(sim));
    assert_int_equal(charts_count_finished(sim), CHART_LEVELS + 1);
    sim_destroy(sim);
}

TEST(nothing_points_to_the_answer_or_finds_it_until_it_is_chosen) {
    Sim *sim = world_with_chart(4);
    const Chart *chart = charts_current(sim);
    read_notes(sim);
    assert_true(charts_goal(sim).unpointed);
    stage_put_player(sim, chart_spot(chart, chart->puzzle.answer));
    stage_wait(sim, 2);
    assert_true(charts_is_open(sim));
    assert_true(obeys(sim, COMMAND_SEARCH, 0));
    assert_true(tile_equal(charts_goal(sim).tile, chart_spot(chart, 0)));
    assert_true(obeys(sim, COMMAND_PENCIL, 0));
    assert_true(charts_goal(sim).unpointed);
    sim_destroy(sim);
}

TEST(a_lucky_gamble_pays_the_whole_bonus) {
    Sim *sim = world_with_chart(4);
    ChartPuzzle puzzle = charts_current(sim)->puzzle;
    assert_true(obeys(sim, COMMAND_SEARCH, puzzle.answer));
    assert_int_equal(events_find(go_to_goal(sim), EVENT_CHART_FOUND)->amount, puzzle.count);
    sim_destroy(sim);
}

TEST(a_lost_gamble_ends_digging_until_every_note_is_read) {
    for (int32_t careless = 0; careless < 2; careless++) {
        Sim *sim = world_with_chart(4);
        const Chart *chart = charts_current(sim);
        go_to_goal(sim);
        int32_t read = 0;
        while (chart->notes[read].state != NOTE_READ) {
            read++;
        }
        Squares fitting = chart_left_by(chart, NOTE_READ);
        Squares wrong = careless ? grid_all(&chart->puzzle.grid) & ~fitting
                                 : fitting & ~bit_at(chart->puzzle.answer);
        assert_true(obeys(sim, COMMAND_SEARCH, bits_first(wrong)));
        assert_true(chart_is_sound(chart));
        Event miss = *events_find(go_to_goal(sim), EVENT_CHART);
        assert_int_equal(miss.subject, CHART_MISSED);
        assert_int_equal(miss.amount, careless ? read : -1);
        assert_int_equal(chart_prize(chart), 0);
        while (!chart_is_ready(chart)) {
            assert_true(chart_is_sound(chart));
            assert_false(obeys(sim, COMMAND_SEARCH, chart->puzzle.answer));
            go_to_goal(sim);
        }
        assert_true(obeys(sim, COMMAND_SEARCH, chart->puzzle.answer));
        assert_int_equal(events_find(go_to_goal(sim), EVENT_CHART_FOUND)->amount, 0);
        sim_destroy(sim);
    }
}

TEST(each_miss_names_a_broken_clue_and_costs_a_walk_to_its_note) {
    for (uint64_t seed = 0, lands = count_lands(2); seed < lands; seed++) {
        Sim *sim = world_with_chart(seed);
        const Chart *chart = charts_current(sim);
        read_notes(sim);
        for (int32_t misses = 0; misses < chart->puzzle.count; misses++) {
            ChartSquare wrong =
                bits_first(chart_left_by(chart, NOTE_INKED) & ~bit_at(chart->puzzle.answer));
            assert_true(obeys(sim, COMMAND_SEARCH, wrong));
            Event miss = *events_find(go_to_goal(sim), EVENT_CHART);
            assert_int_equal(miss.subject, CHART_MISSED);
            assert_false(keeps(&chart->puzzle.grid, wrong, chart->puzzle.clues[miss.amount]));
            assert_false(obeys(sim, COMMAND_SEARCH, chart->puzzle.answer));
            assert_true(tile_equal(charts_goal(sim).tile, chart->notes[miss.amount].tile));
            read_notes(sim);
            assert_false(obeys(sim, COMMAND_SEARCH, wrong));
        }
        assert_int_equal(chart_prize(chart), 0);
        bot_follow_chart((Bot){sim, step, sim});
        assert_int_equal(charts_count_finished(sim), 1);
        sim_destroy(sim);
    }
}

TEST(hints_narrow_it_to_the_answer_and_the_last_rubs_out_a_wrong_cross) {
    Sim *sim = world_with_chart(5);
    const Chart *chart = charts_current(sim);
    assert_false(obeys(sim, COMMAND_DEDUCE, 0));
    read_notes(sim);
    assert_true(obeys(sim, COMMAND_PENCIL, chart->puzzle.answer));
    for (int32_t hints = 0; hints < chart->puzzle.count; hints++) {
        int32_t before = bits_count(chart_left_by(chart, NOTE_INKED));
        assert_int_equal(chart_prize(chart), chart->puzzle.count - hints);
        assert_true(obeys(sim, COMMAND_DEDUCE, 0));
        assert_true(bits_count(chart_left_by(chart, NOTE_INKED)) < before);
    }
    assert_false(obeys(sim, COMMAND_DEDUCE, 0));
    assert_int_equal(chart_left_by(chart, NOTE_INKED) & ~chart->pencilled,
                     bit_at(chart->puzzle.answer));
    sim_destroy(sim);
}

TEST(none_is_given_where_no_note_could_be_reached) {
    Sim *sim = stage_world(1);
    Random dice = random_seeded(1, 1);
    stage_stock(sim);
    TilePoint yard = tile_offset(sim->home, 0, 3);
    for (int32_t i = 0; i < DIRECTION_COUNT; i++) {
        sim_put_object(sim, sim_place(sim, tile_toward(yard, (Direction)i)), OBJECT_TIMBER_WALL);
    }
    assert_false(charts_give(sim, yard, &dice));
    assert_false(charts_is_open(sim));
    assert_true(charts_goal(sim).unpointed);
    sim_destroy(sim);
}

TEST(no_two_notes_of_a_chart_end_with_the_same_remark) {
    for (uint64_t seed = 0; seed < count_lands(12); seed++) {
        Sim *sim = world_with_chart(seed);
        const Chart *chart = charts_current(sim);
        Words remarks[CHART_CLUES_MAX];
        for (int32_t i = 0; i < chart->puzzle.count; i++) {
            const Speech *read = &go_to_goal(sim)->message;
            assert_int_equal(read->sayings[read->count - 1].sentence, SAY_CHART_POSTSCRIPT);
            remarks[i] = words_for(sim, read->sayings[read->count - 1]);
            for (int32_t earlier = 0; earlier < i; earlier++) {
                assert_string_not_equal(remarks[earlier].text, remarks[i].text);
            }
        }
        sim_destroy(sim);
    }
}

TEST(the_pointer_does_not_pass_a_note_that_is_close_by) {
    Sim *sim = world_with_chart(0);
    const Chart *chart = charts_current(sim);
    TilePoint last = chart->notes[chart->puzzle.count - 1].tile;
    assert_true(tile_equal(charts_goal(sim).tile, chart->notes[0].tile));
    stage_put_player(sim, tile_offset(last, 0, 6));
    assert_true(tile_equal(charts_goal(sim).tile, last));
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clues_are_true_of_the_land_and_leave_one_square_and_each_is_needed),
        cmocka_unit_test(the_bot_finds_it_and_loading_changes_nothing),
        cmocka_unit_test(each_is_at_least_as_hard_as_the_last_and_pays_a_crystal_a_clue),
        cmocka_unit_test(nothing_points_to_the_answer_or_finds_it_until_it_is_chosen),
        cmocka_unit_test(a_lucky_gamble_pays_the_whole_bonus),
        cmocka_unit_test(a_lost_gamble_ends_digging_until_every_note_is_read),
        cmocka_unit_test(each_miss_names_a_broken_clue_and_costs_a_walk_to_its_note),
        cmocka_unit_test(hints_narrow_it_to_the_answer_and_the_last_rubs_out_a_wrong_cross),
        cmocka_unit_test(none_is_given_where_no_note_could_be_reached),
        cmocka_unit_test(the_pointer_does_not_pass_a_note_that_is_close_by),
        cmocka_unit_test(no_two_notes_of_a_chart_end_with_the_same_remark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
