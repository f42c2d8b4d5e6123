#include "store/played.h"

#include <inttypes.h>
#include <stdlib.h>

enum { LINE_BYTES = 3 * 17 + 1 };

static uint64_t file_hash(const char *path) {
    return bytes_hash(text_bytes(os_path_name(path)), 0);
}

static void list_path(char path[PATH_BYTES], const char *folder) {
    os_path_join(path, folder, "played.txt");
}

void played_read(const char *folder, Played *played) {
    char path[PATH_BYTES];
    Buffer text = {0};
    Error ignored;
    list_path(path, folder);
    played->count = 0;
    bool read = os_path_kind(path) == PATH_FILE &&
                os_read_file(path, PLAYED_MAX * LINE_BYTES, &text, &ignored);
    for (char *at = (char *)text.data; read && played->count < PLAYED_MAX; played->count += read) {
        struct PlayedWorld *world = &played->worlds[played->count];
        world->seed = strtoull(at, &at, 16);
        world->lineage = strtoull(at, &at, 16);
        world->file = strtoull(at, &at, 16);
        read = world->file != 0;
    }
    buffer_free(&text);
}

static void print_world(Buffer *text, struct PlayedWorld world) {
    buffer_print(text, "%016" PRIx64 " %016" PRIx64 " %016" PRIx64 "\n", world.seed, world.lineage,
                 world.file);
}

bool played_note(const char *folder, const char *path, const SaveSummary *summary, Error *error) {
    Played played;
    played_read(folder, &played);
    size_t place = played_place(&played, path, summary->lineage);
    if (place == 0) {
        return true;
    }
    Buffer text = {0};
    print_world(&text, (struct PlayedWorld){summary->seed, summary->lineage, file_hash(path)});
    for (size_t i = 0, count = 1; i < played.count && count < PLAYED_MAX; i++) {
        if (i != place) {
            print_world(&text, played.worlds[i]);
            count++;
        }
    }
    char list[PATH_BYTES];
    list_path(list, folder);
    bool written = os_write_file(list, buffer_bytes(&text), error);
    buffer_free(&text);
    return written;
}

size_t played_place(const Played *played, const char *path, uint64_t lineage) {
    uint64_t file = path ? file_hash(path) : 0;
    for (size_t i = 0; i < played->count; i++) {
        if (played->worlds[i].lineage == lineage && (!path || played->worlds[i].file == file)) {
            return i;
        }
    }
    return PLAYED_MAX;
}
