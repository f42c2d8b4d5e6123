/* News of a find, one card at a time beneath the position. Cards are a plain value that the Notices
 * hold; ages are in ticks. */
#pragma once

#include "screens/common/wording.h"
#include "screens/play/fader.h"

enum { CARDS_MAX = 12 };

typedef struct {
    SpriteId icon;
    int cell;
    const char *heading; /* NULL for a plain line, which is no reward */
    Phrase name;
    const char *about; /* may be NULL */
    int others;        /* of its kind that came with it */
    ItemId item;       /* whose uses it tells */
    int64_t stale_at;  /* the tick after which news of a passing sight is not worth showing; or 0 */
    AnimalId animal;   /* that is pointed out while it shows */
    SoundId sound;
    int32_t chapter; /* whose title it is, in place of all the rest; or 0 */
} Card;

typedef struct {
    Card list[CARDS_MAX]; /* the first is showing */
    size_t count;
    int32_t age;
    IdSet carried; /* items that have been, since the world was opened */
    IdSet unseen;  /* animals new to the journal, whose cards wait until one is in the picture */
    SDL_Rect band; /* of a title, which stays put once it can be read */
    Fader fader;
} Cards;

/* Of zeroed Cards: what is carried already is no news. */
void cards_init(Cards *cards, const Sim *sim);
/* `prizes` is false while something else is showing items and recipes as they are won. A tool has
 * its card even then. */
void cards_hear(Cards *cards, const Sim *sim, const Events *events, bool prizes);
/* Call once a tick: this while they may show... */
void cards_tick(Cards *cards, const App *app);
/* ...and this while something else has the player's eye. One that was barely seen starts again. */
void cards_wait(Cards *cards, const Sim *sim);
/* Sends the one that is showing on its way. False if there is none. */
bool cards_skip(Cards *cards);
void cards_draw(Cards *cards, App *app, SDL_Rect above);
