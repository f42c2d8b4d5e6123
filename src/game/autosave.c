#include "game/autosave.h"

#include "base/memory.h"

static const int64_t AUTOSAVE_TIME = 10 * NANOSECONDS_PER_SECOND;
static const int64_t RETRY_TIME = 3 * NANOSECONDS_PER_SECOND;

static void ignore_row(void *context, Bytes key, Bytes value) {
    (void)context, (void)key, (void)value;
}

static bool has_news(Autosave *autosave) {
    return autosave->whole || autosave->summary_changed || autosave->thumbnail_changed ||
           sim_digest(autosave->save.sim) != autosave->save.summary.digest;
}

static void make_job(Autosave *autosave) {
    Save *save = &autosave->save;
    Ledger *ledger = save->sim->ledger;
    ScribeJob *job = &autosave->job;
    uint64_t base = save->summary.digest;
    Bytes thumbnail = buffer_bytes(&save->thumbnail);
    summary_describe(&save->summary, save->sim);
    snapshot_free(&job->snapshot);
    if (autosave->whole) {
        ledger_take_changes(ledger, ignore_row, NULL);
        job->snapshot = snapshot_whole(&save->summary, ledger, thumbnail);
    } else {
        job->snapshot = snapshot_changes(
            &save->summary, ledger, autosave->thumbnail_changed ? thumbnail : (Bytes){0}, base);
    }
    job->rescue = autosave->rescue;
    job->expedition = autosave->timed ? save->sim->quest.expedition_ticks : 0;
    autosave->whole = autosave->rescue = false;
    autosave->summary_changed = autosave->thumbnail_changed = false;
    autosave->unwritten = true;
}

/* A job that failed goes again just as it was, and later changes wait in the ledger behind it: so
 * none is ever dropped, and a long spell of failures piles nothing up. */
static void start_job(Autosave *autosave) {
    if (!autosave->unwritten && has_news(autosave)) {
        make_job(autosave);
    }
    if (autosave->unwritten) {
        autosave->writing = true;
        scribe_give(autosave->scribe, &autosave->job);
    }
    autosave->due = os_now() + AUTOSAVE_TIME;
}

/* False if the job failed in a way that the player should hear of. */
static bool end_job(Autosave *autosave) {
    ScribeJob *job = &autosave->job;
    autosave->writing = false;
    if (job->health == SAVE_SOUND) {
        if (autosave->failure.message[0]) {
            autosave->due = 0; /* catch up with what has happened since */
        }
        autosave->timed = autosave->timed && job->expedition == 0;
        autosave->unwritten = false;
        autosave->failure = (Error){0};
        autosave->saves++;
        snapshot_free(&job->snapshot);
        return true;
    }
    if (job->health == SAVE_DAMAGED && !job->snapshot.whole) {
        /* The file was harmed or removed during play, but the whole world is still in memory. */
        autosave->whole = autosave->rescue = true;
        autosave->unwritten = false;
        autosave->due = 0;
        return true;
    }
    autosave->failure = job->error;
    autosave->due = os_now() + RETRY_TIME;
    return false;
}

Autosave *autosave_start(const char *path, Save *save, Lock *lock, bool stored) {
    Autosave *autosave = memory_zeroed(1, sizeof *autosave);
    os_path_append(autosave->path, path, "");
    autosave->save = *save;
    save->thumbnail = (Buffer){0};
    autosave->scribe = scribe_start(path, lock, stored ? &save->summary : NULL);
    autosave->whole = !stored;
    autosave->summary_changed = true; /* its date, so that Continue comes back here */
    autosave->timed = !save->sim->seed.elsewhere && save->sim->quest.expedition_ticks == 0;
    start_job(autosave);
    return autosave;
}

Lock *autosave_stop(Autosave *autosave) {
    Lock *lock = scribe_stop(autosave->scribe);
    snapshot_free(&autosave->job.snapshot);
    buffer_free(&autosave->save.thumbnail);
    free(autosave);
    return lock;
}

void autosave_poll(Autosave *autosave) {
    if (autosave->writing && scribe_is_idle(autosave->scribe)) {
        end_job(autosave);
    }
    if (!autosave->writing && os_now() >= autosave->due) {
        start_job(autosave);
    }
}

bool autosave_flush(Autosave *autosave, Error *error) {
    if (autosave->writing) {
        scribe_wait(autosave->scribe);
        end_job(autosave);
    }
    for (start_job(autosave); autosave->writing; start_job(autosave)) {
        scribe_wait(autosave->scribe);
        if (!end_job(autosave)) {
            *error = autosave->failure;
            return false;
        }
    }
    return true;
}
