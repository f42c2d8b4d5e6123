/* What the core's files share only among themselves, grouped by the file that defines it. */
#pragma once

#include "sim/feature.h"

#define EACH_FEATURE(active, sim)                                                                  \
    for (const ActiveFeature *(active) = (sim)->features; (active)->feature; (active)++)

/* step.c */
extern const Feature CORE;

/* features.c */
/* Gives the Sim those features, with zeroed states but for those that it has already. Returns what
 * it had, which still owns the states of the rest. */
ActiveFeature *features_install(Sim *sim, const Feature *const *features);
void features_free(Sim *sim);

/* player_rows.c */
extern const RowType CORE_ROWS[];

/* inventory.c */
void inventory_select(Sim *sim, Command command);

/* move.c */
int32_t move_speed(const Sim *sim, bool run); /* subpixels a tick */
void move_in_direction(Sim *sim, Direction direction, bool run);
/* Goes as far along each axis as it can, by at most a tile. */
void move_by(Sim *sim, int32_t x, int32_t y);

/* walk.c */
void walk_begin(Sim *sim, Command command);
void walk_tick(Sim *sim);

/* discovery.c */
/* All that follows from the player having moved on foot since `before`. */
void discovery_by_moving(Sim *sim, Position before);
void discovery_by_arriving(Sim *sim);

/* route.c */
void route_add(Route *route, TilePoint tile, bool jump);

/* prospect.c */
/* The tiles that the object on, or standing over, that tile covers. */
TileArea prospect_extent(const Sim *sim, TilePoint tile);
void prospect_use(Sim *sim, Prospect prospect);

/* travel.c */
/* Finds where a new world begins, and puts the player there. */
void travel_begin(Sim *sim);
void travel_to(Sim *sim, Command command);
