#include "render/canvas/blit.h"

#include "base/lanes.h"
#include "base/numbers.h"

enum {
    DIGIT_ADVANCE = 4,
    NARROW_BORDER = 5,
    WIDE_BORDER = 12,
    WIDE_PANEL = 64,         /* a sprite this wide has the wide one */
    FLAME_BRIGHTNESS = 0xe8, /* a pixel with this much in any channel gives its own light */
};

/* The pixels of one row that are inside the clip. `step` is -1 when flipped. */
typedef struct {
    Colour *to;
    const uint32_t *from;
    int count, step;
} Run;

static inline Run run_of(const Canvas *canvas, const Blit *blit, int row, int shift) {
    const Picture *picture = blit->picture;
    int x = blit->x + shift;
    int left = MAX(x, canvas->clip.x);
    int right = MIN(x + picture->width, canvas->clip.x + canvas->clip.w);
    if (left >= right) {
        return (Run){0};
    }
    int column = blit->style.flip ? picture->width - 1 - (left - x) : left - x;
    return (Run){canvas_row(canvas, blit->y + row) + left,
                 &picture->pixels[row * picture->stride + column], right - left,
                 blit->style.flip ? -1 : 1};
}

static RowSpan visible_rows(const Canvas *canvas, const Blit *blit, RowSpan rows) {
    int reach = ABS(blit->lean);
    SDL_Rect shown = canvas_visible(canvas, (SDL_Rect){blit->x - reach, blit->y + rows.top,
                                                       blit->picture->width + 2 * reach,
                                                       rows.bottom - rows.top});
    if (shown.h == 0) {
        return (RowSpan){0};
    }
    return (RowSpan){(int16_t)(shown.y - blit->y), (int16_t)(shown.y + shown.h - blit->y)};
}

TUNED(darken,
      (Colour *restrict to, const uint32_t *restrict from, int count, int strength,
       uint32_t channels),
      (to, from, count, strength, channels)) {
    for (int x = 0; x < count; x++) {
        int alpha = (int)(from[x] >> 24);
        to[x] = pixel_mix(to[x], from[x] & PIXEL_COLOUR,
                          alpha == OPAQUE ? 0 : alpha * strength >> 8, channels);
    }
}

void blit_shadow(Canvas *canvas, const Blit *blit) {
    int strength = OPAQUE + 1 - CLAMP(blit->style.fade, 0, OPAQUE);
    /* The sun stays where it is, whichever way a thing faces. */
    Blit unflipped = *blit;
    unflipped.style.flip = false;
    RowSpan rows = visible_rows(canvas, blit, blit->picture->shadow);
    for (int row = rows.top; row < rows.bottom; row++) {
        Run run = run_of(canvas, &unflipped, row, 0);
        darken(run.to, run.from, run.count, strength, canvas->channels);
    }
}

/* Nearly every pixel of a forest goes through here; it has no branch, so that it vectorises. */
TUNED(copy_solid, (Colour *restrict to, const uint32_t *restrict from, int count),
      (to, from, count)) {
    for (int x = 0; x < count; x++) {
        uint32_t solid = -(uint32_t)(from[x] >> 24 == OPAQUE);
        to[x] = (from[x] & solid & PIXEL_COLOUR) | (to[x] & ~solid);
    }
}

static bool glows(uint32_t pixel, Glow glow) {
    uint32_t brightest = MAX(pixel >> 16 & 0xff, MAX(pixel >> 8 & 0xff, pixel & 0xff));
    return glow == GLOW_ALL || (glow == GLOW_FLAMES && brightest >= FLAME_BRIGHTNESS);
}

/* The same for what only shines or fades, which may be a field of fires or a whole roof. */
TUNED(copy_shining,
      (Colour *restrict to, const uint32_t *restrict from, int count, Glow glow, int alpha,
       uint32_t channels),
      (to, from, count, glow, alpha, channels)) {
    uint32_t least = glow == GLOW_ALL ? 0 : glow == GLOW_FLAMES ? FLAME_BRIGHTNESS : UINT8_MAX + 1;
    uint32_t kept = alpha < OPAQUE ? ~channels : 0;
    for (int x = 0; x < count; x++) {
        uint32_t solid = -(uint32_t)(from[x] >> 24 == OPAQUE);
        uint32_t brightest = MAX(from[x] >> 16 & 0xff, MAX(from[x] >> 8 & 0xff, from[x] & 0xff));
        uint32_t drawn = pixel_mix(to[x], from[x] & PIXEL_COLOUR, alpha, channels) |
                         (to[x] & kept) | (-(uint32_t)(brightest >= least) & PIXEL_GLOWS);
        to[x] = (drawn & solid) | (to[x] & ~solid);
    }
}

static bool is_cast(const Blit *blit) {
    return (blit->cast.channels[0] | blit->cast.channels[1] | blit->cast.channels[2]) != 0;
}

