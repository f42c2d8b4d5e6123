/* The folder: listing, naming, exporting and recovering. */
#include "support/saving.h"

#include <string.h>

#include "store/files.h"

SAVING_TEST(any_name_is_listed_as_typed_and_replaces_nothing) {
    static const char *const NAMES[] = {"世界",    "a/b",  "..",   "CON",  "%s%n",
                                        "'; DROP", "Home", "Home", "home", "../../out"};
    char saves[PATH_BYTES];
    Error error;
    os_path_join(saves, folder, "Δοκιμή ü");
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        Seed seed = saving_seed(NAMES[i]);
        Session *session = session_new(saves, &seed);
        assert_succeeds(session_save(session, &error));
        assert_succeeds(saving_checkpoint(session, NAMES[i], &error));
        saving_close(session, NULL);
    }
    SaveList list = saving_list(saves, 2 * COUNT_OF(NAMES));
    for (size_t i = 0; i < list.count; i++) {
        const SaveEntry *entry = &list.entries[list.count - 1 - i];
        size_t name = i % COUNT_OF(NAMES);
        bool second_home = !entry->summary.checkpoint && name == 7;
        assert_string_equal(entry->summary.name, second_home ? "Home (2)" : NAMES[name]);
        assert_int_equal(entry->summary.checkpoint, i < COUNT_OF(NAMES));
        char gift[PATH_BYTES];
        assert_succeeds(saves_export(saves, entry->path, gift, &error));
        assert_int_equal(saving_digest(gift), entry->summary.digest);
    }
    assert_int_equal(saving_count_files(folder, ""), 1);
    assert_int_equal(saving_count_files(saves, SAVE_SUFFIX), 2 * list.count); /* with backups */
    assert_int_equal(saving_count_files(saves, "世界-"), 4);
    os_path_join(saves, saves, "exports");
    assert_int_equal(saving_count_files(saves, ""), list.count);
    static const char *const GIFTS[] = {"世界 (Wanderseed).world", "世界 (Wanderseed 2).world",
                                        "a b (Wanderseed).world",  "World (Wanderseed).world",
                                        "CON (Wanderseed).world",  "s n (Wanderseed).world",
                                        "out (Wanderseed).world"};
    for (size_t i = 0; i < COUNT_OF(GIFTS); i++) {
        assert_int_equal(saving_count_files(saves, GIFTS[i]), 1);
    }
    saves_list_free(&list);
}

SAVING_TEST(renaming_trims_and_refuses_with_a_reason) {
    char path[PATH_BYTES];
    char long_name[SAVE_NAME_CHARACTERS_MAX + 2] = {0};
    Error error;
    memset(long_name, 'x', sizeof long_name - 1);
    uint64_t digest = saving_make_world(folder, long_name, path);
    const char *const refused[][2] = {
        {" \t\u3000", "blank"}, {"a\nb", "control"}, {"\xff", "UTF-8"}, {long_name, "at most 60"}};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_false(saves_rename(path, refused[i][0], &error));
        assert_contains(error.message, refused[i][1]);
    }
    SaveList before = saving_list(folder, 1);
    assert_string_equal(before.entries[0].summary.name, long_name + 1);
    assert_string_equal(before.entries[0].summary.seed_typed, long_name);

    assert_succeeds(saves_rename(path, "  By the sea\r\n", &error));
    SaveList after = saving_list(folder, 1);
    assert_string_equal(after.entries[0].summary.name, "By the sea");
    assert_int_equal(after.entries[0].summary.saved_at, before.entries[0].summary.saved_at);
    assert_int_equal(saving_digest(path), digest);
    saves_list_free(&before);
    saves_list_free(&after);
}

SAVING_TEST(worlds_are_found_by_date_and_by_seed) {
    char first[PATH_BYTES];
    char second[PATH_BYTES];
    char third[PATH_BYTES];
    Error error;
    os_path_join(first, folder, "not made yet");
    SaveList list = saving_list(first, 0);
    assert_null(saves_find(&list, NULL));
    saves_list_free(&list);
    saving_make_world(folder, "hello", first);
    saving_make_world(folder, "214", second);
    saving_make_world(folder, "hello", third);
    Session *session = session_open(folder, second, &error);
    assert_succeeds(session && session_save(session, &error) &&
                    saving_checkpoint(session, "Later", &error));
    session_destroy(session);

    list = saving_list(folder, 4);
    assert_string_equal(saves_find(&list, NULL)->path, second);
    Seed seed = saving_seed("HELLO");
    assert_string_equal(saves_find(&list, &seed)->path, third);
    seed.elsewhere = true;
    assert_null(saves_find(&list, &seed));
    const char *seeds[4];
    assert_int_equal(saves_recent_seeds(&list, seeds, 1), 1);
    assert_int_equal(saves_recent_seeds(&list, seeds, 4), 2);
    assert_string_equal(seeds[0], "214");
    assert_string_equal(seeds[1], "hello");
    saves_list_free(&list);
}

static void cut_short(const char *path) {
    Buffer file = saving_read(path);
    saving_write(path, (Bytes){file.data, file.size - 100});
    buffer_free(&file);
}

