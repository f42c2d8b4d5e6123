#include "content/names.h"

#include <stdio.h>

#include "base/random.h"
#include "gen/generator.h"

/* Regions are numbered in rows of `row_length`, and a seed steps through the words by a stride of
 * its own. As the count is prime, landmarks near one another never share a word. */
static int64_t word_index(uint64_t key, Region region, int64_t count, int64_t row_length) {
    int64_t stride = 1 + (int64_t)(key % (uint64_t)(count - 1));
    int64_t number = floor_modulo(region.x + region.y * row_length + (int64_t)(key >> 40), count);
    return number * stride % count;
}

int32_t gen_landmark_person(const Generator *generator, Landmark landmark) {
    return (int32_t)word_index(generator->names_key, region_of(&generator->regions, landmark.tile),
                               NAME_PEOPLE, 7);
}

void gen_landmark_name(const Generator *generator, Landmark landmark,
                       char name[LANDMARK_NAME_BYTES]) {
    uint64_t key = generator->names_key;
    Region region = region_of(&generator->regions, landmark.tile);
    if (landmark.kind == LANDMARK_BEACON) {
        /* Numbered by shire, since a player meets beacons that are many regions apart. */
        Shire shire = chain_shire(&generator->chain, region);
        region = (Region){shire.x, shire.y};
        key = hash_mix(key, LANDMARK_BEACON);
    }
    NameForm form = LANDMARK_FORMS[landmark.kind][hash_point(key, region.x, region.y) % NAME_FORMS];
    const char *word = form.personal ? GIVEN_NAMES[word_index(key, region, NAME_PEOPLE, 7)].word
                                     : THING_WORDS[word_index(key, region, NAME_THINGS, 11)];
    snprintf(name, LANDMARK_NAME_BYTES, "%s%s%s", form.before, word, form.after);
}
