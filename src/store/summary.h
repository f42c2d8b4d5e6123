/* What a save says of itself: enough to list it without reading its world. A plain value. */
#pragma once

#include "sim/sim.h"
#include "store/ancestry.h"

enum {
    /* The newest that can be read. Raise it in any release that stores something new: a row, a
     * field or an id. A world that has only what format 1 had is still written as that. */
    SAVE_FORMAT = 2,
    SAVE_NAME_CHARACTERS_MAX = 60,
};

typedef struct {
    char name[TEXT_BYTES(SAVE_NAME_CHARACTERS_MAX)];
    char seed_typed[TEXT_BYTES(SEED_CHARACTERS_MAX)];
    uint64_t seed;
    bool elsewhere; /* begun at `arrival`, as in Seed */
    TilePoint arrival;
    int32_t generator;
    int32_t format;   /* kept in the file's header */
    bool checkpoint;  /* if not, it is a live world, which autosave writes to */
    uint64_t lineage; /* a random number that a live world shares with its checkpoints */
    int64_t rooms, beacons;
    int64_t ticks;    /* play time */
    int64_t saved_at; /* as os_wall_time */
    uint64_t digest;  /* of the ledger: the total that shows a missing or a stale row */
    Ancestry ancestry;
} SaveSummary;

/* Of a new live world, named by as much of `name` as can be a name. */
SaveSummary summary_create(const char *name);
/* Commits the Sim and takes its figures, as of now. The Sim has been played on from the state that
 * the summary described before. */
void summary_describe(SaveSummary *summary, Sim *sim);
/* Whether `later` is the very state that `earlier` is, or descends from it. */
bool summary_covers(const SaveSummary *later, const SaveSummary *earlier);

/* Trims the name. One that is blank, too long or not plain text is refused with the reason. */
bool summary_set_name(SaveSummary *summary, const char *name, Error *error);

/* For names that the game makes up: never refused, but cut to leave room for `ending`, which
 * is not added twice. */
void summary_fit_name(SaveSummary *summary, const char *name, const char *ending);

/* Both leave out the format and the ancestry, which are kept apart. */
void summary_encode(const SaveSummary *summary, Buffer *bytes);
/* Checks the range of every field. */
bool summary_decode(Bytes bytes, SaveSummary *summary);
