#include "gen/thresholds.h"

#include "gen/block.h"

/* clang-format off */
const Thresholds THRESHOLDS = {
    .offshore = LEVEL_OFFSHORE,
    .freezing = -3200, .cool = -1400, .hot = 900,
    .dry = -800, .wooded = -150, .sodden = 2100,
    .turning = -1100, .blossoming = 2100,
    .open_sea = -520, .deep = LEVEL_DEEP, .beach = 130, .inland = 380, .chilly = 3000, .high = 4700,
    .barren = -900, .scree = -440, .peak = 1500, .wall = CRAG_WALL,
    .pond = GROVE_POND, .fringe = -750, .thicket = 450,
    .least_vigour = -700, .most_vigour = 400,
    .flowerbed = -2500, .lush = 1200, .pool = 1900,
    .dusty = -70,
    .lakebed = -13 * FINE / 4, .midstream = -FINE, .bank = 15 * FINE / 8,
    .verge = 3 * FINE / 2, .causeway = 2 * FINE, .ledge = DISTANT - FINE / 3,
    .wobble = FINE / 3,
};
/* clang-format on */
