/* Makes one board, or finds one hint, on a thread of its own, so that no frame waits for a solver.
 * Zero is an idle Thinker. It works on copies, and its answers may be read once it has finished. */
#pragma once

#include "base/worker.h"
#include "puzzles/hint.h"
#include "puzzles/moves.h"
#include "sim/features/vaults/vaults.h"

typedef enum { THOUGHT_NONE, THOUGHT_BOARD, THOUGHT_HINT } Thought;

typedef struct {
    Job job;
    Worker *worker;  /* not the App's, where a hint could queue behind a slow disk */
    Thought thought; /* in progress */
    BoardOrder order;
    Board board;
    Attempt attempt;
    PuzzleHint hint;
    Moves route; /* with ADVICE_MOVE: any walking, and then the next move that changes something */
} Thinker;

/* Only while it is idle. */
void thinker_make(Thinker *thinker, BoardOrder order);
void thinker_advise(Thinker *thinker, const Attempt *attempt);
/* What it has just finished, once; it is then idle. */
Thought thinker_take(Thinker *thinker);
void thinker_stop(Thinker *thinker);
