#include "platform/audio_mixer.h"

#include <SDL_mixer.h>
#include <math.h>
#include <stdio.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/random.h"

enum {
    BUFFER_FRAMES = 512,
    PATH_BYTES = 4096,
    TAKES_MAX = 8,

    /* Each loop has the channel of its id; then comes one for tunes, and the rest are shared. */
    TUNE_CHANNEL = LOOP_COUNT,
    CHANNEL_COUNT = TUNE_CHANNEL + 1 + 12,
};

/* Seconds. */
static const float LOOP_FADE = 2.5F, MUSIC_FADE = 2.0F, MUSIC_DUCK = 0.3F, FIRST_REST = 6.0F;

/* How loud the theme is beneath a tune, and how much one playing of a sound may be softened. */
static const float DUCKED_LEVEL = 0.15F, LEVEL_VARIETY = 0.25F;

typedef struct {
    Mix_Chunk *chunk;
    bool unreadable;
} Clip;

struct Mixer {
    const char *assets_folder;
    Random random;
    float gains[BUS_COUNT];

    Clip sounds[SOUND_COUNT][TAKES_MAX];
    int32_t sound_takes[SOUND_COUNT]; /* the last played */

    Clip loops[LOOP_COUNT];
    float loop_levels[LOOP_COUNT];

