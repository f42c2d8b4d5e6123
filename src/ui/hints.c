/* Key caps, and the line of them along the bottom. */
#include "ui/ui_private.h"

enum { CAP_HEIGHT = TEXT_HEIGHT + 2, CAP_GAP = 5, HINT_GAP = 14 };

int ui_key_cap_width(const Ui *ui, const char *label) {
    return *label ? text_width(ui->canvas, FACE_TEXT, label) + 8 : 0;
}

int ui_key_cap(Ui *ui, const char *label, int x, int y) {
    int width = ui_key_cap_width(ui, label);
    if (width) {
        canvas_pill(ui->canvas, (SDL_Rect){x, y, width, CAP_HEIGHT}, COLOUR_EARTH_3, OPAQUE);
        canvas_pill(ui->canvas, (SDL_Rect){x, y, width, CAP_HEIGHT - 2}, COLOUR_SAND_2, OPAQUE);
        text_draw(ui->canvas, label, x + 4, y, COLOUR_EARTH_0);
    }
    return width;
}

/* 0 for an action that the device in use has no way to press. */
static int hint_width(const Ui *ui, Hint hint) {
    int cap = ui_key_cap_width(ui, input_label(ui->input, hint.action).text);
    return cap ? cap + CAP_GAP + text_width(ui->canvas, FACE_TEXT, hint.label) : 0;
}

void ui_hints(Ui *ui, const Hint *hints, size_t count) {
    if (ui->covered || (ui->keyboard.open && ui->focus != &ui->keyboard.focus)) {
        return;
    }
    SDL_Rect canvas = canvas_bounds(ui->canvas);
    SDL_Rect bar = ui_cut_bottom(&canvas, UI_HINTS_HEIGHT, 0);
    int total = 0;
    int shown = 0;
    for (size_t index = 0; index < count; index++) {
        int width = hint_width(ui, hints[index]);
        total += width;
        shown += width > 0;
    }
    int gap = CLAMP((bar.w - total) / MAX(shown, 1), UI_GAP, HINT_GAP);
    int x = (bar.w - total - gap * (shown - 1)) / 2;
    SDL_Rect plate = {x - 2, bar.y + 2, bar.w - 2 * x + 9, CAP_HEIGHT + 4};
    if (shown > 0) {
        ui_hotspot(ui, plate);
        ui_plate(ui, plate);
    }
    for (size_t index = 0; index < count; index++) {
        Hint hint = hints[index];
        int width = hint_width(ui, hint);
        if (!width) {
            continue;
        }
        Touch touch = ui_hotspot(ui, (SDL_Rect){x - gap / 2, bar.y, width + gap, bar.h});
        int cap = ui_key_cap(ui, input_label(ui->input, hint.action).text, x,
                             bar.y + 4 + (touch.down && touch.hovered));
        text_draw(ui->canvas, hint.label, x + cap + CAP_GAP, bar.y + 5,
                  touch.hovered ? COLOUR_FLAME_1 : COLOUR_SAND_2);
        if (touch.pressed) {
            ui->hint_clicked = true;
            ui->hint = hint.action;
        }
        x += width + gap;
    }
}

void ui_menu_hints(Ui *ui, const char *way_out) {
    const Hint hints[] = {{ACTION_CONFIRM, "Choose"}, {ACTION_BACK, way_out}};
    ui_hints(ui, hints, COUNT_OF(hints));
}

bool ui_take_hint(Ui *ui, Action *action) {
    bool clicked = ui->hint_clicked;
    ui->hint_clicked = false;
    *action = ui->hint;
    return clicked;
}
