/* Poles are joined to the next in their row or column by one string or two, which never cross. A
 * pole's `kind` is how many it wants, and it is done when it has them; but the last is not done
 * until all are joined up in one. There is one way, which can be found with no guess. */
#pragma once

#include "sim/features/games/games.h"

enum { POLE_STRINGS_MAX = 8, NO_POLE = -1, POLE_UNNUMBERED = 0 /* it wants any */ };

/* Between two poles. */
static inline int32_t strings_most(const Game *game) {
    return game_has_twist(game, TWIST_SINGLE) ? 1 : 2;
}

/* The way from a pole to the next. */
typedef struct {
    int32_t pole;
    StrungWay way;
} Span;

/* The pole at its other end, or NO_POLE. */
int32_t strings_far_pole(const Game *game, Span span);
/* False if neither pole is the next from the other. */
bool strings_span_between(const Game *game, int32_t pole, int32_t other, Span *span);
/* The same for the next pole in one of the four directions. */
bool strings_span_toward(const Game *game, int32_t pole, Direction way, Span *span);
bool strings_cross(const Game *game, Span span, Span other);
/* Whether a string that is up lies across it. */
bool strings_is_barred(const Game *game, Span span);
int32_t strings_count_at(const Game *game, int32_t pole);
/* How many more it wants; less than 0 if it has too many. */
int32_t strings_lacking(const Game *game, int32_t pole);
/* A bit for each pole that strings join to that one. */
uint32_t strings_group(const Game *game, int32_t pole);

/* From the numbers alone. Gives how many times a string must be supposed, and followed to where it
 * fails; or less than 0, if that does not settle them all. */
int32_t strings_solve(const Game *game, Stringing *solution);
/* A span that has too many strings; failing that, of those with too few, the nearest to a tile. */
bool strings_find_fault(const Game *game, TilePoint near, Span *span, int32_t *wanted);
