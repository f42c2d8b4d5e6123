/* Where two histories of a world meet, and what is never written. */
#include "support/saving.h"

#include <string.h>

#include "gen/code.h"
#include "store/files.h"

#define RELEASE_1_SAVE TESTS_FOLDER "/data/release-1/expedition.world"

/* Plays on from `path` as another machine would, and leaves the result at `result`. */
static uint64_t play_elsewhere(const char *folder, const char *path, int ticks,
                               char result[PATH_BYTES]) {
    char machine[PATH_BYTES];
    Error error;
    os_path_join(machine, folder, "laptop");
    os_path_join(result, machine, os_path_name(path));
    assert_succeeds(os_make_folder(machine, &error));
    if (strcmp(path, result) != 0) {
        saving_copy(path, result);
    }
    Session *session = saving_open(machine, result);
    session_step(session, (Command){COMMAND_PIN, .tile = {9, 9}, .text = "Elsewhere"});
    saving_play(session, ticks);
    return saving_close(session, NULL);
}

static uint64_t play_on(const char *folder, const char *path, const char *news) {
    Session *session = saving_open(folder, path);
    saving_play(session, 50);
    saving_expect_news(session, news);
    return saving_close(session, NULL);
}

SAVING_TEST(an_older_copy_over_a_closed_world_loses_neither) {
    char path[PATH_BYTES];
    char older[PATH_BYTES];
    os_path_join(older, folder, "older");
    uint64_t old = saving_make_world(folder, "214", path);
    saving_copy(path, older);
    uint64_t newer = play_on(folder, path, NULL);
    saving_copy(older, path);

    SaveList list = saving_list(folder, 2);
    assert_int_equal(saves_find(&list, NULL)->summary.digest, newer);
    Session *session = saving_open(folder, path);
    saving_expect_news(session, "Both are kept: the other is “214 (other copy)”");
    assert_int_equal(saving_close(session, NULL), old);
    assert_int_equal(saving_count_listed(folder, newer), 1);
    play_on(folder, path, NULL);
    saves_list_free(&list);
}

/* They have no ancestry, so nothing is known to descend from them but what is played on here. */
SAVING_TEST(saves_of_release_1_meet_in_the_same_way) {
    char path[PATH_BYTES];
    char backup[PATH_BYTES];
    os_path_join(path, folder, "expedition.world");
    files_backup_path(backup, path);
    saving_copy(RELEASE_1_SAVE, path);
    saving_copy(RELEASE_1_SAVE, backup);
    uint64_t newer = play_on(folder, path, NULL);
    saving_run_sql(backup, "DELETE FROM summary WHERE key > CAST('summary' AS BLOB)");
    saving_copy(RELEASE_1_SAVE, path);

    SaveList list = saving_list(folder, 2);
    Session *session = saving_open(folder, saves_find(&list, NULL)->path);
    saving_expect_news(session, "Both are kept");
    assert_int_equal(saving_close(session, NULL), newer);
    assert_int_equal(saving_count_listed(folder, saving_digest(RELEASE_1_SAVE)), 1);
    assert_int_equal(saving_count_listed(folder, newer), 1);
    saves_list_free(&list);
}

SAVING_TEST(a_newer_copy_over_a_closed_world_is_simply_the_world) {
    char path[PATH_BYTES];
    char newer[PATH_BYTES];
    saving_make_world(folder, "214", path);
    play_elsewhere(folder, path, 50, newer);
    saving_copy(newer, path);
    play_on(folder, path, NULL);
    SaveList list = saving_list(folder, 1);
    saves_list_free(&list);
}

SAVING_TEST(copies_that_keep_arriving_during_play_are_one_other_world) {
    char path[PATH_BYTES];
    char theirs[PATH_BYTES];
    saving_make_world(folder, "214", path);
    Session *session = saving_open(folder, path);
    saving_expect_news(session, NULL);
    for (int arrival = 0; arrival < 3; arrival++) {
        uint64_t digest = play_elsewhere(folder, arrival ? theirs : path, 100, theirs);
        saving_copy(theirs, path);
        saving_expect_news(session, "“214 (other copy)”");
        assert_int_equal(saving_digest(path), sim_digest(session_sim(session)));
        assert_int_equal(saving_count_listed(folder, digest), 1);
        SaveList list = saving_list(folder, 2);
        saves_list_free(&list);
    }
    assert_int_equal(saving_count_files(folder, ".damaged"), 0);
    session_destroy(session);
}

