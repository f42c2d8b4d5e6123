/* The picture that everything is drawn into, on the CPU: one opaque surface in
 * SDL_PIXELFORMAT_RGB888, which the platform scales to the window once a frame. A Canvas owns that
 * surface, the sprite sheets, the font and its typesetter, and needs no window. All drawing is
 * clipped, so any position is safe. */
#pragma once

#include <SDL.h>

#include "base/error.h"
#include "content/sprites.h"
#include "render/canvas/palette.h"

enum { CANVAS_WIDTH_MIN = 640, CANVAS_HEIGHT_MIN = 360 };

typedef struct Canvas Canvas;

/* `assets` is the folder that holds art/ and font/. The canvas starts at its least size. */
Canvas *canvas_create(const char *assets, Error *error);
/* A second picture, which borrows the first one's sheets and font. */
Canvas *canvas_create_beside(const Canvas *first);
void canvas_destroy(Canvas *canvas);

/* A new size loses the picture and the clip; the same size changes nothing. */
void canvas_resize(Canvas *canvas, int width, int height);
/* Borrowed until the next resize. */
SDL_Surface *canvas_surface(const Canvas *canvas);
SDL_Rect canvas_bounds(const Canvas *canvas);

/* The world may have a canvas of its own, with larger or smaller pixels than the interface's. Its
 * zoom is how many of the interface's pixels lie along ZOOM_ONE of its own. */
enum { ZOOM_ONE = 1 << 16 };

void canvas_set_zoom(Canvas *canvas, int zoom);
int canvas_zoom(const Canvas *canvas);
/* From such a canvas to the interface's, and back. */
SDL_Rect zoom_rect(int zoom, SDL_Rect area);
SDL_Point unzoom_point(int zoom, SDL_Point point);

/* Until the next canvas_resize, of any size, the picture is one to lay over another: it starts
 * clear, a pixel's top byte is how much shows through it, and its colour is premultiplied. */
void canvas_clear(Canvas *canvas);
bool canvas_is_overlay(const Canvas *canvas);

/* Narrows the clip to `area`, and returns the old one for canvas_unclip. */
SDL_Rect canvas_clip(Canvas *canvas, SDL_Rect area);
void canvas_unclip(Canvas *canvas, SDL_Rect before);

void canvas_fill(Canvas *canvas, SDL_Rect area, Colour colour);
void canvas_blend(Canvas *canvas, SDL_Rect area, Colour colour, int alpha);
/* The same with round corners. */
void canvas_pill(Canvas *canvas, SDL_Rect area, Colour colour, int alpha);
/* One pixel thick, just inside `area`. */
void canvas_outline(Canvas *canvas, SDL_Rect area, Colour colour);
void canvas_dot(Canvas *canvas, int x, int y, Colour colour, int alpha);

/* Zero draws a sprite as it is. */
typedef struct {
    bool flip;      /* left for right */
    int fade;       /* 0 is solid and OPAQUE is unseen */
    Colour tint;    /* mixed into every pixel... */
    int tint_alpha; /* ...this much: OPAQUE gives a silhouette */
} SpriteStyle;

/* x,y is the cell's top left. `cell` wraps at the sprite's count. */
void canvas_sprite(Canvas *canvas, SpriteId sprite, int cell, int x, int y);
void canvas_sprite_styled(Canvas *canvas, SpriteId sprite, int cell, int x, int y,
                          SpriteStyle style);
/* A SPRITE_PANEL_ in nine slices, at any size. */
void canvas_panel(Canvas *canvas, SpriteId panel, SDL_Rect area);
/* A count in small digits, whose bottom right corner is at right,bottom. */
void canvas_digits(Canvas *canvas, unsigned count, int right, int bottom);

/* Images have three bytes a pixel (red, green, blue) and no gap between rows. This one draws
 * area.w by area.h of them... */
void canvas_image(Canvas *canvas, const uint8_t *rgb, SDL_Rect area);
/* ...and this reads them, from an area that lies on the canvas. */
void canvas_read(const Canvas *canvas, SDL_Rect area, uint8_t *rgb);

/* Makes `to` a copy of that area of `from`. */
void canvas_copy(Canvas *to, const Canvas *from, SDL_Rect area);
/* A picture whose top left goes at x,y; or only the largest circle of a square one. */
void canvas_paste(Canvas *canvas, const Canvas *picture, int x, int y);
void canvas_paste_disc(Canvas *canvas, const Canvas *picture, int x, int y);
/* `before` is a copy of the area whose top left is x,y. Whatever has been drawn there since then is
 * moved down by `drop`, and shows with that alpha. */
void canvas_sink(Canvas *canvas, const Canvas *before, SDL_Point corner, int drop, int alpha);

/* Whatever is drawn in `area` between these two calls shows with that alpha, as one piece. They do
 * not nest. */
void canvas_begin_translucent(Canvas *canvas, SDL_Rect area, int alpha);
void canvas_end_translucent(Canvas *canvas);
