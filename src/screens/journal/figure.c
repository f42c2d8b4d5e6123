#include "screens/journal/figure.h"

#include "screens/common/wording.h"

void figure_text(App *app, SDL_Rect *area, const char *name, const char *value) {
    ui_pair(app->ui, ui_cut_top(area, TEXT_HEIGHT, 3), name, INK_SOFT, value, INK_PLAIN);
}

void figure_count(App *app, SDL_Rect *area, const char *name, int64_t count) {
    figure_text(app, area, name, wording_number(count).text);
}
