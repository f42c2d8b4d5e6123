/* The games that are played on the open land, and their rounds. Saves hold these ids: add to them,
 * never renumber. */
#pragma once

#include <stdbool.h>

#include "content/animals.h"
#include "content/sentences.h"

typedef enum {
    GAME_NONE = 0,
    GAME_PAGES = 1,    /* catch what the wind has taken */
    GAME_FLOCK = 2,    /* drive sheep into the fold */
    GAME_LAMPS = 3,    /* have them all alight at once */
    GAME_SURVEY = 4,   /* find what is buried, by its distance from pegs */
    GAME_BELLS = 5,    /* work out a peal from how each try is marked */
    GAME_RACE = 6,     /* round flags, against an animal */
    GAME_REGATTA = 7,  /* the same round buoys */
    GAME_TRAIL = 8,    /* follow prints from one to the next */
    GAME_MEADOW = 9,   /* mow round the nests, by how many each mown tile touches */
    GAME_STRINGS = 10, /* join the poles, each by its number of strings */
    GAME_COUNT
} GameId;

/* Each changes one rule of one game. */
typedef enum {
    TWIST_GUSTY = 1 << 0,    /* pages: they never lie still for long */
    TWIST_GOATS = 1 << 1,    /* flock: every third is a goat, which follows and cannot be driven */
    TWIST_LAMBS = 1 << 2,    /* flock: every third is a lamb, which is shy from further off */
    TWIST_WICKS = 1 << 3,    /* lamps: some hold less oil, and must be left till last */
    TWIST_TORTOISE = 1 << 4, /* lamps: two are carried about */
    TWIST_NO_RINGS = 1 << 5, /* survey: a peg gives only its number */
    TWIST_TOGETHER = 1 << 6, /* survey: a peg tells of whichever is nearest */
    TWIST_BACKWARD = 1 << 7, /* trail: prints point back */
    TWIST_COUNTED = 1 << 8,  /* bells: a try's marks do not say which bell each is for */
    TWIST_SLALOM = 1 << 9,   /* a course: sharp turns */
    TWIST_FAINT = 1 << 10,   /* trail: prints show only from close by */
    TWIST_REPEATS = 1 << 11, /* bells: one may come more than once in the peal */
    TWIST_CROSSWISE = 1 << 12, /* meadow: a number counts two tiles along its row and column */
    TWIST_LEAPS = 1 << 13,     /* meadow: it counts those a knight's move away */
    TWIST_WEATHERED = 1 << 14, /* strings: every fourth pole has lost its number */
    TWIST_SINGLE = 1 << 15,    /* strings: no two side by side */
} Twist;

enum { GAME_LEVELS = 4, ROUNDS_MAX = 3, PIECES_MAX = 40, PEAL_MAX = 5 };

typedef struct {
    int32_t pieces; /* 0 for no such round */
    uint32_t twists;
    SentenceId rule; /* said as it begins */
    /* Hops of a page; bells in the peal; a rival's pace, in hundredths; or how many times a meadow
     * or the strings should take more than a glance. */
    int32_t measure;
    AnimalId animal; /* the rival, or what is tracked */
} RoundInfo;

typedef struct {
    bool roams;       /* along a course, where the others keep to one room */
    SentenceId score; /* while it is played */
    RoundInfo rounds[GAME_LEVELS][ROUNDS_MAX];
} GameInfo;

/* Whether it is won by thinking, and so has hints and a prize for needing none. */
static inline bool game_is_a_puzzle(GameId id) {
    return id == GAME_BELLS || id == GAME_MEADOW || id == GAME_STRINGS;
}

/* Whether its field is full of them, and must be kept clear of prompts and arrows. */
static inline bool game_has_numbers(GameId id) {
    return id == GAME_MEADOW || id == GAME_STRINGS;
}

extern const GameInfo GAMES[GAME_COUNT];

int32_t game_rounds(GameId game, int32_t level);
