#include "world/explored.h"

#include <string.h>

typedef struct {
    Place block;
    int32_t x, y;
} Spot;

static Spot spot_of(Level level, RoomPoint room) {
    TilePoint block = {floor_divide(room.gx, EXPLORED_BLOCK),
                       floor_divide(room.gy, EXPLORED_BLOCK)};
    return (Spot){{level, block},
                  (int32_t)floor_modulo(room.gx, EXPLORED_BLOCK),
                  (int32_t)floor_modulo(room.gy, EXPLORED_BLOCK)};
}

bool explored_has(const Ledger *ledger, Level level, RoomPoint room) {
    Spot spot = spot_of(level, room);
    Bytes bits;
    return ledger_get(ledger, ROW_EXPLORED, spot.block, &bits) &&
           explored_bit(bits.data, spot.x, spot.y);
}

bool explored_add(Ledger *ledger, Level level, RoomPoint room) {
    if (!room_in_world(room) || explored_has(ledger, level, room)) {
        return false;
    }
    Spot spot = spot_of(level, room);
    uint8_t bits[EXPLORED_BLOCK_BYTES] = {0};
    Bytes old;
    if (ledger_get(ledger, ROW_EXPLORED, spot.block, &old)) {
        memcpy(bits, old.data, sizeof bits);
    }
    int32_t bit = spot.y * EXPLORED_BLOCK + spot.x;
    bits[bit / 8] |= (uint8_t)(1U << (bit % 8));
    ledger_put(ledger, ROW_EXPLORED, spot.block, (Bytes){bits, sizeof bits});
    return true;
}

int64_t explored_count(const Ledger *ledger) {
    int64_t count = 0;
    for (size_t i = 0; i < ledger_count(ledger, ROW_EXPLORED); i++) {
        uint64_t words[EXPLORED_BLOCK_BYTES / sizeof(uint64_t)];
        memcpy(words, ledger_row(ledger, ROW_EXPLORED, i).value.data, sizeof words);
        for (size_t word = 0; word < COUNT_OF(words); word++) {
            count += __builtin_popcountll(words[word]);
        }
    }
    return count;
}
