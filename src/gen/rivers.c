#include "gen/rivers.h"

#include "base/memory.h"
#include "base/random.h"

enum {
    UPSTREAM_STEPS = 3,
    /* Corners reach one beyond the span's regions; then their neighbours, the upstream of those,
     * and the neighbours that decide its outflow. */
    MARGIN = 2 + UPSTREAM_STEPS + 1,
    CORNER_PLAY = 13, /* tiles */
    CORNER_CLEARANCE = 11,
    RADIUS_LEAST = FINE * 9 / 8,
    RADIUS_MOST = FINE * 23 / 8,
    HANDLE = 9 * FINE, /* of a curve */
};

static Corner *corner_of(const Rivers *rivers, Region region) {
    return &rivers->corners[(region.y - rivers->span.first.y + MARGIN) * rivers->stride + region.x -
                            rivers->span.first.x + MARGIN];
}

const Corner *rivers_corner(const Rivers *rivers, Region region) {
    return corner_of(rivers, region);
}

static int64_t step_toward(const Rivers *rivers, int32_t direction) {
    return DIRECTIONS[direction].y * rivers->stride + DIRECTIONS[direction].x;
}

/* Somewhere between two lines of sites, clear of both, and more often to one side than midway. */
static int64_t place_between(int64_t before, int64_t after, uint64_t bits) {
    int32_t play = (int32_t)MIN((after - before) / 2 - CORNER_CLEARANCE, CORNER_PLAY);
    return before + (after - before) / 2 + CLAMP(jitter(bits, play + play / 2), -play, play);
}

/* A corner lies amid the four sites around it. Those north and west of it are known by now. */
static void place_corner(const Rivers *rivers, const Generator *generator, Region region,
                         Corner *corner) {
    const Corner *north = corner - rivers->stride;
    corner->bits = hash_point(generator->rivers_key, region.x, region.y);
    corner->tile.x = place_between(MAX(corner[-1].site.x, north[-1].site.x),
                                   MIN(corner->site.x, north->site.x), corner->bits);
    corner->tile.y = place_between(MAX(north->site.y, north[-1].site.y),
                                   MIN(corner->site.y, corner[-1].site.y), corner->bits >> 8);
    Sample land = terrain_at(&generator->terrain, corner->tile);
    corner->level = land.continent;
    corner->at_sea = land.elevation < LEVEL_DEEP / 2 || land.continent < LEVEL_OFFSHORE;
}

/* The steepest way down would run whole hillsides in parallel, so each drop is weighed by lot.
 * Corners take turns to favour the `upright` ways, which keeps a river winding. */
static void choose_outflow(const Rivers *rivers, Corner *corner, bool upright) {
    int32_t best = 0;
    for (int32_t direction = NORTH; direction < DIRECTION_COUNT && !corner->at_sea;
         direction += 2) {
        int32_t drop = corner->level - corner[step_toward(rivers, direction)].level;
        int32_t lot = 1 + (int32_t)(corner->bits >> (24 + 2 * direction) & 15);
        bool turn = (direction == NORTH || direction == SOUTH) == upright;
        int32_t pull = drop > 0 ? (drop + 1000) * (turn ? lot + 7 : lot) : 0;
        if (pull > best) {
            best = pull;
            corner->outflow = (uint8_t)direction;
        }
    }
}

static void gather_upstream(Rivers *rivers, size_t count) {
    for (int32_t step = 0; step < UPSTREAM_STEPS; step++) {
        for (Corner *corner = rivers->corners; corner < rivers->corners + count; corner++) {
            corner->length[1] = corner->length[0];
            corner->basin[1] = corner->basin[0];
            corner->length[0] = 0;
            corner->basin[0] = 0;
        }
        for (Corner *corner = rivers->corners; corner < rivers->corners + count; corner++) {
            if (corner->outflow != NO_OUTFLOW) {
                Corner *below = corner + step_toward(rivers, corner->outflow);
                below->length[0] = (uint8_t)MAX(below->length[0], corner->length[1] + 1);
                below->basin[0] = (uint8_t)(below->basin[0] + corner->basin[1] + 1);
            }
        }
    }
}

void rivers_survey(Rivers *rivers, const Generator *generator, RegionSpan span) {
    int64_t width = span.last.x - span.first.x + 1 + 2 * MARGIN;
    int64_t height = span.last.y - span.first.y + 1 + 2 * MARGIN;
    size_t count = (size_t)(width * height);
    rivers->span = span;
    rivers->stride = width;
    rivers->corners = memory_reserve(rivers->corners, &rivers->capacity, count, sizeof(Corner));
    for (int64_t y = 0; y < height; y++) {
        for (int64_t x = 0; x < width; x++) {
            Region region = {span.first.x - MARGIN + x, span.first.y - MARGIN + y};
            Corner *corner = corner_of(rivers, region);
            *corner =
                (Corner){.site = region_site(&generator->regions, region), .outflow = NO_OUTFLOW};
            if (x > 0 && y > 0) {
                place_corner(rivers, generator, region, corner);
            }
        }
    }
    for (int64_t y = 2; y < height - 1; y++) {
        for (int64_t x = 2; x < width - 1; x++) {
            choose_outflow(rivers, &rivers->corners[y * width + x],
                           (span.first.x + x + span.first.y + y) % 2 == 0);
        }
    }
    gather_upstream(rivers, count);
}

static int32_t radius_of_basin(const Corner *corner) {
    return MIN(RADIUS_LEAST + (corner->basin[0] - 1) * FINE / 6, RADIUS_MOST);
}

/* Length only grows downstream, so a river that has begun goes on. */
int32_t rivers_radius(const Corner *corner) {
    bool flows = corner->length[0] > 1 || (corner->length[0] == 1 && corner->bits >> 62 == 0);
    return flows && corner->outflow != NO_OUTFLOW ? radius_of_basin(corner) : 0;
}

