#include "screens/map/menus.h"

#include <math.h>

#include "screens/screens.h"
#include "sim/features/pins/pins.h"

typedef enum {
    CHOICE_TRAVEL,
    CHOICE_ADD_PIN,
    CHOICE_POINT,
    CHOICE_UNPOINT,
    CHOICE_CAVE,
    CHOICE_RENAME,
    CHOICE_REMOVE,
    CHOICE_BACK,
    CHOICE_COUNT
} Choice;

static const char *const CHOICE_NAMES[CHOICE_COUNT] = {
    [CHOICE_TRAVEL] = "Travel here",     [CHOICE_ADD_PIN] = "Add a pin",
    [CHOICE_POINT] = "Point the way",    [CHOICE_UNPOINT] = "Stop pointing",
    [CHOICE_CAVE] = "See underground",   [CHOICE_RENAME] = "Rename",
    [CHOICE_REMOVE] = "Remove this pin", [CHOICE_BACK] = "Back",
};

enum { MENU_WIDTH = 240, PLACES_WIDTH = 460, PLACES_HEIGHT = 280, PLACE_ROW = 20 };

typedef struct {
    Screen screen;
    MapView *view;
    Spot spot;
    List list;
} Menu;

static bool is_offered(Choice choice, const Spot *spot, const Sim *sim) {
    bool pointed = pins_of(sim)->pointing && tile_equal(pins_of(sim)->pointer, spot->tile);
    switch (choice) {
    case CHOICE_TRAVEL:
        return spot->kind == SPOT_TRAVEL;
    case CHOICE_ADD_PIN:
        return spot->kind == SPOT_LAND || spot->kind == SPOT_LANDMARK;
    case CHOICE_POINT:
        return !pointed;
    case CHOICE_UNPOINT:
        return pointed || (pins_of(sim)->pointing && spot->kind == SPOT_LAND);
    case CHOICE_CAVE:
        return spot->kind == SPOT_LANDMARK && map_view_knows(sim, cave_level(spot->tile, 1));
    case CHOICE_RENAME:
    case CHOICE_REMOVE:
        return spot->kind == SPOT_PIN;
    default:
        return true;
    }
}

/* The context is the view, since the menu has gone by now. */
static bool name_pin(App *app, void *context, const char *text, Error *error) {
    const MapView *view = context;
    return app_order(app, (Command){COMMAND_PIN, .tile = view->pinning, .text = text}, error);
}

static Screen *pin_screen(const Menu *menu, const Sim *sim) {
    Phrase name = menu->spot.name;
    if (menu->spot.kind == SPOT_LAND) {
        text_format(name.text, sizeof name.text, "Pin %zu", pins_count(sim) + 1);
    }
    menu->view->pinning = menu->spot.tile;
    return prompt_screen((Prompt){"Name this pin", name.text, NULL, "Pin", PIN_CHARACTERS_MAX,
                                  name_pin, menu->view});
}

static Transition choose(const Menu *menu, App *app, Choice choice) {
    static const CommandKind COMMANDS[CHOICE_COUNT] = {[CHOICE_TRAVEL] = COMMAND_TRAVEL,
                                                       [CHOICE_POINT] = COMMAND_POINT,
                                                       [CHOICE_UNPOINT] = COMMAND_UNPOINT,
                                                       [CHOICE_REMOVE] = COMMAND_UNPIN};
    if (choice == CHOICE_ADD_PIN || choice == CHOICE_RENAME) {
        return SCREEN_REPLACE(pin_screen(menu, app->sim));
    }
    if (choice == CHOICE_CAVE) {
        map_view_set_level(menu->view, app->sim, cave_level(menu->spot.tile, 1));
    }
    Error error;
    if (COMMANDS[choice] != COMMAND_WAIT &&
        !app_order(app, (Command){COMMANDS[choice], .tile = menu->spot.tile}, &error)) {
        ui_toast(app->ui, TOAST_TROUBLE, "%s", error.message);
        return SCREEN_POP;
    }
    return choice == CHOICE_TRAVEL ? SCREEN_UNWIND : SCREEN_POP;
}

/* A click outside a menu closes it. */
static bool is_dismissed(App *app, SDL_Rect panel) {
    Pointer pointer = input_pointer(app->input);
    bool outside = !SDL_PointInRect(&pointer.at, &panel) && !ui_has_pointer(app->ui);
    return ui_back(app->ui) || (pointer.pressed[MOUSE_LEFT] && outside);
}

