/* An open world: saving as it is played, checkpoints, and a disk that will not cooperate. */
#include "support/saving.h"

#include <string.h>

#include "session/private.h"
#include "sim/features/beacons/beacons.h"

/* Of the one save with that name. */
static void find_path(const char *folder, const char *name, char path[PATH_BYTES]) {
    SaveList list;
    Error error;
    size_t found = 0;
    assert_succeeds(saves_list(folder, &list, &error));
    for (size_t i = 0; i < list.count; i++) {
        if (strcmp(list.entries[i].summary.name, name) == 0) {
            os_path_append(path, list.entries[i].path, "");
            found++;
        }
    }
    saves_list_free(&list);
    assert_int_equal(found, 1);
}

static uint64_t backup_digest(const char *path) {
    char backup[PATH_BYTES];
    os_path_append(backup, path, ".backup");
    return saving_digest(backup);
}

static Session *load_instead(Session *session, const char *folder, const char *path) {
    Error error;
    Session *loaded = session_load(session, folder, path, NULL, &error);
    assert_succeeds(loaded != NULL);
    session_destroy(session);
    return loaded;
}

SAVING_TEST(saving_and_loading_change_nothing_in_play) {
    Seed seed = saving_seed("café");
    Session *straight = session_unsaved(sim_create(&seed));
    Session *session = session_new(folder, &seed);
    Random random = random_seeded(1, 2);
    char path[PATH_BYTES];
    for (int round = 0; round < 12; round++) {
        for (int stretch = 0; stretch < 3; stretch++) {
            int ticks = random_between(&random, 0, 300);
            saving_play(straight, ticks);
            saving_play(session, ticks);
            session_save_soon(session);
            session_poll(session);
        }
        saving_close(session, path);
        session = saving_open(folder, path);
        assert_int_equal(sim_digest(session_sim(session)), sim_digest(session_sim(straight)));
    }
    assert_int_equal(saving_close(session, NULL), backup_digest(path));
    assert_int_equal(saving_count_files(folder, SAVE_SUFFIX), 2);
    assert_int_equal(session_status(straight).state, SAVING_NEVER);
    saving_close(straight, NULL);
}

SAVING_TEST(autosave_comes_by_itself_and_only_with_news) {
    Session *session = saving_new(folder, "214");
    saving_poll_until(session, SAVING_DONE, 1);
    session_save_soon(session);
    session_poll(session);
    assert_int_equal(session_status(session).state, SAVING_DONE);
    Error error;
    uint64_t hash = saving_file_hash(session_path(session));
    assert_succeeds(session_save(session, &error));
    assert_int_equal(session_status(session).saves, 1);
    assert_int_equal(saving_file_hash(session_path(session)), hash);

    saving_play(session, 100);
    assert_in_range(session->autosave->due, 1, os_now() + 10 * NANOSECONDS_PER_SECOND);
    session->autosave->due = os_now() + NANOSECONDS_PER_SECOND / 50;
    saving_poll_until(session, SAVING_DONE, 2);
    assert_int_equal(saving_digest(session_path(session)), sim_digest(session_sim(session)));
    session_destroy(session);
}

