#include "faults/scenarios.h"

#include <string.h>

enum { ABSENT = 0, UNSOUND = 1 }; /* in place of a digest */

void scenario_play(Session *session) {
    saving_play(session, 80);
    saving_explore(session_sim(session), 2200);
}

void fixture_build(Fixture *fixture, const char *folder) {
    char live[PATH_BYTES];
    char checkpoint[PATH_BYTES];
    Error error;
    os_path_join(fixture->original, folder, "original");
    fixture->checkpoint = saving_make_world(fixture->original, "214", live);
    os_path_join(fixture->older_copy, folder, "older");
    saving_copy(live, fixture->older_copy);
    Session *session = session_open(fixture->original, live, &error);
    assert_succeeds(session && session_checkpoint(session, "Earlier", checkpoint, &error));
    os_path_append(fixture->checkpoint_name, os_path_name(checkpoint), "");
    os_path_append(fixture->live_name, os_path_name(live), "");

    saving_explore(session_sim(session), 1500);
    assert_succeeds(session_save(session, &error));
    fixture->old = sim_digest(session_sim(session));
    scenario_play(session);
    fixture->played = sim_digest(session_sim(session));
    session_destroy(session);
}

void fixture_copy(const Fixture *fixture, const Scenario *scenario, const char *folder) {
    saving_remove_tree(folder);
    saving_copy_folder(fixture->original, folder);
    char live[PATH_BYTES];
    os_path_join(live, folder, fixture->live_name);
    if (scenario->harm == HARM_DAMAGE) {
        saving_flip_in(live, "Landfall");
    } else if (scenario->harm == HARM_OLDER_COPY) {
        saving_copy(fixture->older_copy, live);
    }
}

static uint64_t digest_at(const char *path) {
    Save save;
    Error error;
    uint64_t digest = save_read(path, &save, &error) ? save.summary.digest : UNSOUND;
    save_free(&save);
    return os_path_kind(path) == PATH_MISSING ? ABSENT : digest;
}

static uint64_t live_digest(const Fixture *fixture, const char *folder, const char *suffix) {
    char path[PATH_BYTES];
    os_path_join(path, folder, fixture->live_name);
    os_path_append(path, path, suffix);
    return digest_at(path);
}

/* How many listed saves hold that state; -1 if any is not sound, by the list or in full. */
static int count_saves(const char *folder, uint64_t digest) {
    SaveList list;
    Error error;
    int count = 0;
    assert_succeeds(saves_list(folder, &list, &error));
    for (size_t i = 0; i < list.count && count >= 0; i++) {
        uint64_t found = digest_at(list.entries[i].path);
        bool sound = list.entries[i].health == SAVE_SOUND && found != UNSOUND;
        count = sound ? count + (found == digest) : -1;
    }
    saves_list_free(&list);
    return count;
}

/* The live world and its backup each hold the old state or the new, and play can go on from it. */
static bool is_played(const Fixture *fixture, const char *folder, bool done) {
    uint64_t new = fixture->played;
    uint64_t live = live_digest(fixture, folder, "");
    uint64_t backup = live_digest(fixture, folder, ".backup");
    if ((live != new && (done || live != fixture->old)) ||
        (backup != new &&backup != fixture->old)) {
        return false;
    }
    char path[PATH_BYTES];
    Error error;
    os_path_join(path, folder, fixture->live_name);
    Session *session = session_open(folder, path, &error);
    assert_succeeds(session);
    return saving_close(session, NULL) == live && live_digest(fixture, folder, ".backup") == live;
}

static Session *open_named(const char *folder, const char *name) {
    char path[PATH_BYTES];
    Error error;
    os_path_join(path, folder, name);
    return session_open(folder, path, &error);
}

static bool save_and_destroy(Session *session) {
    Error error;
    bool saved = session && session_save(session, &error);
    session_destroy(session);
    return saved;
}

static bool autosave(const Fixture *fixture, const char *folder) {
    Session *session = open_named(folder, fixture->live_name);
    if (session) {
        scenario_play(session);
    }
    return save_and_destroy(session);
}

/* As `replay --save` onto the file it loaded. */
static bool overwrite(const Fixture *fixture, const char *folder) {
    char path[PATH_BYTES];
    Save save;
    Error error;
    os_path_join(path, folder, fixture->live_name);
    assert_succeeds(save_read(path, &save, &error));
    Session *session = session_unsaved(save.sim);
    save.sim = NULL;
    scenario_play(session);
    bool written = save_write(path, session_sim(session), &save, &error);
    session_destroy(session);
    save_free(&save);
    return written;
}

