/* What each tower lacks, and what comes of lighting it. */
#include "sim/features/story/private.h"

#include "sim/features/vaults/vaults.h"

enum { TROUBLED_TOWERS = TOWERS - EXPEDITION_BEACONS };

bool story_needs_briefing(const Sim *sim) {
    const Story *story = story_of(sim);
    return (story->briefings == 0 || (story->briefings == 1 && !threads_first_need(sim))) &&
           story->told >= EXPEDITION_BEACONS && (story->told < TOWERS || story_has_ended(sim));
}

static KeeperId keeper_of_tower(int32_t tower) {
    KeeperId keeper = 0;
    while (keeper < KEEPER_COUNT && KEEPERS[keeper].tower != tower) {
        keeper++;
    }
    return keeper;
}

/* Where the country has no such thing, the cellar does. */
static void open_trouble(Sim *sim, Trouble trouble) {
    KeeperId sought = keeper_of_tower(story_of(sim)->told + 1);
    bool seeks = trouble.errand == ERRAND_SEEK;
    if (seeks && sought == KEEPER_COUNT) {
        trouble = (Trouble){NEED_BELL, ERRAND_STRAY, FROM_HUT, KEEPER_WREN};
        seeks = false;
    }
    Request request = {trouble.errand, trouble.need, .giver = who_keeper(KEEPER_WREN),
                       .subject = seeks ? (int32_t)sought : 0};
    if (trouble.source == FROM_KEEPER && story_of(sim)->told < TOWERS) {
        TilePoint tower = story_of(sim)->towers[KEEPERS[trouble.keeper].tower - 1];
        request.giver = who_keeper(trouble.keeper);
        threads_open_heard(sim, request, (Landmark){LANDMARK_BEACON, tower});
        return;
    }
    if (trouble.source != FROM_WREN && threads_open_at_hut(sim, request)) {
        return;
    }
    /* Wren has nothing to swap for a favour, but she knows of things that were hidden. */
    const ErrandKind kinds[] = {trouble.source == FROM_WREN || seeks ? trouble.errand
                                                                     : ERRAND_SKETCH,
                                ERRAND_RIDDLE, ERRAND_SKETCH};
    size_t tries = seeks || trouble.errand > ERRAND_FISH ? 1 : COUNT_OF(kinds);
    for (size_t i = 0; i < tries; i++) {
        request.kind = kinds[i];
        if (threads_open(sim, request)) {
            return;
        }
    }
    threads_open_in_cellar(sim, trouble.need, VAULT_ROOMS - 1);
}

bool story_brief(Sim *sim) {
    Story *story = story_of(sim);
    if (!story_needs_briefing(sim) || story->lingering) {
        return false;
    }
    int32_t tower = story->told < TOWERS
                        ? story->told
                        : EXPEDITION_BEACONS + beacons_of(sim)->leg % TROUBLED_TOWERS;
    const TowerInfo *info = &TOWER_PARTS[tower];
    bool first = story->briefings++ == 0;
    if (story->told < TOWERS) {
        scenes_make_due(sim, first ? info->arrival : info->more);
    } else {
        story->briefings++; /* the towers beyond the tale ask only the once */
    }
    for (size_t i = first ? 0 : FIRST_TROUBLES; i < (first ? FIRST_TROUBLES : TROUBLES_MAX); i++) {
        if (info->troubles[i].need != NEED_NONE) {
            open_trouble(sim, info->troubles[i]);
        }
    }
    threads_of(sim)->followed = 0;
    return true;
}

static void welcome_home(Sim *sim, KeeperId keeper) {
    const KeeperPart *part = &KEEPER_PARTS[keeper];
    TilePoint tile = people_door(sim, who_keeper(keeper));
    inventory_gain(sim, sim_tile(sim), (Stack){KEEPERS[keeper].gift, 1});
    sim_emit(sim, EVENT_STORY, tile, STORY_KEEPER_HOME, (int32_t)keeper);
    if (threads_open(sim, (Request){part->errand, part->need, .giver = who_keeper(keeper)})) {
        scenes_make_due(sim, part->asks);
        threads_of(sim)->followed = threads_of(sim)->last_number;
    }
}

void towers_advance(Sim *sim, TilePoint tile) {
    Story *story = story_of(sim);
    const TowerInfo *info = &TOWER_PARTS[story->told];
    story->towers[story->told++] = tile;
    scenes_make_due(sim, info->log);
    scenes_make_due(sim, info->lit);
    if (keeper_of_tower(story->told) != KEEPER_COUNT) {
        welcome_home(sim, keeper_of_tower(story->told));
    }
    if (info->gives_bearing) {
        Bearing bearings[BEARINGS];
        tree_choose(sim);
        sim_emit(sim, EVENT_STORY, tile, STORY_BEARING, (int32_t)story_bearings(sim, bearings));
    }
}

bool towers_consider_lighting(const Sim *sim, Prospect *prospect) {
    const Thread *need = threads_first_need(sim);
    if (!sim_outdoors(sim) || !tile_equal(prospect->tile, beacons_of(sim)->sought)) {
        return false;
    }
    if (story_needs_briefing(sim)) {
        return prospect_deny(prospect, SAYING(SAY_ASK_WREN));
    }
    return need && prospect_deny(prospect,
                                 SAYING_OF(SAY_TOWER_LACKS, fact(FACT_PHRASE, NEEDS[need->need])));
}
