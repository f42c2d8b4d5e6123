/* Patches are compared by their outlines alone, of water and of rock: those are what a map shows,
 * and trees can be felled. */
#include "sim/features/sketches/site.h"

#include "base/memory.h"

enum {
    HALF_WIDTH = SKETCH_WIDTH / 2,
    HALF_HEIGHT = SKETCH_HEIGHT / 2,
    ROCK_SHIFT = 32,
    ROW_BITS = (1 << SKETCH_WIDTH) - 1,
    BEARING_REACH = 3,  /* tiles from the cross to an outline, so that it can be paced out */
    OUTLINE_LEAST = 30, /* sides of tiles */
    DRAFTS = 12,        /* of which the one with most outline is tried */
    TRIES = 40,
    LEAST_WALK = 14,          /* tiles, so that the answer is not in plain sight */
    APART = 4 * SKETCH_SLACK, /* tiles between two crosses */
};

/* The range, and enough round it to draw any patch. Each plane has a cell a tile. */
typedef struct {
    TileArea area;
    uint8_t *ground, *object, *biome, *pens;
    uint64_t *strips; /* a row of a patch, from there eastward: bits of water, then bits of rock */
    uint32_t *places; /* cells where a cross could go */
    size_t place_count;
} Country;

static size_t cell_of(const Country *country, TilePoint tile) {
    return (size_t)area_index(country->area, tile);
}

static TilePoint tile_of(const Country *country, size_t cell) {
    return area_tile(country->area, (int32_t)cell);
}

static Pen pen_of(GroundId ground, ObjectId object) {
    static const Pen GROUND_PENS[GROUND_COUNT] = {
        [GROUND_DEEP] = PEN_DEEP, [GROUND_SHALLOW] = PEN_SHALLOW, [GROUND_ROCK] = PEN_ROCK,
        [GROUND_SAND] = PEN_SAND, [GROUND_DIRT] = PEN_TRAIL,      [GROUND_MARSH] = PEN_MARSH};
    static const Pen OBJECT_PENS[OBJECT_COUNT] = {
        [OBJECT_OAK] = PEN_TREE,         [OBJECT_APPLE_TREE] = PEN_TREE,
        [OBJECT_MAPLE] = PEN_TREE,       [OBJECT_BLOSSOM_TREE] = PEN_TREE,
        [OBJECT_BIRCH] = PEN_TREE,       [OBJECT_WILLOW] = PEN_TREE,
        [OBJECT_GREAT_TREE] = PEN_TREE,  [OBJECT_PINE] = PEN_PINE,
        [OBJECT_SNOWY_PINE] = PEN_PINE,  [OBJECT_PALM] = PEN_PALM,
        [OBJECT_BOULDER] = PEN_STONE,    [OBJECT_STANDING_STONE] = PEN_STONE,
        [OBJECT_BEACON] = PEN_BUILDING,  [OBJECT_HUT] = PEN_BUILDING,
        [OBJECT_LOOKOUT] = PEN_BUILDING, [OBJECT_WELL] = PEN_BUILDING,
        [OBJECT_OBELISK] = PEN_STONE,    [OBJECT_STATUE] = PEN_STONE};
    bool dry = GROUNDS[ground].footing == FOOTING_FREE;
    return dry && OBJECT_PENS[object] ? OBJECT_PENS[object] : GROUND_PENS[ground];
}

static void draw_country(Country *country, size_t cells) {
    uint64_t strip = 0;
    for (size_t cell = cells; cell-- > 0;) {
        Pen pen = pen_of(country->ground[cell], country->object[cell]);
        strip = strip << 1 | (uint64_t)(pen == PEN_SHALLOW || pen == PEN_DEEP) |
                (uint64_t)(pen == PEN_ROCK) << ROCK_SHIFT;
        strip &= ROW_BITS | (uint64_t)ROW_BITS << ROCK_SHIFT;
        country->pens[cell] = (uint8_t)pen;
        country->strips[cell] = strip;
    }
}

