/* A language, as whole sentences with named places for their parts, so that a translation can put
 * them in its own order. In a sentence, *stars* go round key words, and {name} stands for a fact:
 * see the table in words.c. {name2} is the second fact of that kind, and so on.
 * Bars part|several wordings, of which FACT_WORDING picks one. */
#pragma once

#include "content/sentences.h"

typedef struct {
    const char *text;
    const char *singular; /* where a count of 1 needs other words; else NULL */
} Sentence;

extern const Sentence ENGLISH[SENTENCE_COUNT];
