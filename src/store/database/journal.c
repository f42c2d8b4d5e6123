/* The journal that a crash leaves beside a save. */
#include "store/database/private.h"

#include <string.h>

bool journal_is_foreign(const char *real) {
    static const uint8_t MAGIC[] = {0xd9, 0xd5, 0x05, 0xf9, 0x20, 0xa1, 0x63, 0xd7};
    char path[PATH_BYTES];
    os_path_append(path, real, JOURNAL_SUFFIX);
    PathKind kind = os_path_kind(path);
    if (kind != PATH_FILE) {
        return kind != PATH_MISSING;
    }
    Buffer journal = {0};
    Error ignored;
    bool foreign =
        os_file_size(path) > SAVE_BYTES_MAX ||
        (os_read_file(path, SAVE_BYTES_MAX, &journal, &ignored) && journal.size >= sizeof MAGIC &&
         memcmp(journal.data + journal.size - sizeof MAGIC, MAGIC, sizeof MAGIC) == 0);
    buffer_free(&journal);
    return foreign;
}

static bool copy_file(const char *from, const char *to, Error *error) {
    Buffer contents = {0};
    bool copied = os_read_file(from, SAVE_BYTES_MAX, &contents, error) &&
                  os_write_file(to, buffer_bytes(&contents), error);
    buffer_free(&contents);
    return copied;
}

/* Appends the file, and says whether it is whole without its journal. If so, the journal must not
 * be played back: it may have been left by another file of that name. */
static bool stands_alone(const char *path, Buffer *file) {
    Error ignored;
    if (!os_read_file(path, SAVE_BYTES_MAX, file, &ignored)) {
        return false;
    }
    Database database;
    SaveSummary summary;
    if (database_open_bytes(&database, buffer_bytes(file), &ignored) &&
        database_check_pages(&database) && database_get_summary(&database, &summary)) {
        ledger_destroy(database_get_ledger(&database, summary.digest));
    }
    return database_close(&database) != SAVE_DAMAGED;
}

bool journal_begin_after_crash(Database *database, const char *real) {
    sql_disconnect(database);
    if (stands_alone(real, &database->file)) {
        return sql_begin_on_bytes(database, buffer_bytes(&database->file));
    }
    char folder[PATH_BYTES];
    if (!os_make_temporary_folder(folder, database->error)) {
        return database_refuse(database, SAVE_UNREADABLE);
    }
    char journal[PATH_BYTES];
    char copy[PATH_BYTES];
    char journal_copy[PATH_BYTES];
    os_path_append(journal, real, JOURNAL_SUFFIX);
    os_path_join(copy, folder, "copy");
    os_path_append(journal_copy, copy, JOURNAL_SUFFIX);
    bool whole =
        copy_file(journal, journal_copy, database->error) && copy_file(real, copy, database->error)
            ? sql_connect_to_file(database, copy, SQLITE_OPEN_READWRITE) &&
                  sql_succeeded(database, sql_begin(database))
            : database_refuse(database, SAVE_UNREADABLE);
    sql_disconnect(database); /* Windows removes nothing that SQLite has open */
    buffer_free(&database->file);
    whole = whole && (os_read_file(copy, SAVE_BYTES_MAX, &database->file, database->error) ||
                      database_refuse(database, SAVE_UNREADABLE));
    os_remove(copy);
    os_remove(journal_copy);
    os_remove(folder);
    return whole && sql_begin_on_bytes(database, buffer_bytes(&database->file));
}

bool database_settle(const char *path, Error *error) {
    char journal[PATH_BYTES];
    os_path_resolve(journal, path);
    os_path_append(journal, journal, JOURNAL_SUFFIX);
    if (os_path_kind(journal) == PATH_MISSING) {
        return true;
    }
    Buffer file = {0};
    bool settled = true;
    if (os_path_kind(path) == PATH_FILE && stands_alone(path, &file)) {
        settled = os_write_file(path, buffer_bytes(&file), error); /* a kill left it unsynced */
    } else if (os_path_kind(path) == PATH_FILE) {
        Database database;
        database_open_to_write(&database, path, error);
        settled = database_close(&database) != SAVE_UNREADABLE;
    }
    buffer_free(&file);
    return settled && (os_remove(journal) || error_set(error, "Cannot remove %s", journal));
}
