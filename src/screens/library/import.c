/* Choosing a file to import. SDL has no file dialog, so this is a small one. */
#include "platform/folders.h"
#include "screens/common/wording.h"
#include "screens/library/file_list.h"
#include "screens/library/library.h"
#include "screens/screens.h"
#include "ui/field.h"

enum { WIDTH = 520, HEIGHT = 310, ROW_HEIGHT = 20 };

typedef struct {
    Screen screen;
    char folder[PATH_BYTES];
    Field field;
    FileList files;
    List list;
} ImportScreen;

static bool is_wanted(const char *path, bool is_folder) {
    return is_folder || os_path_ends(path, SAVE_SUFFIX) || os_path_ends(path, ".png");
}

static void enter_folder(ImportScreen *self, App *app, const char *folder) {
    os_path_resolve(self->folder, folder);
    file_list_read(&self->files, app, &(const char *){self->folder}, 1, is_wanted);
    field_init(&self->field, self->folder, FIELD_CHARACTERS_MAX);
    self->list = (List){0};
}

static Transition follow(ImportScreen *self, App *app, const char *path) {
    if (os_path_kind(path) != PATH_FOLDER) {
        return screen_depart(departure_to(DEPART_FILE, path));
    }
    enter_folder(self, app, path);
    chores_hold(app, "Reading the folder");
    return SCREEN_STAY;
}

static bool draw_list(ImportScreen *self, App *app, SDL_Rect area) {
    Ui *ui = app->ui;
    ListView view = file_list_begin(&self->files, app, area, &self->list, ROW_HEIGHT);
    for (int index = view.first; index < view.end; index++) {
        const ListedFile *file = &self->files.files[index];
        SDL_Rect row = ui_list_row(ui, &view, index);
        SDL_Rect icon = ui_cut_left(&row, TILE_PIXELS, UI_GAP);
        if (file->is_folder) {
            ui_fold_arrow(ui, icon, false, (Touch){0});
        } else {
            canvas_sprite(app->canvas,
                          os_path_ends(file->path, SAVE_SUFFIX) ? SPRITE_ICON_MAP
                                                                : SPRITE_ICON_POSTCARD,
                          0, icon.x, icon.y + (ROW_HEIGHT - TILE_PIXELS) / 2);
        }
        ui_pair(ui, row, os_path_name(file->path), INK_PLAIN,
                file->is_folder ? "folder" : wording_age(file->date, os_wall_time()).text,
                INK_SOFT);
    }
    file_list_end(&self->files, app, &view,
                  "No worlds or postcards are here.\n\nYou can also drop one on this window.");
    return view.chosen;
}

static Transition draw(Screen *screen, App *app) {
    ImportScreen *self = (ImportScreen *)screen;
    Ui *ui = app->ui;
    SDL_Rect area = ui_panel(ui, ui_centred(ui, WIDTH, HEIGHT), PANEL_PARCHMENT);
    ui_heading(ui, &area, "Import a world or a postcard");
    SDL_Rect top = ui_cut_top(&area, UI_ROW, 6);
    SDL_Rect buttons = ui_cut_bottom(&area, UI_ROW, 6);
    bool up = ui_keyed_button(ui, ui_cut_left(&top, 44, 6), "Up", BUTTON_PLAIN, ACTION_EXTRA_1);
    FieldResult field = ui_field(ui, top, &self->field, "A folder or a file");
    ui_focus_first(ui);
    bool chosen = draw_list(self, app, area);
    const ListedFile *file = self->files.count ? &self->files.files[self->list.selected] : NULL;
    chosen |= ui_button(ui, ui_column(buttons, 0, 2), file && file->is_folder ? "Open" : "Import",
                        file ? BUTTON_PRIMARY : BUTTON_DISABLED);
    bool cancelled = ui_button(ui, ui_column(buttons, 1, 2), "Cancel", BUTTON_PLAIN);
    const Hint hints[] = {
        ui_field_hint(ui, field, "Go"), {ACTION_EXTRA_1, "Up"}, {ACTION_BACK, "Cancel"}};
    ui_hints(ui, hints, COUNT_OF(hints));

    char path[PATH_BYTES];
    Error blank;
    if (up) {
        os_path_folder(path, self->folder);
    } else if (file && chosen) {
        os_path_append(path, file->path, "");
    } else if (!field.submitted || !folders_read(self->field.text, path, &blank)) {
        return cancelled || ui_back(ui) ? SCREEN_POP : SCREEN_STAY;
    }
    return follow(self, app, path);
}

static void close_screen(Screen *screen, App *app) {
    (void)app;
    file_list_free(&((ImportScreen *)screen)->files);
}

Screen *import_screen(App *app) {
    static const ScreenType TYPE = {"import", BEHIND_WORLD, .draw = draw, .close = close_screen};
    ImportScreen *self = screen_create(&TYPE, sizeof *self);
    char folder[PATH_BYTES];
    folders_downloads(folder);
    enter_folder(self, app, folder);
    return &self->screen;
}
