/* What a save costs as its world grows, beside a new world's: the time and memory to open it, its
 * size, and one autosave. Then frames on a slow disk, during autosaves and during all that a player
 * can have written or listed; and a long list of saves.
 * The argument is the number of rooms in the large worlds; the huge ones have ten times that. */
#include <inttypes.h>
#include <malloc.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "support/desk.h"
#include "support/saving.h"
#include "support/timing.h"
#include "world/explored.h"

enum { ROOMS_PER_EDIT = 10, GROWTH_SAVES = 10, OPENINGS = 3, AUTOSAVES = 41, LISTED = 2000 };

static const int64_t FRAME_TIME = NANOSECONDS_PER_SECOND / TICKS_PER_SECOND;

static _Atomic int64_t sync_delay;
static atomic_int delayed_syncs;

/* These two stand in for the C library's, whose header gives their parameters reserved names. */
/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
static int slowly(long call, int descriptor) {
    if (sync_delay > 0) {
        delayed_syncs++;
        os_sleep(sync_delay);
    }
    return (int)syscall(call, descriptor);
}

int fsync(int descriptor) {
    return slowly(SYS_fsync, descriptor);
}

int fdatasync(int descriptor) {
    return slowly(SYS_fdatasync, descriptor);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static int64_t last_shown, longest_gap;

static void note_shown(void) {
    int64_t now = os_now();
    longest_gap = MAX(longest_gap, now - last_shown);
    last_shown = now;
}

/* Stands in for SDL's, to hear of the frames that are shown while the game stands still. */
void SDL_RenderPresent(SDL_Renderer *renderer) {
    (void)renderer;
    note_shown();
}

static double milliseconds(int64_t nanoseconds) {
    return (double)nanoseconds / 1e6;
}

static int ascending(const void *a, const void *b) {
    return SIGN(*(const int64_t *)a - *(const int64_t *)b);
}

static double median_milliseconds(int64_t times[AUTOSAVES]) {
    qsort(times, AUTOSAVES, sizeof *times, ascending);
    return milliseconds(times[AUTOSAVES / 2]);
}

static size_t heap_bytes(void) {
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

typedef struct {
    const char *name;
    int64_t rooms;
    int64_t width; /* they are explored in rows this long */
} Spread;

/* Grown through many autosaves, as a played one is. Every edit is in a room of its own, which is
 * the dearest way to store them. Returns the size that the file had before the edits. */
static int64_t grow_world(const char *folder, Spread spread, char path[PATH_BYTES]) {
    Seed seed = saving_seed("214");
    Session *session = session_new(folder, &seed);
    Sim *sim = session_sim(session);
    Error error;
    int64_t size = 0;
    for (int editing = 0; editing < 2; editing++) {
        assert_succeeds(session_save(session, &error));
        size = os_file_size(session_path(session));
        for (int64_t i = 0; i < spread.rooms; i += editing ? ROOMS_PER_EDIT : 1) {
            RoomPoint room = {10 + i % spread.width, i / spread.width};
            if (editing) {
                /* As world_edit would leave it, without generating a million rooms to do so. */
                static const uint8_t EDIT[] = {7, 16, GROUND_DIRT, OBJECT_CAMPFIRE};
                ledger_put(sim->ledger, ROW_EDITS, (Place){OUTDOORS, {room.gx, room.gy}},
                           (Bytes){EDIT, sizeof EDIT});
            } else {
                sim->explored += explored_add(sim->ledger, OUTDOORS, room);
            }
            if (i % MAX(spread.rooms / GROWTH_SAVES, 1) == 0) {
                assert_succeeds(session_save(session, &error));
            }
        }
    }
    saving_close(session, path);
    return size;
}

/* Returns the median time of a whole autosave, backup included. */
static double measure_autosaves(Session *session, double baseline) {
    int64_t frame[AUTOSAVES];
    int64_t work[AUTOSAVES];
    int64_t whole[AUTOSAVES];
    Error error;
    assert_succeeds(session_save(session, &error));
    for (size_t i = 0; i < AUTOSAVES; i++) {
        saving_play(session, 10 * TICKS_PER_SECOND);
        clock_t processor = clock();
        int64_t start = os_now();
        int64_t own = thread_time();
        session_save_soon(session);
        session_poll(session);
        frame[i] = thread_time() - own;
        assert_succeeds(session_save(session, &error));
        whole[i] = os_now() - start;
        work[i] = (clock() - processor) * NANOSECONDS_PER_SECOND / CLOCKS_PER_SEC;
    }
    double median = median_milliseconds(whole);
    printf("  autosave: %.2f ms, %.2f times a new world's (%.2f ms of CPU, %.3f ms in the frame)\n",
           median, baseline > 0 ? median / baseline : 1, median_milliseconds(work),
           median_milliseconds(frame));
    return median;
}

static double measure_world(const char *folder, Spread spread, double baseline) {
    char path[PATH_BYTES];
    int64_t rooms_size = grow_world(folder, spread, path);
    int64_t size = os_file_size(path);
    int64_t best = INT64_MAX;
    int64_t least_work = INT64_MAX;
    size_t memory = 0;
    Session *session = NULL;
    for (int i = 0; i < OPENINGS; i++) {
        Error error;
        session_destroy(session);
        size_t before = heap_bytes();
        int64_t start = os_now();
        int64_t work = thread_time();
        session = session_open(folder, path, &error);
        int64_t time = os_now() - start;
        work = thread_time() - work;
        least_work = MIN(least_work, work);
        best = MIN(best, time);
        assert_succeeds(session && session_save(session, &error));
        memory = heap_bytes() - before;
    }
    const Sim *sim = session_sim(session);
    printf("%s: %" PRId64 " rooms, %" PRId64 " edits\n", spread.name, sim->explored,
           world_edit_count(sim->world));
    printf("  open: %.1f ms (%.1f ms of CPU), %.1f MiB of heap\n", milliseconds(best),
           milliseconds(least_work), (double)memory / (1 << 20));
    printf("  file: %" PRId64 " bytes", size);
    if (spread.rooms > 0) {
        printf(", %.2f a room (%.2f without the edits)", (double)size / (double)spread.rooms,
               (double)rooms_size / (double)spread.rooms);
    }
    printf("\n");
    double autosave = measure_autosaves(session, baseline);
    session_destroy(session);
    saving_remove_tree(folder);
    return autosave;
}

static void measure_slow_disk(const char *folder) {
    enum { FRAMES = 5 * TICKS_PER_SECOND };
    char path[PATH_BYTES];
    Error error;
    saving_make_world(folder, "214", path);
    Session *session = session_open(folder, path, &error);
    assert_succeeds(session && session_save(session, &error));
    sync_delay = NANOSECONDS_PER_SECOND / 5;
    int64_t longest = 0;
    int late = 0;
    for (int i = 0; i < FRAMES; i++) {
        int64_t start = os_now();
        saving_play(session, 1);
        session_save_soon(session);
        session_poll(session);
        int64_t time = os_now() - start;
        longest = MAX(longest, time);
        late += time > FRAME_TIME;
        os_sleep(MAX(FRAME_TIME - time, 0));
    }
    printf("syncs slowed to 200 ms: %d syncs over %d frames, %d late, longest step %.3f ms\n",
           delayed_syncs, FRAMES, late, milliseconds(longest));
    sync_delay = 0;
    session_destroy(session);
    saving_remove_tree(folder);
}

/* Frames at 60 a second, from a tap of that key until all that it began is over. */
static void measure_press(Desk *desk, const char *name, SDL_Scancode key, const char *screen) {
    App *app = desk->app;
    int64_t began = last_shown = os_now();
    int64_t waited = app->waited;
    longest_gap = 0;
    delayed_syncs = 0;
    for (int frame = 0; frame < 3 || app->holding || !worker_is_empty(app->worker); frame++) {
        int64_t due = os_now() + FRAME_TIME;
        if (frame == 0) {
            desk_tap(desk, key);
        } else {
            desk_frames(desk, 1);
        }
        note_shown();
        os_sleep(MAX(due - os_now(), 0));
    }
    assert_screen(desk, screen);
    printf("  %-20s %2d syncs, done in %4.0f ms (%4.0f standing still), longest gap %.1f ms\n",
           name, delayed_syncs, milliseconds(os_now() - began), milliseconds(app->waited - waited),
           milliseconds(longest_gap));
}

static void measure_slow_chores(void) {
    Desk *desk = desk_open("214");
    desk_frames(desk, TICKS_PER_SECOND);
    desk->hasty = true;
    sync_delay = NANOSECONDS_PER_SECOND / 5;
    printf("syncs slowed to 200 ms, and frames due every 16.7 ms:\n");
    measure_press(desk, "postcard", SDL_SCANCODE_P, "play");
    desk_tap(desk, SDL_SCANCODE_M);
    measure_press(desk, "exporting the map", SDL_SCANCODE_F3, "map");
    desk_tap(desk, SDL_SCANCODE_ESCAPE);
    measure_press(desk, "opening the library", SDL_SCANCODE_Z, "saves");
    desk_tap(desk, SDL_SCANCODE_F2);
    measure_press(desk, "checkpoint", SDL_SCANCODE_RETURN, "saves");
    measure_press(desk, "exporting a save", SDL_SCANCODE_F4, "exported");
    stack_apply(desk->app, SCREEN_UNWIND);
    stack_apply(desk->app, SCREEN_PUSH(options_screen(desk->app)));
    desk_frames(desk, 1);
    desk->app->settings.tips = false;
    measure_press(desk, "keeping the options", SDL_SCANCODE_ESCAPE, "play");
    desk_tap(desk, SDL_SCANCODE_ESCAPE);
    desk_tap(desk, SDL_SCANCODE_UP);
    measure_press(desk, "quitting", SDL_SCANCODE_RETURN, "closed");
    sync_delay = 0;
    desk_close(desk);
}

static void measure_list(const char *folder) {
    static const uint8_t PICTURE[20000];
    Seed seed = saving_seed("214");
    Session *session = session_new(folder, &seed);
    Error error;
    session_set_thumbnail(session, (Bytes){PICTURE, sizeof PICTURE});
    for (int i = 1; i < LISTED; i++) {
        assert_succeeds(saving_checkpoint(session, "Checkpoint", &error));
    }
    saving_close(session, NULL);
    int64_t best = INT64_MAX;
    for (int i = 0; i < OPENINGS; i++) {
        SaveList list;
        int64_t start = os_now();
        assert_succeeds(saves_list(folder, &list, &error) && list.count == LISTED);
        int64_t time = os_now() - start;
        best = MIN(best, time);
        saves_list_free(&list);
    }
    printf("listing %d saves: %.1f ms\n", LISTED, milliseconds(best));
    saving_remove_tree(folder);
}

int main(int count, char **arguments) {
    int64_t rooms = count > 1 ? strtoll(arguments[1], NULL, 10) : 1000000;
    char folder[PATH_BYTES];
    Error error;
    assert_succeeds(os_make_temporary_folder(folder, &error));
    double baseline = measure_world(folder, (Spread){"new world", 0, 1}, 0);
    for (int64_t size = rooms; size > 0 && size <= 10 * rooms; size *= 10) {
        measure_world(folder, (Spread){"square", size, square_root((uint64_t)size)}, baseline);
        measure_world(folder, (Spread){"straight walk", size, size}, baseline);
    }
    measure_slow_disk(folder);
    measure_slow_chores();
    measure_list(folder);
    return 0;
}
