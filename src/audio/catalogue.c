#include "audio/catalogue.h"

#include "base/text.h"

const SoundInfo SOUNDS[SOUND_COUNT] = {
    [SOUND_UI_MOVE] = {{"interface/move", 1}, .bus = BUS_EFFECTS},
    [SOUND_UI_ACCEPT] = {{"interface/accept", 1}, .bus = BUS_EFFECTS},
    [SOUND_UI_BACK] = {{"interface/back", 1}, .bus = BUS_EFFECTS},
    [SOUND_UI_TYPE] = {{"interface/type", 4}, .bus = BUS_EFFECTS},
    [SOUND_UI_REFUSE] = {{"interface/refuse", 1}, .bus = BUS_EFFECTS},
    [SOUND_UI_PAGE] = {{"interface/page", 2}, .bus = BUS_EFFECTS},
    [SOUND_UI_SAVED] = {{"interface/saved", 1}, .bus = BUS_EFFECTS},
    [SOUND_UI_SHUTTER] = {{"interface/shutter", 1}, .bus = BUS_EFFECTS},

    [SOUND_STEP_GRASS] = {{"steps/grass", 5}, .bus = BUS_EFFECTS},
    [SOUND_STEP_DIRT] = {{"steps/dirt", 5}, .bus = BUS_EFFECTS},
    [SOUND_STEP_STONE] = {{"steps/stone", 4}, .bus = BUS_EFFECTS},
    [SOUND_STEP_SAND] = {{"steps/sand", 4}, .bus = BUS_EFFECTS},
    [SOUND_STEP_SNOW] = {{"steps/snow", 4}, .bus = BUS_EFFECTS},
    [SOUND_STEP_MARSH] = {{"steps/marsh", 4}, .bus = BUS_EFFECTS},
    [SOUND_STEP_WATER] = {{"steps/water", 4}, .bus = BUS_EFFECTS},
    [SOUND_STEP_WOOD] = {{"steps/wood", 4}, .bus = BUS_EFFECTS},
    [SOUND_STEP_LEAVES] = {{"steps/leaves", 4}, .bus = BUS_EFFECTS},
    [SOUND_STEP_CAVE] = {{"steps/cave", 4}, .bus = BUS_EFFECTS},

    [SOUND_OAR] = {{"actions/oar", 3}, .bus = BUS_EFFECTS},
    [SOUND_BOAT] = {{"actions/boat", 2}, .bus = BUS_EFFECTS},
    [SOUND_CHOP] = {{"actions/chop", 3}, .bus = BUS_EFFECTS},
    [SOUND_MINE] = {{"actions/mine", 3}, .bus = BUS_EFFECTS},
    [SOUND_RUSTLE] = {{"actions/rustle", 3}, .bus = BUS_EFFECTS},
    [SOUND_BUILD] = {{"actions/build", 2}, .bus = BUS_EFFECTS},
    [SOUND_TAKE_UP] = {{"actions/take-up", 2}, .bus = BUS_EFFECTS},
    [SOUND_EAT] = {{"actions/eat", 2}, .bus = BUS_EFFECTS},
    [SOUND_CHEST] = {{"actions/chest", 1}, .bus = BUS_EFFECTS},
    [SOUND_UNLOCK] = {{"actions/unlock", 1}, .bus = BUS_EFFECTS},
    [SOUND_STAIRS] = {{"actions/stairs", 1}, .bus = BUS_EFFECTS},
    [SOUND_IGNITE] = {{"actions/ignite", 1}, .bus = BUS_EFFECTS},
    [SOUND_PICKUP] = {{"actions/pickup", 4}, .bus = BUS_EFFECTS},

    [SOUND_DISCOVERY] = {{"tunes/discovery", 3}, .bus = BUS_EFFECTS, .tune = true},
    [SOUND_TRAVEL] = {{"tunes/travel", 1}, .bus = BUS_EFFECTS, .tune = true},
    [SOUND_REVEAL] = {{"tunes/reveal", 1}, .bus = BUS_EFFECTS, .tune = true},
    [SOUND_FRIEND] = {{"tunes/friend", 1}, .bus = BUS_EFFECTS, .tune = true},
    [SOUND_REST] = {{"tunes/rest", 1}, .bus = BUS_EFFECTS, .tune = true},
    [SOUND_TREASURE] = {{"tunes/treasure", 1}, .bus = BUS_EFFECTS, .tune = true},
    [SOUND_RELIC] = {{"tunes/relic", 1}, .bus = BUS_EFFECTS, .tune = true},
    [SOUND_BEACON] = {{"tunes/beacon", 1}, .bus = BUS_EFFECTS, .tune = true},
    [SOUND_ALL_RELICS] = {{"tunes/all-relics", 1}, .bus = BUS_EFFECTS, .tune = true},

    [SOUND_SONGBIRD] = {{"calls/songbird", 8}, .bus = BUS_AMBIENCE},
    [SOUND_DOVE] = {{"calls/dove", 2}, .bus = BUS_AMBIENCE},
    [SOUND_WOODPECKER] = {{"calls/woodpecker", 2}, .bus = BUS_AMBIENCE},
    [SOUND_OWL] = {{"calls/owl", 2}, .bus = BUS_AMBIENCE},
    [SOUND_GULL] = {{"calls/gull", 3}, .bus = BUS_AMBIENCE},
    [SOUND_HAWK] = {{"calls/hawk", 2}, .bus = BUS_AMBIENCE},
    [SOUND_DUCK] = {{"calls/duck", 2}, .bus = BUS_AMBIENCE},
    [SOUND_FROG] = {{"calls/frog", 3}, .bus = BUS_AMBIENCE},
    [SOUND_GOAT] = {{"calls/goat", 2}, .bus = BUS_AMBIENCE},
    [SOUND_SQUEAK] = {{"calls/squeak", 2}, .bus = BUS_AMBIENCE},
    [SOUND_WINGS] = {{"calls/wings", 2}, .bus = BUS_AMBIENCE},
    [SOUND_DRIP] = {{"calls/drip", 4}, .bus = BUS_AMBIENCE},

#define SOUND(id, files, takes, part) [SOUND_##id] = {{files, takes}, .bus = BUS_##part},
#include "audio/sounds/all.h"
};

