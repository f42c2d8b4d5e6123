#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "puzzles/click.h"
#include "puzzles/encoding.h"
#include "puzzles/forms.h"
#include "puzzles/happenings.h"
#include "puzzles/hint.h"
#include "puzzles/lessons.h"
#include "puzzles/notation.h"
#include "support/boards.h"
#include "support/players.h"

/* Boards from strangers for each lesson or kind. */
static int32_t stranger_count(void) {
    const char *asked = getenv("PUZZLE_BOARDS");
    return 60 * (asked ? (int32_t)strtol(asked, NULL, 10) : 3);
}

static void assert_round_trips(const Attempt *attempt) {
    uint8_t bytes[ATTEMPT_BYTES_MAX];
    Error error;
    Attempt loaded;
    assert_true(attempt_decode((Bytes){bytes, attempt_encode(attempt, bytes)}, &loaded, &error));
    assert_true(board_equal(&loaded.start, &attempt->start));
    assert_true(board_equal(&loaded.now, &attempt->now));
    assert_int_equal(loaded.count, attempt->count);

    Attempt resumed;
    attempt_begin(&resumed, &attempt->now);
    assert_true(attempt_decode((Bytes){bytes, attempt_encode(&resumed, bytes)}, &loaded, &error));
    assert_true(board_equal(&loaded.start, &attempt->now));
    char text[BOARD_TEXT_BYTES];
    board_write(&attempt->now, text);
    Board board = board_of(attempt->now.kind, text);
    assert_true(board_equal(&board, &attempt->now));
}

/* Makes every call there is, and holds the solver to whatever it claims. */
static void exercise(Attempt *attempt, Random *random) {
    for (int32_t i = 0; i < 6; i++) {
        Board before = attempt->now;
        if (player_stumbles(attempt, random)) {
            assert_true(happenings_between(&before, &attempt->now).count > 0);
        }
        int32_t x = random_between(random, -1, BOARD_WIDTH_MAX);
        Moves click = puzzle_click(&before, x, random_between(random, -1, BOARD_HEIGHT_MAX));
        for (int32_t j = 0; j < click.count; j++) {
            assert_true(puzzle_move(&before, click.list[j]));
        }
    }
    assert_round_trips(attempt);
    puzzle_measure(&attempt->now);
    if (puzzle_hint(attempt).advice == ADVICE_MOVE) {
        assert_int_equal(puzzle_status(&attempt->now), PUZZLE_PLAYING);
        assert_solved(&attempt->now);
    }
}

TEST(the_bytes_of_a_board_stay_as_they_are) {
    static const uint8_t BYTES[] = {1, 9,   3,   17,  0,  192, 192, 64, 69, 6,
                                    8, 133, 192, 192, 64, 0,   1,   0,  1};
    Attempt attempt;
    Error error;
    assert_true(attempt_decode((Bytes){BYTES, sizeof BYTES}, &attempt, &error));
    assert_board(&attempt.now, "#########\n"
                               "#--!G--@#\n"
                               "#########\n");
    for (size_t size = 0; size < sizeof BYTES; size++) {
        assert_false(attempt_decode((Bytes){BYTES, size}, &attempt, &error));
    }
}

TEST(each_form_has_a_letter_and_a_cell_of_its_own) {
    for (int32_t form = 0; form < FORM_NUMBERS; form++) {
        if (CELL_FORMS[form].letter) {
            assert_int_equal(form_of_letter(CELL_FORMS[form].letter), form);
            assert_int_equal(form_of_cell(CELL_FORMS[form].cell), form);
        }
    }
}

TEST(changed_bytes_are_refused_or_safe) {
    Random random = random_seeded(1, 1);
    int32_t accepted = 0;
    for (int32_t i = 0; i < 2 * LESSON_COUNT * stranger_count(); i++) {
        Attempt attempt;
        Board board = lesson_board((Lesson)(i % LESSON_COUNT));
        attempt_begin(&attempt, &board);
        for (int32_t moves = i % 5; moves > 0; moves--) {
            player_stumbles(&attempt, &random);
        }
        uint8_t bytes[ATTEMPT_BYTES_MAX] = {0};
        size_t size = attempt_encode(&attempt, bytes) + (i % 50 == 0);
        for (int32_t changes = 1 + i % 2; changes > 0; changes--) {
            uint32_t place = random_below(&random, (uint32_t)size);
            bytes[place] ^= (uint8_t)(1U << random_below(&random, 8));
        }
        Error error;
        if (attempt_decode((Bytes){bytes, size}, &attempt, &error)) {
            exercise(&attempt, &random);
            accepted++;
        }
    }
    assert_true(accepted > stranger_count() / 2);
}

