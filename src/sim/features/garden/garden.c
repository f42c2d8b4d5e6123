/* What the use key does in a garden. The spade must be in hand, or every press would dig; seeds
 * come to hand by themselves. */
#include "sim/features/garden/garden.h"

#include "sim/features/garden/furrow.h"
#include "sim/features/home/floors.h"

enum { ROW_GAP_MAX = 14 /* tiles between the two ends of a row */ };

static bool holds_spade(const Sim *sim) {
    return sim_held(sim).item == ITEM_SPADE && sim_has(sim, ITEM_SPADE);
}

static CropId held_seeds(const Sim *sim) {
    CropId crop = crop_of_item(sim_held(sim).item);
    return CROPS[crop].seeds == sim_held(sim).item ? crop : CROP_NONE;
}

static Saying saying_of_crop(SentenceId sentence, CropId crop) {
    return SAYING_OF(sentence, fact(FACT_ITEM, CROPS[crop].yield.item));
}

static bool is_empty_bed(const Sim *sim, const Prospect *prospect) {
    return prospect->object == OBJECT_GARDEN_BED &&
           garden_planting(sim, prospect->tile).crop == CROP_NONE;
}

static bool can_be_dug(const Sim *sim, TilePoint at) {
    Tile tile = sim_tile_at(sim, at);
    return object_has(tile.object, TRAIT_SCENERY) && GROUNDS[tile.ground].footing == FOOTING_FREE &&
           floors_at(sim, at) == FLOOR_NONE;
}

/* Where no bed can be is plain to see, and is passed by so that a click walks there. */
static bool consider_digging(const Sim *sim, Prospect *prospect) {
    return holds_spade(sim) && sim_outdoors(sim) && can_be_dug(sim, prospect->tile) &&
           prospect_allow(sim, prospect, SAYING(SAY_DIG_BED));
}

/* Whether open ground leads that way to an empty bed that begins no row yet. Rows that are already
 * dug are left alone, so a path can be kept between two plots. */
static bool leads_to_lone_bed(const Sim *sim, TilePoint from, Direction way) {
    TilePoint tile = tile_toward(from, way);
    int32_t gap = 0;
    for (; gap < ROW_GAP_MAX && can_be_dug(sim, tile); gap++) {
        tile = tile_toward(tile, way);
    }
    return gap > 0 && sim_tile_at(sim, tile).object == OBJECT_GARDEN_BED &&
           garden_planting(sim, tile).crop == CROP_NONE &&
           sim_tile_at(sim, tile_toward(tile, way)).object != OBJECT_GARDEN_BED;
}

/* A click at each end digs a row: from the second, the player works back to the first. */
static void dig_on(Sim *sim, TilePoint dug) {
    Direction way = leads_to_lone_bed(sim, dug, WEST) ? WEST : EAST;
    if (leads_to_lone_bed(sim, dug, way)) {
        Walk *walk = &sim->player.walk;
        *walk = (Walk){.active = true, .run = walk->run, .use = true, .next = dug};
        walk->target = tile_toward(dug, way);
    }
}

static void dig(Sim *sim, const Prospect *prospect) {
    materials_gather(sim, prospect->tile);
    garden_clear(sim, prospect->tile);
    sim_put_object(sim, sim_place(sim, prospect->tile), OBJECT_GARDEN_BED);
    sim_emit(sim, EVENT_GARDEN, prospect->tile, GARDEN_DUG, 0);
    if (prospect->walked_to) {
        dig_on(sim, prospect->tile);
    }
}

static bool consider_filling(const Sim *sim, Prospect *prospect) {
    return holds_spade(sim) && is_empty_bed(sim, prospect) &&
           prospect_allow(sim, prospect, SAYING(SAY_FILL_BED));
}

static void fill(Sim *sim, const Prospect *prospect) {
    sim_put_object(sim, sim_place(sim, prospect->tile), OBJECT_NONE);
    sim_emit(sim, EVENT_GARDEN, prospect->tile, GARDEN_FILLED, 0);
}

