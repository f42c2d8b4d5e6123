/* A feature is a part of the rules: beacons, caves, wildlife. It lives in a folder of features/,
 * and declares here all that the core needs of it. A mode is a list of features, and where two have
 * an answer to one question, the earlier in the list gives it. Every member but the name may be
 * left out, and each list ends with a zero. */
#pragma once

#include "base/codec.h"
#include "sim/core/core.h"
#include "sim/core/path.h"

/* A kind of row that the feature owns. Give one of `code` and `is_valid`. */
typedef struct {
    RowKind kind;
    bool whole; /* a single row of format 1, which is always there with all its zeros */
    /* For a single row that mirrors fields. Zeros at its end are left off, and it is absent while
     * all are zero: so it changes no save until it is used, and can gain fields at its end. */
    void (*code)(Codec *codec, Sim *sim);
    /* For rows that are used where they lie in the ledger. A stranger may have written them. */
    bool (*is_valid)(const Sim *sim, Row row);
} RowType;

/* Where a verb is considered, in this order. */
typedef enum {
    ON_BEING,    /* whoever is on the tile */
    ON_ANYTHING, /* before the object's own verb */
    ON_OBJECT,   /* an object whose verb this is */
    ON_GROUND,   /* a tile whose object has no verb */
    WITH_HELD,   /* the same, if the ground has none either: for what is in hand */
    FAILING_ALL, /* any tile with which there is nothing else to do */
    ON_ONESELF,  /* the player's own tile, or nothing ahead */
} VerbTarget;

struct VerbRule {
    Verb verb;
    VerbTarget target;
    /* The prospect has its verb and its target. False passes it by; otherwise this has called
     * prospect_allow or prospect_deny. */
    bool (*consider)(const Sim *sim, Prospect *prospect);
    /* Its cost has been paid. */
    void (*perform)(Sim *sim, const Prospect *prospect);
};

typedef struct {
    CommandKind command;
    void (*obey)(Sim *sim, Command command);
} CommandRule;

struct Feature {
    const char *name;
    size_t state_size; /* of what sim_state gives, which starts as zero */
    const RowType *rows;
    const VerbRule *verbs;
    const CommandRule *commands;

    /* As a world is made, or turns to a mode that has it. The player has been placed. */
    void (*begin)(Sim *sim);
    /* Just before the world turns to a mode that lacks it. */
    void (*end)(Sim *sim);
    /* Whether its state, as it was read, fits the world and the other rows. */
    bool (*fits)(const Sim *sim);
    void (*tick)(Sim *sim);
    /* `before` is the room that the player walked in from, or NULL after any other arrival. */
    void (*enter_room)(Sim *sim, const RoomPoint *before);
    /* Each event, as it is emitted. */
    void (*hear)(Sim *sim, Event event);

    /* The player's speed in subpixels a tick, the way they face, given what it would else be. */
    int32_t (*pace)(const Sim *sim, int32_t speed);
    /* Ground that would bar the player's way, and that for now does not. A feature must not take
     * it back while sim_on_opened_ground. */
    GroundSet (*opens)(const Sim *sim);

    /* Adds what there is to do now, the most pressing first. */
    void (*list_goals)(const Sim *sim, Goals *goals);
    /* Adds lines to the state that the commands print. */
    void (*list_tallies)(const Sim *sim, Tallies *tallies);
    /* Whether one of its beings is on that tile of the player's level, and which. */
    bool (*find_being)(const Sim *sim, TilePoint tile, int32_t *index);
    /* The outdoor tiles that it lets the player travel to. */
    size_t (*count_travel_points)(const Sim *sim);
    TravelPoint (*travel_point)(const Sim *sim, size_t index);
};

typedef struct {
    const char *name;
    const Feature *const *features; /* ends with NULL */
} Mode;

/* In features/modes.c. */
extern const Mode MODES[MODE_COUNT];

/* NULL if the world's mode does not have that feature. */
void *sim_state(const Sim *sim, const Feature *feature);
/* All that the features open, and whether any of the player's feet are on such ground. */
GroundSet sim_opened_ground(const Sim *sim);
bool sim_on_opened_ground(const Sim *sim);
/* Makes these the world's features, and begins those that are new to it. */
void sim_set_features(Sim *sim, const Feature *const *features);
