#include "content/landmarks.h"

/* clang-format off */
const LandmarkInfo LANDMARKS[LANDMARK_COUNT] = {
    [LANDMARK_CAMP] = {"camp", "camp", "Read", OBJECT_SIGNPOST, {0}},
    [LANDMARK_BEACON] = {"beacon", "beacon", "Light", OBJECT_BEACON, {.view = 3}},
    [LANDMARK_CAVE] = {"cave", "cave", "Enter", OBJECT_CAVE_MOUTH, {0}},
    [LANDMARK_RUIN] = {"ruin", "ruin", "Search", OBJECT_ALTAR, {.relic = true}},
    [LANDMARK_CIRCLE] = {"circle", "stone circle", "Read", OBJECT_RUNESTONE,
        {.supplies = {{{ITEM_CRYSTAL, 1}}}}},
    [LANDMARK_SHIPWRECK] = {"shipwreck", "shipwreck", "Search", OBJECT_WRECK,
        {.relic = true, .supplies = {{{ITEM_WOOD, 8}}}}},
    [LANDMARK_HUT] = {"hut", "hut", "Look into", OBJECT_HUT,
        {.supplies = {{{ITEM_WOOD, 5}, {ITEM_BERRIES, 3}}}}},
    [LANDMARK_WELL] = {"well", "well", "Look down", OBJECT_WELL, {.view = 1}},
    [LANDMARK_GREAT_TREE] = {"great-tree", "great tree", "Climb", OBJECT_GREAT_TREE, {.view = 3}},
    [LANDMARK_GROVE] = {"grove", "grove", "Visit", OBJECT_SHRINE,
        {.supplies = {{{ITEM_BERRIES, 8}}}}},
    [LANDMARK_LOOKOUT] = {"lookout", "lookout", "Climb", OBJECT_LOOKOUT, {.view = 5}},
    [LANDMARK_OBELISK] = {"obelisk", "obelisk", "Read", OBJECT_OBELISK,
        {.view = 2, .supplies = {{{ITEM_STONE, 6}}}}},
    [LANDMARK_STATUE] = {"statue", "statue", "Study", OBJECT_STATUE, {.relic = true}},
};
/* clang-format on */
