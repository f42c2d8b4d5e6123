#include <inttypes.h>

#include "cli/commands.h"
#include "cli/source.h"
#include "gen/code.h"

static bool run(const Call *call, Error *error) {
    static const char *const KINDS[] = {
        [SEED_NUMBER] = "number", [SEED_TEXT] = "text", [SEED_CODE] = "code"};
    Seed seed;
    if (!seed_read(call->operand, &seed, error)) {
        return error_wrong_call(error, "%s", error->message);
    }
    if (!source_move(call, &seed, error)) {
        return false;
    }
    RoomPoint room = seed_room(&seed);
    char code[CODE_BYTES];
    code_of_seed(&seed, code);
    printf("kind: %s\nnumber: %" PRIu64 "\nroom: %" PRId64 ",%" PRId64 "\ncode: %s\n",
           KINDS[seed.kind], seed.number, room.gx, room.gy, code);
    return true;
}

const CliCommand CLI_SEED = {
    .name = "seed",
    .usage = "TEXT [--room GX,GY]",
    .summary = "Show how a seed is read, and its place code",
    .operand = "TEXT",
    .allowed = OPTION(ROOM),
    .run = run,
};
