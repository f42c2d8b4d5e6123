/* What is always on the play screen, around its edges: the position, the minimap with the clock and
 * the pointer, and the goal. The play screen owns a Hud, which owns the minimap's chart. */
#pragma once

#include "screens/map/spots.h"
#include "screens/play/fader.h"

enum { HUD_EDGE = 3, HUD_BAR_HEIGHT = 30 /* the hotbar's, which the goal sits on */ };

typedef struct {
    MapChart *chart;
    Spots spots;
    Fader position, minimap, pointer, goal;
} Hud;

/* Of a zeroed Hud. */
void hud_init(Hud *hud);
void hud_free(Hud *hud);

/* Returns the area that it took. */
SDL_Rect hud_draw_position(Hud *hud, App *app);
void hud_draw_minimap(Hud *hud, App *app);
void hud_draw_goal(Hud *hud, App *app);
