#include "sim/features/gathering/gathering.h"

enum { HASTE_TICKS = 20 * TICKS_PER_SECOND };

static bool consider_chopping(const Sim *sim, Prospect *prospect) {
    return prospect_allow_object(sim, prospect, SAY_CHOP);
}

/* What leaves something behind is picked from; the rest is picked up. */
static bool consider_picking(const Sim *sim, Prospect *prospect) {
    const ObjectInfo *info = &OBJECTS[prospect->object];
    return info->leaves == OBJECT_NONE
               ? prospect_allow_object(sim, prospect, SAY_PICK_UP)
               : prospect_allow(sim, prospect,
                                SAYING_OF(SAY_PICK_FRUIT, fact(FACT_ITEM, info->yield.item)));
}

static bool consider_mining(const Sim *sim, Prospect *prospect) {
    SentenceId action = prospect->object == OBJECT_NONE ? SAY_BREAK_ROCK : SAY_BREAK;
    return sim_has(sim, ITEM_PICK) ? prospect_allow_object(sim, prospect, action)
                                   : prospect_deny(prospect, SAYING(SAY_NEEDS_PICK));
}

static bool consider_digging(const Sim *sim, Prospect *prospect) {
    if (sim_tile_at(sim, prospect->tile).ground != GROUND_ROCK || !sim_outdoors(sim) ||
        object_has(prospect->object, TRAIT_SOLID)) {
        return false;
    }
    prospect->object = OBJECT_NONE;
    return consider_mining(sim, prospect);
}

static void dig(Sim *sim, const Prospect *prospect) {
    world_edit(sim->world, sim_place(sim, prospect->tile), GROUND_STONE, OBJECT_NONE);
    inventory_gain(sim, prospect->tile, (Stack){ITEM_STONE, 1});
}

bool gathering_excuse(const Sim *sim, TilePoint tile, Saying *excuse) {
    Prospect nothing = sim_prospect_at(sim, tile);
    if (!tile_in_world(tile) || nothing.verb != VERB_NONE) {
        return false;
    }
    if (object_has(nothing.object, TRAIT_SOLID) && nothing.object != OBJECT_FOOTPRINT) {
        *excuse = SAYING_OF(SAY_LEAVE_BE, fact(FACT_OBJECT, nothing.object));
        return true;
    }
    *excuse = SAYING(SAY_BEDROCK);
    return sim->player.level.kind == LEVEL_CAVE && sim_tile_at(sim, tile).ground == GROUND_ROCK;
}

static bool consider_eating(const Sim *sim, Prospect *prospect) {
    if (sim_held(sim).item != ITEM_BERRIES) {
        return false;
    }
    prospect->cost = (Cost){{{ITEM_BERRIES, 1}}};
    return sim_has(sim, ITEM_BERRIES)
               ? prospect_allow(sim, prospect, SAYING_OF(SAY_EAT, fact(FACT_ITEM, ITEM_BERRIES)))
               : prospect_deny(prospect, SAYING(SAY_NO_BERRIES));
}

static void eat(Sim *sim, const Prospect *prospect) {
    (void)prospect;
    sim->player.haste = sim_has_relic(sim, RELIC_BEE) ? 2 * HASTE_TICKS : HASTE_TICKS;
}

static const VerbRule RULES[] = {
    {VERB_CHOP, ON_OBJECT, consider_chopping, prospect_spend_object},
    {VERB_PICK, ON_OBJECT, consider_picking, prospect_spend_object},
    {VERB_MINE, ON_OBJECT, consider_mining, prospect_spend_object},
    {VERB_MINE, ON_GROUND, consider_digging, dig},
    {VERB_EAT, ON_ONESELF, consider_eating, eat},
    {0},
};

const Feature GATHERING_FEATURE = {"gathering", .verbs = RULES};
