/* Everyone who can be talked to: a dweller at each hut, neighbours who have moved in, a pedlar on
 * the trails, and the keepers. Nobody blocks the way. Where a dweller stands is a function of the
 * tick, and who they are is stored once they have been met. */
#pragma once

#include "content/people.h"
#include "sim/feature.h"

enum { BYSTANDERS_MAX = 48, NEIGHBOURS_MAX = 32, LOOKS_COUNT = 1 << 16 };

/* Saves hold these. */
typedef enum {
    ROLE_NOBODY = 0,
    ROLE_DWELLER = 1,
    ROLE_KEEPER = 2,
    ROLE_PEDLAR = 3,
    ROLE_COUNT
} Role;

typedef struct {
    Role role;
    KeeperId keeper; /* else 0 */
    TilePoint home;  /* a dweller's hut, or where a pedlar set out; else zero */
} Who;

typedef struct {
    Who who;
    int32_t name; /* for person_name */
    TradeId trade;
    Temper temper;
    int32_t look;            /* bits that choose their face and clothes, below LOOKS_COUNT */
    int32_t talks;           /* 0 until they are met */
    int32_t favours;         /* errands done for them */
    int64_t rests_day;       /* on which they have nothing more to ask */
    bool moved;              /* into a house that the player built... */
    TilePoint spot, indoors; /* ...where they stand by its door, and a tile within */
} Person;

/* Someone as they can be seen. */
typedef struct {
    Person person;
    TilePoint tile, from; /* where they are or are going, and where they were */
    int32_t along;        /* of the way between, from 0 to 256 */
    Direction facing;
} Bystander;

typedef struct {
    Bystander list[BYSTANDERS_MAX];
    size_t count;
} Bystanders;

extern const Feature PEOPLE_FEATURE;

static inline Who who_keeper(KeeperId keeper) {
    return (Who){ROLE_KEEPER, .keeper = keeper};
}

static inline Who who_dweller(TilePoint hut) {
    return (Who){ROLE_DWELLER, .home = hut};
}

static inline bool who_equal(Who a, Who b) {
    return a.role == b.role && a.keeper == b.keeper && tile_equal(a.home, b.home);
}

static inline Fact fact_person(Person person) {
    return fact(FACT_PERSON, person.name);
}

void who_code(Codec *codec, Who *who);
/* Whether there is such a one in this world. */
bool who_exists(const Sim *sim, Who who);

Person people_get(const Sim *sim, Who who);
/* Stores a dweller; of the others there is nothing to store. */
void people_keep(Sim *sim, const Person *person);
/* The outdoor tile to use in order to talk to them. */
TilePoint people_door(const Sim *sim, Who who);
/* Those who are out of doors in an area. Dwellers go in at night, and answer a knock. */
void people_in(const Sim *sim, TileArea area, Bystanders *found);
bool people_at(const Sim *sim, TilePoint tile, Person *person);

/* The dwellers who have been met, in no fixed order. */
size_t people_count_met(const Sim *sim);
Person people_met(const Sim *sim, size_t index);
size_t people_count_neighbours(const Sim *sim);
/* If a neighbour's house is no more, they go back to their hut, and this is true. */
bool people_leave_if_homeless(Sim *sim, Who who);
