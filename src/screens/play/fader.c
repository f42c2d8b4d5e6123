#include "screens/play/fader.h"

#include "screens/play/sights.h"

enum { THINNEST = 176, STILL_LEGIBLE = 70, CLEARANCE = 6 };

static int thinness(const App *app, SDL_Rect area) {
    Sights sights = sights_of(app);
    SDL_Rect near = ui_inset(area, -CLEARANCE);
    return SDL_HasIntersection(&near, &sights.player) || SDL_HasIntersection(&area, &sights.speaker)
               ? THINNEST
           : SDL_HasIntersection(&area, &sights.field) ? STILL_LEGIBLE
                                                       : 0;
}

void fader_begin(Fader *fader, App *app, SDL_Rect area, int fade) {
    int step = (int)MIN(app->now - fader->drawn, THINNEST);
    int wanted = thinness(app, ui_inset(area, -fader->reach));
    fader->fade = CLAMP(wanted, fader->fade - step, fader->fade + step);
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

void fader_show_strip(Fader *fader, App *app, const Strip *strip, SDL_Rect area, int fade) {
    fader_begin(fader, app, area, fade);
    strip_draw(app, strip, area);
    fader_end(fader, app);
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
