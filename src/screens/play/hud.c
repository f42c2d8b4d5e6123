#include "screens/play/hud.h"

#include <inttypes.h>

#include "screens/common/strip.h"
#include "sim/core/sky.h"
#include "sim/features/pins/pins.h"
#include "words/words.h"

enum {
    POSITION_WIDTH = 104, /* at least, so that it does not twitch as digits come and go */
    POSITION_LINE_MAX = 208,
    MINIMAP_WIDTH = 92,
    MINIMAP_HEIGHT = 54,
    MINIMAP_MICROSECONDS = 500,
    CLOCK_HEIGHT = 18,
    POINTER_WIDTH_MAX = 256,
};

void hud_init(Hud *hud) {
    hud->chart = map_chart_create();
    hud->goal.reach = 2 * TILE_PIXELS; /* it lies across the way south */
}

void hud_free(Hud *hud) {
    map_chart_destroy(hud->chart);
}

SDL_Rect hud_draw_position(Hud *hud, App *app) {
    const Player *player = &app->sim->player;
    TilePoint tile = sim_tile(app->sim);
    char x[32];
    char y[32];
    char text[192];
    text_format(x, sizeof x, KEY_WORDS("X") " %" PRId64, tile.x);
    text_format(y, sizeof y, KEY_WORDS("Y") " %" PRId64, tile.y);
    bool far = text_width(app->canvas, FACE_TEXT, x) + text_width(app->canvas, FACE_TEXT, y) >
               POSITION_LINE_MAX;
    text_format(text, sizeof text, "%s%s%s\n" KEY_WORDS("Room") " %" PRId64 ",%s%" PRId64, x,
                far ? "\n" : "  ", y, player->position.room.gx, far ? "\n     " : " ",
                player->position.room.gy);
    if (player->level.kind == LEVEL_CAVE) {
        size_t length = strlen(text);
        text_format(text + length, sizeof text - length, "\n" KEY_WORDS("Floor") " %d",
                    player->level.floor);
    }
    SDL_Point size = text_wrapped_size(app->canvas, FACE_TEXT, text, CANVAS_WIDTH_MIN);
    SDL_Rect area = {HUD_EDGE, HUD_EDGE, MAX(size.x, POSITION_WIDTH) + 16, size.y + 10};
    fader_begin(&hud->position, app, area, 0);
    canvas_panel(app->canvas, SPRITE_PANEL_DARK, area);
    text_draw_wrapped(app->canvas, text, (SDL_Rect){area.x + 8, area.y + 5, area.w - 8, size.y},
                      (TextStyle){.colour = COLOUR_WHITE});
    fader_end(&hud->position, app);
    return area;
}

static void draw_land(Hud *hud, App *app, SDL_Rect area) {
    const Sim *sim = app->sim;
    Level level = sim->player.level;
    /* Outdoors the minimap is what can be seen from here; a cave has to be walked. */
    const Ledger *mask = sim_outdoors(sim) ? NULL : sim->ledger;
    uint64_t revision = hash_mix(world_revision(sim->world), mask ? (uint64_t)sim->explored : 0);
    map_chart_set(hud->chart, (MapSource){world_generator(sim->world), level, sim->world, mask},
                  revision);
    MapCamera camera = {area, position_pixel(sim->player.position),
                        mask ? MAP_ZOOM_TILES - 1 : MAP_ZOOM_TILES};
    SDL_Rect before = canvas_clip(app->canvas, area);
    if (!map_chart_paint(hud->chart, &camera, MINIMAP_MICROSECONDS)) {
        canvas_fill(app->canvas, area, COLOUR_STONE_0);
    }
    map_chart_draw(hud->chart, app->canvas, &camera);
    map_spots_gather(&hud->spots, sim, hud->chart, &camera, level);
    map_spots_draw(&hud->spots, app->canvas);
    SDL_Point middle = map_camera_centre(&camera);
    canvas_fill(app->canvas, (SDL_Rect){middle.x - 2, middle.y - 2, 5, 5}, COLOUR_INK);
    canvas_fill(app->canvas, (SDL_Rect){middle.x - 1, middle.y - 1, 3, 3}, COLOUR_WHITE);
    canvas_dot(app->canvas, middle.x, middle.y, COLOUR_TUNIC_0, OPAQUE);
    canvas_unclip(app->canvas, before);
}

