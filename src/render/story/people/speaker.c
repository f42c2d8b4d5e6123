#include "render/story/people/speaker.h"

Who speaker_now(const Sim *sim) {
    TalkPage page = {.voice = VOICE_NARRATOR};
    if (talk_is_on(sim)) {
        talk_page(sim, &page);
    }
    return page.voice == VOICE_PERSON ? page.speaker.who : (Who){.role = ROLE_NOBODY};
}

bool speaker_find(const Sim *sim, Who who, TilePoint *tile) {
    if (who.role == ROLE_NOBODY) {
        return false;
    }
    Bystanders folk;
    *tile = people_door(sim, who);
    people_in(sim, tile_surroundings(*tile, 1, 2), &folk);
    for (size_t i = 0; i < folk.count; i++) {
        *tile = who_equal(folk.list[i].person.who, who) ? folk.list[i].tile : *tile;
    }
    return tile_distance(*tile, sim_tile(sim)) <= TALK_REACH;
}

bool speaker_shows_tree(const Sim *sim) {
    return talk_is_on(sim) && talk_of(sim)->topic == TOPIC_SCENE &&
           talk_of(sim)->scene == SCENE_AT_TREE && sim_outdoors(sim);
}
