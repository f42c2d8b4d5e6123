/* A thread that does jobs one at a time, in the order given, and hands each back when it is done.
 * A Worker borrows a Job from worker_give until worker_take or worker_await returns it. Any thread
 * may give, the worker's own too; only one may take and await. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Worker Worker;
typedef struct Job Job;

/* The start of a struct that holds what the work needs, and its outcome. */
struct Job {
    void (*work)(Job *job);
    /* The Worker's own. */
    Job *next;
    bool done;
};

/* Its thread starts with the first job. If it cannot, worker_give does the work itself. */
Worker *worker_create(void);
/* Waits for the jobs that it has, and forgets them. NULL is allowed. */
void worker_destroy(Worker *worker);

void worker_give(Worker *worker, Job *job);
/* The earliest job, if it is done; or NULL. */
Job *worker_take(Worker *worker);
/* Takes back that one, if it is done within so many nanoseconds. */
bool worker_await(Worker *worker, Job *job, int64_t patience);
/* Whether it has no job, done or not. */
bool worker_is_empty(Worker *worker);
