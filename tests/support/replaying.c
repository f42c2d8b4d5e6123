#include "support/replaying.h"

#include "replay/playback.h"

Sim *replay_text(const char *recording, const Seed *seed, Sim *saved, Error *error) {
    Playback *playback = playback_from_text(text_bytes(recording), "test", error);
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
