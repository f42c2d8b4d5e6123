/* Flotsam where it lies, a cross that has been given away, and a chest being dug up. A Digging is a
 * plain value that begins as zero. */
#pragma once

#include "render/story/sea/water.h"

typedef struct {
    PixelPoint at;
    int64_t ends; /* on the scene's clock */
} Digging;

void finds_hear(Digging *digging, Effects *effects, const Sim *sim, Event event);
void finds_lay_out(const Digging *digging, const Drawing *drawing, Figures *figures);
