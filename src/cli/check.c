#include "tools/check.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <threads.h>

#include "base/memory.h"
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
    atomic_size_t taken;
    Verdict *verdicts;
} Batch;

static int work(void *context) {
    Batch *batch = context;
    for (size_t i = batch->taken++; i < batch->count; i = batch->taken++) {
        batch->verdicts[i].passed = check_seed(batch->first + i, &batch->verdicts[i].reason);
    }
    return 0;
}

static void check_batch(Batch *batch, int32_t threads) {
    thrd_t helpers[FIND_THREADS_MAX];
    int32_t started = 0;
    batch->taken = 0;
    while (started < threads - 1 && thrd_create(&helpers[started], work, batch) == thrd_success) {
        started++;
    }
    work(batch);
    while (started > 0) {
        thrd_join(helpers[--started], NULL);
    }
}

static void print_failures(const Batch *batch, Progress *progress) {
    for (size_t i = 0; i < batch->count; i++) {
        if (!batch->verdicts[i].passed) {
            progress_clear(progress);
            progress->count++;
            printf("seed %" PRIu64 ": %s\n", batch->first + i, batch->verdicts[i].reason.message);
        }
    }
}

static bool run(const Call *call, Error *error) {
    Progress progress = {.noun = "failed"};
    const SeedRange *range = &progress.range;
    if (!call_seeds(call, &progress.range, error)) {
        return false;
    }
    size_t capacity = (size_t)range->threads * SEEDS_A_THREAD;
    Batch batch = {.verdicts = memory_zeroed(capacity, sizeof *batch.verdicts)};
    uint64_t done = 0;
    do {
        batch.first = range->first + done;
        batch.count = MIN(range->last - batch.first, capacity - 1) + 1;
        check_batch(&batch, range->threads);
        print_failures(&batch, &progress);
        done += batch.count;
        progress_show(&progress, done);
    } while (range->first + done - 1 != range->last && fflush(stdout) == 0);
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
