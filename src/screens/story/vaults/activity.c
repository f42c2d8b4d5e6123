/* Keys, mouse and pad in a vault. Presses are queued, so that none is lost however fast they come,
 * and each move is made as the last has shown. */
#include "puzzles/click.h"
#include "render/story/vaults/view.h"
#include "screens/story/vaults/sitting.h"

enum {
    REPEAT_TICKS = 14, /* before a held key goes on */
    UNDO_TICKS = 5,
    HURRY_TICKS = 3, /* of a move's showing that a queued one may cut short */
    QUEUED_MAX = 3,
    REFUSAL_TICKS = 90,
};

static const VaultRoom *room_of(const App *app) {
    return vaults_inside(app->sim) ? vaults_room(app->sim) : NULL;
}

static bool is_won(const VaultRoom *room) {
    return room && puzzle_status(&room->attempt.now) == PUZZLE_WON;
}

static unsigned takes(const void *state, const App *app) {
    (void)state;
    return vaults_inside(app->sim) ? TAKES_PROMPT | TAKES_CLICKS | TAKES_HUD : TAKES_NOTHING;
}

static void order(Sitting *sitting, Command command) {
    sitting->has_order = true;
    sitting->order = command;
    sitting->queue.count = sitting->next = 0;
}

static void think(Sitting *sitting, App *app) {
    Thinker *thinker = &sitting->thinker;
    const VaultRoom *room = room_of(app);
    Thought thought = thinker_take(thinker);
    if (thought == THOUGHT_BOARD) {
        vaults_offer(app->sim, thinker->order, &thinker->board);
    } else if (thought == THOUGHT_HINT && sitting->wants_hint && room &&
               board_equal(&thinker->attempt.now, &room->attempt.now)) {
        sitting->hint = thinker->hint;
        sitting->route = thinker->route;
        sitting->has_hint = true;
        sitting->wants_hint = false;
        SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "hint %d moves %d", sitting->hint.advice,
                     sitting->route.count);
    }
    BoardOrder wanted;
    Command coming = sitting->has_order ? sitting->order : (Command){.kind = COMMAND_GRADE};
    if (thinker->thought != THOUGHT_NONE) {
        return;
    }
    if (vaults_would_make(app->sim, coming, &wanted)) {
        thinker_make(thinker, wanted);
    } else if (sitting->wants_hint && room) {
        thinker_advise(thinker, &room->attempt);
    }
}

static void queue_move(Sitting *sitting, Move move) {
    if (sitting->next == sitting->queue.count ||
        sitting->queue.count - sitting->next > QUEUED_MAX) {
        sitting->queue.count = sitting->next = 0;
    }
    moves_add(&sitting->queue, move);
}

/* A stick gives no presses, so a new direction counts as one. Holding walks on, but only over plain
 * ground: a push, a slide or a tile always takes a press of its own. */
static void follow_hands(Sitting *sitting, const App *app, Hands hands, const Board *board) {
    bool straight = hands.moving && hands.direction % 2 == 0;
    Move move = straight ? (Move)(hands.direction / 2) : sitting->holding;
    bool fresh = straight && (sitting->held == 0 || move != sitting->holding);
    sitting->held = !hands.moving ? 0 : fresh ? 1 : sitting->held + (sitting->held > 0);
    sitting->holding = move;
    bool tapped = false;
    static const Action SIDES[] = {ACTION_NORTH, ACTION_EAST, ACTION_SOUTH, ACTION_WEST};
    for (Move side = MOVE_NORTH; side <= MOVE_WEST; side++) {
        if (input_tapped(app->input, SIDES[side])) {
            queue_move(sitting, side);
            sitting->holding = side;
            sitting->held = 1;
            tapped = true;
        }
    }
    Cell ahead = board->cells[square_toward(board->player, move)];
    bool walks_on = straight && sitting->held > REPEAT_TICKS && sitting->busy == 0 &&
                    sitting->next == sitting->queue.count && cell_is_plain(ahead) &&
                    ahead.piece != PIECE_STONE;
    if (!tapped && ((fresh && input_device(app->input) == DEVICE_PAD) || walks_on)) {
        queue_move(sitting, move);
    }
}

