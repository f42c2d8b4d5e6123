#include "gen/opening.h"

#include "base/random.h"
#include "gen/generator.h"

enum {
    DRAFTS = 56,       /* places tried for the terrain */
    GOOD_ENOUGH = 700, /* a misfit */
    ROOMS_ON_FOOT = 21,
    HOME_MAX = 32,
    LEG_LEAST = 140,  /* tiles to the second beacon and the third; a room is not square */
    DRY_ENOUGH = 500, /* elevation */
    ROADS_REACH = 24, /* regions from the camp, beyond which there is none */
};

static const Region CAMP = {0, 0};

/* The regions that are joined to the camp on foot, and the rooms that their sites span. */
typedef struct {
    Region regions[HOME_MAX];
    int32_t count;
    RoomPoint least, most;
} Home;

typedef struct {
    Generator *generator;
    Random random;
    Region beacons[3];
    Home home;
} Layout;

bool opening_has_road(const Opening *opening, Region from, Direction direction) {
    if (ABS(from.x) > ROADS_REACH || ABS(from.y) > ROADS_REACH) {
        return false;
    }
    for (int32_t i = 0; i < opening->road_count; i++) {
        if (region_equal(opening->roads[i].from, from) &&
            opening->roads[i].direction == direction) {
            return true;
        }
    }
    return false;
}

bool opening_in_moat(const Opening *opening, TilePoint tile) {
    return tile_distance_squared(tile, opening->island) < MOAT_CLEARANCE * MOAT_CLEARANCE;
}

static TilePoint site_of(const Layout *layout, Region region) {
    return region_site(&layout->generator->regions, region);
}

/* The room where a site's roads meet. */
static RoomPoint hub_room(TilePoint site) {
    return tile_room(tile_offset(site, 0, 2));
}

static Road road_between(Region from, Direction direction) {
    if (direction == EAST || direction == SOUTH) {
        return (Road){from, direction};
    }
    return (Road){region_toward(from, direction), direction == WEST ? EAST : SOUTH};
}

static TilePoint road_gate(const Layout *layout, Road road) {
    return region_gate(&layout->generator->regions, site_of(layout, road.from),
                       site_of(layout, region_toward(road.from, road.direction)));
}

static bool keeps_off_moat(const Layout *layout, Region from, Direction direction) {
    const Opening *opening = &layout->generator->opening;
    return !opening_in_moat(opening, site_of(layout, region_toward(from, direction))) &&
           !opening_in_moat(opening, road_gate(layout, road_between(from, direction)));
}

/* The only way that roads and the home grow: false if there is no room for more. No seed is known
 * to come near that. One that did would have fewer roads, or be laid out again. */
static bool add_road(Layout *layout, Region from, Direction direction, bool widens_home) {
    Opening *opening = &layout->generator->opening;
    Home *home = &layout->home;
    if (opening->road_count == ROADS_MAX || home->count == HOME_MAX) {
        return false;
    }
    opening->roads[opening->road_count++] = road_between(from, direction);
    if (widens_home) {
        Region next = region_toward(from, direction);
        RoomPoint room = hub_room(site_of(layout, next));
        home->least = (RoomPoint){MIN(home->least.gx, room.gx), MIN(home->least.gy, room.gy)};
        home->most = (RoomPoint){MAX(home->most.gx, room.gx), MAX(home->most.gy, room.gy)};
        home->regions[home->count++] = next;
    }
    return true;
}

/* A walk that spans so many columns and rows of rooms enters at least this many. */
static int64_t home_rooms(const Home *home) {
    return home->most.gx - home->least.gx + home->most.gy - home->least.gy + 1;
}

/* Lays roads by a random staircase, and returns false if the moat stops them short. */
static bool lay_roads(Layout *layout, Region from, Region to, bool widens_home) {
    while (!region_equal(from, to)) {
        int64_t across = to.x - from.x;
        int64_t down = to.y - from.y;
        Direction direction =
            random_below(&layout->random, (uint32_t)(ABS(across) + ABS(down))) < ABS(across)
                ? direction_of(across, 0)
                : direction_of(0, down);
        if (!keeps_off_moat(layout, from, direction) ||
            !add_road(layout, from, direction, widens_home)) {
            return false;
        }
        from = region_toward(from, direction);
    }
    return true;
}

/* The first leg is a short walk. The others are longer, and do not lead back past the camp. */
static bool is_good_leg(TilePoint start, TilePoint from, TilePoint to) {
    int64_t rooms = room_distance(tile_room(from), tile_room(to));
    uint64_t squared = tile_distance_squared(from, to);
    if (tile_equal(from, start)) {
        return rooms >= 3 && rooms <= 6 && squared > LEG_LEAST * LEG_LEAST / 4;
    }
    return rooms >= 6 && rooms <= 11 && squared > LEG_LEAST * LEG_LEAST &&
           tile_distance_squared(start, to) > squared * 3 / 4;
}

/* No ember cave may stand in the moat. Beacons are too far apart to. */
static bool moat_is_empty(const Layout *layout, Shire island) {
    const Generator *generator = layout->generator;
    for (int32_t i = 0; i < 9; i++) {
        Shire shire = {island.x + i % 3 - 1, island.y + i / 3 - 1};
        if (opening_in_moat(&generator->opening,
                            site_of(layout, chain_cave(&generator->chain, shire)))) {
            return false;
        }
    }
    return true;
}

