/* Hints on every position that a board of stones can come to. PUZZLE_BOARDS sets how many boards of
 * each grade, and PUZZLE_GRADE the last grade. */
#include "support/test.h"

#include <stdlib.h>

#include "base/memory.h"
#include "puzzles/hint.h"
#include "puzzles/positions.h"
#include "puzzles/stones/yard.h"

enum { POSITIONS_MAX = 32768, NO_MOVE = -1 };

typedef struct {
    int32_t after[MOVE_ACT]; /* the position that each step leads to */
    int32_t hinted;          /* the one that the hint leads to */
    bool won, winnable;
} Node;

typedef struct {
    Positions seen;
    Board *boards;
    Node *nodes;
} Graph;

/* NO_MOVE once the graph is full. */
static int32_t number_of(Graph *graph, const Board *board) {
    Yard yard = yard_of(board);
    Reached position = {.pieces = yard.stones, .region = yard_bit(&yard, board->player)};
    int32_t found = positions_find(&graph->seen, position.pieces, position.region);
    if (found != NOT_REACHED) {
        return found;
    }
    positions_add(&graph->seen, position);
    if (graph->seen.overflowed) {
        return NO_MOVE;
    }
    graph->boards[graph->seen.count - 1] = *board;
    return graph->seen.count - 1;
}

/* By plain steps, owing nothing to the solver. */
static void explore(Graph *graph) {
    for (int32_t i = 0; i < graph->seen.count; i++) {
        Node *node = &graph->nodes[i];
        node->won = node->winnable = puzzle_status(&graph->boards[i]) == PUZZLE_WON;
        for (Move side = MOVE_NORTH; side <= MOVE_WEST; side++) {
            Board next = graph->boards[i];
            bool moved = !node->won && puzzle_move(&next, side);
            node->after[side] = moved ? number_of(graph, &next) : NO_MOVE;
        }
    }
    for (bool grew = true; grew;) {
        grew = false;
        for (Node *node = graph->nodes + graph->seen.count; node-- > graph->nodes;) {
            for (Move side = MOVE_NORTH; side <= MOVE_WEST && !node->winnable; side++) {
                node->winnable =
                    node->after[side] != NO_MOVE && graph->nodes[node->after[side]].winnable;
                grew = grew || node->winnable;
            }
        }
    }
}

static void assert_hints_win(Graph *graph) {
    Node *nodes = graph->nodes;
    for (int32_t i = 0; i < graph->seen.count; i++) {
        Attempt attempt;
        attempt_begin(&attempt, &graph->boards[i]);
        PuzzleHint hint = puzzle_hint(&attempt);
        assert_int_equal(hint.advice == ADVICE_MOVE, nodes[i].winnable && !nodes[i].won);
        assert_false(nodes[i].winnable && puzzle_status(&attempt.now) == PUZZLE_STUCK);
        nodes[i].hinted = hint.advice == ADVICE_MOVE ? nodes[i].after[hint.move] : NO_MOVE;
    }
    for (int32_t i = 0; i < graph->seen.count; i++) {
        for (int32_t at = i, moves = 0; nodes[i].winnable && !nodes[at].won; moves++) {
            at = nodes[at].hinted;
            assert_true(at != NO_MOVE && moves < graph->seen.count);
        }
    }
}

static int32_t asked(const char *name, int32_t usual) {
    const char *value = getenv(name);
    return value ? (int32_t)strtol(value, NULL, 10) : usual;
}

TEST(hints_win_from_every_position_that_can_be_won) {
    Graph graph = {positions_create(POSITIONS_MAX), memory_zeroed(POSITIONS_MAX, sizeof(Board)),
                   memory_zeroed(POSITIONS_MAX, sizeof(Node))};
    int32_t boards = 0;
    int32_t positions = 0;
    for (int32_t grade = 1; grade <= asked("PUZZLE_GRADE", 2); grade++) {
        for (int32_t key = 0; key < asked("PUZZLE_BOARDS", 1); key++) {
            Board board = puzzle_generate(PUZZLE_STONES, grade, (uint64_t)key);
            positions_clear(&graph.seen);
            number_of(&graph, &board);
            explore(&graph);
            if (!graph.seen.overflowed) {
                assert_hints_win(&graph);
                boards++;
                positions += graph.seen.count;
            }
        }
    }
    print_message("%d positions of %d boards\n", (int)positions, (int)boards);
    assert_true(boards > 0);
    positions_destroy(&graph.seen);
    free(graph.boards);
    free(graph.nodes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_win_from_every_position_that_can_be_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
