#include "base/random.h"
#include "support/desk.h"
#include "support/test.h"

static uint32_t pixel_at(const SDL_Surface *surface, int x, int y) {
    return ((const uint32_t *)surface->pixels)[y * surface->pitch / 4 + x] & 0xffffff;
}

static SDL_Surface *noise(SDL_Point size) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888);
    Random random = random_seeded(4, 4);
    for (int index = 0; index < size.y * surface->pitch / 4; index++) {
        ((uint32_t *)surface->pixels)[index] = random_next(&random) & 0xffffff;
    }
    return surface;
}

static void assert_enlarged(const SDL_Surface *picture, const SDL_Surface *target, int scale) {
    for (int y = 0; y < target->h; y++) {
        for (int x = 0; x < target->w; x++) {
            if (pixel_at(target, x, y) != pixel_at(picture, x / scale, y / scale)) {
                fail_msg("pixel %d,%d is wrong at scale %d", x, y, scale);
            }
        }
    }
}

static Window *open_window(SDL_Point size) {
    desk_start_video();
    Error error;
    Window *window = window_create((WindowOptions){{64, 36},
                                                   {.width = size.x, .height = size.y},
                                                   true,
                                                   BUILD_FOLDER "/assets/art/icon.png"},
                                   &error);
    assert_non_null(window);
    return window;
}

TEST(every_pixel_is_a_whole_square_at_any_size) {
    for (int scale = 1; scale <= 6; scale++) {
        for (int spare = 0; spare < scale; spare++) {
            SDL_Surface *picture = noise((SDL_Point){67, 9});
            SDL_Surface *target = noise((SDL_Point){67 * scale - spare, 9 * scale - spare});
            SDL_FillRect(target, NULL, 0);
            enlarge_picture(picture, target, scale * SCALE_ONE);
            assert_enlarged(picture, target, scale);
            SDL_FreeSurface(picture);
            SDL_FreeSurface(target);
        }
    }
}

TEST(between_whole_scales_each_pixel_has_the_same_area_and_a_sharp_inside) {
    for (int scale = SCALE_ONE + 37; scale < 4 * SCALE_ONE; scale += 61) {
        for (int at = 1; at < 8; at++) {
            SDL_Surface *picture = noise((SDL_Point){9, 9});
            SDL_Surface *target = noise((SDL_Point){9 * scale / SCALE_ONE, 9 * scale / SCALE_ONE});
            SDL_FillRect(picture, NULL, 0);
            SDL_FillRect(picture, &(SDL_Rect){at, 8 - at, 1, 1}, 0xff00);
            enlarge_picture(picture, target, scale);
            int light = 0;
            int full = 0;
            for (int index = 0; index < target->w * target->h; index++) {
                uint32_t pixel = ((const uint32_t *)target->pixels)[index];
                assert_int_equal(pixel & 0xff00ff, 0);
                light += (int)(pixel >> 8);
                full += pixel == 0xff00;
            }
            int area = 255 * scale * scale / (SCALE_ONE * SCALE_ONE);
            int inside = scale / SCALE_ONE - 1;
            assert_in_range(light, area - 20, area);
            assert_true(full >= inside * inside);
            SDL_FreeSurface(picture);
            SDL_FreeSurface(target);
        }
    }
}

TEST(no_size_of_window_leaves_the_picture_much_smaller_than_it_could_be) {
    Window *window = open_window((SDL_Point){64, 36});
    for (int width = 64; width < 400; width += 7) {
        for (int height = 36; height < 400; height += 11) {
            SDL_SetWindowSize(desk_window(), width, height);
            SDL_Point size = window_fit(window, 4).size;
            assert_true(size.x >= 64 && size.y >= 36);
            assert_true(size.x <= 64 * 8 / 7 + 1 || size.y <= 36 * 8 / 7 + 1);
        }
    }
    window_destroy(window);
    SDL_Quit();
}