static Command next_command(Sitting *sitting, App *app, Hands hands) {
    const VaultRoom *room = room_of(app);
    BoardOrder unmade;
    if (!room && !sitting->has_order) {
        order(sitting, (Command){.kind = COMMAND_GRADE});
    }
    if (sitting->has_order) {
        sitting->has_order = vaults_would_make(app->sim, sitting->order, &unmade);
        return sitting->has_order ? (Command){.kind = COMMAND_WAIT} : sitting->order;
    }
    if (is_won(room)) {
        sitting->won_ticks++;
        if (room->teaching && sitting->won_ticks > 3 * WON_TICKS / 2) {
            order(sitting, (Command){.kind = COMMAND_ONWARD});
        }
        return (Command){.kind = COMMAND_WAIT};
    }
    patience_tick(&sitting->patience, room);
    if (input_held(app->input, ACTION_TAKE_BACK) && !hands.moving) {
        if (++sitting->held > REPEAT_TICKS && sitting->held % UNDO_TICKS == 0) {
            return (Command){COMMAND_UNDO, .number = 1};
        }
    } else {
        follow_hands(sitting, app, hands, &room->attempt.now);
        if (sitting->next < sitting->queue.count && sitting->busy <= HURRY_TICKS - 1) {
            Move move = sitting->queue.list[sitting->next++];
            return move == MOVE_ACT ? (Command){.kind = COMMAND_ACT}
                                    : (Command){COMMAND_STEP, .direction = move_direction(move)};
        }
    }
    return (Command){.kind = COMMAND_WAIT};
}

static bool tick(void *state, App *app, Hands hands, Commands *commands) {
    Sitting *sitting = state;
    if (!vaults_inside(app->sim)) {
        return false;
    }
    think(sitting, app);
    sitting->busy = MAX(sitting->busy - 1, 0);
    sitting->refusal_left = MAX(sitting->refusal_left - 1, 0);
    sitting->puzzled_ticks = MIN(sitting->puzzled_ticks + 1, RULE_TICKS);
    Command command = next_command(sitting, app, hands);
    commands->list[commands->count++] = command;
    if (!command_takes_tick(command.kind)) {
        commands->list[commands->count++] = (Command){.kind = COMMAND_WAIT};
    }
    return true;
}

static void hear_board(Sitting *sitting, const VaultRoom *room, VaultMoment moment) {
    const Attempt *attempt = &room->attempt;
    sitting->has_hint = sitting->wants_hint = false;
    sitting->asked_grade = sitting->refusal_left = 0;
    sitting->stuck = puzzle_status(&attempt->now) == PUZZLE_STUCK;
    patience_hear(&sitting->patience, moment);
    if (moment == VAULT_MOVED) {
        Board before = attempt_board_after(attempt, attempt->count - 1);
        sitting->busy = vault_move_ticks(before.player, attempt->now.player);
    }
    SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "vault %s %s grade %d moves %d",
                 room->teaching ? "lesson" : "board", is_won(room) ? "won" : "open", room->grade,
                 attempt->count);
}

static void hear(void *state, App *app, const Events *events) {
    Sitting *sitting = state;
    const VaultRoom *room = room_of(app);
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        bool dealt = event->kind == EVENT_VAULT && event->subject == VAULT_DEALT;
        if (event->kind == EVENT_ARRIVED || dealt) {
            sitting->queue.count = sitting->next = sitting->won_ticks = sitting->prize_count = 0;
            sitting->has_order = sitting->has_hint = sitting->stuck = false;
            sitting->puzzled_ticks = 0;
            sitting->patience = (Patience){0};
        }
        if (room && event->kind == EVENT_VAULT && event->subject != VAULT_BUMPED) {
            hear_board(sitting, room, (VaultMoment)event->subject);
        } else if (room && sitting->prize_count < PRIZES_MAX &&
                   (event->kind == EVENT_GAINED || event->kind == EVENT_RECIPE)) {
            sitting->prize_counts[sitting->prize_count] = event->amount;
            sitting->prizes[sitting->prize_count++] =
                event->kind == EVENT_GAINED ? (Held){.item = (ItemId)event->subject}
                                            : (Held){.recipe = (RecipeId)event->subject};
        }
    }
}

