/* A floor is a grid of cells with a chamber in each. One cell is the vault, whose only way in is a
 * door from the cell south of it; the others are joined by a random spanning tree and a few loops.
 * The key lies in one of those others, so it is always before the door. */
#include "gen/cave_map.h"

enum { CELLS_MAX = CAVE_COLUMNS_MAX * CAVE_ROWS_MAX, WALL_ROWS = 2 };

typedef struct {
    int32_t columns, rows;
    int32_t ladder, key, vault; /* cells, numbered row by row */
    GroundId theme;             /* the ground of its patches, which decides what grows */
    CavePoint middles[CELLS_MAX];
    Random random;
} Plan;

Random cave_random(uint64_t seed, Stream stream, Level level) {
    uint64_t cave = hash_point(hash_stream(seed, stream), level.entrance.x, level.entrance.y);
    return random_seeded(cave, (uint64_t)level.floor);
}

int32_t cave_floor_count(uint64_t seed, TilePoint mouth) {
    static const int32_t COUNTS[] = {1, 2, 2, 2, FLOORS_MAX, FLOORS_MAX};
    Random random = cave_random(seed, STREAM_CAVE_LAYOUT, cave_level(mouth, 0));
    return COUNTS[random_below(&random, COUNT_OF(COUNTS))];
}

static int32_t cells_apart(const Plan *plan, int32_t a, int32_t b) {
    return ABS(a % plan->columns - b % plan->columns) + ABS(a / plan->columns - b / plan->columns);
}

static CavePoint cell_corner(const Plan *plan, int32_t cell) {
    return (CavePoint){cell % plan->columns * CAVE_CELL_WIDTH,
                       cell / plan->columns * CAVE_CELL_HEIGHT};
}

/* No two floors of a cave are alike. */
static GroundId theme_of(uint64_t seed, Level level) {
    static const GroundId THEMES[] = {GROUND_DIRT, GROUND_MARSH, GROUND_SAND, GROUND_SNOW};
    Random random =
        cave_random(seed, STREAM_CAVE_LAYOUT, cave_level(level.entrance, FLOORS_MAX + 1));
    return THEMES[(random_below(&random, COUNT_OF(THEMES)) + (uint32_t)level.floor) %
                  COUNT_OF(THEMES)];
}

static Plan plan_floor(uint64_t seed, Level level) {
    Plan plan = {.random = cave_random(seed, STREAM_CAVE_LAYOUT, level)};
    plan.columns = random_between(&plan.random, 3, level.floor == 1 ? 3 : CAVE_COLUMNS_MAX);
    plan.rows = random_between(&plan.random, 2, level.floor == 1 ? 2 : CAVE_ROWS_MAX);
    plan.theme = theme_of(seed, level);
    int32_t cells = plan.columns * plan.rows;
    for (int32_t cell = 0; cell < cells; cell++) {
        CavePoint corner = cell_corner(&plan, cell);
        plan.middles[cell].x = corner.x + CAVE_CELL_WIDTH / 2 + random_between(&plan.random, -4, 3);
        plan.middles[cell].y =
            corner.y + CAVE_CELL_HEIGHT / 2 + random_between(&plan.random, -2, 2);
    }
    plan.vault = random_between(&plan.random, 0, cells - plan.columns - 1);
    plan.ladder = (plan.vault + random_between(&plan.random, 1, cells - 1)) % cells;
    int32_t best = -1;
    for (int32_t cell = 0; cell < cells; cell++) {
        int32_t score = random_between(&plan.random, 0, 3) + cells_apart(&plan, cell, plan.ladder) +
                        cells_apart(&plan, cell, plan.vault + plan.columns);
        if (cell != plan.vault && cell != plan.ladder && score > best) {
            best = score;
            plan.key = cell;
        }
    }
    return plan;
}

static CavePoint door_of(const Plan *plan) {
    int32_t porch = plan->vault + plan->columns;
    return (CavePoint){plan->middles[porch].x, cell_corner(plan, porch).y + WALL_ROWS - 1};
}

static CaveFloor floor_of(const Plan *plan, Level level) {
    CavePoint ladder = plan->middles[plan->ladder];
    CavePoint key = plan->middles[plan->key];
    CavePoint goal = plan->middles[plan->vault];
    CavePoint door = door_of(plan);
    TilePoint corner = tile_offset(level.entrance, -ladder.x, -ladder.y);
    return (CaveFloor){
        .bounds = {corner.x, corner.y, plan->columns * CAVE_CELL_WIDTH,
                   plan->rows * CAVE_CELL_HEIGHT},
        .ladder = level.entrance,
        .key = tile_offset(corner, key.x, key.y),
        .door = tile_offset(corner, door.x, door.y),
        .goal = tile_offset(corner, goal.x, goal.y),
    };
}

