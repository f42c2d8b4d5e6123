#include "sim/features/garden/furrow.h"

enum { FURROW_REACH = ROOM_WIDTH };

static bool is_bed(const Sim *sim, TilePoint tile) {
    return sim_tile_at(sim, tile).object == OBJECT_GARDEN_BED;
}

Direction furrow_direction(const Sim *sim, TilePoint bed) {
    return is_bed(sim, tile_toward(bed, EAST)) || is_bed(sim, tile_toward(bed, WEST)) ? EAST
                                                                                      : SOUTH;
}

/* How many beds away there is the same work at the same cost; 0 if there is none that way. */
static int32_t beds_to_work(const Sim *sim, const Prospect *done, Direction way) {
    TilePoint tile = tile_toward(done->tile, way);
    for (int32_t beds = 1; beds <= FURROW_REACH && is_bed(sim, tile); beds++) {
        Prospect there = sim_prospect_at(sim, tile);
        if (there.possible && there.verb == done->verb &&
            there.cost.stacks[0].item == done->cost.stacks[0].item) {
            return beds;
        }
        tile = tile_toward(tile, way);
    }
    return 0;
}

void furrow_go_on(Sim *sim, const Prospect *done) {
    if (!done->walked_to) {
        return;
    }
    Direction way = furrow_direction(sim, done->tile);
    int32_t beds = beds_to_work(sim, done, way);
    int32_t back = beds_to_work(sim, done, furrow_reversed(way));
    if (back > 0 && (beds == 0 || back < beds)) {
        way = furrow_reversed(way);
        beds = back;
    }
    if (beds == 0) {
        return;
    }
    /* Onto the bed just done, and along to the one before the next. */
    Walk *walk = &sim->player.walk;
    *walk = (Walk){.active = true, .run = walk->run, .use = true, .next = done->tile};
    walk->target = tile_toward(done->tile, way);
    while (walk->count < beds - 1) {
        walk->steps[walk->count++] = (uint8_t)way;
        walk->target = tile_toward(walk->target, way);
    }
}
