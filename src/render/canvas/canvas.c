#include "render/canvas/private.h"

#include "base/lanes.h"
#include "base/memory.h"

Canvas *canvas_create(const char *assets, Error *error) {
    Canvas *canvas = memory_zeroed(1, sizeof *canvas);
    canvas->sheets = sheets_load(assets, error);
    canvas->font = canvas->sheets ? font_open(assets, error) : NULL;
    if (!canvas->font) {
        canvas_destroy(canvas);
        return NULL;
    }
    canvas->typesetter = typesetter_create(canvas->font);
    canvas->zoom = ZOOM_ONE;
    canvas_resize(canvas, CANVAS_WIDTH_MIN, CANVAS_HEIGHT_MIN);
    return canvas;
}

Canvas *canvas_create_beside(const Canvas *first) {
    Canvas *canvas = memory_zeroed(1, sizeof *canvas);
    *canvas = (Canvas){.zoom = ZOOM_ONE,
                       .borrows = true,
                       .sheets = first->sheets,
                       .font = first->font,
                       .typesetter = first->typesetter};
    canvas_resize(canvas, 1, 1);
    return canvas;
}

void canvas_destroy(Canvas *canvas) {
    if (canvas) {
        SDL_FreeSurface(canvas->surface);
        if (!canvas->borrows) {
            typesetter_destroy(canvas->typesetter);
            font_close(canvas->font);
            sheets_destroy(canvas->sheets);
        }
        free(canvas->pixels);
        free(canvas->backdrop);
        free(canvas);
    }
}

void canvas_resize(Canvas *canvas, int width, int height) {
    width = MAX(width, 1);
    height = MAX(height, 1);
    canvas->channels = PIXEL_COLOUR;
    if (width == canvas->width && height == canvas->height) {
        return;
    }
    SDL_FreeSurface(canvas->surface);
    free(canvas->pixels);
    canvas->pixels = memory_zeroed((size_t)width * (size_t)height, sizeof(Colour));
    canvas->surface = SDL_CreateRGBSurfaceWithFormatFrom(
        canvas->pixels, width, height, 32, width * (int)sizeof(Colour), SDL_PIXELFORMAT_RGB888);
    if (!canvas->surface) {
        abort(); /* out of memory, as in base/memory.h */
    }
    canvas->width = width;
    canvas->height = height;
    canvas->clip = canvas_bounds(canvas);
    canvas->translucent = (SDL_Rect){0};
}

SDL_Surface *canvas_surface(const Canvas *canvas) {
    return canvas->surface;
}

SDL_Rect canvas_bounds(const Canvas *canvas) {
    return (SDL_Rect){0, 0, canvas->width, canvas->height};
}

void canvas_set_zoom(Canvas *canvas, int zoom) {
    canvas->zoom = zoom;
}

int canvas_zoom(const Canvas *canvas) {
    return canvas->zoom;
}

static int scaled(int length, int by, int over) {
    return (int)floor_divide((int64_t)length * by, over);
}

SDL_Rect zoom_rect(int zoom, SDL_Rect area) {
    int left = scaled(area.x, zoom, ZOOM_ONE);
    int top = scaled(area.y, zoom, ZOOM_ONE);
    return (SDL_Rect){left, top, scaled(area.x + area.w, zoom, ZOOM_ONE) - left,
                      scaled(area.y + area.h, zoom, ZOOM_ONE) - top};
}

SDL_Point unzoom_point(int zoom, SDL_Point point) {
    return (SDL_Point){scaled(point.x, ZOOM_ONE, zoom), scaled(point.y, ZOOM_ONE, zoom)};
}

void canvas_clear(Canvas *canvas) {
    canvas->channels = UINT32_MAX;
    canvas_fill(canvas, canvas_bounds(canvas), ~PIXEL_COLOUR);
}

bool canvas_is_overlay(const Canvas *canvas) {
    return canvas->channels != PIXEL_COLOUR;
}

SDL_Rect canvas_visible(const Canvas *canvas, SDL_Rect area) {
    SDL_Rect clip = canvas->clip;
    int left = MAX(area.x, clip.x);
    int top = MAX(area.y, clip.y);
    int64_t width = MIN((int64_t)area.x + area.w, clip.x + clip.w) - left;
    int64_t height = MIN((int64_t)area.y + area.h, clip.y + clip.h) - top;
    return width > 0 && height > 0 ? (SDL_Rect){left, top, (int)width, (int)height} : (SDL_Rect){0};
}

SDL_Rect canvas_clip(Canvas *canvas, SDL_Rect area) {
    SDL_Rect before = canvas->clip;
    canvas->clip = canvas_visible(canvas, area);
    return before;
}

void canvas_unclip(Canvas *canvas, SDL_Rect before) {
    canvas->clip = canvas_bounds(canvas);
    canvas_clip(canvas, before);
}

void canvas_fill(Canvas *canvas, SDL_Rect area, Colour colour) {
    area = canvas_visible(canvas, area);
    for (int y = area.y; y < area.y + area.h; y++) {
        Colour *row = canvas_row(canvas, y) + area.x;
        for (int x = 0; x < area.w; x++) {
            row[x] = colour;
        }
    }
}

