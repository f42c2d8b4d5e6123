/* One file: what is written comes back, and whatever else is in a file is refused. */
#include "support/saving.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/database.h"
#include "store/snapshot.h"

static void put_row(void *database, Bytes key, Bytes value) {
    assert_true(database_put_row(database, key, value));
}

/* Writes it with sound checksums, as the store would if it did not read back what it writes. */
static void forge(Save save, const char *path) {
    Database database;
    Buffer summary = {0};
    Buffer file = {0};
    Error error;
    save.summary.digest = ledger_digest(save.sim->ledger);
    assert_false(snapshot_write_save(&save, path, &error));
    assert_contains(error.message, "would not open again");
    summary_encode(&save.summary, &summary);
    assert_succeeds(database_create(&database, path, &error) &&
                    database_set_format(&database, save.summary.format) &&
                    database_set(&database, PART_SUMMARY, buffer_bytes(&summary)));
    ledger_export(save.sim->ledger, put_row, &database);
    assert_succeeds(database_serialise(&database, &file));
    database_close(&database);
    saving_write(path, buffer_bytes(&file));
    buffer_free(&summary);
    buffer_free(&file);
}

static void assert_refused(const char *path, SaveHealth health, const char *reason) {
    Save save;
    Error error;
    assert_false(save_read(path, &save, &error));
    assert_contains(error.message, reason);
    assert_contains(error.message, path);
    assert_int_equal(save.health, health);
    assert_null(save.sim);
}

SAVING_TEST(the_largest_seed_comes_back) {
    char path[PATH_BYTES];
    uint64_t digest = saving_make_world(folder, "18446744073709551615", path);
    uint64_t hash = saving_file_hash(path);
    Save save;
    Error error;
    assert_succeeds(save_read(path, &save, &error));
    assert_int_equal(save.summary.seed, UINT64_MAX);
    assert_int_equal(save.sim->seed.number, UINT64_MAX);
    assert_string_equal(save.summary.seed_typed, "18446744073709551615");
    assert_int_equal(save.summary.ticks, 200);
    assert_int_equal(save.summary.rooms, save.sim->explored);
    assert_int_equal(sim_digest(save.sim), digest);
    assert_int_equal(saving_file_hash(path), hash);
    save_free(&save);
}

SAVING_TEST(writing_keeps_the_name_only_on_its_own_file) {
    char path[PATH_BYTES];
    char other[PATH_BYTES];
    saving_make_world(folder, "hello", path);
    os_path_join(other, folder, "Trip 1.world");
    Save loaded;
    Save save;
    Error error;
    assert_succeeds(save_read(path, &loaded, &error));
    sim_step(loaded.sim, (Command){.kind = COMMAND_WAIT});
    assert_succeeds(save_write(path, loaded.sim, &loaded, &error));
    assert_succeeds(save_read(path, &save, &error));
    assert_string_equal(save.summary.name, "hello");
    assert_int_equal(save.sim->tick, 201);
    save_free(&save);

    assert_int_equal(chdir(folder), 0);
    assert_succeeds(save_write(os_path_name(other), loaded.sim, &loaded, &error));
    assert_succeeds(save_read(os_path_name(other), &save, &error));
    assert_int_equal(chdir("/"), 0);
    assert_string_equal(save.summary.name, "Trip 1");
    assert_int_not_equal(save.summary.lineage, loaded.summary.lineage);

    os_path_append(other, path, ".backup");
    assert_int_equal(saving_digest(other), sim_digest(loaded.sim));
    save_free(&save);
    save_free(&loaded);
}

SAVING_TEST(what_is_no_save_is_refused_and_not_made) {
    char path[PATH_BYTES];
    os_path_join(path, folder, "a.world");
    assert_refused(path, SAVE_UNREADABLE, "no such file");
    assert_refused(folder, SAVE_UNREADABLE, "not an ordinary file");
    assert_int_equal(saving_count_files(folder, ""), 0);
    saving_write(path, (Bytes){0});
    assert_refused(path, SAVE_DAMAGED, "empty");
    saving_run_sql(path, "CREATE TABLE theirs (x)");
    assert_refused(path, SAVE_DAMAGED, "not a Wanderseed save");
    assert_false(save_is_save(path));
    saving_write(path, text_bytes("move e 120\n"));
    assert_refused(path, SAVE_DAMAGED, "not a Wanderseed save");
    assert_int_equal(truncate(path, SAVE_BYTES_MAX + 1), 0);
    assert_refused(path, SAVE_UNREADABLE, "128 MiB");
}

SAVING_TEST(a_save_is_known_for_one_however_short_or_long) {
    static const off_t SIZES[] = {SAVE_BYTES_MAX + 1, 100, 99, 16, 15, 1};
    char path[PATH_BYTES];
    saving_make_world(folder, "214", path);
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        assert_int_equal(truncate(path, SIZES[i]), 0);
        assert_true(save_is_save(path));
    }
    saving_write(path, text_bytes("SQL notes"));
    assert_false(save_is_save(path));
}

