#include "sim/features/charts/charts.h"

enum {
    FINISHED_MAX = 1000 * 1000 * 1000,
    READING_REACH = 1, /* tiles */
};

typedef struct {
    int32_t finished;
    Chart chart;
} Charts;

static Charts *charts_of(const Sim *sim) {
    return sim_state(sim, &CHARTS_FEATURE);
}

static Chart *open_chart(const Sim *sim) {
    Charts *charts = charts_of(sim);
    return charts && charts->chart.puzzle.grid.side > 0 ? &charts->chart : NULL;
}

const Chart *charts_current(const Sim *sim) {
    return open_chart(sim);
}

bool charts_is_open(const Sim *sim) {
    return open_chart(sim) != NULL;
}

int32_t charts_count_finished(const Sim *sim) {
    return charts_of(sim) ? charts_of(sim)->finished : 0;
}

bool charts_give(Sim *sim, TilePoint near, Random *dice) {
    Charts *charts = charts_of(sim);
    Chart chart;
    if (!charts || charts_is_open(sim) ||
        !chart_draw_up(sim, near, MIN(charts->finished, CHART_LEVELS - 1), dice, &chart)) {
        return false;
    }
    charts->chart = chart;
    sim_emit(sim, EVENT_CHART, sim_tile(sim), CHART_GIVEN, 0);
    return true;
}

void charts_discard(Sim *sim) {
    if (charts_is_open(sim)) {
        charts_of(sim)->chart = (Chart){0};
    }
}

ChartSquare chart_square_of(const Chart *chart, TilePoint tile) {
    RoomPoint room = tile_room(tile);
    TilePoint at = {room.gx - chart->corner.gx, room.gy - chart->corner.gy};
    int32_t side = chart->puzzle.grid.side;
    return area_contains((TileArea){0, 0, side, side}, at)
               ? chart_square_at((int32_t)at.x, (int32_t)at.y)
               : CHART_NO_SQUARE;
}

int32_t chart_count_notes(const Chart *chart, NoteState state) {
    int32_t count = 0;
    for (int32_t i = 0; i < chart->puzzle.count; i++) {
        count += chart->notes[i].state == state;
    }
    return count;
}

bool chart_is_ready(const Chart *chart) {
    return chart_count_notes(chart, NOTE_UNREAD) + chart_count_notes(chart, NOTE_FLOUTED) == 0;
}

bool chart_allows_digging(const Chart *chart) {
    return !chart->searched || chart_is_ready(chart);
}

Squares chart_left_by(const Chart *chart, NoteState state) {
    const ChartPuzzle *puzzle = &chart->puzzle;
    Squares left = grid_all(&puzzle->grid);
    for (int32_t i = 0; i < puzzle->count; i++) {
        if (chart->notes[i].state == state) {
            left &= clue_allows(&puzzle->grid, puzzle->clues[i]);
        }
    }
    return left;
}

Squares chart_standing(const Chart *chart) {
    return chart_left_by(chart, NOTE_INKED) & ~chart->pencilled & ~chart->searched;
}

int32_t chart_ruled_out_by(const Chart *chart, ChartSquare square, NoteState state) {
    for (int32_t i = 0; i < chart->puzzle.count; i++) {
        if (chart->notes[i].state == state &&
            !squares_have(clue_allows(&chart->puzzle.grid, chart->puzzle.clues[i]), square)) {
            return i;
        }
    }
    return -1;
}

int32_t chart_prize(const Chart *chart) {
    return chart->searched ? 0 : chart->puzzle.count - chart_count_notes(chart, NOTE_INKED);
}

Saying note_directions(const ChartNote *note, TilePoint from) {
    bool unread = note->state == NOTE_UNREAD;
    Fact way = fact_way(from, note->tile);
    return note_is_at_landmark(note)
               ? SAYING_OF(unread ? SAY_CHART_GO_READ : SAY_CHART_GO_REREAD,
                           fact_place(note->place), way)
               : SAYING_OF(unread ? SAY_CHART_GO_READ_POST : SAY_CHART_GO_REREAD_POST, way);
}

/* Their order makes a short round, but one that is close by is not passed. */
static const ChartNote *next_note(const Chart *chart, TilePoint from) {
    const ChartNote *next = NULL;
    for (const ChartNote *note = chart->notes; note < chart->notes + chart->puzzle.count; note++) {
        if (note_is_due(note) && (!next || tile_distance(from, note->tile) <
                                               MIN(tile_distance(from, next->tile), ROOM_HEIGHT))) {
            next = note;
        }
    }
    return next;
}

Goal charts_goal(const Sim *sim) {
    const Chart *chart = open_chart(sim);
    TilePoint from = sim_surface_tile(sim);
    if (chart && chart->chosen != CHART_NO_SQUARE) {
        TilePoint spot = chart_spot(chart, chart->chosen);
        return (Goal){spot, .line = SAYING_OF(SAY_CHART_GO_SEARCH, fact_way(from, spot))};
    }
    const ChartNote *note = chart ? next_note(chart, from) : NULL;
    if (note) {
        return (Goal){note->tile, .line = note_directions(note, from)};
    }
    return (Goal){from, .line = SAYING(SAY_CHART_WORK_IT_OUT), .unpointed = true};
}

