#include "render/scene/light.h"

#include "base/lanes.h"
#include "base/memory.h"
#include "render/scene/pools.h"

enum {
    NOON_MINUTE = 12 * 60,
    UNIT = POOL_UNIT,  /* a gain of one; also a pixel that is fully lit */
    BAND = 16,         /* light falls off in steps of this */
    CELL = DAPPLE_RUN, /* pixels across that are shaded at once: whole vectors on any processor */
    PALE = 150,        /* lamplight is eased off what is paler than this, or snow would burn out */
};

/* A pixel loses `grey` of its colour, is multiplied by `gain`, and has `lift` added. */
typedef struct {
    float grey, gain[3], lift[3];
} Grade;

static const Grade DAY = {0, {1, 1, 1}, {0, 0, 0}};
static const Grade RAIN = {0.2F, {0.78F, 0.83F, 0.92F}, {2, 5, 14}};
static const Grade SUNRISE = {0.04F, {1.10F, 0.86F, 0.74F}, {24, 8, 10}};
static const Grade SUNSET = {0, {1.10F, 0.86F, 0.76F}, {18, 6, 2}};
static const Grade GLOAMING = {0.12F, {0.60F, 0.50F, 0.72F}, {16, 4, 28}};
static const Grade NIGHT = {0.14F, {0.32F, 0.43F, 0.60F}, {2, 4, 25}};
static const Grade UNDERGROUND = {0.1F, {0.41F, 0.45F, 0.61F}, {1, 2, 8}};
static const Grade WARM = {0.30F, {1.07F, 0.87F, 0.73F}, {20, 8, 6}};
static const Grade COOL = {0, {0.62F, 0.98F, 1.14F}, {2, 14, 26}};

/* The same in integers: the ambient grade, and how each kind of light differs from it. */
typedef struct {
    Lane gain, lift;
} Term;

typedef struct {
    Lane grey, warm_grey, easing;
    Term ambient[3], warm[3], cool[3];
} Shading;

void lamps_add(Lamps *lamps, Lamp lamp) {
    lamps->list = memory_reserve(lamps->list, &lamps->capacity, lamps->count + 1, sizeof lamp);
    lamps->list[lamps->count++] = lamp;
}

static Grade grade_between(Grade from, Grade to, float share) {
    from.grey += (to.grey - from.grey) * share;
    for (int channel = 0; channel < 3; channel++) {
        from.gain[channel] += (to.gain[channel] - from.gain[channel]) * share;
        from.lift[channel] += (to.lift[channel] - from.lift[channel]) * share;
    }
    return from;
}

static Grade ambient_of(const Drawing *drawing, float overcast) {
    float darkness = drawing_darkness(drawing);
    Grade grade = UNDERGROUND;
    if (sim_outdoors(drawing->sim)) {
        grade = grade_between(grade_between(DAY, RAIN, overcast), NIGHT, darkness);
        float glow = (float)drawing->sky.glow / SKY_FULL;
        Grade twilight = grade_between(drawing->sky.minute < NOON_MINUTE ? SUNRISE : SUNSET,
                                       GLOAMING, CLAMP((darkness - 0.42F) * 3, 0.0F, 1.0F));
        grade = grade_between(grade, twilight, MIN(glow * 1.3F, 1.0F) * (1 - overcast * 0.7F));
    }
    return grade_between(grade, DAY, drawing->options.high_contrast ? 0.4F : 0);
}

