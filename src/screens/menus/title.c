#include "screens/common/strip.h"
#include "screens/common/wording.h"
#include "screens/screens.h"

enum { MENU_WIDTH = 184, SHADE_ALPHA = 120, SUMMARY_HEIGHT = 2 * TEXT_HEIGHT + 6 };

typedef struct {
    Screen screen;
    bool can_continue;
    SaveEntry latest;
} TitleScreen;

void title_draw_lettering(App *app, int y) {
    /* A shade that fades downwards, so that the letters stand clear of any land. */
    SDL_Rect canvas = canvas_bounds(app->canvas);
    int solid = y + SPRITES[SPRITE_TITLE].height / 2;
    canvas_blend(app->canvas, ui_cut_top(&canvas, solid, 0), COLOUR_WATER_0, SHADE_ALPHA);
    for (int alpha = SHADE_ALPHA; alpha > 0; alpha -= 4) {
        canvas_blend(app->canvas, ui_cut_top(&canvas, 3, 0), COLOUR_WATER_0, alpha);
    }
    canvas_sprite(app->canvas, SPRITE_TITLE, 0, (canvas.w - SPRITES[SPRITE_TITLE].width) / 2, y);
}

static void resume(Screen *screen, App *app) {
    TitleScreen *self = (TitleScreen *)screen;
    Error error;
    SaveList list;
    if (!saves_list_latest(app->saves_folder, &list, &error)) {
        ui_toast(app->ui, TOAST_TROUBLE, "%s", error.message);
    }
    const SaveEntry *latest = saves_find(&list, NULL);
    self->can_continue = latest != NULL;
    if (latest) {
        self->latest = *latest;
    }
    if (!self->screen.focus.settled) {
        app_mention_unknown(app, &list);
    }
    saves_list_free(&list);
    soundscape_title(app->audio);
}

static void draw_latest(App *app, const SaveEntry *latest, SDL_Rect area) {
    TextStyle style = ui_ink(app->ui, INK_PLAIN);
    style.align = ALIGN_CENTRE;
    int middle = area.x + area.w / 2;
    text_draw_fitted(app->canvas, latest->summary.name, middle, area.y, area.w, style);
    Phrase progress = wording_progress(latest->summary.rooms, latest->summary.ticks);
    bool sound = latest->health == SAVE_SOUND;
    style.colour = ui_ink(app->ui, sound ? INK_SOFT : INK_BAD).colour;
    text_draw_fitted(app->canvas, sound ? progress.text : "cannot be opened", middle,
                     area.y + TEXT_HEIGHT, area.w, style);
}

static Transition draw(Screen *screen, App *app) {
    TitleScreen *self = (TitleScreen *)screen;
    Ui *ui = app->ui;
    SDL_Rect stage = ui_centred(ui, MENU_WIDTH, 300);
    title_draw_lettering(app, ui_cut_top(&stage, SPRITES[SPRITE_TITLE].height, 0).y);
    SDL_Rect line = ui_cut_top(&stage, TEXT_HEIGHT, 12);
    strip_show(app, &(Strip){.text = "An endless world, grown from any word"}, line.x + line.w / 2,
               line.y, ALIGN_CENTRE);
    stage.h = 2 * UI_PADDING + 4 * (UI_ROW + UI_GAP) - UI_GAP;
    if (self->can_continue) {
        stage.h += SUMMARY_HEIGHT + UI_ROW + UI_GAP;
    }
    SDL_Rect area = ui_panel(ui, stage, PANEL_PARCHMENT);

    bool continued = false;
    if (self->can_continue) {
        draw_latest(app, &self->latest, ui_cut_top(&area, SUMMARY_HEIGHT, 0));
        continued = ui_button(ui, ui_cut_top(&area, UI_ROW, UI_GAP), "Continue", BUTTON_PRIMARY);
    }
    bool begun =
        ui_keyed_button(ui, ui_cut_top(&area, UI_ROW, UI_GAP), "New world",
                        self->can_continue ? BUTTON_PLAIN : BUTTON_PRIMARY, ACTION_NEW_WORLD);
    bool loading = ui_keyed_button(ui, ui_cut_top(&area, UI_ROW, UI_GAP), "Library", BUTTON_PLAIN,
                                   ACTION_SAVES);
    bool options = ui_button(ui, ui_cut_top(&area, UI_ROW, UI_GAP), "Options", BUTTON_PLAIN);
    bool quit = ui_button(ui, ui_cut_top(&area, UI_ROW, UI_GAP), "Quit", BUTTON_PLAIN);
    static const Hint HINTS[] = {
        {ACTION_CONFIRM, "Choose"}, {ACTION_NEW_WORLD, "New world"}, {ACTION_SAVES, "Library"}};
    ui_hints(ui, HINTS, COUNT_OF(HINTS));
    SDL_Rect canvas = canvas_bounds(app->canvas);
    text_draw_styled(app->canvas, WANDERSEED_VERSION, canvas.w - 6, canvas.h - UI_HINTS_HEIGHT + 4,
                     (TextStyle){COLOUR_STONE_2, .align = ALIGN_RIGHT});

    if (continued) {
        return screen_depart(departure_to(DEPART_LOAD, self->latest.path));
    }
    if (begun) {
        return SCREEN_PUSH(seed_screen(app));
    }
    if (loading) {
        return SCREEN_PUSH(saves_screen(app));
    }
    if (options) {
        return SCREEN_PUSH(options_screen(app));
    }
    return quit ? SCREEN_QUIT : SCREEN_STAY;
}

Screen *title_screen(App *app) {
    static const ScreenType TYPE = {"title", BEHIND_WORLD, .draw = draw, .resume = resume};
    TitleScreen *self = screen_create(&TYPE, sizeof *self);
    resume(&self->screen, app);
    return &self->screen;
}
