/* Replays what the fuzzers found, kept in corpus/TARGET/, in an ordinary build. */
#include "support/test.h"

#include <sys/resource.h>

#include "base/os.h"
#include "fuzz/targets.h"

enum { PEAK_KIB_MAX = 256 * 1024 };

static void replay_file(void *target, const char *path) {
    Buffer input = {0};
    Error error;
    print_message("%s\n", path);
    assert_true(os_read_file(path, 1 << 20, &input, &error));
    buffer_append(&input, "", 0);
    ((const FuzzTarget *)target)->run(buffer_bytes(&input));
    buffer_free(&input);
}

TEST(findings_stay_fixed) {
    for (size_t i = 0; i < FUZZ_TARGET_COUNT; i++) {
        FuzzTarget target = FUZZ_TARGETS[i];
        char folder[PATH_BYTES];
        Error error;
        os_path_join(folder, TESTS_FOLDER "/fuzz/corpus", target.name);
        assert_true(os_list_folder(folder, replay_file, &target, &error));
    }
    struct rusage usage;
    assert_int_equal(getrusage(RUSAGE_SELF, &usage), 0);
    assert_in_range(usage.ru_maxrss, 1, PEAK_KIB_MAX);
}

/* A fuzzer that starts from a refused input tests little more than the refusal. */
TEST(starters_are_accepted_and_nothing_is_not) {
    for (size_t i = 0; i < FUZZ_TARGET_COUNT; i++) {
        Buffer input = {0};
        FUZZ_TARGETS[i].starter(&input);
        assert_true(FUZZ_TARGETS[i].run(buffer_bytes(&input)));
        assert_false(FUZZ_TARGETS[i].run((Bytes){input.data + input.size, 0}));
        buffer_free(&input);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(findings_stay_fixed),
        cmocka_unit_test(starters_are_accepted_and_nothing_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
