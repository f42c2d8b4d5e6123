/* The WORLD of a command: a seed, however it was given, or a save. A Source owns its save. */
#pragma once

#include "cli/call.h"
#include "store/save.h"

#define SOURCE_OPTIONS (OPTION(SEED) | OPTION(LOAD) | OPTION(DAILY) | OPTION(ROOM))

/* How far --at and --cave may point: some way past the rim, so that it can be looked at. */
#define SOURCE_TILE_LIMIT INT64_C(4000000000000000)

typedef struct {
    bool given;
    Seed seed;
    const char *save_path; /* where play goes on from a save; NULL for a new world */
    Save save;             /* only source_open reads it */
} Source;

/* Works out which world is meant, if any, but leaves a save to go on from unread. */
bool source_choose(const Call *call, Source *source, Error *error);
/* The same, and reads the save. */
bool source_open(const Call *call, bool required, Source *source, Error *error);
void source_close(Source *source);

/* Borrowed: the save's, or else a new world's. */
Sim *source_sim(Source *source);

/* Applies --room. */
bool source_move(const Call *call, Seed *seed, Error *error);
/* Reads --cave and --floor, and checks that the world has them. */
bool source_level(const Call *call, const Generator *generator, Level *level, Error *error);
