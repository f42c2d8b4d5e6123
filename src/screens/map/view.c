#include "screens/map/view.h"

#include <math.h>

#include "map/survey.h"
#include "render/map/marks.h"
#include "render/story/people/charting.h"
#include "sim/features/pins/pins.h"

enum {
    USUAL_ZOOM = MAP_ZOOM_TILES - 1,
    NEAR_ZOOM = MAP_ZOOM_TILES - 2,
    GLIDE_MILLISECONDS = 55, /* to cover all but 1/e of the way */
    FLIGHT_PIXELS = 2000,    /* further than this, the camera cuts */
    MARGIN = 28,
};

void map_view_init(MapView *view, const Sim *sim) {
    view->chart = map_chart_create();
    map_view_set_level(view, sim, map_player_place(sim).level);
}

void map_view_free(MapView *view) {
    map_chart_destroy(view->chart);
}

void map_view_set_level(MapView *view, const Sim *sim, Level level) {
    TilePoint middle = map_player_place(sim).tile;
    if (!level_equal(level, map_player_place(sim).level)) {
        middle = level.kind == LEVEL_OUTDOORS ? view->level.entrance : level.entrance;
    }
    view->level = level;
    view->zoom = level.kind == LEVEL_OUTDOORS ? USUAL_ZOOM : NEAR_ZOOM;
    view->camera.zoom = view->zoom;
    view->camera.middle = tile_middle(middle);
    view->flying = false;
}

void map_view_zoom(MapView *view, int steps_out, SDL_Point anchor) {
    view->zoom = CLAMP(view->zoom + steps_out, MAP_ZOOM_NEAREST, MAP_ZOOM_FURTHEST);
    view->anchor = anchor;
}

void map_view_fly(MapView *view, TilePoint tile, int zoom) {
    view->flying = true;
    view->destination = tile_middle(tile);
    view->zoom = zoom;
    view->anchor = map_camera_centre(&view->camera);
    SDL_Point point = map_camera_point(&view->camera, view->destination);
    if (ABS(point.x) + ABS(point.y) > FLIGHT_PIXELS || fabs(zoom - view->camera.zoom) > 3) {
        map_view_glide(view, INFINITY);
    }
}

void map_view_show(MapView *view, const Sim *sim, Place place) {
    if (!level_equal(view->level, place.level)) {
        map_view_set_level(view, sim, place.level);
    }
    map_view_fly(view, place.tile, view->zoom > MAP_ZOOM_TILES + 1 ? USUAL_ZOOM : view->zoom);
}

bool map_view_knows(const Sim *sim, Level level) {
    TilePoint low;
    TilePoint high;
    return map_explored_bounds(sim->ledger, level, &low, &high);
}

MapCamera map_view_everything(const MapView *view, const Sim *sim, SDL_Rect area) {
    TilePoint low;
    TilePoint high;
    if (!map_explored_bounds(sim->ledger, view->level, &low, &high)) {
        low = high = pixel_tile(view->camera.middle);
    }
    return map_camera_fitting(area, low, high, NEAR_ZOOM, MARGIN);
}

void map_view_glide(MapView *view, double milliseconds) {
    MapCamera *camera = &view->camera;
    double left = exp(-milliseconds / GLIDE_MILLISECONDS);
    double zoom_left = (camera->zoom - view->zoom) * left;
    map_camera_zoom(camera, view->zoom + (fabs(zoom_left) < 0.02 ? 0 : zoom_left), view->anchor);
    if (view->flying) {
        double x = (double)(camera->middle.x - view->destination.x) * left;
        double y = (double)(camera->middle.y - view->destination.y) * left;
        camera->middle =
            (PixelPoint){view->destination.x + (int64_t)x, view->destination.y + (int64_t)y};
        view->flying = camera->zoom != view->zoom || fabs(x) + fabs(y) >= 1;
    }
}

static void draw_pointer(const MapView *view, Canvas *canvas, TilePoint tile) {
    SDL_Point point = map_camera_tile_point(&view->camera, tile);
    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        SDL_Rect tick = {point.x + DIRECTIONS[side].x * 10 - 1,
                         point.y + DIRECTIONS[side].y * 10 - 1, 3, 3};
        canvas_fill(canvas, ui_inset(tick, -1), COLOUR_INK);
        canvas_fill(canvas, tick, COLOUR_FLAME_1);
    }
}

bool map_view_draw(MapView *view, Canvas *canvas, const Sim *sim, int microseconds) {
    const MapCamera *camera = &view->camera;
    bool outdoors = view->level.kind == LEVEL_OUTDOORS;
    map_chart_set(view->chart,
                  (MapSource){sim_generator(sim), view->level, sim->world, sim->ledger}, 0);
    bool complete = map_chart_paint(view->chart, camera, microseconds);
    SDL_Rect before = canvas_clip(canvas, camera->area);
    map_chart_draw(view->chart, canvas, camera);
    map_chart_draw_symbols(view->chart, canvas, camera);
    if (outdoors) {
        map_route_draw(canvas, camera, &sim->route, sim_surface_tile(sim));
        charting_draw(canvas, camera, sim);
    }
    map_spots_gather(&view->spots, sim, view->chart, camera, view->level);
    map_spots_draw(&view->spots, canvas);
    if (outdoors && pins_of(sim)->pointing) {
        draw_pointer(view, canvas, pins_of(sim)->pointer);
    }
    if (outdoors || level_equal(view->level, sim->player.level)) {
        TilePoint tile = outdoors ? sim_surface_tile(sim) : sim_tile(sim);
        view->spots.player =
            map_badge_draw(canvas, SPRITE_MARK_PLAYER, 0, map_camera_tile_point(camera, tile));
    }
    canvas_unclip(canvas, before);
    return complete;
}
