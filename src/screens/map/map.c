/* The map screen. Keys and pads move the map under a cross in its middle; the mouse drags it. */
#include <math.h>

#include "render/map/marks.h"
#include "screens/common/strip.h"
#include "screens/map/keepsakes.h"
#include "screens/map/legend.h"
#include "screens/map/menus.h"
#include "screens/screens.h"
#include "world/explored.h"

enum {
    FRAME_MILLISECONDS_MAX = 100,
    PAN_SLOWEST = 50, /* canvas pixels a second */
    PAN_FASTEST = 340,
    PAN_RAMP_MILLISECONDS = 450,
    DRAG_PIXELS = 3, /* a click that moves further is a drag */
};

typedef struct {
    Screen screen;
    MapView view;
    uint64_t drawn; /* the App's `now` */
    double panned;  /* milliseconds for which the keys have been held */
    SDL_FPoint pan; /* the stick at the last tick */
    bool grabbed;   /* by the mouse... */
    int dragged;    /* ...and moved this many pixels */
    size_t next_place;
    Inkwork sketch;
} Map;

static bool uses_mouse(const App *app) {
    return input_device(app->input) == DEVICE_MOUSE && input_pointer(app->input).inside;
}

static Transition tick(Screen *screen, App *app) {
    Map *map = (Map *)screen;
    float haste =
        input_held(app->input, ACTION_RUN) && input_device(app->input) != DEVICE_PAD ? 3 : 1;
    SDL_FPoint stick = input_stick(app->input);
    map->pan = (SDL_FPoint){stick.x * haste, stick.y * haste};
    return SCREEN_STAY;
}

static void move_camera(Map *map, App *app) {
    MapView *view = &map->view;
    double milliseconds = (double)MIN(app->now - map->drawn, FRAME_MILLISECONDS_MAX);
    map->drawn = app->now;
    bool panning = !ui_covered(app->ui) && (map->pan.x != 0 || map->pan.y != 0);
    map->panned = panning ? MIN(map->panned + milliseconds, PAN_RAMP_MILLISECONDS) : 0;
    if (panning) {
        double speed =
            PAN_SLOWEST + (PAN_FASTEST - PAN_SLOWEST) * map->panned / PAN_RAMP_MILLISECONDS;
        double pixels = speed * milliseconds / 1000;
        map_camera_pan(&view->camera, map->pan.x * pixels, map->pan.y * pixels);
        view->flying = false;
    }
    Pointer pointer = input_pointer(app->input);
    if (map->grabbed && (pointer.moved.x != 0 || pointer.moved.y != 0)) {
        map->dragged += ABS(pointer.moved.x) + ABS(pointer.moved.y);
        map_camera_pan(&view->camera, -pointer.moved.x, -pointer.moved.y);
        view->flying = false;
    }
    if (pointer.wheel != 0) {
        map_view_zoom(view, -pointer.wheel, pointer.at);
    }
    int steps =
        input_pressed(app->input, ACTION_ZOOM_OUT) - input_pressed(app->input, ACTION_ZOOM_IN);
    if (steps != 0) {
        map_view_zoom(view, steps, map_camera_centre(&view->camera));
    }
    map_view_glide(view, app->settings.reduced_motion ? INFINITY : milliseconds);
}

/* The clue says no more than which room, so the chart has only a ring about there. True if the
 * cursor is on its question mark, which is then *spot. */
static bool draw_rumour(const MapView *view, App *app, SDL_Point cursor, Spot *spot) {
    enum { LEAST_RADIUS = 11 };
    const Sim *sim = app->sim;
    Goal goal = sim_goal(sim);
    RoomPoint room = tile_room(goal.tile);
    if (view->level.kind != LEVEL_OUTDOORS || !sim_outdoors(sim) || goal.unpointed ||
        explored_has(sim->ledger, OUTDOORS, room)) {
        return false;
    }
    *spot = (Spot){SPOT_LAND, room_middle(room), {"The clue leads about here"}, .what = ""};
    spot->point = map_camera_tile_point(&view->camera, spot->tile);
    double radius = ROOM_PIXEL_WIDTH * 0.55 / exp2(view->camera.zoom);
    map_rumour_draw(app->canvas, spot->point, (int)MAX(radius, LEAST_RADIUS));
    return hypot(cursor.x - spot->point.x, cursor.y - spot->point.y) <=
           CLAMP(radius, LEAST_RADIUS, 2 * LEAST_RADIUS);
}

/* The floor after this one that the player knows, then the surface. */
static bool next_level(const MapView *view, const Sim *sim, Level *level) {
    bool from_surface = view->level.kind == LEVEL_OUTDOORS;
    *level = from_surface ? sim->player.level : view->level;
    level->floor = view->level.floor + 1;
    if (from_surface) {
        return map_player_place(sim).level.kind != LEVEL_OUTDOORS;
    }
    if (level->floor > FLOORS_MAX || !map_view_knows(sim, *level)) {
        *level = OUTDOORS;
    }
    return true;
}

static void draw_floor_switch(MapView *view, App *app) {
    Level level;
    if (!next_level(view, app->sim, &level)) {
        return;
    }
    char text[48] = KEY_WORDS("Surface");
    if (view->level.kind != LEVEL_OUTDOORS) {
        text_format(text, sizeof text, KEY_WORDS("Floor %d"), view->level.floor);
    }
    Strip strip = {.keys = {input_label(app->input, ACTION_NEXT_PAGE)}, .text = text};
    SDL_Rect area =
        strip_show(app, &strip, LEGEND_EDGE, LEGEND_EDGE + STRIP_HEIGHT + 2, ALIGN_LEFT);
    if (ui_hotspot(app->ui, area).pressed || input_pressed(app->input, ACTION_NEXT_PAGE) ||
        input_pressed(app->input, ACTION_PREVIOUS_PAGE)) {
        map_view_set_level(view, app->sim, level);
        ui_sound(app->ui, SOUND_UI_PAGE);
    }
}

