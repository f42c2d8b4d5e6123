#include "render/canvas/text.h"

#include <limits.h>

#include "base/numbers.h"
#include "render/canvas/private.h"

/* One coat of paint on a passage: its shadow, its outline or the letters themselves. */
typedef struct {
    Colour colour, highlight;
    int alpha;
    int offset;     /* down and to the right, in the font's pixels */
    bool thickened; /* by one of them on every side */
} Coat;

static int scale_of(TextStyle style) {
    return MAX(style.scale, 1);
}

/* A row of the glyph grown by a dot all round, and so moved a row down and a column right. */
static uint32_t thickened_row(const Glyph *glyph, int row) {
    uint32_t dots = 0;
    for (int near = MAX(row - 2, 0); near <= MIN(row, glyph->height - 1); near++) {
        dots |= glyph->rows[near];
    }
    return dots | dots << 1 | dots << 2;
}

static void draw_glyph(Canvas *canvas, const Glyph *glyph, SDL_Point corner, int scale, Coat coat) {
    int growth = coat.thickened ? 2 : 0;
    SDL_Rect box = {corner.x, corner.y, (glyph->width + growth) * scale,
                    (glyph->height + growth) * scale};
    SDL_Rect shown = canvas_visible(canvas, box);
    bool plain = scale == 1 && shown.w == box.w;
    for (int y = shown.y; y < shown.y + shown.h; y++) {
        int row = plain ? y - box.y : (y - box.y) / scale;
        Colour *pixels = canvas_row(canvas, y);
        uint32_t dots = coat.thickened ? thickened_row(glyph, row) : glyph->rows[row];
        for (; dots != 0; dots &= dots - 1) {
            int x = box.x + __builtin_ctz(dots) * scale;
            if (plain) {
                pixels[x] = pixel_mix(pixels[x], coat.colour, coat.alpha, canvas->channels);
            } else {
                canvas_blend(canvas, (SDL_Rect){x, y, scale, 1}, coat.colour, coat.alpha);
            }
        }
    }
}

/* `origin` is the grapheme's left edge, on the baseline. */
static void draw_grapheme(Canvas *canvas, const Passage *passage, const Grapheme *grapheme,
                          SDL_Point origin, int scale, Coat coat) {
    coat.colour = grapheme->marked ? coat.highlight : coat.colour;
    int shift = coat.offset - coat.thickened;
    const Stamp *stamps = &passage->graphemes.stamps[grapheme->first_stamp];
    for (const Stamp *stamp = stamps; stamp < stamps + grapheme->stamp_count; stamp++) {
        SDL_Point corner = {origin.x + (stamp->x + shift) * scale,
                            origin.y + (stamp->y + shift) * scale};
        draw_glyph(canvas, stamp->glyph, corner, scale, coat);
    }
}

static void draw_coat(Canvas *canvas, const Passage *passage, SDL_Point at, TextStyle style,
                      int count, Coat coat) {
    int scale = scale_of(style);
    for (int number = 0; number < passage->line_count; number++) {
        Line line = passage->lines[number];
        int left = at.x - line.width * scale * (int)style.align / 2;
        int baseline = at.y + (line.y + FACES[style.face].baseline) * scale;
        for (int index = line.first; index < MIN(line.end, count); index++) {
            const Grapheme *grapheme = &passage->graphemes.items[index];
            SDL_Point origin = {left + grapheme->x * scale, baseline};
            draw_grapheme(canvas, passage, grapheme, origin, scale, coat);
        }
    }
}

static void draw_passage(Canvas *canvas, const char *text, const Passage *passage, SDL_Point at,
                         TextStyle style, int count) {
    if (canvas->watcher) {
        SDL_Rect lines = {at.x, at.y, passage->width * scale_of(style),
                          passage->height * scale_of(style)};
        lines.x -= lines.w * (int)style.align / 2;
        canvas->watcher->text(canvas->watcher->context,
                              &(Lettering){text, lines, canvas->clip, style, passage->cut});
    }
    int alpha = OPAQUE - CLAMP(style.fade, 0, OPAQUE);
    /* What lies under fading letters shows through them, so it must fade faster to keep pace. */
    int under = alpha * alpha / OPAQUE;
    if (style.shadow) {
        draw_coat(canvas, passage, at, style, count,
                  (Coat){style.shadow, style.shadow, under, 1, style.outline != 0});
    }
    if (style.outline) {
        draw_coat(canvas, passage, at, style, count,
                  (Coat){style.outline, style.outline, under, 0, true});
    }
    Colour highlight = style.highlight ? style.highlight : COLOUR_FLAME_1;
    draw_coat(canvas, passage, at, style, count, (Coat){style.colour, highlight, alpha, 0, false});
}

