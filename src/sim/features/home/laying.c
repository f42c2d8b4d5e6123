#include "sim/features/home/laying.h"

#include "sim/features/building/building.h"
#include "sim/features/home/floors.h"
#include "sim/features/home/plan.h"
#include "sim/features/home/state.h"

static void refund(Sim *sim, RecipeId recipe) {
    for (size_t i = 0; i < COST_STACKS_MAX; i++) {
        Stack stack = RECIPES[recipe].cost.stacks[i];
        int32_t *spare = &home_of(sim)->spare[stack.item];
        *spare = MIN(*spare + stack.count, SPARE_MAX);
    }
}

static void note(Sim *sim, Piece piece) {
    Work *work = &home_of(sim)->work;
    work->pieces[work->count++] = piece;
}

static void announce(Sim *sim, HomeMoment moment) {
    const Work *work = &home_of(sim)->work;
    sim_emit(sim, EVENT_HOME, work->pieces[0].tile, (int32_t)moment, work->count);
}

/* It has been paid for. */
static void lay(Sim *sim, Piece piece) {
    const RecipeInfo *info = &RECIPES[piece.recipe];
    refund(sim, plan_displaced(sim, piece.tile, piece.recipe));
    if (info->lays) {
        ObjectId there = sim_tile_at(sim, piece.tile).object;
        if (there != OBJECT_NONE && object_has(there, TRAIT_SCENERY)) {
            sim_put_object(sim, sim_place(sim, piece.tile), OBJECT_NONE);
        }
        floors_put(sim, piece.tile, info->lays);
    } else {
        building_raise(sim, piece.tile, info->builds);
    }
    if (info->builds == OBJECT_HEARTHSTONE) {
        home_settle(sim, piece.tile);
    }
    note(sim, piece);
}

static void lift(Sim *sim, Piece piece) {
    refund(sim, piece.recipe);
    if (RECIPES[piece.recipe].lays) {
        floors_put(sim, piece.tile, FLOOR_NONE);
    } else {
        building_remove(sim, piece.tile);
    }
}

/* Does for a drag what the core does for the use key. False if there is nothing to do. */
static bool set_to_work(Sim *sim, const Plan *plan, TilePoint from, Verb verb) {
    if (plan->done == 0) {
        sim_refuse(sim, plan->trouble);
        return false;
    }
    const PlannedPiece *first = plan->list;
    while (first->fate != FATE_DONE) {
        first++;
    }
    if (!tile_equal(from, sim_tile(sim))) {
        sim->player.facing = tile_bearing(sim_tile(sim), from);
    }
    home_of(sim)->work.count = 0;
    id_set_add(&sim->journal.verbs, verb);
    sim_emit(sim, EVENT_USED, first->piece.tile, (int32_t)verb,
             (int32_t)RECIPES[first->piece.recipe].builds);
    return true;
}

void laying_obey_lay(Sim *sim, Command command) {
    Plan plan;
    plan_laying(&plan, sim, command.tile, command.to);
    if (!set_to_work(sim, &plan, command.tile, VERB_BUILD)) {
        return;
    }
    for (const PlannedPiece *each = plan.list; each < plan.list + plan.count; each++) {
        if (each->fate == FATE_DONE) {
            inventory_pay(sim, RECIPES[each->piece.recipe].cost);
            lay(sim, each->piece);
        }
    }
    announce(sim, HOME_LAID);
}

void laying_obey_clear(Sim *sim, Command command) {
    Plan plan;
    plan_clearing(&plan, sim, command.tile, command.to);
    if (!set_to_work(sim, &plan, command.tile, VERB_TAKE_UP)) {
        return;
    }
    for (const PlannedPiece *each = plan.list; each < plan.list + plan.count; each++) {
        if (each->fate != FATE_DONE) {
            continue;
        }
        lift(sim, each->piece);
        note(sim, each->piece);
        FloorId floor = floors_at(sim, each->piece.tile);
        if (floor && !tile_equal(command.tile, command.to)) {
            lift(sim, (Piece){each->piece.tile, recipe_of_floor(floor)});
        }
    }
    announce(sim, HOME_CLEARED);
}

bool laying_consider_building(const Sim *sim, Prospect *prospect) {
    RecipeId recipe = sim_held(sim).recipe;
    /* Underground, a torch or a bridge is built as it is in wander. */
    if (!recipe || (!sim_outdoors(sim) && !recipe_needs_hammer(recipe))) {
        return false;
    }
    Plan plan;
    plan_laying(&plan, sim, prospect->tile, prospect->tile);
    prospect->object = RECIPES[recipe].builds;
    prospect->cost = RECIPES[recipe].cost;
    return plan.done == 0
               ? prospect_deny(prospect, plan.trouble)
               : prospect_allow(sim, prospect, SAYING_OF(SAY_BUILD, fact(FACT_RECIPE, recipe)));
}

bool laying_consider_building_over(const Sim *sim, Prospect *prospect) {
    Tile tile = sim_tile_at(sim, prospect->tile);
    if (!recipe_needs_hammer(sim_held(sim).recipe) || !laying_consider_building(sim, prospect)) {
        return false;
    }
    /* A refusal stands too, or the use key would slip aside and build on the next tile; but not
     * where there may be something to use, to mine, or to gather for want of materials. */
    return prospect->possible ||
           (OBJECTS[tile.object].verb == VERB_NONE && tile.ground != GROUND_ROCK &&
            prospect->label.sentence != SAY_NEEDS);
}

void laying_build(Sim *sim, const Prospect *prospect) {
    home_of(sim)->work.count = 0;
    lay(sim, (Piece){prospect->tile, sim_held(sim).recipe});
    announce(sim, HOME_LAID);
}

static RecipeId uppermost(const Sim *sim, TilePoint tile) {
    RecipeId built = building_built_at(sim, tile);
    return built || !sim_outdoors(sim) ? built : recipe_of_floor(floors_at(sim, tile));
}

bool laying_consider_taking_up(const Sim *sim, Prospect *prospect) {
    RecipeId recipe = uppermost(sim, prospect->tile);
    bool by_hammer = sim_held(sim).item == ITEM_HAMMER && sim_has(sim, ITEM_HAMMER);
    prospect->object = RECIPES[recipe].builds;
    return recipe && (by_hammer || building_comes_up_by_hand(sim, recipe)) &&
           prospect_allow(sim, prospect, SAYING_OF(SAY_TAKE_UP_PIECE, fact(FACT_RECIPE, recipe)));
}

void laying_take_up(Sim *sim, const Prospect *prospect) {
    Piece piece = {prospect->tile, uppermost(sim, prospect->tile)};
    home_of(sim)->work.count = 0;
    lift(sim, piece);
    note(sim, piece);
    announce(sim, HOME_CLEARED);
}
