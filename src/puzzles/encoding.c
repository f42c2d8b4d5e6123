#include "puzzles/encoding.h"

#include <string.h>

#include "puzzles/forms.h"

enum { RUN_MAX = 256 / FORM_NUMBERS, MOVES_A_BYTE = 3 };

static const int32_t MOVE_WEIGHTS[MOVES_A_BYTE] = {1, MOVE_COUNT, MOVE_COUNT *MOVE_COUNT};

/* The square of the cell that comes at that place in the bytes. */
static Square square_of(const Board *board, int32_t index) {
    return square_at(index % board->width, index / board->width);
}

size_t board_encode(const Board *board, uint8_t out[BOARD_BYTES_MAX]) {
    const int32_t fields[] = {(int32_t)board->kind, board->width, board->height, board->player,
                              board->held};
    size_t size = 0;
    for (; size < COUNT_OF(fields); size++) {
        out[size] = (uint8_t)fields[size];
    }
    int32_t count = board->width * board->height;
    for (int32_t index = 0; index < count;) {
        Cell cell = board->cells[square_of(board, index)];
        int32_t run = 1;
        while (run < RUN_MAX && index + run < count &&
               cell_equal(cell, board->cells[square_of(board, index + run)])) {
            run++;
        }
        out[size++] = (uint8_t)(form_of_cell(cell) + (run - 1) * FORM_NUMBERS);
        index += run;
    }
    return size;
}

size_t attempt_encode(const Attempt *attempt, uint8_t out[ATTEMPT_BYTES_MAX]) {
    size_t size = board_encode(&attempt->start, out);
    bool folded = !board_equal(&attempt->start, &attempt->earliest);
    out[size++] = folded;
    if (folded) {
        size += board_encode(&attempt->earliest, out + size);
    }
    out[size++] = (uint8_t)(attempt->count % 256);
    out[size++] = (uint8_t)(attempt->count / 256);
    for (int32_t i = 0; i < attempt->count; i++) {
        if (i % MOVES_A_BYTE == 0) {
            out[size++] = 0;
        }
        out[size - 1] += (uint8_t)(attempt->moves[i] * MOVE_WEIGHTS[i % MOVES_A_BYTE]);
    }
    return size;
}

static bool damaged(Error *error) {
    return error_set(error, "A puzzle is damaged.");
}

/* Zero once the bytes have run out. Decoding ends by encoding again and comparing, which catches
 * that along with bytes left over, unused forms and every other misspelling. */
static int32_t take_byte(Bytes *bytes) {
    if (bytes->size == 0) {
        return 0;
    }
    bytes->size--;
    return *bytes->data++;
}

static bool same_bytes(Bytes bytes, const uint8_t *again, size_t size, Error *error) {
    return (bytes.size == size && memcmp(bytes.data, again, size) == 0) || damaged(error);
}

static bool take_board(Bytes *bytes, Board *board, Error *error) {
    *board = (Board){.kind = (PuzzleKind)take_byte(bytes)};
    board->width = take_byte(bytes);
    board->height = take_byte(bytes);
    board->player = take_byte(bytes);
    board->held = take_byte(bytes);
    if (board->width > BOARD_WIDTH_MAX || board->height > BOARD_HEIGHT_MAX) {
        return damaged(error);
    }
    int32_t count = board->width * board->height;
    for (int32_t index = 0; index < count;) {
        int32_t byte = take_byte(bytes);
        for (int32_t run = byte / FORM_NUMBERS; run >= 0 && index < count; run--) {
            board->cells[square_of(board, index++)] = CELL_FORMS[byte % FORM_NUMBERS].cell;
        }
    }
    return puzzle_check(board, error);
}

static bool take_earliest(Bytes *bytes, Attempt *attempt, Error *error) {
    Board *earliest = &attempt->earliest;
    if (!take_board(bytes, earliest, error)) {
        return false;
    }
    attempt->now = *earliest;
    return (earliest->kind == attempt->start.kind && earliest->width == attempt->start.width &&
            earliest->height == attempt->start.height) ||
           damaged(error);
}

static bool take_moves(Bytes *bytes, Attempt *attempt, Error *error) {
    int32_t count = take_byte(bytes);
    count += 256 * take_byte(bytes);
    if (count > ATTEMPT_MOVES_MAX) {
        return damaged(error);
    }
    int32_t byte = 0;
    for (int32_t i = 0; i < count; i++) {
        byte = i % MOVES_A_BYTE == 0 ? take_byte(bytes) : byte;
        if (!attempt_move(attempt, (Move)(byte / MOVE_WEIGHTS[i % MOVES_A_BYTE] % MOVE_COUNT))) {
            return error_set(error, "A puzzle holds a move that cannot be made.");
        }
    }
    return true;
}

bool attempt_decode(Bytes bytes, Attempt *attempt, Error *error) {
    Bytes rest = bytes;
    if (!take_board(&rest, &attempt->start, error)) {
        return false;
    }
    attempt_reset(attempt);
    bool folded = take_byte(&rest);
    uint8_t again[ATTEMPT_BYTES_MAX];
    return (!folded || take_earliest(&rest, attempt, error)) && take_moves(&rest, attempt, error) &&
           same_bytes(bytes, again, attempt_encode(attempt, again), error);
}