static void copy_styled(Run run, const Blit *blit, uint32_t channels) {
    SpriteStyle style = blit->style;
    int alpha = OPAQUE - CLAMP(style.fade, 0, OPAQUE);
    int tint_alpha = CLAMP(style.tint_alpha, 0, OPAQUE);
    for (int x = 0; x < run.count; x++) {
        uint32_t pixel = run.from[x * run.step];
        if (pixel >> 24 == OPAQUE) {
            pixel = is_cast(blit) ? colour_cast(pixel, blit->cast) : pixel;
            uint32_t beneath = alpha < OPAQUE ? run.to[x] & ~channels : 0;
            run.to[x] =
                pixel_mix(run.to[x], colour_mix(pixel, style.tint, tint_alpha), alpha, channels) |
                (glows(pixel, blit->glow) ? PIXEL_GLOWS : beneath);
        }
    }
}

void blit_body(Canvas *canvas, const Blit *blit) {
    SpriteStyle style = blit->style;
    bool uncoloured = !style.flip && style.tint_alpha <= 0 && !is_cast(blit);
    bool plain = uncoloured && style.fade <= 0 && blit->glow == GLOW_NONE;
    RowSpan body = blit->picture->body;
    RowSpan rows = visible_rows(canvas, blit, body);
    for (int row = rows.top; row < rows.bottom; row++) {
        int shift = blit->lean == 0 ? 0
                                    : (blit->lean + SIGN(blit->lean)) * (body.bottom - 1 - row) /
                                          (body.bottom - body.top);
        Run run = run_of(canvas, blit, row, shift);
        if (plain) {
            copy_solid(run.to, run.from, run.count);
        } else if (uncoloured) {
            copy_shining(run.to, run.from, run.count, blit->glow,
                         OPAQUE - CLAMP(style.fade, 0, OPAQUE), canvas->channels);
        } else {
            copy_styled(run, blit, canvas->channels);
        }
    }
}

void blit_outline(Canvas *canvas, const Blit *blit, Colour colour) {
    static const SDL_Point SIDES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (size_t side = 0; side < COUNT_OF(SIDES); side++) {
        Blit shifted = *blit;
        shifted.x += SIDES[side].x;
        shifted.y += SIDES[side].y;
        shifted.style.tint = colour;
        shifted.style.tint_alpha = OPAQUE;
        blit_body(canvas, &shifted);
    }
}

void canvas_sprite(Canvas *canvas, SpriteId sprite, int cell, int x, int y) {
    canvas_sprite_styled(canvas, sprite, cell, x, y, (SpriteStyle){0});
}

void canvas_sprite_styled(Canvas *canvas, SpriteId sprite, int cell, int x, int y,
                          SpriteStyle style) {
    Blit blit = {
        .picture = sheets_cell(canvas->sheets, sprite, cell), .x = x, .y = y, .style = style};
    if (canvas_visible(canvas, (SDL_Rect){x, y, blit.picture->width, blit.picture->height}).w > 0) {
        blit_shadow(canvas, &blit);
        blit_body(canvas, &blit);
    }
}

/* One of the three slices of a panel along one axis: where it is drawn, and where it is read. */
typedef struct {
    int start, length, source, period;
} Slice;

static Slice slice_of(int index, int start, int length, int size, int full) {
    int border = CLAMP(length / 2, 0, full);
    const Slice slices[] = {
        {start, border, 0, full},
        {start + border, length - 2 * border, full, size - 2 * full},
        {start + length - border, border, size - border, full},
    };
    return slices[index];
}

void canvas_panel(Canvas *canvas, SpriteId panel, SDL_Rect area) {
    const SpriteInfo *info = &SPRITES[panel];
    int border = info->width < WIDE_PANEL ? NARROW_BORDER : WIDE_BORDER;
    canvas_tell_box(canvas, area);
    for (int slice = 0; slice < 9; slice++) {
        Slice across = slice_of(slice % 3, area.x, area.w, info->width, border);
        Slice down = slice_of(slice / 3, area.y, area.h, info->height, border);
        for (int y = 0; y < down.length; y += down.period) {
            for (int x = 0; x < across.length; x += across.period) {
                SDL_Rect piece = {across.start + x, down.start + y,
                                  MIN(across.period, across.length - x),
                                  MIN(down.period, down.length - y)};
                SDL_Rect before = canvas_clip(canvas, piece);
                canvas_sprite(canvas, panel, 0, piece.x - across.source, piece.y - down.source);
                canvas->clip = before;
            }
        }
    }
}

void canvas_digits(Canvas *canvas, unsigned count, int right, int bottom) {
    const SpriteInfo *info = &SPRITES[SPRITE_DIGITS];
    int x = right - info->width;
    do {
        canvas_sprite(canvas, SPRITE_DIGITS, (int)(count % 10), x, bottom - info->height);
        x -= DIGIT_ADVANCE;
        count /= 10;
    } while (count > 0);
}
