#include "sim/features/haunts/haunts.h"

bool haunt_has_biome(Haunt haunt, BiomeId biome) {
    return haunt.biomes == 0 || (haunt.biomes >> biome & 1) != 0;
}

/* Day and night each reach a little into twilight. */
static bool is_the_hour(Hours hours, Sky sky) {
    switch (hours) {
    case HOURS_DAY:
        return sky.daylight >= SKY_FULL / 2;
    case HOURS_TWILIGHT:
        return sky.glow > 0;
    case HOURS_NIGHT:
        return sky.daylight <= SKY_FULL / 3;
    default:
        return true;
    }
}

bool haunt_holds(Haunt haunt, BiomeId biome, Sky sky) {
    bool foul = sky.foulness >= SKY_FULL / 2;
    bool weather = haunt.skies == SKIES_RAIN ? foul && BIOMES[biome].foul == WEATHER_RAIN
                                             : haunt.skies == SKIES_ANY || !foul;
    return weather && is_the_hour(haunt.hours, sky) && haunt_has_biome(haunt, biome);
}

void haunt_describe(Haunt haunt, Speech *speech) {
    static const SentenceId HOURS[HOURS_COUNT] = {[HOURS_DAY] = SAY_HAUNT_DAY,
                                                  [HOURS_TWILIGHT] = SAY_HAUNT_TWILIGHT,
                                                  [HOURS_NIGHT] = SAY_HAUNT_NIGHT};
    static const SentenceId SKIES[SKIES_COUNT] = {
        [SKIES_FAIR] = SAY_HAUNT_FAIR, [SKIES_RAIN] = SAY_HAUNT_RAIN};
    Saying where = SAYING(SAY_NOTHING);
    size_t named = 0;
    for (BiomeId biome = 0; biome < BIOME_COUNT && named < 2; biome++) {
        if (haunt.biomes >> biome & 1) {
            where.sentence = named == 0 ? SAY_HAUNT_BIOME : SAY_HAUNT_BIOMES;
            where.facts[named++] = fact(FACT_BIOME, biome);
        }
    }
    const Saying sayings[] = {where, SAYING(HOURS[haunt.hours]), SAYING(SKIES[haunt.skies])};
    for (size_t i = 0; i < COUNT_OF(sayings); i++) {
        if (sayings[i].sentence != SAY_NOTHING) {
            speech_add(speech, sayings[i]);
        }
    }
}

bool patch_next(TileArea area, int32_t *index, PatchPoint *patch) {
    PatchPoint first = patch_of((TilePoint){area.x, area.y});
    PatchPoint last = patch_of((TilePoint){area.x + area.width - 1, area.y + area.height - 1});
    int64_t across = last.x - first.x + 1;
    *patch = (PatchPoint){first.x + *index % across, first.y + *index / across};
    ++*index;
    return patch->y <= last.y;
}

uint64_t haunt_hash(const Sim *sim, RowKind owner, int64_t x, int64_t y) {
    return hash_point(hash_mix(hash_stream(sim->seed.number, STREAM_WILDLIFE), owner), x, y);
}
