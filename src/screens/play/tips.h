/* One-line lessons for a newcomer, one at a time, each when it is first of use and with the keys
 * that are really bound. A tip goes once it has been acted on or had its time, and is not taught
 * again. The play screen owns the Tips, which start as zero but for `seen`. */
#pragma once

#include "screens/play/fader.h"

/* In order of urgency. The settings keep these numbers, so add at the end. */
typedef enum {
    TIP_NONE,
    TIP_MOVE,
    TIP_SIGNPOST,
    TIP_CHOP,
    TIP_BOAT,
    TIP_BRIDGE,
    TIP_RUN,
    TIP_MAP,
    TIP_PICK,
    TIP_TRAVEL,
    TIP_TORCH,
    TIP_BERRIES,
    TIP_JOURNAL,
    TIP_SAVE,
    TIP_POSTCARD,
    TIP_HELP,
    TIP_STORY,
    TIP_WISH,
    TIP_ROD,
    TIP_SITTER,
    TIP_COUNT
} TipId;

typedef struct {
    TipId showing;
    int32_t age, left; /* ticks */
    int32_t rest;      /* until the next may show */
    int *seen;         /* a bit for each TipId, borrowed from the settings */
    int seen_here;     /* likewise, of those that each world teaches again */
    bool offers_story; /* and has yet to: see App */
    Fader fader;
} Tips;

void tips_tick(Tips *tips, const Sim *sim);
/* The player has opened what that action opens. */
void tips_hear_action(Tips *tips, Action action);
void tips_draw(Tips *tips, App *app);
