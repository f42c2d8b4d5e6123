#include "support/test.h"

#include <utf8proc.h>

#include "render/canvas/text.h"
#include "support/looks.h"

#define ACUTE "\xcc\x81" /* combines with the letter before it */
#define JOINER "\xe2\x80\x8d"

enum { PEN = COLOUR_WHITE };

static const TextStyle PLAIN = {.colour = PEN};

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

static int width_of(const char *text) {
    return text_width(canvas, FACE_TEXT, text);
}

static int caret_at(const char *text, size_t offset) {
    return text_offset_x(canvas, FACE_TEXT, text, offset);
}

static uint64_t picture_of(const char *text) {
    text_draw(canvas, text, 0, TEXT_OVERSHOOT, PEN);
    return take_picture();
}

/* `seen` has the same glyphs in the order in which they should stand, from the left. */
static void assert_shows(const char *text, const char *seen) {
    char forced[200];
    text_format(forced, sizeof forced, "%c%c%c%s", 0xe2, 0x80, 0xad, seen); /* U+202D */
    assert_int_equal(picture_of(text), picture_of(forced));
}

/* In two lines, each a little wider than `widest`. */
static void assert_wraps(const char *text, const char *widest, const char *lines) {
    SDL_Rect area = {0, 0, width_of(widest) + 1, 2 * TEXT_HEIGHT + TEXT_OVERSHOOT};
    int height = text_draw_wrapped(canvas, text, area, PLAIN);
    uint64_t wrapped = take_picture();
    assert_int_equal(text_draw_wrapped(canvas, lines, canvas_bounds(canvas), PLAIN), height);
    assert_int_equal(wrapped, take_picture());
}

TEST(widths_follow_the_letters_and_the_face) {
    assert_int_equal(width_of(""), 0);
    assert_true(width_of("ill") < width_of("nun") && width_of("nun") < width_of("mow"));
    assert_int_equal(width_of("世界"), 2 * UNIFONT_HEIGHT);
    assert_int_equal(width_of(TEXT_MARK "a" TEXT_MARK JOINER), width_of("a"));
    assert_true(text_width(canvas, FACE_HEADING, "Fern") > width_of("Fern"));
    assert_int_equal(text_wrapped_size(canvas, FACE_HEADING, "a\nb", 99).y,
                     2 * text_line_height(FACE_HEADING));
}

TEST(loose_pairs_close_up_but_digits_never_do) {
    assert_int_equal(width_of("To"), width_of("T") + width_of("o") - 1);
    assert_int_equal(width_of("Гд"), width_of("Г") + width_of("д") - 1);
    assert_int_equal(width_of("T" KEY_WORDS("o")), width_of("To"));
    assert_int_equal(width_of("Th"), width_of("T") + width_of("h"));
    assert_int_equal(width_of("T-Y"), width_of("T") + width_of("-") + width_of("Y"));
    assert_int_equal(width_of("T74."), width_of("T") + 2 * width_of("0") + width_of("."));
}

TEST(a_combining_mark_is_drawn_over_its_letter) {
    assert_int_equal(picture_of("i" ACUTE), picture_of("í"));
    text_draw(canvas, "ю" ACUTE, 0, 0, PEN);
    int accented = looks_count(canvas, PEN);
    canvas_fill(canvas, (SDL_Rect){0, 0, width_of("ю"), TEXT_HEIGHT}, 0);
    assert_int_equal(looks_count(canvas, PEN), 0);
    text_draw(canvas, "ю", 0, 0, PEN);
    assert_true(accented > looks_count(canvas, PEN));
    wipe();
}

TEST(the_vowels_of_other_scripts_lie_within_their_letter) {
    static const char *const SYLLABLES[][2] = {{"कि", "क"}, {"שָ", "ש"}, {"مَ", "م"}};
    for (size_t index = 0; index < COUNT_OF(SYLLABLES); index++) {
        assert_int_not_equal(picture_of(SYLLABLES[index][0]), picture_of(SYLLABLES[index][1]));
        text_draw(canvas, SYLLABLES[index][0], 20, 0, PEN);
        canvas_fill(canvas, (SDL_Rect){20, 0, width_of(SYLLABLES[index][1]), 99}, 0);
        assert_int_equal(looks_count(canvas, PEN), 0);
    }
}

TEST(what_cannot_be_shown_is_the_replacement_character) {
    assert_int_equal(picture_of("a\xff\U0010fffd\xe4"), picture_of("a���"));
}

TEST(right_to_left_words_are_reversed_and_their_brackets_mirrored) {
    assert_shows("\u05d0\u05d1\u05d2", "\u05d2\u05d1\u05d0");
    assert_shows("a-\u05d0\u05d1-b", "a-\u05d1\u05d0-b");
    assert_shows("\u05d0(12)\u05d1!", "!\u05d1(12)\u05d0");
    assert_int_not_equal(picture_of("\u05d0\u05d1"), picture_of("\u05d1\u05d0"));
}

