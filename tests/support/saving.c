#include "support/saving.h"

#include <sqlite3.h>
#include <string.h>

#include "base/memory.h"
#include "world/explored.h"

int saving_set_up(void **state) {
    Error error;
    *state = memory_zeroed(PATH_BYTES, 1);
    return os_make_temporary_folder(*state, &error) ? 0 : -1;
}

int saving_tear_down(void **state) {
    saving_remove_tree(*state);
    free(*state);
    return 0;
}

void saving_expect(bool succeeded, const Error *error, const char *call, const char *file,
                   int line) {
    if (!succeeded) {
        print_error("%s: %s\n", call, error->message);
        _fail(file, line);
        abort(); /* not reached, which the analyser cannot see */
    }
}

static void remove_entry(void *context, const char *path) {
    Error error;
    if (!os_remove(path) && os_path_kind(path) == PATH_FOLDER) {
        assert_succeeds(os_list_folder(path, remove_entry, context, &error));
        os_remove(path);
    }
}

/* Wine removes no folder while a file in it is open, so such a one goes as to the Recycle Bin. */
void saving_remove_tree(const char *path) {
    remove_entry(NULL, path);
    if (os_path_kind(path) != PATH_MISSING) {
        char bin[PATH_BYTES];
        Error error;
        assert_succeeds(os_make_temporary_folder(bin, &error));
        os_path_join(bin, bin, "removed");
        assert_succeeds(os_rename(path, bin, &error));
    }
}

void saving_copy(const char *from, const char *to) {
    Buffer contents = saving_read(from);
    saving_write(to, buffer_bytes(&contents));
    buffer_free(&contents);
}

static void copy_entry(void *folder, const char *path) {
    char copy[PATH_BYTES];
    os_path_join(copy, folder, os_path_name(path));
    (os_path_kind(path) == PATH_FOLDER ? saving_copy_folder : saving_copy)(path, copy);
}

void saving_copy_folder(const char *from, const char *to) {
    Error error;
    assert_succeeds(os_make_folder(to, &error));
    assert_succeeds(os_list_folder(from, copy_entry, (void *)to, &error));
}

typedef struct {
    const char *part;
    size_t count;
} Tally;

static void count_entry(void *context, const char *path) {
    Tally *tally = context;
    tally->count += strstr(os_path_name(path), tally->part) != NULL;
}

size_t saving_count_files(const char *folder, const char *part) {
    Tally tally = {part, 0};
    Error error;
    assert_succeeds(os_list_folder(folder, count_entry, &tally, &error));
    return tally.count;
}

Buffer saving_read(const char *path) {
    Buffer contents = {0};
    Error error;
    assert_succeeds(os_read_file(path, SAVE_BYTES_MAX, &contents, &error));
    return contents;
}

void saving_expect_text(const char *path, const char *text) {
    Buffer contents = saving_read(path);
    assert_string_equal((const char *)contents.data, text);
    buffer_free(&contents);
}

uint64_t saving_file_hash(const char *path) {
    Buffer contents = saving_read(path);
    uint64_t hash = bytes_hash(buffer_bytes(&contents), 0);
    buffer_free(&contents);
    return hash;
}

void saving_write(const char *path, Bytes contents) {
    os_remove(path); /* some file systems flush a file that is emptied and written again */
    FILE *file = os_open(path, true);
    assert_non_null(file);
    assert_true(contents.size == 0 || fwrite(contents.data, contents.size, 1, file) == 1);
    assert_int_equal(fclose(file), 0);
}

void saving_flip_in(const char *path, const char *text) {
    Buffer contents = saving_read(path);
    size_t found = 0;
    /* A page may hold dead copies of a row, so every copy is hit. */
    for (size_t at = 0; at + strlen(text) <= contents.size; at++) {
        if (memcmp(contents.data + at, text, strlen(text)) == 0) {
            contents.data[at] ^= 1;
            found++;
        }
    }
    assert_true(found > 0);
    saving_write(path, buffer_bytes(&contents));
    buffer_free(&contents);
}

