/* bench_story SEED: the bot's timeline through that story.
 * bench_story FIRST LAST [far]: a line for each of those seeds, and then the spread; with `far`,
 * each begins in a far room, every eighth on the rim. It fails if any story is not finished, or if
 * anything that is told of an errand is untrue. */
#include <stdlib.h>

#include "base/memory.h"
#include "sim/features/story/story.h"
#include "sim/features/vaults/vaults.h"
#include "support/stage.h"
#include "support/timeline.h"
#include "support/truth.h"
#include "verify/solve.h"

enum { FIGURES = 7 };

static const char *const NAMES[FIGURES] = {"seconds", "puzzles", "errands", "recipes",
                                           "trip",    "stale",   "idle"};

static Sim *world_of(uint64_t number, bool far) {
    uint64_t seed = far ? hash_mix(0, number) : number;
    RoomPoint room = {(int64_t)(hash_mix(seed, 1) % 2000000001) - 1000000000,
                      (int64_t)(hash_mix(seed, 2) % 2000001) - 1000000};
    room.gx = number % 8 == 0 ? SIGN(room.gx) * ROOM_LIMIT : room.gx;
    return far ? stage_world_at(seed, room) : stage_world(seed);
}

typedef struct {
    Timeline timeline;
    TruthLog truths;
} Witness;

static void step(void *context, Command command) {
    Witness *witness = context;
    timeline_step(&witness->timeline, command);
    truth_check_news(&witness->truths, witness->timeline.sim);
}

static bool play(uint64_t number, bool far, FILE *out, int64_t figures[FIGURES]) {
    Sim *sim = world_of(number, far);
    Witness witness = {.timeline = {.sim = sim, .out = out}};
    Error error = {0};
    bool ended = solve_story(sim, step, &witness, &error);
    Timeline timeline = witness.timeline;
    const int64_t measured[FIGURES] = {sim->tick / TICKS_PER_SECOND,
                                       vaults_solved(sim),
                                       threads_of(sim)->errands,
                                       id_set_count(&sim->journal.recipes),
                                       timeline.longest_trip / TICKS_PER_SECOND,
                                       timeline.longest_staleness / TICKS_PER_SECOND,
                                       timeline.idle / TICKS_PER_SECOND};
    printf("%d:", (int)number);
    for (int i = 0; i < FIGURES; i++) {
        figures[i] = measured[i];
        printf(" %s %d", NAMES[i], (int)figures[i]);
    }
    printf("%s%s\n", ended ? "" : " FAILED: ", ended ? "" : error.message);
    (void)fflush(stdout);
    sim_destroy(sim);
    return ended;
}

static int ascending(const void *left, const void *right) {
    return SIGN(*(const int64_t *)left - *(const int64_t *)right);
}

int main(int count, char **arguments) {
    uint64_t first = count > 1 ? strtoull(arguments[1], NULL, 10) : 214;
    size_t runs = count > 2 ? (size_t)(strtoull(arguments[2], NULL, 10) - first + 1) : 1;
    int64_t *columns = memory_zeroed(runs * FIGURES, sizeof *columns);
    size_t ended = 0;
    for (size_t run = 0; run < runs; run++) {
        int64_t figures[FIGURES];
        ended += play(first + run, count > 3, count > 2 ? NULL : stdout, figures);
        for (size_t i = 0; i < FIGURES; i++) {
            columns[i * runs + run] = figures[i];
        }
    }
    for (size_t i = 0; i < FIGURES && runs > 1; i++) {
        int64_t *column = columns + i * runs;
        qsort(column, runs, sizeof *column, ascending);
        printf("%-8s least %d, tenth %d, median %d, ninetieth %d, most %d\n", NAMES[i],
               (int)column[0], (int)column[runs / 10], (int)column[runs / 2],
               (int)column[runs * 9 / 10], (int)column[runs - 1]);
    }
    printf("%d ended, %d not\n", (int)ended, (int)(runs - ended));
    free(columns);
    return ended == runs ? 0 : 1;
}
