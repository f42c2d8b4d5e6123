/* What shows from afar that someone is worth a visit: a `!` for what must not be missed, and a wish
 * for an errand that they would ask. */
#pragma once

#include "render/scene/drawing.h"
#include "sim/features/people/people.h"

void bubbles_draw(const Drawing *drawing, const Person *person, SDL_Point feet);
/* At the windows of huts whose dwellers are not among those out of doors. */
void bubbles_draw_huts(const Drawing *drawing, const Bystanders *outside);
