/* What each tower lacks, and what comes of lighting it. */
#include "sim/features/story/private.h"

#include "sim/features/vaults/vaults.h"

enum { TROUBLED_TOWERS = TOWERS - EXPEDITION_BEACONS, FEW_LEFT = 2, NAMED_LACKS_MAX = 7 };

/* Beyond the tale, the towers have the troubles of the fourth and on, by turns. */
static const TowerInfo *tower_sought(const Sim *sim) {
    int32_t told = story_of(sim)->told;
    return &TOWER_PARTS[told < TOWERS
                            ? told
                            : EXPEDITION_BEACONS + beacons_of(sim)->leg % TROUBLED_TOWERS];
}

/* The towers beyond the tale ask only the once. */
static void list_untold(const Sim *sim, Lacks *lacks) {
    const Story *story = story_of(sim);
    int32_t waves = story->told < TOWERS ? WAVES : story_has_ended(sim);
    for (int32_t wave = story->briefings; wave < waves; wave++) {
        const Trouble *troubles = tower_sought(sim)->troubles[wave];
        for (size_t i = 0; i < WAVE_TROUBLES && troubles[i].need != NEED_NONE; i++) {
            lacks->list[lacks->count++] = troubles[i].need;
        }
    }
}

bool story_has_untold(const Sim *sim) {
    Lacks untold = {.count = 0};
    list_untold(sim, &untold);
    return untold.count > 0;
}

Lacks story_lacks(const Sim *sim) {
    const Threads *threads = threads_of(sim);
    Lacks lacks = {.count = 0};
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        if (each->need != NEED_NONE) {
            lacks.list[lacks.count++] = each->need;
        }
    }
    if (story_of(sim)->briefings > 0) {
        list_untold(sim, &lacks);
    }
    bool listed = false;
    for (int32_t i = 0; i < lacks.count; i++) {
        listed = listed || lacks.list[i] == NEED_EMBER;
    }
    if (story_of(sim)->briefings > 0 && beacons_want_ember(sim) && !sim_has(sim, ITEM_EMBER) &&
        !listed) {
        lacks.list[lacks.count++] = NEED_EMBER;
    }
    return lacks;
}

Saying story_lacks_saying(const Sim *sim) {
    Lacks lacks = story_lacks(sim);
    if (lacks.count > 0 && story_of(sim)->briefings == 0 && story_has_untold(sim)) {
        return SAYING_OF(SAY_LACKS_FIRST, fact(FACT_PHRASE, NEEDS[lacks.list[0]]));
    }
    int32_t named = MIN(lacks.count, NAMED_LACKS_MAX);
    Saying saying =
        SAYING_OF(named > 0 ? SAY_LACKS : SAY_NEEDS_NONE, fact(FACT_WORDING, MAX(named - 1, 0)));
    for (int32_t i = 0; i < named; i++) {
        saying.facts[1 + i] = fact(FACT_PHRASE, NEEDS[lacks.list[i]]);
    }
    return saying;
}

bool story_needs_briefing(const Sim *sim) {
    return story_has_untold(sim) && (story_of(sim)->briefings == 0 || !threads_first_need(sim));
}

bool story_lists_after(const Sim *sim, SceneId scene) {
    return story_of(sim)->briefings == 1 && scene == tower_sought(sim)->briefs[0] &&
           story_has_untold(sim);
}

/* A scene that follows says it better. What is left is named only once it is little. */
void story_tell_progress(Sim *sim, const Thread *closed) {
    int32_t left = story_lacks(sim).count;
    Saying mended = thread_saying(sim, closed, MENDINGS[closed->kind]);
    mended.facts[THREAD_WORDING].value =
        ERRANDS[closed->kind].game != GAME_NONE ? closed->count : story_of(sim)->told;
    if (mended.sentence != SAY_NOTHING && !story_of(sim)->calling) {
        sim_say(sim, mended);
    } else {
        sim_say(sim, SAYING_OF(SAY_NEED_GIVEN, fact_place(beacons_sought(sim)),
                               fact(FACT_PHRASE, NEEDS[closed->need])));
    }
    if (story_of(sim)->briefings > 0 && left <= FEW_LEFT) {
        sim_say(sim, story_lacks_saying(sim));
    }
}

