/* The commands given inside a vault. */
#include "sim/features/vaults/private.h"

#include "puzzles/beam.h"
#include "puzzles/happenings.h"

static void tell(Sim *sim, VaultMoment moment, int32_t amount) {
    sim_emit(sim, EVENT_VAULT, sim->player.level.entrance, (int32_t)moment, amount);
}

static bool is_won(const VaultRoom *room) {
    return puzzle_status(&room->attempt.now) == PUZZLE_WON;
}

/* The grade of the board that a command deals, or 0 if it deals none. */
static int32_t grade_dealt(const Sim *sim, Command command) {
    const VaultRoom *room = room_here(sim);
    if (command.kind == COMMAND_GRADE && command.number > 0) {
        bool other = !room || (!room->solved && command.number != room->grade);
        return other && command.number <= PUZZLE_GRADES ? command.number : 0;
    }
    if (room) {
        return command.kind == COMMAND_ONWARD && room->teaching && is_won(room) ? room->grade : 0;
    }
    bool plays = command.kind == COMMAND_GRADE || command.kind == COMMAND_STEP ||
                 command.kind == COMMAND_ACT;
    return plays ? record_room_grade(sim, vaults_here(sim).kind, sim->player.level.floor) : 0;
}

bool vaults_would_make(const Sim *sim, Command command, BoardOrder *order) {
    int32_t grade = vaults_inside(sim) ? grade_dealt(sim, command) : 0;
    if (grade == 0) {
        return false;
    }
    BoardOrder made = vaults_of(sim)->order;
    *order = vault_order(sim->seed.number, vaults_here(sim), sim->player.level.floor, grade);
    return made.kind != order->kind || made.grade != order->grade || made.key != order->key;
}

void vaults_offer(Sim *sim, BoardOrder order, const Board *board) {
    vaults_of(sim)->order = order;
    vaults_of(sim)->board = *board;
}

/* A rule that is new to the player is taught first, by a board of its own. */
static bool deal(Sim *sim, Command command) {
    int32_t grade = grade_dealt(sim, command);
    if (grade == 0) {
        return false;
    }
    Vaults *vaults = vaults_of(sim);
    BoardOrder order;
    if (vaults_would_make(sim, command, &order)) {
        Board made = puzzle_generate(order.kind, order.grade, order.key);
        vaults_offer(sim, order, &made);
    }
    VaultRoom *room = room_begin(sim);
    Board board = vaults->board;
    for (Lesson lesson = 0; lesson < LESSON_COUNT && !room->teaching; lesson++) {
        if (!id_set_has(&vaults->lessons, lesson) && lesson_applies(lesson, &board)) {
            room->teaching = true;
            room->lesson = lesson;
            board = lesson_board(lesson);
        }
    }
    room->grade = grade;
    attempt_begin(&room->attempt, &board);
    room_keep(sim);
    tell(sim, VAULT_DEALT, 0);
    return true;
}

static bool must_be_inside(Sim *sim) {
    if (!vaults_inside(sim)) {
        sim_refuse(sim, SAYING(SAY_NOT_IN_VAULT));
    }
    return vaults_inside(sim);
}

/* NULL unless there is a board that is not yet won. */
static VaultRoom *room_in_play(Sim *sim) {
    VaultRoom *room = must_be_inside(sim) ? room_here(sim) : NULL;
    return room && !is_won(room) ? room : NULL;
}

static int32_t count_right(const Board *board) {
    Beam beam;
    beam_trace(board, &beam);
    int32_t right = 0;
    for (Square square = 0; square < BOARD_SQUARES; square++) {
        Cell cell = board->cells[square];
        right += (cell.surface == SURFACE_PLATE && cell.piece == PIECE_STONE) ||
                 (cell_is_tile(cell) && cell.light != 0) || beam_lights(&beam, board, square);
    }
    return right;
}

static void win(Sim *sim, VaultRoom *room) {
    room->solved = !room->teaching;
    room_keep(sim);
    if (room->teaching) {
        id_set_add(&vaults_of(sim)->lessons, room->lesson);
        return;
    }
    record_win(sim, room);
    prizes_give(sim, sim->player.level.floor, room->grade);
    tell(sim, VAULT_SOLVED, (int32_t)room->attempt.now.kind);
}

static void obey_move(Sim *sim, Command command) {
    if (vaults_inside(sim)) {
        deal(sim, command);
    }
    VaultRoom *room = room_in_play(sim);
    if (!room || (command.kind == COMMAND_STEP && command.direction % 2 != 0)) {
        return;
    }
    Move move = command.kind == COMMAND_ACT ? MOVE_ACT : (Move)(command.direction / 2);
    Board before = room->attempt.now;
    if (!attempt_move(&room->attempt, move)) {
        tell(sim, VAULT_BUMPED, (int32_t)move);
        return;
    }
    tell(sim, VAULT_MOVED, (int32_t)move);
    Happenings happenings = happenings_between(&before, &room->attempt.now);
    int32_t right = count_right(&room->attempt.now);
    IdSet told = {0};
    for (int32_t i = 0; i < happenings.count; i++) {
        if (id_set_add(&told, happenings.list[i].kind)) {
            sim_emit(sim, EVENT_PUZZLE, sim_tile(sim), happenings.list[i].kind, right);
        }
    }
    if (is_won(room)) {
        win(sim, room);
    } else {
        room_keep(sim);
    }
}

static void obey_undo(Sim *sim, Command command) {
    VaultRoom *room = room_in_play(sim);
    if (room && command.number > 0 && attempt_undo(&room->attempt, command.number)) {
        room_keep(sim);
        tell(sim, VAULT_UNDONE, 0);
    }
}

static void obey_reset(Sim *sim, Command command) {
    (void)command;
    VaultRoom *room = room_in_play(sim);
    if (room) {
        attempt_reset(&room->attempt);
        room_keep(sim);
        tell(sim, VAULT_RESET, 0);
    }
}

static void obey_hint(Sim *sim, Command command) {
    (void)command;
    VaultRoom *room = room_in_play(sim);
    if (room) {
        room->hints += room->hints < INT16_MAX;
        room_keep(sim);
    }
}

static void obey_grade(Sim *sim, Command command) {
    if (must_be_inside(sim) && deal(sim, command) && command.number > 0) {
        record_choose(sim, vaults_here(sim).kind, sim->player.level.floor, command.number);
    }
}

static void obey_onward(Sim *sim, Command command) {
    if (!must_be_inside(sim) || deal(sim, command)) {
        return;
    }
    Level level = sim->player.level;
    if (room_is_solved(sim, level)) {
        vault_go_to(sim, level.entrance, level.floor < VAULT_ROOMS ? level.floor + 1 : 0);
    } else {
        sim_refuse(sim, SAYING(SAY_VAULT_SHUT));
    }
}

static void obey_leave(Sim *sim, Command command) {
    (void)command;
    if (must_be_inside(sim)) {
        vault_go_to(sim, sim->player.level.entrance, 0);
    }
}

const CommandRule VAULT_COMMANDS[] = {
    {COMMAND_STEP, obey_move},     {COMMAND_ACT, obey_move},    {COMMAND_UNDO, obey_undo},
    {COMMAND_RESET, obey_reset},   {COMMAND_HINT, obey_hint},   {COMMAND_GRADE, obey_grade},
    {COMMAND_ONWARD, obey_onward}, {COMMAND_LEAVE, obey_leave}, {0},
};
