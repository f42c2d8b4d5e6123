#include "screens/story/sea/held_sketch.h"

#include "sim/features/threads/threads.h"

typedef enum { CLAIM_NONE, CLAIM_NEEDED, CLAIM_LOCAL, CLAIM_FOLLOWED } Claim;

static Claim claim_of(const Sim *sim, const Sketch *sketch) {
    const Thread *errand = threads_find(sim, sketch->owner);
    const Thread *followed = threads_find(sim, threads_of(sim)->followed);
    if (errand && errand == followed) {
        return CLAIM_FOLLOWED;
    }
    if (sim_has(sim, ITEM_SPADE) &&
        room_distance(sketch->middle, tile_room(sim_surface_tile(sim))) <= sketch->rooms) {
        return CLAIM_LOCAL;
    }
    bool needed = errand && errand->need != NEED_NONE && !followed && sim_goal(sim).unpointed;
    return needed ? CLAIM_NEEDED : CLAIM_NONE;
}

bool held_sketch(const Sim *sim, Sketch *sketch) {
    if (sim->mode != MODE_STORY) {
        return false;
    }
    Sketches sketches;
    sketches_list(sim, &sketches);
    Claim best = CLAIM_NONE;
    for (size_t i = 0; i < sketches.count; i++) {
        Claim claim = claim_of(sim, &sketches.list[i]);
        if (claim > best) {
            best = claim;
            *sketch = sketches.list[i];
        }
    }
    return best != CLAIM_NONE;
}

static uint64_t bit_of(const Sketch *sketch) {
    return UINT64_C(1) << (uint32_t)sketch->number % 64;
}

static bool is_sought(const Sim *sim, const Sketch *sketch) {
    return claim_of(sim, sketch) != CLAIM_LOCAL || sketch->hint > HINT_RANGE;
}

void holding_glimpse(Holding *holding, const Sim *sim, const Sketch *sketch) {
    *holding =
        (Holding){sketch->tile, sim->tick + GLIMPSE_TICKS, holding->glimpsed | bit_of(sketch)};
}

bool holding_update(Holding *holding, const Sim *sim, Sketch *sketch) {
    bool out = sim->tick < holding->until;
    if (held_sketch(sim, sketch) &&
        (is_sought(sim, sketch) || (!out && !(holding->glimpsed & bit_of(sketch))))) {
        holding_glimpse(holding, sim, sketch);
        return true;
    }
    if (!out || !sketches_find(sim, holding->tile, sketch)) {
        return false;
    }
    if (tile_distance(sim_surface_tile(sim), sketch->tile) <= SKETCH_WIDTH) {
        holding_glimpse(holding, sim, sketch);
    }
    return true;
}
