/* A chart as a puzzle: a grid of symbols, and clues that between them leave one square. It knows
 * nothing of the world. Saves hold every enum here: add to them, never renumber. */
#pragma once

#include "base/random.h"
#include "content/landmarks.h"
#include "puzzles/bits.h"
#include "sim/saying.h"

enum {
    CHART_SIDE_LEAST = 5,
    CHART_SIDE_MAX = 7,
    CHART_STRIDE = 8, /* one column is always empty, so that a shifted set cannot wrap */
    CHART_SQUARES = CHART_STRIDE * CHART_SIDE_MAX,
    CHART_CLUES_MAX = 6,
    CHART_LEVELS = 4,
    CLAIM_NUMBER_MAX = 8,
};

/* Its row times CHART_STRIDE, and its column, both from 0 at the north-west. */
typedef int32_t ChartSquare;
/* A bit for each. */
typedef uint64_t Squares;

/* What is drawn in a square. It has only one. */
typedef enum {
    SYMBOL_NONE = 0,
    SYMBOL_WATER = 1,
    SYMBOL_CRAG = 2,
    SYMBOL_MARSH = 3,
    SYMBOL_WOOD = 4,
    SYMBOL_SAND = 5,
    SYMBOL_ANY_LANDMARK = 6, /* only in a claim */
    SYMBOL_LANDMARKS = 7,    /* plus a LandmarkKind */
    SYMBOL_COUNT = SYMBOL_LANDMARKS + LANDMARK_COUNT
} Symbol;

/* Something that may be so of a square. It touches the eight round it. Steps are by sides, to the
 * nearest square of a symbol. No square touches, or is in line with, itself. */
typedef enum {
    CLAIM_TOUCHES = 0,
    CLAIM_IN_LINE = 1,       /* by row or column */
    CLAIM_STEPS = 2,         /* exactly `number` */
    CLAIM_WITHIN = 3,        /* `number` steps */
    CLAIM_NEARER = 4,        /* to `symbol` than to `other` */
    CLAIM_BEYOND = 5,        /* further than all of them toward the Direction `number` */
    CLAIM_TOUCH_COUNT = 6,   /* exactly `number` */
    CLAIM_BETWEEN = 7,       /* `symbol` and `other`, along one row or column */
    CLAIM_DIAGONAL = 8,      /* as a bishop moves */
    CLAIM_AS_NEAR = 9,       /* to `symbol` as to `other` */
    CLAIM_TOUCHES_MORE = 10, /* of `symbol` than of `other` */
    CLAIM_ROW_RICHER = 11,   /* its row has more of them than its column */
    CLAIM_KIND_COUNT
} ClaimKind;

typedef struct {
    ClaimKind kind;
    bool denied; /* only of the kinds for which claim_can_be_denied */
    Symbol symbol, other;
    int32_t number;
} Claim;

typedef enum {
    CLUE_PLAIN = 0,  /* the first claim */
    CLUE_EITHER = 1, /* one and not both */
    CLUE_IF = 2,     /* the second, or not the first */
    CLUE_FORM_COUNT
} ClueForm;

typedef struct {
    ClueForm form;
    Claim claims[2];
} ChartClue;

typedef struct {
    int32_t side;
    uint8_t symbols[CHART_SQUARES];
} ChartGrid;

typedef struct {
    ChartGrid grid;
    ChartSquare answer;
    int32_t count;
    ChartClue clues[CHART_CLUES_MAX];
} ChartPuzzle;

static inline ChartSquare chart_square_at(int32_t column, int32_t row) {
    return row * CHART_STRIDE + column;
}

static inline int32_t square_column(ChartSquare square) {
    return square % CHART_STRIDE;
}

static inline int32_t square_row(ChartSquare square) {
    return square / CHART_STRIDE;
}

static inline bool squares_have(Squares squares, ChartSquare square) {
    return squares >> square & 1;
}

#define EACH_SQUARE(square, squares)                                                               \
    for (ChartSquare square = 0; (square) < CHART_SQUARES; (square)++)                             \
        if (squares_have(squares, square))

/* clues.c */
Squares grid_all(const ChartGrid *grid);
Squares grid_find(const ChartGrid *grid, Symbol symbol);
bool claim_can_be_denied(ClaimKind kind);
bool claim_has_other(ClaimKind kind);
Squares claim_allows(const ChartGrid *grid, Claim claim);
Squares clue_allows(const ChartGrid *grid, ChartClue clue);
/* Where a reader who let a square count itself might judge otherwise. */
Squares clue_doubts(const ChartGrid *grid, ChartClue clue);

/* setting.c */
int32_t chart_side_at(int32_t level);
/* Gives a puzzle that has its grid an answer, from among `hiding`, and clues. */
bool chart_set_clues(ChartPuzzle *puzzle, int32_t level, Squares hiding, Random *dice);

/* telling.c */
SentenceId symbol_name(Symbol symbol);
/* Adds at most five sayings. */
void clue_tell(const ChartGrid *grid, ChartClue clue, Speech *speech);
