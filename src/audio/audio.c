#include "audio/audio.h"

#include <SDL.h>
#include <string.h>

#include "audio/mixer.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/os.h"

enum { FADE_STEP_MILLISECONDS = 25, RETRY_MILLISECONDS = 2000 };

struct Audio {
    char *assets_folder;
    bool started;
    SDL_Thread *thread; /* NULL unless SDL's audio is up */
    SDL_mutex *lock;
    SDL_cond *news;

    /* Under the lock. */
    MixerOrders orders;
    bool hidden, quitting;
    bool lost; /* the device went away while it was open */
};

/* Until it is hidden, or until it is shown. False if the game is quitting. */
static bool wait_for_window(Audio *audio, bool hidden) {
    SDL_LockMutex(audio->lock);
    while (audio->hidden != hidden && !audio->quitting) {
        SDL_CondWait(audio->news, audio->lock);
    }
    bool quitting = audio->quitting;
    SDL_UnlockMutex(audio->lock);
    return !quitting;
}

/* Waits for a cue or the next step of the fades. False if the device should close. */
static bool take_orders(Audio *audio, MixerOrders *orders) {
    SDL_LockMutex(audio->lock);
    if (audio->orders.cue_count == 0) {
        SDL_CondWaitTimeout(audio->news, audio->lock, FADE_STEP_MILLISECONDS);
    }
    *orders = audio->orders;
    audio->orders.cue_count = 0;
    bool audible = !audio->hidden && !audio->quitting && !audio->lost;
    SDL_UnlockMutex(audio->lock);
    return audible;
}

/* After a device has been lost: rests before the next try, and returns true. */
static bool wait_to_retry(Audio *audio, bool again) {
    SDL_LockMutex(audio->lock);
    again = again || audio->lost;
    audio->lost = false;
    uint64_t end = SDL_GetTicks64() + RETRY_MILLISECONDS;
    while (again && !audio->quitting && SDL_GetTicks64() < end) {
        SDL_CondWaitTimeout(audio->news, audio->lock, RETRY_MILLISECONDS / 8);
        audio->orders.cue_count = 0;
    }
    SDL_UnlockMutex(audio->lock);
    return again;
}

static int run_thread(void *context) {
    Audio *audio = context;
    bool retrying = false;
    while (wait_for_window(audio, false)) {
        Mixer *mixer = mixer_open(audio->assets_folder, os_entropy());
        if (!mixer && retrying) {
            wait_to_retry(audio, true);
            continue;
        }
        if (!mixer) {
            /* A device that is busy or unplugged may be there when the window next comes back. */
            wait_for_window(audio, true);
            continue;
        }
        MixerOrders orders;
        for (uint64_t before = SDL_GetTicks64(); take_orders(audio, &orders);) {
            uint64_t now = SDL_GetTicks64();
            mixer_advance(mixer, &orders, (float)(now - before) / 1000);
            before = now;
        }
        mixer_close(mixer);
        retrying = wait_to_retry(audio, false);
    }
    return 0;
}

typedef void AlsaComplaint(const char *file, int line, const char *function, int code,
                           const char *format, ...);

static void ignore_complaint(const char *file, int line, const char *function, int code,
                             const char *format, ...) {
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

/* ALSA answers a missing sound card with eight lines on standard error, and SDL lets them by. */
static void hush_alsa(void) {
    void *library = SDL_LoadObject("libasound.so.2");
    if (library) {
        int (*set_handler)(AlsaComplaint *) = NULL;
        *(void **)&set_handler = SDL_LoadFunction(library, "snd_lib_error_set_handler");
        if (set_handler) {
            set_handler(ignore_complaint);
        }
        SDL_UnloadObject(library);
    }
}

/* Ends a change that the thread should see at once. */
static void unlock_and_wake(Audio *audio) {
    SDL_CondSignal(audio->news);
    SDL_UnlockMutex(audio->lock);
}

Audio *audio_create(const char *assets_folder) {
    Audio *audio = memory_zeroed(1, sizeof *audio);
    audio->assets_folder = SDL_strdup(assets_folder);
    audio->lock = SDL_CreateMutex();
    audio->news = SDL_CreateCond();
    for (Bus bus = 0; bus < BUS_COUNT; bus++) {
        audio->orders.volumes[bus] = VOLUME_FULL;
    }
    return audio;
}

void audio_start(Audio *audio) {
    if (!audio || audio->started) {
        return;
    }
    audio->started = true;
    /* SDL counts its subsystems' users without a lock, so this much stays on the main thread. */
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        if (strcmp(SDL_GetCurrentAudioDriver(), "alsa") == 0) {
            hush_alsa();
        }
        audio->thread = SDL_CreateThread(run_thread, "sound", audio);
    }
}

void audio_destroy(Audio *audio) {
    if (!audio) {
        return;
    }
    if (audio->thread) {
        SDL_LockMutex(audio->lock);
        audio->quitting = true;
        unlock_and_wake(audio);
        SDL_WaitThread(audio->thread, NULL);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    SDL_DestroyCond(audio->news);
    SDL_DestroyMutex(audio->lock);
    SDL_free(audio->assets_folder);
    free(audio);
}

void audio_set_volume(Audio *audio, Bus bus, int32_t volume) {
    if (audio) {
        SDL_LockMutex(audio->lock);
        audio->orders.volumes[bus] = CLAMP(volume, 0, VOLUME_FULL);
        SDL_UnlockMutex(audio->lock);
    }
}

void audio_set_hidden(Audio *audio, bool hidden) {
    /* Only this thread writes the flag, so it may read it unlocked. */
    if (audio && audio->hidden != hidden) {
        SDL_LockMutex(audio->lock);
        audio->hidden = hidden;
        audio->orders.cue_count = 0;
        unlock_and_wake(audio);
    }
}

void audio_reconnect(Audio *audio) {
    if (audio) {
        SDL_LockMutex(audio->lock);
        audio->lost = true;
        unlock_and_wake(audio);
    }
}

void audio_set_backdrop(Audio *audio, const Backdrop *backdrop) {
    if (audio) {
        SDL_LockMutex(audio->lock);
        audio->orders.backdrop = *backdrop;
        SDL_UnlockMutex(audio->lock);
    }
}

void audio_cue(Audio *audio, Cue cue) {
    if (!audio || !audio->thread || audio->hidden || cue.sound == SOUND_NONE) {
        return;
    }
    SDL_LockMutex(audio->lock);
    if (audio->orders.cue_count < MIXER_CUES_MAX) {
        audio->orders.cues[audio->orders.cue_count++] = cue;
    }
    unlock_and_wake(audio);
}

void audio_play(Audio *audio, SoundId sound) {
    audio_cue(audio, (Cue){sound, VOLUME_FULL, 0});
}
