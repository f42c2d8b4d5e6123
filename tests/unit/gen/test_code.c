#include "support/test.h"

#include <ctype.h>
#include <string.h>

#include "base/random.h"
#include "gen/code.h"

#define CAMP_OF_214 "WS-1HED-AT0Q-P4AX-59Y5-73J4-V2Q1"
#define LAKE_OF_214 "WS-11ED-AT0Q-P4AX-59Y7-Q3J9-JX28"

static const TilePoint NORTH_WEST_RIM = {-ROOM_LIMIT * ROOM_WIDTH, -ROOM_LIMIT *ROOM_HEIGHT};
static const TilePoint SOUTH_EAST_RIM = {(ROOM_LIMIT + 1) * ROOM_WIDTH - 1,
                                         (ROOM_LIMIT + 1) * ROOM_HEIGHT - 1};

static void assert_place(const char *text, uint64_t number, bool elsewhere, TilePoint tile) {
    Seed seed;
    Error error;
    if (!seed_read(text, &seed, &error)) {
        fail_msg("'%s': %s", text, error.message);
    }
    assert_int_equal(seed.kind, SEED_CODE);
    assert_true(seed_equal(&seed, &(Seed){.number = number, .elsewhere = elsewhere, .tile = tile}));
}

static void assert_code_refused(const char *text, const char *reason) {
    Seed seed;
    Error error;
    if (seed_read(text, &seed, &error)) {
        fail_msg("'%s' was accepted", text);
    }
    assert_contains(error.message, reason);
}

/* Players keep codes, so these must never change. */
TEST(codes_are_frozen) {
    char code[CODE_BYTES];
    Seed seed = seed_from_number(214);
    code_of_seed(&seed, code);
    assert_string_equal(code, CAMP_OF_214);
    code_of_tile(214, (TilePoint){40, -7}, code);
    assert_string_equal(code, "WS-11ED-AT0Q-P4AX-59Y7-Q3J9-JX28");
    code_of_tile(UINT64_MAX, (TilePoint){NORTH_WEST_RIM.x, SOUTH_EAST_RIM.y}, code);
    assert_string_equal(code, "WS-1EHJ-N5Z8-9VN2-W0VG-VV2B-4RN9-VBF2-3ZSF-68D7-9K7X");
}

TEST(extremes_round_trip) {
    const uint64_t seeds[] = {0, 1, UINT32_MAX, INT64_MAX, UINT64_C(1) << 63, UINT64_MAX};
    char code[CODE_BYTES];
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        for (int bit = 0; bit < 53; bit++) {
            int64_t edge = INT64_C(1) << bit;
            const TilePoint tiles[] = {{edge, 0},      {edge - 1, -1}, {0, -edge},
                                       {1, -edge - 1}, NORTH_WEST_RIM, SOUTH_EAST_RIM};
            for (size_t j = 0; j < COUNT_OF(tiles); j++) {
                if (tile_in_world(tiles[j])) {
                    code_of_tile(seeds[i], tiles[j], code);
                    assert_place(code, seeds[i], true, tiles[j]);
                }
            }
        }
    }
}

TEST(a_room_moves_the_code_and_the_camp_stays_the_camp) {
    Seed seed;
    Error error;
    assert_true(seed_read(CAMP_OF_214, &seed, &error));
    assert_false(seed.elsewhere);
    RoomPoint room = {-ROOM_LIMIT, 7};
    seed_move_to_room(&seed, room);
    assert_true(room_equal(seed_room(&seed), room));
    assert_place(seed.typed, 214, true, room_middle(room));
    seed_move_to_room(&seed, (RoomPoint){0, 0});
    assert_string_equal(seed.typed, CAMP_OF_214);
}

/* The code with each of the characters in `from` replaced by `to`. */
static void respell(Buffer *out, const char *code, const char *from, const char *to) {
    out->size = 0;
    for (; *code; code++) {
        char letter[] = {(char)tolower(*code), '\0'};
        buffer_print(out, "%s", strchr(from, *code) ? to : letter);
    }
}

TEST(the_way_it_is_written_does_not_matter) {
    static const char *const CHANGES[][2] = {{"-", ""},  {"-", " "}, {"-", " \u2013 "}, {"-", "\n"},
                                             {"0", "O"}, {"1", "I"}, {"1", "l"}};
    static const char *const WRAPPINGS[][2] = {
        {"\"", "\""}, {"\u201c", ".\u201d"}, {"'", "'."}, {"`", "`"}, {" ", ".\r\n"}};
    Buffer text = {0};
    for (uint64_t number = 0; number < 64; number++) {
        char code[CODE_BYTES];
        TilePoint tile = {(int64_t)number, -3};
        code_of_tile(number, tile, code);
        for (size_t i = 0; i < COUNT_OF(CHANGES); i++) {
            respell(&text, code, CHANGES[i][0], CHANGES[i][1]);
            assert_place((char *)text.data, number, true, tile);
        }
        for (size_t i = 0; i < COUNT_OF(WRAPPINGS); i++) {
            text.size = 0;
            buffer_print(&text, "%s%s%s", WRAPPINGS[i][0], code, WRAPPINGS[i][1]);
            assert_place((char *)text.data, number, true, tile);
        }
    }
    buffer_free(&text);
}

/* What is left of a code once all that does not matter is gone. */
static void essence(const char *code, char out[CODE_BYTES]) {
    for (; *code; code++) {
        char letter = (char)toupper(*code);
        if (strchr("OIL", letter)) {
            *out++ = letter == 'O' ? '0' : '1';
        } else if (!strchr(" -", letter)) {
            *out++ = letter;
        }
    }
    *out = '\0';
}

