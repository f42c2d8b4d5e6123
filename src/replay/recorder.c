#include "replay/recorder.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/os.h"
#include "replay/changes.h"
#include "replay/line.h"

enum { CHECKPOINT_TICKS = 5 * TICKS_PER_SECOND };

struct Recorder {
    FILE *file;
    char name[256];
    int failure;    /* the errno of the first write that failed */
    Buffer lines;   /* not yet written */
    Ledger *so_far; /* the state that has been written */
    Command held;   /* the same so far for `held_ticks`, which may be none */
    int64_t held_ticks;
    int64_t checkpoint_tick;
    bool unchecked; /* a command has come since the last checkpoint */
};

/* Whole lines in one write, so that a crash leaves a recording that still plays. */
static void write_out(Recorder *recorder) {
    Buffer *lines = &recorder->lines;
    if (lines->size > 0 && recorder->failure == 0 &&
        (fwrite(lines->data, lines->size, 1, recorder->file) != 1 || fflush(recorder->file) != 0)) {
        recorder->failure = errno;
    }
    lines->size = 0;
}

static void release_held(Recorder *recorder) {
    if (recorder->held_ticks > 0) {
        line_write_command(&recorder->lines, recorder->held, recorder->held_ticks);
        recorder->held_ticks = 0;
    }
}

static void add_change(void *context, Bytes key, Bytes value) {
    Recorder *recorder = context;
    Buffer packed = {0};
    change_pack(recorder->so_far, key, value, &packed);
    line_write_row(&recorder->lines, LINE_CHANGE, key, buffer_bytes(&packed));
    buffer_free(&packed);
}

static void add_checkpoint(Recorder *recorder, Sim *sim) {
    release_held(recorder);
    ledger_take_changes(sim_commit(sim), WATCHER_RECORDER, add_change, recorder);
    buffer_print(&recorder->lines, "digest %" PRId64 " %016" PRIx64 "\n", sim->tick,
                 ledger_digest(sim->ledger));
    recorder->checkpoint_tick = sim->tick;
    recorder->unchecked = false;
}

static bool is_new(Sim *sim) {
    if (sim->tick != 0) {
        return false;
    }
    Sim *fresh = sim_create(&sim->seed);
    bool same = sim_digest(fresh) == sim_digest(sim);
    sim_destroy(fresh);
    return same;
}

static void add_row(void *lines, Bytes key, Bytes value) {
    line_write_row(lines, LINE_STATE, key, value);
}

static void add_preamble(Recorder *recorder, Sim *sim) {
    Buffer *lines = &recorder->lines;
    buffer_print(lines, "# A Wanderseed recording\nformat %d\ngenerator %d\nrules %d\n",
                 RECORDING_FORMAT, GENERATOR_VERSION, RULES_VERSION);
    line_write_seed(lines, sim->seed.typed);
    if (sim->seed.elsewhere && sim->seed.kind != SEED_CODE) {
        buffer_print(lines, "start %" PRId64 ",%" PRId64 "\n", sim->seed.tile.x, sim->seed.tile.y);
    }
    /* Other rules may begin a world otherwise, so even a new one's rows are carried. */
    if (is_new(sim)) {
        recorder->so_far = ledger_create();
        ledger_export(sim_commit(sim), add_change, recorder);
    } else {
        recorder->so_far = ledger_copy(sim_commit(sim));
        ledger_export(sim->ledger, add_row, lines);
    }
    ledger_watch(sim->ledger, WATCHER_RECORDER, true);
    add_checkpoint(recorder, sim);
}

Recorder *recorder_open(const char *path, Sim *sim, Error *error) {
    FILE *file = path ? os_open(path, true) : stdout;
    if (!file) {
        error_set(error, "Cannot write %s: %s", path, strerror(errno));
        return NULL;
    }
    Recorder *recorder = memory_zeroed(1, sizeof *recorder);
    recorder->file = file;
    text_format(recorder->name, sizeof recorder->name, "%s", path ? path : "the recording");
    add_preamble(recorder, sim);
    write_out(recorder);
    if (recorder->failure != 0) {
        recorder_close(recorder, sim, error);
        return NULL;
    }
    return recorder;
}

/* Those that a player gives tick after tick, which one line counts. */
static bool is_held(CommandKind kind) {
    return kind == COMMAND_WAIT || kind == COMMAND_MOVE || kind == COMMAND_USE ||
           kind == COMMAND_REEL;
}

static bool continues(Command held, Command next) {
    return held.kind == next.kind && (held.kind != COMMAND_MOVE ||
                                      (held.direction == next.direction && held.run == next.run));
}

void recorder_note(Recorder *recorder, Sim *sim, Command command) {
    if (!continues(recorder->held, command)) {
        release_held(recorder);
    }
    if (is_held(command.kind)) {
        recorder->held =
            (Command){command.kind, .direction = command.direction, .run = command.run};
        recorder->held_ticks++;
    } else {
        if (command.kind == COMMAND_SELECT && sim->mode == MODE_WANDER &&
            held_is_empty(command.held)) {
            command.held = sim_held(sim); /* a name reads better, where it cannot move */
        }
        line_write_command(&recorder->lines, command, 1);
    }
    recorder->unchecked = true;
    if (sim->tick - recorder->checkpoint_tick >= CHECKPOINT_TICKS) {
        add_checkpoint(recorder, sim);
    }
    write_out(recorder);
}

bool recorder_close(Recorder *recorder, Sim *sim, Error *error) {
    if (recorder->unchecked) {
        add_checkpoint(recorder, sim);
    }
    write_out(recorder);
    if (recorder->file != stdout && fclose(recorder->file) != 0 && recorder->failure == 0) {
        recorder->failure = errno;
    }
    bool written = recorder->failure == 0 || error_set(error, "Cannot write %s: %s", recorder->name,
                                                       strerror(recorder->failure));
    ledger_watch(sim->ledger, WATCHER_RECORDER, false);
    ledger_destroy(recorder->so_far);
    buffer_free(&recorder->lines);
    free(recorder);
    return written;
}
