/* What the vaults' files share, grouped by the file that defines it. */
#pragma once

#include "sim/features/vaults/vaults.h"

typedef struct {
    PuzzleRecord records[PUZZLE_KIND_COUNT];
    IdSet lessons; /* learned */

    /* Not saved: the room last read or written, and the board last made. */
    bool has_room;
    Level level;
    VaultRoom room;
    BoardOrder order;
    Board board;
} Vaults;

static inline Vaults *vaults_of(const Sim *sim) {
    return sim_state(sim, &VAULTS_FEATURE);
}

static inline Level vault_level(TilePoint entrance, int32_t room) {
    return (Level){LEVEL_VAULT, room, entrance};
}

/* rooms.c */
/* The player's, to be changed and then kept; NULL until it is dealt. */
VaultRoom *room_here(const Sim *sim);
/* Starts it afresh, for the caller to fill in and keep. */
VaultRoom *room_begin(Sim *sim);
void room_keep(Sim *sim);
bool room_is_solved(const Sim *sim, Level level);
bool room_row_is_valid(const Sim *sim, Row row);

/* record.c */
void record_code(Codec *codec, Sim *sim);
int32_t record_room_grade(const Sim *sim, PuzzleKind kind, int32_t room);
/* The player has asked for that grade in that room. */
void record_choose(Sim *sim, PuzzleKind kind, int32_t room, int32_t grade);
void record_win(Sim *sim, const VaultRoom *room);

/* prizes.c */
void prizes_give(Sim *sim, int32_t room, int32_t grade);

/* moves.c */
extern const CommandRule VAULT_COMMANDS[];

/* vaults.c */
/* Whether or not the way down is open yet. */
bool vault_could_be_at(const Sim *sim, TilePoint entrance, Vault *vault);
/* Room 0 is outdoors. */
void vault_go_to(Sim *sim, TilePoint entrance, int32_t room);
