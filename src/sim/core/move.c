/* The player's feet are a small box that moves one axis at a time, and slips round corners. */
#include "sim/core/path.h"
#include "sim/core/private.h"

enum {
    HALF_WIDTH = 5, /* pixels */
    HALF_HEIGHT = 4,
    SLIP_PIXELS = 8,
    EDGING_PIXELS = TILE_PIXELS / 2 + HALF_WIDTH, /* from the middle of a tile, round it */
    EDGING_SPEED = SUBPIXELS / 3,
    WALK_SPEED = SUBPIXELS * 3 / 2, /* a room in six seconds */
    RUN_SPEED = SUBPIXELS * 5 / 2,
    DIAGONAL = 181, /* out of 256 */
};

static TileArea tiles_under(Position position) {
    PixelPoint feet = position_pixel(position);
    TilePoint first = pixel_tile((PixelPoint){feet.x - HALF_WIDTH, feet.y - HALF_HEIGHT});
    TilePoint last = pixel_tile((PixelPoint){feet.x + HALF_WIDTH - 1, feet.y + HALF_HEIGHT - 1});
    return (TileArea){first.x, first.y, (int32_t)(last.x - first.x) + 1,
                      (int32_t)(last.y - first.y) + 1};
}

void move_off(Sim *sim, TilePoint tile) {
    TilePoint here = sim_tile(sim);
    Position before = sim->player.position;
    while (area_contains(tiles_under(sim->player.position), tile)) {
        sim->player.position =
            position_moved(sim->player.position, (int32_t)(here.x - tile.x) * SUBPIXELS,
                           (int32_t)(here.y - tile.y) * SUBPIXELS);
    }
    discovery_by_moving(sim, before);
}

GroundSet sim_opened_ground(const Sim *sim) {
    GroundSet opened = 0;
    EACH_FEATURE (active, sim) {
        opened |= active->feature->opens ? active->feature->opens(sim) : 0;
    }
    return opened;
}

bool sim_on_opened_ground(const Sim *sim) {
    GroundSet opened = sim_opened_ground(sim);
    TileArea under = tiles_under(sim->player.position);
    for (int32_t i = 0; i < area_count(under); i++) {
        TilePoint at = area_tile(under, i);
        if (path_is_opened(at, sim_tile_at(sim, at), opened)) {
            return true;
        }
    }
    return false;
}

/* The features are asked only about what is in the way, so plain walking costs them nothing. */
bool move_can_enter(const Sim *sim, TilePoint tile) {
    Tile found = sim_tile_at(sim, tile);
    return path_passable(found, sim_has(sim, ITEM_BOAT)) ||
           path_is_opened(tile, found, sim_opened_ground(sim));
}

static bool fits(const Sim *sim, int32_t x, int32_t y) {
    TileArea under = tiles_under(position_moved(sim->player.position, x, y));
    for (int32_t row = 0; row < under.height; row++) {
        for (int32_t column = 0; column < under.width; column++) {
            if (!move_can_enter(sim, (TilePoint){under.x + column, under.y + row})) {
                return false;
            }
        }
    }
    return true;
}

/* One of x and y is 0. False if it could not move at all. */
static bool advance(Sim *sim, int32_t x, int32_t y) {
    while ((x != 0 || y != 0) && !fits(sim, x, y)) {
        x -= CLAMP(x, -SUBPIXELS, SUBPIXELS);
        y -= CLAMP(y, -SUBPIXELS, SUBPIXELS);
    }
    sim->player.position = position_moved(sim->player.position, x, y);
    return x != 0 || y != 0;
}

void move_by(Sim *sim, int32_t x, int32_t y) {
    advance(sim, x, 0);
    advance(sim, 0, y);
}

/* Blocked straight ahead: sidestep toward the nearest gap, if there is one close by. In the story a
 * runner gets round a lone tree too, but slowly at first, so as to be able to stop and use it. */
static void slip(Sim *sim, DirectionInfo ahead, int32_t speed) {
    int32_t most = sim->mode == MODE_STORY && sim->player.running ? EDGING_PIXELS : SLIP_PIXELS;
    for (int32_t reach = SUBPIXELS; reach <= most * SUBPIXELS; reach += SUBPIXELS) {
        int32_t step = reach > SLIP_PIXELS * SUBPIXELS ? EDGING_SPEED : MIN(reach, speed);
        for (int32_t side = -1; side <= 1; side += 2) {
            int32_t x = ahead.y * side;
            int32_t y = ahead.x * side;
            if (fits(sim, x * reach + ahead.x * SUBPIXELS, y * reach + ahead.y * SUBPIXELS)) {
                advance(sim, x * step, y * step);
                return;
            }
        }
    }
}

int32_t move_speed(const Sim *sim, bool run) {
    int32_t speed = run ? RUN_SPEED : WALK_SPEED;
    if (sim->player.rowing) {
        speed += sim_has_relic(sim, RELIC_FLOAT) ? speed / 2 : 0;
    } else {
        speed += run && sim_has_relic(sim, RELIC_FEATHER) ? speed / 5 : 0;
        speed += object_has(sim_tile_at(sim, sim_tile(sim)).object, TRAIT_QUICK) ? speed / 4 : 0;
    }
    EACH_FEATURE (active, sim) {
        speed = active->feature->pace ? active->feature->pace(sim, speed) : speed;
    }
    return sim->player.haste > 0 ? speed + speed * 2 / 5 : speed;
}

void move_in_direction(Sim *sim, Direction direction, bool run) {
    DirectionInfo ahead = DIRECTIONS[direction];
    sim->player.facing = direction;
    int32_t speed = move_speed(sim, run);
    sim->player.running = run;
    if (ahead.x != 0 && ahead.y != 0) {
        speed = speed * DIAGONAL / 256;
        move_by(sim, ahead.x * speed, ahead.y * speed);
    } else if (!advance(sim, ahead.x * speed, ahead.y * speed)) {
        slip(sim, ahead, speed);
    }
}
