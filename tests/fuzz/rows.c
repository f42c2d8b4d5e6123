#include "fuzz/rows.h"

#include <string.h>

enum { NUMBERS_MAX = 4096, PAST_THE_END = 4, RUN_MAX = 4 };

static bool take_field(Bytes *input, Bytes *field) {
    int64_t size = 0;
    if (!varint_read(input, &size) || size < 0 || (uint64_t)size > input->size) {
        return false;
    }
    *field = (Bytes){input->data, (size_t)size};
    *input = (Bytes){input->data + size, input->size - field->size};
    return true;
}

static void put_field(Buffer *input, Bytes field) {
    buffer_append_varint(input, (int64_t)field.size);
    buffer_append(input, field.data, field.size);
}

static void put_row(void *input, Bytes key, Bytes value) {
    put_field(input, key);
    put_field(input, value);
}

void rows_pack(Sim *sim, Buffer *input) {
    ledger_export(sim_commit(sim), put_row, input);
}

Ledger *rows_unpack(Bytes input) {
    Error ignored;
    Ledger *ledger = ledger_create();
    Bytes key;
    Bytes value;
    while (take_field(&input, &key) && take_field(&input, &value)) {
        ledger_import(ledger, key, value, &ignored);
    }
    return ledger;
}

/* Each kind that is there is as likely as any other. The ledger has a row. */
static Row any_row(const Ledger *ledger, Random *dice, RowKind *kind) {
    do {
        *kind = random_below(dice, ROW_KIND_COUNT);
    } while (ledger_count(ledger, *kind) == 0);
    return ledger_row(ledger, *kind, random_below(dice, (uint32_t)ledger_count(ledger, *kind)));
}

/* As many as there are at its front. */
static uint32_t take_numbers(Bytes *value, int64_t numbers[NUMBERS_MAX]) {
    uint32_t count = 0;
    for (Bytes rest = *value;
         count < NUMBERS_MAX - PAST_THE_END - RUN_MAX && varint_read(&rest, &numbers[count]);
         *value = rest) {
        count++;
    }
    return count;
}

static int64_t another_number(int64_t number, Random *dice) {
    static const int64_t LIMITS[] = {INT8_MAX,
                                     UINT8_MAX,
                                     INT16_MAX,
                                     INT32_MAX,
                                     INT64_C(1) << 56,
                                     INT64_MAX,
                                     ROOM_LIMIT,
                                     (ROOM_LIMIT + 1) * ROOM_WIDTH - 1,
                                     (ROOM_LIMIT + 1) * ROOM_HEIGHT - 1};
    switch (random_below(dice, 6)) {
    case 0:
        return LIMITS[random_below(dice, COUNT_OF(LIMITS))] - random_below(dice, 2);
    case 1:
        return (int64_t)((uint64_t)number + (uint64_t)random_between(dice, -2, 2));
    case 2:
        return random_between(dice, -64, 256);
    case 3:
        return random_below(dice, 16);
    default:
        return random_below(dice, 4);
    }
}

static void change_numbers(Row row, bool trimmed, Row donor, Random *dice, Buffer *value) {
    static int64_t numbers[NUMBERS_MAX];
    static int64_t borrowed[NUMBERS_MAX];
    memset(numbers, 0, sizeof numbers);
    uint32_t count = take_numbers(&row.value, numbers);
    uint32_t at = random_below(dice, count + (trimmed ? PAST_THE_END : 1));
    uint32_t run = 1;
    if (random_below(dice, 4) > 0) {
        numbers[at] = another_number(numbers[at], dice);
    } else {
        uint32_t from = random_below(dice, take_numbers(&donor.value, borrowed) + 1);
        run += random_below(dice, RUN_MAX);
        memcpy(&numbers[at], &borrowed[from], run * sizeof *numbers);
    }
    count = MAX(count, at + run);
    while (trimmed && count > 0 && numbers[count - 1] == 0) {
        count--;
    }
    for (uint32_t i = 0; i < count; i++) {
        buffer_append_varint(value, numbers[i]);
    }
    buffer_append(value, row.value.data, row.value.size);
}

static void mutate(Ledger *ledger, const Ledger *other, Random *dice) {
    RowKind kind;
    RowKind donor_kind;
    Row row = any_row(ledger, dice, &kind);
    Row donor = any_row(other, dice, &donor_kind);
    Buffer value = {0};
    uint32_t way = random_below(dice, 16);
    if (way == 0) {
        ledger_erase(ledger, kind, row.key);
    } else if (way == 1) {
        ledger_put(ledger, kind, donor.key, row.value);
    } else if (way < 5) {
        ledger_put(ledger, donor_kind, donor.key, donor.value);
    } else {
        bool single = place_equal(row.key, (Place){OUTDOORS, {0, 0}});
        change_numbers(row, single && kind >= ROW_KINDS_OF_FORMAT_1, donor, dice, &value);
        ledger_put(ledger, kind, row.key, buffer_bytes(&value));
    }
    buffer_free(&value);
}

void rows_mutate(Bytes input, Bytes other, uint64_t seed, Buffer *out) {
    Random dice = random_seeded(seed, 0);
    Ledger *ledger = rows_unpack(input);
    Ledger *donors = rows_unpack(other);
    if (ledger_count(ledger, ROW_STATE) > 0 && ledger_count(donors, ROW_STATE) > 0) {
        mutate(ledger, donors, &dice);
    }
    ledger_export(ledger, put_row, out);
    ledger_destroy(donors);
    ledger_destroy(ledger);
}
