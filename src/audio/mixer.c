#include "audio/mixer.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdio.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/os.h"
#include "base/random.h"

enum {
    /* SDL2_mixer stops mixing while it decodes a file, so a buffer must outlast that. */
    BUFFER_FRAMES = 1024,

    /* Each loop has the channel of its id; then comes one for tunes, and the rest are shared. */
    TUNE_CHANNEL = LOOP_COUNT,
    CHANNEL_COUNT = TUNE_CHANNEL + 1 + 12,
};

/* Seconds. */
static const float LOOP_FADE = 2.5F, MUSIC_FADE = 2.0F, MUSIC_DUCK = 0.3F, FIRST_REST = 6.0F;

/* How loud the theme is beneath a tune, and how much one playing of a sound may be softened. */
static const float DUCKED_LEVEL = 0.3F, LEVEL_VARIETY = 0.25F;

/* The history of one set of takes. */
typedef struct {
    int32_t last;
    bool unreadable;
} Played;

struct Mixer {
    const char *assets_folder;
    Random random;
    float gains[BUS_COUNT];

    Played sounds[SOUND_COUNT], loops[LOOP_COUNT], themes[THEME_COUNT];
    Mix_Chunk *chunks[CHANNEL_COUNT]; /* NULL on a free channel */
    float loop_levels[LOOP_COUNT];
    SoundId tune; /* the last one started */

    Theme theme; /* of the piece that is playing, or that the rest leads to */
    Mix_Music *piece;
    float music_level;
    float rest; /* seconds left */
};

static float fraction(int32_t percent) {
    return (float)percent / VOLUME_FULL;
}

static float approach(float value, float target, float step) {
    return CLAMP(target, value - step, value + step);
}

static int mixer_volume(float level) {
    return (int)SDL_ceilf(level * MIX_MAX_VOLUME);
}

static float random_fraction(Mixer *mixer) {
    return fraction(random_between(&mixer->random, 0, VOLUME_FULL));
}

static void report_unreadable(Played *played, const char *path) {
    played->unreadable = true;
    fprintf(stderr, "wanderseed: cannot read the sound %s; playing on without it\n", path);
}

/* Any take but the last. */
static Mix_Chunk *load_chunk(Mixer *mixer, Takes files, Played *played) {
    if (played->unreadable) {
        return NULL;
    }
    played->last += random_between(&mixer->random, 1, MAX(files.takes - 1, 1));
    played->last %= files.takes;
    char path[PATH_BYTES];
    takes_path(files, played->last, mixer->assets_folder, path, sizeof path);
    Mix_Chunk *chunk = Mix_LoadWAV(path);
    if (!chunk) {
        report_unreadable(played, path);
    }
    return chunk;
}

/* Takes the chunk, which may be NULL, in place of what the channel had. */
static void set_channel(Mixer *mixer, int channel, Mix_Chunk *chunk, int repeats) {
    Mix_FreeChunk(mixer->chunks[channel]);
    mixer->chunks[channel] = chunk;
    if (chunk) {
        Mix_PlayChannel(channel, chunk, repeats);
    }
}

/* -1 if there is none. */
static int choose_channel(const Mixer *mixer, SoundId sound) {
    if (SOUNDS[sound].tune) {
        return mixer->chunks[TUNE_CHANNEL] && mixer->tune >= sound ? -1 : TUNE_CHANNEL;
    }
    for (int channel = TUNE_CHANNEL + 1; channel < CHANNEL_COUNT; channel++) {
        if (!mixer->chunks[channel]) {
            return channel;
        }
    }
    return -1;
}

static void start_cue(Mixer *mixer, Cue cue) {
    const SoundInfo *info = &SOUNDS[cue.sound];
    float level = mixer->gains[info->bus] * fraction(cue.level);
    int channel = choose_channel(mixer, cue.sound);
    if (level <= 0 || channel < 0) {
        return;
    }
    if (info->tune) {
        mixer->tune = cue.sound;
    }
    if (info->files.takes > 1) {
        level *= 1 - LEVEL_VARIETY * random_fraction(mixer);
    }
    Mix_Chunk *chunk = load_chunk(mixer, info->files, &mixer->sounds[cue.sound]);
    float pan = fraction(CLAMP(cue.pan, -VOLUME_FULL, VOLUME_FULL));
    Mix_Volume(channel, mixer_volume(level));
    Mix_SetPanning(channel, (Uint8)(UINT8_MAX * MIN(1 - pan, 1)),
                   (Uint8)(UINT8_MAX * MIN(1 + pan, 1)));
    set_channel(mixer, channel, chunk, 0);
}

static void advance_loop(Mixer *mixer, int loop, int32_t target, float seconds) {
    float *level = &mixer->loop_levels[loop];
    *level = approach(*level, fraction(target), seconds / LOOP_FADE);
    int volume = mixer_volume(*level * mixer->gains[BUS_AMBIENCE]);
    Mix_Volume(loop, volume);
    if (volume == 0) {
        set_channel(mixer, loop, NULL, 0);
    } else if (!mixer->chunks[loop]) {
        set_channel(mixer, loop, load_chunk(mixer, LOOPS[loop], &mixer->loops[loop]), -1);
    }
}

