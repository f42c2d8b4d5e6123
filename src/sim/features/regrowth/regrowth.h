/* What was picked or cut grows back. Wander remembers only the last 32 such plants, and ripens the
 * oldest to make room; the story remembers all, and its felled trees grow again too. */
#pragma once

#include "sim/feature.h"

enum { SHORT_REGROWTHS_MAX = 32 };

extern const Feature REGROWTH_FEATURE, SHORT_REGROWTH_FEATURE;

typedef struct {
    Place place;
    ObjectId object; /* OBJECT_NONE if the tile was left as it was, and only the wait matters */
    int64_t due;     /* tick */
} Regrowth;

/* For EVENT_SPENT; false if that object does not grow back. */
bool regrowth_of_event(const Sim *sim, Event event, Regrowth *regrowth);
/* Unless something else has taken its place. */
void regrowth_ripen(Sim *sim, Regrowth regrowth);
/* Stores it as the story does. */
void regrowth_keep(Sim *sim, Regrowth regrowth);
/* The same in a world that is in the story already. */
void regrowth_begin(Sim *sim, Regrowth regrowth);
bool regrowth_is_pending(const Sim *sim, Place place);

/* Wander's list, which is empty in the story. */
void short_regrowth_code(Codec *codec, Sim *sim);
