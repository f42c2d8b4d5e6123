/* The top edge of the play screen: the position, the compass, and beside it the goal and the
 * pointer. The goal shows when it changes, while the player stands, and all through a game. The
 * play screen owns a Hud.
 */
#pragma once

#include "screens/play/compass.h"

enum { HUD_EDGE = 3, HUD_BAR_HEIGHT = 30 /* the hotbar's */ };

typedef struct {
    Compass compass;
    Fader position, pointer, goal;
    Presence goal_shown, position_covered;
    uint64_t goal_hash; /* of what it last was */
    uint64_t moved_at;  /* the App's `now` */
} Hud;

/* Of a zeroed Hud. */
void hud_init(Hud *hud, const App *app);
void hud_free(Hud *hud);

/* Where the position lies, which the rest keeps clear of. */
SDL_Rect hud_position_area(const App *app);
void hud_draw_position(Hud *hud, App *app, bool covered);
/* The goal makes way for a message at the top, and then for a caption over the hotbar. */
void hud_draw_bearings(Hud *hud, App *app, SDL_Rect position, bool top_taken, bool captioned);
