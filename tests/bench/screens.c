/* The worst frame of every screen, from the press that opens it until it is closed: in a new world
 * and in one that has a great deal of everything, at 1080p and at 4K with the smallest pixels. The
 * large world is a story that the solver plays to its ending, and that play is timed too.
 *
 * A frame is the work of the window's thread up to the finished canvas; a 60 Hz frame is 16.7 ms.
 * "Still" is how long the game stood still behind its progress card, with the window alive.
 *
 *     bench_screens [SEED [CASE]]        CASE is a column, from 0; all by default
 */
#include <stdio.h>

#include "screens/common/chores.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/fishing/fishing.h"
#include "sim/features/fishing/waters.h"
#include "sim/features/sketches/sketches.h"
#include "sim/features/talk/talk.h"
#include "sim/features/vaults/vaults.h"
#include "support/desk.h"
#include "support/saving.h"
#include "support/stage.h"
#include "support/timing.h"
#include "verify/solve.h"
#include "world/explored.h"

#define KEY(name) SDL_SCANCODE_##name

enum {
    CASES = 4,
    ROWS_MAX = 64,
    LINGER = 12, /* frames after each press */
    JOURNAL_PAGES = 14,
    ROOMS_SIDE = 1000,
    BEACONS = 1000,
    POSTCARDS = 300,
    CHECKPOINTS = 200,
    NO_TICKS = 1000000, /* frames a second */
    WATCHED_RUN = 300,  /* of the solver's commands, of which... */
    WATCHED_SHARE = 8,  /* ...one run in so many is drawn */
};

typedef struct {
    char name[40];
    double worst[CASES], still[CASES]; /* milliseconds */
} Line;

typedef struct {
    Desk *desk;
    int column;
    int64_t commands;
    Line lines[ROWS_MAX];
    size_t count;
} Bench;

static Line *line_of(Bench *bench, const char *name) {
    Line *line = bench->lines;
    while (line < bench->lines + bench->count && strcmp(line->name, name) != 0) {
        line++;
    }
    bench->count = MAX(bench->count, (size_t)(line - bench->lines) + 1);
    text_format(line->name, sizeof line->name, "%s", name);
    return line;
}

/* One frame, with a tap of that key unless it is SDL_SCANCODE_UNKNOWN. */
static void frame(Bench *bench, const char *name, SDL_Scancode key) {
    App *app = bench->desk->app;
    int64_t waited = app->waited;
    int64_t start = thread_time();
    if (key) {
        desk_tap(bench->desk, key);
    } else {
        desk_frames(bench->desk, 1);
    }
    double taken = (double)(thread_time() - start) / 1e6;
    Line *line = line_of(bench, name);
    int column = bench->column;
    line->still[column] = MAX(line->still[column], (double)(app->waited - waited) / 1e6);
    /* While it is still, the thread's work is spread over many frames. */
    line->worst[column] = MAX(line->worst[column], app->waited > waited ? 0 : taken);
}

static void press(Bench *bench, const char *name, SDL_Scancode key, int times) {
    App *app = bench->desk->app;
    for (int time = 0; time < times; time++) {
        frame(bench, name, key);
        for (int after = 0; after < LINGER || app->holding || !worker_is_empty(app->worker);
             after++) {
            os_sleep(after < LINGER ? 0 : NANOSECONDS_PER_SECOND / TICKS_PER_SECOND);
            frame(bench, name, KEY(UNKNOWN));
        }
    }
}

static void open_screen(Bench *bench, const char *name, SDL_Scancode key, const char *screen) {
    press(bench, name, key, 1);
    assert_screen(bench->desk, screen);
}

static void go_back(Bench *bench) {
    stack_apply(bench->desk->app, SCREEN_UNWIND);
    press(bench, "going back", KEY(UNKNOWN), 1);
}

static void watch_command(void *context, Command command) {
    Bench *bench = context;
    App *app = bench->desk->app;
    app_step(app, command);
    int64_t place = bench->commands++ % (WATCHED_RUN * WATCHED_SHARE);
    if (place == 0) { /* the scene has missed all that came before */
        desk_frames(bench->desk, LINGER);
    } else if (place < WATCHED_RUN || talk_is_on(app->sim)) {
        frame(bench,
              talk_is_on(app->sim)      ? "talk"
              : vaults_inside(app->sim) ? "vault"
              : sim_outdoors(app->sim)  ? "play, by the solver"
                                        : "cave",
              KEY(UNKNOWN));
    }
}

