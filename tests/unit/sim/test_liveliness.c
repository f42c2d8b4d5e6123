/* How many rooms hold something to do or to watch besides chopping. ROOMS sets how many are drawn
 * from each world. */
#include "support/stage.h"
#include "support/test.h"

#include <stdlib.h>

#include "sim/features/materials/materials.h"
#include "sim/features/night/sightings.h"
#include "sim/features/sea/sea.h"
#include "sim/features/wildlife/wildlife.h"

enum { WORLDS = 5, REACH = 2000 /* rooms each way */, WANTED_PERCENT = 80 };

typedef struct {
    int rooms;
    int ever;     /* in some hour and weather */
    int by_day;   /* at a fair noon */
    int in_sight; /* the same, not counting water that merely could be fished */
} Count;

static bool has_patch(const Sim *sim, RoomPoint room) {
    for (int32_t i = 0; i < ROOM_TILES; i++) {
        TilePoint at = area_tile(rooms_area(room, 0), i);
        if (materials_patch(sim, at, sim_tile_at(sim, at)).full) {
            return true;
        }
    }
    return false;
}

static bool has_water(const Sim *sim, RoomPoint room) {
    const Tile *tiles = world_room(sim->world, sim->player.level, room);
    for (size_t i = 0; i < ROOM_TILES; i++) {
        if (tile_footing(tiles[i]) == FOOTING_WATER) {
            return true;
        }
    }
    return false;
}

/* In whatever hour or weather. */
static bool has_wonder(const Sim *sim, RoomPoint room) {
    PatchPoint patch;
    Sighting sighting;
    for (int32_t i = 0; patch_next(rooms_area(room, 0), &i, &patch);) {
        if (sighting_in(sim, patch, (Sky){0}, &sighting)) {
            return true;
        }
    }
    return false;
}

static bool has_landmark(const Sim *sim, RoomPoint room) {
    Landmark found;
    return gen_nearest_landmark(sim_generator(sim), room_origin(room), rooms_area(room, 0), NULL,
                                NULL, &found);
}

static void count_room(const Sim *sim, RoomPoint room, Count *count) {
    Animal animals[ANIMALS_A_ROOM];
    bool in_sight = wildlife_of_room(sim, room, animals) > 0 || has_patch(sim, room) ||
                    flotsam_in(sim, room).count > 0 || sight_in(sim, room).kind != SIGHT_NONE ||
                    has_landmark(sim, room);
    bool by_day = in_sight || has_water(sim, room);
    count->rooms++;
    count->in_sight += in_sight;
    count->by_day += by_day;
    count->ever += by_day || has_wonder(sim, room);
}

static void report(const char *name, Count count) {
    print_message("%s: of %d rooms, %d ever, %d on a fair day, %d of those without fishing\n", name,
                  count.rooms, count.ever, count.by_day, count.in_sight);
}

TEST(four_rooms_in_five_hold_something_even_on_a_fair_day) {
    const char *asked = getenv("ROOMS");
    int rooms = asked ? (int)strtol(asked, NULL, 10) : 100;
    Count sea = {0};
    for (uint64_t seed = 1; seed <= WORLDS; seed++) {
        Sim *sim = stage_world(seed);
        Random random = random_seeded(seed, 15);
        Count all = {0};
        sim_step(sim, (Command){.kind = COMMAND_STORY});
        stage_set_sky(sim, 12 * 60, false);
        while (all.rooms < rooms) {
            RoomPoint room = {random_between(&random, -REACH, REACH), 0};
            room.gy = random_between(&random, -REACH, REACH);
            TilePoint middle = tile_offset(room_origin(room), ROOM_WIDTH / 2, ROOM_HEIGHT / 2);
            count_room(sim, room, &all);
            if (sim_tile_at(sim, middle).biome == BIOME_SEA) {
                count_room(sim, room, &sea);
            }
        }
        report("a world", all);
        assert_true(all.ever * 100 >= rooms * WANTED_PERCENT);
        assert_true(all.by_day * 100 >= rooms * WANTED_PERCENT);
        sim_destroy(sim);
    }
    report("their open sea", sea);
    /* All of the sea can be fished, so that alone would prove nothing. */
    assert_true(sea.rooms > 0 && sea.in_sight * 100 >= sea.rooms * WANTED_PERCENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_rooms_in_five_hold_something_even_on_a_fair_day),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
