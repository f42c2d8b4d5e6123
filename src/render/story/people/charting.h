/* What the story adds to an outdoor map. */
#pragma once

#include "render/map/marks.h"
#include "sim/features/threads/threads.h"

typedef struct {
    SpriteId sprite;
    int cell;
} Emblem;

Emblem charting_need_emblem(NeedId need);
/* What stands for a thread, on the map and in the journal. */
Emblem charting_emblem(const Thread *thread);
/* Rules each bearing from its tower to the edge, and marks the threads that the pointer could lead
 * to. Nothing shows where the bearings cross but the lines themselves. Nothing in wander. */
void charting_draw(Canvas *canvas, const MapCamera *camera, const Sim *sim);
