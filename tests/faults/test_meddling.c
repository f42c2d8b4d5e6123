/* Play, checkpoints, deleting, quitting and kills, mixed at random with what people and sync tools
 * do to the folder. Whatever was there after the last meddling, and whatever the game has said that
 * it saved since, can be reached from the library. The argument is how many runs. */
#include "faults/meddler.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>

#include "app/worlds.h"
#include "faults/clock.h"
#include "faults/disk.h"
#include "screens/library/library.h"
#include "session/private.h"
#include "support/desk.h"

enum { STEPS = 50, RUNS_TO_A_WINDOW = 8 };

static long runs = 16;

typedef struct {
    Meddler meddler;
    Desk *desk;       /* NULL to play with no screens, which is much quicker */
    Session *session; /* the one that is open, if any */
    States owed;
    int checkpoints;
} Run;

static uint32_t draw(Run *run, uint32_t count) {
    return random_below(&run->meddler.random, count);
}

/* Lets a save that is under way end, without starting another. */
static void wait_for_the_disk(Session *session) {
    writer_wait(session->autosave->writer);
}

static void owe_what_is_saved(Run *run) {
    Error error;
    if (run->session) {
        assert_succeeds(session_save(run->session, &error));
        run->owed.states[run->owed.count++] = meddler_stretches(session_sim(run->session));
    }
}

static void close_game(Run *run) {
    if (run->desk) {
        app_destroy(run->desk->app);
        desk_launch(run->desk, NULL);
    } else {
        session_destroy(run->session);
    }
    run->session = NULL;
}

static void quit(Run *run) {
    if (run->desk && run->session) {
        run->owed.states[run->owed.count++] = meddler_stretches(session_sim(run->session));
        desk_window_event(run->desk, SDL_WINDOWEVENT_CLOSE);
        assert_screen(run->desk, "closed");
    } else {
        owe_what_is_saved(run);
    }
    close_game(run);
}

/* Some way into a save, nothing more reaches the disk. */
static void kill_game(Run *run) {
    Error ignored;
    if (run->session) {
        wait_for_the_disk(run->session);
        disk_watch(run->meddler.folder, (DiskPlan){1 + (int)draw(run, 40), INT_MAX, .cause = EIO});
        session_save(run->session, &ignored);
        close_game(run);
        disk_release();
    }
}

/* Any save that is listed, which may be a checkpoint, a stray or deleted; false if there is none.
 */
static bool choose(Run *run, SaveEntry *entry) {
    SaveList list;
    Error error;
    assert_succeeds(saves_list(run->meddler.folder, &list, &error));
    if (list.count > 0) {
        *entry = list.entries[draw(run, 2) ? 0 : draw(run, (uint32_t)list.count)];
    }
    SaveList history = {0};
    if (list.count > 0 && draw(run, 6) == 0) {
        saves_list_history(run->meddler.folder, &entry->summary, &history);
    }
    if (history.count > 0) {
        *entry = history.entries[draw(run, (uint32_t)history.count)];
    }
    bool any = list.count > 0;
    saves_list_free(&history);
    saves_list_free(&list);
    return any;
}

static void open_world(Run *run) {
    Departure departure = {DEPART_NEW, .seed = saving_seed("214")};
    SaveEntry entry;
    Error error;
    owe_what_is_saved(run);
    if (choose(run, &entry) && !entry.deleted) {
        if (!saves_examine(&entry, &error) && !saves_recover(entry.path, &error)) {
            return;
        }
        departure.kind = DEPART_LOAD;
        os_path_append(departure.path, entry.path, "");
    }
    if (run->desk) {
        stack_apply(run->desk->app, screen_depart(departure));
        desk_frames(run->desk, 1);
        run->session = run->desk->app->session;
        return;
    }
    Session *next = departure.kind == DEPART_NEW ? session_new(run->meddler.folder, &departure.seed)
                                                 : session_load(run->session, run->meddler.folder,
                                                                departure.path, NULL, &error);
    assert_succeeds(next);
    if (next != run->session) {
        session_destroy(run->session);
    }
    run->session = next;
}

static void delete_or_restore(Run *run) {
    SaveEntry entry;
    char path[PATH_BYTES];
    Error error;
    if (!choose(run, &entry) || entry.in_use ||
        !(entry.deleted || entry.stray || os_path_ends(entry.path, SAVE_SUFFIX))) {
        return;
    }
    assert_succeeds(entry.deleted ? trash_restore(entry.path, path, &error)
                                  : saves_adopt(run->meddler.folder, &entry, &error) &&
                                        trash_put(entry.path, &error));
}

