/* Measures every file in assets/sounds as the game decodes it. Levels are decibels below full. */
#include "support/test.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>

#include "audio/mixer.h"
#include "base/numbers.h"
#include "base/os.h"

#define ASSETS BUILD_FOLDER "/assets"

enum { CHANNELS = 2, SECOND = MIXER_RATE * CHANNELS /* samples */ };

typedef struct {
    double seconds, peak, offset;
    double loudest, quietest; /* window; the quietest leaves out the last eighth, for endings */
    double edge;              /* the louder of the first and last samples */
    double seam;              /* the kink from the end to the start, in usual kinks */
    double seam_step;         /* between the last window and the first */
} Measures;

static double decibels(double amplitude) {
    return 20 * log10(MAX(fabs(amplitude), 0.1) / INT16_MAX);
}

static double loudness(const int16_t *samples, size_t count) {
    int64_t sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += (int64_t)samples[i] * samples[i];
    }
    return decibels(sqrt((double)sum / (double)count));
}

/* How far a sample lies from the line through the two before it in its channel, going round. */
static double kink(const int16_t *samples, size_t count, size_t i) {
    return samples[i] - 2.0 * samples[(i + count - CHANNELS) % count] +
           samples[(i + count - 2 * (size_t)CHANNELS) % count];
}

static double seam_kink(const int16_t *samples, size_t count) {
    double usual = 0, worst = 0;
    for (size_t i = SECOND / 100; i < SECOND / 10; i++) {
        usual += pow(kink(samples, count, i), 2) / (0.09 * SECOND);
    }
    for (size_t i = 0; i < 2 * (size_t)CHANNELS; i++) {
        worst = MAX(worst, fabs(kink(samples, count, i)));
    }
    return worst / sqrt(usual);
}

static Measures measure(const int16_t *samples, size_t count, size_t window) {
    window = MIN(window, count);
    Measures result = {.seconds = (double)count / SECOND, .loudest = -INFINITY};
    int64_t sum = 0;
    int peak = 0;
    for (size_t i = 0; i < count; i++) {
        sum += samples[i];
        peak = MAX(peak, abs(samples[i]));
    }
    result.peak = decibels(peak);
    result.offset = decibels((double)sum / (double)count);
    for (size_t start = 0; start + window <= count; start += window) {
        double level = loudness(samples + start, window);
        result.loudest = MAX(result.loudest, level);
        if (start + window <= count - count / 8) {
            result.quietest = MIN(result.quietest, level);
        }
    }
    result.edge = MAX(decibels(samples[0]), decibels(samples[count - 1]));
    result.seam = count > SECOND ? seam_kink(samples, count) : 0;
    result.seam_step = loudness(samples, window) - loudness(samples + count - window, window);
    return result;
}

static void expect(const char *path, const char *what, double value, double least, double most) {
    if (!(value >= least && value <= most)) {
        fail_msg("%s: %s is %.1f, outside %.1f to %.1f", path, what, value, least, most);
    }
}

static void check_sound(const char *path, Measures sound) {
    expect(path, "length", sound.seconds, 0.04, 10);
    expect(path, "loudness", sound.loudest, -36, -14);
    expect(path, "the first or last sample", sound.edge, -INFINITY, -42);
}

static void check_loop(const char *path, Measures loop) {
    expect(path, "length", loop.seconds, 10, 16);
    expect(path, "loudness", loop.loudest, -39, -24);
    expect(path, "loudness range", loop.loudest - loop.quietest, 0, 14);
    expect(path, "the kink at the seam", loop.seam, 0, 4);
    expect(path, "the step in loudness at the seam", loop.seam_step, -3, 3);
}

static void check_piece(const char *path, Measures piece) {
    expect(path, "length", piece.seconds, 40, 120);
    expect(path, "loudness", piece.loudest, -28, -17);
    expect(path, "loudness range", piece.loudest - piece.quietest, 3, 20);
    expect(path, "the first or last sample", piece.edge, -INFINITY, -60);
}

static void check_takes(Takes files, size_t window, void (*check)(const char *, Measures)) {
    char path[PATH_BYTES];
    assert_true(files.takes > 0);
    for (int32_t take = 0; take < files.takes; take++) {
        takes_path(files, take, ASSETS, path, sizeof path);
        Mix_Chunk *chunk = Mix_LoadWAV(path);
        if (!chunk) {
            fail_msg("%s: %s", path, Mix_GetError());
            return;
        }
        Measures measures = measure((void *)chunk->abuf, chunk->alen / sizeof(int16_t), window);
        Mix_FreeChunk(chunk);
        /* Half of full scale leaves room for music, ambience and effects to add up. */
        expect(path, "peak", measures.peak, -30, -6);
        expect(path, "DC offset", measures.offset, -INFINITY, -60);
        check(path, measures);
    }
    takes_path(files, files.takes, ASSETS, path, sizeof path);
    assert_int_equal(os_path_kind(path), PATH_MISSING);
}

TEST(sounds_are_level_and_start_and_end_softly) {
    for (SoundId sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        check_takes(SOUNDS[sound].files, SECOND / 20, check_sound);
    }
}

TEST(loops_are_quiet_and_have_no_seam) {
    for (LoopId loop = 0; loop < LOOP_COUNT; loop++) {
        check_takes(LOOPS[loop], SECOND / 2, check_loop);
    }
}

TEST(music_is_level_and_dies_away) {
    for (Theme theme = THEME_NONE + 1; theme < THEME_COUNT; theme++) {
        check_takes(THEMES[theme].files, 2 * (size_t)SECOND, check_piece);
    }
}

TEST(a_loop_cut_mid_wave_shows_a_seam) {
    static int16_t hum[2 * SECOND];
    for (size_t i = 0; i < COUNT_OF(hum); i++) {
        hum[i] = (int16_t)(8000 * sin(2 * M_PI * 400 * (double)(i - i % CHANNELS) / SECOND));
    }
    assert_true(measure(hum, COUNT_OF(hum), SECOND).seam < 1);
    assert_true(measure(hum, COUNT_OF(hum) - 20, SECOND).seam > 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sounds_are_level_and_start_and_end_softly),
        cmocka_unit_test(loops_are_quiet_and_have_no_seam),
        cmocka_unit_test(music_is_level_and_dies_away),
        cmocka_unit_test(a_loop_cut_mid_wave_shows_a_seam),
    };
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    Mixer *mixer = mixer_open(ASSETS, 0);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    mixer_close(mixer);
    SDL_Quit();
    return failed;
}
