#include "support/replaying.h"

#include "base/os.h"

Playback *replay_open(Bytes recording, Error *error) {
    char folder[PATH_BYTES];
    char path[PATH_BYTES];
    if (!os_make_temporary_folder(folder, error)) {
        return NULL;
    }
    os_path_join(path, folder, "test");
    FILE *file = fopen(path, "wb");
    if (file) {
        fwrite(recording.size ? recording.data : (const uint8_t *)"", 1, recording.size, file);
        fclose(file);
    }
    Playback *playback = playback_open(path, error);
    os_remove(path);
    os_remove(folder);
    return playback;
}

Sim *replay_text(const char *recording, const Seed *seed, Sim *saved, Error *error) {
    Playback *playback = replay_open(text_bytes(recording), error);
    if (!playback) {
        sim_destroy(saved);
        return NULL;
    }
    Sim *sim = playback_begin(playback, seed, saved, error);
    PlaybackResult result = PLAYBACK_FAILED;
    Command command;
    while (sim && (result = playback_next(playback, sim, &command, error)) == PLAYBACK_COMMAND) {
        sim_step(sim, command);
    }
    playback_close(playback);
    if (result == PLAYBACK_FAILED) {
        sim_destroy(sim);
        return NULL;
    }
    return sim;
}
