#include "support/test.h"

#include "base/random.h"
#include "world/explored.h"

enum { KEYS = 300 };

static Place key_of(uint32_t number) {
    Level level = number % 3 ? OUTDOORS : cave_level((TilePoint){-7, ROOM_LIMIT}, 2);
    return (Place){level, {(int64_t)number - 100, number % 5}};
}

/* What a file holds that has only ever been told of changes. */
typedef struct {
    uint64_t keys[KEYS];
    uint8_t values[KEYS]; /* 0 for none */
    size_t count, visits;
} Mirror;

static void mirror_row(void *context, Bytes key, Bytes value) {
    Mirror *mirror = context;
    size_t at = 0;
    while (at < mirror->count && mirror->keys[at] != bytes_hash(key, 0)) {
        at++;
    }
    mirror->count = MAX(mirror->count, at + 1);
    mirror->keys[at] = bytes_hash(key, 0);
    mirror->values[at] = value.data ? value.data[0] : 0;
    mirror->visits++;
}

static void import_row(void *ledger, Bytes key, Bytes value) {
    Error error;
    assert_true(ledger_import(ledger, key, value, &error));
    assert_false(ledger_import(ledger, key, value, &error));
}

TEST(it_agrees_with_an_array_and_reports_every_change) {
    Ledger *ledger = ledger_create();
    Random random = random_seeded(5, 5);
    uint8_t model[KEYS] = {0};
    Mirror changes = {0};
    for (int turn = 0; turn < 20000; turn++) {
        uint32_t number = random_below(&random, KEYS);
        model[number] = (uint8_t)random_below(&random, 3);
        if (model[number]) {
            ledger_put(ledger, ROW_SIGN, key_of(number), (Bytes){&model[number], 1});
        } else {
            ledger_erase(ledger, ROW_SIGN, key_of(number));
        }
        number = random_below(&random, KEYS);
        Bytes value;
        assert_int_equal(ledger_get(ledger, ROW_SIGN, key_of(number), &value) ? value.data[0] : 0,
                         model[number]);
        if (turn % 500 == 499) {
            ledger_take_changes(ledger, WATCHER_SAVE, mirror_row, &changes);
            Mirror whole = changes;
            ledger_export(ledger, mirror_row, &whole);
            assert_memory_equal(whole.values, changes.values, KEYS);
            size_t held = 0;
            for (size_t i = 0; i < KEYS; i++) {
                held += changes.values[i] != 0;
            }
            assert_int_equal(held, ledger_count(ledger, ROW_SIGN));
        }
    }
    Ledger *copy = ledger_create();
    ledger_export(ledger, import_row, copy);
    assert_int_equal(ledger_digest(copy), ledger_digest(ledger));
    ledger_put(copy, ROW_PIN, key_of(1), (Bytes){0});
    assert_int_not_equal(ledger_digest(copy), ledger_digest(ledger));
    ledger_destroy(copy);
    ledger_destroy(ledger);
}

TEST(the_same_value_again_is_no_change) {
    Ledger *ledger = ledger_create();
    Mirror mirror = {0};
    for (int i = 0; i < 2; i++) {
        ledger_put(ledger, ROW_SIGN, key_of(1), (Bytes){(const uint8_t *)"a", 1});
        ledger_take_changes(ledger, WATCHER_SAVE, mirror_row, &mirror);
        assert_int_equal(mirror.visits, 1);
    }
    ledger_destroy(ledger);
}

TEST(rooms_are_explored_one_by_one_on_each_level) {
    Ledger *ledger = ledger_create();
    Level cave = cave_level((TilePoint){3, 4}, 1);
    for (int64_t gx = -20; gx < 20; gx++) {
        assert_true(explored_add(ledger, OUTDOORS, (RoomPoint){gx, -gx}));
        assert_false(explored_add(ledger, OUTDOORS, (RoomPoint){gx, -gx}));
        assert_false(explored_has(ledger, cave, (RoomPoint){gx, -gx}));
        assert_false(explored_has(ledger, OUTDOORS, (RoomPoint){gx + 1, -gx}));
    }
    assert_false(explored_add(ledger, OUTDOORS, (RoomPoint){ROOM_LIMIT + 1, 0}));
    assert_int_equal(explored_count(ledger), 40);
    ledger_destroy(ledger);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_an_array_and_reports_every_change),
        cmocka_unit_test(the_same_value_again_is_no_change),
        cmocka_unit_test(rooms_are_explored_one_by_one_on_each_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
