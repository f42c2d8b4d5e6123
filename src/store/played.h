/* The order in which worlds were last played in this folder. It is a list of its own because dates
 * cannot be trusted for that: clocks get set back, and saves come from other machines. */
#pragma once

#include "store/save.h"

enum { PLAYED_MAX = 200 };

/* The latest first. A plain value. */
typedef struct {
    size_t count;
    struct PlayedWorld {
        uint64_t seed, lineage, file; /* the last is a hash of the file's name */
    } worlds[PLAYED_MAX];
} Played;

/* Empty if there is no such list. */
void played_read(const char *folder, Played *played);
/* Puts that save first. */
bool played_note(const char *folder, const char *path, const SaveSummary *summary, Error *error);
/* From 0 for the latest, to PLAYED_MAX for one that is not listed. With a NULL path, it is that of
 * the latest world of that lineage. */
size_t played_place(const Played *played, const char *path, uint64_t lineage);
