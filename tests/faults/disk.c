#undef _FORTIFY_SOURCE

#include "faults/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "support/saving.h"

enum { FILES_MAX = 128, NAME_BYTES = 128, SECTOR_BYTES = 512, WRECKS_MAX = 4096 };

/* Kept open, so that it can be read once it has no name and its number is not used again. */
typedef struct {
    int descriptor;
    ino_t number;
    Buffer durable;
} File;

typedef struct {
    size_t count;
    struct {
        char name[NAME_BYTES];
        File *file;
    } entries[FILES_MAX];
} Listing;

typedef enum { DATA_WRITTEN, DATA_DURABLE, DATA_TORN, DATA_COUNT } Data;

static struct {
    char folder[PATH_BYTES]; /* empty while nothing is watched */
    DiskPlan plan;
    DiskReport report;
    File files[FILES_MAX];
    size_t file_count;
    Listing durable;
    Random random;
    uint64_t wreck_hashes[WRECKS_MAX];
    atomic_bool holding, waiting;
} disk;

static Buffer contents_of(const File *file) {
    Buffer contents = {0};
    uint8_t chunk[4096];
    for (ssize_t count = 1; count > 0;) {
        count = pread(file->descriptor, chunk, sizeof chunk, (off_t)contents.size);
        buffer_append(&contents, chunk, (size_t)MAX(count, 0));
    }
    return contents;
}

static File *file_at(const char *path) {
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    for (size_t i = 0; i < disk.file_count; i++) {
        if (disk.files[i].number == status.st_ino) {
            return &disk.files[i];
        }
    }
    assert_true(disk.file_count < FILES_MAX);
    disk.files[disk.file_count] = (File){open(path, O_RDONLY), status.st_ino, {0}};
    return &disk.files[disk.file_count++];
}

/* Names are paths from the watched folder. */
static void list_entry(void *context, const char *path) {
    Listing *listing = context;
    Error error;
    if (os_path_kind(path) == PATH_FOLDER) {
        assert_succeeds(os_list_folder(path, list_entry, listing, &error));
        return;
    }
    assert_true(listing->count < FILES_MAX);
    text_format(listing->entries[listing->count].name, NAME_BYTES, "%s",
                path + strlen(disk.folder) + 1);
    listing->entries[listing->count++].file = file_at(path);
}

static void list_folder(Listing *listing) {
    listing->count = 0;
    list_entry(listing, disk.folder);
}

static bool lies_in(const char *name, const char *folder) {
    char path[PATH_BYTES];
    os_path_join(path, disk.folder, name);
    os_path_folder(path, path);
    return os_same_file(path, folder);
}

/* Syncing a folder does nothing for the names in any other. */
static void make_names_durable(const char *folder) {
    Listing present;
    Listing *durable = &disk.durable;
    size_t count = 0;
    list_folder(&present);
    for (size_t i = 0; i < durable->count; i++) {
        if (!lies_in(durable->entries[i].name, folder)) {
            durable->entries[count++] = durable->entries[i];
        }
    }
    for (size_t i = 0; i < present.count; i++) {
        if (lies_in(present.entries[i].name, folder)) {
            durable->entries[count++] = present.entries[i];
        }
    }
    durable->count = count;
}

static void make_durable(File *file) {
    buffer_free(&file->durable);
    file->durable = contents_of(file);
}

/* A torn file has each sector as it was last synced or as it was last written. */
static Buffer surviving_contents(const File *file, Data data) {
    Buffer contents = data == DATA_DURABLE ? (Buffer){0} : contents_of(file);
    if (data == DATA_DURABLE) {
        buffer_append(&contents, file->durable.data, file->durable.size);
    }
    for (size_t at = 0; data == DATA_TORN && at < contents.size; at += SECTOR_BYTES) {
        bool lost = random_below(&disk.random, 2) == 0;
        for (size_t i = at; lost && i < MIN(at + SECTOR_BYTES, contents.size); i++) {
            contents.data[i] = i < file->durable.size ? file->durable.data[i] : 0;
        }
    }
    return contents;
}