SAVING_TEST(loading_a_checkpoint_loses_neither_state) {
    char live[PATH_BYTES];
    char checkpoint[PATH_BYTES];
    char kept[PATH_BYTES];
    Error error;
    Session *session = saving_new(folder, "Home");
    saving_play(session, 100);
    uint64_t earlier = sim_digest(session_sim(session));
    assert_succeeds(saving_checkpoint(session, "At the ford", &error));
    find_path(folder, "At the ford", checkpoint);
    uint64_t hash = saving_file_hash(checkpoint);
    saving_play(session, 100);
    assert_succeeds(session_save(session, &error));
    saving_play(session, 100);
    uint64_t later = sim_digest(session_sim(session));
    os_path_append(live, session_path(session), "");

    /* The second time, a checkpoint holds the live state already, and no other is made. */
    for (int i = 0; i < 2; i++) {
        session = load_instead(session, folder, checkpoint);
        assert_int_equal(sim_digest(session_sim(session)), earlier);
        assert_string_equal(session_path(session), live);
        assert_string_equal(session_name(session), "Home");
        find_path(folder, "Home (before loading)", kept);
        assert_int_equal(saving_digest(kept), later);
    }
    assert_int_equal(saving_close(session, NULL), backup_digest(live));
    assert_int_equal(saving_close(saving_open(folder, kept), NULL), later);
    assert_int_equal(saving_digest(live), later);

    /* Without a sound live world, a checkpoint goes on in a file of its own. */
    saving_flip_in(live, "Here");
    uint64_t damaged = saving_file_hash(live);
    session = saving_open(folder, checkpoint);
    saving_play(session, 10);
    saving_close(session, NULL);
    assert_int_equal(saving_file_hash(live), damaged);
    assert_int_equal(saving_file_hash(checkpoint), hash);
}

SAVING_TEST(a_save_from_elsewhere_is_imported_and_left_alone) {
    char inside[PATH_BYTES];
    char saves[PATH_BYTES];
    char outside[PATH_BYTES];
    Error error;
    os_path_join(saves, folder, "saves");
    uint64_t digest = saving_make_world(saves, "214", inside);
    os_path_join(outside, folder, os_path_name(inside));
    Buffer file = saving_read(inside);
    saving_write(outside, buffer_bytes(&file));
    Session *own = saving_open(saves, inside);
    saving_play(own, 10);
    uint64_t own_digest = saving_close(own, NULL);

    Session *session = saving_new(saves, "215");
    char first[PATH_BYTES];
    os_path_append(first, session_path(session), "");
    saving_play(session, 50);
    uint64_t first_digest = sim_digest(session_sim(session));
    assert_null(session_load(session, saves, folder, NULL, &error));
    session = load_instead(session, saves, outside);
    assert_int_equal(sim_digest(session_sim(session)), digest);
    saving_play(session, 50);
    saving_close(session, NULL);

    assert_int_equal(saving_digest(first), first_digest);
    assert_int_equal(saving_digest(inside), own_digest);
    assert_int_equal(saving_file_hash(outside), bytes_hash(buffer_bytes(&file), 0));
    assert_int_equal(saving_count_files(folder, ""), 2);
    assert_int_equal(saving_count_files(saves, ".backup"), 3);
    buffer_free(&file);
}

SAVING_TEST(a_world_has_one_writer) {
    char path[PATH_BYTES];
    char other[PATH_BYTES];
    Error error;
    saving_make_world(folder, "214", path);
    Session *session = saving_open(folder, path);
    assert_succeeds(session_rename(session, "Mine", &error) &&
                    saving_checkpoint(session, "Then", &error));
    find_path(folder, "Then", other);
    assert_null(session_open(folder, other, &error));
    assert_contains(error.message, "open in another copy");
    assert_false(saves_rename(path, "Yours", &error));
    assert_false(trash_put(path, &error));
    assert_false(save_write(path, session_sim(session), NULL, &error));

    SaveEntry entry;
    find_path(folder, "Mine", entry.path);
    assert_succeeds(saves_examine(&entry, &error));
    assert_true(entry.in_use);
    session_destroy(session);
    saving_close(saving_open(folder, path), NULL);
}

SAVING_TEST(a_file_harmed_during_play_is_written_anew) {
    char path[PATH_BYTES];
    Error error;
    saving_make_world(folder, "214", path);
    Buffer stale = saving_read(path);
    const Bytes harms[] = {text_bytes("junk"), buffer_bytes(&stale)};
    Session *session = saving_open(folder, path);
    for (size_t i = 0; i <= COUNT_OF(harms); i++) {
        assert_succeeds(session_save(session, &error));
        if (i < COUNT_OF(harms)) {
            saving_write(path, harms[i]);
        } else {
            saving_remove_tree(folder);
        }
        saving_play(session, 50);
        assert_succeeds(session_save(session, &error));
        assert_int_equal(saving_digest(path), sim_digest(session_sim(session)));
        assert_int_equal(backup_digest(path), sim_digest(session_sim(session)));
        assert_int_equal(saving_count_files(folder, ".damaged"),
                         i < COUNT_OF(harms)); /* the junk */
    }
    session_destroy(session);
    buffer_free(&stale);
}

