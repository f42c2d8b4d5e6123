/* What follows from being somewhere: footsteps, explored rooms and entries in the journal. */
#include "sim/core/private.h"

#include "world/explored.h"

enum { LANDMARK_SIGHT_ACROSS = 8, LANDMARK_SIGHT_DOWN = 6 }; /* tiles */

static bool explore(Sim *sim, Level level, RoomPoint room) {
    bool fresh = explored_add(sim->ledger, level, room);
    sim->explored += fresh;
    return fresh;
}

static void explore_around(Sim *sim, Level level, RoomPoint middle, int32_t radius) {
    for (int32_t y = -radius; y <= radius; y++) {
        for (int32_t x = -radius; x <= radius; x++) {
            explore(sim, level, (RoomPoint){middle.gx + x, middle.gy + y});
        }
    }
}

void discovery_reveal(Sim *sim, TilePoint middle, int32_t radius) {
    radius += sim_has_relic(sim, RELIC_CHART) ? 2 : 0;
    explore_around(sim, OUTDOORS, tile_room(middle), radius);
    sim_emit(sim, EVENT_REVEALED, middle, 0, radius);
}

static void discover_landmarks(Sim *sim, TilePoint here) {
    TileArea in_sight = tile_surroundings(here, LANDMARK_SIGHT_ACROSS, LANDMARK_SIGHT_DOWN);
    Landmark landmark;
    if (gen_nearest_landmark(sim_generator(sim), here, in_sight, NULL, NULL, &landmark) &&
        !tile_equal(landmark.tile, sim->noticed)) {
        sim->noticed = landmark.tile;
        sim_emit(sim, EVENT_LANDMARK, landmark.tile, (int32_t)landmark.kind,
                 id_set_add(&sim->journal.landmarks, landmark.kind));
    }
}

static void discover_tile(Sim *sim, bool jumped) {
    TilePoint here = sim_tile(sim);
    Tile tile = sim_tile_at(sim, here);
    bool afloat = tile_footing(tile) == FOOTING_WATER;
    if (afloat != sim->player.rowing) {
        sim->player.rowing = afloat;
        sim_emit(sim, afloat ? EVENT_BOARDED : EVENT_LANDED, here, 0, 0);
    }
    if (id_set_add(&sim->journal.biomes, tile.biome)) {
        sim_emit(sim, EVENT_BIOME, here, tile.biome, 0);
    }
    if (sim_outdoors(sim)) {
        discover_landmarks(sim, here);
        route_add(&sim->route, here, jumped);
    }
}

static void count_stride(Sim *sim, Position before) {
    Player *player = &sim->player;
    Position now = player->position;
    TilePoint moved = {
        (now.room.gx - before.room.gx) * ROOM_PIXEL_WIDTH * SUBPIXELS + now.x - before.x,
        (now.room.gy - before.room.gy) * ROOM_PIXEL_HEIGHT * SUBPIXELS + now.y - before.y};
    int32_t length = (int32_t)tile_distance(moved, (TilePoint){0, 0});
    int32_t beat = player->rowing ? STRIDE_SUBPIXELS : STRIDE_SUBPIXELS / 2;
    if (player->stride % beat + length >= beat) {
        Tile tile = sim_tile_at(sim, sim_tile(sim));
        sim_emit(sim, player->rowing ? EVENT_OAR : EVENT_FOOTSTEP, sim_tile(sim), tile.ground,
                 tile.object);
        sim->journal.steps++;
    }
    player->stride = (player->stride + length) % STRIDE_SUBPIXELS;
    player->moving = length > 0;
}

static void enter_room(Sim *sim, const RoomPoint *before) {
    EACH_FEATURE (active, sim) {
        if (active->feature->enter_room) {
            active->feature->enter_room(sim, before);
        }
    }
}

void discovery_by_moving(Sim *sim, Position before) {
    RoomPoint room = sim->player.position.room;
    if (!room_equal(room, before.room)) {
        sim_emit(sim, EVENT_ROOM, sim_tile(sim), 0, explore(sim, sim->player.level, room));
        explore_around(sim, sim->player.level, room, sim_has_relic(sim, RELIC_SPYGLASS) ? 1 : 0);
        enter_room(sim, &before.room);
    }
    if (!tile_equal(sim_tile(sim), position_tile(before))) {
        discover_tile(sim, false);
    }
    count_stride(sim, before);
}

void discovery_by_arriving(Sim *sim) {
    bool mapped = level_is_mapped(sim->player.level);
    if (mapped) {
        explore(sim, sim->player.level, sim->player.position.room);
    }
    enter_room(sim, NULL);
    if (mapped) {
        discover_tile(sim, true);
    }
}

void move_drift(Sim *sim, int32_t x, int32_t y) {
    Position before = sim->player.position;
    move_by(sim, x, y);
    discovery_by_moving(sim, before);
}
