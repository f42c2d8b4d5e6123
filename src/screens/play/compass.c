#include "screens/play/compass.h"

#include <math.h>

#include "sim/core/sky.h"

enum {
    RING = 64,
    FACE = 54,
    RIM_RADIUS = 28,
    MARGIN = 5, /* for the marks on the rim */
    MARK = 16,
    PAINT_MICROSECONDS = 500,
};

void compass_init(Compass *compass, const App *app) {
    compass->chart = map_chart_create();
    compass->face = canvas_create_beside(app->canvas);
    canvas_resize(compass->face, FACE, FACE);
}

void compass_free(Compass *compass) {
    map_chart_destroy(compass->chart);
    canvas_destroy(compass->face);
}

static void paint_face(Compass *compass, const Sim *sim) {
    Canvas *face = compass->face;
    Place place = map_player_place(sim);
    Level level = place.level;
    /* Outdoors it is what can be seen from here; a cave has to be walked. */
    const Ledger *mask = level.kind == LEVEL_OUTDOORS ? NULL : sim->ledger;
    uint64_t revision = hash_mix(world_revision(sim->world), mask ? (uint64_t)sim->explored : 0);
    map_chart_set(compass->chart, (MapSource){sim_generator(sim), level, sim->world, mask},
                  revision);
    MapCamera camera = {canvas_bounds(face),
                        level_is_mapped(sim->player.level) ? position_pixel(sim->player.position)
                                                           : tile_middle(place.tile),
                        mask ? MAP_ZOOM_TILES - 1 : MAP_ZOOM_TILES};
    if (!map_chart_paint(compass->chart, &camera, PAINT_MICROSECONDS)) {
        canvas_fill(face, camera.area, COLOUR_STONE_0);
    }
    map_chart_draw(compass->chart, face, &camera);
    map_spots_gather(&compass->spots, sim, compass->chart, &camera, level);
    map_spots_draw(&compass->spots, face);
    SDL_Point middle = map_camera_centre(&camera);
    canvas_pill(face, (SDL_Rect){middle.x - 3, middle.y - 3, 7, 7}, COLOUR_INK, OPAQUE);
    canvas_pill(face, (SDL_Rect){middle.x - 2, middle.y - 2, 5, 5}, COLOUR_WHITE, OPAQUE);
    canvas_dot(face, middle.x, middle.y, COLOUR_TUNIC_0, OPAQUE);
}

static void mark_rim(App *app, SDL_Rect ring, TilePoint from, TilePoint to, SpriteId sprite,
                     int cell) {
    double angle = atan2((double)(to.y - from.y), (double)(to.x - from.x));
    canvas_sprite(app->canvas, sprite, cell,
                  ring.x + (RING - MARK) / 2 + (int)lround(RIM_RADIUS * cos(angle)),
                  ring.y + (RING - MARK) / 2 + (int)lround(RIM_RADIUS * sin(angle)));
}

static void draw_clock(App *app, SDL_Rect area) {
    enum { SUN, LOW_SUN, MOON, MINUTE_STEP = 10 };
    Sky sky = sky_now(app->sim);
    int hour = sky.minute / 60;
    int cell = hour < 5 || hour >= 21 ? MOON : hour < 7 || hour >= 18 ? LOW_SUN : SUN;
    char text[16];
    text_format(text, sizeof text, "%d:%02d", hour, sky.minute % 60 / MINUTE_STEP * MINUTE_STEP);
    int x = area.x + (area.w - MARK - 3 - text_width(app->canvas, FACE_TEXT, text)) / 2;
    canvas_sprite(app->canvas, SPRITE_ICON_SKY, cell, x, area.y);
    text_draw_styled(app->canvas, text, x + MARK + 2, area.y + 1, ui_ink_over_world());
}

SDL_Rect compass_draw(Compass *compass, App *app, const Goal *goal) {
    const Sim *sim = app->sim;
    SDL_Rect area = {0, 0, RING + 2 * MARGIN, RING + MARGIN + 3 + MARK};
    area.x = canvas_bounds(app->canvas).w - area.w;
    SDL_Rect ring = {area.x + MARGIN, MARGIN, RING, RING};
    paint_face(compass, sim);
    fader_begin(&compass->fader, app, area, 0);
    canvas_paste_disc(app->canvas, compass->face, ring.x + (RING - FACE) / 2,
                      ring.y + (RING - FACE) / 2);
    canvas_sprite(app->canvas, SPRITE_COMPASS_RING, 0, ring.x, ring.y);
    draw_clock(app, (SDL_Rect){area.x, area.y + area.h - MARK, area.w, MARK});
    TilePoint here = sim_tile(sim);
    if (sim_outdoors(sim) && tile_distance(here, sim->home) > RIM_RADIUS) {
        mark_rim(app, ring, here, sim->home, SPRITE_MARK_LANDMARKS, LANDMARK_CAMP);
    }
    if (goal->wanted == ITEM_NONE && !goal->unpointed && tile_distance(here, goal->tile) > 1) {
        mark_rim(app, ring, here, goal->tile, SPRITE_MARK_POINTER,
                 (int)tile_bearing(here, goal->tile));
    }
    fader_end(&compass->fader, app);
    return area;
}
