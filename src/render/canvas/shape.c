#include "render/canvas/shape.h"

#include "base/numbers.h"
#include "render/canvas/private.h"

void shape_disc(Canvas *canvas, SDL_Point middle, int radius, Colour colour, int alpha) {
    for (int y = -radius; y <= radius; y++) {
        int half = (int)square_root((uint64_t)(radius * radius + radius / 2 - y * y));
        canvas_blend(canvas, (SDL_Rect){middle.x - half, middle.y + y, 2 * half + 1, 1}, colour,
                     alpha);
    }
}

void shape_ring(Canvas *canvas, SDL_Point middle, float radius, Colour colour, int alpha) {
    float tall = radius * 0.6F;
    int inner = -1;
    for (int y = (int)tall; y >= 0; y--) {
        float share = (float)y / (tall + 0.5F);
        int outer = (int)(radius * SDL_sqrtf(1 - share * share));
        int length = MAX(outer - inner, 1);
        for (int quarter = 0; quarter < (y == 0 ? 2 : 4); quarter++) {
            int x = quarter % 2 ? middle.x + outer - length + 1 : middle.x - outer - 1;
            canvas_blend(canvas, (SDL_Rect){x, middle.y + (quarter < 2 ? y : -y), length, 1},
                         colour, alpha);
        }
        inner = outer;
    }
}

void shape_spark(Canvas *canvas, int x, int y, Colour colour) {
    canvas_fill(canvas, (SDL_Rect){x, y, 1, 1}, colour | PIXEL_GLOWS);
}

void shape_leaf(Canvas *canvas, SDL_Point at, int turn, Colour colour, int alpha) {
    static const SDL_Rect HALVES[4][2] = {
        {{0, 0, 3, 1}, {1, 1, 2, 1}},
        {{1, 0, 2, 1}, {0, 1, 2, 1}},
        {{1, 0, 1, 1}, {1, 1, 1, 1}},
        {{0, 0, 2, 1}, {1, 1, 2, 1}},
    };
    for (int half = 0; half < 2; half++) {
        SDL_Rect part = HALVES[turn & 3][half];
        canvas_blend(canvas, (SDL_Rect){at.x + part.x, at.y + part.y, part.w, part.h},
                     colour_mix(colour, COLOUR_EARTH_0, half * 50), alpha);
    }
}
