/* For each kind and grade of puzzle: the medians of its measures, how often play without thought
 * wins, and the processor time to make a board and to give a hint. Usage: [BOARDS [KIND]] */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/os.h"
#include "bench/baseline.h"
#include "puzzles/hint.h"
#include "support/players.h"
#include "support/timing.h"

enum { LENGTH, CUNNING, MOVES, MAKING, HINTING, FIGURE_COUNT };

static int compare(const void *a, const void *b) {
    return SIGN(*(const double *)a - *(const double *)b);
}

static double milliseconds_since(int64_t start) {
    return (double)(thread_time() - start) / 1e6;
}

/* The slowest of the hints along a random game, up to the longest undo chain. */
static double slowest_hint(const Board *board, Random *random) {
    Attempt attempt;
    attempt_begin(&attempt, board);
    double slowest = 0;
    for (int32_t moves = 0; moves <= ATTEMPT_MOVES_MAX; moves = MAX(8 * moves, 2)) {
        while (attempt.count < moves && player_stumbles(&attempt, random)) {
        }
        int64_t start = thread_time();
        puzzle_hint(&attempt);
        double time = milliseconds_since(start);
        slowest = MAX(slowest, time);
    }
    return slowest;
}

static void print_grade(PuzzleKind kind, int32_t grade, size_t count) {
    double *figures[FIGURE_COUNT];
    for (int i = 0; i < FIGURE_COUNT; i++) {
        figures[i] = memory_zeroed(count, sizeof(double));
    }
    Random random = random_seeded(kind, (uint64_t)grade);
    double random_wins = 0;
    double greedy_wins = 0;
    for (size_t key = 0; key < count; key++) {
        int64_t start = thread_time();
        Board board = puzzle_generate(kind, grade, key);
        figures[MAKING][key] = milliseconds_since(start);
        Difficulty difficulty = puzzle_measure(&board);
        Moves solution;
        puzzle_solve(&board, &solution);
        figures[LENGTH][key] = difficulty.length;
        figures[CUNNING][key] = difficulty.cunning;
        figures[MOVES][key] = solution.count;
        figures[HINTING][key] = slowest_hint(&board, &random);
        random_wins += random_player_wins(&board, &random);
        greedy_wins += greedy_player_wins(&board, &random);
    }
    for (int i = 0; i < FIGURE_COUNT; i++) {
        qsort(figures[i], count, sizeof(double), compare);
    }
    size_t middle = count / 2;
    printf("%7d %9.0f %9.0f %6.0f %6.1f%% %6.1f%% %7.1f %6.1f %7.2f %6.1f\n", (int)grade,
           figures[LENGTH][middle], figures[CUNNING][middle], figures[MOVES][middle],
           100 * random_wins / (double)count, 100 * greedy_wins / (double)count,
           figures[MAKING][middle], figures[MAKING][count - 1], figures[HINTING][middle],
           figures[HINTING][count - 1]);
    for (int i = 0; i < FIGURE_COUNT; i++) {
        free(figures[i]);
    }
}

int main(int count, char **arguments) {
    size_t boards = count > 1 ? strtoull(arguments[1], NULL, 10) : 200;
    int64_t start = thread_time();
    baseline(1, 1000);
    printf("stb_perlin, a million tiles: %.0f ms, which is the limit for making a board\n",
           milliseconds_since(start));
    for (PuzzleKind kind = 0; kind < PUZZLE_KIND_COUNT; kind++) {
        const PuzzleType *type = PUZZLE_TYPES[kind];
        if (count > 2 && strcmp(arguments[2], type->key) != 0) {
            continue;
        }
        printf("\n%-7s %9s %9s  moves  random  greedy make ms  worst hint ms  worst\n", type->key,
               type->length_name, type->cunning_name);
        for (int32_t grade = 1; grade <= PUZZLE_GRADES; grade++) {
            print_grade(kind, grade, MAX(boards, 1));
        }
    }
    return EXIT_SUCCESS;
}
