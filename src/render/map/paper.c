#include "render/map/paper.h"

#include <math.h>

#include "base/random.h"
#include "map/colour.h"

enum { SQUARE_BITS = 6, SKETCH_ROWS = 6 }; /* a square is about 2^SQUARE_BITS canvas pixels */

/* clang-format off */
static const char *const SKETCHES[][SKETCH_ROWS] = {
    {"  ##    ##    ##  ",
     "##  ####  ####  ##",
     "",
     "",
     "     ##    ##     ",
     "   ##  ####  ##   "},
    {"     #            ",
     "    # #     #     ",
     "   #  ##   # #    ",
     "  #   # # #  ##   ",
     " #     # #   # #  ",
     "#         #     # "},
    {"##   ##",
     "  # #  ",
     "   #      ##   ##",
     "            # #  ",
     "             #   ",
     ""},
    {"                 ### ",
     "                # ###",
     "    ###    ###  ##   ",
     "#  #   #  #   # ##   ",
     " # #   #  #   # ##   ",
     "## ### ## ### ###### "},
    {"",
     " # # #",
     "  ### ",
     "          # # #",
     "           ### ",
     ""},
};
/* clang-format on */

static void draw_sketch(Canvas *canvas, const char *const rows[SKETCH_ROWS], SDL_Point corner) {
    for (int y = 0; y < SKETCH_ROWS; y++) {
        for (int x = 0; rows[y][x]; x++) {
            if (rows[y][x] != ' ') {
                canvas_dot(canvas, corner.x + x, corner.y + y, COLOUR_EARTH_3, 130);
            }
        }
    }
}

/* Freckles, and now and then a sketch. */
static void decorate_square(Canvas *canvas, SDL_Rect square, Random random) {
    for (int i = 0; i < 8; i++) {
        int x = square.x + (int)random_below(&random, 256) * square.w / 256;
        int y = square.y + (int)random_below(&random, 256) * square.h / 256;
        uint32_t sketch = random_below(&random, 3 * COUNT_OF(SKETCHES));
        if (i == 0 && sketch < COUNT_OF(SKETCHES)) {
            draw_sketch(canvas, SKETCHES[sketch],
                        (SDL_Point){(x + square.x) / 2 + 4, (y + square.y) / 2 + 12});
        } else {
            canvas_blend(canvas, (SDL_Rect){x, y, 1 + i % 3, 1},
                         i % 2 ? COLOUR_SAND_0 : COLOUR_WHITE, 70);
        }
    }
}

void map_paper_draw(Canvas *canvas, const MapCamera *camera, bool underground) {
    SDL_Rect area = camera->area;
    SDL_Rect before = canvas_clip(canvas, area);
    canvas_fill(canvas, area, underground ? MAP_BLANK_UNDERGROUND : MAP_BLANK);
    Colour rule = underground ? 0x262038 : 0xe2d2a8;
    int bits = (int)lround(camera->zoom) + SQUARE_BITS;
    int64_t side = INT64_C(1) << bits;
    PixelPoint low = map_camera_pixel(camera, (SDL_Point){area.x, area.y});
    PixelPoint high = map_camera_pixel(camera, (SDL_Point){area.x + area.w, area.y + area.h});
    for (int64_t y = floor_divide(low.y, side); y * side <= high.y; y++) {
        for (int64_t x = floor_divide(low.x, side); x * side <= high.x; x++) {
            SDL_Point from = map_camera_point(camera, (PixelPoint){x * side, y * side});
            SDL_Point to = map_camera_point(camera, (PixelPoint){(x + 1) * side, (y + 1) * side});
            SDL_Rect square = {from.x, from.y, to.x - from.x, to.y - from.y};
            canvas_fill(canvas, (SDL_Rect){square.x, square.y, square.w, 1}, rule);
            canvas_fill(canvas, (SDL_Rect){square.x, square.y, 1, square.h}, rule);
            if (!underground) {
                decorate_square(canvas, square, random_at((uint64_t)bits, STREAM_LOOKS, x, y));
            }
        }
    }
    canvas_unclip(canvas, before);
}
