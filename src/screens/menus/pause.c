#include "gen/code.h"
#include "screens/common/thumbnail.h"
#include "screens/common/wording.h"
#include "screens/map/keepsakes.h"
#include "screens/screens.h"
#include "sim/core/sky.h"
#include "sim/core/travel.h"
#include "sim/features/beacons/beacons.h"
#include "ui/dialog.h"

enum {
    WIDTH = 588,
    HEIGHT = 280,
    MENU_WIDTH = 150,
    COPY_WIDTH = 52,
    CAPTION_WIDTH = 72,
    SNAPSHOT_WIDTH = 168,
    SNAPSHOT_HEIGHT = 108,
};

typedef struct {
    Screen screen;
    Image snapshot;
} PauseScreen;

static const char *travel_label(const Sim *sim) {
    return travel_point(sim, 0).kind == TRAVEL_CAMP ? "Travel to camp" : "Travel to start";
}

/* It asks first, because there may be no quick way back. */
static Transition draw_travel(Screen *screen, App *app) {
    (void)screen;
    static const Answer ANSWERS[] = {{"Travel", BUTTON_PRIMARY}, {"Stay", BUTTON_PLAIN}};
    int answer = ui_dialog(
        app->ui, travel_label(app->sim),
        "You keep all that you carry. The way back is on foot, from there or from a lit beacon.",
        ANSWERS, COUNT_OF(ANSWERS));
    if (answer == 0) {
        app_step(app, (Command){COMMAND_TRAVEL, .tile = travel_point(app->sim, 0).tile});
        return SCREEN_UNWIND;
    }
    return answer == DIALOG_UNANSWERED ? SCREEN_STAY : SCREEN_POP;
}

static Transition draw_story(Screen *screen, App *app) {
    (void)screen;
    static const Answer ANSWERS[] = {{"Begin the story", BUTTON_DANGER},
                                     {"Keep wandering", BUTTON_PLAIN}};
    int answer = ui_dialog(
        app->ui, "Begin the story?",
        "The land stays as it is, and you keep all that you have. It gains vaults to solve, a home "
        "to build, and more to find.\n\n"
        "This world can " KEY_WORDS("never go back") " to wandering. To keep it as it is as well, "
                                                     "save a checkpoint in the library first.",
        ANSWERS, COUNT_OF(ANSWERS));
    if (answer == 0) {
        app_step(app, (Command){.kind = COMMAND_STORY});
        ui_toast(app->ui, TOAST_NEWS, "The story has begun");
        return SCREEN_UNWIND;
    }
    return answer == DIALOG_UNANSWERED ? SCREEN_STAY : SCREEN_POP;
}

static bool next_button(App *app, SDL_Rect *area, const char *label, ButtonKind kind) {
    return ui_button(app->ui, ui_cut_top(area, UI_ROW, UI_GAP), label, kind);
}

static Transition menu(App *app, SDL_Rect area) {
    static const ScreenType TRAVEL = {"travel", BEHIND_SCREEN, .draw = draw_travel};
    static const ScreenType STORY = {"begin story", BEHIND_SCREEN, .draw = draw_story};
    Ui *ui = app->ui;
    ui_heading(ui, &area, "Paused");
    SDL_Rect foot = ui_cut_bottom(&area, 2 * UI_ROW + UI_GAP, 0);
    bool wanders = app->sim->mode == MODE_WANDER && !app->playback;
    bool resumed = next_button(app, &area, "Resume", BUTTON_PRIMARY);
    bool saves = next_button(app, &area, "Library", BUTTON_PLAIN) || ui_shortcut(ui, ACTION_SAVES);
    bool travel = next_button(app, &area, travel_label(app->sim),
                              app->playback ? BUTTON_DISABLED : BUTTON_PLAIN);
    bool options = next_button(app, &area, "Options", BUTTON_PLAIN);
    bool help = next_button(app, &area, "Help", BUTTON_PLAIN) || ui_shortcut(ui, ACTION_HELP);
    bool story = next_button(app, &area, "Begin the story", wanders ? BUTTON_PLAIN : BUTTON_HIDDEN);
    bool title = next_button(app, &foot, "Title screen", BUTTON_PLAIN);
    bool quit = next_button(app, &foot, "Quit", BUTTON_PLAIN);
    if (saves || options || help) {
        return SCREEN_PUSH(saves  ? saves_screen(app)
                           : help ? help_screen(app)
                                  : options_screen(app));
    }
    if (travel || story) {
        return SCREEN_PUSH(screen_create(travel ? &TRAVEL : &STORY, sizeof(Screen)));
    }
    if (title || quit) {
        return screen_depart((Departure){.kind = title ? DEPART_TITLE : DEPART_QUIT});
    }
    return resumed ? SCREEN_POP : SCREEN_STAY;
}

static void copyable(App *app, SDL_Rect row, const char *title, const char *value, Action key) {
    Ui *ui = app->ui;
    ui_label(ui, ui_cut_left(&row, CAPTION_WIDTH, UI_GAP), title, INK_SOFT);
    SDL_Rect button = ui_cut_right(&row, COPY_WIDTH, UI_GAP);
    ui_well(ui, row);
    SDL_Rect text = {row.x + 6, row.y + 2, row.w - 12, row.h - 2};
    if (text_width(app->canvas, FACE_TEXT, value) <= text.w) {
        ui_label(ui, text, value, INK_PLAIN);
    } else {
        ui_paragraph(ui, text, value, INK_PLAIN);
    }
    if (ui_keyed_button(ui, button, "Copy", BUTTON_PLAIN, key)) {
        ui_copy(ui, value);
    }
}

