/* Who someone is, and their row. */
#include "sim/features/people/private.h"

#include "content/names.h"
#include "sim/features/landmarks/landmarks.h"

void who_code(Codec *codec, Who *who) {
    who->role = codec_choice(codec, who->role, ROLE_COUNT);
    if (who->role == ROLE_KEEPER) {
        who->keeper = codec_choice(codec, who->keeper, KEEPER_COUNT);
    } else if (who->role != ROLE_NOBODY) {
        codec_tile(codec, &who->home);
    }
}

bool who_exists(const Sim *sim, Who who) {
    return who.role != ROLE_DWELLER || landmarks_has_kind(sim, who.home, LANDMARK_HUT);
}

static void code_person(Codec *codec, Person *person) {
    codec_count(codec, &person->name, NAME_PEOPLE - 1);
    person->trade = codec_choice(codec, person->trade, TRADE_PEDLAR);
    person->temper = codec_choice(codec, person->temper, TEMPER_COUNT);
    codec_count(codec, &person->look, LOOKS_COUNT - 1);
    codec_count(codec, &person->talks, INT16_MAX);
    codec_count(codec, &person->favours, INT16_MAX);
    codec_ticks(codec, &person->rests_day);
    codec_flag(codec, &person->moved);
    if (person->moved) {
        codec_tile(codec, &person->spot);
        codec_tile(codec, &person->indoors);
    }
}

static bool read_person(Row row, Person *person) {
    Codec codec = {.in = row.value};
    *person = (Person){.who = who_dweller(row.key.tile)};
    code_person(&codec, person);
    return !codec.bad && codec.in.size == 0;
}

bool person_row_is_valid(const Sim *sim, Row row) {
    Person person;
    return row.key.level.kind == LEVEL_OUTDOORS && read_person(row, &person) &&
           who_exists(sim, person.who);
}

/* Two of every three follow their country's own trade. */
static TradeId trade_at(const Sim *sim, TilePoint hut, Random *dice) {
    static const TradeId NATIVE[BIOME_COUNT] = {
        [BIOME_MEADOW] = TRADE_GARDENER,  [BIOME_FOREST] = TRADE_WOODCUTTER,
        [BIOME_PINE] = TRADE_WOODCUTTER,  [BIOME_DESERT] = TRADE_POTTER,
        [BIOME_MARSH] = TRADE_POTTER,     [BIOME_HIGHLANDS] = TRADE_MASON,
        [BIOME_SNOWFIELD] = TRADE_WEAVER, [BIOME_COAST] = TRADE_FISHER,
        [BIOME_ISLANDS] = TRADE_FISHER,   [BIOME_AUTUMN] = TRADE_WEAVER,
        [BIOME_BLOSSOM] = TRADE_GARDENER, [BIOME_SEA] = TRADE_FISHER};
    TradeId any = random_below(dice, TRADE_PEDLAR);
    return random_below(dice, 3) == 0 ? any : NATIVE[world_tile(sim->world, OUTDOORS, hut).biome];
}

Person people_get(const Sim *sim, Who who) {
    Person person = {.who = who};
    Row row = {.key = {OUTDOORS, who.home}};
    if (who.role == ROLE_KEEPER || who.role == ROLE_NOBODY) {
        person.name = keeper_name(who.keeper);
    } else if (who.role == ROLE_DWELLER &&
               ledger_get(sim->ledger, ROW_PERSON, row.key, &row.value)) {
        read_person(row, &person);
    } else {
        Random dice = random_at(sim->seed.number, STREAM_PEOPLE, who.home.x, who.home.y);
        bool pedlar = who.role == ROLE_PEDLAR;
        person.temper = random_below(&dice, TEMPER_COUNT);
        person.look = random_between(&dice, 0, LOOKS_COUNT - 1);
        person.trade = pedlar ? TRADE_PEDLAR : trade_at(sim, who.home, &dice);
        person.name =
            pedlar ? random_between(&dice, 0, NAME_PEOPLE - 1)
                   : gen_landmark_person(sim_generator(sim), (Landmark){LANDMARK_HUT, who.home});
    }
    return person;
}

void people_keep(Sim *sim, const Person *person) {
    if (person->who.role == ROLE_DWELLER) {
        Person kept = *person;
        Buffer value = {0};
        kept.talks = MIN(kept.talks, INT16_MAX);
        kept.favours = MIN(kept.favours, INT16_MAX);
        code_person(&(Codec){.out = &value}, &kept);
        ledger_put(sim->ledger, ROW_PERSON, (Place){OUTDOORS, kept.who.home}, buffer_bytes(&value));
        buffer_free(&value);
    }
}

size_t people_count_met(const Sim *sim) {
    return ledger_count(sim->ledger, ROW_PERSON);
}

Person people_met(const Sim *sim, size_t index) {
    Person person;
    read_person(ledger_row(sim->ledger, ROW_PERSON, index), &person);
    return person;
}