CaveFloor cave_floor(uint64_t seed, Level level) {
    Plan plan = plan_floor(seed, level);
    return floor_of(&plan, level);
}

static void dig_box(CaveMap *map, CavePoint first, CavePoint last) {
    for (int32_t y = first.y; y <= last.y; y++) {
        for (int32_t x = first.x; x <= last.x; x++) {
            map->tiles[y][x].ground = GROUND_STONE;
            map->tiles[y][x].kept = true;
        }
    }
}

typedef struct {
    CavePoint middle;
    int32_t wide, high; /* radii */
} Oval;

static bool in_oval(Oval oval, CavePoint point) {
    int32_t across = 2 * oval.wide + 1;
    int32_t down = 2 * oval.high + 1;
    int32_t x = 2 * (point.x - oval.middle.x) * down;
    int32_t y = 2 * (point.y - oval.middle.y) * across;
    return x * x + y * y <= across * across * down * down;
}

/* Somewhere within `reach` of the chamber's middle, or half as far up and down. */
static Oval draw_oval(Plan *plan, int32_t cell, int32_t reach, int32_t wide_most) {
    Oval oval = {plan->middles[cell], 0, 0};
    oval.middle.x += random_between(&plan->random, -reach, reach);
    oval.middle.y += random_between(&plan->random, -reach / 2, reach / 2);
    oval.wide = random_between(&plan->random, (wide_most + 1) / 2, wide_most);
    oval.high = random_between(&plan->random, (wide_most + 2) / 3, (wide_most + 1) / 2);
    return oval;
}

/* Rock gives way to stone, and stone to anything else; the cell's walls are left standing. */
static void fill_oval(CaveMap *map, const Plan *plan, int32_t cell, Oval oval, GroundId ground) {
    CavePoint corner = cell_corner(plan, cell);
    CavePoint first = {MAX(corner.x + 1, oval.middle.x - oval.wide),
                       MAX(corner.y + WALL_ROWS, oval.middle.y - oval.high)};
    CavePoint last = {MIN(corner.x + CAVE_CELL_WIDTH - 2, oval.middle.x + oval.wide),
                      MIN(corner.y + CAVE_CELL_HEIGHT - 2, oval.middle.y + oval.high)};
    for (CavePoint at = first; at.y <= last.y; at.y++) {
        for (at.x = first.x; at.x <= last.x; at.x++) {
            CaveTile *tile = &map->tiles[at.y][at.x];
            bool fits = ground == GROUND_STONE     ? tile->ground == GROUND_ROCK
                        : ground == GROUND_SHALLOW ? cave_can_block(map, at)
                                                   : tile->ground == GROUND_STONE;
            if (fits && in_oval(oval, at)) {
                tile->ground = (uint8_t)ground;
            }
        }
    }
}

/* Each oval's own middle lies within the box dug first, so the chamber is in one piece. */
static void dig_chamber(CaveMap *map, Plan *plan, int32_t cell) {
    CavePoint middle = plan->middles[cell];
    dig_box(map, (CavePoint){middle.x - 2, middle.y - 1}, (CavePoint){middle.x + 2, middle.y + 1});
    int32_t size = random_between(&plan->random, 6, 10);
    for (int32_t i = 0; i < 4; i++) {
        fill_oval(map, plan, cell, draw_oval(plan, cell, 3, size), GROUND_STONE);
    }
}

/* Wanders, but never away from the far end, so it stays inside the two cells. */
static void dig_corridor(CaveMap *map, Plan *plan, CavePoint at, CavePoint end) {
    while (at.x != end.x || at.y != end.y) {
        int32_t across = ABS(end.x - at.x);
        if (random_between(&plan->random, 1, across + ABS(end.y - at.y)) <= across) {
            at.x += SIGN(end.x - at.x);
        } else {
            at.y += SIGN(end.y - at.y);
        }
        dig_box(map, (CavePoint){at.x - 1, at.y - 1}, (CavePoint){at.x + 1, at.y + 1});
    }
}

static void join_chambers(CaveMap *map, Plan *plan) {
    int32_t cells = plan->columns * plan->rows;
    uint32_t joined = 1U << plan->ladder;
    uint32_t all = ((1U << cells) - 1) & ~(1U << plan->vault);
    while (joined != all) {
        int32_t from = random_between(&plan->random, 0, cells - 1);
        Direction side = (Direction)(2 * random_below(&plan->random, 4));
        int32_t to = from + DIRECTIONS[side].y * plan->columns + DIRECTIONS[side].x;
        if (!(joined >> from & 1) || to < 0 || to >= cells || to == plan->vault ||
            cells_apart(plan, from, to) != 1) {
            continue;
        }
        if (!(joined >> to & 1) || random_below(&plan->random, 12) == 0) {
            dig_corridor(map, plan, plan->middles[from], plan->middles[to]);
            joined |= 1U << to;
        }
    }
}

