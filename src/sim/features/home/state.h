/* What the files of this feature share. */
#pragma once

#include "sim/features/home/home.h"

enum { SPARE_MAX = INT32_MAX / 2 };

typedef struct {
    bool settled;
    TilePoint hearthstone; /* the one that is Home, if settled */
    bool seated;
    TilePoint seat;
    int32_t spare[ITEM_COUNT]; /* refunds that wait for room in the pack */

    Work work; /* not saved */
} Home;

static inline Home *home_of(const Sim *sim) {
    return sim_state(sim, &HOME_FEATURE);
}

/* Makes the hearthstone on that tile Home, in place of any other. */
void home_settle(Sim *sim, TilePoint hearthstone);
