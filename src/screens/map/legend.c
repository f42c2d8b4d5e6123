#include "screens/map/legend.h"

#include <inttypes.h>
#include <math.h>

#include "render/map/marks.h"
#include "screens/common/strip.h"
#include "screens/story/sea/held_sketch.h"
#include "words/words.h"
#include "world/explored.h"

enum { SKETCH_SCALE = 6, TAG_DROP = 17 };

static void cover(Covers *covers, SDL_Rect area) {
    covers->list[covers->count++] = area;
}

/* The paper browns toward its edges. */
static void draw_edges(Canvas *canvas, SDL_Rect area) {
    for (int alpha = 120; alpha > 8; alpha = alpha * 2 / 3) {
        canvas_blend(canvas, ui_cut_top(&area, 2, 0), COLOUR_EARTH_3, alpha);
        canvas_blend(canvas, ui_cut_bottom(&area, 2, 0), COLOUR_EARTH_3, alpha);
        canvas_blend(canvas, ui_cut_left(&area, 2, 0), COLOUR_EARTH_3, alpha);
        canvas_blend(canvas, ui_cut_right(&area, 2, 0), COLOUR_EARTH_3, alpha);
    }
}

void legend_draw_cross(Canvas *canvas, SDL_Point point) {
    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        const DirectionInfo *way = &DIRECTIONS[side];
        SDL_Rect arm = {point.x + way->x * 12 - ABS(way->x) * 2,
                        point.y + way->y * 12 - ABS(way->y) * 2, way->x ? 5 : 1, way->y ? 5 : 1};
        canvas_fill(canvas, ui_inset(arm, -1), COLOUR_INK);
        canvas_fill(canvas, arm, COLOUR_WHITE);
    }
}

/* A bar as long as a round number of rooms, or of tiles from near. */
static SDL_Rect draw_scale(const MapView *view, App *app) {
    enum { LEAST_PIXELS = 36 };
    bool rooms = view->zoom >= MAP_ZOOM_TILES - 1;
    double unit = (rooms ? ROOM_PIXEL_WIDTH : TILE_PIXELS) / exp2(view->camera.zoom);
    int64_t count = 1;
    for (int step = 0; (double)count * unit < LEAST_PIXELS; step++) {
        count = step % 3 == 1 ? count / 2 * 5 : count * 2;
    }
    Phrase length = wording_count(count, rooms ? "room" : "tile");
    SDL_Rect area = view->camera.area;
    SDL_Rect bar = {area.x + 8, area.y + area.h - 10, (int)((double)count * unit), 3};
    int width = MAX(bar.w, text_width(app->canvas, FACE_TEXT, length.text));
    SDL_Rect plate =
        ui_inset((SDL_Rect){bar.x, bar.y - TEXT_HEIGHT, width, TEXT_HEIGHT + bar.h}, -LEGEND_EDGE);
    strip_plate(app, plate);
    canvas_fill(app->canvas, bar, COLOUR_WHITE);
    canvas_fill(app->canvas, (SDL_Rect){bar.x + 1, bar.y + 1, bar.w / 2, 1}, COLOUR_INK);
    text_draw(app->canvas, length.text, bar.x, bar.y - TEXT_HEIGHT - 1, COLOUR_WHITE);
    return plate;
}

/* Where the cursor is, and what kind of land. */
static void draw_readout(const MapView *view, App *app, TilePoint tile, Covers *covers) {
    const Sim *sim = app->sim;
    const char *land = "Unexplored";
    if (tile_in_world(tile) && explored_has(sim->ledger, view->level, tile_room(tile))) {
        land = BIOMES[world_tile(sim->world, view->level, tile).biome].name;
    }
    char text[128];
    text_format(text, sizeof text, KEY_WORDS("%s") " %" PRId64 ", %" PRId64,
                wording_capitalised(land).text, tile.x, tile.y);
    SDL_Rect left = strip_show(app, &(Strip){.text = text}, LEGEND_EDGE, LEGEND_EDGE, ALIGN_LEFT);
    Words goal = words_for(sim, sim_goal(sim).line);
    Strip strip = {.text = goal.text};
    SDL_Rect area =
        strip_area(app, &strip, view->camera.area.w - LEGEND_EDGE, LEGEND_EDGE, ALIGN_RIGHT);
    area.y += area.x < left.x + left.w + LEGEND_EDGE ? STRIP_HEIGHT + 2 : 0;
    strip_draw(app, &strip, area);
    cover(covers, left);
    cover(covers, area);
}

static SDL_Rect draw_tag(App *app, const Spot *spot) {
    char text[sizeof spot->name.text + 64];
    text_format(text, sizeof text, KEY_WORDS("%s") "%s%s%s%s", spot->name.text,
                spot->what[0] ? ": " : "", spot->what, spot->progress ? ", " : "",
                spot->progress ? spot->progress : "");
    return strip_show(app, &(Strip){.text = text}, spot->point.x, spot->point.y + TAG_DROP,
                      ALIGN_CENTRE);
}

/* The land that it may be of is ruled round, and the sheet lies above `scale_bar`. */
static SDL_Rect draw_sketch(const MapView *view, App *app, const Sketch *sketch, Inkwork *inkwork,
                            SDL_Rect scale_bar) {
    const MapCamera *camera = &view->camera;
    SDL_Rect before = canvas_clip(app->canvas, camera->area);
    if (sketch->hint == HINT_PLACE) {
        map_mark_draw(app->canvas, SPRITE_INK_CROSS, 0,
                      map_camera_tile_point(camera, sketch->tile));
    } else {
        TileArea bounds = sketch_bounds(sketch);
        SDL_Point first = map_camera_tile_point(camera, area_tile(bounds, 0));
        SDL_Point last = map_camera_tile_point(camera, area_tile(bounds, area_count(bounds) - 1));
        map_range_draw(app->canvas,
                       (SDL_Rect){first.x, first.y, last.x - first.x, last.y - first.y});
    }
    canvas_unclip(app->canvas, before);
    SDL_Point size = inkwork_size(SKETCH_SCALE);
    SDL_Rect sheet = {scale_bar.x, scale_bar.y - UI_GAP - size.y, size.x, size.y};
    inkwork_draw(inkwork, app->canvas, sketch, (SDL_Point){sheet.x, sheet.y}, SKETCH_SCALE);
    return sheet;
}

void legend_draw(const MapView *view, App *app, const Spot *spot, TilePoint tile,
                 Inkwork *inkwork) {
    SDL_Rect area = view->camera.area;
    Covers covers = {0};
    Sketch sketch;
    draw_edges(app->canvas, area);
    map_compass_draw(app->canvas, (SDL_Point){area.w - 20, area.h - 18});
    SDL_Rect scale_bar = draw_scale(view, app);
    cover(&covers, scale_bar);
    if (view->level.kind == LEVEL_OUTDOORS && held_sketch(app->sim, &sketch)) {
        cover(&covers, draw_sketch(view, app, &sketch, inkwork, scale_bar));
    }
    if (!ui_covered(app->ui)) {
        draw_readout(view, app, tile, &covers);
    }
    if (spot) {
        cover(&covers, draw_tag(app, spot));
    }
    map_spots_draw_names(&view->spots, app->canvas, &view->camera, spot, &covers);
}
