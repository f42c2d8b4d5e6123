/* The grade follows the player's record in each kind. */
#include "sim/features/vaults/private.h"

enum {
    SKILL_NONE = 0, /* in a kind that has not been played */
    SKILL_FIRST = 9,
    SKILL_MAX = 36,
    SKILL_UNFAMILIAR = 4, /* by which a new kind begins below the player's best... */
    GRADE_UNFAMILIAR = 3, /* ...and no higher than this */
    FEW_HINTS = 3,
    SKILL_UNAIDED = 2, /* for a board solved with no hint... */
    SKILL_NUDGED = 1,  /* ...with a few... */
    SKILL_LED = -3,    /* ...and with more */
};

/* Unaided, the first four grades last two boards, three, three and seven. A newcomer has had the
 * lesson, and begins at the end of the second. */
static const int32_t SKILL_FOR_GRADE[PUZZLE_GRADES] = {1, 5, 11, 17, 31};

void record_code(Codec *codec, Sim *sim) {
    Vaults *vaults = vaults_of(sim);
    codec_ids(codec, &vaults->lessons, 0, LESSON_COUNT);
    for (PuzzleKind kind = 0; kind < PUZZLE_KIND_COUNT; kind++) {
        codec_count(codec, &vaults->records[kind].skill, SKILL_MAX);
        codec_count(codec, &vaults->records[kind].solved, INT32_MAX / PUZZLE_KIND_COUNT);
        codec_count(codec, &vaults->records[kind].best, PUZZLE_GRADES);
    }
}

PuzzleRecord vaults_record(const Sim *sim, PuzzleKind kind) {
    return vaults_of(sim)->records[kind];
}

static int32_t skill_in(const Sim *sim, PuzzleKind kind) {
    int32_t most = SKILL_NONE;
    for (PuzzleKind other = 0; other < PUZZLE_KIND_COUNT; other++) {
        most = MAX(most, vaults_record(sim, other).skill);
    }
    int32_t own = vaults_record(sim, kind).skill;
    if (own != SKILL_NONE) {
        return own;
    }
    /* The last vault begins above the player's best, and can rise with each room. */
    return kind == PUZZLE_JOINED
               ? CLAMP(most + SKILL_UNFAMILIAR, SKILL_FIRST, SKILL_FOR_GRADE[GRADE_UNFAMILIAR] - 1)
               : CLAMP(most - SKILL_UNFAMILIAR, SKILL_FIRST, SKILL_FOR_GRADE[GRADE_UNFAMILIAR - 1]);
}

int32_t vaults_grade(const Sim *sim, PuzzleKind kind) {
    int32_t grade = PUZZLE_GRADES;
    while (skill_in(sim, kind) < SKILL_FOR_GRADE[grade - 1]) {
        grade--;
    }
    return grade;
}

int32_t vaults_solved(const Sim *sim) {
    int32_t solved = 0;
    for (PuzzleKind kind = 0; kind < PUZZLE_KIND_COUNT; kind++) {
        solved += vaults_record(sim, kind).solved;
    }
    return solved;
}

int32_t record_room_grade(const Sim *sim, PuzzleKind kind, int32_t room) {
    return MIN(vaults_grade(sim, kind) + (room == VAULT_ROOMS), PUZZLE_GRADES);
}

void record_choose(Sim *sim, PuzzleKind kind, int32_t room, int32_t grade) {
    vaults_of(sim)->records[kind].skill =
        SKILL_FOR_GRADE[MAX(grade - (room == VAULT_ROOMS), 1) - 1];
}

void record_win(Sim *sim, const VaultRoom *room) {
    PuzzleKind kind = room->attempt.start.kind;
    PuzzleRecord *record = &vaults_of(sim)->records[kind];
    int32_t gain = room->hints == 0           ? SKILL_UNAIDED
                   : room->hints <= FEW_HINTS ? SKILL_NUDGED
                                              : SKILL_LED;
    record->skill = CLAMP(skill_in(sim, kind) + gain, SKILL_FOR_GRADE[0], SKILL_MAX);
    record->solved += record->solved < INT32_MAX / PUZZLE_KIND_COUNT;
    record->best = room->hints == 0 ? MAX(record->best, room->grade) : record->best;
}
