#include "screens/journal/pack/uses.h"

#include "sim/features/companions/companions.h"
#include "sim/features/threads/threads.h"

bool uses_in_recipe(ItemId item, RecipeId recipe) {
    bool takes = false;
    for (size_t i = 0; i < COST_STACKS_MAX; i++) {
        takes = takes || RECIPES[recipe].cost.stacks[i].item == item;
    }
    return takes;
}

Phrase uses_built(const Sim *sim, ItemId item) {
    Phrase phrase = {""};
    RecipeId named = RECIPE_NONE;
    int count = 0;
    for (RecipeId recipe = RECIPE_NONE + 1; recipe < RECIPE_COUNT; recipe++) {
        if (uses_in_recipe(item, recipe)) {
            bool better =
                count++ == 0 || (sim_knows_recipe(sim, recipe) && !sim_knows_recipe(sim, named));
            named = better ? recipe : named;
        }
    }
    if (count > 0 && sim->mode == MODE_STORY) {
        text_format(phrase.text, sizeof phrase.text,
                    count > 1 ? "Builds: " KEY_WORDS("%s") ", and %d more."
                              : "Builds: " KEY_WORDS("%s") ".",
                    RECIPES[named].name, count - 1);
    }
    return phrase;
}

static bool find_asker(const Sim *sim, ItemId item, Phrase *phrase) {
    const Threads *threads = threads_of(sim);
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        bool fetches = each->kind == ERRAND_BRING || each->kind == ERRAND_STAIR;
        if (fetches && each->stage == STAGE_OPEN && each->subject == (int32_t)item) {
            text_format(phrase->text, sizeof phrase->text, KEY_WORDS("%s") " has asked for %d.",
                        person_name(people_get(sim, each->giver).name), each->count);
            return true;
        }
    }
    return false;
}

static bool find_eater(const Sim *sim, ItemId item, Phrase *phrase) {
    for (CompanionId id = COMPANION_NONE + 1; id < COMPANION_COUNT; id++) {
        if (COMPANIONS[id].food == item && !companion_is_won(sim, id)) {
            text_format(phrase->text, sizeof phrase->text, "Offer it to a " KEY_WORDS("%s") ".",
                        ANIMALS[COMPANIONS[id].animal].name);
            return true;
        }
    }
    return false;
}

static bool find_buyer(ItemId item, Phrase *phrase) {
    for (const TradeInfo *trade = TRADES; trade < TRADES + TRADE_COUNT; trade++) {
        for (size_t i = 0; i < PURCHASES; i++) {
            if (trade->buys[i].goods.item == item) {
                text_format(phrase->text, sizeof phrase->text, "A " KEY_WORDS("%s") " will buy it.",
                            trade->name);
                return true;
            }
        }
    }
    return false;
}

Phrase uses_wanted(const Sim *sim, ItemId item) {
    Phrase phrase = {""};
    if (sim->mode != MODE_STORY || find_asker(sim, item, &phrase) ||
        find_eater(sim, item, &phrase) || find_buyer(item, &phrase)) {
        return phrase;
    }
    return item == ITEM_CRYSTAL ? (Phrase){"People " KEY_WORDS("trade") " in them."} : phrase;
}
