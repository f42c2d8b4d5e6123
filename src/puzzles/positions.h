/* The table of a breadth-first search: positions in the order in which they were reached, which
 * makes it the queue too, and a hash index over them. It never grows past its limit. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { NOT_REACHED = -1 };

typedef struct {
    uint64_t pieces; /* whatever the search packs into it */
    uint64_t region; /* positions with the same pieces are one if their regions overlap */
    uint16_t parent, depth;
    uint8_t move; /* from the parent */
} Reached;

typedef struct {
    Reached *list;
    int32_t count, limit;
    bool overflowed;
    uint16_t *slots; /* places in the list, from 1 */
    uint32_t slot_mask;
} Positions;

/* The limit is at most 32,768. */
Positions positions_create(int32_t limit);
void positions_destroy(Positions *positions);
void positions_clear(Positions *positions);

static inline uint32_t positions_first_slot(const Positions *positions, uint64_t pieces) {
    return (uint32_t)(((pieces ^ pieces >> 29) * 0x9e3779b97f4a7c15U) >> 48) & positions->slot_mask;
}

/* A place in the list, or NOT_REACHED. */
static inline int32_t positions_find(const Positions *positions, uint64_t pieces, uint64_t region) {
    uint32_t slot = positions_first_slot(positions, pieces);
    for (; positions->slots[slot]; slot = (slot + 1) & positions->slot_mask) {
        const Reached *reached = &positions->list[positions->slots[slot] - 1];
        if (reached->pieces == pieces && (reached->region & region)) {
            return positions->slots[slot] - 1;
        }
    }
    return NOT_REACHED;
}

/* Adds one that was not found, or sets `overflowed`. */
static inline void positions_add(Positions *positions, Reached reached) {
    if (positions->count == positions->limit) {
        positions->overflowed = true;
        return;
    }
    uint32_t slot = positions_first_slot(positions, reached.pieces);
    while (positions->slots[slot]) {
        slot = (slot + 1) & positions->slot_mask;
    }
    positions->list[positions->count++] = reached;
    positions->slots[slot] = (uint16_t)positions->count;
}
