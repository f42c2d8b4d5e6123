/* Asks for a companion's name, and offers the one that it has. */
#pragma once

#include "content/companions.h"
#include "screens/screens.h"

Screen *naming_screen(const Sim *sim, CompanionId id);
