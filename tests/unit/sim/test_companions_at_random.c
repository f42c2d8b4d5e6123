/* Random commands among animals and crags. COMMANDS in the environment sets how many. */
#include "support/stage.h"
#include "support/suitor.h"
#include "support/test.h"

#include <stdlib.h>

enum { WORLDS = 8, RELOAD_EVERY = 197, GROUND_REACH = 12 };

/* Crags and pools all round, the goat and some others won, and the rest wild near by. */
static Sim *menagerie(uint64_t seed) {
    static const GroundId MIXTURE[] = {GROUND_ROCK,  GROUND_ROCK,  GROUND_DEEP, GROUND_SHALLOW,
                                       GROUND_GRASS, GROUND_GRASS, GROUND_GRASS};
    Sim *sim = seed == 0 ? stage_world_at(seed, (RoomPoint){ROOM_LIMIT, -9}) : stage_world(seed);
    sim_step(sim, (Command){.kind = COMMAND_STORY});
    sim->player.items[ITEM_BOAT] = seed % 2 == 0;
    Random random = random_seeded(seed, 1);
    for (int32_t y = -GROUND_REACH; y <= GROUND_REACH; y++) {
        for (int32_t x = -GROUND_REACH; x <= GROUND_REACH; x++) {
            TilePoint tile = tile_offset(sim_tile(sim), x, y);
            GroundId ground = MIXTURE[random_below(&random, COUNT_OF(MIXTURE))];
            if (tile_in_world(tile) && sim_tile_at(sim, tile).object == OBJECT_NONE &&
                MAX(ABS(x), ABS(y)) > 2) {
                world_edit(sim->world, sim_place(sim, tile), ground, OBJECT_NONE);
            }
        }
    }
    for (CompanionId id = COMPANION_NONE + 1; id < COMPANION_COUNT; id++) {
        sim->player.items[COMPANIONS[id].food] = 50;
        if (id == COMPANION_GOAT || (id + seed) % 2 == 0) {
            suitor_grant(sim, id);
        } else {
            suitor_release(sim, id, tile_toward(sim_tile(sim), id % DIRECTION_COUNT));
        }
    }
    return sim;
}

/* A wanderer who often thinks of the goat. */
static Command next_command(Wanderer *wanderer, const Sim *sim) {
    const Companions *companions = companions_of(sim);
    uint32_t whim = random_below(&wanderer->random, 400);
    if (whim < 2) {
        return (Command){COMMAND_CALL,
                         .number = whim ? COMPANION_GOAT
                                        : random_between(&wanderer->random, 0, COMPANION_COUNT)};
    }
    if (whim < 6 && companions->along.id) {
        return (Command){COMMAND_VISIT, .tile = position_tile(companions->along.position)};
    }
    return wanderer_next(wanderer, sim);
}

static void assert_free(const Sim *sim) {
    PixelPoint feet = position_pixel(sim->player.position);
    for (int corner = 0; corner < 4; corner++) {
        PixelPoint toe = {feet.x + (corner % 2 ? 4 : -5), feet.y + (corner / 2 ? 3 : -4)};
        assert_true(move_can_enter(sim, pixel_tile(toe)));
    }
}

TEST(nobody_is_trapped_and_saving_changes_nothing_that_follows) {
    const char *asked = getenv("COMMANDS");
    long commands = asked ? strtol(asked, NULL, 10) : 20000;
    int32_t climbing = 0, courting = 0, working = 0;
    for (uint64_t seed = 0; seed < WORLDS; seed++) {
        Sim *straight = menagerie(seed);
        Sim *broken = stage_reload(straight);
        Wanderer wanderer = {.random = random_seeded(seed, 5)};
        for (long i = 1; i <= commands / WORLDS; i++) {
            Command command = next_command(&wanderer, straight);
            sim_step(straight, command);
            sim_step(broken, command);
            assert_free(straight);
            climbing += sim_on_opened_ground(straight);
            courting += companions_of(straight)->guest.phase == GUEST_PLAYING;
            working += companions_of(straight)->doing == DOING_WORKING;
            if (i % RELOAD_EVERY == 0) {
                Sim *loaded = stage_reload(broken);
                sim_destroy(broken);
                broken = loaded;
                assert_int_equal(sim_digest(broken), sim_digest(straight));
            }
        }
        sim_destroy(straight);
        sim_destroy(broken);
    }
    assert_true(climbing > 0 && courting > 0 && working > 0);
}

TEST(a_damaged_row_is_refused_or_safe_to_play) {
    const Place only = {OUTDOORS, {0, 0}};
    Sim *sound = menagerie(1);
    Wanderer wanderer = {.random = random_seeded(2, 2)};
    int refused = 0;
    for (int trial = 0; trial < 100; trial++) {
        sim_step(sound, next_command(&wanderer, sound));
        Ledger *ledger = ledger_copy(sim_commit(sound));
        Bytes row;
        Buffer damaged = {0};
        assert_true(ledger_get(ledger, ROW_COMPANIONS, only, &row));
        buffer_append(&damaged, row.data, row.size);
        uint32_t at = random_below(&wanderer.random, (uint32_t)MIN(row.size, 40));
        damaged.data[at] = (uint8_t)random_below(&wanderer.random, trial % 2 ? 256 : 18);
        ledger_put(ledger, ROW_COMPANIONS, only, buffer_bytes(&damaged));
        buffer_free(&damaged);
        Error error;
        Sim *sim = sim_restore(ledger, &error);
        refused += !sim;
        if (sim) {
            stage_wait(sim, 20);
            sim_destroy(stage_reload(sim));
        }
        sim_destroy(sim);
    }
    assert_in_range(refused, 10, 95);
    sim_destroy(sound);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_is_trapped_and_saving_changes_nothing_that_follows),
        cmocka_unit_test(a_damaged_row_is_refused_or_safe_to_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
