/* The way in from the command line. */
#pragma once

#include "screens/context.h"

/* Zero opens the title screen. Give at most one of `seed` and `load`. */
typedef struct {
    const char *saves;  /* the folder; NULL for the usual one */
    const char *assets; /* likewise */
    const Seed *seed;   /* continues that seed's world if it has a save, unless `fresh` */
    bool fresh;
    const char *load;   /* a save, which is imported if it lies outside the folder */
    const char *record; /* where to record the first world that is played */
    const char *replay; /* a recording to watch, in `seed` or `load` if it names no world */
    bool has_mode;
    ModeId mode; /* of new worlds */
    bool has_view;
    View view;
    int window_width, window_height;
    int64_t frames;         /* quit after this many */
    const char *screenshot; /* a PNG of the last frame */
    bool stats;             /* print frame times on the way out */
} AppOptions;

enum { WINDOW_SIDE_MAX = 16384 }; /* the least is the canvas's */

/* Runs until the player quits. */
bool app_run(const AppOptions *options, Error *error);
