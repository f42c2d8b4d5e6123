#include "screens/play/stores.h"

#include "screens/common/wording.h"
#include "screens/journal/pack/uses.h"

enum { CHANGE_MILLISECONDS = 5000, HOP_MILLISECONDS = 240, CHIP_WIDTH = 48 };

static bool is_needed(const Sim *sim, ItemId item, ItemId wanted) {
    return item == wanted || uses_in_recipe(item, sim_held(sim).recipe) ||
           ((item == ITEM_KEY || item == ITEM_EMBER) && sim_has(sim, item));
}

static void take_stock(Stores *stores, const App *app) {
    const Sim *sim = app->sim;
    ItemId wanted = sim_goal(sim).wanted;
    for (ItemId item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        if (stores->counted && stores->counts[item] != sim->player.items[item]) {
            stores->changed_at[item] = app->now;
            presence_keep(&stores->shown[item], app, CHANGE_MILLISECONDS);
        } else if (is_needed(sim, item, wanted)) {
            presence_keep(&stores->shown[item], app, 1);
        }
        stores->counts[item] = sim->player.items[item];
        presence_fade(&stores->shown[item], app);
    }
    stores->counted = true;
}

/* How many of those showing have a better claim to a place. */
static int rank_of(const Stores *stores, ItemId item) {
    int rank = 0;
    for (ItemId other = ITEM_NONE + 1; other < ITEM_COUNT; other++) {
        int later = SIGN((int64_t)(stores->changed_at[other] - stores->changed_at[item]));
        rank += stores->shown[other].alpha > 0 && (later > 0 || (later == 0 && other < item));
    }
    return rank;
}

static void draw_chip(Stores *stores, App *app, ItemId item, SDL_Rect chip) {
    int age = (int)MIN(app->now - stores->changed_at[item], HOP_MILLISECONDS);
    int hop = app->settings.reduced_motion
                  ? 0
                  : 16 * age * (HOP_MILLISECONDS - age) / (HOP_MILLISECONDS * HOP_MILLISECONDS);
    TextStyle style = ui_ink_over_world();
    style.colour = age < HOP_MILLISECONDS ? COLOUR_FLAME_1 : COLOUR_WHITE;
    fader_begin(&stores->fader, app, ui_inset(chip, -UI_GAP), OPAQUE - stores->shown[item].alpha);
    canvas_sprite(app->canvas, ITEMS[item].icon, 0, chip.x, chip.y - hop);
    text_draw_styled(app->canvas, wording_number(stores->counts[item]).text, chip.x + UI_ICON + 2,
                     chip.y + 2, style);
    fader_end(&stores->fader, app);
}

void stores_draw(Stores *stores, App *app, SDL_Rect area) {
    take_stock(stores, app);
    int places = area.w / CHIP_WIDTH;
    for (ItemId item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        if (stores->shown[item].alpha > 0 && rank_of(stores, item) < places) {
            draw_chip(stores, app, item, ui_cut_left(&area, CHIP_WIDTH, 0));
        }
    }
}
