#include "replay/playback.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "base/os.h"
#include "replay/changes.h"
#include "replay/preamble.h"
#include "sim/core/travel.h"
#include "words/words.h"

struct Playback {
    char name[256];
    Buffer text;
    size_t offset; /* of the next line */
    int64_t line_number;
    Buffer line_text;
    Line line;
    Preamble preamble;
    Ledger *recorded; /* under other rules: the state that it has carried so far */
    int64_t repeats;  /* of the line's command, still to give */
    int64_t ticks;    /* counted so far, against the limit */
};

/* Puts the file and line before the message. */
static bool blame_line(const Playback *playback, Error *error) {
    return error_set(error, "%s, line %" PRId64 ": %s", playback->name, playback->line_number,
                     error->message);
}

static bool has_line(const Playback *playback) {
    return playback->offset < playback->text.size;
}

static bool read_line(Playback *playback, Error *error) {
    const char *start = (const char *)playback->text.data + playback->offset;
    size_t size = strcspn(start, "\r\n");
    playback->line_number++;
    if (size > RECORDING_LINE_BYTES_MAX) {
        return error_set(error, "a line can have at most %d bytes", RECORDING_LINE_BYTES_MAX);
    }
    playback->offset += size + (start[size] == '\r' && start[size + 1] == '\n' ? 2 : 1);
    playback->line_text.size = 0;
    buffer_append(&playback->line_text, start, size);
    if (line_read((const char *)playback->line_text.data, &playback->line, error)) {
        return true;
    }
    /* Other rules may have had other commands. The next checkpoint makes up for them. */
    playback->line.kind = LINE_BLANK;
    return playback->preamble.other_rules && playback->preamble.exact;
}

static bool count_ticks(Playback *playback, int64_t ticks, Error *error) {
    if (ticks > RECORDING_TICKS_MAX - playback->ticks) {
        return error_set(error, "a recording can last at most %d ticks", RECORDING_TICKS_MAX);
    }
    playback->ticks += ticks;
    return true;
}

/* Reads every line once, so that a fault near the end is told before hours of play. */
static bool survey(Playback *playback, Error *error) {
    const Line *line = &playback->line;
    bool playing = false;
    while (has_line(playback)) {
        if (!read_line(playback, error)) {
            return false;
        }
        if (preamble_takes(line->kind)) {
            if (playing) {
                return error_set(error, "this line must come before the first command");
            }
            if (!preamble_add(&playback->preamble, line, error)) {
                return false;
            }
        } else if (line->kind == LINE_DIGEST) {
            playback->preamble.exact |= !playing;
        } else if (line->kind >= LINE_COMMAND) {
            playing = true;
            if (!count_ticks(playback, line->number, error)) {
                return false;
            }
        }
    }
    playback->offset = 0;
    playback->line_number = 0;
    playback->line.kind = LINE_BLANK;
    return true;
}

/* Takes the text. */
static Playback *create(Buffer text, const char *name, Error *error) {
    Playback *playback = memory_zeroed(1, sizeof *playback);
    playback->text = text;
    text_format(playback->name, sizeof playback->name, "%s", name);
    if (text_is_utf16(buffer_bytes(&text))) {
        error_set(error, "%s is UTF-16 text: save it as UTF-8", name);
    } else if (text.size > 0 && memchr(text.data, '\0', text.size)) {
        error_set(error, "%s is not a recording. If it is meant as one, save it as UTF-8", name);
    } else if (!survey(playback, error)) {
        blame_line(playback, error);
    } else {
        return playback;
    }
    playback_close(playback);
    return NULL;
}

Playback *playback_open(const char *path, Error *error) {
    Buffer text = {0};
    if (!os_read_file(path, RECORDING_BYTES_MAX, &text, error)) {
        buffer_free(&text);
        return NULL;
    }
    return create(text, path, error);
}

void playback_close(Playback *playback) {
    if (playback) {
        preamble_free(&playback->preamble);
        ledger_destroy(playback->recorded);
        buffer_free(&playback->line.bytes);
        buffer_free(&playback->line_text);
        buffer_free(&playback->text);
        free(playback);
    }
}

