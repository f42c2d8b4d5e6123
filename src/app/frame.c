/* One frame: events, then ticks, then the picture. */
#include "app/shell.h"
#include "app/worlds.h"
#include "screens/common/chores.h"

SceneOptions app_scene_options(const App *app) {
    const Settings *settings = &app->settings;
    return (SceneOptions){.view = settings->follow_view ? VIEW_FOLLOW : VIEW_ROOMS,
                          .slide = settings->slide,
                          .reduced_motion = settings->reduced_motion,
                          .high_contrast = settings->high_contrast};
}

static void apply_settings(App *app) {
    Settings *settings = &app->settings;
    Window *window = app->window;
    window_follow(window, &settings->window, app->now);
    input_set_run_toggles(app->input, settings->run_toggles);
    layers_fit(app);
    const int volumes[BUS_COUNT] = {[BUS_MUSIC] = settings->music_volume,
                                    [BUS_AMBIENCE] = settings->ambience_volume,
                                    [BUS_EFFECTS] = settings->effects_volume};
    for (Bus bus = 0; bus < BUS_COUNT; bus++) {
        audio_set_volume(app->audio, bus,
                         VOLUME_FULL * volumes[bus] * settings->master_volume /
                             (VOLUME_STEPS * VOLUME_STEPS));
    }
    if (app->scene) {
        scene_set_options(app->scene, app_scene_options(app));
    }
}

static void show_news(App *app) {
    Buffer *news = &app->news;
    if (news->size > 0) {
        ui_toast(app->ui, TOAST_LASTING, "%s", (const char *)news->data);
        buffer_free(news);
    }
}

/* A signal, or a second try at closing the window, may have nobody behind it to answer a question.
 */
static Transition quit_unattended(App *app) {
    worlds_rescue(app);
    return SCREEN_RESET(NULL);
}

static Transition handle_window(App *app, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_CLOSE) {
        return is_unsaved_screen(stack_top(app)) ? quit_unattended(app) : SCREEN_QUIT;
    }
    if (event->event == SDL_WINDOWEVENT_FOCUS_LOST ||
        event->event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        app->shell->away = event->event == SDL_WINDOWEVENT_FOCUS_LOST;
        SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "focus %s",
                     app->shell->away ? "lost" : "gained");
        if (app->shell->away && app->session) {
            session_save_soon(app->session);
        }
    }
    return SCREEN_STAY;
}

static Transition handle_event(App *app, SDL_Event *event) {
    window_handle(app->window, event);
    input_handle(app->input, event);
    Transition transition = SCREEN_STAY;
    if (event->type == SDL_QUIT) {
        transition = quit_unattended(app);
    } else if (event->type == SDL_WINDOWEVENT) {
        transition = handle_window(app, &event->window);
    } else if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture) {
        audio_reconnect(app->audio);
    } else if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        if (event->type == SDL_DROPFILE) {
            transition = screen_depart(departure_to(DEPART_FILE, event->drop.file));
        }
        SDL_free(event->drop.file);
    }
    return transition;
}

static Transition take_events(App *app) {
    Shell *shell = app->shell;
    Action hinted = ACTION_COUNT;
    if (ui_take_hint(app->ui, &hinted)) {
        input_press(app->input, hinted);
    }
    Transition transition = SCREEN_STAY;
    while (transition.kind == TRANSITION_STAY &&
           (shell->event_waiting || SDL_PollEvent(&shell->event))) {
        shell->event_waiting = !input_accepts(app->input, &shell->event);
        if (shell->event_waiting) {
            break;
        }
        transition = handle_event(app, &shell->event);
    }
    return transition;
}

static Transition run_ticks(App *app, int count) {
    Shell *shell = app->shell;
    Screen *top = stack_top(app);
    Transition transition = SCREEN_STAY;
    for (int tick = 0; tick < count && transition.kind == TRANSITION_STAY; tick++) {
        if (!app->sim && shell->scenery && !app->settings.reduced_motion) {
            sim_step(shell->scenery, (Command){.kind = COMMAND_WAIT});
            scene_tick(shell->scenery_scene, shell->scenery);
        }
        if (top->type->tick) {
            transition = top->type->tick(top, app);
        }
        input_end_tick(app->input);
    }
    return transition;
}

static Transition draw(App *app) {
    Shell *shell = app->shell;
    app->fraction = shell->away ? 1 : pacer_fraction(&shell->pacer);
    Transition transition = stack_draw(app);
    chores_draw(app);
    audio_play(app->audio, ui_end_frame(app->ui));
    if (input_pressed(app->input, ACTION_FULL_SCREEN)) {
        app->settings.window.full_screen = !app->settings.window.full_screen;
    }
    SDL_Rect caret;
    if (window_set_caret(app->window, ui_typing(app->ui, &caret) ? &caret : NULL)) {
        int queued = SDL_PeepEvents(NULL, 0, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_KEYDOWN);
        input_type_ahead(app->input,
                         queued + (shell->event_waiting && shell->event.type == SDL_KEYDOWN));
    }
    window_keep_awake(input_pad_in_use(app->input));
    SDL_ShowCursor(input_device(app->input) != DEVICE_PAD);
    if (shell->screen_changed) {
        shell->screen_changed = false;
        window_set_title(app->window, app->playback  ? "recording"
                                      : app->session ? session_name(app->session)
                                                     : NULL);
        SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "screen %s", stack_top(app)->type->name);
    }
    return transition;
}

bool app_frame(App *app, int64_t now) {
    Shell *shell = app->shell;
    app->now = (uint64_t)(now / NANOSECONDS_PER_MILLISECOND);
    SDL_Rect caret;
    input_begin_frame(app->input, app->now, ui_typing(app->ui, &caret));
    bool held = chores_begin_frame(app);
    if (held) {
        input_hold(app->input);
    }
    /* A new screen is drawn once before it gets any keys, so that its text field is ready. */
    bool opening = shell->screen_changed;
    Transition transition = opening ? SCREEN_STAY : take_events(app);
    apply_settings(app);
    ui_begin_frame(app->ui, app->now, app->settings.high_contrast, app->settings.reduced_motion);
    if (app->session) {
        worlds_tend(app);
    }
    show_news(app);
    int ticks = pacer_ticks(&shell->pacer, now);
    bool attended = !shell->away && !window_is_hidden(app->window);
    audio_set_hidden(app->audio, !attended);
    if (transition.kind == TRANSITION_STAY && !opening && attended) {
        transition = run_ticks(app, ticks);
    }
    if (transition.kind == TRANSITION_STAY && (opening || !window_is_hidden(app->window))) {
        transition = draw(app);
    }
    stack_apply(app, transition);
    return transition.kind == TRANSITION_STAY && (held || !shell->event_waiting);
}
