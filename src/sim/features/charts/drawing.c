/* Drawing a chart up from the land. Its symbols are of the land as it was made; its spots and notes
 * are placed on the land as the player has left it. */
#include "sim/features/charts/charts.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    ROOMS_ACROSS = 2 * CHART_SIDE_MAX - 1, /* of the country that is looked at */
    ROOMS_DOWN = ROOMS_ACROSS + 4,
    ROOMS = ROOMS_ACROSS * ROOMS_DOWN,
    PLACES_MAX = ROOMS + 64,
    TRIES = 12,          /* frames, from the best down */
    SHARE_MOST = 45,     /* per cent of a frame that may be water, or bear one badge */
    FRAME_LUCK = 8,      /* added to its worth, at most */
    FRAME_GAP_TOLL = 12, /* taken from it, for each room between it and the giver */

    NOTE_REACH = 3, /* tiles from just before its landmark */
    /* Tiles as the crow flies. A runner makes about 9 a second of them. */
    ROUND_LENGTH = 535,
    FIRST_LEG = 50,
    LEG_MOST = 105,
    DIG_LEG = 105,  /* or more, if the notes are too few to make up the round */
    LEG_SLACK = 40, /* by which a leg may overrun; the dig has twice as much */
    NOTES_APART = 36,
    /* Faults of a round, each as bad as a leg that is that many tiles out. */
    FAULT_NO_LANDMARK = 25,
    FAULT_AFLOAT = 80,
    FAULT_WET = 1, /* a tile */
    FAULT_BLOCKED = 2,
    FAULT_FATAL = 1000 * 1000,
};

/* A room without a landmark has the first of these that it has that many tiles of. */
static const int32_t TILES_LEAST[SYMBOL_ANY_LANDMARK] = {[SYMBOL_WATER] = ROOM_TILES / 2,
                                                         [SYMBOL_CRAG] = ROOM_TILES / 5,
                                                         [SYMBOL_MARSH] = ROOM_TILES / 3,
                                                         [SYMBOL_WOOD] = ROOM_TILES / 10,
                                                         [SYMBOL_SAND] = ROOM_TILES / 2};

typedef enum { REACH_NONE, REACH_BY_DIGGING, REACH_EASY } Reach;

/* Each plane has a cell a tile. */
typedef struct {
    TileArea area;
    uint8_t *ground, *object, *reach;
    uint8_t symbols[ROOMS];
    int32_t water[ROOMS];         /* tiles */
    ChartNote places[PLACES_MAX]; /* where a note could be left */
    int32_t place_count;
} Country;

static int32_t room_of(const Country *country, TilePoint tile) {
    return (int32_t)((tile.y - country->area.y) / ROOM_HEIGHT * ROOMS_ACROSS +
                     (tile.x - country->area.x) / ROOM_WIDTH);
}

static RoomPoint room_at(const Country *country, int32_t room) {
    RoomPoint first = tile_room(area_tile(country->area, 0));
    return (RoomPoint){first.gx + room % ROOMS_ACROSS, first.gy + room / ROOMS_ACROSS};
}

static Symbol symbol_for(GroundId ground, ObjectId object) {
    static const Symbol BY_GROUND[GROUND_COUNT] = {[GROUND_DEEP] = SYMBOL_WATER,
                                                   [GROUND_SHALLOW] = SYMBOL_WATER,
                                                   [GROUND_ROCK] = SYMBOL_CRAG,
                                                   [GROUND_MARSH] = SYMBOL_MARSH,
                                                   [GROUND_SAND] = SYMBOL_SAND};
    return object_is_tree(object) ? SYMBOL_WOOD : BY_GROUND[ground];
}

static void mark_rooms(Country *country) {
    for (int32_t room = 0; room < ROOMS; room++) {
        int32_t column = room % ROOMS_ACROSS;
        int32_t row = room / ROOMS_ACROSS;
        int32_t tiles[SYMBOL_ANY_LANDMARK] = {0};
        for (int32_t y = row * ROOM_HEIGHT; y < (row + 1) * ROOM_HEIGHT; y++) {
            int32_t first = y * country->area.width + column * ROOM_WIDTH;
            for (int32_t cell = first; cell < first + ROOM_WIDTH; cell++) {
                tiles[symbol_for(country->ground[cell], country->object[cell])]++;
            }
        }
        country->water[room] = tiles[SYMBOL_WATER];
        for (Symbol symbol = SYMBOL_ANY_LANDMARK - 1; symbol > SYMBOL_NONE; symbol--) {
            if (tiles[symbol] >= TILES_LEAST[symbol]) {
                country->symbols[room] = (uint8_t)symbol;
            }
        }
    }
}

