#include "ui/dialog.h"

#include "ui/ui_private.h"

enum { WIDTH = 420, LINES_MAX = 8, HEADING_HEIGHT = 22, TEXT_GAP = 10 };

int ui_dialog(Ui *ui, const char *title, const char *text, const Answer *answers, int count) {
    int text_height = MIN(text_wrapped_size(ui->canvas, FACE_TEXT, text, WIDTH - 2 * UI_PADDING).y,
                          LINES_MAX * TEXT_HEIGHT);
    int columns = MIN(count, 2);
    int rows = (count + columns - 1) / columns;
    int height = 2 * UI_PADDING + HEADING_HEIGHT + text_height + TEXT_GAP +
                 rows * (UI_ROW + UI_GAP) - UI_GAP;
    SDL_Rect area = ui_panel(ui, ui_centred(ui, WIDTH, height), PANEL_PARCHMENT);
    ui_heading(ui, &area, title);
    ui_paragraph(ui, ui_cut_top(&area, text_height, TEXT_GAP), text, INK_PLAIN);
    int given = DIALOG_UNANSWERED;
    SDL_Rect row = {0};
    for (int index = 0; index < count; index++) {
        if (index % columns == 0) {
            row = ui_cut_top(&area, UI_ROW, UI_GAP);
        }
        if (index == count - 1 && answers[0].kind == BUTTON_DANGER) {
            ui_focus_first(ui); /* so that Enter from habit does no harm */
        }
        bool alone = index == count - 1 && index % columns == 0;
        if (ui_button(ui, alone ? row : ui_column(row, index % columns, columns),
                      answers[index].label, answers[index].kind)) {
            given = index;
        }
    }
    ui_menu_hints(ui, answers[count - 1].label);
    return ui_back(ui) ? count - 1 : given;
}
