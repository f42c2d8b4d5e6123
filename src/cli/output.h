/* Where results go: standard output, progress on a terminal, and the rule that keeps an output file
 * from replacing a save. */
#pragma once

#include "cli/call.h"

/* False once standard output has failed: a full disk, or a pipe whose reader has left. */
bool output_flush(Error *error);

/* Whether that option's file may be written. Without --force it may not be a save, nor a file that
 * the call reads, except that --save may update the very save it loaded. */
bool output_allowed(const Call *call, OptionId option, Error *error);

/* One line on standard error, rewritten in place, and only on a terminal. */
typedef struct {
    SeedRange range;
    const char *noun;    /* for what is counted: "found" */
    uint64_t count;      /* the caller's to raise */
    int64_t next_redraw; /* as os_now */
    bool shown;
} Progress;

void progress_show(Progress *progress, uint64_t seeds_done);
/* Call before printing anything else. */
void progress_clear(Progress *progress);
