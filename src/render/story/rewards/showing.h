/* Things changing hands, and the best of them held up, one after another. A Showing is a plain
 * value; zero is nothing to show. */
#pragma once

#include "render/scene/effects.h"
#include "render/story/people/charting.h"

enum { TOKENS_MAX = 8 };

typedef enum { HANDING_NONE, HANDING_RECEIVED, HANDING_GIVEN } Handing;

typedef struct {
    Emblem emblem;
    Handing handing;
    TilePoint other; /* where whoever gives or takes it stands */
    bool raised;
} Token;

typedef struct {
    Token queue[TOKENS_MAX];
    size_t count;
    int age;  /* ticks that the first has been showing */
    int wait; /* ticks left in which something else is over the player's head */
} Showing;

/* Returns the ticks until it will have been shown. What is given goes before what comes back. */
int showing_add(Showing *showing, Token token);
void showing_tick(Showing *showing, Effects *effects, const Sim *sim);
void showing_pose(const Showing *showing, const Drawing *drawing, SDL_Point feet, Figure *player);
void showing_draw(const Showing *showing, const Drawing *drawing, SDL_Point feet);

/* An icon by its middle, `share` of the way along a toss. */
void showing_draw_toss(const Drawing *drawing, Emblem emblem, SDL_Point from, SDL_Point to,
                       float share);
