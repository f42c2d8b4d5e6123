/* Every item comes from somewhere and is good for something, and every recipe can be learned and
 * afforded. It is all read from the tables, or from play where a rule rather than a table gives. */
#include "support/stage.h"
#include "support/test.h"

#include "content/catches.h"
#include "content/companions.h"
#include "content/crops.h"
#include "content/materials.h"
#include "content/people.h"
#include "content/sea.h"
#include "content/wonders.h"
#include "sim/features/home/home.h"
#include "verify/solve.h"

typedef struct {
    bool has[ITEM_COUNT];
} ItemSet;

/* What the first three beacons showed: they and their cave hand things over by rule. */
typedef struct {
    Sim *sim;
    ItemSet first, carried, spent;
} Expedition;

static Expedition expedition;

static void watch_the_pack(void *context, Command command) {
    Expedition *seen = context;
    const Player before = seen->sim->player;
    sim_step(seen->sim, command);
    for (ItemId item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        seen->carried.has[item] |= sim_has(seen->sim, item);
        seen->spent.has[item] |= seen->sim->player.items[item] < before.items[item];
    }
}

static int play_an_expedition(__attribute__((unused)) void **state) {
    Error error;
    expedition.sim = stage_world(1);
    for (ItemId item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        expedition.first.has[item] = sim_has(expedition.sim, item);
    }
    bool solved = solve_expedition(expedition.sim, watch_the_pack, &expedition, &error);
    sim_destroy(expedition.sim);
    return !solved;
}

static void add(ItemSet *set, const Stack *stacks, size_t count) {
    for (size_t i = 0; i < count; i++) {
        set->has[stacks[i].item] |= stacks[i].count > 0;
    }
}

static void add_what_is_found(ItemSet *got) {
    for (int32_t object = 0; object < OBJECTS_OF_THE_LAND; object++) {
        add(got, &OBJECTS[object].yield, OBJECTS[object].verb != VERB_NONE);
    }
    for (size_t i = 0; i < SOURCE_COUNT; i++) {
        add(got, &SOURCES[i].yield, SOURCES[i].patch == SPRITE_NONE || SOURCES[i].chance > 0);
    }
    for (WonderId id = WONDER_NONE + 1; id < WONDER_COUNT; id++) {
        got->has[WONDERS[id].gift] = true;
    }
    for (KeeperId id = 0; id < KEEPER_COUNT; id++) {
        got->has[KEEPERS[id].gift] |= KEEPERS[id].tower > 0;
    }
}

static void add_what_is_earned(ItemSet *got) {
    for (CropId id = CROP_NONE + 1; id < CROP_COUNT; id++) {
        add(got, &CROPS[id].yield, got->has[CROPS[id].seeds]);
    }
    for (CatchId id = CATCH_NONE + 1; id < CATCH_COUNT; id++) {
        got->has[ITEM_FISH] |= got->has[ITEM_ROD] && CATCHES[id].plenty > 0;
    }
    for (CompanionId id = COMPANION_NONE + 1; id < COMPANION_COUNT; id++) {
        add(got, COMPANIONS[id].finds, got->has[COMPANIONS[id].food] ? COMPANION_FINDS_MAX : 0);
    }
    for (FlotsamKind kind = 0; kind < FLOTSAM_COUNT && got->has[ITEM_BOAT]; kind++) {
        add(got, FLOTSAM[kind].holds.stacks, HOARD_STACKS_MAX);
    }
    for (size_t i = 0; i < COUNT_OF(BURIED) && got->has[ITEM_SPADE]; i++) {
        add(got, BURIED[i].stacks, HOARD_STACKS_MAX);
    }
}

/* Shops and lucky finds are left out: nothing may hang on them. Nothing is its own source, either,
 * as a heron would be of the fish that wins it. */
static ItemSet obtainable(void) {
    ItemSet got = expedition.carried;
    add_what_is_found(&got);
    for (int32_t round = 0; round < ITEM_COUNT; round++) {
        add_what_is_earned(&got);
    }
    return got;
}

TEST(every_item_has_a_source) {
    ItemSet got = obtainable();
    for (ItemId item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        if (!got.has[item] || ITEMS[item].source[0] == '\0') {
            fail_msg("%s comes from nowhere", ITEMS[item].name);
        }
    }
}

