#include "screens/story/vaults/thinker.h"

#include "puzzles/puzzle.h"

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

static void think(Job *job) {
    Thinker *thinker = (Thinker *)job;
    if (thinker->thought == THOUGHT_BOARD) {
        thinker->board =
            puzzle_generate(thinker->order.kind, thinker->order.grade, thinker->order.key);
    } else {
        thinker->hint = puzzle_hint(&thinker->attempt);
        thinker->route = thinker->hint.advice == ADVICE_MOVE
                             ? route_of(thinker->attempt.now, thinker->hint.move)
                             : (Moves){0};
    }
}

static void begin(Thinker *thinker, Thought thought) {
    thinker->thought = thought;
    thinker->job.work = think;
    thinker->worker = thinker->worker ? thinker->worker : worker_create();
    worker_give(thinker->worker, &thinker->job);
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
    Thought thought = thinker->thought;
    if (thought == THOUGHT_NONE || !worker_take(thinker->worker)) {
        return THOUGHT_NONE;
    }
    thinker->thought = THOUGHT_NONE;
    return thought;
}

void thinker_stop(Thinker *thinker) {
    worker_destroy(thinker->worker);
    thinker->worker = NULL;
    thinker->thought = THOUGHT_NONE;
}