    Theme theme; /* of the piece that is playing, or that the rest leads to */
    Mix_Music *piece;
    int32_t theme_takes[THEME_COUNT]; /* the last played */
    float music_level;
    float rest; /* seconds left; it never runs out if a piece is unreadable */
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

static int32_t another_take(Mixer *mixer, Takes files, int32_t last) {
    return (last + random_between(&mixer->random, 1, MAX(files.takes - 1, 1))) % files.takes;
}

static void report_unreadable(const char *path) {
    fprintf(stderr, "wanderseed: playing on without %s: %s\n", path, Mix_GetError());
}

static Mix_Chunk *clip_chunk(const Mixer *mixer, Clip *clip, Takes files, int32_t take) {
    if (!clip->chunk && !clip->unreadable) {
        char path[PATH_BYTES];
        takes_path(files, take, mixer->assets_folder, path, sizeof path);
        clip->chunk = Mix_LoadWAV(path);
        clip->unreadable = !clip->chunk;
        if (clip->unreadable) {
            report_unreadable(path);
        }
    }
    return clip->chunk;
}

static void clip_unload(Clip *clip) {
    Mix_FreeChunk(clip->chunk);
    clip->chunk = NULL;
}

/* -1 if there is none. Of two tunes the longer is kept, since it marks the greater occasion. */
static int free_channel(Bus bus, const Mix_Chunk *chunk) {
    if (bus == BUS_MUSIC) {
        bool busy = Mix_Playing(TUNE_CHANNEL) && Mix_GetChunk(TUNE_CHANNEL)->alen >= chunk->alen;
        return busy ? -1 : TUNE_CHANNEL;
    }
    for (int channel = TUNE_CHANNEL + 1; channel < CHANNEL_COUNT; channel++) {
        if (!Mix_Playing(channel)) {
            return channel;
        }
    }
    return -1;
}

static void start_cue(Mixer *mixer, Cue cue) {
    const SoundInfo *info = &SOUNDS[cue.sound];
    float level = mixer->gains[info->bus] * fraction(cue.level);
    if (level <= 0) {
        return;
    }
    int32_t take = another_take(mixer, info->files, mixer->sound_takes[cue.sound]);
    mixer->sound_takes[cue.sound] = take;
    Mix_Chunk *chunk = clip_chunk(mixer, &mixer->sounds[cue.sound][take], info->files, take);
    int channel = chunk ? free_channel(info->bus, chunk) : -1;
    if (channel < 0) {
        return;
    }
    if (info->files.takes > 1) {
        level *= 1 - LEVEL_VARIETY * random_fraction(mixer);
    }
    float pan = fraction(CLAMP(cue.pan, -VOLUME_FULL, VOLUME_FULL));
    Mix_Volume(channel, mixer_volume(level));
    Mix_SetPanning(channel, (Uint8)(UINT8_MAX * MIN(1 - pan, 1)),
                   (Uint8)(UINT8_MAX * MIN(1 + pan, 1)));
    Mix_PlayChannel(channel, chunk, 0);
}

static void advance_loop(Mixer *mixer, LoopId loop, int32_t target, float seconds) {
    float *level = &mixer->loop_levels[loop];
    *level = approach(*level, fraction(target), seconds / LOOP_FADE);
    int volume = mixer_volume(*level * mixer->gains[BUS_AMBIENCE]);
    Clip *clip = &mixer->loops[loop];
    Mix_Volume((int)loop, volume);
    if (volume == 0) {
        clip_unload(clip);
    } else if (!clip->chunk && clip_chunk(mixer, clip, LOOPS[loop], 0)) {
        Mix_PlayChannel((int)loop, clip->chunk, -1);
    }
}

static void start_piece(Mixer *mixer) {
    Takes files = THEMES[mixer->theme].files;
    int32_t *take = &mixer->theme_takes[mixer->theme];
    *take = (*take + 1) % files.takes;
    char path[PATH_BYTES];
    takes_path(files, *take, mixer->assets_folder, path, sizeof path);
    mixer->piece = Mix_LoadMUS(path);
    if (!mixer->piece) {
        report_unreadable(path);
        mixer->rest = INFINITY;
        return;
    }
    mixer->music_level = 1;
    mixer->rest = (float)THEMES[mixer->theme].rest_seconds * (1 + random_fraction(mixer));
    Mix_VolumeMusic(mixer_volume(mixer->gains[BUS_MUSIC]));
    Mix_PlayMusic(mixer->piece, 1);
}

static bool is_outdoors(Theme theme) {
    return theme == THEME_DAY || theme == THEME_NIGHT;
}

static void advance_piece(Mixer *mixer, Theme wanted, float seconds) {
    /* Dusk and dawn come on slowly, so they let a piece finish. */
    bool welcome = wanted == mixer->theme || (is_outdoors(wanted) && is_outdoors(mixer->theme));
    if (welcome && Mix_Playing(TUNE_CHANNEL)) {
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
    if (wanted != mixer->theme && !(is_outdoors(wanted) && is_outdoors(mixer->theme))) {
        mixer->rest = wanted == THEME_TITLE ? 0 : FIRST_REST;
    }
    mixer->theme = wanted;
    mixer->rest -= seconds;
    if (mixer->rest <= 0 && wanted != THEME_NONE && mixer->gains[BUS_MUSIC] > 0 &&
        !Mix_Playing(TUNE_CHANNEL)) {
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
        mixer->theme_takes[theme] = random_between(&mixer->random, 1, THEMES[theme].files.takes);
    }
    return mixer;
}

void mixer_close(Mixer *mixer) {
    Mix_FreeMusic(mixer->piece);
    for (LoopId loop = 0; loop < LOOP_COUNT; loop++) {
        clip_unload(&mixer->loops[loop]);
    }
    for (SoundId sound = 0; sound < SOUND_COUNT; sound++) {
        for (int32_t take = 0; take < TAKES_MAX; take++) {
            clip_unload(&mixer->sounds[sound][take]);
        }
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
    for (size_t i = 0; i < orders->cue_count; i++) {
        start_cue(mixer, orders->cues[i]);
    }
    for (LoopId loop = 0; loop < LOOP_COUNT; loop++) {
        advance_loop(mixer, loop, orders->backdrop.loops[loop], seconds);
    }
    if (mixer->piece) {
        advance_piece(mixer, orders->backdrop.theme, seconds);
    } else {
        advance_rest(mixer, orders->backdrop.theme, seconds);
    }
}
