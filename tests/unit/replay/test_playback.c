/* Recordings as people write them. */
#include "support/test.h"

#include <inttypes.h>

#include "replay/playback.h"
#include "support/replaying.h"

static uint64_t digest_of(const char *recording) {
    Error error;
    Sim *sim = replay_text(recording, NULL, NULL, &error);
    if (!sim) {
        fail_msg("%s", error.message);
    }
    uint64_t digest = sim_digest(sim);
    sim_destroy(sim);
    return digest;
}

static void assert_fails(const char *recording, const char *reason) {
    Error error;
    assert_null(replay_text(recording, NULL, NULL, &error));
    assert_contains(error.message, reason);
}

TEST(lines_are_the_commands_they_name) {
    Seed seed = seed_from_number(214);
    Sim *sim = sim_create(&seed);
    const Command commands[] = {
        {COMMAND_MOVE, .direction = SOUTH_EAST},
        {COMMAND_MOVE, .direction = SOUTH_EAST},
        {COMMAND_MOVE, .direction = WEST, .run = true},
        {COMMAND_SELECT, .slot = SLOT_TORCH},
        {COMMAND_FACE, .direction = NORTH},
        {.kind = COMMAND_USE},
        {COMMAND_PIN, .tile = {-3, 9}, .text = "Two#  words"},
        {COMMAND_POINT, .tile = {-3, 9}},
        {.kind = COMMAND_WAIT},
    };
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        sim_step(sim, commands[i]);
    }
    assert_int_equal(digest_of("seed 214\nmove se 2\nrun w 1\nselect torch\nface n\nuse\n"
                               "pin -3,9 Two#  words\npoint -3,9\nwait 1\n"),
                     sim_digest(sim));
    sim_destroy(sim);
}

TEST(ordinary_forms_give_the_same_digest) {
    static const char *const FORMS[] = {
        "seed hello\r\nmove e 12\r\npoint 4,-7\r\nselect sign\r\nuse\r\n",
        "seed hello\rmove e 12\rpoint 4,-7\rselect sign\ruse\r",
        "\ufeffseed hello\nmove e 12\npoint 4,-7\nselect sign\nuse",
        "SEED HELLO\nMove E 12\nPOINT 4,-7\nSELECT Sign\nUSE\n",
        "\n\n\tseed\thello\t\n \n  move\t e  12 \npoint 4 , -7\nselect\u00a0sign\n\nuse\n\n\n",
        "# caf\xe9\nseed hello # why\nmove e 12#far\npoint 4,-7 # \"\nselect sign\nuse #\n#",
        "seed \"hello\" # why\nmove east 5\nmove e +07\nwait 0\npoint +4, -7\nselect 8\nuse 1\n",
        "format 1\nseed \u201chello\u201d\nroom 0,0\nmove e 12\npoint 4,-7\nselect 8\nuse",
    };
    uint64_t plain = digest_of("seed hello\nmove e 12\npoint 4,-7\nselect sign\nuse\n");
    assert_int_not_equal(plain, digest_of("seed hello\nmove e 12\npoint 4,-7\nselect sign\n"));
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        assert_int_equal(digest_of(FORMS[i]), plain);
    }
}

