#include "support/test.h"

#include <pthread.h>

#include "base/os.h"
#include "base/worker.h"

enum { JOBS = 200 };

static const int64_t FOR_EVER = 3600 * NANOSECONDS_PER_SECOND;

typedef struct {
    Job job;
    pthread_mutex_t *gate; /* which it passes through, unless NULL */
    int *count;
    int turn;
} Counting;

static void count(Job *job) {
    Counting *self = (Counting *)job;
    if (self->gate) {
        pthread_mutex_lock(self->gate);
        pthread_mutex_unlock(self->gate);
    }
    self->turn = ++*self->count;
}

TEST(jobs_are_done_and_handed_back_in_order_and_never_early) {
    static pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
    static Counting jobs[JOBS];
    int done = 0;
    Worker *worker = worker_create();
    pthread_mutex_lock(&gate);
    for (int i = 0; i < JOBS; i++) {
        jobs[i] = (Counting){{.work = count}, &gate, &done, 0};
        worker_give(worker, &jobs[i].job);
    }
    assert_null(worker_take(worker));
    assert_false(worker_await(worker, &jobs[0].job, 0));
    pthread_mutex_unlock(&gate);
    assert_true(worker_await(worker, &jobs[JOBS - 1].job, FOR_EVER));
    for (int i = 0; i < JOBS - 1; i++) {
        assert_false(worker_is_empty(worker));
        assert_ptr_equal(worker_take(worker), &jobs[i].job);
        assert_int_equal(jobs[i].turn, i + 1);
    }
    assert_true(worker_is_empty(worker));
    worker_destroy(worker);
}

TEST(destroying_it_drops_no_job) {
    static Counting jobs[JOBS];
    int done = 0;
    Worker *worker = worker_create();
    for (int i = 0; i < JOBS; i++) {
        jobs[i] = (Counting){{.work = count}, .count = &done};
        worker_give(worker, &jobs[i].job);
    }
    worker_destroy(worker);
    assert_int_equal(done, JOBS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jobs_are_done_and_handed_back_in_order_and_never_early),
        cmocka_unit_test(destroying_it_drops_no_job),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
