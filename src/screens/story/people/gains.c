#include "screens/story/people/gains.h"

#include <string.h>

#include "screens/common/strip.h"

enum { GAIN_MARGIN = 40, GAIN_TICKS = 6 * TICKS_PER_SECOND };

void gains_hear(Gains *gains, const Sim *sim, Event event) {
    Gain gain = {.tick = sim->tick};
    if (event.kind == EVENT_GAINED) {
        gain.icon = ITEMS[event.subject].icon;
        text_format(gain.text.text, sizeof gain.text.text, KEY_WORDS("+%d") " %s", event.amount,
                    ITEMS[event.subject].name);
    } else if (event.kind == EVENT_RECIPE) {
        gain.icon = RECIPES[event.subject].icon;
        text_format(gain.text.text, sizeof gain.text.text, KEY_WORDS("New recipe") " %s",
                    RECIPES[event.subject].name);
    } else {
        return;
    }
    memmove(gains->list + 1, gains->list, (GAINS_MAX - 1) * sizeof(Gain));
    gains->list[0] = gain;
    gains->count = MIN(gains->count + 1, GAINS_MAX);
}

/* On the side that the choices leave free, the newest nearest to the box. */
void gains_draw(Gains *gains, App *app, SDL_Rect box, Placing placing) {
    for (size_t i = 0; i < gains->count && app->sim->tick - gains->list[i].tick < GAIN_TICKS; i++) {
        int away = UI_GAP + 2 + (int)i * (STRIP_HEIGHT + 2);
        Gain *gain = &gains->list[i];
        Strip strip = {.icon = gain->icon, .text = gain->text.text};
        SDL_Rect area = strip_area(
            app, &strip, placing.left ? canvas_bounds(app->canvas).w - GAIN_MARGIN : GAIN_MARGIN,
            placing.high ? box.y + box.h + away : box.y - away - STRIP_HEIGHT,
            placing.left ? ALIGN_RIGHT : ALIGN_LEFT);
        fader_show_strip(&gain->fader, app, &strip, area, 0);
    }
}
