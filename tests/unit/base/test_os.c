#include "support/saving.h"

#include <signal.h>
#include <unistd.h>

static void assert_file_holds(const char *path, const char *text) {
    Buffer contents = saving_read(path);
    assert_string_equal((const char *)contents.data, text);
    buffer_free(&contents);
}

TEST(paths_split_and_join) {
    static const char *const CASES[][3] = {
        {"a/b/c", "a/b", "c"}, {"c", ".", "c"}, {"/c", "/", "c"}, {"a/", "a", ""}};
    char path[PATH_BYTES];
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        os_path_folder(path, CASES[i][0]);
        assert_string_equal(path, CASES[i][1]);
        assert_string_equal(os_path_name(CASES[i][0]), CASES[i][2]);
    }
    os_path_join(path, "a/", "b");
    os_path_join(path, path, "c.World");
    assert_string_equal(path, "a/b/c.World");
    assert_true(os_path_ends(path, ".world"));
    assert_false(os_path_ends("d", ".world"));
}

SAVING_TEST(a_path_too_long_names_no_other_file) {
    char path[PATH_BYTES];
    Error error;
    os_path_append(path, folder, "");
    for (int i = 0; i < PATH_BYTES; i++) {
        os_path_join(path, path, ".");
    }
    assert_int_equal(os_path_kind(path), PATH_MISSING);
    assert_false(os_write_file(path, text_bytes("x"), &error));
    assert_contains(error.message, "too long");
}

TEST(the_date_is_in_utc) {
    char date[DATE_BYTES];
    os_utc_date(INT64_C(1798934399) * NANOSECONDS_PER_SECOND, date);
    assert_string_equal(date, "2027-01-02");
    os_utc_date(INT64_C(1798934400) * NANOSECONDS_PER_SECOND, date);
    assert_string_equal(date, "2027-01-03");
}

SAVING_TEST(writing_follows_a_link_and_leaves_nothing_else) {
    char path[PATH_BYTES];
    char link_path[PATH_BYTES];
    Error error;
    os_path_join(path, folder, "file");
    os_path_join(link_path, folder, "link");
    assert_succeeds(os_write_file(path, text_bytes("old"), &error));
    assert_int_equal(symlink("file", link_path), 0);
    assert_succeeds(os_write_file(link_path, text_bytes("new"), &error));
    assert_file_holds(path, "new");
    assert_true(os_same_file(path, link_path));
    assert_int_equal(saving_count_files(folder, ""), 2);
    assert_false(os_write_file(folder, text_bytes("x"), &error));
}

SAVING_TEST(reading_stops_at_the_limit) {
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
    assert_false(os_read_file(folder, 100000, &contents, &error));
    assert_contains(error.message, "directory");
    buffer_free(&contents);
}

SAVING_TEST(folders_are_made_with_their_parents) {
    char path[PATH_BYTES];
    Error error;
    os_path_join(path, folder, "a//b/c/");
    assert_succeeds(os_make_folder(path, &error));
    assert_succeeds(os_make_folder(path, &error));
    os_path_join(path, path, "file");
    saving_write(path, text_bytes("x"));
    assert_false(os_make_folder(path, &error));
    assert_false(os_make_folder("", &error));
}

SAVING_TEST(a_lock_has_one_holder) {
    char path[PATH_BYTES];
    Error error;
    os_path_join(path, folder, "lock");
    saving_write(path, text_bytes("left by a crash"));
    assert_false(os_is_locked(path));
    Lock *lock = os_lock(path, &error);
    assert_succeeds(lock);
    assert_true(os_is_locked(path));
    assert_null(os_lock(path, &error));
    assert_true(os_is_locked(path));
    os_unlock(lock);
    assert_int_equal(os_path_kind(path), PATH_MISSING);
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
        cmocka_unit_test(paths_split_and_join),
        SAVING_TEST_ENTRY(a_path_too_long_names_no_other_file),
        cmocka_unit_test(the_date_is_in_utc),
        SAVING_TEST_ENTRY(writing_follows_a_link_and_leaves_nothing_else),
        SAVING_TEST_ENTRY(reading_stops_at_the_limit),
        SAVING_TEST_ENTRY(folders_are_made_with_their_parents),
        SAVING_TEST_ENTRY(a_lock_has_one_holder),
        cmocka_unit_test(each_hangup_asks_to_quit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
