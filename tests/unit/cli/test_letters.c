#include "support/test.h"

#include "cli/letters.h"

enum { PAIRS = OBJECT_COUNT * GROUND_COUNT };

static char expected(Layer layer, GroundId ground, ObjectId object) {
    if (layer == LAYER_WALK) {
        return FOOTING_LETTERS[footing_of(ground, object)];
    }
    if (layer == LAYER_TOP && object != OBJECT_NONE) {
        return OBJECTS[object].letter;
    }
    return GROUNDS[ground].letter;
}

TEST(every_object_on_every_ground_alone_and_in_a_row) {
    uint8_t grounds[PAIRS];
    uint8_t objects[PAIRS];
    for (size_t i = 0; i < PAIRS; i++) {
        grounds[i] = (uint8_t)(i / OBJECT_COUNT);
        objects[i] = (uint8_t)(i % OBJECT_COUNT);
    }
    for (Layer layer = LAYER_TOP; layer <= LAYER_WALK; layer++) {
        Letters letters = letters_of(layer);
        char row[PAIRS];
        letters_spell(&letters, grounds, objects, PAIRS, row);
        for (size_t i = 0; i < PAIRS; i++) {
            char alone = 0;
            letters_spell(&letters, grounds + i, objects + i, 1, &alone);
            assert_int_equal(alone, expected(layer, grounds[i], objects[i]));
            assert_int_equal(row[i], alone);
            assert_in_range(alone, '!', '~');
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_object_on_every_ground_alone_and_in_a_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