/* Those in hand; or else more of what grows beside it in the furrow; or else the most plentiful. */
static CropId seeds_for(const Sim *sim, TilePoint tile) {
    if (held_seeds(sim) != CROP_NONE) {
        return held_seeds(sim);
    }
    Direction along = furrow_direction(sim, tile);
    for (int32_t way = 0; way < 2; way++, along = furrow_reversed(along)) {
        CropId beside = garden_planting(sim, tile_toward(tile, along)).crop;
        if (beside != CROP_NONE && sim_has(sim, CROPS[beside].seeds)) {
            return beside;
        }
    }
    CropId most = CROP_NONE;
    for (CropId crop = CROP_NONE + 1; crop < CROP_COUNT; crop++) {
        if (sim->player.items[CROPS[crop].seeds] > sim->player.items[CROPS[most].seeds]) {
            most = crop;
        }
    }
    return most;
}

static bool consider_sowing(const Sim *sim, Prospect *prospect) {
    if (!is_empty_bed(sim, prospect)) {
        return false;
    }
    CropId crop = seeds_for(sim, prospect->tile);
    if (crop == CROP_NONE) {
        return prospect_deny(prospect, SAYING(SAY_NEEDS_SEEDS));
    }
    prospect->cost = (Cost){{{CROPS[crop].seeds, 1}}};
    return prospect_allow(sim, prospect, SAYING_OF(SAY_SOW, fact(FACT_ITEM, CROPS[crop].seeds)));
}

static void sow(Sim *sim, const Prospect *prospect) {
    CropId crop = crop_of_item(prospect->cost.stacks[0].item);
    garden_sow(sim, prospect->tile, crop);
    sim_emit(sim, EVENT_GARDEN, prospect->tile, GARDEN_SOWN, (int32_t)crop);
    furrow_go_on(sim, prospect);
}

/* With seeds in hand, one stroke empties the bed and fills it again. */
static CropId crop_to_follow(const Sim *sim, CropId harvested) {
    CropId held = held_seeds(sim);
    return held == harvested || sim_has(sim, CROPS[held].seeds) ? held : CROP_NONE;
}

static bool consider_harvesting(const Sim *sim, Prospect *prospect) {
    if (prospect->object != OBJECT_GARDEN_BED) {
        return false;
    }
    Planting planting = garden_planting(sim, prospect->tile);
    Growth growth = garden_growth(sim, planting);
    if (growth < GROWTH_RIPE) {
        return false;
    }
    SentenceId action = growth == GROWTH_PRIZE               ? SAY_HARVEST_PRIZE
                        : crop_to_follow(sim, planting.crop) ? SAY_HARVEST_AND_SOW
                                                             : SAY_HARVEST;
    return materials_deny_if_full(sim, prospect, garden_harvest(sim, prospect->tile).crop) ||
           prospect_allow(sim, prospect, saying_of_crop(action, planting.crop));
}

static void harvest(Sim *sim, const Prospect *prospect) {
    TilePoint tile = prospect->tile;
    Planting planting = garden_planting(sim, tile);
    Harvest taken = garden_harvest(sim, tile);
    bool prize = garden_growth(sim, planting) == GROWTH_PRIZE;
    CropId next = crop_to_follow(sim, planting.crop);
    garden_clear(sim, tile);
    sim_emit(sim, EVENT_GARDEN, tile, prize ? GARDEN_PRIZE : GARDEN_HARVESTED,
             (int32_t)planting.crop);
    if (prize && id_set_add(&gatherer_of(sim)->prizes, planting.crop)) {
        sim_say(sim, saying_of_crop(SAY_CROP_PRIZE, planting.crop));
    }
    if (next == planting.crop) {
        taken.seeds.count--;
    } else if (next != CROP_NONE) {
        inventory_pay(sim, (Cost){{{CROPS[next].seeds, 1}}});
    }
    inventory_gain_all(sim, tile, (Cost){{taken.crop, taken.seeds}});
    if (next != CROP_NONE) {
        garden_sow(sim, tile, next);
    }
    furrow_go_on(sim, prospect);
}

