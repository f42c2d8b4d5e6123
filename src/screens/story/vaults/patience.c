#include "screens/story/vaults/patience.h"

enum {
    LEAST_TICKS = 60 * TICKS_PER_SECOND,
    MOST_TICKS = 240 * TICKS_PER_SECOND,
    RESET_WORTH = 40 * TICKS_PER_SECOND,
    UNDO_WORTH = 3 * TICKS_PER_SECOND,
    OFFER_TICKS = 15 * TICKS_PER_SECOND,
};

void patience_hear(Patience *patience, VaultMoment moment) {
    int32_t worth = moment == VAULT_RESET ? RESET_WORTH : moment == VAULT_UNDONE ? UNDO_WORTH : 0;
    patience->setback = MIN(patience->setback + worth, MOST_TICKS);
}

void patience_tick(Patience *patience, const VaultRoom *room) {
    if (room->hints > 0) {
        *patience = (Patience){.offered = true}; /* they know the way to it */
    } else if (patience->offered) {
        patience->offer_left = MAX(patience->offer_left - 1, 0);
    } else if (++patience->ticks >= MAX(MOST_TICKS - patience->setback, LEAST_TICKS)) {
        *patience = (Patience){.offer_left = OFFER_TICKS, .offered = true};
    }
}
