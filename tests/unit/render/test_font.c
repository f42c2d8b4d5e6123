#include "support/test.h"

#include "support/saving.h"

#include "base/numbers.h"
#include "base/os.h"
#include "render/canvas/text.h"

static Font *font;

static const Glyph *first_glyph(Face face, const char *text) {
    size_t offset = 0;
    return font_glyph(font, face, text_next_character(text, &offset));
}

static bool look_alike(const Glyph *first, const Glyph *second) {
    return first->top == second->top && memcmp(first->rows, second->rows, sizeof first->rows) == 0;
}

static void assert_ours(int32_t character) {
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Glyph *glyph = font_glyph(font, face, character);
        if (glyph->source != GLYPH_OURS ||
            look_alike(glyph, font_glyph(font, face, REPLACEMENT_CHARACTER))) {
            fail_msg("face %d lacks U+%04X", (int)face, (unsigned)character);
        }
        assert_in_range(glyph->left + glyph->width, 1, glyph->advance - 1);
        assert_true(glyph->top <= FACES[face].baseline + TEXT_OVERSHOOT);
        assert_true(glyph->height - glyph->top <= FACES[face].height - FACES[face].baseline);
    }
}

TEST(both_faces_have_latin_greek_and_cyrillic_within_their_lines) {
    static const int32_t RANGES[][2] = {
        {0x20, 0x7e},   {0xa0, 0xac},   {0xae, 0x17f},   {0x1a0, 0x1a1}, {0x1af, 0x1b0},
        {0x218, 0x21b}, {0x384, 0x38a}, {0x38c, 0x38c},  {0x38e, 0x3a1}, {0x3a3, 0x3ce},
        {0x400, 0x45f}, {0x490, 0x491}, {0x1ea0, 0x1ef9}};
    for (size_t range = 0; range < COUNT_OF(RANGES); range++) {
        for (int32_t character = RANGES[range][0]; character <= RANGES[range][1]; character++) {
            assert_ours(character);
        }
    }
    const char *signs = "‘’‚“”„‹›–—…•€№←↑→↓◂▸✓✗★♥×○□△";
    for (size_t offset = 0; signs[offset] != '\0';) {
        assert_ours(text_next_character(signs, &offset));
    }
}

TEST(digits_have_one_width_and_no_two_signs_of_ascii_look_alike) {
    for (Face face = 0; face < FACE_COUNT; face++) {
        for (int32_t digit = '1'; digit <= '9'; digit++) {
            assert_int_equal(font_glyph(font, face, digit)->advance,
                             font_glyph(font, face, '0')->advance);
        }
        for (int32_t first = '!'; first <= '~'; first++) {
            for (int32_t second = '!'; second < first; second++) {
                assert_false(
                    look_alike(font_glyph(font, face, first), font_glyph(font, face, second)));
            }
        }
    }
    assert_int_equal(text_line_height(FACE_TEXT), TEXT_HEIGHT);
}

TEST(unifont_gives_other_scripts_and_emoji_on_our_baseline) {
    const Glyph *frog = first_glyph(FACE_TEXT, "🐸");
    assert_int_equal(frog->source, GLYPH_UNIFONT);
    assert_false(look_alike(frog, first_glyph(FACE_TEXT, "🍄")));
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Glyph *theirs = first_glyph(face, "ם");
        const Glyph *ours = first_glyph(face, "H");
        assert_int_equal(theirs->source, GLYPH_UNIFONT);
        assert_int_equal(theirs->top, theirs->height);
        assert_int_equal(ours->top, ours->height);
    }
}

TEST(unifont_is_not_opened_until_it_is_needed) {
    Error error;
    char assets[PATH_BYTES];
    char folder[PATH_BYTES];
    assert_true(os_make_temporary_folder(assets, &error));
    os_path_join(folder, assets, "font");
    saving_copy_folder(BUILD_FOLDER "/assets/font", folder);
    Font *early = font_open(assets, &error);
    assert_non_null(early);
    char unifont[PATH_BYTES];
    os_path_join(unifont, folder, "unifont.otf");
    assert_true(os_remove(unifont));
    os_path_join(unifont, folder, "unifont_upper.otf");
    assert_true(os_remove(unifont));

    const Glyph *missing = font_glyph(early, FACE_TEXT, REPLACEMENT_CHARACTER);
    assert_true(look_alike(font_glyph(early, FACE_TEXT, 0x4e16), missing));
    assert_true(look_alike(font_glyph(early, FACE_TEXT, 0x1f438), missing));
    font_close(early);
    saving_remove_tree(assets);
}

int main(void) {
    Error error;
    font = font_open(BUILD_FOLDER "/assets", &error);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_faces_have_latin_greek_and_cyrillic_within_their_lines),
        cmocka_unit_test(digits_have_one_width_and_no_two_signs_of_ascii_look_alike),
        cmocka_unit_test(unifont_gives_other_scripts_and_emoji_on_our_baseline),
        cmocka_unit_test(unifont_is_not_opened_until_it_is_needed),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    font_close(font);
    return failures;
}
