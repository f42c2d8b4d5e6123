/* What can be built. Saves hold these ids: add to them, never renumber. */
#pragma once

#include "content/objects.h"

typedef enum {
    RECIPE_NONE = 0,
    RECIPE_BRIDGE = 1,
    RECIPE_PATH = 2,
    RECIPE_CAMPFIRE = 3,
    RECIPE_TORCH = 4,
    RECIPE_SIGN = 5,
    RECIPE_COUNT
} RecipeId;

typedef enum {
    KNOWN_ONCE_LEARNED,
    KNOWN_IN_STORY,
    KNOWN_ALWAYS,
} RecipeKnown;

typedef struct {
    const char *name;
    SpriteId icon;
    ObjectId builds;
    Cost cost; /* given back when the thing is taken up */
    RecipeKnown known;
    const char *about;
} RecipeInfo;

extern const RecipeInfo RECIPES[RECIPE_COUNT];

/* RECIPE_NONE if it cannot be built. */
RecipeId recipe_of(ObjectId object);
