/* Whatever the order of building, taking up, saving and loading: no material is made or lost, and
 * the player, the landmarks and the travel points can all still be reached. */
#include "support/stage.h"
#include "support/test.h"

#include "sim/core/path.h"
#include "sim/features/home/floors.h"
#include "sim/features/home/home.h"

enum { SEEDS = 6, STROKES = 250, SITE_TILES = 5, MARGIN = 4 };

typedef struct {
    int64_t items[ITEM_COUNT];
} Wealth;

typedef struct {
    Sim *sim;
    Random random;
    TilePoint doorstep; /* of a landmark, in the middle of the site */
    TileArea bounds;    /* round all that can be built */
    int32_t laid, cleared, kept_open;
} Site;

static void add_worth(Wealth *wealth, RecipeId recipe) {
    for (size_t i = 0; i < COST_STACKS_MAX; i++) {
        wealth->items[RECIPES[recipe].cost.stacks[i].item] += RECIPES[recipe].cost.stacks[i].count;
    }
}

static Wealth wealth_of(const Site *site) {
    Wealth wealth = {0};
    for (ItemId item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        wealth.items[item] = site->sim->player.items[item] + home_spare(site->sim, item);
    }
    TileArea area = site->bounds;
    for (int32_t i = 0; i < area.width * area.height; i++) {
        TilePoint tile = {area.x + i % area.width, area.y + i / area.width};
        add_worth(&wealth, recipe_of(stage_object(site->sim, tile)));
        add_worth(&wealth, recipe_of_floor(floors_at(site->sim, tile)));
    }
    return wealth;
}

/* By the game's own pathfinder, which shares no search with the rule under test. */
static void assert_way_out(const Site *site, TilePoint from) {
    Means means = {true, true, true};
    TileArea area = site->bounds;
    bool out = false;
    assert_true(path_passable(sim_tile_at(site->sim, from), true));
    for (int corner = 0; corner < 4 && !out; corner++) {
        TilePoint far = {area.x + corner % 2 * (area.width - 1),
                         area.y + corner / 2 * (area.height - 1)};
        PathQuery query = {OUTDOORS, tile_surroundings(site->doorstep, 32, 32), from,
                           tile_surroundings(far, 1, 1), .means = means};
        out = path_exists(site->sim->world, query);
    }
    assert_true(out);
}

static TilePoint any_tile(Site *site) {
    TilePoint tile = site->doorstep;
    tile.x += random_between(&site->random, -SITE_TILES, SITE_TILES);
    tile.y += random_between(&site->random, -SITE_TILES, SITE_TILES);
    return tile;
}

static Held any_held(Site *site) {
    static const Held OFTEN[] = {{.item = ITEM_HAMMER},          {.recipe = RECIPE_TIMBER_WALL},
                                 {.recipe = RECIPE_STONE_WALL},  {.recipe = RECIPE_WINDOW},
                                 {.recipe = RECIPE_HEARTHSTONE}, {.recipe = RECIPE_HEDGE}};
    if (random_below(&site->random, 2)) {
        return OFTEN[random_below(&site->random, COUNT_OF(OFTEN))];
    }
    return (Held){.recipe = 1 + random_below(&site->random, RECIPE_COUNT - 1)};
}

static void do_anything(Site *site) {
    Sim *sim = site->sim;
    Held held = any_held(site);
    sim_step(sim, (Command){COMMAND_SELECT, .held = held});
    Command command = {held.recipe ? COMMAND_LAY : COMMAND_CLEAR, .tile = any_tile(site)};
    command.to = any_tile(site);
    uint32_t choice = random_below(&site->random, 8);
    if (choice == 0) {
        /* Stopped part of the way, so that the feet lie across tiles. */
        sim_step(sim, (Command){COMMAND_GOTO, .tile = command.tile, .run = true});
        stage_wait(sim, random_between(&site->random, 1, 40));
        return;
    }
    if (choice == 1) {
        sim_step(sim, (Command){COMMAND_FACE,
                                .direction = random_below(&site->random, DIRECTION_COUNT)});
        Prospect ahead = sim_prospect(sim);
        if ((ahead.verb == VERB_BUILD || ahead.verb == VERB_TAKE_UP) &&
            area_contains(tile_surroundings(site->doorstep, SITE_TILES, SITE_TILES), ahead.tile)) {
            command.kind = COMMAND_USE;
        }
    }
    const Events *events = sim_step(sim, command);
    const Event *done = events_find(events, EVENT_HOME);
    site->laid += done && done->subject == HOME_LAID;
    site->cleared += done && done->subject == HOME_CLEARED;
    site->kept_open += events_find(events, EVENT_REFUSED) &&
                       events->refusal.sentence >= SAY_SHUTS_YOU_IN &&
                       events->refusal.sentence <= SAY_SHUTS_ARRIVALS_IN;
}

static void save_and_load(Site *site) {
    Sim *loaded = stage_reload(site->sim);
    assert_int_equal(sim_digest(loaded), sim_digest(site->sim));
    sim_destroy(site->sim);
    site->sim = loaded;
}

/* Round the camp in some worlds, and round a beacon in the others. */
static Site open_site(uint64_t seed) {
    Site site = {stage_world(seed), random_seeded(seed, 15), .laid = 0};
    stage_stock(site.sim);
    site.doorstep = site.sim->home;
    if (seed % 2) {
        Landmark beacon = gen_nearest_beacon(sim_generator(site.sim), site.doorstep);
        site.doorstep = tile_toward(beacon.tile, SOUTH);
        stage_put_player(site.sim, site.doorstep);
    }
    site.bounds = tile_surroundings(site.doorstep, SITE_TILES + MARGIN, SITE_TILES + MARGIN);
    return site;
}

TEST(no_order_of_strokes_and_saves_loses_material_or_shuts_a_way) {
    int32_t kept_open = 0;
    int32_t spared = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Site site = open_site(seed);
        Wealth wealth = wealth_of(&site);
        for (int32_t i = 0; i < STROKES; i++) {
            if (i % 50 == 25) {
                wealth.items[ITEM_WOOD] +=
                    ITEMS[ITEM_WOOD].most - site.sim->player.items[ITEM_WOOD];
                site.sim->player.items[ITEM_WOOD] = ITEMS[ITEM_WOOD].most;
            }
            do_anything(&site);
            if (random_below(&site.random, 25) == 0) {
                save_and_load(&site);
            }
            Wealth now = wealth_of(&site);
            assert_memory_equal(&now, &wealth, sizeof wealth);
            assert_way_out(&site, sim_tile(site.sim));
            assert_way_out(&site, site.doorstep);
            for (size_t point = 1; point < travel_count(site.sim); point++) {
                assert_way_out(&site, travel_point(site.sim, point).tile);
            }
            spared += home_spare(site.sim, ITEM_WOOD) > 0;
        }
        assert_true(site.laid > STROKES / 5 && site.cleared > 3);
        kept_open += site.kept_open;
        sim_destroy(site.sim);
    }
    assert_true(kept_open > 10 && spared > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_order_of_strokes_and_saves_loses_material_or_shuts_a_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
