/* How a part of the HUD gets out of the way: it thins while any of the Sights is beneath it. A
 * Fader is a plain value, one for each part; zero is solid. */
#pragma once

#include "screens/common/strip.h"

enum { FADE_TICKS = 10 }; /* for a part to come or go */

typedef struct {
    int reach; /* pixels: it thins while the player is this near, too */
    int fade;
    uint64_t drawn; /* the App's `now` */
    bool translucent;
} Fader;

/* The part is drawn between these two. `fade` adds the part's own coming and going. */
void fader_begin(Fader *fader, App *app, SDL_Rect area, int fade);
void fader_end(const Fader *fader, App *app);
/* Both, round a part that is one strip. */
void fader_show_strip(Fader *fader, App *app, const Strip *strip, SDL_Rect area, int fade);

/* The fade of something `age` ticks old with `left` to go. */
int fader_fade(int32_t age, int32_t left);

/* A part that shows only while it matters. Zero is away. */
typedef struct {
    uint64_t wanted_to, eased_at; /* the App's `now` */
    int alpha;
} Presence;

/* Wants it for at least that long from now. */
void presence_keep(Presence *presence, const App *app, int milliseconds);
/* Once a frame: its fade, which is OPAQUE while it is away. */
int presence_fade(Presence *presence, const App *app);
