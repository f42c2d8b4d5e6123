/* Linux, with glibc or musl, and macOS. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): the C library's own switch */

#include "base/os/system.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/random.h"

const char SYSTEM_SEPARATORS[] = "/";
const char OS_HOME_VARIABLE[] = "HOME";

/* All that differs on macOS, where none of it has been tried. */
#ifdef __APPLE__
#include <mach-o/dyld.h>

#define st_ctim st_ctimespec
#define fsync(file) fcntl(file, F_FULLFSYNC)

static bool find_executable(char path[PATH_BYTES]) {
    char link[PATH_BYTES];
    return _NSGetExecutablePath(link, &(uint32_t){sizeof link}) == 0 && realpath(link, path);
}

int os_cpu_count(void) {
    return (int)MAX(sysconf(_SC_NPROCESSORS_ONLN), 1);
}
#else
static bool find_executable(char path[PATH_BYTES]) {
    return realpath("/proc/self/exe", path);
}

int os_cpu_count(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}
#endif

static bool failed(Error *error, const char *verb, const char *path) {
    return error_set(error, "Cannot %s %.800s: %s", verb, path, strerror(errno));
}

static int64_t nanoseconds_of(struct timespec time) {
    return (int64_t)((uint64_t)time.tv_sec * NANOSECONDS_PER_SECOND + (uint64_t)time.tv_nsec);
}

static int64_t read_clock(clockid_t clock) {
    struct timespec time = {0};
    clock_gettime(clock, &time);
    return nanoseconds_of(time);
}

int64_t os_now(void) {
    return read_clock(CLOCK_MONOTONIC);
}

int64_t os_wall_time(void) {
    return read_clock(CLOCK_REALTIME);
}

void os_sleep(int64_t nanoseconds) {
    struct timespec time = {.tv_sec = nanoseconds / NANOSECONDS_PER_SECOND,
                            .tv_nsec = nanoseconds % NANOSECONDS_PER_SECOND};
    nanosleep(&time, NULL);
}

struct tm system_calendar(int64_t wall_time, bool local) {
    time_t seconds = wall_time / NANOSECONDS_PER_SECOND;
    struct tm parts = {0};
    (local ? localtime_r : gmtime_r)(&seconds, &parts);
    return parts;
}

uint64_t os_entropy(void) {
    uint64_t bits = 0;
    getentropy(&bits, sizeof bits);
    return hash_mix(bits, (uint64_t)os_wall_time());
}

bool os_is_terminal(FILE *stream) {
    return isatty(fileno(stream)) != 0;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): Windows counts them again */
char **os_start(int *count, char **arguments) {
    (void)count;
    signal(SIGXFSZ, SIG_IGN);
    return arguments;
}

void os_tell_failure(const char *message) {
    fprintf(stderr, "wanderseed: %s\n", message);
}

void os_describe_failure(int code, char *text, size_t size) {
    snprintf(text, size, "%s", strerror(code));
}

static void raise_termination(int number) {
    (void)number;
    raise(SIGTERM);
}

void os_quit_on_hangup(void) {
    /* The terminal is gone by then, and a log line to its pipe must not cut the last save short. */
    signal(SIGPIPE, SIG_IGN);
    if (signal(SIGHUP, raise_termination) == SIG_IGN) {
        signal(SIGHUP, SIG_IGN); /* started by nohup */
    }
}

bool os_executable_folder(char folder[PATH_BYTES], Error *error) {
    char path[PATH_BYTES];
    if (!find_executable(path)) {
        return failed(error, "find", "the game's own folder");
    }
    os_path_folder(folder, path);
    return true;
}

void os_path_resolve(char resolved[PATH_BYTES], const char *path) {
    char real[PATH_BYTES];
    os_path_append(resolved, realpath(path, real) ? real : path, "");
}

void os_path_native(char native[PATH_BYTES], const char *path) {
    os_path_resolve(native, path);
}

void os_path_address(Buffer *address, const char *path) {
    char whole[PATH_BYTES];
    os_path_resolve(whole, path);
    buffer_print(address, "file://");
    for (const char *at = whole; *at; at++) {
        bool plain = ((unsigned char)*at < 0x80 && isalnum(*at)) || strchr("/-_.", *at);
        buffer_print(address, plain ? "%c" : "%%%02X", (unsigned char)*at);
    }
}

size_t system_root_length(const char *path) {
    return path[0] == '/';
}

PathKind os_path_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return PATH_MISSING;
    }
    return S_ISREG(status.st_mode) ? PATH_FILE : S_ISDIR(status.st_mode) ? PATH_FOLDER : PATH_OTHER;
}

int64_t os_file_size(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : 0;
}

int64_t os_file_wall_time(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? nanoseconds_of(status.st_ctim) : 0;
}

static bool is_file(const char *path, const struct stat *file) {
    struct stat status;
    return stat(path, &status) == 0 && status.st_dev == file->st_dev &&
           status.st_ino == file->st_ino;
}

