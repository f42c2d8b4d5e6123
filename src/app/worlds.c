#include "app/worlds.h"

#include <inttypes.h>
#include <string.h>

#include "app/shell.h"
#include "platform/folders.h"
#include "screens/common/chores.h"
#include "screens/common/wording.h"

enum { PICTURE_TICKS = 60 * TICKS_PER_SECOND, WARNING_MILLISECONDS = 20000 };

static void stop_recording(App *app) {
    Error error;
    if (app->session && !session_stop_recording(app->session, &error)) {
        ui_toast(app->ui, TOAST_TROUBLE, "%s", error.message);
        app_fail_at_exit(app, &error);
    }
}

static void gather_news(App *app) {
    Buffer news = app->session ? session_take_news(app->session) : (Buffer){0};
    if (news.size > 0) {
        app_tell(app, (const char *)news.data);
    }
    buffer_free(&news);
}

void worlds_close(App *app) {
    stop_recording(app);
    gather_news(app);
    if (app->scene) {
        scene_destroy(app->scene);
    }
    if (app->playback) {
        playback_close(app->playback);
    }
    session_destroy(app->session);
    app->session = NULL;
    app->sim = NULL;
    app->scene = NULL;
    app->playback = NULL;
}

/* Takes the session, and the playback if there is one. */
static void adopt(App *app, Session *session, Playback *playback) {
    worlds_close(app);
    app->session = session;
    app->playback = playback;
    app->sim = session_sim(session);
    app->scene = scene_create();
    app->arrival = app->sim->events;
    app->resumed = app->offers_story = false;
    app->soundscape = (Soundscape){0};
    app->playback_over = false;
    app->pictured_tick = -1;
    app->warned_at = 0;
}

bool worlds_resume(App *app, Session *session) {
    if (session) {
        adopt(app, session, NULL);
        app->resumed = true;
        app_consider_story(app);
    }
    return session != NULL;
}

void worlds_tend(App *app) {
    Shell *shell = app->shell;
    if (shell->frames > 0 &&
        (app->pictured_tick < 0 || app->sim->tick >= app->pictured_tick + PICTURE_TICKS)) {
        app_take_picture(app);
    }
    session_poll(app->session);
    gather_news(app);
    SessionStatus status = session_status(app->session);
    if (status.state == SAVING_FAILED &&
        (!app->warned_at || app->now >= app->warned_at + WARNING_MILLISECONDS)) {
        ui_toast(app->ui, TOAST_TROUBLE, "Not saved, but trying again. %s", status.message);
        app->warned_at = app->now + 1;
    } else if (status.state == SAVING_DONE && app->warned_at) {
        ui_toast(app->ui, TOAST_NEWS, "Saved: nothing was lost");
        app->warned_at = 0;
    }
}

static void rescue(App *app, void *context) {
    (void)context;
    Error error;
    if (app_save(app, &error)) {
        return;
    }
    char folder[PATH_BYTES];
    folders_refuge(folder);
    Error again;
    if (session_save_elsewhere(app->session, folder, &again) ||
        (os_make_temporary_folder(folder, &again) &&
         session_save_elsewhere(app->session, folder, &again))) {
        error_set(&error, "%s; the world was saved as %s instead", error.message,
                  session_path(app->session));
    }
    app_fail_at_exit(app, &error);
}

void worlds_rescue(App *app) {
    chores_wait(app, "Saving", rescue, NULL);
}

bool worlds_watch(App *app, const char *path, const Seed *seed, const char *load, Error *error) {
    Playback *playback = playback_open(path, error);
    if (!playback) {
        return false;
    }
    Save save = {0};
    Sim *sim = NULL;
    if (!load || save_read(load, &save, error)) {
        sim = playback_begin(playback, seed, save.sim, error);
        save.sim = NULL;
        save_free(&save);
    }
    if (!sim) {
        playback_close(playback);
        return false;
    }
    adopt(app, session_unsaved(sim), playback);
    if (playback_caveat(playback)) {
        app_tell(app, playback_caveat(playback));
    }
    return true;
}

void worlds_begin(App *app, const Seed *seed) {
    const AppOptions *options = &app->shell->options;
    char today[DATE_BYTES];
    os_utc_date(os_wall_time(), today);
    adopt(app, session_new(app->saves_folder, seed), NULL);
    if (options->has_mode ? options->mode == MODE_STORY : strcmp(seed->typed, today) != 0) {
        const Events *prologue = session_step(app->session, (Command){.kind = COMMAND_STORY});
        if (prologue->message.count > 0) {
            app->arrival = *prologue;
        }
    }
}

/* With nobody to ask, a seed goes on in the world of it that was played last. */
static bool continue_seed(App *app, const Seed *seed, Error *error) {
    SaveList list;
    Error unlisted; /* then there is no save to be had */
    saves_list_seed(app->saves_folder, seed->number, &list, &unlisted);
    app_mention_unknown(app, &list);
    const SaveEntry *first = saves_find(&list, seed);
    if (!first) {
        worlds_begin(app, seed);
    }
    bool opened = !first || worlds_resume(app, session_open(app->saves_folder, first->path, error));
    int64_t count = 0;
    for (size_t index = 0; index < list.count; index++) {
        count += saves_is_world(&list.entries[index], seed);
    }
    if (opened && first && count > 1 && !first->stray) {
        char news[sizeof(Error)];
        text_format(news, sizeof news, "This is “%s”. The library has %s of its seed",
                    session_name(app->session), wording_count(count - 1, "other world").text);
        app_tell(app, news);
    }
    saves_list_free(&list);
    return opened;
}

static bool open_asked_world(App *app, Error *error) {
    const AppOptions *options = &app->shell->options;
    if (options->replay) {
        app->playback_asked = true;
        return worlds_watch(app, options->replay, options->seed, options->load, error);
    }
    if (options->load) {
        return worlds_resume(app, session_open(app->saves_folder, options->load, error));
    }
    if (options->fresh) {
        worlds_begin(app, options->seed);
        return true;
    }
    return continue_seed(app, options->seed, error);
}

bool worlds_announce(App *app, Error *error) {
    const char *path = app->shell->options.record;
    app->shell->options.record = NULL;
    if (path && !session_record(app->session, path, error)) {
        return false;
    }
    const Seed *seed = &app->sim->seed;
    fprintf(stderr, "seed: %s (%" PRIu64 ")\n", seed->typed, seed->number);
    return true;
}

bool worlds_open_first(App *app, Error *error) {
    const AppOptions *options = &app->shell->options;
    bool asked = options->seed || options->load || options->replay;
    return !asked || (open_asked_world(app, error) && worlds_announce(app, error));
}
