/* Recordings that outlive the rules that they were made under. */
#include "support/replaying.h"
#include "support/saving.h"
#include "support/stage.h"

#include <string.h>

#include "replay/recorder.h"

/* Random play, which turns to the story somewhere on the way. */
static Buffer record(const char *folder, Sim *sim, int64_t ticks) {
    char path[PATH_BYTES];
    Error error;
    os_path_join(path, folder, "play.txt");
    Recorder *recorder = recorder_open(path, sim, &error);
    Wanderer wanderer = {.random = random_seeded(sim->seed.number, 12)};
    for (int64_t end = sim->tick + ticks; sim->tick < end;) {
        Command command = wanderer_next(&wanderer, sim);
        sim_step(sim, command);
        recorder_note(recorder, sim, command);
    }
    assert_succeeds(recorder_close(recorder, sim, &error));
    return saving_read(path);
}

static void name_other_rules(Buffer *recording) {
    char *line = strstr((char *)recording->data, "\nrules ");
    assert_non_null(line);
    line[strlen("\nrules ")] = '0';
}

/* Under rules in which the player is always quick, if `quick`. NULL if it failed. */
static Sim *play_back(Bytes recording, bool quick, Error *error) {
    Playback *playback = replay_open(recording, error);
    Sim *sim = playback_begin(playback, NULL, NULL, error);
    Command command;
    PlaybackResult result = PLAYBACK_FAILED;
    while ((result = playback_next(playback, sim, &command, error)) == PLAYBACK_COMMAND) {
        sim->player.haste = quick ? 2 : sim->player.haste;
        sim_step(sim, command);
    }
    playback_close(playback);
    if (result == PLAYBACK_FAILED) {
        sim_destroy(sim);
        return NULL;
    }
    return sim;
}

SAVING_TEST(with_a_rule_changed_it_still_ends_in_the_recorded_state) {
    Sim *sim = stage_world(5);
    Error error;
    for (int part = 0; part < 2; part++) { /* from a new world, and then from a played one */
        Buffer recording = record(folder, sim, 6000);
        Sim *same = play_back(buffer_bytes(&recording), false, &error);
        assert_int_equal(sim_digest(same), sim_digest(sim));
        assert_null(play_back(buffer_bytes(&recording), true, &error));
        assert_contains(error.message, "mismatch");

        name_other_rules(&recording);
        Sim *other = play_back(buffer_bytes(&recording), true, &error);
        assert_succeeds(other);
        assert_int_equal(sim_digest(other), sim_digest(sim));
        assert_int_equal(other->explored, sim->explored);
        assert_int_equal(world_edit_count(other->world), world_edit_count(sim->world));
        sim_destroy(same);
        sim_destroy(other);
        buffer_free(&recording);
    }
    assert_int_equal(sim->mode, MODE_STORY);
    sim_destroy(sim);
}

SAVING_TEST(a_command_that_is_gone_is_passed_over_but_a_damaged_state_is_not) {
    Sim *sim = stage_world(6);
    Error error;
    Buffer recording = record(folder, sim, 2000);
    name_other_rules(&recording);
    char *text = (char *)recording.data;
    strstr(text, "\nmove ")[1] = 'r';
    Sim *other = play_back(buffer_bytes(&recording), false, &error);
    assert_succeeds(other);
    assert_int_equal(sim_digest(other), sim_digest(sim));

    char *digit = strchr(strstr(text, "\nchange 00") + 1, '\n') - 9;
    *digit = *digit == '0' ? '1' : '0';
    assert_null(play_back(buffer_bytes(&recording), true, &error));
    assert_contains(error.message, "damaged");
    sim_destroy(other);
    sim_destroy(sim);
    buffer_free(&recording);
}

SAVING_TEST(an_hour_of_play_is_under_two_megabytes) {
    enum { SHARE = 6 };
    Sim *sim = stage_world(7);
    sim->player.items[ITEM_WOOD] = sim->player.items[ITEM_STONE] = ITEMS[ITEM_WOOD].most;
    for (int32_t i = 0; i < ROUTE_POINTS_MAX - 10; i++) { /* the longest row, at its longest */
        sim->route.points[sim->route.count++].tile = (TilePoint){i * 37 % 500, i * 91 % 300};
    }
    Buffer recording = record(folder, sim, 60 * 60 * TICKS_PER_SECOND / SHARE);
    assert_in_range(recording.size * SHARE, 1, 2000000);
    sim_destroy(sim);
    buffer_free(&recording);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVING_TEST_ENTRY(with_a_rule_changed_it_still_ends_in_the_recorded_state),
        SAVING_TEST_ENTRY(a_command_that_is_gone_is_passed_over_but_a_damaged_state_is_not),
        SAVING_TEST_ENTRY(an_hour_of_play_is_under_two_megabytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
