/* The lie of the land: which octaves make which field, and which ground and biome the fields make.
 * Each seed leans the climate its own way. */
#pragma once

#include "content/tile.h"
#include "gen/block.h"

/* Levels of the elevation field, which climbs some 35 a tile. */
enum {
    LEVEL_OFFSHORE = -900, /* of the continent field: land here is an island */
    LEVEL_OPEN_SEA = -520,
    LEVEL_DEEP = -170,
    LEVEL_BEACH = 130,
    LEVEL_INLAND = 380,
    LEVEL_CHILLY = 3000,
    LEVEL_HIGHLANDS = 4700,
};

/* Rock with this much crag gives way to nothing. */
enum { CRAG_WALL = 14000 };

/* Levels of the grove field: below one is a pond, and above the other trees grow in any climate. */
enum { GROVE_POND = -4100, GROVE_WOODS = 1400 };

typedef struct {
    Noise noise;
    Lane bias[FIELD_COUNT];
} Terrain;

/* The land at one tile, before any river, trail or landmark. */
typedef struct {
    Lane continent, elevation, crag;
    BiomeId biome;
} Land;

void terrain_init(Terrain *terrain, uint64_t seed);
/* Slides the map, so that what lay at `origin` lies at tile 0,0. */
void terrain_slide(Terrain *terrain, TilePoint origin);

Land terrain_at(const Terrain *terrain, TilePoint tile);

/* Blocks above one another share their columns, and blocks side by side their rows. */
typedef struct {
    Axis octaves[NOISE_OCTAVES];
} Axes;

void terrain_columns(const Terrain *terrain, const Block *block, Axes *columns);
void terrain_rows(const Terrain *terrain, const Block *block, Axes *rows);

/* The block's fields, with no river or trail in them. From afar, small octaves are left out. */
void terrain_fill(const Terrain *terrain, const Axes *columns, const Axes *rows, Block *block);
/* Its biomes and habitats. */
void terrain_classify(Block *block);
/* Turns its elevations into heights from 0 to 255, with the crags on top. */
void terrain_heights(Block *block);
