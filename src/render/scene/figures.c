#include "render/scene/figures.h"

#include "base/memory.h"

enum {
    FADE_MOST = 165,
    TOWERING = 60, /* pixels: taller than any common tree */
    FADE_THIN = 205,
    DEPTH_BIAS = 1 << 20, /* keeps the rows above the canvas positive */
};

void figures_free(Figures *figures) {
    free(figures->list);
    free(figures->order);
}

Blit blit_standing(const Canvas *canvas, SpriteId sprite, int cell, SDL_Point base) {
    const Picture *picture = sheets_cell(canvas->sheets, sprite, cell);
    return (Blit){
        .picture = picture, .x = base.x - picture->width / 2, .y = base.y - picture->height};
}

static SDL_Rect bounds_of(const Blit *blit) {
    return (SDL_Rect){blit->x, blit->y, blit->picture->width, blit->picture->height};
}

void figures_add(Figures *figures, const Canvas *canvas, const Figure *figure) {
    if (canvas_visible(canvas, bounds_of(&figure->blit)).w > 0) {
        figures->list =
            memory_reserve(figures->list, &figures->capacity, figures->count + 1, sizeof *figure);
        figures->list[figures->count++] = *figure;
    }
}

void figures_reveal(Figures *figures, SDL_Rect body, int depth) {
    for (size_t index = 0; index < figures->count; index++) {
        Figure *figure = &figures->list[index];
        Blit *blit = &figure->blit;
        SDL_Rect bounds = bounds_of(blit);
        if (!figure->screens || figure->depth <= depth || !SDL_HasIntersection(&bounds, &body)) {
            continue;
        }
        int hidden = 0;
        for (int y = body.y; y < body.y + body.h; y++) {
            for (int x = body.x; x < body.x + body.w; x++) {
                hidden += picture_covers(blit->picture, x - blit->x, y - blit->y);
            }
        }
        /* It begins with a sixth of the body hidden, and is complete at a half. */
        int fade = FADE_MOST * 3 * hidden / (body.w * body.h) - FADE_MOST / 2;
        blit->style.fade = MAX(blit->style.fade, MIN(fade, FADE_MOST));
    }
}

void figures_reveal_ground(Figures *figures, SDL_Rect ground) {
    for (size_t index = 0; index < figures->count; index++) {
        Blit *blit = &figures->list[index].blit;
        RowSpan body = blit->picture->body;
        SDL_Rect above_foot = {blit->x, blit->y + body.top, blit->picture->width,
                               body.bottom - body.top - TILE_PIXELS};
        if (figures->list[index].screens && body.bottom - body.top >= TOWERING &&
            SDL_HasIntersection(&above_foot, &ground)) {
            blit->style.fade = MAX(blit->style.fade, FADE_MOST);
        }
    }
}

void figures_thin(Figures *figures, SDL_Rect ground) {
    for (size_t index = 0; index < figures->count; index++) {
        Figure *each = &figures->list[index];
        SDL_Rect bounds = bounds_of(&each->blit);
        if (each->screens && each->depth > ground.y && SDL_HasIntersection(&bounds, &ground)) {
            each->blit.style.fade = MAX(each->blit.style.fade, FADE_THIN);
        }
    }
}

/* Figures are gathered mostly from back to front, so long runs are in order already and a merge
 * passes over them. `spare` holds as many keys. */
static void sort_keys(uint64_t *keys, uint64_t *spare, size_t count) {
    for (size_t run = 1; run < count; run *= 2) {
        for (size_t first = 0; first + run < count; first += 2 * run) {
            size_t next = first + run;
            size_t end = MIN(next + run, count);
            if (keys[next - 1] < keys[next]) {
                continue;
            }
            memcpy(spare, &keys[first], run * sizeof *keys);
            for (size_t taken = 0, to = first; taken < run; to++) {
                keys[to] = next < end && keys[next] < spare[taken] ? keys[next++] : spare[taken++];
            }
        }
    }
}

void figures_draw(Figures *figures, Canvas *canvas) {
    figures->order = memory_reserve(figures->order, &figures->order_capacity,
                                    2 * figures->count + 1, sizeof *figures->order);
    for (size_t index = 0; index < figures->count; index++) {
        if (figures->list[index].blit.picture->shadow.bottom > 0) {
            blit_shadow(canvas, &figures->list[index].blit);
        }
        figures->order[index] = (uint64_t)(figures->list[index].depth + DEPTH_BIAS) << 32 | index;
    }
    sort_keys(figures->order, figures->order + figures->count, figures->count);
    for (size_t rank = 0; rank < figures->count; rank++) {
        const Figure *figure = &figures->list[(uint32_t)figures->order[rank]];
        if (figure->outline && figure->blit.style.fade == 0) {
            blit_outline(canvas, &figure->blit, figure->outline);
        }
        blit_body(canvas, &figure->blit);
    }
}

const Figure *figures_pick(const Figures *figures, SDL_Point point) {
    for (size_t rank = figures->count; rank-- > 0;) {
        const Figure *figure = &figures->list[(uint32_t)figures->order[rank]];
        const Blit *blit = &figure->blit;
        /* What has faded to show the player lets clicks through as well. */
        if (figure->usable && blit->style.fade < FADE_MOST &&
            picture_covers(blit->picture, point.x - blit->x, point.y - blit->y)) {
            return figure;
        }
    }
    return NULL;
}
