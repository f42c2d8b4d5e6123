/* The light of a vault's lamps. Amber runs in an unbroken line and blue in dashes, so that they can
 * be told apart without their colours. */
#include "render/story/vaults/chamber.h"

static const struct {
    Colour core, edge;
} LOOKS[BEAM_WHITE + 1] = {[BEAM_AMBER] = {COLOUR_FLAME_1, COLOUR_FLAME_0},
                           [BEAM_BLUE] = {COLOUR_WATER_5, COLOUR_WATER_3},
                           [BEAM_WHITE] = {COLOUR_WHITE, COLOUR_SNOW_1}};

/* A slice across the beam, `along` pixels from the middle of its square. */
static SDL_Rect slice(SDL_Point middle, DirectionInfo way, int along, int width) {
    int x = middle.x + way.x * along - (way.x < 0);
    int y = middle.y + way.y * along - (way.y < 0);
    return way.x != 0 ? (SDL_Rect){x, y - width / 2, 1, width}
                      : (SDL_Rect){x - width / 2, y, width, 1};
}

static void draw_ray(const Stage *stage, Square square, Move side) {
    Square next = square_toward(square, side);
    uint8_t own = stage->beam.leaving[square][side];
    uint8_t colour = own | stage->beam.leaving[next][move_opposite(side)];
    bool stopped = cell_stops_beam(stage->board.cells[next]);
    DirectionInfo way = DIRECTIONS[move_direction(side)];
    SDL_Point middle = stage_middle(stage, square);
    int length = stopped ? TILE_PIXELS / 2 : TILE_PIXELS;
    int flow = stage->calm ? 0 : (int)((int64_t)stage->drawing->time / 2 % TILE_PIXELS);
    for (int along = 0; along < length; along++) {
        int phase = (along - flow + TILE_PIXELS) % TILE_PIXELS;
        canvas_blend(stage->canvas, slice(middle, way, along, 8), LOOKS[colour].edge, 36);
        canvas_blend(stage->canvas, slice(middle, way, along, 4), LOOKS[colour].edge, 120);
        if (colour != BEAM_BLUE || phase % 8 < 5) {
            canvas_fill(stage->canvas, slice(middle, way, along, 2),
                        phase < 2 ? COLOUR_WHITE : LOOKS[colour].core);
        }
    }
    if (stopped) {
        canvas_fill(stage->canvas, slice(middle, way, length - 1, flow % 4 < 2 ? 6 : 8),
                    LOOKS[colour].core);
    }
}

void beams_draw(const Stage *stage) {
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        for (Move side = MOVE_NORTH; side <= MOVE_WEST; side++) {
            if (stage->beam.leaving[square][side]) {
                draw_ray(stage, square, side);
            }
        }
    }
}