static bool light_beacon(void *context, Landmark landmark) {
    Sim *sim = context;
    if (landmark.kind == LANDMARK_BEACON && !beacons_is_lit(sim, landmark.tile) &&
        !tile_equal(landmark.tile, beacons_of(sim)->sought)) {
        ledger_put(sim->ledger, ROW_BEACON, (Place){OUTDOORS, landmark.tile}, (Bytes){0});
        beacons_of(sim)->lit++;
    }
    return beacons_of(sim)->lit < BEACONS;
}

static void fill_world(Sim *sim) {
    for (int room = 0; room < ROOMS_SIDE * ROOMS_SIDE; room++) {
        sim->explored += explored_add(
            sim->ledger, OUTDOORS,
            (RoomPoint){room % ROOMS_SIDE - ROOMS_SIDE / 2, room / ROOMS_SIDE - ROOMS_SIDE / 2});
    }
    for (int reach = 50; beacons_of(sim)->lit < BEACONS; reach += 50) {
        gen_landmarks(sim_generator(sim), rooms_area((RoomPoint){0, 0}, reach), light_beacon, sim);
    }
    Random random = random_seeded(1, 1);
    for (int pin = 0; pin < PINS_MAX; pin++) {
        char name[32];
        text_format(name, sizeof name, "Something to see, %d", pin);
        TilePoint tile = tile_offset(sim_surface_tile(sim), (int)random_below(&random, 800) - 400,
                                     (int)random_below(&random, 500) - 250);
        sim_step(sim, (Command){COMMAND_PIN, .tile = tile, .text = name});
    }
}

static void fill_folder(Desk *desk) {
    char first[PATH_BYTES];
    os_path_join(first, desk->folder, "postcards/postcard-1.png");
    desk_tap(desk, KEY(P));
    chores_finish_all(desk->app);
    for (int number = 2; number <= POSTCARDS; number++) {
        char path[PATH_BYTES];
        text_format(path, sizeof path, "%s/postcards/postcard-%d.png", desk->folder, number);
        saving_copy(first, path);
    }
    Error error;
    app_take_picture(desk->app);
    for (int number = 0; number < CHECKPOINTS; number++) {
        assert_succeeds(saving_checkpoint(desk->app->session, "Checkpoint", &error));
    }
}

static void grow(Bench *bench) {
    Desk *desk = bench->desk;
    Sim *sim = desk->app->sim;
    Error error;
    fill_folder(desk);
    desk->rate = NO_TICKS;
    assert_succeeds(solve_story(sim, watch_command, bench, &error));
    desk->rate = TICKS_PER_SECOND;
    fill_world(sim);
    stage_stock(sim);
    for (int sketch = 0; sketch < SKETCHES_MAX; sketch++) {
        sketches_give(sim, (SketchRequest){sim_surface_tile(sim), 4, .means = {.axe = true}}, NULL);
    }
    assert_succeeds(session_save(desk->app->session, &error));
    stack_apply(desk->app, SCREEN_RESET(play_screen(desk->app)));
    desk_frames(desk, LINGER);
}

/* In the pond by the camp. */
static void fish(Bench *bench) {
    Sim *sim = bench->desk->app->sim;
    Rise rise;
    Stand stand;
    stage_stock(sim);
    stage_put_player(sim, sim->home);
    for (int tries = 0; !waters_rise(sim, (PatchPoint){0, 0}, &rise) || rise.age > RISE_TICKS / 4 ||
                        !waters_stand(sim, rise, &stand);
         tries++) {
        if (tries > 1000) {
            return;
        }
        sim->tick += RISE_TICKS / 4;
    }
    stage_put_player(sim, stand.tile);
    sim->player.facing = stand.facing;
    desk_frames(bench->desk, LINGER);
    press(bench, "fishing", KEY(E), 40);
}

