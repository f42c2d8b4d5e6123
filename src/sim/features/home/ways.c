#include "sim/features/home/ways.h"

#include "sim/core/path.h"

enum {
    WINDOW_SIDE_MAX = LAY_SIDE_MAX + 2 * WAYS_MARGIN,
    WINDOW_TILES_MAX = WINDOW_SIDE_MAX * WINDOW_SIDE_MAX,
};

typedef enum { REACH_UNKNOWN, REACH_BLOCKED, REACH_OPEN } Reach;

typedef struct {
    TileArea area;
    Tile tiles[WINDOW_TILES_MAX];
} Window;

bool ways_has_doorstep(ObjectId object) {
    bool heart = false;
    for (LandmarkKind kind = 0; kind < LANDMARK_COUNT; kind++) {
        heart = heart || LANDMARKS[kind].heart == object;
    }
    return heart || object_has(object, TRAIT_DOORSTEP);
}

static bool can_cross(TilePoint at, Tile tile) {
    return path_can_cross(OUTDOORS, at, tile, (Means){true, true, true});
}

/* Marks REACH_OPEN all that can be walked to from the window's edge. */
static void flood(const Window *window, uint8_t reach[WINDOW_TILES_MAX]) {
    TileArea area = window->area;
    uint16_t queue[WINDOW_TILES_MAX];
    size_t count = 0;
    for (int32_t y = 0, i = 0; y < area.height; y++) {
        for (int32_t x = 0; x < area.width; x++, i++) {
            bool edge = x == 0 || y == 0 || x == area.width - 1 || y == area.height - 1;
            bool clear = can_cross((TilePoint){area.x + x, area.y + y}, window->tiles[i]);
            reach[i] = !clear ? REACH_BLOCKED : edge ? REACH_OPEN : REACH_UNKNOWN;
            if (reach[i] == REACH_OPEN) {
                queue[count++] = (uint16_t)i;
            }
        }
    }
    /* A step off one side lands on the other side's edge, which is settled already. */
    const int32_t steps[] = {-area.width, -1, 1, area.width};
    for (size_t next = 0; next < count; next++) {
        for (size_t side = 0; side < COUNT_OF(steps); side++) {
            int32_t i = queue[next] + steps[side];
            if (i >= 0 && i < area_count(area) && reach[i] == REACH_UNKNOWN) {
                reach[i] = REACH_OPEN;
                queue[count++] = (uint16_t)i;
            }
        }
    }
}

/* A lone piece closes nothing unless it joins two things that block. */
static bool could_shut(const Plan *plan, const Sim *sim) {
    int32_t blocking = 0;
    for (const PlannedPiece *each = plan->list; each < plan->list + plan->count; each++) {
        ObjectId object = RECIPES[each->piece.recipe].builds;
        if (each->fate != FATE_DONE || !object_has(object, TRAIT_SOLID)) {
            continue;
        }
        if (plan->done > 1 || object_has(object, TRAIT_DOORSTEP)) {
            return true;
        }
        for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
            TilePoint beside = tile_toward(each->piece.tile, way);
            blocking += !can_cross(beside, sim_tile_at(sim, beside));
        }
    }
    return blocking > 1;
}

/* Why that tile, which is not in the window's top row, must not be closed in. */
static SentenceId claim_on(const Window *window, const Sim *sim, int32_t index) {
    TilePoint tile = area_tile(window->area, index);
    ObjectId north = window->tiles[index - window->area.width].object;
    if (tile_equal(tile, sim_tile(sim))) {
        return SAY_SHUTS_YOU_IN;
    }
    if (north == OBJECT_HEARTHSTONE || tile_equal(tile, sim->home) ||
        tile_equal(tile, gen_start(sim_generator(sim)))) {
        return SAY_SHUTS_ARRIVALS_IN;
    }
    return ways_has_doorstep(north) ? SAY_SHUTS_OTHERS_OUT : SAY_NOTHING;
}

SentenceId ways_shut_by(const Plan *plan, const Sim *sim) {
    if (!could_shut(plan, sim)) {
        return SAY_NOTHING;
    }
    TileArea area = {plan->area.x - WAYS_MARGIN, plan->area.y - WAYS_MARGIN,
                     plan->area.width + 2 * WAYS_MARGIN, plan->area.height + 2 * WAYS_MARGIN};
    Window window;
    window.area = area;
    world_area(sim->world, OUTDOORS, area, window.tiles);
    uint8_t before[WINDOW_TILES_MAX] = {0};
    uint8_t after[WINDOW_TILES_MAX] = {0};
    flood(&window, before);
    for (const PlannedPiece *each = plan->list; each < plan->list + plan->count; each++) {
        ObjectId object = RECIPES[each->piece.recipe].builds;
        int32_t index = area_index(area, each->piece.tile);
        if (each->fate == FATE_DONE) {
            window.tiles[index].object = (uint8_t)object;
            if (object_has(object, TRAIT_DOORSTEP)) {
                before[index + area.width] = REACH_OPEN; /* a new doorstep has to be */
            }
        }
    }
    flood(&window, after);
    for (int32_t i = area.width; i < area_count(area); i++) {
        bool shut = before[i] == REACH_OPEN && after[i] != REACH_OPEN;
        SentenceId reason = shut ? claim_on(&window, sim, i) : SAY_NOTHING;
        if (reason) {
            return reason;
        }
    }
    return SAY_NOTHING;
}
