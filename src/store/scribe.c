#include "store/scribe.h"

#include <threads.h>

#include "base/memory.h"
#include "store/files.h"
#include "store/inspect.h"
#include "store/saves.h"

/* Making a backup anew reads the whole world, so one that keeps failing is not tried at each save.
 */
static const int64_t BACKUP_RETRY_TIME = 60 * NANOSECONDS_PER_SECOND;

struct Scribe {
    thrd_t thread;
    mtx_t mutex; /* over the next two, and never held while the disk is used */
    ScribeJob *job;
    bool stopping;
    cnd_t changed;

    /* The thread's own. */
    char path[PATH_BYTES], folder[PATH_BYTES];
    Lock *lock;
    bool opened; /* and not yet audited */
    SaveSummary stored;
    bool unsafe; /* the file reads well, but changing it could harm it */
    int64_t backup_due;
};

static void remake_backup(Scribe *scribe) {
    Error ignored;
    if (os_now() >= scribe->backup_due && !files_back_up(scribe->path, &ignored)) {
        scribe->backup_due = os_now() + BACKUP_RETRY_TIME;
    }
}

/* What opening a world leaves out, so as to be quick. */
static void audit(Scribe *scribe) {
    scribe->opened = false;
    scribe->unsafe = inspect_pages(scribe->path) == SAVE_DAMAGED;
    if (!files_backup_matches(scribe->path, &scribe->stored)) {
        remake_backup(scribe);
    }
}

static SaveHealth write_job(Scribe *scribe, ScribeJob *job) {
    Error *error = &job->error;
    if (!os_make_folder(scribe->folder, error)) {
        return SAVE_UNREADABLE;
    }
    if (!scribe->lock) {
        scribe->lock = files_lock(scribe->path, error);
    }
    if (!scribe->lock || (job->rescue && !files_keep_damaged(scribe->path, error))) {
        return SAVE_UNREADABLE;
    }
    if (scribe->opened) {
        audit(scribe);
    }
    if (!job->snapshot.whole && (scribe->unsafe || os_path_kind(scribe->path) == PATH_MISSING)) {
        error_set(error, "%s must be written anew", scribe->path);
        return SAVE_DAMAGED;
    }
    return snapshot_write(&job->snapshot, scribe->path, error);
}

static void do_job(Scribe *scribe, ScribeJob *job) {
    job->health = write_job(scribe, job);
    if (job->health != SAVE_SOUND) {
        return;
    }
    scribe->unsafe = false;
    if (!files_back_up_changes(scribe->path, &job->snapshot)) {
        remake_backup(scribe);
    }
    if (job->expedition > 0) {
        Error ignored;
        saves_offer_time(scribe->folder, job->snapshot.summary.seed, job->expedition, &ignored);
    }
}

static int work(void *context) {
    Scribe *scribe = context;
    if (scribe->opened && scribe->lock) {
        audit(scribe);
    }
    mtx_lock(&scribe->mutex);
    while (scribe->job || !scribe->stopping) {
        ScribeJob *job = scribe->job;
        if (!job) {
            cnd_wait(&scribe->changed, &scribe->mutex);
            continue;
        }
        mtx_unlock(&scribe->mutex);
        do_job(scribe, job);
        mtx_lock(&scribe->mutex);
        scribe->job = NULL;
        cnd_broadcast(&scribe->changed);
    }
    mtx_unlock(&scribe->mutex);
    return 0;
}

Scribe *scribe_start(const char *path, Lock *lock, const SaveSummary *stored) {
    Scribe *scribe = memory_zeroed(1, sizeof *scribe);
    os_path_append(scribe->path, path, "");
    os_path_folder(scribe->folder, path);
    scribe->lock = lock;
    if (stored) {
        scribe->opened = true;
        scribe->stored = *stored;
    }
    if (mtx_init(&scribe->mutex, mtx_plain) != thrd_success ||
        cnd_init(&scribe->changed) != thrd_success ||
        thrd_create(&scribe->thread, work, scribe) != thrd_success) {
        fputs("wanderseed: out of memory for the thread that saves\n", stderr);
        abort();
    }
    return scribe;
}

Lock *scribe_stop(Scribe *scribe) {
    mtx_lock(&scribe->mutex);
    scribe->stopping = true;
    cnd_broadcast(&scribe->changed);
    mtx_unlock(&scribe->mutex);
    thrd_join(scribe->thread, NULL);
    Lock *lock = scribe->lock;
    cnd_destroy(&scribe->changed);
    mtx_destroy(&scribe->mutex);
    free(scribe);
    return lock;
}

void scribe_give(Scribe *scribe, ScribeJob *job) {
    mtx_lock(&scribe->mutex);
    scribe->job = job;
    cnd_broadcast(&scribe->changed);
    mtx_unlock(&scribe->mutex);
}

bool scribe_is_idle(Scribe *scribe) {
    mtx_lock(&scribe->mutex);
    bool idle = scribe->job == NULL;
    mtx_unlock(&scribe->mutex);
    return idle;
}

void scribe_wait(Scribe *scribe) {
    mtx_lock(&scribe->mutex);
    while (scribe->job) {
        cnd_wait(&scribe->changed, &scribe->mutex);
    }
    mtx_unlock(&scribe->mutex);
}
