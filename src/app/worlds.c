#include "app/worlds.h"

#include <inttypes.h>
#include <string.h>

#include "app/shell.h"
#include "gen/place_name.h"
#include "image/postcard.h"
#include "platform/folders.h"
#include "replay/file_kind.h"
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

/* Takes the game, and the playback if there is one. */
static void adopt(App *app, Session *session, Playback *playback) {
    worlds_close(app);
    app->session = session;
    app->playback = playback;
    app->sim = session_sim(session);
    app->scene = scene_create();
    app->arrival = app->sim->events;
    app->offers_story = false;
    app->soundscape = (Soundscape){0};
    app->playback_over = false;
    app->pictured_tick = -1;
    app->warned_at = 0;
}

/* Takes a world that was opened from its save, unless that failed. */
static bool resume_world(App *app, Session *session) {
    if (session) {
        adopt(app, session, NULL);
        app_consider_story(app);
    }
    return session != NULL;
}

static void announce(const App *app) {
    const Seed *seed = &app->sim->seed;
    fprintf(stderr, "seed: %s (%" PRIu64 ")\n", seed->typed, seed->number);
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

/* `seed` and `load` offer a world to a recording that names none; either may be NULL. */
static bool watch(App *app, const char *path, const Seed *seed, const char *load, Error *error) {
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

/* Today's daily world is a race, and so begins in wander. */
static void begin_world(App *app, const Seed *seed) {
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
        begin_world(app, seed);
    }
    bool opened = !first || resume_world(app, session_open(app->saves_folder, first->path, error));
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
        return watch(app, options->replay, options->seed, options->load, error);
    }
    if (options->load) {
        return resume_world(app, session_open(app->saves_folder, options->load, error));
    }
    if (options->fresh) {
        begin_world(app, options->seed);
        return true;
    }
    return continue_seed(app, options->seed, error);
}

static bool start_recording(App *app, Error *error) {
    const char *path = app->shell->options.record;
    app->shell->options.record = NULL;
    return !path || session_record(app->session, path, error);
}

bool worlds_open_first(App *app, Error *error) {
    const AppOptions *options = &app->shell->options;
    if (!options->seed && !options->load && !options->replay) {
        return true;
    }
    if (!open_asked_world(app, error) || !start_recording(app, error)) {
        return false;
    }
    announce(app);
    return true;
}

static Transition refuse(App *app, const Error *error) {
    ui_toast(app->ui, TOAST_TROUBLE, "%s", error->message);
    return SCREEN_STAY;
}

static Transition enter(App *app) {
    Error error;
    if (!start_recording(app, &error)) {
        refuse(app, &error);
        app_fail_at_exit(app, &error);
    }
    announce(app);
    return SCREEN_RESET(play_screen(app));
}

static void pin_place(App *app, TilePoint tile) {
    char name[PLACE_NAME_BYTES];
    Error error;
    place_name(world_generator(app->sim->world), tile, name);
    if (app_order(app, (Command){COMMAND_PIN, .tile = tile, .text = name}, &error)) {
        app_step(app, (Command){COMMAND_POINT, .tile = tile});
        ui_toast(app->ui, TOAST_NEWS, "Pinned " KEY_WORDS("%s") ", %s", name,
                 wording_way(sim_surface_tile(app->sim), tile).text);
    } else {
        refuse(app, &error);
    }
}

static Transition load(App *app, const Departure *departure) {
    const char *path = departure->path;
    Error error;
    Session *session = session_load(app->session, app->saves_folder, path,
                                    *departure->into ? departure->into : NULL, &error);
    if (session) {
        Transition transition = SCREEN_UNWIND;
        if (session != app->session) {
            resume_world(app, session);
            transition = enter(app);
        }
        if (departure->pin) {
            pin_place(app, departure->seed.tile);
        }
        return transition;
    }
    SaveEntry entry = {0};
    os_path_append(entry.path, path, "");
    Error damage;
    if (!saves_examine(&entry, &damage) && entry.has_backup) {
        return SCREEN_PUSH(damaged_screen(&entry, &damage));
    }
    return refuse(app, &error);
}

