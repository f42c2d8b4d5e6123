/* The named things on a map: travel points, pins, landmarks and the ways through a cave. They are
 * gathered afresh for each frame, the most useful first, leaving out any that would crowd another.
 * Spots are plain values. */
#pragma once

#include "render/map/chart.h"
#include "screens/common/wording.h"
#include "ui/ui.h"

typedef enum { SPOT_LAND, SPOT_TRAVEL, SPOT_PIN, SPOT_LANDMARK, SPOT_CAVE_PART } SpotKind;

typedef struct {
    SpotKind kind;
    TilePoint tile;
    Phrase name;
    const char *what; /* "stone circle"; may be empty */
    SpriteId sprite;
    int cell;
    LandmarkKind landmark; /* of SPOT_LANDMARK */
    SDL_Point point;       /* on the canvas, once gathered */
    SpriteId badge;        /* over its mark, or none */
    int badge_cell;
    const char *progress; /* "not yet visited", once gathered; or NULL */
} Spot;

enum { SPOTS_MAX = 1024, COVERS_MAX = 8 };

/* What has been drawn over a map, and so has no name beneath it. */
typedef struct {
    SDL_Rect list[COVERS_MAX];
    size_t count;
} Covers;

typedef struct {
    Spot list[SPOTS_MAX];
    size_t count;
    SDL_Rect player; /* their mark, which no name covers; empty until it is drawn */
} Spots;

Spot map_spot_of_landmark(const Sim *sim, Landmark landmark);
/* What is at just that tile outdoors, be it only land. */
Spot map_spot_at(const Sim *sim, TilePoint tile);

/* Where a map shows the player: outdoors, if their level has no map. */
Place map_player_place(const Sim *sim);

/* The player's own places, wherever they are: the travel points, then the pins. */
size_t map_place_count(const Sim *sim);
Spot map_place(const Sim *sim, size_t index);

void map_spots_gather(Spots *spots, const Sim *sim, MapChart *chart, const MapCamera *camera,
                      Level level);
/* The one within reach of that point, or NULL. */
const Spot *map_spots_near(const Spots *spots, SDL_Point point);

void map_spots_draw(const Spots *spots, Canvas *canvas);
/* As many names as fit in the camera's area without touching; none for `except`, which may be NULL,
 * or under the `covers`. */
void map_spots_draw_names(const Spots *spots, Canvas *canvas, const MapCamera *camera,
                          const Spot *except, const Covers *covers);
