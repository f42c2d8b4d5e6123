/* The map's list of travel points and pins. */
#include <math.h>

#include "screens/map/gazetteer.h"
#include "screens/map/menus.h"
#include "screens/screens.h"
#include "ui/field.h"

enum { WIDTH = 540, HEIGHT = 310, PLACE_ROW = 20, ORDER_WIDTH = 176 };

typedef struct {
    Screen screen;
    MapView *view;
    Gazetteer places;
    int order;
    Field search;
    List list;
} PlacesScreen;

static void draw_place(App *app, SDL_Rect row, const PlaceRow *place) {
    const Spot *spot = &place->spot;
    ui_cut_icon(app->ui, &row, spot->sprite, spot->cell);
    Phrase way = wording_way(sim_surface_tile(app->sim), spot->tile);
    ui_pair(app->ui, row, gazetteer_title(place).text, INK_PLAIN, way.text, INK_SOFT);
}

/* True if one of them was pressed. */
static bool draw_place_buttons(MapView *view, App *app, SDL_Rect area) {
    if (ui_button(app->ui, ui_column(area, 0, 3), "Find me", BUTTON_PLAIN)) {
        map_view_show(view, app->sim, map_player_place(app->sim));
        return true;
    }
    if (ui_button(app->ui, ui_column(area, 1, 3), "See everything", BUTTON_PLAIN)) {
        MapCamera all = map_view_everything(view, app->sim, view->camera.area);
        map_view_fly(view, pixel_tile(all.middle), (int)all.zoom);
        return true;
    }
    if (ui_button(app->ui, ui_column(area, 2, 3), "Export the map", BUTTON_PLAIN)) {
        view->export_asked = true;
        return true;
    }
    return false;
}

static void refresh(PlacesScreen *self, const App *app) {
    gazetteer_free(&self->places);
    self->places = gazetteer_make(app->sim, self->search.text, (PlaceOrder)self->order);
    self->list = (List){0};
}

static Transition draw(Screen *screen, App *app) {
    static const char *const ORDERS[PLACE_ORDER_COUNT] = {"Nearest", "By name"};
    PlacesScreen *self = (PlacesScreen *)screen;
    Ui *ui = app->ui;
    SDL_Rect panel = ui_centred(ui, WIDTH, HEIGHT);
    SDL_Rect area = ui_panel(ui, panel, PANEL_PARCHMENT);
    ui_heading(ui, &area, "Places");
    SDL_Rect top = ui_cut_top(&area, UI_ROW, 6);
    SDL_Rect buttons = ui_cut_bottom(&area, UI_ROW, 2 * UI_GAP);
    ListView list = ui_list_begin(ui, area, &self->list, (int)self->places.count, PLACE_ROW);
    for (int row = list.first; row < list.end; row++) {
        draw_place(app, ui_list_row(ui, &list, row), &self->places.rows[row]);
    }
    ui_list_end(ui, &list);
    if (self->places.count == 0) {
        ui_list_note(ui, area, "No place has that in its name.");
    }
    bool pressed = draw_place_buttons(self->view, app, buttons);
    SDL_Rect orders = ui_cut_right(&top, ORDER_WIDTH, 2 * UI_GAP);
    int field = ui_next_widget(ui);
    FieldResult search = ui_field(ui, top, &self->search, "Search");
    if (ui_tabs(ui, orders, &self->order, ORDERS, PLACE_ORDER_COUNT) || search.changed) {
        refresh(self, app);
    }
    if (ui_shortcut(ui, ACTION_EXTRA_1)) {
        ui_focus_on(ui, field);
    }
    const Hint hints[] = {
        ui_field_hint(ui, search, "Choose"), {ACTION_EXTRA_1, "Search"}, {ACTION_BACK, "Back"}};
    ui_hints(ui, hints, COUNT_OF(hints));
    if ((list.chosen || list.clicked || search.submitted) && self->places.count > 0) {
        Spot spot = self->places.rows[self->list.selected].spot;
        map_view_show(self->view, app->sim, (Place){OUTDOORS, spot.tile});
        map_view_glide(self->view, INFINITY);
        return SCREEN_REPLACE(map_spot_screen(self->view, spot));
    }
    return pressed || map_menu_is_dismissed(app, panel) ? SCREEN_POP : SCREEN_STAY;
}

static void close_screen(Screen *screen, App *app) {
    (void)app;
    gazetteer_free(&((PlacesScreen *)screen)->places);
}

Screen *map_places_screen(App *app, MapView *view) {
    static const ScreenType TYPE = {"map places", BEHIND_SCREEN, .draw = draw,
                                    .close = close_screen};
    PlacesScreen *self = screen_create(&TYPE, sizeof *self);
    self->view = view;
    field_init(&self->search, "", PIN_CHARACTERS_MAX);
    refresh(self, app);
    return &self->screen;
}
