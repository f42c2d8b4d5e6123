/* UTF-8 text in any script and either direction, with no smoothing. x,y is the top left of a line;
 * Unifont and stacked accents may reach TEXT_OVERSHOOT above it. A TEXT_MARK switches between the
 * colour and the highlight, and takes no room. Bytes that are not UTF-8 show as U+FFFD. Offsets
 * count bytes, and a character is a grapheme: a letter with its accents. */
#pragma once

#include "base/text.h"
#include "render/canvas/canvas.h"
#include "render/canvas/font.h"

enum {
    TEXT_HEIGHT = 14, /* of a line of FACE_TEXT */
    TEXT_NARROW = 8,  /* room for a digit or a common letter of it */
    TEXT_OVERSHOOT = 3,
};

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } TextAlign;

/* Zero is the default for all but `colour`. */
typedef struct {
    Colour colour;
    Colour highlight; /* between TEXT_MARKs; by default yellow */
    Colour outline;   /* a pixel all round, for text over a picture; by default none */
    Colour shadow;    /* a pixel down and to the right; by default none */
    Face face;
    TextAlign align; /* x is the left edge, the middle or the right edge */
    int scale;       /* a whole number */
    int fade;        /* 0 is solid and OPAQUE is unseen */
} TextStyle;

/* Each of these draws one line and returns its width. */
int text_draw(Canvas *canvas, const char *text, int x, int y, Colour colour);
int text_draw_styled(Canvas *canvas, const char *text, int x, int y, TextStyle style);
/* Ends with an ellipsis if it would be wider than `width`. */
int text_draw_fitted(Canvas *canvas, const char *text, int x, int y, int width, TextStyle style);

/* Breaks lines at newlines, where Unicode allows, and elsewhere only if it must; aligns them within
 * area.w. The last line that fits in area.h ends with an ellipsis if there is more. Returns the
 * height of the lines. */
int text_draw_wrapped(Canvas *canvas, const char *text, SDL_Rect area, TextStyle style);
/* The same with only the first `count` characters showing, each where it will stay. */
int text_draw_typed(Canvas *canvas, const char *text, SDL_Rect area, TextStyle style, int count);

/* Measures are at scale 1. */
int text_line_height(Face face);
int text_width(const Canvas *canvas, Face face, const char *text);
/* The widest line and the height of all lines, when wrapped to `width`. Lines lie further apart in
 * a text that needs Unifont. */
SDL_Point text_wrapped_size(const Canvas *canvas, Face face, const char *text, int width);

/* For a caret in one line: how far along it stands at that offset, and the offset nearest to x,
 * which is never inside a character. Where directions meet, it keeps to the line's own. */
int text_offset_x(const Canvas *canvas, Face face, const char *text, size_t offset);
size_t text_offset_at(const Canvas *canvas, Face face, const char *text, int x);

typedef struct {
    size_t start, end;
} TextRange;

/* Fills the columns of those characters, which mixed directions can part, in a line that starts at
 * band.x; band.y and band.h give the rows. */
void text_fill_range(Canvas *canvas, Face face, const char *text, TextRange range, SDL_Rect band,
                     Colour colour);