SAVING_TEST(a_newer_save_is_refused_by_name_and_untouched) {
    char path[PATH_BYTES];
    Save save;
    Error error;
    saving_make_world(folder, "214", path);
    assert_succeeds(save_read(path, &save, &error));
    saving_run_sql(path, "PRAGMA user_version = 8; DROP TABLE summary");
    uint64_t hash = saving_file_hash(path);
    assert_refused(path, SAVE_NEWER, "newer version of Wanderseed: it has save format 8");
    assert_true(save_is_save(path));
    assert_null(session_open(folder, path, &error));
    assert_false(saves_rename(path, "Mine", &error));
    assert_false(saves_recover(path, &error));
    assert_contains(error.message, "newer version");
    assert_int_equal(saving_file_hash(path), hash);

    saving_run_sql(path, "PRAGMA user_version = 9");
    assert_refused(path, SAVE_NEWER, "save format 9");
    save.summary.generator = GENERATOR_VERSION + 1;
    forge(save, path);
    assert_refused(path, SAVE_NEWER, "it has generator");
    save_free(&save);
}

static int32_t format_of(const char *path) {
    Save save;
    Error error;
    assert_succeeds(save_read(path, &save, &error));
    save_free(&save);
    return save.summary.format;
}

SAVING_TEST(a_world_has_a_later_format_only_once_it_needs_one) {
    char path[PATH_BYTES];
    saving_make_world(folder, "214", path);
    assert_int_equal(format_of(path), 1);
    Session *session = saving_open(folder, path);
    session_step(session, (Command){.kind = COMMAND_STORY});
    uint64_t digest = saving_close(session, NULL);
    assert_int_equal(format_of(path), SAVE_FORMAT);
    assert_int_equal(saving_digest(path), digest);

    /* A damaged number is told from a true one by the summary's checksum. */
    saving_run_sql(path, "PRAGMA user_version = 66");
    assert_refused(path, SAVE_DAMAGED, "header");
    saving_run_sql(path, "PRAGMA user_version = 1");
    assert_refused(path, SAVE_DAMAGED, "summary");
}

SAVING_TEST(tampering_is_damage) {
    static const char *const CASES[][2] = {
        {"DELETE FROM ledger WHERE value = CAST('Landfall' AS BLOB)", "add up"},
        {"DELETE FROM ledger", "add up"},
        {"DELETE FROM summary", "summary"},
        {"UPDATE ledger SET key = CAST(key || x'00' AS BLOB)", "checksum"},
        {"UPDATE ledger SET value = zeroblob(1000000)", "out of order"},
        {"UPDATE summary SET value = zeroblob(1000000)", "summary"},
        {"PRAGMA user_version = 0", "header"},
        {"DROP TABLE ledger; CREATE VIEW ledger AS WITH RECURSIVE endless(n) AS "
         "(SELECT 1 UNION ALL SELECT n + 1 FROM endless) SELECT n, n, n FROM endless",
         "tables"},
        {"CREATE TRIGGER wipe AFTER INSERT ON summary BEGIN DELETE FROM ledger; END", "tables"},
        {"CREATE UNIQUE INDEX squeeze ON ledger (checksum)", "tables"},
        {"ALTER TABLE ledger ADD COLUMN big BLOB AS (zeroblob(99999))", "tables"},
    };
    char path[PATH_BYTES];
    saving_make_world(folder, "214", path);
    Buffer sound = saving_read(path);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        saving_write(path, buffer_bytes(&sound));
        saving_run_sql(path, CASES[i][0]);
        assert_refused(path, SAVE_DAMAGED, CASES[i][1]);
        assert_true(save_is_save(path));
    }
    buffer_free(&sound);
}

SAVING_TEST(sound_checksums_do_not_excuse_bad_values) {
    char path[PATH_BYTES];
    Save save;
    Error error;
    saving_make_world(folder, "214", path);
    assert_succeeds(save_read(path, &save, &error));
    Save forged = save;
    forged.summary.ticks = -1;
    forge(forged, path);
    assert_refused(path, SAVE_DAMAGED, "summary");
    forged = save;
    memset(forged.summary.name, 'x', SAVE_NAME_CHARACTERS_MAX + 1);
    forge(forged, path);
    assert_refused(path, SAVE_DAMAGED, "summary");
    forged = save;
    forged.summary.seed++;
    forge(forged, path);
    assert_refused(path, SAVE_DAMAGED, "another world");
    ledger_put(save.sim->ledger, ROW_EDITS, (Place){0}, text_bytes("\xff\xff\xff\xff"));
    forge(save, path);
    assert_refused(path, SAVE_DAMAGED, "is damaged");
    save_free(&save);
}

