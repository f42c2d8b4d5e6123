#include "base/parallel.h"

#include <stdatomic.h>
#include <threads.h>

#include "base/numbers.h"

typedef struct {
    ParallelTask *task;
    void *context;
    size_t count;
    atomic_size_t taken;
} Batch;

static int work(void *context) {
    Batch *batch = context;
    for (size_t index = batch->taken++; index < batch->count; index = batch->taken++) {
        batch->task(batch->context, index);
    }
    return 0;
}

void parallel_for(size_t count, int threads, ParallelTask *task, void *context) {
    Batch batch = {task, context, count, 0};
    thrd_t helpers[PARALLEL_THREADS_MAX];
    int started = 0;
    while (started < MIN(threads, PARALLEL_THREADS_MAX) - 1 &&
           thrd_create(&helpers[started], work, &batch) == thrd_success) {
        started++;
    }
    work(&batch);
    while (started > 0) {
        thrd_join(helpers[--started], NULL);
    }
}
