/* Carrying out a prospect. */
#include "sim/private.h"

#include <string.h>

#include "sim/clue.h"

enum { HASTE_TICKS = 20 * TICKS_PER_SECOND };

static void put_object(Sim *sim, Place place, ObjectId object) {
    world_edit(sim->world, place, world_tile(sim->world, place.level, place.tile).ground, object);
}

static void regrow(Sim *sim, int32_t index) {
    Regrowth regrowth = sim->regrowths[index];
    Place place = regrowth.place;
    if (world_tile(sim->world, place.level, place.tile).object == OBJECTS[regrowth.object].leaves) {
        put_object(sim, place, regrowth.object);
    }
    sim->regrowth_count--;
    memmove(&sim->regrowths[index], &sim->regrowths[index + 1],
            (size_t)(sim->regrowth_count - index) * sizeof regrowth);
}

void use_regrow(Sim *sim) {
    for (int32_t i = sim->regrowth_count - 1; i >= 0; i--) {
        if (sim->regrowths[i].due <= sim->tick) {
            regrow(sim, i);
        }
    }
}

/* The object gives its yield and becomes what it leaves. */
static void spend_object(Sim *sim, Place place, ObjectId object) {
    const ObjectInfo *info = &OBJECTS[object];
    put_object(sim, place, info->leaves);
    Stack yield = info->yield;
    yield.count += yield.item == ITEM_WOOD && sim_has_relic(sim, RELIC_ACORN);
    inventory_gain(sim, place.tile, yield);
    if (info->regrow_seconds > 0) {
        if (sim->regrowth_count == REGROWTHS_MAX) {
            regrow(sim, 0);
        }
        sim->regrowths[sim->regrowth_count++] =
            (Regrowth){place, object, sim->tick + info->regrow_seconds * TICKS_PER_SECOND};
    }
}

static void take_up(Sim *sim, Place place, ObjectId object) {
    put_object(sim, place, OBJECT_NONE);
    ledger_erase(sim->ledger, ROW_SIGN, place);
    for (SlotId slot = 0; slot < SLOT_COUNT; slot++) {
        if (SLOTS[slot].builds == object) {
            inventory_gain_all(sim, place.tile, SLOTS[slot].cost);
        }
    }
}

static void read_clue(Sim *sim) {
    char clue[MESSAGE_BYTES];
    clue_text(sim, clue);
    sim_say(sim, "%s", clue);
}

static void visit(Sim *sim, Prospect prospect) {
    Landmark landmark;
    if (gen_landmark_at(sim_generator(sim), prospect.tile, &landmark)) {
        offer_visit(sim, landmark, prospect.cost.stacks[0].count > 0);
    }
}

static void carry_out(Sim *sim, Prospect prospect) {
    Place place = sim_place(sim, prospect.tile);
    switch (prospect.verb) {
    case VERB_MINE:
    case VERB_CHOP:
    case VERB_PICK:
    case VERB_UNLOCK:
        if (prospect.object == OBJECT_NONE) {
            world_edit(sim->world, place, GROUND_STONE, OBJECT_NONE);
            inventory_gain(sim, place.tile, (Stack){ITEM_STONE, 1});
        } else {
            spend_object(sim, place, prospect.object);
        }
        break;
    case VERB_OPEN:
        spend_object(sim, place, prospect.object);
        offer_chest(sim, place.tile);
        break;
    case VERB_LIGHT:
        spend_object(sim, place, prospect.object);
        quest_light(sim, place.tile);
        break;
    case VERB_READ:
        read_clue(sim);
        break;
    case VERB_REST:
        sim->slept += sky_ticks_to_morning(sim);
        sim_emit(sim, EVENT_ARRIVED, sim_tile(sim), 0, 0);
        break;
    case VERB_VISIT:
        visit(sim, prospect);
        break;
    case VERB_DESCEND:
        travel_to_floor(sim, sim_outdoors(sim) ? place.tile : place.level.cave,
                        place.level.floor + 1);
        break;
    case VERB_ASCEND:
        travel_to_floor(sim, place.level.cave,
                        prospect.object == OBJECT_HEARTH ? 0 : place.level.floor - 1);
        break;
    case VERB_KINDLE:
        inventory_gain(sim, place.tile, (Stack){ITEM_EMBER, 1});
        sim_say(sim, "You take an " KEY_WORDS("ember") ". Use the hearth again, and its warm air "
                                                       "will lift you out.");
        break;
    case VERB_BUILD:
        put_object(sim, place, prospect.object);
        break;
    case VERB_TAKE_UP:
        take_up(sim, place, prospect.object);
        break;
    case VERB_EAT:
        sim->player.haste = sim_has_relic(sim, RELIC_BEE) ? 2 * HASTE_TICKS : HASTE_TICKS;
        break;
    case VERB_WRITE:
    case VERB_NONE:
    case VERB_COUNT:
        break;
    }
}

void use_prospect(Sim *sim, Prospect prospect) {
    if (prospect.verb == VERB_NONE) {
        return;
    }
    bool builds = prospect.verb == VERB_BUILD || prospect.verb == VERB_TAKE_UP;
    if (!prospect.possible || (builds && tile_equal(prospect.tile, sim_tile(sim)))) {
        sim_refuse(sim, prospect.possible ? "Step off it first" : prospect.label);
        return;
    }
    inventory_pay(sim, prospect.cost);
    journal_note(&sim->journal.verbs, prospect.verb);
    sim_emit(sim, EVENT_USED, prospect.tile, (int32_t)prospect.verb, (int32_t)prospect.object);
    carry_out(sim, prospect);
    if (builds && !path_passable(sim_tile_at(sim, prospect.tile), sim_has(sim, ITEM_BOAT))) {
        move_off(sim, prospect.tile);
    }
    if (prospect.object == OBJECT_SIGN && prospect.verb != VERB_TAKE_UP) {
        sim_emit(sim, EVENT_WRITE, prospect.tile, 0, 0);
    }
}
