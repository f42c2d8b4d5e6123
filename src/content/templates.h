/* The landmarks, drawn in the letters of the grounds and objects. Worlds depend on every letter.
 *
 *   a space    leaves the land as it is
 *   '          the land's own ground, kept dry and bare
 *   a ground   that ground, bare
 *   an object  stands on the same ground as the letter to its left
 *   2          the biome's typical tree
 *
 * The heart is at TEMPLATE_LEFT, TEMPLATE_ABOVE. Trails meet two rows south of it and go round the
 * keep: the heart's row and all above it, up to TEMPLATE_KEEP columns to each side. Anything
 * outside the keep gives way to a trail, so large objects and all that matters belong inside. */
#pragma once

#include <stddef.h>

#include "content/landmarks.h"

enum {
    TEMPLATE_LEFT = 6,
    TEMPLATE_ABOVE = 4,
    TEMPLATE_WIDTH = 13,
    TEMPLATE_HEIGHT = 9,
    TEMPLATE_KEEP = 3,
    TEMPLATE_BARE = '\'',
    TEMPLATE_TREE = '2',
};

typedef struct {
    char rows[TEMPLATE_HEIGHT][TEMPLATE_WIDTH + 1];
} Template;

typedef struct {
    const Template *templates;
    size_t count;
} TemplateSet;

extern const TemplateSet TEMPLATES[LANDMARK_COUNT];
