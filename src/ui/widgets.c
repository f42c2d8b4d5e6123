/* Buttons, and the rows of an options page. */
#include "ui/ui_private.h"

enum { CONTROL_WIDTH = 168, KNOB_WIDTH = 10 };

static Finish finish_of(const Ui *ui, ButtonKind kind) {
    const Look *look = ui_look(ui);
    switch (kind) {
    case BUTTON_PRIMARY:
        return (Finish){COLOUR_GREEN_2, COLOUR_GREEN_3, COLOUR_GREEN_1, COLOUR_GREEN_0,
                        COLOUR_WHITE};
    case BUTTON_DANGER:
        return (Finish){COLOUR_RED_0, COLOUR_RED_1, COLOUR_EARTH_0, COLOUR_EARTH_0, COLOUR_WHITE};
    case BUTTON_DISABLED:
        return (Finish){look->hover, look->hover, look->hover, look->rule, look->inks[INK_SOFT]};
    default:
        return look->button;
    }
}

static void draw_button(Ui *ui, SDL_Rect area, const char *label, ButtonKind kind, Touch touch) {
    Finish finish = finish_of(ui, kind);
    SDL_Rect face = ui_block(ui, area, finish, touch);
    ui_centred_label(ui, face, label, (TextStyle){.colour = finish.label});
}

bool ui_button(Ui *ui, SDL_Rect area, const char *label, ButtonKind kind) {
    Touch touch = kind >= BUTTON_DISABLED ? ui_widget(ui, (Widget){area, .disabled = true})
                                          : ui_touch(ui, area);
    if (kind != BUTTON_HIDDEN) {
        draw_button(ui, area, label, kind, touch);
    }
    return touch.pressed;
}

bool ui_icon_button(Ui *ui, SDL_Rect area, SpriteId icon, const char *label) {
    enum { ICON = 16 };
    Touch touch = ui_touch(ui, area);
    SDL_Rect face = ui_block(ui, area, ui_look(ui)->button, touch);
    int width = ICON + UI_GAP + text_width(ui->canvas, FACE_TEXT, label);
    ui_cut_left(&face, MAX(face.w - width, 0) / 2, 0);
    canvas_sprite(ui->canvas, icon, 0, ui_cut_left(&face, ICON, UI_GAP).x,
                  face.y + (face.h - ICON) / 2);
    ui_label(ui, face, label, INK_PLAIN);
    return touch.pressed;
}

bool ui_signboard(Ui *ui, SDL_Rect area, const char *label, const char *remark) {
    enum { BOB_MILLISECONDS = 260, MARGIN = 14 };
    Touch touch = ui_touch(ui, area);
    area.y += touch.down && touch.hovered;
    canvas_pill(ui->canvas, (SDL_Rect){area.x + 3, area.y + 4, area.w, area.h}, COLOUR_WATER_0, 90);
    if (touch.focused || touch.hovered) {
        canvas_pill(ui->canvas, ui_inset(area, -1), touch.focused ? COLOUR_FLAME_1 : COLOUR_SAND_2,
                    OPAQUE);
    }
    canvas_panel(ui->canvas, SPRITE_PANEL_PLANK, area);
    TextStyle style = {.colour = touch.focused ? COLOUR_FLAME_1 : COLOUR_SAND_2,
                       .outline = COLOUR_EARTH_0,
                       .face = FACE_HEADING,
                       .align = ALIGN_CENTRE};
    int height = text_line_height(FACE_HEADING) + (remark ? TEXT_HEIGHT : 0);
    SDL_Point at = {area.x + area.w / 2, area.y + (area.h - height) / 2 - 1};
    text_draw_fitted(ui->canvas, label, at.x, at.y, area.w - 2 * MARGIN, style);
    if (remark) {
        style.face = FACE_TEXT;
        style.colour = COLOUR_WHITE;
        text_draw_fitted(ui->canvas, remark, at.x, at.y + height - TEXT_HEIGHT, area.w - 2 * MARGIN,
                         style);
    }
    if (touch.focused) {
        int bob = ui->reduced_motion ? 0 : ABS((int)(ui->now / BOB_MILLISECONDS % 4) - 2);
        canvas_sprite(ui->canvas, SPRITE_MARK_POINTER, EAST, area.x - 17 - bob,
                      area.y + area.h / 2 - 9);
    }
    return touch.pressed;
}

bool ui_shortcut(const Ui *ui, Action key) {
    return !ui->confirming && input_pressed(ui->input, key);
}

bool ui_keyed_button(Ui *ui, SDL_Rect area, const char *label, ButtonKind kind, Action key) {
    return ui_button(ui, area, label, kind) || (kind < BUTTON_DISABLED && ui_shortcut(ui, key));
}

