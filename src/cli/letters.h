/* The letters that `tiles` prints. They are looked up many at a time, or spelling a tile would cost
 * a good part of making it. A Letters is a plain value. */
#pragma once

#include <stddef.h>

#include "content/tile.h"

typedef enum { LAYER_TOP, LAYER_GROUND, LAYER_WALK } Layer;

/* One vector instruction looks things up in a table of this size. */
enum {
    LETTERS_A_TABLE = 16,
    OBJECT_TABLES = (OBJECT_COUNT + LETTERS_A_TABLE - 1) / LETTERS_A_TABLE
};

typedef struct {
    char grounds[LETTERS_A_TABLE];
    char objects[OBJECT_TABLES * LETTERS_A_TABLE]; /* 0 where the ground's letter shows */
} Letters;

Letters letters_of(Layer layer);
void letters_spell(const Letters *letters, const uint8_t *grounds, const uint8_t *objects,
                   size_t count, char *text);
