/* What the HUD says for a while and then takes back: a message to read, discoveries, refusals and
 * the words on a sign nearby. None of it stops play. They take turns: a beacon's flare, any talk,
 * the message, the cards, and last the clue. Notices are a plain value that the play screen owns;
 * zero is nothing to say. Ages are in ticks. */
#pragma once

#include "screens/play/cards.h"
#include "words/words.h"

typedef struct {
    char message[WORDS_BYTES];
    int32_t message_age, message_left;
    TilePoint read_at;
    bool message_high; /* it lies along the top, clear of something low on the canvas */
    bool recapping;    /* it is the story so far */
    bool clue_due;     /* once all else has been read */
    int32_t hush;      /* ticks left in which a beacon's flare has the screen to itself */
    Speech put_by;     /* until the game that is being played is over */
    char refusal[WORDS_BYTES];
    int32_t refusal_left;
    Cards cards;
    Fader message_fader;
} Notices;

/* `prizes` is as for cards_hear. */
void notices_hear(Notices *notices, const App *app, const Events *events, bool prizes);
/* Shows the story so far as a message, if there is any to tell. */
void notices_recap(Notices *notices, const App *app);
void notices_refuse(Notices *notices, const char *text);
void notices_tick(Notices *notices, const App *app);
/* Whether a message is being read that began beside that tile. */
bool notices_speak_of(const Notices *notices, TilePoint tile);
/* Goes on to whatever is next. False if there was nothing to put away. */
bool notices_dismiss(Notices *notices);

/* Cards hang beneath `above`. */
void notices_draw(Notices *notices, App *app, SDL_Rect above);

/* The face of what the player stops to read: talk and messages. */
static inline Face notices_face(const App *app) {
    return app->settings.text_size > TEXT_LARGE ? FACE_HEADING : FACE_TEXT;
}

static inline bool notices_reading(const Notices *notices) {
    return notices->message_left > 0;
}

/* Whether there is a message or something won to attend to, which a tip must wait for. */
static inline bool notices_busy(const Notices *notices) {
    return notices_reading(notices) || notices->clue_due ||
           (notices->cards.count > 0 &&
            (notices->cards.list[0].about || notices->cards.list[0].chapter));
}

/* Whether the goal should leave the top edge clear, for a message or for a beacon's fire. */
static inline bool notices_need_top(const Notices *notices) {
    return notices->hush > 0 || (notices_reading(notices) && notices->message_high);
}
