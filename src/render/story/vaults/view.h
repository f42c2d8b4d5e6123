/* Where a board lies on the world's canvas. A room is drawn at
 * the size of the land's tiles and then enlarged, so that it fills the screen. */
#pragma once

#include <SDL.h>

#include "puzzles/board.h"

typedef struct {
    int scale;
    SDL_Point size;   /* of the picture, before it is enlarged */
    SDL_Point corner; /* of the board, in that picture */
} BoardView;

BoardView board_view(SDL_Rect canvas, const Board *board);
/* On the canvas. */
SDL_Rect board_view_square(BoardView view, Square square);
/* The column and row under a point of the canvas, which may be off the board. */
SDL_Point board_view_cell(BoardView view, SDL_Point point);
