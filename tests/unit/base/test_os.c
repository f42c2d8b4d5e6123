#include "support/saving.h"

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
    assert_contains(error.message, "Cannot write");
    assert_int_equal(saving_count_files(folder, ""), 0);
}

TEST(the_date_is_in_utc) {
    char date[DATE_BYTES];
    os_utc_date(INT64_C(1798934399) * NANOSECONDS_PER_SECOND, date);
    assert_string_equal(date, "2027-01-02");
    os_utc_date(INT64_C(1798934400) * NANOSECONDS_PER_SECOND, date);
    assert_string_equal(date, "2027-01-03");
}

SAVING_TEST(a_file_is_replaced_whole_and_read_up_to_the_limit) {
    char path[PATH_BYTES];
    Buffer contents = {0};
    Error error;
    os_path_join(path, folder, "日本 Ω");
    assert_succeeds(os_write_file(path, text_bytes("the old one"), &error));
    assert_succeeds(os_write_file(path, text_bytes("new\r\n\x1a\n"), &error));
    saving_expect_text(path, "new\r\n\x1a\n");
    assert_int_equal(saving_count_files(folder, ""), 1);
    assert_int_equal(saving_count_files(folder, "日本 Ω"), 1);
    assert_false(os_read_file(path, 6, &contents, &error));
    assert_contains(error.message, "limit of 6 bytes");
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_split_and_join),
        SAVING_TEST_ENTRY(a_path_too_long_names_no_other_file),
        cmocka_unit_test(the_date_is_in_utc),
        SAVING_TEST_ENTRY(a_file_is_replaced_whole_and_read_up_to_the_limit),
        SAVING_TEST_ENTRY(folders_are_made_with_their_parents),
        SAVING_TEST_ENTRY(a_lock_has_one_holder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
