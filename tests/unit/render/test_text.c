#include "support/test.h"

#include "render/canvas/text.h"
#include "support/looks.h"

#define ACUTE "\xcc\x81" /* combines with the letter before it */

enum { PEN = COLOUR_WHITE };

static Canvas *canvas;

static void wipe(void) {
    canvas_fill(canvas, canvas_bounds(canvas), 0);
}

/* Of the canvas, which is then wiped. */
static uint64_t take_picture(void) {
    uint64_t hash = looks_hash(canvas, canvas_bounds(canvas));
    wipe();
    return hash;
}

static uint64_t picture_of(const char *first_line, const char *second_line) {
    text_draw(canvas, first_line, 0, 0, PEN);
    text_draw(canvas, second_line, 0, TEXT_HEIGHT, PEN);
    return take_picture();
}

static void assert_wraps(const char *text, int letters, const char *first, const char *second) {
    SDL_Rect area = {0, 0, letters * TEXT_NARROW, 2 * TEXT_HEIGHT};
    assert_int_equal(text_draw_wrapped(canvas, text, area, (TextStyle){.colour = PEN}), area.h);
    uint64_t wrapped = take_picture();
    assert_int_equal(wrapped, picture_of(first, second));
}

TEST(widths_follow_the_script) {
    assert_int_equal(text_width(canvas, ""), 0);
    assert_int_equal(text_width(canvas, "Δοκιμή ü"), 8 * TEXT_NARROW);
    assert_int_equal(text_width(canvas, "世界"), 4 * TEXT_NARROW);
    assert_int_equal(text_width(canvas, "cafe" ACUTE), 4 * TEXT_NARROW);
    assert_int_equal(text_width(canvas, TEXT_MARK "a" TEXT_MARK "\xe2\x80\x8d"), TEXT_NARROW);
}

TEST(a_combining_mark_is_drawn_over_its_letter) {
    text_draw(canvas, "e" ACUTE, 0, 0, PEN);
    int accented = looks_count(canvas, PEN);
    canvas_fill(canvas, (SDL_Rect){0, 0, TEXT_NARROW, TEXT_HEIGHT}, 0);
    assert_int_equal(looks_count(canvas, PEN), 0);
    text_draw(canvas, "e", 0, 0, PEN);
    assert_true(accented > looks_count(canvas, PEN));
    wipe();
}

TEST(what_cannot_be_shown_is_the_replacement_character) {
    assert_int_equal(picture_of("a\xff", "😀\xe4"), picture_of("a�", "��"));
}

TEST(lines_break_at_spaces_and_inside_words_only_if_they_must) {
    assert_wraps("one two three", 7, "one two", "three");
    assert_wraps("one two", 6, "one", "two");
    assert_wraps("a\nb", 9, "a", "b");
    assert_wraps("abcdefg", 4, "abcd", "efg");
    assert_wraps("世界世", 5, "世界", "世");
    assert_wraps("one two three four", 7, "one two", "three …");
    SDL_Point size = text_wrapped_size(canvas, "one two three\n\nfour", 8 * TEXT_NARROW);
    assert_int_equal(size.x, 7 * TEXT_NARROW);
    assert_int_equal(size.y, 4 * TEXT_HEIGHT);
    assert_int_equal(text_wrapped_size(canvas, "abc", 0).y, 3 * TEXT_HEIGHT);
}

TEST(a_fitted_line_is_cut_only_if_it_is_too_long) {
    TextStyle style = {.colour = PEN};
    assert_int_equal(text_draw_fitted(canvas, "abcd", 0, 0, 4 * TEXT_NARROW, style),
                     4 * TEXT_NARROW);
    text_draw_fitted(canvas, "abcde", 0, TEXT_HEIGHT, 4 * TEXT_NARROW, style);
    assert_int_equal(text_draw_fitted(canvas, "abcde", 60, 0, 3, style), 0);
    uint64_t fitted = take_picture();
    assert_int_equal(fitted, picture_of("abcd", "abc…"));
}

TEST(a_highlight_carries_over_a_line_break) {
    text_draw_wrapped(canvas, "a " TEXT_MARK "b b" TEXT_MARK " a",
                      (SDL_Rect){0, 0, 3 * TEXT_NARROW, 99}, (TextStyle){.colour = PEN});
    int highlighted = looks_count(canvas, COLOUR_FLAME_1);
    wipe();
    text_draw(canvas, "bb", 0, 0, PEN);
    assert_int_equal(highlighted, looks_count(canvas, PEN));
    wipe();
}

TEST(a_caret_stands_between_whole_characters) {
    const char *text = "ae" ACUTE "世b";
    const size_t offsets[] = {0, 1, 4, 7, 8};
    const int places[] = {0, 8, 16, 32, 40};
    for (size_t index = 0; index < COUNT_OF(offsets); index++) {
        assert_int_equal(text_offset_x(canvas, text, offsets[index]), places[index]);
        for (int miss = -4; miss < 4; miss++) {
            assert_int_equal(text_offset_at(canvas, text, places[index] + miss), offsets[index]);
        }
    }
    assert_int_equal(text_offset_at(canvas, text, 9999), 8);
}

TEST(any_bytes_wrap_within_the_width) {
    Random random = random_seeded(2, 2);
    for (int round = 0; round < 200; round++) {
        char text[60] = {0};
        for (size_t at = 0; at + 1 < sizeof text; at++) {
            text[at] = (char)(at % 7 == 0 ? ' ' : random_between(&random, 1, UINT8_MAX));
        }
        int width = random_between(&random, 2 * TEXT_NARROW, 120);
        SDL_Point size = text_wrapped_size(canvas, text, width);
        assert_in_range(size.x, 1, width);
        assert_int_equal(
            text_draw_wrapped(canvas, text, (SDL_Rect){-9, -9, width, 9999}, (TextStyle){0}),
            size.y);
    }
}

int main(void) {
    canvas = looks_canvas();
    canvas_resize(canvas, 100, 40);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(widths_follow_the_script),
        cmocka_unit_test(a_combining_mark_is_drawn_over_its_letter),
        cmocka_unit_test(what_cannot_be_shown_is_the_replacement_character),
        cmocka_unit_test(lines_break_at_spaces_and_inside_words_only_if_they_must),
        cmocka_unit_test(a_fitted_line_is_cut_only_if_it_is_too_long),
        cmocka_unit_test(a_highlight_carries_over_a_line_break),
        cmocka_unit_test(a_caret_stands_between_whole_characters),
        cmocka_unit_test(any_bytes_wrap_within_the_width),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    canvas_destroy(canvas);
    return failures;
}
