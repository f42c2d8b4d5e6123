#include "gen/trails.h"

#include "base/random.h"

enum {
    CORE_RADIUS = FINE * 15 / 16, /* well over half a tile's diagonal, so its tiles share sides */
    HUB_SOUTH = 5 * FINE / 2,     /* from a site to where its trails meet */
    BYPASS = 9 * FINE / 2,        /* east or west of a site, where a trail is clear of its keep */
    DRY = 140,                    /* elevation */
    ROAD_SHOULDER = 5 * FINE,
};

static TilePoint halfway(TilePoint a, TilePoint b) {
    return (TilePoint){floor_divide(a.x + b.x, 2), floor_divide(a.y + b.y, 2)};
}

static bool passable(const Generator *generator, TilePoint tile) {
    Sample land = terrain_at(&generator->terrain, tile);
    return land.elevation > DRY && land.crag < 2600 && !opening_in_moat(&generator->opening, tile);
}

/* Each landmark has a way that it would like a trail to go. */
static bool likes(const Site *site, int32_t direction) {
    return (int32_t)(site->bits >> 30) * 2 == direction % DIRECTION_COUNT;
}

/* The camp has only the opening's roads. */
static bool welcomes_trails(const Generator *generator, const Site *site) {
    return site->template != NULL && site->kind != LANDMARK_CAMP && site->land.elevation > 0 &&
           !opening_in_moat(&generator->opening, site->tile);
}

static bool can_link(const Generator *generator, const Site *from, TilePoint via, const Site *to) {
    return welcomes_trails(generator, from) && welcomes_trails(generator, to) &&
           passable(generator, via) && passable(generator, halfway(from->tile, via)) &&
           passable(generator, halfway(via, to->tile));
}

/* From a site's hub to `end`, which lies in that direction, and clear of the site's keep. It
 * arrives along `heading`. */
static void plan_half(Plan *plan, Spot site, Spot end, Direction direction, Spot heading,
                      uint64_t bits) {
    Spot start = spot_offset(site, 0, HUB_SOUTH);
    bool upright = direction == NORTH || direction == SOUTH;
    int32_t gap = upright ? ABS(end.y - site.y) : ABS(end.x - site.x);
    bool roomy = gap > 15 * FINE;
    int32_t sway = roomy ? jitter(bits, gap / 2) : 0;
    int32_t side = end.x < site.x ? -1 : 1;
    Spot handle = spot_offset(start, sway, gap / 3);
    if (direction != SOUTH) {
        Spot bend = spot_offset(site, side * BYPASS, HUB_SOUTH - (upright ? FINE / 2 : 0));
        plan_stroke(plan, STROKE_TRAIL, start, bend, CORE_RADIUS);
        start = bend;
        handle = spot_offset(start, side * gap / 3, MAX(sway, -FINE));
    }
    if (direction == NORTH) {
        Spot beside = spot_offset(site, side * (BYPASS + 3 * FINE / 2), -TEMPLATE_ABOVE * FINE);
        plan_stroke(plan, STROKE_TRAIL, start, beside, CORE_RADIUS);
        start = beside;
        handle = spot_offset(start, side * ABS(sway), -gap / 3);
    }
    Spot approach = spot_offset(end, -heading.x * gap / (3 * FINE), -heading.y * gap / (3 * FINE));
    plan_curve(
        plan, STROKE_TRAIL,
        (Curve){{start, handle, approach, end}, {CORE_RADIUS, CORE_RADIUS}, roomy ? bits : 0});
}

static Spot reversed(Spot heading) {
    return (Spot){-heading.x, -heading.y};
}

/* `span` tiles of deck on each side of the gate's own. */
static void plan_bridge(Plan *plan, Spot gate, Direction direction, int32_t span) {
    int32_t x = gate.x / FINE;
    int32_t y = gate.y / FINE;
    int32_t reach = span + BRIDGE_LANDING;
    Box box = direction == EAST ? (Box){x - reach, y, x + reach + 1, y + BRIDGE_WIDTH}
                                : (Box){x, y - reach, x + BRIDGE_WIDTH, y + reach + 1};
    plan_stamp(plan, (Stamp){.box = box});
}

