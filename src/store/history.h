/* The earlier states that a world keeps by itself: whole saves in a folder of their own, which its
 * copies and checkpoints share. They are numbered as they are made and thinned by that number, so
 * no clock has a say in which stay. */
#pragma once

#include "store/save.h"

enum {
    HISTORY_TICKS = 3 * 60 * TICKS_PER_SECOND, /* of play, between states */
    HISTORY_STATES_MAX = 12,
    HISTORY_BYTES_MAX = 64 * 1024 * 1024, /* but the latest two always stay */
};

typedef struct {
    char path[PATH_BYTES];
    uint32_t number;
    uint64_t digest; /* as its name says */
} HistoryFile;

/* The latest first. Release `files` with free(). */
typedef struct {
    HistoryFile *files;
    size_t count, capacity;
} History;

/* `history_folder` is from files_history_path. */
History history_read(const char *history_folder);

/* Adds the save at `path`, unless it is the latest state already, and thins the rest. It must read
 * back whole as the state that `summary` describes: if not, that gives SAVE_DAMAGED. */
SaveHealth history_add(const char *folder, const char *path, const SaveSummary *summary,
                       Buffer *news, Error *error);
