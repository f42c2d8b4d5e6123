/* What a step reports, for pictures, sounds and prompts to act on. Events are never saved. */
#pragma once

#include <stddef.h>

#include "sim/saying.h"

/* The comments say what `subject` and `amount` hold. */
typedef enum {
    EVENT_FOOTSTEP, /* GroundId, ObjectId underfoot */
    EVENT_OAR,      /* a stroke */
    EVENT_BOARDED,  /* into the boat */
    EVENT_LANDED,   /* out of it */
    EVENT_ROOM,     /* gx or gy shifted; amount is 1 if the room is new */
    EVENT_ARRIVED,  /* by travel, stairs or ladder; amount is floors gone down, 0 for travel */
    EVENT_NO_PATH,  /* the tile cannot be reached; the player goes as near as they can */
    EVENT_USED,     /* Verb, ObjectId used, built or taken up (OBJECT_NONE for rock or berries) */
    EVENT_REFUSED,  /* `refusal` says why */
    EVENT_GAINED,   /* ItemId, how many */
    EVENT_MESSAGE,  /* `message` is something to read: a sign, a history, a gift */
    EVENT_WRITE,    /* the player is at their own sign: ask for its text */
    EVENT_REVEALED, /* the map has grown; amount is the radius in rooms */
    EVENT_BEACON,   /* amount is how many are now lit */
    EVENT_CLUE,     /* there is a new goal */
    EVENT_BIOME,    /* BiomeId, new to the journal */
    EVENT_ANIMAL,   /* AnimalId, new to the journal; amount is 1 when it is newly befriended */
    EVENT_LANDMARK, /* LandmarkKind, come near; amount is 1 if the kind is new to the journal */
    EVENT_RELIC,    /* RelicId; amount is 1 for the feat that completes the set */
    EVENT_SPENT,    /* ObjectId, which has given its yield and become what it leaves */
    EVENT_PUZZLE,   /* HappeningKind; amount is how many plates, crystals or tiles are now right */
    EVENT_RECIPE,   /* RecipeId, just learned */

    /* The subject of each of these is a moment from that feature's header. */
    EVENT_VAULT,
    EVENT_HOME,
    EVENT_GARDEN,
    EVENT_FISHING,
    EVENT_NIGHT,
    EVENT_SEA,
    EVENT_SKETCH,
    EVENT_COMPANION,
    EVENT_TALK,
    EVENT_THREAD,
    EVENT_STORY,
    EVENT_GAME,
    EVENT_CHART,
    EVENT_CHART_FOUND, /* at the spot, and the chart is gone; amount is the crystals earned */
    EVENT_KIND_COUNT
} EventKind;

typedef struct {
    EventKind kind;
    TilePoint tile; /* where, on the player's level */
    int32_t subject, amount;
} Event;

enum { EVENTS_MAX = 32 };

typedef struct {
    Event list[EVENTS_MAX];
    size_t count;
    Speech message;
    Saying refusal;
} Events;

/* The first of that kind, or NULL. */
const Event *events_find(const Events *events, EventKind kind);
