/* Deleting, restoring and erasing. */
#include "support/saving.h"

#include <utime.h>

#include "store/files.h"

/* Deletes it, and gives the path that it has then. */
static void put_away(const char *path, char deleted[PATH_BYTES]) {
    Error error;
    assert_succeeds(trash_put(path, &error));
    os_path_append(deleted, path, DELETED_SUFFIX);
}

static size_t count_deleted(const char *folder, size_t listed) {
    SaveList list = saving_list(folder, listed);
    size_t count = 0;
    for (size_t i = 0; i < list.count; i++) {
        count += list.entries[i].deleted;
    }
    saves_list_free(&list);
    return count;
}

SAVING_TEST(a_world_goes_and_comes_back_with_its_checkpoints) {
    char path[PATH_BYTES];
    char early[PATH_BYTES];
    char deleted[PATH_BYTES];
    Error error;
    Session *session = saving_new(folder, "214");
    assert_succeeds(session_checkpoint(session, "Early", early, &error));
    saving_play(session, 50);
    assert_succeeds(saving_checkpoint(session, "Late", &error));
    uint64_t digest = saving_close(session, path);
    put_away(early, deleted);
    put_away(path, deleted);
    assert_int_equal(count_deleted(folder, 3), 3);

    assert_succeeds(trash_restore(deleted, path, &error));
    assert_int_equal(saving_digest(path), digest);
    assert_int_equal(count_deleted(folder, 3), 1);
    assert_int_equal(os_path_kind(early), PATH_MISSING);
}

SAVING_TEST(a_name_that_is_used_again_displaces_nothing) {
    char path[PATH_BYTES];
    char other[PATH_BYTES];
    char deleted[PATH_BYTES];
    char restored[PATH_BYTES];
    Error error;
    uint64_t first = saving_make_world(folder, "214", path);
    uint64_t second = saving_make_world(folder, "215", other);
    put_away(path, deleted);
    saving_copy(other, path);
    put_away(path, deleted);
    assert_int_equal(saving_count_listed(folder, first), 1);
    assert_int_equal(count_deleted(folder, 3), 2);

    saving_write(path, text_bytes("a newcomer"));
    assert_succeeds(trash_restore(deleted, restored, &error));
    assert_int_equal(saving_digest(restored), second);
    assert_int_equal(os_file_size(path), 10);
}

SAVING_TEST(erasing_leaves_nothing_to_come_back) {
    char path[PATH_BYTES];
    char deleted[PATH_BYTES];
    char histories[PATH_BYTES];
    Error error;
    Session *session = saving_new(folder, "214");
    assert_succeeds(saving_checkpoint(session, "Early", &error));
    saving_play(session, 50);
    saving_close(session, path);
    assert_false(trash_erase(path, &error));
    os_path_join(deleted, folder, "renamed.world"); /* which leaves its backup behind */
    assert_succeeds(os_rename(path, deleted, &error));
    os_path_append(path, deleted, "");
    put_away(path, deleted);
    assert_succeeds(trash_erase(deleted, &error));
    files_histories_path(histories, folder);
    assert_int_equal(saving_count_files(folder, SAVE_SUFFIX), 0);
    assert_int_equal(saving_count_files(histories, ""), 0);
}

SAVING_TEST(erasing_a_spare_copy_takes_no_checkpoint) {
    char path[PATH_BYTES];
    char twin[PATH_BYTES];
    char checkpoint[PATH_BYTES];
    Error error;
    Session *session = saving_new(folder, "214");
    assert_succeeds(session_checkpoint(session, "Early", checkpoint, &error));
    saving_close(session, path);
    os_path_join(twin, folder, "twin.world");
    saving_copy(path, twin);
    put_away(twin, twin);
    put_away(path, path);
    assert_succeeds(trash_erase(twin, &error) && trash_restore(path, path, &error));
    assert_int_equal(os_path_kind(checkpoint), PATH_FILE);
}

SAVING_TEST(the_deleted_go_after_a_month_but_never_the_latest_few) {
    const int64_t day = NANOSECONDS_PER_SECOND * 60 * 60 * 24;
    char path[PATH_BYTES];
    char deleted[PATH_BYTES];
    Error error;
    uint64_t oldest = saving_make_world(folder, "oldest", path);
    assert_int_equal(utime(path, &(struct utimbuf){0}), 0); /* last played long ago */
    put_away(path, deleted);
    os_sleep(NANOSECONDS_PER_SECOND / 50); /* files are dated by a coarse clock */
    for (int i = 0; i < TRASH_ALWAYS_KEPT; i++) {
        saving_close(saving_new(folder, "later"), path);
        put_away(path, deleted);
    }
    assert_succeeds(trash_purge(folder, os_wall_time() + 30 * day, &error));
    assert_int_equal(saving_count_listed(folder, oldest), 1);
    assert_succeeds(trash_purge(folder, os_wall_time() + 3200 * day, &error));
    assert_int_equal(saving_count_files(folder, "oldest"), 0);
    assert_int_equal(count_deleted(folder, TRASH_ALWAYS_KEPT), TRASH_ALWAYS_KEPT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVING_TEST_ENTRY(a_world_goes_and_comes_back_with_its_checkpoints),
        SAVING_TEST_ENTRY(a_name_that_is_used_again_displaces_nothing),
        SAVING_TEST_ENTRY(erasing_leaves_nothing_to_come_back),
        SAVING_TEST_ENTRY(erasing_a_spare_copy_takes_no_checkpoint),
        SAVING_TEST_ENTRY(the_deleted_go_after_a_month_but_never_the_latest_few),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