/* Asked again, a hint is taken. */
static void ask_hint(Sitting *sitting) {
    if (!sitting->has_hint) {
        sitting->wants_hint = true;
        sitting->puzzled_ticks = RULE_TICKS;
        order(sitting, (Command){.kind = COMMAND_HINT});
    } else if (sitting->hint.advice == ADVICE_MOVE) {
        sitting->queue = sitting->route;
        sitting->next = 0;
    } else if (sitting->hint.advice != ADVICE_NONE) {
        order(sitting, (Command){sitting->hint.advice == ADVICE_UNDO ? COMMAND_UNDO : COMMAND_RESET,
                                 .number = sitting->hint.undos});
    }
}

/* Work on a board is only thrown away at a second press. */
static void ask_grade(Sitting *sitting, const VaultRoom *room, int32_t grade) {
    if (grade < 1 || grade > PUZZLE_GRADES) {
        return;
    }
    if (room->attempt.count == 0 || sitting->asked_grade == grade) {
        order(sitting, (Command){COMMAND_GRADE, .number = grade});
    }
    sitting->asked_grade = grade;
}

static void take_presses(Sitting *sitting, App *app, const VaultRoom *room) {
    Input *input = app->input;
    Pointer pointer = input_pointer(input);
    bool on_board = !ui_has_pointer(app->ui);
    for (Action walk = ACTION_NORTH; walk <= ACTION_EAST; walk++) {
        if (input_pressed(input, walk)) {
            return; /* a key bound to walking does nothing else */
        }
    }
    if (input_pressed(input, ACTION_ZOOM_OUT) || input_pressed(input, ACTION_ZOOM_IN)) {
        input_take(input, ACTION_POSTCARD); /* which shares a trigger */
        ask_grade(sitting, room, room->grade + (input_pressed(input, ACTION_ZOOM_IN) ? 1 : -1));
    } else if (input_pressed(input, ACTION_TAKE_BACK) || input_pressed(input, ACTION_UNDO) ||
               pointer.pressed[MOUSE_RIGHT]) {
        input_take(input, ACTION_SAVES); /* which shares a stick */
        order(sitting, (Command){COMMAND_UNDO, .number = 1});
    } else if (input_pressed(input, ACTION_START_OVER)) {
        order(sitting, (Command){.kind = COMMAND_RESET});
    } else if (input_pressed(input, ACTION_HINT)) {
        ask_hint(sitting);
    } else if (input_pressed(input, ACTION_USE) &&
               board_count_piece(&room->attempt.start, PIECE_LAMP) > 0) {
        queue_move(sitting, MOVE_ACT);
    } else if (pointer.pressed[MOUSE_LEFT] && on_board) {
        SDL_Point cell = sitting_pointed(app, &room->attempt.now);
        sitting->queue = puzzle_click(&room->attempt.now, cell.x, cell.y);
        sitting->next = 0;
        if (sitting->queue.count == 0) {
            sitting->refusal_left = REFUSAL_TICKS;
            ui_sound(app->ui, SOUND_UI_REFUSE);
        }
    }
}

static Transition draw(void *state, App *app) {
    Sitting *sitting = state;
    const VaultRoom *room = room_of(app);
    if (app->playback) {
        think(sitting, app);
        sitting->won_ticks = is_won(room) ? 2 * WON_TICKS : 0;
    }
    if (!room) {
        return SCREEN_STAY;
    }
    Action clicked = sitting_draw(sitting, app, room);
    if (app->playback) {
        return SCREEN_STAY;
    }
    if (input_take(app->input, ACTION_LEAVE) || clicked == ACTION_LEAVE) {
        order(sitting, (Command){.kind = COMMAND_LEAVE});
    } else if (!is_won(room)) {
        take_presses(sitting, app, room);
    } else if (clicked == ACTION_USE) {
        order(sitting, (Command){.kind = COMMAND_ONWARD});
    }
    return SCREEN_STAY;
}

static void close_sitting(void *state) {
    thinker_stop(&((Sitting *)state)->thinker);
}

const Activity VAULTS_ACTIVITY = {&VAULTS_FEATURE, sizeof(Sitting), takes, tick, hear, draw,
                                  close_sitting};
