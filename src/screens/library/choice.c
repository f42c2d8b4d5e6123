/* Which world a seed or a place is meant for, when there is more than one answer. */
#include "gen/place_name.h"
#include "screens/library/save_view.h"
#include "screens/screens.h"

enum { WIDTH = 480, ROWS_MAX = 5, NOTE_LINES = 2 };

typedef struct {
    Screen screen;
    Seed seed;
    SaveList saves; /* only the worlds on offer */
    char title[TEXT_BYTES(SEED_CHARACTERS_MAX) + 32];
    List list;
    SavePictures pictures;
} ChoiceScreen;

static Transition draw(Screen *screen, App *app) {
    ChoiceScreen *self = (ChoiceScreen *)screen;
    Ui *ui = app->ui;
    int count = (int)self->saves.count;
    int rows_height = MIN(count, ROWS_MAX) * SAVE_ROW_HEIGHT + 4;
    int height = 2 * UI_PADDING + (NOTE_LINES + 1) * TEXT_HEIGHT + rows_height + UI_ROW + 18;
    SDL_Rect area = ui_panel(ui, ui_centred(ui, WIDTH, height), PANEL_PARCHMENT);
    ui_heading(ui, &area, self->title);
    ui_paragraph(
        ui, ui_cut_top(&area, NOTE_LINES * TEXT_HEIGHT, 6),
        self->seed.elsewhere
            ? "You know this land. Pin the place on your own map, or begin a new world there."
            : "You have more than one world of this seed. Choose which to go on with, or "
              "begin another.",
        INK_SOFT);
    ListView view =
        ui_list_begin(ui, ui_cut_top(&area, rows_height, 6), &self->list, count, SAVE_ROW_HEIGHT);
    for (int index = view.first; index < view.end; index++) {
        SaveEntry *entry = &self->saves.entries[index];
        save_view_row(app, &self->pictures, &(ShelfRow){SHELF_WORLD, entry, .world = entry}, index,
                      NULL, ui_list_row(ui, &view, index));
    }
    ui_list_end(ui, &view);
    const SaveEntry *entry = &self->saves.entries[self->list.selected];
    Departure departure = {DEPART_LOAD, self->seed, .pin = !saves_is_world(entry, &self->seed)};
    os_path_append(departure.path, entry->path, "");
    bool chosen = ui_button(ui, ui_column(area, 0, 3), departure.pin ? "Pin it there" : "Continue",
                            BUTTON_PRIMARY);
    bool fresh = ui_button(ui, ui_column(area, 1, 3), "New world", BUTTON_PLAIN);
    bool back = ui_button(ui, ui_column(area, 2, 3), "Back", BUTTON_PLAIN);
    ui_menu_hints(ui, "Back");
    if (fresh) {
        return screen_depart((Departure){DEPART_NEW, .seed = self->seed});
    }
    if (chosen || view.chosen) {
        return screen_depart(departure);
    }
    return back || ui_back(ui) ? SCREEN_POP : SCREEN_STAY;
}

static void close_screen(Screen *screen, App *app) {
    (void)app;
    ChoiceScreen *self = (ChoiceScreen *)screen;
    save_pictures_forget(&self->pictures);
    saves_list_free(&self->saves);
}

Screen *choice_screen(const Seed *seed, SaveList offered) {
    static const ScreenType TYPE = {"choice", BEHIND_WORLD, .draw = draw, .close = close_screen};
    ChoiceScreen *self = screen_create(&TYPE, sizeof *self);
    self->seed = *seed;
    self->saves = offered;
    if (seed->elsewhere) {
        Generator *generator = gen_create(seed->number);
        place_name(generator, seed->tile, self->title);
        gen_destroy(generator);
    } else {
        text_format(self->title, sizeof self->title, "Worlds of %s", seed->typed);
    }
    return &self->screen;
}
