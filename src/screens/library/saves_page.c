#include "screens/library/saves_page.h"

enum { FOLD_WIDTH = 16, INDENT = 14 };

static const char READING[] = "Reading the library";

const ShelfRow *saves_page_selection(const SavesPage *page) {
    return page->shelf.count ? &page->shelf.rows[page->list.selected] : NULL;
}

static void select_save(SavesPage *page, const char *path) {
    int row = shelf_find(&page->shelf, path);
    page->list.selected =
        row >= 0 ? row : CLAMP(page->list.selected, 0, MAX((int)page->shelf.count - 1, 0));
}

typedef struct {
    SavesPage *page;
    bool changed;
    char wanted[PATH_BYTES];
} Refreshing;

static void refresh(App *app, void *context) {
    const Refreshing *refreshing = context;
    SavesPage *page = refreshing->page;
    Error error;
    if (refreshing->changed || *page->buried) {
        *page->buried = '\0';
        if (!shelf_read(&page->shelf, app->saves_folder, &error)) {
            ui_toast(app->ui, TOAST_TROUBLE, "%s", error.message);
        }
    }
    save_pictures_forget(&page->pictures);
    shelf_arrange(&page->shelf, app->saves_folder);
    select_save(page, refreshing->wanted);
}

void saves_page_refresh(SavesPage *page, App *app, bool changed, const char *path) {
    Refreshing refreshing = {page, .changed = changed};
    os_path_append(refreshing.wanted, path ? path : "", "");
    chores_wait(app, READING, refresh, &refreshing);
}

/* The first reading of the folder, while the screen is already opening. */
typedef struct {
    Chore chore;
    const char *folder;
    Shelf shelf;
    bool read;
    Error error;
} Stocking;

static void read_shelf(Chore *chore) {
    Stocking *self = (Stocking *)chore;
    self->read = shelf_read(&self->shelf, self->folder, &self->error);
    shelf_arrange(&self->shelf, self->folder);
}

static void take_shelf(Chore *chore, App *app) {
    Stocking *self = (Stocking *)chore;
    SavesPage *page = chore->owner;
    if (!page) {
        shelf_free(&self->shelf);
        return;
    }
    if (!self->read) {
        ui_toast(app->ui, TOAST_TROUBLE, "%s", self->error.message);
    }
    shelf_free(&page->shelf);
    page->shelf = self->shelf;
    page->shelf.search = page->search.text;
    page->stocked = true;
    select_save(page, page->shelf.unfolded);
}

/* The open world is saved first, so that its row and its export show it as it is. */
static void await_shelf(SavesPage *page, App *app) {
    static const ChoreType TYPE = {read_shelf, take_shelf};
    bool saving = app->session && session_status(app->session).state == SAVING_BUSY;
    if (!page->stocking && !saving) {
        Stocking *stocking = chore_create(&TYPE, sizeof *stocking);
        stocking->folder = app->saves_folder;
        os_path_join(stocking->shelf.unfolded, app->saves_folder,
                     app->session ? os_path_name(session_path(app->session)) : "");
        chore_start_for(app, &stocking->chore, page, &page->stocking);
    }
    chores_hold(app, page->stocking ? READING : "Saving");
}

void saves_page_open(SavesPage *page) {
    field_init(&page->search, "", SEED_CHARACTERS_MAX);
}

void saves_page_show_deleted(SavesPage *page, App *app, bool deleted) {
    field_init(&page->search, "", SEED_CHARACTERS_MAX);
    page->shelf.deleted = deleted;
    page->list = (List){0};
    saves_page_refresh(page, app, false, NULL);
}

void saves_page_free(SavesPage *page) {
    chore_drop(&page->stocking);
    save_pictures_forget(&page->pictures);
    shelf_free(&page->shelf);
}

static bool is_buried(const SavesPage *page, const ShelfRow *row) {
    return strcmp(row->entry->path, page->buried) == 0 ||
           strcmp(row->world->path, page->buried) == 0;
}

static bool can_unfold(const ShelfRow *row) {
    return row->kind == SHELF_WORLD && saves_is_known(row->entry) &&
           !row->entry->summary.checkpoint;
}

