/* The colour of the hour, and the pools that lamps make in it. This is one pass over the finished
 * world; pixels marked PIXEL_GLOWS keep their colour. Zero is an empty list of lamps, which owns
 * its memory. */
#pragma once

#include "render/scene/drawing.h"

typedef enum { LAMP_WARM, LAMP_FIRE, LAMP_COOL } LampKind; /* a fire is warm, and flickers */

typedef struct {
    SDL_Point middle;
    int radius; /* pixels that it lights well; a faint glow goes further */
    LampKind kind;
    ObjectId object; /* that gives it, if any */
    uint32_t hash;   /* so that no two flicker together */
} Lamp;

typedef struct {
    Lamp *list;
    size_t count, capacity;
} Lamps;

void lamps_add(Lamps *lamps, Lamp lamp);

/* `overcast` runs from 0 to 1. */
void light_apply(const Drawing *drawing, const Lamps *lamps, float overcast);
