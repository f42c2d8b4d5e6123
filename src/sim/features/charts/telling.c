/* A clue as sayings: its form, then each claim, each followed by the things that it speaks of. */
#include "sim/features/charts/puzzle.h"

#include "sim/core/core.h"

typedef struct {
    SentenceId sentence;
    SentenceId which; /* of several; SAY_NOTHING for all of them, in the plural */
} Telling;

/* Affirmed, and denied. */
static const Telling TELLINGS[CLAIM_KIND_COUNT][2] = {
    [CLAIM_TOUCHES] = {{SAY_CLAIM_TOUCHES, SAY_WHICH_SOME}, {SAY_CLAIM_APART, SAY_WHICH_ANY}},
    [CLAIM_IN_LINE] = {{SAY_CLAIM_IN_LINE, SAY_WHICH_SOME}, {SAY_CLAIM_OUT_OF_LINE, SAY_WHICH_ANY}},
    [CLAIM_STEPS] = {{SAY_CLAIM_STEPS, SAY_WHICH_NEAREST}},
    [CLAIM_WITHIN] = {{SAY_CLAIM_WITHIN, SAY_WHICH_NEAREST}, {SAY_CLAIM_FAR, SAY_WHICH_EVERY}},
    [CLAIM_NEARER] = {{SAY_CLAIM_NEARER, SAY_WHICH_NEAREST}},
    [CLAIM_BEYOND] = {{SAY_CLAIM_BEYOND, SAY_WHICH_EVERY}},
    [CLAIM_TOUCH_COUNT] = {{SAY_CLAIM_TOUCH_COUNT, SAY_NOTHING}},
    [CLAIM_BETWEEN] = {{SAY_CLAIM_BETWEEN, SAY_WHICH_ONE}},
    [CLAIM_DIAGONAL] = {{SAY_CLAIM_DIAGONAL, SAY_WHICH_SOME}},
    [CLAIM_AS_NEAR] = {{SAY_CLAIM_AS_NEAR, SAY_WHICH_NEAREST}},
    [CLAIM_TOUCHES_MORE] = {{SAY_CLAIM_TOUCHES_MORE, SAY_NOTHING}},
    [CLAIM_ROW_RICHER] = {{SAY_CLAIM_ROW_RICHER, SAY_NOTHING}},
};

SentenceId symbol_name(Symbol symbol) {
    return (SentenceId)(SAY_SYMBOL_WATER + (symbol - SYMBOL_WATER));
}

static Saying thing(const ChartGrid *grid, Claim claim, Symbol symbol) {
    SentenceId which = TELLINGS[claim.kind][claim.denied].which;
    if (which != SAY_NOTHING) {
        return SAYING_OF(bits_count(grid_find(grid, symbol)) == 1 ? SAY_WHICH_THE : which,
                         fact(FACT_PHRASE, symbol_name(symbol)));
    }
    bool one = claim.kind == CLAIM_TOUCH_COUNT && claim.number == 1;
    return SAYING(one || symbol >= SYMBOL_LANDMARKS
                      ? symbol_name(symbol)
                      : (SentenceId)(SAY_SYMBOLS_WATER + (symbol - SYMBOL_WATER)));
}

static void claim_tell(const ChartGrid *grid, Claim claim, Speech *speech) {
    Fact number = claim.kind == CLAIM_BEYOND ? fact(FACT_BEARING, claim.number % DIRECTION_COUNT)
                                             : fact(FACT_COUNT, claim.number);
    speech_add(speech, SAYING_OF(TELLINGS[claim.kind][claim.denied].sentence, number));
    speech_add(speech, thing(grid, claim, claim.symbol));
    if (claim_has_other(claim.kind)) {
        speech_add(speech, thing(grid, claim, claim.other));
    }
}

void clue_tell(const ChartGrid *grid, ChartClue clue, Speech *speech) {
    static const SentenceId FORMS[CLUE_FORM_COUNT] = {SAY_CLUE_PLAIN, SAY_CLUE_EITHER, SAY_CLUE_IF};
    speech_add(speech, SAYING(FORMS[clue.form]));
    claim_tell(grid, clue.claims[0], speech);
    if (clue.form != CLUE_PLAIN) {
        claim_tell(grid, clue.claims[1], speech);
    }
}