static void draw_hints(const Map *map, App *app, const Spot *spot) {
    Hint hints[6];
    size_t count = 0;
    if (map->view.level.kind == LEVEL_OUTDOORS) {
        hints[count++] = (Hint){ACTION_CONFIRM, !spot                       ? "Pin"
                                                : spot->kind == SPOT_TRAVEL ? "Travel"
                                                                            : "Choose"};
    }
    hints[count++] = (Hint){ACTION_ZOOM_IN, "In"};
    hints[count++] = (Hint){ACTION_ZOOM_OUT, "Out"};
    hints[count++] = (Hint){ACTION_EXTRA_1, "Places"};
    /* On a pad that button opened the map, so it closes it; Places has the export too. */
    if (input_device(app->input) != DEVICE_PAD) {
        hints[count++] = (Hint){ACTION_EXTRA_2, "Export"};
    }
    hints[count++] = (Hint){ACTION_BACK, "Close"};
    ui_hints(app->ui, hints, count);
}

/* True for a click that was not a drag. */
static bool take_click(Map *map, App *app) {
    Pointer pointer = input_pointer(app->input);
    if (pointer.pressed[MOUSE_LEFT] && !ui_has_pointer(app->ui) &&
        SDL_PointInRect(&pointer.at, &map->view.camera.area)) {
        map->grabbed = true;
        map->dragged = 0;
    }
    bool released = map->grabbed && !pointer.held[MOUSE_LEFT];
    map->grabbed = map->grabbed && !released;
    return released && map->dragged <= DRAG_PIXELS;
}

static Transition open_menu(App *app, Screen *menu) {
    ui_sound(app->ui, SOUND_UI_ACCEPT);
    return SCREEN_PUSH(menu);
}

static Transition take_presses(Map *map, App *app, const Spot *spot, TilePoint tile) {
    MapView *view = &map->view;
    const Sim *sim = app->sim;
    if (ui_closed(app->ui, ACTION_MAP)) {
        return SCREEN_POP;
    }
    bool chosen = take_click(map, app) || input_pressed(app->input, ACTION_CONFIRM);
    if (chosen && view->level.kind == LEVEL_OUTDOORS && tile_in_world(tile)) {
        return open_menu(app, map_spot_screen(view, spot ? *spot : map_spot_at(sim, tile)));
    }
    if (input_pressed(app->input, ACTION_EXTRA_1)) {
        return open_menu(app, map_places_screen(app, view));
    }
    if (input_pressed(app->input, ACTION_NEXT)) {
        Spot place = map_place(sim, map->next_place++ % map_place_count(sim));
        map_view_show(view, sim, (Place){OUTDOORS, place.tile});
        ui_sound(app->ui, SOUND_UI_MOVE);
    }
    view->export_asked = input_pressed(app->input, ACTION_EXTRA_2);
    return SCREEN_STAY;
}

static Transition draw(Screen *screen, App *app) {
    Map *map = (Map *)screen;
    MapView *view = &map->view;
    if (view->export_asked) {
        view->export_asked = false;
        keepsake_export_map(app, view);
    }
    SDL_Rect area = canvas_bounds(app->canvas);
    SDL_Rect table = ui_cut_bottom(&area, UI_HINTS_HEIGHT, 0);
    canvas_panel(app->canvas, SPRITE_PANEL_PLANK,
                 (SDL_Rect){-UI_ROW, table.y, table.w + 2 * UI_ROW, 2 * table.h});
    view->camera.area = area;
    move_camera(map, app);
    map_view_draw(view, app->canvas, app->sim, MAP_FRAME_MICROSECONDS);

    SDL_Point cursor = input_pointer(app->input).at;
    bool by_mouse = uses_mouse(app) && SDL_PointInRect(&cursor, &area);
    cursor = by_mouse ? cursor : map_camera_centre(&view->camera);
    Spot rumour;
    const Spot *spot = map_spots_near(&view->spots, cursor);
    if (draw_rumour(view, app, cursor, &rumour) && !spot) {
        spot = &rumour;
    }
    spot = ui_covered(app->ui) ? NULL : spot;
    TilePoint tile = spot ? spot->tile : pixel_tile(map_camera_pixel(&view->camera, cursor));
    legend_draw(view, app, spot, tile, &map->sketch);
    if (ui_covered(app->ui)) {
        return SCREEN_STAY;
    }
    if (!by_mouse) {
        legend_draw_cross(app->canvas, spot ? spot->point : cursor);
    }
    draw_floor_switch(view, app);
    draw_hints(map, app, spot);
    return take_presses(map, app, spot, tile);
}

static void resume(Screen *screen, App *app) {
    (void)app;
    Map *map = (Map *)screen;
    map->grabbed = false;
    map->pan = (SDL_FPoint){0, 0};
}

static void close_map(Screen *screen, App *app) {
    (void)app;
    map_view_free(&((Map *)screen)->view);
    inkwork_free(&((Map *)screen)->sketch);
}

Screen *map_screen(App *app) {
    static const ScreenType TYPE = {"map", BEHIND_NOTHING, tick, draw, resume, close_map};
    Map *map = screen_create(&TYPE, sizeof *map);
    map->drawn = app->now;
    map_view_init(&map->view, app->sim);
    return &map->screen;
}
