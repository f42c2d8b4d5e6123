/* What the screens share. The App owns everything it points to, and is made and run by app/.
 * Screens read its fields, and may change `settings`. */
#pragma once

#include "audio/audio.h"
#include "audio/soundscape.h"
#include "base/worker.h"
#include "platform/settings.h"
#include "platform/window.h"
#include "render/scene/scene.h"
#include "replay/playback.h"
#include "screens/screen.h"
#include "session/session.h"

struct App {
    Window *window;
    Canvas *canvas; /* the interface's, whose pixels the mouse and the Scene's answers go by */
    Canvas *land;   /* where the world is drawn: that same one, unless the two differ in scale */
    Input *input;
    Ui *ui;
    Audio *audio;
    Settings settings;
    Settings stored_settings; /* as last read or written... */
    Settings kept_settings;   /* ...and as they were then in force */
    const char *saves_folder;
    uint64_t now;   /* milliseconds at the start of this frame, for animating menus */
    float fraction; /* for scene_draw */

    /* The open world; all NULL at the title. */
    Sim *sim;
    Scene *scene; /* its options follow the settings */
    Session *session;
    Playback *playback; /* if not NULL, it is being watched and the game is never saved */
    Events arrival;     /* what was said as it began, before there was a screen to hear */
    Soundscape soundscape;
    int64_t pictured_tick; /* when its thumbnail was taken, or -1 */
    uint64_t warned_at;    /* of a failed save; 0 while saving works */
    bool playback_over;
    bool playback_asked; /* by the command line, which then hears if it fails */
    bool resumed;        /* it was opened from a save */
    bool offers_story;   /* it is a wander world that has yet to be told of the story */

    /* See common/chores.h. */
    Worker *worker;
    const char *holding; /* what the top screen is waiting for, or NULL... */
    uint64_t held_since; /* ...and since when */
    int64_t waited;      /* nanoseconds in chores_wait, which the game's clock leaves out */
    bool waiting;        /* there now, so the worker has the App */
    bool ending;         /* there will be no more frames */

    Buffer news; /* from app_tell, and not yet shown */
    bool failed;
    Error failure;

    struct Shell *shell; /* the loop's own state */
};

/* Where to draw the world beneath this frame's interface. */
Canvas *app_begin_land(App *app);

/* Steps the open world, and tells the save, the recorder, the scene and the soundscape. While a
 * recording is watched, the player's commands are ignored and give no events. */
const Events *app_step(App *app, Command command);
/* The same from a menu, where a refusal is an error to show rather than an event. */
bool app_order(App *app, Command command, Error *error);
/* While watching: the recording's next command, stepped in the same way; *command says which, since
 * not all take a tick. NULL once it has ended or failed, which the app announces. */
const Events *app_step_playback(App *app, Command *command);

/* Takes the open world's picture, if it has moved on since the last. It draws on the canvas. */
void app_take_picture(App *app);
/* The same, and waits until the world is saved. */
bool app_save(App *app, Error *error);

/* Of a world just opened from its save: sets `offers_story`. It reads a file. */
void app_consider_story(App *app);
/* The player has seen the offer, so this world never makes it again. */
void app_story_offered(App *app);

/* Has the settings written, if they have changed. */
void app_keep_settings(App *app);

/* What the player must hear of their files. It is printed at once, since there may never be another
 * frame, and is shown in the next. */
void app_tell(App *app, const char *news);
/* The same for any listed file that cannot be opened. */
void app_mention_unknown(App *app, const SaveList *list);
/* The game goes on, but will end with this error, and any others. */
void app_fail_at_exit(App *app, const Error *error);
