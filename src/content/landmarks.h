/* The kinds of landmark and what each offers. Saves hold these ids: add, never renumber. */
#pragma once

#include "content/objects.h"
#include "content/sentences.h"

typedef enum {
    LANDMARK_CAMP = 0,
    LANDMARK_BEACON = 1,
    LANDMARK_CAVE = 2,
    LANDMARK_RUIN = 3,
    LANDMARK_CIRCLE = 4,
    LANDMARK_SHIPWRECK = 5,
    LANDMARK_HUT = 6,
    LANDMARK_WELL = 7,
    LANDMARK_GREAT_TREE = 8,
    LANDMARK_GROVE = 9,
    LANDMARK_LOOKOUT = 10,
    LANDMARK_OBELISK = 11,
    LANDMARK_STATUE = 12,
    LANDMARK_COUNT
} LandmarkKind;

/* Given once, at the first visit. */
typedef struct {
    bool relic;
    int32_t view; /* rooms around that the map gains */
    Cost supplies;
} Offer;

typedef struct {
    const char *key;   /* one word, for the command line */
    const char *name;  /* "stone circle" */
    SentenceId action; /* what using its heart is called */
    ObjectId heart;    /* stands on the landmark's own tile */
    Offer offer;
} LandmarkInfo;

extern const LandmarkInfo LANDMARKS[LANDMARK_COUNT];