static void turn_fold(SavesPage *page, App *app, const ShelfRow *row) {
    bool folded = row->kind == SHELF_WORLD && !row->unfolded;
    os_path_append(page->shelf.unfolded, folded ? row->world->path : "", "");
    ui_sound(app->ui, SOUND_UI_PAGE);
    saves_page_refresh(page, app, false, row->world->path);
    if (folded) {
        ui_list_show(&page->list, page->list.selected, SAVE_ROW_HEIGHT);
    }
}

/* Returns whether its arrow was clicked. */
static bool draw_row(SavesPage *page, App *app, const ListView *view, int index) {
    const ShelfRow *row = &page->shelf.rows[index];
    SDL_Rect area = ui_list_row(app->ui, view, index);
    SDL_Rect fold = ui_cut_left(&area, FOLD_WIDTH, row->kind == SHELF_WORLD ? 0 : INDENT);
    Touch touch = {0};
    SDL_Rect in_sight;
    if (can_unfold(row) && SDL_IntersectRect(&fold, &view->rows, &in_sight)) {
        touch = ui_hotspot(app->ui, in_sight);
        ui_fold_arrow(app->ui, fold, row->unfolded, touch);
    } else if (row->kind != SHELF_WORLD) {
        ui_branch(app->ui, (SDL_Rect){fold.x, fold.y, FOLD_WIDTH + INDENT, fold.h},
                  index + 1 == (int)page->shelf.count || row[1].kind == SHELF_WORLD);
    }
    bool buried = is_buried(page, row);
    if (buried) {
        canvas_begin_translucent(app->canvas, area, OPAQUE / 2);
    }
    save_view_row(app, &page->pictures, row, index, buried ? "deleted" : NULL, area);
    if (buried) {
        canvas_end_translucent(app->canvas);
    }
    return touch.pressed;
}

static const char *emptiness(const SavesPage *page) {
    if (*page->search.text) {
        return "Nothing has that in its name or its seed.";
    }
    return page->shelf.deleted
               ? "Nothing has been deleted.\n\nWhat you delete waits here for at least a month."
               : "No worlds yet.\n\nA world saves itself as you play. You can also drop a save, a "
                 "postcard or a recording on this window.";
}

/* True if a save was chosen. */
static bool draw_list(SavesPage *page, App *app, SDL_Rect area) {
    int count = (int)page->shelf.count;
    /* The focus would leave a list that had no rows. */
    ListView view =
        ui_list_begin(app->ui, area, &page->list, page->stocked ? count : 1, SAVE_ROW_HEIGHT);
    const ShelfRow *turned = NULL;
    for (int index = view.first; index < MIN(view.end, count); index++) {
        turned = draw_row(page, app, &view, index) ? &page->shelf.rows[index] : turned;
    }
    ui_list_end(app->ui, &view);
    const ShelfRow *row = saves_page_selection(page);
    if (!row) {
        if (page->stocked) {
            ui_list_note(app->ui, area, emptiness(page));
        } else {
            await_shelf(page, app);
        }
        return false;
    }
    bool open = row->unfolded || row->kind != SHELF_WORLD;
    if (view.focused && (open || can_unfold(row)) &&
        input_take(app->input, open ? ACTION_LEFT : ACTION_RIGHT)) {
        turned = row;
    }
    if (turned) {
        turn_fold(page, app, turned);
    }
    return view.chosen && !turned;
}

typedef struct {
    const char *label;
    Action key;
    SavesAction *act; /* NULL while it cannot be done */
} Choice;

enum { CHOICE_MAIN, CHOICE_EXPORT, CHOICE_RENAME, CHOICE_DELETE, CHOICE_COUNT };

