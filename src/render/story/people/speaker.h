/* Where someone in a talk is to be seen. */
#pragma once

#include "sim/features/talk/talk.h"

/* Whose page is open; nobody, for a narrator's or with no talk on. */
Who speaker_now(const Sim *sim);
/* Where they stand, or else the door that they answer. False if that is out of earshot. */
bool speaker_find(const Sim *sim, Who who, TilePoint *tile);
/* Whether the talk is that of coming to the great tree, which the view then turns to. */
bool speaker_shows_tree(const Sim *sim);
