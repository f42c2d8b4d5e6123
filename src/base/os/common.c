/* The part of os.h that is the same on every system. */
#include "base/os/system.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

void os_utc_date(int64_t wall_time, char date[DATE_BYTES]) {
    struct tm parts = system_calendar(wall_time, false);
    strftime(date, DATE_BYTES, "%Y-%m-%d", &parts);
}

void os_local_time(int64_t wall_time, char text[LOCAL_TIME_BYTES]) {
    struct tm parts = system_calendar(wall_time, true);
    strftime(text, LOCAL_TIME_BYTES, "%Y-%m-%d %H:%M", &parts);
}

/* Cutting a path short would name some other file, so one that overflows gets a last name too long
 * for any file system. */
static void compose(char path[PATH_BYTES], const char *start, const char *middle, const char *end) {
    char whole[PATH_BYTES];
    if (snprintf(whole, sizeof whole, "%s%s%s", start, middle, end) >= PATH_BYTES) {
        memset(whole + PATH_BYTES / 2, '~', PATH_BYTES / 2 - 1);
    }
    memcpy(path, whole, strlen(whole) + 1);
}

void os_path_join(char path[PATH_BYTES], const char *folder, const char *name) {
    compose(path, folder, *os_path_name(folder) ? "/" : "", name);
}

void os_path_append(char path[PATH_BYTES], const char *start, const char *suffix) {
    compose(path, start, "", suffix);
}

const char *os_path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !strchr(SYSTEM_SEPARATORS, name[-1])) {
        name--;
    }
    return name;
}

void os_path_folder(char folder[PATH_BYTES], const char *path) {
    os_path_append(folder, os_path_name(path) == path ? "./" : path, "");
    size_t length = (size_t)(os_path_name(folder) - folder);
    folder[length - (length > system_root_length(folder))] = '\0';
}

bool os_path_ends(const char *path, const char *suffix) {
    size_t length = strlen(path);
    return length >= strlen(suffix) && strcasecmp(path + length - strlen(suffix), suffix) == 0;
}

void path_of_draft(char draft[PATH_BYTES], const char *target) {
    char name[32];
    snprintf(name, sizeof name, ".%016" PRIx64 ".part", os_entropy());
    os_path_folder(draft, target);
    os_path_join(draft, draft, name);
}

static bool cannot_read(const char *path, Error *error) {
    return error_set(error, "Cannot read %.800s: %s", path, strerror(errno));
}

bool os_read_file(const char *path, size_t limit, Buffer *contents, Error *error) {
    FILE *file = os_open(path, false);
    if (!file) {
        return cannot_read(path, error);
    }
    bool fits = (uint64_t)os_file_size(path) <= limit;
    uint8_t chunk[16384];
    for (size_t count = sizeof chunk, total = 0; fits && count == sizeof chunk;) {
        count = fread(chunk, 1, sizeof chunk, file);
        total += count;
        fits = total <= limit;
        buffer_append(contents, chunk, count);
    }
    bool read = !ferror(file) || cannot_read(path, error);
    fclose(file);
    return read && (fits || error_set(error, "%s is over the limit of %zu bytes", path, limit));
}
