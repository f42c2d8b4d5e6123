#include "screens/journal/summary.h"

#include "screens/journal/figure.h"
#include "screens/map/keepsakes.h"
#include "sim/features/beacons/beacons.h"
#include "store/saves.h"

enum {
    WIDTH = 620,
    HEIGHT = 328,
    FOOT_HEIGHT = 54,
    SIDE_WIDTH = 128,
    COLUMN_GAP = 12,
    ROUTE_REACH = 4 * CHAIN_ROOMS_MAX, /* rooms from home: further off is another journey */
    ROUTE_MARGIN = 14,
    GRACE_MILLISECONDS = 700, /* it opens unasked, so a key meant for the game must not close it */
};

typedef struct {
    Screen screen;
    MapView view;
    int64_t best;
    uint64_t opened;
} Summary;

int64_t summary_best_time(const App *app) {
    const Sim *sim = app->sim;
    int64_t best = saves_best_time(app->saves_folder, sim->seed.number);
    int64_t ticks = sim->seed.elsewhere || app->playback ? 0 : beacons_of(sim)->expedition_ticks;
    return ticks > 0 && (best == 0 || ticks < best) ? ticks : best;
}

static MapCamera route_camera(const Sim *sim, SDL_Rect area) {
    TilePoint low = sim->home;
    TilePoint high = low;
    for (int32_t i = 0; i < sim->route.count; i++) {
        TilePoint tile = sim->route.points[i].tile;
        if (room_distance(tile_room(tile), tile_room(sim->home)) <= ROUTE_REACH) {
            low = (TilePoint){MIN(low.x, tile.x), MIN(low.y, tile.y)};
            high = (TilePoint){MAX(high.x, tile.x), MAX(high.y, tile.y)};
        }
    }
    return map_camera_fitting(area, low, high, MAP_ZOOM_TILES - 1, ROUTE_MARGIN);
}

static void draw_time(const Summary *summary, App *app, SDL_Rect area) {
    int64_t ticks = beacons_of(app->sim)->expedition_ticks;
    int middle = area.x + area.w / 2;
    TextStyle large = ui_ink(app->ui, INK_HEADING);
    large.face = FACE_HEADING;
    large.align = ALIGN_CENTRE;
    text_draw_styled(app->canvas, wording_duration(ticks).text, middle, area.y + 8, large);
    char best[64] = "";
    bool record = summary->best == ticks;
    if (record) {
        text_format(best, sizeof best, "Time to beat");
    } else if (summary->best > 0) {
        text_format(best, sizeof best, "Best: %s", wording_duration(summary->best).text);
    }
    TextStyle small = ui_ink(app->ui, record ? INK_GOOD : INK_SOFT);
    small.align = ALIGN_CENTRE;
    text_draw_styled(app->canvas, best, middle, area.y + 2 * TEXT_HEIGHT, small);
}

static void draw_figures(App *app, SDL_Rect area) {
    const Sim *sim = app->sim;
    SDL_Rect left = ui_cut_left(&area, area.w * 11 / 20, 2 * COLUMN_GAP);
    figure_count(app, &left, "Rooms mapped", beacons_of(sim)->expedition_rooms);
    figure_count(app, &left, "Footsteps", sim->journal.steps);
    figure_count(app, &left, "Biomes", id_set_count(&sim->journal.biomes));
    figure_count(app, &area, "Animals", id_set_count(&sim->journal.animals));
    figure_count(app, &area, "Friends", id_set_count(&sim->journal.friends));
    figure_count(app, &area, "Landmarks", id_set_count(&sim->journal.landmarks));
}

static void draw_farewell(App *app, SDL_Rect area) {
    char text[256];
    text_format(
        text, sizeof text,
        "Well walked: you have carried a light across the land. The chain goes on for ever, and "
        "%s a " KEY_WORDS("relic") ". You have found " KEY_WORDS("%d of %d") ".",
        app->sim->mode == MODE_STORY ? "each feat in your journal earns" : "each beacon now gives",
        id_set_count(&app->sim->journal.relics), RELIC_COUNT);
    ui_paragraph(app->ui, area, text, INK_PLAIN);
}

static Transition draw(Screen *screen, App *app) {
    Summary *summary = (Summary *)screen;
    MapView *view = &summary->view;
    SDL_Rect area = ui_panel(app->ui, ui_centred(app->ui, WIDTH, HEIGHT), PANEL_PARCHMENT);
    ui_heading(app->ui, &area, "Three beacons are burning");
    draw_farewell(app, ui_cut_top(&area, 2 * TEXT_HEIGHT, 6));
    SDL_Rect foot = ui_cut_bottom(&area, FOOT_HEIGHT, 6);
    view->camera = route_camera(app->sim, ui_inset(area, 4));
    map_view_draw(view, app->canvas, app->sim, MAP_FRAME_MICROSECONDS);
    map_spots_draw_names(&view->spots, app->canvas, &view->camera, NULL, &(Covers){0});
    ui_frame(app->ui, view->camera.area);
    SDL_Rect buttons = ui_cut_right(&foot, SIDE_WIDTH, 2 * COLUMN_GAP);
    bool onward =
        ui_button(app->ui, ui_cut_top(&buttons, UI_ROW, UI_GAP), "Walk on", BUTTON_PRIMARY);
    view->export_asked |=
        ui_button(app->ui, ui_cut_top(&buttons, UI_ROW, 0), "Export the map", BUTTON_PLAIN);
    draw_time(summary, app, ui_cut_left(&foot, SIDE_WIDTH, COLUMN_GAP));
    draw_figures(app, foot);
    ui_menu_hints(app->ui, "Walk on");
    if (app->now - summary->opened < GRACE_MILLISECONDS) {
        view->export_asked = false;
        return SCREEN_STAY;
    }
    return onward || ui_back(app->ui) ? SCREEN_POP : SCREEN_STAY;
}

/* Between frames, since it draws on the canvas. */
static Transition tick(Screen *screen, App *app) {
    MapView *view = &((Summary *)screen)->view;
    if (view->export_asked) {
        view->export_asked = false;
        keepsake_export_map(app, view);
    }
    return SCREEN_STAY;
}

static void close_summary(Screen *screen, App *app) {
    (void)app;
    map_view_free(&((Summary *)screen)->view);
}

Screen *summary_screen(App *app) {
    static const ScreenType TYPE = {"summary", BEHIND_WORLD, tick, draw, .close = close_summary};
    Summary *summary = screen_create(&TYPE, sizeof *summary);
    summary->best = summary_best_time(app);
    summary->opened = app->now;
    map_view_init(&summary->view, app->sim);
    summary->view.level = OUTDOORS;
    return &summary->screen;
}
