/* Carrying out plans, by the use key or by a drag. Refunds go to the Home's `spare`. */
#pragma once

#include "sim/feature.h"

void laying_obey_lay(Sim *sim, Command command);
void laying_obey_clear(Sim *sim, Command command);

/* Where a piece can go, it comes before the uses of what it would replace or lie beneath. */
bool laying_consider_building_over(const Sim *sim, Prospect *prospect);
bool laying_consider_building(const Sim *sim, Prospect *prospect);
void laying_build(Sim *sim, const Prospect *prospect);

bool laying_consider_taking_up(const Sim *sim, Prospect *prospect);
void laying_take_up(Sim *sim, const Prospect *prospect);
