#include "support/hints.h"

#include <string.h>

#include "support/stage.h"

static bool says(const char *hint, const char *words) {
    return strstr(hint, words) != NULL;
}

bool hint_allows_biome(const char *hint, BiomeId biome) {
    bool named = says(hint, "Look " TEXT_MARK);
    return (!named || says(hint, BIOMES[biome].name)) &&
           (!says(hint, "rain") || BIOMES[biome].foul == WEATHER_RAIN);
}

bool hint_allows_sky(const char *hint, BiomeId biome, Sky sky) {
    bool foul = sky.foulness >= SKY_FULL / 2;
    bool dark = sky.daylight < SKY_FULL / 2;
    return (!says(hint, "night") || dark) && (!says(hint, "by day") || !dark) &&
           (!says(hint, "dusk") || (sky.daylight > 0 && sky.daylight < SKY_FULL)) &&
           (!says(hint, "fair") || !foul) &&
           (!says(hint, "rain") || (foul && BIOMES[biome].foul == WEATHER_RAIN));
}

void hint_set_sky(Sim *sim, const char *hint) {
    int32_t hour = says(hint, "night") ? 23 : says(hint, "dusk") ? 5 : 12;
    stage_set_sky(sim, hour * 60, says(hint, "rain"));
}
