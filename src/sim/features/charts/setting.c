/* Setting the puzzle: a pool of fair clues is drawn up, and hands are dealt from it until one
 * leaves a single square and needs every clue to do so. */
#include "sim/features/charts/puzzle.h"

enum {
    POOL_SIZE = 160,
    DRAWS_A_CLUE = 12, /* of one kind, so that the kinds that seldom fit are not crowded out */
    DEALS = 400,
    MENTIONS_MAX = 2,  /* clues that speak of one symbol */
    COUNTED_LEAST = 3, /* squares of a symbol, for counting them to be of interest */
};

typedef struct {
    int32_t side, count;
    ClaimKind last_kind;
    ClueForm forms[CHART_CLUES_MAX];
} Syllabus;

static const Syllabus SYLLABUS[CHART_LEVELS] = {
    {5, 4, CLAIM_BEYOND, {CLUE_PLAIN}},
    {6, 5, CLAIM_AS_NEAR, {CLUE_PLAIN}},
    {6, 5, CLAIM_ROW_RICHER, {CLUE_EITHER}},
    {7, 6, CLAIM_ROW_RICHER, {CLUE_IF, CLUE_EITHER}},
};

typedef struct {
    ChartClue clue;
    Squares allows, doubts;
    uint32_t kinds, symbols; /* a bit for each that it uses */
} Card;

typedef struct {
    const ChartGrid *grid;
    const Syllabus *syllabus;
    Random *dice;
    Symbol symbols[SYMBOL_COUNT]; /* those on the grid */
    uint32_t symbol_count;
    Card pool[POOL_SIZE];
    uint32_t pool_count;
} Setter;

int32_t chart_side_at(int32_t level) {
    return SYLLABUS[level].side;
}

/* Whether it is worth saying, and cannot be taken two ways. */
static bool is_sensible(const ChartGrid *grid, Claim claim) {
    Squares these = grid_find(grid, claim.symbol);
    Squares those = claim_has_other(claim.kind) ? grid_find(grid, claim.other) : 0;
    bool counts = claim.kind == CLAIM_TOUCH_COUNT || claim.kind >= CLAIM_TOUCHES_MORE;
    if (counts && (claim.symbol >= SYMBOL_LANDMARKS || bits_count(these) < COUNTED_LEAST)) {
        return false;
    }
    if (claim.kind == CLAIM_TOUCHES_MORE &&
        (claim.other >= SYMBOL_LANDMARKS || bits_count(those) < COUNTED_LEAST)) {
        return false;
    }
    int32_t squares = grid->side * grid->side;
    int32_t left = bits_count(claim_allows(grid, claim));
    return !(these & those) && 4 * left >= squares && 4 * left <= 3 * squares;
}

static bool draw_claim(const Setter *setter, ClaimKind kind, Claim *claim) {
    for (int32_t draws = 0; draws < DRAWS_A_CLUE; draws++) {
        *claim = (Claim){.kind = kind};
        claim->symbol = setter->symbols[random_below(setter->dice, setter->symbol_count)];
        if (claim_has_other(kind)) {
            claim->other = setter->symbols[random_below(setter->dice, setter->symbol_count)];
        }
        claim->denied = claim_can_be_denied(kind) && random_below(setter->dice, 2);
        if (kind == CLAIM_STEPS || kind == CLAIM_WITHIN) {
            claim->number = random_between(setter->dice, 2, 4);
        } else if (kind == CLAIM_TOUCH_COUNT) {
            claim->number = random_between(setter->dice, 1, 3);
        } else if (kind == CLAIM_BEYOND) {
            claim->number = 2 * random_between(setter->dice, 0, 3);
        }
        if (is_sensible(setter->grid, *claim)) {
            return true;
        }
    }
    return false;
}

static uint32_t symbols_of(Claim claim) {
    return (1U << claim.symbol | 1U << claim.other) & ~(1U << SYMBOL_NONE);
}

/* The halves of a double clue are short ones, about different things. */
static bool draw_card(const Setter *setter, ClueForm form, Card *card) {
    static const ClaimKind SHORT[] = {CLAIM_TOUCHES, CLAIM_IN_LINE, CLAIM_WITHIN, CLAIM_BEYOND};
    *card = (Card){.clue.form = form};
    Claim *claims = card->clue.claims;
    if (form == CLUE_PLAIN) {
        ClaimKind kind = random_below(setter->dice, setter->syllabus->last_kind + 1);
        card->kinds = 1U << kind;
        return draw_claim(setter, kind, claims);
    }
    for (size_t i = 0; i < 2; i++) {
        if (!draw_claim(setter, SHORT[random_below(setter->dice, COUNT_OF(SHORT))], &claims[i])) {
            return false;
        }
    }
    return claims[0].symbol != claims[1].symbol && claims[0].kind != claims[1].kind &&
           !(claims[0].denied && claims[1].denied);
}

