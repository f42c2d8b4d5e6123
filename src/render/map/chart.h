/* The land on a map, at any zoom. A MapChart owns a cache of painted patches, as many as its view
 * needs, and paints the missing ones a few a frame; so a frame costs by the pixels drawn, however
 * much has been explored. */
#pragma once

#include "map/paint.h"
#include "render/canvas/canvas.h"
#include "render/map/camera.h"

typedef struct MapChart MapChart;

MapChart *map_chart_create(void);
void map_chart_destroy(MapChart *chart);

/* What to show from now on; it is borrowed until the next call. A new generator, level or mask
 * starts afresh. A new `revision` has the patches painted again, while the old ones still show. */
void map_chart_set(MapChart *chart, MapSource source, uint64_t revision);

/* Microseconds to spend painting. */
enum { MAP_FRAME_MICROSECONDS = 5000, MAP_NO_HURRY = 60 * 1000 * 1000 };

/* Paints what the camera lacks, from the middle out: one patch, and more until that many
 * microseconds have gone. True if nothing is left to paint. */
bool map_chart_paint(MapChart *chart, const MapCamera *camera, int microseconds);

/* Draws the land painted so far over blank paper. */
void map_chart_draw(MapChart *chart, Canvas *canvas, const MapCamera *camera);
/* Adds little trees and peaks. */
void map_chart_draw_symbols(MapChart *chart, Canvas *canvas, const MapCamera *camera);

/* Visits the known landmarks in or near view; none from so far off that they would only crowd. */
void map_chart_landmarks(MapChart *chart, const MapCamera *camera, LandmarkVisitor *visit,
                         void *context);