/* An import makes its file just as a new world does. */
static bool import(const Fixture *fixture, const char *folder) {
    char path[PATH_BYTES];
    Error error;
    os_path_join(path, fixture->original, fixture->checkpoint_name);
    return save_and_destroy(session_open(folder, path, &error));
}

static bool is_imported(const Fixture *fixture, const char *folder, bool done) {
    return count_saves(folder, fixture->checkpoint) >= 1 + done &&
           live_digest(fixture, folder, "") == fixture->old;
}

static bool checkpoint(const Fixture *fixture, const char *folder) {
    Error error;
    Session *session = open_named(folder, fixture->live_name);
    bool made =
        session && session_save(session, &error) && saving_checkpoint(session, "Now", &error);
    session_destroy(session);
    return made;
}

static bool has_copy(const Fixture *fixture, const char *folder, bool done) {
    return count_saves(folder, fixture->old) >= 1 + done &&
           live_digest(fixture, folder, "") == fixture->old;
}

static bool load_checkpoint(const Fixture *fixture, const char *folder) {
    return save_and_destroy(open_named(folder, fixture->checkpoint_name));
}

static bool has_both_states(const Fixture *fixture, const char *folder, bool done) {
    return count_saves(folder, fixture->old) >= 1 &&
           count_saves(folder, fixture->checkpoint) >= 1 + done;
}

static bool rename_live(const Fixture *fixture, const char *folder) {
    char path[PATH_BYTES];
    Error error;
    os_path_join(path, folder, fixture->live_name);
    return saves_rename(path, "Renamed", &error);
}

static bool is_renamed(const Fixture *fixture, const char *folder, bool done) {
    SaveEntry entry;
    Error error;
    os_path_join(entry.path, folder, fixture->live_name);
    return saves_examine(&entry, &error) && entry.summary.digest == fixture->old &&
           (strcmp(entry.summary.name, "Renamed") == 0 ||
            (!done && strcmp(entry.summary.name, "214") == 0));
}

static bool delete_and_undo(const Fixture *fixture, const char *folder) {
    char path[PATH_BYTES];
    Error error;
    os_path_join(path, folder, fixture->live_name);
    char deleted[PATH_BYTES];
    os_path_append(deleted, path, ".deleted");
    return trash_put(path, &error) && trash_restore(deleted, path, &error);
}

static bool is_somewhere(const Fixture *fixture, const char *folder, bool done) {
    return live_digest(fixture, folder, "") == fixture->old ||
           (!done && live_digest(fixture, folder, ".deleted") == fixture->old);
}

static bool recover(const Fixture *fixture, const char *folder) {
    char path[PATH_BYTES];
    Error error;
    os_path_join(path, folder, fixture->live_name);
    return saves_recover(path, &error);
}

static bool is_recovered(const Fixture *fixture, const char *folder, bool done) {
    if (!done && live_digest(fixture, folder, "") == UNSOUND && !recover(fixture, folder)) {
        return false;
    }
    return live_digest(fixture, folder, "") == fixture->old &&
           saving_count_files(folder, ".damaged") == 1;
}

static bool open_live(const Fixture *fixture, const char *folder) {
    return save_and_destroy(open_named(folder, fixture->live_name));
}

static bool has_both_copies(const Fixture *fixture, const char *folder, bool done) {
    (void)done;
    return count_saves(folder, fixture->old) == 1 &&
           live_digest(fixture, folder, "") == fixture->checkpoint;
}

const Scenario SCENARIOS[SCENARIO_COUNT] = {
    {"autosave", HARM_NONE, autosave, is_played},
    {"overwrite", HARM_NONE, overwrite, is_played},
    {"new file", HARM_NONE, import, is_imported},
    {"checkpoint", HARM_NONE, checkpoint, has_copy},
    {"load a checkpoint", HARM_NONE, load_checkpoint, has_both_states},
    {"rename", HARM_NONE, rename_live, is_renamed},
    {"delete and undo", HARM_NONE, delete_and_undo, is_somewhere},
    {"recover", HARM_DAMAGE, recover, is_recovered},
    {"open an older copy", HARM_OLDER_COPY, open_live, has_both_copies},
};
