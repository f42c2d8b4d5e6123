/* Drawing a chart up from the land. Its symbols are of the land as it was made; its spots and notes
 * are placed on the land as the player has left it. */
#include "sim/features/charts/charts.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    ROOMS_ACROSS = 2 * CHART_SIDE_MAX - 1, /* of the country that is looked at */
    ROOMS_DOWN = ROOMS_ACROSS + 4,
    PLACES_MAX = 64,
    DRAFTS = 8, /* of a frame, of which the most varied is tried */
    TRIES = 6,

    NOTE_REACH = 3, /* tiles from just before its landmark */
    ROUNDS_TRIED = 1000,
    /* Tiles as the crow flies. A runner makes about 9 a second of them. */
    ROUND_LENGTH = 700,
    LEG_LEAST = 40,
    LEG_MOST = 175,
    LEG_WEIGHT = 8,
    NEAR_TIE = 6, /* between notes, so that a step aside would send the pointer another way round */
};

/* A room without a landmark has the first of these that it has that many tiles of. */
static const int32_t TILES_LEAST[SYMBOL_ANY_LANDMARK] = {[SYMBOL_WATER] = ROOM_TILES / 4,
                                                         [SYMBOL_CRAG] = ROOM_TILES / 6,
                                                         [SYMBOL_MARSH] = ROOM_TILES / 3,
                                                         [SYMBOL_WOOD] = ROOM_TILES / 10,
                                                         [SYMBOL_SAND] = ROOM_TILES / 2};

typedef enum { REACH_NONE, REACH_BY_DIGGING, REACH_EASY } Reach;

/* Each plane has a cell a tile. */
typedef struct {
    TileArea area;
    uint8_t *ground, *object, *reach;
    uint8_t symbols[ROOMS_DOWN][ROOMS_ACROSS];
    ChartNote places[PLACES_MAX]; /* where a note could be left */
    uint32_t place_count;
} Country;

static uint8_t *symbol_of(Country *country, TilePoint tile) {
    return &country->symbols[(tile.y - country->area.y) / ROOM_HEIGHT]
                            [(tile.x - country->area.x) / ROOM_WIDTH];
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
    for (int32_t room = 0; room < ROOMS_ACROSS * ROOMS_DOWN; room++) {
        int32_t column = room % ROOMS_ACROSS;
        int32_t row = room / ROOMS_ACROSS;
        int32_t tiles[SYMBOL_ANY_LANDMARK] = {0};
        for (int32_t y = row * ROOM_HEIGHT; y < (row + 1) * ROOM_HEIGHT; y++) {
            int32_t first = y * country->area.width + column * ROOM_WIDTH;
            for (int32_t cell = first; cell < first + ROOM_WIDTH; cell++) {
                tiles[symbol_for(country->ground[cell], country->object[cell])]++;
            }
        }
        for (Symbol symbol = SYMBOL_ANY_LANDMARK - 1; symbol > SYMBOL_NONE; symbol--) {
            if (tiles[symbol] >= TILES_LEAST[symbol]) {
                country->symbols[row][column] = (uint8_t)symbol;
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
    *symbol_of(country, landmark.tile) = (uint8_t)(SYMBOL_LANDMARKS + landmark.kind);
    ChartNote note = {.place = landmark};
    TileArea before = tile_surroundings(tile_offset(landmark.tile, 2, NOTE_REACH), NOTE_REACH, 1);
    if (landmark.kind != LANDMARK_BEACON && country->place_count < PLACES_MAX &&
        find_seat(country, before, &note.tile) >= SEAT_AFLOAT) {
        country->places[country->place_count++] = note;
    }
    return true;
}

/* A frame with `near` in it, and how much there is to say of it; 0 if it crosses the rim. */
static int32_t draft_frame(Country *country, TilePoint near, Random *dice, Chart *chart) {
    ChartGrid *grid = &chart->puzzle.grid;
    chart->corner = tile_room(near);
    chart->corner.gx -= random_between(dice, 0, grid->side - 1);
    chart->corner.gy -= random_between(dice, 0, grid->side - 1);
    int32_t counts[SYMBOL_COUNT] = {0};
    int32_t variety = 1;
    Squares all = grid_all(grid);
    EACH_SQUARE(square, all) {
        TilePoint tile = area_tile(chart_room(chart, square), 0);
        if (!tile_in_world(tile)) {
            return 0;
        }
        Symbol symbol = grid->symbols[square] = *symbol_of(country, tile);
        int32_t earlier = counts[symbol]++;
        variety += earlier == 0 ? 4 : earlier < grid->side ? 2 : symbol == SYMBOL_NONE;
    }
    return variety;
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

/* Puts the notes in the order in which the pointer leads, and says how ill that round suits. */
static int64_t judge_round(ChartNote *notes, int32_t count, TilePoint from, TilePoint end) {
    int64_t length = 0;
    int64_t strain = 0;
    for (int32_t i = 0; i <= count; i++) {
        for (int32_t other = i + 1; other < count; other++) {
            if (tile_distance_squared(from, notes[other].tile) <
                tile_distance_squared(from, notes[i].tile)) {
                ChartNote nearer = notes[other];
                notes[other] = notes[i];
                notes[i] = nearer;
            }
        }
        TilePoint to = i < count ? notes[i].tile : end;
        int64_t leg = tile_distance(from, to);
        for (int32_t other = i + 1; other < count; other++) {
            strain += tile_distance(from, notes[other].tile) < leg + NEAR_TIE ? LEG_MOST : 0;
        }
        length += leg;
        strain += ABS(leg - CLAMP(leg, LEG_LEAST, LEG_MOST));
        from = to;
    }
    return ABS(length - ROUND_LENGTH) + LEG_WEIGHT * strain;
}

static bool leave_notes(Country *country, TilePoint near, Random *dice, Chart *chart) {
    int32_t count = chart->puzzle.count;
    ChartNote *places = country->places;
    int64_t least = INT64_MAX;
    for (int32_t tried = 0; tried < ROUNDS_TRIED && country->place_count >= (uint32_t)count;
         tried++) {
        for (int32_t i = 0; i < count; i++) {
            int32_t drawn = random_between(dice, i, (int32_t)country->place_count - 1);
            ChartNote note = places[drawn];
            places[drawn] = places[i];
            places[i] = note;
        }
        int64_t fault = judge_round(places, count, near, chart_spot(chart, chart->puzzle.answer));
        for (int32_t i = 0; i < count && fault < least; i++) {
            chart->notes[i] = places[i];
        }
        least = MIN(least, fault);
    }
    return least != INT64_MAX;
}

static bool try_chart(Country *country, TilePoint near, int32_t level, Random *dice, Chart *chart) {
    Chart draft = {
        .level = level, .puzzle.grid.side = chart_side_at(level), .chosen = CHART_NO_SQUARE};
    int32_t best = 0;
    for (int32_t drafts = 0; drafts < DRAFTS; drafts++) {
        int32_t variety = draft_frame(country, near, dice, &draft);
        if (variety > best) {
            best = variety;
            *chart = draft;
        }
    }
    return best > 0 &&
           chart_set_clues(&chart->puzzle, level, place_spots(country, near, chart), dice) &&
           leave_notes(country, near, dice, chart);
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

    bool made = false;
    for (int32_t tried = 0; tried < TRIES && !made; tried++) {
        made = try_chart(&country, near, level, dice, chart);
    }
    free(country.ground);
    return made;
}
