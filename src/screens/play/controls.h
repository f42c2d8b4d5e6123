/* Turns what the player holds and clicks into commands. It decides and never steps, so it needs no
 * window. Controls are a plain value that the play screen owns; zero is hands off. */
#pragma once

#include "platform/input.h"
#include "sim/core/prospect.h"

/* One tick's worth of the player's hands, in world terms. */
typedef struct {
    bool moving;
    Direction direction;
    bool across_tapped, down_tapped; /* a key for that axis has gone down anew */
    bool run;
    bool use_tapped, use_held;
    bool button_held;  /* on the mouse */
    TilePoint pointed; /* by the mouse */
} Hands;

typedef struct {
    int32_t use_in;        /* ticks until a held use may repeat */
    Verb verb;             /* that the held use began with */
    bool clicked, run;     /* a click on the world has not been released, and whether it runs */
    int32_t held_ticks;    /* since that click */
    TilePoint steered;     /* where it last led */
    TilePoint from, ahead; /* a point of the line that it leads along, and the line's direction */
} Controls;

/* The last one takes the tick; any before it take no time. */
typedef struct {
    Command list[3];
    size_t count;
} Commands;

/* All but `pointed`, which needs the scene. */
Hands controls_hands(const Input *input);
Commands controls_tick(Controls *controls, const Sim *sim, Hands hands);

/* A click on the world: it walks there, and unless `walk_only` uses what is there. */
Command controls_click(Controls *controls, const Sim *sim, TilePoint tile, bool walk_only,
                       bool run);
