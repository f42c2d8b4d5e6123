/* Companions. A wild animal that is offered its food becomes the guest, and plays three rounds of a
 * game of its own; then it is won for good. One of those won comes along and helps, and the others
 * keep to home. Only the guest and the one who comes along cost anything a tick. */
#pragma once

#include "content/companions.h"
#include "sim/feature.h"

enum {
    TRUST_FULL = 3,   /* rounds */
    ROUND_FULL = 240, /* a round's progress */
    NOTICE_TILES = 6, /* within which a wild animal thinks of its food */
};

/* The subject of EVENT_COMPANION. Its amount is the CompanionId, and its tile the animal's. */
typedef enum {
    COMPANION_FED,
    COMPANION_STARTLED,
    COMPANION_TRUSTS, /* a round is won, but not the last */
    COMPANION_WON,    /* ask for its name */
    COMPANION_CALLED,
    COMPANION_CAUGHT_UP, /* by a leap, having been left behind */
    COMPANION_PETTED,
    COMPANION_MOUNTED,
    COMPANION_SCENTS, /* it sets off on an errand */
    COMPANION_WORKS,
    COMPANION_FINDS,
} CompanionMoment;

/* An animal that goes from the middle of one tile to the middle of the next. */
typedef struct {
    CompanionId id; /* COMPANION_NONE if there is none, and then all else is zero */
    Position position;
    TilePoint next;
    TilePoint mark; /* where its game or its errand takes it */
    bool faces_right;
    int32_t ticks; /* spent at what it is doing now, up to BEAST_TICKS_MAX */
} Beast;

enum { BEAST_TICKS_MAX = 60 * TICKS_PER_SECOND };

/* Saves hold these, and the next. */
typedef enum { GUEST_PLEASED, GUEST_WITHDRAWING, GUEST_PLAYING, GUEST_PHASE_COUNT } GuestPhase;

typedef enum {
    DOING_FOLLOWING,
    DOING_RESTING,
    DOING_DELIGHTED,
    DOING_SEEKING,
    DOING_POINTING, /* at its mark, until the player comes to see */
    DOING_WORKING,
    DOING_COUNT
} Doing;

typedef struct {
    Beast beast;
    GuestPhase phase;
    int32_t trust;     /* rounds won */
    int32_t progress;  /* through this one, to ROUND_FULL; a ring may be gone round either way */
    int32_t doubt;     /* ticks of the wrong manner */
    Direction bearing; /* of the player from it, a tick ago */
} Guest;

typedef struct {
    struct {
        char name[TEXT_BYTES(NAME_CHARACTERS_MAX)]; /* empty until it is won */
        int32_t errands;                            /* that it has run */
    } kept[COMPANION_COUNT];
    Guest guest;
    Beast along;
    Doing doing;
    bool saddled;       /* the player rides wherever that can be done */
    int32_t steps_owed; /* by the player, before the next errand */
} Companions;

extern const Feature COMPANIONS_FEATURE;

static inline Companions *companions_of(const Sim *sim) {
    return sim_state(sim, &COMPANIONS_FEATURE);
}

static inline bool companion_is_won(const Sim *sim, CompanionId id) {
    return companions_of(sim)->kept[id].name[0] != '\0';
}

static inline bool companions_asleep(const Companions *companions) {
    return companions->doing == DOING_RESTING && companions->along.ticks >= 15 * TICKS_PER_SECOND;
}

/* False on a level where the one who comes along waits outside. */
bool companions_may_enter(const Sim *sim);
/* Whether a wild animal of that kind is yet to be won, and the player has its food. */
bool companions_would_take_food(const Sim *sim, AnimalId animal);
/* The one that carries the player now, if any. */
CompanionId companions_mount(const Sim *sim);
/* Whether one comes along, and is here on its own feet. */
bool companions_afoot(const Sim *sim);
/* The outdoor tile where one that is left at home sits. False if it is not, or there is no room. */
bool companion_home_tile(const Sim *sim, CompanionId id, TilePoint *tile);
/* Where to find one that is not yet won, what it eats, and a hint of its manner. */
Saying companion_hint(CompanionId id);

/* What an animal wants of the player at this moment. */
typedef enum {
    WISH_NOTHING,
    WISH_FOOD, /* to be offered it */
    WISH_DUSK, /* to be left asleep until then */
    WISH_STILLNESS,
    WISH_BACK_TURNED,
    WISH_STEPS, /* at a walk, anywhere near */
    WISH_FOLLOWING,
    WISH_CHASE,
    WISH_RING,
    WISH_COMPANY,
    WISH_WITNESS, /* of what it has scented: go to it */
    WISH_COUNT
} WishKind;

typedef struct {
    WishKind kind;
    CompanionId id;
    Position position;
    int32_t wild; /* for WISH_FOOD and WISH_DUSK, its place among the wildlife */
} Wish;

/* That of the guest; else of a companion on an errand; else of the nearest wild animal that could
 * be won. The thought bubble shows this, so a bot that heeds it knows what a player does. */
Wish companions_wish(const Sim *sim);
