#include "support/desk.h"

#include "base/memory.h"
#include "screens/common/chores.h"
#include "support/proof.h"
#include "support/saving.h"
#include "ui/ui_private.h"

static void choose_drivers(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
}

void desk_start_video(void) {
    choose_drivers();
    Error error;
    assert_true(window_start_video(&error));
}

void desk_launch(Desk *desk, const char *seed) {
    choose_drivers();
    Seed read;
    Error error;
    assert_true(!seed || seed_read(seed, &read, &error));
    AppOptions options = {.saves = desk->folder,
                          .assets = BUILD_FOLDER "/assets",
                          .seed = seed ? &read : NULL,
                          .has_mode = true,
                          .mode = MODE_WANDER,
                          .window_width = CANVAS_WIDTH_MIN,
                          .window_height = CANVAS_HEIGHT_MIN};
    desk->app = app_create(&options, &error);
    if (!desk->app) {
        fail_msg("%s", error.message);
        return;
    }
    desk->app->shell->pacer = pacer_start(desk->now);
    desk_frames(desk, 1);
}

Desk *desk_open(const char *seed) {
    Desk *desk = memory_zeroed(1, sizeof *desk);
    desk->rate = TICKS_PER_SECOND;
    Error error;
    assert_true(os_make_temporary_folder(desk->folder, &error));
    SDL_setenv(OS_HOME_VARIABLE, desk->folder, true);
    SDL_setenv("PATH", desk->folder, true); /* so that no real file manager is opened */
    desk_launch(desk, seed);
    return desk;
}

void desk_reopen(Desk *desk, const char *seed) {
    desk_send(desk, (SDL_Event){.type = SDL_QUIT});
    assert_screen(desk, "closed");
    app_end(desk->app);
    app_destroy(desk->app);
    desk_launch(desk, seed);
}

void desk_close(Desk *desk) {
    app_destroy(desk->app);
    saving_remove_tree(desk->folder);
    free(desk);
}

/* One frame, or the passes that make it up. */
static void pass_frame(Desk *desk) {
    bool opening = true;
    /* A screen takes no events and no ticks in the pass that opens it. */
    for (bool done = false; stack_top(desk->app) && (!done || opening);) {
        opening = desk->app->shell->screen_changed;
        done = app_frame(desk->app, desk->now);
    }
}

static bool is_held(const App *app) {
    return app->holding || app->shell->event_waiting;
}

void desk_frames(Desk *desk, int count) {
    for (int frame = 0; frame < count; frame++) {
        desk->now += (NANOSECONDS_PER_SECOND + desk->rate - 1) / desk->rate;
        pass_frame(desk);
        while (!desk->hasty && stack_top(desk->app) &&
               (is_held(desk->app) || !worker_is_empty(desk->app->worker))) {
            chores_finish_all(desk->app);
            if (is_held(desk->app)) {
                os_sleep(NANOSECONDS_PER_MILLISECOND); /* it may be waiting for an autosave */
                pass_frame(desk);
            }
        }
    }
}

void desk_send(Desk *desk, SDL_Event event) {
    if (event.type == SDL_TEXTINPUT || event.type == SDL_TEXTEDITING ||
        event.type == SDL_DROPFILE) {
        /* sdl2-compat crashes when these are pushed, so they go ahead of the queue. */
        desk->app->shell->event = event;
        desk->app->shell->event_waiting = true;
    } else {
        SDL_PushEvent(&event);
    }
    desk_frames(desk, 1);
}

static SDL_Event key_event(SDL_Scancode key, SDL_Keymod modifiers, bool down) {
    return (SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .keysym = {key, SDL_GetKeyFromScancode(key), (Uint16)modifiers, 0}}};
}

void desk_key(Desk *desk, SDL_Scancode key, bool down) {
    desk_send(desk, key_event(key, KMOD_NONE, down));
}

void desk_chord(Desk *desk, SDL_Keymod modifiers, SDL_Scancode key) {
    SDL_Event down = key_event(key, modifiers, true);
    SDL_PushEvent(&down);
    desk_send(desk, key_event(key, modifiers, false));
}

void desk_tap(Desk *desk, SDL_Scancode key) {
    desk_chord(desk, KMOD_NONE, key);
}

void desk_type(Desk *desk, const char *text) {
    /* Long text comes in pieces, and only while text input is on. */
    while (*text && SDL_IsTextInputActive()) {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        text += SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
        desk_send(desk, event);
    }
}

void desk_window_event(Desk *desk, SDL_WindowEventID kind) {
    desk_send(desk, (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)kind}});
}

void desk_drop(Desk *desk, const char *path) {
    Shell *shell = desk->app->shell;
    shell->event.drop = (SDL_DropEvent){.type = SDL_DROPFILE, .file = SDL_strdup(path)};
    desk_send(desk, shell->event);
}

void desk_mouse(Desk *desk, SDL_Point at, int button, bool down) {
    desk_send(desk, (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                           .button = (Uint8)button,
                                           .clicks = 1,
                                           .x = at.x,
                                           .y = at.y}});
}

void desk_click(Desk *desk, SDL_Point at) {
    int scale = window_largest_scale(desk->app->window);
    at = (SDL_Point){at.x * scale, at.y * scale};
    desk_mouse(desk, at, SDL_BUTTON_LEFT, true);
    desk_mouse(desk, at, SDL_BUTTON_LEFT, false);
    desk_frames(desk, 1);
}

SDL_Rect desk_widget(const Desk *desk, int index) {
    const Ui *ui = desk->app->ui;
    assert_true(index < ui->widget_count && index >= -ui->widget_count);
    return ui->widgets[index < 0 ? ui->widget_count + index : index].area;
}

void desk_click_widget(Desk *desk, int index) {
    SDL_Rect area = desk_widget(desk, index);
    desk_click(desk, (SDL_Point){area.x + area.w / 2, area.y + area.h / 2});
}

SDL_Window *desk_window(void) {
    SDL_Window *window = NULL;
    for (Uint32 id = 1; !window; id++) {
        window = SDL_GetWindowFromID(id);
    }
    return window;
}

const char *desk_screen(const Desk *desk) {
    return stack_top(desk->app) ? stack_top(desk->app)->type->name : "closed";
}

const char *desk_toast(const Desk *desk) {
    return desk->app->ui->toasts[0].text;
}

bool desk_says(Desk *desk, const char *text) {
    Proof proof = {0};
    proof_watch(&proof, desk->app->canvas);
    bool seen = proof_shows(&proof, desk, text);
    canvas_watch(desk->app->canvas, NULL);
    buffer_free(&proof.faults);
    buffer_free(&proof.page);
    return seen;
}

SaveList desk_saves(const Desk *desk) {
    SaveList list = {0};
    Error error;
    assert_true(saves_list(desk->folder, &list, &error));
    return list;
}

size_t desk_save_count(const Desk *desk) {
    SaveList saves = desk_saves(desk);
    size_t count = 0;
    for (size_t index = 0; index < saves.count; index++) {
        count += !saves.entries[index].deleted;
    }
    saves_list_free(&saves);
    return count;
}

void desk_enter_seed(Desk *desk, const char *text) {
    desk_tap(desk, SDL_SCANCODE_N);
    desk_type(desk, text);
    desk_tap(desk, SDL_SCANCODE_RETURN);
}

void desk_answer_prompt(Desk *desk, const char *text) {
    assert_screen(desk, "prompt");
    desk_type(desk, text);
    desk_tap(desk, SDL_SCANCODE_RETURN);
}
