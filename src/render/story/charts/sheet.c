#include "render/story/charts/sheet.h"

#include "base/memory.h"
#include "map/paint.h"
#include "render/canvas/shape.h"
#include "render/map/marks.h"

enum { PAPER = COLOUR_SAND_2, WHOLE = 256, TREE_SPACING = 7, AGED_EDGE = 10 };

/* What has an outline of its own. */
typedef enum { WASH_LAND, WASH_WATER, WASH_ROCK, WASH_TRAIL, WASH_COUNT } Wash;

typedef struct {
    TileArea area;
    int side; /* pixels */
    uint8_t *rgb, *ground, *object;
    uint8_t *washes; /* a pixel each */
} Sheet;

/* What the land comes to at one pixel. */
typedef struct {
    Colour colour;
    Wash wash;
} Sample;

static int32_t cell_at(const Sheet *sheet, int column, int row) {
    return CLAMP(row, 0, sheet->area.height - 1) * sheet->area.width +
           CLAMP(column, 0, sheet->area.width - 1);
}

/* The tiles round a pixel, weighed by their nearness. Rooms are squeezed from side to side, so
 * twice as many are taken that way. */
static Sample sample_at(const Sheet *sheet, int x, int y) {
    static const Wash WASHES[GROUND_COUNT] = {[GROUND_DEEP] = WASH_WATER,
                                              [GROUND_SHALLOW] = WASH_WATER,
                                              [GROUND_ROCK] = WASH_ROCK,
                                              [GROUND_DIRT] = WASH_TRAIL};
    int across = (2 * x + 1) * sheet->area.width * WHOLE / (2 * sheet->side) + WHOLE / 2;
    int down = (2 * y + 1) * sheet->area.height * WHOLE / (2 * sheet->side) + WHOLE / 2;
    const int columns[] = {WHOLE - across % WHOLE, WHOLE, WHOLE, across % WHOLE};
    const int rows[] = {WHOLE - down % WHOLE, down % WHOLE};
    int cover[WASH_COUNT] = {0};
    int sums[3] = {0};
    for (int around = 0; around < 8; around++) {
        int32_t cell =
            cell_at(sheet, across / WHOLE - 2 + around % 4, down / WHOLE - 1 + around / 4);
        int weight = columns[around % 4] * rows[around / 4];
        cover[WASHES[sheet->ground[cell]]] += weight;
        for (int channel = 0; channel < 3; channel++) {
            sums[channel] += weight * sheet->rgb[3 * cell + channel];
        }
    }
    const int total = 3 * WHOLE * WHOLE;
    Sample sample = {(Colour)(sums[0] / total << 16 | sums[1] / total << 8 | sums[2] / total),
                     WASH_LAND};
    /* Under a half, so that a brook is not smoothed away. */
    for (Wash wash = WASH_COUNT - 1; wash > WASH_LAND; wash--) {
        sample.wash = cover[wash] > total * 2 / 5 ? wash : sample.wash;
    }
    return sample;
}

static Wash wash_at(const Sheet *sheet, int x, int y) {
    return sheet->washes[CLAMP(y, 0, sheet->side - 1) * sheet->side + CLAMP(x, 0, sheet->side - 1)];
}

/* Whether a pixel's wash ends that far off, on any side. */
static bool ends_at(const Sheet *sheet, int x, int y, int reach) {
    Wash own = wash_at(sheet, x, y);
    return wash_at(sheet, x - reach, y) != own || wash_at(sheet, x + reach, y) != own ||
           wash_at(sheet, x, y - reach) != own || wash_at(sheet, x, y + reach) != own;
}

static Colour inked(const Sheet *sheet, int x, int y, Colour land) {
    int edge = MIN(MIN(x, y), sheet->side - 1 - MAX(x, y));
    int age = MAX(AGED_EDGE - edge, 0) * 8 + (int)(hash_point(0, x / 2, y) % 20);
    Colour paper = colour_mix(PAPER, COLOUR_EARTH_4, age);
    bool outline = ends_at(sheet, x, y, 1);
    switch (wash_at(sheet, x, y)) {
    case WASH_WATER:
        return outline ? colour_mix(paper, COLOUR_WATER_1, 210)
                       : colour_mix(colour_mix(paper, COLOUR_WATER_5, 170), land,
                                    ends_at(sheet, x, y, 3) ? 70 : 140);
    case WASH_ROCK:
        return colour_mix(paper, COLOUR_STONE_1, outline ? 200 : (x + y) % 3 == 0 ? 125 : 70);
    case WASH_TRAIL:
        return colour_mix(paper, COLOUR_EARTH_3, (x + y) % 2 ? 165 : 120);
    default:
        return colour_mix(paper, land, 140);
    }
}

