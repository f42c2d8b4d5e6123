/* What holds for generated boards. They are made once, three of each kind and grade, or as many as
 * PUZZLE_BOARDS says. */
#include "support/test.h"

#include "base/memory.h"
#include "puzzles/beam.h"
#include "puzzles/encoding.h"
#include "puzzles/hint.h"
#include "puzzles/lessons.h"
#include "puzzles/rules.h"
#include "support/boards.h"
#include "support/players.h"

enum { FEW = 3, BRUTE_FORCE_BOARDS = 1 << 14 };

static int32_t count;
static Board *boards;

static const Board *boards_of(PuzzleKind kind, int32_t grade) {
    return &boards[((int32_t)kind * PUZZLE_GRADES + grade - 1) * count];
}

static int32_t total(void) {
    return PUZZLE_KIND_COUNT * PUZZLE_GRADES * count;
}

static int make_boards(__attribute__((unused)) void **state) {
    const char *asked = getenv("PUZZLE_BOARDS");
    count = asked ? (int32_t)strtol(asked, NULL, 10) : FEW;
    count = MAX(count, FEW);
    boards = memory_zeroed((size_t)total(), sizeof(Board));
    for (int32_t i = 0; i < total(); i++) {
        boards[i] = puzzle_generate((PuzzleKind)(i / count / PUZZLE_GRADES),
                                    i / count % PUZZLE_GRADES + 1, (uint64_t)(i % count));
    }
    return 0;
}

static int free_boards(__attribute__((unused)) void **state) {
    free(boards);
    return 0;
}

TEST(the_solvers_answer_wins_every_board) {
    for (int32_t i = 0; i < total(); i++) {
        uint8_t bytes[ATTEMPT_BYTES_MAX];
        Attempt attempt;
        Error error;
        attempt_begin(&attempt, &boards[i]);
        assert_true(
            attempt_decode((Bytes){bytes, attempt_encode(&attempt, bytes)}, &attempt, &error));
        Board board = attempt.now;
        assert_true(board_equal(&board, &boards[i]));
        assert_int_equal(puzzle_status(&board), PUZZLE_PLAYING);
        assert_solved(&board);
    }
}

TEST(boards_differ_and_none_falls_back_on_its_lesson) {
    enum { SITTING = 20 };
    int32_t repeats = 0;
    for (int32_t i = 0; i < total(); i++) {
        Board lesson = lesson_board(lesson_of_kind(boards[i].kind));
        assert_false(board_equal(&boards[i], &lesson));
        for (int32_t other = MAX(i - SITTING, 0); other < i; other++) {
            repeats += board_equal(&boards[i], &boards[other]);
        }
    }
    /* The smallest boards are few enough to recur by chance. */
    assert_in_range(repeats, 0, total() / 5000);
}

static int compare(const void *a, const void *b) {
    return SIGN(*(const int32_t *)a - *(const int32_t *)b);
}

static Difficulty median_difficulty(PuzzleKind kind, int32_t grade) {
    int32_t *lengths = memory_zeroed(2 * (size_t)count, sizeof(int32_t));
    int32_t *cunnings = lengths + count;
    for (int32_t i = 0; i < count; i++) {
        Difficulty difficulty = puzzle_measure(&boards_of(kind, grade)[i]);
        assert_true(difficulty.length > 0);
        lengths[i] = difficulty.length;
        cunnings[i] = difficulty.cunning;
    }
    qsort(lengths, (size_t)count, sizeof(int32_t), compare);
    qsort(cunnings, (size_t)count, sizeof(int32_t), compare);
    Difficulty median = {lengths[count / 2], cunnings[count / 2]};
    free(lengths);
    return median;
}

TEST(difficulty_climbs_from_grade_to_grade) {
    for (PuzzleKind kind = 0; kind < PUZZLE_KIND_COUNT; kind++) {
        Difficulty easier = median_difficulty(kind, 1);
        for (int32_t grade = 2; grade <= PUZZLE_GRADES; grade++) {
            Difficulty harder = median_difficulty(kind, grade);
            /* Joined boards are graded by their length, and the others by their cunning. */
            assert_true(kind == PUZZLE_JOINED ? harder.length > easier.length
                                              : harder.cunning > easier.cunning);
            easier = harder;
        }
    }
    assert_true(median_difficulty(PUZZLE_STONES, 1).length <= 8);
    assert_true(median_difficulty(PUZZLE_STONES, 5).length >= 28);
    assert_true(median_difficulty(PUZZLE_STONES, 5).cunning >= 12);
}

TEST(play_without_thought_rarely_wins_grade_three) {
    Random random = random_seeded(3, 3);
    int32_t games = MAX(count, 8);
    for (PuzzleKind kind = 0; kind < PUZZLE_KIND_COUNT; kind++) {
        int32_t random_wins = 0;
        int32_t greedy_wins = 0;
        for (int32_t i = 0; i < games; i++) {
            Board board = i < count ? boards_of(kind, 3)[i] : puzzle_generate(kind, 3, (uint64_t)i);
            random_wins += random_player_wins(&board, &random);
            greedy_wins += greedy_player_wins(&board, &random);
        }
        assert_in_range(random_wins, 0, games / 8 + 1);
        assert_in_range(greedy_wins, 0, games / 8 + 1);
    }
}