static void fact_row(App *app, SDL_Rect *area, SpriteId icon, const char *text) {
    SDL_Rect row = ui_cut_top(area, UI_ICON, 6);
    canvas_sprite(app->canvas, icon, 0, ui_cut_left(&row, UI_ICON, 6).x, row.y);
    ui_label(app->ui, row, text, INK_PLAIN);
}

static void draw_progress(const PauseScreen *self, App *app, SDL_Rect area) {
    const Sim *sim = app->sim;
    SDL_Rect picture = ui_inset(ui_cut_left(&area, SNAPSHOT_WIDTH + 8, 10), 4);
    canvas_image(app->canvas, self->snapshot.pixels, picture);
    ui_frame(app->ui, picture);
    char line[2 * sizeof(Phrase)];
    ui_cut_top(&area, UI_GAP, 0);
    text_format(line, sizeof line, "Day %s", wording_number(sky_now(sim).day).text);
    fact_row(app, &area, SPRITE_ICON_SKY, line);
    text_format(line, sizeof line, "%s lit", wording_count(beacons_of(sim)->lit, "beacon").text);
    fact_row(app, &area, SPRITE_MARK_LIT_BEACON, line);
    text_format(line, sizeof line, "%s mapped", wording_count(sim->explored, "room").text);
    fact_row(app, &area, SPRITE_ICON_MAP, line);
    text_format(line, sizeof line, "%s played", wording_duration(sim->tick).text);
    fact_row(app, &area, SPRITE_ICON_BOOT, line);
    static const struct {
        const char *text;
        Ink ink;
    } STATES[] = {[SAVING_NEVER] = {"A recording is never saved", INK_SOFT},
                  [SAVING_DONE] = {"✓ Saved", INK_GOOD},
                  [SAVING_BUSY] = {"Saving…", INK_SOFT},
                  [SAVING_FAILED] = {"✗ Not saved: trying again", INK_BAD}};
    SavingState state = session_status(app->session).state;
    ui_label(app->ui, area, STATES[state].text, STATES[state].ink);
}

static Transition shortcuts(App *app, SDL_Rect row) {
    static const struct {
        const char *label;
        SpriteId icon;
        Action key;
        Screen *(*open)(App *app);
    } SHORTCUTS[] = {{"Map", SPRITE_ICON_MAP, ACTION_MAP, map_screen},
                     {"Journal", SPRITE_ICON_JOURNAL, ACTION_JOURNAL, journal_screen},
                     {"Inventory", SPRITE_ICON_BAG, ACTION_INVENTORY, inventory_screen},
                     {"Postcard", SPRITE_ICON_POSTCARD, ACTION_POSTCARD, NULL}};
    int count = COUNT_OF(SHORTCUTS);
    int chosen = count;
    bool by_key = input_device(app->input) == DEVICE_KEYBOARD; /* a pad's X and Y copy here */
    for (int index = 0; index < count; index++) {
        if (ui_icon_button(app->ui, ui_column(row, index, count), SHORTCUTS[index].icon,
                           SHORTCUTS[index].label) ||
            (by_key && input_pressed(app->input, SHORTCUTS[index].key))) {
            chosen = index;
        }
    }
    if (chosen == count) {
        return SCREEN_STAY;
    }
    if (SHORTCUTS[chosen].open) {
        return SCREEN_REPLACE(SHORTCUTS[chosen].open(app));
    }
    keepsake_take_postcard(app);
    if (app->sim->mode == MODE_STORY) {
        app_step(app, (Command){.kind = COMMAND_POSTCARD});
    }
    return SCREEN_POP;
}

static Transition draw(Screen *screen, App *app) {
    Ui *ui = app->ui;
    SDL_Rect area = ui_panel(ui, ui_centred(ui, WIDTH, HEIGHT), PANEL_PARCHMENT);
    Transition transition = menu(app, ui_cut_left(&area, MENU_WIDTH, 18));
    if (transition.kind != TRANSITION_STAY) {
        return transition;
    }
    ui_heading(ui, &area, app->playback ? "Watching a recording" : session_name(app->session));
    char code[CODE_BYTES];
    code_of_tile(app->sim->seed.number, sim_surface_tile(app->sim), code);
    draw_progress((PauseScreen *)screen, app, ui_cut_top(&area, SNAPSHOT_HEIGHT + 8, 8));
    SDL_Rect row = ui_cut_bottom(&area, UI_ROW, 2 * UI_GAP);
    copyable(app, ui_cut_top(&area, (area.h - UI_GAP) / 2, UI_GAP), "Seed", app->sim->seed.typed,
             ACTION_EXTRA_1);
    copyable(app, area, "Place code", code, ACTION_EXTRA_2);
    static const Hint HINTS[] = {{ACTION_CONFIRM, "Choose"},
                                 {ACTION_EXTRA_1, "Copy seed"},
                                 {ACTION_EXTRA_2, "Copy code"},
                                 {ACTION_BACK, "Resume"}};
    transition = shortcuts(app, row);
    ui_hints(ui, HINTS, COUNT_OF(HINTS));
    bool resumed = ui_closed(ui, ACTION_PAUSE);
    return resumed && transition.kind == TRANSITION_STAY ? SCREEN_POP : transition;
}

static void close_screen(Screen *screen, App *app) {
    (void)app;
    image_free(&((PauseScreen *)screen)->snapshot);
}

Screen *pause_screen(App *app) {
    static const ScreenType TYPE = {"pause", BEHIND_WORLD, .draw = draw, .close = close_screen};
    PauseScreen *self = screen_create(&TYPE, sizeof *self);
    self->snapshot = thumbnail_snapshot(app, SNAPSHOT_WIDTH, SNAPSHOT_HEIGHT);
    return &self->screen;
}
