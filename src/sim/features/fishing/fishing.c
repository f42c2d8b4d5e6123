#include "sim/features/fishing/fishing.h"

#include <string.h>

enum {
    BLIND_CAST_TILES = 3,
    WAIT_TICKS_MAX = 7 * TICKS_PER_SECOND,
    NIBBLE_TICKS = 38, /* apart, before a bite */
    NIBBLES_MAX = 3,
    CLICK_GAINED = 220,
    LEAP_DEPTH = FIGHT_DEPTH / 8,
};

static void tell(Sim *sim, FishingMoment moment, int32_t amount) {
    sim_emit(sim, EVENT_FISHING, fishing_of(sim)->line.tile, (int32_t)moment, amount);
}

static void enter(FishingLine *line, LinePhase phase, int32_t ticks) {
    line->phase = phase;
    line->left = ticks;
}

static TilePoint blind_cast(const Sim *sim, TilePoint tile) {
    for (int32_t reach = 1; reach < BLIND_CAST_TILES; reach++) {
        TilePoint next = tile_toward(tile, sim->player.facing);
        tile = waters_are_open(sim, next) ? next : tile;
    }
    return tile;
}

bool fishing_has_hands_free(const Sim *sim) {
    Held held = sim_held(sim);
    return held.item != ITEM_SAIL && held.item != ITEM_BERRIES &&
           !object_has(RECIPES[held.recipe].builds, TRAIT_DECK);
}

/* Only the tile that the player faces is taken, so that a click on other water still rows there,
 * and only at rest, so that no mark runs ahead of a boat. With a sail aboard the use key has other
 * work, so it then takes a rise ahead or the rod in hand. */
static bool consider_casting(const Sim *sim, Prospect *prospect) {
    const Player *player = &sim->player;
    if (!sim_has(sim, ITEM_ROD) || player->moving ||
        !tile_equal(prospect->tile, waters_faced(sim_tile(sim), player->facing)) ||
        !waters_are_open(sim, prospect->tile) || !fishing_has_hands_free(sim)) {
        return false;
    }
    if (line_is_out(&fishing_of(sim)->line)) {
        return prospect_allow(sim, prospect, SAYING(SAY_WIND_IN));
    }
    Rise rise;
    bool aimed = waters_aim(sim, sim_tile(sim), player->facing, &rise);
    if (!aimed && player->rowing && sim_has(sim, ITEM_SAIL) && sim_held(sim).item != ITEM_ROD) {
        return false;
    }
    prospect->tile = aimed ? rise.tile : blind_cast(sim, prospect->tile);
    prospect->object = OBJECT_NONE;
    return prospect_allow(sim, prospect, SAYING(aimed ? SAY_CAST_AT_RISE : SAY_CAST));
}

static void cast(Sim *sim, const Prospect *prospect) {
    FishingLine *line = &fishing_of(sim)->line;
    if (prospect->label.sentence == SAY_WIND_IN) {
        *line = (FishingLine){0};
        return;
    }
    Rise rise = {0};
    if (prospect->label.sentence == SAY_CAST_AT_RISE) {
        waters_rise(sim, patch_of(prospect->tile), &rise);
    }
    Random random = random_seeded(haunt_hash(sim, ROW_FISHING, prospect->tile.x, prospect->tile.y),
                                  (uint64_t)sim->tick);
    CatchId catch = waters_draw_catch(sim, prospect->tile, &random);
    const CatchInfo *info = &CATCHES[catch];
    int32_t thousandths = (rise.heft * 1000 + random_between(&random, 0, 1000)) / HEFTS;
    *line = (FishingLine){LINE_FLYING,
                          FLYING_TICKS,
                          prospect->tile,
                          rise.key,
                          rise.heft,
                          info->least + ((info->most - info->least) * thousandths + 500) / 1000,
                          .fight = fight_begin(catch, (int32_t)(random_next(&random) >> 1))};
}

static int32_t wait_ticks(const FishingLine *line) {
    int32_t some = line->fight.luck / 4 % (3 * TICKS_PER_SECOND);
    return line->rise ? TICKS_PER_SECOND + some / 2 : WAIT_TICKS_MAX - some;
}

static void strike(Sim *sim, Fishing *fishing) {
    if (fishing->line.rise) {
        memmove(fishing->hooked + 1, fishing->hooked, (HOOKED_KEPT - 1) * sizeof *fishing->hooked);
        fishing->hooked[0] = fishing->line.rise;
    }
    enter(&fishing->line, LINE_HOOKED, 0);
    tell(sim, FISHING_HOOKED, 0);
}

static void land(Sim *sim, Fishing *fishing) {
    FishingLine *line = &fishing->line;
    CatchRecord *record = &fishing->records[line->fight.catch];
    bool clean = !line->fight.slipped;
    int32_t feats = record->count == 0             ? FEAT_FIRST
                    : line->size > record->longest ? FEAT_RECORD
                                                   : 0;
    *record = (CatchRecord){record->count + (record->count < INT32_MAX),
                            MAX(record->longest, line->size), record->clean || clean};
    fishing->misses = 0;
    line->fight = fight_begin(line->fight.catch, 0);
    enter(line, LINE_LANDED, LANDED_TICKS);
    tell(sim, FISHING_CAUGHT, feats | (clean ? FEAT_CLEAN : 0));
    inventory_gain(sim, line->tile, (Stack){ITEM_FISH, 1 + clean});
}

