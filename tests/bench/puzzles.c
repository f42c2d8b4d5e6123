/* For each kind and grade of puzzle: the medians of its measures, how often play without thought
 * wins, and the processor time to make a board and to give a hint. Then the
 * longest frame in a hardest vault. Usage: [BOARDS [KIND]], where the kind "frames" is that alone.
 */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/os.h"
#include "bench/baseline.h"
#include "puzzles/hint.h"
#include "support/delving.h"
#include "support/desk.h"
#include "support/players.h"
#include "support/stage.h"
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

/* The longest of some frames, in milliseconds. The solvers' thread is not counted: it is a frame
 * that waits for them, or does their work, that shows here. */
typedef struct {
    double work, clock;
} Longest;

static void time_frames(Desk *desk, int count, Longest *longest) {
    for (int frame = 0; frame < count; frame++) {
        uint64_t began = SDL_GetPerformanceCounter();
        int64_t start = thread_time();
        desk_frames(desk, 1);
        double work = milliseconds_since(start);
        double clock = 1e3 * (double)(SDL_GetPerformanceCounter() - began) /
                       (double)SDL_GetPerformanceFrequency();
        *longest = (Longest){MAX(longest->work, work), MAX(longest->clock, clock)};
        SDL_Delay(4);
    }
}

static void time_key(Desk *desk, SDL_Scancode key, Longest *longest) {
    SDL_Event event = {.key = {SDL_KEYDOWN, .keysym = {key, SDL_GetKeyFromScancode(key), 0, 0}}};
    SDL_PushEvent(&event);
    event.type = SDL_KEYUP;
    SDL_PushEvent(&event);
    time_frames(desk, 2, longest);
}

/* Wins the first room at the top grade, lessons and all, so that the next is dealt at that grade.
 */
static void stand_above_hardest(Sim *sim, PuzzleKind kind) {
    sim_step(sim, (Command){.kind = COMMAND_STORY});
    delving_enter(sim, delving_find(sim, kind));
    sim_step(sim, (Command){COMMAND_GRADE, .number = PUZZLE_GRADES});
    delving_solve_room(sim);
    sim_step(sim, (Command){.kind = COMMAND_LEAVE});
}

static void print_frames(PuzzleKind kind) {
    enum { FRAMES = 120, PATIENCE = 5000 };
    Desk *desk = desk_open("214");
    Sim *sim = desk->app->sim;
    stand_above_hardest(sim, kind);
    Longest above = {0};
    Longest entering = {0};
    Longest hinting = {0};
    desk_frames(desk, FRAMES);
    time_frames(desk, FRAMES, &above);
    time_key(desk, SDL_SCANCODE_E, &entering);
    for (int frame = 0; frame < PATIENCE && !(vaults_inside(sim) && vaults_room(sim)); frame++) {
        time_frames(desk, 1, &entering);
    }
    for (int frame = 0; frame < PATIENCE && vaults_room(sim) && vaults_room(sim)->teaching;
         frame++) {
        delving_win_board(sim);
        time_frames(desk, 1, &entering);
    }
    time_frames(desk, FRAMES, &entering);
    const VaultRoom *room = vaults_inside(sim) ? vaults_room(sim) : NULL;
    if (!room || room->teaching || room->grade != PUZZLE_GRADES) {
        (void)fprintf(stderr, "no %s board of the top grade was dealt\n", PUZZLE_TYPES[kind]->key);
        exit(EXIT_FAILURE);
    }
    /* The second press moves only once the hint has come. */
    for (int tries = 0; tries < PATIENCE / FRAMES && vaults_room(sim)->attempt.count == 0;
         tries++) {
        time_key(desk, SDL_SCANCODE_H, &hinting);
        time_frames(desk, FRAMES, &hinting);
    }
    printf("%-7s %8.1f %8.1f %8.1f %8.1f %8.1f %8.1f%s\n", PUZZLE_TYPES[kind]->key, above.work,
           above.clock, entering.work, entering.clock, hinting.work, hinting.clock,
           vaults_room(sim)->attempt.count == 0 ? " (no hint came)" : "");
    desk_close(desk);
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
    if (count <= 2 || strcmp(arguments[2], "frames") == 0) {
        printf("\nlongest frame at grade %d, in ms of work and by the clock\n%7s %17s %17s %17s\n",
               PUZZLE_GRADES, "", "outdoors", "entering", "hinting");
        for (PuzzleKind kind = 0; kind < PUZZLE_JOINED; kind++) {
            print_frames(kind);
        }
    }
    return EXIT_SUCCESS;
}
