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

enum { MENU_WIDTH = 240 };

typedef struct {
    Screen screen;
    MapView *view;
    Spot spot;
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

bool map_menu_is_dismissed(App *app, SDL_Rect panel) {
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
                      2 * UI_PADDING + 2 * TEXT_HEIGHT + 4 + count * (UI_ROW + UI_GAP)};
    panel.x -= panel.x + panel.w > map.x + map.w ? panel.w + 32 : 0;
    panel.x = CLAMP(panel.x, map.x, map.x + map.w - panel.w);
    panel.y = CLAMP(point.y - panel.h / 2, map.y, map.y + map.h - panel.h);
    SDL_Rect area = ui_panel(app->ui, panel, PANEL_PARCHMENT);
    ui_heading(app->ui, &area, menu->spot.name.text);
    area.y -= UI_GAP;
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
    return map_menu_is_dismissed(app, panel) ? SCREEN_POP : SCREEN_STAY;
}

Screen *map_spot_screen(MapView *view, Spot spot) {
    static const ScreenType TYPE = {"map spot", BEHIND_SCREEN, .draw = draw_spot};
    Menu *menu = screen_create(&TYPE, sizeof *menu);
    menu->view = view;
    menu->spot = spot;
    return &menu->screen;
}
