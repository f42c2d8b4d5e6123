/* Keeps building from shutting anyone in. It looks WAYS_MARGIN tiles round a stroke; an enclosure
 * larger than that is a country of its own, and the hammer opens it. */
#pragma once

#include "sim/features/home/plan.h"

enum { WAYS_MARGIN = 32 };

/* Whether visitors or travellers come to the tile south of it. */
bool ways_has_doorstep(ObjectId object);
/* Why the plan may not be carried out: it would close in the player, a travel point or a landmark's
 * doorstep, for all that the axe, pick and boat can do. SAY_NOTHING if it would not. */
SentenceId ways_shut_by(const Plan *plan, const Sim *sim);
