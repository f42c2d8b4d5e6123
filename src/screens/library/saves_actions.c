/* What can be done to the save that is selected in the library. */
#include "gen/place_name.h"
#include "screens/library/library.h"
#include "screens/library/saves_page.h"
#include "screens/screens.h"
#include "store/files.h"
#include "store/trash.h"
#include "ui/dialog.h"

static SaveEntry *selected(const SavesPage *page) {
    return saves_page_selection(page)->entry;
}

static void refuse(App *app, const Error *error) {
    ui_toast(app->ui, TOAST_TROUBLE, "%s", error->message);
}

/* Something done under a name that the player has just typed. */
typedef struct {
    SavesPage *page;
    const char *name;
    Error *error;
    bool done;
} Naming;

static void write_checkpoint(App *app, void *context) {
    Naming *naming = context;
    SavesPage *page = naming->page;
    char path[PATH_BYTES];
    naming->done = session_checkpoint(app->session, naming->name, path, naming->error);
    if (naming->done) {
        field_init(&page->search, "", page->search.limit);
        os_path_append(page->shelf.unfolded, session_path(app->session), "");
        saves_page_refresh(page, app, true, path);
        ui_toast(app->ui, TOAST_NEWS, "Saved " KEY_WORDS("%s"), naming->name);
        ui_sound(app->ui, SOUND_UI_SAVED);
    }
}

static bool save_checkpoint(App *app, void *page, const char *name, Error *error) {
    Naming naming = {page, name, .error = error};
    chores_wait(app, "Saving", write_checkpoint, &naming);
    return naming.done;
}

Transition saves_action_checkpoint(SavesPage *page, App *app) {
    char place[PLACE_NAME_BYTES];
    place_name(world_generator(app->sim->world), sim_surface_tile(app->sim), place);
    return SCREEN_PUSH(prompt_screen((Prompt){"Name this checkpoint", place, NULL, "Save",
                                              SAVE_NAME_CHARACTERS_MAX, save_checkpoint, page}));
}

Transition saves_action_load(SavesPage *page, App *app) {
    (void)app;
    const ShelfRow *row = saves_page_selection(page);
    Departure departure = departure_to(DEPART_LOAD, row->entry->path);
    os_path_append(departure.into, row->world->path, "");
    return screen_depart(departure);
}

static void write_name(App *app, void *context) {
    Naming *naming = context;
    SaveEntry *entry = selected(naming->page);
    naming->done = save_is_open(app, entry)
                       ? session_rename(app->session, naming->name, naming->error)
                       : saves_adopt(app->saves_folder, entry, naming->error) &&
                             saves_rename(entry->path, naming->name, naming->error);
    if (naming->done) {
        saves_page_refresh(naming->page, app, true, entry->path);
    }
}

static bool rename_selection(App *app, void *page, const char *name, Error *error) {
    Naming naming = {page, name, .error = error};
    chores_wait(app, "Renaming", write_name, &naming);
    return naming.done;
}

Transition saves_action_rename(SavesPage *page, App *app) {
    (void)app;
    return SCREEN_PUSH(
        prompt_screen((Prompt){"Rename", selected(page)->summary.name, NULL, "Rename",
                               SAVE_NAME_CHARACTERS_MAX, rename_selection, page}));
}

typedef struct {
    Screen screen;
    char path[PATH_BYTES];
} ExportedScreen;

static Transition draw_exported(Screen *screen, App *app) {
    enum { SHOW, COPY };
    static const Answer ANSWERS[] = {{"Open its folder", BUTTON_PRIMARY},
                                     {"Copy its path", BUTTON_PLAIN},
                                     {"Done", BUTTON_PLAIN}};
    const char *path = ((ExportedScreen *)screen)->path;
    char folder[PATH_BYTES];
    char text[2 * PATH_BYTES];
    os_path_folder(folder, path);
    text_format(text, sizeof text,
                KEY_WORDS("%s") "\nis in %s\n\nIt holds the whole world. A friend can drop it on "
                                "their game's window.",
                os_path_name(path), folder);
    int answer = ui_dialog(app->ui, "Exported", text, ANSWERS, COUNT_OF(ANSWERS));
    if (answer == SHOW) {
        library_show_outside(app, folder);
    } else if (answer == COPY) {
        ui_copy(app->ui, path);
    }
    return answer == DIALOG_UNANSWERED ? SCREEN_STAY : SCREEN_POP;
}

