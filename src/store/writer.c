#include "store/writer.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "store/files.h"
#include "store/history.h"
#include "store/inspect.h"
#include "store/keep.h"
#include "store/played.h"
#include "store/saves.h"

/* Making a backup anew reads the whole world, so one that keeps failing is not tried at each save.
 */
static const int64_t BACKUP_RETRY_TIME = 60 * NANOSECONDS_PER_SECOND;

struct Writer {
    pthread_t thread;
    pthread_mutex_t mutex; /* over the next two, and never held while the disk is used */
    WriterJob *job;
    bool stopping;
    pthread_cond_t changed;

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

static bool take_lock(Writer *writer, Error *error) {
    if (!writer->lock || !os_lock_holds(writer->lock)) {
        os_unlock(writer->lock);
        writer->lock =
            os_make_folder(writer->folder, error) ? files_lock(writer->path, error) : NULL;
    }
    return writer->lock != NULL;
}

static SaveHealth write_save(Writer *writer, WriterJob *job) {
    const Snapshot *snapshot = &job->snapshot;
    Error *error = &job->error;
    if (!take_lock(writer, error)) {
        return SAVE_UNREADABLE;
    }
    if (snapshot->whole) {
        Succession succession = {writer->folder, &snapshot->summary, KEEP_AS_WORLD, &job->news};
        writer->audited = false;
        return keep_make_way(succession, writer->path, error)
                   ? snapshot_write(snapshot, writer->path, error)
                   : SAVE_UNREADABLE;
    }
    if (writer->unsafe || os_path_kind(writer->path) == PATH_MISSING ||
        (!writer->audited && inspect_pages(writer->path) == SAVE_DAMAGED)) {
        return SAVE_DAMAGED;
    }
    if (job->only_check) {
        return holds(writer->path, &snapshot->summary) ? SAVE_SOUND : SAVE_DAMAGED;
    }
    SaveHealth health = snapshot_write(snapshot, writer->path, error);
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
static bool backup_follows(const Writer *writer, const WriterJob *job) {
    Error ignored;
    bool in_step = job->only_check
                       ? holds(writer->backup, &writer->written)
                       : !job->snapshot.whole &&
                             snapshot_write(&job->snapshot, writer->backup, &ignored) == SAVE_SOUND;
    return in_step && (writer->audited || is_wholly_sound(writer->backup));
}

static void keep_backup(Writer *writer, WriterJob *job) {
    if (backup_follows(writer, job) || os_now() < writer->backup_due) {
        return;
    }
    Save save;
    Error error;
    if (!save_read(writer->path, &save, &error)) {
        writer->unsafe = save.health == SAVE_DAMAGED;
    } else if (!keep_replace(writer->folder, writer->backup, &save, &job->news, &error)) {
        writer->backup_due = os_now() + BACKUP_RETRY_TIME;
        saves_tell(writer->told_backup ? NULL : &job->news,
                   "This world is saved, but its backup is falling behind. %s", error.message);
        writer->told_backup = true;
    }
    save_free(&save);
}

static void keep_history(Writer *writer, Buffer *news) {
    Error error;
    SaveHealth health = history_add(writer->folder, writer->path, &writer->written, news, &error);
    writer->history_due = writer->written.ticks + HISTORY_TICKS;
    writer->unsafe = writer->unsafe || health == SAVE_DAMAGED;
    if (health == SAVE_UNREADABLE && !writer->told_history) {
        saves_tell(news, "This world is saved, but not its history. %s", error.message);
        writer->told_history = true;
    }
}

static void do_job(Writer *writer, WriterJob *job) {
    job->health = write_save(writer, job);
    if (job->health != SAVE_SOUND) {
        return;
    }
    Error ignored;
    writer->unsafe = false;
    writer->written = job->snapshot.summary;
    keep_backup(writer, job);
    if (!writer->audited || writer->written.ticks >= writer->history_due) {
        keep_history(writer, &job->news);
    }
    if (!writer->audited) {
        keep_sweep(writer->folder, &writer->written);
        played_note(writer->folder, writer->path, &writer->written, &ignored);
    }
    writer->audited = true;
    if (job->expedition > 0) {
        saves_offer_time(writer->folder, writer->written.seed, job->expedition, &ignored);
    }
}

static void *work(void *context) {
    Writer *writer = context;
    pthread_mutex_lock(&writer->mutex);
    while (writer->job || !writer->stopping) {
        WriterJob *job = writer->job;
        if (!job) {
            pthread_cond_wait(&writer->changed, &writer->mutex);
            continue;
        }
        pthread_mutex_unlock(&writer->mutex);
        do_job(writer, job);
        pthread_mutex_lock(&writer->mutex);
        writer->job = NULL;
        pthread_cond_broadcast(&writer->changed);
    }
    pthread_mutex_unlock(&writer->mutex);
    if (holds(writer->path, &writer->written)) {
        keep_history(writer, NULL);
    }
    return NULL;
}

Writer *writer_start(const char *path, Lock *lock) {
    Writer *writer = memory_zeroed(1, sizeof *writer);
    os_path_append(writer->path, path, "");
    os_path_folder(writer->folder, path);
    writer->lock = lock;
    files_backup_path(writer->backup, path);
    if (pthread_mutex_init(&writer->mutex, NULL) != 0 ||
        pthread_cond_init(&writer->changed, NULL) != 0 ||
        !parallel_start_thread(&writer->thread, work, writer)) {
        fputs("wanderseed: out of memory for the thread that saves\n", stderr);
        abort();
    }
    return writer;
}

Lock *writer_stop(Writer *writer) {
    pthread_mutex_lock(&writer->mutex);
    writer->stopping = true;
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->mutex);
    pthread_join(writer->thread, NULL);
    Lock *lock = writer->lock;
    pthread_cond_destroy(&writer->changed);
    pthread_mutex_destroy(&writer->mutex);
    free(writer);
    return lock;
}

void writer_give(Writer *writer, WriterJob *job) {
    pthread_mutex_lock(&writer->mutex);
    writer->job = job;
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->mutex);
}

bool writer_is_idle(Writer *writer) {
    pthread_mutex_lock(&writer->mutex);
    bool idle = writer->job == NULL;
    pthread_mutex_unlock(&writer->mutex);
    return idle;
}

void writer_wait(Writer *writer) {
    pthread_mutex_lock(&writer->mutex);
    while (writer->job) {
        pthread_cond_wait(&writer->changed, &writer->mutex);
    }
    pthread_mutex_unlock(&writer->mutex);
}