static Shading shading_of(const Drawing *drawing, float overcast) {
    Grade ambient = ambient_of(drawing, overcast);
    float darkness = drawing_darkness(drawing);
    Grade warm = grade_between(ambient, WARM, darkness);
    Grade cool = grade_between(ambient, COOL, darkness);
    Shading shading = {.grey = (Lane)(ambient.grey * UNIT),
                       .warm_grey = (Lane)((warm.grey - ambient.grey) * UNIT),
                       .easing = (Lane)(darkness * 0.42F * UNIT)};
    for (int channel = 0; channel < 3; channel++) {
        float gain = ambient.gain[channel];
        float lift = ambient.lift[channel];
        shading.ambient[channel] = (Term){(int16_t)(gain * UNIT), (int16_t)lift};
        shading.warm[channel] = (Term){(int16_t)((warm.gain[channel] - gain) * UNIT),
                                       (int16_t)(warm.lift[channel] - lift)};
        shading.cool[channel] = (Term){(int16_t)((cool.gain[channel] - gain) * UNIT),
                                       (int16_t)(cool.lift[channel] - lift)};
    }
    return shading;
}

LANEWISE Lane scaled(int value, int gain) {
    return lane(lane(value * gain) >> 7);
}

LANEWISE Lane graded(Lane value, Lane grey, Lane greying, Term term) {
    value = lane(value + scaled(grey - value, greying));
    return lane_clamp(((uint16_t)(value * term.gain) >> 7) + term.lift, 0, 0xff);
}

/* `easing` is the share, of UNIT, that the excess over PALE loses. */
LANEWISE Colour shade(Colour pixel, Lane greying, Lane easing, Term red, Term green, Term blue) {
    Lane r = (Lane)(pixel >> 16 & 0xff);
    Lane g = (Lane)(pixel >> 8 & 0xff);
    Lane b = (Lane)(pixel & 0xff);
    Lane excess = scaled(lane_max(lane_min(lane_min(r, g), b) - PALE, 0), easing);
    r = lane(r - excess);
    g = lane(g - excess);
    b = lane(b - excess);
    Lane grey = lane(lane(r * 5 + g * 9 + b * 2) >> 4);
    uint16_t low =
        (uint16_t)(graded(g, grey, greying, green) << 8 | graded(b, grey, greying, blue));
    Colour shaded = (Colour)(uint16_t)graded(r, grey, greying, red) << 16 | low;
    return pixel >> 31 ? pixel & PIXEL_COLOUR : shaded;
}

TUNED(clear_glows, (Colour * pixels, int count), (pixels, count)) {
    for (int index = 0; index < count; index++) {
        pixels[index] &= PIXEL_COLOUR;
    }
}

/* Light adds up less and less, so that two lamps together do not burn a flat hole in the night. */
LANEWISE Lane banded(Lane level, int dapple, int most) {
    level = lane(level - scaled(level >> 1, level >> 1));
    return lane_clamp((level + BAND / 2 + dapple) & -BAND, 0, most);
}

LANEWISE Term lit_term(const Shading *shading, int channel, Lane warm, Lane cool) {
    Term ambient = shading->ambient[channel];
    return (Term){lane(ambient.gain + scaled(shading->warm[channel].gain, warm) +
                       scaled(shading->cool[channel].gain, cool)),
                  lane(ambient.lift + scaled(shading->warm[channel].lift, warm) +
                       scaled(shading->cool[channel].lift, cool))};
}

LANEWISE Lane between(Lane above, Lane below, int down) {
    return lane(above + (lane((below - above) * down) >> __builtin_ctz(POOL_SQUARE)));
}

/* CELL pixels of each row between two rows of corners. Most have no cool light, and many none. */
typedef struct {
    Colour *pixels;
    ptrdiff_t stride;
    int rows;
    int down; /* from the corners above to the first row */
    int left; /* on the canvas */
    PoolRow above, below;
    const Grain *grain;
    PixelPoint corner; /* in the world */
} Cell;

LANEWISE bool is_lit(const Cell *cell, PoolKind kind) {
    const Lane *above = cell->above.levels[kind] + cell->left;
    const Lane *below = cell->below.levels[kind] + cell->left;
    Lane any = 0;
    for (int x = 0; x < CELL; x++) {
        any = lane(any | above[x] | below[x]);
    }
    return any != 0;
}

