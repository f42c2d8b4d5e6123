#include "sim/features/materials/materials.h"

#include "sim/features/regrowth/regrowth.h"

enum { PATCH_TICKS = 4 * 60 * TICKS_PER_SECOND, LUCKY_ODDS = 16 };

Gatherer *gatherer_of(const Sim *sim) {
    return sim_state(sim, &MATERIALS_FEATURE);
}

bool materials_found(const Sim *sim, ItemId item) {
    return sim_has(sim, item) || id_set_has(&gatherer_of(sim)->found, item);
}

int32_t materials_draw_luck(Sim *sim, int32_t count) {
    Gatherer *gatherer = gatherer_of(sim);
    gatherer->draws = (gatherer->draws + 1) % INT32_MAX;
    Random luck =
        random_at(hash_mix(sim->seed.number, ROW_MATERIALS), STREAM_LOOT, gatherer->draws, 0);
    return (int32_t)random_below(&luck, (uint32_t)count);
}

/* Each source tells its story once. After that a find needs no reading. */
static void take_yield(Sim *sim, TilePoint from, Stack yield) {
    const Source *source = source_of_item(yield.item);
    inventory_gain(sim, from, yield);
    if (materials_draw_luck(sim, LUCKY_ODDS) != 0) {
        return;
    }
    inventory_gain(sim, from, source->lucky);
    sim_emit(sim, EVENT_GARDEN, from, GARDEN_LUCKY, (int32_t)source->lucky.item);
    if (id_set_add(&gatherer_of(sim)->lucky, yield.item)) {
        sim_say(sim, SAYING_OF(source->lucky_line, fact(FACT_ITEM, source->lucky.item)));
    }
}

static bool has_found_seeds(const Sim *sim) {
    bool found = false;
    for (CropId crop = CROP_NONE + 1; crop < CROP_COUNT; crop++) {
        found = found || materials_found(sim, CROPS[crop].seeds);
    }
    return found;
}

void materials_gather(Sim *sim, TilePoint at) {
    Patch patch = materials_patch(sim, at, sim_tile_at(sim, at));
    if (!patch.full) {
        return;
    }
    Stack yield = patch.source->yield;
    if (crop_of_item(yield.item) != CROP_NONE && !has_found_seeds(sim)) {
        sim_say(sim, SAYING(SAY_FIRST_SEEDS));
    }
    regrowth_begin(sim, (Regrowth){sim_place(sim, at), OBJECT_NONE, sim->tick + PATCH_TICKS});
    sim_emit(sim, EVENT_GARDEN, at, GARDEN_GATHERED, (int32_t)yield.item);
    take_yield(sim, at, yield);
}

bool materials_deny_if_full(const Sim *sim, Prospect *prospect, Stack stack) {
    return sim->player.items[stack.item] + stack.count > ITEMS[stack.item].most &&
           prospect_deny(prospect, SAYING_OF(SAY_PACK_FULL, fact(FACT_ITEM, stack.item)));
}

/* With a recipe in hand a patch is mere scenery, and is built over. */
static bool consider_gathering(const Sim *sim, Prospect *prospect) {
    Patch patch = materials_patch(sim, prospect->tile, sim_tile_at(sim, prospect->tile));
    if (!patch.full || sim_held(sim).recipe != RECIPE_NONE) {
        return false;
    }
    Stack yield = patch.source->yield;
    return materials_deny_if_full(sim, prospect, yield) ||
           prospect_allow(sim, prospect, SAYING_OF(SAY_GATHER, fact(FACT_ITEM, yield.item)));
}

static void gather(Sim *sim, const Prospect *prospect) {
    materials_gather(sim, prospect->tile);
}

static void hear(Sim *sim, Event event) {
    if (event.kind == EVENT_SPENT) {
        Tile tile = sim_tile_at(sim, event.tile);
        tile.object = (uint8_t)event.subject;
        Stack yield = materials_of_tree(tile);
        if (yield.count > 0) {
            take_yield(sim, event.tile, yield);
        }
    } else if (event.kind == EVENT_GAINED) {
        ItemId item = (ItemId)event.subject;
        if (source_of_item(item) || crop_of_item(item) != CROP_NONE) {
            id_set_add(&gatherer_of(sim)->found, item);
        }
    }
}

static void code_gatherer(Codec *codec, Sim *sim) {
    Gatherer *gatherer = gatherer_of(sim);
    codec_ids(codec, &gatherer->found, ITEM_NONE + 1, ITEM_COUNT);
    codec_ids(codec, &gatherer->lucky, ITEM_NONE + 1, ITEM_COUNT);
    codec_ids(codec, &gatherer->prizes, CROP_NONE + 1, CROP_COUNT);
    codec_count(codec, &gatherer->draws, INT32_MAX - 1);
}

static const RowType ROWS[] = {{ROW_MATERIALS, .code = code_gatherer}, {0}};
/* Nothing stops a walker at a patch, so it can be gathered from on top as well. */
static const VerbRule RULES[] = {
    {VERB_GATHER, ON_GROUND, consider_gathering, gather},
    {VERB_GATHER, ON_ONESELF, consider_gathering, gather},
    {0},
};

const Feature MATERIALS_FEATURE = {"materials", sizeof(Gatherer), ROWS, RULES, .hear = hear};
