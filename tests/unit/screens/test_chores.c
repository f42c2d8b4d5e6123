/* Frames go on while files are read and written. A chore that blocks stands in for a slow disk. */
#include "screens/common/chores.h"
#include "screens/common/progress.h"
#include "support/desk.h"
#include "support/looks.h"
#include "support/saving.h"

enum { SLOW_RATE = 1000 / PROGRESS_DELAY_MILLISECONDS - 1 };

typedef struct {
    Chore chore;
    SDL_sem *released;
} Stall;

static void block(Chore *chore) {
    SDL_SemWait(((Stall *)chore)->released);
}

/* Nothing that is started after this gets done until `release`. */
static SDL_sem *stall(Desk *desk) {
    static const ChoreType TYPE = {.work = block};
    SDL_sem *released = SDL_CreateSemaphore(0);
    Stall *chore = chore_create(&TYPE, sizeof *chore);
    chore->released = released;
    chore_start(desk->app, &chore->chore);
    desk->hasty = true;
    return released;
}

static void release(Desk *desk, SDL_sem *released) {
    SDL_SemPost(released);
    desk->hasty = false;
    desk_frames(desk, 4);
    SDL_DestroySemaphore(released);
}

static size_t count_postcards(const Desk *desk) {
    char folder[PATH_BYTES];
    os_path_join(folder, desk->folder, "postcards");
    return saving_count_files(folder, ".png");
}

static void obstruct(const Desk *desk, const char *name) {
    char path[PATH_BYTES];
    os_path_join(path, desk->folder, name);
    saving_write(path, text_bytes("a file where a folder should be"));
}

/* By its lettering, since its lamps change. */
static bool shows_card(Desk *desk, const char *activity) {
    desk_frames(desk, 1);
    Progress progress = progress_create(desk->app, activity);
    SDL_Rect card = canvas_bounds(progress.card);
    SDL_Rect place = {(CANVAS_WIDTH_MIN - card.w) / 2, (CANVAS_HEIGHT_MIN - card.h) / 2, card.w,
                      card.h / 2};
    card.h = place.h;
    bool shown = looks_hash(progress.card, card) == looks_hash(desk->app->canvas, place);
    progress_free(&progress);
    return shown;
}

TEST(play_goes_on_while_postcards_are_written) {
    Desk *desk = desk_open("214");
    SDL_sem *disk = stall(desk);
    int64_t tick = desk->app->sim->tick;
    desk_tap(desk, SDL_SCANCODE_P);
    desk_tap(desk, SDL_SCANCODE_P);
    desk_frames(desk, 3);
    assert_int_equal(desk->app->sim->tick, tick + 5);
    assert_int_equal(count_postcards(desk), 0);
    assert_string_equal(desk_toast(desk), "");
    release(desk, disk);
    assert_int_equal(count_postcards(desk), 2);
    assert_contains(desk_toast(desk), "postcard-2.png");
    desk_close(desk);
}

TEST(a_failure_is_told_on_whatever_screen_has_come_since) {
    Desk *desk = desk_open("214");
    obstruct(desk, "postcards");
    SDL_sem *disk = stall(desk);
    desk_tap(desk, SDL_SCANCODE_P);
    desk_tap(desk, SDL_SCANCODE_J);
    release(desk, disk);
    assert_screen(desk, "journal");
    assert_true(desk_says(desk, "The postcard was not saved"));
    assert_false(desk->app->failed);
    desk_close(desk);
}

TEST(quitting_waits_for_what_is_being_written_and_tells_of_a_failure) {
    for (int obstructed = 0; obstructed <= 1; obstructed++) {
        Desk *desk = desk_open("214");
        if (obstructed) {
            obstruct(desk, "postcards");
        }
        SDL_sem *disk = stall(desk);
        desk_tap(desk, SDL_SCANCODE_P);
        SDL_SemPost(disk);
        app_end(desk->app);
        SDL_DestroySemaphore(disk);
        assert_int_equal(desk->app->failed, obstructed);
        if (obstructed) {
            assert_contains(desk->app->failure.message, "The postcard was not saved");
        } else {
            assert_int_equal(count_postcards(desk), 1);
        }
        desk_close(desk);
    }
}

TEST(a_list_of_saves_shows_progress_and_presses_wait_for_it) {
    static const SDL_Scancode OPENERS[] = {SDL_SCANCODE_Z, SDL_SCANCODE_N};
    for (size_t index = 0; index < COUNT_OF(OPENERS); index++) {
        Desk *desk = desk_open("214");
        desk_reopen(desk, NULL);
        SDL_sem *disk = stall(desk);
        desk_tap(desk, OPENERS[index]);
        const char *opened = desk_screen(desk);
        assert_string_not_equal(opened, "title");
        assert_false(desk_says(desk, "No worlds yet"));
        desk_tap(desk, SDL_SCANCODE_RETURN);
        assert_false(shows_card(desk, "Reading the library"));
        desk->rate = SLOW_RATE;
        assert_true(shows_card(desk, "Reading the library"));
        assert_screen(desk, opened);
        release(desk, disk);
        assert_screen(desk, "play");
        assert_false(shows_card(desk, "Reading the library"));
        desk_close(desk);
    }
}

TEST(a_screen_may_close_before_its_list_arrives) {
    Desk *desk = desk_open("214");
    desk_reopen(desk, NULL);
    SDL_sem *disk = stall(desk);
    desk_tap(desk, SDL_SCANCODE_Z);
    stack_apply(desk->app, SCREEN_UNWIND);
    desk_frames(desk, 1);
    release(desk, disk);
    assert_true(desk_says(desk, "Continue"));
    desk_close(desk);
}

static void note_thread(App *app, void *thread) {
    (void)app;
    *(SDL_threadID *)thread = SDL_ThreadID();
}

static void wait_within(App *app, void *thread) {
    chores_wait(app, "Within", note_thread, thread);
}

TEST(what_is_waited_for_is_done_off_the_window_s_thread_and_may_nest) {
    Desk *desk = desk_open(NULL);
    SDL_threadID thread = SDL_ThreadID();
    chores_wait(desk->app, "Without", wait_within, &thread);
    assert_true(thread != SDL_ThreadID());
    desk_close(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_goes_on_while_postcards_are_written),
        cmocka_unit_test(a_failure_is_told_on_whatever_screen_has_come_since),
        cmocka_unit_test(quitting_waits_for_what_is_being_written_and_tells_of_a_failure),
        cmocka_unit_test(a_list_of_saves_shows_progress_and_presses_wait_for_it),
        cmocka_unit_test(a_screen_may_close_before_its_list_arrives),
        cmocka_unit_test(what_is_waited_for_is_done_off_the_window_s_thread_and_may_nest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
