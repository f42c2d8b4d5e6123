/* The houses in view, and how far each roof is off. They are found again only when the world or the
 * view has changed, and a roof is painted again only if its plan has. Houses begins as zero, and
 * owns its memory. */
#pragma once

#include "render/story/home/roof.h"
#include "render/story/home/site.h"

struct House {
    Enclosure plan;
    Fittings stoves;
    Roof roof;                          /* unpainted at first */
    Picture slices[ENCLOSURE_SIDE_MAX]; /* of the roof, for this frame's figures */
    bool current;                       /* found since the world last changed */
    bool entered;                       /* by the player */
    float lifted;                       /* from 0, with the roof on, to 1 */
    double lands;                       /* when its roof comes to rest, on the scene's clock */
};

typedef struct {
    House *list;
    size_t count, capacity;
    TileArea area, coming; /* that were searched */
    uint64_t revision;
    double time; /* of the last frame */
} Houses;

void houses_free(Houses *houses);

/* Brings them up to date for this frame, and marks the site's spots. `tiles` are the
 * world's own, with nothing held back. */
void houses_survey(Houses *houses, Site *site, const Tile *tiles);

/* Whether that tile of it can be seen from outside, under the eaves. */
bool house_fronts(const House *house, TilePoint tile);
/* How much of its inside shows, from 0 to 1. */
float house_openness(const House *house, const Drawing *drawing);
/* From 1, before its roof appears, to 0 as that lands. */
float house_falling(const House *house, const Drawing *drawing);
