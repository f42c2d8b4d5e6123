#include "session/autosave.h"

#include "base/memory.h"
#include "sim/features/beacons/beacons.h"

static const int64_t AUTOSAVE_TIME = 10 * NANOSECONDS_PER_SECOND;
static const int64_t RETRY_TIME = 3 * NANOSECONDS_PER_SECOND;

static bool has_news(Autosave *autosave) {
    return autosave->whole || autosave->summary_changed || autosave->thumbnail_changed ||
           sim_digest(autosave->save.sim) != autosave->save.summary.digest;
}

static Snapshot take_snapshot(Autosave *autosave) {
    Save *save = &autosave->save;
    Ledger *ledger = save->sim->ledger;
    uint64_t base = save->summary.digest;
    Bytes thumbnail = buffer_bytes(&save->thumbnail);
    summary_describe(&save->summary, save->sim);
    Snapshot changes = snapshot_changes(&save->summary, ledger,
                                        autosave->thumbnail_changed ? thumbnail : (Bytes){0}, base);
    if (!autosave->whole && snapshot_changes_fit(&changes, save->sim)) {
        return changes;
    }
    snapshot_free(&changes);
    return snapshot_whole(&save->summary, ledger, thumbnail);
}

/* Even with no news there is a job, since the files may have been removed or replaced. */
static void make_job(Autosave *autosave) {
    WriterJob *job = &autosave->job;
    snapshot_free(&job->snapshot);
    job->only_check = !has_news(autosave);
    job->snapshot =
        job->only_check ? (Snapshot){.summary = autosave->save.summary} : take_snapshot(autosave);
    job->expedition = autosave->timed ? beacons_of(autosave->save.sim)->expedition_ticks : 0;
    autosave->whole = autosave->summary_changed = autosave->thumbnail_changed = false;
    autosave->unwritten = true;
}

/* A job that failed goes again just as it was, and later changes wait in the ledger behind it: so
 * none is ever dropped, and a long spell of failures piles nothing up. */
static void start_job(Autosave *autosave) {
    if (!autosave->unwritten) {
        make_job(autosave);
    }
    autosave->writing = true;
    writer_give(autosave->writer, &autosave->job);
    autosave->due = os_now() + AUTOSAVE_TIME;
}

/* False if the job failed in a way that the player should hear of. */
static bool end_job(Autosave *autosave) {
    WriterJob *job = &autosave->job;
    autosave->writing = false;
    if (job->news.size > 0) {
        saves_tell(autosave->news, "%s", (const char *)job->news.data);
        buffer_free(&job->news);
    }
    if (job->health == SAVE_SOUND) {
        if (autosave->failure.message[0]) {
            autosave->due = 0; /* catch up with what has happened since */
        }
        autosave->timed = autosave->timed && job->expedition == 0;
        autosave->unwritten = false;
        autosave->failure = (Error){0};
        autosave->saves += !job->only_check;
        snapshot_free(&job->snapshot);
        return true;
    }
    if (job->health == SAVE_DAMAGED) {
        autosave->whole = true;
        autosave->unwritten = false;
        if (!job->snapshot.whole) {
            /* The file was harmed or removed during play, but the world is still in memory. */
            autosave->due = 0;
            return true;
        }
    }
    autosave->failure = job->error;
    autosave->due = os_now() + RETRY_TIME;
    return false;
}

Autosave *autosave_start(const char *path, Save *save, Lock *lock, bool stored, Buffer *news) {
    Autosave *autosave = memory_zeroed(1, sizeof *autosave);
    os_path_append(autosave->path, path, "");
    autosave->save = *save;
    save->thumbnail = (Buffer){0};
    autosave->writer = writer_start(path, lock);
    autosave->news = news;
    autosave->whole = !stored;
    autosave->summary_changed = true; /* its date */
    autosave->timed = !save->sim->seed.elsewhere && beacons_of(save->sim)->expedition_ticks == 0;
    start_job(autosave);
    return autosave;
}

Lock *autosave_stop(Autosave *autosave) {
    Lock *lock = writer_stop(autosave->writer);
    snapshot_free(&autosave->job.snapshot);
    buffer_free(&autosave->job.news);
    buffer_free(&autosave->save.thumbnail);
    free(autosave);
    return lock;
}

void autosave_poll(Autosave *autosave) {
    if (autosave->writing && writer_is_idle(autosave->writer)) {
        end_job(autosave);
    }
    if (!autosave->writing && os_now() >= autosave->due) {
        start_job(autosave);
    }
}

bool autosave_flush(Autosave *autosave, Error *error) {
    if (autosave->writing) {
        writer_wait(autosave->writer);
        end_job(autosave);
    }
    do {
        start_job(autosave);
        writer_wait(autosave->writer);
        if (!end_job(autosave)) {
            *error = autosave->failure;
            return false;
        }
    } while (has_news(autosave));
    return true;
}
