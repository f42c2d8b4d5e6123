/* A chart is a hunt by reasoning. Something is hidden in one of a grid of real rooms, and notes
 * left along a round each give one true clue. Together they leave one square, and none can be
 * spared. There is one chart at a time, and all that its clues speak of is kept in its row. */
#pragma once

#include "sim/feature.h"
#include "sim/features/charts/puzzle.h"

enum { CHART_NO_SQUARE = -1 };

/* The subjects of EVENT_CHART. */
typedef enum {
    CHART_GIVEN,
    CHART_NOTE_READ,   /* at the note; amount is its place in the list */
    CHART_NOTE_REREAD, /* the same, and its clue is now inked in */
    CHART_PENCILLED,
    CHART_HINTED, /* amount is the note's place */
    CHART_CHOSEN, /* or the choice was taken back */
    CHART_MISSED, /* at the spot; amount is the place of the note that ruled it out, or -1 */
    CHART_MOMENT_COUNT
} ChartMoment;

/* Saves hold these. */
typedef enum {
    NOTE_UNREAD = 0,
    NOTE_READ = 1,
    NOTE_FLOUTED = 2, /* a search broke its clue, and there is no other until it is read again */
    NOTE_INKED = 3,   /* after that or a hint: what it rules out is struck off the chart */
    NOTE_STATE_COUNT
} NoteState;

/* It bears the clue that has its place in the list. */
typedef struct {
    Landmark place; /* of the kind LANDMARK_COUNT if it lies by none */
    TilePoint tile;
    NoteState state;
} ChartNote;

typedef struct {
    RoomPoint corner; /* the north-west */
    int32_t level;
    ChartPuzzle puzzle;
    ChartNote notes[CHART_CLUES_MAX];
    int32_t spots[CHART_SQUARES]; /* where each is searched: a tile's number in its room */
    Squares pencilled, searched;
    ChartSquare chosen; /* or CHART_NO_SQUARE */
} Chart;

extern const Feature CHARTS_FEATURE;

/* Of the country round an outdoor tile, for a player with axe, pick and boat. False if there is one
 * already, or if none fits. Its level follows how many have been finished. */
bool charts_give(Sim *sim, TilePoint near, Random *dice);
bool charts_is_open(const Sim *sim);
void charts_discard(Sim *sim);
/* The chosen spot, or the first note that is due, or no place at all. */
Goal charts_goal(const Sim *sim);
/* NULL if none is open. */
const Chart *charts_current(const Sim *sim);
int32_t charts_count_finished(const Sim *sim);

static inline TileArea chart_room(const Chart *chart, ChartSquare square) {
    return rooms_area((RoomPoint){chart->corner.gx + square_column(square),
                                  chart->corner.gy + square_row(square)},
                      0);
}

static inline TilePoint chart_spot(const Chart *chart, ChartSquare square) {
    return area_tile(chart_room(chart, square), chart->spots[square]);
}

/* Whether it lies out on the land, waiting for the player. */
static inline bool note_is_due(const ChartNote *note) {
    return note->state == NOTE_UNREAD || note->state == NOTE_FLOUTED;
}

static inline bool note_is_at_landmark(const ChartNote *note) {
    return note->place.kind != LANDMARK_COUNT;
}

/* Where a note that is due lies. */
Saying note_directions(const ChartNote *note, TilePoint from);
/* CHART_NO_SQUARE if it is off the chart. */
ChartSquare chart_square_of(const Chart *chart, TilePoint tile);
int32_t chart_count_notes(const Chart *chart, NoteState state);
/* Whether no note is due. */
bool chart_is_ready(const Chart *chart);
/* The first dig may be a gamble; any other waits until no note is due. */
bool chart_allows_digging(const Chart *chart);
/* The squares that keep the clues of all the notes in that state. */
Squares chart_left_by(const Chart *chart, NoteState state);
/* Those that neither ink, pencil nor spade has struck off. */
Squares chart_standing(const Chart *chart);
/* The first note in that state whose clue rules the square out, or -1. */
int32_t chart_ruled_out_by(const Chart *chart, ChartSquare square, NoteState state);
/* The crystals for finding it now: one for each clue not inked in, and none after a miss. */
int32_t chart_prize(const Chart *chart);

/* drawing.c. All but the player's own marks. */
bool chart_draw_up(const Sim *sim, TilePoint near, int32_t level, Random *dice, Chart *chart);
/* rows.c. A chart whose grid has no side is none. */
void chart_code(Codec *codec, Chart *chart);
bool chart_is_sound(const Chart *chart);
