#include "sim/core/private.h"

void inventory_gain(Sim *sim, TilePoint from, Stack stack) {
    int32_t *held = &sim->player.items[stack.item];
    int32_t gained = MIN(stack.count, ITEMS[stack.item].most - *held);
    if (gained > 0) {
        *held += gained;
        sim_emit(sim, EVENT_GAINED, from, (int32_t)stack.item, gained);
    }
}

void inventory_gain_all(Sim *sim, TilePoint from, Cost stacks) {
    for (size_t i = 0; i < COUNT_OF(stacks.stacks); i++) {
        inventory_gain(sim, from, stacks.stacks[i]);
    }
}

Stack inventory_lacks(const Sim *sim, Cost cost) {
    for (size_t i = 0; i < COUNT_OF(cost.stacks); i++) {
        if (sim->player.items[cost.stacks[i].item] < cost.stacks[i].count) {
            return cost.stacks[i];
        }
    }
    return (Stack){ITEM_NONE, 0};
}

void inventory_pay(Sim *sim, Cost cost) {
    for (size_t i = 0; i < COUNT_OF(cost.stacks); i++) {
        sim->player.items[cost.stacks[i].item] -= cost.stacks[i].count;
    }
}

bool sim_knows_recipe(const Sim *sim, RecipeId recipe) {
    RecipeKnown known = RECIPES[recipe].known;
    return known == KNOWN_ALWAYS || (known == KNOWN_IN_STORY && sim->mode == MODE_STORY) ||
           id_set_has(&sim->journal.recipes, recipe);
}

void inventory_learn(Sim *sim, TilePoint from, RecipeId recipe) {
    if (!sim_knows_recipe(sim, recipe)) {
        id_set_add(&sim->journal.recipes, recipe);
        sim_emit(sim, EVENT_RECIPE, from, (int32_t)recipe, 0);
    }
}

int32_t sim_held_count(const Sim *sim, Held held) {
    if (held.recipe == RECIPE_NONE) {
        return sim->player.items[held.item];
    }
    const Stack *stacks = RECIPES[held.recipe].cost.stacks;
    int32_t count = INT32_MAX;
    for (size_t i = 0; i < COST_STACKS_MAX && stacks[i].count > 0; i++) {
        count = MIN(count, sim->player.items[stacks[i].item] / stacks[i].count);
    }
    return count;
}

/* SLOT_COUNT if it is not on the hotbar. */
static SlotId slot_of(const Sim *sim, Held held) {
    SlotId slot = 0;
    while (slot < SLOT_COUNT && !held_equal(sim->player.hotbar[slot], held)) {
        slot++;
    }
    return slot;
}

bool sim_can_hold(const Sim *sim, Held held) {
    bool owned =
        held.recipe ? !held.item && sim_knows_recipe(sim, held.recipe) : sim_has(sim, held.item);
    return slot_of(sim, held) < SLOT_COUNT || (sim->mode == MODE_STORY && owned);
}

void inventory_select(Sim *sim, Command command) {
    Player *player = &sim->player;
    if (held_is_empty(command.held)) {
        player->slot = command.slot;
    } else if (!sim_can_hold(sim, command.held)) {
        sim_refuse(sim, SAYING(SAY_CANNOT_HOLD));
    } else if (slot_of(sim, command.held) < SLOT_COUNT) {
        player->slot = slot_of(sim, command.held);
    } else {
        player->hotbar[player->slot] = command.held;
    }
}
