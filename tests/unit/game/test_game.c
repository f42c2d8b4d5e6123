/* An open world: saving as it is played, checkpoints, and a disk that will not cooperate. */
#include "support/saving.h"

#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "game/game_private.h"
#include "sim/features/beacons/beacons.h"

/* Plays no part but that of the frame loop, until the state is reached. */
static void poll_until(Game *game, SavingState wanted, int64_t saves) {
    int64_t deadline = os_now() + 60 * NANOSECONDS_PER_SECOND;
    while (game_status(game).state != wanted || game_status(game).saves < saves) {
        assert_true(os_now() < deadline);
        os_sleep(NANOSECONDS_PER_SECOND / 1000);
        game_poll(game);
    }
}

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

static Game *load_instead(Game *game, const char *folder, const char *path) {
    Error error;
    Game *loaded = game_load(game, folder, path, NULL, &error);
    assert_succeeds(loaded != NULL);
    game_destroy(game);
    return loaded;
}

SAVING_TEST(saving_and_loading_change_nothing_in_play) {
    Seed seed = saving_seed("café");
    Game *straight = game_unsaved(sim_create(&seed));
    Game *game = game_new(folder, &seed);
    Random random = random_seeded(1, 2);
    char path[PATH_BYTES];
    for (int round = 0; round < 12; round++) {
        for (int stretch = 0; stretch < 3; stretch++) {
            int ticks = random_between(&random, 0, 300);
            saving_play(straight, ticks);
            saving_play(game, ticks);
            game_save_soon(game);
            game_poll(game);
        }
        saving_close(game, path);
        game = saving_open(folder, path);
        assert_int_equal(sim_digest(game_sim(game)), sim_digest(game_sim(straight)));
    }
    assert_int_equal(saving_close(game, NULL), backup_digest(path));
    assert_int_equal(saving_count_files(folder, SAVE_SUFFIX), 2);
    assert_int_equal(game_status(straight).state, SAVING_NEVER);
    saving_close(straight, NULL);
}

SAVING_TEST(autosave_comes_by_itself_and_only_with_news) {
    Game *game = saving_new(folder, "214");
    poll_until(game, SAVING_DONE, 1);
    game_save_soon(game);
    game_poll(game);
    assert_int_equal(game_status(game).state, SAVING_DONE);
    Error error;
    uint64_t hash = saving_file_hash(game_path(game));
    assert_succeeds(game_save(game, &error));
    assert_int_equal(game_status(game).saves, 1);
    assert_int_equal(saving_file_hash(game_path(game)), hash);

    saving_play(game, 100);
    assert_in_range(game->autosave->due, 1, os_now() + 10 * NANOSECONDS_PER_SECOND);
    game->autosave->due = os_now() + NANOSECONDS_PER_SECOND / 50;
    poll_until(game, SAVING_DONE, 2);
    assert_int_equal(saving_digest(game_path(game)), sim_digest(game_sim(game)));
    game_destroy(game);
}

SAVING_TEST(loading_a_checkpoint_loses_neither_state) {
    char live[PATH_BYTES];
    char checkpoint[PATH_BYTES];
    char kept[PATH_BYTES];
    Error error;
    Game *game = saving_new(folder, "Home");
    saving_play(game, 100);
    uint64_t earlier = sim_digest(game_sim(game));
    assert_succeeds(saving_checkpoint(game, "At the ford", &error));
    find_path(folder, "At the ford", checkpoint);
    uint64_t hash = saving_file_hash(checkpoint);
    saving_play(game, 100);
    assert_succeeds(game_save(game, &error));
    saving_play(game, 100);
    uint64_t later = sim_digest(game_sim(game));
    os_path_append(live, game_path(game), "");

    /* The second time, a checkpoint holds the live state already, and no other is made. */
    for (int i = 0; i < 2; i++) {
        game = load_instead(game, folder, checkpoint);
        assert_int_equal(sim_digest(game_sim(game)), earlier);
        assert_string_equal(game_path(game), live);
        assert_string_equal(game_name(game), "Home");
        find_path(folder, "Home (before loading)", kept);
        assert_int_equal(saving_digest(kept), later);
    }
    assert_int_equal(saving_close(game, NULL), backup_digest(live));
    assert_int_equal(saving_close(saving_open(folder, kept), NULL), later);
    assert_int_equal(saving_digest(live), later);

    /* Without a sound live world, a checkpoint goes on in a file of its own. */
    saving_flip_in(live, "Here");
    uint64_t damaged = saving_file_hash(live);
    game = saving_open(folder, checkpoint);
    saving_play(game, 10);
    saving_close(game, NULL);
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
    Game *own = saving_open(saves, inside);
    saving_play(own, 10);
    uint64_t own_digest = saving_close(own, NULL);

    Game *game = saving_new(saves, "215");
    char first[PATH_BYTES];
    os_path_append(first, game_path(game), "");
    saving_play(game, 50);
    uint64_t first_digest = sim_digest(game_sim(game));
    assert_null(game_load(game, saves, folder, NULL, &error));
    game = load_instead(game, saves, outside);
    assert_int_equal(sim_digest(game_sim(game)), digest);
    saving_play(game, 50);
    saving_close(game, NULL);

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
    Game *game = saving_open(folder, path);
    assert_succeeds(game_rename(game, "Mine", &error) && saving_checkpoint(game, "Then", &error));
    find_path(folder, "Then", other);
    assert_null(game_open(folder, other, &error));
    assert_contains(error.message, "open in another copy");
    os_path_join(other, folder, "link.world");
    assert_int_equal(symlink(path, other), 0);
    assert_null(game_open(folder, other, &error));
    assert_contains(error.message, "open in another copy");
    assert_true(os_remove(other));
    assert_false(saves_rename(path, "Yours", &error));
    assert_false(trash_put(path, &error));
    assert_false(save_write(path, game_sim(game), NULL, &error));

    SaveEntry entry;
    find_path(folder, "Mine", entry.path);
    assert_succeeds(saves_examine(&entry, &error));
    assert_true(entry.in_use);
    game_destroy(game);
    saving_close(saving_open(folder, path), NULL);
}

