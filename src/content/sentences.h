/* All that the rules can say, by name. The words are in words/english.c. These ids are never
 * stored, so they can be put in any order. */
#pragma once

typedef enum {
    SAY_NOTHING,

    /* Parts of other sentences. */
    SAY_WAY_CLOSE,
    SAY_WAY_ROOMS,
    SAY_IN_BIOME,
    SAY_ON_BIOME,
    SAY_PLACE,
    SAY_TRAVEL_CAMP,
    SAY_TRAVEL_ARRIVAL,
    SAY_CAMP,
    SAY_ARRIVAL,
    SAY_DEEP_WATER,
    SAY_CRAGS,
    SAY_RIVER,

    /* The core. */
    SAY_BEYOND_THE_RIM,
    SAY_NEEDS,
    SAY_NO_TRAVEL,
    SAY_ONLY_IN_STORY,
    SAY_CANNOT_HOLD,
    SAY_TEXT_UNFIT,

    /* Gathering. */
    SAY_CHOP,
    SAY_PICK_UP,
    SAY_PICK_FRUIT,
    SAY_BREAK,
    SAY_BREAK_ROCK,
    SAY_NEEDS_PICK,
    SAY_EAT,
    SAY_NO_BERRIES,

    /* Building. */
    SAY_BUILD,
    SAY_TAKE_UP,
    SAY_WRITE_ON,
    SAY_REST,
    SAY_REST_LATER,
    SAY_ROCK_IN_THE_WAY,
    SAY_TOO_DEEP,
    SAY_NEEDS_SHALLOWS,
    SAY_NEEDS_DRY_GROUND,
    SAY_IN_THE_WAY,
    SAY_KEPT_CLEAR,
    SAY_STEP_OFF,
    SAY_NO_SIGN,

    /* Pins. */
    SAY_TOO_MANY_PINS,

    /* Landmarks. */
    SAY_OPEN,
    SAY_READ,
    SAY_ENTER,
    SAY_SEARCH,
    SAY_LOOK_INTO,
    SAY_LOOK_DOWN,
    SAY_CLIMB,
    SAY_VISIT,
    SAY_STUDY,
    SAY_DROP_CRYSTAL,
    SAY_WELL_SHOWS,
    SAY_HISTORY,
    SAY_RELIC_FOUND,
    SAY_RELIC_POWER,
    SAY_RELIC_RUMOUR,

    /* Beacons. */
    SAY_LIGHT,
    SAY_NOT_ITS_TURN,
    SAY_READ_CLUE,
    SAY_PICK_FOUND,
    SAY_BOAT_FOUND,
    SAY_CLUE,
    SAY_CLUE_OBSTACLE,
    SAY_CLUE_WOOD,
    SAY_CLUE_EMBER,
    SAY_GOAL_PLACE,
    SAY_GOAL_EMBER,
    SAY_GOAL_WOOD,

    /* Caves. */
    SAY_GO_DOWN,
    SAY_CLIMB_UP,
    SAY_CLIMB_OUT,
    SAY_RIDE_OUT,
    SAY_TAKE_EMBER,
    SAY_EMBER_TAKEN,
    SAY_LOCKED,
    SAY_UNLOCK,
    SAY_GOAL_KEY,
    SAY_GOAL_DOOR,
    SAY_GOAL_STAIRS,
    SAY_GOAL_HEARTH,
    SAY_GOAL_LEAVE,
    SAY_GOAL_LADDER,

    /* Wildlife. */
    SAY_BEFRIENDED,

    SENTENCE_COUNT
} SentenceId;
