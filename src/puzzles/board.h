/* A puzzle as it stands: a small grid of cells, walled all round, and the player on one of them.
 * Every kind is made of the same cells, so one renderer draws them all. A Board is a plain value
 * without padding, and whatever lies beyond its width and height is zero, which is wall. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/coords.h"

enum {
    BOARD_WIDTH_MAX = 15, /* tiles, with the walls */
    BOARD_HEIGHT_MAX = 11,
    BOARD_STRIDE = 16,
    BOARD_SQUARES = BOARD_STRIDE * BOARD_HEIGHT_MAX,
};

/* Saved by value. */
typedef enum {
    PUZZLE_STONES = 0,
    PUZZLE_ICE = 1,
    PUZZLE_MIRRORS = 2,
    PUZZLE_FLOOR = 3,
    PUZZLE_JOINED = 4, /* the rules of the other four on one board */
    PUZZLE_KIND_COUNT
} PuzzleKind;

/* Saved by value. The first four also name the sides of a cell. */
typedef enum {
    MOVE_NORTH = 0,
    MOVE_EAST = 1,
    MOVE_SOUTH = 2,
    MOVE_WEST = 3,
    MOVE_ACT = 4,
    MOVE_COUNT
} Move;

typedef enum {
    SURFACE_WALL,
    SURFACE_FLOOR,
    SURFACE_PLATE, /* wants a stone */
    SURFACE_ICE,
    SURFACE_THIN_ICE, /* breaks into shards behind the player */
    SURFACE_SHARDS,   /* as solid as a wall */
    SURFACE_GOAL,     /* ice, on which the player must come to rest */
    SURFACE_TILE,     /* lights when stepped on, and cannot be entered again */
    SURFACE_ARROW,    /* a tile that is left only the way it points */
    SURFACE_CROSSING, /* carries the player straight over, once along each axis */
} Surface;

/* The player walks over any piece but a stone. */
typedef enum {
    PIECE_NONE,
    PIECE_STONE,
    PIECE_LAMP,     /* set in a wall */
    PIECE_CRYSTAL,  /* wants its own colour and no other, and lets the beam through */
    PIECE_PIVOT,    /* a mirror that turns where it stands */
    PIECE_MIRROR,   /* one that can be carried too */
    PIECE_SPLITTER, /* a pivot that also lets the beam through */
} PieceKind;

/* From the left, a mirror rises (/) or falls (\). */
enum { SLANT_RISING, SLANT_FALLING };
/* Bits, which mix. */
enum { BEAM_AMBER = 1, BEAM_BLUE = 2, BEAM_WHITE = BEAM_AMBER | BEAM_BLUE };
enum { LIT_NORTH_SOUTH = 1, LIT_EAST_WEST = 2, LIT_WHOLLY = LIT_NORTH_SOUTH | LIT_EAST_WEST };

typedef struct {
    uint8_t surface, piece;
    uint8_t way;   /* the Move that an arrow or a lamp points along, or the SLANT_ of a mirror */
    uint8_t light; /* the BEAM_ of a lamp or a crystal, or the LIT_ of a tile */
} Cell;

/* An index into a board's cells. */
typedef int32_t Square;

/* The top left corner, where nothing ever happens. */
enum { NO_SQUARE = 0 };

typedef struct {
    PuzzleKind kind;
    int32_t width, height;
    Square player;
    int32_t held; /* mirrors in the player's hands */
    Cell cells[BOARD_SQUARES];
} Board;

static inline Square square_at(int32_t x, int32_t y) {
    return y * BOARD_STRIDE + x;
}

static inline int32_t square_x(Square square) {
    return square % BOARD_STRIDE;
}

static inline int32_t square_y(Square square) {
    return square / BOARD_STRIDE;
}

static inline Square square_toward(Square square, Move side) {
    static const int32_t STEPS[MOVE_COUNT] = {-BOARD_STRIDE, 1, BOARD_STRIDE, -1, 0};
    return square + STEPS[side];
}

static inline int32_t squares_apart(Square a, Square b) {
    return ABS(square_x(a) - square_x(b)) + ABS(square_y(a) - square_y(b));
}

/* These three are for the four sides. */
static inline Move move_opposite(Move side) {
    return (Move)(side ^ 2U);
}

static inline Direction move_direction(Move side) {
    return (Direction)(2 * side);
}

static inline uint8_t move_axis(Move side) {
    return side == MOVE_NORTH || side == MOVE_SOUTH ? LIT_NORTH_SOUTH : LIT_EAST_WEST;
}

static inline bool cell_equal(Cell a, Cell b) {
    return a.surface == b.surface && a.piece == b.piece && a.way == b.way && a.light == b.light;
}

static inline bool cell_is_solid(Cell cell) {
    return cell.surface == SURFACE_WALL || cell.surface == SURFACE_SHARDS;
}

/* Where walking does nothing but move the player a step. */
static inline bool cell_is_plain(Cell cell) {
    return cell.surface == SURFACE_FLOOR || cell.surface == SURFACE_PLATE;
}

static inline bool cell_is_slippery(Cell cell) {
    return cell.surface == SURFACE_ICE || cell.surface == SURFACE_THIN_ICE ||
           cell.surface == SURFACE_GOAL;
}

static inline bool cell_is_tile(Cell cell) {
    return cell.surface == SURFACE_TILE || cell.surface == SURFACE_ARROW ||
           cell.surface == SURFACE_CROSSING;
}

/* A tile that has yet to be wholly lit. */
static inline bool cell_is_dark(Cell cell) {
    return cell_is_tile(cell) && cell.light != LIT_WHOLLY;
}

static inline bool cell_reflects(Cell cell) {
    return cell.piece == PIECE_PIVOT || cell.piece == PIECE_MIRROR || cell.piece == PIECE_SPLITTER;
}

bool board_equal(const Board *a, const Board *b);
/* Whether a square lies within the outer wall. Safe for any value. */
bool board_encloses(const Board *board, Square square);
int32_t board_count_surface(const Board *board, Surface surface);
int32_t board_count_piece(const Board *board, PieceKind piece);
/* The first such square, or NO_SQUARE. */
Square board_find_surface(const Board *board, Surface surface);
/* Whether all that is not wall is in one piece. */
bool board_is_one_room(const Board *board);
