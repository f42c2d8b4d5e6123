/* Every way that the game changes a saves folder, and what must hold wherever one is stopped. */
#pragma once

#include "support/saving.h"

/* A folder with a live world, its backup and an earlier checkpoint. */
typedef struct {
    char original[PATH_BYTES];   /* never touched: each try copies it */
    char older_copy[PATH_BYTES]; /* of the live world, in the state of the checkpoint */
    char live_name[PATH_BYTES], checkpoint_name[PATH_BYTES];
    uint64_t old, checkpoint; /* digests */
    uint64_t played;          /* of the live world after scenario_play */
} Fixture;

typedef struct {
    const char *name;
    enum { HARM_NONE, HARM_DAMAGE, HARM_OLDER_COPY } harm; /* to the live world, at the start */
    /* Returns whether it claimed success. */
    bool (*act)(const Fixture *fixture, const char *folder);
    /* `done`: it claimed success, so only the new state will do. */
    bool (*holds)(const Fixture *fixture, const char *folder, bool done);
} Scenario;

enum { SCENARIO_COUNT = 9 };
extern const Scenario SCENARIOS[SCENARIO_COUNT];

void fixture_build(Fixture *fixture, const char *folder);
/* Replaces `folder` with a copy of the original. */
void fixture_copy(const Fixture *fixture, const Scenario *scenario, const char *folder);
/* Changes rows on several pages, so that a save of it can be torn. */
void scenario_play(Session *session);