SAVING_TEST(a_file_harmed_during_play_is_written_anew) {
    char path[PATH_BYTES];
    Error error;
    saving_make_world(folder, "214", path);
    Buffer stale = saving_read(path);
    const Bytes harms[] = {text_bytes("junk"), buffer_bytes(&stale)};
    Game *game = saving_open(folder, path);
    for (size_t i = 0; i <= COUNT_OF(harms); i++) {
        assert_succeeds(game_save(game, &error));
        if (i < COUNT_OF(harms)) {
            saving_write(path, harms[i]);
        } else {
            saving_remove_tree(folder);
        }
        saving_play(game, 50);
        assert_succeeds(game_save(game, &error));
        assert_int_equal(saving_digest(path), sim_digest(game_sim(game)));
        assert_int_equal(backup_digest(path), sim_digest(game_sim(game)));
        assert_int_equal(saving_count_files(folder, ".damaged"),
                         i < COUNT_OF(harms)); /* the junk */
    }
    game_destroy(game);
    buffer_free(&stale);
}

SAVING_TEST(damage_never_reaches_the_backup) {
    char path[PATH_BYTES];
    char backup[PATH_BYTES];
    Error error;
    saving_make_world(folder, "214", path);
    os_path_append(backup, path, ".backup");
    saving_flip_in(backup, "Landfall");
    Game *game = saving_open(folder, path); /* which mends the backup */
    assert_succeeds(game_save(game, &error));
    saving_flip_in(path, "Landfall");
    saving_play(game, 100);
    uint64_t digest = saving_close(game, NULL);
    assert_null(game_open(folder, path, &error));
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

SAVING_TEST(a_full_disk_is_shown_and_tried_again) {
    char path[PATH_BYTES];
    Error error;
    uint64_t old = saving_make_world(folder, "214", path);
    Game *game = saving_open(folder, path);
    poll_until(game, SAVING_DONE, 1);
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    os_survive_file_limit();
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)os_file_size(path), usual.rlim_max});
    saving_explore(game_sim(game), 20000);
    bool saved = game_save(game, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_int_equal(game_status(game).state, SAVING_FAILED);
    assert_contains(game_status(game).message, "Cannot write");
    assert_int_equal(saving_digest(path), old);

    saving_play(game, 100);
    assert_in_range(game->autosave->due, 1, os_now() + 3 * NANOSECONDS_PER_SECOND);
    game_save_soon(game);
    poll_until(game, SAVING_DONE, 3);
    assert_int_equal(saving_digest(path), sim_digest(game_sim(game)));
    game_destroy(game);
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
    Game *games[] = {saving_open(saves, path), saving_new(saves, "215")};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        poll_until(games[i], SAVING_FAILED, 0);
        assert_contains(game_status(games[i]).message, "Permission denied");
        saving_play(games[i], 100);
        assert_false(game_save(games[i], &error));
        assert_false(saving_checkpoint(games[i], "No room", &error));
        assert_false(game_save_elsewhere(games[i], saves, &error));
        assert_succeeds(game_save_elsewhere(games[i], elsewhere, &error));
        saving_play(games[i], 100);
        char moved[PATH_BYTES];
        uint64_t digest = saving_close(games[i], moved);
        assert_int_equal(saving_digest(moved), digest);
    }
    assert_int_equal(saving_digest(path), old);
    assert_int_equal(chmod(saves, 0755), 0);
    assert_true(!root || setresuid(0, 0, 0) == 0);
}

SAVING_TEST(a_best_time_outlives_its_world) {
    char path[PATH_BYTES];
    Error error;
    Seed seed = saving_seed("2027-01-02");
    Game *game = game_new(folder, &seed);
    saving_play(game, 100);
    beacons_of(game_sim(game))->expedition_ticks = 90;
    saving_close(game, path);
    assert_succeeds(trash_put(path, &error));

    /* Arriving by a place code is another race. */
    seed.elsewhere = true;
    game = game_new(folder, &seed);
    beacons_of(game_sim(game))->expedition_ticks = 5;
    saving_close(game, NULL);
    assert_int_equal(saves_best_time(folder, seed.number), 90);
}

SAVING_TEST(steps_are_recorded) {
    char path[PATH_BYTES];
    Error error;
    os_path_join(path, folder, "walk.txt");
    Game *game = saving_new(folder, "214");
    assert_succeeds(game_record(game, path, &error));
    for (int i = 0; i < 30; i++) {
        game_step(game, (Command){COMMAND_MOVE, .direction = EAST});
    }
    assert_succeeds(game_stop_recording(game, &error));
    saving_close(game, NULL);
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
        SAVING_TEST_ENTRY(a_full_disk_is_shown_and_tried_again),
        SAVING_TEST_ENTRY(a_read_only_folder_plays_and_saves_elsewhere),
        SAVING_TEST_ENTRY(a_best_time_outlives_its_world),
        SAVING_TEST_ENTRY(steps_are_recorded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
