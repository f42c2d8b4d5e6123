/* COMMANDS in the environment sets how many random commands are given. */
#include "support/stage.h"
#include "support/test.h"

#include <stdlib.h>

#include "sim/core/path.h"
#include "sim/core/prospect.h"
#include "sim/features/beacons/beacons.h"

enum { WORLDS = 8, RELOAD_EVERY = 700 };

/* Well supplied, and by turns at the camp, in the ember cave, on the shore and far away. */
static Sim *adventurer(uint64_t seed) {
    Sim *sim =
        seed % 4 == 3 ? stage_world_at(seed, (RoomPoint){ROOM_LIMIT, -9}) : stage_world(seed);
    for (ItemId item = ITEM_AXE; item <= ITEM_BERRIES; item++) {
        sim->player.items[item] = MIN(ITEMS[item].most, 300);
    }
    const Generator *generator = world_generator(sim->world);
    Landmark second =
        gen_next_beacon(generator, (Landmark){LANDMARK_BEACON, beacons_of(sim)->sought});
    if (seed % 4 == 1) {
        stage_put_player(sim, tile_toward(gen_ember_cave(generator, second).tile, SOUTH));
        stage_use(sim, SLOT_AXE, NORTH);
    } else if (seed % 4 == 2) {
        stage_put_player(sim, tile_toward(gen_next_beacon(generator, second).tile, SOUTH));
    }
    return sim;
}

TEST(saving_and_loading_changes_nothing_that_follows) {
    const char *asked = getenv("COMMANDS");
    long commands = asked ? strtol(asked, NULL, 10) : 60000;
    uint64_t verbs = 0;
    bool sailed = false;
    bool caved = false;
    for (uint64_t seed = 0; seed < WORLDS; seed++) {
        Sim *straight = adventurer(seed);
        Sim *broken = stage_reload(straight);
        Wanderer wanderer = {.random = random_seeded(seed, 3)};
        for (long i = 1; i <= commands / WORLDS; i++) {
            Command command = wanderer_next(&wanderer, straight);
            sim_step(straight, command);
            sim_step(broken, command);
            Player *player = &straight->player;
            assert_true(path_passable(
                world_tile(straight->world, player->level, sim_tile(straight)), true));
            sailed = sailed || player->rowing;
            caved = caved || player->level.floor > 0;
            if (i % RELOAD_EVERY == 0) {
                Sim *loaded = stage_reload(broken);
                sim_destroy(broken);
                broken = loaded;
                assert_int_equal(sim_digest(broken), sim_digest(straight));
                assert_int_equal(broken->explored, straight->explored);
            }
        }
        assert_int_equal(sim_digest(broken), sim_digest(straight));
        verbs |= straight->journal.verbs.words[0];
        sim_destroy(straight);
        sim_destroy(broken);
    }
    uint32_t wanted = 1U << VERB_CHOP | 1U << VERB_PICK | 1U << VERB_BUILD | 1U << VERB_TAKE_UP;
    assert_int_equal(verbs & wanted, wanted);
    assert_true(sailed && caved);
}

TEST(the_digest_sees_the_state_but_not_the_spelling) {
    Seed seeds[2];
    Error error;
    assert_true(seed_read("hello", &seeds[0], &error) && seed_read("HELLO", &seeds[1], &error));
    Sim *lower = sim_create(&seeds[0]);
    Sim *upper = sim_create(&seeds[1]);
    assert_int_equal(sim_digest(lower), sim_digest(upper));
    Sim *loaded = stage_reload(upper);
    assert_string_equal(loaded->seed.typed, "HELLO");
    sim_step(upper, (Command){.kind = COMMAND_PIN, .text = "here"});
    assert_int_not_equal(sim_digest(lower), sim_digest(upper));
    sim_destroy(loaded);
    sim_destroy(lower);
    sim_destroy(upper);
}

typedef struct {
    Ledger *ledger;
    Random *random;
} Vandal;

static void import_damaged(void *context, Bytes key, Bytes value) {
    Vandal *vandal = context;
    Buffer copy = {0};
    buffer_append(&copy, value.data, value.size);
    if (copy.size > 0 && random_below(vandal->random, 4) == 0) {
        uint32_t at = random_below(vandal->random, (uint32_t)copy.size);
        copy.data[at] = (uint8_t)random_next(vandal->random);
    }
    Error error;
    assert_true(ledger_import(vandal->ledger, key, buffer_bytes(&copy), &error));
    buffer_free(&copy);
}

TEST(damaged_rows_are_refused_or_safe_to_play) {
    Sim *sound = adventurer(1);
    Wanderer wanderer = {.random = random_seeded(4, 4)};
    int refused = 0;
    for (int trial = 0; trial < 200; trial++) {
        sim_step(sound, wanderer_next(&wanderer, sound));
        Vandal vandal = {ledger_create(), &wanderer.random};
        ledger_export(sim_commit(sound), import_damaged, &vandal);
        Error error;
        Sim *sim = sim_restore(vandal.ledger, &error);
        refused += !sim;
        for (int i = 0; sim && i < 20; i++) {
            sim_step(sim, wanderer_next(&wanderer, sim));
        }
        sim_destroy(sim);
    }
    assert_in_range(refused, 20, 180);
    sim_destroy(sound);
}

TEST(a_long_route_is_thinned_but_keeps_its_ends) {
    Sim *sim = stage_world(2);
    TilePoint start = sim_tile(sim);
    stage_clear(sim, (TileArea){start.x, start.y, 9, 1});
    for (int i = 0; i < ROUTE_POINTS_MAX + 100; i++) {
        stage_move(sim, i % 2 ? WEST : EAST, 56);
    }
    assert_in_range(sim->route.count, ROUTE_POINTS_MAX / 2, ROUTE_POINTS_MAX - 100);
    assert_true(tile_equal(sim->route.points[0].tile, start));
    assert_true(tile_distance(sim->route.points[sim->route.count - 1].tile, sim_tile(sim)) < 5);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_and_loading_changes_nothing_that_follows),
        cmocka_unit_test(the_digest_sees_the_state_but_not_the_spelling),
        cmocka_unit_test(damaged_rows_are_refused_or_safe_to_play),
        cmocka_unit_test(a_long_route_is_thinned_but_keeps_its_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