const Takes LOOPS[LOOP_COUNT] = {
    [LOOP_BREEZE] = {"loops/breeze", 1},     [LOOP_LEAVES] = {"loops/leaves", 1},
    [LOOP_WIND] = {"loops/wind", 1},         [LOOP_SURF] = {"loops/surf", 1},
    [LOOP_WATER] = {"loops/water", 1},       [LOOP_MARSH] = {"loops/marsh", 1},
    [LOOP_CRICKETS] = {"loops/crickets", 1}, [LOOP_RAIN] = {"loops/rain", 1},
    [LOOP_FIRE] = {"loops/fire", 1},         [LOOP_CAVE] = {"loops/cave", 1},
    [LOOP_CHIMES] = {"loops/chimes", 1},
};

const ThemeInfo THEMES[THEME_COUNT] = {
    [THEME_TITLE] = {{"music/title", 1}, 8},      [THEME_DAY] = {{"music/day", 4}, 60},
    [THEME_NIGHT] = {{"music/night", 2}, 60},     [THEME_CAVE] = {{"music/cave", 2}, 40},
    [THEME_LIT_DAY] = {{"music/lit-day", 2}, 40}, [THEME_LIT_NIGHT] = {{"music/lit-night", 1}, 60},
};

void takes_path(Takes files, int32_t take, const char *assets_folder, char *out, size_t size) {
    text_format(out, size, "%s/sounds/%s-%d.ogg", assets_folder, files.name, (int)take + 1);
}
