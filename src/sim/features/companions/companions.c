/* The feature itself: its row, its commands, and what it answers. */
#include "sim/features/companions/private.h"

#include <string.h>

static void code_name(Codec *codec, char name[TEXT_BYTES(NAME_CHARACTERS_MAX)]) {
    uint32_t size = codec_choice(codec, (uint32_t)strlen(name), TEXT_BYTES(NAME_CHARACTERS_MAX));
    for (uint32_t i = 0; i < size; i++) {
        name[i] = (char)codec_number(codec, (uint8_t)name[i], 1, UINT8_MAX);
    }
}

static bool code_beast(Codec *codec, Beast *beast) {
    beast->id = codec_choice(codec, beast->id, COMPANION_COUNT);
    if (beast->id != COMPANION_NONE) {
        codec_position_near(codec, &beast->position, (RoomPoint){0, 0}, ROOM_LIMIT);
        codec_tile_from(codec, &beast->next, beast_tile(beast));
        codec_tile_from(codec, &beast->mark, beast_tile(beast));
        codec_flag(codec, &beast->faces_right);
        codec_count(codec, &beast->ticks, BEAST_TICKS_MAX);
    }
    return beast->id != COMPANION_NONE;
}

/* Those kept come last, so that a new kind adds only zeros. */
static void code(Codec *codec, Sim *sim) {
    Companions *companions = companions_of(sim);
    Guest *guest = &companions->guest;
    if (code_beast(codec, &guest->beast)) {
        guest->phase = codec_choice(codec, guest->phase, GUEST_PHASE_COUNT);
        codec_count(codec, &guest->trust, TRUST_FULL - 1);
        guest->progress = (int32_t)codec_number(codec, guest->progress, -ROUND_FULL, ROUND_FULL);
        codec_count(codec, &guest->doubt, BEAST_TICKS_MAX);
        guest->bearing = codec_choice(codec, guest->bearing, DIRECTION_COUNT);
    }
    if (code_beast(codec, &companions->along)) {
        bool mount = companion_is_mount(companions->along.id);
        companions->doing =
            codec_choice(codec, companions->doing, mount ? DOING_SEEKING : DOING_COUNT);
        companions->saddled = codec_number(codec, companions->saddled, 0, mount) != 0;
    }
    codec_count(codec, &companions->steps_owed, INT16_MAX);
    for (CompanionId id = COMPANION_NONE + 1; id < COMPANION_COUNT; id++) {
        code_name(codec, companions->kept[id].name);
        codec_count(codec, &companions->kept[id].errands, INT32_MAX);
    }
}

static bool fits(const Sim *sim) {
    const Companions *companions = companions_of(sim);
    const Beast *guest = &companions->guest.beast;
    const Beast *along = &companions->along;
    Error unused;
    for (CompanionId id = COMPANION_NONE + 1; id < COMPANION_COUNT; id++) {
        if (!text_check(text_bytes(companions->kept[id].name), NAME_CHARACTERS_MAX, "", &unused)) {
            return false;
        }
    }
    return (!guest->id ||
            (!companion_is_won(sim, guest->id) && tile_in_world(beast_tile(guest)))) &&
           (!along->id || (companion_is_won(sim, along->id) && tile_in_world(beast_tile(along))));
}

static bool accept_number(Sim *sim, int32_t number) {
    bool won = number < COMPANION_COUNT && companion_is_won(sim, (CompanionId)number);
    if (!won) {
        sim_refuse(sim, SAYING(SAY_NO_SUCH_COMPANION));
    }
    return won;
}

static void call(Sim *sim, Command command) {
    Companions *companions = companions_of(sim);
    if (command.number == (int32_t)companions->along.id ||
        (command.number != COMPANION_NONE && !accept_number(sim, command.number))) {
        return;
    }
    if (sim_on_opened_ground(sim)) {
        sim_refuse(sim, SAYING(SAY_NOT_ON_THE_ROCK));
        return;
    }
    /* A path that was found for a rider may lead over rock. */
    sim->player.walk.active = sim->player.walk.active && !companions->saddled;
    companions->saddled = false;
    following_begin(sim, (CompanionId)command.number, following_heel(sim));
    if (command.number != COMPANION_NONE && companions_may_enter(sim)) {
        beast_tell(sim, &companions->along, COMPANION_CALLED);
    }
}

