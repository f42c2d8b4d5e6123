/* How a part of the HUD gets out of the way: it thins while the player is beneath it. A Veil is a
 * plain value, one for each part; zero is solid. */
#pragma once

#include "screens/app.h"

enum { FADE_TICKS = 10 }; /* for a part to come or go */

typedef struct {
    int reach; /* pixels: it thins while the player is this near, too */
    int fade;
    uint64_t drawn; /* the App's `now` */
    bool translucent;
} Veil;

/* The part is drawn between these two. `fade` adds the part's own coming and going. */
void veil_begin(Veil *veil, App *app, SDL_Rect area, int fade);
void veil_end(const Veil *veil, App *app);

/* The fade of something `age` ticks old with `left` to go. */
int veil_fade(int32_t age, int32_t left);