/* Draws the ground and the label of a row, and returns where its control goes. */
static SDL_Rect draw_row(Ui *ui, SDL_Rect area, const char *label, Touch touch) {
    if (touch.focused) {
        ui_focus_ring(ui, area);
        canvas_fill(ui->canvas, area, ui_look(ui)->selection);
    } else if (touch.hovered) {
        ui_rounded(ui, area, ui_look(ui)->well);
    }
    area = (SDL_Rect){area.x + 6, area.y + 2, area.w - 9, area.h - 4};
    SDL_Rect control = ui_cut_right(&area, MIN(CONTROL_WIDTH, area.w / 2), UI_GAP);
    ui_label(ui, area, label, INK_PLAIN);
    return control;
}

int ui_sideways(Ui *ui, Touch touch) {
    return touch.focused ? input_take(ui->input, ACTION_RIGHT) - input_take(ui->input, ACTION_LEFT)
                         : 0;
}

bool ui_change(Ui *ui, int *value, int wanted, SoundId sound) {
    bool changed = wanted != *value;
    if (changed) {
        *value = wanted;
        ui_sound(ui, sound);
    }
    return changed;
}

bool ui_toggle(Ui *ui, SDL_Rect area, const char *label, bool *value) {
    Touch touch = ui_widget(ui, (Widget){.area = area});
    bool changed = ui_sideways(ui, touch) || touch.pressed;
    if (changed) {
        *value = !*value;
        ui_sound(ui, SOUND_UI_ACCEPT);
    }
    SDL_Rect control = draw_row(ui, area, label, touch);
    SDL_Rect track = ui_cut_right(&control, 36, TEXT_NARROW);
    ui_label(ui, ui_cut_right(&control, 3 * TEXT_NARROW, 0), *value ? "On" : "Off",
             *value ? INK_GOOD : INK_SOFT);
    SDL_Rect groove = {track.x, track.y + 3, track.w, track.h - 6};
    ui_rounded(ui, groove, ui_look(ui)->button.edge);
    canvas_fill(ui->canvas, ui_inset(groove, 1), *value ? COLOUR_GREEN_3 : ui_look(ui)->rule);
    SDL_Rect knob = *value ? ui_cut_right(&track, 16, 0) : ui_cut_left(&track, 16, 0);
    ui_block(ui, knob, ui_look(ui)->button, (Touch){.hovered = touch.hovered});
    return changed;
}

bool ui_slider(Ui *ui, SDL_Rect area, const char *label, int *value, int most) {
    Touch touch = ui_widget(ui, (Widget){.area = area});
    SDL_Rect track = draw_row(ui, area, label, touch);
    SDL_Rect figure = ui_cut_right(&track, 4 * TEXT_NARROW + 2, 6);
    int travel = track.w - KNOB_WIDTH;
    int wanted = *value + ui_sideways(ui, touch);
    if (touch.down && ui->grab.x >= track.x - KNOB_WIDTH) {
        int along = input_pointer(ui->input).at.x - track.x - KNOB_WIDTH / 2;
        wanted = (along * most + travel / 2) / travel;
    }
    bool changed = ui_change(ui, value, CLAMP(wanted, 0, most), SOUND_UI_MOVE);

    int filled = travel * *value / most;
    SDL_Rect groove = {track.x, track.y + track.h / 2 - 4, track.w, 8};
    ui_rounded(ui, groove, ui_look(ui)->button.edge);
    groove = ui_inset(groove, 1);
    canvas_fill(ui->canvas, groove, ui_look(ui)->rule);
    canvas_fill(ui->canvas, ui_cut_left(&groove, filled, 0), COLOUR_GREEN_3);
    ui_block(ui, (SDL_Rect){track.x + filled, track.y, KNOB_WIDTH, track.h}, ui_look(ui)->button,
             (Touch){.hovered = touch.hovered});
    char percent[8];
    text_format(percent, sizeof percent, "%d%%", *value * 100 / most);
    ui_label(ui, figure, percent, INK_SOFT);
    return changed;
}

bool ui_choice(Ui *ui, SDL_Rect area, const char *label, int *value, const char *const *names,
               int count) {
    Touch touch = ui_widget(ui, (Widget){.area = area});
    SDL_Rect control = draw_row(ui, area, label, touch);
    SDL_Rect less = ui_cut_left(&control, control.h, 0);
    SDL_Rect more = ui_cut_right(&control, control.h, 0);
    Touch on_less = ui_hotspot(ui, less);
    int step = on_less.pressed ? -1 : ui_sideways(ui, touch) + touch.pressed;
    bool changed = ui_change(ui, value, (int)floor_modulo(*value + step, count), SOUND_UI_MOVE);
    draw_button(ui, less, "◂", BUTTON_PLAIN, on_less);
    draw_button(ui, more, "▸", BUTTON_PLAIN, ui_hotspot(ui, more));
    ui_centred_label(ui, control, names[*value], ui_ink(ui, INK_PLAIN));
    return changed;
}