TEST(every_stone_is_pushed_and_every_mirror_is_met_by_a_beam) {
    for (int32_t i = 0; i < total(); i++) {
        Board board = boards[i];
        Moves solution;
        puzzle_solve(&board, &solution);
        bool entered[BOARD_SQUARES] = {false};
        for (int32_t j = 0; j < solution.count; j++) {
            puzzle_move(&board, solution.list[j]);
            entered[board.player] = true;
        }
        Beam beam;
        beam_trace(&board, &beam);
        for (Square square = 0; square < BOARD_SQUARES; square++) {
            assert_true(entered[square] || boards[i].cells[square].piece != PIECE_STONE);
            assert_true(beam.light[square] || !cell_reflects(board.cells[square]));
        }
        assert_int_equal(board.held, 0);
    }
}

/* Tries every move from every position, knowing nothing of the solvers. */
static SolveResult brute_force(const Board *start) {
    enum { SLOTS = 2 * BRUTE_FORCE_BOARDS };
    static Board queue[BRUTE_FORCE_BOARDS];
    uint64_t *hashes = memory_zeroed(SLOTS, sizeof(uint64_t));
    int32_t size = 1;
    queue[0] = *start;
    SolveResult result = SOLVE_IMPOSSIBLE;
    for (int32_t i = 0; i < size * MOVE_COUNT && result == SOLVE_IMPOSSIBLE; i++) {
        Board next = queue[i / MOVE_COUNT];
        if (!puzzle_move(&next, (Move)(i % MOVE_COUNT))) {
            continue;
        }
        uint64_t hash = bytes_hash((Bytes){(const uint8_t *)&next, sizeof next}, 0);
        uint64_t slot = hash % SLOTS;
        while (hashes[slot] && hashes[slot] != hash) {
            slot = (slot + 1) % SLOTS;
        }
        if (!hashes[slot]) {
            hashes[slot] = hash;
            queue[size++] = next;
            result = size == BRUTE_FORCE_BOARDS ? SOLVE_TOO_HARD : result;
            result = rules_won(&next) ? SOLVE_FOUND : result;
        }
    }
    free(hashes);
    return result;
}

/* Takes some hints, so as to go wrong late as well as early, and then stumbles. */
static void stray(Attempt *attempt, Random *random) {
    Moves solution;
    puzzle_solve(&attempt->now, &solution);
    int32_t right = random_between(random, 0, solution.count - 1);
    for (int32_t i = 0; i < right; i++) {
        attempt_move(attempt, solution.list[i]);
    }
    for (int32_t moves = random_between(random, 1, 60); moves > 0; moves--) {
        player_stumbles(attempt, random);
    }
}

static void follow_hints(Attempt *attempt) {
    for (int32_t i = 0; puzzle_status(&attempt->now) != PUZZLE_WON; i++) {
        assert_int_equal(puzzle_status(&attempt->now), PUZZLE_PLAYING);
        PuzzleHint hint = puzzle_hint(attempt);
        assert_int_equal(hint.advice, ADVICE_MOVE);
        assert_true(attempt_move(attempt, hint.move));
        assert_true(i < MOVES_MAX);
    }
}

TEST(hints_win_or_say_truly_how_far_to_undo) {
    Random random = random_seeded(4, 4);
    int32_t lost[PUZZLE_KIND_COUNT] = {0};
    int32_t proven[PUZZLE_KIND_COUNT] = {0};
    for (int32_t i = 0; i < total(); i++) {
        Attempt attempt;
        attempt_begin(&attempt, &boards[i]);
        stray(&attempt, &random);
        PuzzleHint hint = puzzle_hint(&attempt);
        if (hint.advice == ADVICE_UNDO) {
            Board first_lost = attempt_board_after(&attempt, attempt.count - hint.undos + 1);
            SolveResult result = brute_force(&first_lost);
            assert_int_not_equal(result, SOLVE_FOUND);
            lost[first_lost.kind]++;
            proven[first_lost.kind] += result == SOLVE_IMPOSSIBLE;
            assert_true(attempt_undo(&attempt, hint.undos));
        }
        follow_hints(&attempt);
    }
    for (PuzzleKind kind = 0; kind < PUZZLE_KIND_COUNT; kind++) {
        print_message("%s: %d lost positions, %d of them small enough for brute force\n",
                      PUZZLE_TYPES[kind]->key, (int)lost[kind], (int)proven[kind]);
        assert_true(kind == PUZZLE_MIRRORS ? lost[kind] == 0 : 2 * proven[kind] > lost[kind]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solvers_answer_wins_every_board),
        cmocka_unit_test(boards_differ_and_none_falls_back_on_its_lesson),
        cmocka_unit_test(difficulty_climbs_from_grade_to_grade),
        cmocka_unit_test(play_without_thought_rarely_wins_grade_three),
        cmocka_unit_test(every_stone_is_pushed_and_every_mirror_is_met_by_a_beam),
        cmocka_unit_test(hints_win_or_say_truly_how_far_to_undo),
    };
    return cmocka_run_group_tests(tests, make_boards, free_boards);
}
