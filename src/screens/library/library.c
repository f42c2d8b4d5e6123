/* The library: the screen that Z opens, with its three pages. */
#include "screens/library/library.h"

#include "platform/folders.h"
#include "screens/library/pictures_page.h"
#include "screens/library/saves_page.h"
#include "screens/screens.h"

enum { WIDTH = 620, HEIGHT = 328 };
enum { PAGE_WORLDS, PAGE_DELETED, PAGE_PICTURES, PAGE_COUNT };

typedef struct {
    Screen screen;
    int page;
    SavesPage saves;
    PicturesPage pictures;
} LibraryScreen;

void library_show_outside(App *app, const char *path) {
    if (!folders_show(path)) {
        SDL_SetClipboardText(path);
        ui_toast(app->ui, TOAST_TROUBLE,
                 "This desktop would not open it, so its path has been copied: %s", path);
    }
}

static void show_folder(const LibraryScreen *self, App *app) {
    char folder[PATH_BYTES];
    Error error;
    os_path_append(folder, app->saves_folder, "");
    if (self->page == PAGE_PICTURES) {
        pictures_page_folder(&self->pictures, folder);
    }
    if (os_make_folder(folder, &error)) {
        library_show_outside(app, folder);
    } else {
        ui_toast(app->ui, TOAST_TROUBLE, "%s", error.message);
    }
}

static Transition draw(Screen *screen, App *app) {
    static const char *const PAGES[PAGE_COUNT] = {"Worlds", "Deleted", "Pictures"};
    LibraryScreen *self = (LibraryScreen *)screen;
    Ui *ui = app->ui;
    SDL_Rect area = ui_panel(ui, ui_centred(ui, WIDTH, HEIGHT), PANEL_PARCHMENT);
    SDL_Rect tabs = ui_cut_top(&area, UI_ROW, LIBRARY_GAP);
    ui_toasts_below(ui, tabs.y + tabs.h);
    SDL_Rect tools = ui_cut_right(&tabs, LIBRARY_SIDE_WIDTH, LIBRARY_GAP);
    if (self->page != PAGE_PICTURES) {
        self->page = self->saves.shelf.deleted ? PAGE_DELETED : PAGE_WORLDS;
    }
    if (ui_tabs(ui, tabs, &self->page, PAGES, PAGE_COUNT)) {
        if (self->page == PAGE_PICTURES) {
            pictures_page_read(&self->pictures, app);
        } else {
            saves_page_show_deleted(&self->saves, app, self->page == PAGE_DELETED);
        }
    }
    bool importing = ui_button(ui, ui_cut_left(&tools, 68, UI_GAP), "Import", BUTTON_PLAIN);
    if (ui_button(ui, tools, "Open folder", BUTTON_PLAIN)) {
        show_folder(self, app);
    }
    Transition transition = SCREEN_STAY;
    if (self->page == PAGE_PICTURES) {
        pictures_page_draw(&self->pictures, app, area);
    } else {
        transition = saves_page_draw(&self->saves, app, area);
    }
    if (transition.kind != TRANSITION_STAY) {
        return transition;
    }
    return importing ? SCREEN_PUSH(import_screen(app)) : ui_back(ui) ? SCREEN_POP : SCREEN_STAY;
}

static void close_screen(Screen *screen, App *app) {
    (void)app;
    LibraryScreen *self = (LibraryScreen *)screen;
    saves_page_free(&self->saves);
    pictures_page_free(&self->pictures);
}

Screen *saves_screen(App *app) {
    static const ScreenType TYPE = {"saves", BEHIND_WORLD, .draw = draw, .close = close_screen};
    LibraryScreen *self = screen_create(&TYPE, sizeof *self);
    if (app->session) {
        app_take_picture(app);
        session_save_soon(app->session);
    }
    saves_page_open(&self->saves);
    return &self->screen;
}
