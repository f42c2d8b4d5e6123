/* The on-screen keyboard, for writing with only a mouse or a pad. It is drawn over the screen as a
 * screen of its own, made of ordinary buttons. */
#include <utf8proc.h>

#include "ui/ui_private.h"

enum { ROWS = 4, COLUMNS = 12, KEY_WIDTH = 28, KEY_HEIGHT = 22, MARGIN = 10 };

static const struct {
    const char *name;
    const char *rows[ROWS];
} PAGES[] = {
    {"abc", {"1234567890-+", "qwertyuiop()", "asdfghjkl;:'", "zxcvbnm,.!?/"}},
    {"ABC", {"1234567890_=", "QWERTYUIOP[]", "ASDFGHJKL&@\"", "ZXCVBNM<>#*%"}},
    {"àéñ", {"àáâãäåæçèéêë", "ìíîïñòóôõöøœ", "ùúûüýÿßðþčšž", "ąćęłńśźżğış~"}},
    {"абв", {"йцукенгшщзхъ", "фывапролджэё", "ячсмитьбюієї", "ґў,.!?-'«»№$"}},
};

void keyboard_yield(Ui *ui) {
    if (ui->keyboard.open && input_stroke(ui->input).key.scancode != SDL_SCANCODE_UNKNOWN) {
        ui->keyboard = (Keyboard){0};
        input_take(ui->input, ACTION_BACK);
    }
}

/* The place of a key that is `span` columns wide. */
static SDL_Rect key_area(SDL_Rect board, int row, int column, int span) {
    return (SDL_Rect){board.x + MARGIN + column * (KEY_WIDTH + UI_GAP),
                      board.y + MARGIN + row * (KEY_HEIGHT + UI_GAP),
                      span * (KEY_WIDTH + UI_GAP) - UI_GAP, KEY_HEIGHT};
}

static void letter_keys(Ui *ui, SDL_Rect board) {
    Keyboard *keyboard = &ui->keyboard;
    for (int row = 0; row < ROWS; row++) {
        const char *letters = PAGES[keyboard->page].rows[row];
        for (int column = 0; column < COLUMNS; column++) {
            char letter[sizeof keyboard->text] = "";
            size_t size = (size_t)utf8proc_utf8class[(uint8_t)*letters];
            memcpy(letter, letters, size);
            letters += size;
            if (row == 1 && column == 0) {
                ui_focus_first(ui);
            }
            if (ui_button(ui, key_area(board, row, column, 1), letter, BUTTON_PLAIN)) {
                memcpy(keyboard->text, letter, sizeof letter);
            }
        }
    }
}

static void control_keys(Ui *ui, SDL_Rect board) {
    Keyboard *keyboard = &ui->keyboard;
    Input *input = ui->input;
    int next_page = (keyboard->page + 1) % (int)COUNT_OF(PAGES);
    if (ui_keyed_button(ui, key_area(board, ROWS, 0, 2), PAGES[next_page].name, BUTTON_PLAIN,
                        ACTION_ZOOM_OUT)) {
        keyboard->page = next_page;
    }
    if (ui_button(ui, key_area(board, ROWS, 2, 2), "Paste", BUTTON_PLAIN)) {
        keyboard->key = (SDL_Keysym){.sym = SDLK_v, .mod = KMOD_CTRL};
    }
    if (ui_keyed_button(ui, key_area(board, ROWS, 4, 4), "Space", BUTTON_PLAIN, ACTION_EXTRA_2)) {
        strcpy(keyboard->text, " ");
    }
    if (ui_keyed_button(ui, key_area(board, ROWS, 8, 2), "Erase", BUTTON_PLAIN, ACTION_EXTRA_1)) {
        keyboard->key.sym = SDLK_BACKSPACE;
    }
    if (input_pressed(input, ACTION_PREVIOUS_PAGE) || input_pressed(input, ACTION_NEXT_PAGE)) {
        keyboard->key.sym = input_pressed(input, ACTION_NEXT_PAGE) ? SDLK_RIGHT : SDLK_LEFT;
    }
    keyboard->done =
        ui_keyed_button(ui, key_area(board, ROWS, 10, 2), "Done", BUTTON_PRIMARY, ACTION_PAUSE);
}

static SDL_Rect board_area(const Ui *ui) {
    SDL_Rect field = ui->keyboard.field;
    SDL_Rect canvas = canvas_bounds(ui->canvas);
    SDL_Rect board = {.w = COLUMNS * (KEY_WIDTH + UI_GAP) - UI_GAP + 2 * MARGIN,
                      .h = (ROWS + 1) * (KEY_HEIGHT + UI_GAP) - UI_GAP + 2 * MARGIN};
    board.x = (canvas.w - board.w) / 2;
    board.y = MIN(canvas.h - UI_HINTS_HEIGHT - board.h - 2, field.y + field.h + 3 * UI_ROW);
    if (board.y < field.y + field.h) {
        board.y = MAX(field.y - board.h - UI_GAP, 0);
    }
    return board;
}

void keyboard_draw(Ui *ui) {
    Keyboard *keyboard = &ui->keyboard;
    keyboard->text[0] = '\0';
    keyboard->key = (SDL_Keysym){0};
    SDL_Rect board = board_area(ui);
    bool was_open = keyboard->focus.settled;
    ui_begin_screen(ui, &keyboard->focus, false);
    ui_panel(ui, board, PANEL_DARK);
    letter_keys(ui, board);
    control_keys(ui, board);
    static const Hint HINTS[] = {
        {ACTION_BACK, "Hide"},     {ACTION_CONFIRM, "Type"},     {ACTION_EXTRA_1, "Erase"},
        {ACTION_EXTRA_2, "Space"}, {ACTION_ZOOM_OUT, "Letters"}, {ACTION_PAUSE, "Done"},
    };
    ui_hints(ui, HINTS, input_device(ui->input) == DEVICE_PAD ? COUNT_OF(HINTS) : 1);
    Pointer pointer = input_pointer(ui->input);
    bool clicked_away =
        was_open && pointer.released[MOUSE_LEFT] && !SDL_PointInRect(&ui->grab, &board);
    bool hidden = ui_back(ui) || clicked_away;
    ui_end_screen(ui);
    if (hidden) {
        *keyboard = (Keyboard){0};
        ui->hint_clicked = false;
    }
}
