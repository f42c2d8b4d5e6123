#include "cli/commands.h"
#include "replay/state.h"
#include "store/save.h"

static bool run(const Call *call, Error *error) {
    Save save;
    if (!save_read(call->operand, &save, error)) {
        return false;
    }
    state_print(stdout, save.sim);
    printf("name: %s\nformat: %d\n", save.summary.name, save.summary.format);
    save_free(&save);
    return true;
}

const CliCommand CLI_INFO = {
    .name = "info",
    .usage = "FILE",
    .summary = "Verify a save and print its state, changing nothing",
    .operand = "FILE",
    .run = run,
};
