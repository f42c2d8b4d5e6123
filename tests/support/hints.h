/* Reads the English of a catch's or a wonder's hint as a player would, without the tables. */
#pragma once

#include "sim/core/sky.h"

bool hint_allows_biome(const char *hint, BiomeId biome);
bool hint_allows_sky(const char *hint, BiomeId biome, Sky sky);
/* Turns the sky to an hour and weather that it asks for. Outdoors only. */
void hint_set_sky(Sim *sim, const char *hint);
