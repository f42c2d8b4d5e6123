#include "verify/check.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/memory.h"
#include "base/parallel.h"
#include "cli/commands.h"
#include "cli/output.h"

enum { SEEDS_A_THREAD = 32 }; /* in one batch */

typedef struct {
    bool passed;
    Error reason;
} Verdict;

/* Threads share out a batch, and it is reported in order once they are done. */
typedef struct {
    uint64_t first;
    size_t count;
    Verdict *verdicts;
} Batch;

static void check_one(void *context, size_t index) {
    Batch *batch = context;
    Verdict *verdict = &batch->verdicts[index];
    verdict->passed = check_seed(batch->first + index, &verdict->reason);
}

static void print_failures(const Batch *batch, Progress *progress) {
    for (size_t i = 0; i < batch->count; i++) {
        if (!batch->verdicts[i].passed) {
            progress_make_way(progress);
            progress->count++;
            printf("seed %" PRIu64 ": %s\n", batch->first + i, batch->verdicts[i].reason.message);
        }
    }
}

static bool run(const Call *call, Error *error) {
    SeedRange range;
    if (!call_seeds(call, &range, error)) {
        return false;
    }
    Progress progress = progress_of_seeds(range, "failed");
    size_t capacity = (size_t)range.threads * SEEDS_A_THREAD;
    Batch batch = {.verdicts = memory_zeroed(capacity, sizeof *batch.verdicts)};
    uint64_t done = 0;
    do {
        batch.first = range.first + done;
        batch.count = MIN(range.last - batch.first, capacity - 1) + 1;
        parallel_for(batch.count, range.threads, check_one, &batch);
        print_failures(&batch, &progress);
        done += batch.count;
        progress_show(&progress, done);
    } while (range.first + done - 1 != range.last && fflush(stdout) == 0);
    free(batch.verdicts);
    progress_clear(&progress);
    printf("%" PRIu64 " passed, %" PRIu64 " failed\n", done - progress.count, progress.count);
    return progress.count == 0 || error_set(error, "Not every seed passed its checks");
}

const CliCommand CLI_CHECK = {
    .name = "check",
    .usage = "--seeds A-B",
    .summary = "Check that seeds can be played, and name those that fail",
    .allowed = OPTION(SEEDS) | OPTION(THREADS),
    .required = OPTION(SEEDS),
    .run = run,
};
