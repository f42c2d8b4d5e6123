#include "screens/play/veil.h"

enum { THINNEST = 176, CLEARANCE = 6 };

void veil_begin(Veil *veil, App *app, SDL_Rect area, int fade) {
    SDL_Rect player = ui_inset(scene_player_rect(app->scene), -CLEARANCE - veil->reach);
    int step = (int)MIN(app->now - veil->drawn, THINNEST);
    veil->fade += SDL_HasIntersection(&area, &player) ? step : -step;
    veil->fade = CLAMP(veil->fade, 0, THINNEST);
    veil->drawn = app->now;
    int alpha = OPAQUE - MAX(veil->fade, fade);
    veil->translucent = alpha < OPAQUE;
    if (veil->translucent) {
        canvas_begin_translucent(app->canvas, area, alpha);
    }
}

void veil_end(const Veil *veil, App *app) {
    if (veil->translucent) {
        canvas_end_translucent(app->canvas);
    }
}

int veil_fade(int32_t age, int32_t left) {
    return OPAQUE - CLAMP(MIN(age, left), 0, FADE_TICKS) * OPAQUE / FADE_TICKS;
}
