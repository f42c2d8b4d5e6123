#include "sim/private.h"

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
