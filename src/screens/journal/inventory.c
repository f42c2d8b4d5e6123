/* The inventory: what is carried, what can be built from it, and the relics. Choosing something
 * that can be held takes it in hand. */
#include "screens/journal/pages.h"
#include "screens/play/bar.h"
#include "screens/play/strip.h"
#include "screens/screens.h"

enum { WIDTH = 464, HEIGHT = 280, BOX = 44, RELIC_BOX = 24, ABOUT_HEIGHT = 40 };

static const char *const RECIPE_USES[SLOT_COUNT] = {
    [SLOT_BRIDGE] = "Carries you over shallow water.",
    [SLOT_PATH] = "Quicker underfoot. Hold use and walk to lay one.",
    [SLOT_CAMPFIRE] = "Gives light, and a place to rest until morning.",
    [SLOT_TORCH] = "A small light to find your way back by.",
    [SLOT_SIGN] = "Says whatever you write on it.",
};

/* What the player is looking at. */
typedef struct {
    Phrase name;
    const char *about;
    SlotId slot; /* SLOT_COUNT if it cannot be held */
    bool has_power;
} Subject;

typedef struct {
    Screen screen;
    Subject subject;
    bool chosen;
} Inventory;

static void offer(Inventory *inventory, App *app, Touch touch, Subject subject) {
    if (ui_attended(app->ui) || touch.pressed) {
        inventory->subject = subject;
    }
    inventory->chosen |= touch.pressed && subject.slot != SLOT_COUNT;
}

static SlotId slot_holding(ItemId item) {
    SlotId slot = 0;
    while (slot < SLOT_COUNT && SLOTS[slot].item != item) {
        slot++;
    }
    return slot;
}

static Subject item_subject(ItemId item, bool owned) {
    return (Subject){wording_capitalised(ITEMS[item].name), ITEMS[item].about,
                     .slot = owned ? slot_holding(item) : SLOT_COUNT};
}

static void draw_count(App *app, SDL_Rect box, int32_t count) {
    char text[16];
    text_format(text, sizeof text, "%d", count);
    text_draw_styled(
        app->canvas, text, box.x + box.w - 3, box.y + box.h - TEXT_HEIGHT - 1,
        (TextStyle){.colour = COLOUR_WHITE, .outline = COLOUR_INK, .align = ALIGN_RIGHT});
}

static void draw_items(Inventory *inventory, App *app, SDL_Rect row) {
    for (ItemId item = ITEM_AXE; item < ITEM_COUNT; item++) {
        int32_t count = app->sim->player.items[item];
        SDL_Rect box = ui_cut_left(&row, BOX, UI_GAP + 1);
        Touch touch = exhibit_touch(app, box, (Exhibit){ITEMS[item].icon, .found = count > 0});
        if (count > 0 && ITEMS[item].most > 1) {
            draw_count(app, box, count);
        }
        offer(inventory, app, touch, item_subject(item, count > 0));
    }
}

static void draw_recipes(Inventory *inventory, App *app, SDL_Rect row) {
    for (SlotId slot = SLOT_BRIDGE; slot < SLOT_COUNT; slot++) {
        const SlotInfo *info = &SLOTS[slot];
        SDL_Rect box = ui_cut_left(&row, BOX, 0);
        SDL_Rect costs = ui_cut_left(&row, BOX - 1, 0);
        Touch touch = exhibit_touch(app, box, (Exhibit){info->icon, .found = true});
        draw_count(app, box, bar_slot_count(&app->sim->player, slot));
        for (int i = 0; i < (int)COUNT_OF(info->cost.stacks); i++) {
            strip_cost(app, (Cost){{info->cost.stacks[i]}}, costs.x, costs.y + 4 + i * 19,
                       COLOUR_EARTH_0, COLOUR_RED_1);
        }
        offer(inventory, app, touch,
              (Subject){wording_capitalised(info->name), RECIPE_USES[slot], .slot = slot});
    }
}

static void draw_relics(Inventory *inventory, App *app, SDL_Rect row) {
    for (int i = 0; i < RELIC_COUNT; i++) {
        Entry entry = COLLECTIONS[COLLECTION_RELICS].entry(&app->sim->journal, i);
        Touch touch = exhibit_touch(app, ui_cut_left(&row, RELIC_BOX, 3), entry.small);
        offer(inventory, app, touch,
              (Subject){entry.name, entry.small.found ? RELICS[i].about : "", SLOT_COUNT,
                        RELICS[i].has_power});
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
    size_t first = subject->slot == SLOT_COUNT;
    ui_hints(app->ui, hints + first, COUNT_OF(hints) - first);
    if (inventory->chosen) {
        app_step(app, (Command){COMMAND_SELECT, .slot = subject->slot});
    }
    return inventory->chosen || ui_closed(app->ui, ACTION_INVENTORY) ? SCREEN_POP : SCREEN_STAY;
}

Screen *inventory_screen(App *app) {
    static const ScreenType TYPE = {"inventory", BEHIND_WORLD, .draw = draw};
    Inventory *inventory = screen_create(&TYPE, sizeof *inventory);
    inventory->subject = item_subject(ITEM_AXE, app->sim->player.items[ITEM_AXE] > 0);
    return &inventory->screen;
}
