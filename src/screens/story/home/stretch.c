#include "screens/story/home/stretch.h"

#include "sim/features/home/plan.h"

enum { FIRST_REPEAT_TICKS = 15, REPEAT_TICKS = 5, HOUSE_WALLS = 8 /* of the smallest */ };

bool stretch_suits(const Sim *sim, bool by_mouse) {
    Held held = sim_held(sim);
    /* By keys, paths and bridges are still laid by holding use and walking. */
    bool spreads = by_mouse && RECIPES[held.recipe].shape == SHAPE_FILL;
    return sim_outdoors(sim) && sim_has(sim, ITEM_HAMMER) &&
           (held.item == ITEM_HAMMER || recipe_needs_hammer(held.recipe) || spreads);
}

bool stretch_begins_on(const Sim *sim, const Prospect *target, bool by_mouse) {
    Verb own = sim_held(sim).recipe ? VERB_BUILD : VERB_TAKE_UP;
    return stretch_suits(sim, by_mouse) && (target->verb == VERB_NONE || target->verb == own);
}

Stretch stretch_by_mouse(TilePoint from, TilePoint pointed) {
    return (Stretch){
        .phase = STRETCH_HELD, .by_mouse = true, .from = from, .to = from, .grabbed = pointed};
}

static DirectionInfo lead_of(Hands hands) {
    return hands.moving ? DIRECTIONS[hands.direction] : (DirectionInfo){0};
}

/* The key that brought the player here may still be down, and is given time to come up. */
Stretch stretch_by_keys(TilePoint from, Hands hands) {
    return (Stretch){.phase = STRETCH_HELD,
                     .from = from,
                     .to = from,
                     .across = {lead_of(hands).x, FIRST_REPEAT_TICKS},
                     .down = {lead_of(hands).y, FIRST_REPEAT_TICKS}};
}

static void reach(Stretch *stretch, int64_t x, int64_t y) {
    const int64_t most = LAY_SIDE_MAX - 1;
    stretch->to = tile_offset(stretch->from, CLAMP(x, -most, most), CLAMP(y, -most, most));
}

void stretch_follow_mouse(Stretch *stretch, TilePoint pointed) {
    reach(stretch, pointed.x - stretch->grabbed.x, pointed.y - stretch->grabbed.y);
}

static int32_t repeat(Repeat *axis, int32_t sign, bool tapped) {
    if (sign != axis->sign || tapped) {
        *axis = (Repeat){sign, FIRST_REPEAT_TICKS};
        return sign;
    }
    if (--axis->wait > 0) {
        return 0;
    }
    axis->wait = REPEAT_TICKS;
    return sign;
}

void stretch_follow_keys(Stretch *stretch, Hands hands) {
    int32_t x = repeat(&stretch->across, lead_of(hands).x, hands.across_tapped);
    int32_t y = repeat(&stretch->down, lead_of(hands).y, hands.down_tapped);
    reach(stretch, stretch->to.x - stretch->from.x + x, stretch->to.y - stretch->from.y + y);
}

void stretch_let_go(Stretch *stretch, const Sim *sim) {
    Plan plan;
    plan_clearing(&plan, sim, stretch->from, stretch->to);
    int32_t walls = 0;
    for (int32_t i = 0; i < plan.count; i++) {
        walls += object_has(RECIPES[plan.list[i].piece.recipe].builds, TRAIT_ENCLOSES);
    }
    stretch->phase = walls >= HOUSE_WALLS ? STRETCH_ASKING : STRETCH_RELEASED;
}

Command stretch_command(const Stretch *stretch, const Sim *sim) {
    bool clearing = sim_held(sim).recipe == RECIPE_NONE;
    Plan plan;
    plan_of_hand(&plan, sim, stretch->from, stretch->to);
    /* A plain click that has nothing to work on is a click like any other. */
    if (stretch->by_mouse && tile_equal(stretch->from, stretch->to) && plan.done == 0 &&
        (clearing || !recipe_needs_hammer(sim_held(sim).recipe))) {
        return (Command){COMMAND_GOTO, .tile = stretch->to};
    }
    return (Command){clearing ? COMMAND_CLEAR : COMMAND_LAY, .tile = stretch->from,
                     .to = stretch->to};
}
