#include "screens/story/album/album.h"
#include "sim/features/night/night.h"
#include "words/sentence.h"

static AlbumEntry wonder_entry(const Sim *sim, int index) {
    WonderId id = (WonderId)(index + 1);
    const WonderInfo *info = &WONDERS[id];
    Colour ground = info->haunt.hours == HOURS_NIGHT ? COLOUR_WATER_0 : COLOUR_PINE_1;
    AlbumEntry entry = {{info->sprite, 2, night_has_noted(sim, id), ground},
                        .name = ENGLISH[info->name].text};
    if (entry.picture.found) {
        speech_add(&entry.about, SAYING(info->about));
    }
    Speech hint = night_hint(id);
    for (size_t i = 0; i < hint.count; i++) {
        speech_add(&entry.about, hint.sayings[i]);
    }
    return entry;
}

/* From the first dusk, when its hints begin to be of use. */
static bool is_shown(const Sim *sim) {
    Sky sky = sky_now(sim);
    return id_set_count(&night_of(sim)->noted) > 0 || sky.day > 1 || sky.minute >= 19 * 60;
}

static Transition draw(App *app, SDL_Rect area, PagePlace *place) {
    album_draw(app, area, place, (Album){WONDER_COUNT - 1, 4, wonder_entry}, 0);
    return SCREEN_STAY;
}

const StoryPage NIGHT_PAGE = {"Wonders", SPRITE_WONDER_STAR, is_shown, .draw = draw};
