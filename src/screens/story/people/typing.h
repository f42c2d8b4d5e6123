/* Words that come a letter at a time, and rest at stops. A Typing is a plain value. */
#pragma once

#include "words/words.h"

typedef struct {
    Words words;
    size_t offset; /* of the next letter */
    int letters;   /* that show */
    int rest;      /* ticks before the next */
} Typing;

/* True if a syllable should be heard. */
bool typing_tick(Typing *typing);
void typing_finish(Typing *typing);

static inline bool typing_is_done(const Typing *typing) {
    return typing->words.text[typing->offset] == '\0';
}
