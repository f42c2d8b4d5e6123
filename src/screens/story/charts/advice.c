#include "screens/story/charts/advice.h"

const char *advice_on_chart(const Chart *chart) {
    int32_t unread = chart_count_notes(chart, NOTE_UNREAD);
    if (chart->chosen != CHART_NO_SQUARE) {
        return unread > 0 ? "A gamble: if you miss, the bonus is lost."
                          : "The pointer leads to the square that you chose.";
    }
    if (chart_count_notes(chart, NOTE_FLOUTED) > 0) {
        return "Your dig broke a clue. Go back to its note.";
    }
    if (!chart_allows_digging(chart)) {
        return "Find all the notes before you dig again.";
    }
    if (unread > 0) {
        return unread == chart->puzzle.count ? "Something is buried in one of these squares."
                                             : "Cross out the squares that break a clue.";
    }
    switch (bits_count(chart_standing(chart))) {
    case 0:
        return "None is left, so one cross is wrong.";
    case 1:
        return "One square is left. Go and dig!";
    default:
        return "Just one square fits every clue. Cross out the rest.";
    }
}

static const char *advice_on_claim(ClaimKind kind) {
    switch (kind) {
    case CLAIM_TOUCHES:
    case CLAIM_TOUCH_COUNT:
    case CLAIM_TOUCHES_MORE:
        return "A square touches the eight round it, by a side or a corner.";
    case CLAIM_STEPS:
    case CLAIM_WITHIN:
    case CLAIM_NEARER:
    case CLAIM_AS_NEAR:
        return "A step is one square up, down, left or right, and never diagonal.";
    case CLAIM_BEYOND:
        return "North is up and east is right. Being level does not count.";
    case CLAIM_DIAGONAL:
        return "A diagonal runs from corner to corner, as far as the edge.";
    default:
        return "A row runs across the whole chart, and a column down it.";
    }
}

const char *advice_on_clue(ChartClue clue) {
    switch (clue.form) {
    case CLUE_EITHER:
        return "Cross out the squares that fit both halves, and those that fit neither.";
    case CLUE_IF:
        return "Cross out only the squares that fit the first half and not the second.";
    default:
        return advice_on_claim(clue.claims[0].kind);
    }
}
