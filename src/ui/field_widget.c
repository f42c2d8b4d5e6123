#include "ui/ui_private.h"

enum { BLINK_MILLISECONDS = 530, KEYS_BUTTON_WIDTH = 24, CARET_WIDTH = 2 };

static void follow_mouse(Ui *ui, Field *field, SDL_Rect line) {
    Pointer pointer = input_pointer(ui->input);
    size_t offset =
        text_offset_at(ui->canvas, FACE_TEXT, field->text, pointer.at.x - line.x + field->scroll);
    if (pointer.clicks >= 3) {
        field->anchor = 0;
        field->caret = strlen(field->text);
    } else if (pointer.clicks == 2) {
        field_select_word(field, offset);
    } else {
        field->caret = offset;
        if (pointer.pressed[MOUSE_LEFT] && !(SDL_GetModState() & KMOD_SHIFT)) {
            field->anchor = offset;
        }
    }
}

/* Returns whether the text has changed. */
static bool edit(Ui *ui, Field *field) {
    Stroke stroke = input_stroke(ui->input);
    Keyboard *keyboard = &ui->keyboard;
    SDL_Keysym key = keyboard->open ? keyboard->key : stroke.key;
    const char *text = keyboard->open ? keyboard->text : stroke.text;
    if (key.scancode == SDL_SCANCODE_UNKNOWN && key.sym == SDLK_UNKNOWN && !*text) {
        return false;
    }
    char before[sizeof field->text];
    memcpy(before, field->text, sizeof before);
    Error error;
    if ((!*stroke.composing && !field_key(field, key, &error)) ||
        (*text && !field_insert(field, text, &error))) {
        ui_toast(ui, TOAST_TROUBLE, "%s", error.message);
    }
    ui->caret_moved_at = ui->now;
    bool changed = strcmp(before, field->text) != 0;
    if (changed) {
        ui_sound(ui, SOUND_UI_TYPE);
    }
    return changed;
}

static void draw_keys_button(Ui *ui, SDL_Rect area, Touch touch) {
    Colour colour = touch.hovered || ui->keyboard.open ? COLOUR_TUNIC_0 : COLOUR_EARTH_3;
    SDL_Rect board = {area.x + (area.w - 15) / 2, area.y + (area.h - 10) / 2, 15, 10};
    ui_rounded(ui, board, colour);
    for (int key = 0; key < 12; key++) {
        canvas_dot(ui->canvas, board.x + 2 + key % 6 * 2, board.y + 2 + key / 6 * 2, COLOUR_WHITE,
                   OPAQUE);
    }
    canvas_fill(ui->canvas, (SDL_Rect){board.x + 4, board.y + 7, 7, 1}, COLOUR_WHITE);
}

static void draw_text(Ui *ui, Field *field, SDL_Rect line, const char *placeholder, bool focused) {
    /* What an input method is composing shows at the caret, underlined, until it is committed. */
    const char *composing = focused ? input_stroke(ui->input).composing : "";
    char shown[sizeof field->text + 256];
    text_format(shown, sizeof shown, "%.*s%s%s", (int)field->caret, field->text, composing,
                field->text + field->caret);
    TextRange composed = {field->caret, field->caret + strlen(composing)};
    int caret = text_offset_x(ui->canvas, FACE_TEXT, shown, composed.end);
    int room = line.w - CARET_WIDTH;
    field->scroll = CLAMP(field->scroll, caret - room, caret);
    field->scroll =
        CLAMP(field->scroll, 0, MAX(text_width(ui->canvas, FACE_TEXT, shown) - room, 0));

    int x = line.x - field->scroll;
    SDL_Rect clip = canvas_clip(
        ui->canvas, (SDL_Rect){line.x, line.y - TEXT_OVERSHOOT, line.w, line.h + TEXT_OVERSHOOT});
    if (focused && !*composing) {
        TextRange selection = {MIN(field->caret, field->anchor), MAX(field->caret, field->anchor)};
        text_fill_range(ui->canvas, FACE_TEXT, shown, selection, (SDL_Rect){x, line.y, 0, line.h},
                        COLOUR_WATER_5);
    }
    if (*shown) {
        text_draw(ui->canvas, shown, x, line.y, COLOUR_INK);
    } else if (placeholder) {
        text_draw(ui->canvas, placeholder, x + CARET_WIDTH + 1, line.y,
                  ui->high_contrast ? COLOUR_STONE_1 : COLOUR_STONE_2);
    }
    text_fill_range(ui->canvas, FACE_TEXT, shown, composed,
                    (SDL_Rect){x, line.y + line.h - 1, 0, 1}, COLOUR_TUNIC_0);
    if (focused) {
        ui->caret = (SDL_Rect){x + caret, line.y, CARET_WIDTH, line.h};
        if ((ui->now - ui->caret_moved_at) / BLINK_MILLISECONDS % 2 == 0) {
            canvas_fill(ui->canvas, ui->caret, COLOUR_TUNIC_0);
        }
    }
    canvas_unclip(ui->canvas, clip);
}

FieldResult ui_field(Ui *ui, SDL_Rect area, Field *field, const char *placeholder) {
    bool confirming = input_pressed(ui->input, ACTION_CONFIRM);
    Touch touch = ui_widget(ui, (Widget){area, .is_field = true});
    SDL_Rect rest = area;
    SDL_Rect keys = ui_cut_right(&rest, KEYS_BUTTON_WIDTH, 0);
    SDL_Rect line = {rest.x + 6, rest.y + (rest.h - TEXT_HEIGHT) / 2, rest.w - 6, TEXT_HEIGHT};
    Touch on_keys = ui_hotspot(ui, keys);
    if (ui_hotspot(ui, rest).down) {
        follow_mouse(ui, field, line);
        ui->caret_moved_at = ui->now;
    }

    FieldResult result = {.focused = touch.focused};
    if (touch.focused) {
        result.changed = edit(ui, field);
        bool confirmed = touch.pressed && confirming && !*input_stroke(ui->input).composing;
        bool by_pad = input_device(ui->input) == DEVICE_PAD;
        result.submitted = (confirmed && !by_pad) || ui->keyboard.done;
        if (ui->keyboard.done) {
            ui->keyboard = (Keyboard){0};
        } else if (on_keys.pressed || (confirmed && by_pad)) {
            ui->keyboard = (Keyboard){.open = true, .field = area};
            ui_sound(ui, SOUND_UI_PAGE);
        }
        ui_focus_ring(ui, area);
    }
    if (result.submitted) {
        ui_sound(ui, SOUND_UI_ACCEPT);
    }
    canvas_pill(ui->canvas, area, COLOUR_EARTH_1, OPAQUE);
    ui_rounded(ui, ui_inset(area, 1), COLOUR_WHITE);
    canvas_fill(ui->canvas, (SDL_Rect){area.x + 2, area.y + 1, area.w - 4, 2}, COLOUR_SAND_1);
    draw_keys_button(ui, keys, on_keys);
    draw_text(ui, field, line, placeholder, touch.focused);
    return result;
}

Hint ui_field_hint(const Ui *ui, FieldResult field, const char *verb) {
    if (!field.focused) {
        return (Hint){ACTION_CONFIRM, "Choose"};
    }
    return (Hint){ACTION_CONFIRM, input_device(ui->input) == DEVICE_PAD ? "Keyboard" : verb};
}
