/* Saving among limits, permissions, links and names that Windows does not have. */
#include "support/saving.h"

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "session/private.h"

SAVING_TEST(a_full_disk_is_shown_and_tried_again) {
    char path[PATH_BYTES];
    Error error;
    uint64_t old = saving_make_world(folder, "214", path);
    Session *session = saving_open(folder, path);
    saving_poll_until(session, SAVING_DONE, 1);
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    os_start(&(int){0}, NULL);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)os_file_size(path), usual.rlim_max});
    saving_explore(session_sim(session), 20000);
    bool saved = session_save(session, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_int_equal(session_status(session).state, SAVING_FAILED);
    assert_contains(session_status(session).message, "Cannot write");
    assert_int_equal(saving_digest(path), old);

    saving_play(session, 100);
    assert_in_range(session->autosave->due, 1, os_now() + 3 * NANOSECONDS_PER_SECOND);
    session_save_soon(session);
    saving_poll_until(session, SAVING_DONE, 3);
    assert_int_equal(saving_digest(path), sim_digest(session_sim(session)));
    session_destroy(session);
}

SAVING_TEST(a_read_only_folder_plays_and_saves_elsewhere) {
    enum { NOBODY = 65534 };
    /* Permissions do not bind root, so as root the test gives that up for its duration. */
    bool root = geteuid() == 0;
    if (root && (chown(folder, NOBODY, NOBODY) != 0 || setresuid(NOBODY, NOBODY, 0) != 0)) {
        skip();
    }
    char saves[PATH_BYTES];
    char path[PATH_BYTES];
    char elsewhere[PATH_BYTES];
    Error error;
    os_path_join(saves, folder, "saves");
    os_path_join(elsewhere, folder, "elsewhere");
    uint64_t old = saving_make_world(saves, "214", path);
    assert_int_equal(chmod(saves, 0555), 0);
    Session *sessions[] = {saving_open(saves, path), saving_new(saves, "215")};
    for (size_t i = 0; i < COUNT_OF(sessions); i++) {
        saving_poll_until(sessions[i], SAVING_FAILED, 0);
        assert_contains(session_status(sessions[i]).message, "Permission denied");
        saving_play(sessions[i], 100);
        assert_false(session_save(sessions[i], &error));
        assert_false(saving_checkpoint(sessions[i], "No room", &error));
        assert_false(session_save_elsewhere(sessions[i], saves, &error));
        assert_succeeds(session_save_elsewhere(sessions[i], elsewhere, &error));
        saving_play(sessions[i], 100);
        char moved[PATH_BYTES];
        uint64_t digest = saving_close(sessions[i], moved);
        assert_int_equal(saving_digest(moved), digest);
    }
    assert_int_equal(saving_digest(path), old);
    assert_int_equal(chmod(saves, 0755), 0);
    assert_true(!root || setresuid(0, 0, 0) == 0);
}

SAVING_TEST(a_link_to_an_open_world_is_open_too) {
    char path[PATH_BYTES];
    char link_path[PATH_BYTES];
    Error error;
    saving_make_world(folder, "214", path);
    Session *session = saving_open(folder, path);
    assert_succeeds(session_save(session, &error));
    os_path_join(link_path, folder, "link.world");
    assert_int_equal(symlink(path, link_path), 0);
    assert_null(session_open(folder, link_path, &error));
    assert_contains(error.message, "open in another copy");
    session_destroy(session);
}

SAVING_TEST(no_name_is_taken_for_a_uri) {
    static const char NAME[] = "file:Trip\t1?mode=memory.world";
    char path[PATH_BYTES];
    Save save;
    Error error;
    uint64_t digest = saving_make_world(folder, "214", path);
    assert_succeeds(save_read(path, &save, &error));
    assert_int_equal(chdir(folder), 0);
    assert_succeeds(save_write(NAME, save.sim, &save, &error));
    save_free(&save);
    assert_succeeds(save_read(NAME, &save, &error));
    assert_int_equal(chdir("/"), 0);
    assert_string_equal(save.summary.name, "file:Trip?1?mode=memory");
    assert_int_equal(sim_digest(save.sim), digest);
    save_free(&save);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVING_TEST_ENTRY(a_full_disk_is_shown_and_tried_again),
        SAVING_TEST_ENTRY(a_read_only_folder_plays_and_saves_elsewhere),
        SAVING_TEST_ENTRY(a_link_to_an_open_world_is_open_too),
        SAVING_TEST_ENTRY(no_name_is_taken_for_a_uri),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
