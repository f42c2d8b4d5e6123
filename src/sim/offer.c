/* What landmarks and chests give. */
#include "sim/private.h"

#include "content/lore.h"
#include "sim/clue.h"

enum { RUMOUR_ROOMS = 6 };

/* One that the player lacks, so every find counts until the set is whole. */
void offer_relic(Sim *sim, TilePoint tile) {
    uint32_t missing = RELIC_COUNT - (uint32_t)__builtin_popcount(sim->journal.relics);
    if (missing == 0) {
        inventory_gain(sim, tile, (Stack){ITEM_CRYSTAL, 2});
        return;
    }
    uint32_t skip = random_below(&sim->gameplay, missing);
    uint32_t relic = 0;
    while (sim_has_relic(sim, relic) || skip-- > 0) {
        relic++;
    }
    journal_note(&sim->journal.relics, relic);
    sim_emit(sim, EVENT_RELIC, tile, (int32_t)relic, 0);
    sim_say(sim, "You find a relic: " KEY_WORDS("%s") ".", RELICS[relic].name);
    if (RELICS[relic].has_power) {
        sim_say(sim, "%s", RELICS[relic].about);
    }
}

void offer_history(Sim *sim, Landmark landmark, uint64_t line) {
    char name[LANDMARK_NAME_BYTES];
    gen_landmark_name(sim_generator(sim), landmark, name);
    line += hash_stream(sim->seed.number, STREAM_LORE) % LORE_LINES;
    sim_say(sim, KEY_WORDS("%s") ". %s", name, LORE[landmark.kind][line % LORE_LINES]);
}

static bool keeps_a_relic(void *context, Landmark landmark) {
    const Sim *sim = context;
    return LANDMARKS[landmark.kind].offer.relic &&
           !ledger_get(sim->ledger, ROW_VISIT, (Place){OUTDOORS, landmark.tile}, NULL);
}

/* Places with no relic of their own tell where the nearest one is. */
static void tell_rumour(Sim *sim, TilePoint from) {
    TileArea around = rooms_area(tile_room(from), RUMOUR_ROOMS);
    Landmark nearest;
    if (__builtin_popcount(sim->journal.relics) < RELIC_COUNT &&
        gen_nearest_landmark(sim_generator(sim), from, around, keeps_a_relic, sim, &nearest)) {
        char way[64];
        clue_way(from, nearest.tile, way, sizeof way);
        sim_say(sim, "A relic lies at a %s " KEY_WORDS("%s") ".", LANDMARKS[nearest.kind].name,
                way);
    }
}

void offer_visit(Sim *sim, Landmark landmark, bool paid) {
    if (paid) {
        notice_reveal(sim, landmark.tile, WELL_VIEW_ROOMS);
        sim_say(sim,
                "The crystal sinks, and the water shows " KEY_WORDS("the land far around") ".");
        return;
    }
    Offer offer = LANDMARKS[landmark.kind].offer;
    Place place = {OUTDOORS, landmark.tile};
    offer_history(sim, landmark, hash_point(0, landmark.tile.x, landmark.tile.y));
    if (!ledger_get(sim->ledger, ROW_VISIT, place, NULL)) {
        ledger_put(sim->ledger, ROW_VISIT, place, (Bytes){0});
        inventory_gain_all(sim, landmark.tile, offer.supplies);
        if (offer.view > 0) {
            notice_reveal(sim, landmark.tile, offer.view);
        }
        if (offer.relic) {
            offer_relic(sim, landmark.tile);
        }
    }
    if (!offer.relic) {
        tell_rumour(sim, landmark.tile);
    }
}

void offer_chest(Sim *sim, TilePoint tile) {
    static const Stack LOOT[] = {{ITEM_WOOD, 8},    {ITEM_WOOD, 5},    {ITEM_STONE, 8},
                                 {ITEM_BERRIES, 5}, {ITEM_BERRIES, 3}, {ITEM_CRYSTAL, 2}};
    int32_t floor = sim->player.level.floor;
    uint64_t chest = hash_point(hash_stream(sim->seed.number, STREAM_LOOT), tile.x, tile.y);
    Random loot = random_seeded(chest, (uint64_t)floor);
    uint32_t first = random_below(&loot, COUNT_OF(LOOT));
    for (uint32_t i = 0; i < 2; i++) {
        Stack stack = LOOT[(first + i * COUNT_OF(LOOT) / 2) % COUNT_OF(LOOT)];
        stack.count = random_between(&loot, (stack.count + 1) / 2, stack.count);
        stack.count *= sim_has_relic(sim, RELIC_CROWN) ? 2 : 1;
        inventory_gain(sim, tile, stack);
    }
    /* Underground, from one chest in two on the first floor to five in six on the third. */
    if (floor > 0 && random_between(&loot, 1, 6) <= floor + 2) {
        offer_relic(sim, tile);
    }
}
