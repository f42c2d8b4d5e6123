/* Glyphs as bitmaps, read through SDL2_ttf: from our own two faces (assets/font), and from Unifont
 * for what they lack. A Font owns the open files and every glyph it has been asked for. Unifont's
 * files are opened only when a character needs them. */
#pragma once

#include <stdint.h>

#include "base/error.h"

typedef enum { FACE_TEXT, FACE_HEADING, FACE_COUNT } Face;

enum { GLYPH_ROWS = 20, GLYPH_COLUMNS = 30, UNIFONT_HEIGHT = 16, UNIFONT_SPACE = 8 };

typedef enum { GLYPH_UNSEEN, GLYPH_OURS, GLYPH_UNIFONT } GlyphSource;

typedef struct {
    int16_t left, top; /* of the ink: right of the pen, and up from the baseline */
    int16_t width, height;
    int16_t advance;
    GlyphSource source;
    uint32_t rows[GLYPH_ROWS]; /* from the top; bit 0 is the left column */
} Glyph;

typedef struct {
    int height;   /* of a line, with its accents and descenders */
    int baseline; /* down from the top of the line */
} FaceMetrics;

extern const FaceMetrics FACES[FACE_COUNT];

typedef struct Font Font;

Font *font_open(const char *assets, Error *error);
void font_close(Font *font);

/* Lasts as long as the font. Controls and joiners are empty, and a character that no file has shows
 * as U+FFFD. */
const Glyph *font_glyph(Font *font, Face face, int32_t character);

/* Whether `second` could stand a pixel nearer to `first` without touching it, even at a corner. */
bool glyphs_stand_apart(const Glyph *first, const Glyph *second);
