#include "support/test.h"

#include "support/saving.h"
#include <limits.h>

#include "base/os.h"
#include "support/looks.h"

enum { PAPER = COLOUR_PINK, PEN = COLOUR_VIOLET };

static Canvas *blank_canvas(void) {
    Canvas *canvas = looks_canvas();
    canvas_fill(canvas, canvas_bounds(canvas), PAPER);
    return canvas;
}

static void assert_refused(const char *assets, const char *words) {
    Error error;
    assert_null(canvas_create(assets, &error));
    assert_contains(error.message, assets);
    assert_contains(error.message, words);
}

TEST(a_missing_or_wrong_asset_is_named) {
    Error error;
    char assets[PATH_BYTES];
    char art[PATH_BYTES];
    char sheet[PATH_BYTES];
    assert_true(os_make_temporary_folder(assets, &error));
    assert_refused(assets, SHEET_FILES[0]);

    os_path_join(art, assets, "art");
    os_path_join(sheet, art, SHEET_FILES[0]);
    assert_true(os_make_folder(art, &error));
    assert_true(os_write_file(sheet, text_bytes("not a picture"), &error));
    assert_refused(assets, "Cannot load the picture");
    assert_true(os_remove(sheet));
    saving_copy(BUILD_FOLDER "/assets/art/icon.png", sheet);
    assert_refused(assets, "too small");
    assert_true(os_remove(sheet) && os_remove(art));

    saving_copy_folder(BUILD_FOLDER "/assets/art", art);
    assert_refused(assets, "text.bdf");
    saving_remove_tree(assets);
}

TEST(blending_reaches_both_ends_exactly) {
    assert_int_equal(colour_mix(PAPER, PEN, 0), PAPER);
    assert_int_equal(colour_mix(PAPER, PEN, OPAQUE), PEN);
    assert_int_equal(colour_mix(0x000000, 0xfe8002, 127), 0x7e3f00);
}

TEST(clips_nest_and_restore) {
    Canvas *canvas = blank_canvas();
    SDL_Rect outer = canvas_clip(canvas, (SDL_Rect){10, 10, 20, 20});
    SDL_Rect inner = canvas_clip(canvas, (SDL_Rect){25, 0, 100, 15});
    canvas_fill(canvas, (SDL_Rect){-9, -9, INT_MAX, INT_MAX}, PEN);
    assert_int_equal(looks_count(canvas, PEN), 5 * 5);
    canvas_unclip(canvas, inner);
    canvas_fill(canvas, canvas_bounds(canvas), PEN);
    assert_int_equal(looks_count(canvas, PEN), 20 * 20);
    canvas_unclip(canvas, outer);
    canvas_outline(canvas, (SDL_Rect){100, 100, 10, 5}, PEN);
    assert_int_equal(looks_count(canvas, PEN), 20 * 20 + 26);
    canvas_destroy(canvas);
}

static void draw_everything(Canvas *canvas, SpriteId sprite, SDL_Point at, SpriteStyle style) {
    canvas_fill(canvas, canvas_bounds(canvas), PAPER);
    canvas_panel(canvas, SPRITE_PANEL_DARK, (SDL_Rect){at.x - 20, at.y - 20, 71, 53});
    canvas_sprite_styled(canvas, sprite, 5, at.x, at.y, style);
    canvas_digits(canvas, 1207, at.x, at.y);
}

/* The same drawing, moved on a larger canvas to where nothing cuts it, must have the same pixels.
 */
TEST(an_edge_cuts_a_sprite_without_changing_it) {
    enum { SIDE = 40, MARGIN = 60 };
    Canvas *small = looks_canvas();
    Canvas *large = looks_canvas();
    canvas_resize(small, SIDE, SIDE);
    canvas_resize(large, SIDE + 2 * MARGIN, SIDE + 2 * MARGIN);
    Random random = random_seeded(1, 1);
    for (SpriteId sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        SDL_Point at = {.x = random_between(&random, -30, SIDE)};
        at.y = random_between(&random, -30, SIDE);
        SpriteStyle style = {.flip = sprite % 2, .fade = sprite % 3 == 0 ? 90 : 0};
        draw_everything(small, sprite, at, style);
        draw_everything(large, sprite, (SDL_Point){at.x + MARGIN, at.y + MARGIN}, style);
        assert_int_equal(looks_hash(small, canvas_bounds(small)),
                         looks_hash(large, (SDL_Rect){MARGIN, MARGIN, SIDE, SIDE}));
    }
    canvas_destroy(small);
    canvas_destroy(large);
}

TEST(a_flipped_silhouette_is_the_mirror_image) {
    Canvas *canvas = blank_canvas();
    SpriteStyle style = {.tint = PEN, .tint_alpha = OPAQUE};
    canvas_sprite_styled(canvas, SPRITE_ICON_AXE, 0, 0, 0, style);
    style.flip = true;
    canvas_sprite_styled(canvas, SPRITE_ICON_AXE, 0, 16, 0, style);
    assert_true(looks_count(canvas, PEN) > 40);
    for (int pixel = 0; pixel < 16 * 16; pixel++) {
        assert_int_equal(looks_pixel(canvas, pixel % 16, pixel / 16) == PEN,
                         looks_pixel(canvas, 31 - pixel % 16, pixel / 16) == PEN);
    }
    canvas_destroy(canvas);
}

TEST(a_translucent_area_fades_as_one_piece) {
    Canvas *canvas = blank_canvas();
    SDL_Rect area = {-5, 5, 25, 10};
    canvas_begin_translucent(canvas, area, 100);
    canvas_fill(canvas, area, COLOUR_INK);
    canvas_fill(canvas, area, PEN);
    canvas_end_translucent(canvas);
    assert_int_equal(looks_count(canvas, colour_mix(PAPER, PEN, 100)), 20 * 10);
    canvas_destroy(canvas);
}

TEST(an_image_is_read_back_as_it_was_drawn) {
    Canvas *canvas = blank_canvas();
    const uint8_t rgb[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
    uint8_t read[sizeof rgb];
    canvas_image(canvas, rgb, (SDL_Rect){7, 9, 2, 2});
    canvas_read(canvas, (SDL_Rect){7, 9, 2, 2}, read);
    assert_memory_equal(read, rgb, sizeof rgb);
    canvas_image(canvas, rgb, (SDL_Rect){-1, -1, 2, 2});
    assert_int_equal(looks_pixel(canvas, 0, 0), 0x0a0b0c);
    canvas_destroy(canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_or_wrong_asset_is_named),
        cmocka_unit_test(blending_reaches_both_ends_exactly),
        cmocka_unit_test(clips_nest_and_restore),
        cmocka_unit_test(an_edge_cuts_a_sprite_without_changing_it),
        cmocka_unit_test(a_flipped_silhouette_is_the_mirror_image),
        cmocka_unit_test(a_translucent_area_fades_as_one_piece),
        cmocka_unit_test(an_image_is_read_back_as_it_was_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
