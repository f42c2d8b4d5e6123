/* How all that is explored of a level is laid out on one sheet. Land that lies together is one
 * panel. Land that is scattered or strung out is a headed panel for each cluster, after an overview
 * that shows where they lie. An Atlas owns its clusters and panels. */
#pragma once

#include "map/clusters.h"
#include "screens/map/view.h"

enum { ATLAS_SIDE_MAX = 4096, ATLAS_HEADING_HEIGHT = 20 };

typedef struct {
    const Cluster *land; /* NULL if nothing is explored */
    MapCamera camera;    /* its area is on the sheet; a heading goes just above it */
} AtlasPanel;

typedef struct {
    Level level;
    Clusters clusters;
    SDL_Point size;
    AtlasPanel *panels; /* the first shows everything */
    size_t count, capacity;
} Atlas;

/* Of the view's level; the view itself if none of that is explored. */
Atlas atlas_lay_out(const Sim *sim, const MapView *view);
void atlas_free(Atlas *atlas);

/* Where a cluster's panel says it is: "Room 12, -40". Every panel is wide enough for its own. */
Phrase atlas_heading(const Cluster *land);