static void draw_clock(App *app, int x, int y) {
    enum { SUN, LOW_SUN, MOON, MINUTE_STEP = 10 };
    Sky sky = sky_now(app->sim);
    int hour = sky.minute / 60;
    int cell = hour < 5 || hour >= 21 ? MOON : hour < 7 || hour >= 18 ? LOW_SUN : SUN;
    char text[16];
    text_format(text, sizeof text, "%02d:%02d", hour, sky.minute % 60 / MINUTE_STEP * MINUTE_STEP);
    canvas_sprite(app->canvas, SPRITE_ICON_SKY, cell, x, y);
    text_draw(app->canvas, text, x + 18, y, COLOUR_WHITE);
}

/* The way to camp is always there in small; a pointer that the player has set gets its name. */
static void draw_pointer(Hud *hud, App *app, SDL_Rect panel) {
    const Sim *sim = app->sim;
    TilePoint here = sim_surface_tile(sim);
    int64_t rooms = room_distance(tile_room(here), tile_room(pins_of(sim)->pointer));
    Phrase far = rooms > 0 ? wording_count(rooms, "room") : (Phrase){"near"};
    /* The distance comes first, since a long name is cut short. */
    char text[256];
    text_format(text, sizeof text, KEY_WORDS("%s") " %s", far.text,
                map_spot_at(sim, pins_of(sim)->pointer).name.text);
    Strip strip = {.icon = SPRITE_MARK_POINTER,
                   .cell = (int)tile_bearing(here, pins_of(sim)->pointer),
                   .text = text};
    SDL_Rect area = strip_area(app, &strip, panel.x + panel.w, panel.y + panel.h + 2, ALIGN_RIGHT);
    area = ui_cut_right(&area, MIN(area.w, POINTER_WIDTH_MAX), 0);
    fader_begin(&hud->pointer, app, area, 0);
    strip_draw(app, &strip, area);
    fader_end(&hud->pointer, app);
}

void hud_draw_minimap(Hud *hud, App *app) {
    const Sim *sim = app->sim;
    SDL_Rect panel = {0, HUD_EDGE, MINIMAP_WIDTH + 8, MINIMAP_HEIGHT + CLOCK_HEIGHT + 9};
    panel.x = canvas_bounds(app->canvas).w - HUD_EDGE - panel.w;
    SDL_Rect land = {panel.x + 4, panel.y + 4, MINIMAP_WIDTH, MINIMAP_HEIGHT};
    int foot = land.y + land.h + 1;
    fader_begin(&hud->minimap, app, panel, 0);
    canvas_panel(app->canvas, SPRITE_PANEL_DARK, panel);
    draw_land(hud, app, land);
    canvas_fill(app->canvas, (SDL_Rect){land.x, foot - 1, land.w, 1}, COLOUR_INK);
    draw_clock(app, land.x + 1, foot);
    TilePoint here = sim_surface_tile(sim);
    if (tile_distance(here, sim->home) > ROOM_HEIGHT / 2) {
        canvas_sprite(app->canvas, SPRITE_MARK_LANDMARKS, LANDMARK_CAMP, land.x + 62, foot);
        canvas_sprite(app->canvas, SPRITE_MARK_POINTER, (int)tile_bearing(here, sim->home),
                      land.x + 76, foot);
    }
    fader_end(&hud->minimap, app);
    if (pins_of(sim)->pointing) {
        draw_pointer(hud, app, panel);
    }
}

void hud_draw_goal(Hud *hud, App *app) {
    Goal goal = sim_goal(app->sim);
    Words line = words_for(app->sim, goal.line);
    SDL_Rect bounds = canvas_bounds(app->canvas);
    Strip strip = {.icon = SPRITE_MARK_POINTER,
                   .cell = (int)tile_bearing(sim_tile(app->sim), goal.tile),
                   .text = line.text};
    if (goal.wanted != ITEM_NONE) {
        strip.icon = ITEMS[goal.wanted].icon;
    }
    SDL_Rect area = strip_area(app, &strip, bounds.w / 2,
                               bounds.h - HUD_BAR_HEIGHT - STRIP_HEIGHT - 1, ALIGN_CENTRE);
    fader_begin(&hud->goal, app, area, 0);
    strip_draw(app, &strip, area);
    fader_end(&hud->goal, app);
}