/* Without the pick as far as that goes, and then with it. The edge of the area is left out. */
static void flood(Country *country, TilePoint from) {
    TileArea area = country->area;
    const int32_t sides[] = {-area.width, 1, area.width, -1};
    TileArea inner = {area.x + 1, area.y + 1, area.width - 2, area.height - 2};
    int32_t *queue = memory_zeroed((size_t)area_count(area) + 1, sizeof *queue);
    size_t count = 0;
    queue[count++] = area_index(area, from);
    for (Reach reach = REACH_EASY; reach > REACH_NONE; reach--) {
        Means means = {.axe = true, .pick = reach == REACH_BY_DIGGING, .boat = true};
        for (size_t next = 0; next < count; next++) {
            for (size_t side = 0; side < COUNT_OF(sides); side++) {
                int32_t cell = queue[next] + sides[side];
                if (country->reach[cell] != REACH_NONE) {
                    continue;
                }
                TilePoint at = area_tile(area, cell);
                Tile tile = {.ground = country->ground[cell], .object = country->object[cell]};
                if (area_contains(inner, at) && path_can_cross(OUTDOORS, at, tile, means)) {
                    country->reach[cell] = (uint8_t)reach;
                    queue[count++] = cell;
                }
            }
        }
    }
    free(queue);
}

/* How good a tile is to set something on, where it will be seen; 0 if it cannot be reached. */
typedef enum { SEAT_NONE, SEAT_HARD, SEAT_AFLOAT, SEAT_HIDDEN, SEAT_PLAIN } Seat;

static Seat seat_at(const Country *country, TilePoint tile) {
    int32_t cell = area_contains(country->area, tile) ? area_index(country->area, tile) : 0;
    if (country->reach[cell] == REACH_NONE) {
        return SEAT_NONE;
    }
    if (country->reach[cell] != REACH_EASY || !object_has(country->object[cell], TRAIT_SCENERY)) {
        return SEAT_HARD;
    }
    if (GROUNDS[country->ground[cell]].footing != FOOTING_FREE) {
        return SEAT_AFLOAT;
    }
    for (int32_t i = 0; i < 6; i++) {
        TilePoint before = tile_offset(tile, i % 3 - 1, 1 + i / 3);
        if (area_contains(country->area, before) &&
            object_has(country->object[area_index(country->area, before)], TRAIT_SOLID)) {
            return SEAT_HIDDEN;
        }
    }
    return SEAT_PLAIN;
}

/* Of the best in an area, the nearest to its middle. */
static Seat find_seat(const Country *country, TileArea area, TilePoint *found) {
    TilePoint middle = {area.x + area.width / 2, area.y + area.height / 2};
    Seat best = SEAT_NONE;
    uint64_t least = 0;
    for (TilePoint tile = {area.x, area.y}; tile.y < area.y + area.height; tile.y++) {
        for (tile.x = area.x; tile.x < area.x + area.width; tile.x++) {
            uint64_t distance = tile_distance_squared(tile, middle);
            Seat seat =
                best == SEAT_PLAIN && distance >= least ? SEAT_NONE : seat_at(country, tile);
            if (seat > best || (seat == best && distance < least)) {
                best = seat;
                least = distance;
                *found = tile;
            }
        }
    }
    return best;
}

static bool note_landmark(void *context, Landmark landmark) {
    Country *country = context;
    country->symbols[room_of(country, landmark.tile)] = (uint8_t)(SYMBOL_LANDMARKS + landmark.kind);
    ChartNote note = {.place = landmark};
    TileArea before = tile_surroundings(tile_offset(landmark.tile, 2, NOTE_REACH), NOTE_REACH, 1);
    if (landmark.kind != LANDMARK_BEACON && country->place_count < PLACES_MAX &&
        find_seat(country, before, &note.tile) >= SEAT_AFLOAT) {
        country->places[country->place_count++] = note;
    }
    return true;
}

/* Landmarks are too few for a short round, so any other room may have a note on a post. */
static void note_posts(Country *country) {
    for (int32_t room = 0; room < ROOMS && country->place_count < PLACES_MAX; room++) {
        ChartNote note = {.place.kind = LANDMARK_COUNT};
        if (country->symbols[room] < SYMBOL_LANDMARKS &&
            find_seat(country, rooms_area(room_at(country, room), 0), &note.tile) > SEAT_AFLOAT) {
            note.place.tile = note.tile;
            country->places[country->place_count++] = note;
        }
    }
}

