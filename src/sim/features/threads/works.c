/* Noticing that the player has made something: a room, a row or a friend. */
#include "sim/features/threads/private.h"

#include "sim/features/companions/companions.h"
#include "sim/features/garden/garden.h"
#include "sim/features/home/rooms.h"
#include "sim/features/wildlife/wildlife.h"

enum { BY_THE_PEGS = 12 /* tiles each way */, MEETING_TILES = 12, LOOKING_TICKS = 10 };

static bool is_time_to_look(const Sim *sim, const Thread *thread, int64_t within) {
    return sim->tick % LOOKING_TICKS == 0 && sim_outdoors(sim) &&
           tile_distance(sim_tile(sim), thread->target) <= within;
}

bool works_house_stands(Sim *sim, Thread *thread) {
    TileArea area = tile_surroundings(thread->target, BY_THE_PEGS, BY_THE_PEGS);
    bool looks = is_time_to_look(sim, thread, ROOM_WIDTH);
    for (int32_t i = 0; looks && i < area_count(area); i++) {
        Enclosure room;
        if ((int32_t)sim_tile_at(sim, area_tile(area, i)).object == thread->subject &&
            rooms_find(sim->world, area_tile(area, i), &room) && room.has_door) {
            sim_say(sim, SAYING_OF(SAY_HOUSE_DONE, fact(FACT_OBJECT, thread->subject)));
            return true;
        }
    }
    return false;
}

bool works_row_is_sown(Sim *sim, Thread *thread) {
    TileArea area = tile_surroundings(thread->target, BY_THE_PEGS, BY_THE_PEGS);
    bool looks = is_time_to_look(sim, thread, ROOM_WIDTH);
    int32_t sown = 0;
    for (int32_t i = 0; looks && i < area_count(area); i++) {
        sown += sim_tile_at(sim, area_tile(area, i)).object == OBJECT_GARDEN_BED &&
                garden_planting(sim, area_tile(area, i)).crop != CROP_NONE;
    }
    if (looks && sown >= thread->count) {
        sim_say(sim, SAYING(SAY_SOWING_DONE));
    }
    return looks && sown >= thread->count;
}

/* Until it is won, the animal is there whenever the player comes, and so is its food. */
bool works_friend_is_won(Sim *sim, Thread *thread) {
    CompanionId id = (CompanionId)thread->subject;
    if (companion_is_won(sim, id)) {
        return true;
    }
    if (!is_time_to_look(sim, thread, MEETING_TILES) ||
        companions_of(sim)->guest.beast.id != COMPANION_NONE) {
        return false;
    }
    bool about = false;
    for (size_t i = 0; i < ANIMALS_MAX; i++) {
        const Animal *animal = &wildlife_of(sim)->animals[i];
        about = about ||
                (animal->kind == COMPANIONS[id].animal &&
                 tile_distance(position_tile(animal->position), thread->target) <= MEETING_TILES);
    }
    if (!about) {
        wildlife_release(sim, COMPANIONS[id].animal, position_at(thread->target));
    }
    thread_supply(sim, thread);
    return false;
}
