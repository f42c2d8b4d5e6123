#include "sim/core/travel.h"

#include "sim/core/path.h"
#include "sim/core/private.h"

enum { SHORT_CUT_TILES = 40 };

static size_t fixed_points(const Sim *sim) {
    return sim->seed.elsewhere ? 2 : 1;
}

static size_t points_of(const Sim *sim, const Feature *feature) {
    return feature->count_travel_points ? feature->count_travel_points(sim) : 0;
}

size_t travel_count(const Sim *sim) {
    size_t count = fixed_points(sim);
    EACH_FEATURE (active, sim) {
        count += points_of(sim, active->feature);
    }
    return count;
}

TravelPoint travel_point(const Sim *sim, size_t index) {
    if (index == 0 && sim->seed.elsewhere) {
        return (TravelPoint){TRAVEL_ARRIVAL, sim->home, SAYING(SAY_TRAVEL_ARRIVAL)};
    }
    size_t first = fixed_points(sim);
    EACH_FEATURE (active, sim) {
        size_t count = points_of(sim, active->feature);
        if (index >= first && index < first + count) {
            return active->feature->travel_point(sim, index - first);
        }
        first += count;
    }
    return (TravelPoint){TRAVEL_CAMP, gen_start(sim_generator(sim)), SAYING(SAY_TRAVEL_CAMP)};
}

/* The points come in no fixed order, so a tie goes to the first in reading order. */
bool travel_short_cut(const Sim *sim, TilePoint target, TilePoint *point) {
    int64_t least = tile_distance(sim_surface_tile(sim), target) - SHORT_CUT_TILES;
    bool found = false;
    for (size_t i = 0, count = travel_count(sim); i < count; i++) {
        TilePoint tile = travel_point(sim, i).tile;
        int64_t distance = tile_distance(tile, target);
        if (distance < least || (found && distance == least &&
                                 (tile.y != point->y ? tile.y < point->y : tile.x < point->x))) {
            least = distance;
            *point = tile;
            found = true;
        }
    }
    return found;
}

bool travel_arrives_at(const Sim *sim, TilePoint tile) {
    return object_has(sim_tile_at(sim, tile_toward(tile, NORTH)).object, TRAIT_DOORSTEP) ||
           (sim_outdoors(sim) &&
            (tile_equal(tile, sim->home) || tile_equal(tile, gen_start(sim_generator(sim)))));
}

static void set_down(Sim *sim, Place place) {
    Player *player = &sim->player;
    player->level = place.level;
    player->position = position_at(place.tile);
    player->facing = SOUTH;
    player->moving = false;
    player->walk.active = false;
    discovery_by_arriving(sim);
}

void travel_arrive(Sim *sim, Place place, int32_t descent) {
    sim_emit(sim, EVENT_ARRIVED, place.tile, 0, descent);
    set_down(sim, place);
}

void travel_to(Sim *sim, Command command) {
    for (size_t i = 0, count = travel_count(sim); i < count; i++) {
        if (tile_equal(travel_point(sim, i).tile, command.tile)) {
            travel_arrive(sim, (Place){OUTDOORS, command.tile}, 0);
            /* The story's points are at towers, and whoever goes there has business with them. */
            sim->player.facing = sim->mode == MODE_STORY ? NORTH : sim->player.facing;
            return;
        }
    }
    sim_refuse(sim, SAYING(SAY_NO_TRAVEL));
}

/* `known` is a free tile, which bounds the search. */
static TilePoint nearest_free_tile(const Sim *sim, TilePoint middle, TilePoint known) {
    uint64_t nearest = tile_distance_squared(middle, known);
    for (int64_t ring = 0; (uint64_t)(ring * ring) < nearest; ring++) {
        for (int64_t y = -ring; y <= ring; y++) {
            for (int64_t x = -ring; x <= ring; x += ABS(y) == ring ? 1 : 2 * ring) {
                TilePoint at = tile_offset(middle, x, y);
                if ((uint64_t)(x * x + y * y) < nearest &&
                    tile_footing(world_tile(sim->world, OUTDOORS, at)) == FOOTING_FREE) {
                    nearest = (uint64_t)(x * x + y * y);
                    known = at;
                }
            }
        }
    }
    return known;
}

static TilePoint find_arrival(const Sim *sim) {
    TilePoint beacon = gen_nearest_beacon(sim_generator(sim), sim->seed.tile).tile;
    TilePoint doorstep = tile_toward(beacon, SOUTH);
    TilePoint arrival = nearest_free_tile(sim, sim->seed.tile, doorstep);
    /* A tile walled in by a landmark's own stones is no place to begin. */
    PathQuery way = path_journey(OUTDOORS, arrival, doorstep, (Means){true, true, true});
    return path_exists(sim->world, way) ? arrival : doorstep;
}

void travel_begin(Sim *sim) {
    sim->home = sim->seed.elsewhere ? find_arrival(sim) : gen_start(sim_generator(sim));
    sim->noticed = sim->home;
    set_down(sim, (Place){OUTDOORS, sim->home});
}

TilePoint sim_surface_tile(const Sim *sim) {
    return sim_outdoors(sim) ? sim_tile(sim) : tile_toward(sim->player.level.entrance, SOUTH);
}
