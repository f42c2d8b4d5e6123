/* Noticing that the player has done what a thread asks. */
#include "sim/features/threads/private.h"

#include "sim/features/charts/charts.h"
#include "sim/features/sketches/sketches.h"
#include "sim/features/vaults/vaults.h"
#include "sim/features/wildlife/wildlife.h"

enum {
    ARRIVED_TILES = 4,
    FLAME_TICKS = FLAME_SECONDS * TICKS_PER_SECOND,
    FED_TICKS = TICKS_PER_SECOND
};

/* `tile` may be NULL, for any. */
static Thread *open_thread(const Sim *sim, ErrandKind kind, const TilePoint *tile) {
    Threads *threads = threads_of(sim);
    for (Thread *each = threads->list; each < threads->list + threads->count; each++) {
        if (each->kind == kind && each->stage == STAGE_OPEN &&
            (!tile || tile_equal(each->target, *tile))) {
            return each;
        }
    }
    return NULL;
}

bool doing_find_being(const Sim *sim, TilePoint tile, int32_t *index) {
    *index = 0;
    return sim_outdoors(sim) && open_thread(sim, ERRAND_STRAY, &tile);
}

static bool consider_coaxing(const Sim *sim, Prospect *prospect) {
    const Thread *thread =
        sim_outdoors(sim) ? open_thread(sim, ERRAND_STRAY, &prospect->tile) : NULL;
    return thread &&
           prospect_allow(sim, prospect, SAYING_OF(SAY_COAX, fact(FACT_ANIMAL, thread->subject)));
}

static void coax(Sim *sim, const Prospect *prospect) {
    Thread *thread = open_thread(sim, ERRAND_STRAY, &prospect->tile);
    sim_say(sim, SAYING_OF(SAY_STRAY_FOUND, fact(FACT_ANIMAL, thread->subject)));
    thread_achieve(sim, thread, prospect->tile);
}

static bool consider_searching(const Sim *sim, Prospect *prospect) {
    return sim_outdoors(sim) && open_thread(sim, ERRAND_RIDDLE, &prospect->tile) &&
           prospect_allow(sim, prospect, SAYING(SAY_SEARCH_HERE));
}

static void search(Sim *sim, const Prospect *prospect) {
    sim_say(sim, SAYING(SAY_RIDDLE_SOLVED));
    thread_achieve(sim, open_thread(sim, ERRAND_RIDDLE, &prospect->tile), prospect->tile);
}

static bool consider_taking_flame(const Sim *sim, Prospect *prospect) {
    const Thread *thread =
        prospect->object == OBJECT_LIT_BEACON ? open_thread(sim, ERRAND_FLAME, NULL) : NULL;
    return thread && tile_equal(thread->place.tile, prospect->tile) &&
           prospect_allow(sim, prospect, SAYING(SAY_TAKE_FLAME));
}

static void feed_flame(Sim *sim, TilePoint from) {
    if (threads_of(sim)->flame < FLAME_TICKS - FED_TICKS) {
        sim_emit(sim, EVENT_THREAD, from, THREAD_FLAME_FED, ERRAND_FLAME);
    }
    threads_of(sim)->flame = FLAME_TICKS;
}

static void take_flame(Sim *sim, const Prospect *prospect) {
    threads_of(sim)->followed = open_thread(sim, ERRAND_FLAME, NULL)->number;
    feed_flame(sim, prospect->tile);
}

const VerbRule THREAD_VERBS[] = {
    {VERB_COAX, ON_BEING, consider_coaxing, coax},
    {VERB_SEARCH, ON_ANYTHING, consider_searching, search},
    {VERB_TAKE_FLAME, ON_ANYTHING, consider_taking_flame, take_flame},
    {0},
};

static bool is_in_view(const Sim *sim, AnimalId kind) {
    TileArea view = tile_surroundings(sim_tile(sim), POSTCARD_ACROSS, POSTCARD_DOWN);
    for (size_t i = 0; i < ANIMALS_MAX; i++) {
        const Animal *animal = &wildlife_of(sim)->animals[i];
        if (animal->kind == kind && area_contains(view, position_tile(animal->position))) {
            return true;
        }
    }
    return false;
}

void doing_postcard(Sim *sim, Command command) {
    (void)command;
    Threads *threads = threads_of(sim);
    for (int32_t i = threads->count - 1; i >= 0; i--) {
        Thread *thread = &threads->list[i];
        if (thread->kind == ERRAND_POSTCARD && thread->stage == STAGE_OPEN &&
            is_in_view(sim, (AnimalId)thread->subject)) {
            sim_say(sim, SAYING_OF(SAY_POSTCARD_DONE, fact(FACT_ANIMAL, thread->subject)));
            thread_achieve(sim, thread, sim_tile(sim));
        }
    }
}

static void put_out(Sim *sim, SentenceId why) {
    threads_of(sim)->flame = 0;
    sim_say(sim, SAYING(why));
    sim_emit(sim, EVENT_THREAD, sim_tile(sim), THREAD_FLAME_OUT, ERRAND_FLAME);
}

static void hear_of_game(Sim *sim, Event event) {
    for (ErrandKind kind = 0; kind < ERRAND_KIND_COUNT; kind++) {
        Thread *thread = (int32_t)ERRANDS[kind].game == event.amount
                             ? open_thread(sim, kind, &event.tile)
                             : NULL;
        if (thread && event.subject == GAME_WON) {
            thread_achieve(sim, thread, sim_tile(sim));
        } else if (thread) {
            thread->subject =
                MIN(thread->subject + 1, game_rounds(ERRANDS[kind].game, thread->count) - 1);
        }
    }
}

