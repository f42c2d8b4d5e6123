/* What comes of an errand's being done. */
#include "sim/features/threads/private.h"

#include "sim/core/sky.h"
#include "sim/features/home/home.h"
#include "sim/features/story/story.h"

enum { ERRAND_CRYSTALS = 3 };

static void reward(Sim *sim, const Thread *thread) {
    Person giver = people_get(sim, thread->giver);
    RecipeId recipe = home_next_recipe(sim);
    inventory_gain(sim, sim_tile(sim), (Stack){ITEM_CRYSTAL, ERRAND_CRYSTALS});
    /* What a dweller has kept for a tower is most of their thanks. */
    bool teaches =
        giver.who.role == ROLE_KEEPER || (thread->need == NEED_NONE && giver.favours % 2 == 0);
    if (teaches && recipe != RECIPE_NONE) {
        inventory_learn(sim, sim_tile(sim), recipe);
    } else if (giver.who.role == ROLE_DWELLER) {
        inventory_gain(sim, sim_tile(sim), TRADES[giver.trade].sells[giver.favours % SALES].goods);
    }
    giver.favours++;
    giver.rests_day = sky_now(sim).day;
    people_keep(sim, &giver);
}

static void close_thread(Sim *sim, Thread thread) {
    Threads *threads = threads_of(sim);
    threads_drop(sim, thread.number);
    threads->errands += (int32_t)thread.kind < ERRANDS_COUNTED && threads->errands < INT32_MAX;
    if (thread.kind != ERRAND_RUMOUR && thread.kind != ERRAND_SEEK &&
        !who_equal(thread.giver, who_keeper(KEEPER_WREN))) {
        reward(sim, &thread);
    }
    inventory_gain(sim, sim_tile(sim), (Stack){ITEM_EMBER, thread.need == NEED_EMBER});
    story_hear_closed(sim, &thread);
    sim_emit(sim, EVENT_THREAD, sim_tile(sim), THREAD_CLOSED, (int32_t)thread.kind);
}

void thread_achieve(Sim *sim, Thread *thread, TilePoint tile) {
    thread->stage = STAGE_DONE;
    if (thread->kind != ERRAND_RUMOUR) {
        sim_emit(sim, EVENT_THREAD, tile, THREAD_ACHIEVED, (int32_t)thread->kind);
    }
    if (thread->kind == ERRAND_RUMOUR || thread->kind == ERRAND_HOUSE ||
        who_equal(thread->giver, who_keeper(KEEPER_WREN))) {
        Thread closed = *thread;
        close_thread(sim, closed);
        if (closed.need != NEED_NONE) {
            story_tell_progress(sim, &closed);
        }
    }
}

static bool wants_items(const Thread *thread) {
    return thread->stage == STAGE_OPEN &&
           (thread->kind == ERRAND_BRING || thread->kind == ERRAND_STAIR ||
            thread->kind == ERRAND_FISH);
}

bool thread_is_ready(const Sim *sim, const Thread *thread) {
    return thread->stage == STAGE_DONE ||
           (wants_items(thread) && sim->player.items[thread->subject] >= thread->count);
}

bool threads_settle(Sim *sim, Who who, Thread *settled) {
    const Threads *threads = threads_of(sim);
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        if (thread_is_for(each, who) ||
            (who_equal(each->giver, who) && !(each->untold && who.role == ROLE_KEEPER) &&
             thread_is_ready(sim, each))) {
            if (wants_items(each)) {
                inventory_pay(sim, (Cost){{{(ItemId)each->subject, each->count}}});
            }
            *settled = *each;
            close_thread(sim, *settled);
            return true;
        }
    }
    return false;
}
