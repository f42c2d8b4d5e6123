/* Where the light of a board's lamps goes. Walls and stones stop a beam and mirrors bend it; it
 * passes over everything else, the player included, and beams cross without touching. */
#pragma once

#include "puzzles/board.h"

/* A beam of one colour, about to leave a square. */
typedef struct {
    uint8_t square, heading, colour;
} BeamRay;

/* No square is left twice by the same side in the same colour. */
enum { BEAM_RAYS_MAX = BOARD_SQUARES * MOVE_ACT * 2 };

typedef struct {
    /* The colours that run from the middle of each square to that of its neighbour on each side,
     * or to the neighbour's face if it stops them. */
    uint8_t leaving[BOARD_SQUARES][MOVE_ACT];
    uint8_t light[BOARD_SQUARES]; /* the colours that shine on each square */
    int32_t count;
    BeamRay rays[BEAM_RAYS_MAX]; /* the same as `leaving`, from the lamps outward */
} Beam;

void beam_trace(const Board *board, Beam *beam);

/* Whether there is a crystal on that square, and it is lit. */
static inline bool beam_lights(const Beam *beam, const Board *board, Square square) {
    return board->cells[square].piece == PIECE_CRYSTAL &&
           board->cells[square].light == beam->light[square];
}

static inline bool cell_stops_beam(Cell cell) {
    return cell_is_solid(cell) || cell.piece == PIECE_STONE;
}

static inline Move beam_bend(Move heading, uint32_t slant) {
    return (Move)(heading ^ (slant == SLANT_RISING ? 1U : 3U));
}
