/* The inventory: what is carried, the relics, and the book of what can be built. Choosing something
 * takes it in hand. In the story the hotbar lies along the bottom, to be arranged. */
#include "screens/common/wording.h"
#include "screens/journal/pack/details.h"
#include "screens/screens.h"

enum {
    WIDTH = 620,
    HEIGHT = 328,
    DETAILS_WIDTH = 204,
    LARGEST_STEP = 42, /* from one box to the next; this much shows an icon at twice its size */
    SMALLEST_STEP = 22,
    BOX_GAP = 2,
    HOTBAR_BOX = 26,
    DRAG_PIXELS = 5,
    PLENTY = 20, /* of a recipe, whose count would then only hide its picture */
};

typedef struct {
    Screen screen;
    int page; /* a PackPage */
    Trays trays;
    Ware subject; /* what the player is looking at */
    bool chosen;

    /* On its way to the hotbar, after a key or on the end of the mouse. */
    Held lifted, dragged;
    SDL_Point grabbed_at;
    int first_box, first_slot, lifted_from; /* widgets */
} Inventory;

static bool is_story(const App *app) {
    return app->sim->mode == MODE_STORY;
}

static bool can_hold(const App *app, Ware ware) {
    return !held_is_empty(ware.held) && ware_is_owned(app->sim, ware) &&
           sim_can_hold(app->sim, ware.held);
}

static void arrange(App *app, Held held, SlotId slot) {
    app_step(app, (Command){COMMAND_ARRANGE, .number = (int32_t)slot + 1, .held = held});
    ui_sound(app->ui, SOUND_UI_ACCEPT);
}

/* What is not on the hotbar takes its last slot, so that the rest stay as they were arranged. */
static void take_in_hand(App *app, Held held) {
    bool there = false;
    for (SlotId slot = 0; slot < SLOT_COUNT; slot++) {
        there = there || held_equal(app->sim->player.hotbar[slot], held);
    }
    if (!there) {
        arrange(app, held, SLOT_COUNT - 1);
    }
    app_step(app, (Command){COMMAND_SELECT, .held = held});
}

static bool is_dragging(const Inventory *inventory, const App *app) {
    SDL_Point at = input_pointer(app->input).at;
    return !held_is_empty(inventory->dragged) &&
           ABS(at.x - inventory->grabbed_at.x) + ABS(at.y - inventory->grabbed_at.y) > DRAG_PIXELS;
}

static Touch draw_box(Inventory *inventory, App *app, SDL_Rect box, Ware ware) {
    Touch touch = exhibit_touch(app, box, ware_exhibit(app->sim, ware));
    bool counted = ware.held.recipe || ITEMS[ware.held.item].most > 1;
    if (counted && ware_is_owned(app->sim, ware)) {
        int32_t count = sim_held_count(app->sim, ware.held);
        if (count == 0) {
            canvas_blend(app->canvas, ui_inset(box, 2), COLOUR_SAND_1, 130);
        }
        if (ware.held.item || count < PLENTY) {
            canvas_digits(app->canvas, (unsigned)count, box.x + box.w - 1, box.y + box.h - 1);
        }
    }
    bool busy = !held_is_empty(inventory->lifted) || !held_is_empty(inventory->dragged);
    if ((ui_attended(app->ui) && !busy) || touch.pressed) {
        inventory->subject = ware;
    }
    if (touch.down && !busy && is_story(app) && can_hold(app, ware)) {
        inventory->dragged = ware.held;
        inventory->grabbed_at = input_pointer(app->input).at;
    }
    return touch;
}

static int rows_of(const Tray *tray, int columns) {
    return (tray->count + columns - 1) / columns;
}

/* The largest at which every tray fits. */
static int step_for(const Trays *trays, SDL_Rect area) {
    int step = LARGEST_STEP;
    for (; step > SMALLEST_STEP; step--) {
        int rows = 0;
        for (int i = 0; i < trays->count; i++) {
            rows += rows_of(&trays->list[i], MAX(area.w / step, 1));
        }
        if (rows * step <= area.h) {
            break;
        }
    }
    return step;
}

