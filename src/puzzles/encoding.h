/* Boards and attempts as bytes, for saves. Whatever is decoded has been checked, so a stranger's
 * bytes give either an error or a value that is safe for every call.
 *
 * A board is a byte each for its kind, width, height, player's square and mirrors held, then its
 * cells row by row, in runs: a form's number in the low six bits of a byte and a length of 1 to 4
 * above. An attempt is its start; a byte that says whether an earliest board follows; the count of
 * its moves in two bytes, low first; and the moves, three to a byte in base five, lowest first. */
#pragma once

#include "base/bytes.h"
#include "puzzles/attempt.h"

enum {
    BOARD_BYTES_MAX = 5 + BOARD_WIDTH_MAX * BOARD_HEIGHT_MAX,
    ATTEMPT_BYTES_MAX = 2 * BOARD_BYTES_MAX + 3 + (ATTEMPT_MOVES_MAX + 2) / 3,
};

/* Each returns how many bytes it wrote. */
size_t board_encode(const Board *board, uint8_t out[BOARD_BYTES_MAX]);
size_t attempt_encode(const Attempt *attempt, uint8_t out[ATTEMPT_BYTES_MAX]);

/* Takes exactly the bytes that encoding gives, and no other spelling of the same value. After
 * a failure the value must not be used. */
bool attempt_decode(Bytes bytes, Attempt *attempt, Error *error);
