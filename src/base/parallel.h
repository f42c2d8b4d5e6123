/* Sharing out tasks that do not depend on one another. */
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>

enum { PARALLEL_THREADS_MAX = 256 };

/* As pthread_create, with as much stack as the main thread has: musl and macOS give far less. */
bool parallel_start_thread(pthread_t *thread, void *(*run)(void *context), void *context);

typedef void ParallelTask(void *context, size_t index);

/* Does each task from 0 to count - 1 once, on up to that many threads, and returns when all are
 * done. The caller works too, so a thread that cannot be started only costs time. */
void parallel_for(size_t count, int threads, ParallelTask *task, void *context);