void doing_hear(Sim *sim, Event event) {
    Thread *dug = event.kind == EVENT_CHART_FOUND ? open_thread(sim, ERRAND_CHART, NULL)
                  : event.kind == EVENT_SKETCH && event.subject == SKETCH_UNEARTHED
                      ? open_thread(sim, ERRAND_SKETCH, &event.tile)
                      : NULL;
    if (event.kind == EVENT_GAME &&
        (event.subject == GAME_ROUND_WON || event.subject == GAME_WON)) {
        hear_of_game(sim, event);
    } else if (event.kind == EVENT_CHART && event.subject == CHART_NOTE_READ) {
        const Thread *hunt = open_thread(sim, ERRAND_CHART, NULL);
        threads_of(sim)->followed = hunt ? hunt->number : threads_of(sim)->followed;
    } else if (dug) {
        if (dug->need != NEED_NONE && !who_equal(dug->giver, who_keeper(KEEPER_WREN))) {
            sim_say(sim, thread_saying(sim, dug, SAY_DUG_UP));
        }
        thread_achieve(sim, dug, event.tile);
    } else if (event.kind == EVENT_ARRIVED && threads_of(sim)->flame > 0) {
        put_out(sim, SAY_FLAME_SNUFFED);
    }
}

static void carry_flame(Sim *sim, Thread *thread) {
    TileArea near = tile_surroundings(sim_tile(sim), FLAME_REACH, FLAME_REACH);
    bool relit = sim_outdoors(sim) && area_contains(near, thread->end) &&
                 thread_has_waiting_fire(sim, thread);
    if (threads_of(sim)->flame == 0 && !relit) {
        return;
    }
    for (int32_t i = 0; i < area_count(near); i++) {
        TilePoint tile = area_tile(near, i);
        if (sim_tile_at(sim, tile).object == OBJECT_CAMPFIRE) {
            feed_flame(sim, tile);
            thread->end = tile;
        }
    }
    if (--threads_of(sim)->flame == 0) {
        put_out(sim, thread_has_waiting_fire(sim, thread) ? SAY_FLAME_WAITS : SAY_FLAME_OUT);
    }
}

static bool is_bridged(const Sim *sim, const Thread *thread) {
    TilePoint tile = thread->target;
    bool bridged = true;
    for (int32_t i = 0; i < thread->count && bridged; i++) {
        bridged = object_has(sim_tile_at(sim, tile).object, TRAIT_DECK);
        tile = tile_offset(tile, SIGN(thread->end.x - tile.x), SIGN(thread->end.y - tile.y));
    }
    return bridged;
}

/* Once the marked one is gathered, the pointer goes on to the next. */
static void follow_the_harvest(const Sim *sim, Thread *thread) {
    TileArea area = tile_surroundings(thread->target, GATHERING_REACH, GATHERING_REACH);
    TilePoint here = sim_tile(sim);
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < area_count(area); i++) {
        TilePoint tile = area_tile(area, i);
        if (tile_distance(tile, here) < least && thread_yield_at(sim, thread, tile) > 0) {
            least = tile_distance(tile, here);
            thread->target = thread->end = tile;
        }
    }
}

static bool is_achieved(Sim *sim, Thread *thread) {
    int64_t distance = tile_distance(sim_tile(sim), thread->target);
    switch (thread->kind) {
    case ERRAND_VAULT:
    case ERRAND_CELLAR:
        return vaults_inside(sim) && vaults_rooms_solved(sim, thread->target) >= thread->count;
    case ERRAND_HOUSE:
        return works_house_stands(sim, thread);
    case ERRAND_SOW:
        return works_row_is_sown(sim, thread);
    case ERRAND_FRIEND:
        return works_friend_is_won(sim, thread);
    case ERRAND_RUMOUR:
        return distance <= ARRIVED_TILES;
    case ERRAND_FLAME:
        return distance <= ARRIVED_TILES && threads_of(sim)->flame > 0;
    case ERRAND_BRIDGE:
        if (distance <= ROOM_WIDTH && sim_outdoors(sim) && is_bridged(sim, thread)) {
            sim_say(sim, SAYING(SAY_BRIDGE_DONE));
            return true;
        }
        return false;
    case ERRAND_BRING:
    case ERRAND_STAIR:
        if ((events_find(&sim->events, EVENT_USED) || sim->tick % TICKS_PER_SECOND == 0) &&
            sim_outdoors(sim) && distance <= ROOM_WIDTH &&
            thread_yield_at(sim, thread, thread->target) == 0) {
            follow_the_harvest(sim, thread);
        }
        return false;
    default:
        return false;
    }
}

/* Only crossing its field does not undo the player's work on another. */
static void offer_game(Sim *sim, const Thread *thread) {
    bool led_here = threads_of(sim)->followed == thread->number ||
                    (games_keep_work(sim) && tile_equal(sim_goal(sim).tile, thread->target));
    if (led_here || !games_keep_work(sim)) {
        games_offer(sim, thread_match(thread));
    }
}

void doing_tick(Sim *sim) {
    Threads *threads = threads_of(sim);
    Thread *flame = open_thread(sim, ERRAND_FLAME, NULL);
    if (flame) {
        carry_flame(sim, flame);
    }
    for (int32_t i = threads->count - 1; i >= 0; i--) {
        Thread *thread = &threads->list[i];
        if (thread->stage != STAGE_OPEN) {
            continue;
        }
        if (ERRANDS[thread->kind].game != GAME_NONE) {
            offer_game(sim, thread);
        } else if (is_achieved(sim, thread)) {
            thread_achieve(sim, thread, thread->target);
        }
    }
}
