/* What the numbers of a meadow prove, taken one at a time or two together. */
#include "sim/features/games/meadow.h"

#include <string.h>

#include "puzzles/bits.h"

/* The field has a margin here, so that whatever touches any of it has a place. */
enum {
    MARGIN = MEADOW_REACH,
    ACROSS = FIELD_WIDTH + 2 * MARGIN,
    PLACES = ACROSS * (FIELD_HEIGHT + 2 * MARGIN),
};

/* A bit for each of the meadow's ways from one place. */
typedef uint8_t Ways;

typedef struct {
    int32_t steps[MEADOW_WAYS]; /* from a place to the one that way */
    bool nest[PLACES], mown[PLACES];
    Ways doubtful[PLACES]; /* that lead to tiles not known to be safe or a nest */
    int8_t hidden[PLACES]; /* nests among those */
    int32_t doubts;
    bool mows; /* what is proved safe, and so learns its number; otherwise it is only listed */
    int32_t safe[FIELD_TILES], safe_count;
} Mower;

static int32_t place_of(int32_t index) {
    return (index / FIELD_WIDTH + MARGIN) * ACROSS + index % FIELD_WIDTH + MARGIN;
}

/* A tile comes into doubt with 1, and out of it with -1. */
static void doubt(Mower *mower, int32_t place, int32_t change) {
    mower->doubts += change;
    for (int32_t way = 0; way < MEADOW_WAYS; way++) {
        int32_t beside = place - mower->steps[way];
        mower->doubtful[beside] ^= (Ways)(1U << way);
        mower->hidden[beside] = (int8_t)(mower->hidden[beside] + change * mower->nest[place]);
    }
}

static void settle(Mower *mower, int32_t place) {
    doubt(mower, place, -1);
    if (!mower->nest[place]) {
        mower->mown[place] = mower->mows;
        mower->safe[mower->safe_count++] = place;
    }
}

static void settle_round(Mower *mower, int32_t middle, Ways proved) {
    for (uint64_t left = proved; left != 0; left = bits_without_first(left)) {
        settle(mower, middle + mower->steps[bits_first(left)]);
    }
}

static void begin(Mower *mower, const Game *game, bool mows) {
    TileArea field = game_field(game->match.anchor);
    bool found[PLACES] = {false};
    memset(mower, 0, sizeof *mower);
    mower->mows = mows;
    for (int32_t way = 0; way < MEADOW_WAYS; way++) {
        mower->steps[way] = (int32_t)(meadow_ways(game)[way].y * ACROSS + meadow_ways(game)[way].x);
    }
    for (const GamePiece *nest = game->pieces; nest < game->pieces + game->count; nest++) {
        if (area_contains(field, nest->tile)) {
            mower->nest[place_of(area_index(field, nest->tile))] = true;
            found[place_of(area_index(field, nest->tile))] = nest->done;
        }
    }
    for (int32_t i = 0; i < FIELD_TILES; i++) {
        mower->mown[place_of(i)] = game->hay[i] == HAY_MOWN;
        if (game->hay[i] == HAY_STANDING && !found[place_of(i)]) {
            doubt(mower, place_of(i), 1);
        }
    }
}

static bool has_news(const Mower *mower, int32_t place) {
    return mower->mown[place] && mower->doubtful[place] != 0;
}

static bool read_singly(Mower *mower) {
    int32_t doubts = mower->doubts;
    for (int32_t place = 0; place < PLACES; place++) {
        if (has_news(mower, place) &&
            (mower->hidden[place] == 0 ||
             mower->hidden[place] == bits_count(mower->doubtful[place]))) {
            settle_round(mower, place, mower->doubtful[place]);
        }
    }
    return mower->doubts < doubts;
}

/* Those of a place's doubts that another does not share. */
static Ways own_doubts(const Mower *mower, int32_t place, int32_t other) {
    Ways own = mower->doubtful[place];
    for (uint64_t left = own; left != 0; left = bits_without_first(left)) {
        int32_t step = place + mower->steps[bits_first(left)] - other;
        for (int32_t way = 0; way < MEADOW_WAYS; way++) {
            own ^= (Ways)((step == mower->steps[way]) << bits_first(left));
        }
    }
    return own;
}

/* If one number is more than another by all the tiles that only it touches, those are nests, and
 * the tiles that only the other touches are safe. */
static bool read_together(Mower *mower, int32_t place, int32_t other) {
    Ways own = own_doubts(mower, place, other);
    if (mower->hidden[place] - mower->hidden[other] != bits_count(own)) {
        return false;
    }
    Ways its = own_doubts(mower, other, place);
    settle_round(mower, place, own);
    settle_round(mower, other, its);
    return (own | its) != 0;
}

static bool read_a_pair(Mower *mower) {
    for (int32_t place = 0; place < PLACES; place++) {
        uint64_t left = has_news(mower, place) ? mower->doubtful[place] : 0;
        for (; left != 0; left = bits_without_first(left)) {
            for (int32_t way = 0; way < MEADOW_WAYS; way++) {
                int32_t other = place + mower->steps[bits_first(left)] + mower->steps[way];
                if (other != place && has_news(mower, other) &&
                    read_together(mower, place, other)) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool meadow_prove_safe(const Game *game, TilePoint near, TilePoint *tile) {
    Mower mower;
    TileArea field = game_field(game->match.anchor);
    uint64_t least = UINT64_MAX;
    begin(&mower, game, false);
    while (mower.safe_count == 0 && (read_singly(&mower) || read_a_pair(&mower))) {
    }
    for (int32_t i = 0; i < mower.safe_count; i++) {
        TilePoint each = {field.x + mower.safe[i] % ACROSS - MARGIN,
                          field.y + mower.safe[i] / ACROSS - MARGIN};
        if (tile_distance_squared(each, near) < least) {
            least = tile_distance_squared(each, near);
            *tile = each;
        }
    }
    return mower.safe_count > 0;
}

int32_t meadow_difficulty(const Game *game) {
    Mower mower;
    int32_t pairs = 0;
    int32_t anchor = area_index(game_field(game->match.anchor), game->match.anchor);
    begin(&mower, game, true);
    if (game->hay[anchor] == HAY_STANDING) {
        settle(&mower, place_of(anchor));
    }
    for (bool going = true; going;) {
        if (!read_singly(&mower)) {
            going = read_a_pair(&mower);
            pairs += going;
        }
    }
    return mower.doubts > 0 ? -mower.doubts : pairs;
}
