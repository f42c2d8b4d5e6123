/* Kills a process that does nothing but play and save, at random moments, on the real disk. The
 * argument is how many times. */
#include "support/saving.h"

#include <stdlib.h>
#include <string.h>

#include "support/system.h"

enum { ROUND_TICKS = 20, DELAY_MICROSECONDS_MAX = 8000 };

static long kills = 60;

/* Each round changes rows on several pages. */
static void play_round(Session *session) {
    saving_play(session, ROUND_TICKS);
    int64_t round = session_sim(session)->tick / ROUND_TICKS;
    for (int64_t i = 0; i < 4; i++) {
        char name[PIN_CHARACTERS_MAX];
        text_format(name, sizeof name, "Passed in round %020d", (int)round);
        session_step(session,
                     (Command){COMMAND_PIN, .tile = {(round + i * 100) % 400, 9}, .text = name});
    }
}

/* Tells the parent the tick that it begins at, and that of each save reported as done. */
static int play_until_killed(const char *path) {
    char folder[PATH_BYTES];
    Error error;
    os_path_folder(folder, path);
    Session *session = session_open(folder, path, &error);
    for (bool saved = session != NULL; saved; saved = session_save(session, &error)) {
        if (fwrite(&session_sim(session)->tick, sizeof(int64_t), 1, stdout) != 1 ||
            fflush(stdout) != 0) {
            return EXIT_FAILURE;
        }
        play_round(session);
    }
    fprintf(stderr, "%s\n", error.message);
    return EXIT_FAILURE;
}

/* Returns the last tick that the victim was told had been saved. */
static int64_t kill_a_player(const char *folder, const char *path, Random *random) {
    Child *victim = child_start("victim", path);
    int64_t tick = 0;
    bool alive = true;
    for (int32_t reports = random_between(random, 1, 2); alive && reports > 0; reports--) {
        alive = child_read(victim, &tick, sizeof tick);
    }
    Error error;
    Session *second = session_open(folder, path, &error);
    os_sleep(random_below(random, DELAY_MICROSECONDS_MAX) * INT64_C(1000));
    child_kill(victim);
    assert_null(second);
    assert_contains(error.message, "open in another copy");
    while (child_read(victim, &tick, sizeof tick)) {
    }
    child_free(victim);
    return tick;
}

SAVING_TEST(every_kill_leaves_the_old_or_the_new) {
    char path[PATH_BYTES];
    Error error;
    Seed seed = saving_seed("214");
    saving_close(session_new(folder, &seed), path);
    Session *expected = session_unsaved(sim_create(&seed));
    Random random = random_seeded(3, 4);
    long mid_write = 0;
    for (long i = 0; i < kills; i++) {
        int64_t tick = kill_a_player(folder, path, &random);
        size_t journals = saving_count_files(folder, "-journal");
        uint64_t hash = saving_file_hash(path);
        mid_write += journals > 0;

        SaveList list;
        assert_succeeds(saves_list(folder, &list, &error));
        assert_int_equal(list.count, 1);
        assert_int_equal(list.entries[0].health, SAVE_SOUND);
        assert_false(list.entries[0].in_use);
        assert_in_range(list.entries[0].summary.ticks, tick, tick + ROUND_TICKS);
        while (session_sim(expected)->tick < list.entries[0].summary.ticks) {
            play_round(expected);
        }
        saves_list_free(&list);
        assert_int_equal(saving_digest(path), sim_digest(session_sim(expected)));
        /* Looking changed nothing, not even to finish what the crash had left. */
        assert_int_equal(saving_file_hash(path), hash);
        assert_int_equal(saving_count_files(folder, "-journal"), journals);
    }
    print_message("%ld kills, %ld of them with a write under way\n", kills, mid_write);
    session_destroy(expected);
}

int main(int count, char **arguments) {
    arguments = os_start(&count, arguments);
    if (count > 2 && strcmp(arguments[1], "victim") == 0) {
        return play_until_killed(arguments[2]);
    }
    if (count > 1) {
        kills = strtol(arguments[1], NULL, 10);
    }
    const struct CMUnitTest tests[] = {SAVING_TEST_ENTRY(every_kill_leaves_the_old_or_the_new)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
