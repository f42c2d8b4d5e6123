/* What is drawn over the land on any map: marks, the route and the compass. */
#pragma once

#include "render/canvas/canvas.h"
#include "render/map/camera.h"
#include "sim/sim.h"

/* A SPRITE_MARK_ centred on that point; a pin stands on it. */
void map_mark_draw(Canvas *canvas, SpriteId sprite, int cell, SDL_Point point);
/* The same on a pale disc, for the few that must be found at a glance. Gives its bounds. */
SDL_Rect map_badge_draw(Canvas *canvas, SpriteId sprite, int cell, SDL_Point point);
/* A dashed line along the way walked, ending at `now`. */
void map_route_draw(Canvas *canvas, const MapCamera *camera, const Route *route, TilePoint now);
/* A dashed ring with a question mark: something lies about here. */
void map_rumour_draw(Canvas *canvas, SDL_Point middle, int radius);
/* A dashed box: something lies within. */
void map_range_draw(Canvas *canvas, SDL_Rect box);
/* A compass rose about 25 pixels across, centred on that point, with its N above. */
void map_compass_draw(Canvas *canvas, SDL_Point point);