static void tour_world(Bench *bench) {
    press(bench, "play", KEY(D), 4);
    press(bench, "postcard", KEY(P), 2);
    open_screen(bench, "pack", KEY(I), "inventory");
    press(bench, "pack", KEY(PAGEDOWN), 4);
    go_back(bench);
    open_screen(bench, "journal, opening", KEY(J), "journal");
    for (int page = 1; page <= JOURNAL_PAGES; page++) {
        char name[32];
        text_format(name, sizeof name, "journal, %d pages on", page);
        press(bench, name, KEY(PAGEDOWN), 1);
        press(bench, name, KEY(DOWN), 2);
    }
    go_back(bench);
    open_screen(bench, "map", KEY(M), "map");
    press(bench, "map", KEY(TAB), 3);
    press(bench, "map, zooming out", KEY(MINUS), 12);
    press(bench, "map, export", KEY(F3), 1);
    open_screen(bench, "places", KEY(F2), "map places");
    press(bench, "places", KEY(DOWN), 12);
    go_back(bench);
    open_screen(bench, "help", KEY(F1), "help");
    press(bench, "help", KEY(DOWN), 8);
    go_back(bench);
    while (bench->desk->app->shell->screen_count == 1) { /* it first puts away any message */
        press(bench, "pause", KEY(ESCAPE), 1);
    }
    stack_apply(bench->desk->app, SCREEN_PUSH(options_screen(bench->desk->app)));
    press(bench, "options", KEY(PAGEDOWN), 4);
    go_back(bench);
}

static void tour_library(Bench *bench) {
    open_screen(bench, "library", KEY(Z), "saves");
    press(bench, "library", KEY(DOWN), 16);
    open_screen(bench, "library, export", KEY(F4), "exported");
    press(bench, "library", KEY(ESCAPE), 1);
    press(bench, "pictures", KEY(PAGEUP), 1);
    press(bench, "pictures", KEY(DOWN), 4);
    go_back(bench);
}

/* Not by a key, so that the first frame afterwards is timed by itself. */
static void depart(Bench *bench, const char *name, Departure departure, const char *screen) {
    App *app = bench->desk->app;
    int64_t waited = app->waited;
    stack_apply(app, screen_depart(departure));
    line_of(bench, name)->still[bench->column] = (double)(app->waited - waited) / 1e6;
    open_screen(bench, name, KEY(UNKNOWN), screen);
}

static void tour_title(Bench *bench) {
    Departure back = departure_to(DEPART_LOAD, session_path(bench->desk->app->session));
    depart(bench, "title", (Departure){.kind = DEPART_TITLE}, "title");
    open_screen(bench, "new world", KEY(N), "seed");
    go_back(bench);
    depart(bench, "opening the world", back, "play");
}

static void measure(Bench *bench, const char *seed) {
    bool large = bench->column % 2;
    Desk *desk = bench->desk = desk_open(seed);
    App *app = desk->app;
    bool fine = bench->column >= 2;
    app->settings.window = (Shape){.width = fine ? 3840 : 1920, .height = fine ? 2160 : 1080};
    SDL_SetWindowSize(desk_window(), app->settings.window.width, app->settings.window.height);
    app->settings.scale = fine;
    app->settings.text_size = fine ? TEXT_SMALL : TEXT_LARGE;
    app_step(app, (Command){.kind = COMMAND_STORY});
    desk_frames(desk, LINGER);
    if (large) {
        grow(bench);
    }
    desk->hasty = true;
    tour_world(bench);
    tour_library(bench);
    fish(bench);
    tour_title(bench);
    desk_close(desk);
}

int main(int count, char **arguments) {
    static Bench bench;
    for (bench.column = 0; bench.column < CASES; bench.column++) {
        if (count <= 2 || bench.column == SDL_atoi(arguments[2])) {
            measure(&bench, count > 1 ? arguments[1] : "214");
        }
    }
    printf("%-24s%16s%16s%16s%16s\n", "worst ms (and still)", "1080p, new", "1080p, large",
           "4K, new", "4K, large");
    for (const Line *line = bench.lines; line < bench.lines + bench.count; line++) {
        printf("%-24s", line->name);
        for (int column = 0; column < CASES; column++) {
            char cell[32];
            text_format(cell, sizeof cell, line->still[column] > 0 ? "%.1f (%.0f)" : "%.1f",
                        line->worst[column], line->still[column]);
            printf("%16s", line->worst[column] > 0 ? cell : "-");
        }
        printf("\n");
    }
    return 0;
}
