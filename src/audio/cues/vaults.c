#include "audio/cues/cues.h"

#include "puzzles/happenings.h"
#include "sim/features/vaults/vaults.h"

enum { NOTES = SOUND_VAULT_NOTE_8 - SOUND_VAULT_NOTE_1 + 1 };

/* Each thing put right sounds the next note of a scale, which turns back at either end. */
static SoundId note(int32_t right) {
    int32_t step = (int32_t)floor_modulo(right - 1, 2 * NOTES - 2);
    return (SoundId)(SOUND_VAULT_NOTE_1 + (step < NOTES ? step : 2 * NOTES - 2 - step));
}

static SoundId happening_sound(const Sim *sim, Event event) {
    static const SoundId SOUNDS_OF[HAPPENED_WON + 1] = {
        [HAPPENED_WALKED] = SOUND_VAULT_STEP,
        [HAPPENED_SLID] = SOUND_VAULT_SLIDE,
        [HAPPENED_PUSHED] = SOUND_VAULT_PUSH,
        [HAPPENED_PLATE_LEFT] = SOUND_VAULT_DIM,
        [HAPPENED_ICE_BROKE] = SOUND_VAULT_CRACK,
        [HAPPENED_MIRROR_SET_DOWN] = SOUND_VAULT_SET_DOWN,
        [HAPPENED_MIRROR_TURNED] = SOUND_VAULT_TURN,
        [HAPPENED_MIRROR_TAKEN_UP] = SOUND_TAKE_UP,
        [HAPPENED_CRYSTAL_DARKENED] = SOUND_VAULT_DIM,
    };
    static const SoundId WINS[PUZZLE_KIND_COUNT] = {SOUND_STONES_SOLVED, SOUND_ICE_SOLVED,
                                                    SOUND_MIRRORS_SOLVED, SOUND_FLOOR_SOLVED,
                                                    SOUND_TREASURE};
    if (event.subject == HAPPENED_WON) {
        return WINS[vaults_room(sim)->attempt.now.kind];
    }
    return SOUNDS_OF[event.subject] ? SOUNDS_OF[event.subject] : note(event.amount);
}

SoundId vaults_cue(const Sim *sim, Event event) {
    static const SoundId MOMENTS[VAULT_SOLVED + 1] = {[VAULT_BUMPED] = SOUND_VAULT_BUMP,
                                                      [VAULT_UNDONE] = SOUND_VAULT_UNDO,
                                                      [VAULT_RESET] = SOUND_VAULT_RESET};
    if (event.kind == EVENT_PUZZLE) {
        return happening_sound(sim, event);
    }
    return event.kind == EVENT_VAULT ? MOMENTS[event.subject] : SOUND_NONE;
}
