/* The player and the animals as figures. Actors remembers what the simulation does not: the last
 * step of each animal, and the swing of a tool. It is a plain value that begins as zero. */
#pragma once

#include "render/scene/camera.h"
#include "render/scene/figures.h"
#include "render/scene/light.h"
#include "sim/features/wildlife/wildlife.h"

/* From a use to the frame in which the tool strikes. */
enum { STRIKE_TICKS = 7 };

typedef struct {
    Motion animals[ANIMALS_MAX];
    SpriteId swing; /* the first of an action's four sprites */
    Direction swing_toward;
    int swing_ticks; /* left to go */
} Actors;

void actors_hear(Actors *actors, const Sim *sim, Event event);
void actors_tick(Actors *actors, const Sim *sim);

void actors_add_animals(const Actors *actors, const Drawing *drawing, Figures *figures);
Figure actors_player(const Actors *actors, const Drawing *drawing, SDL_Point feet);
void actors_add_lantern(const Actors *actors, const Drawing *drawing, SDL_Point feet,
                        Figures *figures, Lamps *lamps);
/* Goes over everything in the world, so that the player can always be found. */
void actors_draw_arrow(const Actors *actors, const Drawing *drawing, SDL_Point feet);

SDL_Rect actors_player_rect(SDL_Point feet);
