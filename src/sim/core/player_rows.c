#include "sim/core/player_rows.h"

#include "sim/core/private.h"
#include "world/explored.h"

/* How long the tables were at format 1. Ids from these on are in ROW_PLAYER. */
enum {
    FIRST_ITEMS = 10,
    FIRST_BIOMES = 13,
    FIRST_ANIMALS = 16,
    FIRST_LANDMARKS = 13,
    FIRST_RELICS = 16,
    FIRST_VERBS = 17,
};

_Static_assert((int)ITEM_COUNT <= ID_SET_SIZE && (int)RECIPE_COUNT <= ID_SET_SIZE,
               "an IdSet holds any id");

void code_mode(Codec *codec, Sim *sim) {
    sim->mode = codec_choice(codec, sim->mode, MODE_COUNT);
}

void code_seed_and_clock(Codec *codec, Sim *sim) {
    codec_word(codec, &sim->seed.number);
    codec_flag(codec, &sim->seed.elsewhere);
    codec_tile(codec, &sim->seed.tile);
    codec_ticks(codec, &sim->tick);
    codec_ticks(codec, &sim->slept);
    codec_random(codec, &sim->gameplay);
}

static void code_walk(Codec *codec, Walk *walk, TilePoint here) {
    codec_flag(codec, &walk->active);
    if (!walk->active) {
        return;
    }
    codec_flag(codec, &walk->run);
    codec_flag(codec, &walk->use);
    codec_tile(codec, &walk->target);
    walk->next.x = here.x + codec_number(codec, walk->next.x - here.x, -2, 2);
    walk->next.y = here.y + codec_number(codec, walk->next.y - here.y, -2, 2);
    codec_count(codec, &walk->pause, INT16_MAX);
    codec_count(codec, &walk->count, WALK_STEPS_MAX);
    for (int32_t i = 0; i < walk->count; i++) {
        walk->steps[i] = (uint8_t)codec_choice(codec, walk->steps[i], DIRECTION_COUNT);
    }
}

/* Only what is carried is listed, so a new kind of item changes no save and no digest. */
static void code_items(Codec *codec, int32_t items[ITEM_COUNT], ItemId first, ItemId end) {
    IdSet carried = {0};
    for (ItemId item = first; item < end; item++) {
        if (items[item] > 0) {
            id_set_add(&carried, item);
        }
    }
    if (first == 0) {
        codec_first_ids(codec, &carried, end);
    } else {
        codec_ids(codec, &carried, first, end);
    }
    for (ItemId item = first; item < end; item++) {
        if (id_set_has(&carried, item)) {
            items[item] = (int32_t)codec_number(codec, items[item], 1, ITEMS[item].most);
        }
    }
}

void code_player(Codec *codec, Player *player) {
    codec_level(codec, &player->level);
    codec_position_near(codec, &player->position, (RoomPoint){0, 0}, ROOM_LIMIT);
    player->facing = codec_choice(codec, player->facing, DIRECTION_COUNT);
    codec_flag(codec, &player->moving);
    codec_flag(codec, &player->running);
    codec_flag(codec, &player->rowing);
    codec_count(codec, &player->stride, STRIDE_SUBPIXELS - 1);
    codec_count(codec, &player->haste, INT16_MAX);
    player->slot = codec_choice(codec, player->slot, SLOT_COUNT);
    code_items(codec, player->items, 0, (ItemId)FIRST_ITEMS);
    code_walk(codec, &player->walk, position_tile(player->position));
}

void code_journal(Codec *codec, Journal *journal) {
    codec_first_ids(codec, &journal->biomes, FIRST_BIOMES);
    codec_first_ids(codec, &journal->animals, FIRST_ANIMALS);
    codec_first_ids(codec, &journal->friends, FIRST_ANIMALS);
    codec_first_ids(codec, &journal->landmarks, FIRST_LANDMARKS);
    codec_first_ids(codec, &journal->relics, FIRST_RELICS);
    codec_first_ids(codec, &journal->verbs, FIRST_VERBS);
    codec_ticks(codec, &journal->steps);
}

/* A slot that has what it began with is a zero. */
static void code_slot(Codec *codec, Held *held, Held first) {
    bool changed = !held_equal(*held, first);
    codec_flag(codec, &changed);
    if (!changed) {
        *held = first;
        return;
    }
    held->recipe = codec_choice(codec, held->recipe, RECIPE_COUNT);
    held->item = codec_choice(codec, held->item, held->recipe ? 1 : ITEM_COUNT);
    codec->bad = codec->bad || held_equal(*held, first);
}

static void code_later_player(Codec *codec, Sim *sim) {
    Journal *journal = &sim->journal;
    code_items(codec, sim->player.items, (ItemId)FIRST_ITEMS, ITEM_COUNT);
    for (SlotId slot = 0; slot < SLOT_COUNT; slot++) {
        code_slot(codec, &sim->player.hotbar[slot], FIRST_HOTBAR[slot]);
    }
    codec_ids(codec, &journal->recipes, RECIPE_NONE + 1, RECIPE_COUNT);
    codec_ids(codec, &journal->verbs, FIRST_VERBS, VERB_COUNT);
    codec_ids(codec, &journal->animals, FIRST_ANIMALS, ANIMAL_COUNT);
    codec_ids(codec, &journal->friends, FIRST_ANIMALS, ANIMAL_COUNT);
    codec_ids(codec, &journal->relics, FIRST_RELICS, RELIC_COUNT);
    codec_ids(codec, &journal->biomes, FIRST_BIOMES, BIOME_COUNT);
}

static void code_route(Codec *codec, Sim *sim) {
    Route *route = &sim->route;
    codec_count(codec, &route->count, ROUTE_POINTS_MAX);
    TilePoint last = {0, 0};
    for (int32_t i = 0; i < route->count; i++) {
        codec_tile_from(codec, &route->points[i].tile, last);
        codec_flag(codec, &route->points[i].jump);
        last = route->points[i].tile;
    }
}

static void code_spelling(Codec *codec, Sim *sim) {
    Seed *seed = &sim->seed;
    seed->kind = codec_choice(codec, seed->kind, SEED_CODE + 1);
    Bytes typed = codec->out ? text_bytes(seed->typed) : codec->in;
    Error error;
    if (codec->out) {
        buffer_append(codec->out, typed.data, typed.size);
    } else if (text_check(typed, SEED_CHARACTERS_MAX, "", &error)) {
        text_format(seed->typed, sizeof seed->typed, "%s", (const char *)typed.data);
        codec->in.size = 0;
    }
}

static bool explored_is_valid(const Sim *sim, Row row) {
    (void)sim;
    int64_t limit = ROOM_LIMIT / EXPLORED_BLOCK + 1;
    return row.value.size == EXPLORED_BLOCK_BYTES && ABS(row.key.tile.x) <= limit &&
           ABS(row.key.tile.y) <= limit;
}

static bool edits_are_valid(const Sim *sim, Row row) {
    (void)sim;
    return world_edits_valid(row.value) &&
           room_in_world((RoomPoint){row.key.tile.x, row.key.tile.y});
}

const RowType CORE_ROWS[] = {
    {ROW_EXPLORED, .is_valid = explored_is_valid},
    {ROW_EDITS, .is_valid = edits_are_valid},
    {ROW_ROUTE, .code = code_route, .whole = true},
    {ROW_SPELLING, .code = code_spelling, .whole = true},
    {ROW_MODE, .code = code_mode},
    {ROW_PLAYER, .code = code_later_player},
    {0},
};
