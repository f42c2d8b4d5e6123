#include "sim/travel.h"

#include "gen/cave.h"
#include "sim/private.h"

static size_t fixed_points(const Sim *sim) {
    return sim->seed.elsewhere ? 2 : 1;
}

size_t travel_count(const Sim *sim) {
    return fixed_points(sim) + ledger_count(sim->ledger, ROW_BEACON);
}

TravelPoint travel_point(const Sim *sim, size_t index) {
    if (index == 0 && sim->seed.elsewhere) {
        return (TravelPoint){TRAVEL_ARRIVAL, sim->quest.home, "Arrival"};
    }
    if (index < fixed_points(sim)) {
        return (TravelPoint){TRAVEL_CAMP, gen_start(sim_generator(sim)), "Camp"};
    }
    TilePoint beacon = ledger_row(sim->ledger, ROW_BEACON, index - fixed_points(sim)).key.tile;
    TravelPoint point = {TRAVEL_BEACON, tile_toward(beacon, SOUTH), ""};
    gen_landmark_name(sim_generator(sim), (Landmark){LANDMARK_BEACON, beacon}, point.name);
    return point;
}

static bool is_start(const Sim *sim, TilePoint tile) {
    return tile_equal(tile, sim->quest.home) || tile_equal(tile, gen_start(sim_generator(sim)));
}

bool travel_arrives_at(const Sim *sim, TilePoint tile) {
    ObjectId north = sim_tile_at(sim, tile_toward(tile, NORTH)).object;
    return north == OBJECT_BEACON || north == OBJECT_LIT_BEACON ||
           OBJECTS[north].verb == VERB_DESCEND || OBJECTS[north].verb == VERB_ASCEND ||
           (sim_outdoors(sim) && is_start(sim, tile));
}

void travel_arrive(Sim *sim, Place place) {
    Player *player = &sim->player;
    player->level = place.level;
    player->position = position_at(place.tile);
    player->facing = SOUTH;
    player->moving = false;
    player->walk.active = false;
    notice_arrival(sim);
}

void travel_to(Sim *sim, TilePoint tile) {
    Place beacon = {OUTDOORS, tile_toward(tile, NORTH)};
    if (!is_start(sim, tile) && !ledger_get(sim->ledger, ROW_BEACON, beacon, NULL)) {
        sim_refuse(sim, "You can only travel to camp or a lit beacon");
        return;
    }
    sim_emit(sim, EVENT_ARRIVED, tile, 0, 0);
    travel_arrive(sim, (Place){OUTDOORS, tile});
}

void travel_to_floor(Sim *sim, TilePoint mouth, int32_t floor) {
    Level level = floor == 0 ? OUTDOORS : (Level){mouth, floor};
    int32_t descent = floor - sim->player.level.floor;
    /* A mouth and the ladders beneath it share one tile; only the stairs are elsewhere. */
    TilePoint way = floor > 0 && descent < 0 ? cave_floor(sim->seed.number, level).goal : mouth;
    sim_emit(sim, EVENT_ARRIVED, tile_toward(way, SOUTH), 0, descent);
    travel_arrive(sim, (Place){level, tile_toward(way, SOUTH)});
}

TilePoint sim_surface_tile(const Sim *sim) {
    return sim_outdoors(sim) ? sim_tile(sim) : tile_toward(sim->player.level.cave, SOUTH);
}