static void show_any_screen(Run *run) {
    static Screen *(*const SCREENS[])(App *) = {saves_screen,   pause_screen,     map_screen,
                                                journal_screen, inventory_screen, options_screen,
                                                import_screen};
    if (run->desk && run->session) {
        App *app = run->desk->app;
        stack_apply(app, SCREEN_UNWIND);
        stack_apply(app, SCREEN_PUSH(SCREENS[draw(run, COUNT_OF(SCREENS))](app)));
        desk_frames(run->desk, 1);
    }
}

static void interrupt(void *meddler) {
    meddler_meddle(meddler);
}

/* In the middle of a save, which may then fail, or between two. */
static void meddle(Run *run) {
    Error ignored;
    if (run->session && draw(run, 3) == 0) {
        disk_watch(run->meddler.folder, (DiskPlan){.interrupt_at = 1 + (int)draw(run, 30),
                                                   .interrupt = interrupt,
                                                   .context = &run->meddler});
        session_save(run->session, &ignored);
        disk_release();
    } else {
        meddler_meddle(&run->meddler);
    }
    run->owed = meddler_states_on_disk(&run->meddler);
}

static void step(Run *run) {
    uint32_t action = draw(run, 20);
    Error error;
    if (action < 7) {
        show_any_screen(run);
        if (run->session) {
            wait_for_the_disk(run->session);
        }
        meddle(run);
    } else if (action < 9 || !run->session) {
        open_world(run);
    } else if (action < 14) {
        meddler_play(&run->meddler, run->session);
    } else if (action == 14) {
        owe_what_is_saved(run);
    } else if (action == 15) {
        char name[16];
        text_format(name, sizeof name, "Stop %d", ++run->checkpoints);
        owe_what_is_saved(run);
        assert_succeeds(saving_checkpoint(run->session, name, &error));
    } else if (action == 16) {
        owe_what_is_saved(run);
        delete_or_restore(run);
    } else if (action == 17) {
        kill_game(run);
    } else {
        quit(run);
    }
}

static void check(Run *run, long number, int steps) {
    States reached = meddler_states_in_library(&run->meddler);
    for (size_t i = 0; i < run->owed.count; i++) {
        if (!states_cover(&reached, run->owed.states[i])) {
            fail_msg("run %ld lost a state within %d steps", number, steps);
        }
    }
}

SAVING_TEST(the_furthest_state_of_every_history_stays_in_the_library) {
    static Run run;
    Error error;
    for (long number = 0; number < runs; number++) {
        run = (Run){.meddler.random = random_seeded((uint64_t)number, 11)};
        run.desk = number % RUNS_TO_A_WINDOW == 0 ? desk_open(NULL) : NULL;
        os_path_join(run.meddler.folder, folder, "saves");
        os_path_resolve(run.meddler.folder, run.desk ? run.desk->folder : run.meddler.folder);
        os_path_join(run.meddler.elsewhere, folder, "elsewhere");
        assert_succeeds(os_make_folder(run.meddler.elsewhere, &error));
        for (int steps = 1; steps <= STEPS; steps++) {
            step(&run);
            if (!run.session) {
                check(&run, number, steps);
            }
        }
        quit(&run);
        check(&run, number, STEPS);
        if (run.desk) {
            desk_close(run.desk);
        }
        saving_remove_tree(folder);
    }
}

SAVING_TEST(the_world_played_last_is_first_whatever_the_clock_says) {
    char paths[2][PATH_BYTES];
    Error error;
    saving_make_world(folder, "214", paths[0]);
    clock_shift(-86400);
    saving_make_world(folder, "214", paths[1]);
    for (int turn = 1; turn < 4; turn++) {
        SaveList list;
        assert_succeeds(saves_list_latest(folder, &list, &error));
        assert_string_equal(saves_find(&list, NULL)->path, paths[turn % 2]);
        saves_list_free(&list);
        clock_shift(-86400);
        saving_close(saving_open(folder, paths[1 - turn % 2]), NULL);
    }
}

int main(int count, char **arguments) {
    if (count > 1) {
        runs = strtol(arguments[1], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        SAVING_TEST_ENTRY(the_furthest_state_of_every_history_stays_in_the_library),
        SAVING_TEST_ENTRY(the_world_played_last_is_first_whatever_the_clock_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
