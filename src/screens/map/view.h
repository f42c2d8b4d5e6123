/* The explored world with all that is marked on it, under a camera that glides: what the map
 * screen, its export and the summary show. A MapView owns its chart. */
#pragma once

#include "screens/map/spots.h"

typedef struct {
    MapChart *chart;
    Level level;
    MapCamera camera;
    Spots spots; /* as last drawn */

    /* Where the camera is going. */
    int zoom;
    SDL_Point anchor; /* stays put while zooming */
    bool flying;
    PixelPoint destination;

    /* Left here by the menus, which close before these are acted on. */
    TilePoint pinning;
    bool export_asked;
} MapView;

/* Of the player's level, around the player. */
void map_view_init(MapView *view, const Sim *sim);
void map_view_free(MapView *view);

/* Shows another level, from close enough to make it out. */
void map_view_set_level(MapView *view, const Sim *sim, Level level);
void map_view_zoom(MapView *view, int steps_out, SDL_Point anchor);
void map_view_fly(MapView *view, TilePoint tile, int zoom);
/* Flies there, on whatever level, and comes near enough to see it. */
void map_view_show(MapView *view, const Sim *sim, Place place);
/* Whether the player has been on that floor of a cave. */
bool map_view_knows(const Sim *sim, Level level);
/* The camera that shows all that is explored of the view's level in that area. */
MapCamera map_view_everything(const MapView *view, const Sim *sim, SDL_Rect area);
/* Moves the camera on by that many milliseconds. */
void map_view_glide(MapView *view, double milliseconds);

/* Draws all but the names, painting for about that long. True if the picture is complete. */
bool map_view_draw(MapView *view, Canvas *canvas, const Sim *sim, int microseconds);
