/* A player at a vault's puzzle: what they have asked for, and what they are being shown. It begins
 * as zero. */
#pragma once

#include "screens/play/activity.h"
#include "screens/story/vaults/patience.h"
#include "screens/story/vaults/thinker.h"

enum {
    PRIZES_MAX = 4,
    WON_TICKS = 50,                     /* before a win is announced */
    RULE_TICKS = 20 * TICKS_PER_SECOND, /* before an anteroom puts its rule into words */
};

typedef struct {
    Thinker thinker;

    Moves queue; /* pressed or clicked, and not yet made */
    int32_t next;
    bool has_order;
    Command order; /* waits for its board to be made */
    int32_t busy;  /* ticks until the last move has shown */
    int32_t held;  /* ticks that a direction or undo has been held */
    Move holding;
    int32_t asked_grade; /* that a second press would change to */

    bool wants_hint, has_hint;
    PuzzleHint hint;
    Moves route;           /* that the hint shows */
    int32_t puzzled_ticks; /* on this board, up to RULE_TICKS */
    int32_t refusal_left;  /* ticks for which a click is said to have led nowhere */
    Patience patience;
    bool stuck;
    int32_t won_ticks;
    Held prizes[PRIZES_MAX];
    int32_t prize_counts[PRIZES_MAX], prize_count;
} Sitting;

/* Draws all that lies over the room. Returns an action that was clicked, or ACTION_COUNT. */
Action sitting_draw(const Sitting *sitting, App *app, const VaultRoom *room);
/* The column and row under the mouse. */
SDL_Point sitting_pointed(const App *app, const Board *board);
void sitting_draw_pips(App *app, int32_t grade, int x, int y);

extern const char *const PUZZLE_NAMES[PUZZLE_KIND_COUNT];
