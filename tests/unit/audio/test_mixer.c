/* Fades and rests are driven by made-up time, and read back from SDL2_mixer's own state. */
#include "support/test.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include "audio/mixer.h"

static const MixerOrders LOUD = {.volumes = {VOLUME_FULL, VOLUME_FULL, VOLUME_FULL}};

static int open_mixer(void **state) {
    *state = mixer_open(BUILD_FOLDER "/assets", 1);
    return *state == NULL;
}

static int close_mixer(void **state) {
    mixer_close(*state);
    return 0;
}

static void pass(Mixer *mixer, const MixerOrders *orders, int seconds) {
    for (int tenth = 0; tenth < 10 * seconds; tenth++) {
        mixer_advance(mixer, orders, 0.1F);
    }
}

/* Returns the length of what then plays, held still so that it cannot end by itself. */
static uint32_t play(Mixer *mixer, MixerOrders orders, SoundId sound) {
    orders.cues[orders.cue_count++] = (Cue){sound, VOLUME_FULL, 0};
    mixer_advance(mixer, &orders, 0);
    Mix_Pause(-1);
    return Mix_GetChunk(LOOP_COUNT + !SOUNDS[sound].tune)->alen;
}

static void loops_cross_fade(void **state) {
    MixerOrders orders = LOUD;
    orders.backdrop.loops[LOOP_RAIN] = VOLUME_FULL;
    pass(*state, &orders, 3);
    assert_int_equal(Mix_Volume(LOOP_RAIN, -1), MIX_MAX_VOLUME);
    assert_int_equal(Mix_Playing(-1), 1);

    orders.backdrop = (Backdrop){.loops = {[LOOP_CAVE] = VOLUME_FULL}};
    pass(*state, &orders, 1);
    assert_in_range(Mix_Volume(LOOP_RAIN, -1), 70, 85);
    assert_in_range(Mix_Volume(LOOP_CAVE, -1), 45, 60);
    pass(*state, &orders, 2);
    assert_false(Mix_Playing(LOOP_RAIN));
    assert_true(Mix_Playing(LOOP_CAVE));
}

static void each_volume_silences_its_own_part(void **state) {
    for (Bus silent = 0; silent < BUS_COUNT; silent++) {
        MixerOrders orders = LOUD;
        pass(*state, &orders, 3);
        orders.volumes[silent] = 0;
        orders.backdrop = (Backdrop){{[LOOP_WIND] = VOLUME_FULL}, THEME_TITLE};
        pass(*state, &orders, 1);
        orders.cues[orders.cue_count++] = (Cue){SOUND_BEACON, VOLUME_FULL, 0};
        mixer_advance(*state, &orders, 0);
        assert_int_equal(Mix_PlayingMusic() && Mix_VolumeMusic(-1) > 0, silent != BUS_MUSIC);
        assert_int_equal(Mix_Playing(LOOP_WIND), silent != BUS_AMBIENCE);
        assert_int_equal(Mix_Playing(LOOP_COUNT), silent != BUS_EFFECTS);
        Mix_HaltChannel(LOOP_COUNT);
    }
}

static void music_rests_between_pieces(void **state) {
    MixerOrders orders = LOUD;
    orders.backdrop.theme = THEME_DAY;
    pass(*state, &orders, 7);
    assert_true(Mix_PlayingMusic());
    Mix_HaltMusic();
    pass(*state, &orders, THEMES[THEME_DAY].rest_seconds - 1);
    assert_false(Mix_PlayingMusic());
    pass(*state, &orders, THEMES[THEME_DAY].rest_seconds + 2);
    assert_true(Mix_PlayingMusic());
}

static void dusk_lets_a_piece_finish_but_a_cave_does_not(void **state) {
    MixerOrders orders = LOUD;
    orders.backdrop.theme = THEME_DAY;
    pass(*state, &orders, 7);
    orders.backdrop.theme = THEME_NIGHT;
    pass(*state, &orders, 3);
    assert_true(Mix_PlayingMusic());
    assert_int_equal(Mix_VolumeMusic(-1), MIX_MAX_VOLUME);
    orders.backdrop.theme = THEME_CAVE;
    pass(*state, &orders, 3);
    assert_false(Mix_PlayingMusic());
    pass(*state, &orders, 7);
    assert_true(Mix_PlayingMusic());
}

static void lit_country_ends_a_rest_at_once_and_leaving_it_lets_a_piece_finish(void **state) {
    MixerOrders orders = LOUD;
    orders.backdrop.theme = THEME_DAY;
    pass(*state, &orders, 7);
    Mix_HaltMusic();
    pass(*state, &orders, 1);
    orders.backdrop.theme = THEME_LIT_DAY;
    pass(*state, &orders, 1);
    assert_true(Mix_PlayingMusic());
    orders.backdrop.theme = THEME_DAY;
    pass(*state, &orders, 3);
    assert_true(Mix_PlayingMusic());
    assert_int_equal(Mix_VolumeMusic(-1), MIX_MAX_VOLUME);
}

static void the_beacon_outranks_other_tunes_and_the_music(void **state) {
    MixerOrders orders = LOUD;
    orders.backdrop.theme = THEME_TITLE;
    pass(*state, &orders, 1);
    uint32_t discovery = play(*state, orders, SOUND_DISCOVERY);
    assert_int_equal(play(*state, orders, SOUND_DISCOVERY), discovery);
    uint32_t beacon = play(*state, orders, SOUND_BEACON);
    assert_true(beacon > discovery);
    for (SoundId sound = 0; sound < SOUND_COUNT; sound++) {
        if (SOUNDS[sound].tune) {
            assert_int_equal(play(*state, orders, sound), beacon);
        }
    }
    pass(*state, &orders, 1);
    assert_in_range(Mix_VolumeMusic(-1), 1, MIX_MAX_VOLUME / 3);
    Mix_HaltChannel(-1);
    pass(*state, &orders, 2);
    assert_int_equal(Mix_VolumeMusic(-1), MIX_MAX_VOLUME);
}

static void a_take_never_follows_itself(void **state) {
    uint32_t last = 0;
    for (int i = 0; i < 30; i++) {
        uint32_t length = play(*state, LOUD, SOUND_SONGBIRD);
        assert_int_not_equal(length, last);
        last = length;
        Mix_HaltChannel(-1);
    }
}

TEST(missing_files_are_silent) {
    Mixer *mixer = mixer_open(BUILD_FOLDER "/no-such-assets", 1);
    MixerOrders orders = LOUD;
    orders.backdrop = (Backdrop){{[LOOP_WIND] = VOLUME_FULL}, THEME_TITLE};
    orders.cues[orders.cue_count++] = (Cue){SOUND_CHOP, VOLUME_FULL, 0};
    pass(mixer, &orders, 1);
    assert_int_equal(Mix_Playing(-1) + Mix_PlayingMusic(), 0);
    mixer_close(mixer);
}

#define MIXER_TEST(name) cmocka_unit_test_setup_teardown(name, open_mixer, close_mixer)

int main(void) {
    const struct CMUnitTest tests[] = {
        MIXER_TEST(loops_cross_fade),
        MIXER_TEST(each_volume_silences_its_own_part),
        MIXER_TEST(music_rests_between_pieces),
        MIXER_TEST(dusk_lets_a_piece_finish_but_a_cave_does_not),
        MIXER_TEST(lit_country_ends_a_rest_at_once_and_leaving_it_lets_a_piece_finish),
        MIXER_TEST(the_beacon_outranks_other_tunes_and_the_music),
        MIXER_TEST(a_take_never_follows_itself),
        cmocka_unit_test(missing_files_are_silent),
    };
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
