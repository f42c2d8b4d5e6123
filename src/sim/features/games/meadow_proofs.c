/* What the numbers of a meadow prove, taken one at a time or two together. */
#include "sim/features/games/meadow.h"

#include <string.h>

#include "puzzles/bits.h"

/* The field has a margin here, so that every neighbour's neighbour has a place. A Window is a bit
 * for each of the places round one, which is at its MIDDLE. */
enum {
    MARGIN = 2,
    ACROSS = FIELD_WIDTH + 2 * MARGIN,
    PLACES = ACROSS * (FIELD_HEIGHT + 2 * MARGIN),
    WINDOW_ACROSS = 8,
    MIDDLE = 3,
};
typedef uint64_t Window;

typedef struct {
    bool nest[PLACES], mown[PLACES];
    Window doubtful[PLACES]; /* neighbours that are not known to be safe or a nest */
    int8_t hidden[PLACES];   /* nests among those */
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
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        int32_t x = DIRECTIONS[way].x;
        int32_t y = DIRECTIONS[way].y;
        int32_t beside = place - y * ACROSS - x;
        mower->doubtful[beside] ^= (Window)1 << ((MIDDLE + y) * WINDOW_ACROSS + MIDDLE + x);
        mower->hidden[beside] = (int8_t)(mower->hidden[beside] + change * mower->nest[place]);
    }
}

static void settle(Mower *mower, int32_t middle, Window proved) {
    for (; proved != 0; proved = bits_without_first(proved)) {
        int32_t bit = bits_first(proved);
        int32_t place =
            middle + (bit / WINDOW_ACROSS - MIDDLE) * ACROSS + bit % WINDOW_ACROSS - MIDDLE;
        doubt(mower, place, -1);
        if (!mower->nest[place]) {
            mower->mown[place] = mower->mows;
            mower->safe[mower->safe_count++] = place;
        }
    }
}

static void begin(Mower *mower, const Game *game, bool mows) {
    TileArea field = game_field(game->match.anchor);
    bool found[PLACES] = {false};
    memset(mower, 0, sizeof *mower);
    mower->mows = mows;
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
            settle(mower, place, mower->doubtful[place]);
        }
    }
    return mower->doubts < doubts;
}

/* If one number is more than another by all the tiles that only it touches, those are nests, and
 * the tiles that only the other touches are safe. */
static bool read_a_pair(Mower *mower) {
    for (int32_t place = 0; place < PLACES; place++) {
        for (int32_t i = 0; has_news(mower, place) && i < 5 * 5; i++) {
            int32_t other = place + (i / 5 - MARGIN) * ACROSS + i % 5 - MARGIN;
            int32_t shift = (i / 5 - MARGIN) * WINDOW_ACROSS + i % 5 - MARGIN;
            Window own = mower->doubtful[place];
            Window its =
                shift < 0 ? mower->doubtful[other] >> -shift : mower->doubtful[other] << shift;
            if (has_news(mower, other) && own != its &&
                mower->hidden[place] - mower->hidden[other] == bits_count(own & ~its)) {
                settle(mower, place, own ^ its);
                return true;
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
        settle(&mower, place_of(anchor), (Window)1 << (MIDDLE * WINDOW_ACROSS + MIDDLE));
    }
    for (bool going = true; going;) {
        if (!read_singly(&mower)) {
            going = read_a_pair(&mower);
            pairs += going;
        }
    }
    return mower.doubts > 0 ? -mower.doubts : pairs;
}
