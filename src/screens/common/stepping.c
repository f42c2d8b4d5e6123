/* Stepping the open world: the player's commands, or a recording's. */
#include <inttypes.h>

#include "screens/screens.h"
#include "words/words.h"

static const Events *step(App *app, Command command) {
    bool was_moving = app->sim->player.moving;
    TilePoint before = sim_tile(app->sim);
    const Events *events = session_step(app->session, command);
    scene_hear(app->scene, app->sim, events);
    if (command_takes_tick(command.kind)) {
        scene_tick(app->scene, app->sim);
    }
    if (scene_clinked(app->scene)) {
        audio_play(app->audio, SOUND_UNLOCK);
    }
    soundscape_step(&app->soundscape, app->audio, app->sim);
    const Event *used = events_find(events, EVENT_USED);
    if (used) {
        SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "used verb %d", used->subject);
    }
    TilePoint tile = sim_tile(app->sim);
    const Player *player = &app->sim->player;
    if (player->moving != was_moving || !tile_equal(tile, before)) {
        SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION,
                     "player %s tile %" PRId64 ",%" PRId64 " room %" PRId64 ",%" PRId64,
                     player->moving ? "walks" : "stands", tile.x, tile.y, player->position.room.gx,
                     player->position.room.gy);
    }
    return events;
}

const Events *app_step(App *app, Command command) {
    static const Events NOTHING = {0};
    return app->playback ? &NOTHING : step(app, command);
}

bool app_order(App *app, Command command, Error *error) {
    if (app->playback) {
        return error_set(error, "A recording cannot be changed.");
    }
    const Events *events = app_step(app, command);
    return !events_find(events, EVENT_REFUSED) ||
           error_set(error, "%s", words_for(app->sim, events->refusal).text);
}

const Events *app_step_playback(App *app, Command *command) {
    if (app->playback_over) {
        return NULL;
    }
    Error error;
    PlaybackResult result = playback_next(app->playback, app->sim, command, &error);
    if (result == PLAYBACK_COMMAND) {
        return step(app, *command);
    }
    app->playback_over = true;
    if (result == PLAYBACK_ENDED) {
        ui_toast(app->ui, TOAST_NEWS, "The recording has ended");
    } else {
        ui_toast(app->ui, TOAST_TROUBLE, "%s", error.message);
        if (app->playback_asked) {
            app_fail_at_exit(app, &error);
        }
    }
    return NULL;
}
