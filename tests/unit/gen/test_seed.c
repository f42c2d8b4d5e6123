#include "support/test.h"

#include <string.h>
#include <utf8proc.h>

#include "base/folding.h"
#include "base/random.h"
#include "gen/seed.h"

static Seed read_seed(const char *text) {
    Seed seed;
    Error error;
    if (!seed_read(text, &seed, &error)) {
        fail_msg("'%s': %s", text, error.message);
    }
    return seed;
}

static void assert_refused(const char *text, const char *reason) {
    Seed seed;
    Error error;
    assert_false(seed_read(text, &seed, &error));
    assert_contains(error.message, reason);
}

TEST(known_values) {
    static const struct {
        const char *typed;
        SeedKind kind;
        uint64_t number;
    } CASES[] = {
        {"214", SEED_NUMBER, 214},
        {" 214 ", SEED_NUMBER, 214},
        {"+214", SEED_NUMBER, 214},
        {"0214", SEED_NUMBER, 214},
        {"２１４", SEED_NUMBER, 214},
        {"214\r\n", SEED_NUMBER, 214},
        {"0", SEED_NUMBER, 0},
        {"-0", SEED_NUMBER, 0},
        {"-1", SEED_NUMBER, UINT64_MAX},
        {"\u22121", SEED_NUMBER, UINT64_MAX},
        {"18446744073709551615", SEED_NUMBER, UINT64_MAX},
        {"-9223372036854775808", SEED_NUMBER, UINT64_C(1) << 63},
        {"4294967297", SEED_NUMBER, 4294967297U},
        {"18446744073709551616", SEED_TEXT, 487882369763067291U},
        {"hello", SEED_TEXT, 2794345569481354659U},
        {"HELLO", SEED_TEXT, 2794345569481354659U},
        {"\ufeffhel\u200blo", SEED_TEXT, 2794345569481354659U},
        {"caf\u00e9", SEED_TEXT, 11115070494344764010U},
        {"cafe\u0301", SEED_TEXT, 11115070494344764010U},
        {"世界", SEED_TEXT, 7707556827859311375U},
        {"2027-01-02", SEED_TEXT, 18365409048019340986U},
        {"2027\u201301\u201102", SEED_TEXT, 18365409048019340986U},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Seed seed = read_seed(CASES[i].typed);
        assert_int_equal(seed.kind, CASES[i].kind);
        assert_int_equal(seed.number, CASES[i].number);
        assert_false(seed.elsewhere);
    }
}

