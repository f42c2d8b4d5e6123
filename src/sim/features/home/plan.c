#include "sim/features/home/plan.h"

#include "sim/features/building/building.h"
#include "sim/features/home/floors.h"
#include "sim/features/home/ways.h"

static bool is_single(TileArea area) {
    return area.width == 1 && area.height == 1;
}

static bool is_within(TilePoint a, TilePoint b, int64_t tiles) {
    return ABS(a.x - b.x) <= tiles && ABS(a.y - b.y) <= tiles;
}

static bool refuse(Plan *plan, Saying reason) {
    plan->trouble = reason;
    return false;
}

static bool begin(Plan *plan, const Sim *sim, TilePoint from, TilePoint to) {
    plan->area = tile_surroundings(to, 0, 0);
    plan->count = plan->done = 0;
    plan->cost = (Cost){0};
    plan->trouble = SAYING(SAY_NOTHING);
    if (!tile_in_world(from) || !tile_in_world(to)) {
        return refuse(plan, SAYING(SAY_BEYOND_THE_RIM));
    }
    if (!is_within(from, to, LAY_SIDE_MAX - 1)) {
        return refuse(plan, SAYING_OF(SAY_TOO_LARGE, fact(FACT_COUNT, LAY_SIDE_MAX)));
    }
    plan->area = (TileArea){MIN(from.x, to.x), MIN(from.y, to.y), (int32_t)ABS(to.x - from.x) + 1,
                            (int32_t)ABS(to.y - from.y) + 1};
    if (!sim_outdoors(sim)) {
        return refuse(plan, SAYING(SAY_ONLY_OUTDOORS));
    }
    return is_within(from, sim_tile(sim), LAY_REACH) || refuse(plan, SAYING(SAY_OUT_OF_REACH));
}

/* Walls, doors and windows can take each other's places, and so can fences and gates. */
static bool joins(RecipeId recipe) {
    return RECIPES[recipe].shape == SHAPE_RING || RECIPES[recipe].shape == SHAPE_INSET;
}

RecipeId plan_displaced(const Sim *sim, TilePoint tile, RecipeId recipe) {
    if (RECIPES[recipe].lays) {
        return recipe_of_floor(floors_at(sim, tile));
    }
    RecipeId built = building_built_at(sim, tile);
    bool alike = joins(recipe) && joins(built) && RECIPES[built].kind == RECIPES[recipe].kind;
    return alike || built == recipe ? built : RECIPE_NONE;
}

static bool is_dry(Tile tile) {
    return GROUNDS[tile.ground].footing == FOOTING_FREE;
}

static SentenceId floor_hindrance(const Sim *sim, TilePoint at) {
    Tile tile = sim_tile_at(sim, at);
    if (!is_dry(tile)) {
        return tile.ground == GROUND_ROCK ? SAY_ROCK_IN_THE_WAY : SAY_NEEDS_DRY_GROUND;
    }
    bool stands = building_built_at(sim, at) && !object_has(tile.object, TRAIT_FLAT);
    return stands || object_has(tile.object, TRAIT_SCENERY) ? SAY_NOTHING : SAY_IN_THE_WAY;
}

static SentenceId object_hindrance(const Sim *sim, TilePoint at, RecipeId recipe) {
    ObjectId object = RECIPES[recipe].builds;
    Tile tile = sim_tile_at(sim, at);
    if (plan_displaced(sim, at, recipe)) {
        tile.object = OBJECT_NONE;
    }
    if (object == OBJECT_JETTY) {
        if (GROUNDS[tile.ground].footing != FOOTING_WATER) {
            return SAY_NEEDS_WATER;
        }
        tile.ground = GROUND_SHALLOW; /* its piles find the bottom of any */
    }
    SentenceId reason = building_hindrance(sim, object, at, tile);
    if (reason) {
        return reason;
    }
    if (object_has(object, TRAIT_SOLID) &&
        ways_has_doorstep(sim_tile_at(sim, tile_toward(at, NORTH)).object)) {
        return SAY_KEPT_FOR_VISITORS;
    }
    Tile step = sim_tile_at(sim, tile_toward(at, SOUTH));
    if (object_has(object, TRAIT_DOORSTEP) &&
        (!is_dry(step) || object_has(step.object, TRAIT_SOLID))) {
        return SAY_NEEDS_DOORSTEP;
    }
    bool underfoot = tile_equal(at, sim_tile(sim));
    return underfoot && object_has(object, TRAIT_SOLID | TRAIT_DECK) ? SAY_STEP_OFF : SAY_NOTHING;
}

