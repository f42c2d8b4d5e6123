#include "ui/ui_private.h"

SDL_Rect ui_cut_top(SDL_Rect *area, int height, int gap) {
    SDL_Rect strip = {area->x, area->y, area->w, height};
    area->y += height + gap;
    area->h -= height + gap;
    return strip;
}

SDL_Rect ui_cut_bottom(SDL_Rect *area, int height, int gap) {
    area->h -= height + gap;
    return (SDL_Rect){area->x, area->y + area->h + gap, area->w, height};
}

SDL_Rect ui_cut_left(SDL_Rect *area, int width, int gap) {
    SDL_Rect strip = {area->x, area->y, width, area->h};
    area->x += width + gap;
    area->w -= width + gap;
    return strip;
}

SDL_Rect ui_cut_right(SDL_Rect *area, int width, int gap) {
    area->w -= width + gap;
    return (SDL_Rect){area->x + area->w + gap, area->y, width, area->h};
}

SDL_Rect ui_inset(SDL_Rect area, int by) {
    return (SDL_Rect){area.x + by, area.y + by, area.w - 2 * by, area.h - 2 * by};
}

SDL_Rect ui_column(SDL_Rect area, int index, int count) {
    int left = (area.w + UI_GAP) * index / count;
    int right = (area.w + UI_GAP) * (index + 1) / count - UI_GAP;
    return (SDL_Rect){area.x + left, area.y, right - left, area.h};
}

SDL_Rect ui_centred(const Ui *ui, int width, int height) {
    SDL_Rect canvas = canvas_bounds(ui->canvas);
    return (SDL_Rect){(canvas.w - width) / 2, (canvas.h - UI_HINTS_HEIGHT - height) / 2, width,
                      height};
}