typedef struct {
    const char *from;
    char path[PATH_BYTES];
    bool done;
    Error error;
} Export;

static void write_export(App *app, void *context) {
    Export *export = context;
    export->done = saves_export(app->saves_folder, export->from, export->path, &export->error);
}

Transition saves_action_export(SavesPage *page, App *app) {
    static const ScreenType TYPE = {"exported", BEHIND_SCREEN, .draw = draw_exported};
    Export export = {.from = selected(page)->path};
    chores_wait(app, "Exporting", write_export, &export);
    if (!export.done) {
        refuse(app, &export.error);
        return SCREEN_STAY;
    }
    ExportedScreen *screen = screen_create(&TYPE, sizeof *screen);
    os_path_resolve(screen->path, export.path);
    ui_sound(app->ui, SOUND_UI_SAVED);
    return SCREEN_PUSH(&screen->screen);
}

static void bury(App *app, void *context) {
    SavesPage *page = context;
    if (*page->buried) {
        char path[PATH_BYTES];
        os_path_append(path, selected(page)->path, "");
        saves_page_refresh(page, app, true, path);
        if (shelf_find(&page->shelf, path) < 0) {
            return;
        }
    }
    SaveEntry *entry = selected(page);
    Error error;
    if (save_is_open(app, entry)) {
        ui_toast(app->ui, TOAST_TROUBLE, "Leave this world before deleting it");
    } else if (saves_adopt(app->saves_folder, entry, &error) && trash_put(entry->path, &error)) {
        os_path_append(page->buried, entry->path, "");
        ui_toast(app->ui, TOAST_NEWS, "It will wait under Deleted for a month");
    } else {
        refuse(app, &error);
    }
}

Transition saves_action_delete(SavesPage *page, App *app) {
    chores_wait(app, "Deleting", bury, page);
    return SCREEN_STAY;
}

static void restore(App *app, void *context) {
    SavesPage *page = context;
    char path[PATH_BYTES];
    char deleted[PATH_BYTES];
    Error error;
    os_path_append(deleted, *page->buried ? page->buried : selected(page)->path,
                   *page->buried ? DELETED_SUFFIX : "");
    if (!trash_restore(deleted, path, &error)) {
        refuse(app, &error);
        return;
    }
    ui_toast(app->ui, TOAST_NEWS, "Restored");
    page->shelf.deleted = false;
    saves_page_refresh(page, app, true, path);
}

Transition saves_action_restore(SavesPage *page, App *app) {
    chores_wait(app, "Restoring", restore, page);
    return SCREEN_STAY;
}

static void erase(App *app, void *context) {
    SavesPage *page = context;
    Error error;
    if (!trash_erase(selected(page)->path, &error)) {
        refuse(app, &error);
    }
    saves_page_refresh(page, app, true, NULL);
}

typedef struct {
    Screen screen;
    SavesPage *page;
} EraseScreen;

static Transition draw_erase(Screen *screen, App *app) {
    static const Answer ANSWERS[] = {{"Erase for good", BUTTON_DANGER}, {"Keep it", BUTTON_PLAIN}};
    SavesPage *page = ((EraseScreen *)screen)->page;
    char text[sizeof(Error)];
    text_format(text, sizeof text,
                KEY_WORDS("%s") " and all that is beneath it cannot be brought "
                                "back after this.",
                selected(page)->summary.name);
    int answer = ui_dialog(app->ui, "Erase it?", text, ANSWERS, COUNT_OF(ANSWERS));
    if (answer == 0) {
        chores_wait(app, "Erasing", erase, page);
    }
    return answer == DIALOG_UNANSWERED ? SCREEN_STAY : SCREEN_POP;
}

Transition saves_action_erase(SavesPage *page, App *app) {
    (void)app;
    static const ScreenType TYPE = {"erase", BEHIND_SCREEN, .draw = draw_erase};
    EraseScreen *screen = screen_create(&TYPE, sizeof *screen);
    screen->page = page;
    return SCREEN_PUSH(&screen->screen);
}