Sim *playback_begin(Playback *playback, const Seed *seed, Sim *saved, Error *error) {
    const Preamble *preamble = &playback->preamble;
    if (preamble->other_rules) {
        playback->recorded = preamble->state ? ledger_copy(preamble->state) : ledger_create();
    }
    Sim *sim = preamble_begin(&playback->preamble, seed, saved, error);
    if (!sim) {
        bool wrong_call = error->wrong_call;
        error_set(error, "%s: %s", playback->name, error->message);
        error->wrong_call = wrong_call;
    }
    return sim;
}

static bool verify(const Line *checkpoint, Sim *sim, Error *error) {
    if (sim->tick != checkpoint->number) {
        return error_set(error,
                         "mismatch: the checkpoint for tick %" PRId64 " came at tick %" PRId64,
                         checkpoint->number, sim->tick);
    }
    uint64_t digest = sim_digest(sim);
    if (digest != checkpoint->digest) {
        return error_set(error,
                         "mismatch at tick %" PRId64 ": the digest is %016" PRIx64
                         ", but %016" PRIx64 " was recorded",
                         sim->tick, digest, checkpoint->digest);
    }
    return true;
}

const char *playback_caveat(const Playback *playback) {
    return playback->preamble.other_rules
               ? "This was recorded under other rules, so it takes up the recorded state at each "
                 "checkpoint"
               : NULL;
}

static bool take_up(Playback *playback, Sim *sim, Error *error) {
    const Line *checkpoint = &playback->line;
    if (sim_digest(sim) == checkpoint->digest) {
        return true;
    }
    if (ledger_digest(playback->recorded) != checkpoint->digest) {
        return error_set(error,
                         "the state that it carries for tick %" PRId64 " is missing or damaged",
                         checkpoint->number);
    }
    return sim_take_up(sim, ledger_copy(playback->recorded), error) ||
           error_set(error, "its state cannot be taken up: %s", error->message);
}

static bool heed_line(Playback *playback, Sim *sim, Error *error) {
    const Line *line = &playback->line;
    if (line->kind == LINE_DIGEST) {
        return playback->recorded ? take_up(playback, sim, error) : verify(line, sim, error);
    }
    return line->kind != LINE_CHANGE || !playback->recorded ||
           change_unpack(playback->recorded, line_row_key(line), line_row_value(line), error);
}

static bool found_path(const Sim *sim, TilePoint target, Error *error) {
    bool found = tile_in_world(target) && !events_find(&sim->events, EVENT_NO_PATH);
    return found || error_set(error, "no path leads to %" PRId64 ",%" PRId64, target.x, target.y);
}

/* People who write a recording should hear of a tile that they got wrong. One with a starting
 * checkpoint is play as it happened, refusals and all. */
static bool was_obeyed(const Playback *playback, const Sim *sim, Error *error) {
    const Line *line = &playback->line;
    CommandKind kind = line->command.kind;
    bool aimed = kind == COMMAND_TRAVEL || !command_takes_tick(kind);
    return playback->preamble.exact || line->kind != LINE_COMMAND || !aimed ||
           !events_find(&sim->events, EVENT_REFUSED) ||
           error_set(error, "%s", words_for(sim, sim->events.refusal).text);
}

/* Moves on to the next line that has a command to give, if there is one. */
static bool advance(Playback *playback, Sim *sim, Error *error) {
    Line *line = &playback->line;
    while (playback->repeats == 0 && has_line(playback)) {
        if (!read_line(playback, error) || !heed_line(playback, sim, error)) {
            return false;
        }
        if (line->kind == LINE_HOME) {
            line->command.tile = travel_point(sim, 0).tile;
        }
        playback->repeats = line->kind >= LINE_COMMAND ? line->number : 0;
    }
    return true;
}

PlaybackResult playback_next(Playback *playback, Sim *sim, Command *command, Error *error) {
    const Line *line = &playback->line;
    bool sound = was_obeyed(playback, sim, error);
    if (line->kind == LINE_WALK && playback->repeats == 0) {
        sound = found_path(sim, line->point, error) && count_ticks(playback, 1, error);
        if (sound && sim->player.walk.active) {
            *command = (Command){.kind = COMMAND_WAIT};
            return PLAYBACK_COMMAND;
        }
    }
    if (!sound || !advance(playback, sim, error)) {
        blame_line(playback, error);
        return PLAYBACK_FAILED;
    }
    if (playback->repeats == 0) {
        return PLAYBACK_ENDED;
    }
    playback->repeats--;
    *command = line->command;
    return PLAYBACK_COMMAND;
}
