#include "support/suitor.h"

#include "sim/features/wildlife/wildlife.h"
#include "verify/bot.h"

static void step(void *sim, Command command) {
    sim_step(sim, command);
}

void suitor_heed(Sim *sim, Wish wish) {
    bot_heed((Bot){sim, step, sim}, wish);
}

bool suitor_win(Sim *sim, CompanionId id, int32_t ticks) {
    for (int32_t i = 0; i < ticks && !companion_is_won(sim, id); i++) {
        suitor_heed(sim, companions_wish(sim));
    }
    return companion_is_won(sim, id);
}

void suitor_release(Sim *sim, CompanionId id, TilePoint tile) {
    wildlife_release(sim, COMPANIONS[id].animal, position_at(tile));
}

void suitor_grant(Sim *sim, CompanionId id) {
    Companions *companions = companions_of(sim);
    text_format(companions->kept[id].name, sizeof companions->kept->name, "%s",
                COMPANIONS[id].names[0]);
    id_set_add(&sim->journal.animals, COMPANIONS[id].animal);
    sim_step(sim, (Command){COMMAND_CALL, .number = (int32_t)id});
}
