#include "audio/cues/cues.h"
#include "sim/features/materials/materials.h"

static SoundId gathering_sound(ItemId item) {
    static const SoundId SOUNDS_OF[ITEM_COUNT] = {
        [ITEM_STRAW] = SOUND_GATHER_STRAW,   [ITEM_CLAY] = SOUND_GATHER_CLAY,
        [ITEM_SLATE] = SOUND_GATHER_SLATE,   [ITEM_GLASS] = SOUND_GATHER_GLASS,
        [ITEM_SHELLS] = SOUND_GATHER_SHELLS, [ITEM_DRIFTWOOD] = SOUND_GATHER_DRIFTWOOD,
        [ITEM_WOOL] = SOUND_GATHER_WOOL,
    };
    return SOUNDS_OF[item] ? SOUNDS_OF[item] : SOUND_GATHER_SEEDS;
}

/* Each bed has its note, so that a furrow plays up the scale and down again. */
static SoundId harvest_note(TilePoint bed) {
    static const SoundId TUNE[] = {SOUND_HARVEST_D,       SOUND_HARVEST_E, SOUND_HARVEST_F_SHARP,
                                   SOUND_HARVEST_A,       SOUND_HARVEST_B, SOUND_HARVEST_A,
                                   SOUND_HARVEST_F_SHARP, SOUND_HARVEST_E};
    return TUNE[floor_modulo(bed.x + bed.y, COUNT_OF(TUNE))];
}

static SoundId moment_sound(Event event) {
    switch ((GardenMoment)event.subject) {
    case GARDEN_GATHERED:
        return gathering_sound((ItemId)event.amount);
    case GARDEN_LUCKY:
        return SOUND_LUCKY_FIND;
    case GARDEN_DUG:
    case GARDEN_UPROOTED:
        return SOUND_BED_DIG;
    case GARDEN_FILLED:
        return SOUND_BED_FILL;
    case GARDEN_SOWN:
        return SOUND_SOW;
    case GARDEN_HARVESTED:
        return harvest_note(event.tile);
    case GARDEN_PRIZE:
        return SOUND_HARVEST_PRIZE;
    }
    return SOUND_NONE;
}

/* A sound plays once in a step. So giving the garden's own for the events that come with it keeps
 * the usual chime and clatter from covering it. */
SoundId garden_cue(const Sim *sim, Event event) {
    if (event.kind == EVENT_GARDEN) {
        return moment_sound(event);
    }
    const Event *moment = events_find(&sim->events, EVENT_GARDEN);
    bool with_it = moment && moment->subject != GARDEN_LUCKY &&
                   tile_equal(moment->tile, event.tile) &&
                   (event.kind == EVENT_GAINED || event.kind == EVENT_USED);
    return with_it ? moment_sound(*moment) : SOUND_NONE;
}
