/* What night and rain bring. Saves hold these ids: add to them, never renumber. */
#pragma once

#include "content/haunts.h"
#include "content/items.h"
#include "content/sentences.h"

typedef enum {
    WONDER_NONE = 0,
    WONDER_MOTHS = 1,
    WONDER_STAR = 2,
    WONDER_MOONFLOWER = 3,
    WONDER_MOON_MOTH = 4,
    WONDER_WISP = 5,
    WONDER_GLOW_WORMS = 6,
    WONDER_OWL = 7,
    WONDER_JERBOA = 8,
    WONDER_RAINCAP = 9,
    WONDER_SNAIL = 10,
    WONDER_TOAD = 11,
    WONDER_NEWT = 12,
    WONDER_COUNT
} WonderId;

/* What it asks of the player. */
typedef enum {
    NATURE_GATHERS, /* round a lantern that is held still */
    NATURE_FALLS,   /* from the sky, to be picked up */
    NATURE_GROWS,   /* to be picked */
    NATURE_SHY,     /* shows itself to one who stands still */
    NATURE_LEADS,   /* one who follows, to its gift */
    NATURE_COUNT
} Nature;

typedef struct {
    SentenceId name, about;
    SpriteId sprite;
    Nature nature;
    Haunt haunt;
    ItemId gift;
    uint8_t plenty; /* in 256 patches of its biomes; these add up to less than 256 */
    uint8_t light;  /* radius in pixels */
    uint8_t height; /* pixels at which it flies */
} WonderInfo;

extern const WonderInfo WONDERS[WONDER_COUNT];
