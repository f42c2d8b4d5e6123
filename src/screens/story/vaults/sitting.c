/* What lies over a vault's room: where the player is in it, the keys, a hint, and the prize. */
#include "screens/story/vaults/sitting.h"

#include "puzzles/click.h"
#include "render/canvas/shape.h"
#include "render/story/vaults/view.h"
#include "screens/common/strip.h"
#include "screens/common/wording.h"
#include "sim/features/threads/threads.h"

enum { EDGE = 6, PIP = 9, BUTTON_WIDTH = 160, PRIZE_TICKS = 10 };

const char *const PUZZLE_NAMES[PUZZLE_KIND_COUNT] = {"Stones", "Ice", "Mirrors", "Tiles",
                                                     "All four"};

/* An anteroom has no words until the player is puzzled, or asks for a hint. */
static const char *const RULES[LESSON_COUNT] = {
    [LESSON_STONES] = "Push a stone onto every plate",
    [LESSON_ICE] = "Slide, and come to rest on the star",
    [LESSON_SLIDING_STONES] = "A pushed stone slides, and can stop you",
    [LESSON_THIN_ICE] = "Cracked ice breaks behind you, into a wall",
    [LESSON_PIVOTS] = "Turn the mirrors to light every crystal",
    [LESSON_CARRIED_MIRRORS] = "A mirror with no stand can be carried",
    [LESSON_SPLITTERS] = "A framed mirror sends light both ways",
    [LESSON_COLOURS] = "Each crystal wants its own colour alone",
    [LESSON_MIXED_LIGHT] = "Amber and blue together make white",
    [LESSON_FLOOR] = "Light every tile, and tread on none twice",
    [LESSON_ARROWS] = "An arrow is left only the way it points",
    [LESSON_CROSSINGS] = "Go over a crossing once each way",
    [LESSON_JOINED] = "All four rules hold. Tiles and mirrors stop stones",
};

static BoardView view_of(const App *app, const Board *board) {
    return board_view(canvas_bounds(app->land), board);
}

static SDL_Rect square_rect(const App *app, const Board *board, Square square) {
    return zoom_rect(canvas_zoom(app->land), board_view_square(view_of(app, board), square));
}

SDL_Point sitting_pointed(const App *app, const Board *board) {
    return board_view_cell(view_of(app, board),
                           unzoom_point(canvas_zoom(app->land), input_pointer(app->input).at));
}

void sitting_draw_pips(App *app, int32_t grade, int x, int y) {
    for (int32_t pip = 0; pip < PUZZLE_GRADES; pip++) {
        canvas_sprite(app->canvas, SPRITE_VAULT_PIP, pip < grade, x + pip * PIP, y);
    }
}

static void draw_heading(App *app, const VaultRoom *room) {
    int right = canvas_bounds(app->canvas).w - EDGE;
    int32_t number = app->sim->player.level.floor;
    TextStyle style = {.colour = COLOUR_SAND_2, .outline = COLOUR_INK, .align = ALIGN_RIGHT};
    char line[48];
    text_format(line, sizeof line, number == VAULT_ROOMS ? "Inner room" : "Room %d of %d", number,
                VAULT_ROOMS);
    text_draw_styled(app->canvas, room->teaching ? "Anteroom" : line, right, EDGE, style);
    if (room->teaching) {
        style.colour = COLOUR_FLAME_1;
        text_draw_styled(app->canvas, "Find the new rule", right, EDGE + TEXT_HEIGHT, style);
    } else {
        style.colour = COLOUR_FLAME_1;
        text_format(line, sizeof line, "Grade %d", room->grade);
        text_draw_styled(app->canvas, line, right - PUZZLE_GRADES * PIP - UI_GAP,
                         EDGE + TEXT_HEIGHT, style);
        sitting_draw_pips(app, room->grade, right - PUZZLE_GRADES * PIP, EDGE + TEXT_HEIGHT + 2);
    }
    if (room->attempt.start.held > 0 || room->attempt.now.held > 0) {
        text_format(line, sizeof line, "%d in hand", room->attempt.now.held);
        Strip held = {
            .icon = SPRITE_VAULT_MIRROR, .text = line, .dim = room->attempt.now.held == 0};
        strip_show(app, &held, right, EDGE + 2 * TEXT_HEIGHT + 4, ALIGN_RIGHT);
    }
}

