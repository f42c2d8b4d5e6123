/* Giving a Sim its features, and asking them all one question. */
#include "sim/core/private.h"

#include "base/memory.h"

static ActiveFeature *find_active(ActiveFeature *list, const Feature *feature) {
    while (list && list->feature && list->feature != feature) {
        list++;
    }
    return list && list->feature ? list : NULL;
}

void *sim_state(const Sim *sim, const Feature *feature) {
    const ActiveFeature *active = find_active(sim->features, feature);
    return active ? active->state : NULL;
}

static void gather_verbs(Sim *sim) {
    size_t count = 0;
    size_t capacity = 0;
    free((void *)sim->verbs);
    sim->verbs = memory_reserve(NULL, &capacity, 1, sizeof(VerbRule *));
    for (VerbTarget target = ON_BEING; target <= ON_ONESELF; target++) {
        EACH_FEATURE (active, sim) {
            for (const VerbRule *rule = active->feature->verbs; rule && rule->consider; rule++) {
                sim->verbs =
                    memory_reserve((void *)sim->verbs, &capacity, count + 2, sizeof(VerbRule *));
                sim->verbs[count] = rule;
                count += rule->target == target;
            }
        }
    }
    sim->verbs[count] = NULL;
}

ActiveFeature *features_install(Sim *sim, const Feature *const *features) {
    size_t count = 0;
    while (features[count]) {
        count++;
    }
    ActiveFeature *old = sim->features;
    sim->features = memory_zeroed(count + 2, sizeof *sim->features);
    sim->features[0].feature = &CORE;
    for (size_t i = 0; i < count; i++) {
        ActiveFeature *kept = find_active(old, features[i]);
        sim->features[i + 1] = (ActiveFeature){
            features[i], kept ? kept->state : memory_zeroed(1, MAX(features[i]->state_size, 1))};
        if (kept) {
            kept->state = NULL;
        }
    }
    gather_verbs(sim);
    return old;
}

static void free_list(ActiveFeature *list) {
    for (ActiveFeature *active = list; active && active->feature; active++) {
        free(active->state);
    }
    free(list);
}

void features_free(Sim *sim) {
    free_list(sim->features);
    free((void *)sim->verbs);
}

void sim_set_features(Sim *sim, const Feature *const *features) {
    for (ActiveFeature *active = sim->features; active && active->feature; active++) {
        const Feature *const *staying = features;
        while (*staying && *staying != active->feature) {
            staying++;
        }
        if (!*staying && active->feature->end) {
            active->feature->end(sim);
        }
    }
    ActiveFeature *old = features_install(sim, features);
    EACH_FEATURE (active, sim) {
        if (active->feature->begin && !find_active(old, active->feature)) {
            active->feature->begin(sim);
        }
    }
    free_list(old);
}

void goals_add(Goals *goals, Goal goal) {
    if (goals->count < GOALS_MAX) {
        goals->list[goals->count++] = goal;
    }
}

Goal sim_goal(const Sim *sim) {
    Goals goals;
    goals.count = 0;
    EACH_FEATURE (active, sim) {
        if (goals.count == 0 && active->feature->list_goals) {
            active->feature->list_goals(sim, &goals);
        }
    }
    return goals.count > 0 ? goals.list[0] : (Goal){.tile = sim_tile(sim)};
}

void tallies_add(Tallies *tallies, const char *name, int64_t value) {
    if (tallies->count < TALLIES_MAX) {
        tallies->list[tallies->count].name = name;
        tallies->list[tallies->count++].value = value;
    }
}

void tallies_add_answer(Tallies *tallies, const char *name, bool yes) {
    tallies_add(tallies, name, yes);
    tallies->list[tallies->count - 1].is_answer = true;
}

Tallies sim_tallies(const Sim *sim) {
    Tallies tallies = {.count = 0};
    EACH_FEATURE (active, sim) {
        if (active->feature->list_tallies) {
            active->feature->list_tallies(sim, &tallies);
        }
    }
    return tallies;
}
