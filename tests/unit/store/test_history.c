/* Descent, and the earlier states that a world keeps. */
#include "support/saving.h"

#include <stdlib.h>

#include "store/files.h"
#include "store/history.h"

/* States form a random tree, in which a child either goes on with its parent's run or begins one.
 */
TEST(descent_is_exactly_that_of_the_tree) {
    enum { STATES = 60 };
    static Ancestry states[STATES];
    int parents[STATES] = {-1};
    Random random = random_seeded(1, 1);
    states[0] = ancestry_of_root(7);
    for (int child = 1; child < STATES; child++) {
        int parent = random_below(&random, 2) ? child - 1 : random_between(&random, 0, child - 1);
        parents[child] = parent;
        states[child] = states[parent];
        states[parent].running = false;
        ancestry_advance(&states[child]);
    }
    for (int later = 0; later < STATES; later++) {
        Buffer bytes = {0};
        ancestry_encode(&states[later], 99, &bytes);
        Ancestry stored = ancestry_decode(buffer_bytes(&bytes), 99);
        Ancestry played_on = ancestry_decode(buffer_bytes(&bytes), 98);
        assert_true(ancestry_descends(&played_on, &stored));
        assert_false(ancestry_descends(&stored, &played_on));
        buffer_free(&bytes);
        for (int earlier = 0; earlier < STATES; earlier++) {
            int above = later;
            while (above > earlier) {
                above = parents[above];
            }
            assert_int_equal(ancestry_descends(&stored, &states[earlier]), above == earlier);
        }
    }
}

static SaveList history_of(const char *folder) {
    SaveList worlds = saving_list(folder, 1);
    SaveList history;
    saves_list_history(folder, &worlds.entries[0].summary, &history);
    saves_list_free(&worlds);
    return history;
}

SAVING_TEST(a_state_is_kept_at_the_start_every_few_minutes_and_at_the_end) {
    static const int64_t KEPT[] = {HISTORY_TICKS + 1, HISTORY_TICKS, 0};
    Session *session = saving_new(folder, "214");
    for (int half = 0; half < 2; half++) {
        session_sim(session)->tick += HISTORY_TICKS / 2;
        saving_expect_news(session, NULL);
    }
    saving_play(session, 1);
    saving_close(session, NULL);
    SaveList history = history_of(folder);
    assert_int_equal(history.count, COUNT_OF(KEPT));
    for (size_t i = 0; i < COUNT_OF(KEPT); i++) {
        assert_int_equal(history.entries[i].summary.ticks, KEPT[i]);
        assert_int_equal(saving_digest(history.entries[i].path), history.entries[i].summary.digest);
    }
    saves_list_free(&history);
}

/* Far more runs than an ancestry holds, and nothing is mistaken for another history. */
SAVING_TEST(it_is_thinned_with_age_and_stays_small) {
    enum { RUNS = 230 };
    char path[PATH_BYTES];
    saving_close(saving_new(folder, "214"), path);
    for (int run = 1; run <= RUNS; run++) {
        Session *session = saving_open(folder, path);
        saving_play(session, 1);
        saving_expect_news(session, NULL);
        session_destroy(session);
    }
    static const int64_t KEPT[] = {230, 229, 228, 226, 224, 216, 208, 192, 160, 128, 96, 0};
    SaveList history = history_of(folder);
    assert_int_equal(history.count, COUNT_OF(KEPT));
    for (size_t i = 0; i < COUNT_OF(KEPT); i++) {
        assert_int_equal(history.entries[i].summary.ticks, KEPT[i]);
    }
    saves_list_free(&history);
}

SAVING_TEST(it_outlives_the_save_and_its_backup) {
    char path[PATH_BYTES];
    char backup[PATH_BYTES];
    Error error;
    uint64_t digest = saving_make_world(folder, "214", path);
    files_backup_path(backup, path);
    saving_flip_in(path, "Landfall");
    saving_flip_in(backup, "Landfall");
    assert_null(session_open(folder, path, &error));
    assert_succeeds(saves_recover(path, &error));
    assert_int_equal(saving_digest(path), digest);

    assert_true(os_remove(path) && os_remove(backup));
    SaveList list = saving_list(folder, 1);
    Seed seed = saving_seed("214");
    Session *session = saving_open(folder, saves_find(&list, &seed)->path);
    saving_expect_news(session, "was gone");
    assert_string_equal(session_name(session), "214");
    assert_int_equal(saving_close(session, NULL), digest);
    saves_list_free(&list);
    list = saving_list(folder, 1);
    assert_false(list.entries[0].stray);
    saves_list_free(&list);
}

SAVING_TEST(going_back_into_it_keeps_where_the_world_was) {
    char path[PATH_BYTES];
    uint64_t latest = saving_make_world(folder, "214", path);
    SaveList history = history_of(folder);
    Session *session = saving_open(folder, history.entries[history.count - 1].path);
    saving_expect_news(session, "Where you left off is kept");
    assert_int_equal(session_sim(session)->tick, 0);
    assert_string_equal(session_path(session), path);
    session_destroy(session);
    assert_int_equal(saving_count_listed(folder, latest), 1);
    saves_list_free(&history);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(descent_is_exactly_that_of_the_tree),
        SAVING_TEST_ENTRY(a_state_is_kept_at_the_start_every_few_minutes_and_at_the_end),
        SAVING_TEST_ENTRY(it_is_thinned_with_age_and_stays_small),
        SAVING_TEST_ENTRY(it_outlives_the_save_and_its_backup),
        SAVING_TEST_ENTRY(going_back_into_it_keeps_where_the_world_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
