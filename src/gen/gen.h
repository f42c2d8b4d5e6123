/* The generator: a pure function of (GENERATOR_VERSION, seed, place), in integers alone. A
 * Generator is read-only once made, so any number of threads may ask it about any place in any
 * order. */
#pragma once

#include <stddef.h>

#include "base/coords.h"
#include "content/landmarks.h"
#include "content/tile.h"

enum { GENERATOR_VERSION = 1, LANDMARK_NAME_BYTES = 40 };

typedef struct Generator Generator;

Generator *gen_create(uint64_t seed);
void gen_destroy(Generator *generator);
uint64_t gen_seed(const Generator *generator);

/* Where a new player stands: a free tile of the camp in room 0,0, from which they can walk on. */
TilePoint gen_start(const Generator *generator);

/* The caller's arrays, a byte a sample, with rows `stride` apart. Those left NULL are not made. */
typedef struct {
    uint8_t *ground, *object, *biome, *cover;
    uint8_t *height; /* smooth, for relief shading; 0 underground */
    size_t stride;
} Planes;

/* Every tile of an area of any size. Beyond the rim, and around a cave, all is rock. A call costs
 * as much as 10,000 tiles, and is quickest by the tile for areas of 1024 by 960 and their
 * multiples. */
void gen_area(const Generator *generator, Level level, TileArea area, Planes planes);

/* The outdoors from afar: area.width by area.height samples, `scale` tiles apart, from area.x,y. It
 * costs by the sample, not by the land covered, and leaves out what is too small to see. At scale 1
 * it is gen_area. Objects are seen only then, trails up to scale 4, and rivers up to scale 8. */
void gen_overview(const Generator *generator, TileArea area, int64_t scale, Planes planes);

/* A bit for each BiomeId. */
typedef uint32_t BiomeSet;

/* Whether gen_area would give each of those biomes somewhere in the area, which is inside the rim.
 * It is several times quicker, and stops once it has seen them all. */
bool gen_has_biomes(const Generator *generator, TileArea area, BiomeSet wanted);

/* `tile` holds the kind's heart, and the tile south of that is free on foot. */
typedef struct {
    LandmarkKind kind;
    TilePoint tile;
} Landmark;

/* Return false to stop. */
typedef bool LandmarkVisitor(void *context, Landmark landmark);

/* Visits each landmark whose tile is in the area, in an order that is the same every time. */
void gen_landmarks(const Generator *generator, TileArea area, LandmarkVisitor *visit,
                   void *context);
/* The nearest in the area for which `test` is true; it may be NULL. False if there is none. */
bool gen_nearest_landmark(const Generator *generator, TilePoint from, TileArea area,
                          LandmarkVisitor *test, void *context, Landmark *nearest);
bool gen_landmark_at(const Generator *generator, TilePoint tile, Landmark *landmark);
void gen_landmark_name(const Generator *generator, Landmark landmark,
                       char name[LANDMARK_NAME_BYTES]);

/* The place in GIVEN_NAMES of whoever it is named for, or would be. */
int32_t gen_landmark_person(const Generator *generator, Landmark landmark);

/* The chain of beacons. From the start it runs: the nearest beacon, on foot; the next, and its
 * ember cave, with a pick; the next, across deep water. Every beacon has a next and a cave, all
 * within CHAIN_ROOMS_MAX of it, and the chain runs for 10^13 beacons before it repeats. */
enum { CHAIN_ROOMS_MAX = 24 };

Landmark gen_nearest_beacon(const Generator *generator, TilePoint tile);
Landmark gen_next_beacon(const Generator *generator, Landmark beacon);
Landmark gen_ember_cave(const Generator *generator, Landmark beacon);

/* Whether a river, not a lake or the sea, runs over that tile. */
bool gen_river_at(const Generator *generator, TilePoint tile);
