#include "content/landmarks.h"

/* clang-format off */
const LandmarkInfo LANDMARKS[LANDMARK_COUNT] = {
    [LANDMARK_CAMP] = {"camp", "camp", SAY_READ, OBJECT_SIGNPOST, {0}},
    [LANDMARK_BEACON] = {"beacon", "beacon", SAY_LIGHT, OBJECT_BEACON, {.view = 3}},
    [LANDMARK_CAVE] = {"cave", "cave", SAY_ENTER, OBJECT_CAVE_MOUTH, {0}},
    [LANDMARK_RUIN] = {"ruin", "ruin", SAY_SEARCH, OBJECT_ALTAR, {.relic = true}},
    [LANDMARK_CIRCLE] = {"circle", "stone circle", SAY_READ, OBJECT_RUNESTONE,
        {.supplies = {{{ITEM_CRYSTAL, 1}}}}},
    [LANDMARK_SHIPWRECK] = {"shipwreck", "shipwreck", SAY_SEARCH, OBJECT_WRECK,
        {.relic = true, .supplies = {{{ITEM_WOOD, 8}}}}},
    [LANDMARK_HUT] = {"hut", "hut", SAY_LOOK_INTO, OBJECT_HUT,
        {.supplies = {{{ITEM_WOOD, 5}, {ITEM_BERRIES, 3}}}}},
    [LANDMARK_WELL] = {"well", "well", SAY_LOOK_DOWN, OBJECT_WELL, {.view = 1}},
    [LANDMARK_GREAT_TREE] = {"great-tree", "great tree", SAY_CLIMB, OBJECT_GREAT_TREE, {.view = 3}},
    [LANDMARK_GROVE] = {"grove", "grove", SAY_VISIT, OBJECT_SHRINE,
        {.supplies = {{{ITEM_BERRIES, 8}}}}},
    [LANDMARK_LOOKOUT] = {"lookout", "lookout", SAY_CLIMB, OBJECT_LOOKOUT, {.view = 5}},
    [LANDMARK_OBELISK] = {"obelisk", "obelisk", SAY_READ, OBJECT_OBELISK,
        {.view = 2, .supplies = {{{ITEM_STONE, 6}}}}},
    [LANDMARK_STATUE] = {"statue", "statue", SAY_STUDY, OBJECT_STATUE, {.relic = true}},
};
/* clang-format on */
