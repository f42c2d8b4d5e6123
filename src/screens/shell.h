/* The app's own state, for the loop and the menus. Other screens need only app.h. */
#pragma once

#include "platform/pacer.h"
#include "platform/window.h"
#include "screens/screens.h"
#include "screens/soundscape.h"

enum { SCREENS_MAX = 16 };

typedef struct Shell {
    AppOptions options;
    char saves_folder[PATH_BYTES];
    Settings stored_settings; /* as last read or written... */
    Settings kept_settings;   /* ...and as they were then in force */
    Window *window;
    Pacer pacer;

    Screen *screens[SCREENS_MAX]; /* the top one is last; none once the game has quit */
    int screen_count;
    bool screen_changed; /* and has not been drawn since */

    bool event_waiting; /* it came too soon after another press, so the next frame has it */
    SDL_Event event;
    int64_t frames; /* shown */

    /* The title's living world, made when it is first shown. */
    Sim *scenery;
    Scene *scenery_scene;

    /* Of the open world. */
    Soundscape soundscape;
    bool playback_over;
    int64_t pictured_tick; /* when its thumbnail was taken, or -1 */
    uint64_t warned_at;    /* of a failed save; 0 while saving works */

    Buffer news; /* from app_tell, and not yet shown */
    bool failed;
    Error failure;
} Shell;

/* Starts SDL and opens the window on the first screen. */
App *app_create(const AppOptions *options, Error *error);
/* Saves nothing, and stops SDL. NULL is allowed. */
void app_destroy(App *app);

/* Takes events, ticks and draws, at `now` in nanoseconds. False if the picture is not worth
 * showing, because the screen has changed or more presses are waiting: call again at once. */
bool app_frame(App *app, int64_t now);
/* Writes the settings if they have changed. */
void app_keep_settings(App *app);
/* What the player must hear of their files. It is printed at once, since there may never be another
 * frame, and is shown in the next. */
void app_tell(App *app, const char *news);
/* The game goes on, but will end with this error, and any others. */
void app_fail_at_exit(App *app, const Error *error);

Screen *stack_top(const App *app);
void stack_apply(App *app, Transition transition);
/* The top screen, over whatever it wants behind it. */
Transition stack_draw(App *app);

/* The lettering, centred, with its top at y. */
void title_draw_lettering(App *app, int y);
