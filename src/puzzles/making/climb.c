#include "puzzles/making/climb.h"

#include "puzzles/making/draft.h"

enum {
    EFFORT_MAX = 5500000,
    DRAFT_EFFORT = 100, /* to draw or change one, however soon it is thrown out */
};

bool climb_to_board(const Craft *craft, void *plan, uint64_t key, Board *board) {
    Climb climb = {.plan = plan, .random = random_seeded(key, 0), .kept_shortfall = UNFIT};
    Board kept = {0};
    int32_t least_shortfall = UNFIT;
    int32_t stalled = 0;
    while (least_shortfall > 0 && climb.effort < EFFORT_MAX) {
        Board draft = kept;
        if (climb.kept_shortfall == UNFIT || stalled > craft->patience) {
            climb.kept_shortfall = UNFIT;
            craft->sketch(&climb, &draft);
        } else {
            craft->change(&climb, &draft);
        }
        climb.effort += DRAFT_EFFORT;
        if (climb.kept_shortfall != UNFIT && board_equal(&draft, &kept)) {
            continue;
        }
        Board finished = draft;
        int32_t shortfall = craft->judge(&climb, &finished);
        stalled = shortfall < climb.kept_shortfall ? 0 : stalled + 1;
        if (shortfall <= climb.kept_shortfall) {
            kept = draft;
            climb.kept_shortfall = shortfall;
        }
        if (shortfall < least_shortfall) {
            *board = finished;
            least_shortfall = shortfall;
        }
    }
    if (least_shortfall == UNFIT) {
        return false;
    }
    draft_trim(board);
    return true;
}

int32_t band_miss_by_ratio(Band band, int32_t value) {
    int64_t smaller = value < band.low ? value : band.high;
    int64_t larger = value < band.low ? band.low : value;
    int32_t miss = 0;
    for (; smaller < larger; smaller += smaller / 5 + 1) {
        miss++;
    }
    return miss;
}