TEST(arabic_letters_join) {
    assert_shows("\u0645\u0631\u062d\u0628\u0627", "\ufe8e\ufe92\ufea3\ufeae\ufee3");
    assert_shows("\u0644\u0627", "\ufefb");
}

TEST(lines_break_where_unicode_allows_and_inside_words_only_if_they_must) {
    assert_wraps("one two three", "one two", "one two\nthree");
    assert_wraps("one   two", "one t", "one\ntwo");
    assert_wraps("far-flung", "far-flu", "far-\nflung");
    assert_wraps("a b\u00a0c", "a b ", "a\nb\u00a0c");
    assert_wraps("0123456", "0123", "0123\n456");
    assert_wraps("世界世。", "世界世", "世界\n世。");
    assert_wraps("a🇫🇷🐸", "a🇫🇷", "a🇫🇷\n🐸");
    assert_wraps("אב גד", "אב ג", "אב\nגד");
    assert_wraps("100 200 300 400 500", "100 200", "100 200\n300 4…");
    SDL_Point size =
        text_wrapped_size(canvas, FACE_TEXT, "one two three\n\nfour", width_of("one two t"));
    assert_int_equal(size.x, width_of("one two"));
    assert_int_equal(size.y, 4 * TEXT_HEIGHT);
    assert_int_equal(text_wrapped_size(canvas, FACE_TEXT, "abc", 0).y, 3 * TEXT_HEIGHT);
}

TEST(a_fitted_line_is_cut_only_if_it_is_too_long) {
    int width = width_of("0123");
    assert_int_equal(text_draw_fitted(canvas, "0123", 0, TEXT_OVERSHOOT, width, PLAIN), width);
    uint64_t whole = take_picture();
    assert_int_equal(whole, picture_of("0123"));
    text_draw_fitted(canvas, "0123", 0, TEXT_OVERSHOOT, width - 1, PLAIN);
    assert_int_equal(text_draw_fitted(canvas, "0", 60, 0, 3, PLAIN), 0);
    uint64_t cut = take_picture();
    assert_int_equal(cut, picture_of("01…"));
    text_draw_fitted(canvas, "אבגדה", 0, TEXT_OVERSHOOT, width_of("אב…"), PLAIN);
    cut = take_picture();
    assert_int_equal(cut, picture_of("אב…"));
}

TEST(a_highlight_carries_over_a_line_break) {
    text_draw_wrapped(canvas, "a " KEY_WORDS("b b") " a", (SDL_Rect){0, 0, width_of("a b"), 99},
                      PLAIN);
    int highlighted = looks_count(canvas, COLOUR_FLAME_1);
    wipe();
    text_draw(canvas, "bb", 0, 0, PEN);
    assert_int_equal(highlighted, looks_count(canvas, PEN));
    wipe();
}

TEST(a_shadow_and_an_outline_are_the_letters_moved_by_a_pixel) {
    for (int scale = 1; scale <= 2; scale++) {
        TextStyle under = {.colour = COLOUR_INK, .scale = scale};
        TextStyle over = {.colour = PEN, .scale = scale};
        for (int side = 0; side < 9; side++) {
            text_draw_styled(canvas, "Fig", (side % 3 - 1) * scale, (side / 3 - 1) * scale, under);
        }
        text_draw_styled(canvas, "Fig", 0, 0, over);
        text_draw_styled(canvas, "Fig", 50 + scale, scale, under);
        text_draw_styled(canvas, "Fig", 50, 0, over);
        uint64_t by_hand = take_picture();

        TextStyle outlined = over;
        outlined.outline = over.shadow = COLOUR_INK;
        text_draw_styled(canvas, "Fig", 0, 0, outlined);
        text_draw_styled(canvas, "Fig", 50, 0, over);
        assert_int_equal(take_picture(), by_hand);
    }
}

TEST(typed_text_shows_each_character_where_it_will_stay) {
    const char *text = KEY_WORDS("e" ACUTE) "l mossy";
    SDL_Rect area = {0, 0, width_of("él moss"), 99};
    assert_int_equal(text_draw_typed(canvas, text, area, PLAIN, 0), 2 * TEXT_HEIGHT);
    assert_int_equal(looks_count(canvas, PEN), 0);
    text_draw_typed(canvas, text, area, PLAIN, 4);
    uint64_t begun = take_picture();
    text_draw_wrapped(canvas, KEY_WORDS("é") "l\nm", area, PLAIN);
    assert_int_equal(begun, take_picture());
}

TEST(a_selection_parts_where_the_direction_changes) {
    const char *text = "a\u05d0\u05d1c";
    text_fill_range(canvas, FACE_TEXT, text, (TextRange){0, 3}, (SDL_Rect){0, 0, 0, 1}, PEN);
    uint64_t selected = take_picture();
    canvas_fill(canvas, (SDL_Rect){0, 0, width_of("a"), 1}, PEN);
    canvas_fill(canvas, (SDL_Rect){width_of("a\u05d1"), 0, width_of("\u05d0"), 1}, PEN);
    assert_int_equal(selected, take_picture());
}

