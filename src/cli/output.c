#include "cli/output.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "store/save.h"

enum { REDRAWS_PER_SECOND = 10 };

bool output_flush(Error *error) {
    return (!ferror(stdout) && fflush(stdout) == 0) ||
           error_set(error, "Cannot write to standard output: %s", strerror(errno));
}

static bool is_file(const char *path, const char *other) {
    return other && os_same_file(path, other);
}

bool output_allowed(const Call *call, OptionId option, Error *error) {
    const char *path = call->values[option];
    if (!path || call_has(call, OPTION_FORCE)) {
        return true;
    }
    if (os_path_kind(path) != PATH_FILE) {
        /* Play may make that very save before these are written. */
        bool during_play = option == OPTION_RECORD || option == OPTION_SCREENSHOT;
        return !during_play || !os_path_ends(path, SAVE_SUFFIX) ||
               call_refuse(call, option, error, "that is a name for a save; --force allows it");
    }
    char target[PATH_BYTES];
    os_path_resolve(target, path);
    bool loaded = is_file(path, call->values[OPTION_LOAD]);
    if (os_path_ends(path, SAVE_SUFFIX) || os_path_ends(target, SAVE_SUFFIX) ||
        save_is_save(path)) {
        bool updates = option == OPTION_SAVE && loaded && !call_has(call, OPTION_ROOM);
        return updates || call_refuse(call, option, error, "that is a save; --force replaces it");
    }
    if (loaded || is_file(path, call->operand) || is_file(path, call->values[OPTION_REPLAY])) {
        return call_refuse(call, option, error, "that file is being read; --force replaces it");
    }
    return true;
}

Progress progress_of_seeds(SeedRange range, const char *noun) {
    return (Progress){
        .total = (double)(range.last - range.first) + 1, .unit = "seeds", .noun = noun};
}

void progress_show(Progress *progress, uint64_t done) {
    int64_t now = os_now();
    if (now < progress->next_redraw) {
        return;
    }
    progress->next_redraw = now + NANOSECONDS_PER_SECOND / REDRAWS_PER_SECOND;
    progress->shown = os_is_terminal(stderr);
    if (!progress->shown) {
        return;
    }
    fputc('\r', stderr);
    if (progress->total > 0) {
        fprintf(stderr, "%3.0f%%  ", 100 * (double)done / progress->total);
    }
    fprintf(stderr, "%" PRIu64 " %s", done, progress->unit);
    if (progress->noun) {
        fprintf(stderr, ", %" PRIu64 " %s", progress->count, progress->noun);
    }
}

void progress_say(const Progress *progress, const char *text) {
    if (progress->shown) {
        fprintf(stderr, "\r\033[K%s", text);
    }
}

void progress_clear(Progress *progress) {
    if (progress->shown) {
        fputs("\r\033[K", stderr);
        progress->shown = false;
    }
}

void progress_make_way(Progress *progress) {
    if (progress->shown && os_is_terminal(stdout)) {
        progress_clear(progress);
    }
}
