#include "render/story/sea/inkwork.h"

#include "base/memory.h"
#include "render/canvas/private.h"

enum { SCALE_MOST = 14, HALF = 128, PAPER = COLOUR_SAND_2, INK = COLOUR_EARTH_1 };

/* What is washed in, each with an outline of its own. */
typedef enum { WASH_WATER, WASH_DEEP, WASH_ROCK, WASH_SAND, WASH_TRAIL, WASH_COUNT } Wash;

/* Each pen's washes, a bit each. */
static const uint8_t PEN_WASHES[PEN_COUNT] = {[PEN_SHALLOW] = 1 << WASH_WATER,
                                              [PEN_DEEP] = 1 << WASH_WATER | 1 << WASH_DEEP,
                                              [PEN_ROCK] = 1 << WASH_ROCK,
                                              [PEN_SAND] = 1 << WASH_SAND,
                                              [PEN_TRAIL] = 1 << WASH_TRAIL};

typedef struct {
    const Sketch *sketch;
    int scale;
    SDL_Point size;
    uint64_t key;
} Sheet;

/* The sheet has a tile of margin. */
SDL_Point inkwork_size(int scale) {
    return (SDL_Point){(SKETCH_WIDTH + 2) * scale, (SKETCH_HEIGHT + 2) * scale};
}

int inkwork_scale_for(int width, int height) {
    SDL_Point unit = inkwork_size(1);
    return CLAMP(MIN(width / unit.x, height / unit.y), INK_SCALE_LEAST, SCALE_MOST);
}

static Pen pen_at(const Sketch *sketch, int column, int row) {
    return sketch->pens[CLAMP(row, 0, SKETCH_HEIGHT - 1)][CLAMP(column, 0, SKETCH_WIDTH - 1)];
}

static uint32_t speck(const Sheet *sheet, int x, int y) {
    return (uint32_t)hash_point(sheet->key, x, y);
}

/* The washes that cover a pixel: those of the nine tiles round it, weighed by a smooth curve, so
 * that a coast is a line and no staircase. */
static uint8_t washes_at(const Sheet *sheet, int x, int y) {
    int scale = sheet->scale;
    int weights[2][3];
    for (int axis = 0; axis < 2; axis++) {
        int part = (2 * ((axis ? y : x) % scale) + 1) * HALF / (2 * scale);
        weights[axis][0] = (HALF - part) * (HALF - part) / (2 * HALF);
        weights[axis][2] = part * part / (2 * HALF);
        weights[axis][1] = HALF - weights[axis][0] - weights[axis][2];
    }
    int cover[WASH_COUNT] = {0};
    for (int around = 0; around < 9; around++) {
        Pen pen = pen_at(sheet->sketch, x / scale - 2 + around % 3, y / scale - 2 + around / 3);
        for (Wash wash = 0; PEN_WASHES[pen] >> wash != 0; wash++) {
            cover[wash] +=
                (PEN_WASHES[pen] >> wash & 1) * weights[0][around % 3] * weights[1][around / 3];
        }
    }
    uint8_t washes = 0;
    for (Wash wash = 0; wash < WASH_COUNT; wash++) {
        /* Under a half, so that a brook or a lone rock is not smoothed away. */
        washes |= (uint8_t)((cover[wash] > HALF * HALF * 2 / 5) << wash);
    }
    return washes;
}

/* Whether that wash ends `reach` pixels off, on any side. */
static bool ends_at(const Sheet *sheet, const uint8_t *washes, Wash wash, int reach) {
    ptrdiff_t down = (ptrdiff_t)reach * sheet->size.x;
    return ((washes[-reach] & washes[reach] & washes[-down] & washes[down]) >> wash & 1) == 0;
}

