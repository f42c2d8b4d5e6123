#include "screens/story/vaults/thinker.h"

#include "puzzles/puzzle.h"

enum {
    STACK_BYTES = 4 << 20
}; /* the solvers keep their tables there, and some systems give little */

/* A step across bare floor is no hint at all. */
static Moves route_of(Board board, Move first) {
    Moves route = {0};
    if (puzzle_solve(&board, &route) != SOLVE_FOUND) {
        route = (Moves){0};
        moves_add(&route, first);
    }
    for (int32_t i = 0; i < route.count; i++) {
        Cell ahead = board.cells[square_toward(board.player, route.list[i])];
        if (route.list[i] == MOVE_ACT || !cell_is_plain(ahead) || ahead.piece == PIECE_STONE) {
            route.count = i + 1;
        }
        puzzle_move(&board, route.list[i]);
    }
    return route;
}

static int think(void *context) {
    Thinker *thinker = context;
    if (thinker->thought == THOUGHT_BOARD) {
        thinker->board =
            puzzle_generate(thinker->order.kind, thinker->order.grade, thinker->order.key);
    } else {
        thinker->hint = puzzle_hint(&thinker->attempt);
        thinker->route = thinker->hint.advice == ADVICE_MOVE
                             ? route_of(thinker->attempt.now, thinker->hint.move)
                             : (Moves){0};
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