static void fill_pool(Setter *setter) {
    const ChartGrid *grid = setter->grid;
    int32_t squares = grid->side * grid->side;
    for (int32_t i = 0; i < POOL_SIZE; i++) {
        Card *card = &setter->pool[setter->pool_count];
        if (draw_card(setter, setter->syllabus->forms[i % setter->syllabus->count], card)) {
            card->allows = clue_allows(grid, card->clue);
            card->doubts = clue_doubts(grid, card->clue);
            card->symbols = symbols_of(card->clue.claims[0]) | symbols_of(card->clue.claims[1]);
            int32_t left = bits_count(card->allows);
            setter->pool_count += 3 * left >= squares && 5 * left <= 4 * squares;
        }
    }
}

/* The last card is the newest. It must bring something new, and leave each of the rest needed. */
static bool is_good_hand(const Setter *setter, const Card *const *hand, int32_t count) {
    const Card *newest = hand[count - 1];
    Squares left = newest->allows;
    Squares arguable = newest->allows | newest->doubts;
    uint32_t mentioned[MENTIONS_MAX] = {0}; /* once or more, twice or more */
    for (int32_t i = 0; i < count - 1; i++) {
        if (hand[i]->kinds & newest->kinds) {
            return false;
        }
        left &= hand[i]->allows;
        arguable &= hand[i]->allows | hand[i]->doubts;
        mentioned[1] |= mentioned[0] & hand[i]->symbols;
        mentioned[0] |= hand[i]->symbols;
    }
    int32_t to_come = setter->syllabus->count - count;
    if ((mentioned[1] & newest->symbols) ||
        (to_come == 0 ? bits_count(arguable) != 1 : bits_count(left) <= 2 * to_come)) {
        return false;
    }
    for (int32_t without = 0; without < count; without++) {
        Squares others = grid_all(setter->grid);
        for (int32_t i = 0; i < count; i++) {
            others &= i == without ? others : hand[i]->allows;
        }
        if (bits_count(others & ~left) <= to_come) {
            return false;
        }
    }
    return true;
}

static bool deal(const Setter *setter, ChartSquare answer, const Card **hand) {
    for (int32_t count = 0; count < setter->syllabus->count; count++) {
        uint32_t first = random_below(setter->dice, setter->pool_count);
        bool good = false;
        for (uint32_t i = 0; i < setter->pool_count && !good; i++) {
            const Card *card = hand[count] = &setter->pool[(first + i) % setter->pool_count];
            good = card->clue.form == setter->syllabus->forms[count] &&
                   squares_have(card->allows & ~card->doubts, answer) &&
                   is_good_hand(setter, hand, count + 1);
        }
        if (!good) {
            return false;
        }
    }
    return true;
}

static ChartSquare draw_square(Squares among, Random *dice) {
    for (uint32_t skipped = random_below(dice, (uint32_t)bits_count(among)); skipped > 0;
         skipped--) {
        among = bits_without_first(among);
    }
    return bits_first(among);
}

bool chart_set_clues(ChartPuzzle *puzzle, int32_t level, Squares hiding, Random *dice) {
    Setter setter = {&puzzle->grid, &SYLLABUS[level], .dice = dice};
    for (Symbol symbol = SYMBOL_NONE + 1; symbol < SYMBOL_COUNT; symbol++) {
        int32_t count = bits_count(grid_find(&puzzle->grid, symbol));
        setter.symbols[setter.symbol_count] = symbol;
        setter.symbol_count += count >= (symbol == SYMBOL_ANY_LANDMARK ? COUNTED_LEAST : 1);
    }
    if (setter.symbol_count == 0 || hiding == 0) {
        return false;
    }
    fill_pool(&setter);
    for (int32_t deals = 0; deals < DEALS && setter.pool_count > 0; deals++) {
        const Card *hand[CHART_CLUES_MAX];
        puzzle->answer = draw_square(hiding, dice);
        if (deal(&setter, puzzle->answer, hand)) {
            puzzle->count = setter.syllabus->count;
            for (int32_t i = 0; i < puzzle->count; i++) {
                int32_t place = random_between(dice, 0, i);
                puzzle->clues[i] = puzzle->clues[place];
                puzzle->clues[place] = hand[i]->clue;
            }
            return true;
        }
    }
    return false;
}