void saving_run_sql(const char *path, const char *sql) {
    sqlite3 *database = NULL;
    assert_int_equal(sqlite3_open(path, &database), SQLITE_OK);
    if (sqlite3_exec(database, sql, NULL, NULL, NULL) != SQLITE_OK) {
        fail_msg("%s: %s", sql, sqlite3_errmsg(database));
    }
    sqlite3_close(database);
}

Seed saving_seed(const char *text) {
    Seed seed;
    Error error;
    assert_succeeds(seed_read(text, &seed, &error));
    return seed;
}

void saving_play(Session *session, int ticks) {
    enum { STRETCH = 40 };
    Sim *sim = session_sim(session);
    for (int64_t end = sim->tick + ticks; sim->tick < end;) {
        int64_t stretch = sim->tick / STRETCH;
        Random random = random_seeded((uint64_t)stretch, 0);
        Direction direction = random_below(&random, DIRECTION_COUNT);
        if (sim->tick % STRETCH != 0) {
            session_step(session, (Command){COMMAND_MOVE, .direction = direction, .run = true});
            continue;
        }
        session_step(session, (Command){COMMAND_PIN, .tile = {stretch % 7, 1}, .text = "Here"});
        session_step(session, (Command){COMMAND_UNPIN, .tile = {random_below(&random, 7), 1}});
        session_step(session, (Command){COMMAND_SELECT, .slot = random_below(&random, SLOT_COUNT)});
        session_step(session, (Command){.kind = COMMAND_USE});
    }
}

void saving_poll_until(Session *session, SavingState wanted, int64_t saves) {
    int64_t deadline = os_now() + 60 * NANOSECONDS_PER_SECOND;
    while (session_status(session).state != wanted || session_status(session).saves < saves) {
        assert_true(os_now() < deadline);
        os_sleep(NANOSECONDS_PER_SECOND / 1000);
        session_poll(session);
    }
}

void saving_explore(Sim *sim, int rooms) {
    for (int i = 0; i < rooms; i++) {
        sim->explored += explored_add(sim->ledger, OUTDOORS, (RoomPoint){1000 + i, 0});
    }
}

bool saving_checkpoint(Session *session, const char *name, Error *error) {
    char path[PATH_BYTES];
    return session_checkpoint(session, name, path, error);
}

uint64_t saving_close(Session *session, char *path) {
    Error error;
    assert_succeeds(session_save(session, &error));
    uint64_t digest = sim_digest(session_sim(session));
    if (path) {
        os_path_append(path, session_path(session), "");
    }
    session_destroy(session);
    return digest;
}

uint64_t saving_make_world(const char *folder, const char *seed, char path[PATH_BYTES]) {
    Session *session = saving_new(folder, seed);
    saving_play(session, 200);
    session_step(session, (Command){COMMAND_PIN, .tile = {3, 3}, .text = "Landfall"});
    return saving_close(session, path);
}

uint64_t saving_digest(const char *path) {
    Save save;
    Error error;
    assert_succeeds(save_read(path, &save, &error));
    uint64_t digest = sim_digest(save.sim);
    save_free(&save);
    return digest;
}

size_t saving_count_listed(const char *folder, uint64_t digest) {
    SaveList list;
    Error error;
    size_t count = 0;
    assert_succeeds(saves_list(folder, &list, &error));
    for (size_t i = 0; i < list.count; i++) {
        count +=
            saves_examine(&list.entries[i], &error) && list.entries[i].summary.digest == digest;
    }
    saves_list_free(&list);
    return count;
}

Session *saving_new(const char *folder, const char *seed) {
    Seed read = saving_seed(seed);
    return session_new(folder, &read);
}

Session *saving_open(const char *folder, const char *path) {
    Error error;
    Session *session = session_open(folder, path, &error);
    assert_succeeds(session);
    return session;
}

SaveList saving_list(const char *folder, size_t count) {
    SaveList list;
    Error error;
    assert_succeeds(saves_list(folder, &list, &error));
    assert_int_equal(list.count, count);
    return list;
}

void saving_expect_news(Session *session, const char *part) {
    Error error;
    assert_succeeds(session_save(session, &error));
    Buffer news = session_take_news(session);
    const char *text = news.size ? (const char *)news.data : "";
    if (part) {
        assert_contains(text, part);
    } else {
        assert_string_equal(text, "");
    }
    buffer_free(&news);
}
