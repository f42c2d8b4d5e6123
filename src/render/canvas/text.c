#include "render/canvas/text.h"

#include <limits.h>
#include <utf8proc.h>

#include "base/numbers.h"
#include "render/canvas/private.h"

enum { ELLIPSIS = 0x2026 };

/* The part of a text from `start` to just before `end`. */
typedef struct {
    const char *start, *end;
    int width; /* with the ellipsis, if it is cut */
    bool cut;
} Line;

/* Moves `at` past one character, and returns it. */
static int32_t take_character(const char **at) {
    int32_t character = 0;
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)*at, -1, &character);
    *at += MAX(length, 1);
    return length > 0 ? character : REPLACEMENT_CHARACTER;
}

/* Moves `at` past a character and the marks that combine with it, and returns their width. */
static int take_cluster(const Canvas *canvas, const char **at) {
    int width = font_glyph(canvas->font, take_character(at))->advance;
    for (const char *next = *at; (unsigned char)*next > SCHAR_MAX; *at = next) {
        if (font_glyph(canvas->font, take_character(&next))->advance != 0) {
            break;
        }
    }
    return width;
}

/* As much of the text as fits in `width`, up to its end or the character `stop`. */
static Line fill_line(const Canvas *canvas, const char *text, int width, char stop) {
    Line line = {.start = text, .end = text};
    while (*line.end != '\0' && *line.end != stop) {
        const char *next = line.end;
        int wider = line.width + take_cluster(canvas, &next);
        if (wider > width) {
            break;
        }
        line.end = next;
        line.width = wider;
    }
    return line;
}

static Line cut_line(const Canvas *canvas, const char *text, int width, char stop) {
    int ellipsis = font_glyph(canvas->font, ELLIPSIS)->advance;
    Line line = fill_line(canvas, text, width - ellipsis, stop);
    line.cut = width >= ellipsis;
    line.width += line.cut ? ellipsis : 0;
    return line;
}

/* Returns the first line of wrapped text, and moves `text` to the start of the next. */
static Line take_line(const Canvas *canvas, const char **text, int width) {
    Line line = fill_line(canvas, *text, width, '\n');
    if (*line.end == '\0' || *line.end == '\n') {
        *text = line.end + (*line.end == '\n');
        return line;
    }
    const char *space = line.end;
    while (space > line.start && *space != ' ') {
        space--;
    }
    if (space > line.start) {
        line.end = space;
    } else if (line.end == line.start) {
        take_cluster(canvas, &line.end);
    }
    line.width = text_offset_x(canvas, line.start, (size_t)(line.end - line.start));
    *text = line.end + strspn(line.end, " ");
    return line;
}

/* `spread` thickens every dot by that many pixels on each side. */
static int draw_glyph(Canvas *canvas, int32_t character, SDL_Point pen, TextStyle style,
                      int spread) {
    const Glyph *glyph = font_glyph(canvas->font, character);
    int scale = style.scale;
    int side = scale + 2 * spread;
    for (int row = 0; row < GLYPH_ROWS; row++) {
        for (uint32_t dots = glyph->rows[row]; dots != 0; dots &= dots - 1) {
            int x = pen.x + (glyph->left + __builtin_ctz(dots)) * scale - spread;
            int y = pen.y + row * scale - spread;
            if (side == 1) {
                canvas_dot(canvas, x, y, style.colour, OPAQUE - style.fade);
            } else {
                canvas_blend(canvas, (SDL_Rect){x, y, side, side}, style.colour,
                             OPAQUE - style.fade);
            }
        }
    }
    return glyph->advance * scale;
}

/* Returns whether the line ends between TEXT_MARKs; `marked` says whether it starts there. */
static bool draw_glyphs(Canvas *canvas, Line line, SDL_Point pen, TextStyle style, bool marked,
                        int spread) {
    Colour plain = style.colour;
    for (const char *at = line.start; at < line.end;) {
        int32_t character = take_character(&at);
        marked ^= character == TEXT_MARK[0];
        style.colour = marked ? style.highlight : plain;
        pen.x += draw_glyph(canvas, character, pen, style, spread);
    }
    if (line.cut) {
        draw_glyph(canvas, ELLIPSIS, pen, style, spread);
    }
    return marked;
}

static int scale_of(TextStyle style) {
    return MAX(style.scale, 1);
}

static bool draw_line(Canvas *canvas, Line line, int x, int y, TextStyle style, bool marked) {
    style.scale = scale_of(style);
    style.highlight = style.highlight ? style.highlight : COLOUR_FLAME_1;
    SDL_Point pen = {x - line.width * style.scale * (int)style.align / 2, y};
    if (style.outline) {
        /* Thickened dots overlap, so a fading outline must fade faster to keep pace. */
        int alpha = OPAQUE - CLAMP(style.fade, 0, OPAQUE);
        TextStyle outline = {.colour = style.outline,
                             .highlight = style.outline,
                             .scale = style.scale,
                             .fade = OPAQUE - alpha * alpha / OPAQUE};
        draw_glyphs(canvas, line, pen, outline, marked, style.scale);
    }
    return draw_glyphs(canvas, line, pen, style, marked, 0);
}

int text_draw(Canvas *canvas, const char *text, int x, int y, Colour colour) {
    return text_draw_styled(canvas, text, x, y, (TextStyle){.colour = colour});
}

int text_draw_styled(Canvas *canvas, const char *text, int x, int y, TextStyle style) {
    return text_draw_fitted(canvas, text, x, y, INT_MAX, style);
}

int text_draw_fitted(Canvas *canvas, const char *text, int x, int y, int width, TextStyle style) {
    width /= scale_of(style);
    Line line = fill_line(canvas, text, width, '\0');
    if (*line.end != '\0') {
        line = cut_line(canvas, text, width, '\0');
    }
    draw_line(canvas, line, x, y, style, false);
    return line.width * scale_of(style);
}

int text_draw_wrapped(Canvas *canvas, const char *text, SDL_Rect area, TextStyle style) {
    int width = area.w / scale_of(style);
    int line_height = TEXT_HEIGHT * scale_of(style);
    int x = area.x + area.w * (int)style.align / 2;
    int height = 0;
    for (bool marked = false; *text != '\0' && height + line_height <= area.h;
         height += line_height) {
        Line line = take_line(canvas, &text, width);
        if (*text != '\0' && height + 2 * line_height > area.h) {
            line = cut_line(canvas, line.start, width, '\n');
        }
        marked = draw_line(canvas, line, x, area.y + height, style, marked);
    }
    return height;
}

int text_width(const Canvas *canvas, const char *text) {
    return fill_line(canvas, text, INT_MAX, '\0').width;
}

SDL_Point text_wrapped_size(const Canvas *canvas, const char *text, int width) {
    SDL_Point size = {0, 0};
    while (*text != '\0') {
        Line line = take_line(canvas, &text, width);
        size.x = MAX(size.x, line.width);
        size.y += TEXT_HEIGHT;
    }
    return size;
}

int text_offset_x(const Canvas *canvas, const char *text, size_t offset) {
    int x = 0;
    for (const char *at = text; (size_t)(at - text) < offset && *at != '\0';) {
        x += take_cluster(canvas, &at);
    }
    return x;
}

size_t text_offset_at(const Canvas *canvas, const char *text, int x) {
    Line before = fill_line(canvas, text, x, '\0');
    const char *next = before.end;
    if (*next != '\0' && x - before.width >= take_cluster(canvas, &next) / 2) {
        return (size_t)(next - text);
    }
    return (size_t)(before.end - text);
}