/* Lays the frame with its corner in that room, and says how much there is to say of it; 0 if it
 * crosses an edge, or is too much of one thing. */
static int32_t lay_frame(const Country *country, int32_t corner, Chart *chart) {
    ChartGrid *grid = &chart->puzzle.grid;
    chart->corner = room_at(country, corner);
    int32_t most = grid->side * grid->side * SHARE_MOST; /* hundredths of a square */
    int32_t counts[SYMBOL_COUNT] = {0};
    int32_t variety = 1;
    int32_t water = 0;
    Squares all = grid_all(grid);
    EACH_SQUARE(square, all) {
        TilePoint tile = area_tile(chart_room(chart, square), 0);
        if (!tile_in_world(tile) || !area_contains(country->area, tile)) {
            return 0;
        }
        Symbol symbol = grid->symbols[square] = country->symbols[room_of(country, tile)];
        int32_t earlier = counts[symbol]++;
        if (symbol != SYMBOL_NONE && 100 * counts[symbol] > most) {
            return 0;
        }
        water += country->water[room_of(country, tile)];
        variety += earlier == 0 ? 4 : earlier < grid->side ? 2 : symbol == SYMBOL_NONE;
    }
    return 100 * water > most * ROOM_TILES ? 0 : variety;
}

/* The worth of each frame, by its corner; 0 if it will not do. The giver is in the middle room. */
static void rate_frames(const Country *country, Chart chart, Random *dice, int32_t worths[ROOMS]) {
    int32_t last = chart.puzzle.grid.side - 1;
    for (int32_t corner = 0; corner < ROOMS; corner++) {
        int32_t column = ROOMS_ACROSS / 2 - corner % ROOMS_ACROSS;
        int32_t row = ROOMS_DOWN / 2 - corner / ROOMS_ACROSS;
        int32_t gap = ABS(column - CLAMP(column, 0, last)) + ABS(row - CLAMP(row, 0, last));
        int32_t variety = lay_frame(country, corner, &chart);
        int32_t luck = random_between(dice, 0, FRAME_LUCK);
        worths[corner] = variety > 0 ? MAX(variety + luck - FRAME_GAP_TOLL * gap, 1) : 0;
    }
}

/* The squares that will do for the answer; none unless all can be searched. */
static Squares place_spots(const Country *country, TilePoint near, Chart *chart) {
    Squares all = grid_all(&chart->puzzle.grid);
    Squares hiding = 0;
    EACH_SQUARE(square, all) {
        TileArea room = chart_room(chart, square);
        TilePoint spot = near;
        Seat seat = find_seat(country, room, &spot);
        if (seat == SEAT_NONE) {
            return 0;
        }
        chart->spots[square] = area_index(room, spot);
        hiding |= (Squares)(seat > SEAT_AFLOAT && !area_contains(room, near)) << square;
    }
    return hiding;
}

/* How ill a leg suits: by its length, and by what lies along the straight way. */
static int32_t judge_leg(const Country *country, TilePoint from, TilePoint to, int32_t aim,
                         int32_t slack) {
    uint64_t squared = tile_distance_squared(from, to);
    if (squared > (uint64_t)(aim + slack) * (uint64_t)(aim + slack)) {
        return FAULT_FATAL;
    }
    int32_t length = (int32_t)tile_distance(from, to);
    int32_t fault = length > aim ? 2 * (length - aim) : aim - length;
    for (int32_t gone = 1; gone < length; gone++) {
        int32_t cell = area_index(country->area, tile_offset(from, (to.x - from.x) * gone / length,
                                                             (to.y - from.y) * gone / length));
        if (country->reach[cell] != REACH_EASY) {
            fault += FAULT_BLOCKED;
        } else if (GROUNDS[country->ground[cell]].footing == FOOTING_WATER) {
            fault += FAULT_WET;
        }
    }
    return fault;
}

/* A clue that speaks of "the cave" must not be read at another, off the chart. */
static bool is_misleading(const Chart *chart, const ChartNote *note) {
    return note_is_at_landmark(note) &&
           chart_square_of(chart, note->place.tile) == CHART_NO_SQUARE &&
           grid_find(&chart->puzzle.grid, (Symbol)(SYMBOL_LANDMARKS + note->place.kind));
}

/* The giver, and the notes so far. */
typedef struct {
    int32_t fault;
    TilePoint end;
    int32_t places[CHART_CLUES_MAX];
} Round;

