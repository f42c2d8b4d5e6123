/* The inventory: what is carried, what can be built from it, and the relics. Choosing something
 * that can be held takes it in hand. */
#include "screens/common/strip.h"
#include "screens/journal/pages.h"
#include "screens/screens.h"

enum {
    WIDTH = 464,
    HEIGHT = 280,
    BOX = 44,
    RELIC_BOX = 24,
    ABOUT_HEIGHT = 40,
    ITEMS_A_ROW = 9,
    RECIPES_A_ROW = 5
};

/* What the player is looking at. */
typedef struct {
    Phrase name;
    const char *about;
    Held held; /* empty if it cannot be held */
    bool has_power;
} Subject;

typedef struct {
    Screen screen;
    Subject subject;
    bool chosen;
    int item_page, recipe_page;
} Inventory;

static void offer(Inventory *inventory, App *app, Touch touch, Subject subject) {
    if (ui_attended(app->ui) || touch.pressed) {
        inventory->subject = subject;
    }
    inventory->chosen |= touch.pressed && !held_is_empty(subject.held);
}

static Subject item_subject(const Sim *sim, ItemId item) {
    Held held = {.item = item};
    bool at_hand = sim_held_count(sim, held) > 0 && sim_can_hold(sim, held);
    return (Subject){wording_capitalised(ITEMS[item].name), ITEMS[item].about,
                     .held = at_hand ? held : (Held){0}};
}

/* Of `count` things, the first and how many to show in a row that has `room` for them. If they do
 * not all fit, a button at its end turns to the rest. */
static int turn_row(App *app, SDL_Rect row, int room, int *page, int *count) {
    if (*count <= room) {
        return 0;
    }
    int shown = room - 1;
    int pages = (*count + shown - 1) / shown;
    *page = (*page + ui_button(app->ui, ui_cut_right(&row, BOX, 0), "More", BUTTON_PLAIN)) % pages;
    *count = MIN(shown, *count - *page * shown);
    return *page * shown;
}

static void draw_count(App *app, SDL_Rect box, int32_t count) {
    char text[16];
    text_format(text, sizeof text, "%d", count);
    text_draw_styled(
        app->canvas, text, box.x + box.w - 3, box.y + box.h - TEXT_HEIGHT - 1,
        (TextStyle){.colour = COLOUR_WHITE, .outline = COLOUR_INK, .align = ALIGN_RIGHT});
}

/* The first few have their places before they are found; the rest show once they are carried. */
static void draw_items(Inventory *inventory, App *app, SDL_Rect row) {
    const int32_t *carried = app->sim->player.items;
    ItemId items[ITEM_COUNT];
    int count = 0;
    for (ItemId item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        items[count] = item;
        count += item <= ITEM_EMBER || carried[item] > 0;
    }
    int first = turn_row(app, row, ITEMS_A_ROW, &inventory->item_page, &count);
    for (const ItemId *item = items + first; item < items + first + count; item++) {
        SDL_Rect box = ui_cut_left(&row, BOX, UI_GAP + 1);
        Touch touch =
            exhibit_touch(app, box, (Exhibit){ITEMS[*item].icon, .found = carried[*item] > 0});
        if (carried[*item] > 0 && ITEMS[*item].most > 1) {
            draw_count(app, box, carried[*item]);
        }
        offer(inventory, app, touch, item_subject(app->sim, *item));
    }
}

static void draw_recipe(Inventory *inventory, App *app, RecipeId recipe, SDL_Rect area) {
    const RecipeInfo *info = &RECIPES[recipe];
    Held held = {.recipe = recipe};
    SDL_Rect box = ui_cut_left(&area, BOX, 0);
    Touch touch = exhibit_touch(app, box, (Exhibit){info->icon, .found = true});
    draw_count(app, box, sim_held_count(app->sim, held));
    int step = info->cost.stacks[2].count > 0 ? (BOX - TILE_PIXELS) / (COST_STACKS_MAX - 1) : 19;
    for (int i = 0; i < COST_STACKS_MAX; i++) {
        strip_cost(app, (Cost){{info->cost.stacks[i]}}, area.x, area.y + step / 4 + i * step,
                   COLOUR_EARTH_0, COLOUR_RED_1);
    }
    offer(inventory, app, touch,
          (Subject){wording_capitalised(info->name), info->about, .held = held});
}

static void draw_recipes(Inventory *inventory, App *app, SDL_Rect row) {
    RecipeId recipes[RECIPE_COUNT];
    int count = 0;
    for (RecipeId recipe = RECIPE_NONE + 1; recipe < RECIPE_COUNT; recipe++) {
        recipes[count] = recipe;
        count += sim_knows_recipe(app->sim, recipe);
    }
    int first = turn_row(app, row, RECIPES_A_ROW, &inventory->recipe_page, &count);
    for (int i = first; i < first + count; i++) {
        draw_recipe(inventory, app, recipes[i], ui_cut_left(&row, 2 * BOX - 1, 0));
    }
}

static void draw_relics(Inventory *inventory, App *app, SDL_Rect row) {
    for (int i = 0; i < RELIC_COUNT; i++) {
        Entry entry = COLLECTIONS[COLLECTION_RELICS].entry(&app->sim->journal, i);
        Touch touch = exhibit_touch(app, ui_cut_left(&row, RELIC_BOX, 3), entry.small);
        offer(inventory, app, touch,
              (Subject){entry.name, entry.small.found ? RELICS[i].about : "",
                        .has_power = RELICS[i].has_power});
    }
}

static Transition draw(Screen *screen, App *app) {
    Inventory *inventory = (Inventory *)screen;
    const Subject *subject = &inventory->subject;
    SDL_Rect area = ui_panel(app->ui, ui_centred(app->ui, WIDTH, HEIGHT), PANEL_PARCHMENT);
    ui_heading(app->ui, &area, "Inventory");
    draw_items(inventory, app, ui_cut_top(&area, BOX, 8));
    ui_heading(app->ui, &area, "To build");
    draw_recipes(inventory, app, ui_cut_top(&area, BOX, 8));
    ui_heading(app->ui, &area, "Relics");
    draw_relics(inventory, app, ui_cut_top(&area, RELIC_BOX, 8));
    SDL_Rect about = ui_cut_bottom(&area, ABOUT_HEIGHT, 0);
    strip_plate(app, about);
    text_draw(app->canvas, subject->name.text, about.x + 6, about.y + 4, COLOUR_FLAME_1);
    text_draw_fitted(app->canvas, subject->about, about.x + 6, about.y + 4 + TEXT_HEIGHT,
                     about.w - 10,
                     (TextStyle){.colour = subject->has_power ? COLOUR_GREEN_7 : COLOUR_WHITE});
    const Hint hints[] = {{ACTION_CONFIRM, "Hold"}, {ACTION_BACK, "Close"}};
    size_t first = held_is_empty(subject->held);
    ui_hints(app->ui, hints + first, COUNT_OF(hints) - first);
    if (inventory->chosen) {
        app_step(app, (Command){COMMAND_SELECT, .held = subject->held});
    }
    return inventory->chosen || ui_closed(app->ui, ACTION_INVENTORY) ? SCREEN_POP : SCREEN_STAY;
}

Screen *inventory_screen(App *app) {
    static const ScreenType TYPE = {"inventory", BEHIND_WORLD, .draw = draw};
    Inventory *inventory = screen_create(&TYPE, sizeof *inventory);
    inventory->subject = item_subject(app->sim, ITEM_AXE);
    return &inventory->screen;
}
