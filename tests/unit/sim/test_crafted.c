/* States that no play leads to, which the fuzzer found would load and then play on into one that
 * would not. They are made here, since its own files go stale as the story's rows change. */
#include "support/stage.h"
#include "support/test.h"

#include "sim/features/beacons/beacons.h"
#include "sim/features/threads/threads.h"

static Sim *reloaded(Sim *sim) {
    Sim *copy = stage_reload(sim);
    sim_destroy(sim);
    return copy;
}

static void use_beacon(Sim *sim, TilePoint beacon) {
    sim->player.items[ITEM_WOOD] = BEACON_WOOD;
    stage_put_player(sim, tile_toward(beacon, SOUTH));
    stage_use(sim, SLOT_AXE, NORTH);
}

TEST(a_lit_beacon_that_looks_dark_is_not_counted_twice) {
    Sim *sim = stage_world(5);
    Beacons *beacons = beacons_of(sim);
    while (beacons->leg < EXPEDITION_BEACONS) {
        sim->player.items[ITEM_EMBER] = 1;
        use_beacon(sim, beacons->sought);
    }
    sim_put_object(sim, sim_place(sim, beacons->origin), OBJECT_BEACON);
    sim = reloaded(sim);
    use_beacon(sim, beacons_of(sim)->origin);
    assert_int_equal(beacons_of(sim)->lit, EXPEDITION_BEACONS);
    sim_destroy(reloaded(sim));
}

static int32_t hear_rumour(Sim *sim) {
    const Thread *thread =
        threads_open(sim, (Request){ERRAND_RUMOUR, .giver = who_keeper(KEEPER_WREN)});
    assert_non_null(thread);
    return thread->number;
}

TEST(a_thread_takes_no_number_that_is_in_use) {
    Sim *sim = stage_world(5);
    stage_stock(sim);
    int32_t first = hear_rumour(sim);
    threads_of(sim)->last_number = first - 1;
    sim = reloaded(sim);
    assert_int_not_equal(hear_rumour(sim), first);
    sim_destroy(reloaded(sim));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lit_beacon_that_looks_dark_is_not_counted_twice),
        cmocka_unit_test(a_thread_takes_no_number_that_is_in_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