LANEWISE Lane level_at(const Cell *cell, PoolKind kind, ptrdiff_t x, int y) {
    return between(cell->above.levels[kind][cell->left + x],
                   cell->below.levels[kind][cell->left + x], cell->down + y);
}

/* The flags are constants, so that the loops lose what is idle. */
LANEWISE void shade_rows(Cell cell, Shading shading, bool any_warm, bool any_cool) {
    for (int y = 0; y < cell.rows; y++) {
        Colour *row = cell.pixels + y * cell.stride;
        const int8_t *dapple = grain_dapple(cell.grain, cell.corner.x, cell.corner.y + y);
        INDEPENDENT
        for (ptrdiff_t x = 0; x < CELL; x++) {
            Lane cool = lane(
                any_cool ? banded(level_at(&cell, POOL_COOL, x, y), dapple[x], UNIT * 3 / 4) : 0);
            Lane warm = lane(
                any_warm ? banded(level_at(&cell, POOL_WARM, x, y), dapple[x], UNIT - cool) : 0);
            row[x] = shade(row[x], lane(shading.grey + scaled(shading.warm_grey, warm)),
                           scaled(shading.easing, warm + cool), lit_term(&shading, 0, warm, cool),
                           lit_term(&shading, 1, warm, cool), lit_term(&shading, 2, warm, cool));
        }
    }
}

TUNED(shade_cell, (const Cell *cell, const Shading *shading), (cell, shading)) {
    if (is_lit(cell, POOL_COOL)) {
        shade_rows(*cell, *shading, true, true);
    } else if (is_lit(cell, POOL_WARM)) {
        shade_rows(*cell, *shading, true, false);
    } else {
        shade_rows(*cell, *shading, false, false);
    }
}

/* What is left at the end of the rows is made up to a whole cell, in a copy. */
static void shade_part(const Cell *cell, const Shading *shading, int width) {
    Colour pixels[POOL_SQUARE * CELL] = {0};
    Cell whole = *cell;
    whole.pixels = pixels;
    whole.stride = CELL;
    for (int y = 0; y < cell->rows; y++) {
        memcpy(&pixels[y * CELL], cell->pixels + y * cell->stride, (size_t)width * sizeof *pixels);
    }
    shade_cell(&whole, shading);
    for (int y = 0; y < cell->rows; y++) {
        memcpy(cell->pixels + y * cell->stride, &pixels[y * CELL], (size_t)width * sizeof *pixels);
    }
}

static void shade_canvas(const Drawing *drawing, Pools *pools, const Shading *shading) {
    const Canvas *canvas = drawing->canvas;
    Cell cell = {.stride = canvas->width, .below = pools_read(pools, 0), .grain = drawing->grain};
    for (int top = 0, square = 0; top < canvas->height; top += cell.rows) {
        cell.down = (top - pools->first.y) % POOL_SQUARE;
        cell.rows = MIN(POOL_SQUARE - cell.down, canvas->height - top);
        cell.above = cell.below;
        cell.below = pools_read(pools, ++square);
        for (cell.left = 0; cell.left < canvas->width; cell.left += CELL) {
            cell.pixels = canvas_row(canvas, top) + cell.left;
            cell.corner = (PixelPoint){drawing->origin.x + cell.left, drawing->origin.y + top};
            if (cell.left + CELL <= canvas->width) {
                shade_cell(&cell, shading);
            } else {
                shade_part(&cell, shading, canvas->width - cell.left);
            }
        }
    }
}

void light_apply(const Drawing *drawing, const Lamps *lamps, float overcast) {
    if (drawing->sky.daylight == SKY_FULL && overcast <= 0) {
        clear_glows(drawing->canvas->pixels, drawing->canvas->width * drawing->canvas->height);
        return;
    }
    Shading shading = shading_of(drawing, overcast);
    Pools pools = pools_sum(drawing, lamps);
    shade_canvas(drawing, &pools, &shading);
    pools_free(&pools);
}