bool os_same_file(const char *a, const char *b) {
    struct stat status;
    return stat(a, &status) == 0 && is_file(b, &status);
}

FILE *os_open(const char *path, bool writing) {
    return fopen(path, writing ? "wbe" : "rbe");
}

size_t os_read_part(const char *path, int64_t offset, uint8_t *bytes, size_t size) {
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        return 0;
    }
    ssize_t count = pread(file, bytes, size, offset);
    close(file);
    return (size_t)MAX(count, 0);
}

static bool write_all(int file, Bytes contents) {
    for (size_t done = 0; done < contents.size;) {
        ssize_t count = write(file, contents.data + done, contents.size - done);
        if (count < 0 && errno != EINTR) {
            return false;
        }
        done += (size_t)MAX(count, 0);
    }
    return true;
}

/* Closes the file, keeping errno as the first failure left it. */
static bool finish(int file, bool succeeded) {
    int cause = errno;
    bool closed = close(file) == 0;
    if (!succeeded) {
        errno = cause;
    }
    return succeeded && closed;
}

static bool sync_folder_of(const char *path) {
    char folder[PATH_BYTES];
    os_path_folder(folder, path);
    int file = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    /* Some file systems have no way to sync a folder, and say so with EINVAL. */
    return file >= 0 && finish(file, fsync(file) == 0 || errno == EINVAL);
}

bool os_write_file(const char *path, Bytes contents, Error *error) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        int stream = open(path, O_WRONLY | O_CLOEXEC);
        return (stream >= 0 && finish(stream, write_all(stream, contents))) ||
               failed(error, "write", path);
    }
    if (exists && access(path, W_OK) != 0) {
        return failed(error, "write", path);
    }
    char target[PATH_BYTES];
    char temporary[PATH_BYTES];
    os_path_resolve(target, path);
    path_of_draft(temporary, target);
    mode_t mode = exists ? old.st_mode & 0777 : 0666;
    int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (file < 0 || !finish(file, write_all(file, contents) && fsync(file) == 0) ||
        rename(temporary, target) != 0 || !sync_folder_of(target)) {
        failed(error, "write", path);
        unlink(temporary);
        return false;
    }
    return true;
}

bool os_rename(const char *from, const char *to, Error *error) {
    return (rename(from, to) == 0 && sync_folder_of(to)) || failed(error, "move", from);
}

bool os_remove(const char *path) {
    return remove(path) == 0 || errno == ENOENT;
}

bool os_make_folder(const char *path, Error *error) {
    char partial[PATH_BYTES];
    os_path_append(partial, path, "/");
    for (char *slash = strchr(partial, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        bool there = slash == partial || os_path_kind(partial) == PATH_FOLDER ||
                     (mkdir(partial, 0777) == 0 ? sync_folder_of(partial) : errno == EEXIST);
        if (!there) {
            return failed(error, "make the folder", path);
        }
        *slash = '/';
    }
    return os_path_kind(path) == PATH_FOLDER || error_set(error, "%s is not a folder", path);
}

bool os_make_temporary_folder(char path[PATH_BYTES], Error *error) {
    const char *parent = getenv("TMPDIR");
    os_path_join(path, parent && *parent ? parent : "/tmp", "wanderseed-XXXXXX");
    return mkdtemp(path) || failed(error, "make the folder", path);
}

bool os_list_folder(const char *folder, FolderVisitor *visit, void *context, Error *error) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return errno == ENOENT || failed(error, "read the folder", folder);
    }
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            char path[PATH_BYTES];
            os_path_join(path, folder, entry->d_name);
            visit(context, path);
        }
    }
    closedir(listing);
    return true;
}

struct Lock {
    int file;
    char path[PATH_BYTES];
};

Lock *os_lock(const char *path, Error *error) {
    for (;;) {
        int file = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
        struct flock whole = {.l_type = F_WRLCK};
        struct stat status;
        if (file < 0) {
            char folder[PATH_BYTES];
            os_path_folder(folder, path);
            failed(error, "write in", folder);
            return NULL;
        }
        if (fcntl(file, F_OFD_SETLK, &whole) != 0 || fstat(file, &status) != 0) {
            failed(error, "lock", path);
            close(file);
            return NULL;
        }
        if (is_file(path, &status)) {
            Lock *lock = memory_zeroed(1, sizeof *lock);
            lock->file = file;
            os_path_append(lock->path, path, "");
            return lock;
        }
        close(file); /* its last holder removed it just now */
    }
}

bool os_lock_holds(const Lock *lock) {
    struct stat status;
    return fstat(lock->file, &status) == 0 && is_file(lock->path, &status);
}

void os_unlock(Lock *lock) {
    if (lock) {
        if (os_lock_holds(lock)) {
            unlink(lock->path);
        }
        close(lock->file);
        free(lock);
    }
}

bool os_is_locked(const char *path) {
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    struct flock whole = {.l_type = F_WRLCK};
    return file >= 0 &&
           finish(file, fcntl(file, F_OFD_GETLK, &whole) == 0 && whole.l_type != F_UNLCK);
}
