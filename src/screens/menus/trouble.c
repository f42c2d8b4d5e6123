/* The two questions that stand between a player and a lost world: a save that cannot be written,
 * and one that is damaged. */
#include "platform/folders.h"
#include "screens/common/chores.h"
#include "screens/common/wording.h"
#include "screens/screens.h"
#include "ui/dialog.h"
#include "ui/field.h"

typedef struct {
    Screen screen;
    Departure departure;
    Error error;
    bool saved;
} UnsavedScreen;

/* Something done to a file or in a folder, and how it went. */
typedef struct {
    const char *path;
    Error *error;
    bool done;
} Remedy;

static void save_there(App *app, void *context) {
    Remedy *remedy = context;
    remedy->done = session_save_elsewhere(app->session, remedy->path, remedy->error);
}

static void save_again(App *app, void *context) {
    UnsavedScreen *self = context;
    self->saved = app_save(app, &self->error);
}

static void recover(App *app, void *context) {
    (void)app;
    Remedy *remedy = context;
    remedy->done = saves_recover(remedy->path, remedy->error);
}

static bool save_elsewhere(App *app, void *context, const char *typed, Error *error) {
    UnsavedScreen *self = context;
    char folder[PATH_BYTES];
    if (!folders_read(typed, folder, error)) {
        return false;
    }
    Remedy remedy = {folder, .error = error};
    chores_wait(app, "Saving", save_there, &remedy);
    self->saved = remedy.done;
    if (self->saved) {
        app->warned_at = 0; /* this says more than the usual all-clear */
        fprintf(stderr, "The world was saved as %s\n", session_path(app->session));
        ui_toast(app->ui, TOAST_NEWS, "Saved as %s", session_path(app->session));
    }
    return self->saved;
}

static Transition draw_unsaved(Screen *screen, App *app) {
    UnsavedScreen *self = (UnsavedScreen *)screen;
    enum { ELSEWHERE, AGAIN, ABANDON, STAY };
    static const Answer ANSWERS[] = {{"Save in another folder", BUTTON_PRIMARY},
                                     {"Try again", BUTTON_PLAIN},
                                     {"Leave without saving", BUTTON_DANGER},
                                     {"Stay", BUTTON_PLAIN}};
    char folder[PATH_BYTES];
    switch (ui_dialog(app->ui, "This world is not saved", self->error.message, ANSWERS,
                      COUNT_OF(ANSWERS))) {
    case ELSEWHERE:
        folders_refuge(folder);
        return SCREEN_PUSH(prompt_screen((Prompt){"Save in this folder", folder, NULL, "Save",
                                                  FIELD_CHARACTERS_MAX, save_elsewhere, self}));
    case AGAIN:
        chores_wait(app, "Saving", save_again, self);
        if (!self->saved) {
            ui_toast(app->ui, TOAST_TROUBLE, "It still cannot be saved");
        }
        return SCREEN_STAY;
    case ABANDON:
        self->departure.abandon = true;
        return screen_depart(self->departure);
    case STAY:
        return SCREEN_POP;
    default:
        return SCREEN_STAY;
    }
}

static Transition tick_unsaved(Screen *screen, App *app) {
    (void)app;
    UnsavedScreen *self = (UnsavedScreen *)screen;
    return self->saved ? screen_close_and_depart(self->departure) : SCREEN_STAY;
}

static const ScreenType UNSAVED = {"unsaved", BEHIND_WORLD, .tick = tick_unsaved,
                                   .draw = draw_unsaved};

Screen *unsaved_screen(const Departure *departure, const Error *error) {
    UnsavedScreen *self = screen_create(&UNSAVED, sizeof *self);
    self->departure = *departure;
    self->error = *error;
    return &self->screen;
}

bool is_unsaved_screen(const Screen *screen) {
    return screen->type == &UNSAVED;
}

typedef struct {
    Screen screen;
    char path[PATH_BYTES];
    char text[sizeof(Error) + 256];
} DamagedScreen;

static Transition draw_damaged(Screen *screen, App *app) {
    DamagedScreen *self = (DamagedScreen *)screen;
    static const Answer ANSWERS[] = {{"Restore the backup", BUTTON_PRIMARY},
                                     {"Not now", BUTTON_PLAIN}};
    int answer = ui_dialog(app->ui, "This save is damaged", self->text, ANSWERS, COUNT_OF(ANSWERS));
    if (answer == DIALOG_UNANSWERED) {
        return SCREEN_STAY;
    }
    Error error;
    if (answer == 0) {
        Remedy remedy = {self->path, .error = &error};
        chores_wait(app, "Restoring", recover, &remedy);
        if (remedy.done) {
            return screen_close_and_depart(departure_to(DEPART_LOAD, self->path));
        }
        ui_toast(app->ui, TOAST_TROUBLE, "%s", error.message);
    }
    return SCREEN_POP;
}

Screen *damaged_screen(const SaveEntry *entry, const Error *error) {
    static const ScreenType TYPE = {"damaged", BEHIND_SCREEN, .draw = draw_damaged};
    DamagedScreen *self = screen_create(&TYPE, sizeof *self);
    memcpy(self->path, entry->path, sizeof self->path);
    const SaveSummary *backup = &entry->summary;
    text_format(
        self->text, sizeof self->text,
        "A sound copy was kept " KEY_WORDS("%s") ", with %s explored in %s of play. "
                                                 "The damaged file is kept either way.\n\n%s",
        wording_age(backup->saved_at, os_wall_time()).text,
        wording_count(backup->rooms, "room").text, wording_duration(backup->ticks).text,
        error->message);
    return &self->screen;
}
