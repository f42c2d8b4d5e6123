/* The lie of the land: which octaves make which field. Each seed leans the fields its own way, so
 * one world is wetter, colder or craggier than another. */
#pragma once

#include "gen/block.h"
#include "gen/thresholds.h"

typedef struct {
    Noise noise;
    Lane bias[FIELD_COUNT];
} Terrain;

void terrain_init(Terrain *terrain, uint64_t seed);
/* Slides the map, so that what lay at `origin` lies at tile 0,0. */
void terrain_slide(Terrain *terrain, TilePoint origin);

/* The fields at one tile, before any river, trail or landmark. */
Sample terrain_at(const Terrain *terrain, TilePoint tile);
BiomeId terrain_biome(Sample sample);

/* Blocks above one another share their columns, and blocks side by side their rows. */
typedef struct {
    Axis octaves[NOISE_OCTAVES];
} Axes;

void terrain_columns(const Terrain *terrain, const Block *block, Axes *columns);
void terrain_rows(const Terrain *terrain, const Block *block, Axes *rows);

/* The block's fields, with no river or trail in them. From afar, small octaves are left out. */
void terrain_fill(const Terrain *terrain, const Axes *columns, const Axes *rows, Block *block);

/* For a block from afar, whose rows are no farther apart than its columns: how far the sum of a
 * field's octaves at any tile may be from the flat blend of the four samples round it. */
int32_t terrain_slack(const Terrain *terrain, const Block *block, Field field);

/* Turns its elevations into heights from 0 to 255, with the crags on top. */
void terrain_heights(Block *block);
