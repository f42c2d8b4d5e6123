/* What one feature adds to the play screen: a puzzle's controls, a fish on the line, a drag of
 * wall. The play screen owns each one's state, which starts as zero, and calls it only in a world
 * that has its feature. Any function may be left out. */
#pragma once

#include "screens/play/controls.h"
#include "screens/screens.h"

/* What an activity takes over, for one frame. */
typedef enum {
    TAKES_NOTHING = 0,
    TAKES_PROMPT = 1 << 0, /* no target is marked or prompted for */
    TAKES_CLICKS = 1 << 1, /* the mouse buttons do not walk or use */
    TAKES_BACK = 1 << 2,   /* Esc does not pause */
    TAKES_HUD = 1 << 3, /* only the position and the notices show; no hotbar keys, no inventory */
    TAKES_CORNER = 1 << 4, /* it lies over the position, which fades away */
} Takeover;

typedef struct {
    const Feature *feature;
    size_t state_size;
    /* Takeover bits. Asked before each frame is drawn. */
    unsigned (*takes)(const void *state, const App *app);
    /* True if it gives this tick's commands, in place of the usual controls. Not while watching. */
    bool (*tick)(void *state, App *app, Hands hands, Commands *commands);
    /* After every step, even of a recording. */
    void (*hear)(void *state, App *app, const Events *events);
    /* Over the world and the HUD. It may act on presses, but only `tick` gives commands. */
    Transition (*draw)(void *state, App *app);
    void (*close)(void *state);
} Activity;

enum { ACTIVITY_COUNT = 8 };

extern const Activity TALK_ACTIVITY, VAULTS_ACTIVITY, HOME_ACTIVITY, FISHING_ACTIVITY, SEA_ACTIVITY,
    COMPANIONS_ACTIVITY, CHARTS_ACTIVITY, GAMES_ACTIVITY;

/* All of them, with their states. */
typedef struct {
    void *states[ACTIVITY_COUNT];
} Activities;

void activities_init(Activities *activities);
void activities_free(Activities *activities);
unsigned activities_take(const Activities *activities, const App *app);
bool activities_tick(Activities *activities, App *app, Hands hands, Commands *commands);
void activities_hear(Activities *activities, App *app, const Events *events);
Transition activities_draw(Activities *activities, App *app);
