/* The list of threads, and opening them. */
#include "sim/features/threads/private.h"

#include <string.h>

#include "content/companions.h"
#include "sim/core/sky.h"
#include "sim/features/beacons/beacons.h"
#include "sim/features/charts/charts.h"
#include "sim/features/sketches/sketches.h"
#include "sim/features/story/story.h"
#include "sim/features/vaults/vaults.h"

enum { HUT_REACH = 220 /* tiles from a tower */, FIRES_GIVEN = 2, WOOD_GIVEN = 40 };

Thread *threads_find(const Sim *sim, int32_t number) {
    Threads *threads = threads_of(sim);
    for (int32_t i = 0; i < threads->count; i++) {
        if (threads->list[i].number == number) {
            return &threads->list[i];
        }
    }
    return NULL;
}

const Thread *threads_first_need(const Sim *sim) {
    const Threads *threads = threads_of(sim);
    for (int32_t i = 0; i < threads->count; i++) {
        if (threads->list[i].need != NEED_NONE) {
            return &threads->list[i];
        }
    }
    return NULL;
}

bool thread_is_for(const Thread *thread, Who who) {
    if (thread->stage != STAGE_OPEN) {
        return false;
    }
    return thread->kind == ERRAND_LETTER
               ? who_equal(who, who_dweller(thread->place.tile))
               : thread->kind == ERRAND_SEEK &&
                     who_equal(who, who_keeper((KeeperId)thread->subject));
}

bool threads_involve(const Sim *sim, Who who) {
    const Threads *threads = threads_of(sim);
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        if (thread_is_for(each, who) ||
            (who_equal(each->giver, who) && each->kind != ERRAND_RUMOUR)) {
            return true;
        }
    }
    return false;
}

bool threads_want_vault(const Sim *sim, TilePoint entrance) {
    const Threads *threads = threads_of(sim);
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        if ((each->kind == ERRAND_CELLAR || each->kind == ERRAND_VAULT) &&
            tile_equal(each->target, entrance)) {
            return true;
        }
    }
    return false;
}

static size_t count_unneeded(const Sim *sim, bool rumours) {
    const Threads *threads = threads_of(sim);
    size_t count = 0;
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        count += each->need == NEED_NONE && (each->kind == ERRAND_RUMOUR) == rumours;
    }
    return count;
}

size_t threads_count_favours(const Sim *sim) {
    return count_unneeded(sim, false);
}

void threads_drop(Sim *sim, int32_t number) {
    Threads *threads = threads_of(sim);
    Thread *thread = threads_find(sim, number);
    if (thread->kind == ERRAND_SKETCH && thread->stage == STAGE_OPEN) {
        sketches_discard(sim, thread->target);
    }
    if (thread->kind == ERRAND_CHART && thread->stage == STAGE_OPEN) {
        charts_discard(sim);
    }
    if (ERRANDS[thread->kind].game != GAME_NONE) {
        games_abandon(sim, thread->target);
    }
    threads->flame = thread->kind == ERRAND_FLAME ? 0 : threads->flame;
    threads->followed = threads->followed == number ? 0 : threads->followed;
    threads->count--;
    memmove(thread, thread + 1, (size_t)(threads->list + threads->count - thread) * sizeof *thread);
}

/* Or the same errand could be had again and again, for what it comes with. */
void threads_give_up(Sim *sim, int32_t number, bool begun) {
    const Thread *thread = threads_find(sim, number);
    Person giver = people_get(sim, thread->giver);
    if (thread->kind != ERRAND_RUMOUR &&
        (begun || thread->kind == ERRAND_SOW || thread->kind == ERRAND_FRIEND)) {
        giver.rests_day = sky_now(sim).day;
        people_keep(sim, &giver);
    }
    threads_drop(sim, number);
}

static Thread new_thread(const Sim *sim, Request request, ThreadStage stage) {
    int32_t number = threads_of(sim)->last_number;
    do {
        number = number % INT32_MAX + 1;
    } while (threads_find(sim, number));
    return (Thread){.number = number,
                    .kind = request.kind,
                    .stage = stage,
                    .need = request.need,
                    .giver = request.giver,
                    .untold = request.giver.role == ROLE_KEEPER || stage == STAGE_HEARD,
                    .opened = sim->tick,
                    .subject = request.subject};
}

static Thread *add(Sim *sim, Thread thread) {
    Threads *threads = threads_of(sim);
    for (int32_t i = 0; thread.kind == ERRAND_RUMOUR && count_unneeded(sim, true) >= RUMOURS_MAX;
         i++) {
        if (threads->list[i].kind == ERRAND_RUMOUR) {
            threads_drop(sim, threads->list[i--].number);
        }
    }
    threads->last_number = thread.number;
    threads->list[threads->count++] = thread;
    sim_emit(sim, EVENT_THREAD, sim_tile(sim), THREAD_OPENED, (int32_t)thread.kind);
    return &threads->list[threads->count - 1];
}

/* Asked again, someone asks the same, until it has been done. */
static bool make(Sim *sim, Thread *thread, bool or_another) {
    TilePoint door = people_door(sim, thread->giver);
    Random dice = random_at(sim->seed.number, STREAM_ERRANDS, door.x, door.y);
    dice =
        random_seeded(random_next(&dice),
                      (uint64_t)people_get(sim, thread->giver).favours * NEED_COUNT + thread->need);
    if (thread_make(sim, thread, &dice)) {
        return true;
    }
    int32_t first = random_between(&dice, 0, ERRANDS_OF_DWELLERS - 1);
    for (int32_t i = 0; or_another && i < ERRANDS_OF_DWELLERS; i++) {
        thread->kind = (ErrandKind)((first + i) % ERRANDS_OF_DWELLERS);
        if (thread_make(sim, thread, &dice)) {
            return true;
        }
    }
    return false;
}