static void dig_doorway(CaveMap *map, Plan *plan) {
    CavePoint door = door_of(plan);
    CavePoint porch = plan->middles[plan->vault + plan->columns];
    CavePoint inside = {door.x, door.y - WALL_ROWS - 2};
    dig_corridor(map, plan, plan->middles[plan->vault], inside);
    dig_box(map, inside, door);
    dig_box(map, (CavePoint){door.x - 2, door.y + 1}, (CavePoint){door.x + 2, porch.y});
    map->tiles[door.y][door.x].object = OBJECT_DOOR;
    map->tiles[door.y + 1][door.x - 2].object = OBJECT_PILLAR;
    map->tiles[door.y + 1][door.x + 2].object = OBJECT_PILLAR;
}

/* Against the north wall, if there is room there. */
static void place_chest(CaveMap *map, Plan *plan, int32_t cell) {
    CavePoint at = plan->middles[cell];
    at.x += random_below(&plan->random, 2) ? 2 : -2;
    while (at.y > cell_corner(plan, cell).y + WALL_ROWS &&
           map->tiles[at.y - 1][at.x].ground != GROUND_ROCK) {
        at.y--;
    }
    if (cave_can_block(map, at) && map->tiles[at.y + 1][at.x].object == OBJECT_NONE) {
        map->tiles[at.y][at.x].object = OBJECT_CHEST;
        map->tiles[at.y + 1][at.x].kept = true;
    }
}

/* What is left of a hall: paving round the middle, between two rows of pillars. */
static void build_hall(CaveMap *map, Plan *plan, int32_t cell) {
    CavePoint middle = plan->middles[cell];
    for (int32_t y = -2; y <= 2; y++) {
        for (int32_t x = -4; x <= 4; x++) {
            CavePoint at = {middle.x + x, middle.y + y};
            CaveTile *tile = &map->tiles[at.y][at.x];
            bool worn = random_below(&plan->random, 4) == 0;
            if (ABS(y) == 2 && x % 3 == 0 && x != 0 && cave_can_block(map, at)) {
                tile->object = worn ? OBJECT_BROKEN_PILLAR : OBJECT_PILLAR;
            } else if (tile->ground == GROUND_STONE && tile->object == OBJECT_NONE &&
                       !(worn && ABS(x) + ABS(y) > 3)) {
                tile->object = OBJECT_PAVING;
            }
        }
    }
}

static void furnish(CaveMap *map, Plan *plan, int32_t cell) {
    if (cell == plan->vault || (cell != plan->ladder && random_below(&plan->random, 3) == 0)) {
        place_chest(map, plan, cell);
    }
    if (cell == plan->vault || cell == plan->key) {
        build_hall(map, plan, cell);
        return;
    }
    for (int32_t i = 0; i < 2; i++) {
        fill_oval(map, plan, cell, draw_oval(plan, cell, 5, 6), plan->theme);
    }
    if (random_below(&plan->random, 2) == 0) {
        Oval pool = draw_oval(plan, cell, 3, 5);
        pool.middle.y += pool.middle.y > plan->middles[cell].y ? 4 : -4;
        /* Water spreads from the walls, a tile or so further each time. */
        for (int32_t i = 0; i < pool.high + 1; i++) {
            fill_oval(map, plan, cell, pool, GROUND_SHALLOW);
        }
    }
}

static void place_at_middle(CaveMap *map, const Plan *plan, int32_t cell, ObjectId object) {
    map->tiles[plan->middles[cell].y][plan->middles[cell].x].object = (uint8_t)object;
}

void cave_dig(uint64_t seed, Level level, CaveMap *map) {
    Plan plan = plan_floor(seed, level);
    int32_t cells = plan.columns * plan.rows;
    map->floor = floor_of(&plan, level);
    for (int32_t y = 0; y < CAVE_HEIGHT_MAX; y++) {
        for (int32_t x = 0; x < CAVE_WIDTH_MAX; x++) {
            map->tiles[y][x] = (CaveTile){.ground = GROUND_ROCK};
        }
    }
    for (int32_t cell = 0; cell < cells; cell++) {
        dig_chamber(map, &plan, cell);
    }
    join_chambers(map, &plan);
    dig_doorway(map, &plan);
    bool last = level.floor == cave_floor_count(seed, level.entrance);
    place_at_middle(map, &plan, plan.ladder, OBJECT_LADDER);
    place_at_middle(map, &plan, plan.key, OBJECT_KEY);
    place_at_middle(map, &plan, plan.vault, last ? OBJECT_HEARTH : OBJECT_STAIRS);
    for (int32_t cell = 0; cell < cells; cell++) {
        furnish(map, &plan, cell);
    }
}