static void make_parents(char *path, size_t from) {
    for (char *slash = strchr(path + from + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
}

static void write_wreck(const Listing *listing, Data data) {
    char folder[PATH_BYTES];
    text_format(folder, sizeof folder, "%s/%d", disk.plan.wrecks, disk.report.wrecks);
    Buffer contents[FILES_MAX];
    uint64_t hash = 0;
    for (size_t i = 0; i < listing->count; i++) {
        contents[i] = surviving_contents(listing->entries[i].file, data);
        hash += bytes_hash(buffer_bytes(&contents[i]),
                           bytes_hash(text_bytes(listing->entries[i].name), 0));
    }
    bool seen = false;
    for (int i = disk.report.first_final_wreck; i < disk.report.wrecks; i++) {
        seen = seen || disk.wreck_hashes[i] == hash;
    }
    if (!seen) {
        assert_true(disk.report.wrecks < WRECKS_MAX && mkdir(folder, 0700) == 0);
        disk.wreck_hashes[disk.report.wrecks++] = hash;
    }
    for (size_t i = 0; i < listing->count; i++) {
        char path[PATH_BYTES];
        os_path_join(path, folder, listing->entries[i].name);
        if (!seen) {
            make_parents(path, strlen(folder));
            saving_write(path, buffer_bytes(&contents[i]));
        }
        buffer_free(&contents[i]);
    }
}

/* Names as they are with data as written is what a kill leaves; the rest are power cuts. */
static void write_wrecks(void) {
    Listing present;
    list_folder(&present);
    for (Data data = 0; data < DATA_COUNT; data++) {
        write_wreck(&present, data);
        write_wreck(&disk.durable, data);
    }
}

void disk_watch(const char *folder, DiskPlan plan) {
    os_path_resolve(disk.folder, folder);
    disk.plan = plan;
    disk.report = (DiskReport){0};
    disk.random = random_seeded(1, 1);
    if (plan.wrecks) {
        list_folder(&disk.durable);
    }
    for (size_t i = 0; i < disk.file_count; i++) {
        make_durable(&disk.files[i]);
    }
}

DiskReport disk_release(void) {
    disk.report.first_final_wreck = disk.report.wrecks;
    if (disk.plan.wrecks) {
        write_wrecks();
    }
    for (; disk.file_count > 0; disk.file_count--) {
        close(disk.files[disk.file_count - 1].descriptor);
        buffer_free(&disk.files[disk.file_count - 1].durable);
    }
    disk.folder[0] = '\0';
    return disk.report;
}

void disk_hold_syncs(bool held) {
    disk.holding = held;
}

bool disk_sync_is_waiting(void) {
    return disk.waiting;
}

static bool is_watched(const char *path) {
    char real[PATH_BYTES];
    os_path_resolve(real, path);
    size_t length = strlen(disk.folder);
    return length > 0 && strncmp(real, disk.folder, length) == 0 &&
           (real[length] == '/' || real[length] == '\0');
}

static void descriptor_path(char path[PATH_BYTES], int descriptor) {
    snprintf(path, PATH_BYTES, "/proc/self/fd/%d", descriptor);
}

/* Counts an operation, and says whether it is to fail. */
static bool fails(const char *path) {
    if (!is_watched(path)) {
        return false;
    }
    if (disk.plan.wrecks) {
        write_wrecks();
    }
    int number = ++disk.report.operations;
    if (number == disk.plan.interrupt_at) {
        disk.plan.interrupt(disk.plan.context);
    }
    errno = disk.plan.cause;
    return number >= disk.plan.fail_from && number <= disk.plan.fail_to;
}

/* An offset below zero is the file's own position. */
static ssize_t write_at(int descriptor, const void *data, size_t size, off_t offset) {
    char path[PATH_BYTES];
    descriptor_path(path, descriptor);
    bool failing = fails(path);
    size = failing ? size / 2 : size;
    disk.report.bytes_written += is_watched(path) ? size : 0;
    ssize_t written = offset < 0 ? syscall(SYS_write, descriptor, data, size)
                                 : syscall(SYS_pwrite64, descriptor, data, size, offset);
    errno = failing ? disk.plan.cause : errno;
    return failing ? -1 : written;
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
    return fails(path) ? -1 : (int)syscall(SYS_ftruncate, descriptor, size);
}

int ftruncate64(int descriptor, off64_t size) {
    return ftruncate(descriptor, size);
}

/* No sync reaches the real disk, whose own honesty is not under test. */
int fsync(int descriptor) {
    char path[PATH_BYTES];
    descriptor_path(path, descriptor);
    if (!is_watched(path)) {
        return 0;
    }
    while (disk.holding) {
        disk.waiting = true;
        os_sleep(NANOSECONDS_PER_SECOND / 1000);
    }
    disk.waiting = false;
    disk.report.syncs++;
    if (fails(path)) {
        return -1;
    }
    if (disk.plan.wrecks && !disk.plan.syncs_lie) {
        if (os_path_kind(path) == PATH_FOLDER) {
            make_names_durable(path);
        } else {
            make_durable(file_at(path));
        }
    }
    return 0;
}

int fdatasync(int descriptor) {
    return fsync(descriptor);
}

int rename(const char *from, const char *to) {
    return fails(from) ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int unlink(const char *path) {
    return fails(path) ? -1 : unlinkat(AT_FDCWD, path, 0);
}

int remove(const char *path) {
    return os_path_kind(path) == PATH_FOLDER ? rmdir(path) : unlink(path);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