/* What the use key would do where the player stands, or NULL. */
static const char *action_here(const Board *board) {
    Board after = *board;
    if (!puzzle_move(&after, MOVE_ACT)) {
        return NULL;
    }
    return after.held < board->held   ? "Set down a mirror"
           : after.held > board->held ? "Take it up"
                                      : "Turn it";
}

static void draw_keys(App *app, const VaultRoom *room) {
    Hint hints[7];
    size_t count = 0;
    if (board_count_piece(&room->attempt.start, PIECE_LAMP) > 0) {
        hints[count++] = (Hint){ACTION_USE, "Use mirror"};
    }
    hints[count++] = (Hint){ACTION_TAKE_BACK, "Undo"};
    hints[count++] = (Hint){ACTION_START_OVER, "Reset"};
    hints[count++] = (Hint){ACTION_HINT, "Hint"};
    if (room->grade > 1) {
        hints[count++] = (Hint){ACTION_ZOOM_OUT, "Easier"};
    }
    if (room->grade < PUZZLE_GRADES && !room->teaching) {
        hints[count++] = (Hint){ACTION_ZOOM_IN, "Harder"};
    }
    hints[count++] = (Hint){ACTION_LEAVE, "Leave"};
    ui_hints(app->ui, hints, count);
}

static int row_over_keys(const App *app) {
    return canvas_bounds(app->canvas).h - UI_HINTS_HEIGHT - STRIP_HEIGHT - 2;
}

static void show_over_keys(App *app, const Strip *strip) {
    strip_show(app, strip, canvas_bounds(app->canvas).w / 2, row_over_keys(app), ALIGN_CENTRE);
}

static void offer_help(App *app, const VaultRoom *room) {
    Strip hint = {.keys = {input_label(app->input, ACTION_HINT)},
                  .text = "This one is stubborn. Would a " KEY_WORDS("hint") " help?"};
    Strip easier = {.keys = {input_label(app->input, ACTION_ZOOM_OUT)},
                    .text = "Or an " KEY_WORDS("easier board") "?"};
    if (room->grade == 1) {
        show_over_keys(app, &hint);
        return;
    }
    int split = (canvas_bounds(app->canvas).w + strip_area(app, &hint, 0, 0, ALIGN_LEFT).w -
                 strip_area(app, &easier, 0, 0, ALIGN_LEFT).w) /
                2;
    strip_show(app, &hint, split - 1, row_over_keys(app), ALIGN_RIGHT);
    strip_show(app, &easier, split + 1, row_over_keys(app), ALIGN_LEFT);
}

static void tell(App *app, Action action, const char *text) {
    show_over_keys(app, &(Strip){.keys = {input_label(app->input, action)}, .text = text});
}

static void tell_plainly(App *app, const char *text) {
    show_over_keys(app, &(Strip){.text = text});
}

/* Thick, with a dark edge, so that it shows on sand and on ice alike. */
static void frame_square(App *app, SDL_Rect square) {
    static const Colour RINGS[] = {COLOUR_INK, COLOUR_WHITE, COLOUR_WHITE, COLOUR_INK};
    for (int in = 0; in < (int)COUNT_OF(RINGS); in++) {
        canvas_outline(
            app->canvas,
            (SDL_Rect){square.x + in, square.y + in, square.w - 2 * in, square.h - 2 * in},
            RINGS[in]);
    }
}

