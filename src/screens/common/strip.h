/* The HUD's one shape for a line of text: a dark plate holding, from the left, key caps, an icon,
 * the text and a cost. A Strip is a plain value that borrows its text. */
#pragma once

#include "screens/context.h"

enum { STRIP_HEIGHT = 20, STRIP_KEYS_MAX = 4 };

/* Zero leaves a part out. */
typedef struct {
    Label keys[STRIP_KEYS_MAX];
    SpriteId icon;
    int cell;
    const char *text;
    bool dim; /* for what cannot be done */
    Cost cost;
} Strip;

/* The strip with x at its left, middle or right, moved if need be to lie on the canvas. */
SDL_Rect strip_area(const App *app, const Strip *strip, int x, int y, TextAlign align);
/* A cost that the player cannot meet is red, and crossed. */
void strip_draw(App *app, const Strip *strip, SDL_Rect area);
/* Both of those, and returns the area. */
SDL_Rect strip_show(App *app, const Strip *strip, int x, int y, TextAlign align);

/* The plate alone, at any size. */
void strip_plate(App *app, SDL_Rect area);
