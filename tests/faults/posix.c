/* Stands in for the C library's own calls. Syncing a file keeps its contents and not its name,
 * which takes a sync of its folder. */
#undef _FORTIFY_SOURCE

#include "faults/calls.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

uint64_t system_file_number(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_ino : 0;
}

static void descriptor_path(char path[PATH_BYTES], int descriptor) {
    snprintf(path, PATH_BYTES, "/proc/self/fd/%d", descriptor);
    os_path_resolve(path, path);
}

static bool naming_fails(const char *path, const char *victim) {
    char real[2][PATH_BYTES];
    os_path_resolve(real[0], path);
    os_path_resolve(real[1], victim);
    return disk_fails_naming(real[0], real[1]);
}

static int refuse(void) {
    errno = disk_cause();
    return -1;
}

/* An offset below zero is the file's own position. */
static ssize_t write_at(int descriptor, const void *data, size_t size, off_t offset) {
    char path[PATH_BYTES];
    descriptor_path(path, descriptor);
    bool failing = disk_fails_write(path, &size);
    ssize_t written = offset < 0 ? syscall(SYS_write, descriptor, data, size)
                                 : syscall(SYS_pwrite64, descriptor, data, size, offset);
    return failing ? refuse() : written;
}

/* The C library's headers give these parameters reserved names. */
/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

ssize_t write(int descriptor, const void *data, size_t size) {
    return write_at(descriptor, data, size, -1);
}

ssize_t pwrite(int descriptor, const void *data, size_t size, off_t offset) {
    return write_at(descriptor, data, size, offset);
}

ssize_t pwrite64(int descriptor, const void *data, size_t size, off64_t offset) {
    return write_at(descriptor, data, size, offset);
}

int ftruncate(int descriptor, off_t size) {
    char path[PATH_BYTES];
    descriptor_path(path, descriptor);
    return disk_fails(path) ? refuse() : (int)syscall(SYS_ftruncate, descriptor, size);
}

int ftruncate64(int descriptor, off64_t size) {
    return ftruncate(descriptor, size);
}

/* No sync reaches the real disk, whose own honesty is not under test. */
int fsync(int descriptor) {
    char path[PATH_BYTES];
    descriptor_path(path, descriptor);
    if (disk_fails_sync(path)) {
        return refuse();
    }
    (os_path_kind(path) == PATH_FOLDER ? disk_keep_names : disk_keep_contents)(path);
    return 0;
}

int fdatasync(int descriptor) {
    return fsync(descriptor);
}

int rename(const char *from, const char *to) {
    return naming_fails(from, to) ? refuse() : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int unlink(const char *path) {
    return naming_fails(path, path) ? refuse() : unlinkat(AT_FDCWD, path, 0);
}

int remove(const char *path) {
    return os_path_kind(path) == PATH_FOLDER ? rmdir(path) : unlink(path);
}

int clock_gettime(clockid_t clock, struct timespec *time) {
    int result = (int)syscall(SYS_clock_gettime, clock, time);
    time->tv_sec += clock == CLOCK_REALTIME ? clock_offset() : 0;
    return result;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