static bool is_blank(const char *text) {
    for (size_t offset = 0; text[offset];) {
        if (!text_is_space(text_next_character(text, &offset))) {
            return false;
        }
    }
    return true;
}

static void name(Sim *sim, Command command) {
    Companions *companions = companions_of(sim);
    if (!accept_number(sim, command.number) ||
        !sim_accept_text(sim, command.text, NAME_CHARACTERS_MAX)) {
        return;
    }
    if (is_blank(command.text)) {
        sim_refuse(sim, SAYING(SAY_NEEDS_A_NAME));
    } else {
        memmove(companions->kept[command.number].name, command.text, strlen(command.text) + 1);
    }
}

static void tick(Sim *sim) {
    courtship_tick(sim);
    following_tick(sim);
}

static void enter_room(Sim *sim, const RoomPoint *before) {
    if (!before) {
        following_begin(sim, companions_of(sim)->along.id, following_heel(sim));
    }
}

static void hear(Sim *sim, Event event) {
    if (event.kind == EVENT_FOOTSTEP || event.kind == EVENT_OAR) {
        Companions *companions = companions_of(sim);
        int32_t steps = sim_has_relic(sim, RELIC_COMB) ? 2 : 1;
        companions->steps_owed = MAX(companions->steps_owed - steps, 0);
    }
}

static int32_t pace(const Sim *sim, int32_t speed) {
    CompanionId mount = companions_mount(sim);
    return mount && COMPANIONS[mount].help == HELP_CARRIES ? speed * 7 / 4 : speed;
}

/* Afloat too, for the feet may be half on a sea cliff and half in the boat. */
static GroundSet opens(const Sim *sim) {
    const Companions *companions = companions_of(sim);
    bool climbs = companions->saddled && COMPANIONS[companions->along.id].help == HELP_CLIMBS;
    return climbs && sim_outdoors(sim) ? 1U << GROUND_ROCK : 0;
}

static void list_tallies(const Sim *sim, Tallies *tallies) {
    int64_t won = 0;
    for (CompanionId id = COMPANION_NONE + 1; id < COMPANION_COUNT; id++) {
        won += companion_is_won(sim, id);
    }
    if (won > 0) {
        tallies_add(tallies, "companions", won);
    }
}

Wish companions_wish(const Sim *sim) {
    const Companions *companions = companions_of(sim);
    const Beast *guest = &companions->guest.beast;
    const Beast *along = &companions->along;
    if (guest->id != COMPANION_NONE) {
        return (Wish){manner_wish(&companions->guest), guest->id, .position = guest->position};
    }
    bool leads = companions->doing == DOING_SEEKING || companions->doing == DOING_POINTING;
    if (leads && COMPANIONS[along->id].help == HELP_DIGS) {
        return (Wish){WISH_WITNESS, along->id, .position = along->position};
    }
    return courtship_wild_wish(sim);
}

Saying companion_hint(CompanionId id) {
    const CompanionInfo *info = &COMPANIONS[id];
    BiomeId likeliest = BIOME_MEADOW;
    int32_t most = 0;
    for (BiomeId biome = 0; biome < BIOME_COUNT; biome++) {
        int32_t share = 0;
        for (size_t i = 0; i < BIOME_ANIMALS; i++) {
            share += BIOMES[biome].animals[i] == info->animal;
        }
        likeliest = share > most ? biome : likeliest;
        most = MAX(most, share);
    }
    return SAYING_OF(SAY_COMPANION_LIVES, fact(FACT_BIOME, likeliest), fact(FACT_ITEM, info->food),
                     fact(FACT_PHRASE, info->hint));
}

static const RowType ROWS[] = {{ROW_COMPANIONS, .code = code}, {0}};
static const CommandRule COMMANDS[] = {{COMMAND_CALL, call}, {COMMAND_NAME, name}, {0}};

const Feature COMPANIONS_FEATURE = {
    .name = "companions",
    .state_size = sizeof(Companions),
    .rows = ROWS,
    .verbs = COMPANION_VERBS,
    .commands = COMMANDS,
    .fits = fits,
    .tick = tick,
    .enter_room = enter_room,
    .hear = hear,
    .pace = pace,
    .opens = opens,
    .list_tallies = list_tallies,
};
