/* What the HUD says for a while and then takes back: a message to read, discoveries, refusals and
 * the words on a sign nearby. None of it stops play. Notices are a plain value that the play screen
 * owns; zero is nothing to say. Ages are in ticks. */
#pragma once

#include "screens/play/cards.h"
#include "words/words.h"

typedef struct {
    char message[WORDS_BYTES];
    int32_t message_age, message_left;
    TilePoint read_at;
    bool message_high; /* it lies along the top, because the player was low on the canvas */
    bool clue_due;     /* once the message has been read */
    char refusal[WORDS_BYTES];
    int32_t refusal_left;
    Cards cards;
    Fader message_fader;
} Notices;

void notices_hear(Notices *notices, const App *app, const Events *events);
void notices_refuse(Notices *notices, const char *text);
void notices_tick(Notices *notices, const App *app);
/* False if there is no message, or it is already going. */
bool notices_dismiss(Notices *notices);

/* Cards hang beneath `above`. */
void notices_draw(Notices *notices, App *app, SDL_Rect above);

static inline bool notices_reading(const Notices *notices) {
    return notices->message_left > 0;
}
