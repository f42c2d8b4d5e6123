/* What the threads' files share, grouped by the file that defines it. */
#pragma once

#include "sim/features/threads/threads.h"

enum { NEARBY_MAX = 96, GATHERING_REACH = 20 /* tiles round a target */ };

typedef struct {
    Landmark list[NEARBY_MAX];
    size_t count;
} Nearby;

/* at_places.c */
/* Between those distances, the nearest first. */
Nearby landmarks_between(const Sim *sim, TilePoint from, int32_t least, int32_t most);
bool hut_is_lived_in(const Sim *sim, Landmark landmark);

/* Whether a campfire still stands where a flame was last fed, so that it can be lit again there. */
static inline bool thread_has_waiting_fire(const Sim *sim, const Thread *thread) {
    return thread->kind == ERRAND_FLAME && !tile_equal(thread->end, thread->target) &&
           world_tile(sim->world, OUTDOORS, thread->end).object == OBJECT_CAMPFIRE;
}

/* making.c */
/* Fills in the particulars of the thread's kind. False if the land has none that will do. */
bool thread_make(Sim *sim, Thread *thread, Random *dice);

/* threads.c */
/* Whether they are the one that it leads to: a letter's reader, or a keeper who is sought. */
bool thread_is_for(const Thread *thread, Who who);
/* Makes up what the player lacks of what the errand comes with. */
void thread_supply(Sim *sim, const Thread *thread);

/* closing.c */
/* What was asked is done. It closes, unless someone is waiting to hear; a keeper comes to see a
 * room. */
void thread_achieve(Sim *sim, Thread *thread, TilePoint tile);

/* doing.c */
extern const VerbRule THREAD_VERBS[];
bool doing_find_being(const Sim *sim, TilePoint tile, int32_t *index);
void doing_postcard(Sim *sim, Command command);
void doing_hear(Sim *sim, Event event);
void doing_tick(Sim *sim);

/* works.c */
/* Each is asked every tick of an open thread of its kind, and is true once that is achieved. */
bool works_house_stands(Sim *sim, Thread *thread);
bool works_row_is_sown(Sim *sim, Thread *thread);
bool works_friend_is_won(Sim *sim, Thread *thread);
