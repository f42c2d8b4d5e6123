#include "puzzles/beam.h"

#include <string.h>

static void emit(Beam *beam, Square square, Move heading, uint8_t colour) {
    if (!(beam->leaving[square][heading] & colour)) {
        beam->leaving[square][heading] |= colour;
        beam->rays[beam->count++] = (BeamRay){(uint8_t)square, (uint8_t)heading, colour};
    }
}

void beam_trace(const Board *board, Beam *beam) {
    memset(beam->leaving, 0, sizeof beam->leaving);
    memset(beam->light, 0, sizeof beam->light);
    beam->count = 0;
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        Cell cell = board->cells[square];
        if (cell.piece == PIECE_LAMP) {
            emit(beam, square, cell.way, cell.light);
        }
    }
    for (int32_t i = 0; i < beam->count; i++) {
        BeamRay ray = beam->rays[i];
        Square square = square_toward(ray.square, ray.heading);
        Cell cell = board->cells[square];
        if (cell_stops_beam(cell)) {
            continue;
        }
        beam->light[square] |= ray.colour;
        if (cell_reflects(cell)) {
            emit(beam, square, beam_bend(ray.heading, cell.way), ray.colour);
        }
        if (!cell_reflects(cell) || cell.piece == PIECE_SPLITTER) {
            emit(beam, square, ray.heading, ray.colour);
        }
    }
}
