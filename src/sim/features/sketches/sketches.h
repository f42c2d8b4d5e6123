/* A sketch is a drawing of a patch of real land, with a cross where something is buried, and a note
 * of the rooms that it lies among. No other patch there looks like it. It gets no pointer, but each
 * COMMAND_PONDER gives a warmer hint. All that it shows is kept in its ROW_SKETCH until it is dug.
 */
#pragma once

#include "sim/core/path.h"
#include "sim/feature.h"

enum {
    SKETCH_WIDTH = 21, /* tiles; the cross is on the middle one */
    SKETCH_HEIGHT = 15,
    SKETCH_SLACK = 2,       /* tiles by which a spade may miss */
    SKETCH_UNLIKENESS = 20, /* tiles, at the least, by which any other patch in range differs */
    SKETCH_ROOMS_TOLD = 2,  /* the widest range that a note gives */
    SKETCH_ROOMS_MAX = 8,
    SKETCHES_MAX = 12,      /* open at once */
    SKETCH_FROM_BOTTLE = 0, /* an owner; any positive number is free for other features */
};

/* The subjects of EVENT_SKETCH. Its tile is the cross's, and its amount the owner. */
typedef enum { SKETCH_GIVEN, SKETCH_PONDERED, SKETCH_UNEARTHED } SketchMoment;

/* What is drawn for a tile. Saves hold these: add to them, never renumber. */
typedef enum {
    PEN_LAND = 0,
    PEN_SHALLOW = 1,
    PEN_DEEP = 2,
    PEN_ROCK = 3,
    PEN_SAND = 4,
    PEN_TRAIL = 5,
    PEN_MARSH = 6,
    PEN_TREE = 7,
    PEN_PINE = 8,
    PEN_PALM = 9,
    PEN_STONE = 10,
    PEN_BUILDING = 11,
    PEN_COUNT
} Pen;

/* How much has been worked out. Saves hold these. */
typedef enum {
    HINT_RANGE = 0,
    HINT_BIOME = 1,
    HINT_NEARER = 2, /* to within a room, and those rooms go on the map */
    HINT_ROOM = 3,
    HINT_PLACE = 4,
    HINT_LEVELS
} SketchHint;

typedef struct {
    TilePoint tile; /* the answer, outdoors */
    int32_t number; /* later ones have higher */
    int32_t owner;
    RoomPoint middle; /* it lies within `rooms` of this... */
    int32_t rooms;
    RoomPoint nearer; /* ...and within one of this */
    BiomeId biome;
    SketchHint hint;
    Cost contents;
    bool with_recipe;
    uint8_t pens[SKETCH_HEIGHT][SKETCH_WIDTH];
} Sketch;

typedef struct {
    TilePoint from; /* outdoors; the cross can be reached from here... */
    int32_t rooms;  /* ...and is within this many, from 1 to SKETCH_ROOMS_MAX */
    Means means;
    int32_t owner;
    Cost contents; /* if empty, a treasure with a recipe; see also `bare` */
    bool bare;     /* nothing but the event, for an owner that has its own reward */
} SketchRequest;

typedef struct {
    Sketch list[SKETCHES_MAX];
    size_t count;
} Sketches;

extern const Feature SKETCHES_FEATURE;

/* False if the journal is full, or if no patch there will do: ask again with more rooms. `answer`
 * may be NULL. */
bool sketches_give(Sim *sim, SketchRequest request, TilePoint *answer);
void sketches_discard(Sim *sim, TilePoint tile);
/* Those not yet dug, the newest first. */
void sketches_list(const Sim *sim, Sketches *sketches);
size_t sketches_count_open(const Sim *sim);
size_t sketches_count_owned(const Sim *sim, int32_t owner);
int32_t sketches_count_dug(const Sim *sim);
bool sketches_find(const Sim *sim, TilePoint tile, Sketch *sketch);

/* The tiles that the hints so far leave open. */
TileArea sketch_bounds(const Sketch *sketch);
/* Those hints, from where the player is. */
Speech sketch_note(const Sim *sim, const Sketch *sketch);
