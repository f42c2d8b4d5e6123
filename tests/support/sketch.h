/* An area of a world as the generator makes it, with all its planes. */
#pragma once

#include "gen/gen.h"

typedef struct {
    TileArea area;
    Planes planes;
} Sketch;

Sketch sketch_make(const Generator *generator, TileArea area);
Sketch sketch_overview(const Generator *generator, TileArea area, int64_t scale);
void sketch_free(Sketch *sketch);

/* The tile is in the area. */
Tile sketch_tile(const Sketch *sketch, TilePoint tile);
/* The nth tile of the area, in reading order, and how many there are. */
TilePoint sketch_point(const Sketch *sketch, size_t index);
size_t sketch_size(const Sketch *sketch);
