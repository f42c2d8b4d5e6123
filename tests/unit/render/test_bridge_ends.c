#include "support/looks.h"
#include "support/stage.h"
#include "support/test.h"

#include "sim/feature.h"

static int watery_pixels(const Canvas *canvas, SDL_Rect area) {
    int count = 0;
    for (int index = 0; index < area.w * area.h; index++) {
        Colour colour = looks_pixel(canvas, area.x + index % area.w, area.y + index / area.w);
        count += (colour & 0xff) > (colour >> 8 & 0xff) && (colour & 0xff) > (colour >> 16 & 0xff);
    }
    return count;
}

/* Each tile of shallows by the shore in one room, as the one that a bridge still lacks. */
TEST(the_water_past_the_end_of_a_bridge_looks_like_water) {
    Seed seed;
    Error error;
    assert_true(seed_read("marmalade", &seed, &error));
    Sim *sim = sim_create(&seed);
    Canvas *canvas = looks_canvas();
    Scene *scene = scene_create();
    stage_put_player(sim, (TilePoint){-4, 36});
    looks_set_sky(sim, NOON, false);
    TileArea room = rooms_area(tile_room((TilePoint){-10, 32}), 0);
    for (int32_t index = 0; index < room.width * (room.height + 4);
         index++) { /* no crown to hide it */
        TilePoint tile = {room.x + index % room.width, room.y + index / room.width};
        world_edit(sim->world, (Place){OUTDOORS, tile}, (GroundId)sim_tile_at(sim, tile).ground,
                   OBJECT_NONE);
    }
    int tried = 0;
    for (int32_t index = 0; index < room.width * room.height * 4; index++) {
        Direction way = (Direction)(index % 4 * 2);
        Direction back = (Direction)((way + 4) % DIRECTION_COUNT);
        TilePoint gap = {room.x + index / 4 % room.width, room.y + index / 4 / room.width};
        TilePoint span[2] = {tile_toward(gap, back), tile_toward(tile_toward(gap, back), back)};
        Tile beyond = sim_tile_at(sim, tile_toward(gap, way));
        bool wanted = sim_tile_at(sim, gap).ground == GROUND_SHALLOW &&
                      GROUNDS[beyond.ground].footing == FOOTING_FREE &&
                      !object_has(beyond.object, TRAIT_SOLID);
        for (int i = 0; i < 2; i++) {
            wanted = wanted && sim_tile_at(sim, span[i]).ground == GROUND_SHALLOW;
        }
        if (!wanted) {
            continue;
        }
        for (int i = 0; i < 2; i++) {
            world_edit(sim->world, (Place){OUTDOORS, span[i]}, GROUND_SHALLOW, OBJECT_BRIDGE);
        }
        scene_draw(scene, canvas, sim, 1);
        int water = watery_pixels(canvas, scene_tile_rect(scene, gap));
        if (water < TILE_PIXELS * TILE_PIXELS / 3) {
            fail_msg("%d,%d shows %d pixels of water", (int)gap.x, (int)gap.y, water);
        }
        for (int i = 0; i < 2; i++) {
            world_edit(sim->world, (Place){OUTDOORS, span[i]}, GROUND_SHALLOW, OBJECT_NONE);
        }
        tried++;
    }
    assert_true(tried > 10);
    scene_destroy(scene);
    canvas_destroy(canvas);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_water_past_the_end_of_a_bridge_looks_like_water),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
