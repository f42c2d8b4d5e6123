/* The nine grounds. Saves hold these ids: add to them, never renumber. */
#pragma once

#include <stdint.h>

typedef enum {
    GROUND_DEEP = 0,
    GROUND_SHALLOW = 1,
    GROUND_SAND = 2,
    GROUND_DIRT = 3,
    GROUND_STONE = 4,
    GROUND_MARSH = 5,
    GROUND_GRASS = 6,
    GROUND_SNOW = 7,
    GROUND_ROCK = 8,
    GROUND_COUNT
} GroundId;

/* What a tile is to someone on foot. */
typedef enum { FOOTING_FREE, FOOTING_WATER, FOOTING_BLOCKED, FOOTING_COUNT } Footing;

/* A second look for a ground, which changes nothing but the picture. */
typedef enum {
    COVER_PLAIN = 0,
    COVER_LUSH = 1,  /* grass: a darker patch */
    COVER_WOODS = 2, /* grass: forest floor */
    COVER_PEAK = 3,  /* rock: an upper tier */
    COVER_COUNT
} CoverId;

typedef struct {
    const char *name;
    char letter;
    Footing footing;
    uint32_t colour; /* 0xRRGGBB, on maps */
} GroundInfo;

extern const GroundInfo GROUNDS[GROUND_COUNT];
extern const char FOOTING_LETTERS[FOOTING_COUNT];
