#include "faults/disk.h"

#include <stdatomic.h>
#include <string.h>

#include "faults/calls.h"
#include "support/saving.h"

enum { FILES_MAX = 128, NAME_BYTES = 128, SECTOR_BYTES = 512, WRECKS_MAX = 4096 };

/* A power cut can bring back a file that has lost its name, and its number may be used again. */
typedef struct {
    uint64_t number; /* 0 once it has no name */
    Buffer written, durable;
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

static Buffer copy_of(const Buffer *contents) {
    Buffer copy = {0};
    buffer_append(&copy, contents->data, contents->size);
    return copy;
}

/* Also notes what it holds now. */
static File *file_at(const char *path) {
    uint64_t number = system_file_number(path);
    assert_true(number != 0 && disk.file_count < FILES_MAX);
    File *file = disk.files;
    while (file < disk.files + disk.file_count && file->number != number) {
        file++;
    }
    disk.file_count += file == disk.files + disk.file_count;
    file->number = number;
    buffer_free(&file->written);
    file->written = saving_read(path);
    return file;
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

static bool lies_in(const char *path, const char *folder) {
    char parent[PATH_BYTES];
    os_path_folder(parent, path);
    return strcmp(parent, folder) == 0;
}

static bool is_same(const char *path, const char *other) {
    return strcmp(path, other) == 0;
}

typedef bool Relation(const char *path, const char *other);

static bool is_related(const char *name, Relation *relation, const char *other) {
    char path[PATH_BYTES];
    os_path_join(path, disk.folder, name);
    return relation(path, other);
}

/* Those that are so related to `other`, and no more. */
static void make_names_durable(const char *other, Relation *relation) {
    Listing present;
    Listing *durable = &disk.durable;
    size_t count = 0;
    list_folder(&present);
    for (size_t i = 0; i < durable->count; i++) {
        if (!is_related(durable->entries[i].name, relation, other)) {
            durable->entries[count++] = durable->entries[i];
        }
    }
    for (size_t i = 0; i < present.count; i++) {
        if (is_related(present.entries[i].name, relation, other)) {
            durable->entries[count++] = present.entries[i];
        }
    }
    durable->count = count;
}

static void make_durable(File *file) {
    buffer_free(&file->durable);
    file->durable = copy_of(&file->written);
}

/* A torn file has each sector as it was last synced or as it was last written. */
static Buffer surviving_contents(const File *file, Data data) {
    Buffer contents = copy_of(data == DATA_DURABLE ? &file->durable : &file->written);
    for (size_t at = 0; data == DATA_TORN && at < contents.size; at += SECTOR_BYTES) {
        bool lost = random_below(&disk.random, 2) == 0;
        for (size_t i = at; lost && i < MIN(at + SECTOR_BYTES, contents.size); i++) {
            contents.data[i] = i < file->durable.size ? file->durable.data[i] : 0;
        }
    }
    return contents;
}

static void make_folder(const char *path) {
    Error error;
    assert_succeeds(os_path_kind(path) == PATH_FOLDER || os_make_folder(path, &error));
}

static void write_wreck(const Listing *listing, Data data) {
    char folder[PATH_BYTES];
    text_format(folder, sizeof folder, "%s/%d", disk.plan.wrecks, disk.report.wrecks);
    Buffer contents[FILES_MAX] = {{0}};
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
        assert_true(disk.report.wrecks < WRECKS_MAX);
        make_folder(folder);
        disk.wreck_hashes[disk.report.wrecks++] = hash;
    }
    for (size_t i = 0; i < listing->count; i++) {
        char path[PATH_BYTES];
        os_path_join(path, folder, listing->entries[i].name);
        if (!seen) {
            char parent[PATH_BYTES];
            os_path_folder(parent, path);
            make_folder(parent);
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
        buffer_free(&disk.files[disk.file_count - 1].written);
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

int disk_cause(void) {
    return disk.plan.cause;
}

static bool is_watched(const char *path) {
    size_t length = strlen(disk.folder);
    return length > 0 && strncmp(path, disk.folder, length) == 0 &&
           (path[length] == '/' || path[length] == '\0');
}

bool disk_fails(const char *path) {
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
    return number >= disk.plan.fail_from && number <= disk.plan.fail_to;
}

bool disk_fails_write(const char *path, size_t *size) {
    bool failing = disk_fails(path);
    *size /= failing ? 2 : 1;
    disk.report.bytes_written += is_watched(path) ? *size : 0;
    return failing;
}

bool disk_fails_naming(const char *path, const char *victim) {
    bool failing = disk_fails(path);
    if (!failing && disk.plan.wrecks && is_watched(victim) && os_path_kind(victim) == PATH_FILE) {
        file_at(victim)->number = 0;
    }
    return failing;
}

bool disk_fails_sync(const char *path) {
    if (!is_watched(path)) {
        return false;
    }
    while (disk.holding) {
        disk.waiting = true;
        os_sleep(NANOSECONDS_PER_SECOND / 1000);
    }
    disk.waiting = false;
    disk.report.syncs++;
    return disk_fails(path);
}

static bool keeps(const char *path) {
    return disk.plan.wrecks && !disk.plan.syncs_lie && is_watched(path);
}

void disk_keep_contents(const char *path) {
    if (keeps(path)) {
        make_durable(file_at(path));
    }
}

void disk_keep_name(const char *path) {
    if (keeps(path)) {
        make_names_durable(path, is_same);
    }
}

void disk_keep_names(const char *folder) {
    if (keeps(folder)) {
        make_names_durable(folder, lies_in);
    }
}
