/* Which states a state was played on from, known without a clock. Each stretch of play in one copy
 * of the game is a run with a random name, and the states that it saves are its steps. A state
 * lists where each earlier run was left. Two machines that go on from one file begin different
 * runs, so neither result descends from the other. A plain value. */
#pragma once

#include "base/bytes.h"

/* Older runs are forgotten. That is safe: a state of unknown descent is kept. */
enum { ANCESTRY_RUNS_MAX = 64 };

typedef struct {
    uint64_t run;
    int64_t step;
} Milestone;

typedef struct {
    Milestone milestones[ANCESTRY_RUNS_MAX]; /* the state's own is last */
    int32_t count;
    bool running; /* the last run is this value's to go on with; not stored, and not for a copy */
} Ancestry;

/* For a state that was stored with none: it is the start of a line, named by its digest. */
Ancestry ancestry_of_root(uint64_t digest);
/* Becomes that of a state played on from this one. */
void ancestry_advance(Ancestry *ancestry);
bool ancestry_descends(const Ancestry *later, const Ancestry *earlier);

/* The digest ties it to its state. Release 1 leaves it as it was when it plays on in a file, so
 * bytes for another digest are those of an ancestor. Bytes that make no sense give a root. */
void ancestry_encode(const Ancestry *ancestry, uint64_t digest, Buffer *bytes);
Ancestry ancestry_decode(Bytes bytes, uint64_t digest);
