#include "puzzles/positions.h"

#include <string.h>

#include "base/memory.h"

Positions positions_create(int32_t limit) {
    uint32_t slots = 2;
    while (slots < 2 * (uint32_t)limit) {
        slots *= 2;
    }
    return (Positions){.list = memory_zeroed((size_t)limit, sizeof(Reached)),
                       .limit = limit,
                       .slots = memory_zeroed(slots, sizeof(uint16_t)),
                       .slot_mask = slots - 1};
}

void positions_destroy(Positions *positions) {
    free(positions->list);
    free(positions->slots);
    *positions = (Positions){0};
}

void positions_clear(Positions *positions) {
    memset(positions->slots, 0, (positions->slot_mask + 1) * sizeof(uint16_t));
    positions->count = 0;
    positions->overflowed = false;
}
