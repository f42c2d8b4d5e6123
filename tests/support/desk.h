/* The whole game with no display and a clock of the test's own, worked through SDL's events as a
 * player would. A Desk owns its App and a temporary saves folder. */
#pragma once

#include "app/shell.h"

typedef struct {
    App *app;
    int64_t now;
    int rate;   /* frames a second */
    bool hasty; /* chores take their own time; else each is over within its frame */
    char folder[PATH_BYTES];
} Desk;

/* For tests that use SDL with no App. End with SDL_Quit. */
void desk_start_video(void);

/* At the title if `seed` is NULL. New worlds begin in wander. */
Desk *desk_open(const char *seed);
/* Quits if the game has not, and starts it again on the same folder. */
void desk_reopen(Desk *desk, const char *seed);
/* Starts it again after app_destroy, which is as good as a kill. */
void desk_launch(Desk *desk, const char *seed);
void desk_close(Desk *desk);

/* Each of these lets one frame's time pass, and every event be handled. */
void desk_frames(Desk *desk, int count);
void desk_send(Desk *desk, SDL_Event event);
void desk_key(Desk *desk, SDL_Scancode key, bool down);
void desk_tap(Desk *desk, SDL_Scancode key);
void desk_chord(Desk *desk, SDL_Keymod modifiers, SDL_Scancode key);
void desk_type(Desk *desk, const char *text);
void desk_window_event(Desk *desk, SDL_WindowEventID kind);
void desk_drop(Desk *desk, const char *path);
/* In the window's pixels. */
void desk_mouse(Desk *desk, SDL_Point at, int button, bool down);
/* In canvas pixels. */
void desk_click(Desk *desk, SDL_Point at);
/* The middle of one in the last frame's order; -1 is the last. */
void desk_click_widget(Desk *desk, int index);
SDL_Rect desk_widget(const Desk *desk, int index);

SDL_Window *desk_window(void);
/* "closed" once the game has quit. */
const char *desk_screen(const Desk *desk);
/* The last one shown. */
const char *desk_toast(const Desk *desk);
/* Whether the next frame has that in any of its text. */
bool desk_says(Desk *desk, const char *text);
/* The caller frees it. */
SaveList desk_saves(const Desk *desk);
/* Those that are not deleted. */
size_t desk_save_count(const Desk *desk);

/* From the title, and at a prompt. */
void desk_enter_seed(Desk *desk, const char *text);
void desk_answer_prompt(Desk *desk, const char *text);

#define assert_screen(desk, name) assert_string_equal(desk_screen(desk), name)
