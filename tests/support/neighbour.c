#include "support/neighbour.h"

#include "support/test.h"

enum { REACH = 256 /* tiles */ };

static bool is_hut(void *context, Landmark landmark) {
    (void)context;
    return landmark.kind == LANDMARK_HUT;
}

Who neighbour_nearest(const Sim *sim) {
    Landmark hut;
    TileArea area = tile_surroundings(sim_tile(sim), REACH, REACH);
    assert_true(gen_nearest_landmark(sim_generator(sim), sim_tile(sim), area, is_hut, NULL, &hut));
    return who_dweller(hut.tile);
}
