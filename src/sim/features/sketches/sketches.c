#include "sim/features/sketches/sketches.h"

#include <stdlib.h>

#include "content/sea.h"
#include "sim/features/home/home.h"
#include "sim/features/sketches/site.h"

enum {
    TALLY_MAX = 1000 * 1000 * 1000,
    /* Tiles. From further off the ground says nothing, or the mouse would be a divining rod. */
    NOTICE_MARGIN = 2, /* beyond the slack, from where digging is offered */
};

typedef struct {
    int32_t given, dug;
} Tally;

static Tally *tally_of(const Sim *sim) {
    return sim_state(sim, &SKETCHES_FEATURE);
}

static void code_tally(Codec *codec, Sim *sim) {
    codec_count(codec, &tally_of(sim)->given, TALLY_MAX);
    codec_count(codec, &tally_of(sim)->dug, TALLY_MAX);
}

static void code_sketch(Codec *codec, Sketch *sketch) {
    RoomPoint room = tile_room(sketch->tile);
    codec_count(codec, &sketch->number, TALLY_MAX);
    codec_count(codec, &sketch->owner, INT32_MAX);
    sketch->rooms = (int32_t)codec_number(codec, sketch->rooms, 1, SKETCH_ROOMS_TOLD);
    codec_room_near(codec, &sketch->middle, room, sketch->rooms);
    codec_room_near(codec, &sketch->nearer, room, 1);
    sketch->biome = codec_choice(codec, sketch->biome, BIOME_COUNT);
    sketch->hint = codec_choice(codec, sketch->hint, HINT_LEVELS);
    for (size_t i = 0; i < COST_STACKS_MAX; i++) {
        Stack *stack = &sketch->contents.stacks[i];
        stack->item = codec_choice(codec, stack->item, ITEM_COUNT);
        codec_count(codec, &stack->count, ITEMS[stack->item].most);
    }
    codec_flag(codec, &sketch->with_recipe);
    for (size_t y = 0; y < SKETCH_HEIGHT; y++) {
        for (size_t x = 0; x < SKETCH_WIDTH; x++) {
            sketch->pens[y][x] = (uint8_t)codec_choice(codec, sketch->pens[y][x], PEN_COUNT);
        }
    }
}

static bool read_row(Row row, Sketch *sketch) {
    Codec codec = {.in = row.value};
    *sketch = (Sketch){.tile = row.key.tile};
    code_sketch(&codec, sketch);
    return !codec.bad && codec.in.size == 0;
}

static bool is_valid(const Sim *sim, Row row) {
    (void)sim;
    Sketch sketch;
    return row.key.level.kind == LEVEL_OUTDOORS && tile_in_world(row.key.tile) &&
           read_row(row, &sketch);
}

static bool fits(const Sim *sim) {
    return sketches_count_open(sim) <= SKETCHES_MAX;
}

static void keep(Sim *sim, Sketch *sketch, SketchMoment moment) {
    Buffer value = {0};
    code_sketch(&(Codec){.out = &value}, sketch);
    ledger_put(sim->ledger, ROW_SKETCH, (Place){OUTDOORS, sketch->tile}, buffer_bytes(&value));
    buffer_free(&value);
    sim_emit(sim, EVENT_SKETCH, sketch->tile, (int32_t)moment, sketch->owner);
}

size_t sketches_count_open(const Sim *sim) {
    return ledger_count(sim->ledger, ROW_SKETCH);
}

int32_t sketches_count_dug(const Sim *sim) {
    return tally_of(sim)->dug;
}

size_t sketches_count_owned(const Sim *sim, int32_t owner) {
    size_t count = 0;
    for (size_t i = 0; i < sketches_count_open(sim); i++) {
        Sketch sketch;
        count += read_row(ledger_row(sim->ledger, ROW_SKETCH, i), &sketch) && sketch.owner == owner;
    }
    return count;
}

bool sketches_find(const Sim *sim, TilePoint tile, Sketch *sketch) {
    Row row = {.key = {OUTDOORS, tile}};
    return ledger_get(sim->ledger, ROW_SKETCH, row.key, &row.value) && read_row(row, sketch);
}

