/* The land around a seed's start, with the player, the first beacon and the caves marked: quick
 * enough to make again at every key. A MapPreview owns its generator and its pictures. */
#pragma once

#include "gen/seed.h"
#include "render/canvas/canvas.h"

enum { MAP_CAPTION_MAX = 20 }; /* characters */

typedef struct MapPreview MapPreview;

MapPreview *map_preview_create(void);
void map_preview_destroy(MapPreview *preview);

/* May be called every frame: the same seed again costs nothing. NULL shows a blank chart. */
void map_preview_set(MapPreview *preview, const Seed *seed);
/* Fills `area`, with no frame around it; about 256 x 176 suits it. The marks are SPRITE_MARK_PLAYER
 * and cells of SPRITE_MARK_LANDMARKS. */
void map_preview_draw(MapPreview *preview, Canvas *canvas, SDL_Rect area);
/* "river meadow"; empty with no seed. Borrowed until the next set. */
const char *map_preview_caption(const MapPreview *preview);
