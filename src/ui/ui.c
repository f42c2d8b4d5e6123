/* Frames, the focus and the mouse: what every widget stands on. */
#include "base/memory.h"
#include "ui/ui_private.h"

enum { ARRIVAL_MILLISECONDS = 160, RISE_PIXELS = 12, RISE_MARGIN = UI_ROW + UI_GAP };

Ui *ui_create(Canvas *canvas, Input *input) {
    Ui *ui = memory_zeroed(1, sizeof *ui);
    ui->canvas = canvas;
    ui->input = input;
    ui->beneath = canvas ? canvas_create_beside(canvas) : NULL;
    return ui;
}

void ui_destroy(Ui *ui) {
    if (ui) {
        canvas_destroy(ui->beneath);
        free(ui);
    }
}

void ui_begin_frame(Ui *ui, uint64_t now, bool high_contrast, bool reduced_motion) {
    ui->elapsed = now - ui->now;
    ui->now = now;
    ui->high_contrast = high_contrast;
    ui->reduced_motion = reduced_motion;
    ui->confirming = input_pressed(ui->input, ACTION_CONFIRM);
    ui->targets_before = ui->targets;
    ui->targets.count = 0;
    Pointer pointer = input_pointer(ui->input);
    if (pointer.pressed[MOUSE_LEFT]) {
        /* The second half of a double click is not meant for the screen that the first opened. */
        ui->grabbing = pointer.clicks < 2 || ui->clicked_here;
        ui->clicked_here = true;
        ui->grab = pointer.at;
    } else if (!pointer.held[MOUSE_LEFT] && !pointer.released[MOUSE_LEFT]) {
        ui->grabbing = false;
    }
    keyboard_yield(ui);
}

SoundId ui_end_frame(Ui *ui) {
    if (ui->keyboard.open) {
        keyboard_draw(ui);
    }
    toasts_draw(ui);
    SoundId sound = ui->sound;
    ui->sound = SOUND_NONE;
    return sound;
}

void ui_change_screen(Ui *ui) {
    ui->keyboard = (Keyboard){0};
    ui->grabbing = ui->clicked_here = ui->hint_clicked = ui->typing = false;
    ui->targets.count = 0;
}

void ui_sound(Ui *ui, SoundId sound) {
    ui->sound = sound;
}

bool ui_typing(const Ui *ui, SDL_Rect *caret) {
    *caret = ui->caret;
    return ui->typing;
}

int ui_arrival(const Ui *ui, const Focus *focus) {
    uint64_t age = focus->settled ? ui->now - focus->opened_at : 0;
    int left = ui->reduced_motion ? 0 : ARRIVAL_MILLISECONDS - (int)MIN(age, ARRIVAL_MILLISECONDS);
    return OPAQUE - OPAQUE * left * left / (ARRIVAL_MILLISECONDS * ARRIVAL_MILLISECONDS);
}

/* Only the picture moves: the widgets are where they will be, so a quick click is not lost. */
void ui_begin_rising(Ui *ui, SDL_Rect panel) {
    SDL_Rect whole = canvas_bounds(ui->canvas);
    panel = ui_inset(panel, -RISE_MARGIN);
    if (ui->focus && !ui->rising.w && ui_arrival(ui, ui->focus) < OPAQUE &&
        SDL_IntersectRect(&panel, &whole, &ui->rising)) {
        canvas_copy(ui->beneath, ui->canvas, ui->rising);
    }
}

static void end_rising(Ui *ui) {
    if (ui->rising.w > 0) {
        int arrival = ui_arrival(ui, ui->focus);
        canvas_sink(ui->canvas, ui->beneath, (SDL_Point){ui->rising.x, ui->rising.y},
                    RISE_PIXELS * (OPAQUE - arrival) / OPAQUE, MIN(2 * arrival, OPAQUE));
    }
    ui->rising = (SDL_Rect){0};
}

void ui_begin_screen(Ui *ui, Focus *focus, bool covered) {
    focus->opened_at = focus->settled ? focus->opened_at : ui->now;
    ui->focus = focus;
    ui->covered = covered;
    ui->panel = PANEL_DARK;
    ui->widget_count = 0;
    input_mute(ui->input, covered || (ui->keyboard.open && focus != &ui->keyboard.focus));
}

static int next_in_order(const Ui *ui, int from, int step) {
    for (int tried = 1; tried <= ui->widget_count; tried++) {
        int index = (int)floor_modulo(from + step * tried, ui->widget_count);
        if (!ui->widgets[index].disabled) {
            return index;
        }
    }
    return from;
}

/* Turns an area so that going `way` becomes going down. */
static SDL_Rect turned(SDL_Rect area, Action way) {
    if (way == ACTION_LEFT || way == ACTION_RIGHT) {
        area = (SDL_Rect){area.y, area.x, area.h, area.w};
    }
    if (way == ACTION_UP || way == ACTION_LEFT) {
        area.y = -(area.y + area.h);
    }
    return area;
}

