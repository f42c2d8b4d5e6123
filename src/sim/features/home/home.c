#include "sim/features/home/home.h"

#include "sim/features/home/floors.h"

static const RowType ROWS[] = {{ROW_FLOORS, .is_valid = floors_row_is_valid}, {0}};

const Feature HOME_FEATURE = {"home", .rows = ROWS};