/* An arrow over each edge that is crossed, and a frame round the square that it is all for. */
static void draw_route(App *app, Board board, const Moves *route) {
    int nudge = app->settings.reduced_motion ? 0 : (int)(app->now / 120 % 4);
    Square last = board.player; /* all but the last move are single steps */
    for (int32_t i = 0; i < route->count; i++) {
        last = square_toward(last, route->list[i]);
    }
    frame_square(app, square_rect(app, &board, last));
    for (int32_t i = 0; i < route->count; i++) {
        Move move = route->list[i];
        SDL_Rect to = square_rect(app, &board, square_toward(board.player, move));
        if (move != MOVE_ACT) {
            DirectionInfo way = DIRECTIONS[move_direction(move)];
            int along = nudge - to.w / 2;
            int x = to.x + (to.w - TILE_PIXELS) / 2 + way.x * along;
            int y = to.y + (to.h - TILE_PIXELS) / 2 + way.y * along;
            shape_disc(app->canvas, (SDL_Point){x + TILE_PIXELS / 2, y + TILE_PIXELS / 2},
                       TILE_PIXELS / 2, COLOUR_INK, 200);
            canvas_sprite(app->canvas, SPRITE_VAULT_HINT, (int)move, x, y);
        }
        puzzle_move(&board, move);
    }
}

static void draw_hint(const Sitting *sitting, App *app, const Board *board) {
    PuzzleHint hint = sitting->hint;
    char line[64];
    if (hint.advice == ADVICE_MOVE) {
        draw_route(app, *board, &sitting->route);
        if (sitting->route.list[0] == MOVE_ACT) {
            tell(app, ACTION_USE, action_here(board));
        } else {
            tell(app, ACTION_HINT, "Again, to follow the hint");
        }
    } else if (hint.advice == ADVICE_UNDO) {
        text_format(line, sizeof line, hint.undos == 1 ? "Undo the last move" : "Go back %d moves",
                    hint.undos);
        tell(app, ACTION_HINT, line);
    } else {
        tell(app, ACTION_START_OVER, "No way on from here");
    }
}

/* Where a click would take the player. */
static void draw_pointer(App *app, const Board *board) {
    SDL_Point cell = sitting_pointed(app, board);
    Moves moves = puzzle_click(board, cell.x, cell.y);
    Board after = *board;
    for (int32_t i = 0; i < moves.count; i++) {
        puzzle_move(&after, moves.list[i]);
    }
    if (moves.count > 0) {
        Square square = cell_is_slippery(after.cells[after.player])
                            ? square_toward(board->player, moves.list[0])
                            : square_at(cell.x, cell.y);
        canvas_outline(app->canvas, square_rect(app, board, square), COLOUR_WHITE);
    }
}

static Phrase name_prize(Held prize, int32_t count) {
    Phrase name;
    if (prize.recipe) {
        text_format(name.text, sizeof name.text, KEY_WORDS("Recipe") " %s", held_name(prize));
    } else {
        text_format(name.text, sizeof name.text, KEY_WORDS("+%d") " %s", count, held_name(prize));
    }
    return name;
}

/* In a row, one after another. */
static void draw_prizes(const Sitting *sitting, App *app, SDL_Rect row) {
    Phrase names[PRIZES_MAX];
    Strip strips[PRIZES_MAX];
    int width = -UI_GAP;
    for (int32_t i = 0; i < sitting->prize_count; i++) {
        names[i] = name_prize(sitting->prizes[i], sitting->prize_counts[i]);
        strips[i] = (Strip){.icon = held_icon(sitting->prizes[i]), .text = names[i].text};
        width += strip_area(app, &strips[i], 0, 0, ALIGN_LEFT).w + UI_GAP;
    }
    int x = row.x + (row.w - width) / 2;
    int32_t shown = MIN((sitting->won_ticks - WON_TICKS) / PRIZE_TICKS, sitting->prize_count);
    for (int32_t i = 0; i < shown; i++) {
        x += strip_show(app, &strips[i], x, row.y, ALIGN_LEFT).w + UI_GAP;
    }
}