static void zero(const char *path) {
    Buffer file = saving_read(path);
    memset(file.data, 0, file.size);
    saving_write(path, buffer_bytes(&file));
    buffer_free(&file);
}

static void flip(const char *path) {
    saving_flip_in(path, "Landfall");
}

SAVING_TEST(a_damaged_save_is_kept_and_its_backup_offered) {
    static void (*const HARMS[])(const char *) = {cut_short, zero, flip};
    char path[PATH_BYTES];
    Error error;
    int64_t before = os_wall_time();
    uint64_t digest = saving_make_world(folder, "214", path);
    assert_false(saves_recover(path, &error));
    for (size_t i = 0; i < COUNT_OF(HARMS); i++) {
        HARMS[i](path);
        assert_null(session_open(folder, path, &error));
        assert_contains(error.message, "restore its backup");
        SaveList list = saving_list(folder, 1);
        SaveEntry entry = *saves_find(&list, NULL);
        assert_false(saves_examine(&entry, &error));
        assert_int_equal(entry.health, SAVE_DAMAGED);
        assert_true(entry.has_backup);
        assert_string_equal(entry.summary.name, "214");
        assert_in_range(entry.summary.saved_at, before, os_wall_time());

        assert_succeeds(saves_recover(path, &error));
        assert_int_equal(saving_digest(path), digest);
        assert_int_equal(saving_count_files(folder, ".damaged"), i + 1);
        saves_list_free(&list);
    }
}

SAVING_TEST(a_damaged_backup_is_not_offered) {
    char path[PATH_BYTES];
    char backup[PATH_BYTES];
    Error error;
    saving_make_world(folder, "214", path);
    os_path_append(backup, path, ".backup");
    char histories[PATH_BYTES];
    files_histories_path(histories, folder);
    saving_remove_tree(histories);
    zero(path);
    flip(backup);
    SaveList list = saving_list(folder, 1);
    assert_false(list.entries[0].has_backup);
    assert_string_equal(list.entries[0].summary.name, os_path_name(path));
    assert_null(saves_find(&list, NULL));
    assert_false(saves_recover(path, &error));
    saves_list_free(&list);
}

SAVING_TEST(only_a_better_time_is_kept) {
    static const int64_t OFFERS[][2] = {{9000, 9000}, {9500, 9000}, {800, 800}};
    Error error;
    assert_int_equal(saves_best_time(folder, UINT64_MAX), 0);
    for (size_t i = 0; i < COUNT_OF(OFFERS); i++) {
        assert_succeeds(saves_offer_time(folder, UINT64_MAX, OFFERS[i][0], &error));
        assert_int_equal(saves_best_time(folder, UINT64_MAX), OFFERS[i][1]);
    }
    char junk[PATH_BYTES];
    os_path_join(junk, folder, "1.best");
    saving_write(junk, text_bytes("-5 junk"));
    assert_int_equal(saves_best_time(folder, 1), 0);
}

static void assert_looked_up(const char *folder, const char *typed, const char *path) {
    Seed seed = saving_seed(typed ? typed : "0");
    SaveList list;
    Error error;
    assert_succeeds(typed ? saves_list_seed(folder, seed.number, &list, &error)
                          : saves_list_latest(folder, &list, &error));
    const SaveEntry *entry = saves_find(&list, typed ? &seed : NULL);
    assert_string_equal(entry ? entry->path : "", path);
    saves_list_free(&list);
}

SAVING_TEST(the_latest_world_is_looked_up_whatever_its_file_is_called_or_dated) {
    char old[PATH_BYTES];
    char other[PATH_BYTES];
    char latest[PATH_BYTES];
    char renamed[PATH_BYTES];
    Error error;
    assert_looked_up(folder, NULL, "");
    saving_make_world(folder, "hello", old);
    saving_make_world(folder, "214", other);
    saving_make_world(folder, "HELLO", latest);
    assert_true(files_named_for_other_seed(other, 215));
    assert_looked_up(folder, "214", other);
    assert_looked_up(folder, "215", "");

    /* Moving the oldest gives it the newest file. */
    os_path_join(renamed, folder, "trip-2027-01020304.world");
    assert_succeeds(os_rename(old, renamed, &error));
    assert_looked_up(folder, NULL, latest);
    assert_looked_up(folder, "2794345569481354659", latest);
    assert_succeeds(trash_put(latest, &error));
    assert_looked_up(folder, NULL, other);
    assert_looked_up(folder, "hello", renamed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVING_TEST_ENTRY(any_name_is_listed_as_typed_and_replaces_nothing),
        SAVING_TEST_ENTRY(renaming_trims_and_refuses_with_a_reason),
        SAVING_TEST_ENTRY(worlds_are_found_by_date_and_by_seed),
        SAVING_TEST_ENTRY(a_damaged_save_is_kept_and_its_backup_offered),
        SAVING_TEST_ENTRY(a_damaged_backup_is_not_offered),
        SAVING_TEST_ENTRY(only_a_better_time_is_kept),
        SAVING_TEST_ENTRY(the_latest_world_is_looked_up_whatever_its_file_is_called_or_dated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
