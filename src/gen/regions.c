#include "gen/regions.h"

#include "base/random.h"

enum {
    GATE_PLAY = 5,       /* tiles along the border */
    GATE_CLEARANCE = 15, /* from either site, across it */
};

Regions regions_make(uint64_t seed) {
    Regions regions = {hash_stream(seed, STREAM_LANDMARKS), {0, 0}};
    TilePoint site = region_site(&regions, (Region){0, 0});
    regions.middle = tile_offset(room_middle((RoomPoint){0, 0}), -site.x, -site.y);
    return regions;
}

Region region_of(const Regions *regions, TilePoint tile) {
    return (Region){floor_divide(tile.x - regions->middle.x + REGION_WIDTH / 2, REGION_WIDTH),
                    floor_divide(tile.y - regions->middle.y + REGION_HEIGHT / 2, REGION_HEIGHT)};
}

uint64_t region_hash(const Regions *regions, Region region) {
    return hash_point(regions->key, region.x, region.y);
}

TilePoint region_site(const Regions *regions, Region region) {
    uint64_t bits = region_hash(regions, region);
    return tile_offset(regions->middle, region.x * REGION_WIDTH + jitter(bits, SITE_PLAY_X),
                       region.y * REGION_HEIGHT + jitter(bits >> 16, SITE_PLAY_Y));
}

TilePoint region_gate(const Regions *regions, TilePoint first, TilePoint second) {
    TilePoint gate = {floor_divide(first.x + second.x, 2), floor_divide(first.y + second.y, 2)};
    uint64_t bits = hash_point(~regions->key, gate.x, gate.y);
    bool eastward = second.x - first.x > 2 * SITE_PLAY_X;
    int32_t gap = (int32_t)(eastward ? second.x - first.x : second.y - first.y);
    int32_t along = jitter(bits, GATE_PLAY);
    int32_t across = jitter(bits >> 16, MIN(gap / 2 - GATE_CLEARANCE, 2 * GATE_PLAY));
    return eastward ? tile_offset(gate, across, along) : tile_offset(gate, along, across);
}