static Fact any_wording(const Sim *sim, TilePoint tile) {
    uint64_t key = hash_stream(sim->seed.number, STREAM_LORE);
    return fact(FACT_WORDING, (int64_t)(hash_point(key, tile.x, tile.y) >> 1));
}

/* One that is due, within that many tiles; or -1. */
static int32_t note_near(const Sim *sim, TilePoint tile, int32_t reach) {
    const Chart *chart = sim_outdoors(sim) ? open_chart(sim) : NULL;
    for (int32_t i = 0; chart && i < chart->puzzle.count; i++) {
        if (note_is_due(&chart->notes[i]) &&
            area_contains(tile_surroundings(chart->notes[i].tile, reach, reach), tile)) {
            return i;
        }
    }
    return -1;
}

/* The ink covers the marks beneath it. A slip of the pencil may be what the player is stuck on, so
 * the last ink rubs that out too. */
static void ink(Chart *chart, int32_t note) {
    chart->notes[note].state = NOTE_INKED;
    Squares left = chart_left_by(chart, NOTE_INKED);
    chart->pencilled &= bits_count(left) > 1 ? left : 0;
    if (chart->chosen != CHART_NO_SQUARE && !squares_have(left, chart->chosen)) {
        chart->chosen = CHART_NO_SQUARE;
    }
}

static void say_clue(Sim *sim, const ChartPuzzle *puzzle, int32_t index) {
    Speech clue = {.count = 0};
    clue_tell(&puzzle->grid, puzzle->clues[index], &clue);
    for (size_t i = 0; i < clue.count; i++) {
        sim_say(sim, clue.sayings[i]);
    }
}

static void read_note(Sim *sim, int32_t index) {
    Chart *chart = open_chart(sim);
    ChartNote *note = &chart->notes[index];
    bool again = note->state == NOTE_FLOUTED;
    note->state = NOTE_READ;
    if (again) {
        ink(chart, index);
    }
    sim_say(sim, SAYING_OF(SAY_CHART_CLUE, fact(FACT_COUNT, index + 1)));
    say_clue(sim, &chart->puzzle, index);
    Fact postscript = any_wording(sim, chart->notes[0].tile);
    postscript.value = postscript.value / 2 + index; /* no two of a chart are the same */
    sim_say(sim, again ? SAYING(SAY_CHART_INKED) : SAYING_OF(SAY_CHART_POSTSCRIPT, postscript));
    sim_emit(sim, EVENT_CHART, note->tile, again ? CHART_NOTE_REREAD : CHART_NOTE_READ, index);
}

static bool is_chosen_spot(const Sim *sim, TilePoint tile) {
    const Chart *chart = open_chart(sim);
    return chart && sim_outdoors(sim) && chart->chosen != CHART_NO_SQUARE &&
           tile_equal(chart_spot(chart, chart->chosen), tile);
}

/* No square that an inked clue rules out can be chosen, so it breaks a read one or an unread. */
static void miss(Sim *sim, Chart *chart, TilePoint spot) {
    int32_t broken = chart_ruled_out_by(chart, chart->chosen, NOTE_READ);
    chart->searched |= bit_at(chart->chosen);
    chart->chosen = CHART_NO_SQUARE;
    if (broken < 0) {
        sim_say(sim, SAYING(SAY_CHART_UNLUCKY));
    } else {
        chart->notes[broken].state = NOTE_FLOUTED;
        sim_say(sim,
                SAYING_OF(SAY_CHART_NOTHING, any_wording(sim, spot), fact(FACT_COUNT, broken + 1)));
        say_clue(sim, &chart->puzzle, broken);
        sim_say(sim, SAYING(SAY_CHART_GO_BACK));
    }
    sim_emit(sim, EVENT_CHART, spot, CHART_MISSED, broken);
}

static void search_spot(Sim *sim, const Prospect *prospect) {
    Charts *charts = charts_of(sim);
    Chart *chart = &charts->chart;
    if (chart->chosen != chart->puzzle.answer) {
        miss(sim, chart, prospect->tile);
        return;
    }
    int32_t prize = chart_prize(chart);
    charts_discard(sim);
    charts->finished = MIN(charts->finished + 1, FINISHED_MAX);
    if (prize > 0) {
        inventory_gain(sim, prospect->tile, (Stack){ITEM_CRYSTAL, prize});
    }
    sim_emit(sim, EVENT_CHART_FOUND, prospect->tile, 0, prize);
}

static bool consider_reading(const Sim *sim, Prospect *prospect) {
    return note_near(sim, prospect->tile, 0) >= 0 &&
           prospect_allow(sim, prospect, SAYING(SAY_CHART_READ));
}

static void perform_reading(Sim *sim, const Prospect *prospect) {
    read_note(sim, note_near(sim, prospect->tile, 0));
}