SAVING_TEST(a_save_from_a_newer_version_that_arrives_is_kept_and_listed) {
    Session *session = saving_new(folder, "214");
    saving_expect_news(session, NULL);
    saving_run_sql(session_path(session), "PRAGMA user_version = 77; DROP TABLE summary");
    saving_expect_news(session, "newer version");
    SaveList list = saving_list(folder, 2);
    assert_int_equal(list.entries[1].health, SAVE_NEWER);
    saves_list_free(&list);
    session_destroy(session);
}

SAVING_TEST(any_sound_file_that_nothing_descends_from_is_listed) {
    static const char *const ENDINGS[] = {".damaged-0123456789", " (conflicted copy).backup"};
    char path[PATH_BYTES];
    char theirs[PATH_BYTES];
    char stray[PATH_BYTES];
    saving_make_world(folder, "214", path);
    uint64_t digest = play_elsewhere(folder, path, 50, theirs);
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        os_path_append(stray, path, ENDINGS[i]);
        saving_copy(path, stray);
        SaveList list = saving_list(folder, 1);
        saves_list_free(&list);
        saving_copy(theirs, stray);
        assert_int_equal(saving_count_listed(folder, digest), 1);
        assert_true(os_remove(stray));
    }
}

SAVING_TEST(a_conflicted_copy_that_is_the_one_played_here_is_mentioned) {
    char path[PATH_BYTES];
    char theirs[PATH_BYTES];
    char conflicted[PATH_BYTES];
    saving_make_world(folder, "214", path);
    play_elsewhere(folder, path, 5, theirs);
    uint64_t ours = play_on(folder, path, NULL);
    os_path_join(conflicted, folder, "214 (conflicted copy).world");
    saving_copy(path, conflicted);
    saving_copy(theirs, path);
    play_on(folder, path, "Both are kept");
    play_on(folder, path, NULL);
    assert_int_equal(saving_count_listed(folder, ours), 1);
}

SAVING_TEST(going_back_takes_the_copy_asked_for_and_relies_on_nothing_deleted) {
    char path[PATH_BYTES];
    char twin[PATH_BYTES];
    char early[PATH_BYTES];
    char late[PATH_BYTES];
    Error error;
    Session *session = saving_new(folder, "214");
    assert_succeeds(session_checkpoint(session, "Early", early, &error));
    saving_play(session, 50);
    assert_succeeds(session_checkpoint(session, "Late", late, &error) && trash_put(late, &error));
    uint64_t digest = saving_close(session, path);
    os_path_join(twin, folder, "twin.world");
    saving_copy(path, twin);
    session = session_load(NULL, folder, early, twin, &error);
    assert_succeeds(session);
    assert_string_equal(session_path(session), twin);
    saving_close(session, NULL);
    assert_int_equal(saving_digest(path), digest);
    assert_int_equal(saving_count_files(folder, "before-loading"), 2);
}

SAVING_TEST(a_file_is_imported_once_and_by_a_name_of_its_own) {
    char mine[PATH_BYTES];
    char friends[PATH_BYTES];
    char imported[PATH_BYTES];
    saving_make_world(folder, "214", mine);
    play_elsewhere(folder, mine, 50, friends);
    Session *session = saving_open(folder, friends);
    saving_play(session, 50);
    saving_expect_news(session, "Imported as “214 (imported)”");
    uint64_t digest = saving_close(session, imported);

    session = saving_open(folder, friends);
    saving_expect_news(session, "You have that world already");
    assert_string_equal(session_path(session), imported);
    Error error;
    assert_ptr_equal(session_load(session, folder, friends, NULL, &error), session);
    assert_int_equal(saving_close(session, NULL), digest);
    SaveList list = saving_list(folder, 2);
    saves_list_free(&list);
}

SAVING_TEST(a_world_begun_from_a_code_is_named_after_the_place) {
    char code[CODE_BYTES];
    char name[LANDMARK_NAME_BYTES];
    Generator *generator = gen_create(214);
    Landmark beacon = gen_nearest_beacon(generator, (TilePoint){9000, 9000});
    gen_landmark_name(generator, beacon, name);
    gen_destroy(generator);
    code_of_tile(214, tile_toward(beacon.tile, SOUTH), code);
    Session *session = saving_new(folder, code);
    assert_string_equal(session_name(session), name);
    session_destroy(session);
}

static void spoil_a_field(Sim *sim, bool spoilt) {
    sim->player.haste = spoilt ? -1 : 0;
}

static void spoil_a_row(Sim *sim, bool spoilt) {
    Place place = {OUTDOORS, {5, 5}};
    ledger_put(sim->ledger, ROW_SIGN, place, text_bytes(spoilt ? "\xff" : "Mended"));
}

