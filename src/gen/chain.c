#include "gen/chain.h"

#include "base/random.h"

enum {
    SHIRE_COLUMNS = 4,
    SHIRE_ROWS = 3,
    SHIRE_REGIONS = SHIRE_COLUMNS * SHIRE_ROWS,
    BAND_ROWS = 5,
    RIM_ROOMS = 8
};

/* The last whole shire this side of the rim, wherever the lattice lies: regions are less than one
 * region from their round places, and shires less than one shire. */
static int64_t shire_limit(int64_t room_tiles, int64_t region_tiles, int64_t regions) {
    return (ROOM_LIMIT - RIM_ROOMS) * room_tiles / region_tiles / regions - 1;
}

Chain chain_make(uint64_t key) {
    Shire last = {shire_limit(ROOM_WIDTH, REGION_WIDTH, SHIRE_COLUMNS),
                  shire_limit(ROOM_HEIGHT, REGION_HEIGHT, SHIRE_ROWS)};
    Region shift = {(uint16_t)key % SHIRE_COLUMNS, (uint16_t)(key >> 16) % SHIRE_ROWS};
    return (Chain){key, shift, {-last.x, -last.y}, last};
}

Shire chain_shire(const Chain *chain, Region region) {
    return (Shire){floor_divide(region.x + chain->shift.x, SHIRE_COLUMNS),
                   floor_divide(region.y + chain->shift.y, SHIRE_ROWS)};
}

bool chain_covers(const Chain *chain, Shire shire) {
    return shire.x >= chain->first.x && shire.x <= chain->last.x && shire.y >= chain->first.y &&
           shire.y <= chain->last.y;
}

static Region shire_region(const Chain *chain, Shire shire, uint32_t index) {
    return (Region){shire.x * SHIRE_COLUMNS - chain->shift.x + index % SHIRE_COLUMNS,
                    shire.y * SHIRE_ROWS - chain->shift.y + index / SHIRE_COLUMNS};
}

/* A beacon keeps to the north-west four regions, so that two are never neighbours. */
static uint32_t beacon_index(uint64_t bits) {
    return (uint32_t)((bits & 1) + (bits >> 1 & 1) * SHIRE_COLUMNS);
}

Region chain_beacon(const Chain *chain, Shire shire) {
    return shire_region(chain, shire, beacon_index(hash_point(chain->key, shire.x, shire.y)));
}

Region chain_cave(const Chain *chain, Shire shire) {
    uint64_t bits = hash_point(chain->key, shire.x, shire.y);
    uint32_t skip = 1 + (uint32_t)(bits >> 2) % (SHIRE_REGIONS - 1);
    return shire_region(chain, shire, (beacon_index(bits) + skip) % SHIRE_REGIONS);
}

Shire chain_next(const Chain *chain, Shire shire) {
    int64_t band_shift = (int64_t)((chain->key >> 32) % (2 * BAND_ROWS));
    int64_t band = floor_divide(shire.y + band_shift, BAND_ROWS);
    int64_t top = band * BAND_ROWS - band_shift;
    int64_t onward = band % 2 == 0 ? 1 : -1;
    if (shire.x == (onward > 0 ? chain->last.x : chain->first.x)) {
        bool southmost = top + BAND_ROWS > chain->last.y;
        return (Shire){shire.x, shire.y + (southmost ? -1 : 1)};
    }
    /* Each column of a band is left near one row, and the chain makes for it. */
    int64_t exit = top + (int64_t)(hash_point(~chain->key, shire.x, band) % BAND_ROWS);
    int64_t climb = CLAMP(exit, chain->first.y, chain->last.y) - shire.y;
    return ABS(climb) > 1 ? (Shire){shire.x, shire.y + SIGN(climb)}
                          : (Shire){shire.x + onward, shire.y};
}

/* Among the shires within `reach` of one. Returns the square of the distance. */
static uint64_t search_around(const Chain *chain, const Regions *regions, TilePoint tile,
                              int64_t reach, Shire *nearest) {
    Shire own = chain_shire(chain, region_of(regions, tile));
    own.x = CLAMP(own.x, chain->first.x + reach, chain->last.x - reach);
    own.y = CLAMP(own.y, chain->first.y + reach, chain->last.y - reach);
    uint64_t least = UINT64_MAX;
    for (Shire shire = {0, own.y - reach}; shire.y <= own.y + reach; shire.y++) {
        for (shire.x = own.x - reach; shire.x <= own.x + reach; shire.x++) {
            uint64_t distance =
                tile_distance_squared(region_site(regions, chain_beacon(chain, shire)), tile);
            if (distance < least) {
                least = distance;
                *nearest = shire;
            }
        }
    }
    return least;
}

Shire chain_nearest(const Chain *chain, const Regions *regions, TilePoint tile) {
    enum { SHIRE_HEIGHT = SHIRE_ROWS * REGION_HEIGHT };
    Shire nearest = {0, 0};
    if (search_around(chain, regions, tile, 1, &nearest) > SHIRE_HEIGHT * SHIRE_HEIGHT) {
        search_around(chain, regions, tile, 2, &nearest);
    }
    return nearest;
}
