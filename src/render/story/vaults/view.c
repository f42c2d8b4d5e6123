#include "render/story/vaults/view.h"

enum {
    HINTS_SHARE = 15, /* the bar of hints takes this fraction of the height */
    CROPPED = 16,     /* pixels of the outer walls that may lie off the canvas, in all */
    LEAST_SPAN = 8,   /* tiles, so that a small board is not huge */
    MARGIN = 3,       /* tiles across, for what the interface shows at the sides */
};

BoardView board_view(SDL_Rect canvas, const Board *board) {
    int height = canvas.h - canvas.h / HINTS_SHARE;
    int across = canvas.w / ((board->width + MARGIN) * TILE_PIXELS);
    int down = height / (MAX(board->height, LEAST_SPAN) * TILE_PIXELS - CROPPED);
    int scale = MAX(MIN(across, down), 1);
    return (BoardView){scale,
                       {(canvas.w + scale - 1) / scale, (canvas.h + scale - 1) / scale},
                       {(canvas.w / scale - board->width * TILE_PIXELS) / 2,
                        (height / scale - board->height * TILE_PIXELS) / 2 + 2}};
}

SDL_Rect board_view_square(BoardView view, Square square) {
    int side = TILE_PIXELS * view.scale;
    return (SDL_Rect){view.corner.x * view.scale + square_x(square) * side,
                      view.corner.y * view.scale + square_y(square) * side, side, side};
}

SDL_Point board_view_cell(BoardView view, SDL_Point point) {
    return (SDL_Point){(int)floor_divide(point.x / view.scale - view.corner.x, TILE_PIXELS),
                       (int)floor_divide(point.y / view.scale - view.corner.y, TILE_PIXELS)};
}