/* The strip for that row of the patch round a cell. */
static uint64_t strip_of(const Country *country, size_t cell, int32_t row) {
    return country->strips[(ptrdiff_t)cell + (ptrdiff_t)(row - HALF_HEIGHT) * country->area.width -
                           HALF_WIDTH];
}

static int32_t count_unlike(uint64_t a, uint64_t b, uint32_t columns) {
    uint64_t unlike = a ^ b;
    return __builtin_popcount((uint32_t)(unlike | unlike >> ROCK_SHIFT) & columns);
}

static bool is_by_an_outline(const Country *country, size_t cell) {
    const uint32_t near = ((1U << (2 * BEARING_REACH + 1)) - 1) << (HALF_WIDTH - BEARING_REACH);
    for (int32_t row = HALF_HEIGHT - BEARING_REACH; row <= HALF_HEIGHT + BEARING_REACH; row++) {
        if (count_unlike(strip_of(country, cell, row), 0, near) > 0) {
            return true;
        }
    }
    return false;
}

static int32_t outline_of(const Country *country, size_t cell) {
    int32_t length = 0;
    for (int32_t row = 1; row < SKETCH_HEIGHT; row++) {
        uint64_t strip = strip_of(country, cell, row);
        length += count_unlike(strip, strip >> 1, ROW_BITS >> 1) +
                  count_unlike(strip, strip_of(country, cell, row - 1), ROW_BITS);
    }
    return length;
}

static bool can_bury(const Country *country, size_t cell) {
    GroundId ground = country->ground[cell];
    return GROUNDS[ground].footing == FOOTING_FREE && ground != GROUND_MARSH &&
           country->object[cell] == OBJECT_NONE && is_by_an_outline(country, cell);
}

/* Floods out from the request's tile, over the land as the player has left it. */
static void find_places(Country *country, const SketchRequest *request, size_t cells) {
    TileArea range = rooms_area(tile_room(request->from), request->rooms);
    uint32_t *queue = memory_zeroed(cells, sizeof *queue);
    bool *seen = memory_zeroed(cells, sizeof *seen);
    size_t count = 0;
    queue[count++] = (uint32_t)cell_of(country, request->from);
    for (size_t next = 0; next < count; next++) {
        TilePoint at = tile_of(country, queue[next]);
        if (area_contains(range, at) && can_bury(country, queue[next]) &&
            tile_distance(at, request->from) >= LEAST_WALK) {
            country->places[country->place_count++] = queue[next];
        }
        seen[queue[next]] = true;
        for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
            TilePoint beside = tile_toward(at, side);
            size_t cell = cell_of(country, beside);
            if (area_contains(country->area, beside) && !seen[cell]) {
                seen[cell] = true;
                Tile tile = {.ground = country->ground[cell], .object = country->object[cell]};
                if (path_can_cross(OUTDOORS, beside, tile, request->means)) {
                    queue[count++] = (uint32_t)cell;
                }
            }
        }
    }
    free(seen);
    free(queue);
}

static bool look_alike(const Country *country, size_t a, size_t b) {
    int32_t unlike = 0;
    for (int32_t row = 0; row < SKETCH_HEIGHT && unlike < SKETCH_UNLIKENESS; row++) {
        unlike += count_unlike(strip_of(country, a, row), strip_of(country, b, row), ROW_BITS);
    }
    return unlike < SKETCH_UNLIKENESS;
}

static bool has_one_answer(const Country *country, TilePoint cross, TileArea range) {
    TileArea forgiven = tile_surroundings(cross, SKETCH_SLACK, SKETCH_SLACK);
    for (int64_t y = range.y; y < range.y + range.height; y++) {
        for (int64_t x = range.x; x < range.x + range.width; x++) {
            TilePoint other = {x, y};
            if (!area_contains(forgiven, other) &&
                look_alike(country, cell_of(country, cross), cell_of(country, other))) {
                return false;
            }
        }
    }
    return true;
}