/* Along the bottom, where even the tallest room has only its wall. */
static Action draw_reward(const Sitting *sitting, App *app) {
    int32_t number = app->sim->player.level.floor;
    bool last = number == VAULT_ROOMS;
    SDL_Rect bounds = canvas_bounds(app->canvas);
    SDL_Rect row = ui_cut_bottom(&bounds, UI_ROW + 1, 1);
    draw_prizes(sitting, app, ui_cut_bottom(&bounds, STRIP_HEIGHT, 0));
    const char *title = last ? "Vault finished" : "Solved";
    int title_width = text_width(app->canvas, FACE_HEADING, title) + UI_PADDING;
    row.h = UI_ROW;
    ui_cut_left(&row, (row.w - title_width - (last ? 1 : 2) * (BUTTON_WIDTH + UI_GAP)) / 2, 0);
    text_draw_styled(app->canvas, title, ui_cut_left(&row, title_width, 0).x, row.y + 3,
                     (TextStyle){COLOUR_FLAME_1, .outline = COLOUR_INK, .face = FACE_HEADING});
    /* Under the great tree there is no choice about the inner room, or about what lies beyond. */
    bool at_tree = vaults_here(app->sim).above.kind == LANDMARK_GREAT_TREE;
    bool needed = at_tree || threads_want_vault(app->sim, app->sim->player.level.entrance);
    const char *onward = last                                   ? (at_tree ? "Go on" : "Climb out")
                         : number == VAULT_ROOMS - 1 && !needed ? "Inner room (harder)"
                                                                : "Next room";
    bool goes_on =
        ui_button(app->ui, ui_cut_left(&row, BUTTON_WIDTH, UI_GAP), onward, BUTTON_PRIMARY);
    bool leaves =
        !last && ui_button(app->ui, ui_cut_left(&row, BUTTON_WIDTH, 0), "Climb out", BUTTON_PLAIN);
    return leaves ? ACTION_LEAVE : goes_on ? ACTION_USE : ACTION_COUNT;
}

Action sitting_draw(const Sitting *sitting, App *app, const VaultRoom *room) {
    const Board *board = &room->attempt.now;
    draw_heading(app, room);
    if (puzzle_status(board) == PUZZLE_WON) {
        return room->solved && sitting->won_ticks > WON_TICKS ? draw_reward(sitting, app)
                                                              : ACTION_COUNT;
    }
    if (app->playback) {
        return ACTION_COUNT;
    }
    draw_keys(app, room);
    if (room->teaching ? sitting->puzzled_ticks == RULE_TICKS : sitting->has_hint) {
        Strip rule = {.text = RULES[room->teaching ? room->lesson : lesson_of_kind(board->kind)]};
        strip_show(app, &rule, canvas_bounds(app->canvas).w / 2, EDGE, ALIGN_CENTRE);
    }
    if (input_device(app->input) == DEVICE_MOUSE && !ui_has_pointer(app->ui) &&
        sitting->busy == 0) {
        draw_pointer(app, board);
    }
    if (sitting->asked_grade != 0 && room->attempt.count > 0) {
        tell(app, sitting->asked_grade > room->grade ? ACTION_ZOOM_IN : ACTION_ZOOM_OUT,
             "Again, to give up this board for another");
    } else if (sitting->refusal_left > 0) {
        tell_plainly(app, "No way there from here");
    } else if (sitting->has_hint) {
        draw_hint(sitting, app, board);
    } else if (sitting->patience.offer_left > 0) {
        offer_help(app, room);
    } else if (sitting->stuck && sitting->busy == 0) {
        tell(app, ACTION_TAKE_BACK, "Stuck. Undo?");
    } else if (room->teaching && action_here(board)) {
        tell(app, ACTION_USE, action_here(board));
    }
    return ACTION_COUNT;
}
