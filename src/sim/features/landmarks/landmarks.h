/* What landmarks and chests give: supplies, views, relics and a line of history. */
#pragma once

#include "sim/feature.h"

extern const Feature LANDMARKS_FEATURE;

/* Whether the prospect is aimed at the heart of a landmark, and which. */
bool landmarks_aimed_at(const Sim *sim, const Prospect *prospect, Landmark *landmark);
bool landmarks_has_kind(const Sim *sim, TilePoint tile, LandmarkKind kind);
/* Whether it has something to give that the player has not yet come for. */
bool landmarks_is_unvisited(const Sim *sim, Landmark landmark);

/* One that the player lacks, so every find counts until the set is whole. After that, and in the
 * story, it is crystals. */
void landmarks_give_relic(Sim *sim, TilePoint tile);
/* `line` is any number; it picks one of the kind's lines. */
void landmarks_tell_history(Sim *sim, Landmark landmark, uint64_t line);
