/* Stops each way of saving at each of its operations, and looks at what is left. An argument N
 * makes that every Nth operation and wreck. */
#include "faults/scenarios.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>

#include "faults/disk.h"

#define AUTOSAVE (&SCENARIOS[0])
#define OVERWRITE (&SCENARIOS[1])

static int stride = 1;

static void fail_each_operation(const Fixture *fixture, const Scenario *scenario,
                                const char *work) {
    int failures = 0;
    int number = 1;
    for (bool reached = true; reached; number += stride) {
        /* A passing fault, and a disk that stays full. */
        const DiskPlan plans[] = {{number, number, .cause = EIO},
                                  {number, INT_MAX, .cause = ENOSPC}};
        for (size_t i = 0; i < COUNT_OF(plans); i++) {
            fixture_copy(fixture, scenario, work);
            disk_watch(work, plans[i]);
            bool done = scenario->act(fixture, work);
            reached = disk_release().operations >= number;
            failures += !done;
            assert_true(done || reached);
            if (!scenario->holds(fixture, work, done)) {
                fail_msg("%s: failing operation %d in way %zu", scenario->name, number, i);
            }
        }
    }
    print_message("%s: %d operations failed in turn\n", scenario->name, (number - 1) / stride - 1);
    assert_true(failures > 0);
}

SAVING_TEST(any_failure_leaves_the_old_or_the_new) {
    Fixture fixture;
    char work[PATH_BYTES];
    fixture_build(&fixture, folder);
    os_path_join(work, folder, "work");
    for (size_t i = 0; i < SCENARIO_COUNT; i++) {
        fail_each_operation(&fixture, &SCENARIOS[i], work);
    }
}

/* Returns the first wreck in which the scenario's promise is broken, or -1. */
static int find_bad_wreck(const Fixture *fixture, const Scenario *scenario, const char *folder,
                          bool syncs_lie) {
    char work[PATH_BYTES];
    char wrecks[PATH_BYTES];
    Error error;
    os_path_join(work, folder, "work");
    os_path_join(wrecks, folder, "wrecks");
    saving_remove_tree(wrecks);
    assert_succeeds(os_make_folder(wrecks, &error));
    fixture_copy(fixture, scenario, work);
    disk_watch(work, (DiskPlan){.wrecks = wrecks, .syncs_lie = syncs_lie});
    bool done = scenario->act(fixture, work);
    DiskReport report = disk_release();
    assert_true(done && report.syncs > 0);
    for (int i = 0; i < report.wrecks; i++) {
        text_format(work, sizeof work, "%s/%d", wrecks, i);
        bool final = i >= report.first_final_wreck;
        if ((final || syncs_lie || i % stride == 0) && !scenario->holds(fixture, work, final)) {
            return i;
        }
    }
    print_message("%s: %d different wrecks\n", scenario->name, report.wrecks);
    return -1;
}

SAVING_TEST(any_power_cut_leaves_the_old_or_the_new) {
    Fixture fixture;
    fixture_build(&fixture, folder);
    for (size_t i = 0; i < SCENARIO_COUNT; i++) {
        int wreck = find_bad_wreck(&fixture, &SCENARIOS[i], folder, false);
        if (wreck >= 0) {
            fail_msg("%s: wreck %d", SCENARIOS[i].name, wreck);
        }
    }
}

/* So the test above can fail, and it is the syncs that make it pass. */
SAVING_TEST(without_syncs_a_power_cut_does_harm) {
    Fixture fixture;
    fixture_build(&fixture, folder);
    assert_true(find_bad_wreck(&fixture, AUTOSAVE, folder, true) >= 0);
    assert_true(find_bad_wreck(&fixture, OVERWRITE, folder, true) >= 0);
}

static Session *open_saved(const char *folder, const char *path) {
    Error error;
    Session *session = session_open(folder, path, &error);
    assert_succeeds(session && session_save(session, &error));
    return session;
}

SAVING_TEST(a_save_that_failed_is_made_good_by_the_next) {
    Fixture fixture;
    char work[PATH_BYTES];
    char path[PATH_BYTES];
    Error error;
    fixture_build(&fixture, folder);
    os_path_join(work, folder, "work");
    os_path_join(path, work, fixture.live_name);
    bool reached = true;
    for (int number = 1; reached; number += stride) {
        fixture_copy(&fixture, AUTOSAVE, work);
        Session *session = open_saved(work, path);
        scenario_play(session);
        disk_watch(work, (DiskPlan){number, INT_MAX, .cause = ENOSPC});
        bool saved = session_save(session, &error);
        reached = disk_release().operations >= number;
        assert_int_equal(session_status(session).state, saved ? SAVING_DONE : SAVING_FAILED);
        saving_play(session, 40);
        uint64_t digest = saving_close(session, NULL);
        assert_int_equal(saving_digest(path), digest);
        assert_int_equal(saving_count_files(work, ".damaged"), 0);
    }
}

SAVING_TEST(play_goes_on_while_a_sync_hangs) {
    char path[PATH_BYTES];
    saving_make_world(folder, "214", path);
    Session *session = open_saved(folder, path);
    disk_watch(folder, (DiskPlan){0});
    disk_hold_syncs(true);
    /* If a frame does wait for the disk, this hangs until ctest ends it. */
    for (int frames_held = 0; frames_held < 600; frames_held += disk_sync_is_waiting()) {
        saving_play(session, 1);
        session_set_thumbnail(session, text_bytes("A picture"));
        session_save_soon(session);
        session_poll(session);
        assert_int_equal(session_status(session).state, SAVING_BUSY);
    }
    disk_hold_syncs(false);
    uint64_t digest = saving_close(session, NULL);
    disk_release();
    assert_int_equal(saving_digest(path), digest);
}

static size_t bytes_for_a_step(Session *session, const char *folder) {
    Error error;
    assert_succeeds(session_save(session, &error));
    session_step(session, (Command){.kind = COMMAND_WAIT});
    disk_watch(folder, (DiskPlan){0});
    assert_succeeds(session_save(session, &error));
    return disk_release().bytes_written;
}

SAVING_TEST(only_what_changed_is_written) {
    Seed seed = saving_seed("214");
    Session *session = session_new(folder, &seed);
    size_t small = bytes_for_a_step(session, folder);
    saving_explore(session_sim(session), 200000);
    size_t large = bytes_for_a_step(session, folder);
    assert_in_range(large, 1, 2 * small);
    assert_true((size_t)os_file_size(session_path(session)) > 5 * large);
    session_destroy(session);
}

int main(int count, char **arguments) {
    if (count > 1) {
        stride = (int)strtol(arguments[1], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        SAVING_TEST_ENTRY(any_failure_leaves_the_old_or_the_new),
        SAVING_TEST_ENTRY(any_power_cut_leaves_the_old_or_the_new),
        SAVING_TEST_ENTRY(without_syncs_a_power_cut_does_harm),
        SAVING_TEST_ENTRY(a_save_that_failed_is_made_good_by_the_next),
        SAVING_TEST_ENTRY(play_goes_on_while_a_sync_hangs),
        SAVING_TEST_ENTRY(only_what_changed_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
