/* Whatever is played and recorded replays to the same digest. */
#include "support/test.h"

#include <string.h>

#include "base/os.h"
#include "gen/code.h"
#include "replay/recorder.h"
#include "support/replaying.h"

typedef struct {
    char folder[PATH_BYTES], path[PATH_BYTES];
    Sim *sim;
    Recorder *recorder;
    Buffer text;
} Studio;

static int set_up(void **state) {
    static Studio studio;
    Error error;
    studio = (Studio){0};
    *state = &studio;
    assert_true(os_make_temporary_folder(studio.folder, &error));
    os_path_join(studio.path, studio.folder, "walk.txt");
    return 0;
}

static int tear_down(void **state) {
    Studio *studio = *state;
    sim_destroy(studio->sim);
    buffer_free(&studio->text);
    return !(os_remove(studio->path) && os_remove(studio->folder));
}

static void new_world(Studio *studio, Seed seed) {
    sim_destroy(studio->sim);
    studio->sim = sim_create(&seed);
}

static void start(Studio *studio) {
    Error error;
    studio->recorder = recorder_open(studio->path, studio->sim, &error);
    assert_non_null(studio->recorder);
}

static void give(Studio *studio, Command command, int32_t times) {
    for (; times > 0; times--) {
        sim_step(studio->sim, command);
        if (studio->recorder) {
            recorder_note(studio->recorder, studio->sim, command);
        }
    }
}

static char *written(Studio *studio) {
    Error error;
    studio->text.size = 0;
    assert_true(os_read_file(studio->path, SIZE_MAX / 2, &studio->text, &error));
    return (char *)studio->text.data;
}

static void finish_and_replay(Studio *studio) {
    Error error;
    assert_true(recorder_close(studio->recorder, studio->sim, &error));
    studio->recorder = NULL;
    Seed same = seed_from_number(studio->sim->seed.number);
    for (int offered = 0; offered < 2; offered++) {
        Sim *copy = replay_text(written(studio), offered ? &same : NULL, NULL, &error);
        if (!copy) {
            fail_msg("%s", error.message);
        }
        assert_int_equal(sim_digest(copy), sim_digest(studio->sim));
        assert_string_equal(copy->seed.typed, studio->sim->seed.typed);
        sim_destroy(copy);
    }
}

static void awkward_text(Random *random, char *text, size_t size) {
    static const char *const PIECES[] = {"a", "7",  " ",      "#",      "\"",     "'", "\\",
                                         "%", "世", "\u201c", "\u201d", "\u2028", "\n"};
    Buffer buffer = {0};
    buffer_print(&buffer, "%s", "");
    for (uint32_t left = random_below(random, 7); left > 0; left--) {
        buffer_print(&buffer, "%s", PIECES[random_below(random, COUNT_OF(PIECES))]);
    }
    text_format(text, size, "%s", (char *)buffer.data);
    buffer_free(&buffer);
}

static void play_at_random(Studio *studio, Random *random, int count) {
    static const bool HAS_TILE[COMMAND_COUNT] = {
        [COMMAND_TRAVEL] = true, [COMMAND_GOTO] = true,   [COMMAND_VISIT] = true,
        [COMMAND_WRITE] = true,  [COMMAND_PIN] = true,    [COMMAND_UNPIN] = true,
        [COMMAND_POINT] = true,  [COMMAND_PENCIL] = true, [COMMAND_SEARCH] = true};
    for (; count > 0; count--) {
        char text[64];
        awkward_text(random, text, sizeof text);
        Command command = {.text = text, .tile = sim_tile(studio->sim)};
        command.kind = random_below(random, COMMAND_COUNT);
        command.direction = random_below(random, DIRECTION_COUNT);
        command.slot = random_below(random, SLOT_COUNT);
        command.run = random_below(random, 2);
        command.tile.x += random_between(random, -4, 4);
        command.tile.y += random_between(random, -4, 4);
        if (!HAS_TILE[command.kind]) {
            command.tile = (TilePoint){0};
        }
        give(studio, command, random_between(random, 1, command.kind <= COMMAND_MOVE ? 40 : 2));
    }
}

