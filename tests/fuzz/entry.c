/* libFuzzer's way in, to the target that FUZZ_TARGET names. FUZZ_STARTER is where to write that
 * target's starting input, which is in the corpus folder. */
#include <stdlib.h>
#include <string.h>

#include "base/os.h"
#include "fuzz/targets.h"

int LLVMFuzzerInitialize(const int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const FuzzTarget *target;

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
    const char *path = getenv("FUZZ_STARTER");
    Buffer input = {0};
    Error error;
    target->starter(&input);
    if (path && !os_write_file(path, buffer_bytes(&input), &error)) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    buffer_free(&input);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer input = {0};
    buffer_append(&input, data, size);
    target->run(buffer_bytes(&input));
    buffer_free(&input);
    return 0;
}
