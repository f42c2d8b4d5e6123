#include "sim/core/prospect.h"

#include "sim/core/private.h"

enum { FOOTPRINT_REACH = 2, LEAN_PIXELS = 3 };

static TileArea extent_of(ObjectId object, TilePoint tile) {
    Footprint footprint = object_footprint(object);
    return (TileArea){tile.x + footprint.left, tile.y + footprint.top,
                      footprint.right - footprint.left + 1, 1 - footprint.top};
}

static TilePoint owner_of(const Sim *sim, TilePoint tile) {
    for (int32_t y = 0; y <= FOOTPRINT_REACH && sim_tile_at(sim, tile).object == OBJECT_FOOTPRINT;
         y++) {
        for (int32_t x = -FOOTPRINT_REACH; x <= FOOTPRINT_REACH; x++) {
            TilePoint other = tile_offset(tile, x, y);
            if ((x != 0 || y != 0) &&
                area_contains(extent_of(sim_tile_at(sim, other).object, other), tile)) {
                return other;
            }
        }
    }
    return tile;
}

TileArea prospect_extent(const Sim *sim, TilePoint tile) {
    TilePoint owner = owner_of(sim, tile);
    return extent_of(sim_tile_at(sim, owner).object, owner);
}

bool prospect_allow(const Sim *sim, Prospect *prospect, Saying action) {
    Stack lacking = inventory_lacks(sim, prospect->cost);
    prospect->possible = lacking.count == 0;
    prospect->label = prospect->possible ? action
                                         : SAYING_OF(SAY_NEEDS, fact(FACT_COUNT, lacking.count),
                                                     fact(FACT_ITEM, lacking.item));
    return true;
}

bool prospect_allow_object(const Sim *sim, Prospect *prospect, SentenceId action) {
    return prospect_allow(sim, prospect, SAYING_OF(action, fact(FACT_OBJECT, prospect->object)));
}

bool prospect_deny(Prospect *prospect, Saying reason) {
    prospect->label = reason;
    return true;
}

static bool is_for(const VerbRule *rule, const Prospect *aim) {
    Verb own = OBJECTS[aim->object].verb;
    if (aim->on_oneself || rule->target == ON_ONESELF) {
        return aim->on_oneself && rule->target == ON_ONESELF;
    }
    switch (rule->target) {
    case ON_BEING:
        return aim->being.feature != NULL;
    case ON_OBJECT:
        return rule->verb == own;
    case ON_GROUND:
    case WITH_HELD:
        return own == VERB_NONE;
    default:
        return true;
    }
}

/* The first rule to take up the aim, which has its target and no verb. */
static Prospect ask_rules(const Sim *sim, Prospect aim) {
    for (const VerbRule *const *rule = sim->verbs; *rule; rule++) {
        if (is_for(*rule, &aim)) {
            Prospect prospect = aim;
            prospect.verb = (*rule)->verb;
            prospect.rule = *rule;
            if ((*rule)->consider(sim, &prospect)) {
                return prospect;
            }
        }
    }
    return aim;
}

static Being being_at(const Sim *sim, TilePoint tile) {
    int32_t index = 0;
    EACH_FEATURE (active, sim) {
        if (active->feature->find_being && active->feature->find_being(sim, tile, &index)) {
            return (Being){active->feature, index};
        }
    }
    return (Being){0};
}

static Prospect consider(const Sim *sim, TilePoint at) {
    Prospect aim = {.tile = at};
    if (!tile_in_world(at)) {
        return aim;
    }
    aim.tile = owner_of(sim, at);
    aim.object = sim_tile_at(sim, aim.tile).object;
    if (sim->verbs[0] && sim->verbs[0]->target == ON_BEING) {
        aim.being = being_at(sim, at);
    }
    return ask_rules(sim, aim);
}

static Prospect consider_oneself(const Sim *sim) {
    return ask_rules(sim, (Prospect){.tile = sim_tile(sim), .on_oneself = true});
}

Prospect sim_prospect_at(const Sim *sim, TilePoint tile) {
    Prospect there = consider(sim, tile);
    bool underfoot = tile_equal(tile, sim_tile(sim)) && !VERBS[there.verb].plays;
    Prospect own = underfoot ? consider_oneself(sim) : (Prospect){0};
    return own.verb != VERB_NONE ? own : there;
}

/* The tile straight ahead, then those that a player who is a little off the mark may have meant. */
static size_t tiles_ahead(const Sim *sim, TilePoint tiles[3]) {
    TilePoint here = sim_tile(sim);
    DirectionInfo facing = DIRECTIONS[sim->player.facing];
    if (facing.x != 0 && facing.y != 0) {
        tiles[0] = tile_offset(here, facing.x, 0);
        tiles[1] = tile_offset(here, 0, facing.y);
        tiles[2] = tile_offset(here, facing.x, facing.y);
        return 3;
    }
    PixelPoint feet = position_pixel(sim->player.position);
    int64_t lean = facing.x != 0 ? feet.y - tile_middle(here).y : feet.x - tile_middle(here).x;
    tiles[0] = tile_offset(here, facing.x, facing.y);
    tiles[1] =
        tile_offset(tiles[0], facing.x != 0 ? 0 : SIGN(lean), facing.x != 0 ? SIGN(lean) : 0);
    return ABS(lean) >= LEAN_PIXELS ? 2 : 1;
}

static bool has_target(const Prospect *prospect) {
    return prospect->verb != VERB_NONE && prospect->rule->target != WITH_HELD;
}

Prospect sim_prospect(const Sim *sim) {
    TilePoint tiles[3];
    size_t count = tiles_ahead(sim, tiles);
    Prospect ahead = consider(sim, tiles[0]);
    bool gives_way = ahead.verb != VERB_NONE && ahead.rule->target == FAILING_ALL;
    if (!gives_way && (ahead.possible || has_target(&ahead))) {
        return ahead;
    }
    for (size_t i = 1; i < count; i++) {
        Prospect beside = consider(sim, tiles[i]);
        /* Only what stands: taking bare rock to the side would keep widening a tunnel. */
        if (has_target(&beside) &&
            (beside.rule->target == ON_BEING || object_has(beside.object, TRAIT_SOLID))) {
            return beside;
        }
    }
    Prospect own = ahead.verb == VERB_NONE || gives_way ? consider_oneself(sim) : ahead;
    return own.verb != VERB_NONE ? own : ahead;
}

void prospect_spend_object(Sim *sim, const Prospect *prospect) {
    const ObjectInfo *info = &OBJECTS[prospect->object];
    Stack yield = info->yield;
    yield.count += yield.item == ITEM_WOOD && sim_has_relic(sim, RELIC_ACORN);
    sim_put_object(sim, sim_place(sim, prospect->tile), info->leaves);
    inventory_gain(sim, prospect->tile, yield);
    sim_emit(sim, EVENT_SPENT, prospect->tile, (int32_t)prospect->object, 0);
}

void prospect_use(Sim *sim, Prospect prospect) {
    if (prospect.verb == VERB_NONE) {
        return;
    }
    if (!prospect.possible ||
        (VERBS[prospect.verb].lays && tile_equal(prospect.tile, sim_tile(sim)))) {
        sim_refuse(sim, prospect.possible ? SAYING(SAY_STEP_OFF) : prospect.label);
        return;
    }
    inventory_pay(sim, prospect.cost);
    id_set_add(&sim->journal.verbs, prospect.verb);
    sim_emit(sim, EVENT_USED, prospect.tile, (int32_t)prospect.verb, (int32_t)prospect.object);
    prospect.rule->perform(sim, &prospect);
}