static Seed random_seed(Random *random) {
    Seed seed;
    Error error;
    char text[CODE_BYTES];
    uint32_t form = random_below(random, 4);
    do {
        awkward_text(random, text, sizeof text);
    } while (!seed_read(text, &seed, &error));
    if (form & 1) {
        seed_move_to_room(&seed, (RoomPoint){random_between(random, -99, 99), ROOM_LIMIT});
    }
    if (form & 2) {
        code_of_seed(&seed, text);
        assert_true(seed_read(text, &seed, &error));
    }
    return seed;
}

TEST(random_play_replays_from_a_new_world_or_a_played_one) {
    Studio *studio = *state;
    Random random = random_seeded(5, 5);
    for (int round = 0; round < 16; round++) {
        new_world(studio, random_seed(&random));
        for (int session = 0; session < 2; session++) {
            start(studio);
            play_at_random(studio, &random, 100);
            finish_and_replay(studio);
            assert_int_equal(strstr(written(studio), "\nstate ") != NULL, session == 1);
        }
    }
}

TEST(a_pin_before_the_first_tick_is_carried) {
    Studio *studio = *state;
    new_world(studio, seed_from_number(1));
    give(studio, (Command){COMMAND_PIN, .text = ""}, 1);
    start(studio);
    finish_and_replay(studio);
}

TEST(a_held_key_is_one_line) {
    Studio *studio = *state;
    new_world(studio, seed_from_number(214));
    start(studio);
    give(studio, (Command){COMMAND_MOVE, .direction = EAST}, 120);
    give(studio, (Command){COMMAND_MOVE, .direction = EAST, .run = true}, 2);
    give(studio, (Command){.kind = COMMAND_USE}, 1);
    give(studio, (Command){COMMAND_WRITE, .tile = {1, -2}, .text = " #1 \"\\"}, 1);
    finish_and_replay(studio);
    assert_contains(written(studio), "\nformat 2\ngenerator 1\nrules ");
    assert_contains(written(studio),
                    "\nmove e 120\nrun e 2\nuse\nwrite 1,-2 \" #1 \\\"\\\\\"\nchange ");
    assert_contains(written(studio), "\ndigest 123 ");
}

TEST(a_crash_loses_only_seconds) {
    Studio *studio = *state;
    Error error;
    new_world(studio, seed_from_number(1));
    start(studio);
    give(studio, (Command){.kind = COMMAND_WAIT}, 1000);
    Sim *copy = replay_text(written(studio), NULL, NULL, &error);
    assert_non_null(copy);
    assert_int_equal(copy->tick, 900);
    sim_destroy(copy);
    finish_and_replay(studio);
}

TEST(a_mismatch_names_the_tick) {
    Studio *studio = *state;
    Error error;
    new_world(studio, seed_from_number(1));
    start(studio);
    give(studio, (Command){.kind = COMMAND_WAIT}, 400);
    give(studio, (Command){COMMAND_FACE, .direction = EAST}, 1);
    give(studio, (Command){.kind = COMMAND_WAIT}, 400);
    finish_and_replay(studio);

    char *text = written(studio);
    strstr(text, "face e")[5] = 'w';
    assert_null(replay_text(text, NULL, NULL, &error));
    assert_contains(error.message, "mismatch at tick 600");
    assert_false(error.wrong_call);

    text = written(studio);
    strstr(text, "wait 300")[5] = '2';
    assert_null(replay_text(text, NULL, NULL, &error));
    assert_contains(error.message, "tick 300 came at tick 200");
}

TEST(a_failed_write_is_reported) {
    Studio *studio = *state;
    Error error;
    new_world(studio, seed_from_number(1));
    assert_null(recorder_open("/dev/full", studio->sim, &error));
    assert_contains(error.message, "/dev/full: No space");
    assert_null(recorder_open(studio->folder, studio->sim, &error));
}

#define IN_STUDIO(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_STUDIO(random_play_replays_from_a_new_world_or_a_played_one),
        IN_STUDIO(a_pin_before_the_first_tick_is_carried),
        IN_STUDIO(a_held_key_is_one_line),
        IN_STUDIO(a_crash_loses_only_seconds),
        IN_STUDIO(a_mismatch_names_the_tick),
        IN_STUDIO(a_failed_write_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
