#include "screens/screens.h"
#include "ui/field.h"

enum { WIDTH = 420, HEIGHT = 140, LABEL_BYTES = 128 };

typedef struct {
    Screen screen;
    Prompt prompt; /* its strings are not kept */
    char title[LABEL_BYTES], placeholder[LABEL_BYTES], verb[LABEL_BYTES];
    Field field;
    Error refusal; /* empty until there is one */
} PromptScreen;

static void draw_remark(App *app, const PromptScreen *self, SDL_Rect area) {
    if (*self->refusal.message) {
        ui_paragraph(app->ui, area, self->refusal.message, INK_BAD);
        return;
    }
    char count[32];
    text_format(count, sizeof count, "%zu / %zu", SDL_utf8strlen(self->field.text),
                self->field.limit);
    TextStyle style = ui_ink(app->ui, INK_SOFT);
    style.align = ALIGN_RIGHT;
    text_draw_styled(app->canvas, count, area.x + area.w, area.y, style);
}

static Transition draw(Screen *screen, App *app) {
    PromptScreen *self = (PromptScreen *)screen;
    Ui *ui = app->ui;
    SDL_Rect panel = ui_centred(ui, WIDTH, HEIGHT);
    panel.y -= 2 * UI_ROW; /* to leave room for the on-screen keyboard */
    SDL_Rect area = ui_panel(ui, panel, PANEL_PARCHMENT);
    ui_heading(ui, &area, self->title);
    FieldResult field = ui_field(ui, ui_cut_top(&area, UI_ROW, 5), &self->field, self->placeholder);
    SDL_Rect buttons = ui_cut_bottom(&area, UI_ROW, UI_GAP);
    draw_remark(app, self, area);
    bool accepted = ui_button(ui, ui_column(buttons, 0, 2), self->verb, BUTTON_PRIMARY);
    bool cancelled = ui_button(ui, ui_column(buttons, 1, 2), "Cancel", BUTTON_PLAIN);
    const Hint hints[] = {ui_field_hint(ui, field, self->verb), {ACTION_BACK, "Cancel"}};
    ui_hints(ui, hints, COUNT_OF(hints));
    if (field.changed) {
        self->refusal.message[0] = '\0';
    }
    if (accepted || field.submitted) {
        if (self->prompt.accept(app, self->prompt.context, self->field.text, &self->refusal)) {
            return SCREEN_POP;
        }
        ui_sound(ui, SOUND_UI_REFUSE);
    }
    return cancelled || ui_back(ui) ? SCREEN_POP : SCREEN_STAY;
}

Screen *prompt_screen(Prompt prompt) {
    static const ScreenType TYPE = {"prompt", BEHIND_SCREEN, .draw = draw};
    PromptScreen *self = screen_create(&TYPE, sizeof *self);
    self->prompt = prompt;
    text_format(self->title, LABEL_BYTES, "%s", prompt.title);
    text_format(self->placeholder, LABEL_BYTES, "%s", prompt.placeholder ? prompt.placeholder : "");
    text_format(self->verb, LABEL_BYTES, "%s", prompt.verb);
    field_init(&self->field, prompt.text, prompt.limit);
    return &self->screen;
}
