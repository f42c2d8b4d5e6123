/* Where the beacons are, and which follows which. Regions are grouped four by three into shires,
 * each with one beacon and its ember cave, on land or not. Rows of shires form bands. The chain
 * winds along a band, never turning back, and at the rim it steps into the next band, which runs
 * the other way. A finite world must close the loop somewhere: that takes 10^13 beacons. */
#pragma once

#include "gen/regions.h"

typedef struct {
    int64_t x, y;
} Shire;

typedef struct {
    uint64_t key;
    Region shift;      /* of the shires against the regions */
    Shire first, last; /* the north-west and south-east ones that keep clear of the rim */
} Chain;

Chain chain_make(uint64_t key);

Shire chain_shire(const Chain *chain, Region region);
bool chain_covers(const Chain *chain, Shire shire);
Region chain_beacon(const Chain *chain, Shire shire);
Region chain_cave(const Chain *chain, Shire shire);
Shire chain_next(const Chain *chain, Shire shire);
/* Whose beacon is nearest to any tile of the world. */
Shire chain_nearest(const Chain *chain, const Regions *regions, TilePoint tile);
