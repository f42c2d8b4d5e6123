/* The game in its window: what the screens share, and the way in from the command line. The App
 * owns everything it points to. Screens read its fields, and may change `settings`. */
#pragma once

#include "game/game.h"
#include "platform/audio.h"
#include "platform/settings.h"
#include "render/scene.h"
#include "replay/playback.h"
#include "screens/screen.h"

/* Zero opens the title screen. Give at most one of `seed` and `load`. */
typedef struct {
    const char *saves;  /* the folder; NULL for the usual one */
    const char *assets; /* likewise */
    const Seed *seed;   /* continues that seed's world if it has a save, unless `fresh` */
    bool fresh;
    const char *load;   /* a save, which is imported if it lies outside the folder */
    const char *record; /* where to record the first world that is played */
    const char *replay; /* a recording to watch, in `seed` or `load` if it names no world */
    bool has_view;
    View view;
    int window_width, window_height;
    int64_t frames;         /* quit after this many */
    const char *screenshot; /* a PNG of the last frame */
    bool stats;             /* print frame times on the way out */
} AppOptions;

enum { WINDOW_SIDE_MAX = 16384 }; /* the least is the canvas's */

/* Runs until the player quits. */
bool app_run(const AppOptions *options, Error *error);

struct App {
    Canvas *canvas;
    Input *input;
    Ui *ui;
    Audio *audio;
    Settings settings;
    const char *saves_folder;
    uint64_t now;   /* milliseconds at the start of this frame, for animating menus */
    float fraction; /* for scene_draw */

    /* The open world; all NULL at the title.  */
    Sim *sim;
    Scene *scene; /* its options follow the settings */
    Game *game;
    Playback *playback; /* if not NULL, it is being watched and the game is never saved */

    struct Shell *shell; /* the loop's own state */
};

/* Steps the open world, and tells the save, the recorder, the scene and the soundscape. While a
 * recording is watched, the player's commands are ignored and give no events. */
const Events *app_step(App *app, Command command);
/* The same from a menu, where a refusal is an error to show rather than an event. */
bool app_order(App *app, Command command, Error *error);
/* While watching: the recording's next command, stepped in the same way; *command says which, since
 * not all take a tick. NULL once it has ended or failed, which the app announces. */
const Events *app_step_playback(App *app, Command *command);
