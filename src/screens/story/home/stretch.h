/* The two corners of a drag, as the mouse, keys or stick move the second. It needs no window. A
 * Stretch is a plain value; zero is none. */
#pragma once

#include "screens/play/controls.h"

/* Repeats a direction along one axis, as a held key does in a menu. */
typedef struct {
    int32_t sign, wait; /* the second in ticks */
} Repeat;

typedef enum {
    STRETCH_NONE,
    STRETCH_HELD,
    STRETCH_ASKING,   /* it would pull a house down, and waits for a second press */
    STRETCH_RELEASED, /* and waits for a tick to give its command */
} StretchPhase;

typedef struct {
    StretchPhase phase;
    bool by_mouse;
    TilePoint from, to;
    TilePoint grabbed; /* the ground under the mouse at first, which tall things stand before */
    Repeat across, down;
} Stretch;

/* Whether what is in hand is worked by stretching, rather than by the usual controls. */
bool stretch_suits(const Sim *sim, bool by_mouse);
/* The same, and a press on that target should begin one rather than use what is there. */
bool stretch_begins_on(const Sim *sim, const Prospect *target, bool by_mouse);

Stretch stretch_by_mouse(TilePoint from, TilePoint pointed);
Stretch stretch_by_keys(TilePoint from, Hands hands);
void stretch_follow_mouse(Stretch *stretch, TilePoint pointed);
/* Once a tick. */
void stretch_follow_keys(Stretch *stretch, Hands hands);

void stretch_let_go(Stretch *stretch, const Sim *sim);
/* What a released one does. */
Command stretch_command(const Stretch *stretch, const Sim *sim);
