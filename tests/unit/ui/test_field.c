#include "base/random.h"
#include "support/desk.h"
#include "support/test.h"
#include "ui/field.h"

static void key(Field *field, SDL_Keycode code, SDL_Keymod modifiers) {
    Error error;
    assert_true(field_key(field, (SDL_Keysym){.sym = code, .mod = (Uint16)modifiers}, &error));
}

static void type(Field *field, const char *text) {
    Error error;
    assert_true(field_insert(field, text, &error));
}

TEST(typing_replaces_the_selection_and_goes_in_at_the_caret) {
    Field field;
    field_init(&field, "old", 20);
    type(&field, "世界");
    key(&field, SDLK_LEFT, KMOD_NONE);
    type(&field, "é");
    key(&field, SDLK_HOME, KMOD_NONE);
    key(&field, SDLK_DELETE, KMOD_NONE);
    assert_string_equal(field.text, "é界");
    key(&field, SDLK_END, KMOD_LSHIFT);
    key(&field, SDLK_BACKSPACE, KMOD_NONE);
    assert_string_equal(field.text, "");
}

TEST(a_letter_and_its_accents_are_one_character) {
    Field field;
    field_init(&field, "cafe\xcc\x81🇫🇷", 20);
    key(&field, SDLK_RIGHT, KMOD_NONE);
    key(&field, SDLK_BACKSPACE, KMOD_NONE);
    assert_string_equal(field.text, "cafe\xcc\x81");
    key(&field, SDLK_BACKSPACE, KMOD_NONE);
    assert_string_equal(field.text, "caf");
}

TEST(a_joined_emoji_and_a_syllable_are_one_character_each) {
    Field field;
    field_init(&field, "a👩\xe2\x80\x8d🌾कि", 20);
    key(&field, SDLK_END, KMOD_NONE);
    key(&field, SDLK_LEFT, KMOD_NONE);
    key(&field, SDLK_BACKSPACE, KMOD_NONE);
    assert_string_equal(field.text, "aकि");
    key(&field, SDLK_DELETE, KMOD_NONE);
    assert_string_equal(field.text, "a");
}

TEST(arrows_go_the_way_they_point_in_right_to_left_text) {
    Field field;
    field_init(&field, "אבג דה", 20);
    key(&field, SDLK_RIGHT, KMOD_NONE);
    assert_int_equal(field.caret, 0);
    key(&field, SDLK_LEFT, KMOD_NONE);
    key(&field, SDLK_BACKSPACE, KMOD_NONE);
    assert_string_equal(field.text, "בג דה");
    key(&field, SDLK_LEFT, KMOD_LCTRL | KMOD_LSHIFT);
    key(&field, SDLK_DELETE, KMOD_NONE);
    assert_string_equal(field.text, " דה");
}

TEST(control_goes_by_words) {
    Field field;
    field_init(&field, "one two  three", 20);
    key(&field, SDLK_END, KMOD_NONE);
    key(&field, SDLK_BACKSPACE, KMOD_LCTRL);
    assert_string_equal(field.text, "one two  ");
    key(&field, SDLK_HOME, KMOD_NONE);
    key(&field, SDLK_RIGHT, KMOD_LCTRL | KMOD_LSHIFT);
    type(&field, "1");
    field_select_word(&field, 3);
    type(&field, "2");
    assert_string_equal(field.text, "1 2  ");
}

TEST(the_clipboard_cuts_copies_and_pastes_on_one_line) {
    Field field;
    field_init(&field, "Δ", 20);
    key(&field, SDLK_x, KMOD_LCTRL);
    assert_string_equal(field.text, "");
    key(&field, SDLK_v, KMOD_LCTRL);
    key(&field, SDLK_v, KMOD_LCTRL);
    key(&field, SDLK_a, KMOD_LCTRL);
    key(&field, SDLK_c, KMOD_LCTRL);
    key(&field, SDLK_END, KMOD_NONE);
    key(&field, SDLK_v, KMOD_LCTRL);
    assert_string_equal(field.text, "ΔΔΔΔ");
    SDL_SetClipboardText("\r\nmossy\r\n\r\nharbour\t1\n");
    key(&field, SDLK_a, KMOD_LCTRL);
    key(&field, SDLK_v, KMOD_LCTRL);
    assert_string_equal(field.text, "mossy harbour 1");
}

TEST(what_does_not_fit_is_refused_whole) {
    static const char *const REFUSED[] = {"abc", "\xff", "\x01", "\xe4\xb8"};
    for (size_t index = 0; index < COUNT_OF(REFUSED); index++) {
        Field field;
        field_init(&field, "世界", 4);
        key(&field, SDLK_END, KMOD_NONE);
        Error error = {0};
        assert_false(field_insert(&field, REFUSED[index], &error));
        assert_contains(error.message, "The text");
        type(&field, "世界");
        assert_string_equal(field.text, "世界世界");
    }
}

static void assert_between_characters(const char *text, size_t offset) {
    size_t end = 0;
    while (end < offset) {
        end = text_grapheme_end(text, end);
    }
    assert_int_equal(end, offset);
}

TEST(no_run_of_edits_breaks_the_text) {
    static const SDL_Keycode KEYS[] = {SDLK_LEFT,   SDLK_RIGHT, SDLK_HOME, SDLK_END, SDLK_BACKSPACE,
                                       SDLK_DELETE, SDLK_a,     SDLK_c,    SDLK_v,   SDLK_x};
    static const char *const TEXTS[] = {"a",    " ", "世", "\xcc\x81", "🇫", "\n", "\xe2\x80\x8d",
                                        "\x80", "א", "ि"};
    Random random = random_seeded(5, 5);
    Field field;
    field_init(&field, "", 30);
    for (int edit = 0; edit < 20000; edit++) {
        Error error;
        if (random_below(&random, 2)) {
            field_insert(&field, TEXTS[random_below(&random, COUNT_OF(TEXTS))], &error);
        } else {
            SDL_Keysym press = {.sym = KEYS[random_below(&random, COUNT_OF(KEYS))]};
            press.mod = (Uint16)(random_next(&random) & (KMOD_LSHIFT | KMOD_LCTRL));
            field_key(&field, press, &error);
        }
        assert_true(text_check(text_bytes(field.text), 30, "It", &error));
        assert_true(MAX(field.caret, field.anchor) <= strlen(field.text));
        assert_between_characters(field.text, field.caret);
        assert_between_characters(field.text, field.anchor);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typing_replaces_the_selection_and_goes_in_at_the_caret),
        cmocka_unit_test(a_letter_and_its_accents_are_one_character),
        cmocka_unit_test(a_joined_emoji_and_a_syllable_are_one_character_each),
        cmocka_unit_test(arrows_go_the_way_they_point_in_right_to_left_text),
        cmocka_unit_test(control_goes_by_words),
        cmocka_unit_test(the_clipboard_cuts_copies_and_pastes_on_one_line),
        cmocka_unit_test(what_does_not_fit_is_refused_whole),
        cmocka_unit_test(no_run_of_edits_breaks_the_text),
    };
    desk_start_video();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
