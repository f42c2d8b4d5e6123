/* Opens the chart when there is something new to see on it: as it is given, and at the last note.
 */
#include "screens/play/activity.h"
#include "screens/journal/story_page.h"
#include "sim/features/charts/charts.h"
#include "sim/features/talk/talk.h"

enum { PAUSE_TICKS = TICKS_PER_SECOND / 2 };

typedef struct {
    int32_t opens_in; /* ticks of free play; 0 for never */
} Unfolding;

static void hear(void *state, App *app, const Events *events) {
    Unfolding *unfolding = state;
    const Chart *chart = charts_current(app->sim);
    const Event *event = events_find(events, EVENT_CHART);
    if (!chart || app->playback) {
        unfolding->opens_in = 0;
    } else if (event && (event->subject == CHART_GIVEN ||
                         (event->subject == CHART_NOTE_READ && chart_is_ready(chart)) ||
                         event->subject == CHART_NOTE_REREAD)) {
        unfolding->opens_in = PAUSE_TICKS;
    } else if (unfolding->opens_in > 1 && !talk_is_on(app->sim)) {
        unfolding->opens_in--;
    }
}

static Transition draw(void *state, App *app) {
    Unfolding *unfolding = state;
    if (ui_covered(app->ui) || unfolding->opens_in != 1 || talk_is_on(app->sim)) {
        return SCREEN_STAY;
    }
    unfolding->opens_in = 0;
    ui_sound(app->ui, SOUND_UI_PAGE);
    return SCREEN_PUSH(journal_screen_at(app, &CHART_PAGE));
}

const Activity CHARTS_ACTIVITY = {&CHARTS_FEATURE, sizeof(Unfolding), .hear = hear, .draw = draw};
