#include "puzzles/making/idle.h"

#include "puzzles/explore.h"
#include "puzzles/forms.h"

enum { POSITION_EFFORT = 16, SEARCH_EFFORT = 400 };

void climb_pay_for_exploring(Climb *climb, const Positions *positions) {
    climb->effort += SEARCH_EFFORT + POSITION_EFFORT * positions->count;
}

static int32_t fewest_moves(Climb *climb, const Board *board, Positions *positions) {
    const Reached *win = explore_to_win(board, positions);
    climb_pay_for_exploring(climb, positions);
    return win ? win->depth : NOT_REACHED;
}

int32_t count_idle_cells(Climb *climb, const Board *board, Positions *positions,
                         const StandIn *stand_ins) {
    int32_t fewest = fewest_moves(climb, board, positions);
    int32_t count = 0;
    for (const StandIn *stand_in = stand_ins; stand_in->letter; stand_in++) {
        Cell cell = cell_of_letter(stand_in->letter);
        for (Square square = 0; square < BOARD_SQUARES; square++) {
            if (cell_equal(board->cells[square], cell)) {
                Board plainer = *board;
                plainer.cells[square] = cell_of_letter(stand_in->plainer);
                count += fewest_moves(climb, &plainer, positions) == fewest;
            }
        }
    }
    return count;
}
