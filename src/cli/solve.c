#include "verify/solve.h"

#include "cli/commands.h"
#include "cli/source.h"
#include "replay/recorder.h"

typedef struct {
    Sim *sim;
    Recorder *recorder;
} Session;

static void step(void *context, Command command) {
    Session *session = context;
    sim_step(session->sim, command);
    recorder_note(session->recorder, session->sim, command);
}

/* Even a failure leaves the recording so far, to show where the bot was stuck. */
static bool record_solution(Sim *sim, bool to_ending, Error *error) {
    Session session = {sim, recorder_open(NULL, sim, error)};
    if (!session.recorder) {
        return false;
    }
    bool solved = (to_ending ? solve_story : solve_expedition)(sim, step, &session, error);
    return recorder_close(session.recorder, sim, error) && solved;
}

static bool run(const Call *call, Error *error) {
    Source source;
    if (!source_open(call, true, &source, error)) {
        return false;
    }
    bool done = record_solution(source_sim(&source), call_has(call, OPTION_ENDING), error);
    source_close(&source);
    return done;
}

const CliCommand CLI_SOLVE = {
    .name = "solve",
    .usage = "WORLD [--ending]",
    .summary = "Print a recording that lights the first three beacons, or ends the story",
    .allowed = SOURCE_OPTIONS | OPTION(ENDING),
    .run = run,
};