static SentenceId hindrance(const Sim *sim, Piece piece) {
    return RECIPES[piece.recipe].lays ? floor_hindrance(sim, piece.tile)
                                      : object_hindrance(sim, piece.tile, piece.recipe);
}

/* A drag spares the doors and windows in its way, and lays no floor where a wall would hide it. */
static bool is_needless(const Plan *plan, const Sim *sim, Piece piece) {
    RecipeId old = plan_displaced(sim, piece.tile, piece.recipe);
    if (old == piece.recipe || is_single(plan->area)) {
        return old == piece.recipe;
    }
    ObjectId there = sim_tile_at(sim, piece.tile).object;
    return RECIPES[piece.recipe].lays
               ? object_has(there, TRAIT_ENCLOSES) && object_has(there, TRAIT_SOLID)
               : RECIPES[old].shape == SHAPE_INSET;
}

static void add(Plan *plan, Piece piece, SentenceId reason) {
    plan->list[plan->count++] = (PlannedPiece){piece, reason ? FATE_HINDERED : FATE_DONE};
    plan->done += !reason;
    if (reason && !plan->trouble.sentence) {
        plan->trouble = SAYING(reason);
    }
}

static void add_to_lay(Plan *plan, const Sim *sim, Piece piece) {
    if (!is_needless(plan, sim, piece)) {
        add(plan, piece, hindrance(sim, piece));
    }
}

/* The tile that is x and y from the corner `from`, toward the inside. */
static TilePoint inward(TileArea area, TilePoint from, int32_t x, int32_t y) {
    return tile_offset(from, from.x == area.x ? x : -x, from.y == area.y ? y : -y);
}

/* To and fro, as a field is ploughed. */
static TilePoint furrow_tile(TileArea area, TilePoint from, int32_t index) {
    int32_t x = index % area.width;
    int32_t y = index / area.width;
    return inward(area, from, y % 2 ? area.width - 1 - x : x, y);
}

static int32_t ring_length(TileArea area) {
    return 2 * (area.width + area.height - 2);
}

static TilePoint ring_tile(TileArea area, TilePoint from, int32_t index) {
    int32_t across = area.width - 1;
    int32_t down = area.height - 1;
    int32_t along = index % (across + down);
    int32_t x = MIN(along, across);
    int32_t y = along - x;
    return index < across + down ? inward(area, from, x, y)
                                 : inward(area, from, across - x, down - y);
}

static bool is_corner(TileArea area, TilePoint tile) {
    return (tile.x == area.x || tile.x == area.x + area.width - 1) &&
           (tile.y == area.y || tile.y == area.y + area.height - 1);
}

/* Where the player stands, if that is on the ring, or else in the middle of its front. A ring that
 * has a way in already is given no other. */
static bool find_way_in(const Plan *plan, const Sim *sim, TilePoint from, Piece *way) {
    TileArea area = plan->area;
    TilePoint front = {area.x + area.width / 2, area.y + area.height - 1};
    uint64_t nearest = UINT64_MAX;
    for (int32_t i = 0; i < ring_length(area); i++) {
        Piece piece = {ring_tile(area, from, i), way->recipe};
        if (building_built_at(sim, piece.tile) == way->recipe) {
            return false;
        }
        uint64_t distance = tile_equal(piece.tile, sim_tile(sim))
                                ? 0
                                : 1 + tile_distance_squared(piece.tile, front);
        if (distance < nearest && !is_corner(area, piece.tile) && !hindrance(sim, piece) &&
            RECIPES[building_built_at(sim, piece.tile)].shape != SHAPE_INSET) {
            nearest = distance;
            *way = piece;
        }
    }
    return nearest < UINT64_MAX && sim_knows_recipe(sim, way->recipe);
}

static void add_ring(Plan *plan, const Sim *sim, TilePoint from, RecipeId recipe) {
    Piece way = {.recipe = RECIPES[recipe].kind == BUILDS_WALL ? RECIPE_HOUSE_DOOR : RECIPE_GATE};
    bool entered = find_way_in(plan, sim, from, &way);
    for (int32_t i = 0; i < ring_length(plan->area); i++) {
        Piece piece = {ring_tile(plan->area, from, i), recipe};
        add_to_lay(plan, sim, entered && tile_equal(piece.tile, way.tile) ? way : piece);
    }
}

