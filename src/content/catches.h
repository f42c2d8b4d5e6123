/* What can be fished up. Saves hold these ids: add to them, never renumber. */
#pragma once

typedef enum { CATCH_NONE = 0, CATCH_COUNT } CatchId;

typedef struct {
    const char *name;
} CatchInfo;

extern const CatchInfo CATCHES[CATCH_COUNT];
