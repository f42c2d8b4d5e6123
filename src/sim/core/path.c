#include "sim/core/path.h"

#include "base/memory.h"

enum {
    SIDE_COST = 10,
    CORNER_COST = 14,
    WATER_TOLL = 2,     /* prefer a bridge to the boat */
    CLEARING_TOLL = 20, /* and a short way round to felling */
    SHORE_REACH = 24,
    ANY_WAY_GREED = 8, /* finds a longer way than the shortest, having looked at far fewer tiles */
};

typedef enum { WAY_UNKNOWN, WAY_LAND, WAY_WATER, WAY_CLEARED, WAY_BLOCKED } Way;

typedef struct {
    uint32_t cost; /* from the start, plus one; 0 until reached */
    uint8_t way, came;
    bool done;
} Node;

typedef struct {
    World *world;
    PathQuery query;
    GroundSet opened;
    int64_t greed; /* how many times over the way still to go is counted */
    Node *nodes;
    uint64_t *heap; /* the estimate in the high half, the node in the low */
    size_t count, capacity;
} Search;

static bool can_clear(ObjectId object, Means means) {
    for (; object_has(object, TRAIT_SOLID); object = OBJECTS[object].leaves) {
        Verb verb = OBJECTS[object].verb;
        if (!(means.axe && (verb == VERB_CHOP || verb == VERB_PICK)) &&
            !(means.pick && verb == VERB_MINE)) {
            return false;
        }
    }
    return true;
}

bool path_can_cross(Level level, TilePoint at, Tile tile, Means means) {
    if (object_has(tile.object, TRAIT_SOLID)) {
        if (!can_clear(tile.object, means)) {
            return false;
        }
        tile.object = OBJECT_NONE;
    }
    return path_passable(tile, means.boat) || (means.pick && tile.ground == GROUND_ROCK &&
                                               level.kind == LEVEL_OUTDOORS && tile_in_world(at));
}

static uint32_t node_index(const Search *search, TilePoint tile) {
    return (uint32_t)area_index(search->query.bounds, tile);
}

static Way way_at(Search *search, TilePoint at) {
    if (!area_contains(search->query.bounds, at)) {
        return WAY_BLOCKED;
    }
    Node *node = &search->nodes[node_index(search, at)];
    if (node->way == WAY_UNKNOWN) {
        static const Way BY_FOOTING[] = {[FOOTING_FREE] = WAY_LAND,
                                         [FOOTING_WATER] = WAY_WATER,
                                         [FOOTING_BLOCKED] = WAY_CLEARED};
        Tile tile = world_tile(search->world, search->query.level, at);
        bool open = path_can_cross(search->query.level, at, tile, search->query.means);
        node->way = (uint8_t)(open ? BY_FOOTING[tile_footing(tile)] : WAY_BLOCKED);
        if (node->way > WAY_WATER && path_is_opened(at, tile, search->opened)) {
            node->way = WAY_LAND;
        }
    }
    return node->way;
}

/* How far outside the goal a tile is along each axis. */
static TilePoint gap(TileArea goal, TilePoint at) {
    return (TilePoint){ABS(at.x - CLAMP(at.x, goal.x, goal.x + goal.width - 1)),
                       ABS(at.y - CLAMP(at.y, goal.y, goal.y + goal.height - 1))};
}

static uint64_t gap_squared(TileArea goal, TilePoint at) {
    return tile_distance_squared(gap(goal, at), (TilePoint){0, 0});
}

static void push(Search *search, TilePoint at, uint32_t cost) {
    TilePoint left = gap(search->query.goal, at);
    int64_t to_go =
        SIDE_COST * MAX(left.x, left.y) + (CORNER_COST - SIDE_COST) * MIN(left.x, left.y);
    uint64_t entry = (uint64_t)(cost + search->greed * to_go) << 32 | node_index(search, at);
    search->heap =
        memory_reserve(search->heap, &search->capacity, search->count + 1, sizeof *search->heap);
    size_t slot = search->count++;
    for (; slot > 0 && search->heap[(slot - 1) / 2] > entry; slot = (slot - 1) / 2) {
        search->heap[slot] = search->heap[(slot - 1) / 2];
    }
    search->heap[slot] = entry;
}

static uint32_t pop(Search *search) {
    uint64_t *heap = search->heap;
    uint64_t first = heap[0];
    uint64_t last = heap[--search->count];
    size_t slot = 0;
    for (size_t child = 1; child < search->count; slot = child, child = 2 * child + 1) {
        child += child + 1 < search->count && heap[child + 1] < heap[child];
        if (heap[child] >= last) {
            break;
        }
        heap[slot] = heap[child];
    }
    heap[slot] = last;
    return (uint32_t)first;
}