/* A stroke has at most two recipes, and then each takes one material, so there is always room. */
static void add_cost(Cost *total, Cost more) {
    for (size_t i = 0; i < COST_STACKS_MAX && more.stacks[i].count > 0; i++) {
        Stack *stack = total->stacks;
        while (stack->count > 0 && stack->item != more.stacks[i].item) {
            stack++;
        }
        *stack = (Stack){more.stacks[i].item, stack->count + more.stacks[i].count};
    }
}

static void count_the_cost(Plan *plan, const Sim *sim) {
    Stack lacking = {0};
    for (PlannedPiece *each = plan->list; each < plan->list + plan->count; each++) {
        if (each->fate == FATE_DONE) {
            add_cost(&plan->cost, RECIPES[each->piece.recipe].cost);
            lacking = inventory_lacks(sim, plan->cost);
            each->fate = lacking.count > 0 ? FATE_UNPAID : FATE_DONE;
            plan->done -= lacking.count > 0;
        }
    }
    if (lacking.count > 0) {
        lacking.count -= plan->done > 0 ? sim->player.items[lacking.item] : 0;
        plan->trouble = SAYING_OF(plan->done > 0 ? SAY_NEEDS_MORE : SAY_NEEDS,
                                  fact(FACT_COUNT, lacking.count), fact(FACT_ITEM, lacking.item));
    }
}

static void keep_ways_open(Plan *plan, const Sim *sim) {
    SentenceId reason = ways_shut_by(plan, sim);
    if (reason) {
        for (int32_t i = 0; i < plan->count; i++) {
            plan->list[i].fate = FATE_HINDERED;
        }
        plan->done = 0;
        plan->trouble = SAYING(reason);
    }
}

void plan_laying(Plan *plan, const Sim *sim, TilePoint from, TilePoint to) {
    RecipeId recipe = sim_held(sim).recipe;
    RecipeShape shape = RECIPES[recipe].shape;
    from = shape == SHAPE_RING || shape == SHAPE_FILL ? from : to;
    if (!begin(plan, sim, from, to)) {
        return;
    }
    if (!recipe || (recipe_needs_hammer(recipe) && !sim_has(sim, ITEM_HAMMER))) {
        refuse(plan, SAYING(recipe ? SAY_NEEDS_HAMMER : SAY_HOLD_A_RECIPE));
        return;
    }
    TileArea area = plan->area;
    if (shape == SHAPE_RING && MIN(area.width, area.height) > 2) {
        add_ring(plan, sim, from, recipe);
    } else {
        for (int32_t i = 0; i < area_count(area); i++) {
            add_to_lay(plan, sim, (Piece){furrow_tile(area, from, i), recipe});
        }
    }
    count_the_cost(plan, sim);
    keep_ways_open(plan, sim);
    if (plan->count == 0) {
        refuse(plan, SAYING(SAY_BUILT_ALREADY));
    }
}

void plan_clearing(Plan *plan, const Sim *sim, TilePoint from, TilePoint to) {
    if (!begin(plan, sim, from, to)) {
        return;
    }
    if (sim_held(sim).item != ITEM_HAMMER || !sim_has(sim, ITEM_HAMMER)) {
        refuse(plan, SAYING(SAY_HOLD_THE_HAMMER));
        return;
    }
    for (int32_t i = 0; i < area_count(plan->area); i++) {
        TilePoint tile = furrow_tile(plan->area, from, i);
        RecipeId built = building_built_at(sim, tile);
        Piece piece = {tile, built ? built : recipe_of_floor(floors_at(sim, tile))};
        bool carries = object_has(RECIPES[built].builds, TRAIT_DECK);
        if (piece.recipe) {
            add(plan, piece,
                carries && tile_equal(tile, sim_tile(sim)) ? SAY_STEP_OFF : SAY_NOTHING);
        }
    }
    if (plan->count == 0) {
        refuse(plan, SAYING(SAY_NOTHING_BUILT));
    }
}

void plan_of_hand(Plan *plan, const Sim *sim, TilePoint from, TilePoint to) {
    (sim_held(sim).recipe ? plan_laying : plan_clearing)(plan, sim, from, to);
}
