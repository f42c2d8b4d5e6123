/* Walking a path, from the middle of one tile to the middle of the next. */
#include "sim/core/private.h"

#include <stdlib.h>

#include "sim/core/path.h"

enum {
    CLICK_REACH = 128, /* tiles */
    STROKE_TICKS = 14,
};

static void take_next_step(Walk *walk) {
    walk->next = tile_toward(walk->next, walk->steps[--walk->count]);
}

void walk_begin(Sim *sim, Command command) {
    TilePoint target = command.tile;
    bool use = command.kind == COMMAND_VISIT;
    TilePoint from = sim_tile(sim);
    Prospect aim = use ? sim_prospect_at(sim, target) : (Prospect){0};
    bool digs = (aim.verb == VERB_MINE && aim.possible) ||
                (aim.verb == VERB_TALK && sim_has(sim, ITEM_PICK));
    PathQuery query = {
        .level = sim->player.level,
        .bounds = tile_surroundings(from, CLICK_REACH, CLICK_REACH),
        .from = from,
        .goal = use ? prospect_extent(sim, target) : tile_surroundings(target, 0, 0),
        .beside = use && !aim.on_oneself,
        .means = {digs, digs, sim_has(sim, ITEM_BOAT)},
    };
    Path path = path_find_over(sim->world, query, sim_opened_ground(sim));
    size_t kept = MIN(path.count, WALK_STEPS_MAX);
    bool reached = path.reached && kept == path.count;

    Walk *walk = &sim->player.walk;
    *walk = (Walk){
        .active = true, .run = command.run, .use = use && reached, .target = target, .next = from};
    for (size_t i = path.count - kept; i < path.count; i++) {
        walk->steps[walk->count++] = path.steps[i];
    }
    free(path.steps);
    if (walk->count > 0) {
        take_next_step(walk);
    }
    if (!reached) {
        sim_emit(sim, EVENT_NO_PATH, target, 0, 0);
    }
}

typedef struct {
    int32_t x, y, length; /* subpixels */
} Heading;

static Heading heading_of(const Player *player) {
    PixelPoint feet = position_pixel(player->position);
    PixelPoint middle = tile_middle(player->walk.next);
    int32_t x = (int32_t)(middle.x - feet.x) * SUBPIXELS - player->position.x % SUBPIXELS;
    int32_t y = (int32_t)(middle.y - feet.y) * SUBPIXELS - player->position.y % SUBPIXELS;
    return (Heading){x, y, (int32_t)square_root((uint64_t)((int64_t)x * x + (int64_t)y * y))};
}

static void finish(Sim *sim) {
    Walk *walk = &sim->player.walk;
    walk->active = false;
    if (walk->use) {
        TileArea extent = prospect_extent(sim, walk->target);
        TilePoint nearest = {CLAMP(walk->next.x, extent.x, extent.x + extent.width - 1),
                             CLAMP(walk->next.y, extent.y, extent.y + extent.height - 1)};
        sim->player.facing = tile_bearing(walk->next, nearest);
        /* What is held may have changed on the way, so the walk may have ended on the tile. */
        Prospect prospect = sim_prospect_at(sim, walk->target);
        prospect.walked_to = true;
        prospect_use(sim, prospect);
    }
}

static bool has_moved(const Player *player, Position before) {
    return player->position.x != before.x || player->position.y != before.y;
}

static void clear_the_way(Sim *sim) {
    Walk *walk = &sim->player.walk;
    Prospect prospect = sim_prospect_at(sim, walk->next);
    sim->player.facing = tile_bearing(sim_tile(sim), walk->next);
    walk->pause = STROKE_TICKS;
    walk->active = prospect.possible && VERBS[prospect.verb].clears;
    if (walk->active) {
        prospect_use(sim, prospect);
    }
}

void walk_tick(Sim *sim) {
    Player *player = &sim->player;
    if (player->walk.pause > 0) {
        player->walk.pause--;
        return;
    }
    Position before = player->position;
    int32_t speed = move_speed(sim, player->walk.run);
    Heading heading = heading_of(player);
    if (heading.length <= speed && player->walk.count > 0) {
        take_next_step(&player->walk);
        heading = heading_of(player);
    }
    if (!move_can_enter(sim, player->walk.next)) {
        clear_the_way(sim);
        return;
    }
    bool arriving = heading.length <= speed;
    if (arriving) {
        move_by(sim, heading.x, heading.y);
    } else {
        player->facing = direction_of(heading.x, heading.y);
        move_by(sim, heading.x * speed / heading.length, heading.y * speed / heading.length);
    }
    if (!arriving && !has_moved(player, before)) {
        /* Caught on a corner, with too little of the heading across it. */
        move_by(sim, CLAMP(heading.x, -speed, speed), CLAMP(heading.y, -speed, speed));
        player->walk.active = has_moved(player, before);
    }
    player->running = player->walk.run;
    discovery_by_moving(sim, before);
    if (arriving) {
        finish(sim);
    }
}
