#include "support/test.h"

#include "base/codec.h"

TEST(any_set_of_ids_comes_back_from_a_longer_table) {
    Random random = random_seeded(1, 1);
    for (int trial = 0; trial < 500; trial++) {
        uint32_t first = random_below(&random, 33);
        uint32_t end = first + random_below(&random, ID_SET_SIZE - first);
        IdSet set = {0};
        for (uint32_t count = end ? random_below(&random, 40) : 0; count > 0; count--) {
            id_set_add(&set, random_below(&random, end));
        }
        Buffer bytes = {0};
        codec_first_ids(&(Codec){.out = &bytes}, &set, first);
        codec_ids(&(Codec){.out = &bytes}, &set, first, end);
        Codec codec = {.in = buffer_bytes(&bytes)};
        IdSet read = {0};
        codec_first_ids(&codec, &read, first);
        codec_ids(&codec, &read, first, ID_SET_SIZE);
        assert_true(!codec.bad && codec.in.size == 0);
        assert_memory_equal(&read, &set, sizeof set);
        buffer_free(&bytes);
    }
}

TEST(an_id_past_the_table_is_refused) {
    IdSet set = {0};
    Buffer bytes = {0};
    id_set_add(&set, 40);
    codec_ids(&(Codec){.out = &bytes}, &set, 10, 41);
    Codec codec = {.in = buffer_bytes(&bytes)};
    codec_ids(&codec, &set, 10, 40);
    assert_true(codec.bad);
    buffer_free(&bytes);
}

TEST(a_row_ends_in_zeros_only_where_it_may) {
    int32_t count = 7;
    Codec strict = {0};
    Codec growing = {.zeros_follow = true};
    codec_count(&growing, &count, 9);
    assert_true(count == 0 && !growing.bad);
    codec_count(&strict, &count, 9);
    assert_true(strict.bad);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_set_of_ids_comes_back_from_a_longer_table),
        cmocka_unit_test(an_id_past_the_table_is_refused),
        cmocka_unit_test(a_row_ends_in_zeros_only_where_it_may),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
