/* What each biome yields in the story, besides wood and stone. A source is either a kind of tree,
 * or a patch: one of the land's own tufts, reeds or pebbles that is drawn larger and can be
 * gathered. Wild seeds are patches too. */
#pragma once

#include <stddef.h>

#include "content/biomes.h"
#include "content/objects.h"
#include "content/sentences.h"

/* The cells of a patch's sprite. */
enum { PATCH_CELL_BARE, PATCH_CELL_FULL };

enum { SOURCE_HOSTS = 2, SOURCE_CHANCES = 256, SOURCE_COUNT = 20 };

typedef struct {
    Stack yield;
    BiomeId biome;                /* patches lie only there; trees give one more there */
    ObjectId hosts[SOURCE_HOSTS]; /* the second may be OBJECT_NONE */
    Stack lucky;                  /* what turns up besides, now and then */
    SentenceId lucky_line;
    SpriteId patch; /* SPRITE_NONE for a tree */
    int32_t chance; /* of SOURCE_CHANCES, that a host is a patch */
    bool drifts;    /* patches keep together, and leave the land between them empty */
} Source;

/* Where two could have one tile, the earlier does. */
extern const Source SOURCES[SOURCE_COUNT];

/* NULL if the item is not gathered so. */
const Source *source_of_item(ItemId item);
/* The building material that is the biome's own; ITEM_NONE for the caves. The sea's is driftwood,
 * which also washes up on the coast. */
ItemId materials_of_biome(BiomeId biome);
