/* UTF-8 text in any script, in Unifont with no smoothing. x,y is the top left of a line. A
 * TEXT_MARK switches between the colour and the highlight, and takes no room. Bytes that are not
 * UTF-8 show as U+FFFD. Offsets and lengths count bytes. */
#pragma once

#include "base/text.h"
#include "render/canvas/canvas.h"

enum { TEXT_HEIGHT = 16, TEXT_NARROW = 8 /* the width of a Latin letter */ };

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } TextAlign;

/* Zero is the default for all but `colour`. */
typedef struct {
    Colour colour;
    Colour highlight; /* between TEXT_MARKs; by default yellow */
    Colour outline;   /* a pixel all round, for text over a picture; by default none */
    TextAlign align;  /* x is the left edge, the middle or the right edge */
    int scale;        /* a whole number, for headings */
    int fade;         /* 0 is solid and OPAQUE is unseen */
} TextStyle;

/* Each of these draws one line and returns its width. */
int text_draw(Canvas *canvas, const char *text, int x, int y, Colour colour);
int text_draw_styled(Canvas *canvas, const char *text, int x, int y, TextStyle style);
/* Ends with an ellipsis if it would be wider than `width`. */
int text_draw_fitted(Canvas *canvas, const char *text, int x, int y, int width, TextStyle style);

/* Breaks lines at newlines, at spaces, and inside words only where it must; aligns them within
 * area.w. The last line that fits in area.h ends with an ellipsis if there is more. Returns the
 * height drawn. */
int text_draw_wrapped(Canvas *canvas, const char *text, SDL_Rect area, TextStyle style);

/* Measures are at scale 1. */
int text_width(const Canvas *canvas, const char *text);
/* The widest line and the height of all lines, when wrapped to `width`. */
SDL_Point text_wrapped_size(const Canvas *canvas, const char *text, int width);

/* For a caret: how far along the line that offset is, and the offset nearest to x, which is never
 * inside a character or before a combining mark. */
int text_offset_x(const Canvas *canvas, const char *text, size_t offset);
size_t text_offset_at(const Canvas *canvas, const char *text, int x);
