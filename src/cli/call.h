/* What was typed on the command line: one table of every option, and a Call that holds their text,
 * borrowed from the arguments. Each command reads the values that it needs with the functions here,
 * which leave the caller's default alone where an option is absent. */
#pragma once

#include "base/error.h"
#include "verify/find.h"

/* In the order of --help. */
typedef enum {
    OPTION_SEED,
    OPTION_LOAD,
    OPTION_DAILY,
    OPTION_ROOM,
    OPTION_FRESH,
    OPTION_MODE,
    OPTION_SEEDS,
    OPTION_AT,
    OPTION_SIZE,
    OPTION_RADIUS,
    OPTION_LANDMARK,
    OPTION_BIOME,
    OPTION_KIND,
    OPTION_GRADE,
    OPTION_HOW_MANY,
    OPTION_THREADS,
    OPTION_LAYER,
    OPTION_SCALE,
    OPTION_EXPLORED,
    OPTION_CAVE,
    OPTION_FLOOR,
    OPTION_SAVES,
    OPTION_VIEW,
    OPTION_WINDOW,
    OPTION_RECORD,
    OPTION_REPLAY,
    OPTION_FRAMES,
    OPTION_SCREENSHOT,
    OPTION_STATS,
    OPTION_SAVE,
    OPTION_TRACE,
    OPTION_ENDING,
    OPTION_OUTPUT,
    OPTION_FORCE,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} OptionId;

typedef uint64_t OptionSet;

#define OPTION(name) (UINT64_C(1) << OPTION_##name)

typedef struct {
    const char *name;
    const char *value; /* as help shows it; NULL for a switch */
    const char *help;
} OptionInfo;

extern const OptionInfo OPTIONS[OPTION_COUNT];

typedef struct {
    const char *operand;
    const char *values[OPTION_COUNT]; /* NULL if absent, "" for a switch */
    FindQuery wanted;                 /* every --landmark and --biome, since those repeat */
} Call;

typedef struct {
    const char *name;
    const char *usage, *summary;
    const char *details; /* more lines for its own help, or NULL */
    const char *operand; /* what its one bare argument is called, or NULL */
    OptionSet allowed, required;
    bool (*run)(const Call *call, Error *error);
} CliCommand;

static inline bool option_in(OptionSet set, OptionId option) {
    return (set >> option & 1) != 0;
}

/* arguments[0] is the command's own name. With --help or --version nothing else is required. */
bool call_parse(const CliCommand *command, int count, char **arguments, Call *call, Error *error);

static inline bool call_has(const Call *call, OptionId option) {
    return call->values[option] != NULL;
}

/* A wrong call: "--NAME VALUE: reason". */
bool call_refuse(const Call *call, OptionId option, Error *error, const char *format, ...)
    PRINTF_LIKE(4);

bool call_integer(const Call *call, OptionId option, int64_t low, int64_t high, int64_t *value,
                  Error *error);
/* "A,B", each within plus and minus `limit`. */
bool call_point(const Call *call, OptionId option, int64_t limit, int64_t *x, int64_t *y,
                Error *error);
/* "WxH", each from 1 to `limit`. */
bool call_size(const Call *call, OptionId option, int64_t limit, int64_t *width, int64_t *height,
               Error *error);
/* One of `count` lower-case words. */
bool call_choice(const Call *call, OptionId option, const char *const *words, size_t count,
                 size_t *choice, Error *error);

enum { WANTED_WORDS_MAX = LANDMARK_COUNT + BIOME_COUNT };

/* What --landmark or --biome accepts, by id. Returns how many. */
size_t call_wanted_words(OptionId option, const char *words[WANTED_WORDS_MAX]);

/* Both ends are included. From a negative `first` the count wraps past 2^64-1. */
typedef struct {
    uint64_t first, last;
    int32_t threads;
} SeedRange;

/* --seeds and --threads. */
bool call_seeds(const Call *call, SeedRange *range, Error *error);
/* By default, one a core. */
bool call_threads(const Call *call, int32_t *threads, Error *error);
