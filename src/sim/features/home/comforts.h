/* What furniture is for: napping, sitting and admiring. */
#pragma once

#include "sim/feature.h"

/* By night a bed is rested in as a fire is. */
bool comforts_consider_napping(const Sim *sim, Prospect *prospect);
void comforts_nap(Sim *sim, const Prospect *prospect);

bool comforts_consider_sitting(const Sim *sim, Prospect *prospect);
void comforts_sit(Sim *sim, const Prospect *prospect);
/* Hurries the sky for one who sits, and stands them up when they do anything else. */
void comforts_tick(Sim *sim);

bool comforts_consider_admiring(const Sim *sim, Prospect *prospect);
void comforts_admire(Sim *sim, const Prospect *prospect);