static void play(Sim *sim, Fishing *fishing) {
    Fight *fight = &fishing->line.fight;
    Fight before = *fight;
    FightResult result = fight_tick(fight, fishing->line.reeling, fishing->ease);
    if (result == FIGHT_WON) {
        land(sim, fishing);
    } else if (result == FIGHT_LOST) {
        fishing->misses = MIN(fishing->misses + 1, MISSES_MAX);
        tell(sim, FISHING_LOST, fishing->misses);
        fishing->line = (FishingLine){0};
    } else if (fight_depth(fight, 0) < LEAP_DEPTH && fight_depth(&before, 0) >= LEAP_DEPTH) {
        tell(sim, FISHING_LEAP, 0);
    } else if (fight_in_ring(&before, fishing->ease) && !fight_in_ring(fight, fishing->ease)) {
        tell(sim, FISHING_SLIP, 0);
    } else if (fight->gained / CLICK_GAINED > before.gained / CLICK_GAINED) {
        tell(sim, FISHING_CLICK, fight->gained);
    }
}

/* A bite that is missed comes again. */
static void count_down(Sim *sim, FishingLine *line) {
    if (--line->left > 0) {
        if (line->phase == LINE_WAITING && line->left % NIBBLE_TICKS == 0 &&
            line->left <= NIBBLES_MAX * NIBBLE_TICKS) {
            tell(sim, FISHING_NIBBLE, 0);
        }
    } else if (line->phase == LINE_LANDED) {
        *line = (FishingLine){0};
    } else if (line->phase == LINE_WAITING) {
        enter(line, LINE_BITTEN, BITTEN_TICKS);
        tell(sim, FISHING_BITE, 0);
    } else {
        if (line->phase == LINE_FLYING) {
            tell(sim, FISHING_SPLASH, 0);
        }
        enter(line, LINE_WAITING, wait_ticks(line) / (sim_has_relic(sim, RELIC_HOURGLASS) ? 2 : 1));
    }
}

static bool is_within_reach(const Sim *sim, const FishingLine *line) {
    return tile_distance(sim_tile(sim), line->tile) <= CAST_TILES;
}

static void tick(Sim *sim) {
    Fishing *fishing = fishing_of(sim);
    FishingLine *line = &fishing->line;
    line->reeling = fishing->pulled;
    fishing->pulled = false;

    if (line->phase == LINE_IN || sim->player.moving || !is_within_reach(sim, line)) {
        *line = (FishingLine){0};
    } else if (line->phase == LINE_HOOKED) {
        play(sim, fishing);
    } else if (line->phase == LINE_BITTEN && line->reeling) {
        strike(sim, fishing);
    } else {
        count_down(sim, line);
    }
}

static void hear(Sim *sim, Event event) {
    if (event.kind == EVENT_ARRIVED || (event.kind == EVENT_USED && event.subject != VERB_CAST)) {
        fishing_of(sim)->line = (FishingLine){0};
    }
}

static void obey_reel(Sim *sim, Command command) {
    (void)command;
    fishing_of(sim)->pulled = true;
}

static void obey_ease(Sim *sim, Command command) {
    if (command.number > EASE_MAX) {
        sim_refuse(sim, SAYING_OF(SAY_NO_SUCH_EASE, fact(FACT_COUNT, EASE_MAX)));
    } else {
        fishing_of(sim)->ease = command.number;
        fishing_of(sim)->misses = 0;
    }
}

static void code_line(Codec *codec, FishingLine *line) {
    line->phase = codec_choice(codec, line->phase, LINE_PHASE_COUNT);
    if (line->phase != LINE_IN) {
        codec_count(codec, &line->left, WAIT_TICKS_MAX);
        codec_tile(codec, &line->tile);
        codec_count(codec, &line->rise, INT32_MAX);
        codec_count(codec, &line->heft, HEFTS - 1);
        codec_flag(codec, &line->reeling);
        fight_code(codec, &line->fight);
        const CatchInfo *info = &CATCHES[line->fight.catch];
        line->size = (int32_t)codec_number(codec, line->size, info->least, info->most);
    }
}

/* The records come last, so that there can be more catches. */
static void code_fishing(Codec *codec, Sim *sim) {
    Fishing *fishing = fishing_of(sim);
    code_line(codec, &fishing->line);
    codec_count(codec, &fishing->ease, EASE_MAX);
    codec_count(codec, &fishing->misses, MISSES_MAX);
    for (size_t i = 0; i < HOOKED_KEPT; i++) {
        codec_count(codec, &fishing->hooked[i], INT32_MAX);
    }
    for (CatchId id = CATCH_NONE + 1; id < CATCH_COUNT; id++) {
        CatchRecord *record = &fishing->records[id];
        codec_count(codec, &record->count, INT32_MAX);
        if (record->count > 0) {
            record->longest =
                (int32_t)codec_number(codec, record->longest, CATCHES[id].least, CATCHES[id].most);
            codec_flag(codec, &record->clean);
        }
    }
}

static void list_tallies(const Sim *sim, Tallies *tallies) {
    if (fishing_kinds_caught(sim) > 0) {
        tallies_add(tallies, "catches", fishing_kinds_caught(sim));
    }
}

static const RowType ROWS[] = {{ROW_FISHING, .code = code_fishing}, {0}};
static const VerbRule RULES[] = {{VERB_CAST, ON_GROUND, consider_casting, cast}, {0}};
static const CommandRule COMMANDS[] = {{COMMAND_REEL, obey_reel}, {COMMAND_EASE, obey_ease}, {0}};

const Feature FISHING_FEATURE = {
    .name = "fishing",
    .state_size = sizeof(Fishing),
    .rows = ROWS,
    .verbs = RULES,
    .commands = COMMANDS,
    .tick = tick,
    .hear = hear,
    .list_tallies = list_tallies,
};
