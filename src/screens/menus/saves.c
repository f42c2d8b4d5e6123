/* The save and load screen. */
#include "screens/screens.h"
#include "screens/thumbnail.h"
#include "screens/wording.h"
#include "screens/worlds.h"

enum {
    WIDTH = 620,
    HEIGHT = 324,
    ROW_HEIGHT = THUMBNAIL_HEIGHT / 2 + 9,
    PICTURES_KEPT = 16, /* more than are ever in sight */
    PICTURES_A_FRAME = 2,
    UNDOS_MAX = 32,
};

typedef struct {
    const SaveEntry *entry; /* whose it is, or NULL */
    Thumbnail thumbnail;
} Picture;

typedef struct {
    Screen screen;
    SaveList saves;
    List list;
    Picture pictures[PICTURES_KEPT];     /* row r has r % PICTURES_KEPT */
    int pictures_read;                   /* this frame */
    char deleted[UNDOS_MAX][PATH_BYTES]; /* the latest first */
    int deleted_count;
} SavesScreen;

static void forget(Screen *screen, App *app) {
    (void)app;
    SavesScreen *self = (SavesScreen *)screen;
    for (size_t index = 0; index < PICTURES_KEPT; index++) {
        thumbnail_free(&self->pictures[index].thumbnail);
        self->pictures[index].entry = NULL;
    }
    saves_list_free(&self->saves);
    self->saves = (SaveList){0};
}

/* Reads the folder again, and selects the save at `path` if that is not NULL. */
static void refresh(SavesScreen *self, App *app, const char *path) {
    SaveList saves = {0};
    Error error;
    if (!saves_list(app->saves_folder, &saves, &error)) {
        ui_toast(app->ui, TOAST_TROUBLE, "%s", error.message);
    }
    self->list.selected = CLAMP(self->list.selected, 0, MAX((int)saves.count - 1, 0));
    for (size_t index = 0; path && index < saves.count; index++) {
        if (strcmp(saves.entries[index].path, path) == 0) {
            self->list.selected = (int)index;
        }
    }
    forget(&self->screen, app);
    self->saves = saves;
}

static const SaveEntry *selection(const SavesScreen *self) {
    return self->saves.count ? &self->saves.entries[self->list.selected] : NULL;
}

static bool is_open(const App *app, const SaveEntry *entry) {
    return entry->in_use && app->game && os_same_file(entry->path, game_path(app->game));
}

/* Pictures are read a few a frame, so that scrolling never waits for them. */
static void draw_picture(SavesScreen *self, App *app, int row, SDL_Rect area) {
    const SaveEntry *entry = &self->saves.entries[row];
    Picture *picture = &self->pictures[row % PICTURES_KEPT];
    if (picture->entry != entry && self->pictures_read++ < PICTURES_A_FRAME) {
        thumbnail_free(&picture->thumbnail);
        *picture = (Picture){entry, thumbnail_load(entry)};
    }
    const Thumbnail *thumbnail = &picture->thumbnail;
    if (picture->entry == entry && thumbnail->large.pixels) {
        canvas_image(app->canvas,
                     area.w == THUMBNAIL_WIDTH ? thumbnail->large.pixels : thumbnail->small.pixels,
                     area);
    } else {
        canvas_fill(app->canvas, area, COLOUR_SAND_0);
        canvas_sprite(app->canvas, SPRITE_ICON_MAP, 0, area.x + (area.w - TILE_PIXELS) / 2,
                      area.y + (area.h - TILE_PIXELS) / 2);
    }
}

static const char *standing(const App *app, const SaveEntry *entry, Ink *ink) {
    *ink = INK_BAD;
    switch (entry->health) {
    case SAVE_DAMAGED:
        return "damaged";
    case SAVE_NEWER:
        return "newer version";
    case SAVE_UNREADABLE:
        return "unreadable";
    default:
        break;
    }
    if (entry->in_use && !is_open(app, entry)) {
        return "open elsewhere";
    }
    *ink = entry->summary.checkpoint ? INK_HEADING : INK_GOOD;
    return entry->summary.checkpoint ? "checkpoint" : entry->in_use ? "playing" : "";
}

