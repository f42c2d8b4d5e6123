/* Gathering what each biome yields (content/materials.h). Which tiles are patches is a function of
 * the seed and the land. Gathering one changes no tile: it is bare while it has a row of regrowth.
 * This also keeps the record of what has been gathered and grown. */
#pragma once

#include "content/crops.h"
#include "content/materials.h"
#include "sim/feature.h"

extern const Feature MATERIALS_FEATURE;

/* The subjects of EVENT_GARDEN. The comments say what `amount` holds. */
typedef enum {
    GARDEN_GATHERED, /* ItemId, from a patch */
    GARDEN_LUCKY,    /* ItemId, found besides */
    GARDEN_DUG,
    GARDEN_FILLED,
    GARDEN_SOWN,      /* CropId */
    GARDEN_UPROOTED,  /* CropId */
    GARDEN_HARVESTED, /* CropId */
    GARDEN_PRIZE,     /* CropId, harvested at prize size */
} GardenMoment;

typedef struct {
    IdSet found;   /* ItemIds: the materials, seeds and crops that the player has ever had */
    IdSet lucky;   /* ItemIds whose source has given its lucky find */
    IdSet prizes;  /* CropIds */
    int32_t draws; /* of luck so far; it wraps */
} Gatherer;

/* Only in the story. */
Gatherer *gatherer_of(const Sim *sim);
bool materials_found(const Sim *sim, ItemId item);
/* From 0 to count - 1. Nothing else that the player does changes the run of luck. */
int32_t materials_draw_luck(Sim *sim, int32_t count);

typedef struct {
    const Source *source; /* NULL if there is no patch */
    bool full;
} Patch;

/* `tile` is what is at that tile of the player's level. */
Patch materials_patch(const Sim *sim, TilePoint at, Tile tile);
/* What felling it gives besides wood; nothing if it is no such tree. */
Stack materials_of_tree(Tile tile);
/* What using that tile would give now, from a patch or a tree, leaving out wood and luck. */
Stack materials_at(const Sim *sim, TilePoint at);
/* Does nothing unless there is a full patch. */
void materials_gather(Sim *sim, TilePoint at);
/* Denies the prospect, and returns true, if the pack cannot take all of that. */
bool materials_deny_if_full(const Sim *sim, Prospect *prospect, Stack stack);