static Transition arrive(App *app, const Departure *departure) {
    Error error;
    switch (departure->kind) {
    case DEPART_NEW:
        begin_world(app, &departure->seed);
        return enter(app);
    case DEPART_LOAD:
        return load(app, departure);
    case DEPART_WATCH:
        return watch(app, departure->path, NULL, NULL, &error) ? enter(app) : refuse(app, &error);
    case DEPART_TITLE:
        worlds_close(app);
        return SCREEN_RESET(title_screen(app));
    default:
        worlds_close(app);
        return SCREEN_RESET(NULL);
    }
}

static Transition save_and_arrive(App *app, const Departure *departure) {
    Error error;
    return app_save(app, &error) ? arrive(app, departure)
                                 : SCREEN_PUSH(unsaved_screen(departure, &error));
}

static Transition abandon(App *app, const Departure *departure) {
    worlds_close(app);
    /* Whatever comes next may fail to open, and the screens beneath have lost their world. */
    Transition next = arrive(app, departure);
    if (next.kind == TRANSITION_RESET) {
        return next;
    }
    if (next.screen) {
        ui_toast(app->ui, TOAST_TROUBLE, "That save is damaged: recover it from the library");
        free(next.screen);
    }
    return SCREEN_RESET(title_screen(app));
}

static Transition visit(App *app, const Seed *seed) {
    SaveList list;
    Error ignored; /* leaving this world, or saving the next, will say what is wrong */
    app_save(app, &ignored);
    saves_list_seed(app->saves_folder, seed->number, &list, &ignored);
    app_mention_unknown(app, &list);
    size_t count = 0;
    for (size_t index = 0; index < list.count; index++) {
        if (saves_is_on_offer(&list.entries[index], seed)) {
            list.entries[count++] = list.entries[index];
        }
    }
    list.count = count;
    if (count > 1 || (count == 1 && !saves_is_world(&list.entries[0], seed))) {
        return SCREEN_PUSH(choice_screen(seed, list));
    }
    Departure departure = count ? departure_to(DEPART_LOAD, list.entries[0].path)
                                : (Departure){DEPART_NEW, .seed = *seed};
    saves_list_free(&list);
    return save_and_arrive(app, &departure);
}

static Transition open_file(App *app, const char *path) {
    if (app->session && os_same_file(path, session_path(app->session))) {
        return SCREEN_UNWIND; /* and reading it would drop SQLite's lock */
    }
    Error error;
    FileKind kind = FILE_SAVE;
    if (!file_kind(path, &kind, &error)) {
        return refuse(app, &error);
    }
    if (kind == FILE_POSTCARD) {
        Seed seed;
        return postcard_load(path, &seed, &error) ? visit(app, &seed) : refuse(app, &error);
    }
    Departure departure = departure_to(kind == FILE_RECORDING ? DEPART_WATCH : DEPART_LOAD, path);
    return save_and_arrive(app, &departure);
}

static Transition depart(App *app, const Departure *departure) {
    switch (departure->kind) {
    case DEPART_SEED:
        return visit(app, &departure->seed);
    case DEPART_FILE:
        return open_file(app, departure->path);
    default:
        return departure->abandon ? abandon(app, departure) : save_and_arrive(app, departure);
    }
}

typedef struct {
    const Departure *departure;
    Transition transition;
} Passage;

static void make_passage(App *app, void *context) {
    Passage *passage = context;
    passage->transition = depart(app, passage->departure);
}

Transition worlds_depart(App *app, const Departure *departure) {
    bool leaving = departure->kind == DEPART_QUIT || departure->kind == DEPART_TITLE;
    Passage passage = {.departure = departure};
    chores_wait(app, leaving ? "Saving" : "Opening the world", make_passage, &passage);
    return passage.transition;
}