static void draw_trays(Inventory *inventory, App *app, SDL_Rect area) {
    Trays *trays = &inventory->trays;
    trays_fill(trays, app->sim, (PackPage)inventory->page);
    int names_width = 0;
    for (int i = 0; i < trays->count; i++) {
        names_width = MAX(names_width, text_width(app->canvas, FACE_TEXT, trays->list[i].name));
    }
    SDL_Rect names = ui_cut_left(&area, names_width, 2 * UI_GAP);
    int step = step_for(trays, area);
    int columns = MAX(area.w / step, 1);
    inventory->first_box = ui_next_widget(app->ui);
    for (const Tray *tray = trays->list; tray < trays->list + trays->count; tray++) {
        SDL_Rect rows = ui_cut_top(&area, rows_of(tray, columns) * step, 0);
        ui_label(app->ui, (SDL_Rect){names.x, rows.y, names.w, step - BOX_GAP}, tray->name,
                 INK_SOFT);
        for (int i = 0; i < tray->count; i++) {
            Ware ware = tray->wares[i];
            SDL_Rect box = {rows.x + i % columns * step, rows.y + i / columns * step,
                            step - BOX_GAP, step - BOX_GAP};
            if (held_equal(ware.held, sim_held(app->sim))) {
                ui_focus_first(app->ui);
            }
            if (draw_box(inventory, app, box, ware).pressed) {
                inventory->chosen = can_hold(app, ware);
            }
        }
    }
}

static void put_down(Inventory *inventory, App *app) {
    inventory->lifted = (Held){0};
    ui_focus_on(app->ui, inventory->lifted_from);
}

static void draw_hotbar(Inventory *inventory, App *app, SDL_Rect row) {
    Pointer pointer = input_pointer(app->input);
    SDL_Rect slots = ui_cut_right(&row, SLOT_COUNT * (HOTBAR_BOX + BOX_GAP), UI_GAP);
    bool placing = !held_is_empty(inventory->lifted) || is_dragging(inventory, app);
    ui_label(app->ui, row, placing ? "Into which slot?" : "Hotbar",
             placing ? INK_HEADING : INK_SOFT);
    inventory->first_slot = ui_next_widget(app->ui);
    for (SlotId slot = 0; slot < SLOT_COUNT; slot++) {
        SDL_Rect box = ui_cut_left(&slots, HOTBAR_BOX, BOX_GAP);
        Ware ware = {.held = app->sim->player.hotbar[slot]};
        Touch touch = draw_box(inventory, app, box, ware);
        if (slot == app->sim->player.slot) {
            canvas_outline(app->canvas, ui_inset(box, 1), COLOUR_RED_1);
        }
        if (pointer.released[MOUSE_LEFT] && is_dragging(inventory, app) &&
            SDL_PointInRect(&pointer.at, &box)) {
            arrange(app, inventory->dragged, slot);
        } else if (touch.pressed && !held_is_empty(inventory->lifted)) {
            arrange(app, inventory->lifted, slot);
            put_down(inventory, app);
        } else if (touch.pressed) {
            inventory->chosen = can_hold(app, ware);
        }
    }
}

static void draw_bookmarks(Inventory *inventory, App *app, SDL_Rect book) {
    static const Bookmark MARKS[PACK_PAGE_COUNT] = {{"Pack", SPRITE_ICON_BAG, 0},
                                                    {"Build book", SPRITE_ICON_HAMMER, 0}};
    if (ui_bookmarks(app->ui, book, &inventory->page, MARKS, PACK_PAGE_COUNT) &&
        inventory->screen.focus.widget >= inventory->first_box) {
        ui_focus_on(app->ui, inventory->first_box);
    }
}

static void draw_tally(App *app, SDL_Rect area) {
    int unknown = 0;
    for (RecipeId recipe = RECIPE_NONE + 1; recipe < RECIPE_COUNT; recipe++) {
        unknown += !sim_knows_recipe(app->sim, recipe);
    }
    char tally[64];
    text_format(tally, sizeof tally, unknown ? "%s still to find" : "Every plan found",
                wording_count(unknown, "plan").text);
    ui_label(app->ui, area, tally, INK_SOFT);
}

