#include "store/scribe.h"

#include <threads.h>

#include "base/memory.h"
#include "store/files.h"
#include "store/history.h"
#include "store/inspect.h"
#include "store/keep.h"
#include "store/played.h"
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
    char path[PATH_BYTES], backup[PATH_BYTES], folder[PATH_BYTES];
    Lock *lock;
    bool audited;        /* the files have had the checks that opening leaves out, to be quick */
    bool unsafe;         /* the save must be written anew, though its summary reads well */
    SaveSummary written; /* last */
    int64_t backup_due;  /* as os_now */
    int64_t history_due; /* a tick */
    bool told_backup, told_history;
};

static bool holds(const char *path, const SaveSummary *summary) {
    SaveSummary found;
    Error ignored;
    return inspect_summary(path, &found, &ignored) == SAVE_SOUND &&
           found.lineage == summary->lineage && found.digest == summary->digest;
}

static bool take_lock(Scribe *scribe, Error *error) {
    if (!scribe->lock || !os_lock_holds(scribe->lock)) {
        os_unlock(scribe->lock);
        scribe->lock =
            os_make_folder(scribe->folder, error) ? files_lock(scribe->path, error) : NULL;
    }
    return scribe->lock != NULL;
}

static SaveHealth write_save(Scribe *scribe, ScribeJob *job) {
    const Snapshot *snapshot = &job->snapshot;
    Error *error = &job->error;
    if (!take_lock(scribe, error)) {
        return SAVE_UNREADABLE;
    }
    if (snapshot->whole) {
        Succession succession = {scribe->folder, &snapshot->summary, KEEP_AS_WORLD, &job->news};
        scribe->audited = false;
        return keep_make_way(succession, scribe->path, error)
                   ? snapshot_write(snapshot, scribe->path, error)
                   : SAVE_UNREADABLE;
    }
    if (scribe->unsafe || os_path_kind(scribe->path) == PATH_MISSING ||
        (!scribe->audited && inspect_pages(scribe->path) == SAVE_DAMAGED)) {
        return SAVE_DAMAGED;
    }
    if (job->only_check) {
        return holds(scribe->path, &snapshot->summary) ? SAVE_SOUND : SAVE_DAMAGED;
    }
    SaveHealth health = snapshot_write(snapshot, scribe->path, error);
    return health == SAVE_NEWER ? SAVE_DAMAGED : health;
}

static bool is_wholly_sound(const char *path) {
    Save save;
    Error ignored;
    bool sound = save_read(path, &save, &ignored);
    save_free(&save);
    return sound && inspect_pages(path) == SAVE_SOUND;
}

/* It takes the changes that the save took, from memory, so it costs no more than they did and owes
 * nothing to the save's own bytes. */
static bool backup_follows(const Scribe *scribe, const ScribeJob *job) {
    Error ignored;
    bool in_step = job->only_check
                       ? holds(scribe->backup, &scribe->written)
                       : !job->snapshot.whole &&
                             snapshot_write(&job->snapshot, scribe->backup, &ignored) == SAVE_SOUND;
    return in_step && (scribe->audited || is_wholly_sound(scribe->backup));
}

static void keep_backup(Scribe *scribe, ScribeJob *job) {
    if (backup_follows(scribe, job) || os_now() < scribe->backup_due) {
        return;
    }
    Save save;
    Error error;
    if (!save_read(scribe->path, &save, &error)) {
        scribe->unsafe = save.health == SAVE_DAMAGED;
    } else if (!keep_replace(scribe->folder, scribe->backup, &save, &job->news, &error)) {
        scribe->backup_due = os_now() + BACKUP_RETRY_TIME;
        saves_tell(scribe->told_backup ? NULL : &job->news,
                   "This world is saved, but its backup is falling behind. %s", error.message);
        scribe->told_backup = true;
    }
    save_free(&save);
}

static void keep_history(Scribe *scribe, Buffer *news) {
    Error error;
    SaveHealth health = history_add(scribe->folder, scribe->path, &scribe->written, news, &error);
    scribe->history_due = scribe->written.ticks + HISTORY_TICKS;
    scribe->unsafe = scribe->unsafe || health == SAVE_DAMAGED;
    if (health == SAVE_UNREADABLE && !scribe->told_history) {
        saves_tell(news, "This world is saved, but not its history. %s", error.message);
        scribe->told_history = true;
    }
}

static void do_job(Scribe *scribe, ScribeJob *job) {
    job->health = write_save(scribe, job);
    if (job->health != SAVE_SOUND) {
        return;
    }
    Error ignored;
    scribe->unsafe = false;
    scribe->written = job->snapshot.summary;
    keep_backup(scribe, job);
    if (!scribe->audited || scribe->written.ticks >= scribe->history_due) {
        keep_history(scribe, &job->news);
    }
    if (!scribe->audited) {
        keep_sweep(scribe->folder, &scribe->written);
        played_note(scribe->folder, scribe->path, &scribe->written, &ignored);
    }
    scribe->audited = true;
    if (job->expedition > 0) {
        saves_offer_time(scribe->folder, scribe->written.seed, job->expedition, &ignored);
    }
}

static int work(void *context) {
    Scribe *scribe = context;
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
    if (holds(scribe->path, &scribe->written)) {
        keep_history(scribe, NULL);
    }
    return 0;
}

Scribe *scribe_start(const char *path, Lock *lock) {
    Scribe *scribe = memory_zeroed(1, sizeof *scribe);
    os_path_append(scribe->path, path, "");
    os_path_folder(scribe->folder, path);
    scribe->lock = lock;
    files_backup_path(scribe->backup, path);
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