/* Draws a chain, and says whether its first three beacons make a good journey. */
static bool try_layout(Layout *layout) {
    Generator *generator = layout->generator;
    const Chain *chain = &generator->chain;
    generator->chain = chain_make(hash_mix(generator->regions.key, random_next(&layout->random)));
    TilePoint start = gen_start(generator);
    Shire home = chain_shire(chain, CAMP);
    if (region_equal(chain_cave(chain, home), CAMP) ||
        region_equal(chain_beacon(chain, home), CAMP)) {
        return false;
    }
    Shire shires[3] = {chain_nearest(chain, &generator->regions, start)};
    TilePoint sites[3];
    for (int32_t i = 0; i < 3; i++) {
        shires[i] = i == 0 ? shires[0] : chain_next(chain, shires[i - 1]);
        layout->beacons[i] = chain_beacon(chain, shires[i]);
        sites[i] = site_of(layout, layout->beacons[i]);
        if (!is_good_leg(start, i == 0 ? start : sites[i - 1], sites[i])) {
            return false;
        }
    }
    generator->opening = (Opening){.walled = sites[1], .island = sites[2]};
    layout->home = (Home){.regions = {CAMP}, .count = 1};
    if (!moat_is_empty(layout, shires[2]) || !lay_roads(layout, CAMP, layout->beacons[0], true) ||
        !lay_roads(layout, layout->beacons[0], layout->beacons[1], false) ||
        !lay_roads(layout, layout->beacons[1], chain_cave(chain, shires[1]), false)) {
        return false;
    }
    lay_roads(layout, layout->beacons[1], layout->beacons[2], false); /* as far as the shore */
    return true;
}

static Sample land_at(const Layout *layout, TilePoint origin, TilePoint tile) {
    return terrain_at(&layout->generator->terrain, tile_offset(origin, tile.x, tile.y));
}

static int32_t wetness(const Layout *layout, TilePoint origin, TilePoint tile) {
    return CLAMP(DRY_ENOUGH - land_at(layout, origin, tile).elevation, 0, 1500);
}

/* How much shaping the terrain at `origin` would need; it stops counting at `limit`. */
static int32_t misfit(const Layout *layout, TilePoint origin, int32_t limit) {
    const Opening *opening = &layout->generator->opening;
    Sample island = land_at(layout, origin, opening->island);
    int32_t cost = 2 * MAX(island.continent - LEVEL_OFFSHORE + 200, 0);
    if (cost >= limit) {
        return cost;
    }
    Sample camp = land_at(layout, origin, site_of(layout, CAMP));
    BiomeId biome = terrain_biome(camp);
    bool harsh = biome == BIOME_DESERT || biome == BIOME_SNOWFIELD || biome == BIOME_MARSH;
    cost += 4 * MAX(DRY_ENOUGH - camp.elevation, 0) + MAX(camp.elevation - 4000, 0) +
            MAX(camp.crag + 1000, 0) + (harsh ? 2400 : 0);
    for (int32_t i = 0; i < opening->road_count && cost < limit; i++) {
        Road road = opening->roads[i];
        cost += wetness(layout, origin, road_gate(layout, road));
    }
    return cost < limit ? cost + 2 * wetness(layout, origin, opening->walled) : cost;
}

static void fit_terrain(Layout *layout) {
    TilePoint best = {0, 0};
    int32_t least = INT32_MAX;
    for (int64_t draft = 0; draft < DRAFTS && least > GOOD_ENOUGH; draft++) {
        TilePoint origin = {draft * 1009, draft * 617};
        int32_t cost = misfit(layout, origin, least);
        if (cost < least) {
            least = cost;
            best = origin;
        }
    }
    terrain_slide(&layout->generator->terrain, best);
}

/* Adds the driest road that takes a walker into more rooms. */
static bool widen_home(Layout *layout) {
    const Home *home = &layout->home;
    Region best = CAMP;
    Direction best_direction = NORTH;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < home->count; i++) {
        for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction += 2) {
            Region next = region_toward(home->regions[i], direction);
            TilePoint site = site_of(layout, next);
            RoomPoint room = hub_room(site);
            bool within = room.gx >= home->least.gx && room.gx <= home->most.gx &&
                          room.gy >= home->least.gy && room.gy <= home->most.gy;
            if (within || region_equal(next, layout->beacons[1])) {
                continue;
            }
            /* Near the camp, to be found, but not from the camp itself, to keep it simple. */
            int32_t cost = 40 * (int32_t)(ABS(next.x) + ABS(next.y)) +
                           (int32_t)random_below(&layout->random, 100) + (i == 0 ? 60 : 0);
            cost += cost < least ? wetness(layout, (TilePoint){0, 0}, site) : 0;
            if (cost < least && keeps_off_moat(layout, home->regions[i], direction)) {
                least = cost;
                best = home->regions[i];
                best_direction = direction;
            }
        }
    }
    return add_road(layout, best, best_direction, true);
}

void opening_settle(Generator *generator) {
    Layout layout = {.generator = generator,
                     .random = random_at(generator->seed, STREAM_BEACONS, 0, 0)};
    while (!try_layout(&layout)) {
    }
    fit_terrain(&layout);
    while (home_rooms(&layout.home) < ROOMS_ON_FOOT && widen_home(&layout)) {
    }
}
