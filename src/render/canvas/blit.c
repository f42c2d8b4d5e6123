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

/* The pixels of a blit that are inside the clip. Their rows are a stride apart. */
typedef struct {
    Colour *to;
    const uint32_t *from; /* what goes at `to`; if flipped, the rest of the row lies before it */
    int width, height;
    ptrdiff_t to_stride, from_stride;
} Block;

/* Those rows of the picture, moved right by `shift`. */
static Block block_of(const Canvas *canvas, const Blit *blit, RowSpan rows, int shift, bool flip) {
    const Picture *picture = blit->picture;
    int x = blit->x + shift;
    SDL_Rect shown = canvas_visible(
        canvas, (SDL_Rect){x, blit->y + rows.top, picture->width, rows.bottom - rows.top});
    if (shown.w == 0) {
        return (Block){0};
    }
    int column = flip ? picture->width - 1 - (shown.x - x) : shown.x - x;
    return (Block){canvas_row(canvas, shown.y) + shown.x,
                   &picture->pixels[(shown.y - blit->y) * picture->stride + column],
                   shown.w,
                   shown.h,
                   canvas->width,
                   picture->stride};
}

/* Rows are short, so a whole block is done in one call. */
TUNED(darken, (const Block *block, int strength, uint32_t channels), (block, strength, channels)) {
    Block rows = *block;
    for (int y = 0; y < rows.height; y++) {
        Colour *to = rows.to + y * rows.to_stride;
        const uint32_t *from = rows.from + y * rows.from_stride;
        INDEPENDENT
        for (int x = 0; x < rows.width; x++) {
            int alpha = (int)(from[x] >> 24);
            to[x] = pixel_mix(to[x], from[x] & PIXEL_COLOUR,
                              alpha == OPAQUE ? 0 : alpha * strength >> 8, channels);
        }
    }
}

void blit_shadow(Canvas *canvas, const Blit *blit) {
    /* The sun stays where it is, whichever way a thing faces. */
    Block block = block_of(canvas, blit, blit->picture->shadow, 0, false);
    darken(&block, OPAQUE + 1 - CLAMP(blit->style.fade, 0, OPAQUE), canvas->channels);
}

/* It has no branch, so that it vectorises. */
LANEWISE void copy_solid_run(Colour *restrict to, const uint32_t *restrict from, int count) {
    INDEPENDENT
    for (int x = 0; x < count; x++) {
        uint32_t solid = -(uint32_t)(from[x] >> 24 == OPAQUE);
        to[x] = (from[x] & solid & PIXEL_COLOUR) | (to[x] & ~solid);
    }
}

/* In strips of that width. The last goes back over the one before, which does no harm. */
LANEWISE void copy_solid_strips(Block rows, int strip) {
    for (int y = 0; y < rows.height; y++) {
        for (int x = 0; x < rows.width; x += strip) {
            int left = MIN(x, rows.width - strip);
            copy_solid_run(rows.to + y * rows.to_stride + left,
                           rows.from + y * rows.from_stride + left, strip);
        }
    }
}

/* Nearly every pixel of a forest goes through here. */
TUNED(copy_solid, (const Block *block), (block)) {
    if (block->width >= 16) {
        copy_solid_strips(*block, 16);
    } else if (block->width >= 8) {
        copy_solid_strips(*block, 8);
    } else {
        copy_solid_strips(*block, 1);
    }
}

LANEWISE uint32_t brightness(uint32_t pixel) {
    return MAX(pixel >> 16 & 0xff, MAX(pixel >> 8 & 0xff, pixel & 0xff));
}

/* The least brightness that glows. */
LANEWISE uint32_t glow_threshold(Glow glow) {
    return glow == GLOW_ALL ? 0 : glow == GLOW_FLAMES ? FLAME_BRIGHTNESS : UINT8_MAX + 1;
}

static bool is_coloured(const Blit *blit) {
    const int8_t *cast = blit->cast.channels;
    return blit->style.tint_alpha > 0 || (cast[0] | cast[1] | cast[2]) != 0;
}

/* The flags are constants, so that the loops lose what is idle. */
LANEWISE void copy_styled_rows(Block rows, Blit blit, uint32_t channels, bool flip, bool coloured) {
    int alpha = OPAQUE - CLAMP(blit.style.fade, 0, OPAQUE);
    int tint_alpha = CLAMP(blit.style.tint_alpha, 0, OPAQUE);
    uint32_t least = glow_threshold(blit.glow);
    uint32_t kept = alpha < OPAQUE ? ~channels : 0;
    for (int y = 0; y < rows.height; y++) {
        Colour *to = rows.to + y * rows.to_stride;
        const uint32_t *from = rows.from + y * rows.from_stride;
        INDEPENDENT
        for (ptrdiff_t x = 0; x < rows.width; x++) {
            uint32_t pixel = from[flip ? -x : x];
            uint32_t solid = -(uint32_t)(pixel >> 24 == OPAQUE);
            Colour cast = coloured ? colour_cast(pixel, blit.cast) : pixel & PIXEL_COLOUR;
            Colour tinted = coloured ? colour_mix(cast, blit.style.tint, tint_alpha) : cast;
            uint32_t drawn = pixel_mix(to[x], tinted, alpha, channels) | (to[x] & kept) |
                             (-(uint32_t)(brightness(cast) >= least) & PIXEL_GLOWS);
            to[x] = (drawn & solid) | (to[x] & ~solid);
        }
    }
}

/* What only shines or fades may be a field of fires or a whole roof, so it has loops of its own. */
TUNED(copy_styled, (const Block *block, const Blit *blit, uint32_t channels),
      (block, blit, channels)) {
    if (blit->style.flip) {
        copy_styled_rows(*block, *blit, channels, true, true);
    } else if (is_coloured(blit)) {
        copy_styled_rows(*block, *blit, channels, false, true);
    } else {
        copy_styled_rows(*block, *blit, channels, false, false);
    }
}

static int shift_at(const Blit *blit, int row) {
    RowSpan body = blit->picture->body;
    return (blit->lean + SIGN(blit->lean)) * (body.bottom - 1 - row) / (body.bottom - body.top);
}

void blit_body(Canvas *canvas, const Blit *blit) {
    SpriteStyle style = blit->style;
    bool plain = !style.flip && !is_coloured(blit) && style.fade <= 0 && blit->glow == GLOW_NONE;
    RowSpan body = blit->picture->body;
    /* What leans is drawn in bands, each a pixel to the side of the last. */
    for (RowSpan band = {body.top, body.top}; band.top < body.bottom; band.top = band.bottom) {
        int shift = blit->lean == 0 ? 0 : shift_at(blit, band.top);
        band.bottom = (int16_t)(shift == 0 ? body.bottom : band.top);
        while (band.bottom < body.bottom && shift_at(blit, band.bottom) == shift) {
            band.bottom++;
        }
        Block block = block_of(canvas, blit, band, shift, style.flip);
        if (plain) {
            copy_solid(&block);
        } else {
            copy_styled(&block, blit, canvas->channels);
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
