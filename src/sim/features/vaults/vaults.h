/* Under each ruin, stone circle, obelisk and statue lies a vault of three rooms, each a puzzle. A
 * room is a floor of LEVEL_VAULT. It has no board until one is dealt, by COMMAND_GRADE or by the
 * first move, and from then on its board and the moves made are stored. */
#pragma once

#include "puzzles/attempt.h"
#include "puzzles/lessons.h"
#include "sim/feature.h"

enum { VAULT_ROOMS = 3 /* the last is a grade up */ };

/* The subjects of EVENT_VAULT. The comments say what `amount` holds. */
typedef enum {
    VAULT_DEALT,
    VAULT_MOVED,  /* Move */
    VAULT_BUMPED, /* the Move that was not allowed */
    VAULT_UNDONE,
    VAULT_RESET,
    VAULT_SOLVED, /* PuzzleKind; the event's tile is the vault's */
} VaultMoment;

typedef struct {
    Landmark above;
    PuzzleKind kind;
} Vault;

typedef struct {
    bool solved; /* which a lesson never is */
    int32_t grade;
    int32_t hints; /* asked for */
    bool teaching; /* the attempt is at a lesson, which comes before the room's own board */
    Lesson lesson;
    Attempt attempt;
} VaultRoom;

/* The player's record in one kind. */
typedef struct {
    int32_t skill; /* points, which set the grade */
    int32_t solved;
    int32_t best; /* the highest grade solved with no hint */
} PuzzleRecord;

/* All that a board depends on. */
typedef struct {
    PuzzleKind kind;
    int32_t grade;
    uint64_t key;
} BoardOrder;

extern const Feature VAULTS_FEATURE;

/* False if that landmark has none. */
bool vault_beneath(Landmark landmark, Vault *vault);
/* The same by its tile, and those that the story has opened under beacons and its tree too. */
bool vault_at(const Sim *sim, TilePoint entrance, Vault *vault);
/* `room` counts from 1. */
BoardOrder vault_order(uint64_t seed, Vault vault, int32_t room, int32_t grade);

/* The rules take a tick for any move. This is how long one takes to be seen, and so how often a
 * player can make one: the first square, and each more of a slide. */
static inline int32_t vault_move_ticks(Square from, Square to) {
    return 6 + 3 * MAX(squares_apart(from, to) - 1, 0);
}

/* A quick test, to make before vault_at. */
static inline bool vault_may_be_under(ObjectId heart) {
    return OBJECTS[heart].verb == VERB_VISIT || heart == OBJECT_BEACON ||
           heart == OBJECT_LIT_BEACON;
}

static inline bool vaults_inside(const Sim *sim) {
    return sim->player.level.kind == LEVEL_VAULT;
}

/* These two are for a player who is inside. The room is borrowed until the next step, and is NULL
 * until it is dealt. */
Vault vaults_here(const Sim *sim);
const VaultRoom *vaults_room(const Sim *sim);

PuzzleRecord vaults_record(const Sim *sim, PuzzleKind kind);
/* Of the first two rooms of the next vault. */
int32_t vaults_grade(const Sim *sim, PuzzleKind kind);
int32_t vaults_solved(const Sim *sim);

/* Whether a room of the vault under that tile has been seen, and how many are solved. */
bool vaults_begun(const Sim *sim, TilePoint entrance);
int32_t vaults_rooms_solved(const Sim *sim, TilePoint entrance);
bool vaults_finished(const Sim *sim, TilePoint entrance);
/* Visits each that is begun and not finished, in no fixed order. */
void vaults_each_unfinished(const Sim *sim, LandmarkVisitor *visit, void *context);

/* A hard board takes several frames to make. So a window asks whether a command would have to make
 * one, makes it on another thread, and offers it before giving the command. That changes nothing
 * but speed. */
bool vaults_would_make(const Sim *sim, Command command, BoardOrder *order);
void vaults_offer(Sim *sim, BoardOrder order, const Board *board);