static bool is_apart(const Sim *sim, TilePoint cross) {
    for (size_t i = 0; i < ledger_count(sim->ledger, ROW_SKETCH); i++) {
        if (tile_distance(ledger_row(sim->ledger, ROW_SKETCH, i).key.tile, cross) < APART) {
            return false;
        }
    }
    return true;
}

/* Any room within `reach` of one, that is also within `leash` of another. */
static RoomPoint room_near(Random *random, RoomPoint room, int32_t reach, RoomPoint post,
                           int32_t leash) {
    int64_t gx = room.gx + random_between(random, -reach, reach);
    int64_t gy = room.gy + random_between(random, -reach, reach);
    return (RoomPoint){CLAMP(gx, post.gx - leash, post.gx + leash),
                       CLAMP(gy, post.gy - leash, post.gy + leash)};
}

static size_t draft_place(const Country *country, Random *random) {
    size_t best = country->places[random_below(random, (uint32_t)country->place_count)];
    for (int draft = 1; draft < DRAFTS; draft++) {
        size_t other = country->places[random_below(random, (uint32_t)country->place_count)];
        best = outline_of(country, other) > outline_of(country, best) ? other : best;
    }
    return best;
}

static bool try_place(const Sim *sim, const Country *country, const SketchRequest *request,
                      Random *random, Sketch *sketch) {
    size_t cell = draft_place(country, random);
    sketch->tile = tile_of(country, cell);
    RoomPoint room = tile_room(sketch->tile);
    sketch->rooms = MIN(request->rooms, SKETCH_ROOMS_TOLD);
    sketch->middle = room_near(random, room, sketch->rooms, tile_room(request->from),
                               request->rooms - sketch->rooms);
    sketch->nearer = room_near(random, room, 1, sketch->middle, sketch->rooms - 1);
    sketch->biome = country->biome[cell];
    for (int32_t y = 0; y < SKETCH_HEIGHT; y++) {
        for (int32_t x = 0; x < SKETCH_WIDTH; x++) {
            TilePoint at = tile_offset(sketch->tile, x - HALF_WIDTH, y - HALF_HEIGHT);
            sketch->pens[y][x] = country->pens[cell_of(country, at)];
        }
    }
    /* The pen says whether it was open ground before the player came. */
    Pen under = country->pens[cell];
    return (under == PEN_LAND || under == PEN_SAND || under == PEN_TRAIL) &&
           outline_of(country, cell) >= OUTLINE_LEAST && is_apart(sim, sketch->tile) &&
           room_in_world(sketch->middle) && room_in_world(sketch->nearer) &&
           has_one_answer(country, sketch->tile, rooms_area(sketch->middle, sketch->rooms));
}

bool site_choose(const Sim *sim, const SketchRequest *request, Random *random, Sketch *sketch) {
    TileArea range = rooms_area(tile_room(request->from), request->rooms);
    Country country = {.area = {range.x - HALF_WIDTH, range.y - HALF_HEIGHT,
                                range.width + 2 * HALF_WIDTH, range.height + 2 * HALF_HEIGHT}};
    size_t cells = (size_t)area_count(country.area);
    country.ground = memory_zeroed(4, cells);
    country.object = country.ground + cells;
    country.biome = country.object + cells;
    country.pens = country.biome + cells;
    country.strips = memory_zeroed(cells, sizeof *country.strips);
    country.places = memory_zeroed(cells, sizeof *country.places);

    Planes planes = {country.ground, country.object, country.biome,
                     .stride = (size_t)country.area.width};
    gen_area(sim_generator(sim), OUTDOORS, country.area, planes);
    draw_country(&country, cells);
    world_overlay(sim->world, OUTDOORS, country.area, planes);
    find_places(&country, request, cells);
    bool found = false;
    for (int tried = 0; tried < TRIES && !found && country.place_count > 0; tried++) {
        found = try_place(sim, &country, request, random, sketch);
    }
    free(country.places);
    free(country.strips);
    free(country.ground);
    return found;
}
