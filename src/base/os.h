/* Everything asked of the operating system that C11 has no call for, with a file for each system in
 * os/. For threads use <pthread.h>, which they all have. Any thread may call anything here.
 * Paths are UTF-8, and a slash parts their folders on every system. One that is filled in is the
 * caller's array of PATH_BYTES, and may be one of the arguments too. */
#pragma once

#include <stdio.h>

#include "base/bytes.h"

enum { PATH_BYTES = 4096, DATE_BYTES = 11, LOCAL_TIME_BYTES = 17 };

#define NANOSECONDS_PER_SECOND INT64_C(1000000000)

/* Nanoseconds: steadily since some moment, and since 1970. */
int64_t os_now(void);
int64_t os_wall_time(void);
void os_sleep(int64_t nanoseconds);
/* Of a wall time: "2027-01-02" in UTC, and "2027-01-02 14:05" where the player lives. */
void os_utc_date(int64_t wall_time, char date[DATE_BYTES]);
void os_local_time(int64_t wall_time, char text[LOCAL_TIME_BYTES]);

uint64_t os_entropy(void);
/* The cores that this process may use. */
int os_cpu_count(void);
bool os_is_terminal(FILE *stream);

/* Comes first in a program, and returns its arguments in UTF-8. Afterwards the standard streams
 * carry bytes unchanged, and a write past the file size limit fails rather than killing it. */
char **os_start(int *count, char **arguments);
/* On standard error, or in a box if Windows started the game without one. */
void os_tell_failure(const char *message);
/* `code` is the system's own, as SQLite passes it on. */
void os_describe_failure(int code, char *text, size_t size);
/* A hang-up, or closing the console, then acts as SIGTERM, which SDL turns into a quit event. */
void os_quit_on_hangup(void);

/* The environment variable that names the user's folder. */
extern const char OS_HOME_VARIABLE[];

bool os_executable_folder(char folder[PATH_BYTES], Error *error);
/* A result that does not fit is left as a path that every call refuses as too long. */
void os_path_join(char path[PATH_BYTES], const char *folder, const char *name);
void os_path_append(char path[PATH_BYTES], const char *start, const char *suffix);
/* What follows the last slash, borrowed from `path`; and what comes before it, or ".". */
const char *os_path_name(const char *path);
void os_path_folder(char folder[PATH_BYTES], const char *path);
/* In any letter case. */
bool os_path_ends(const char *path, const char *suffix);
/* Absolute and with links followed, if it exists; otherwise as it is. */
void os_path_resolve(char resolved[PATH_BYTES], const char *path);
/* Of what exists, for a library that hands it to the system: absolute, and free of length limits.
 */
void os_path_native(char native[PATH_BYTES], const char *path);
/* Appends what the desktop must be asked to open, to show that file or folder. */
void os_path_address(Buffer *address, const char *path);

typedef enum { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_OTHER /* a pipe, a device */ } PathKind;

PathKind os_path_kind(const char *path);
/* 0 for what is missing. */
int64_t os_file_size(const char *path);
/* When it was last written or moved. */
int64_t os_file_wall_time(const char *path);
/* Whether both exist and are one file or folder, however they are spelled. */
bool os_same_file(const char *a, const char *b);

/* Every system reads this path as standard input. */
#define OS_STANDARD_INPUT "/dev/stdin"

/* As fopen with "rb" or "wb", for any path. */
FILE *os_open(const char *path, bool writing);
/* Appends a file or a pipe to `contents`, refusing one of more than `limit` bytes. The caller frees
 * the buffer, also after a failure. */
bool os_read_file(const char *path, size_t limit, Buffer *contents, Error *error);
/* Up to `size` bytes from that offset of an ordinary file. Returns how many: 0 after any failure.
 */
size_t os_read_part(const char *path, int64_t offset, uint8_t *bytes, size_t size);
/* Atomic and durable: whatever happens, the path holds the old contents or the new. A pipe or a
 * device is simply written to. */
bool os_write_file(const char *path, Bytes contents, Error *error);
/* Durable, within one folder. It replaces what is at `to`. */
bool os_rename(const char *from, const char *to, Error *error);
/* A file or an empty folder. True if it is gone, or never was. */
bool os_remove(const char *path);

/* With any missing parents; one that exists already is no error. */
bool os_make_folder(const char *path, Error *error);
/* A new, empty and private one, for the caller to remove. */
bool os_make_temporary_folder(char path[PATH_BYTES], Error *error);

typedef void FolderVisitor(void *context, const char *path);

/* Visits each entry, in no order. A folder that does not exist is empty. */
bool os_list_folder(const char *folder, FolderVisitor *visit, void *context, Error *error);

/* Keeps out other holders, in this process too. The system lets go of it when the process dies, so
 * the file that a crash leaves behind means nothing. */
typedef struct Lock Lock;

/* NULL if it is held or its file cannot be made; os_is_locked tells which. */
Lock *os_lock(const char *path, Error *error);
/* Removes the file. NULL is allowed. */
void os_unlock(Lock *lock);
/* False once its file has been removed or replaced, which lets others in. */
bool os_lock_holds(const Lock *lock);
bool os_is_locked(const char *path);
