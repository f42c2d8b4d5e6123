#include "sim/features/home/home.h"

#include "sim/features/home/floors.h"
#include "sim/features/home/learning.h"
#include "sim/features/home/state.h"

const Work *home_last_work(const Sim *sim) {
    return &home_of(sim)->work;
}

bool home_seat(const Sim *sim, TilePoint *seat) {
    *seat = home_of(sim)->seat;
    return home_of(sim)->seated;
}

static const RowType ROWS[] = {{ROW_FLOORS, .is_valid = floors_row_is_valid}, {0}};

const Feature HOME_FEATURE = {"home", sizeof(Home), ROWS, .hear = learning_hear};
