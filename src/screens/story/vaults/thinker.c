#include "screens/story/vaults/thinker.h"

enum {
    STACK_BYTES = 4 << 20
}; /* the solvers keep their tables there, and some systems give little */

static int think(void *context) {
    Thinker *thinker = context;
    if (thinker->thought == THOUGHT_BOARD) {
        thinker->board =
            puzzle_generate(thinker->order.kind, thinker->order.grade, thinker->order.key);
    } else {
        thinker->hint = puzzle_hint(&thinker->attempt);
    }
    SDL_AtomicSet(&thinker->done, 1);
    return 0;
}

static void begin(Thinker *thinker, Thought thought) {
    thinker->thought = thought;
    SDL_AtomicSet(&thinker->done, 0);
    thinker->thread = SDL_CreateThreadWithStackSize(think, "puzzles", STACK_BYTES, thinker);
    if (!thinker->thread) {
        think(thinker);
    }
}

void thinker_make(Thinker *thinker, BoardOrder order) {
    thinker->order = order;
    begin(thinker, THOUGHT_BOARD);
}

void thinker_advise(Thinker *thinker, const Attempt *attempt) {
    thinker->attempt = *attempt;
    begin(thinker, THOUGHT_HINT);
}

Thought thinker_take(Thinker *thinker) {
    Thought thought = SDL_AtomicGet(&thinker->done) ? thinker->thought : THOUGHT_NONE;
    if (thought != THOUGHT_NONE) {
        thinker_stop(thinker);
    }
    return thought;
}

void thinker_stop(Thinker *thinker) {
    SDL_WaitThread(thinker->thread, NULL);
    thinker->thread = NULL;
    thinker->thought = THOUGHT_NONE;
}
