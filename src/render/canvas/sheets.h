/* The PNG sheets of assets/art, in memory. Sheets owns the pixels, and hands them out as Pictures
 * that last as long as it does. */
#pragma once

#include <stdint.h>

#include "base/error.h"
#include "content/sprites.h"

/* Rows from `top` to just before `bottom`. */
typedef struct {
    int16_t top, bottom;
} RowSpan;

/* Pixels are 0xAARRGGBB. One that is neither clear nor solid is part of a shadow. */
typedef struct {
    const uint32_t *pixels;
    int stride, width, height;
    RowSpan body, shadow; /* the rows that hold any solid pixel, and any shadow */
} Picture;

typedef struct Sheets Sheets;

/* Refuses a sheet that is too small for the sprites said to be on it. */
Sheets *sheets_load(const char *assets, Error *error);
void sheets_destroy(Sheets *sheets);

/* `cell` wraps at the sprite's count; SPRITE_NONE is empty. */
const Picture *sheets_cell(const Sheets *sheets, SpriteId sprite, int cell);
const Picture *sheets_whole(const Sheets *sheets, SheetId sheet);

/* Whether a solid pixel lies at x,y, which may be outside the picture. */
bool picture_covers(const Picture *picture, int x, int y);
