/* Where results go: standard output, progress on a terminal, and the rule that keeps an output file
 * from replacing a save. */
#pragma once

#include "cli/call.h"

/* False once standard output has failed: a full disk, or a pipe whose reader has left. */
bool output_flush(Error *error);

/* Whether that option's file may be written. Without --force it may not be a save, nor a file that
 * the call reads, except that --save may update the very save it loaded. */
bool output_allowed(const Call *call, OptionId option, Error *error);

/* One line on standard error, rewritten in place, on a terminal only: "5%  50 seeds, 3 found". */
typedef struct {
    double total;        /* of the work; 0 if that is not known */
    const char *unit;    /* of the work: "seeds" */
    const char *noun;    /* for what is counted besides: "found"; or NULL */
    uint64_t count;      /* the caller's to raise */
    int64_t next_redraw; /* as os_now */
    bool shown;
} Progress;

Progress progress_of_seeds(SeedRange range, const char *noun);
void progress_show(Progress *progress, uint64_t done);
/* In place of the figures, for a last step that cannot tell how far it is. */
void progress_say(const Progress *progress, const char *text);
/* Call at the end, and before printing anything else. */
void progress_clear(Progress *progress);
/* The same before results, but only if they too go to a terminal. */
void progress_make_way(Progress *progress);