static Colour water_colour(const Sheet *sheet, const uint8_t *washes, SDL_Point at, Colour paper) {
    bool deep = *washes >> WASH_DEEP & 1;
    Colour wash = colour_mix(paper, COLOUR_WATER_3, deep ? 135 : 80);
    int echo = MAX(sheet->scale * 2 / 5, 2);
    if (ends_at(sheet, washes, WASH_WATER, 1)) {
        return COLOUR_EARTH_0;
    }
    if (ends_at(sheet, washes, WASH_WATER, echo)) {
        return ends_at(sheet, washes, WASH_WATER, echo - 1) ? colour_mix(wash, COLOUR_WHITE, 70)
                                                            : colour_mix(wash, COLOUR_WATER_1, 110);
    }
    static const int8_t CREST[] = {1, 0, 0, 1, 1, 0};
    int along = (at.x + at.y / 7 * 5) % 12;
    bool wave = along < 6 && at.y % 7 == 2 + CREST[along] &&
                speck(sheet, (at.x + at.y / 7 * 5) / 12, at.y / 7) % 3 == 0;
    return wave && sheet->scale >= INK_SCALE_DETAILED ? colour_mix(wash, COLOUR_WATER_1, 150)
                                                      : wash;
}

static Colour ink_colour(const Sheet *sheet, const uint8_t *washes, SDL_Point at, Colour paper) {
    uint32_t grain = speck(sheet, at.x, at.y) >> 8;
    if (*washes >> WASH_WATER & 1) {
        return water_colour(sheet, washes, at, paper);
    }
    if (*washes >> WASH_ROCK & 1) {
        bool face = (washes[(ptrdiff_t)(sheet->scale / 2) * sheet->size.x] >> WASH_ROCK & 1) == 0;
        bool inked = ends_at(sheet, washes, WASH_ROCK, 1) || (face && at.x % 2 == 0);
        return inked ? INK : colour_mix(paper, COLOUR_STONE_2, 95);
    }
    if (*washes >> WASH_TRAIL & 1) {
        bool dash = ends_at(sheet, washes, WASH_TRAIL, 1) && (at.x + at.y) % 5 < 3;
        return dash ? COLOUR_EARTH_3 : colour_mix(paper, COLOUR_EARTH_4, 70);
    }
    bool sand = *washes >> WASH_SAND & 1;
    return sand ? colour_mix(paper, COLOUR_EARTH_3, grain % 14 == 0 ? 190 : 22) : paper;
}

/* Pixels from the sheet's torn edge; negative outside it. */
static int depth_at(const Sheet *sheet, int x, int y) {
    int across = MIN(x, sheet->size.x - 1 - x);
    int down = MIN(y, sheet->size.y - 1 - y);
    int tear_across = (int)(speck(sheet, x < sheet->size.x / 2, y / 5) % 4 / 2 + (down < 3));
    int tear_down = (int)(speck(sheet, x / 7, y < sheet->size.y / 2) % 4 / 2);
    return MIN(across - tear_across, down - tear_down);
}

static Colour paper_colour(const Sheet *sheet, int x, int y, int depth) {
    bool fold = x == sheet->size.x / 3 || x == sheet->size.x * 2 / 3;
    int age = MAX(sheet->scale - depth, 0) * 90 / sheet->scale + (fold ? 40 : 0) +
              (int)(speck(sheet, x / 2, y) % 16);
    return colour_mix(PAPER, COLOUR_EARTH_4, age);
}

/* The caller frees it. */
static Colour *paint_sheet(const Sheet *sheet) {
    SDL_Point size = sheet->size;
    uint8_t *washes = memory_zeroed((size_t)size.x, (size_t)size.y);
    Colour *pixels = memory_zeroed((size_t)size.x * (size_t)size.y, sizeof *pixels);
    for (int index = 0; index < size.x * size.y; index++) {
        washes[index] = washes_at(sheet, index % size.x, index / size.x);
    }
    SDL_Rect drawn = {sheet->scale, sheet->scale, size.x - 2 * sheet->scale,
                      size.y - 2 * sheet->scale};
    for (int index = 0; index < size.x * size.y; index++) {
        SDL_Point at = {index % size.x, index / size.x};
        int depth = depth_at(sheet, at.x, at.y);
        Colour paper = depth > 0    ? paper_colour(sheet, at.x, at.y, depth)
                       : depth == 0 ? COLOUR_EARTH_2
                                    : 0;
        pixels[index] =
            SDL_PointInRect(&at, &drawn) ? ink_colour(sheet, &washes[index], at, paper) : paper;
    }
    free(washes);
    return pixels;
}

void inkwork_free(Inkwork *inkwork) {
    free(inkwork->pixels);
    *inkwork = (Inkwork){0};
}