SceneId towers_find(const Sim *sim, NeedId need) {
    const TowerInfo *info = tower_sought(sim);
    SceneId find = SCENE_NONE;
    for (int32_t wave = 0; wave < story_of(sim)->briefings; wave++) {
        for (size_t i = 0; i < WAVE_TROUBLES && find == SCENE_NONE; i++) {
            find = info->troubles[wave][i].need == need ? info->troubles[wave][i].find : find;
        }
    }
    return story_of(sim)->told < TOWERS ? find : SCENE_NONE;
}

int32_t story_lens_room(const Sim *sim) {
    return VAULT_ROOMS - (story_of(sim)->told + 1 < DEEP_TOWER);
}

static KeeperId keeper_of_tower(int32_t tower) {
    KeeperId keeper = 0;
    while (keeper < KEEPER_COUNT && KEEPERS[keeper].tower != tower) {
        keeper++;
    }
    return keeper;
}

/* There is one chart at a time, and a tower's comes before a favour's. */
static void make_room_for(Sim *sim, ErrandKind kind) {
    const Threads *threads = threads_of(sim);
    for (int32_t i = 0; i < threads->count && kind == ERRAND_CHART; i++) {
        if (threads->list[i].kind == ERRAND_CHART && threads->list[i].need == NEED_NONE) {
            sim_say(sim, thread_saying(sim, &threads->list[i], SAY_CHART_PUT_BY));
            threads_drop(sim, threads->list[i].number);
        }
    }
}

/* What else is tried before the cellar, once an errand's own stand-ins have failed. */
static const ErrandKind LAST_RESORTS[] = {ERRAND_STRINGS, ERRAND_REGATTA, ERRAND_BELLS,
                                          ERRAND_FRIEND};

static bool is_asked(const Sim *sim, ErrandKind kind) {
    const Threads *threads = threads_of(sim);
    for (const Thread *each = threads->list; each < threads->list + threads->count; each++) {
        if (each->kind == kind && each->need != NEED_NONE) {
            return true;
        }
    }
    return false;
}

/* A tower is not to ask for two of a kind. */
static Thread *open_stand_in(Sim *sim, Request request, ErrandKind kind) {
    if (is_asked(sim, kind)) {
        return NULL;
    }
    request.kind = kind;
    request.need = need_spare(request.need);
    return threads_open(sim, request);
}

/* NULL if only the cellar is left, which is also the best thing in place of a vault. */
static Thread *open_or_make_shift(Sim *sim, Request request) {
    if (request.kind == ERRAND_CELLAR) {
        return NULL;
    }
    Thread *thread = threads_open(sim, request);
    for (ErrandKind kind = ERRANDS[request.kind].instead; !thread && kind != ERRAND_CELLAR;
         kind = ERRANDS[kind].instead) {
        thread = open_stand_in(sim, request, kind);
    }
    for (size_t i = 0; !thread && request.kind != ERRAND_VAULT && i < COUNT_OF(LAST_RESORTS); i++) {
        thread = open_stand_in(sim, request, LAST_RESORTS[i]);
    }
    return thread;
}

/* Where the country has no such thing, the cellar does. */
static void open_trouble(Sim *sim, Trouble trouble) {
    KeeperId sought = keeper_of_tower(story_of(sim)->told + 1);
    bool seeks = trouble.errand == ERRAND_SEEK;
    if (seeks && sought == KEEPER_COUNT) {
        trouble = (Trouble){NEED_BELL, ERRAND_STRAY, .source = FROM_HUT};
        seeks = false;
    }
    Request request = {trouble.errand, trouble.need, .giver = who_keeper(KEEPER_WREN),
                       .subject = seeks ? (int32_t)sought : 0};
    if (trouble.source == FROM_WREN) {
        make_room_for(sim, trouble.errand);
    }
    if (trouble.source == FROM_KEEPER && story_of(sim)->told < TOWERS) {
        TilePoint tower = story_of(sim)->towers[KEEPERS[trouble.keeper].tower - 1];
        request.giver = who_keeper(trouble.keeper);
        threads_open_heard(sim, request, (Landmark){LANDMARK_BEACON, tower});
        return;
    }
    if (trouble.source != FROM_WREN && threads_open_at_hut(sim, request)) {
        return;
    }
    Thread *thread = open_or_make_shift(sim, request);
    if (!thread) {
        int32_t rooms = trouble.errand == ERRAND_VAULT ? story_lens_room(sim) : VAULT_ROOMS - 1;
        thread = threads_open_in_cellar(sim, trouble.need, rooms);
    }
    if (thread) {
        /* She has promised no more of a regatta than a race, and a flame has its own scene. */
        thread->makeshift = thread->kind != trouble.errand && trouble.source == FROM_WREN &&
                            trouble.errand != ERRAND_REGATTA && trouble.errand != ERRAND_FLAME &&
                            story_of(sim)->told < TOWERS;
    }
}

