/* Which rooms have been seen: a bit a room, in ROW_EXPLORED blocks of the ledger. */
#pragma once

#include "world/ledger.h"

/* A block is EXPLORED_BLOCK rooms each way; its key's tile is floor(room / EXPLORED_BLOCK). */
enum { EXPLORED_BLOCK = 16, EXPLORED_BLOCK_BYTES = EXPLORED_BLOCK * EXPLORED_BLOCK / 8 };

/* x and y count rooms from the block's top left. */
static inline bool explored_bit(const uint8_t *block, int32_t x, int32_t y) {
    int32_t bit = y * EXPLORED_BLOCK + x;
    return (block[bit / 8] >> (bit % 8) & 1) != 0;
}

bool explored_has(const Ledger *ledger, Level level, RoomPoint room);
/* True if the room is new. */
bool explored_add(Ledger *ledger, Level level, RoomPoint room);
/* Reads every block; the simulation keeps a running count. */
int64_t explored_count(const Ledger *ledger);
