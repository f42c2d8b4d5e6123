#include "render/story/country/extent.h"

#include <SDL.h>

float extent_depth(const Extent *extent, TilePoint tile) {
    float depth = 0;
    for (size_t i = 0; i < extent->towers.count; i++) {
        TilePoint tower = extent->towers.list[i];
        bool spreading = extent->wave.left > 0 && tile_equal(tower, extent->wave.tower);
        float reach = spreading ? wave_reach(extent->wave) : COUNTRY_TILES;
        float east = (float)(tile.x - tower.x);
        float south = (float)(tile.y - tower.y);
        float inside = reach - SDL_sqrtf(east * east + south * south);
        depth = MAX(depth, inside);
    }
    return depth;
}