static bool consider_uprooting(const Sim *sim, Prospect *prospect) {
    CropId crop = garden_planting(sim, prospect->tile).crop;
    return crop != CROP_NONE && holds_spade(sim) &&
           prospect_allow(sim, prospect, saying_of_crop(SAY_UPROOT, crop));
}

static void uproot(Sim *sim, const Prospect *prospect) {
    CropId crop = garden_planting(sim, prospect->tile).crop;
    garden_clear(sim, prospect->tile);
    sim_emit(sim, EVENT_GARDEN, prospect->tile, GARDEN_UPROOTED, (int32_t)crop);
    inventory_gain(sim, prospect->tile, (Stack){CROPS[crop].seeds, 1});
}

static Saying saying_of_wait(const Sim *sim, SentenceId sentence, Planting planting) {
    return SAYING_OF(sentence, fact(FACT_COUNT, garden_hours_left(sim, planting)),
                     fact(FACT_ITEM, CROPS[planting.crop].yield.item));
}

static bool consider_looking(const Sim *sim, Prospect *prospect) {
    Planting planting = garden_planting(sim, prospect->tile);
    return planting.crop != CROP_NONE &&
           prospect_allow(sim, prospect, saying_of_wait(sim, SAY_CROP_GROWING, planting));
}

/* All that it has, and one thing that it lacks: this is how the rules are learned. */
static void look(Sim *sim, const Prospect *prospect) {
    static const struct {
        Boon boon;
        SentenceId line;
    } LINES[] = {{BOON_WATER, SAY_CROP_WATERED},
                 {BOON_RAIN, SAY_CROP_RAINED_ON},
                 {BOON_SOIL, SAY_CROP_SOIL},
                 {BOON_FRIEND, SAY_CROP_FRIEND}};
    Planting planting = garden_planting(sim, prospect->tile);
    bool bees = garden_has_near(sim, prospect->tile, OBJECT_BEEHIVE);
    sim_say(sim, saying_of_wait(sim, SAY_CROP_RIPE_IN, planting));
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        if (planting.boons & LINES[i].boon) {
            sim_say(sim, SAYING(LINES[i].line));
        }
    }
    if (bees) {
        sim_say(sim, SAYING(SAY_CROP_BEES));
    }
    if (!(planting.boons & BOON_WATER)) {
        sim_say(sim, SAYING(SAY_CROP_WANTS_WATER));
    } else if (!(planting.boons & BOON_FRIEND)) {
        sim_say(sim, saying_of_crop(SAY_CROP_WANTS_FRIEND, CROPS[planting.crop].friend));
    } else if (!bees) {
        sim_say(sim, SAYING(SAY_CROP_WANTS_BEES));
    }
}

static void list_tallies(const Sim *sim, Tallies *tallies) {
    tallies_add(tallies, "crops", (int64_t)ledger_count(sim->ledger, ROW_CROP));
}

static const RowType ROWS[] = {{ROW_CROP, .is_valid = garden_row_is_valid}, {0}};
/* Each has a verb apart from the one that it undoes, so a held key never turns back on its work. */
static const VerbRule RULES[] = {
    {VERB_HARVEST, ON_ANYTHING, consider_harvesting, harvest},
    {VERB_FILL, ON_ANYTHING, consider_filling, fill},
    {VERB_SOW, ON_ANYTHING, consider_sowing, sow},
    {VERB_TEND, ON_OBJECT, consider_uprooting, uproot},
    {VERB_TEND, ON_OBJECT, consider_looking, look},
    {VERB_DIG, ON_GROUND, consider_digging, dig},
    {0},
};

const Feature GARDEN_FEATURE = {"garden", .rows = ROWS, .verbs = RULES,
                                .list_tallies = list_tallies};
