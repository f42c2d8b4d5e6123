#include "base/worker.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/os.h"
#include "base/parallel.h"

struct Worker {
    pthread_t thread;
    pthread_mutex_t mutex; /* over all that follows, and each job's own fields */
    pthread_cond_t changed;
    bool started, stopping;
    Job *first;
};

/* What points to that job; for NULL, the end of the queue. */
static Job **link_to(Worker *worker, const Job *job) {
    Job **link = &worker->first;
    while (*link != job) {
        link = &(*link)->next;
    }
    return link;
}

static Job *next_undone(const Worker *worker) {
    Job *job = worker->first;
    while (job && job->done) {
        job = job->next;
    }
    return job;
}

/* The mutex is held before and after. */
static void perform(Worker *worker, Job *job) {
    pthread_mutex_unlock(&worker->mutex);
    job->work(job);
    pthread_mutex_lock(&worker->mutex);
    job->done = true;
    pthread_cond_broadcast(&worker->changed);
}

static void *run(void *context) {
    Worker *worker = context;
    pthread_mutex_lock(&worker->mutex);
    for (Job *job = next_undone(worker); job || !worker->stopping; job = next_undone(worker)) {
        if (job) {
            perform(worker, job);
        } else {
            pthread_cond_wait(&worker->changed, &worker->mutex);
        }
    }
    pthread_mutex_unlock(&worker->mutex);
    return NULL;
}

Worker *worker_create(void) {
    Worker *worker = memory_zeroed(1, sizeof *worker);
    pthread_mutex_init(&worker->mutex, NULL);
    pthread_cond_init(&worker->changed, NULL);
    return worker;
}

void worker_destroy(Worker *worker) {
    if (!worker) {
        return;
    }
    pthread_mutex_lock(&worker->mutex);
    worker->stopping = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
    if (worker->started) {
        pthread_join(worker->thread, NULL);
    }
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->mutex);
    free(worker);
}

void worker_give(Worker *worker, Job *job) {
    pthread_mutex_lock(&worker->mutex);
    job->next = NULL;
    job->done = false;
    *link_to(worker, NULL) = job;
    /* A thread that started while an earlier job was being done here would do that one again. */
    if (!worker->started && next_undone(worker) == job) {
        worker->started = parallel_start_thread(&worker->thread, run, worker);
    }
    if (worker->started) {
        pthread_cond_broadcast(&worker->changed);
    } else {
        perform(worker, job);
    }
    pthread_mutex_unlock(&worker->mutex);
}

Job *worker_take(Worker *worker) {
    pthread_mutex_lock(&worker->mutex);
    Job *job = worker->first && worker->first->done ? worker->first : NULL;
    if (job) {
        worker->first = job->next;
    }
    pthread_mutex_unlock(&worker->mutex);
    return job;
}

bool worker_await(Worker *worker, Job *job, int64_t patience) {
    int64_t end = os_wall_time() + patience;
    struct timespec deadline = {(time_t)(end / NANOSECONDS_PER_SECOND),
                                (long)(end % NANOSECONDS_PER_SECOND)};
    pthread_mutex_lock(&worker->mutex);
    while (!job->done && pthread_cond_timedwait(&worker->changed, &worker->mutex, &deadline) == 0) {
    }
    bool done = job->done;
    if (done) {
        *link_to(worker, job) = job->next;
    }
    pthread_mutex_unlock(&worker->mutex);
    return done;
}

bool worker_is_empty(Worker *worker) {
    pthread_mutex_lock(&worker->mutex);
    bool empty = !worker->first;
    pthread_mutex_unlock(&worker->mutex);
    return empty;
}
