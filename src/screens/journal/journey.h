/* The journal's page of the open clue and the journey so far. */
#pragma once

#include "screens/context.h"
#include "words/words.h"

/* What is too slow to work out for every frame. */
typedef struct {
    Words clue;
    int64_t best; /* as summary_best_time */
} Journey;

Journey journey_of(App *app);
/* True if the summary was asked for. */
bool journey_draw(const Journey *journey, App *app, SDL_Rect area);