TEST(a_caret_starts_at_the_side_where_reading_does) {
    assert_int_equal(caret_at("", 0), 0);
    assert_int_equal(caret_at("ae" ACUTE "世", 4), width_of("aé"));
    assert_int_equal(caret_at("אבג", 0), width_of("אבג"));
    assert_int_equal(caret_at("אבג", strlen("א")), width_of("בג"));
    assert_int_equal(text_offset_at(canvas, FACE_TEXT, "אבג", -99), strlen("אבג"));
    assert_int_equal(text_offset_at(canvas, FACE_TEXT, "abc", 9999), 3);
}

TEST(a_click_on_any_caret_of_mixed_text_finds_that_caret) {
    static const char *const PIECES[] = {"a", "T", "ю\u0301", " ",  "(",  ")", "א", "שָ",
                                         "ل", "ا", "م",       "कि", "世", "🐸", "🇫🇷"};
    Random random = random_seeded(3, 3);
    for (int round = 0; round < 2000; round++) {
        Face face = (Face)random_below(&random, FACE_COUNT);
        Buffer text = {0};
        size_t offsets[12] = {0};
        for (size_t index = 1; index < COUNT_OF(offsets); index++) {
            buffer_print(&text, "%s", PIECES[random_below(&random, COUNT_OF(PIECES))]);
            offsets[index] = text.size;
        }
        const char *line = (const char *)text.data;
        for (size_t index = 0; index < COUNT_OF(offsets); index++) {
            int x = text_offset_x(canvas, face, line, offsets[index]);
            assert_in_range(x, 0, text_width(canvas, face, line));
            assert_int_equal(text_offset_at(canvas, face, line, x), offsets[index]);
        }
        buffer_free(&text);
    }
}

static void assert_wraps_within(const char *text, int width) {
    SDL_Point size = text_wrapped_size(canvas, FACE_TEXT, text, width);
    assert_in_range(size.x, 1, width);
    assert_int_equal(text_draw_wrapped(canvas, text, (SDL_Rect){-9, -9, width, 9999}, PLAIN),
                     size.y);
    wipe();
}

TEST(any_bytes_wrap_within_the_width) {
    Random random = random_seeded(2, 2);
    for (int round = 0; round < 200; round++) {
        char text[60] = {0};
        for (size_t at = 0; at + 1 < sizeof text; at++) {
            text[at] = (char)(at % 7 == 0 ? ' ' : random_between(&random, 1, UINT8_MAX));
        }
        assert_wraps_within(text, random_between(&random, 2 * UNIFONT_HEIGHT, 120));
    }
}

TEST(every_character_of_the_first_two_planes_can_be_set) {
    for (int32_t first = 1; first < 0x20000; first += 64) {
        Buffer text = {0};
        for (int32_t character = first; character < first + 64; character++) {
            uint8_t bytes[4];
            buffer_append(&text, bytes, (size_t)utf8proc_encode_char(character, bytes));
            buffer_append(&text, "\ta", 2);
        }
        assert_wraps_within((const char *)text.data, 100);
        buffer_free(&text);
    }
}

int main(void) {
    canvas = looks_canvas();
    canvas_resize(canvas, 100, 40);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(widths_follow_the_letters_and_the_face),
        cmocka_unit_test(loose_pairs_close_up_but_digits_never_do),
        cmocka_unit_test(a_combining_mark_is_drawn_over_its_letter),
        cmocka_unit_test(the_vowels_of_other_scripts_lie_within_their_letter),
        cmocka_unit_test(what_cannot_be_shown_is_the_replacement_character),
        cmocka_unit_test(right_to_left_words_are_reversed_and_their_brackets_mirrored),
        cmocka_unit_test(arabic_letters_join),
        cmocka_unit_test(lines_break_where_unicode_allows_and_inside_words_only_if_they_must),
        cmocka_unit_test(a_fitted_line_is_cut_only_if_it_is_too_long),
        cmocka_unit_test(a_highlight_carries_over_a_line_break),
        cmocka_unit_test(a_shadow_and_an_outline_are_the_letters_moved_by_a_pixel),
        cmocka_unit_test(typed_text_shows_each_character_where_it_will_stay),
        cmocka_unit_test(a_selection_parts_where_the_direction_changes),
        cmocka_unit_test(a_caret_starts_at_the_side_where_reading_does),
        cmocka_unit_test(a_click_on_any_caret_of_mixed_text_finds_that_caret),
        cmocka_unit_test(any_bytes_wrap_within_the_width),
        cmocka_unit_test(every_character_of_the_first_two_planes_can_be_set),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    canvas_destroy(canvas);
    return failures;
}
