#include "support/test.h"

#include <string.h>

#include "base/numbers.h"
#include "content/companions.h"
#include "content/people.h"
#include "content/tile.h"
#include "words/lore.h"

TEST(all_that_is_of_the_land_has_a_letter_of_its_own) {
    int uses[128] = {[LETTER_MADE] = 1};
    for (GroundId ground = 0; ground < GROUND_COUNT; ground++) {
        assert_int_equal(uses[(unsigned char)GROUNDS[ground].letter]++, 0);
    }
    for (ObjectId object = OBJECT_FOOTPRINT; object < OBJECT_COUNT; object++) {
        assert_in_range(OBJECTS[object].letter, '!', '~');
        if ((int)object < OBJECTS_OF_THE_LAND) {
            assert_int_equal(uses[(unsigned char)OBJECTS[object].letter]++, 0);
        } else {
            assert_int_equal(OBJECTS[object].letter, LETTER_MADE);
        }
        assert_true(object == OBJECT_FOOTPRINT || object == OBJECT_PAVING ||
                    OBJECTS[object].sprite != SPRITE_NONE);
    }
}

TEST(every_landmark_to_visit_has_a_history_and_an_offer) {
    for (LandmarkKind kind = 0; kind < LANDMARK_COUNT; kind++) {
        Verb verb = OBJECTS[LANDMARKS[kind].heart].verb;
        Offer offer = LANDMARKS[kind].offer;
        assert_int_not_equal(verb, VERB_NONE);
        for (size_t line = 0; line < LORE_LINES && (verb == VERB_VISIT || verb == VERB_LIGHT);
             line++) {
            assert_true(strlen(LORE[kind][line]) > 0);
            assert_true(offer.relic || offer.view > 0 || offer.supplies.stacks[0].count > 0);
        }
    }
}

TEST(every_animal_lives_somewhere) {
    uint32_t housed = 1U << ANIMAL_NONE;
    for (BiomeId biome = 0; biome < BIOME_COUNT; biome++) {
        for (size_t i = 0; i < BIOME_ANIMALS; i++) {
            housed |= 1U << BIOMES[biome].animals[i];
        }
    }
    assert_int_equal(housed, (1U << ANIMAL_COUNT) - 1);
}

TEST(no_companion_is_offered_a_keepers_name) {
    for (CompanionId id = COMPANION_NONE + 1; id < COMPANION_COUNT; id++) {
        for (size_t i = 0; i < COUNT_OF(COMPANIONS[id].names) * KEEPER_COUNT; i++) {
            assert_string_not_equal(COMPANIONS[id].names[i / KEEPER_COUNT],
                                    KEEPERS[i % KEEPER_COUNT].name);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_that_is_of_the_land_has_a_letter_of_its_own),
        cmocka_unit_test(every_landmark_to_visit_has_a_history_and_an_offer),
        cmocka_unit_test(every_animal_lives_somewhere),
        cmocka_unit_test(no_companion_is_offered_a_keepers_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
