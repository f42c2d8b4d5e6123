#include <stdlib.h>

#include "gen/rivers.h"
#include "support/test.h"
#include "verify/flood.h"

enum { SEEDS = 3, REACH = 9 /* regions */ };

/* What was seen of all the rivers in some part of a world. */
typedef struct {
    Ledger *ledger;
    World *world;
    Rivers rivers;
    int32_t reaches, joins, widenings, lakes, mouths, midstream;
} Watershed;

static bool is_water(__attribute__((unused)) Level level, __attribute__((unused)) TilePoint at,
                     Tile tile) {
    return GROUNDS[tile.ground].footing == FOOTING_WATER;
}

/* Whether water leads from one corner to the other, over the borders of any rooms between. */
static bool flows_between(World *world, TilePoint from, TilePoint to) {
    TileArea bounds = {MIN(from.x, to.x) - 30, MIN(from.y, to.y) - 30,
                       (int32_t)ABS(from.x - to.x) + 60, (int32_t)ABS(from.y - to.y) + 60};
    Flood flood = flood_fill(world, OUTDOORS, bounds, from, is_water);
    bool flows = flood_has(&flood, to);
    flood_free(&flood);
    return flows;
}

static void follow_reach(Watershed *shed, Region region) {
    const Corner *corner = rivers_corner(&shed->rivers, region);
    Region next = region_toward(region, corner->outflow);
    const Corner *below = rivers_corner(&shed->rivers, next);
    const Generator *generator = world_generator(shed->world);
    assert_true(terrain_at(&generator->terrain, below->tile).continent <
                terrain_at(&generator->terrain, corner->tile).continent);
    assert_true(flows_between(shed->world, corner->tile, below->tile));
    shed->reaches++;
    shed->midstream += gen_river_at(generator, corner->tile);
    shed->widenings += rivers_radius(below) > rivers_radius(corner);
    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        const Corner *other = rivers_corner(&shed->rivers, region_toward(next, side));
        shed->joins += other != corner && rivers_radius(other) > 0 &&
                       other->outflow == (side + 4) % DIRECTION_COUNT;
    }
    if (rivers_radius(below) > 0) {
        return;
    }
    assert_int_equal(below->outflow, NO_OUTFLOW);
    shed->mouths += below->at_sea;
    shed->lakes += !below->at_sea;
    for (Direction side = NORTH; side < DIRECTION_COUNT && !below->at_sea; side += 2) {
        TilePoint out = tile_offset(below->tile, 3 * DIRECTIONS[side].x, 3 * DIRECTIONS[side].y);
        assert_true(is_water(OUTDOORS, out, world_tile(shed->world, OUTDOORS, out)));
    }
}

TEST(rivers_run_downhill_unbroken_join_widen_and_end_in_a_lake_or_the_sea) {
    Watershed shed = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        shed.ledger = ledger_create();
        shed.world = world_create(seed, shed.ledger, WORLD_CACHE_BITS);
        Region middle = {seed == 0 ? 1000000000000 : 0, -40};
        RegionSpan span = {{middle.x - REACH, middle.y - REACH},
                           {middle.x + REACH, middle.y + REACH}};
        rivers_survey(&shed.rivers, world_generator(shed.world), span);
        for (Region region = span.first; region.y <= span.last.y; region.y++) {
            for (region.x = span.first.x; region.x <= span.last.x; region.x++) {
                if (rivers_radius(rivers_corner(&shed.rivers, region)) > 0) {
                    follow_reach(&shed, region);
                }
            }
        }
        world_destroy(shed.world);
        ledger_destroy(shed.ledger);
    }
    free(shed.rivers.corners);
    assert_true(shed.reaches > 200 && shed.joins > 30 && shed.widenings > 50);
    assert_true(shed.lakes > 5 && shed.mouths > 5);
    assert_true(shed.midstream > shed.reaches * 9 / 10);
}

TEST(the_sea_and_dry_land_are_no_river) {
    Generator *generator = gen_create(4);
    assert_false(gen_river_at(generator, gen_start(generator)));
    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        assert_false(
            gen_river_at(generator, tile_offset(generator->opening.island, 29 * DIRECTIONS[side].x,
                                                29 * DIRECTIONS[side].y)));
    }
    gen_destroy(generator);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rivers_run_downhill_unbroken_join_widen_and_end_in_a_lake_or_the_sea),
        cmocka_unit_test(the_sea_and_dry_land_are_no_river),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