static void draw_sheet(Inkwork *inkwork, Canvas *canvas, const Sheet *sheet, SDL_Point corner) {
    const Sketch *sketch = sheet->sketch;
    if (!inkwork->pixels || inkwork->scale != sheet->scale || inkwork->number != sketch->number ||
        !tile_equal(inkwork->tile, sketch->tile)) {
        free(inkwork->pixels);
        inkwork->pixels = paint_sheet(sheet);
        inkwork->tile = sketch->tile;
        inkwork->number = sketch->number;
        inkwork->scale = sheet->scale;
    }
    SDL_Rect seen =
        canvas_visible(canvas, (SDL_Rect){corner.x, corner.y, sheet->size.x, sheet->size.y});
    for (int y = seen.y; y < seen.y + seen.h; y++) {
        Colour *row = canvas_row(canvas, y);
        for (int x = seen.x; x < seen.x + seen.w; x++) {
            Colour colour = inkwork->pixels[(y - corner.y) * sheet->size.x + x - corner.x];
            row[x] = colour ? colour : row[x];
        }
    }
}

static bool is_amid_rock(const Sketch *sketch, int column, int row) {
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (pen_at(sketch, column + DIRECTIONS[side].x, row + DIRECTIONS[side].y) != PEN_ROCK) {
            return false;
        }
    }
    return true;
}

/* Whatever stands is drawn, and wide grounds have a symbol here and there. */
static SpriteId symbol_of(const Sketch *sketch, int column, int row) {
    static const SpriteId STANDING[PEN_COUNT] = {[PEN_TREE] = SPRITE_INK_TREE,
                                                 [PEN_PINE] = SPRITE_INK_PINE,
                                                 [PEN_PALM] = SPRITE_INK_PALM,
                                                 [PEN_STONE] = SPRITE_INK_STONE,
                                                 [PEN_BUILDING] = SPRITE_INK_BUILDING};
    Pen pen = pen_at(sketch, column, row);
    if (STANDING[pen] || (column + 2 * row) % 4 != 0) {
        return STANDING[pen];
    }
    if (pen == PEN_ROCK && is_amid_rock(sketch, column, row)) {
        return SPRITE_INK_CRAG;
    }
    return pen == PEN_MARSH ? SPRITE_INK_REEDS : SPRITE_NONE;
}

static void stamp(Canvas *canvas, SpriteId sprite, int cell, SDL_Point middle) {
    canvas_sprite(canvas, sprite, cell, middle.x - TILE_PIXELS / 2, middle.y - TILE_PIXELS / 2);
}

void inkwork_draw(Inkwork *inkwork, Canvas *canvas, const Sketch *sketch, SDL_Point corner,
                  int scale) {
    Sheet sheet = {sketch, scale, inkwork_size(scale), hash_mix(0, (uint64_t)sketch->number)};
    draw_sheet(inkwork, canvas, &sheet, corner);
    for (int row = 0; row < SKETCH_HEIGHT; row++) {
        for (int column = 0; column < SKETCH_WIDTH; column++) {
            SpriteId symbol = symbol_of(sketch, column, row);
            SDL_Point at = {corner.x + (2 * column + 3) * scale / 2,
                            corner.y + (2 * row + 3) * scale / 2};
            if (symbol != SPRITE_NONE && scale >= INK_SCALE_DETAILED) {
                stamp(canvas, symbol, (int)(speck(&sheet, column, row) % 6), at);
            } else if (symbol != SPRITE_NONE) {
                canvas_fill(canvas, (SDL_Rect){at.x - 1, at.y - 1, 3, 2}, COLOUR_EARTH_3);
                canvas_fill(canvas, (SDL_Rect){at.x, at.y - 2, 1, 4}, COLOUR_EARTH_2);
            }
        }
    }
    stamp(canvas, SPRITE_INK_CROSS, 0,
          (SDL_Point){corner.x + sheet.size.x / 2, corner.y + sheet.size.y / 2});
    if (scale >= INK_SCALE_DETAILED) {
        stamp(canvas, SPRITE_INK_NORTH, 0,
              (SDL_Point){corner.x + sheet.size.x - 2 * scale, corner.y + scale + 9});
    }
}
