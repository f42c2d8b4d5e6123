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

/* `drawn` may be the row itself. */
TUNED(sink_row,
      (Colour * row, const Colour *drawn, const Colour *was, const Colour *under, int count,
       int alpha, uint32_t channels),
      (row, drawn, was, under, count, alpha, channels)) {
    INDEPENDENT
    for (int x = 0; x < count; x++) {
        uint32_t is_new = -(uint32_t)(drawn[x] != was[x]);
        row[x] = (pixel_mix(under[x], drawn[x], alpha, channels) & is_new) | (under[x] & ~is_new);
    }
}

void canvas_sink(Canvas *canvas, const Canvas *before, SDL_Point corner, int drop, int alpha) {
    /* From the bottom, so that each row is read before it is written. */
    for (int y = before->height - 1; y >= 0; y--) {
        Colour *row = canvas_row(canvas, corner.y + y) + corner.x;
        if (y < drop) {
            memcpy(row, canvas_row(before, y), (size_t)before->width * sizeof *row);
        } else {
            sink_row(row, canvas_row(canvas, corner.y + y - drop) + corner.x,
                     canvas_row(before, y - drop), canvas_row(before, y), before->width, alpha,
                     canvas->channels);
        }
    }
}