int32_t rivers_at_gate(const Rivers *rivers, Region region, Direction direction) {
    const Corner *first = corner_of(rivers, region_toward(region, direction));
    const Corner *second = corner_of(rivers, region_toward(region, SOUTH_EAST));
    if (first->outflow == (direction == EAST ? SOUTH : EAST)) {
        return rivers_radius(first);
    }
    return second->outflow == (direction == EAST ? NORTH : WEST) ? rivers_radius(second) : 0;
}

/* The way that the largest river into a corner is running, or NO_OUTFLOW at a spring. */
static int32_t inflow_of(const Rivers *rivers, const Corner *corner) {
    int32_t inflow = NO_OUTFLOW;
    int32_t largest = 0;
    for (int32_t direction = NORTH; direction < DIRECTION_COUNT; direction += 2) {
        const Corner *above = corner - step_toward(rivers, direction);
        if (above->outflow == direction && rivers_radius(above) > largest) {
            largest = rivers_radius(above);
            inflow = direction;
        }
    }
    return inflow;
}

/* The handle of a curve through a corner: across a bend, or askew so that a straight meanders. */
static Spot handle_through(const Corner *corner, int32_t in, int32_t out) {
    DirectionInfo first = DIRECTIONS[in == NO_OUTFLOW ? out : in];
    DirectionInfo second = DIRECTIONS[out == NO_OUTFLOW ? in : out];
    if (first.x != second.x) {
        return (Spot){(first.x + second.x) * HANDLE * 3 / 4, (first.y + second.y) * HANDLE * 3 / 4};
    }
    int32_t skew = jitter(corner->bits >> 40, HANDLE);
    return (Spot){first.x * HANDLE + first.y * skew, first.y * HANDLE + first.x * skew};
}

/* The gate on the border that leads that way from a corner. */
static TilePoint gate_toward(const Rivers *rivers, const Generator *generator, const Corner *corner,
                             int32_t direction) {
    bool upright = direction == NORTH || direction == SOUTH;
    const Corner *second =
        direction == NORTH || direction == WEST ? corner + step_toward(rivers, direction) : corner;
    const Corner *first = second + step_toward(rivers, upright ? WEST : NORTH);
    return region_gate(&generator->regions, first->site, second->site);
}

bool rivers_touch(const Rivers *rivers, const Generator *generator, Region region) {
    /* One corner of the camp's region has a pool, so that there is always water near the start. */
    Region pool = {(int64_t)(generator->rivers_key & 1), (int64_t)(generator->rivers_key >> 1 & 1)};
    const Corner *corner = corner_of(rivers, region);
    return rivers_radius(corner) > 0 || inflow_of(rivers, corner) != NO_OUTFLOW ||
           region_equal(region, pool);
}

static void plan_reach(const Rivers *rivers, const Generator *generator, const Corner *corner,
                       Plan *plan) {
    int32_t direction = corner->outflow;
    const Corner *below = corner + step_toward(rivers, direction);
    int32_t inflow = inflow_of(rivers, corner);
    Spot from = plan_spot(plan, corner->tile);
    Spot gate = plan_spot(plan, gate_toward(rivers, generator, corner, direction));
    Spot to = plan_spot(plan, below->tile);
    Spot leaving = handle_through(corner, inflow, direction);
    Spot passing = {DIRECTIONS[direction].x * HANDLE, DIRECTIONS[direction].y * HANDLE};
    Spot arriving = handle_through(below, direction, below->outflow);
    int32_t radius = rivers_radius(corner);
    plan_curve(plan, STROKE_RIVER,
               (Curve){{from, spot_offset(from, leaving.x, leaving.y),
                        spot_offset(gate, -passing.x, -passing.y), gate},
                       {inflow == NO_OUTFLOW ? RADIUS_LEAST : radius, radius},
                       corner->bits});
    plan_curve(plan, STROKE_RIVER,
               (Curve){{gate, spot_offset(gate, passing.x, passing.y),
                        spot_offset(to, -arriving.x, -arriving.y), to},
                       {radius, MAX(radius, radius_of_basin(below))},
                       corner->bits >> 12});
}

/* Three lobes about a corner. */
static void plan_lake(const Corner *corner, int32_t radius, Plan *plan) {
    Spot middle = plan_spot(plan, corner->tile);
    uint64_t bits = hash_mix(corner->bits, 0);
    for (int32_t lobe = 0; lobe < 3; lobe++, bits >>= 16) {
        Spot end = spot_offset(middle, jitter(bits, 2 * radius), jitter(bits << 8, radius));
        plan_stroke(plan, STROKE_LAKE, middle, end, radius - lobe * radius / 6);
    }
}

void rivers_plan(const Rivers *rivers, const Generator *generator, Plan *plan) {
    for (int64_t y = rivers->span.first.y; y <= rivers->span.last.y + 1; y++) {
        for (int64_t x = rivers->span.first.x; x <= rivers->span.last.x + 1; x++) {
            if (!rivers_touch(rivers, generator, (Region){x, y})) {
                continue;
            }
            const Corner *corner = corner_of(rivers, (Region){x, y});
            bool flows = rivers_radius(corner) > 0;
            if (flows) {
                plan_reach(rivers, generator, corner, plan);
            }
            if (inflow_of(rivers, corner) == NO_OUTFLOW) {
                plan_lake(corner, 9 * FINE / 4, plan); /* a spring */
            } else if (!flows) {
                plan_lake(corner, 3 * FINE + (corner->at_sea ? 0 : radius_of_basin(corner)), plan);
            }
        }
    }
}
