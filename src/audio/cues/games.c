#include "sim/features/games/games.h"
#include "audio/cues/cues.h"

enum {
    PEAL_NOTES = SOUND_PEAL_NOTE_6 - SOUND_PEAL_NOTE_1 + 1,
    LAMP_NOTES = SOUND_LAMP_NOTE_12 - SOUND_LAMP_NOTE_1 + 1,
    SCORE_NOTES = SOUND_SCORE_NOTE_12 - SOUND_SCORE_NOTE_1 + 1,
    SWATHE_TILES = 4, /* or more, at one stroke */
};

/* A step for each piece; or where there are more pieces than notes, so as to end on the last. */
static SoundId rising_note(const Game *game, SoundId lowest, int32_t notes) {
    int32_t step = MAX(game_score(game) - 1, 0);
    return (SoundId)((int32_t)lowest +
                     (game->count > notes ? step * (notes - 1) / (game->count - 1) : step));
}

static SoundId piece_sound(const Game *game, GameMoment moment, int32_t index) {
    static const SoundId BOLTS[BEAST_KINDS] = {
        [BEAST_SHEEP] = SOUND_SHEEP_BOLTS, [BEAST_LAMB] = SOUND_LAMB_BOLTS};
    static const SoundId FOLDED[BEAST_KINDS] = {[BEAST_SHEEP] = SOUND_SHEEP_FOLDED,
                                                [BEAST_GOAT] = SOUND_GOAT_FOLDED,
                                                [BEAST_LAMB] = SOUND_LAMB_FOLDED};
    SoundId note = rising_note(game, SOUND_SCORE_NOTE_1, SCORE_NOTES);
    switch (game->match.id) {
    case GAME_PAGES:
        return moment == GAME_SCORED ? note : SOUND_PAGE_BLOWN;
    case GAME_FLOCK:
        return (moment == GAME_SCORED ? FOLDED : BOLTS)[game->pieces[index].kind];
    case GAME_LAMPS:
        return moment == GAME_SCORED ? rising_note(game, SOUND_LAMP_NOTE_1, LAMP_NOTES)
                                     : SOUND_LAMP_OUT;
    case GAME_SURVEY:
        return SOUND_DUG_UP;
    case GAME_BELLS:
        return (SoundId)(SOUND_PEAL_NOTE_1 + index % PEAL_NOTES);
    case GAME_MEADOW:
        return moment == GAME_SCORED ? SOUND_NEST_FOUND : SOUND_LARK_FLUSHED;
    default:
        return moment == GAME_SCORED    ? note
               : moment == GAME_STIRRED ? SOUND_RACE_BEGUN
                                        : SOUND_RACE_LOST;
    }
}

SoundId games_cue(const Sim *sim, Event event) {
    const Game *game = games_playing(sim);
    if (event.kind != EVENT_GAME || !game) {
        return SOUND_NONE;
    }
    switch ((GameMoment)event.subject) {
    case GAME_ROUND_BEGUN:
        return game->restarts > 0 ? SOUND_HAY_GROWS : SOUND_ROUND_BEGUN;
    case GAME_ROUND_WON:
        return SOUND_ROUND_WON;
    case GAME_WON:
        return SOUND_GAME_WON;
    case GAME_PEGGED:
        return SOUND_PEG_PLANTED;
    case GAME_MOWN:
        return game_score(game) == game->count ? SOUND_LARKS_SING
               : event.amount >= SWATHE_TILES  ? SOUND_HAY_SWATHE
                                               : SOUND_HAY_MOWN;
    case GAME_TRIED:
        return SOUND_TRY_MARKED;
    case GAME_RUBBED:
        return SOUND_SLATE_RUBBED;
    case GAME_TAKEN:
        return SOUND_STRING_TAKEN;
    case GAME_TIED:
    case GAME_DOUBLED:
        return game_score(game) == game->count ? SOUND_LANTERNS_LIT
               : event.subject == GAME_TIED    ? SOUND_STRING_TIED
                                               : SOUND_STRING_DOUBLED;
    case GAME_UNTIED:
        return SOUND_STRING_UNTIED;
    case GAME_HINTED:
        return SOUND_GAME_HINT;
    default:
        return piece_sound(game, (GameMoment)event.subject, event.amount);
    }
}
