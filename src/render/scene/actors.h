/* The player and the animals as figures. Actors remembers what the simulation does not: the last
 * step of each animal, and the swing of a tool. It is a plain value that begins as zero. */
#pragma once

#include "render/scene/camera.h"
#include "render/scene/figures.h"
#include "render/scene/light.h"
#include "sim/features/wildlife/wildlife.h"

enum {
    STRIKE_TICKS = 7,  /* from a use to the frame in which the tool strikes */
    SADDLE_HEIGHT = 9, /* pixels by which a rider is raised */
};

typedef struct {
    Motion animals[ANIMALS_MAX];
    SpriteId swing; /* the first of an action's four sprites */
    Direction swing_toward;
    int swing_ticks; /* left to go */
} Actors;

/* Of an action's four sprites, the one that faces that way. */
SpriteId actors_facing(SpriteId action, Direction direction);

void actors_hear(Actors *actors, const Sim *sim, Event event);
void actors_tick(Actors *actors, const Sim *sim);

/* A creature's cell, standing with its feet there. */
Figure actors_creature(const Drawing *drawing, SpriteId sprite, int cell, SDL_Point feet);
void actors_add_animals(const Actors *actors, const Drawing *drawing, Figures *figures);
Figure actors_player(const Actors *actors, const Drawing *drawing, SDL_Point feet);
void actors_add_lantern(const Actors *actors, const Drawing *drawing, SDL_Point feet,
                        Figures *figures, Lamps *lamps);
/* Goes over everything in the world, so that the player can always be found. */
void actors_draw_arrow(const Actors *actors, const Drawing *drawing, SDL_Point feet);

SDL_Rect actors_player_rect(SDL_Point feet);
