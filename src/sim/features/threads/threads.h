/* What the player has been asked to do, or has heard of. Each thread is made from the real land as
 * it is opened, and is stored whole. One that has a `need` must be closed before the next tower can
 * be lit. */
#pragma once

#include "content/errands.h"
#include "sim/features/games/games.h"
#include "sim/features/people/people.h"

enum {
    THREADS_MAX = 16,
    FAVOURS_MAX = 4, /* open errands that no tower needs */
    RUMOURS_MAX = 3,
    RIDDLE_HINTS = 3,
    FLAME_SECONDS = 13,
    FLAME_REACH = 2,      /* tiles from a campfire */
    POSTCARD_ACROSS = 14, /* tiles, each way */
    POSTCARD_DOWN = 7,
    PLOT_ACROSS = 3, /* tiles each way, of what is pegged out for a room or a row */
    PLOT_DOWN = 2,
    NEED_PRICE = 30,                         /* crystals */
    MERCY_TICKS = 4 * 60 * TICKS_PER_SECOND, /* after which a need can be had from the cellar */
};

/* The subjects of EVENT_THREAD, whose amount is an ErrandKind. */
typedef enum {
    THREAD_OPENED,
    THREAD_ACHIEVED, /* at the tile; it remains to tell the giver */
    THREAD_CLOSED,
    THREAD_FLAME_FED, /* or taken */
    THREAD_FLAME_OUT,
} ThreadMoment;

/* Saves hold these. */
typedef enum {
    STAGE_HEARD =
        0, /* the giver has yet to be asked, and has yet to choose the errand's particulars */
    STAGE_OPEN = 1,
    STAGE_DONE = 2,
    STAGE_COUNT
} ThreadStage;

typedef struct {
    int32_t number; /* from 1; never used twice */
    ErrandKind kind;
    ThreadStage stage;
    NeedId need;
    Who giver;
    bool untold;    /* a keeper has yet to say it aloud */
    bool makeshift; /* it stands in for one that the country could not hold */
    int64_t opened;
    Landmark place;
    TilePoint target, end; /* `end` is the other end of a bridge, or a flame's last campfire */
    int32_t subject; /* by kind: an id of what it is about, a place in RIDDLES, or a game's round */
    int32_t count;   /* of items, planks, beds, rooms to solve or seconds; or a game's level */
    int32_t hints;
} Thread;

typedef struct {
    int32_t count;
    Thread list[THREADS_MAX]; /* the oldest first */
    int32_t last_number;
    int32_t followed; /* a number, or 0 */
    int32_t errands;  /* done */
    int32_t flame;    /* ticks left of the one being carried */
} Threads;

extern const Feature THREADS_FEATURE;

static inline Threads *threads_of(const Sim *sim) {
    return sim_state(sim, &THREADS_FEATURE);
}

/* For one whose kind is a game. */
static inline Match thread_match(const Thread *thread) {
    return (Match){ERRANDS[thread->kind].game, thread->target, thread->count, thread->subject};
}

/* NULL if there is none of that number. Borrowed until any is opened or closed. */
Thread *threads_find(const Sim *sim, int32_t number);
/* The oldest that a tower needs, or NULL. */
const Thread *threads_first_need(const Sim *sim);
/* Whether any waits on them, as giver or as the one that a letter is for. */
bool threads_involve(const Sim *sim, Who who);
/* Whether a need lies further down the vault or cellar under that tile. */
bool threads_want_vault(const Sim *sim, TilePoint entrance);

/* From where the player is now. */
Goal thread_goal(const Sim *sim, const Thread *thread);
Speech thread_note(const Sim *sim, const Thread *thread);
/* A sentence with all of the thread's facts. The one at THREAD_WORDING is its giver's temper. */
enum { THREAD_WORDING = 5 };
Saying thread_saying(const Sim *sim, const Thread *thread, SentenceId sentence);
/* Whether it only remains to talk to its giver. */
bool thread_is_ready(const Sim *sim, const Thread *thread);
/* Whether Wren could send for its need. Not for what is won, what the tale hangs on, or what a
 * keeper has asked in a scene. */
bool thread_can_be_bought(const Sim *sim, const Thread *thread);
/* What using a tile would add to the pack of the item that is wanted. */
int32_t thread_yield_at(const Sim *sim, const Thread *thread, TilePoint tile);

/* The rest is for the story and for talk. */
typedef struct {
    ErrandKind kind;
    NeedId need;
    Who giver;
    int32_t subject; /* the keeper to seek */
    bool or_another; /* of a dweller's kinds, if the land has no such errand */
} Request;

/* Each gives NULL if the land has nothing that fits, or there are too many. */
Thread *threads_open(Sim *sim, Request request);
/* Its giver, who lives at that place, has first to be asked. */
Thread *threads_open_heard(Sim *sim, Request request, Landmark place);
/* The same from a hut near the tower that is sought. */
Thread *threads_open_at_hut(Sim *sim, Request request);
/* A need that lies that many rooms further into the cellar. NULL if it has no more rooms. */
Thread *threads_open_in_cellar(Sim *sim, NeedId need, int32_t rooms);
/* Takes one that is heard to its next stage. NULL if its giver can think of nothing to ask. */
Thread *threads_ask(Sim *sim, Thread *thread);
size_t threads_count_favours(const Sim *sim);
/* Closes and rewards one that talking to them finishes. False if there is none. */
bool threads_settle(Sim *sim, Who who, Thread *settled);
/* The need that has waited long enough to be had another way, or NULL. */
const Thread *threads_overdue(const Sim *sim);
/* Moves it to the cellar; NULL if it was simply given. */
Thread *threads_relent(Sim *sim, int32_t number);
void threads_drop(Sim *sim, int32_t number);
/* The same at the player's wish. Its giver may have no more to ask that day. */
void threads_give_up(Sim *sim, int32_t number, bool begun);
void thread_code(Codec *codec, Thread *thread);
/* Whether one that was read could have been made in this world. */
bool thread_fits(const Sim *sim, const Thread *thread);