/* A slot's own key puts the subject there at once. */
static void take_arranging_presses(Inventory *inventory, App *app) {
    if (is_dragging(inventory, app)) {
        SDL_Point at = input_pointer(app->input).at;
        canvas_sprite(app->canvas, held_icon(inventory->dragged), 0, at.x - TILE_PIXELS / 2,
                      at.y - TILE_PIXELS / 2);
    }
    if (!input_pointer(app->input).held[MOUSE_LEFT]) {
        inventory->dragged = (Held){0};
    }
    if (!can_hold(app, inventory->subject)) {
        return;
    }
    for (SlotId slot = 0; slot < SLOT_COUNT; slot++) {
        if (input_pressed(app->input, (Action)(ACTION_SLOT_1 + slot))) {
            arrange(app, inventory->subject.held, slot);
        }
    }
    if (ui_shortcut(app->ui, ACTION_EXTRA_2) && held_is_empty(inventory->lifted)) {
        inventory->lifted = inventory->subject.held;
        inventory->lifted_from = inventory->screen.focus.widget;
        ui_focus_on(app->ui, inventory->first_slot + (int)app->sim->player.slot);
        ui_sound(app->ui, SOUND_UI_MOVE);
    }
}

static void draw_hints(const Inventory *inventory, App *app) {
    bool placing = !held_is_empty(inventory->lifted);
    bool holdable = can_hold(app, inventory->subject);
    Hint hints[4];
    size_t count = 0;
    if (placing || holdable) {
        hints[count++] = (Hint){ACTION_CONFIRM, placing ? "Put here" : "Hold"};
    }
    if (is_story(app) && !placing) {
        if (holdable) {
            hints[count++] = (Hint){ACTION_EXTRA_2, "To hotbar"};
        }
        bool building = inventory->page == PACK_TO_BUILD;
        hints[count++] = (Hint){building ? ACTION_PREVIOUS_PAGE : ACTION_NEXT_PAGE,
                                building ? "Pack" : "Build book"};
    }
    hints[count++] = (Hint){ACTION_BACK, placing ? "Cancel" : "Close"};
    ui_hints(app->ui, hints, count);
}

/* Each of these two returns the room that it leaves for the details. */
static SDL_Rect draw_book(Inventory *inventory, App *app) {
    SDL_Rect book = ui_centred(app->ui, WIDTH, HEIGHT);
    ui_cut_top(&book, UI_ROW, 0);
    SDL_Rect area = ui_book(app->ui, book);
    draw_bookmarks(inventory, app, book);
    SDL_Rect details = ui_cut_right(&area, DETAILS_WIDTH, 3 * UI_GAP);
    SDL_Rect hotbar = ui_cut_bottom(&area, HOTBAR_BOX + 2 * UI_GAP, 0);
    if (inventory->page == PACK_TO_BUILD) {
        draw_tally(app, ui_cut_bottom(&area, UI_ROW, 0));
    }
    draw_trays(inventory, app, area);
    ui_rule(app->ui, &hotbar);
    draw_hotbar(inventory, app, ui_cut_bottom(&hotbar, HOTBAR_BOX, 0));
    return details;
}

static SDL_Rect draw_sheet(Inventory *inventory, App *app) {
    SDL_Rect area = ui_panel(app->ui, ui_centred(app->ui, WIDTH, HEIGHT), PANEL_PARCHMENT);
    ui_heading(app->ui, &area, "Inventory");
    SDL_Rect details = ui_cut_right(&area, DETAILS_WIDTH, 3 * UI_GAP);
    draw_trays(inventory, app, area);
    return details;
}

static Transition draw(Screen *screen, App *app) {
    Inventory *inventory = (Inventory *)screen;
    SDL_Rect details = is_story(app) ? draw_book(inventory, app) : draw_sheet(inventory, app);
    details_draw(app, details, inventory->subject);
    draw_hints(inventory, app);
    if (is_story(app)) {
        take_arranging_presses(inventory, app);
    }
    if (inventory->chosen) {
        take_in_hand(app, inventory->subject.held);
        return SCREEN_POP;
    }
    if (!held_is_empty(inventory->lifted) && ui_back(app->ui)) {
        put_down(inventory, app);
        return SCREEN_STAY;
    }
    return ui_closed(app->ui, ACTION_INVENTORY) ? SCREEN_POP : SCREEN_STAY;
}

Screen *inventory_screen(App *app) {
    static const ScreenType TYPE = {"inventory", BEHIND_WORLD, .draw = draw};
    Inventory *inventory = screen_create(&TYPE, sizeof *inventory);
    inventory->subject = (Ware){.held = sim_held(app->sim)};
    inventory->page =
        is_story(app) && inventory->subject.held.recipe ? PACK_TO_BUILD : PACK_CARRIED;
    return &inventory->screen;
}
