/* Lamplight: its shape, and what it does to snow. */
#include "support/test.h"

#include "base/random.h"
#include "render/scene/pools.h"
#include "support/looks.h"
#include "support/stage.h"

static Canvas *canvas;
static Sim *sim;
static Grain grain;

static Drawing midnight_at(PixelPoint origin) {
    return (Drawing){.canvas = canvas,
                     .sim = sim,
                     .grain = &grain,
                     .options.reduced_motion = true,
                     .origin = origin};
}

static Colour lit(Colour ground, LampKind kind, int count) {
    Drawing drawing = midnight_at((PixelPoint){0, 0});
    Lamps lamps = {0};
    for (int index = 0; index < count; index++) {
        lamps_add(&lamps, (Lamp){.middle = {100, 100}, .radius = 66, .kind = kind});
    }
    canvas_fill(canvas, canvas_bounds(canvas), ground);
    light_apply(&drawing, &lamps, 0);
    free(lamps.list);
    return looks_pixel(canvas, 100, 100);
}

TEST(snow_under_any_lamps_is_bright_but_keeps_its_marks) {
    for (LampKind kind = LAMP_WARM; kind <= LAMP_COOL; kind++) {
        for (int count = 1; count <= 100; count *= 10) {
            Colour white = lit(COLOUR_WHITE, kind, count);
            assert_in_range(MAX(white >> 16, MAX(white >> 8 & 0xff, white & 0xff)), 200, 254);
            int plain = looks_grey(lit(COLOUR_SNOW_1, kind, count));
            assert_in_range(plain, looks_grey(lit(COLOUR_SNOW_1, kind, 0)) + 40, 205);
            assert_true(looks_grey(white) - plain >= 8);
            assert_true(plain - looks_grey(lit(COLOUR_SNOW_0, kind, count)) >= 20);
        }
    }
}

TEST(snow_by_a_caves_ladder_is_not_lit_to_white) {
    Drawing drawing = midnight_at((PixelPoint){0, 0});
    Lamp both[] = {{.middle = {100, 100}, .radius = 92},
                   {.middle = {120, 100}, .radius = 40, .kind = LAMP_COOL}};
    canvas_fill(canvas, canvas_bounds(canvas), COLOUR_SNOW_1);
    sim->player.level = cave_level((TilePoint){0, 0}, 1);
    light_apply(&drawing, &(Lamps){.list = both, .count = COUNT_OF(both)}, 0);
    sim->player.level = OUTDOORS;
    for (int x = 80; x < 140; x++) {
        assert_in_range(looks_grey(looks_pixel(canvas, x, 100)), 120, 205);
    }
}

static uint64_t lit_part(SDL_Point size, PixelPoint origin, const Lamps *lamps, SDL_Point part) {
    canvas_resize(canvas, size.x, size.y);
    canvas_fill(canvas, canvas_bounds(canvas), COLOUR_SAND_1);
    Drawing drawing = midnight_at(origin);
    light_apply(&drawing, lamps, 0);
    return looks_hash(canvas, (SDL_Rect){0, 0, part.x, part.y});
}

/* Light goes on in cells, which a canvas's edges may cut anywhere. */
TEST(a_smaller_canvas_is_lit_like_the_corner_of_a_larger) {
    const SDL_Point whole = {CANVAS_WIDTH_MIN, CANVAS_HEIGHT_MIN};
    Random random = random_seeded(1, 1);
    for (int trial = 0; trial < 20; trial++) {
        PixelPoint origin = {random_between(&random, -999, 999),
                             random_between(&random, -999, 999)};
        SDL_Point size = {random_between(&random, 1, 200), random_between(&random, 1, 60)};
        Lamp both[] = {{.middle = size, .radius = 30},
                       {.middle = {size.x, 0}, .radius = 12, .kind = LAMP_COOL}};
        Lamps lamps = {.list = both, .count = COUNT_OF(both)};
        uint64_t small = lit_part(size, origin, &lamps, size);
        assert_int_equal(small, lit_part(whole, origin, &lamps, size));
    }
}

TEST(a_pool_stays_where_it_is_as_the_view_moves) {
    uint64_t first = 0;
    for (int shift = 0; shift < 2 * POOL_SQUARE; shift++) {
        Drawing drawing = midnight_at((PixelPoint){-200 + 3 * shift, 50 + shift});
        Lamp lamp = {.middle = {203 - 3 * shift, 150 - shift}, .radius = 56};
        canvas_fill(canvas, canvas_bounds(canvas), COLOUR_GREEN_5);
        light_apply(&drawing, &(Lamps){.list = &lamp, .count = 1}, 0);
        uint64_t hash =
            looks_hash(canvas, (SDL_Rect){lamp.middle.x - 90, lamp.middle.y - 90, 180, 180});
        first = shift == 0 ? hash : first;
        assert_int_equal(hash, first);
    }
}

int main(void) {
    canvas = looks_canvas();
    sim = stage_world(214);
    grain_make(&grain);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(snow_under_any_lamps_is_bright_but_keeps_its_marks),
        cmocka_unit_test(snow_by_a_caves_ladder_is_not_lit_to_white),
        cmocka_unit_test(a_smaller_canvas_is_lit_like_the_corner_of_a_larger),
        cmocka_unit_test(a_pool_stays_where_it_is_as_the_view_moves),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    sim_destroy(sim);
    canvas_destroy(canvas);
    return failed;
}
