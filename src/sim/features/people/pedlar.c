/* A pedlar sets out in some of the rooms that a trail runs through, and keeps to it. There is one
 * at most, near the player, who stops to be talked to. */
#include "sim/features/people/private.h"

#include "sim/core/sky.h"
#include "sim/features/threads/threads.h"
#include "sim/features/vaults/vaults.h"

enum { ROOMS_A_PEDLAR = 14, LEAST_APART = 10, MOST_APART = 64, STOPS_WITHIN = 3, TRIES = 40 };

void pedlar_code(Codec *codec, Sim *sim) {
    Pedlar *pedlar = pedlar_of(sim);
    codec_flag(codec, &pedlar->present);
    if (pedlar->present) {
        codec_tile(codec, &pedlar->origin);
        codec_tile(codec, &pedlar->tile);
        pedlar->heading = codec_choice(codec, pedlar->heading, DIRECTION_COUNT);
        codec_count(codec, &pedlar->ticks, PEDLAR_STEP_TICKS);
    }
}

/* Where an errand leads, or has something to be built. */
static bool is_sought(const Sim *sim, TilePoint tile) {
    const Threads *threads = threads_of(sim);
    bool sought = false;
    for (int32_t i = 0; i < threads->count; i++) {
        TileArea plot = tile_surroundings(threads->list[i].target, PLOT_ACROSS, PLOT_DOWN);
        sought = sought || area_contains(plot, tile);
    }
    return sought;
}

/* Never on a doorstep, as they would be in the way of its use. */
static bool is_trail(const Sim *sim, TilePoint at) {
    Tile tile = world_tile(sim->world, OUTDOORS, at);
    return tile_in_world(at) &&
           !vault_may_be_under(world_tile(sim->world, OUTDOORS, tile_toward(at, NORTH)).object) &&
           tile_footing(tile) == FOOTING_FREE &&
           (tile.ground == GROUND_DIRT || object_has(tile.object, TRAIT_DECK | TRAIT_QUICK));
}

void pedlar_enter_room(Sim *sim, const RoomPoint *before) {
    Pedlar *pedlar = pedlar_of(sim);
    TilePoint here = sim_tile(sim);
    RoomPoint room = sim->player.position.room;
    if (pedlar->present && tile_distance(pedlar->tile, sim_surface_tile(sim)) > MOST_APART) {
        *pedlar = (Pedlar){0};
    }
    if (pedlar->present || !before || !sim_outdoors(sim) || sky_now(sim).daylight == 0) {
        return;
    }
    Random dice =
        random_at(sim->seed.number + (uint64_t)sky_now(sim).day, STREAM_PEOPLE, room.gx, room.gy);
    for (int32_t tries = random_below(&dice, ROOMS_A_PEDLAR) == 0 ? TRIES : 0;
         tries > 0 && !pedlar->present; tries--) {
        int32_t index = random_between(&dice, 0, ROOM_TILES - 1);
        TilePoint tile = area_tile(rooms_area(room, 0), index);
        if (tile_distance(tile, here) >= LEAST_APART && is_trail(sim, tile) &&
            !is_sought(sim, tile)) {
            *pedlar = (Pedlar){true, tile, tile, tile_bearing(tile, here), 0};
        }
    }
}

void pedlar_tick(Sim *sim) {
    static const int32_t TURNS[] = {0, 1, 7, 2, 6, 3, 5, 4};
    Pedlar *pedlar = pedlar_of(sim);
    pedlar->ticks = MAX(pedlar->ticks - 1, 0);
    if (!pedlar->present || pedlar->ticks > 0 || !sim_outdoors(sim)) {
        return;
    }
    const Walk *walk = &sim->player.walk;
    bool hailed = walk->active && walk->use && tile_distance(walk->target, pedlar->tile) <= 1;
    bool in_the_way = is_sought(sim, pedlar->tile);
    if (hailed || (!in_the_way && tile_distance(pedlar->tile, sim_tile(sim)) <= STOPS_WITHIN)) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(TURNS); i++) {
        Direction heading = (Direction)(((int32_t)pedlar->heading + TURNS[i]) % DIRECTION_COUNT);
        TilePoint next = tile_toward(pedlar->tile, heading);
        if (is_trail(sim, next) && (in_the_way || !is_sought(sim, next))) {
            *pedlar = (Pedlar){true, pedlar->origin, next, heading, PEDLAR_STEP_TICKS};
            return;
        }
    }
}
