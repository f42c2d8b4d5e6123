#include "screens/journal/pack/trays.h"

typedef enum { TRAY_FINDS, TRAY_TOOLS, TRAY_WOODS, TRAY_STORES, TRAY_SEEDS, TRAY_HARVEST } ItemTray;

static ItemTray tray_of(const Sim *sim, ItemId item) {
    static const ItemTray PLACES[ITEM_COUNT] = {
        [ITEM_KEY] = TRAY_TOOLS,       [ITEM_WOOD] = TRAY_WOODS,      [ITEM_BIRCH] = TRAY_WOODS,
        [ITEM_PINE] = TRAY_WOODS,      [ITEM_MAPLE] = TRAY_WOODS,     [ITEM_CHERRY] = TRAY_WOODS,
        [ITEM_FRONDS] = TRAY_WOODS,    [ITEM_DRIFTWOOD] = TRAY_WOODS, [ITEM_STONE] = TRAY_STORES,
        [ITEM_STRAW] = TRAY_STORES,    [ITEM_CLAY] = TRAY_STORES,     [ITEM_SLATE] = TRAY_STORES,
        [ITEM_GLASS] = TRAY_STORES,    [ITEM_SHELLS] = TRAY_STORES,   [ITEM_WOOL] = TRAY_STORES,
        [ITEM_BERRIES] = TRAY_HARVEST,
    };
    if (ITEMS[item].most == 1 || PLACES[item] == TRAY_TOOLS) {
        return TRAY_TOOLS;
    }
    if (sim->mode == MODE_WANDER) {
        return TRAY_STORES;
    }
    if (item >= ITEM_CARROT_SEEDS && item <= ITEM_MARIGOLD_SEEDS) {
        return TRAY_SEEDS;
    }
    return item >= ITEM_CARROT && item <= ITEM_MARIGOLD ? TRAY_HARVEST : PLACES[item];
}

static Tray *add_tray(Trays *trays, const char *name) {
    Tray *tray = &trays->list[trays->count++];
    tray->name = name;
    tray->count = 0;
    return tray;
}

static void add_items(Trays *trays, const Sim *sim) {
    static const struct {
        ItemTray which;
        const char *name;
    } ORDER[] = {{TRAY_TOOLS, "Tools"}, {TRAY_WOODS, "Woods"},     {TRAY_STORES, "Stores"},
                 {TRAY_SEEDS, "Seeds"}, {TRAY_HARVEST, "Harvest"}, {TRAY_FINDS, "Finds"}};
    ItemId end = sim->mode == MODE_WANDER ? ITEM_EMBER + 1 : ITEM_COUNT;
    for (size_t i = 0; i < COUNT_OF(ORDER); i++) {
        Tray *tray = add_tray(trays, ORDER[i].name);
        for (ItemId item = ITEM_NONE + 1; item < end; item++) {
            if (tray_of(sim, item) == ORDER[i].which) {
                tray->wares[tray->count++] = (Ware){.held.item = item};
            }
        }
        trays->count -= tray->count == 0;
    }
}

static void add_recipes(Tray *tray, const Sim *sim, RecipeKind kind, bool known) {
    for (RecipeId recipe = RECIPE_NONE + 1; recipe < RECIPE_COUNT; recipe++) {
        if (RECIPES[recipe].kind == kind && sim_knows_recipe(sim, recipe) == known) {
            tray->wares[tray->count++] = (Ware){.held.recipe = recipe};
        }
    }
}

void trays_fill(Trays *trays, const Sim *sim, PackPage page) {
    static const char *const KINDS[RECIPE_KIND_COUNT] = {
        [BUILDS_TRAIL] = "Trail",  [BUILDS_WALL] = "Walls", [BUILDS_FLOOR] = "Floors",
        [BUILDS_FENCE] = "Fences", [BUILDS_LAMP] = "Lamps", [BUILDS_FURNITURE] = "Indoors",
        [BUILDS_YARD] = "Yard"};
    trays->count = 0;
    if (page == PACK_TO_BUILD) {
        for (RecipeKind kind = 0; kind < RECIPE_KIND_COUNT; kind++) {
            Tray *tray = add_tray(trays, KINDS[kind]);
            add_recipes(tray, sim, kind, true);
            add_recipes(tray, sim, kind, false);
        }
        return;
    }
    add_items(trays, sim);
    if (sim->mode == MODE_WANDER) {
        add_recipes(add_tray(trays, "To build"), sim, BUILDS_TRAIL, true);
    }
    Tray *relics = add_tray(trays, "Relics");
    for (RelicId relic = 0; relic < RELIC_COUNT; relic++) {
        relics->wares[relics->count++] = (Ware){.relic = relic};
    }
}

bool ware_is_owned(const Sim *sim, Ware ware) {
    if (held_is_empty(ware.held)) {
        return id_set_has(&sim->journal.relics, ware.relic);
    }
    return ware.held.recipe ? sim_knows_recipe(sim, ware.held.recipe)
                            : sim->player.items[ware.held.item] > 0;
}

Exhibit ware_exhibit(const Sim *sim, Ware ware) {
    return (Exhibit){held_is_empty(ware.held) ? SPRITE_ICON_RELICS : held_icon(ware.held),
                     (int)ware.relic, .found = ware_is_owned(sim, ware)};
}
