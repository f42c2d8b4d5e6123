/* What the numbers on the poles prove. */
#include "sim/features/games/strings.h"

#include "puzzles/bits.h"

enum { SPANS = POLES_MAX * STRUNG_WAYS };

/* A bit for each span, by its pole and then its way. */
typedef uint64_t Spans;

typedef struct {
    const Game *game;
    Spans all, at[POLES_MAX], across[SPANS];
} Layout;

/* The fewest and the most strings that each span can have. */
typedef struct {
    int8_t least[SPANS], most[SPANS];
} Bounds;

/* The first of those from that place on, or SPANS. */
static int32_t next_of(Spans spans, int32_t place) {
    return place < SPANS && spans >> place != 0 ? place + bits_first(spans >> place) : SPANS;
}

#define EACH_SPAN(span, spans)                                                                     \
    for (int32_t span = next_of(spans, 0); (span) < SPANS; (span) = next_of(spans, (span) + 1))

static Span span_of(int32_t place) {
    return (Span){place / STRUNG_WAYS, (StrungWay)(place % STRUNG_WAYS)};
}

static Layout layout_of(const Game *game) {
    Layout layout = {.game = game};
    for (int32_t span = 0; span < game->count * STRUNG_WAYS; span++) {
        int32_t far = strings_far_pole(game, span_of(span));
        if (far == NO_POLE) {
            continue;
        }
        EACH_SPAN (other, layout.all) {
            if (strings_cross(game, span_of(span), span_of(other))) {
                layout.across[span] |= bit_at(other);
                layout.across[other] |= bit_at(span);
            }
        }
        layout.all |= bit_at(span);
        layout.at[span_of(span).pole] |= bit_at(span);
        layout.at[far] |= bit_at(span);
    }
    return layout;
}

static Spans spans_over(const Layout *layout, const int8_t counts[SPANS]) {
    Spans spans = 0;
    EACH_SPAN (span, layout->all) {
        spans |= (Spans)(counts[span] > 0) << span;
    }
    return spans;
}

/* Whether those spans join every pole up. */
static bool join_up(const Layout *layout, Spans spans) {
    Spans reached = layout->at[0] & spans;
    int32_t joined = 0;
    for (Spans before = 0; before != reached;) {
        before = reached;
        joined = 0;
        for (int32_t pole = 0; pole < layout->game->count; pole++) {
            if (layout->at[pole] & reached) {
                reached |= layout->at[pole] & spans;
                joined++;
            }
        }
    }
    return joined == layout->game->count;
}

/* What each number says by itself, and what cannot cross. False if they cannot all be met. */
static bool narrow(const Layout *layout, Bounds *bounds) {
    for (bool changed = true; changed;) {
        Spans strung = spans_over(layout, bounds->least);
        changed = false;
        for (int32_t pole = 0; pole < layout->game->count; pole++) {
            int32_t number = layout->game->pieces[pole].kind;
            int32_t short_by = number == POLE_UNNUMBERED ? POLE_STRINGS_MAX : number;
            int32_t to_spare = -MAX(number, 1);
            EACH_SPAN (span, layout->at[pole]) {
                short_by -= bounds->least[span];
                to_spare += bounds->most[span];
            }
            EACH_SPAN (span, layout->at[pole]) {
                int32_t least = MAX(bounds->least[span], bounds->most[span] - to_spare);
                int32_t most = layout->across[span] & strung
                                   ? 0
                                   : MIN(bounds->most[span], bounds->least[span] + short_by);
                if (least > most) {
                    return false;
                }
                changed = changed || least != bounds->least[span] || most != bounds->most[span];
                bounds->least[span] = (int8_t)least;
                bounds->most[span] = (int8_t)most;
            }
        }
    }
    return join_up(layout, spans_over(layout, bounds->most));
}

/* Rules out one end of one span's range, by supposing it. */
static bool suppose(const Layout *layout, Bounds *bounds) {
    EACH_SPAN (span, layout->all) {
        for (int32_t high = 0; high <= 1 && bounds->least[span] < bounds->most[span]; high++) {
            Bounds trial = *bounds;
            trial.least[span] = trial.most[span] = (high ? bounds->most : bounds->least)[span];
            if (!narrow(layout, &trial)) {
                bounds->least[span] = (int8_t)(bounds->least[span] + !high);
                bounds->most[span] = (int8_t)(bounds->most[span] - high);
                return true;
            }
        }
    }
    return false;
}

int32_t strings_solve(const Game *game, Stringing *solution) {
    Layout layout = layout_of(game);
    Bounds bounds = {{0}, {0}};
    int32_t supposed = 0;
    int32_t open = 0;
    EACH_SPAN (span, layout.all) {
        bounds.most[span] = (int8_t)strings_most(game);
    }
    bool possible = narrow(&layout, &bounds);
    for (; possible && suppose(&layout, &bounds); supposed++) {
        possible = narrow(&layout, &bounds);
    }
    *solution = (Stringing){{{0}}};
    EACH_SPAN (span, layout.all) {
        solution->from[span_of(span).pole][span_of(span).way] = (uint8_t)bounds.least[span];
        open += bounds.least[span] < bounds.most[span];
    }
    return !possible ? -SPANS : open > 0 ? -open : supposed;
}

bool strings_find_fault(const Game *game, TilePoint near, Span *span, int32_t *wanted) {
    Stringing solution;
    int64_t least = INT64_MAX;
    strings_solve(game, &solution);
    for (int32_t place = 0; place < game->count * STRUNG_WAYS; place++) {
        Span each = span_of(place);
        int32_t lacking =
            solution.from[each.pole][each.way] - game->strings.from[each.pole][each.way];
        int64_t far = lacking < 0 ? -1 : tile_distance(game->pieces[each.pole].tile, near);
        if (lacking != 0 && far < least) {
            least = far;
            *span = each;
            *wanted = solution.from[each.pole][each.way];
        }
    }
    return least != INT64_MAX;
}