static void draw_row(SavesScreen *self, App *app, int row, SDL_Rect area) {
    const SaveEntry *entry = &self->saves.entries[row];
    const SaveSummary *summary = &entry->summary;
    SDL_Rect picture = ui_cut_left(&area, THUMBNAIL_WIDTH / 2 + 1, 7);
    picture = (SDL_Rect){picture.x + 1, picture.y + 4, THUMBNAIL_WIDTH / 2, THUMBNAIL_HEIGHT / 2};
    draw_picture(self, app, row, picture);
    canvas_outline(app->canvas, ui_inset(picture, -1), COLOUR_EARTH_0);

    ui_cut_top(&area, 3, 0);
    Ink ink = INK_PLAIN;
    const char *tag = standing(app, entry, &ink);
    ui_pair(app->ui, ui_cut_top(&area, TEXT_HEIGHT, 0), summary->name, INK_PLAIN, tag, ink);
    char seed[sizeof summary->seed_typed + 32] = "";
    Phrase progress = {""};
    if (entry->health == SAVE_SOUND) {
        text_format(seed, sizeof seed, "Seed: %s", summary->seed_typed);
        progress = wording_progress(summary->rooms, summary->ticks);
    } else if (entry->has_backup) {
        text_format(seed, sizeof seed, "Backed up %s",
                    wording_age(summary->saved_at, os_wall_time()).text);
    }
    char date[LOCAL_TIME_BYTES];
    os_local_time(summary->saved_at, date);
    ui_label(app->ui, ui_cut_top(&area, TEXT_HEIGHT, 0), seed, INK_SOFT);
    ui_pair(app->ui, ui_cut_top(&area, TEXT_HEIGHT, 0), progress.text, INK_SOFT, date, INK_SOFT);
}

static void draw_details(SavesScreen *self, App *app, SDL_Rect area) {
    SDL_Rect picture = ui_inset(ui_cut_top(&area, THUMBNAIL_HEIGHT + 8, 4), 4);
    draw_picture(self, app, self->list.selected, picture);
    ui_frame(app->ui, picture);
    const SaveEntry *entry = selection(self);
    if (entry->health == SAVE_SOUND) {
        char text[3 * sizeof(Phrase)];
        text_format(text, sizeof text, "Saved %s\n%s lit",
                    wording_age(entry->summary.saved_at, os_wall_time()).text,
                    wording_count(entry->summary.beacons, "beacon").text);
        ui_paragraph(app->ui, area, text, INK_SOFT);
    }
}

/* True if a save was chosen. */
static bool draw_list(SavesScreen *self, App *app, SDL_Rect area) {
    ListView view = ui_list_begin(app->ui, area, &self->list, (int)self->saves.count, ROW_HEIGHT);
    for (int row = view.first; row < view.end; row++) {
        draw_row(self, app, row, ui_list_row(app->ui, &view, row));
    }
    ui_list_end(app->ui, &view);
    if (!self->saves.count) {
        TextStyle style = ui_ink(app->ui, INK_SOFT);
        style.align = ALIGN_CENTRE;
        text_draw_wrapped(app->canvas,
                          "No saves yet.\n\nA world saves itself as you play. You can also drop a "
                          "save, a postcard or a recording on this window.",
                          ui_inset(area, 64), style);
    }
    return view.chosen;
}

static bool save_checkpoint(App *app, void *context, const char *name, Error *error) {
    SavesScreen *self = context;
    if (!game_checkpoint(app->game, name, error)) {
        return false;
    }
    self->list.selected = 0;
    refresh(self, app, NULL);
    ui_toast(app->ui, TOAST_NEWS, "Saved " KEY_WORDS("%s"), name);
    ui_sound(app->ui, SOUND_UI_SAVED);
    return true;
}

static Screen *checkpoint_prompt(SavesScreen *self, const App *app) {
    const char *world = game_name(app->game);
    char name[TEXT_BYTES(SAVE_NAME_CHARACTERS_MAX) + sizeof(Phrase)];
    text_format(name, sizeof name, "%s at %s", world, wording_duration(app->sim->tick).text);
    return prompt_screen((Prompt){"Name this checkpoint",
                                  SDL_utf8strlen(name) <= SAVE_NAME_CHARACTERS_MAX ? name : world,
                                  NULL, "Save", SAVE_NAME_CHARACTERS_MAX, save_checkpoint, self});
}

static bool rename_selection(App *app, void *context, const char *name, Error *error) {
    SavesScreen *self = context;
    const SaveEntry *entry = selection(self);
    if (!(is_open(app, entry) ? game_rename(app->game, name, error)
                              : saves_rename(entry->path, name, error))) {
        return false;
    }
    refresh(self, app, entry->path);
    return true;
}

static Transition load_selection(const SavesScreen *self, App *app) {
    const SaveSummary *chosen = &selection(self)->summary;
    bool displaces = false;
    for (size_t index = 0; chosen->checkpoint && index < self->saves.count; index++) {
        const SaveSummary *other = &self->saves.entries[index].summary;
        displaces |= !other->checkpoint && other->lineage == chosen->lineage;
    }
    Transition transition = worlds_load(app, selection(self)->path);
    if (displaces && transition.kind == TRANSITION_RESET) {
        ui_toast(
            app->ui, TOAST_NEWS,
            "Loaded " KEY_WORDS("%s") ". The world as you left it is kept in the list of saves.",
            chosen->name);
    }
    return transition;
}

