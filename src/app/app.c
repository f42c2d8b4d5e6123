/* Starting up, the loop, and shutting down. */
#include "app/shell.h"
#include "app/worlds.h"
#include "base/memory.h"
#include "platform/folders.h"
#include "platform/settings_file.h"
#include "screens/common/chores.h"

#define HIDDEN_REST (NANOSECONDS_PER_SECOND / 20)
/* However fast presses come, the picture is shown this often. */
#define UNSHOWN_MOST (NANOSECONDS_PER_SECOND / 20)

/* Nanoseconds of work in each frame. */
typedef struct {
    int64_t *times;
    size_t count, capacity;
} FrameTimes;

static bool open_window(App *app, const char *assets, Error *error) {
    const AppOptions *options = &app->shell->options;
    char icon[PATH_BYTES];
    os_path_join(icon, assets, "art/icon.png");
    WindowOptions wanted = {.least = {CANVAS_WIDTH_MIN, CANVAS_HEIGHT_MIN},
                            .shape = app->settings.window,
                            .exact = options->window_width != 0,
                            .icon = icon};
    app->window = window_create(wanted, error);
    return app->window != NULL;
}

static void load_settings(App *app) {
    const AppOptions *options = &app->shell->options;
    Error unread;
    if (!settings_load(app->saves_folder, &app->settings, &unread)) {
        app_tell(app, unread.message);
    }
    app->stored_settings = app->settings;
    if (options->has_view) {
        app->settings.follow_view = options->view == VIEW_FOLLOW;
    }
    if (options->window_width) {
        app->settings.window =
            (Shape){.width = options->window_width, .height = options->window_height};
    }
    app->kept_settings = app->settings;
}

static bool start(App *app, Error *error) {
    Shell *shell = app->shell;
    char assets[PATH_BYTES];
    if (!window_start_video(error) || !folders_assets(shell->options.assets, assets, error) ||
        !folders_saves(shell->options.saves, shell->saves_folder, error) ||
        !saves_folder_fits(shell->saves_folder, error)) {
        return false;
    }
    load_settings(app);
    app->canvas = canvas_create(assets, error);
    app->land = app->canvas;
    app->input = input_create(&app->settings.bindings);
    app->ui = ui_create(app->canvas, app->input);
    if (!app->canvas || !worlds_open_first(app, error) || !open_window(app, assets, error)) {
        return false;
    }
    shell->own_land = canvas_create_beside(app->canvas);
    app->audio = audio_create(assets);
    stack_apply(app, SCREEN_RESET(app->sim ? play_screen(app) : title_screen(app)));
    return true;
}

App *app_create(const AppOptions *options, Error *error) {
    if (SDL_getenv("WANDERSEED_VERBOSE")) {
        SDL_LogSetPriority(SDL_LOG_CATEGORY_APPLICATION, SDL_LOG_PRIORITY_DEBUG);
    }
    App *app = memory_zeroed(1, sizeof *app);
    app->shell = memory_zeroed(1, sizeof *app->shell);
    app->shell->options = *options;
    app->saves_folder = app->shell->saves_folder;
    app->worker = worker_create();
    if (!start(app, error)) {
        app_destroy(app);
        return NULL;
    }
    return app;
}

static void close_world(App *app, void *context) {
    (void)context;
    worlds_close(app);
}

void app_end(App *app) {
    app->ending = true;
    chores_wait(app, "Finishing", close_world, NULL);
    chores_finish_all(app); /* so that settings which were not saved have another try */
    app_keep_settings(app);
    chores_finish_all(app);
}

