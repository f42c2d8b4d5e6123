#include "screens/story/album/album.h"
#include "sim/features/fishing/fishing.h"

static AlbumEntry catch_entry(const Sim *sim, int index) {
    static const Colour GROUNDS_OF_WATERS[WATER_COUNT] = {[WATER_RIVER] = COLOUR_WATER_4,
                                                          [WATER_LAKE] = COLOUR_PINE_1,
                                                          [WATER_SHORE] = COLOUR_WATER_5,
                                                          [WATER_SEA] = COLOUR_WATER_3,
                                                          [WATER_CAVE] = COLOUR_STONE_2};
    static const SentenceId MANNERS[CATCH_MANNER_COUNT] = {
        [MANNER_DRIFTING] = SAY_MANNER_DRIFTING, [MANNER_DARTING] = SAY_MANNER_DARTING,
        [MANNER_DIVING] = SAY_MANNER_DIVING,     [MANNER_LEAPING] = SAY_MANNER_LEAPING,
        [MANNER_WEAVING] = SAY_MANNER_WEAVING,   [MANNER_HEAVY] = SAY_MANNER_HEAVY};
    CatchId id = (CatchId)(index + 1);
    const CatchInfo *info = &CATCHES[id];
    CatchRecord record = fishing_of(sim)->records[id];
    AlbumEntry entry = {{info->sprite, 0, record.count > 0, GROUNDS_OF_WATERS[info->water]},
                        record.clean,
                        .name = info->name};
    if (record.count > 0) {
        speech_add(&entry.about, SAYING(info->about));
        speech_add(&entry.about, SAYING_OF(SAY_CATCH_BEST, fact(FACT_COUNT, record.longest)));
        speech_add(&entry.about, SAYING(MANNERS[info->manner]));
    }
    Speech hint = fishing_hint(id);
    for (size_t i = 0; i < hint.count; i++) {
        speech_add(&entry.about, hint.sayings[i]);
    }
    return entry;
}

static bool is_shown(const Sim *sim) {
    return sim_has(sim, ITEM_ROD) || fishing_kinds_caught(sim) > 0;
}

static Transition draw(App *app, SDL_Rect area, PagePlace *place) {
    static const char *const EASES[EASE_MAX + 1] = {"Lively", "Easier", "Never lost"};
    SDL_Rect foot = album_draw(app, area, place, (Album){CATCH_COUNT - 1, 4, catch_entry}, UI_ROW);
    int ease = fishing_of(app->sim)->ease;
    if (ui_choice(app->ui, foot, "The fish are", &ease, EASES, EASE_MAX + 1)) {
        app_step(app, (Command){COMMAND_EASE, .number = ease});
    }
    return SCREEN_STAY;
}

const StoryPage FISHING_PAGE = {"Catches", SPRITE_ICON_FISH, is_shown, .draw = draw};