/* The best way to make a place the note with that index, from among the rounds of one note less. */
static Round extend(const Country *country, const Round *rounds, int32_t index, int32_t place,
                    int32_t aim) {
    const ChartNote *note = &country->places[place];
    int32_t own = (note_is_at_landmark(note) ? 0 : FAULT_NO_LANDMARK) +
                  (seat_at(country, note->tile) == SEAT_AFLOAT ? FAULT_AFLOAT : 0);
    Round best = {.fault = FAULT_FATAL};
    for (int32_t i = 0; i < (index == 0 ? 1 : country->place_count); i++) {
        int32_t fault = rounds[i].fault + own;
        if (fault < best.fault) {
            fault += judge_leg(country, rounds[i].end, note->tile, aim, LEG_SLACK);
        }
        for (int32_t earlier = 0; earlier < index && fault < best.fault; earlier++) {
            TilePoint other = country->places[rounds[i].places[earlier]].tile;
            fault += tile_distance(other, note->tile) < NOTES_APART ? FAULT_FATAL : 0;
        }
        if (fault < best.fault) {
            best = rounds[i];
            best.fault = fault;
        }
    }
    best.end = note->tile;
    best.places[index] = place;
    return best;
}

/* A note at a time, keeping the best round that ends at each place. */
static bool leave_notes(const Country *country, TilePoint near, Chart *chart) {
    int32_t count = chart->puzzle.count;
    int32_t leg = MIN((ROUND_LENGTH - FIRST_LEG - DIG_LEG) / (count - 1), LEG_MOST);
    Round rounds[2][PLACES_MAX] = {{{.end = near}}};
    for (int32_t i = 0; i < count; i++) {
        for (int32_t place = 0; place < country->place_count; place++) {
            rounds[(i + 1) % 2][place] =
                is_misleading(chart, &country->places[place])
                    ? (Round){.fault = FAULT_FATAL, .end = near}
                    : extend(country, rounds[i % 2], i, place, i == 0 ? FIRST_LEG : leg);
        }
    }
    TilePoint spot = chart_spot(chart, chart->puzzle.answer);
    int32_t dig = ROUND_LENGTH - FIRST_LEG - leg * (count - 1);
    int32_t least = FAULT_FATAL;
    for (int32_t place = 0; place < country->place_count; place++) {
        const Round *round = &rounds[count % 2][place];
        int32_t fault = round->fault + judge_leg(country, round->end, spot, dig, 2 * LEG_SLACK);
        for (int32_t i = 0; i < count && fault < least; i++) {
            chart->notes[i] = country->places[round->places[i]];
        }
        least = MIN(least, fault);
    }
    return least < FAULT_FATAL;
}

static bool try_frames(const Country *country, TilePoint near, int32_t level, Random *dice,
                       Chart *chart) {
    const Chart blank = {
        .level = level, .puzzle.grid.side = chart_side_at(level), .chosen = CHART_NO_SQUARE};
    int32_t worths[ROOMS];
    rate_frames(country, blank, dice, worths);
    for (int32_t tried = 0; tried < TRIES; tried++) {
        int32_t best = 0;
        for (int32_t corner = 1; corner < ROOMS; corner++) {
            best = worths[corner] > worths[best] ? corner : best;
        }
        if (worths[best] == 0) {
            return false;
        }
        worths[best] = 0;
        *chart = blank;
        lay_frame(country, best, chart);
        if (chart_set_clues(&chart->puzzle, level, place_spots(country, near, chart), dice) &&
            leave_notes(country, near, chart)) {
            return true;
        }
    }
    return false;
}

bool chart_draw_up(const Sim *sim, TilePoint near, int32_t level, Random *dice, Chart *chart) {
    TilePoint origin = room_origin(tile_room(near));
    Country country = {.area = {origin.x - ROOMS_ACROSS / 2 * ROOM_WIDTH,
                                origin.y - ROOMS_DOWN / 2 * ROOM_HEIGHT, ROOMS_ACROSS * ROOM_WIDTH,
                                ROOMS_DOWN * ROOM_HEIGHT}};
    size_t cells = (size_t)area_count(country.area);
    country.ground = memory_zeroed(3, cells);
    country.object = country.ground + cells;
    country.reach = country.object + cells;

    Planes planes = {country.ground, country.object, .stride = (size_t)country.area.width};
    gen_area(sim_generator(sim), OUTDOORS, country.area, planes);
    mark_rooms(&country);
    world_overlay(sim->world, OUTDOORS, country.area, planes);
    flood(&country, near);
    gen_landmarks(sim_generator(sim), country.area, note_landmark, &country);
    note_posts(&country);

    bool made = try_frames(&country, near, level, dice, chart);
    free(country.ground);
    return made;
}
