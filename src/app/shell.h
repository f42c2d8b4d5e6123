/* The app's own state: its loop, and the stack of screens. */
#pragma once

#include "app/app.h"
#include "image/image.h"
#include "platform/pacer.h"
#include "screens/screens.h"

enum { SCREENS_MAX = 16 };

typedef struct Shell {
    AppOptions options;
    char saves_folder[PATH_BYTES];
    Pacer pacer;
    Canvas *own_land; /* the App's `land`, while that is not its canvas */
    Fit interface, world;
    bool away; /* the window has lost the focus, so nothing ticks or sounds */

    Screen *screens[SCREENS_MAX]; /* the top one is last; none once the game has quit */
    int screen_count;
    bool screen_changed; /* and has not been drawn since */

    bool event_waiting; /* it came too soon after another press, so the next frame has it */
    SDL_Event event;
    int64_t frames; /* shown */

    /* The title's living world, made when it is first shown. */
    Sim *scenery;
    Scene *scenery_scene;
} Shell;

/* Starts SDL and opens the window on the first screen. */
App *app_create(const AppOptions *options, Error *error);
/* After the last frame: keeps the settings, and waits for all that is being written. */
void app_end(App *app);
/* Saves no world, and stops SDL. NULL is allowed. */
void app_destroy(App *app);

/* Takes events, ticks and draws, at `now` in nanoseconds. False if the picture is not worth
 * showing, because the screen has changed or more presses are waiting: call again at once. */
bool app_frame(App *app, int64_t now);

SceneOptions app_scene_options(const App *app);

/* Sizes the canvases to the window and the settings; then shows them, or makes a picture of them.
 */
void layers_fit(App *app);
void layers_show(App *app);
Image layers_picture(const App *app);

/* Returns the change of screen that follows. */
Transition departure_make(App *app, const Departure *departure);

Screen *stack_top(const App *app);
void stack_apply(App *app, Transition transition);
/* Paints the land that a new stack will show, which is too much for one frame on a large canvas. */
void stack_prepare(App *app);
/* The top screen, over whatever it wants behind it. */
Transition stack_draw(App *app);