static bool consider_searching(const Sim *sim, Prospect *prospect) {
    return is_chosen_spot(sim, prospect->tile) &&
           prospect_allow(sim, prospect, SAYING(SAY_CHART_SEARCH));
}

/* A note that is being walked to is left for that walk's own use, which would otherwise fall on the
 * bare ground. */
static void tick(Sim *sim) {
    const Walk *walk = &sim->player.walk;
    int32_t note = note_near(sim, sim_tile(sim), READING_REACH);
    if (note >= 0 && !(walk->active && walk->use && note_near(sim, walk->target, 0) == note)) {
        read_note(sim, note);
    } else if (is_chosen_spot(sim, sim_tile(sim))) {
        search_spot(sim, &(Prospect){.tile = sim_tile(sim)});
    }
}

/* Having refused the command, if it is CHART_NO_SQUARE. */
static ChartSquare square_named(Sim *sim, Command command) {
    const Chart *chart = open_chart(sim);
    ChartSquare square = chart ? chart_square_of(chart, command.tile) : CHART_NO_SQUARE;
    if (square == CHART_NO_SQUARE) {
        sim_refuse(sim, SAYING(chart ? SAY_CHART_OFF_IT : SAY_CHART_NONE));
        return CHART_NO_SQUARE;
    }
    int32_t inked = chart_ruled_out_by(chart, square, NOTE_INKED);
    if (inked >= 0 || squares_have(chart->searched, square)) {
        sim_refuse(sim, inked >= 0 ? SAYING_OF(SAY_CHART_RULED_OUT, fact(FACT_COUNT, inked + 1))
                                   : SAYING(SAY_CHART_SEARCHED));
        return CHART_NO_SQUARE;
    }
    return square;
}

static void pencil(Sim *sim, Command command) {
    ChartSquare square = square_named(sim, command);
    if (square != CHART_NO_SQUARE) {
        Chart *chart = open_chart(sim);
        chart->pencilled ^= bit_at(square);
        chart->chosen = chart->chosen == square ? CHART_NO_SQUARE : chart->chosen;
        sim_emit(sim, EVENT_CHART, sim_tile(sim), CHART_PENCILLED, 0);
    }
}

static void choose(Sim *sim, Command command) {
    ChartSquare square = square_named(sim, command);
    if (square == CHART_NO_SQUARE) {
        return;
    }
    Chart *chart = open_chart(sim);
    if (!chart_allows_digging(chart)) {
        bool unread = chart_count_notes(chart, NOTE_UNREAD) > 0;
        sim_refuse(sim, SAYING(unread ? SAY_CHART_READ_FIRST : SAY_CHART_REREAD_FIRST));
        return;
    }
    chart->chosen = chart->chosen == square ? CHART_NO_SQUARE : square;
    chart->pencilled &= ~bit_at(square);
    sim_emit(sim, EVENT_CHART, sim_tile(sim), CHART_CHOSEN, 0);
}

/* The note that would strike off the most that the player has left standing, or -1. */
static int32_t most_telling_note(const Chart *chart) {
    const ChartPuzzle *puzzle = &chart->puzzle;
    Squares standing = chart_standing(chart);
    int32_t best = -1;
    int32_t most = -1;
    for (int32_t i = 0; i < puzzle->count; i++) {
        int32_t struck = bits_count(standing & ~clue_allows(&puzzle->grid, puzzle->clues[i]));
        if (chart->notes[i].state == NOTE_READ && struck > most) {
            best = i;
            most = struck;
        }
    }
    return best;
}

static void hint(Sim *sim, Command command) {
    (void)command;
    Chart *chart = open_chart(sim);
    int32_t note = chart ? most_telling_note(chart) : -1;
    if (note < 0) {
        sim_refuse(sim, SAYING(chart ? SAY_CHART_NO_HINT : SAY_CHART_NONE));
        return;
    }
    ink(chart, note);
    sim_emit(sim, EVENT_CHART, sim_tile(sim), CHART_HINTED, note);
}

static void code(Codec *codec, Sim *sim) {
    codec_count(codec, &charts_of(sim)->finished, FINISHED_MAX);
    chart_code(codec, &charts_of(sim)->chart);
}

static bool fits(const Sim *sim) {
    return !charts_is_open(sim) || chart_is_sound(open_chart(sim));
}

static const RowType ROWS[] = {{ROW_CHART, .code = code}, {0}};
static const VerbRule VERB_RULES[] = {{VERB_READ, ON_ANYTHING, consider_reading, perform_reading},
                                      {VERB_SEARCH, ON_ANYTHING, consider_searching, search_spot},
                                      {0}};
static const CommandRule COMMANDS[] = {
    {COMMAND_PENCIL, pencil}, {COMMAND_SEARCH, choose}, {COMMAND_DEDUCE, hint}, {0}};

const Feature CHARTS_FEATURE = {"charts", sizeof(Charts), ROWS,        VERB_RULES,
                                COMMANDS, .fits = fits,   .tick = tick};
