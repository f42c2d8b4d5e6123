/* Saving by Windows's own rules: files that others hold open, reserved names and long paths. */
#define WIN32_LEAN_AND_MEAN

#include "support/saving.h"

#include <pthread.h>
#include <string.h>
#include <windows.h>

#include "store/files.h"

/* As a scanner does it: for reading, and letting others do only what `sharing` says. */
static HANDLE hold(const char *path, DWORD sharing) {
    HANDLE file = CreateFileA(path, GENERIC_READ, sharing, NULL, OPEN_EXISTING, 0, NULL);
    assert_true(file != INVALID_HANDLE_VALUE);
    return file;
}

static void *let_go_soon(void *file) {
    os_sleep(NANOSECONDS_PER_SECOND / 20);
    CloseHandle(file);
    return NULL;
}

static pthread_t hold_briefly(const char *path) {
    pthread_t scanner;
    assert_int_equal(pthread_create(&scanner, NULL, let_go_soon, hold(path, 0)), 0);
    return scanner;
}

TEST(paths_have_drives_and_either_slash) {
    static const char *const CASES[][3] = {{"C:\\a\\b", "C:\\a", "b"},
                                           {"C:\\a", "C:\\", "a"},
                                           {"C:/", "C:/", ""},
                                           {"//server/share\\a", "//server/share", "a"}};
    char path[PATH_BYTES];
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        os_path_folder(path, CASES[i][0]);
        assert_string_equal(path, CASES[i][1]);
        assert_string_equal(os_path_name(CASES[i][0]), CASES[i][2]);
    }
    os_path_native(path, "C:/a/../b/日本");
    assert_string_equal(path, "\\\\?\\C:\\b\\日本");
    os_path_native(path, "//server/share/a");
    assert_string_equal(path, "\\\\?\\UNC\\server\\share\\a");
}

SAVING_TEST(a_brief_scan_is_waited_for) {
    char path[PATH_BYTES];
    char moved[PATH_BYTES];
    Error error;
    os_path_join(path, folder, "file");
    os_path_join(moved, folder, "moved");
    saving_write(path, text_bytes("old"));
    pthread_t scanner = hold_briefly(path);
    assert_succeeds(os_write_file(path, text_bytes("new"), &error));
    pthread_join(scanner, NULL);

    scanner = hold_briefly(path);
    saving_expect_text(path, "new");
    pthread_join(scanner, NULL);

    scanner = hold_briefly(path);
    assert_succeeds(os_rename(path, moved, &error));
    pthread_join(scanner, NULL);

    scanner = hold_briefly(moved);
    assert_true(os_remove(moved));
    pthread_join(scanner, NULL);
    assert_int_equal(saving_count_files(folder, ""), 0);
}

SAVING_TEST(a_world_that_is_held_stays_whole_and_is_saved_once_it_is_let_go) {
    static const DWORD SHARINGS[] = {0, FILE_SHARE_READ};
    char path[PATH_BYTES];
    Error error;
    uint64_t old = saving_make_world(folder, "214", path);
    for (size_t i = 0; i < COUNT_OF(SHARINGS); i++) {
        Session *session = saving_open(folder, path);
        assert_succeeds(session_save(session, &error));
        saving_play(session, 100);
        HANDLE file = hold(path, SHARINGS[i]);
        assert_false(session_save(session, &error));
        assert_int_equal(session_status(session).state, SAVING_FAILED);
        assert_contains(error.message, os_path_name(path));
        CloseHandle(file);
        assert_int_equal(saving_digest(path), old);
        old = saving_close(session, NULL);
        assert_int_equal(saving_digest(path), old);
    }
    assert_int_equal(saving_count_files(folder, ".damaged") + saving_count_files(folder, ".part"),
                     0);
}

SAVING_TEST(a_lock_file_that_is_being_scanned_is_not_taken_for_a_game) {
    char path[PATH_BYTES];
    Error error;
    os_path_join(path, folder, "lock");
    saving_write(path, text_bytes("left by a crash"));
    pthread_t scanner;
    assert_int_equal(pthread_create(&scanner, NULL, let_go_soon, hold(path, FILE_SHARE_READ)), 0);
    assert_false(os_is_locked(path));
    Lock *lock = os_lock(path, &error);
    assert_succeeds(lock);
    pthread_join(scanner, NULL);
    os_unlock(lock);
}

SAVING_TEST(a_read_only_file_is_not_replaced_but_can_be_removed) {
    char path[PATH_BYTES];
    Error error;
    os_path_join(path, folder, "file");
    saving_write(path, text_bytes("old"));
    assert_true(SetFileAttributesA(path, FILE_ATTRIBUTE_READONLY));
    assert_false(os_write_file(path, text_bytes("new"), &error));
    saving_expect_text(path, "old");
    assert_true(os_remove(path));
}

SAVING_TEST(no_name_of_a_world_is_a_device_or_forbidden) {
    static const char *const NAMES[] = {"CON", "nul", "COM1.", "aux.txt", "a:b\\c|d?*<\">", "x. "};
    char path[PATH_BYTES];
    Save save;
    Error error;
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        uint64_t digest = saving_make_world(folder, NAMES[i], path);
        assert_succeeds(save_read(path, &save, &error));
        files_gift_path(path, folder, &save.summary);
        assert_succeeds(save_write(path, save.sim, &save, &error));
        assert_int_equal(saving_digest(path), digest);
        os_path_join(path, folder, "NUL");
        assert_false(save_write(path, save.sim, &save, &error));
        assert_contains(error.message, "ordinary file");
        save_free(&save);
    }
}

SAVING_TEST(a_folder_may_be_long_and_in_any_script) {
    char saves[PATH_BYTES];
    char path[PATH_BYTES];
    os_path_join(saves, folder, "Δοκιμή 日本 🐸");
    while (strlen(saves) < MAX_PATH + 40) {
        os_path_join(saves, saves, "a folder among many");
    }
    saving_make_world(saves, "мир", path);
    Session *session = saving_open(saves, path);
    saving_play(session, 100);
    assert_int_equal(saving_count_listed(saves, saving_close(session, NULL)), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_have_drives_and_either_slash),
        SAVING_TEST_ENTRY(a_brief_scan_is_waited_for),
        SAVING_TEST_ENTRY(a_world_that_is_held_stays_whole_and_is_saved_once_it_is_let_go),
        SAVING_TEST_ENTRY(a_lock_file_that_is_being_scanned_is_not_taken_for_a_game),
        SAVING_TEST_ENTRY(a_read_only_file_is_not_replaced_but_can_be_removed),
        SAVING_TEST_ENTRY(no_name_of_a_world_is_a_device_or_forbidden),
        SAVING_TEST_ENTRY(a_folder_may_be_long_and_in_any_script),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