static const Passage *one_line(const Canvas *canvas, Face face, const char *text, int width) {
    return typeset(canvas->typesetter, text, (TextBox){face, width, FACES[face].height});
}

int text_draw(Canvas *canvas, const char *text, int x, int y, Colour colour) {
    return text_draw_styled(canvas, text, x, y, (TextStyle){.colour = colour});
}

int text_draw_styled(Canvas *canvas, const char *text, int x, int y, TextStyle style) {
    return text_draw_fitted(canvas, text, x, y, INT_MAX, style);
}

int text_draw_fitted(Canvas *canvas, const char *text, int x, int y, int width, TextStyle style) {
    const Passage *passage = one_line(canvas, style.face, text, width / scale_of(style));
    draw_passage(canvas, text, passage, (SDL_Point){x, y}, style, INT_MAX);
    return passage->width * scale_of(style);
}

int text_draw_wrapped(Canvas *canvas, const char *text, SDL_Rect area, TextStyle style) {
    return text_draw_typed(canvas, text, area, style, INT_MAX);
}

int text_draw_typed(Canvas *canvas, const char *text, SDL_Rect area, TextStyle style, int count) {
    int scale = scale_of(style);
    const Passage *passage =
        typeset(canvas->typesetter, text, (TextBox){style.face, area.w / scale, area.h / scale});
    SDL_Point at = {area.x + area.w * (int)style.align / 2, area.y};
    draw_passage(canvas, text, passage, at, style, count);
    return passage->height * scale;
}

int text_line_height(Face face) {
    return FACES[face].height;
}

int text_width(const Canvas *canvas, Face face, const char *text) {
    return one_line(canvas, face, text, INT_MAX)->width;
}

SDL_Point text_wrapped_size(const Canvas *canvas, Face face, const char *text, int width) {
    const Passage *passage = typeset(canvas->typesetter, text, (TextBox){face, width, INT_MAX});
    return (SDL_Point){passage->width, passage->height};
}

static int edge_of(const Grapheme *grapheme, bool trailing) {
    bool right = trailing != FRIBIDI_LEVEL_IS_RTL(grapheme->level);
    return grapheme->x + (right ? grapheme->width : 0);
}

/* Before the grapheme at `index`. The caret stands by whichever neighbour is less deeply nested in
 * changes of direction, and the ends of the line count as not nested at all. */
static int caret_x(const Passage *passage, int index) {
    const Grapheme *items = passage->graphemes.items;
    bool right_to_left = items->paragraph_level;
    if (index == 0 || index == passage->graphemes.count) {
        return (index == 0) == right_to_left ? passage->width : 0;
    }
    bool trailing = items[index - 1].level <= items[index].level;
    return edge_of(&items[index - trailing], trailing);
}

int text_offset_x(const Canvas *canvas, Face face, const char *text, size_t offset) {
    const Passage *passage = one_line(canvas, face, text, INT_MAX);
    int index = 0;
    while (index < passage->graphemes.count && passage->graphemes.items[index].offset < offset) {
        index++;
    }
    return caret_x(passage, index);
}

size_t text_offset_at(const Canvas *canvas, Face face, const char *text, int x) {
    const Passage *passage = one_line(canvas, face, text, INT_MAX);
    size_t offset = strlen(text);
    int least = abs(caret_x(passage, passage->graphemes.count) - x);
    for (int index = passage->graphemes.count - 1; index >= 0; index--) {
        int distance = abs(caret_x(passage, index) - x);
        if (distance < least) {
            least = distance;
            offset = passage->graphemes.items[index].offset;
        }
    }
    return offset;
}

void text_fill_range(Canvas *canvas, Face face, const char *text, TextRange range, SDL_Rect band,
                     Colour colour) {
    const Graphemes *graphemes = &one_line(canvas, face, text, INT_MAX)->graphemes;
    for (int index = 0; index < graphemes->count; index++) {
        const Grapheme *grapheme = &graphemes->items[index];
        if (grapheme->offset >= range.start && grapheme->offset < range.end) {
            canvas_fill(canvas, (SDL_Rect){band.x + grapheme->x, band.y, grapheme->width, band.h},
                        colour);
        }
    }
}
