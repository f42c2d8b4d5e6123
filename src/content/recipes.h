/* What can be built. Saves hold these ids: add to them, never renumber. */
#pragma once

#include "content/floors.h"
#include "content/objects.h"

typedef enum {
    RECIPE_NONE = 0,
    RECIPE_BRIDGE = 1,
    RECIPE_PATH = 2,
    RECIPE_CAMPFIRE = 3,
    RECIPE_TORCH = 4,
    RECIPE_SIGN = 5,
    RECIPE_TIMBER_WALL = 6,
    RECIPE_BIRCH_WALL = 7,
    RECIPE_PINE_WALL = 8,
    RECIPE_MAPLE_WALL = 9,
    RECIPE_CHERRY_WALL = 10,
    RECIPE_BRICK_WALL = 11,
    RECIPE_STONE_WALL = 12,
    RECIPE_HOUSE_DOOR = 13,
    RECIPE_WINDOW = 14,
    RECIPE_GLASS_WINDOW = 15,
    RECIPE_STAINED_WINDOW = 16,
    RECIPE_RAIL_FENCE = 17,
    RECIPE_PICKET_FENCE = 18,
    RECIPE_DRY_WALL = 19,
    RECIPE_HEDGE = 20,
    RECIPE_GATE = 21,
    RECIPE_JETTY = 22,
    RECIPE_LAMP_POST = 23,
    RECIPE_PAPER_LANTERN = 24,
    RECIPE_PUMPKIN_LANTERN = 25,
    RECIPE_STAR_LAMP = 26,
    RECIPE_MOON_LAMP = 27,
    RECIPE_STOVE = 28,
    RECIPE_HEARTHSTONE = 29,
    RECIPE_BED = 30,
    RECIPE_TABLE = 31,
    RECIPE_CHAIR = 32,
    RECIPE_BENCH = 33,
    RECIPE_BOOKCASE = 34,
    RECIPE_DRESSER = 35,
    RECIPE_RELIC_SHELF = 36,
    RECIPE_FISH_TANK = 37,
    RECIPE_HAMMOCK = 38,
    RECIPE_FLOWER_POT = 39,
    RECIPE_CLOCK = 40,
    RECIPE_SCARECROW = 41,
    RECIPE_BEEHIVE = 42,
    RECIPE_BIRD_BATH = 43,
    RECIPE_WIND_CHIME = 44,
    RECIPE_BANNER = 45,
    RECIPE_TOADSTOOL = 46,
    RECIPE_PARASOL = 47,
    RECIPE_MARKET_STALL = 48,
    RECIPE_BOARDS = 49,
    RECIPE_PALE_BOARDS = 50,
    RECIPE_RED_BOARDS = 51,
    RECIPE_CLAY_TILES = 52,
    RECIPE_FLAGSTONES = 53,
    RECIPE_STRAW_MAT = 54,
    RECIPE_SHELL_MOSAIC = 55,
    RECIPE_RED_RUG = 56,
    RECIPE_BLUE_RUG = 57,
    RECIPE_COUNT
} RecipeId;

typedef enum {
    KNOWN_ONCE_LEARNED,
    KNOWN_IN_STORY,
    KNOWN_ALWAYS,
} RecipeKnown;

/* The chapters of the build book. */
typedef enum {
    BUILDS_TRAIL,
    BUILDS_WALL,
    BUILDS_FLOOR,
    BUILDS_FENCE,
    BUILDS_LAMP,
    BUILDS_FURNITURE,
    BUILDS_YARD,
    RECIPE_KIND_COUNT
} RecipeKind;

/* What a drag between two corners makes of it. */
typedef enum {
    SHAPE_ONE,   /* a single piece, where the drag ends */
    SHAPE_INSET, /* the same, and it can take the place of any piece of its kind */
    SHAPE_RING,  /* the outline, which may be just a line */
    SHAPE_FILL,
} RecipeShape;

typedef struct {
    const char *name, *about;
    SpriteId icon;
    ObjectId builds;
    Cost cost; /* given back when the thing is taken up */
    RecipeKnown known;
    FloorId lays; /* if it builds no object */
    RecipeKind kind;
    RecipeShape shape;
} RecipeInfo;

extern const RecipeInfo RECIPES[RECIPE_COUNT];

/* RECIPE_NONE if it cannot be built. */
RecipeId recipe_of(ObjectId object);
RecipeId recipe_of_floor(FloorId floor);

/* All but the few that every wanderer knows are built with the hammer, and only outdoors. */
static inline bool recipe_needs_hammer(RecipeId recipe) {
    return recipe != RECIPE_NONE && RECIPES[recipe].known != KNOWN_ALWAYS;
}