/* A little one for each patch of the sheet that has a real one near its middle. */
static void draw_trees(Canvas *canvas, const Sheet *sheet) {
    int patches = sheet->side / TREE_SPACING;
    for (int patch = 0; patch < patches * patches; patch++) {
        uint64_t hash = hash_point(0, patch, 0);
        int x = patch % patches * TREE_SPACING + 2 + (int)(hash % 4);
        int y = patch / patches * TREE_SPACING + 2 + (int)(hash / 4 % 4);
        bool wooded = false;
        for (int around = 0; around < 3; around++) {
            int32_t cell = cell_at(sheet, x * sheet->area.width / sheet->side + around - 1,
                                   y * sheet->area.height / sheet->side);
            wooded |= object_is_tree(sheet->object[cell]);
        }
        if (wooded && wash_at(sheet, x, y) == WASH_LAND) {
            canvas_pill(canvas, (SDL_Rect){x - 2, y - 3, 5, 5}, COLOUR_GREEN_2, 150);
            canvas_blend(canvas, (SDL_Rect){x - 1, y - 2, 2, 2}, COLOUR_GREEN_7, 110);
            canvas_blend(canvas, (SDL_Rect){x, y + 2, 1, 2}, COLOUR_EARTH_1, 170);
        }
    }
}

void sheet_paint(Canvas *canvas, const Generator *generator, const Chart *chart, int size) {
    int32_t squares = chart->puzzle.grid.side;
    TilePoint corner = room_origin(chart->corner);
    Sheet sheet = {{corner.x, corner.y, squares * ROOM_WIDTH, squares * ROOM_HEIGHT},
                   .side = squares * size};
    size_t cells = (size_t)area_count(sheet.area);
    size_t pixels = (size_t)sheet.side * (size_t)sheet.side;
    Colour *colours = memory_zeroed(pixels, sizeof *colours);
    sheet.washes = memory_zeroed(pixels, 1);
    sheet.rgb = memory_zeroed(cells, 3 + 2);
    sheet.ground = sheet.rgb + 3 * cells;
    sheet.object = sheet.ground + cells;
    map_paint(&(MapSource){generator, .level = OUTDOORS}, sheet.area, 1, sheet.rgb);
    gen_area(generator, OUTDOORS, sheet.area,
             (Planes){sheet.ground, sheet.object, .stride = (size_t)sheet.area.width});
    for (int i = 0; i < (int)pixels; i++) {
        Sample sample = sample_at(&sheet, i % sheet.side, i / sheet.side);
        colours[i] = sample.colour;
        sheet.washes[i] = (uint8_t)sample.wash;
    }
    canvas_resize(canvas, sheet.side, sheet.side);
    for (int i = 0; i < (int)pixels; i++) {
        int x = i % sheet.side;
        int y = i / sheet.side;
        canvas_dot(canvas, x, y, inked(&sheet, x, y, colours[i]), OPAQUE);
    }
    draw_trees(canvas, &sheet);
    for (int line = size; line < sheet.side; line += size) {
        canvas_blend(canvas, (SDL_Rect){line, 0, 1, sheet.side}, COLOUR_EARTH_1, 150);
        canvas_blend(canvas, (SDL_Rect){0, line, sheet.side, 1}, COLOUR_EARTH_1, 150);
    }
    free(sheet.rgb);
    free(sheet.washes);
    free(colours);
}

void sheet_draw_badge(Canvas *canvas, Symbol symbol, SDL_Point middle, bool lit) {
    int radius = BADGE_SIZE / 2;
    shape_disc(canvas, middle, radius + lit, lit ? COLOUR_EARTH_0 : COLOUR_EARTH_2, OPAQUE);
    shape_disc(canvas, middle, radius - !lit, lit ? COLOUR_FLAME_1 : COLOUR_WHITE, OPAQUE);
    if (symbol >= SYMBOL_LANDMARKS) {
        map_mark_draw(canvas, SPRITE_MARK_LANDMARKS, (int)symbol - SYMBOL_LANDMARKS, middle);
    } else {
        map_mark_draw(canvas, SPRITE_CHART_SYMBOLS, (int)symbol - SYMBOL_WATER, middle);
    }
}

void sheet_draw_pencil(Canvas *canvas, SDL_Rect square) {
    const int margin = 4;
    int length = square.w - 2 * margin - 1;
    canvas_blend(canvas, square, COLOUR_STONE_3, 165);
    for (int step = 0; step < length; step++) {
        int bow = 6 * step * (length - step) / (length * length); /* as a hand draws it */
        int y = square.y + margin + step;
        canvas_blend(canvas, (SDL_Rect){square.x + margin + step + bow, y, 2, 1}, COLOUR_STONE_0,
                     200);
        canvas_blend(canvas, (SDL_Rect){square.x + margin + length - 1 - step - bow, y, 2, 1},
                     COLOUR_STONE_0, 200);
    }
}

void sheet_draw_ink(Canvas *canvas, SDL_Rect square) {
    canvas_blend(canvas, square, COLOUR_WATER_0, 125);
    for (int y = square.y; y < square.y + square.h; y++) {
        for (int x = square.x + (int)floor_modulo(-square.x - y, 5); x < square.x + square.w;
             x += 5) {
            canvas_dot(canvas, x, y, COLOUR_WATER_0, 130);
        }
    }
}

void sheet_draw_choice(Canvas *canvas, SDL_Rect square) {
    canvas_blend(canvas, square, COLOUR_FLAME_1, 110);
    canvas_outline(canvas, square, COLOUR_RED_1);
    canvas_outline(canvas, (SDL_Rect){square.x + 1, square.y + 1, square.w - 2, square.h - 2},
                   COLOUR_RED_1);
}
