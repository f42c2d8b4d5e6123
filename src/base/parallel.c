#include "base/parallel.h"

#include <stdatomic.h>

#include "base/numbers.h"

enum { STACK_BYTES = 8 << 20 };

bool parallel_start_thread(pthread_t *thread, void *(*run)(void *context), void *context) {
    pthread_attr_t manner;
    pthread_attr_init(&manner);
    pthread_attr_setstacksize(&manner, STACK_BYTES);
    bool started = pthread_create(thread, &manner, run, context) == 0;
    pthread_attr_destroy(&manner);
    return started;
}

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
           parallel_start_thread(&helpers[started], work, &batch)) {
        started++;
    }
    work(&batch);
    while (started > 0) {
        pthread_join(helpers[--started], NULL);
    }
}
