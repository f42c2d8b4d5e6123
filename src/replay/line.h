/* One line of a recording, read and written from the same table of spellings. */
#pragma once

#include "sim/command.h"

enum {
    RECORDING_FORMAT = 2,
    RECORDING_BYTES_MAX = 64 << 20,
    RECORDING_LINE_BYTES_MAX = 100000,
    RECORDING_TICKS_MAX = 100000000, /* over 19 days */
};

typedef enum {
    LINE_BLANK,

    /* These say where play starts, so they come before any command. */
    LINE_FORMAT,    /* number */
    LINE_GENERATOR, /* number */
    LINE_RULES,     /* number */
    LINE_SEED,      /* bytes: the text */
    LINE_ROOM,      /* point */
    LINE_START,     /* point: a tile */
    LINE_STATE,     /* bytes: a ledger row's key, which has `number` of them, then its value */

    LINE_CHANGE,  /* as LINE_STATE, but the value is packed: see changes.h */
    LINE_DIGEST,  /* number: the tick; digest */
    LINE_COMMAND, /* command, `number` times */
    LINE_WALK,    /* command, then waiting until arrival */
    LINE_HOME,    /* travel to where the world was begun */
} LineKind;

/* Zero it before its first use, and free `bytes` after its last. */
typedef struct {
    LineKind kind;
    int64_t number;
    uint64_t digest;
    TilePoint point;
    Command command; /* its text is in `bytes` */
    Buffer bytes;
} Line;

/* The text has no line end. */
bool line_read(const char *text, Line *line, Error *error);
/* Of LINE_STATE or LINE_CHANGE; borrowed. */
Bytes line_row_key(const Line *line);
Bytes line_row_value(const Line *line);

/* Each appends a whole line. A command whose text the simulation would refuse appends nothing. */
void line_write_command(Buffer *out, Command command, int64_t times);
void line_write_seed(Buffer *out, const char *typed);
/* For LINE_STATE or LINE_CHANGE. */
void line_write_row(Buffer *out, LineKind kind, Bytes key, Bytes value);