SAVING_TEST(a_journal_that_names_another_file_is_not_played_back) {
    char path[PATH_BYTES];
    char journal[PATH_BYTES];
    saving_make_world(folder, "214", path);
    os_path_append(journal, path, "-journal");
    saving_write(journal, text_bytes("other\xd9\xd5\x05\xf9\x20\xa1\x63\xd7"));
    assert_refused(path, SAVE_DAMAGED, "journal");
}

/* Several pages of rows and a thumbnail, written in steps as play writes them. */
static Buffer make_grown_file(const char *folder, char path[PATH_BYTES], Save *save) {
    Seed seed = saving_seed("Hello");
    Session *session = session_new(folder, &seed);
    Error error;
    session_set_thumbnail(session, text_bytes("A picture"));
    for (int step = 1; step <= 3; step++) {
        saving_play(session, 300);
        saving_explore(session_sim(session), step * 1200);
        assert_succeeds(session_save(session, &error));
    }
    saving_close(session, path);
    assert_succeeds(save_read(path, save, &error));
    return saving_read(path);
}

SAVING_TEST(a_damaged_thumbnail_is_only_left_out) {
    char path[PATH_BYTES];
    Save save;
    Error error;
    Buffer file = make_grown_file(folder, path, &save);
    assert_string_equal((const char *)save.thumbnail.data, "A picture");
    uint64_t digest = sim_digest(save.sim);
    save_free(&save);
    assert_succeeds(save_read_bytes(buffer_bytes(&file), &save, &error));
    assert_int_equal(sim_digest(save.sim), digest);
    save_free(&save);

    saving_flip_in(path, "A picture");
    assert_succeeds(save_read(path, &save, &error));
    assert_int_equal(save.thumbnail.size, 0);
    assert_int_equal(sim_digest(save.sim), digest);
    save_free(&save);
    buffer_free(&file);
}

/* True if it was reported as damage; otherwise it must be the same in every way. */
static bool is_caught(const char *path, Bytes harmed, Save *sound) {
    Save save;
    Error error;
    saving_write(path, harmed);
    if (!save_read(path, &save, &error)) {
        assert_contains(error.message, "is damaged");
        assert_int_equal(save.health, SAVE_DAMAGED);
        return true;
    }
    assert_int_equal(sim_digest(save.sim), sim_digest(sound->sim));
    assert_string_equal(save.sim->seed.typed, sound->sim->seed.typed);
    assert_string_equal(save.summary.name, sound->summary.name);
    save_free(&save);
    return false;
}

/* SAVE_FLIPS=all flips every bit of the file in turn. */
SAVING_TEST(no_flip_or_cut_gives_another_world) {
    enum { HEADER_BITS = 800, RANDOM_TRIES = 1000 };
    char path[PATH_BYTES];
    Save sound;
    Buffer file = make_grown_file(folder, path, &sound);
    Random random = random_seeded(7, 1);
    uint32_t bits = (uint32_t)file.size * 8;
    uint32_t in_turn = getenv("SAVE_FLIPS") ? bits : HEADER_BITS;
    uint32_t caught = 0;
    for (uint32_t i = 0; i < in_turn + RANDOM_TRIES; i++) {
        uint32_t bit = i < in_turn ? i : random_below(&random, bits);
        file.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
        caught += is_caught(path, buffer_bytes(&file), &sound);
        file.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    print_message("%u flips: %u reported, the rest harmless\n", in_turn + RANDOM_TRIES, caught);
    assert_in_range(caught, RANDOM_TRIES / 4, in_turn + RANDOM_TRIES - 1);

    for (size_t i = 0; i < RANDOM_TRIES; i++) {
        size_t size = i * 512 < file.size ? i * 512 : random_below(&random, (uint32_t)file.size);
        assert_true(is_caught(path, (Bytes){file.data, size}, &sound));
    }
    for (size_t end = file.size; end > 0; end -= 512) {
        memset(file.data + end - 512, 0, 512);
        is_caught(path, buffer_bytes(&file), &sound);
    }
    assert_true(is_caught(path, buffer_bytes(&file), &sound));
    save_free(&sound);
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVING_TEST_ENTRY(the_largest_seed_comes_back),
        SAVING_TEST_ENTRY(writing_keeps_the_name_only_on_its_own_file),
        SAVING_TEST_ENTRY(what_is_no_save_is_refused_and_not_made),
        SAVING_TEST_ENTRY(a_save_is_known_for_one_however_short_or_long),
        SAVING_TEST_ENTRY(a_newer_save_is_refused_by_name_and_untouched),
        SAVING_TEST_ENTRY(a_world_has_a_later_format_only_once_it_needs_one),
        SAVING_TEST_ENTRY(tampering_is_damage),
        SAVING_TEST_ENTRY(sound_checksums_do_not_excuse_bad_values),
        SAVING_TEST_ENTRY(a_journal_that_names_another_file_is_not_played_back),
        SAVING_TEST_ENTRY(a_damaged_thumbnail_is_only_left_out),
        SAVING_TEST_ENTRY(no_flip_or_cut_gives_another_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