static void expand(Search *search, TilePoint at, uint32_t cost) {
    static const uint32_t TOLLS[] = {[WAY_WATER] = WATER_TOLL, [WAY_CLEARED] = CLEARING_TOLL};
    Way ways[DIRECTION_COUNT];
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        ways[direction] = way_at(search, tile_toward(at, direction));
    }
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        bool corner = direction % 2 == 1;
        if (ways[direction] == WAY_BLOCKED ||
            (corner && (ways[direction] > WAY_WATER || ways[direction - 1] > WAY_WATER ||
                        ways[(direction + 1) % DIRECTION_COUNT] > WAY_WATER))) {
            continue;
        }
        TilePoint next = tile_toward(at, direction);
        Node *node = &search->nodes[node_index(search, next)];
        uint32_t total = cost + (corner ? CORNER_COST : SIDE_COST) + TOLLS[ways[direction]];
        if (node->cost == 0 || (total < node->cost && !node->done)) {
            node->cost = total;
            node->came = (uint8_t)direction;
            push(search, next, total);
        }
    }
}

/* No path can end nearer the goal than the nearest open tile does. Knowing that spares a click on a
 * lake or a cliff from searching every tile within bounds. */
static uint64_t nearest_possible(Search *search) {
    TileArea goal = search->query.goal;
    uint64_t nearest = UINT64_MAX;
    for (int32_t ring = 0; ring <= SHORE_REACH; ring++) {
        if (nearest <= (uint64_t)ring * (uint64_t)ring) {
            return nearest;
        }
        for (int32_t y = -ring; y < goal.height + ring; y++) {
            for (int32_t x = -ring; x < goal.width + ring; x++) {
                TilePoint at = {goal.x + x, goal.y + y};
                if (way_at(search, at) != WAY_BLOCKED) {
                    nearest = MIN(nearest, gap_squared(goal, at));
                }
            }
        }
    }
    return 0;
}

static Path trace_back(const Search *search, TilePoint at, bool reached) {
    Path path = {.reached = reached};
    size_t capacity = 0;
    while (!tile_equal(at, search->query.from)) {
        uint8_t came = search->nodes[node_index(search, at)].came;
        path.steps = memory_reserve(path.steps, &capacity, path.count + 1, 1);
        path.steps[path.count++] = came;
        at = tile_offset(at, -DIRECTIONS[came].x, -DIRECTIONS[came].y);
    }
    return path;
}

/* A goal far outside the bounds is as good as one just outside, in the same direction. */
static TileArea within_reach(TileArea goal, TileArea bounds, TilePoint from) {
    int64_t far = MAX(ABS(goal.x - from.x), ABS(goal.y - from.y));
    int64_t shrink = MAX(1, far / MAX(bounds.width, bounds.height));
    goal.x = from.x + (goal.x - from.x) / shrink;
    goal.y = from.y + (goal.y - from.y) / shrink;
    return goal;
}

static Path search_for(World *world, PathQuery query, GroundSet opened, int64_t greed) {
    TileArea bounds = query.bounds;
    query.goal = within_reach(query.goal, bounds, query.from);
    Search search = {.world = world, .query = query, .opened = opened, .greed = greed};
    search.nodes = memory_zeroed((size_t)bounds.width * (size_t)bounds.height, sizeof(Node));
    search.nodes[node_index(&search, query.from)].cost = 1;
    push(&search, query.from, 1);

    uint64_t wanted = query.beside ? 1 : 0;
    uint64_t possible = MAX(wanted, nearest_possible(&search));
    uint64_t nearest = UINT64_MAX;
    TilePoint best = query.from;
    while (search.count > 0 && nearest > possible) {
        uint32_t index = pop(&search);
        Node *node = &search.nodes[index];
        if (node->done) {
            continue;
        }
        node->done = true;
        TilePoint at = area_tile(bounds, (int32_t)index);
        uint64_t distance = gap_squared(query.goal, at);
        if (distance >= wanted && distance < nearest) {
            nearest = distance;
            best = at;
        }
        expand(&search, at, node->cost);
    }
    Path path = trace_back(&search, best, nearest == wanted);
    free(search.nodes);
    free(search.heap);
    return path;
}

Path path_find(World *world, PathQuery query) {
    return search_for(world, query, 0, 1);
}

Path path_find_over(World *world, PathQuery query, GroundSet opened) {
    return search_for(world, query, opened, 1);
}

PathQuery path_journey(Level level, TilePoint from, TilePoint to, Means means) {
    TileArea bounds = {MIN(from.x, to.x) - JOURNEY_MARGIN, MIN(from.y, to.y) - JOURNEY_MARGIN,
                       (int32_t)ABS(to.x - from.x) + 2 * JOURNEY_MARGIN + 1,
                       (int32_t)ABS(to.y - from.y) + 2 * JOURNEY_MARGIN + 1};
    return (PathQuery){level, bounds, from, {to.x, to.y, 1, 1}, true, means};
}

bool path_exists(World *world, PathQuery query) {
    Path path = search_for(world, query, 0, ANY_WAY_GREED);
    free(path.steps);
    return path.reached;
}