/* Of any size, and strewn with any cells that its kind allows. */
static Board strewn_board(PuzzleKind kind, Random *random) {
    static const char *const GROUNDS[PUZZLE_KIND_COUNT] = {" ", "-", " ", "o", "- "};
    const char *letters = PUZZLE_TYPES[kind]->letters;
    Board board = {.kind = kind, .width = random_between(random, 3, BOARD_WIDTH_MAX)};
    board.height = random_between(random, 3, BOARD_HEIGHT_MAX);
    board.held = kind == PUZZLE_MIRRORS ? random_between(random, 0, 6) : 0;
    uint32_t sparseness = 2U << random_below(random, 4);
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        const char *choice = random_below(random, sparseness) == 0 ? letters : GROUNDS[kind];
        if (board_encloses(&board, square)) {
            board.cells[square] =
                cell_of_letter(choice[random_below(random, (uint32_t)strlen(choice))]);
        }
    }
    board.player = square_at(board.width / 2, board.height / 2);
    board.cells[board.player] = cell_of_letter(letters[0]);
    return board;
}

TEST(any_board_that_passes_the_check_is_safe) {
    Random random = random_seeded(2, 2);
    for (PuzzleKind kind = 0; kind < PUZZLE_KIND_COUNT; kind++) {
        int32_t accepted = 0;
        for (int32_t i = 0; i < stranger_count(); i++) {
            Board board = strewn_board(kind, &random);
            Error error;
            if (puzzle_check(&board, &error)) {
                Attempt attempt;
                attempt_begin(&attempt, &board);
                exercise(&attempt, &random);
                accepted++;
            }
        }
        assert_true(accepted > 0);
    }
}

TEST(a_board_too_hard_for_its_solver_says_so) {
    Board board = board_of(PUZZLE_STONES, "#########\n"
                                          "#@      #\n"
                                          "# $ $ $ #\n"
                                          "#       #\n"
                                          "# $ $ $ #\n"
                                          "#       #\n"
                                          "#  ...  #\n"
                                          "#  ...  #\n"
                                          "#       #\n"
                                          "#########\n");
    Moves solution;
    assert_int_equal(puzzle_solve(&board, &solution), SOLVE_TOO_HARD);
    assert_int_equal(solution.count, 0);
}

TEST(wrong_text_is_refused_with_its_reason) {
    static const struct {
        PuzzleKind kind;
        const char *text, *reason;
    } CASES[] = {
        {PUZZLE_STONES, "", "from 3 x 3"},
        {PUZZLE_STONES, "################\n", "at most 15 x 11"},
        {PUZZLE_STONES, "#####\n#@$.#\n####", "one length"},
        {PUZZLE_STONES, "#####\n#@$. \n#####", "walled"},
        {PUZZLE_STONES, "#####\n#@$?#\n#####", "Row 2"},
        {PUZZLE_STONES, "#####\n#@$-#\n#####", "cannot hold \"-\""},
        {PUZZLE_STONES, "#####\n#@$+#\n#####", "more than one player"},
        {PUZZLE_STONES, "#####\n# $.#\n#####", "no place for the player"},
        {PUZZLE_STONES, "#####\n#@$ #\n#####", "a plate for each"},
        {PUZZLE_STONES, "#####\n#@$.#\n#####\nholding 1", "no mirrors"},
        {PUZZLE_STONES, "#####\n# $.#\n#####\nstanding 99999999999,1", "X,Y"},
        {PUZZLE_ICE, "#####\n#@--#\n#####", "one goal"},
        {PUZZLE_MIRRORS, "#####\nW@ a#\n#####", "into the board"},
        {PUZZLE_MIRRORS, "#####\nE@#a#\n#####", "one room"},
        {PUZZLE_MIRRORS, "#####\nE@ a#\n#####\nholding 7", "at most 6"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Board board;
        Error error;
        assert_false(board_parse(CASES[i].kind, CASES[i].text, &board, &error));
        assert_contains(error.message, CASES[i].reason);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bytes_of_a_board_stay_as_they_are),
        cmocka_unit_test(each_form_has_a_letter_and_a_cell_of_its_own),
        cmocka_unit_test(changed_bytes_are_refused_or_safe),
        cmocka_unit_test(any_board_that_passes_the_check_is_safe),
        cmocka_unit_test(a_board_too_hard_for_its_solver_says_so),
        cmocka_unit_test(wrong_text_is_refused_with_its_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
