/* Vaults through the play screen: by a pad alone, and what a hint does. */
#include "support/boards.h"
#include "support/delving.h"
#include "support/desk.h"
#include "support/stage.h"
#include "support/test.h"

#include "puzzles/puzzle.h"
#include "render/story/vaults/view.h"
#include "screens/story/vaults/patience.h"

#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name

enum { PATIENCE = 20000 /* frames, while another thread thinks */ };

typedef struct {
    Desk *desk;
    Sim *sim;
    SDL_Joystick *pad;
    int device;
} Seat;

static Seat sit_above(PuzzleKind kind) {
    Seat seat = {.desk = desk_open("214")};
    seat.sim = seat.desk->app->sim;
    seat.desk->rate = 20; /* fewer frames to draw */
    sim_step(seat.sim, (Command){.kind = COMMAND_STORY});
    stage_put_player(seat.sim, tile_toward(delving_find(seat.sim, kind).above.tile, SOUTH));
    seat.sim->player.facing = SOUTH;
    input_find_pads();
    desk_frames(seat.desk, 1);
    seat.device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                            SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    seat.pad = SDL_JoystickOpen(seat.device);
    SDL_JoystickSetVirtualAxis(seat.pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(seat.pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    desk_frames(seat.desk, 2);
    return seat;
}

static void get_up(Seat seat) {
    SDL_JoystickClose(seat.pad);
    SDL_JoystickDetachVirtual(seat.device);
    desk_close(seat.desk);
}

static void push(Seat seat, SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(seat.pad, button, (Uint8)down);
        desk_frames(seat.desk, 1);
    }
    desk_frames(seat.desk, 1);
}

static void tilt(Seat seat, SDL_GameControllerAxis axis, Sint16 to, Sint16 rest) {
    SDL_JoystickSetVirtualAxis(seat.pad, axis, to);
    desk_frames(seat.desk, 2);
    SDL_JoystickSetVirtualAxis(seat.pad, axis, rest);
    desk_frames(seat.desk, 1);
}

static const VaultRoom *room_of(Seat seat) {
    return vaults_inside(seat.sim) ? vaults_room(seat.sim) : NULL;
}

#define AWAIT(seat, condition)                                                                     \
    for (int waited = 0; !(condition); waited++) {                                                 \
        assert_true(waited < PATIENCE);                                                            \
        desk_frames((seat).desk, 1);                                                               \
    }

static void make_move(Seat seat, Move move, bool by_stick) {
    static const SDL_GameControllerButton BUTTONS[MOVE_COUNT] = {
        BUTTON(DPAD_UP), BUTTON(DPAD_RIGHT), BUTTON(DPAD_DOWN), BUTTON(DPAD_LEFT), BUTTON(A)};
    int32_t before = room_of(seat)->attempt.count;
    if (by_stick && move != MOVE_ACT) {
        DirectionInfo way = DIRECTIONS[move_direction(move)];
        tilt(seat, way.x != 0 ? SDL_CONTROLLER_AXIS_LEFTX : SDL_CONTROLLER_AXIS_LEFTY,
             (Sint16)(30000 * (way.x + way.y)), 0);
    } else {
        push(seat, BUTTONS[move]);
    }
    AWAIT(seat, room_of(seat)->attempt.count != before);
    assert_int_equal(room_of(seat)->attempt.count, before + 1);
}

static Moves solution_of(Seat seat) {
    Moves solution;
    assert_int_equal(puzzle_solve(&room_of(seat)->attempt.now, &solution), SOLVE_FOUND);
    return solution;
}

static void win_board(Seat seat, bool by_stick) {
    Moves solution = solution_of(seat);
    for (int32_t i = 0; i < solution.count; i++) {
        make_move(seat, solution.list[i], by_stick);
    }
    assert_int_equal(puzzle_status(&room_of(seat)->attempt.now), PUZZLE_WON);
}

static void take_lessons(Seat seat) {
    while (room_of(seat)->teaching) {
        win_board(seat, false);
        AWAIT(seat, room_of(seat)->attempt.count == 0);
        desk_frames(seat.desk, 1); /* a stick that seems held from the last board does nothing */
    }
}

static void go_down(Seat seat) {
    push(seat, BUTTON(A));
    AWAIT(seat, room_of(seat));
}

TEST(a_pad_alone_wins_a_room_of_each_kind_and_goes_on) {
    for (PuzzleKind kind = 0; kind < PUZZLE_JOINED; kind++) {
        Seat seat = sit_above(kind);
        go_down(seat);
        take_lessons(seat);
        win_board(seat, true);
        assert_int_equal(vaults_solved(seat.sim), 1);
        desk_frames(seat.desk, 2 * seat.desk->rate);
        push(seat, BUTTON(A));
        AWAIT(seat, seat.sim->player.level.floor == 2 && room_of(seat));
        assert_int_equal(room_of(seat)->attempt.count, 0);
        get_up(seat);
    }
}

TEST(a_pad_undoes_resets_changes_the_grade_and_leaves) {
    Seat seat = sit_above(PUZZLE_FLOOR);
    go_down(seat);
    take_lessons(seat);
    Moves solution = solution_of(seat);
    for (int32_t i = 0; i < 3; i++) {
        make_move(seat, solution.list[i], false);
    }
    push(seat, BUTTON(LEFTSHOULDER));
    assert_int_equal(room_of(seat)->attempt.count, 2);
    push(seat, BUTTON(B));
    assert_true(sim_outdoors(seat.sim));
    go_down(seat);
    assert_int_equal(room_of(seat)->attempt.count, 2);
    push(seat, BUTTON(X));
    assert_true(board_equal(&room_of(seat)->attempt.now, &room_of(seat)->attempt.start));
    tilt(seat, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX, SDL_JOYSTICK_AXIS_MIN);
    AWAIT(seat, room_of(seat)->grade == 3);
    tilt(seat, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MAX, SDL_JOYSTICK_AXIS_MIN);
    AWAIT(seat, room_of(seat)->grade == 2);
    assert_screen(seat.desk, "play");
    get_up(seat);
}

/* The anteroom's stone is a walk away. */
TEST(a_hint_that_is_followed_walks_up_to_the_stone_and_pushes_it) {
    Seat seat = sit_above(PUZZLE_STONES);
    go_down(seat);
    for (int pushes = 0; room_of(seat)->attempt.count == 0; pushes++) {
        assert_true(pushes < PATIENCE);
        push(seat, BUTTON(RIGHTSHOULDER));
    }
    desk_frames(seat.desk, seat.desk->rate);
    const Attempt *attempt = &room_of(seat)->attempt;
    assert_int_equal(attempt->count, 2);
    assert_int_equal(attempt->start.cells[attempt->now.player].piece, PIECE_STONE);
    get_up(seat);
}

/* The second at which it is, of ten minutes; 0 for never. */
static int32_t offered_at(int32_t resets, int32_t hints) {
    Patience patience = {0};
    int32_t first = 0;
    int32_t shown = 0;
    for (int32_t tick = 1; tick <= 600 * TICKS_PER_SECOND; tick++) {
        patience_hear(&patience, tick <= resets ? VAULT_RESET : VAULT_MOVED);
        patience_tick(&patience, &(VaultRoom){.hints = hints});
        first = first == 0 && patience.offer_left > 0 ? tick : first;
        shown += patience.offer_left > 0;
    }
    assert_int_equal(shown, first ? 15 * TICKS_PER_SECOND : 0);
    return first / TICKS_PER_SECOND;
}

TEST(help_is_offered_once_and_sooner_to_one_who_keeps_starting_again) {
    assert_int_equal(offered_at(0, 0), 240);
    assert_int_equal(offered_at(2, 0), 160);
    assert_int_equal(offered_at(50, 0), 60);
    assert_int_equal(offered_at(50, 1), 0);
}

TEST(a_board_names_its_grade_and_offers_help_to_one_who_is_stuck) {
    Seat seat = sit_above(PUZZLE_FLOOR);
    go_down(seat);
    while (room_of(seat)->teaching) {
        Lesson lesson = room_of(seat)->lesson;
        win_board(seat, false);
        AWAIT(seat, !room_of(seat)->teaching || room_of(seat)->lesson != lesson);
    }
    char grade[16];
    text_format(grade, sizeof grade, "Grade %d", room_of(seat)->grade);
    assert_true(desk_says(seat.desk, grade));
    for (int tries = 0; tries < 5; tries++) {
        make_move(seat, solution_of(seat).list[0], false);
        push(seat, BUTTON(X));
    }
    assert_false(desk_says(seat.desk, "stubborn"));
    seat.desk->rate = 10;
    desk_frames(seat.desk, 60 * seat.desk->rate);
    assert_true(desk_says(seat.desk, "stubborn") && desk_says(seat.desk, "easier board"));
    push(seat, BUTTON(RIGHTSHOULDER));
    assert_false(desk_says(seat.desk, "stubborn"));
    get_up(seat);
}

/* Along the middle of a square, near its bottom, where a head or a stone covers it. */
static Colour colour_over(Seat seat, const char *text, Square square) {
    Board board = board_of(PUZZLE_ICE, text);
    ((VaultRoom *)room_of(seat))->attempt.now = board;
    desk_frames(seat.desk, 1);
    SDL_Surface *picture = canvas_surface(seat.desk->app->land);
    SDL_Rect at =
        board_view_square(board_view(canvas_bounds(seat.desk->app->land), &board), square);
    const Colour *pixels = picture->pixels;
    return pixels[(at.y + at.h * 5 / 8) * (picture->pitch / (int)sizeof *pixels) + at.x + at.w / 2];
}

TEST(the_star_shows_through_the_player_and_through_a_stone) {
    Seat seat = sit_above(PUZZLE_ICE);
    go_down(seat);
    assert_int_not_equal(colour_over(seat, "#####\n#G--#\n#@--#\n#####\n", square_at(1, 1)),
                         colour_over(seat, "#####\n#--G#\n#@--#\n#####\n", square_at(1, 1)));
    assert_int_not_equal(colour_over(seat, "#####\n#-0-#\n#@--#\n#####\n", square_at(2, 1)),
                         colour_over(seat, "#####\n#-OG#\n#@--#\n#####\n", square_at(2, 1)));
    get_up(seat);
}

TEST(the_press_after_reading_a_monument_puts_its_words_away_and_the_next_goes_down) {
    Seat seat = sit_above(PUZZLE_ICE);
    seat.sim->player.facing = NORTH;
    for (int presses = 1; presses <= 3; presses++) {
        push(seat, BUTTON(A));
        desk_frames(seat.desk, 12);
        assert_int_equal(vaults_inside(seat.sim), presses == 3);
    }
    get_up(seat);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_press_after_reading_a_monument_puts_its_words_away_and_the_next_goes_down),
        cmocka_unit_test(a_pad_alone_wins_a_room_of_each_kind_and_goes_on),
        cmocka_unit_test(a_pad_undoes_resets_changes_the_grade_and_leaves),
        cmocka_unit_test(a_hint_that_is_followed_walks_up_to_the_stone_and_pushes_it),
        cmocka_unit_test(help_is_offered_once_and_sooner_to_one_who_keeps_starting_again),
        cmocka_unit_test(a_board_names_its_grade_and_offers_help_to_one_who_is_stuck),
        cmocka_unit_test(the_star_shows_through_the_player_and_through_a_stone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
