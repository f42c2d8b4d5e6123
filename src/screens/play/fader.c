#include "screens/play/fader.h"

enum { THINNEST = 176, CLEARANCE = 6 };

void fader_begin(Fader *fader, App *app, SDL_Rect area, int fade) {
    SDL_Rect player = ui_inset(scene_player_rect(app->scene), -CLEARANCE - fader->reach);
    int step = (int)MIN(app->now - fader->drawn, THINNEST);
    fader->fade += SDL_HasIntersection(&area, &player) ? step : -step;
    fader->fade = CLAMP(fader->fade, 0, THINNEST);
    fader->drawn = app->now;
    int alpha = OPAQUE - MAX(fader->fade, fade);
    fader->translucent = alpha < OPAQUE;
    if (fader->translucent) {
        canvas_begin_translucent(app->canvas, area, alpha);
    }
}

void fader_end(const Fader *fader, App *app) {
    if (fader->translucent) {
        canvas_end_translucent(app->canvas);
    }
}

int fader_fade(int32_t age, int32_t left) {
    return OPAQUE - CLAMP(MIN(age, left), 0, FADE_TICKS) * OPAQUE / FADE_TICKS;
}

void presence_keep(Presence *presence, const App *app, int milliseconds) {
    presence->wanted_to = MAX(presence->wanted_to, app->now + (uint64_t)milliseconds);
}

int presence_fade(Presence *presence, const App *app) {
    int step = (int)MIN(app->now - presence->eased_at, 2 * OPAQUE);
    presence->eased_at = app->now;
    presence->alpha += app->now < presence->wanted_to ? 2 * step : -(step + 1) / 2;
    presence->alpha = CLAMP(presence->alpha, 0, OPAQUE);
    return OPAQUE - presence->alpha;
}
