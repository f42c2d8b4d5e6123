/* Errands that lead to a landmark. */
#include "sim/features/threads/making.h"

#include "sim/features/landmarks/landmarks.h"
#include "sim/features/story/story.h"
#include "sim/features/vaults/vaults.h"

typedef struct {
    Nearby *nearby;
    TilePoint from;
    int32_t least, most;
} Listing;

static bool list_landmark(void *context, Landmark landmark) {
    const Listing *listing = context;
    Nearby *nearby = listing->nearby;
    int64_t distance = tile_distance(listing->from, landmark.tile);
    if (distance < listing->least || distance > listing->most) {
        return true;
    }
    size_t at = nearby->count;
    nearby->count += nearby->count < NEARBY_MAX;
    for (; at > 0 && tile_distance(listing->from, nearby->list[at - 1].tile) > distance; at--) {
        if (at < NEARBY_MAX) {
            nearby->list[at] = nearby->list[at - 1];
        }
    }
    if (at < NEARBY_MAX) {
        nearby->list[at] = landmark;
    }
    return true;
}

Nearby landmarks_between(const Sim *sim, TilePoint from, int32_t least, int32_t most) {
    Nearby nearby = {.count = 0};
    gen_landmarks(sim_generator(sim), tile_surroundings(from, most, most), list_landmark,
                  &(Listing){&nearby, from, least, most});
    return nearby;
}

bool hut_is_lived_in(const Sim *sim, Landmark landmark) {
    return landmark.kind == LANDMARK_HUT && !people_get(sim, who_dweller(landmark.tile)).moved;
}

static bool is_spoken_for(const Sim *sim, Landmark landmark) {
    const Threads *threads = threads_of(sim);
    for (int32_t i = 0; i < threads->count; i++) {
        if (threads->list[i].stage != STAGE_HEARD &&
            tile_equal(threads->list[i].place.tile, landmark.tile)) {
            return true;
        }
    }
    return false;
}

/* One that `fits` agrees to, having filled in the rest. It starts among the nearer ones. */
static bool choose_place(Making making, int32_t most, bool (*fits)(Making making)) {
    Nearby nearby = landmarks_between(making.sim, making.from, NEAR, most);
    size_t first = nearby.count > 0 ? random_below(making.dice, (uint32_t)MIN(nearby.count, 6)) : 0;
    for (size_t i = 0; i < nearby.count; i++) {
        Landmark place = nearby.list[(first + i) % nearby.count];
        if (place.kind != LANDMARK_BEACON && place.kind != LANDMARK_CAMP &&
            !is_spoken_for(making.sim, place)) {
            making.thread->place = place;
            making.thread->target = place.tile;
            if (fits(making)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_recipient(Making making) {
    return hut_is_lived_in(making.sim, making.thread->place);
}

bool make_letter(Making making) {
    return choose_place(making, FURTHEST, is_recipient);
}

static bool can_reach_target(Making making) {
    TilePoint doorstep = tile_toward(making.thread->place.tile, SOUTH);
    PathQuery query = {OUTDOORS, tile_surroundings(doorstep, 2 * RIDDLE_PACES, 2 * RIDDLE_PACES),
                       doorstep, tile_surroundings(making.thread->target, 0, 0),
                       true,     ALL_MEANS};
    return path_exists(making.sim->world, query);
}

static bool has_a_seat(Making making) {
    for (int32_t tries = 0; tries < TRIES / 4 && making.thread->place.kind != LANDMARK_HUT;
         tries++) {
        making.thread->target = making_somewhere(making, making.thread->place.tile, 3, 6);
        Tile tile = making_tile(making, making.thread->target);
        if (tile_footing(tile) == FOOTING_FREE && tile.object == OBJECT_NONE &&
            !object_has(making_tile(making, tile_toward(making.thread->target, SOUTH)).object,
                        TRAIT_SOLID) &&
            can_reach_target(making)) {
            return true;
        }
    }
    return false;
}

bool make_seek(Making making) {
    return choose_place(making, FAR, has_a_seat);
}

bool make_stray(Making making) {
    static const AnimalId PETS[] = {ANIMAL_GOAT, ANIMAL_DUCK, ANIMAL_HEDGEHOG, ANIMAL_RABBIT,
                                    ANIMAL_TURTLE};
    bool kept = making.thread->giver.role == ROLE_KEEPER;
    making.thread->subject = (int32_t)PETS[kept ? 0 : random_below(making.dice, COUNT_OF(PETS))];
    return make_seek(making);
}

static bool has_a_riddle(Making making) {
    Thread *thread = making.thread;
    int32_t counts[OBJECT_COUNT] = {0};
    TilePoint last[OBJECT_COUNT] = {{0, 0}};
    TileArea area = tile_surroundings(thread->place.tile, RIDDLE_PACES, RIDDLE_PACES);
    for (int32_t i = 0; i < area_count(area); i++) {
        TilePoint tile = area_tile(area, i);
        ObjectId object = making_tile(making, tile).object;
        counts[object]++;
        last[object] = tile;
    }
    int32_t first = random_between(making.dice, 0, RIDDLE_COUNT - 1);
    for (int32_t i = 0; i < RIDDLE_COUNT; i++) {
        thread->subject = (first + i) % RIDDLE_COUNT;
        ObjectId object = RIDDLES[thread->subject].object;
        thread->target = last[object];
        if (counts[object] == 1 && tile_distance(last[object], thread->place.tile) < RIDDLE_PACES &&
            can_reach_target(making)) {
            return true;
        }
    }
    return false;
}

bool make_riddle(Making making) {
    return choose_place(making, FAR, has_a_riddle);
}

static bool is_news(Making making) {
    Landmark place = making.thread->place;
    Vault vault;
    if (vault_beneath(place, &vault)) {
        return !vaults_begun(making.sim, place.tile);
    }
    return place.kind == LANDMARK_HUT ? people_get(making.sim, who_dweller(place.tile)).talks == 0
                                      : landmarks_is_unvisited(making.sim, place);
}

bool make_rumour(Making making) {
    return choose_place(making, FAR, is_news);
}

/* The kind that the player has had least of. It may lie further off, rather than be the kind that
 * they have had most of. */
bool make_vault(Making making) {
    const Sim *sim = making.sim;
    Nearby nearby = landmarks_between(sim, making.from, NEAR, FURTHEST);
    int32_t fewest = INT32_MAX;
    int32_t most = 1;
    for (PuzzleKind kind = 0; kind < PUZZLE_JOINED; kind++) {
        most = MAX(most, vaults_record(sim, kind).solved);
    }
    for (const Landmark *each = nearby.list; each < nearby.list + nearby.count; each++) {
        Vault vault;
        if (fewest < most && tile_distance(each->tile, making.from) > FAR) {
            break;
        }
        if (vault_beneath(*each, &vault) && vaults_record(sim, vault.kind).solved < fewest &&
            !is_spoken_for(sim, *each) && vaults_rooms_solved(sim, each->tile) == 0) {
            fewest = vaults_record(sim, vault.kind).solved;
            making.thread->place = *each;
        }
    }
    making.thread->target = making.thread->place.tile;
    making.thread->count = story_lens_room(sim);
    return fewest != INT32_MAX;
}
