/* The land under everything: painted a patch at a time (see painter.h), kept while it is near the
 * canvas, and copied there each frame with its water set moving. A Ground owns those patches. */
#pragma once

#include "render/scene/drawing.h"

typedef struct Ground Ground;

Ground *ground_create(void);
void ground_destroy(Ground *ground);

/* Covers the whole canvas. */
void ground_draw(Ground *ground, const Drawing *drawing);

/* Paints a few of the patches that a canvas at `origin` would need, so that they do not all fall
 * due in the frames of a slide. */
void ground_prepare(Ground *ground, const Drawing *drawing, PixelPoint origin);
