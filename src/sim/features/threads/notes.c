/* What is said of a thread. Every way is from where the player is as they read it. */
#include "sim/features/threads/private.h"

#include "sim/features/beacons/beacons.h"
#include "sim/features/charts/charts.h"
#include "sim/features/companions/companions.h"

static bool is_carried(const Sim *sim, const Thread *thread) {
    return thread->kind == ERRAND_FLAME && threads_of(sim)->flame > 0;
}

/* A stray is only said to be near its landmark, and a riddle's answer is not said at all. */
static TilePoint told_tile(const Sim *sim, const Thread *thread) {
    if (thread->stage == STAGE_HEARD || thread_is_ready(sim, thread)) {
        return people_door(sim, thread->giver);
    }
    switch (thread->kind) {
    case ERRAND_FLAME:
        return is_carried(sim, thread)                ? thread->target
               : thread_has_waiting_fire(sim, thread) ? thread->end
                                                      : thread->place.tile;
    case ERRAND_RIDDLE:
    case ERRAND_STRAY:
        return thread->place.tile;
    default:
        return thread->target;
    }
}

Saying thread_saying(const Sim *sim, const Thread *thread, SentenceId sentence) {
    Person giver = people_get(sim, thread->giver);
    bool open = thread->stage != STAGE_HEARD;
    bool carrying = is_carried(sim, thread);
    Saying saying = SAYING_OF(
        sentence, fact_person(giver), fact_place(carrying ? beacons_sought(sim) : thread->place),
        fact_way(sim_surface_tile(sim), told_tile(sim, thread)), fact(FACT_COUNT, thread->count),
        fact(FACT_PHRASE, NEEDS[thread->need]), fact(FACT_WORDING, giver.temper));
    Fact *more = &saying.facts[THREAD_WORDING + 1];
    switch (open ? thread->kind : ERRAND_RUMOUR) {
    case ERRAND_LETTER:
        more[0] = fact_person(people_get(sim, who_dweller(thread->place.tile)));
        break;
    case ERRAND_SEEK:
        more[0] = fact(FACT_PERSON, keeper_name((KeeperId)thread->subject));
        break;
    case ERRAND_BRING:
    case ERRAND_STAIR:
    case ERRAND_FISH:
        more[0] = fact(FACT_ITEM, thread->subject);
        more[1] = fact(FACT_COUNT, sim->player.items[thread->subject]);
        break;
    case ERRAND_STRAY:
    case ERRAND_POSTCARD:
        more[0] = fact(FACT_ANIMAL, thread->subject);
        break;
    case ERRAND_RIDDLE:
        more[0] = fact(FACT_PHRASE, RIDDLES[thread->subject].riddle);
        more[1] = fact(FACT_OBJECT, RIDDLES[thread->subject].object);
        more[2] = fact(FACT_BEARING, tile_bearing(thread->place.tile, thread->target));
        break;
    case ERRAND_HOUSE:
        more[0] = fact(FACT_OBJECT, thread->subject);
        break;
    case ERRAND_FRIEND:
        more[0] = fact(FACT_ANIMAL, COMPANIONS[thread->subject].animal);
        more[1] = fact(FACT_ITEM, COMPANIONS[thread->subject].food);
        break;
    case ERRAND_RACE:
    case ERRAND_REGATTA:
    case ERRAND_TRAIL:
        more[0] = fact(FACT_ANIMAL, match_round(thread_match(thread))->animal);
        break;
    default:
        break;
    }
    return saying;
}

Goal thread_goal(const Sim *sim, const Thread *thread) {
    const ErrandInfo *info = &ERRANDS[thread->kind];
    bool ready = thread_is_ready(sim, thread);
    bool open = thread->stage == STAGE_OPEN && !ready;
    if (open && thread->kind == ERRAND_CHART) {
        return charts_goal(sim);
    }
    if (open && thread->kind == ERRAND_FRIEND &&
        companions_of(sim)->guest.beast.id == (CompanionId)thread->subject) {
        return (Goal){sim_tile(sim), .line = SAYING(COMPANIONS[thread->subject].hint),
                      .unpointed = true};
    }
    bool carrying = is_carried(sim, thread);
    bool shown = open && thread->hints == RIDDLE_HINTS;
    SentenceId line = ready                                  ? SAY_BRIEF_DONE
                      : !open                                ? SAY_BRIEF_HEARD
                      : carrying                             ? SAY_BRIEF_CARRYING
                      : thread_has_waiting_fire(sim, thread) ? SAY_BRIEF_RELIGHT
                                                             : info->brief;
    return (Goal){shown ? thread->target : told_tile(sim, thread),
                  .line = thread_saying(sim, thread, line),
                  .unpointed = open && info->unpointed && !shown};
}

Speech thread_note(const Sim *sim, const Thread *thread) {
    Speech note = {0};
    bool ready = thread_is_ready(sim, thread);
    bool carrying = is_carried(sim, thread);
    SentenceId facts = thread->stage == STAGE_HEARD           ? SAY_TOLD_HEARD
                       : ready                                ? SAY_TOLD_DONE
                       : carrying                             ? SAY_BRIEF_CARRYING
                       : thread_has_waiting_fire(sim, thread) ? SAY_BRIEF_RELIGHT
                                                              : ERRANDS[thread->kind].told;
    if (thread->makeshift && !ready) {
        speech_add(&note, SAYING(SAY_TOLD_MAKESHIFT));
    }
    speech_add(&note, thread_saying(sim, thread, facts));
    note.sayings[note.count - 1].facts[THREAD_WORDING].value = thread->number;
    if (thread->kind == ERRAND_RIDDLE && !ready && thread->hints > 0) {
        speech_add(&note, thread_saying(sim, thread, SAY_TOLD_HINT_OBJECT));
    }
    if (thread->kind == ERRAND_RIDDLE && !ready && thread->hints > 1) {
        speech_add(&note, thread_saying(sim, thread, SAY_TOLD_HINT_BEARING));
    }
    const Game *game = games_playing(sim);
    if (game && game_is_a_puzzle(game->match.id) &&
        tile_equal(game->match.anchor, thread->target)) {
        speech_add(&note, SAYING(match_round(game->match)->rule));
    }
    if (thread->kind == ERRAND_FRIEND && thread->stage == STAGE_OPEN) {
        speech_add(&note, SAYING(COMPANIONS[thread->subject].hint));
    }
    return note;
}
