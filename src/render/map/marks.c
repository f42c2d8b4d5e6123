#include "render/map/marks.h"

#include <math.h>

#include "render/canvas/text.h"

enum { DASH_PIXELS = 3, DASH_PERIOD = 7, BADGE_RADIUS = 9, ROSE_REACH = 12 };

void map_mark_draw(Canvas *canvas, SpriteId sprite, int cell, SDL_Point point) {
    const SpriteInfo *info = &SPRITES[sprite];
    int rise = sprite == SPRITE_MARK_PIN ? info->height - 1 : info->height / 2;
    canvas_sprite(canvas, sprite, cell, point.x - info->width / 2, point.y - rise);
}

SDL_Rect map_badge_draw(Canvas *canvas, SpriteId sprite, int cell, SDL_Point point) {
    for (int y = -BADGE_RADIUS; y < BADGE_RADIUS; y++) {
        for (int x = -BADGE_RADIUS; x < BADGE_RADIUS; x++) {
            /* In half pixels, from the middle of the mark's cell. */
            int away = (int)hypot(2 * x + 1, 2 * y + 1);
            if (away < 2 * BADGE_RADIUS) {
                canvas_dot(canvas, point.x + x, point.y + y,
                           away < 2 * BADGE_RADIUS - 2 ? COLOUR_WHITE : COLOUR_INK, OPAQUE);
            }
        }
    }
    map_mark_draw(canvas, sprite, cell, point);
    return (SDL_Rect){point.x - BADGE_RADIUS, point.y - BADGE_RADIUS, 2 * BADGE_RADIUS,
                      2 * BADGE_RADIUS};
}

typedef struct {
    Colour colour;
    int grown; /* pixels, all round a dash */
} Nib;

/* `walked` carries the dashes on from one leg to the next. */
static void draw_leg(Canvas *canvas, SDL_Rect area, SDL_Point from, SDL_Point to, int *walked,
                     Nib nib) {
    int length = MAX(ABS(to.x - from.x), ABS(to.y - from.y));
    int phase = *walked;
    *walked = (phase + length) % DASH_PERIOD;
    SDL_Point start = from;
    if (!SDL_IntersectRectAndLine(&area, &from.x, &from.y, &to.x, &to.y)) {
        return;
    }
    phase += MAX(ABS(from.x - start.x), ABS(from.y - start.y));
    int steps = MAX(ABS(to.x - from.x), ABS(to.y - from.y));
    for (int step = 0; step < steps; step++) {
        if ((phase + step) % DASH_PERIOD < DASH_PIXELS) {
            int x = from.x + (to.x - from.x) * step / steps;
            int y = from.y + (to.y - from.y) * step / steps;
            int side = 2 + 2 * nib.grown;
            canvas_fill(canvas, (SDL_Rect){x - nib.grown, y - nib.grown, side, side}, nib.colour);
        }
    }
}

void map_route_draw(Canvas *canvas, const MapCamera *camera, const Route *route, TilePoint now) {
    SDL_Rect before = canvas_clip(canvas, camera->area);
    /* All of the pale rim goes down first, so that it never cuts a dash. */
    for (int pass = 0; pass < 2; pass++) {
        SDL_Point from = {0, 0};
        int walked = 0;
        for (int32_t i = 0; i <= route->count; i++) {
            RoutePoint point = i < route->count ? route->points[i] : (RoutePoint){now, false};
            SDL_Point to = map_camera_tile_point(camera, point.tile);
            if (i > 0 && !point.jump) {
                draw_leg(canvas, camera->area, from, to, &walked,
                         pass == 0 ? (Nib){COLOUR_SAND_2, 1} : (Nib){COLOUR_RED_1, 0});
            }
            from = to;
        }
    }
    canvas_unclip(canvas, before);
}

void map_range_draw(Canvas *canvas, SDL_Rect box) {
    const SDL_Point corners[] = {{box.x, box.y},
                                 {box.x + box.w, box.y},
                                 {box.x + box.w, box.y + box.h},
                                 {box.x, box.y + box.h}};
    for (int pass = 0; pass < 2; pass++) {
        int walked = 0;
        for (size_t i = 0; i < COUNT_OF(corners); i++) {
            draw_leg(canvas, canvas_bounds(canvas), corners[i],
                     corners[(i + 1) % COUNT_OF(corners)], &walked,
                     pass == 0 ? (Nib){COLOUR_WHITE, 1} : (Nib){COLOUR_INK, 0});
        }
    }
}

void map_rumour_draw(Canvas *canvas, SDL_Point middle, int radius) {
    const double turn = 2 * acos(-1);
    int steps = (int)(turn * radius / DASH_PERIOD) * DASH_PERIOD;
    for (int step = 0; step < steps; step++) {
        if (step % DASH_PERIOD < DASH_PIXELS) {
            double angle = turn * step / steps;
            canvas_fill(canvas,
                        (SDL_Rect){middle.x - 1 + (int)lround(radius * cos(angle)),
                                   middle.y - 1 + (int)lround(radius * sin(angle)), 2, 2},
                        COLOUR_RED_2);
        }
    }
    int scale = radius > 2 * TEXT_HEIGHT ? 2 : 1;
    text_draw_styled(canvas, "?", middle.x, middle.y - scale * TEXT_HEIGHT / 2,
                     (TextStyle){.colour = COLOUR_RED_1,
                                 .outline = COLOUR_WHITE,
                                 .align = ALIGN_CENTRE,
                                 .scale = scale});
}

void map_compass_draw(Canvas *canvas, SDL_Point point) {
    for (int y = -ROSE_REACH; y <= ROSE_REACH; y++) {
        for (int x = -ROSE_REACH; x <= ROSE_REACH; x++) {
            bool upright = ABS(y) > ABS(x);
            int across = upright ? x : y;
            int edge = ROSE_REACH - MAX(ABS(x), ABS(y)) - 3 * ABS(across);
            if (edge >= 0) {
                Colour lit = upright && y < 0 ? COLOUR_RED_2 : COLOUR_WHITE;
                Colour shaded = upright && y < 0 ? COLOUR_RED_1 : COLOUR_SAND_0;
                Colour inside = across > 0 ? shaded : lit;
                canvas_dot(canvas, point.x + x, point.y + y, edge < 3 ? COLOUR_EARTH_1 : inside,
                           OPAQUE);
            }
        }
    }
    text_draw_styled(
        canvas, "N", point.x + 1, point.y - ROSE_REACH - TEXT_HEIGHT,
        (TextStyle){.colour = COLOUR_WHITE, .outline = COLOUR_EARTH_1, .align = ALIGN_CENTRE});
}
