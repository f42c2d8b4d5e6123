#include "content/verbs.h"

enum { SWING_TICKS = 16, QUICK_TICKS = 4 };

const VerbInfo VERBS[VERB_COUNT] = {
    [VERB_CHOP] = {.clears = true},
    [VERB_MINE] = {.clears = true},
    [VERB_PICK] = {.clears = true},
    [VERB_BUILD] = {.lays = true, .quick = true},
    [VERB_TAKE_UP] = {.lays = true},
    [VERB_GATHER] = {.clears = true},
    [VERB_DIG] = {.lays = true, .quick = true},
    [VERB_FILL] = {.lays = true, .quick = true},
    [VERB_SOW] = {.lays = true, .quick = true},
    [VERB_HARVEST] = {.clears = true, .quick = true},
    [VERB_PEG] = {.plays = true},
    [VERB_RING] = {.plays = true},
    [VERB_MOW] = {.plays = true},
    [VERB_TIE] = {.plays = true},
};

int32_t verb_ticks(Verb verb) {
    return VERBS[verb].quick ? QUICK_TICKS : SWING_TICKS;
}

bool verb_follows(Verb first, Verb next) {
    return VERBS[first].lays ? next == first : VERBS[next].clears;
}
