#include "base/parallel.h"

#include <pthread.h>
#include <stdatomic.h>

#include "base/numbers.h"

typedef struct {
    ParallelTask *task;
    void *context;
    size_t count;
    atomic_size_t taken;
} Batch;

static void *work(void *context) {
    Batch *batch = context;
    for (size_t index = batch->taken++; index < batch->count; index = batch->taken++) {
        batch->task(batch->context, index);
    }
    return NULL;
}

void parallel_for(size_t count, int threads, ParallelTask *task, void *context) {
    Batch batch = {task, context, count, 0};
    pthread_t helpers[PARALLEL_THREADS_MAX];
    int started = 0;
    while (started < MIN(threads, PARALLEL_THREADS_MAX) - 1 &&
           pthread_create(&helpers[started], NULL, work, &batch) == 0) {
        started++;
    }
    work(&batch);
    while (started > 0) {
        pthread_join(helpers[--started], NULL);
    }
}