/* A theme's pieces play in turn. */
static void start_piece(Mixer *mixer) {
    const ThemeInfo *info = &THEMES[mixer->theme];
    Played *played = &mixer->themes[mixer->theme];
    played->last = (played->last + 1) % info->files.takes;
    char path[PATH_BYTES];
    takes_path(info->files, played->last, mixer->assets_folder, path, sizeof path);
    mixer->piece = Mix_LoadMUS(path);
    if (!mixer->piece) {
        report_unreadable(played, path);
        return;
    }
    mixer->music_level = 1;
    mixer->rest = (float)info->rest_seconds * (1 + random_fraction(mixer));
    Mix_VolumeMusic(mixer_volume(mixer->gains[BUS_MUSIC]));
    Mix_PlayMusic(mixer->piece, 1);
}

static bool is_wild(Theme theme) {
    return theme == THEME_DAY || theme == THEME_NIGHT;
}

static bool is_lit(Theme theme) {
    return theme == THEME_LIT_DAY || theme == THEME_LIT_NIGHT;
}

/* Dusk and dawn come on slowly, so they let a piece or a rest run its course. So does leaving lit
 * country, but coming into it is heard at once. */
static bool themes_run_on(Theme from, Theme to) {
    return from == to || (is_wild(from) && is_wild(to)) ||
           (is_lit(from) && (is_lit(to) || is_wild(to)));
}

static void advance_piece(Mixer *mixer, Theme wanted, float seconds) {
    bool welcome = themes_run_on(mixer->theme, wanted);
    if (welcome && mixer->chunks[TUNE_CHANNEL]) {
        mixer->music_level = approach(mixer->music_level, DUCKED_LEVEL, seconds / MUSIC_DUCK);
    } else {
        mixer->music_level = approach(mixer->music_level, welcome ? 1 : 0, seconds / MUSIC_FADE);
    }
    Mix_VolumeMusic(mixer_volume(mixer->music_level * mixer->gains[BUS_MUSIC]));
    if (mixer->music_level <= 0 || !Mix_PlayingMusic()) {
        Mix_FreeMusic(mixer->piece);
        mixer->piece = NULL;
    }
}

static void advance_rest(Mixer *mixer, Theme wanted, float seconds) {
    if (!themes_run_on(mixer->theme, wanted)) {
        mixer->rest = wanted == THEME_TITLE || is_lit(wanted) ? 0 : FIRST_REST;
    }
    mixer->theme = wanted;
    mixer->rest -= seconds;
    if (mixer->rest <= 0 && wanted != THEME_NONE && !mixer->themes[wanted].unreadable &&
        mixer->gains[BUS_MUSIC] > 0 && !mixer->chunks[TUNE_CHANNEL]) {
        start_piece(mixer);
    }
}

Mixer *mixer_open(const char *assets_folder, uint64_t seed) {
    if (Mix_OpenAudioDevice(MIXER_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) != 0) {
        return NULL;
    }
    Mix_AllocateChannels(CHANNEL_COUNT);
    Mixer *mixer = memory_zeroed(1, sizeof *mixer);
    mixer->assets_folder = assets_folder;
    mixer->random = random_seeded(seed, 0);
    for (Theme theme = THEME_TITLE; theme < THEME_COUNT; theme++) {
        mixer->themes[theme].last = random_between(&mixer->random, 1, THEMES[theme].files.takes);
    }
    return mixer;
}

void mixer_close(Mixer *mixer) {
    Mix_FreeMusic(mixer->piece);
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        set_channel(mixer, channel, NULL, 0);
    }
    Mix_CloseAudio();
    Mix_Quit();
    free(mixer);
}

void mixer_advance(Mixer *mixer, const MixerOrders *orders, float seconds) {
    for (Bus bus = 0; bus < BUS_COUNT; bus++) {
        /* Loudness is heard on a curve: half way down the slider is about a third of the height. */
        mixer->gains[bus] = SDL_powf(fraction(orders->volumes[bus]), 1.6F);
    }
    for (int channel = TUNE_CHANNEL; channel < CHANNEL_COUNT; channel++) {
        if (!Mix_Playing(channel)) {
            set_channel(mixer, channel, NULL, 0);
        }
    }
    for (size_t i = 0; i < orders->cue_count; i++) {
        start_cue(mixer, orders->cues[i]);
    }
    for (int loop = 0; loop < LOOP_COUNT; loop++) {
        advance_loop(mixer, loop, orders->backdrop.loops[loop], seconds);
    }
    if (mixer->piece) {
        advance_piece(mixer, orders->backdrop.theme, seconds);
    } else {
        advance_rest(mixer, orders->backdrop.theme, seconds);
    }
}