/* Undoing lies well away from Delete, and is not what Enter does. */
static void list_choices(const SavesPage *page, const App *app, Choice choices[CHOICE_COUNT]) {
    const ShelfRow *row = saves_page_selection(page);
    const SaveEntry *entry = row->entry;
    bool there = !is_buried(page, row);
    bool sound = there && entry->health == SAVE_SOUND;
    bool own = there && row->kind != SHELF_HISTORY;
    const char *verb = save_is_open(app, entry)   ? "Resume"
                       : entry->has_backup        ? "Recover"
                       : row->kind != SHELF_WORLD ? "Go back"
                                                  : "Play";
    choices[CHOICE_MAIN] = !there           ? (Choice){"Undo", ACTION_UNDO, saves_action_restore}
                           : entry->deleted ? (Choice){"Restore", ACTION_UNDO, saves_action_restore}
                                            : (Choice){verb, ACTION_CONFIRM, saves_action_load};
    choices[CHOICE_EXPORT] = (Choice){"Export", ACTION_EXTRA_3, sound ? saves_action_export : NULL};
    choices[CHOICE_RENAME] = (Choice){"Rename", ACTION_EXTRA_2,
                                      sound && own && !entry->deleted ? saves_action_rename : NULL};
    choices[CHOICE_DELETE] =
        entry->deleted ? (Choice){"Erase", ACTION_DELETE, saves_action_erase}
                       : (Choice){"Delete", ACTION_DELETE, own ? saves_action_delete : NULL};
}

static SavesAction *draw_choices(App *app, const Choice choices[CHOICE_COUNT], SDL_Rect area) {
    SavesAction *chosen = NULL;
    for (int index = 0; index < CHOICE_COUNT; index++) {
        Choice choice = choices[index];
        SDL_Rect row = {area.x, area.y + index / 2 * (UI_ROW + UI_GAP), area.w, UI_ROW};
        ButtonKind kind = !choice.label          ? BUTTON_HIDDEN
                          : !choice.act          ? BUTTON_DISABLED
                          : index == CHOICE_MAIN ? BUTTON_PRIMARY
                                                 : BUTTON_PLAIN;
        if (ui_keyed_button(app->ui, ui_column(row, index % 2, 2), choice.label, kind,
                            choice.key)) {
            chosen = choice.act;
        }
    }
    return chosen;
}

static void draw_hints(App *app, const Choice choices[CHOICE_COUNT], bool can_save) {
    Hint hints[CHOICE_COUNT + 3] = {{ACTION_CONFIRM, "Choose"}};
    size_t count = 1;
    if (can_save) {
        hints[count++] = (Hint){ACTION_EXTRA_1, "Save"};
    }
    for (int index = 0; index < CHOICE_COUNT; index++) {
        if (choices[index].act && choices[index].key != ACTION_CONFIRM) {
            hints[count++] = (Hint){choices[index].key, choices[index].label};
        }
    }
    hints[count++] = (Hint){ACTION_BACK, "Back"};
    ui_hints(app->ui, hints, count);
}

Transition saves_page_draw(SavesPage *page, App *app, SDL_Rect area) {
    Ui *ui = app->ui;
    bool can_save = app->session && !app->playback && !page->shelf.deleted;
    SDL_Rect side = ui_cut_right(&area, LIBRARY_SIDE_WIDTH, LIBRARY_GAP);
    SDL_Rect top = ui_cut_top(&area, UI_ROW, 6);
    SDL_Rect button = can_save ? ui_cut_left(&top, 156, 6) : top;
    ui_focus_first(ui);
    bool saving = ui_keyed_button(ui, button, "Save a checkpoint",
                                  can_save ? BUTTON_PRIMARY : BUTTON_HIDDEN, ACTION_EXTRA_1);
    int list = ui_next_widget(ui);
    bool entered = draw_list(page, app, area);

    Choice choices[CHOICE_COUNT] = {{0}};
    SDL_Rect buttons = ui_cut_bottom(&side, 2 * UI_ROW + UI_GAP, UI_GAP);
    const ShelfRow *row = saves_page_selection(page);
    if (row) {
        save_view_details(app, &page->pictures, row, page->list.selected, side);
        list_choices(page, app, choices);
    }
    SavesAction *act = draw_choices(app, choices, buttons);
    FieldResult search = ui_field(ui, top, &page->search, "Search");
    draw_hints(app, choices, can_save);

    if (search.changed) {
        page->list = (List){0};
        saves_page_refresh(page, app, false, NULL);
        return SCREEN_STAY;
    }
    if (saving) {
        return saves_action_checkpoint(page, app);
    }
    if (row && (entered || search.submitted) && !is_buried(page, row)) {
        act = choices[CHOICE_MAIN].act;
    }
    if (act == saves_action_delete) {
        ui_focus_on(ui, list); /* the Delete button is about to go, and Undo must not take over */
    }
    return act ? act(page, app) : SCREEN_STAY;
}
