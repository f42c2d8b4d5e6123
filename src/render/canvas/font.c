#include "render/canvas/font.h"

#include <SDL_ttf.h>
#include <utf8proc.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/os.h"
#include "base/text.h"

enum { PLANE_SIZE = 0x10000, UNICODE_SIZE = 17 * PLANE_SIZE, PAGE_GLYPHS = 128 };

/* Our faces come first, so that a Face is the number of its file. */
enum { FILE_UNIFONT = FACE_COUNT, FILE_UNIFONT_UPPER, FILE_COUNT };

static const char *const FILE_NAMES[FILE_COUNT] = {"font/text.bdf", "font/heading.bdf",
                                                   "font/unifont.otf", "font/unifont_upper.otf"};

const FaceMetrics FACES[FACE_COUNT] = {
    [FACE_TEXT] = {.height = 14, .baseline = 11},
    [FACE_HEADING] = {.height = 18, .baseline = 14},
};

typedef struct {
    Glyph glyphs[PAGE_GLYPHS];
    bool ready[PAGE_GLYPHS];
} Page;

struct Font {
    char paths[FILE_COUNT][PATH_BYTES];
    TTF_Font *files[FILE_COUNT];
    Page *pages[FACE_COUNT][UNICODE_SIZE / PAGE_GLYPHS];
};

static TTF_Font *opened(Font *font, int file) {
    if (!font->files[file]) {
        /* A BDF font has one size, which it keeps whatever is asked. */
        font->files[file] = TTF_OpenFont(font->paths[file], UNIFONT_HEIGHT);
    }
    return font->files[file];
}

Font *font_open(const char *assets, Error *error) {
    if (TTF_Init() != 0) {
        error_set(error, "Cannot start SDL2_ttf: %s", TTF_GetError());
        return NULL;
    }
    Font *font = memory_zeroed(1, sizeof *font);
    for (int file = 0; file < FILE_COUNT; file++) {
        os_path_join(font->paths[file], assets, FILE_NAMES[file]);
        if (file < FACE_COUNT && !opened(font, file)) {
            error_set(error, "Cannot load the font %s: %s", font->paths[file], TTF_GetError());
            font_close(font);
            return NULL;
        }
    }
    return font;
}

void font_close(Font *font) {
    if (!font) {
        return;
    }
    for (int face = 0; face < FACE_COUNT; face++) {
        for (size_t page = 0; page < COUNT_OF(font->pages[face]); page++) {
            free(font->pages[face][page]);
        }
    }
    for (int file = 0; file < FILE_COUNT; file++) {
        TTF_CloseFont(font->files[file]);
    }
    TTF_Quit();
    free(font);
}

/* Controls, joiners and variation selectors: Unifont would draw a box with their name in it. */
static bool is_unseen(int32_t character) {
    const utf8proc_property_t *property = utf8proc_get_property(character);
    return property->ignorable || property->boundclass == UTF8PROC_BOUNDCLASS_CONTROL ||
           property->category == UTF8PROC_CATEGORY_CC;
}

static bool is_inked(const SDL_Surface *picture, int x, int y) {
    return x < picture->w && y < picture->h &&
           ((const uint8_t *)picture->pixels)[y * picture->pitch + x] != 0;
}

/* The left and the top of the ink, since SDL2_ttf pads a glyph out to a line. */
static SDL_Point first_ink(const SDL_Surface *picture) {
    SDL_Point corner = {picture->w, picture->h};
    for (int y = 0; y < picture->h; y++) {
        for (int x = 0; x < picture->w; x++) {
            if (is_inked(picture, x, y)) {
                corner = (SDL_Point){MIN(corner.x, x), MIN(corner.y, y)};
            }
        }
    }
    return corner;
}

static Glyph rasterise(TTF_Font *file, Uint32 character, GlyphSource source) {
    int left = 0, right = 0, bottom = 0, top = 0, advance = 0;
    TTF_GlyphMetrics32(file, character, &left, &right, &bottom, &top, &advance);
    Glyph glyph = {.left = (int16_t)left,
                   .top = (int16_t)top,
                   .width = (int16_t)MIN(right - left, GLYPH_COLUMNS),
                   .height = (int16_t)MIN(top - bottom, GLYPH_ROWS),
                   .advance = (int16_t)advance,
                   .source = source};
    SDL_Surface *picture =
        TTF_RenderGlyph32_Solid(file, character, (SDL_Color){.a = SDL_ALPHA_OPAQUE});
    if (picture) {
        SDL_Point corner = first_ink(picture);
        for (int y = 0; y < glyph.height; y++) {
            for (int x = 0; x < glyph.width; x++) {
                glyph.rows[y] |= (uint32_t)is_inked(picture, corner.x + x, corner.y + y) << x;
            }
        }
        SDL_FreeSurface(picture);
    }
    return glyph;
}

static Glyph find_glyph(Font *font, Face face, Uint32 character) {
    if (TTF_GlyphIsProvided32(font->files[face], character)) {
        return rasterise(font->files[face], character, GLYPH_OURS);
    }
    TTF_Font *unifont = opened(font, character < PLANE_SIZE ? FILE_UNIFONT : FILE_UNIFONT_UPPER);
    if (unifont && TTF_GlyphIsProvided32(unifont, character)) {
        return rasterise(unifont, character, GLYPH_UNIFONT);
    }
    return rasterise(font->files[face], REPLACEMENT_CHARACTER, GLYPH_OURS);
}

const Glyph *font_glyph(Font *font, Face face, int32_t character) {
    Page **page = &font->pages[face][character / PAGE_GLYPHS];
    if (!*page) {
        *page = memory_zeroed(1, sizeof **page);
    }
    int slot = character % PAGE_GLYPHS;
    if (!(*page)->ready[slot] && !is_unseen(character)) {
        (*page)->glyphs[slot] = find_glyph(font, face, (Uint32)character);
    }
    (*page)->ready[slot] = true;
    return &(*page)->glyphs[slot];
}

/* The ink at that height above the baseline, with bit 0 at the pen. */
static uint64_t ink_at(const Glyph *glyph, int height) {
    int row = glyph->top - height;
    return row >= 0 && row < glyph->height ? (uint64_t)glyph->rows[row] << glyph->left : 0;
}

bool glyphs_stand_apart(const Glyph *first, const Glyph *second) {
    if (first->source != GLYPH_OURS || second->source != GLYPH_OURS) {
        return false;
    }
    for (int height = first->top; height > first->top - first->height; height--) {
        uint64_t near =
            ink_at(second, height - 1) | ink_at(second, height) | ink_at(second, height + 1);
        if (ink_at(first, height) << 1 & near << (first->advance - 1)) {
            return false;
        }
    }
    return true;
}
