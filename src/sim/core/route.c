#include "sim/core/private.h"

enum { ROUTE_SPACING = 5 }; /* tiles */

/* Drops every other point of the older half, so a walk of any length fits. */
static void thin(Route *route) {
    int32_t kept = 0;
    for (int32_t i = 0; i < route->count; i++) {
        if (i < route->count / 2 && i % 2 == 1) {
            route->points[i + 1].jump |= route->points[i].jump;
        } else {
            route->points[kept++] = route->points[i];
        }
    }
    route->count = kept;
}

void route_add(Route *route, TilePoint tile, bool jump) {
    if (route->count > 0 && tile_distance_squared(route->points[route->count - 1].tile, tile) <
                                ROUTE_SPACING * ROUTE_SPACING) {
        return;
    }
    if (route->count == ROUTE_POINTS_MAX) {
        thin(route);
    }
    route->points[route->count++] = (RoutePoint){tile, jump};
}
