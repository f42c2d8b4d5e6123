/* Going from one world to another, or to none, with the questions that can arise on the way. */
#include "app/shell.h"
#include "app/worlds.h"
#include "gen/place_name.h"
#include "image/postcard.h"
#include "replay/file_kind.h"
#include "screens/common/chores.h"
#include "screens/common/wording.h"

static Transition refuse(App *app, const Error *error) {
    ui_toast(app->ui, TOAST_TROUBLE, "%s", error->message);
    return SCREEN_STAY;
}

static Transition enter(App *app) {
    Error error;
    if (!worlds_announce(app, &error)) {
        refuse(app, &error);
        app_fail_at_exit(app, &error);
    }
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
            worlds_resume(app, session);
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
        worlds_begin(app, &departure->seed);
        return enter(app);
    case DEPART_LOAD:
        return load(app, departure);
    case DEPART_WATCH:
        return worlds_watch(app, departure->path, NULL, NULL, &error) ? enter(app)
                                                                      : refuse(app, &error);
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
    if (passage->transition.kind == TRANSITION_RESET && passage->transition.screen) {
        stack_prepare(app);
    }
}

Transition departure_make(App *app, const Departure *departure) {
    bool leaving = departure->kind == DEPART_QUIT || departure->kind == DEPART_TITLE;
    Passage passage = {.departure = departure};
    chores_wait(app, leaving ? "Saving" : "Opening the world", make_passage, &passage);
    return passage.transition;
}
