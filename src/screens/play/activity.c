#include "screens/play/activity.h"

#include "base/memory.h"
#include "sim/feature.h"

/* The first to give commands has the tick. */
static const Activity *const ACTIVITIES[ACTIVITY_COUNT] = {
    &TALK_ACTIVITY,  &VAULTS_ACTIVITY, &FISHING_ACTIVITY,    &HOME_ACTIVITY,
    &GAMES_ACTIVITY, &SEA_ACTIVITY,    &COMPANIONS_ACTIVITY, &CHARTS_ACTIVITY};

static bool is_in(const App *app, size_t index) {
    return sim_state(app->sim, ACTIVITIES[index]->feature) != NULL;
}

void activities_init(Activities *activities) {
    for (size_t i = 0; i < ACTIVITY_COUNT; i++) {
        activities->states[i] = memory_zeroed(1, MAX(ACTIVITIES[i]->state_size, 1));
    }
}

void activities_free(Activities *activities) {
    for (size_t i = 0; i < ACTIVITY_COUNT; i++) {
        if (ACTIVITIES[i]->close) {
            ACTIVITIES[i]->close(activities->states[i]);
        }
        free(activities->states[i]);
    }
}

unsigned activities_take(const Activities *activities, const App *app) {
    unsigned taken = TAKES_NOTHING;
    for (size_t i = 0; i < ACTIVITY_COUNT; i++) {
        if (ACTIVITIES[i]->takes && is_in(app, i)) {
            taken |= ACTIVITIES[i]->takes(activities->states[i], app);
        }
    }
    return taken;
}

bool activities_tick(Activities *activities, App *app, Hands hands, Commands *commands) {
    for (size_t i = 0; i < ACTIVITY_COUNT; i++) {
        if (ACTIVITIES[i]->tick && is_in(app, i) &&
            ACTIVITIES[i]->tick(activities->states[i], app, hands, commands)) {
            return true;
        }
    }
    return false;
}

void activities_hear(Activities *activities, App *app, const Events *events) {
    for (size_t i = 0; i < ACTIVITY_COUNT; i++) {
        if (ACTIVITIES[i]->hear && is_in(app, i)) {
            ACTIVITIES[i]->hear(activities->states[i], app, events);
        }
    }
}

Transition activities_draw(Activities *activities, App *app) {
    Transition next = SCREEN_STAY;
    for (size_t i = 0; i < ACTIVITY_COUNT && next.kind == TRANSITION_STAY; i++) {
        if (ACTIVITIES[i]->draw && is_in(app, i)) {
            next = ACTIVITIES[i]->draw(activities->states[i], app);
        }
    }
    return next;
}