TUNED(blend, (const Canvas *canvas, SDL_Rect area, Colour colour, int alpha),
      (canvas, area, colour, alpha)) {
    uint32_t channels = canvas->channels;
    for (int y = area.y; y < area.y + area.h; y++) {
        Colour *row = canvas_row(canvas, y) + area.x;
        for (int x = 0; x < area.w; x++) {
            row[x] = pixel_mix(row[x], colour, alpha, channels);
        }
    }
}

void canvas_blend(Canvas *canvas, SDL_Rect area, Colour colour, int alpha) {
    if (alpha > 0) {
        blend(canvas, canvas_visible(canvas, area), colour, MIN(alpha, OPAQUE));
    }
}

void canvas_pill(Canvas *canvas, SDL_Rect area, Colour colour, int alpha) {
    enum { ROUNDED_ROWS = 2 };
    canvas_tell_box(canvas, area);
    for (int row = 0; row < ROUNDED_ROWS; row++) {
        int in = ROUNDED_ROWS - row;
        SDL_Rect line = {area.x + in, area.y + row, area.w - 2 * in, 1};
        canvas_blend(canvas, line, colour, alpha);
        line.y = area.y + area.h - 1 - row;
        canvas_blend(canvas, line, colour, alpha);
    }
    canvas_blend(canvas,
                 (SDL_Rect){area.x, area.y + ROUNDED_ROWS, area.w, area.h - 2 * ROUNDED_ROWS},
                 colour, alpha);
}

void canvas_watch(Canvas *canvas, const CanvasWatcher *watcher) {
    canvas->watcher = watcher;
}

void canvas_outline(Canvas *canvas, SDL_Rect area, Colour colour) {
    SDL_Rect before = canvas_clip(canvas, area);
    canvas_fill(canvas, (SDL_Rect){area.x, area.y, area.w, 1}, colour);
    canvas_fill(canvas, (SDL_Rect){area.x, area.y + area.h - 1, area.w, 1}, colour);
    canvas_fill(canvas, (SDL_Rect){area.x, area.y, 1, area.h}, colour);
    canvas_fill(canvas, (SDL_Rect){area.x + area.w - 1, area.y, 1, area.h}, colour);
    canvas->clip = before;
}

void canvas_dot(Canvas *canvas, int x, int y, Colour colour, int alpha) {
    if (SDL_PointInRect(&(SDL_Point){x, y}, &canvas->clip)) {
        Colour *pixel = canvas_row(canvas, y) + x;
        *pixel = pixel_mix(*pixel, colour, CLAMP(alpha, 0, OPAQUE), canvas->channels);
    }
}

void canvas_image(Canvas *canvas, const uint8_t *rgb, SDL_Rect area) {
    SDL_Rect shown = canvas_visible(canvas, area);
    for (int y = shown.y; y < shown.y + shown.h; y++) {
        const uint8_t *from = rgb + 3 * ((ptrdiff_t)(y - area.y) * area.w + shown.x - area.x);
        Colour *row = canvas_row(canvas, y) + shown.x;
        for (int x = 0; x < shown.w; x++, from += 3) {
            row[x] = (Colour)(from[0] << 16 | from[1] << 8 | from[2]);
        }
    }
}

void canvas_read(const Canvas *canvas, SDL_Rect area, uint8_t *rgb) {
    SDL_ConvertPixels(area.w, area.h, SDL_PIXELFORMAT_RGB888, canvas_row(canvas, area.y) + area.x,
                      canvas->surface->pitch, SDL_PIXELFORMAT_RGB24, rgb, 3 * area.w);
}

void canvas_begin_translucent(Canvas *canvas, SDL_Rect area, int alpha) {
    area = alpha < OPAQUE ? canvas_visible(canvas, area) : (SDL_Rect){0};
    canvas->translucent = area;
    canvas->translucent_alpha = MAX(alpha, 0);
    canvas->backdrop = memory_reserve(canvas->backdrop, &canvas->backdrop_capacity,
                                      (size_t)(area.w * area.h) + 1, sizeof(Colour));
    for (int y = 0; y < area.h; y++) {
        memcpy(&canvas->backdrop[y * area.w], canvas_row(canvas, area.y + y) + area.x,
               (size_t)area.w * sizeof(Colour));
    }
}

TUNED(mix_with_backdrop, (const Canvas *canvas), (canvas)) {
    SDL_Rect area = canvas->translucent;
    int alpha = canvas->translucent_alpha;
    uint32_t channels = canvas->channels;
    for (int y = 0; y < area.h; y++) {
        const Colour *under = &canvas->backdrop[y * area.w];
        Colour *row = canvas_row(canvas, area.y + y) + area.x;
        for (int x = 0; x < area.w; x++) {
            row[x] = pixel_mix(under[x], row[x], alpha, channels);
        }
    }
}

void canvas_end_translucent(Canvas *canvas) {
    mix_with_backdrop(canvas);
    canvas->translucent = (SDL_Rect){0};
}
