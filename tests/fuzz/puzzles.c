#include "fuzz/puzzles.h"

#include "base/random.h"
#include "fuzz/require.h"
#include "puzzles/encoding.h"
#include "puzzles/happenings.h"
#include "puzzles/hint.h"
#include "puzzles/lessons.h"
#include "puzzles/notation.h"

enum { MOVES_TRIED = 12, GRADES_SHOWN = 2 };

typedef void BoardWriter(const Board *board, Buffer *input);

static void require_round_trips(const Attempt *attempt) {
    uint8_t bytes[ATTEMPT_BYTES_MAX];
    char text[BOARD_TEXT_BYTES];
    Attempt loaded;
    Board board;
    Error error;
    REQUIRE(attempt_decode((Bytes){bytes, attempt_encode(attempt, bytes)}, &loaded, &error));
    REQUIRE(board_equal(&loaded.now, &attempt->now));
    board_write(&attempt->now, text);
    REQUIRE(board_parse(attempt->now.kind, text, &board, &error));
    REQUIRE(board_equal(&board, &attempt->now));
}

static void require_solver_is_right(Board board) {
    Moves solution;
    if (puzzle_solve(&board, &solution) == SOLVE_FOUND) {
        REQUIRE(puzzle_status(&board) != PUZZLE_STUCK);
        for (int32_t i = 0; i < solution.count; i++) {
            REQUIRE(puzzle_move(&board, solution.list[i]));
        }
        REQUIRE(puzzle_status(&board) == PUZZLE_WON);
    }
}

static void play(Attempt *attempt, Bytes input) {
    Random dice = random_seeded(bytes_hash(input, 0), 0);
    require_solver_is_right(attempt->now);
    for (int i = 0; i < MOVES_TRIED; i++) {
        Board before = attempt->now;
        if (attempt_move(attempt, random_below(&dice, MOVE_COUNT))) {
            happenings_between(&before, &attempt->now);
        }
    }
    require_round_trips(attempt);
    PuzzleHint hint = puzzle_hint(attempt);
    REQUIRE(hint.advice != ADVICE_MOVE || attempt_move(attempt, hint.move));
    REQUIRE(hint.advice != ADVICE_UNDO || attempt_undo(attempt, hint.undos));
}

static void visit_board(Board board, BoardWriter *write, InputVisitor *visit, void *context) {
    Buffer input = {0};
    write(&board, &input);
    visit(context, buffer_bytes(&input));
    buffer_free(&input);
}

static void visit_boards(BoardWriter *write, InputVisitor *visit, void *context) {
    for (Lesson lesson = 0; lesson < LESSON_COUNT; lesson++) {
        visit_board(lesson_board(lesson), write, visit, context);
    }
    for (PuzzleKind kind = 0; kind < PUZZLE_KIND_COUNT; kind++) {
        for (int32_t grade = 1; grade <= GRADES_SHOWN; grade++) {
            visit_board(puzzle_generate(kind, grade, 0), write, visit, context);
        }
    }
}

bool run_board(Bytes input) {
    Board board;
    Attempt attempt;
    Error error;
    if (input.size == 0 || !board_parse(input.data[0] % PUZZLE_KIND_COUNT,
                                        (const char *)input.data + 1, &board, &error)) {
        return false;
    }
    attempt_begin(&attempt, &board);
    play(&attempt, input);
    return true;
}

static void write_board(const Board *board, Buffer *input) {
    char text[BOARD_TEXT_BYTES];
    board_write(board, text);
    buffer_print(input, "%c%s", (int)board->kind, text);
}

void start_board(Buffer *input) {
    Board board = lesson_board(LESSON_STONES);
    write_board(&board, input);
}

void each_board(InputVisitor *visit, void *context) {
    visit_boards(write_board, visit, context);
}

bool run_attempt(Bytes input) {
    Attempt attempt;
    Error error;
    bool accepted = attempt_decode(input, &attempt, &error);
    if (accepted) {
        play(&attempt, input);
    }
    return accepted;
}

/* Half way to its solution. */
static void write_attempt(const Board *board, Buffer *input) {
    uint8_t bytes[ATTEMPT_BYTES_MAX];
    Attempt attempt;
    Moves solution;
    attempt_begin(&attempt, board);
    puzzle_solve(board, &solution);
    for (int32_t i = 0; i < solution.count / 2; i++) {
        attempt_move(&attempt, solution.list[i]);
    }
    buffer_append(input, bytes, attempt_encode(&attempt, bytes));
}

void start_attempt(Buffer *input) {
    Board board = lesson_board(LESSON_STONES);
    write_attempt(&board, input);
}

void each_attempt(InputVisitor *visit, void *context) {
    visit_boards(write_attempt, visit, context);
}
