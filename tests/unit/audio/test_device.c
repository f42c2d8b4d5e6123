#include "support/test.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdatomic.h>

#include "audio/audio.h"
#include "base/os.h"

/* Only a failing test waits this long. */
enum { PATIENCE_MILLISECONDS = 60000 };

static Audio *audio_on(const char *driver) {
    SDL_setenv("SDL_AUDIODRIVER", driver, true);
    return audio_create(BUILD_FOLDER "/assets");
}

static bool device_is_open(void) {
    return Mix_QuerySpec(NULL, NULL, NULL) != 0;
}

static void await_device(bool open) {
    for (int waited = 0; device_is_open() != open; waited++) {
        assert_true(waited < PATIENCE_MILLISECONDS);
        SDL_Delay(1);
    }
}

static void use_everything(Audio *audio) {
    audio_start(audio);
    audio_set_volume(audio, BUS_MUSIC, VOLUME_FULL / 2);
    audio_set_backdrop(audio, &(Backdrop){{[LOOP_RAIN] = VOLUME_FULL}, THEME_TITLE});
    for (SoundId sound = 0; sound < SOUND_COUNT; sound++) {
        audio_play(audio, sound);
    }
    audio_set_hidden(audio, true);
    audio_set_hidden(audio, false);
}

TEST(no_driver_means_silent_play) {
    Audio *audio = audio_on("none-by-this-name");
    use_everything(audio);
    use_everything(NULL);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    audio_destroy(audio);
    audio_destroy(NULL);
}

TEST(a_device_that_will_not_open_means_silent_play) {
    SDL_setenv("SDL_DISKAUDIOFILE", BUILD_FOLDER "/no-such-folder/sound.raw", true);
    Audio *audio = audio_on("disk");
    use_everything(audio);
    audio_destroy(audio);
    assert_false(device_is_open());
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
}

TEST(a_missing_device_is_tried_again_when_the_window_comes_back) {
    Error error;
    char folder[PATH_BYTES];
    char device[PATH_BYTES];
    assert_true(os_make_temporary_folder(folder, &error));
    assert_true(os_remove(folder));
    os_path_join(device, folder, "sound.raw");
    SDL_setenv("SDL_DISKAUDIOFILE", device, true);
    Audio *audio = audio_on("disk");
    audio_start(audio);
    SDL_Delay(100);
    assert_false(device_is_open());
    assert_true(os_make_folder(folder, &error));
    for (int waited = 0; !device_is_open(); waited += 50) {
        assert_true(waited < PATIENCE_MILLISECONDS);
        audio_set_hidden(audio, true);
        SDL_Delay(10);
        audio_set_hidden(audio, false);
        SDL_Delay(40);
    }
    audio_destroy(audio);
    assert_true(os_remove(device));
    assert_true(os_remove(folder));
}

static void listen(void *heard, Uint8 *stream, int size) {
    if (memcmp(stream, stream + 1, (size_t)size - 1) != 0) {
        *(atomic_bool *)heard = true;
    }
}

TEST(a_cue_reaches_the_device) {
    Audio *audio = audio_on("dummy");
    audio_start(audio);
    await_device(true);
    atomic_bool heard = false;
    Mix_SetPostMix(listen, &heard);
    audio_play(audio, SOUND_CHOP);
    for (int waited = 0; !heard && waited < PATIENCE_MILLISECONDS; waited++) {
        SDL_Delay(1);
    }
    Mix_SetPostMix(NULL, NULL);
    audio_destroy(audio);
    assert_true(heard);
}

TEST(the_device_is_open_only_between_start_and_hiding) {
    Audio *audio = audio_on("dummy");
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    use_everything(audio);
    await_device(true);
    audio_set_hidden(audio, true);
    await_device(false);
    audio_set_hidden(audio, false);
    await_device(true);
    audio_set_hidden(audio, true);
    audio_destroy(audio);
    assert_false(device_is_open());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_driver_means_silent_play),
        cmocka_unit_test(a_device_that_will_not_open_means_silent_play),
        cmocka_unit_test(a_missing_device_is_tried_again_when_the_window_comes_back),
        cmocka_unit_test(a_cue_reaches_the_device),
        cmocka_unit_test(the_device_is_open_only_between_start_and_hiding),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
