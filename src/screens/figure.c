#include "screens/figure.h"

#include <inttypes.h>

void figure_text(App *app, SDL_Rect *area, const char *name, const char *value) {
    SDL_Rect row = ui_cut_top(area, TEXT_HEIGHT, 3);
    ui_label(app->ui, ui_cut_right(&row, text_width(app->canvas, value), UI_GAP), value, INK_PLAIN);
    ui_label(app->ui, row, name, INK_SOFT);
}

void figure_count(App *app, SDL_Rect *area, const char *name, int64_t count) {
    char value[24];
    text_format(value, sizeof value, "%" PRId64, count);
    figure_text(app, area, name, value);
}