static void plan_through_gate(const Generator *generator, const Rivers *rivers, Region region,
                              Direction direction, const Site *from, const Site *to, Plan *plan) {
    TilePoint gate_tile = region_gate(&generator->regions, from->tile, to->tile);
    uint64_t bits = hash_point(generator->trails_key, gate_tile.x, gate_tile.y);
    bool road = opening_has_road(&generator->opening, region, direction);
    bool wanted = likes(from, (int32_t)direction) || likes(to, (int32_t)direction + 4);
    if (!road && !(wanted && can_link(generator, from, gate_tile, to))) {
        return;
    }
    Spot gate = plan_spot(plan, gate_tile);
    Spot first = plan_spot(plan, from->tile);
    Spot second = plan_spot(plan, to->tile);
    int32_t river = rivers_at_gate(rivers, region, direction);
    int32_t span = (river + FINE / 4) / FINE;
    if (river > 0 && (span > 1 || bits >> 62 == 0)) {
        plan_bridge(plan, gate, direction, span);
    }
    /* The trail runs between two rows of tiles here, so that its core is just as wide as a deck. */
    DirectionInfo way = DIRECTIONS[direction];
    int32_t straight = river > 0 ? (span + 2) * FINE : 0;
    Spot near =
        spot_offset(gate, way.y * FINE / 2 - way.x * straight, way.x * FINE / 2 - way.y * straight);
    Spot far = spot_offset(near, 2 * way.x * straight, 2 * way.y * straight);
    if (river > 0) {
        plan_stroke(plan, STROKE_TRAIL, near, far, CORE_RADIUS);
    }
    int32_t skew = river > 0 ? 0 : jitter(bits >> 40, FINE);
    Spot heading = {way.x * FINE + way.y * skew, way.y * FINE + way.x * skew};
    plan_half(plan, first, near, direction, heading, bits >> 8);
    plan_half(plan, second, far, direction == EAST ? WEST : NORTH, reversed(heading),
              hash_mix(bits, 0));
}

static void plan_over_corner(const Generator *generator, const Rivers *rivers, Region region,
                             const Site north[2], const Site south[2], Plan *plan) {
    TilePoint corner = rivers_corner(rivers, region)->tile;
    uint64_t bits = hash_point(generator->trails_key, corner.x, corner.y);
    bool falling = bits & 1;
    const Site *west = falling ? &north[0] : &south[0];
    const Site *east = falling ? &south[1] : &north[1];
    if ((bits >> 1 & 7) >= 3 || rivers_touch(rivers, generator, region) ||
        !can_link(generator, west, corner, east)) {
        return;
    }
    Spot heading = {FINE / 2 + jitter(bits >> 40, FINE / 2), falling ? FINE : -FINE};
    Spot middle = plan_spot(plan, corner);
    plan_half(plan, plan_spot(plan, west->tile), middle, EAST, heading, bits >> 8);
    plan_half(plan, plan_spot(plan, east->tile), middle, WEST, reversed(heading),
              hash_mix(bits, 0));
}

void trails_plan_shoulders(const Generator *generator, Region region, Plan *plan) {
    for (Direction direction = EAST; direction <= SOUTH; direction += 2) {
        if (opening_has_road(&generator->opening, region, direction)) {
            TilePoint from = region_site(&generator->regions, region);
            TilePoint to = region_site(&generator->regions, region_toward(region, direction));
            Spot gate = plan_spot(plan, region_gate(&generator->regions, from, to));
            plan_stroke(plan, STROKE_LAND, plan_spot(plan, from), gate, ROAD_SHOULDER);
            plan_stroke(plan, STROKE_LAND, gate, plan_spot(plan, to), ROAD_SHOULDER);
        }
    }
}

void trails_plan(const Generator *generator, const Rivers *rivers, Region region,
                 const Site north[2], const Site south[2], Plan *plan) {
    plan_through_gate(generator, rivers, region, EAST, &north[0], &north[1], plan);
    plan_through_gate(generator, rivers, region, SOUTH, &north[0], &south[0], plan);
    plan_over_corner(generator, rivers, region_toward(region, SOUTH_EAST), north, south, plan);
}