static Transition draw_spot(Screen *screen, App *app) {
    const Menu *menu = (Menu *)screen;
    Choice choices[CHOICE_COUNT];
    int count = 0;
    for (Choice choice = 0; choice < CHOICE_COUNT; choice++) {
        if (is_offered(choice, &menu->spot, app->sim)) {
            choices[count++] = choice;
        }
    }
    SDL_Rect map = ui_inset(menu->view->camera.area, UI_GAP);
    SDL_Point point = map_camera_tile_point(&menu->view->camera, menu->spot.tile);
    SDL_Rect panel = {point.x + 16, 0, MENU_WIDTH,
                      2 * UI_PADDING + 2 * TEXT_HEIGHT + 2 + count * (UI_ROW + UI_GAP)};
    panel.x -= panel.x + panel.w > map.x + map.w ? panel.w + 32 : 0;
    panel.x = CLAMP(panel.x, map.x, map.x + map.w - panel.w);
    panel.y = CLAMP(point.y - panel.h / 2, map.y, map.y + map.h - panel.h);
    SDL_Rect area = ui_panel(app->ui, panel, PANEL_PARCHMENT);
    ui_label(app->ui, ui_cut_top(&area, TEXT_HEIGHT, 0), menu->spot.name.text, INK_HEADING);
    ui_label(app->ui, ui_cut_top(&area, TEXT_HEIGHT, 6),
             wording_way(sim_surface_tile(app->sim), menu->spot.tile).text, INK_SOFT);
    Choice chosen = CHOICE_COUNT;
    for (int i = 0; i < count; i++) {
        if (ui_button(app->ui, ui_cut_top(&area, UI_ROW, UI_GAP), CHOICE_NAMES[choices[i]],
                      choices[i] == CHOICE_TRAVEL ? BUTTON_PRIMARY : BUTTON_PLAIN)) {
            chosen = choices[i];
        }
    }
    ui_menu_hints(app->ui, "Back");
    if (chosen != CHOICE_COUNT) {
        return choose(menu, app, chosen);
    }
    return is_dismissed(app, panel) ? SCREEN_POP : SCREEN_STAY;
}

static Screen *menu_create(const ScreenType *type, MapView *view, Spot spot) {
    Menu *menu = screen_create(type, sizeof *menu);
    menu->view = view;
    menu->spot = spot;
    return &menu->screen;
}

Screen *map_spot_screen(MapView *view, Spot spot) {
    static const ScreenType TYPE = {"map spot", BEHIND_SCREEN, .draw = draw_spot};
    return menu_create(&TYPE, view, spot);
}

static void draw_place(App *app, SDL_Rect row, const Spot *spot) {
    SDL_Rect mark = ui_cut_left(&row, 16, UI_GAP);
    canvas_sprite(app->canvas, spot->sprite, spot->cell, mark.x, mark.y + (mark.h - 16) / 2);
    Phrase way = wording_way(sim_surface_tile(app->sim), spot->tile);
    ui_pair(app->ui, row, spot->name.text, INK_PLAIN, way.text, INK_SOFT);
}

/* True if one of them was pressed. */
static bool draw_place_buttons(MapView *view, App *app, SDL_Rect area) {
    if (ui_button(app->ui, ui_column(area, 0, 3), "Find me", BUTTON_PLAIN)) {
        map_view_show(view, app->sim, (Place){app->sim->player.level, sim_tile(app->sim)});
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

static Transition draw_places(Screen *screen, App *app) {
    Menu *menu = (Menu *)screen;
    SDL_Rect panel = ui_centred(app->ui, PLACES_WIDTH, PLACES_HEIGHT);
    SDL_Rect area = ui_panel(app->ui, panel, PANEL_PARCHMENT);
    ui_heading(app->ui, &area, "Places");
    SDL_Rect buttons = ui_cut_bottom(&area, UI_ROW, 2 * UI_GAP);
    ListView list =
        ui_list_begin(app->ui, area, &menu->list, (int)map_place_count(app->sim), PLACE_ROW);
    for (int row = list.first; row < list.end; row++) {
        Spot spot = map_place(app->sim, (size_t)row);
        draw_place(app, ui_list_row(app->ui, &list, row), &spot);
    }
    ui_list_end(app->ui, &list);
    bool pressed = draw_place_buttons(menu->view, app, buttons);
    ui_menu_hints(app->ui, "Back");
    if (list.chosen || list.clicked) {
        Spot spot = map_place(app->sim, (size_t)menu->list.selected);
        map_view_show(menu->view, app->sim, (Place){OUTDOORS, spot.tile});
        map_view_glide(menu->view, INFINITY);
        return SCREEN_REPLACE(map_spot_screen(menu->view, spot));
    }
    return pressed || is_dismissed(app, panel) ? SCREEN_POP : SCREEN_STAY;
}

Screen *map_places_screen(MapView *view) {
    static const ScreenType TYPE = {"map places", BEHIND_SCREEN, .draw = draw_places};
    return menu_create(&TYPE, view, (Spot){0});
}
