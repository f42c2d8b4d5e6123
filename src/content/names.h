/* What landmarks are called: a word, set in one of its kind's forms. Worlds depend on the order. */
#pragma once

#include "content/landmarks.h"

/* Both counts of words are prime: see gen/names.c. */
enum { NAME_THINGS = 127, NAME_PEOPLE = 47, NAME_FORMS = 4 };

typedef struct {
    const char *word;
    bool suits_whiskers;
} GivenName;

typedef struct {
    const char *before, *after;
    bool personal; /* takes one of the people, not one of the things */
} NameForm;

extern const char *const THING_WORDS[NAME_THINGS];
extern const GivenName GIVEN_NAMES[NAME_PEOPLE];
extern const NameForm LANDMARK_FORMS[LANDMARK_COUNT][NAME_FORMS];
