#include "platform/enlarge.h"

#include <stdbool.h>

#include "base/lanes.h"
#include "base/memory.h"

enum { VECTORISED_SCALE_MAX = 4 };

/* Inlined with a constant scale, this is vectorised. */
LANEWISE void stretch_by(const uint32_t *restrict from, uint32_t *restrict to, int count,
                         int scale) {
    for (ptrdiff_t x = 0; x < count; x++) {
        for (int copy = 0; copy < scale; copy++) {
            to[x * scale + copy] = from[x];
        }
    }
}

TUNED(stretch_row, (const uint32_t *restrict from, uint32_t *restrict to, int width, int scale),
      (from, to, width, scale)) {
    int whole = width / scale;
    if (scale == 2) {
        stretch_by(from, to, whole, 2);
    } else if (scale == 3) {
        stretch_by(from, to, whole, 3);
    } else if (scale == VECTORISED_SCALE_MAX) {
        stretch_by(from, to, whole, VECTORISED_SCALE_MAX);
    } else {
        stretch_by(from, to, whole, scale);
    }
    for (int x = whole * scale; x < width; x++) {
        to[x] = from[whole];
    }
}

static uint32_t *row_of(const SDL_Surface *surface, int y) {
    return (uint32_t *)surface->pixels + y * (surface->pitch / (int)sizeof(uint32_t));
}

static void enlarge_whole(SDL_Surface *picture, SDL_Surface *target, int scale) {
    int width = MIN(target->w, picture->w * scale);
    int height = MIN(target->h, picture->h * scale);
    /* With wide vectors, stretching a row again is quicker than reading it back. */
    bool copies = !HAS_AVX2 || scale > VECTORISED_SCALE_MAX;
    for (int y = 0; y < height; y++) {
        const uint32_t *from = row_of(picture, y / scale);
        uint32_t *to = row_of(target, y);
        if (copies && y % scale) {
            memcpy(to, row_of(target, y - 1), (size_t)width * sizeof *to);
        } else {
            stretch_row(from, to, width, scale);
        }
    }
}

/* Where a pixel of the target comes from, along one axis. */
typedef struct {
    int from;
    uint32_t next; /* 256ths of it that belong to the one after */
} Source;

static Source source_of(int to, int scale, int size) {
    int from = to * SCALE_ONE / scale;
    int over = (to + 1) * SCALE_ONE - (from + 1) * scale;
    return (Source){from, over > 0 && from + 1 < size ? (uint32_t)over : 0};
}

static inline uint32_t mix(uint32_t first, uint32_t second, uint32_t share) {
    uint32_t rest = SCALE_ONE - share;
    uint32_t red_blue = (first & 0xff00ff) * rest + (second & 0xff00ff) * share;
    uint32_t others = (first >> 8 & 0xff00ff) * rest + (second >> 8 & 0xff00ff) * share;
    return (red_blue >> 8 & 0xff00ff) | (others & 0xff00ff00);
}

static void widen_row(const uint32_t *restrict from, uint32_t *restrict to, const Source *columns,
                      int width) {
    for (int x = 0; x < width; x++) {
        const uint32_t *pixel = from + columns[x].from;
        to[x] = columns[x].next ? mix(pixel[0], pixel[1], columns[x].next) : pixel[0];
    }
}

static void mix_rows(const uint32_t *restrict first, const uint32_t *restrict second,
                     uint32_t *restrict to, uint32_t share, int width) {
    for (int x = 0; x < width; x++) {
        to[x] = mix(first[x], second[x], share);
    }
}

static void lay_row(const uint32_t *restrict from, uint32_t *restrict to, int width) {
    for (int x = 0; x < width; x++) {
        uint32_t through = from[x] >> 24;
        to[x] = (from[x] & 0xffffff) + mix(0, to[x] & 0xffffff, through + (through == 0xff));
    }
}

static bool is_clear(const SDL_Surface *picture, int y) {
    const uint32_t *row = row_of(picture, y);
    uint32_t all = UINT32_MAX;
    for (int x = 0; x < picture->w; x++) {
        all &= row[x];
    }
    return all >> 24 == 0xff;
}

static void enlarge_between(SDL_Surface *picture, SDL_Surface *target, int scale, bool over) {
    int width = MIN(target->w, picture->w * scale / SCALE_ONE);
    int height = MIN(target->h, picture->h * scale / SCALE_ONE);
    Source *columns = memory_zeroed((size_t)width, sizeof *columns);
    for (int x = 0; x < width; x++) {
        columns[x] = source_of(x, scale, picture->w);
    }
    /* The picture's last two rows so far, widened: an even one, then an odd one; then their mix. */
    uint32_t *rows = memory_zeroed(3 * (size_t)width, sizeof *rows);
    uint32_t *const wide[2] = {rows, rows + width};
    for (int y = 0, widened = 0; y < height; y++) {
        Source row = source_of(y, scale, picture->h);
        /* In play, most rows of an overlay are empty. */
        if (over && is_clear(picture, row.from) && is_clear(picture, row.from + (row.next > 0))) {
            continue;
        }
        for (widened = MAX(widened, row.from); widened <= row.from + (row.next > 0); widened++) {
            widen_row(row_of(picture, widened), wide[widened & 1], columns, width);
        }
        const uint32_t *line = wide[row.from & 1];
        if (row.next) {
            mix_rows(line, wide[~row.from & 1], rows + 2 * width, row.next, width);
            line = rows + 2 * width;
        }
        if (over) {
            lay_row(line, row_of(target, y), width);
        } else {
            memcpy(row_of(target, y), line, (size_t)width * sizeof *rows);
        }
    }
    free(rows);
    free(columns);
}

void enlarge_picture(SDL_Surface *picture, SDL_Surface *target, int scale) {
    if (target->format->format != picture->format->format || scale == SCALE_ONE) {
        SDL_BlitScaled(
            picture, NULL, target,
            &(SDL_Rect){0, 0, picture->w * scale / SCALE_ONE, picture->h * scale / SCALE_ONE});
    } else if (scale % SCALE_ONE == 0) {
        enlarge_whole(picture, target, scale / SCALE_ONE);
    } else {
        enlarge_between(picture, target, scale, false);
    }
}

void enlarge_over(SDL_Surface *picture, SDL_Surface *target, int scale) {
    if (target->format->format == picture->format->format) {
        enlarge_between(picture, target, scale, true);
        return;
    }
    SDL_Surface *converted = SDL_ConvertSurface(target, picture->format, 0);
    if (converted) {
        enlarge_between(picture, converted, scale, true);
        SDL_BlitSurface(converted, NULL, target, NULL);
        SDL_FreeSurface(converted);
    }
}
