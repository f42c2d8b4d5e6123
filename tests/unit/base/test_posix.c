#include "support/saving.h"

#include <signal.h>
#include <unistd.h>

SAVING_TEST(writing_follows_a_link_and_leaves_nothing_else) {
    char path[PATH_BYTES];
    char link_path[PATH_BYTES];
    Error error;
    os_path_join(path, folder, "file");
    os_path_join(link_path, folder, "link");
    assert_succeeds(os_write_file(path, text_bytes("old"), &error));
    assert_int_equal(symlink("file", link_path), 0);
    assert_succeeds(os_write_file(link_path, text_bytes("new"), &error));
    saving_expect_text(path, "new");
    assert_true(os_same_file(path, link_path));
    assert_int_equal(saving_count_files(folder, ""), 2);
    assert_false(os_write_file(folder, text_bytes("x"), &error));
}

TEST(pipes_and_devices_are_read_up_to_the_limit) {
    int ends[2];
    char path[PATH_BYTES];
    Buffer contents = {0};
    Error error;
    assert_int_equal(pipe(ends), 0);
    snprintf(path, sizeof path, "/dev/fd/%d", ends[1]);
    assert_succeeds(os_write_file(path, text_bytes("piped"), &error));
    close(ends[1]);
    snprintf(path, sizeof path, "/dev/fd/%d", ends[0]);
    assert_succeeds(os_read_file(path, 5, &contents, &error));
    assert_string_equal((const char *)contents.data, "piped");
    close(ends[0]);

    assert_false(os_read_file("/dev/zero", 100000, &contents, &error));
    assert_contains(error.message, "limit of 100000 bytes");
    buffer_free(&contents);
}

static volatile sig_atomic_t terminations;

static void count_termination(int number) {
    (void)number;
    terminations++;
}

TEST(each_hangup_asks_to_quit) {
    signal(SIGHUP, SIG_DFL);
    signal(SIGTERM, count_termination);
    os_quit_on_hangup();
    raise(SIGHUP);
    raise(SIGHUP);
    signal(SIGTERM, SIG_DFL);
    assert_int_equal(terminations, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVING_TEST_ENTRY(writing_follows_a_link_and_leaves_nothing_else),
        cmocka_unit_test(pipes_and_devices_are_read_up_to_the_limit),
        cmocka_unit_test(each_hangup_asks_to_quit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