void thread_supply(Sim *sim, const Thread *thread) {
    Cost supplies = {0};
    if (thread->kind == ERRAND_FLAME) {
        supplies = RECIPES[RECIPE_CAMPFIRE].cost;
        supplies.stacks[0].count *= FIRES_GIVEN;
        supplies.stacks[1].count *= FIRES_GIVEN;
    } else if (thread->kind == ERRAND_HOUSE) {
        supplies.stacks[0] = (Stack){ITEM_WOOD, WOOD_GIVEN};
    } else if (thread->kind == ERRAND_SOW) {
        supplies.stacks[0] = (Stack){(ItemId)thread->subject, thread->count};
    } else if (thread->kind == ERRAND_FRIEND) {
        supplies.stacks[0] = (Stack){COMPANIONS[thread->subject].food, 1};
    }
    for (Stack *each = supplies.stacks; each < supplies.stacks + COST_STACKS_MAX; each++) {
        each->count = MAX(each->count - sim->player.items[each->item], 0);
    }
    inventory_gain_all(sim, sim_tile(sim), supplies);
}

Thread *threads_open(Sim *sim, Request request) {
    Thread thread = new_thread(sim, request, STAGE_OPEN);
    if (threads_of(sim)->count == THREADS_MAX || !make(sim, &thread, request.or_another)) {
        return NULL;
    }
    thread_supply(sim, &thread);
    return add(sim, thread);
}

Thread *threads_open_heard(Sim *sim, Request request, Landmark place) {
    Thread thread = new_thread(sim, request, STAGE_HEARD);
    thread.place = place;
    thread.target = thread.end = place.tile;
    return threads_of(sim)->count < THREADS_MAX ? add(sim, thread) : NULL;
}

/* Someone new, if there is anyone. */
Thread *threads_open_at_hut(Sim *sim, Request request) {
    Nearby nearby = landmarks_between(sim, beacons_of(sim)->sought, 0, HUT_REACH);
    const Landmark *best = NULL;
    int32_t fewest = INT32_MAX;
    for (const Landmark *each = nearby.list; each < nearby.list + nearby.count; each++) {
        if (hut_is_lived_in(sim, *each) && !threads_involve(sim, who_dweller(each->tile))) {
            int32_t favours = people_get(sim, who_dweller(each->tile)).favours;
            best = favours < fewest ? each : best;
            fewest = MIN(fewest, favours);
        }
    }
    request.giver = best ? who_dweller(best->tile) : request.giver;
    return best ? threads_open_heard(sim, request, *best) : NULL;
}

Thread *threads_open_in_cellar(Sim *sim, NeedId need, int32_t rooms) {
    const Threads *threads = threads_of(sim);
    Thread thread = new_thread(
        sim, (Request){ERRAND_CELLAR, need_spare(need), .giver = who_keeper(KEEPER_WREN)},
        STAGE_OPEN);
    thread.place = beacons_sought(sim);
    thread.target = thread.end = thread.place.tile;
    thread.count = vaults_rooms_solved(sim, thread.target);
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        thread.count = each->kind == ERRAND_CELLAR ? MAX(thread.count, each->count) : thread.count;
    }
    if (thread.count == VAULT_ROOMS || threads->count == THREADS_MAX) {
        return NULL;
    }
    thread.count = MIN(thread.count + rooms, VAULT_ROOMS);
    return add(sim, thread);
}

Thread *threads_ask(Sim *sim, Thread *thread) {
    bool by_keeper = thread->giver.role == ROLE_KEEPER;
    thread->untold = by_keeper;
    if (!make(sim, thread, thread->kind != ERRAND_SEEK && !by_keeper)) {
        threads_drop(sim, thread->number);
        return NULL;
    }
    if (by_keeper) {
        story_hear_asked(sim, thread->giver.keeper);
    }
    thread->stage = STAGE_OPEN;
    thread_supply(sim, thread);
    threads_of(sim)->followed = thread->number;
    return thread;
}

const Thread *threads_overdue(const Sim *sim) {
    const Threads *threads = threads_of(sim);
    const Thread *overdue = NULL;
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        if (each->need != NEED_NONE && each->kind != ERRAND_CELLAR && !thread_is_ready(sim, each) &&
            sim->tick - each->opened >= MERCY_TICKS &&
            (!overdue || each->number == threads->followed)) {
            overdue = each;
        }
    }
    return overdue;
}

bool thread_can_be_bought(const Sim *sim, const Thread *thread) {
    NeedId need = thread->need;
    bool sold =
        need != NEED_NONE && need != NEED_LENS && need != NEED_EMBER && need_spare(need) == need;
    bool personal = thread->giver.role == ROLE_KEEPER &&
                    (thread->giver.keeper != KEEPER_WREN || story_sequel_of(sim, thread));
    return sold && !personal && !thread_is_ready(sim, thread);
}

Thread *threads_relent(Sim *sim, int32_t number) {
    NeedId need = threads_find(sim, number)->need;
    threads_drop(sim, number);
    return threads_open_in_cellar(sim, need, 1);
}
