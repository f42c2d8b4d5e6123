/* Building in the story: whole rings of wall and floors at a stroke, taking them up again, and what
 * the furniture is for. It answers before `building` does, which keeps wander's rules. */
#pragma once

#include "sim/feature.h"

enum {
    LAY_SIDE_MAX = 24, /* tiles, of the area of one COMMAND_LAY or COMMAND_CLEAR */
    LAY_TILES_MAX = LAY_SIDE_MAX * LAY_SIDE_MAX,
    LAY_REACH = 48, /* tiles from the player, each way */
};

/* The subjects of EVENT_HOME. The comments say what `amount` holds. */
typedef enum {
    HOME_LAID,    /* how many pieces: see home_last_work */
    HOME_CLEARED, /* the same */
    HOME_SAT,     /* ObjectId of the seat */
    HOME_ADMIRED, /* ObjectId: the chime rings, the clock strikes, the hearthstone wakes */
} HomeMoment;

typedef struct {
    TilePoint tile;
    RecipeId recipe; /* of an object or a floor */
} Piece;

/* The pieces of one stroke, in the order that they should be seen to come or go. There are too many
 * for an event each. */
typedef struct {
    int32_t count;
    Piece pieces[LAY_TILES_MAX];
} Work;

extern const Feature HOME_FEATURE;

/* That of the step's HOME_LAID or HOME_CLEARED. It is not saved. */
const Work *home_last_work(const Sim *sim);

/* The rules change every tile at once. This is how many ticks later a piece is seen and heard. */
static inline int32_t work_delay(int32_t index, int32_t count) {
    return index * MIN(3 * count, TICKS_PER_SECOND) / count;
}

/* Whether the player is sitting, and on which tile. Their feet stay where they stood. */
bool home_seat(const Sim *sim, TilePoint *seat);

/* How many of an item were refunded to a full pack. They come into it as it has room. */
int32_t home_spare(const Sim *sim, ItemId item);

/* What a vault or a person should teach next, with inventory_learn; RECIPE_NONE once all are
 * known. */
RecipeId home_next_recipe(const Sim *sim);