static void assert_refused_if_changed(const char *code, const char *slip) {
    char before[CODE_BYTES];
    char after[CODE_BYTES];
    essence(code, before);
    essence(slip, after);
    if (strcmp(before, after) == 0) {
        return;
    }
    assert_code_refused(slip, "mistyped");
    /* Among words, a code that has lost its prefix or is split in two is only more words. */
    if (strncmp(slip, code, strlen("WS-")) == 0 && !strchr(slip, ' ')) {
        char message[2 * CODE_BYTES];
        text_format(message, sizeof message, "come see! %s its nice", slip);
        assert_code_refused(message, "mistyped");
    }
}

static void try_every_slip(const char *code) {
    char slip[CODE_BYTES];
    for (size_t at = 0; code[at]; at++) {
        for (int wrong = ' '; wrong <= '~'; wrong++) {
            text_format(slip, sizeof slip, "%s", code);
            slip[at] = (char)wrong;
            assert_refused_if_changed(code, slip);
        }
        text_format(slip, sizeof slip, "%.*s%s", (int)at, code, code + at + 1);
        assert_refused_if_changed(code, slip);
        text_format(slip, sizeof slip, "%.*s\u0416%s", (int)at, code, code + at + 1);
        assert_code_refused(slip, "mistyped");
        if (code[at + 1]) {
            text_format(slip, sizeof slip, "%s", code);
            slip[at] = code[at + 1];
            slip[at + 1] = code[at];
            assert_refused_if_changed(code, slip);
        }
    }
}

TEST(any_one_slip_is_refused) {
    Random random = random_seeded(4, 4);
    for (int shift = 0; shift <= 50; shift += 10) {
        char code[CODE_BYTES];
        char bare[CODE_BYTES];
        uint64_t number = hash_mix(0, random_next(&random));
        code_of_tile(number, (TilePoint){INT64_C(1) << shift, random_between(&random, -99, 99)},
                     code);
        essence(code, bare);
        try_every_slip(code);
        try_every_slip(bare);
    }
}

TEST(what_resembles_a_code_opens_no_world) {
    assert_code_refused("ws-", "mistyped");
    assert_code_refused("\"WS-hello\"", "mistyped");
    assert_code_refused("ws 0123456789 abcdefghjk", "mistyped");
    assert_code_refused("XY-1234-5678-9ABC-DEFG-HJKM-NPQR", "mistyped");
    assert_code_refused("WS_1HED_AT0Q_P4AX_59Y5_73J4_V2Q1", "mistyped");
    assert_code_refused(CAMP_OF_214 "0", "mistyped");
    assert_code_refused(CAMP_OF_214 "-0000", "mistyped");
    assert_code_refused("WS-11ED-AT0Q-P4AX-59VG-VV2B-57AM-49TA-CGEA-18DV-49MZ", "rim");
}

TEST(a_newer_generator_is_named) {
    assert_code_refused("WS-2HED-AT0Q-P4AX-59Y5-73J4-AXP1", "newer Wanderseed, with generator 2");
    assert_code_refused("WS-Z1ED-AT0Q-P4AX-59Y5-73J4-C7AP-49TA-CGEA-18DV-V7GC-HKQS",
                        "generator 31");
}

TEST(a_code_is_found_among_words) {
    static const char *const MESSAGES[] = {
        "come see! " LAKE_OF_214 " its nice",
        LAKE_OF_214 " nice",
        "wow, news: <" LAKE_OF_214 ">!\nSee you",
        "look\u2014" LAKE_OF_214 "\u2014its nice",
        "**" LAKE_OF_214 "** \U0001f438",
        "見て" LAKE_OF_214 "です",
        "https://example.org/?place=" LAKE_OF_214 "&from=me",
        "(ws 11ed at0q p4ax 59y7 q3j9 jx28)",
        "Code: WS11EDAT0QP4AX59Y7Q3J9JX28 is mine",
        LAKE_OF_214 ", I said: " LAKE_OF_214,
        ("WS-11ED-AT0Q-P4AX-59Y7-Q3J9-JX29 oops, " LAKE_OF_214),
    };
    for (size_t i = 0; i < COUNT_OF(MESSAGES); i++) {
        Seed seed;
        Error error;
        assert_place(MESSAGES[i], 214, true, (TilePoint){40, -7});
        assert_true(seed_read(MESSAGES[i], &seed, &error));
        assert_string_equal(seed.typed, LAKE_OF_214);
    }
    assert_code_refused(LAKE_OF_214 " or " CAMP_OF_214, "two different place codes");
    assert_code_refused(LAKE_OF_214 "\n" CAMP_OF_214, "two different place codes");
    assert_code_refused("try WS-2HED-AT0Q-P4AX-59Y5-73J4-AXP1 now", "newer Wanderseed");
}

TEST(a_message_may_be_longer_than_a_seed) {
    Buffer text = {0};
    while (text.size + strlen(LAKE_OF_214) < SEED_MESSAGE_CHARACTERS_MAX) {
        buffer_print(&text, "wow ");
    }
    assert_code_refused((char *)text.data, "at most 200");
    buffer_print(&text, LAKE_OF_214);
    assert_place((char *)text.data, 214, true, (TilePoint){40, -7});
    buffer_print(&text, "!");
    assert_code_refused((char *)text.data, "at most 200");
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(codes_are_frozen),
        cmocka_unit_test(extremes_round_trip),
        cmocka_unit_test(a_room_moves_the_code_and_the_camp_stays_the_camp),
        cmocka_unit_test(the_way_it_is_written_does_not_matter),
        cmocka_unit_test(any_one_slip_is_refused),
        cmocka_unit_test(what_resembles_a_code_opens_no_world),
        cmocka_unit_test(a_newer_generator_is_named),
        cmocka_unit_test(a_code_is_found_among_words),
        cmocka_unit_test(a_message_may_be_longer_than_a_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
