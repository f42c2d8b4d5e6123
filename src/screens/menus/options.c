#include "screens/menus/rebinding.h"
#include "screens/screens.h"

enum { WIDTH = 490, HEIGHT = 328 };

typedef enum { PAGE_DISPLAY, PAGE_SOUND, PAGE_KEYBOARD, PAGE_PAD, PAGE_COUNT } Page;

typedef struct {
    Screen screen;
    int page;
    Rebinding rebinding;
} OptionsScreen;

/* Rows, and beneath them a line about the one that the player is looking at. */
typedef struct {
    Ui *ui;
    SDL_Rect area, help;
} Sheet;

static SDL_Rect next_row(Sheet *sheet) {
    return ui_cut_top(&sheet->area, UI_ROW, 0);
}

static void explain(const Sheet *sheet, const char *help) {
    if (ui_attended(sheet->ui)) {
        ui_label(sheet->ui, sheet->help, help, INK_SOFT);
    }
}

static void toggle(Sheet *sheet, const char *label, bool *value, const char *help) {
    ui_toggle(sheet->ui, next_row(sheet), label, value);
    explain(sheet, help);
}

static void display_page(App *app, Sheet *sheet) {
    Settings *settings = &app->settings;
    toggle(sheet, "Full screen", &settings->window.full_screen,
           "Fills the display, with sharp pixels.");

    static const char *const SCALES[SCALE_MAX + 1] = {"To fit", "1x", "2x", "3x", "4x",
                                                      "5x",     "6x", "7x", "8x"};
    int largest = MIN(window_largest_scale(app->window), SCALE_MAX);
    int scale = MIN(settings->scale, largest);
    if (ui_choice(app->ui, next_row(sheet), "World zoom", &scale, SCALES, largest + 1)) {
        settings->scale = scale;
    }
    explain(sheet, "Smaller pixels show more of the world.");

    static const char *const TEXT_SIZES[] = {"Small", "Medium", "Large", "Largest"};
    ui_choice(app->ui, next_row(sheet), "Text size", &settings->text_size, TEXT_SIZES,
              TEXT_SIZE_COUNT);
    explain(sheet, settings->text_size > TEXT_LARGE
                       ? "Talk and messages are larger still."
                       : "Of menus and the HUD too. The world keeps its zoom.");

    static const char *const VIEWS[] = {"Rooms", "Follow"};
    int view = settings->follow_view;
    ui_choice(app->ui, next_row(sheet), "View", &view, VIEWS, COUNT_OF(VIEWS));
    settings->follow_view = view;
    explain(sheet, "A room at a time, or scrolling with you.");

    toggle(sheet, "Slide between rooms", &settings->slide, "Off cuts straight to the next room.");
    toggle(sheet, "Reduced motion", &settings->reduced_motion, "No sliding, swaying or flashing.");
    toggle(sheet, "High contrast", &settings->high_contrast,
           "Stronger text, outlines, lighter nights.");
    toggle(sheet, "Run by toggle", &settings->run_toggles, "Press once to run, and again to walk.");
    toggle(sheet, "Tips", &settings->tips, "Turn off and on to see them all again.");
    if (!settings->tips) {
        settings->tips_seen = 0;
    }
}

static void sound_page(App *app, Sheet *sheet) {
    Settings *settings = &app->settings;
    const struct {
        const char *label, *help;
        int *value;
    } volumes[] = {
        {"Everything", "Turns the other three up or down.", &settings->master_volume},
        {"Music", "Tunes, with long quiets between.", &settings->music_volume},
        {"Ambience", "Wind, water, birds and rain.", &settings->ambience_volume},
        {"Effects", "Footsteps, tools and menus.", &settings->effects_volume},
    };
    for (size_t row = 0; row < COUNT_OF(volumes); row++) {
        ui_slider(app->ui, next_row(sheet), volumes[row].label, volumes[row].value, VOLUME_STEPS);
        explain(sheet, volumes[row].help);
    }
}

static Transition draw(Screen *screen, App *app) {
    OptionsScreen *self = (OptionsScreen *)screen;
    Ui *ui = app->ui;
    SDL_Rect area = ui_panel(ui, ui_centred(ui, WIDTH, HEIGHT), PANEL_PARCHMENT);
    ui_heading(ui, &area, "Options");
    static const char *const PAGES[PAGE_COUNT] = {"Display", "Sound", "Keys, mouse", "Gamepad"};
    ui_tabs(ui, ui_cut_top(&area, UI_ROW, 6), &self->page, PAGES, PAGE_COUNT);

    SDL_Rect whole = area;
    SDL_Rect foot = ui_cut_bottom(&area, UI_ROW, 6);
    SDL_Rect back_area = ui_cut_right(&foot, 88, UI_GAP);
    Sheet sheet = {ui, area, foot};
    Transition transition = SCREEN_STAY;
    if (self->page == PAGE_DISPLAY) {
        display_page(app, &sheet);
    } else if (self->page == PAGE_SOUND) {
        sound_page(app, &sheet);
    } else {
        transition = rebinding_page(app, &self->rebinding, whole,
                                    self->page == PAGE_PAD ? DEVICE_PAD : DEVICE_KEYBOARD);
    }
    bool back = ui_button(ui, back_area, "Back", BUTTON_PLAIN);
    static const Hint HINTS[] = {{ACTION_CONFIRM, "Change"},
                                 {ACTION_NEXT_PAGE, "Next page"},
                                 {ACTION_BACK, "Back"},
                                 {ACTION_DELETE, "Clear"}};
    ui_hints(ui, HINTS, COUNT_OF(HINTS) - (self->page < PAGE_KEYBOARD));
    return transition.kind == TRANSITION_STAY && (back || ui_back(ui)) ? SCREEN_POP : transition;
}

static void close_screen(Screen *screen, App *app) {
    (void)screen;
    app_keep_settings(app);
}

Screen *options_screen(App *app) {
    (void)app;
    static const ScreenType TYPE = {"options", BEHIND_WORLD, .draw = draw, .close = close_screen};
    OptionsScreen *self = screen_create(&TYPE, sizeof *self);
    return &self->screen;
}