static void delete_selection(SavesScreen *self, App *app) {
    const SaveEntry *entry = selection(self);
    Error error;
    if (is_open(app, entry)) {
        ui_toast(app->ui, TOAST_TROUBLE, "Leave this world before deleting it");
    } else if (saves_delete(entry->path, &error)) {
        memmove(self->deleted[1], self->deleted[0], (UNDOS_MAX - 1) * sizeof self->deleted[0]);
        memcpy(self->deleted[0], entry->path, PATH_BYTES);
        self->deleted_count = MIN(self->deleted_count + 1, UNDOS_MAX);
        ui_toast(app->ui, TOAST_NEWS, "Deleted " KEY_WORDS("%s"), entry->summary.name);
        refresh(self, app, NULL);
    } else {
        ui_toast(app->ui, TOAST_TROUBLE, "%s", error.message);
    }
}

static void undo_delete(SavesScreen *self, App *app) {
    Error error;
    if (saves_undelete(self->deleted[0], &error)) {
        refresh(self, app, self->deleted[0]);
        ui_toast(app->ui, TOAST_NEWS, "Brought back");
    } else {
        ui_toast(app->ui, TOAST_TROUBLE, "%s", error.message);
    }
    self->deleted_count--;
    memmove(self->deleted[0], self->deleted[1], (UNDOS_MAX - 1) * sizeof self->deleted[0]);
}

static void draw_hints(const SavesScreen *self, App *app, bool can_save) {
    Hint hints[6] = {{ACTION_CONFIRM, "Choose"}};
    size_t count = 1;
    if (can_save) {
        hints[count++] = (Hint){ACTION_EXTRA_1, "Save"};
    }
    if (self->saves.count) {
        hints[count++] = (Hint){ACTION_EXTRA_2, "Rename"};
        hints[count++] = (Hint){ACTION_DELETE, "Delete"};
    }
    if (self->deleted_count) {
        hints[count++] = (Hint){ACTION_UNDO, "Undo"};
    }
    hints[count++] = (Hint){ACTION_BACK, "Back"};
    ui_hints(app->ui, hints, count);
}

static Transition draw(Screen *screen, App *app) {
    SavesScreen *self = (SavesScreen *)screen;
    Ui *ui = app->ui;
    self->pictures_read = 0;
    bool can_save = app->game && !app->playback;
    SDL_Rect area = ui_panel(ui, ui_centred(ui, WIDTH, HEIGHT), PANEL_PARCHMENT);
    ui_heading(ui, &area, can_save ? "Save and load" : "Load a world");
    SDL_Rect side = ui_cut_right(&area, THUMBNAIL_WIDTH + 8, 10);
    bool saving = can_save && ui_keyed_button(ui, ui_cut_top(&area, UI_ROW, 6), "Save a checkpoint",
                                              BUTTON_PRIMARY, ACTION_EXTRA_1);
    bool loading = draw_list(self, app, area);

    const SaveEntry *entry = selection(self);
    SDL_Rect details = ui_cut_top(&side, THUMBNAIL_HEIGHT + 12 + 2 * TEXT_HEIGHT, 6);
    if (entry) {
        draw_details(self, app, details);
    }
    ButtonKind kind = entry ? BUTTON_PLAIN : BUTTON_HIDDEN;
    const char *verb = entry && is_open(app, entry) ? "Resume"
                       : entry && entry->has_backup ? "Recover"
                                                    : "Load";
    loading |= ui_button(ui, ui_cut_top(&side, UI_ROW, UI_GAP), verb,
                         entry && !can_save ? BUTTON_PRIMARY : kind);
    SDL_Rect row = ui_cut_top(&side, UI_ROW, UI_GAP);
    bool renaming = ui_keyed_button(ui, ui_column(row, 0, 2), "Rename", kind, ACTION_EXTRA_2);
    bool deleting = ui_keyed_button(ui, ui_column(row, 1, 2), "Delete", kind, ACTION_DELETE);
    bool undoing = ui_keyed_button(ui, ui_cut_top(&side, UI_ROW, UI_GAP), "Undo the delete",
                                   self->deleted_count ? BUTTON_PLAIN : BUTTON_HIDDEN, ACTION_UNDO);
    bool back = ui_button(ui, ui_cut_bottom(&side, UI_ROW, 0), "Back", BUTTON_PLAIN);
    draw_hints(self, app, can_save);

    if (saving) {
        return SCREEN_PUSH(checkpoint_prompt(self, app));
    }
    if (entry && loading) {
        return load_selection(self, app);
    }
    if (entry && renaming) {
        return SCREEN_PUSH(
            prompt_screen((Prompt){"Rename", entry->summary.name, NULL, "Rename",
                                   SAVE_NAME_CHARACTERS_MAX, rename_selection, self}));
    }
    if (entry && deleting) {
        delete_selection(self, app);
    } else if (undoing) {
        undo_delete(self, app);
    }
    return back || ui_back(ui) ? SCREEN_POP : SCREEN_STAY;
}

Screen *saves_screen(App *app) {
    static const ScreenType TYPE = {"saves", BEHIND_WORLD, .draw = draw, .close = forget};
    SavesScreen *self = screen_create(&TYPE, sizeof *self);
    Error unsaved; /* which the app shows, and tries again */
    worlds_save(app, &unsaved);
    refresh(self, app, NULL);
    return &self->screen;
}
