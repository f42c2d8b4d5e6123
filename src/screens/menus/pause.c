#include "gen/code.h"
#include "screens/common/wording.h"
#include "screens/map/keepsakes.h"
#include "screens/screens.h"
#include "sim/core/travel.h"
#include "sim/features/beacons/beacons.h"
#include "ui/dialog.h"

enum { WIDTH = 588, HEIGHT = 250, MENU_WIDTH = 150, COPY_WIDTH = 52, VALUE_HEIGHT = 36 };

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

static Transition menu(App *app, SDL_Rect area) {
    static const ScreenType TRAVEL = {"travel", BEHIND_SCREEN, .draw = draw_travel};
    Ui *ui = app->ui;
    ui_heading(ui, &area, "Paused");
    SDL_Rect foot = ui_cut_bottom(&area, 2 * UI_ROW + UI_GAP, 0);
    bool resumed = ui_button(ui, ui_cut_top(&area, UI_ROW, UI_GAP), "Resume", BUTTON_PRIMARY);
    bool saves = ui_keyed_button(ui, ui_cut_top(&area, UI_ROW, UI_GAP), "Library", BUTTON_PLAIN,
                                 ACTION_SAVES);
    bool travel = ui_button(ui, ui_cut_top(&area, UI_ROW, UI_GAP), travel_label(app->sim),
                            app->playback ? BUTTON_DISABLED : BUTTON_PLAIN);
    bool options = ui_button(ui, ui_cut_top(&area, UI_ROW, UI_GAP), "Options", BUTTON_PLAIN);
    bool title = ui_button(ui, ui_cut_top(&foot, UI_ROW, UI_GAP), "Title screen", BUTTON_PLAIN);
    bool quit = ui_button(ui, foot, "Quit", BUTTON_PLAIN);
    if (saves || options) {
        return SCREEN_PUSH(saves ? saves_screen(app) : options_screen(app));
    }
    if (travel) {
        return SCREEN_PUSH(screen_create(&TRAVEL, sizeof(Screen)));
    }
    if (title || quit) {
        return screen_depart((Departure){.kind = title ? DEPART_TITLE : DEPART_QUIT});
    }
    return resumed ? SCREEN_POP : SCREEN_STAY;
}

static void copyable(App *app, SDL_Rect *area, const char *title, const char *value, Action key) {
    Ui *ui = app->ui;
    ui_label(ui, ui_cut_top(area, TEXT_HEIGHT, 1), title, INK_SOFT);
    SDL_Rect row = ui_cut_top(area, VALUE_HEIGHT, 6);
    SDL_Rect button = ui_cut_right(&row, COPY_WIDTH, UI_GAP);
    ui_well(ui, row);
    SDL_Rect text = {row.x + 6, row.y + 2, row.w - 12, 2 * TEXT_HEIGHT};
    if (text_width(app->canvas, FACE_TEXT, value) <= text.w) {
        ui_label(ui, text, value, INK_PLAIN);
    } else {
        ui_paragraph(ui, text, value, INK_PLAIN);
    }
    if (ui_keyed_button(ui, button, "Copy", BUTTON_PLAIN, key)) {
        ui_copy(ui, value);
    }
}

static void draw_progress(App *app, SDL_Rect area) {
    const Sim *sim = app->sim;
    char line[4 * sizeof(Phrase)];
    text_format(
        line, sizeof line, "%s, %s lit, %s played", wording_count(sim->explored, "room").text,
        wording_count(beacons_of(sim)->lit, "beacon").text, wording_duration(sim->tick).text);
    ui_label(app->ui, ui_cut_top(&area, TEXT_HEIGHT, 0), line, INK_PLAIN);
    static const struct {
        const char *text;
        Ink ink;
    } STATES[] = {[SAVING_NEVER] = {"A recording is never saved", INK_SOFT},
                  [SAVING_DONE] = {"✓ Saved", INK_GOOD},
                  [SAVING_BUSY] = {"Saving…", INK_SOFT},
                  [SAVING_FAILED] = {"✗ Not saved: trying again", INK_BAD}};
    SavingState state = session_status(app->session).state;
    ui_label(app->ui, ui_cut_top(&area, TEXT_HEIGHT, 0), STATES[state].text, STATES[state].ink);
}

static Transition shortcuts(App *app, SDL_Rect row) {
    static const struct {
        const char *label;
        Action key;
        Screen *(*open)(App *app);
    } SHORTCUTS[] = {{"Map", ACTION_MAP, map_screen},
                     {"Journal", ACTION_JOURNAL, journal_screen},
                     {"Inventory", ACTION_INVENTORY, inventory_screen},
                     {"Postcard", ACTION_POSTCARD, NULL}};
    int count = COUNT_OF(SHORTCUTS);
    int chosen = count;
    bool by_key = input_device(app->input) == DEVICE_KEYBOARD; /* a pad's X and Y copy here */
    for (int index = 0; index < count; index++) {
        if (ui_button(app->ui, ui_column(row, index, count), SHORTCUTS[index].label,
                      BUTTON_PLAIN) ||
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
    return SCREEN_POP;
}

static Transition draw(Screen *screen, App *app) {
    (void)screen;
    Ui *ui = app->ui;
    SDL_Rect area = ui_panel(ui, ui_centred(ui, WIDTH, HEIGHT), PANEL_PARCHMENT);
    Transition transition = menu(app, ui_cut_left(&area, MENU_WIDTH, 18));
    if (transition.kind != TRANSITION_STAY) {
        return transition;
    }
    ui_heading(ui, &area, app->playback ? "Watching a recording" : session_name(app->session));
    char code[CODE_BYTES];
    code_of_tile(app->sim->seed.number, sim_surface_tile(app->sim), code);
    copyable(app, &area, "Seed", app->sim->seed.typed, ACTION_EXTRA_1);
    copyable(app, &area, "Place code: brings a friend to this spot", code, ACTION_EXTRA_2);
    SDL_Rect row = ui_cut_bottom(&area, UI_ROW, UI_GAP);
    draw_progress(app, area);
    static const Hint HINTS[] = {{ACTION_CONFIRM, "Choose"},
                                 {ACTION_EXTRA_1, "Copy seed"},
                                 {ACTION_EXTRA_2, "Copy code"},
                                 {ACTION_BACK, "Resume"}};
    transition = shortcuts(app, row);
    ui_hints(ui, HINTS, COUNT_OF(HINTS));
    bool resumed = ui_closed(ui, ACTION_PAUSE);
    return resumed && transition.kind == TRANSITION_STAY ? SCREEN_POP : transition;
}

Screen *pause_screen(App *app) {
    (void)app;
    static const ScreenType TYPE = {"pause", BEHIND_WORLD, .draw = draw};
    return screen_create(&TYPE, sizeof(Screen));
}
