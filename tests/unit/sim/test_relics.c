#include "sim/features/beacons/beacons.h"
#include "sim/features/wildlife/wildlife.h"
#include "support/stage.h"
#include "support/test.h"

static int64_t haste(Sim *sim) {
    sim->player.items[ITEM_BERRIES] = 1;
    stage_use(sim, SLOT_BERRIES, EAST);
    return sim->player.haste;
}

static int64_t calm(Sim *sim) {
    wildlife_of(sim)->animals[0] =
        (Animal){ANIMAL_DEER, sim->player.position.room,
                 position_at(tile_toward(sim_tile(sim), EAST)), .patience = 99};
    stage_wait(sim, 1);
    return wildlife_of(sim)->animals[0].mood == MOOD_RESTING;
}

static int64_t wood(Sim *sim) {
    stage_use(sim, SLOT_AXE, WEST);
    return sim->player.items[ITEM_WOOD];
}

static int64_t view(Sim *sim) {
    sim->player.items[ITEM_WOOD] = BEACON_WOOD;
    stage_put_player(sim, tile_toward(beacons_of(sim)->sought, SOUTH));
    stage_use(sim, SLOT_AXE, NORTH);
    return sim->explored;
}

static int64_t rowed(Sim *sim) {
    sim->player.items[ITEM_BOAT] = 1;
    stage_move(sim, SOUTH, 30);
    return position_pixel(sim->player.position).y;
}

static int64_t loot(Sim *sim) {
    stage_use(sim, SLOT_AXE, NORTH);
    const int32_t *items = sim->player.items;
    return items[ITEM_WOOD] + items[ITEM_STONE] + items[ITEM_BERRIES] + items[ITEM_CRYSTAL];
}

static int64_t ran(Sim *sim) {
    for (int tick = 0; tick < 100; tick++) {
        sim_step(sim, (Command){.kind = COMMAND_MOVE, .direction = EAST, .run = true});
    }
    return position_pixel(sim->player.position).x;
}

static int64_t mapped(Sim *sim) {
    ran(sim);
    ran(sim);
    return sim->explored;
}

TEST(each_power_does_what_its_relic_says) {
    static int64_t (*const MEASURES[RELIC_COUNT])(Sim *) = {
        [RELIC_BEE] = haste,       [RELIC_FLUTE] = calm,  [RELIC_ACORN] = wood,
        [RELIC_CHART] = view,      [RELIC_FLOAT] = rowed, [RELIC_CROWN] = loot,
        [RELIC_SPYGLASS] = mapped, [RELIC_FEATHER] = ran};
    for (RelicId relic = 0; relic < RELIC_COUNT; relic++) {
        assert_int_equal(RELICS[relic].has_power, MEASURES[relic] != NULL);
        if (MEASURES[relic]) {
            Sim *without = STAGE(".$", "T3", ".~", ".~", ".~", ".~");
            Sim *with = stage_reload(without);
            id_set_add(&with->journal.relics, relic);
            assert_true(MEASURES[relic](with) > MEASURES[relic](without));
            sim_destroy(with);
            sim_destroy(without);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_power_does_what_its_relic_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