bool story_brief(Sim *sim) {
    Story *story = story_of(sim);
    if (!story_needs_briefing(sim) || story->lingering) {
        return false;
    }
    const TowerInfo *info = tower_sought(sim);
    const Trouble *wave = info->troubles[story->briefings];
    SceneId brief = info->briefs[story->briefings++];
    for (size_t i = 0; i < WAVE_TROUBLES && wave[i].need != NEED_NONE; i++) {
        open_trouble(sim, wave[i]);
        if (wave[i].errand == ERRAND_FLAME && !is_asked(sim, ERRAND_FLAME)) {
            brief = WITHOUT_FLAME[brief];
        }
    }
    if (story->told < TOWERS) {
        scenes_make_due(sim, brief);
    }
    threads_of(sim)->followed = 0;
    return true;
}

void towers_welcome(Sim *sim) {
    Story *story = story_of(sim);
    if (!story->welcoming || !sim_outdoors(sim)) {
        return;
    }
    const Sequel *sequel = &TOWER_PARTS[story->told - 1].sequel;
    Request request = {sequel->errand, sequel->need, .giver = who_keeper(sequel->keeper)};
    story->welcoming = false;
    inventory_gain(sim, sim_tile(sim), (Stack){KEEPERS[sequel->keeper].gift, 1});
    if (sequel->need == NEED_NONE) {
        return;
    }
    make_room_for(sim, sequel->errand);
    /* The scene for a chart suits any puzzle. No other does, so then it is Wren who asks. */
    Thread *thread = sequel->errand == ERRAND_CHART ? open_or_make_shift(sim, request)
                                                    : threads_open(sim, request);
    if (thread) {
        scenes_make_due(sim, sequel->asks);
    } else if (story->told >= EXPEDITION_BEACONS) {
        request.giver = who_keeper(KEEPER_WREN);
        thread = open_or_make_shift(sim, request);
        if (thread) {
            thread->makeshift = true;
        }
    }
    threads_of(sim)->followed = thread ? thread->number : threads_of(sim)->followed;
}

/* One that was walked out of goes to the journal, rather than be told at the lighting. */
static void pass_over_finds(Story *story, const TowerInfo *info) {
    for (size_t i = 0; i < (size_t)WAVES * WAVE_TROUBLES; i++) {
        SceneId find = info->troubles[i / WAVE_TROUBLES][i % WAVE_TROUBLES].find;
        if (find != SCENE_NONE && id_set_has(&story->due, find)) {
            id_set_add(&story->seen, find);
        }
    }
}

void towers_advance(Sim *sim, TilePoint tile) {
    Story *story = story_of(sim);
    const TowerInfo *info = &TOWER_PARTS[story->told];
    story->towers[story->told++] = tile;
    pass_over_finds(story, info);
    scenes_make_due(sim, info->log);
    scenes_make_due(sim, info->lit);
    story->welcoming = true;
    KeeperId keeper = keeper_of_tower(story->told);
    if (keeper != KEEPER_COUNT) {
        sim_emit(sim, EVENT_STORY, people_door(sim, who_keeper(keeper)), STORY_KEEPER_HOME,
                 (int32_t)keeper);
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
    return need && !threads_want_vault(sim, prospect->tile) &&
           prospect_deny(prospect,
                         SAYING_OF(SAY_TOWER_LACKS, fact(FACT_PHRASE, NEEDS[need->need])));
}
