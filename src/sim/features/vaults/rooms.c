/* The stored rooms. A row is a few numbers, and then the attempt in the puzzles' own bytes. */
#include "sim/features/vaults/private.h"

#include "puzzles/encoding.h"

static Place key_of(Level level) {
    return (Place){level, level.entrance};
}

static void code_numbers(Codec *codec, VaultRoom *room) {
    codec_flag(codec, &room->solved);
    room->grade = (int32_t)codec_number(codec, room->grade, 1, PUZZLE_GRADES);
    codec_count(codec, &room->hints, INT16_MAX);
    codec_flag(codec, &room->teaching);
    room->lesson = codec_choice(codec, room->lesson, room->teaching ? LESSON_COUNT : 1);
}

static bool read_room(Bytes value, VaultRoom *room) {
    Codec codec = {.in = value};
    Error unused;
    code_numbers(&codec, room);
    return !codec.bad && attempt_decode(codec.in, &room->attempt, &unused) &&
           room->solved == (!room->teaching && puzzle_status(&room->attempt.now) == PUZZLE_WON);
}

bool room_row_is_valid(const Sim *sim, Row row) {
    Level level = row.key.level;
    VaultRoom room = {0};
    Vault vault;
    return level.kind == LEVEL_VAULT && tile_equal(row.key.tile, level.entrance) &&
           vault_could_be_at(sim, level.entrance, &vault) && read_room(row.value, &room);
}

VaultRoom *room_here(const Sim *sim) {
    Vaults *vaults = vaults_of(sim);
    Level level = sim->player.level;
    Bytes value;
    if (!vaults->has_room || !level_equal(vaults->level, level)) {
        vaults->level = level;
        vaults->has_room = ledger_get(sim->ledger, ROW_VAULT, key_of(level), &value) &&
                           read_room(value, &vaults->room);
    }
    return vaults->has_room ? &vaults->room : NULL;
}

const VaultRoom *vaults_room(const Sim *sim) {
    return room_here(sim);
}

VaultRoom *room_begin(Sim *sim) {
    Vaults *vaults = vaults_of(sim);
    vaults->has_room = true;
    vaults->level = sim->player.level;
    vaults->room = (VaultRoom){0};
    return &vaults->room;
}

void room_keep(Sim *sim) {
    VaultRoom *room = room_here(sim);
    uint8_t attempt[ATTEMPT_BYTES_MAX];
    Buffer value = {0};
    code_numbers(&(Codec){.out = &value}, room);
    buffer_append(&value, attempt, attempt_encode(&room->attempt, attempt));
    ledger_put(sim->ledger, ROW_VAULT, key_of(sim->player.level), buffer_bytes(&value));
    buffer_free(&value);
}

bool room_is_solved(const Sim *sim, Level level) {
    Codec codec = {0};
    bool solved = false;
    if (ledger_get(sim->ledger, ROW_VAULT, key_of(level), &codec.in)) {
        codec_flag(&codec, &solved);
    }
    return solved;
}

bool vaults_begun(const Sim *sim, TilePoint entrance) {
    return ledger_get(sim->ledger, ROW_VAULT, key_of(vault_level(entrance, 1)), NULL);
}

int32_t vaults_rooms_solved(const Sim *sim, TilePoint entrance) {
    int32_t solved = 0;
    while (solved < VAULT_ROOMS && room_is_solved(sim, vault_level(entrance, solved + 1))) {
        solved++;
    }
    return solved;
}

bool vaults_finished(const Sim *sim, TilePoint entrance) {
    return vaults_rooms_solved(sim, entrance) == VAULT_ROOMS;
}

void vaults_each_unfinished(const Sim *sim, LandmarkVisitor *visit, void *context) {
    for (size_t i = 0; i < ledger_count(sim->ledger, ROW_VAULT); i++) {
        Level level = ledger_row(sim->ledger, ROW_VAULT, i).key.level;
        Vault vault;
        if (level.floor == 1 && !vaults_finished(sim, level.entrance) &&
            vault_at(sim, level.entrance, &vault) && !visit(context, vault.above)) {
            return;
        }
    }
}
