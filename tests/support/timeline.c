#include "support/timeline.h"

#include "sim/features/companions/companions.h"
#include "sim/features/fishing/fishing.h"
#include "sim/features/story/story.h"
#include "sim/features/vaults/vaults.h"
#include "words/tale.h"

static void note(Timeline *timeline, const char *kind, const char *name) {
    int64_t now = timeline->sim->tick;
    int seconds = (int)((now) / TICKS_PER_SECOND);
    timeline->longest_staleness = MAX(timeline->longest_staleness, now - timeline->last_novelty);
    timeline->last_novelty = now;
    if (timeline->out) {
        (void)fprintf(timeline->out, "%3d:%02d  %-7s %s\n", seconds / 60, seconds % 60, kind, name);
    }
}

/* Clearing the way is part of travelling. */
static bool is_deed(Event event) {
    if (event.kind == EVENT_USED) {
        return event.subject != VERB_CHOP && event.subject != VERB_MINE &&
               event.subject != VERB_PICK;
    }
    return event.kind == EVENT_TALK || event.kind == EVENT_THREAD || event.kind == EVENT_VAULT ||
           event.kind == EVENT_FISHING || event.kind == EVENT_GAME || event.kind == EVENT_CHART ||
           (event.kind == EVENT_COMPANION && event.subject <= COMPANION_WON);
}

static void hear(Timeline *timeline, Event event) {
    const Sim *sim = timeline->sim;
    const VaultRoom *room =
        event.kind == EVENT_VAULT && vaults_inside(sim) ? vaults_room(sim) : NULL;
    if (event.kind == EVENT_GAINED && ITEMS[event.subject].most == 1 &&
        event.subject != ITEM_EMBER) {
        note(timeline, "tool", ITEMS[event.subject].name);
    } else if (event.kind == EVENT_STORY && event.subject == STORY_SCENE_TOLD) {
        note(timeline, "tale", TALE[event.amount].title);
    } else if (event.kind == EVENT_THREAD && event.subject == THREAD_CLOSED &&
               id_set_add(&timeline->errands, (uint32_t)event.amount)) {
        note(timeline, "errand", ERRANDS[event.amount].title);
    } else if (event.kind == EVENT_GAME && event.subject == GAME_ROUND_BEGUN) {
        uint32_t twists = match_round(games_playing(sim)->match)->twists;
        if (twists & ~timeline->twists[event.amount]) {
            timeline->twists[event.amount] |= twists;
            note(timeline, "rule", "a game's twist");
        }
    } else if (room && room->teaching && id_set_add(&timeline->lessons, room->lesson)) {
        note(timeline, "rule", PUZZLE_TYPES[room->attempt.start.kind]->key);
    }
    if (is_deed(event)) {
        timeline->longest_trip = MAX(timeline->longest_trip, sim->tick - timeline->last_deed);
        timeline->last_deed = sim->tick;
    }
}

void timeline_step(void *timeline, Command command) {
    Timeline *own = timeline;
    Sim *sim = own->sim;
    own->idle += command.kind == COMMAND_WAIT && !sim->player.walk.active && !vaults_inside(sim) &&
                 !line_is_out(&fishing_of(sim)->line) && !games_playing(sim) &&
                 companions_of(sim)->guest.beast.id == COMPANION_NONE;
    if (games_playing(sim) && games_playing(sim)->match.id == GAME_FLOCK) {
        own->last_deed = sim->tick; /* driving a sheep makes no event until it is home */
    }
    const Events *events = sim_step(sim, command);
    for (size_t i = 0; i < events->count; i++) {
        hear(own, events->list[i]);
    }
}
