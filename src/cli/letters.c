#include "cli/letters.h"

_Static_assert((int)GROUND_COUNT <= LETTERS_A_TABLE, "the grounds fit one table");

Letters letters_of(Layer layer) {
    Letters letters = {0};
    for (GroundId ground = 0; ground < GROUND_COUNT; ground++) {
        letters.grounds[ground] = GROUNDS[ground].letter;
        if (layer == LAYER_WALK) {
            letters.grounds[ground] = FOOTING_LETTERS[GROUNDS[ground].footing];
        }
    }
    for (ObjectId object = OBJECT_NONE + 1; object < OBJECT_COUNT; object++) {
        Footing over_water = footing_of(GROUND_SHALLOW, object);
        if (layer == LAYER_TOP) {
            letters.objects[object] = OBJECTS[object].letter;
        } else if (layer == LAYER_WALK && over_water != FOOTING_WATER) {
            letters.objects[object] = FOOTING_LETTERS[over_water];
        }
    }
    return letters;
}

#ifdef __x86_64__
#include <immintrin.h>

/* An index with its high bit set gives 0. */
__attribute__((target("avx2"))) static __m256i look_up(const char *table, __m256i indexes) {
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table)),
                               indexes);
}

/* Returns how many it has done: whole vectors only. */
__attribute__((target("avx2"))) static size_t spell_vectors(const Letters *letters,
                                                            const uint8_t *grounds,
                                                            const uint8_t *objects, size_t count,
                                                            char *text) {
    size_t done = 0;
    for (; done + sizeof(__m256i) <= count; done += sizeof(__m256i)) {
        __m256i ids = _mm256_loadu_si256((const void *)(objects + done));
        __m256i found = _mm256_setzero_si256();
        for (size_t table = 0; table < OBJECT_TABLES; table++) {
            __m256i own = _mm256_adds_epu8(ids, _mm256_set1_epi8(0x80 - LETTERS_A_TABLE));
            found =
                _mm256_or_si256(found, look_up(letters->objects + table * LETTERS_A_TABLE, own));
            ids = _mm256_sub_epi8(ids, _mm256_set1_epi8(LETTERS_A_TABLE));
        }
        __m256i beneath =
            look_up(letters->grounds, _mm256_loadu_si256((const void *)(grounds + done)));
        __m256i bare = _mm256_cmpeq_epi8(found, _mm256_setzero_si256());
        _mm256_storeu_si256((void *)(text + done), _mm256_blendv_epi8(found, beneath, bare));
    }
    return done;
}
#endif

void letters_spell(const Letters *letters, const uint8_t *grounds, const uint8_t *objects,
                   size_t count, char *text) {
    size_t done = 0;
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        done = spell_vectors(letters, grounds, objects, count, text);
    }
#endif
    for (; done < count; done++) {
        char object = letters->objects[objects[done]];
        text[done] = (char)(object | (letters->grounds[grounds[done]] & -(object == 0)));
    }
}