/* A bit for each verb that is possible, and the last for water that can be entered. */
static uint64_t abilities(ItemId tool, bool owned) {
    Sim *sim = STAGE("3.O~~~");
    stage_stock(sim);
    sim_put_object(sim, sim_place(sim, stage_tile(0, 1)), OBJECT_TIMBER_WALL);
    sim_step(sim, (Command){COMMAND_SELECT, .held.item = tool});
    sim->player.items[tool] = owned;
    uint64_t able = (uint64_t)move_can_enter(sim, stage_tile(3, 0)) << VERB_COUNT;
    for (int32_t column = 0; column < 5; column++) {
        stage_put_player(sim, stage_tile(column, 0));
        sim->player.rowing = tile_footing(sim_tile_at(sim, sim_tile(sim))) == FOOTING_WATER;
        for (Direction way = NORTH; way < DIRECTION_COUNT; way += 2) {
            sim->player.facing = way;
            Prospect prospect = sim_prospect(sim);
            able |= (uint64_t)prospect.possible << prospect.verb;
        }
    }
    if (tool == ITEM_HAMMER) {
        sim_step(sim, (Command){COMMAND_SELECT, .held.recipe = RECIPE_TIMBER_WALL});
        able |= (uint64_t)sim_prospect_at(sim, stage_tile(1, 1)).possible << VERB_BUILD;
    }
    sim_destroy(sim);
    return able;
}

/* Being sold is not counted as a use, nor is being sown unless the crop has one. */
static ItemSet useful(void) {
    ItemSet used = expedition.spent;
    for (RecipeId id = RECIPE_NONE + 1; id < RECIPE_COUNT; id++) {
        add(&used, RECIPES[id].cost.stacks, COST_STACKS_MAX);
    }
    for (CompanionId id = COMPANION_NONE + 1; id < COMPANION_COUNT; id++) {
        used.has[COMPANIONS[id].food] = true;
    }
    for (CropId id = CROP_NONE + 1; id < CROP_COUNT; id++) {
        used.has[CROPS[id].seeds] |= used.has[CROPS[id].yield.item];
    }
    /* A tool must let the player do something new. One that nobody is ever without is passed. */
    for (ItemId item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        if (ITEMS[item].most == 1 && !used.has[item]) {
            used.has[item] =
                expedition.first.has[item] || (abilities(item, true) & ~abilities(item, false));
        }
    }
    return used;
}

TEST(every_item_has_a_use) {
    ItemSet used = useful();
    for (ItemId item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        if (!used.has[item]) {
            fail_msg("%s is good for nothing", ITEMS[item].name);
        }
    }
}

TEST(every_recipe_can_be_afforded) {
    ItemSet got = obtainable();
    for (RecipeId id = RECIPE_NONE + 1; id < RECIPE_COUNT; id++) {
        const Stack *stacks = RECIPES[id].cost.stacks;
        assert_true(stacks[0].count > 0);
        for (size_t i = 0; i < COST_STACKS_MAX && stacks[i].count > 0; i++) {
            if (!got.has[stacks[i].item] || stacks[i].count > ITEMS[stacks[i].item].most) {
                fail_msg("%s takes too much %s", RECIPES[id].name, ITEMS[stacks[i].item].name);
            }
        }
    }
}

/* Vaults, errands, buried chests and shops all teach whatever home_next_recipe names. */
TEST(every_recipe_can_be_learned) {
    Sim *sim = stage_world(1);
    sim_step(sim, (Command){.kind = COMMAND_STORY});
    for (RecipeId next; (next = home_next_recipe(sim)) != RECIPE_NONE;) {
        assert_false(sim_knows_recipe(sim, next));
        sim_step(sim, (Command){0});
        inventory_learn(sim, sim_tile(sim), next);
    }
    for (RecipeId id = RECIPE_NONE + 1; id < RECIPE_COUNT; id++) {
        if (!sim_can_hold(sim, (Held){.recipe = id})) {
            fail_msg("nobody teaches the %s", RECIPES[id].name);
        }
    }
    sim_destroy(sim);
}

static void assert_no_profit_from(Deal sale) {
    for (TradeId buyer = 0; buyer < TRADE_COUNT; buyer++) {
        for (size_t i = 0; i < PURCHASES; i++) {
            Deal back = TRADES[buyer].buys[i];
            if (back.goods.item == sale.goods.item &&
                back.crystals * sale.goods.count > sale.crystals * back.goods.count) {
                fail_msg("%s can be bought and sold at a profit", ITEMS[sale.goods.item].name);
            }
        }
    }
}

TEST(trade_takes_what_can_be_had_and_makes_no_crystals_from_nothing) {
    ItemSet got = obtainable();
    for (TradeId id = 0; id < TRADE_COUNT; id++) {
        for (size_t i = 0; i < PURCHASES; i++) {
            assert_true(got.has[TRADES[id].buys[i].goods.item]);
        }
        for (size_t i = 0; i < SALES; i++) {
            assert_no_profit_from(TRADES[id].sells[i]);
        }
    }
    for (size_t i = 0; i < PEDLAR_WARES; i++) {
        assert_no_profit_from(PEDLAR_PACK[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_item_has_a_source),
        cmocka_unit_test(every_item_has_a_use),
        cmocka_unit_test(every_recipe_can_be_afforded),
        cmocka_unit_test(every_recipe_can_be_learned),
        cmocka_unit_test(trade_takes_what_can_be_had_and_makes_no_crystals_from_nothing),
    };
    return cmocka_run_group_tests(tests, play_an_expedition, NULL);
}
