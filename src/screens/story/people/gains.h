/* What has changed hands in a talk, listed for a while beside its box. Zero is nothing. */
#pragma once

#include "screens/play/fader.h"
#include "screens/story/people/box.h"

enum { GAINS_MAX = 5 };

typedef struct {
    SpriteId icon;
    Phrase text;
    int64_t tick;
    Fader fader;
} Gain;

typedef struct {
    Gain list[GAINS_MAX]; /* the newest first */
    size_t count;
} Gains;

/* Any event: it keeps those of items and recipes. */
void gains_hear(Gains *gains, const Sim *sim, Event event);
void gains_draw(Gains *gains, App *app, SDL_Rect box, Placing placing);
