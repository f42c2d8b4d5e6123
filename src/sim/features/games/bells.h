/* A peal is worked out by ringing tries, each of which is marked. A bell's `ticks` is how long it
 * will go on swinging. */
#pragma once

#include "sim/features/games/games.h"

typedef enum { PEAL_ABSENT, PEAL_ELSEWHERE, PEAL_IN_PLACE } PealMark;

typedef struct {
    PealMark of[PEAL_MAX];
} PealMarks;

static inline int32_t bells_length(const Game *game) {
    return match_round(game->match)->measure;
}

/* On the slate. */
static inline int32_t bells_tries(const Game *game) {
    return MIN(game->slips, SLATE_TRIES);
}

/* Whether each mark stands under its own bell. A hint, or a full slate, makes it so for good. */
bool bells_marks_are_placed(const Game *game);
/* What a try would be given if that were the peal. Marks that are not placed come best first. */
PealMarks bells_marks(const Game *game, const Peal *peal, const Peal *tried);
