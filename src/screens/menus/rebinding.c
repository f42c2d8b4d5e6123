#include "screens/menus/rebinding.h"

enum { ROW_HEIGHT = 28, COLUMN_WIDTH = 100, CAPTURE_WIDTH = 360, CAPTURE_HEIGHT = 106 };

/* One of an action's keys, or its pad button. */
typedef struct {
    Action action;
    Device device;
    int column;
} Slot;

typedef struct {
    Screen screen;
    Slot slot;
} CaptureScreen;

static Label slot_label(const App *app, Slot slot) {
    const Bindings *bindings = &app->settings.bindings;
    return slot.device == DEVICE_PAD
               ? input_button_label(app->input, bindings->buttons[slot.action])
               : bindings_key_label(bindings->keys[slot.action][slot.column]);
}

static void bind(App *app, Slot slot, SDL_Scancode key, int button) {
    Bindings *bindings = &app->settings.bindings;
    Label old = slot_label(app, slot);
    Action other = slot.device == DEVICE_PAD
                       ? bindings_set_button(bindings, slot.action, button)
                       : bindings_set_key(bindings, slot.action, slot.column, key);
    if (other != slot.action && *old.text) {
        ui_toast(app->ui, TOAST_NEWS, "%s is now " KEY_WORDS("%s"), bindings_title(other),
                 old.text);
    } else if (other != slot.action) {
        ui_toast(app->ui, TOAST_TROUBLE, "%s has lost " KEY_WORDS("%s"), bindings_title(other),
                 slot_label(app, slot).text);
    }
    ui_sound(app->ui, SOUND_UI_ACCEPT);
}

static Transition draw_capture(Screen *screen, App *app) {
    Slot slot = ((CaptureScreen *)screen)->slot;
    Ui *ui = app->ui;
    bool by_pad = slot.device == DEVICE_PAD;
    Stroke stroke = input_stroke(app->input);
    SDL_Scancode key = stroke.mouse_key ? stroke.mouse_key : stroke.key.scancode;
    if (by_pad ? stroke.button != PAD_NONE && stroke.button != SDL_CONTROLLER_BUTTON_START
               : key != SDL_SCANCODE_ESCAPE && *bindings_key_label(key).text) {
        bind(app, slot, key, stroke.button);
        input_forget_presses(app->input);
        return SCREEN_POP;
    }
    SDL_Rect area = ui_panel(ui, ui_centred(ui, CAPTURE_WIDTH, CAPTURE_HEIGHT), PANEL_PARCHMENT);
    ui_heading(ui, &area, bindings_title(slot.action));
    bool cancelled = ui_button(ui, ui_cut_bottom(&area, UI_ROW, 6), "Cancel", BUTTON_PLAIN);
    ui_label(ui, area,
             by_pad ? "Press a button on the gamepad."
                    : "Press a key, or any mouse button but the left.",
             INK_PLAIN);
    ui_hints(ui, &(Hint){ACTION_PAUSE, "Cancel"}, 1);
    return cancelled || ui_closed(ui, ACTION_PAUSE) ? SCREEN_POP : SCREEN_STAY;
}

static Screen *capture_screen(Slot slot) {
    static const ScreenType TYPE = {"capture", BEHIND_SCREEN, .draw = draw_capture};
    CaptureScreen *self = screen_create(&TYPE, sizeof *self);
    self->slot = slot;
    return &self->screen;
}

static void draw_slot(App *app, Slot slot, SDL_Rect area, bool selected) {
    Label label = slot_label(app, slot);
    SDL_Rect cap = {0, area.y + 6, ui_key_cap_width(app->ui, *label.text ? label.text : "-"), 16};
    cap.x = area.x + (area.w - cap.w) / 2;
    if (selected) {
        ui_focus_ring(app->ui, ui_inset(cap, -1));
    }
    if (*label.text) {
        canvas_pill(app->canvas, ui_inset(cap, -1), COLOUR_EARTH_1, OPAQUE);
        ui_key_cap(app->ui, label.text, cap.x, cap.y);
    } else {
        text_draw_styled(app->canvas, "-", cap.x + 4, cap.y, ui_ink(app->ui, INK_SOFT));
    }
}

Transition rebinding_page(App *app, Rebinding *rebinding, SDL_Rect area, Device device) {
    Ui *ui = app->ui;
    Input *input = app->input;
    int columns = device == DEVICE_PAD ? 1 : KEYS_PER_ACTION;
    SDL_Rect foot = ui_cut_bottom(&area, UI_ROW, 6);
    ListView view = ui_list_begin(ui, area, &rebinding->list, ACTION_BINDABLE_COUNT, ROW_HEIGHT);
    int slots_left = view.rows.x + view.rows.w - UI_GAP - columns * COLUMN_WIDTH;
    if (view.focused) {
        rebinding->column += input_take(input, ACTION_RIGHT) - input_take(input, ACTION_LEFT);
    }
    if (view.clicked) {
        rebinding->column = (input_pointer(input).at.x - slots_left) / COLUMN_WIDTH;
    }
    rebinding->column = CLAMP(rebinding->column, 0, columns - 1);
    for (int row = view.first; row < view.end; row++) {
        SDL_Rect line = ui_list_row(ui, &view, row);
        ui_label(ui, ui_cut_left(&line, slots_left - line.x, 0), bindings_title((Action)row),
                 INK_PLAIN);
        for (int column = 0; column < columns; column++) {
            draw_slot(app, (Slot){(Action)row, device, column}, ui_cut_left(&line, COLUMN_WIDTH, 0),
                      view.focused && row == rebinding->list.selected &&
                          column == rebinding->column);
        }
    }
    ui_list_end(ui, &view);

    Slot slot = {(Action)rebinding->list.selected, device, rebinding->column};
    if (view.focused && input_pressed(input, ACTION_DELETE)) {
        bind(app, slot, SDL_SCANCODE_UNKNOWN, PAD_NONE);
    }
    if (ui_button(ui, ui_cut_left(&foot, 160, 0), "Restore defaults", BUTTON_PLAIN)) {
        (device == DEVICE_PAD ? bindings_default_buttons
                              : bindings_default_keys)(&app->settings.bindings);
    }
    bool clicked_slot = view.clicked && input_pointer(input).at.x >= slots_left;
    return view.chosen || clicked_slot ? SCREEN_PUSH(capture_screen(slot)) : SCREEN_STAY;
}
