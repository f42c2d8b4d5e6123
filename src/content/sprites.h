/* Where each picture lies in the sheets under assets/art. A sprite is `count` cells of one size,
 * side by side: variants of a thing, or frames of its animation. Sprite ids are never saved. */
#pragma once

#include <stdint.h>

typedef enum {
    SHEET_NATURE,
    SHEET_PLACES,
    SHEET_CREATURES,
    SHEET_INTERFACE,
    SHEET_GROUND,
    SHEET_TITLE,
    SHEET_VAULTS,
    SHEET_HOME,
    SHEET_GARDEN,
    SHEET_FISHING,
    SHEET_NIGHT,
    SHEET_SEA,
    SHEET_COMPANIONS,
    SHEET_PEOPLE,
    SHEET_COUNTRY,
    SHEET_GAMES,
    SHEET_CHARTS,
    SHEET_COUNT
} SheetId;

typedef enum {
    SPRITE_NONE,
#define SPRITE(id, ...) SPRITE_##id,
#include "content/sprites/all.h"
#undef SPRITE
    SPRITE_COUNT
} SpriteId;

typedef struct {
    SheetId sheet;
    int16_t x, y, width, height; /* of the first cell, in pixels */
    uint8_t count;
    uint8_t frame_ticks; /* how long a frame shows; 0 where the cells are not a loop */
} SpriteInfo;

extern const char *const SHEET_FILES[SHEET_COUNT];
extern const SpriteInfo SPRITES[SPRITE_COUNT];
