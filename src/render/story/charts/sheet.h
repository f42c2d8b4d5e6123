/* A chart on paper: the real land in ink and wash, each room drawn as a square, and the marks that
 * go on it. */
#pragma once

#include "render/canvas/canvas.h"
#include "sim/features/charts/charts.h"

enum { BADGE_SIZE = 21 };

/* Makes the canvas a picture of the land and its grid, with squares of `size` pixels. */
void sheet_paint(Canvas *canvas, const Generator *generator, const Chart *chart, int size);

/* A `lit` one is spoken of by the clue in hand. */
void sheet_draw_badge(Canvas *canvas, Symbol symbol, SDL_Point middle, bool lit);
/* Each of these fills a square. */
void sheet_draw_pencil(Canvas *canvas, SDL_Rect square);
void sheet_draw_ink(Canvas *canvas, SDL_Rect square);
void sheet_draw_choice(Canvas *canvas, SDL_Rect square);
