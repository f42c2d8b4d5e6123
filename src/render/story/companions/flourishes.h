/* The particles that companions throw. */
#pragma once

#include "render/scene/effects.h"
#include "sim/features/companions/companions.h"

void flourish_hearts(Effects *effects, TilePoint tile, int count);
/* Plays the sprite once. */
void flourish_frames(Effects *effects, SpriteId sprite, TilePoint tile);
/* One clod, kicked out behind a digger. */
void flourish_earth(Effects *effects, const Beast *beast);