void app_destroy(App *app) {
    if (!app) {
        return;
    }
    Shell *shell = app->shell;
    if (shell->screen_count) {
        stack_apply(app, SCREEN_RESET(NULL));
    }
    chores_finish_all(app);
    worker_destroy(app->worker);
    worlds_close(app);
    if (shell->scenery) {
        scene_destroy(shell->scenery_scene);
        sim_destroy(shell->scenery);
    }
    audio_destroy(app->audio);
    ui_destroy(app->ui);
    input_destroy(app->input);
    window_destroy(app->window);
    canvas_destroy(shell->own_land);
    canvas_destroy(app->canvas);
    SDL_Quit();
    buffer_free(&app->news);
    free(shell);
    free(app);
}

static int compare_times(const void *a, const void *b) {
    return SIGN(*(const int64_t *)a - *(const int64_t *)b);
}

static void print_times(FrameTimes *frames) {
    qsort(frames->times, frames->count, sizeof *frames->times, compare_times);
    static const size_t PERCENTILES[] = {50, 99};
    for (size_t index = 0; index < COUNT_OF(PERCENTILES); index++) {
        int64_t time = frames->times[(frames->count - 1) * PERCENTILES[index] / 100];
        printf("frame_ms_p%zu: %.3f\n", PERCENTILES[index], (double)time / 1e6);
    }
}

/* For reports of keys that do the wrong thing on some layout. */
static void log_keys(const App *app) {
    Buffer keys = {0};
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        buffer_print(&keys, " %s %s", bindings_name(action), input_label(app->input, action).text);
    }
    SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "keys%s", (const char *)keys.data);
    buffer_free(&keys);
}

/* Nanoseconds, but for those in which the game stood still. */
static int64_t game_time(const App *app) {
    return os_now() - app->waited;
}

static void show(App *app, int64_t began, FrameTimes *frames) {
    Shell *shell = app->shell;
    layers_show(app);
    if (shell->options.stats) {
        frames->times = memory_reserve(frames->times, &frames->capacity, frames->count + 1,
                                       sizeof *frames->times);
        frames->times[frames->count++] = game_time(app) - began;
    }
    window_present(app->window);
    if (++shell->frames == 1) {
        SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "shown");
        log_keys(app);
        audio_start(app->audio);
        input_find_pads();
    }
}

static void loop(App *app, FrameTimes *frames, Image *last_frame) {
    Shell *shell = app->shell;
    int64_t shown_at = game_time(app);
    bool hidden = false;
    shell->pacer = pacer_start(shown_at);
    while (shell->screen_count) {
        int64_t now = game_time(app);
        bool complete = app_frame(app, now);
        if (shell->screen_changed || (!complete && now < shown_at + UNSHOWN_MOST)) {
            continue;
        }
        if (hidden != window_is_hidden(app->window)) {
            hidden = !hidden;
            SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "window %s", hidden ? "hidden" : "restored");
        }
        if (hidden) {
            /* Not SDL_WaitEvent, which polls a thousand times a second if a pad is plugged in. */
            os_sleep(HIDDEN_REST);
            continue;
        }
        show(app, now, frames);
        shown_at = now;
        bool last = shell->frames == shell->options.frames;
        if (shell->options.screenshot && (last || !shell->options.frames)) {
            image_free(last_frame);
            *last_frame = layers_picture(app);
        }
        if (last) {
            worlds_rescue(app);
            return;
        }
        int rate = window_frame_rate(app->window);
        os_sleep(shell->away ? HIDDEN_REST : pacer_rest(&shell->pacer, game_time(app), rate));
    }
}

bool app_run(const AppOptions *options, Error *error) {
    App *app = app_create(options, error);
    if (!app) {
        return false;
    }
    FrameTimes frames = {0};
    Image last_frame = {0};
    loop(app, &frames, &last_frame);
    app_end(app);
    if (frames.count) {
        print_times(&frames);
    }
    bool pictured = !last_frame.pixels || image_save(&last_frame, NULL, options->screenshot, error);
    bool failed = app->failed;
    if (failed) {
        *error = app->failure;
    }
    free(frames.times);
    image_free(&last_frame);
    app_destroy(app);
    return pictured && !failed;
}
