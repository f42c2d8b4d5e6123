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
        return (Finish){COLOUR_RED_1, COLOUR_RED_2, COLOUR_RED_0, COLOUR_EARTH_0, COLOUR_WHITE};
    case BUTTON_DISABLED:
        return (Finish){look->well, look->well, look->well, look->rule,
                        colour_mix(look->well, look->inks[INK_SOFT], OPAQUE / 2)};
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

bool ui_keyed_button(Ui *ui, SDL_Rect area, const char *label, ButtonKind kind, Action key) {
    return ui_button(ui, area, label, kind) ||
           (kind < BUTTON_DISABLED && !ui->confirming && input_pressed(ui->input, key));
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

/* -1, 0 or 1 from the directions, which a focused row keeps for itself. */
static int sideways(Ui *ui, Touch touch) {
    return touch.focused ? input_take(ui->input, ACTION_RIGHT) - input_take(ui->input, ACTION_LEFT)
                         : 0;
}

static bool change(Ui *ui, int *value, int wanted, SoundId sound) {
    bool changed = wanted != *value;
    if (changed) {
        *value = wanted;
        ui_sound(ui, sound);
    }
    return changed;
}

bool ui_toggle(Ui *ui, SDL_Rect area, const char *label, bool *value) {
    Touch touch = ui_widget(ui, (Widget){.area = area});
    bool changed = sideways(ui, touch) || touch.pressed;
    if (changed) {
        *value = !*value;
        ui_sound(ui, SOUND_UI_ACCEPT);
    }
    SDL_Rect control = draw_row(ui, area, label, touch);
    SDL_Rect track = ui_cut_right(&control, 36, TEXT_NARROW);
    ui_label(ui, ui_cut_right(&control, 3 * TEXT_NARROW, 0), *value ? " On" : "Off",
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
    SDL_Rect figure = ui_cut_right(&track, 4 * TEXT_NARROW, 6);
    int travel = track.w - KNOB_WIDTH;
    int wanted = *value + sideways(ui, touch);
    if (touch.down && ui->grab.x >= track.x - KNOB_WIDTH) {
        int along = input_pointer(ui->input).at.x - track.x - KNOB_WIDTH / 2;
        wanted = (along * most + travel / 2) / travel;
    }
    bool changed = change(ui, value, CLAMP(wanted, 0, most), SOUND_UI_MOVE);

    int filled = travel * *value / most;
    SDL_Rect groove = {track.x, track.y + track.h / 2 - 4, track.w, 8};
    ui_rounded(ui, groove, ui_look(ui)->button.edge);
    groove = ui_inset(groove, 1);
    canvas_fill(ui->canvas, groove, ui_look(ui)->rule);
    canvas_fill(ui->canvas, ui_cut_left(&groove, filled, 0), COLOUR_GREEN_3);
    ui_block(ui, (SDL_Rect){track.x + filled, track.y, KNOB_WIDTH, track.h}, ui_look(ui)->button,
             (Touch){.hovered = touch.hovered});
    char percent[8];
    text_format(percent, sizeof percent, "%3d%%", *value * 100 / most);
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
    int step = on_less.pressed ? -1 : sideways(ui, touch) + touch.pressed;
    bool changed = change(ui, value, (int)floor_modulo(*value + step, count), SOUND_UI_MOVE);
    draw_button(ui, less, "◂", BUTTON_PLAIN, on_less);
    draw_button(ui, more, "▸", BUTTON_PLAIN, ui_hotspot(ui, more));
    ui_centred_label(ui, control, names[*value], ui_ink(ui, INK_PLAIN));
    return changed;
}

bool ui_tabs(Ui *ui, SDL_Rect area, int *value, const char *const *names, int count) {
    Touch touch = ui_widget(ui, (Widget){.area = area});
    int wanted = *value + sideways(ui, touch) + input_take(ui->input, ACTION_NEXT_PAGE) -
                 input_take(ui->input, ACTION_PREVIOUS_PAGE);
    for (int tab = 0; tab < count; tab++) {
        SDL_Rect place = ui_column(area, tab, count);
        Touch on_tab = ui_hotspot(ui, place);
        on_tab.focused = touch.focused && tab == *value;
        draw_button(ui, place, names[tab], tab == *value ? BUTTON_PRIMARY : BUTTON_PLAIN, on_tab);
        wanted = on_tab.pressed ? tab : wanted;
    }
    return change(ui, value, (int)floor_modulo(wanted, count), SOUND_UI_PAGE);
}
