/* From one canvas to another. */
#include "base/numbers.h"
#include "render/canvas/private.h"

void canvas_copy(Canvas *to, const Canvas *from, SDL_Rect area) {
    canvas_resize(to, area.w, area.h);
    for (int y = 0; y < area.h; y++) {
        memcpy(canvas_row(to, y), canvas_row(from, area.y + y) + area.x,
               (size_t)area.w * sizeof(Colour));
    }
}

/* The part of a picture at that corner which lies in `area` of the canvas. */
static void paste_part(Canvas *canvas, const Canvas *picture, SDL_Point corner, SDL_Rect area) {
    area = canvas_visible(canvas, area);
    for (int y = area.y; y < area.y + area.h; y++) {
        const Colour *from = canvas_row(picture, y - corner.y) + (area.x - corner.x);
        Colour *to = canvas_row(canvas, y) + area.x;
        for (int x = 0; x < area.w; x++) {
            to[x] = from[x] & PIXEL_COLOUR;
        }
    }
}

void canvas_paste(Canvas *canvas, const Canvas *picture, int x, int y) {
    paste_part(canvas, picture, (SDL_Point){x, y},
               (SDL_Rect){x, y, picture->width, picture->height});
}

void canvas_paste_disc(Canvas *canvas, const Canvas *picture, int x, int y) {
    int side = picture->width;
    for (int row = 0; row < side; row++) {
        int down = 2 * row + 1 - side;
        int half = (int)(SDL_sqrt(side * side - down * down) + 1) / 2;
        paste_part(canvas, picture, (SDL_Point){x, y},
                   (SDL_Rect){x + side / 2 - half, y + row, 2 * half, 1});
    }
}

void canvas_sink(Canvas *canvas, const Canvas *before, SDL_Point corner, int drop, int alpha) {
    /* From the bottom, so that each row is read before it is written. */
    for (int y = before->height - 1; y >= 0; y--) {
        int source = MAX(y - drop, 0);
        const Colour *drawn = canvas_row(canvas, corner.y + source) + corner.x;
        const Colour *was = canvas_row(before, source);
        const Colour *under = canvas_row(before, y);
        Colour *row = canvas_row(canvas, corner.y + y) + corner.x;
        for (int x = 0; x < before->width; x++) {
            bool is_new = y >= drop && drawn[x] != was[x];
            row[x] = is_new ? pixel_mix(under[x], drawn[x], alpha, canvas->channels) : under[x];
        }
    }
}
