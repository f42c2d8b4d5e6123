#include "ui/ui_private.h"

enum { BAR_WIDTH = 8, THUMB_LEAST = 16, GLIDE_MILLISECONDS = 50, WHEEL_PIXELS = 48 };

/* At either end, up and down are left for the focus to move on. */
static void steer(Ui *ui, List *list, int count, int page) {
    int wanted = list->selected;
    wanted -= list->selected > 0 && input_take(ui->input, ACTION_UP);
    wanted += list->selected < count - 1 && input_take(ui->input, ACTION_DOWN);
    wanted += page * (input_take(ui->input, ACTION_NEXT_PAGE) -
                      input_take(ui->input, ACTION_PREVIOUS_PAGE));
    SDL_Scancode key = input_stroke(ui->input).key.scancode;
    if (key == SDL_SCANCODE_HOME || key == SDL_SCANCODE_END) {
        wanted = key == SDL_SCANCODE_HOME ? 0 : count - 1;
    }
    wanted = CLAMP(wanted, 0, count - 1);
    if (wanted != list->selected) {
        list->selected = wanted;
        ui_sound(ui, SOUND_UI_MOVE);
    }
}

static void scroll_bar(Ui *ui, SDL_Rect bar, List *list, int range) {
    int height = MAX(THUMB_LEAST, (int)((int64_t)bar.h * bar.h / (bar.h + range)));
    int travel = MAX(bar.h - height, 1);
    Touch touch = ui_hotspot(ui, ui_inset(bar, -1));
    if (touch.down) {
        int along = CLAMP(input_pointer(ui->input).at.y - bar.y - height / 2, 0, travel);
        list->scroll = list->target = (int)((int64_t)range * along / travel);
    }
    ui_rounded(ui, bar, ui_look(ui)->rule);
    SDL_Rect thumb = {bar.x, bar.y + (int)((int64_t)travel * list->scroll / range), bar.w, height};
    ui_block(ui, thumb, ui_look(ui)->button, (Touch){.hovered = touch.hovered || touch.down});
}

static void glide(const Ui *ui, List *list, const ListView *view, int range) {
    if (list->shown != list->selected) {
        int top = list->selected * view->row_height;
        list->target = CLAMP(list->target, top + view->row_height - view->rows.h, top);
        list->shown = list->selected;
    }
    list->target = CLAMP(list->target, 0, range);
    int left = list->target - list->scroll;
    int64_t step = (int64_t)left * (int64_t)MIN(ui->elapsed, GLIDE_MILLISECONDS);
    list->scroll += step / GLIDE_MILLISECONDS ? (int)(step / GLIDE_MILLISECONDS) : SIGN(left);
    list->scroll = ui->focus->settled ? CLAMP(list->scroll, 0, range) : list->target;
}

ListView ui_list_begin(Ui *ui, SDL_Rect area, List *list, int count, int row_height) {
    bool confirming = input_pressed(ui->input, ACTION_CONFIRM);
    Touch touch = ui_widget(ui, (Widget){area, .disabled = count == 0});
    ListView view = {.focused = touch.focused,
                     .chosen = touch.pressed && confirming,
                     .list = list,
                     .rows = ui_inset(area, 2),
                     .row_height = row_height};
    ui_well(ui, area);
    int range = MAX(count * row_height - view.rows.h, 0);
    list->selected = CLAMP(list->selected, 0, MAX(count - 1, 0));
    if (touch.focused) {
        steer(ui, list, count, MAX(view.rows.h / row_height, 1));
    }
    Pointer pointer = input_pointer(ui->input);
    if (touch.hovered) {
        list->target -= CLAMP(pointer.wheel, -100, 100) * WHEEL_PIXELS;
    }
    if (range) {
        scroll_bar(ui, ui_cut_right(&view.rows, BAR_WIDTH, 2), list, range);
    }
    int row = (pointer.at.y - view.rows.y + list->scroll) / row_height;
    if (ui_hotspot(ui, view.rows).pressed && row < count) {
        view.clicked = true;
        view.chosen = pointer.clicks == 2 && row == list->selected;
        list->selected = row;
        ui_sound(ui, SOUND_UI_MOVE);
    }
    if (view.chosen) {
        ui_sound(ui, SOUND_UI_ACCEPT);
    }
    glide(ui, list, &view, range);
    view.first = list->scroll / row_height;
    view.end = MIN(count, (list->scroll + view.rows.h + row_height - 1) / row_height);
    view.clip_before = canvas_clip(ui->canvas, view.rows);
    return view;
}

SDL_Rect ui_list_row(Ui *ui, const ListView *view, int row) {
    const Look *look = ui_look(ui);
    SDL_Rect area = {view->rows.x, view->rows.y + row * view->row_height - view->list->scroll,
                     view->rows.w, view->row_height};
    Pointer pointer = input_pointer(ui->input);
    if (row == view->list->selected) {
        ui_rounded(ui, area, view->focused ? COLOUR_EARTH_1 : look->rule);
        canvas_fill(ui->canvas, ui_inset(area, 1), look->selection);
        if (view->focused) {
            canvas_outline(ui->canvas, ui_inset(area, 1), COLOUR_FLAME_1);
        }
    } else if (pointer.inside && input_device(ui->input) == DEVICE_MOUSE &&
               SDL_PointInRect(&pointer.at, &area) && SDL_PointInRect(&pointer.at, &view->rows)) {
        ui_rounded(ui, area, look->hover);
    }
    return (SDL_Rect){area.x + UI_GAP, area.y, area.w - 2 * UI_GAP, area.h};
}

void ui_list_end(Ui *ui, const ListView *view) {
    canvas_unclip(ui->canvas, view->clip_before);
}

void ui_list_show(List *list, int row, int row_height) {
    list->target = row * row_height;
}

void ui_list_note(Ui *ui, SDL_Rect area, const char *text) {
    TextStyle style = ui_ink(ui, INK_SOFT);
    style.align = ALIGN_CENTRE;
    area = ui_inset(area, 2 * UI_PADDING);
    ui_cut_top(&area, MAX(area.h - text_wrapped_size(ui->canvas, FACE_TEXT, text, area.w).y, 0) / 2,
               0);
    text_draw_wrapped(ui->canvas, text, area, style);
}

void ui_fold_arrow(Ui *ui, SDL_Rect area, bool unfolded, Touch touch) {
    enum { REACH = 4 };
    Colour colour = touch.hovered ? ui_look(ui)->highlight : ui_ink(ui, INK_SOFT).colour;
    SDL_Point middle = {area.x + area.w / 2 - 2, area.y + area.h / 2};
    for (int step = 0; step <= REACH; step++) {
        int half = REACH - step;
        canvas_fill(ui->canvas,
                    unfolded ? (SDL_Rect){middle.x - half, middle.y - 2 + step, 2 * half + 1, 1}
                             : (SDL_Rect){middle.x - 2 + step, middle.y - half, 1, 2 * half + 1},
                    colour);
    }
}

void ui_branch(Ui *ui, SDL_Rect area, bool last) {
    int x = area.x + 6;
    canvas_fill(ui->canvas, (SDL_Rect){x, area.y, 1, last ? area.h / 2 : area.h}, COLOUR_EARTH_3);
    canvas_fill(ui->canvas, (SDL_Rect){x, area.y + area.h / 2, area.w - 9, 1}, COLOUR_EARTH_3);
}