SAVING_TEST(a_state_that_would_not_load_is_never_written) {
    static void (*const BUGS[])(Sim *, bool) = {spoil_a_field, spoil_a_row};
    char path[PATH_BYTES];
    char backup[PATH_BYTES];
    Error error;
    saving_make_world(folder, "214", path);
    files_backup_path(backup, path);
    Session *session = saving_open(folder, path);
    for (size_t i = 0; i < COUNT_OF(BUGS); i++) {
        saving_expect_news(session, NULL);
        uint64_t sound = sim_digest(session_sim(session));
        BUGS[i](session_sim(session), true);
        assert_false(session_save(session, &error));
        assert_contains(error.message, "would not open again");
        assert_false(saving_checkpoint(session, "Spoilt", &error));
        assert_int_equal(saving_digest(path), sound);
        assert_int_equal(saving_digest(backup), sound);
        BUGS[i](session_sim(session), false);
    }
    uint64_t digest = saving_close(session, NULL);
    assert_int_equal(saving_digest(path), digest);
}

SAVING_TEST(a_world_too_large_to_read_is_never_written) {
    char path[PATH_BYTES];
    Error error;
    uint64_t digest = saving_make_world(folder, "214", path);
    saving_run_sql(path, "INSERT INTO thumbnail VALUES (x'ff', zeroblob(134000000), 0)");
    Session *session = saving_open(folder, path);
    saving_expect_news(session, NULL);
    assert_int_equal(saving_digest(path), digest);
    saving_explore(session_sim(session), 40000);
    assert_succeeds(session_save(session, &error)); /* whole, without what swelled it */
    assert_in_range(os_file_size(path), 1, SAVE_BYTES_MAX);
    assert_int_equal(saving_digest(path), sim_digest(session_sim(session)));
    session_destroy(session);
}

SAVING_TEST(a_backup_that_cannot_be_written_is_mentioned_once) {
    char path[PATH_BYTES];
    char backup[PATH_BYTES];
    saving_make_world(folder, "214", path);
    files_backup_path(backup, path);
    assert_true(os_remove(backup) && os_make_folder(backup, &(Error){0}));
    Session *session = saving_open(folder, path);
    saving_expect_news(session, "its backup is falling behind");
    saving_play(session, 50);
    saving_expect_news(session, NULL);
    session_destroy(session);
}

SAVING_TEST(no_file_is_made_whose_path_is_too_long_to_open) {
    char deep[PATH_BYTES];
    char path[PATH_BYTES];
    Error error;
    os_path_resolve(deep, folder);
    while (strlen(deep) < SAVES_FOLDER_BYTES_MAX) {
        os_path_append(deep, deep, strlen(deep) % 100 ? "d" : "/");
    }
    assert_succeeds(saves_folder_fits(deep, &error));
    uint64_t digest = saving_make_world(deep, "a name that would not fit", path);
    assert_int_equal(saving_digest(path), digest);
    assert_int_equal(saving_count_files(deep, SAVE_SUFFIX), 1);

    os_path_append(deep, deep, "d");
    assert_false(saves_folder_fits(deep, &error));
    Session *session = saving_new(deep, "214");
    assert_false(session_save(session, &error));
    assert_contains(error.message, "at most 500 bytes");
    session_destroy(session);
    assert_int_equal(saving_count_files(deep, ""), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVING_TEST_ENTRY(an_older_copy_over_a_closed_world_loses_neither),
        SAVING_TEST_ENTRY(saves_of_release_1_meet_in_the_same_way),
        SAVING_TEST_ENTRY(a_newer_copy_over_a_closed_world_is_simply_the_world),
        SAVING_TEST_ENTRY(copies_that_keep_arriving_during_play_are_one_other_world),
        SAVING_TEST_ENTRY(a_save_from_a_newer_version_that_arrives_is_kept_and_listed),
        SAVING_TEST_ENTRY(any_sound_file_that_nothing_descends_from_is_listed),
        SAVING_TEST_ENTRY(a_conflicted_copy_that_is_the_one_played_here_is_mentioned),
        SAVING_TEST_ENTRY(going_back_takes_the_copy_asked_for_and_relies_on_nothing_deleted),
        SAVING_TEST_ENTRY(a_file_is_imported_once_and_by_a_name_of_its_own),
        SAVING_TEST_ENTRY(a_world_begun_from_a_code_is_named_after_the_place),
        SAVING_TEST_ENTRY(a_state_that_would_not_load_is_never_written),
        SAVING_TEST_ENTRY(a_world_too_large_to_read_is_never_written),
        SAVING_TEST_ENTRY(a_backup_that_cannot_be_written_is_mentioned_once),
        SAVING_TEST_ENTRY(no_file_is_made_whose_path_is_too_long_to_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