TEST(the_picture_covers_the_window_and_clicks_land_on_it) {
    Window *window = open_window((SDL_Point){203, 151});
    SDL_Point size = window_fit(window, 4).size;
    assert_true(size.x == 68 && size.y == 51);
    SDL_Event click = {.button = {.type = SDL_MOUSEBUTTONDOWN, .x = 202, .y = -1}};
    window_handle(window, &click);
    assert_true(click.button.x == 67 && click.button.y == -1);
    assert_int_equal(window_fit_world(window, 2).size.x, 102);
    assert_int_equal(window_fit_world(window, 8).size.x, 68);
    window_destroy(window);
    SDL_Quit();
}

TEST(the_picture_comes_back_after_the_device_is_reset) {
    static const Uint32 RESETS[] = {SDL_FIRSTEVENT, SDL_RENDER_TARGETS_RESET,
                                    SDL_RENDER_DEVICE_RESET};
    Window *window = open_window((SDL_Point){203, 151});
    SDL_Renderer *renderer = SDL_GetRenderer(desk_window());
    SDL_Surface *picture = noise(window_fit(window, 4).size);
    SDL_Surface *shown = noise((SDL_Point){203, 151});
    for (size_t index = 0; index < COUNT_OF(RESETS); index++) {
        SDL_RenderClear(renderer);
        window_handle(window, &(SDL_Event){.type = RESETS[index]});
        window_draw(window, picture, 3 * SCALE_ONE, NULL);
        assert_int_equal(SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB888, shown->pixels,
                                              shown->pitch),
                         0);
        assert_enlarged(picture, shown, 3);
        window_present(window);
    }
    SDL_FreeSurface(picture);
    SDL_FreeSurface(shown);
    window_destroy(window);
    SDL_Quit();
}

TEST(an_overlay_looks_the_same_by_both_ways_of_drawing) {
    Window *window = open_window((SDL_Point){256, 144});
    Fit fit = window_fit(window, 2);
    SDL_Surface *picture = noise((SDL_Point){64, 36});
    SDL_Surface *overlay = noise(fit.size);
    SDL_FillRect(overlay, &(SDL_Rect){0, 0, 40, 72}, 0xff000000);  /* clear */
    SDL_FillRect(overlay, &(SDL_Rect){40, 0, 40, 72}, 0x80402000); /* half */
    SDL_Surface *direct = noise((SDL_Point){256, 144});
    SDL_Surface *rendered = noise((SDL_Point){256, 144});
    enlarge_picture(picture, direct, 4 * SCALE_ONE);
    enlarge_over(overlay, direct, fit.scale);
    assert_int_equal(pixel_at(direct, 8, 8), pixel_at(picture, 2, 2));
    assert_int_equal(pixel_at(direct, 200, 8), pixel_at(overlay, 100, 4));
    window_draw(window, picture, 4 * SCALE_ONE, overlay);
    SDL_RenderReadPixels(SDL_GetRenderer(desk_window()), NULL, SDL_PIXELFORMAT_RGB888,
                         rendered->pixels, rendered->pitch);
    for (int at = 0; at < 256 * 144 * 3; at++) {
        int x = at / 3 % 256;
        int y = at / 3 / 256;
        int first = (int)(pixel_at(direct, x, y) >> at % 3 * 8 & 0xff);
        int second = (int)(pixel_at(rendered, x, y) >> at % 3 * 8 & 0xff);
        assert_in_range(ABS(first - second), 0, 3);
    }
    SDL_Surface *made[] = {picture, overlay, direct, rendered};
    for (size_t index = 0; index < COUNT_OF(made); index++) {
        SDL_FreeSurface(made[index]);
    }
    window_destroy(window);
    SDL_Quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pixel_is_a_whole_square_at_any_size),
        cmocka_unit_test(between_whole_scales_each_pixel_has_the_same_area_and_a_sharp_inside),
        cmocka_unit_test(no_size_of_window_leaves_the_picture_much_smaller_than_it_could_be),
        cmocka_unit_test(the_picture_covers_the_window_and_clicks_land_on_it),
        cmocka_unit_test(the_picture_comes_back_after_the_device_is_reset),
        cmocka_unit_test(an_overlay_looks_the_same_by_both_ways_of_drawing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
