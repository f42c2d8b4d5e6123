#include "puzzles/mirrors/layouts.h"

#include "puzzles/beam.h"
#include "puzzles/bits.h"

typedef struct {
    Board board; /* with the layout so far */
    Layout layout;
    uint8_t entering[BOARD_SQUARES][MOVE_ACT]; /* colours, by their heading */
    int32_t ray_count, crystal_count;
    BeamRay rays[BEAM_RAYS_MAX]; /* a stack of those still to follow */
    Square crystals[CRYSTALS_MAX];
    uint64_t needed_crystals;
    bool stop_at_first, over;
    LayoutSurvey survey;
} Search;

void layouts_gather(Board *board) {
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        if (board->cells[square].piece == PIECE_MIRROR) {
            board->cells[square] = (Cell){.surface = SURFACE_FLOOR};
            board->held++;
        }
    }
}

static uint32_t light_on(const Search *search, Square square) {
    const uint8_t *colours = search->entering[square];
    return colours[MOVE_NORTH] | colours[MOVE_EAST] | colours[MOVE_SOUTH] | colours[MOVE_WEST];
}

static void tally(Search *search) {
    uint64_t dark = 0;
    for (int32_t i = 0; i < search->crystal_count && !bits_without_first(dark); i++) {
        Square square = search->crystals[i];
        dark |= light_on(search, square) == search->board.cells[square].light ? 0 : bit_at(i);
    }
    LayoutSurvey *survey = &search->survey;
    survey->layouts++;
    if (!dark && survey->solutions++ == 0) {
        survey->first = search->layout;
        search->over = search->stop_at_first;
    } else if (dark && !bits_without_first(dark)) {
        search->needed_crystals |= dark;
    }
}

static void follow(Search *search);

/* The ray is on its square, which has been decided. */
static void pass(Search *search, BeamRay ray) {
    Cell cell = search->board.cells[ray.square];
    int32_t count = search->ray_count;
    if (!cell_reflects(cell) || cell.piece == PIECE_SPLITTER) {
        search->rays[search->ray_count++] = ray;
    }
    if (cell_reflects(cell)) {
        ray.heading = (uint8_t)beam_bend(ray.heading, cell.way);
        search->rays[search->ray_count++] = ray;
    }
    follow(search);
    search->ray_count = count;
}

static void try_slants(Search *search, BeamRay ray) {
    Layout *layout = &search->layout;
    int32_t index = layout->count++;
    layout->settings[index].square = ray.square;
    for (uint32_t slant = SLANT_RISING; slant <= SLANT_FALLING; slant++) {
        layout->settings[index].slant = (uint8_t)slant;
        search->board.cells[ray.square].way = (uint8_t)slant;
        pass(search, ray);
    }
    layout->count--;
}

static void decide(Search *search, BeamRay ray) {
    Cell *cell = &search->board.cells[ray.square];
    if (cell_reflects(*cell)) {
        try_slants(search, ray);
        return;
    }
    pass(search, ray);
    if (cell->piece == PIECE_NONE && search->board.held > 0) {
        cell->piece = PIECE_MIRROR;
        search->board.held--;
        try_slants(search, ray);
        search->board.held++;
        *cell = (Cell){.surface = SURFACE_FLOOR};
    }
}

/* Takes the top ray a square on, in every way that it can go, and leaves all as it found it. */
static void follow(Search *search) {
    if (search->over || ++search->survey.steps > LAYOUT_STEPS_MAX) {
        search->over = true;
        return;
    }
    if (search->ray_count == 0) {
        tally(search);
        return;
    }
    BeamRay from = search->rays[--search->ray_count];
    BeamRay ray = {(uint8_t)square_toward(from.square, from.heading), from.heading, from.colour};
    uint8_t *entering = &search->entering[ray.square][ray.heading];
    if (cell_stops_beam(search->board.cells[ray.square]) || (*entering & ray.colour)) {
        follow(search);
    } else {
        bool decided = light_on(search, ray.square);
        *entering ^= ray.colour;
        (decided ? pass : decide)(search, ray);
        *entering ^= ray.colour;
    }
    search->rays[search->ray_count++] = from;
}

static LayoutSurvey run(const Board *board, bool stop_at_first) {
    Search search = {.board = *board, .stop_at_first = stop_at_first};
    layouts_gather(&search.board);
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        Cell cell = board->cells[square];
        if (cell.piece == PIECE_LAMP) {
            search.rays[search.ray_count++] = (BeamRay){(uint8_t)square, cell.way, cell.light};
        } else if (cell.piece == PIECE_CRYSTAL) {
            search.crystals[search.crystal_count++] = square;
        }
    }
    follow(&search);
    search.survey.overflowed = search.survey.steps > LAYOUT_STEPS_MAX;
    search.survey.idle_crystals = search.crystal_count - bits_count(search.needed_crystals);
    return search.survey;
}

LayoutSurvey layouts_find(const Board *board) {
    return run(board, true);
}

LayoutSurvey layouts_survey(const Board *board) {
    return run(board, false);
}
