#include "screens/journal/pack/details.h"

#include "screens/journal/pack/uses.h"
#include "screens/story/feats/entries.h"
#include "sim/features/home/home.h"

enum { PORTRAIT = 76, ICON_STEP = UI_ICON + 2 };

static void cut_title(App *app, SDL_Rect *area, Exhibit exhibit, const char *name,
                      const char *note) {
    SDL_Rect top = ui_cut_top(area, PORTRAIT, UI_GAP + 2);
    exhibit_draw(app, ui_cut_left(&top, PORTRAIT, 2 * UI_GAP), exhibit);
    ui_cut_top(&top, UI_GAP, 0);
    ui_cut_paragraph(app->ui, &top, wording_capitalised(name).text, INK_HEADING, UI_GAP);
    ui_cut_paragraph(app->ui, &top, note, INK_SOFT, UI_GAP);
}

static void cut_source(App *app, SDL_Rect *area, ItemId item) {
    char text[128];
    text_format(text, sizeof text, "%s.", wording_capitalised(ITEMS[item].source).text);
    ui_cut_paragraph(app->ui, area, text, INK_SOFT, UI_GAP);
}

static void draw_uses(App *app, SDL_Rect area, ItemId item) {
    int count = 0;
    int columns = MAX(area.w / ICON_STEP, 1);
    for (RecipeId recipe = RECIPE_NONE + 1; recipe < RECIPE_COUNT; recipe++) {
        if (!uses_in_recipe(item, recipe) || !sim_knows_recipe(app->sim, recipe)) {
            continue;
        }
        if (count == 0) {
            ui_rule(app->ui, &area);
            ui_cut_paragraph(app->ui, &area, "Goes into", INK_SOFT, UI_GAP);
        }
        int y = count / columns * ICON_STEP;
        if (y + UI_ICON <= area.h) {
            canvas_sprite(app->canvas, RECIPES[recipe].icon, 0,
                          area.x + count % columns * ICON_STEP, area.y + y);
        }
        count++;
    }
}

static void draw_item(App *app, SDL_Rect area, Ware ware) {
    ItemId item = ware.held.item;
    int32_t count = app->sim->player.items[item];
    char note[96] = "";
    if (home_spare(app->sim, item) > 0) {
        text_format(note, sizeof note, "You have %d, and %d put by", count,
                    home_spare(app->sim, item));
    } else if (count == 0 || ITEMS[item].most > 1) {
        text_format(note, sizeof note, count ? "You have %d" : "You have none", count);
    }
    cut_title(app, &area, ware_exhibit(app->sim, ware), ITEMS[item].name, note);
    ui_cut_paragraph(app->ui, &area, ITEMS[item].about, INK_PLAIN, UI_GAP);
    cut_source(app, &area, item);
    ui_cut_paragraph(app->ui, &area, uses_wanted(app->sim, item).text, INK_PLAIN, UI_GAP);
    draw_uses(app, area, item);
}

static void cut_stack(App *app, SDL_Rect *area, Stack stack) {
    int32_t count = app->sim->player.items[stack.item];
    bool lacking = count < stack.count;
    char wanted[64];
    char had[32];
    text_format(wanted, sizeof wanted, "%d %s", stack.count, ITEMS[stack.item].name);
    text_format(had, sizeof had, lacking ? "%d short" : "of %d",
                lacking ? stack.count - count : count);
    SDL_Rect row = ui_cut_top(area, UI_ICON, 1);
    ui_cut_icon(app->ui, &row, ITEMS[stack.item].icon, 0);
    ui_pair(app->ui, row, wanted, INK_PLAIN, had, lacking ? INK_BAD : INK_SOFT);
    if (lacking) {
        cut_source(app, area, stack.item);
    }
}

static void draw_unknown_recipe(App *app, SDL_Rect area, Ware ware) {
    const RecipeInfo *info = &RECIPES[ware.held.recipe];
    cut_title(app, &area, ware_exhibit(app->sim, ware), "Not yet learned", "");
    if (app->sim->player.items[ITEM_HAMMER] == 0) {
        ui_cut_paragraph(app->ui, &area, "Building begins with the hammer.", INK_PLAIN, UI_GAP);
        cut_source(app, &area, ITEM_HAMMER);
    } else if (info->kind == BUILDS_WALL && info->shape == SHAPE_RING) {
        ui_cut_paragraph(app->ui, &area, "You will know how when you hold its material.", INK_PLAIN,
                         UI_GAP);
        cut_source(app, &area, info->cost.stacks[0].item);
    } else {
        ui_cut_paragraph(app->ui, &area, "Plans like this lie in the vaults.", INK_PLAIN, UI_GAP);
    }
}

static void draw_recipe(App *app, SDL_Rect area, Ware ware) {
    const RecipeInfo *info = &RECIPES[ware.held.recipe];
    Exhibit exhibit = ware_exhibit(app->sim, ware);
    if (info->shape == SHAPE_ONE) {
        exhibit.sprite = OBJECTS[info->builds].sprite;
    }
    int32_t count = sim_held_count(app->sim, ware.held);
    char note[64];
    text_format(note, sizeof note, count ? "Enough for %d" : "Not enough for one", count);
    cut_title(app, &area, exhibit, info->name, note);
    ui_cut_paragraph(app->ui, &area, info->about, INK_PLAIN, UI_GAP);
    ui_rule(app->ui, &area);
    for (size_t i = 0; i < COST_STACKS_MAX && info->cost.stacks[i].count > 0; i++) {
        cut_stack(app, &area, info->cost.stacks[i]);
    }
}

static void draw_relic(App *app, SDL_Rect area, Ware ware) {
    Entry entry = entries_get(app->sim, COLLECTION_RELICS, (int)ware.relic);
    bool plain = app->sim->mode == MODE_WANDER && ware_is_owned(app->sim, ware);
    cut_title(app, &area, ware_exhibit(app->sim, ware), entry.name.text, "");
    ui_cut_paragraph(app->ui, &area, plain ? RELICS[ware.relic].about : entry.about,
                     plain && RELICS[ware.relic].has_power ? INK_GOOD : INK_PLAIN, UI_GAP);
}

void details_draw(App *app, SDL_Rect area, Ware ware) {
    if (ware.held.item) {
        draw_item(app, area, ware);
    } else if (!ware.held.recipe) {
        draw_relic(app, area, ware);
    } else if (ware_is_owned(app->sim, ware)) {
        draw_recipe(app, area, ware);
    } else {
        draw_unknown_recipe(app, area, ware);
    }
}
