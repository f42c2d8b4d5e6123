#include "session/session.h"

#include "base/memory.h"
#include "gen/place_name.h"
#include "session/private.h"
#include "sim/features/beacons/beacons.h"
#include "store/files.h"

Session *session_unsaved(Sim *sim) {
    Session *session = memory_zeroed(1, sizeof *session);
    session->sim = sim;
    return session;
}

Session *session_in_file(const char *path, Save *save, Lock *lock, bool stored) {
    Session *session = session_unsaved(save->sim);
    session->autosave = autosave_start(path, save, lock, stored, &session->news);
    return session;
}

Session *session_in_new_file(const char *folder, Save *save) {
    SaveList list;
    Error unlisted; /* saving will say so */
    char path[PATH_BYTES];
    save->summary.seed = save->sim->seed.number;
    save->summary.checkpoint = false;
    saves_list_seed(folder, save->summary.seed, &list, &unlisted);
    saves_make_name_unique(&list, &save->summary);
    saves_list_free(&list);
    files_new_path(path, folder, &save->summary);
    return session_in_file(path, save, NULL, false);
}

Session *session_new(const char *folder, const Seed *seed) {
    Sim *sim = sim_create(seed);
    char place[PLACE_NAME_BYTES];
    if (seed->kind == SEED_CODE) {
        place_name(world_generator(sim->world), sim_tile(sim), place);
    }
    Save save = {.summary = summary_create(seed->kind == SEED_CODE ? place : seed->typed),
                 .sim = sim};
    return session_in_new_file(folder, &save);
}

bool session_save(Session *session, Error *error) {
    return !session->autosave || autosave_flush(session->autosave, error);
}

static bool check_saved(const Session *session, Error *error) {
    return session->autosave ||
           error_set(error, "This world is only being watched, and has no save");
}

/* The open world as a save of its own, which borrows the Sim and the thumbnail. */
static Save present_state(Session *session) {
    Save save = session->autosave->save;
    save.summary.ancestry.running = false;
    summary_describe(&save.summary, session->sim);
    return save;
}

bool session_save_elsewhere(Session *session, const char *folder, Error *error) {
    if (!check_saved(session, error)) {
        return false;
    }
    Autosave *old = session->autosave;
    Save save = present_state(session);
    char path[PATH_BYTES];
    if (!saves_add(folder, &save, path, error)) {
        return false;
    }
    old->save.thumbnail = (Buffer){0};
    os_unlock(autosave_stop(old));
    session->autosave = autosave_start(path, &save, NULL, true, &session->news);
    return autosave_flush(session->autosave, error);
}

void session_destroy(Session *session) {
    if (!session) {
        return;
    }
    Error ignored;
    session_stop_recording(session, &ignored);
    if (session->autosave) {
        os_unlock(autosave_stop(session->autosave));
    }
    sim_destroy(session->sim);
    buffer_free(&session->news);
    free(session);
}

Sim *session_sim(const Session *session) {
    return session->sim;
}

const Events *session_step(Session *session, Command command) {
    int32_t lit = beacons_of(session->sim)->lit;
    const Events *events = sim_step(session->sim, command);
    if (session->recorder) {
        recorder_note(session->recorder, session->sim, command);
    }
    if (beacons_of(session->sim)->lit != lit) {
        session_save_soon(session);
    }
    return events;
}

void session_poll(Session *session) {
    if (session->autosave) {
        autosave_poll(session->autosave);
    }
}

void session_save_soon(Session *session) {
    if (session->autosave) {
        session->autosave->due = 0;
    }
}

SessionStatus session_status(const Session *session) {
    const Autosave *autosave = session->autosave;
    if (!autosave) {
        return (SessionStatus){SAVING_NEVER, "", 0};
    }
    SavingState state = autosave->failure.message[0]                     ? SAVING_FAILED
                        : autosave->writing && !autosave->job.only_check ? SAVING_BUSY
                                                                         : SAVING_DONE;
    return (SessionStatus){state, autosave->failure.message, autosave->saves};
}

Buffer session_take_news(Session *session) {
    Buffer news = session->news;
    session->news = (Buffer){0};
    return news;
}

const char *session_path(const Session *session) {
    return session->autosave ? session->autosave->path : "";
}

const char *session_name(const Session *session) {
    return session->autosave ? session->autosave->save.summary.name : session->sim->seed.typed;
}

bool session_rename(Session *session, const char *name, Error *error) {
    if (!check_saved(session, error) ||
        !summary_set_name(&session->autosave->save.summary, name, error)) {
        return false;
    }
    session->autosave->summary_changed = true;
    return session_save(session, error);
}

bool session_checkpoint(Session *session, const char *name, char path[PATH_BYTES], Error *error) {
    if (!check_saved(session, error)) {
        return false;
    }
    session_save(session, error); /* so that what comes later descends from the checkpoint */
    Save save = present_state(session);
    char folder[PATH_BYTES];
    os_path_folder(folder, session->autosave->path);
    save.summary.checkpoint = true;
    return summary_set_name(&save.summary, name, error) && saves_add(folder, &save, path, error);
}

void session_set_thumbnail(Session *session, Bytes png) {
    if (session->autosave && png.size <= THUMBNAIL_BYTES_MAX) {
        Buffer *thumbnail = &session->autosave->save.thumbnail;
        thumbnail->size = 0;
        buffer_append(thumbnail, png.data, png.size);
        session->autosave->thumbnail_changed = true;
    }
}

bool session_record(Session *session, const char *path, Error *error) {
    if (!session_stop_recording(session, error)) {
        return false;
    }
    session->recorder = recorder_open(path, session->sim, error);
    return session->recorder != NULL;
}

bool session_stop_recording(Session *session, Error *error) {
    Recorder *recorder = session->recorder;
    session->recorder = NULL;
    return !recorder || recorder_close(recorder, session->sim, error);
}
