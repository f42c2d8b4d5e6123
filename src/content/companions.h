/* The animals that can be won: by what food and manner, and how each then helps. Saves and
 * recordings hold these ids: add to them, never renumber. */
#pragma once

#include "content/animals.h"
#include "content/items.h"
#include "content/sentences.h"

typedef enum {
    COMPANION_NONE = 0,
    COMPANION_FOX = 1,
    COMPANION_DEER = 2,
    COMPANION_GOAT = 3,
    COMPANION_TURTLE = 4,
    COMPANION_SQUIRREL = 5,
    COMPANION_RABBIT = 6,
    COMPANION_HERON = 7,
    COMPANION_HEDGEHOG = 8,
    COMPANION_COUNT
} CompanionId;

typedef enum {
    WOOING_LOOK_AWAY, /* it creeps up while your back is turned */
    WOOING_STROLL,    /* walk with it, and never run */
    WOOING_FOLLOW,    /* go where it leads */
    WOOING_STILL,     /* stand, and let it come */
    WOOING_CHASE,     /* catch it at a run */
    WOOING_CIRCLE,    /* go right round it */
    WOOING_COPY,      /* step when it steps, and stand when it stands */
    WOOING_DUSK,      /* keep it company between dusk and dawn */
    WOOING_COUNT
} Wooing;

typedef enum {
    HELP_CARRIES,
    HELP_CLIMBS,
    /* These are errands, which it runs of its own accord. */
    HELP_DIGS,
    HELP_DIVES,
    HELP_FISHES,
    HELP_PICKS,
    HELP_SNUFFLES,
    HELP_LISTENS,
} Help;

enum { COMPANION_FINDS_MAX = 6, COMPANION_NAMES = 6 };

typedef struct {
    AnimalId animal;
    SpriteId sprite; /* once won: a cell for each CompanionCell */
    ItemId food;
    Wooing manner;
    Help help;
    int32_t errand_steps;             /* that the player walks or rows between two errands */
    Stack finds[COMPANION_FINDS_MAX]; /* brought in turn; unused ones come last */
    SentenceId hint, about;
    const char *names[COMPANION_NAMES];
} CompanionInfo;

typedef enum {
    COMPANION_CELL_STAND,
    COMPANION_CELL_WALK, /* two */
    COMPANION_CELL_SIT = COMPANION_CELL_WALK + 2,
    COMPANION_CELL_SLEEP,
    COMPANION_CELL_WORK,                           /* two */
    COMPANION_CELL_SWIM = COMPANION_CELL_WORK + 2, /* two */
    COMPANION_CELL_COUNT = COMPANION_CELL_SWIM + 2
} CompanionCell;

extern const CompanionInfo COMPANIONS[COMPANION_COUNT];

/* COMPANION_NONE for an animal that cannot be won. */
CompanionId companion_of_animal(AnimalId animal);

static inline bool companion_is_mount(CompanionId id) {
    return id != COMPANION_NONE && COMPANIONS[id].help <= HELP_CLIMBS;
}