SAVING_TEST(damage_never_reaches_the_backup) {
    char path[PATH_BYTES];
    char backup[PATH_BYTES];
    Error error;
    saving_make_world(folder, "214", path);
    os_path_append(backup, path, ".backup");
    saving_flip_in(backup, "Landfall");
    Session *session = saving_open(folder, path); /* which mends the backup */
    assert_succeeds(session_save(session, &error));
    saving_flip_in(path, "Landfall");
    saving_play(session, 100);
    uint64_t digest = saving_close(session, NULL);
    assert_null(session_open(folder, path, &error));
    assert_succeeds(saves_recover(path, &error));
    assert_int_equal(saving_digest(path), digest);
}

/* A wrong count of free pages harms no read, only some later write. */
SAVING_TEST(damage_that_reading_misses_is_mended) {
    enum { FREE_PAGE_COUNT = 39 };
    char path[PATH_BYTES];
    saving_make_world(folder, "214", path);
    Buffer file = saving_read(path);
    file.data[FREE_PAGE_COUNT] ^= 1;
    saving_write(path, buffer_bytes(&file));
    buffer_free(&file);
    uint64_t digest = saving_close(saving_open(folder, path), NULL);
    file = saving_read(path);
    assert_int_equal(file.data[FREE_PAGE_COUNT], 0);
    assert_int_equal(saving_digest(path), digest);
    buffer_free(&file);
}

SAVING_TEST(a_best_time_outlives_its_world) {
    char path[PATH_BYTES];
    Error error;
    Seed seed = saving_seed("2027-01-02");
    Session *session = session_new(folder, &seed);
    saving_play(session, 100);
    beacons_of(session_sim(session))->expedition_ticks = 90;
    saving_close(session, path);
    assert_succeeds(trash_put(path, &error));

    /* Arriving by a place code is another race. */
    seed.elsewhere = true;
    session = session_new(folder, &seed);
    beacons_of(session_sim(session))->expedition_ticks = 5;
    saving_close(session, NULL);
    assert_int_equal(saves_best_time(folder, seed.number), 90);
}

SAVING_TEST(steps_are_recorded) {
    char path[PATH_BYTES];
    Error error;
    os_path_join(path, folder, "walk.txt");
    Session *session = saving_new(folder, "214");
    assert_succeeds(session_record(session, path, &error));
    for (int i = 0; i < 30; i++) {
        session_step(session, (Command){COMMAND_MOVE, .direction = EAST});
    }
    assert_succeeds(session_stop_recording(session, &error));
    saving_close(session, NULL);
    Buffer text = saving_read(path);
    assert_contains((const char *)text.data, "move e 30");
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVING_TEST_ENTRY(saving_and_loading_change_nothing_in_play),
        SAVING_TEST_ENTRY(autosave_comes_by_itself_and_only_with_news),
        SAVING_TEST_ENTRY(loading_a_checkpoint_loses_neither_state),
        SAVING_TEST_ENTRY(a_save_from_elsewhere_is_imported_and_left_alone),
        SAVING_TEST_ENTRY(a_world_has_one_writer),
        SAVING_TEST_ENTRY(a_file_harmed_during_play_is_written_anew),
        SAVING_TEST_ENTRY(damage_never_reaches_the_backup),
        SAVING_TEST_ENTRY(damage_that_reading_misses_is_mended),
        SAVING_TEST_ENTRY(a_best_time_outlives_its_world),
        SAVING_TEST_ENTRY(steps_are_recorded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