static bool is_before(TilePoint a, TilePoint b) {
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

static int newest_first(const void *first, const void *second) {
    const Sketch *a = first;
    const Sketch *b = second;
    return a->number != b->number ? SIGN(b->number - a->number)
                                  : is_before(b->tile, a->tile) - is_before(a->tile, b->tile);
}

void sketches_list(const Sim *sim, Sketches *sketches) {
    sketches->count = sketches_count_open(sim);
    for (size_t i = 0; i < sketches->count; i++) {
        read_row(ledger_row(sim->ledger, ROW_SKETCH, i), &sketches->list[i]);
    }
    qsort(sketches->list, sketches->count, sizeof(Sketch), newest_first);
}

static void bury(Sketch *sketch, const SketchRequest *request, Random *random) {
    sketch->with_recipe = !request->bare && request->contents.stacks[0].count == 0;
    for (size_t i = 0; i < COST_STACKS_MAX; i++) {
        Stack stack = sketch->with_recipe && i < COUNT_OF(BURIED) ? hoard_draw(&BURIED[i], random)
                                                                  : request->contents.stacks[i];
        sketch->contents.stacks[i] = (Stack){stack.item, MIN(stack.count, ITEMS[stack.item].most)};
    }
}

bool sketches_give(Sim *sim, SketchRequest request, TilePoint *answer) {
    Tally *tally = tally_of(sim);
    request.rooms = CLAMP(request.rooms, 1, SKETCH_ROOMS_MAX);
    Random random = random_at(hash_mix(sim->seed.number, (uint64_t)tally->given), STREAM_LOOT,
                              request.from.x, request.from.y);
    Sketch sketch = {.number = tally->given, .owner = MAX(request.owner, 0)};
    if (sketches_count_open(sim) >= SKETCHES_MAX || !site_choose(sim, &request, &random, &sketch)) {
        return false;
    }
    bury(&sketch, &request, &random);
    tally->given = MIN(tally->given + 1, TALLY_MAX);
    if (answer) {
        *answer = sketch.tile;
    }
    keep(sim, &sketch, SKETCH_GIVEN);
    return true;
}

void sketches_discard(Sim *sim, TilePoint tile) {
    ledger_erase(sim->ledger, ROW_SKETCH, (Place){OUTDOORS, tile});
}

static void ponder(Sim *sim, Command command) {
    Sketch sketch;
    if (!sketches_find(sim, command.tile, &sketch)) {
        sim_refuse(sim, SAYING(SAY_NO_SUCH_SKETCH));
    } else if (sketch.hint == HINT_PLACE) {
        sim_refuse(sim, SAYING(SAY_SKETCH_PLAIN));
    } else {
        sketch.hint++;
        keep(sim, &sketch, SKETCH_PONDERED);
        if (sketch.hint == HINT_NEARER) {
            discovery_reveal(sim, room_middle(sketch.nearer), 1);
        }
    }
}

static int32_t slack_of(const Sim *sim) {
    return sim_has_relic(sim, RELIC_COMPASS) ? 2 * SKETCH_SLACK : SKETCH_SLACK;
}

/* The cross that a spade at that tile would find. */
static bool cross_near(const Sim *sim, TilePoint tile, TilePoint *cross) {
    bool found = false;
    for (size_t i = 0; i < sketches_count_open(sim); i++) {
        TilePoint other = ledger_row(sim->ledger, ROW_SKETCH, i).key.tile;
        if (area_contains(tile_surroundings(other, slack_of(sim), slack_of(sim)), tile) &&
            (!found || is_before(other, *cross))) {
            *cross = other;
            found = true;
        }
    }
    return found;
}

static bool consider_unearthing(const Sim *sim, Prospect *prospect) {
    TilePoint cross;
    int32_t reach = slack_of(sim) + NOTICE_MARGIN;
    if (!sim_outdoors(sim) || !cross_near(sim, prospect->tile, &cross) ||
        !area_contains(tile_surroundings(cross, reach, reach), sim_tile(sim)) ||
        GROUNDS[sim_tile_at(sim, prospect->tile).ground].footing != FOOTING_FREE) {
        return false;
    }
    return sim_has(sim, ITEM_SPADE) ? prospect_allow(sim, prospect, SAYING(SAY_UNEARTH))
                                    : prospect_deny(prospect, SAYING(SAY_UNEARTH_NEEDS_SPADE));
}

static void unearth(Sim *sim, const Prospect *prospect) {
    TilePoint cross;
    Sketch sketch;
    if (!cross_near(sim, prospect->tile, &cross) || !sketches_find(sim, cross, &sketch)) {
        return;
    }
    sketches_discard(sim, cross);
    tally_of(sim)->dug = MIN(tally_of(sim)->dug + 1, TALLY_MAX);
    if (sketch.owner == SKETCH_FROM_BOTTLE) {
        sim_say(sim, SAYING(SAY_UNEARTHED));
    }
    inventory_gain_all(sim, prospect->tile, sketch.contents);
    RecipeId recipe = sketch.with_recipe ? home_next_recipe(sim) : RECIPE_NONE;
    if (recipe != RECIPE_NONE) {
        inventory_learn(sim, prospect->tile, recipe);
    }
    sim_emit(sim, EVENT_SKETCH, cross, SKETCH_UNEARTHED, sketch.owner);
}

static const RowType ROWS[] = {
    {ROW_SKETCHES, .code = code_tally}, {ROW_SKETCH, .is_valid = is_valid}, {0}};
/* Also underfoot, for one who stands on the cross and faces the water. */
static const VerbRule VERB_RULES[] = {{VERB_UNEARTH, ON_GROUND, consider_unearthing, unearth},
                                      {VERB_UNEARTH, ON_ONESELF, consider_unearthing, unearth},
                                      {0}};
static const CommandRule COMMANDS[] = {{COMMAND_PONDER, ponder}, {0}};

const Feature SKETCHES_FEATURE = {"sketches", sizeof(Tally), ROWS,
                                  VERB_RULES, COMMANDS,      .fits = fits};
