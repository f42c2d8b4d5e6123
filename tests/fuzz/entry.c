/* libFuzzer's way in, to the target that FUZZ_TARGET names. FUZZ_STARTERS is the corpus folder in
 * which to write that target's starting inputs. */
#include <inttypes.h>
#include <string.h>

#include "base/os.h"
#include "fuzz/require.h"
#include "fuzz/targets.h"

int LLVMFuzzerInitialize(const int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

enum { BORROWINGS = 16 }; /* from one input, on average */

static const FuzzTarget *target;

static void write_starter(void *folder, Bytes input) {
    char name[32];
    char path[PATH_BYTES];
    Error error;
    snprintf(name, sizeof name, "starter-%016" PRIx64, bytes_hash(input, 0));
    os_path_join(path, folder, name);
    REQUIRE(os_write_file(path, input, &error));
}

int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    (void)count;
    (void)arguments;
    const char *name = getenv("FUZZ_TARGET");
    for (size_t i = 0; name && i < FUZZ_TARGET_COUNT; i++) {
        target = strcmp(name, FUZZ_TARGETS[i].name) == 0 ? &FUZZ_TARGETS[i] : target;
    }
    if (!target) {
        fprintf(stderr, "FUZZ_TARGET names no target\n");
        exit(EXIT_FAILURE);
    }
    char *folder = getenv("FUZZ_STARTERS");
    if (folder) {
        Buffer input = {0};
        target->starter(&input);
        write_starter(folder, buffer_bytes(&input));
        buffer_free(&input);
    }
    if (folder && target->each_starter) {
        target->each_starter(write_starter, folder);
    }
    return 0;
}

/* It borrows from an input that it was given earlier. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    static Buffer earlier;
    if (!target->mutate) {
        return LLVMFuzzerMutate(data, size, most);
    }
    Buffer changed = {0};
    target->mutate((Bytes){data, size}, buffer_bytes(&earlier), seed, &changed);
    if (earlier.size == 0 || seed % BORROWINGS == 0) {
        earlier.size = 0;
        buffer_append(&earlier, data, size);
    }
    if (changed.size > 0 && changed.size <= most) {
        size = changed.size;
        memcpy(data, changed.data, size);
    }
    buffer_free(&changed);
    return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer input = {0};
    buffer_append(&input, data, size);
    target->run(buffer_bytes(&input));
    buffer_free(&input);
    return 0;
}
