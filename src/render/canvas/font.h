/* Unifont's glyphs as bitmaps. A Font owns the open font file and a cache of what it has drawn. */
#pragma once

#include <stdint.h>

#include "base/error.h"

enum { GLYPH_ROWS = 16, GLYPH_COLUMNS = 32, REPLACEMENT_CHARACTER = 0xfffd };

typedef struct {
    int32_t character;
    int16_t left;              /* of column 0 from the pen: a combining mark reaches back */
    int16_t advance;           /* 0 for a combining mark */
    uint32_t rows[GLYPH_ROWS]; /* bit 0 is column 0 */
} Glyph;

typedef struct Font Font;

Font *font_open(const char *assets, Error *error);
void font_close(Font *font);

/* Borrowed until the next call. A character that the font lacks shows as U+FFFD. */
const Glyph *font_glyph(Font *font, int32_t character);
