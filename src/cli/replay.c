#include <string.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "cli/source.h"
#include "replay/playback.h"
#include "replay/state.h"

enum { COMMANDS_A_REPORT = 16384 };

static bool play_through(Playback *playback, Sim *sim, bool trace, Error *error) {
    if (playback_caveat(playback)) {
        fprintf(stderr, "%s\n", playback_caveat(playback));
    }
    Progress progress = {.unit = "commands"};
    Command command;
    PlaybackResult result = playback_next(playback, sim, &command, error);
    for (uint64_t done = 1; result == PLAYBACK_COMMAND; done++) {
        sim_step(sim, command);
        if (trace && command_takes_tick(command.kind)) {
            progress_make_way(&progress);
            state_print_trace(stdout, sim);
            if (ferror(stdout)) {
                break;
            }
        }
        if (done % COMMANDS_A_REPORT == 0) {
            progress_show(&progress, done);
        }
        result = playback_next(playback, sim, &command, error);
    }
    progress_clear(&progress);
    return result == PLAYBACK_COMMAND ? output_flush(error) : result == PLAYBACK_ENDED;
}

static bool replay_in(const Call *call, Playback *playback, Source *source, Error *error) {
    const Seed *seed = source->given && !source->save_path ? &source->seed : NULL;
    Sim *sim = playback_begin(playback, seed, source->save.sim, error);
    source->save.sim = sim;
    const char *path = call->values[OPTION_SAVE];
    if (!sim || !play_through(playback, sim, call_has(call, OPTION_TRACE), error) ||
        (path && !save_write(path, sim, source->save_path ? &source->save : NULL, error))) {
        return false;
    }
    state_print(stdout, sim);
    return true;
}

static bool run(const Call *call, Error *error) {
    Source source;
    if (!output_allowed(call, OPTION_SAVE, error) || !source_open(call, false, &source, error)) {
        return false;
    }
    const char *path = strcmp(call->operand, "-") == 0 ? OS_STANDARD_INPUT : call->operand;
    Playback *playback = playback_open(path, error);
    bool done = playback && replay_in(call, playback, &source, error);
    playback_close(playback);
    source_close(&source);
    return done;
}

const CliCommand CLI_REPLAY = {
    .name = "replay",
    .usage = "FILE [WORLD] [--save FILE] [--trace]",
    .summary = "Run a recording and print the final state",
    .details = "FILE may be - for standard input. One written by hand looks like this:\n"
               "  seed 214\n"
               "  move e 120\n"
               "  goto 40,7\n"
               "  use",
    .operand = "FILE",
    .allowed = SOURCE_OPTIONS | OPTION(SAVE) | OPTION(TRACE) | OPTION(FORCE),
    .run = run,
};