/* The closest that way, favouring those in line; past the last, round to the first in line. */
static int nearest_toward(const Ui *ui, int from, Action way) {
    enum { OUT_OF_LINE = 1000, WRAPPED = 1000 * 1000 };
    SDL_Rect here = turned(ui->widgets[from].area, way);
    int best = from;
    int64_t best_cost = INT64_MAX;
    for (int index = 0; index < ui->widget_count; index++) {
        SDL_Rect there = turned(ui->widgets[index].area, way);
        int64_t ahead = there.y - (here.y + here.h);
        int64_t aside = MAX(there.x - (here.x + here.w), here.x - (there.x + there.w)) + 1;
        int64_t cost = 16 * ahead + ABS(there.x - here.x) / 4;
        if (aside > 0) {
            cost += OUT_OF_LINE + 32 * aside;
        }
        bool behind = ahead < -UI_GAP;
        if (behind) {
            cost += WRAPPED;
        }
        if (index != from && !ui->widgets[index].disabled && !(behind && aside > 0) &&
            cost < best_cost) {
            best = index;
            best_cost = cost;
        }
    }
    return best;
}

static void move_focus(Ui *ui) {
    int from = MIN(ui->focus->widget, ui->widget_count - 1);
    if (ui->widgets[from].disabled) {
        from = next_in_order(ui, from, 1);
    }
    int to = from;
    for (Action way = ACTION_UP; way <= ACTION_RIGHT; way++) {
        if (input_pressed(ui->input, way)) {
            to = nearest_toward(ui, from, way);
        }
    }
    int step = input_pressed(ui->input, ACTION_NEXT) - input_pressed(ui->input, ACTION_PREVIOUS);
    if (step) {
        to = next_in_order(ui, from, step);
    }
    if (to != from) {
        ui_sound(ui, SOUND_UI_MOVE);
    }
    ui->focus->widget = to;
}

void ui_end_screen(Ui *ui) {
    if (!ui->covered && ui->widget_count) {
        move_focus(ui);
    }
    if (!ui->covered && ui->focus != &ui->keyboard.focus) {
        ui->typing = ui->widget_count && ui->widgets[ui->focus->widget].is_field;
    }
    end_rising(ui);
    ui->focus->settled = true;
    input_mute(ui->input, false);
}

Touch ui_hotspot(Ui *ui, SDL_Rect area) {
    if (!ui->covered && ui->targets.count < WIDGETS_MAX) {
        ui->targets.areas[ui->targets.count++] = area;
    }
    Pointer pointer = input_pointer(ui->input);
    bool over = pointer.inside && SDL_PointInRect(&pointer.at, &area);
    bool grabbed = ui->grabbing && SDL_PointInRect(&ui->grab, &area);
    return (Touch){
        .hovered = over && input_device(ui->input) == DEVICE_MOUSE && (grabbed || !ui->grabbing),
        .down = grabbed && pointer.held[MOUSE_LEFT],
        .pressed = grabbed && over && pointer.released[MOUSE_LEFT],
    };
}

Touch ui_widget(Ui *ui, Widget widget) {
    if (ui->widget_count == WIDGETS_MAX) {
        return ui_hotspot(ui, widget.area);
    }
    int index = ui->widget_count++;
    ui->widgets[index] = widget;
    if (widget.disabled) {
        return (Touch){0};
    }
    Touch touch = ui_hotspot(ui, widget.area);
    if (touch.down) {
        ui->focus->widget = index;
    }
    touch.focused = ui->focus->widget == index && ui->focus->settled && !ui->covered;
    touch.pressed = touch.pressed || (touch.focused && input_take(ui->input, ACTION_CONFIRM));
    return touch;
}

Touch ui_touch(Ui *ui, SDL_Rect area) {
    Touch touch = ui_widget(ui, (Widget){.area = area});
    if (touch.pressed) {
        ui_sound(ui, SOUND_UI_ACCEPT);
    }
    return touch;
}

static bool targets_hold(const Targets *targets, SDL_Point point) {
    for (size_t index = 0; index < targets->count; index++) {
        if (SDL_PointInRect(&point, &targets->areas[index])) {
            return true;
        }
    }
    return false;
}

bool ui_has_pointer(const Ui *ui) {
    SDL_Point point = ui->grabbing ? ui->grab : input_pointer(ui->input).at;
    return targets_hold(&ui->targets, point) || targets_hold(&ui->targets_before, point);
}

void ui_focus_first(Ui *ui) {
    if (!ui->focus->settled) {
        ui->focus->widget = ui->widget_count;
    }
}

int ui_next_widget(const Ui *ui) {
    return ui->widget_count;
}

void ui_focus_on(Ui *ui, int widget) {
    ui->focus->widget = widget;
}

bool ui_attended(const Ui *ui) {
    if (input_device(ui->input) != DEVICE_MOUSE) {
        return ui->focus->widget == ui->widget_count - 1;
    }
    Pointer pointer = input_pointer(ui->input);
    return pointer.inside && SDL_PointInRect(&pointer.at, &ui->widgets[ui->widget_count - 1].area);
}

bool ui_closed(Ui *ui, Action opener) {
    bool closed =
        !ui->confirming && (input_take(ui->input, ACTION_BACK) ||
                            input_take(ui->input, ACTION_LEAVE) || input_take(ui->input, opener));
    if (closed) {
        ui_dismiss_trouble(ui);
        ui_sound(ui, SOUND_UI_BACK);
    }
    return closed;
}

bool ui_back(Ui *ui) {
    return ui_closed(ui, ACTION_BACK);
}

bool ui_covered(const Ui *ui) {
    return ui->covered;
}