TEST(text_runs_to_the_end_of_the_line) {
    static const char *const CASES[][2] = {
        {"seed two words  # more", "two words"},
        {"seed C#", "C#"},
        {"seed C# major # more", "C# major"},
        {"seed a#b\t#more", "a#b"},
        {"seed Camp #2", "Camp"},
        {"seed \"C\"#more", "C"},
        {"seed \"C# major\"  # more", "C# major"},
        {"seed 'C#'", "C#"},
        {"seed 'tis a gift", "'tis a gift"},
        {"seed \"say \"hi\" twice\"", "say \"hi\" twice"},
        {"seed \"hi\" she said", "\"hi\" she said"},
        {"seed \"a\\\" # b\\\\\"", "a\" # b\\"},
        {"seed \"C:\\new\"", "C:\\new"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        Sim *sim = replay_text(CASES[i][0], NULL, NULL, &error);
        assert_non_null(sim);
        assert_string_equal(sim->seed.typed, CASES[i][1]);
        sim_destroy(sim);
    }
}

TEST(a_fault_names_its_line_and_cause) {
    static const char *const CASES[][2] = {
        {"seed 1\r\n\r\nfly e 3", "line 3: 'fly' is not a command"},
        {"seed 1\nmove up 3", "line 2: expected one of n ne e se s sw w nw, found 'up'"},
        {"seed 1\nmove e", "line 2: expected a whole number"},
        {"seed 1\nmove e -3", "found '-3'"},
        {"seed 1\nwait 1.5", "found '1.5'"},
        {"seed 1\nwait 1,000", "found '1,000'"},
        {"seed 1\nwait 1 000", "expected the end of the line"},
        {"seed 1\nwait 99999999999999999999", "whole number"},
        {"seed 1\nwait 60000000\nwait 60000000", "line 3: a recording can last at most"},
        {"seed 1\ngoto 4", "a comma between"},
        {"seed 1\nselect 9", "hotbar"},
        {"seed 1\npin 0,0 0123456789012345678901234567890123456789x", "at most 40"},
        {"seed 1\nwrite 0,0 caf\xe9", "UTF-8"},
        {"seed 1\ndigest 0 123", "16 hexadecimal"},
        {"seed \"C# major", "quote"},
        {"seed", "blank"},
        {"seed ws-1234", "line 1: That place code is mistyped"},
        {"seed 1\nseed 2", "only one seed"},
        {"wait 1\nseed 1", "before the first command"},
        {"seed 1\nroom 100000000000001,0", "rim"},
        {"room 1,1\nseed 1", "after the seed"},
        {"format 9\nsomething new", "newer Wanderseed, with recording format 9"},
        {"generator 2", "newer Wanderseed, with generator 2"},
        {"state 00000000 00", "starting state is damaged"},
        {"seed 1\n\ngoto 5000,0", "line 3: no path leads to 5000,0"},
        {"seed 1\ngoto 9223372036854775807,0", "no path"},
        {"seed 1\ntravel 500,0\nwait 1", "line 2: You can only travel to camp"},
        {"seed 1\nwrite 500,0 Hello", "line 2: There is no sign there"},
        {"seed 1\npin 9223372036854775807,0 Far", "line 2: That lies beyond the rim"},
        {"wait 1", "names no world"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_fails(CASES[i][0], CASES[i][1]);
    }
    Error error;
    assert_null(replay_open((Bytes){(const uint8_t *)"\xff\xfes\0e\0", 6}, &error));
    assert_contains(error.message, "UTF-8");
}

TEST(goto_walks_until_arrival_and_click_only_sets_out) {
    Error error;
    Sim *away = replay_text("seed 5\nmove s 30\nmove e 40\nmove w 9", NULL, NULL, &error);
    assert_non_null(away);
    TilePoint target = sim_tile(away);
    assert_false(tile_equal(target, away->home));
    static const char *const WORDS[] = {"goto", "click"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        char text[64];
        text_format(text, sizeof text, "seed 5\n%s %" PRId64 ",%" PRId64, WORDS[i], target.x,
                    target.y);
        Sim *sim = replay_text(text, NULL, NULL, &error);
        assert_non_null(sim);
        assert_int_equal(tile_equal(sim_tile(sim), target), i == 0);
        assert_int_equal(sim->player.walk.active, i == 1);
        sim_destroy(sim);
    }
    away = replay_text("home", NULL, away, &error);
    assert_non_null(away);
    assert_true(tile_equal(sim_tile(away), away->home));
    sim_destroy(away);
}

/* Takes `saved`. */
static void assert_contradicts(const char *recording, const Seed *seed, Sim *saved) {
    Error error;
    assert_null(replay_text(recording, seed, saved, &error));
    assert_true(error.wrong_call);
}

static void assert_plays_as(const char *recording, const Seed *seed, Sim *saved, const char *same) {
    Error error;
    Sim *sim = replay_text(recording, seed, saved, &error);
    assert_non_null(sim);
    assert_int_equal(sim_digest(sim), digest_of(same));
    sim_destroy(sim);
}

static Sim *played(const char *recording) {
    Error error;
    Sim *sim = replay_text(recording, NULL, NULL, &error);
    assert_non_null(sim);
    return sim;
}

TEST(an_offered_world_fills_in_or_contradicts) {
    Seed bare = seed_from_number(7);
    Seed far = bare;
    seed_move_to_room(&far, (RoomPoint){9, 9});
    Seed camp = bare;
    seed_move_to_room(&camp, (RoomPoint){0, 0});
    char exact[64];
    text_format(exact, sizeof exact, "seed 7\ndigest 0 %016" PRIx64, digest_of("seed 7"));

    assert_plays_as("wait 2", &bare, NULL, "seed 7\nwait 2");
    assert_plays_as("seed 7", &far, NULL, "seed 7\nroom 9,9");
    assert_plays_as("seed 7\nroom 9,9", &bare, NULL, "seed 7\nroom 9,9");
    assert_plays_as("seed 7\nwait 2", NULL, played("seed 7\nwait 3"), "seed 7\nwait 5");
    assert_plays_as(exact, NULL, played("seed 7"), "seed 7");
    assert_contradicts("seed 8", &bare, NULL);
    assert_contradicts("seed 8", NULL, played("seed 7"));
    assert_contradicts("seed 7\nroom 1,1", &far, NULL);
    assert_contradicts("seed 7\nroom 0,0", &far, NULL);
    assert_contradicts("seed 7\nroom 9,9", &camp, NULL);
    assert_contradicts(exact, &far, NULL);
    assert_contradicts(exact, NULL, played("seed 7\nwait 1"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_the_commands_they_name),
        cmocka_unit_test(ordinary_forms_give_the_same_digest),
        cmocka_unit_test(text_runs_to_the_end_of_the_line),
        cmocka_unit_test(a_fault_names_its_line_and_cause),
        cmocka_unit_test(goto_walks_until_arrival_and_click_only_sets_out),
        cmocka_unit_test(an_offered_world_fills_in_or_contradicts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