TEST(text_is_hashed_in_its_plain_form) {
    static const char *const CASES[][2] = {
        {"\t A \u00a0\n b\u3000", "a b"},
        {"\u201cIt\u2019s\u201d \u2014 \u2018x", "\"it's\" - 'x"},
        {"Stra\u00dfe", "strasse"},
        {"-9223372036854775809", "-9223372036854775809"},
        {"-", "-"},
        {"+", "+"},
        {"1 2", "1 2"},
        {"0x10", "0x10"},
        {"ws", "ws"},
        {"WSW wind", "wsw wind"},
        {"news-from-the-far-side-of-the-world", "news-from-the-far-side-of-the-world"},
        {"my ws-2 world", "my ws-2 world"},
        {"blue-moon-over-dark-lake", "blue-moon-over-dark-lake"},
        {"123e4567-e89b-12d3-a456-426614174000", "123e4567-e89b-12d3-a456-426614174000"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Seed seed = read_seed(CASES[i][0]);
        assert_int_equal(seed.kind, SEED_TEXT);
        assert_int_equal(seed.number, bytes_hash(text_bytes(CASES[i][1]), 0));
    }
    assert_int_not_equal(read_seed("Aa").number, read_seed("BB").number);
}

TEST(refusals_give_the_reason) {
    assert_refused("caf\xe9", "UTF-8");
    assert_refused("\xed\xa0\x80", "UTF-8");
    assert_refused("a\033[2J", "control");
    assert_refused("a\x7f", "control");
    assert_refused("", "blank");
    assert_refused(" \t\u200b\n", "blank");
    assert_true(seed_is_blank(" \t\u200b\n"));
    assert_false(seed_is_blank("0"));
    assert_false(seed_is_blank("\xff"));
}

TEST(the_limit_counts_characters_and_cuts_nothing) {
    static const char *const WIDE[] = {"\U0001f30d", "\ufdfa" /* folds to 18 letters */};
    for (size_t kind = 0; kind < COUNT_OF(WIDE); kind++) {
        Buffer text = {0};
        for (int i = 0; i < SEED_CHARACTERS_MAX; i++) {
            buffer_print(&text, "%s", WIDE[kind]);
        }
        assert_string_equal(read_seed((char *)text.data).typed, (char *)text.data);
        buffer_print(&text, "a");
        assert_refused((char *)text.data, "at most 200");
        buffer_free(&text);
    }
}

TEST(what_is_shown_reads_as_the_same_seed) {
    static const char *const PIECES[] = {"a",      "Z",      "7",      "-",      " ",  "\t",
                                         "\u0301", "\u00a8", "\u200b", "\u2019", "世", "\u3000"};
    assert_string_equal(read_seed("  Heron \n Light ").typed, "Heron Light");
    Random random = random_seeded(1, 1);
    for (int round = 0; round < 3000; round++) {
        Buffer text = {0};
        for (uint32_t left = 1 + random_below(&random, 8); left > 0; left--) {
            buffer_print(&text, "%s", PIECES[random_below(&random, COUNT_OF(PIECES))]);
        }
        if (!seed_is_blank((char *)text.data)) {
            Seed seed = read_seed((char *)text.data);
            assert_int_equal(read_seed(seed.typed).number, seed.number);
        }
        buffer_free(&text);
    }
    assert_int_equal(read_seed(seed_from_number(UINT64_MAX).typed).number, UINT64_MAX);
}

TEST(later_characters_are_hashed_as_they_are) {
    static const char *const CASES[][2] = {
        {"A\ua7cbB", "a\ua7cbb"},           /* Unicode 16 gives it a small letter */
        {"\U0001ccd6", "\U0001ccd6"},       /* and makes this a kind of A */
        {"E\u0897\u0301", "e\u0897\u0301"}, /* and this a mark that an accent can pass */
        {"\U00016d67\U00016d67", "\U00016d67\U00016d67"},   /* and joins these */
        {"\U0001fae9 \U0001faff", "\U0001fae9 \U0001faff"}, /* a later emoji, and room for one */
        {"\uac00\u11a7\u11a8", "\uac01"}, /* utf8proc 2.11.3 keeps the middle one */
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(read_seed(CASES[i][0]).number, bytes_hash(text_bytes(CASES[i][1]), 0));
    }
    assert_int_equal(read_seed("\ua7cb").number, 15204914749483844891U);
}

/* The ones that utf8proc 2.7 cannot fold. */
static bool may_be_refused(int32_t character) {
    return (character >= 0x10efd && character <= 0x10eff) || character == 0x11f41 ||
           character == 0x11f42 || (character >= 0x1e030 && character <= 0x1e06d) ||
           character == 0x1e08f || (character >= 0x1e4ec && character <= 0x1e4ef);
}

/* Each stands between a letter and its accent, where it shows how it combines as well. The sum is
 * that of utf8proc_NFKC_Casefold in version 2.8. */
TEST(every_character_folds_as_in_release_1) {
    uint64_t sum = 0;
    Buffer folded = {0};
    for (int32_t character = 1; character <= 0x10ffff; character++) {
        if (utf8proc_codepoint_valid(character) && !may_be_refused(character)) {
            uint8_t alone[TEXT_BYTES(1)] = {0};
            char text[TEXT_BYTES(3)];
            Error error;
            utf8proc_encode_char(character, alone);
            text_format(text, sizeof text, "E%s\u0301", (char *)alone);
            folded.size = 0;
            assert_true(folding_apply(text, &folded, &error));
            sum = bytes_hash(buffer_bytes(&folded), sum);
        }
    }
    buffer_free(&folded);
    assert_int_equal(sum, 10999840488215437756U);
}

TEST(a_letter_too_new_for_the_library_is_refused_by_name) {
    if (utf8proc_category(0x1e030) == UTF8PROC_CATEGORY_CN) {
        assert_refused("\U0001e030", "U+1E030 needs utf8proc 2.8");
    } else {
        assert_int_equal(read_seed("\U0001e030").number, read_seed("\u0430").number);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_values),
        cmocka_unit_test(text_is_hashed_in_its_plain_form),
        cmocka_unit_test(refusals_give_the_reason),
        cmocka_unit_test(the_limit_counts_characters_and_cuts_nothing),
        cmocka_unit_test(what_is_shown_reads_as_the_same_seed),
        cmocka_unit_test(later_characters_are_hashed_as_they_are),
        cmocka_unit_test(every_character_folds_as_in_release_1),
        cmocka_unit_test(a_letter_too_new_for_the_library_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
