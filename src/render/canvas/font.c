#include "render/canvas/font.h"

#include <SDL_ttf.h>
#include <utf8proc.h>

#include "base/bytes.h"
#include "base/memory.h"
#include "base/numbers.h"

/* A prime, so that no script's block lands wholly on Latin's slots. */
enum { CACHED_GLYPHS = 1021 };

struct Font {
    TTF_Font *file;
    Glyph cache[CACHED_GLYPHS];
};

Font *font_open(const char *assets, Error *error) {
    if (TTF_Init() != 0) {
        error_set(error, "Cannot start SDL2_ttf: %s", TTF_GetError());
        return NULL;
    }
    Buffer path = {0};
    buffer_print(&path, "%s/font/unifont.otf", assets);
    Font *font = memory_zeroed(1, sizeof *font);
    font->file = TTF_OpenFont((const char *)path.data, GLYPH_ROWS);
    if (!font->file) {
        error_set(error, "Cannot load the font %s: %s", (const char *)path.data, TTF_GetError());
        font_close(font);
        font = NULL;
    }
    buffer_free(&path);
    return font;
}

void font_close(Font *font) {
    if (font) {
        TTF_CloseFont(font->file);
        TTF_Quit();
        free(font);
    }
}

/* Controls, joiners and variation selectors: Unifont would draw a box with their name in it. */
static bool is_unseen(int32_t character) {
    const utf8proc_property_t *property = utf8proc_get_property(character);
    return property->ignorable || property->category == UTF8PROC_CATEGORY_CC;
}

static Glyph rasterise(TTF_Font *file, int32_t character) {
    Glyph glyph = {.character = character};
    if (is_unseen(character)) {
        return glyph;
    }
    Uint32 shown =
        TTF_GlyphIsProvided32(file, (Uint32)character) ? (Uint32)character : REPLACEMENT_CHARACTER;
    int left = 0;
    int advance = 0;
    TTF_GlyphMetrics32(file, shown, &left, NULL, NULL, NULL, &advance);
    glyph.left = (int16_t)MIN(left, 0);
    glyph.advance = (int16_t)advance;

    SDL_Surface *bitmap = TTF_RenderGlyph32_Solid(file, shown, (SDL_Color){.a = SDL_ALPHA_OPAQUE});
    for (int y = 0; bitmap && y < MIN(bitmap->h, GLYPH_ROWS); y++) {
        const uint8_t *row = (const uint8_t *)bitmap->pixels + y * bitmap->pitch;
        for (int x = 0; x < MIN(bitmap->w, GLYPH_COLUMNS); x++) {
            glyph.rows[y] |= (uint32_t)(row[x] != 0) << x;
        }
    }
    SDL_FreeSurface(bitmap);
    return glyph;
}

const Glyph *font_glyph(Font *font, int32_t character) {
    Glyph *glyph = &font->cache[character % CACHED_GLYPHS];
    if (glyph->character != character) {
        *glyph = rasterise(font->file, character);
    }
    return glyph;
}
