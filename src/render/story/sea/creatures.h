/* Whales, dolphins, flying fish, birds and jellies. Creatures is a plain value that begins as zero,
 * and holds only what they are doing about the boat. */
#pragma once

#include "render/story/sea/water.h"

enum { RAFTS_KEPT = 4, POD = 3 };

typedef struct {
    struct {
        TilePoint tile;
        int64_t settles; /* on the scene's clock */
    } rafts[RAFTS_KEPT];
    size_t next_raft;

    float escort;        /* how much of the racing pod there is to see, from 0 to 1 */
    SDL_FPoint pod[POD]; /* pixels from the player's feet */
} Creatures;

void creatures_hear(Creatures *creatures, Effects *effects, Event event);
void creatures_tick(Creatures *creatures, const Sim *sim);
void creatures_lay_out(const Creatures *creatures, const Drawing *drawing, Figures *figures,
                       Lamps *lamps);
void creatures_add_escort(const Creatures *creatures, const Drawing *drawing, SDL_Point feet,
                          Figures *figures);
