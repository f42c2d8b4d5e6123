/* What animals think, over their heads: a bubble with the wish of the moment, and hearts of trust.
 */
#pragma once

#include "render/scene/drawing.h"
#include "sim/features/companions/companions.h"

/* The point just over the head of one whose feet are there. */
SDL_Point thoughts_place(CompanionId id, SDL_Point feet);
/* People think in these too. */
void thoughts_draw_bubble(const Drawing *drawing, SpriteId icon, int cell, SDL_Point over);
void thoughts_draw_wish(const Drawing *drawing, Wish wish, SDL_Point over);
/* A heart a round; that of this round fills as it goes. */
void thoughts_draw_trust(const Drawing *drawing, const Guest *guest, SDL_Point feet);
/* A sprite of 16 x 16, such as a snore. */
void thoughts_draw_mark(const Drawing *drawing, SpriteId sprite, SDL_Point over);
