#include "game/game.h"

#include "base/memory.h"
#include "game/game_private.h"
#include "gen/place_name.h"
#include "sim/features/beacons/beacons.h"
#include "store/files.h"

Game *game_unsaved(Sim *sim) {
    Game *game = memory_zeroed(1, sizeof *game);
    game->sim = sim;
    return game;
}

Game *game_in_file(const char *path, Save *save, Lock *lock, bool stored) {
    Game *game = game_unsaved(save->sim);
    game->autosave = autosave_start(path, save, lock, stored, &game->news);
    return game;
}

Game *game_in_new_file(const char *folder, Save *save) {
    SaveList list;
    Error unlisted; /* saving will say so */
    char path[PATH_BYTES];
    save->summary.seed = save->sim->seed.number;
    save->summary.checkpoint = false;
    saves_list_seed(folder, save->summary.seed, &list, &unlisted);
    saves_make_name_unique(&list, &save->summary);
    saves_list_free(&list);
    files_new_path(path, folder, &save->summary);
    return game_in_file(path, save, NULL, false);
}

Game *game_new(const char *folder, const Seed *seed) {
    Sim *sim = sim_create(seed);
    char place[PLACE_NAME_BYTES];
    if (seed->kind == SEED_CODE) {
        place_name(world_generator(sim->world), sim_tile(sim), place);
    }
    Save save = {.summary = summary_create(seed->kind == SEED_CODE ? place : seed->typed),
                 .sim = sim};
    return game_in_new_file(folder, &save);
}

bool game_save(Game *game, Error *error) {
    return !game->autosave || autosave_flush(game->autosave, error);
}

static bool check_saved(const Game *game, Error *error) {
    return game->autosave || error_set(error, "This world is only being watched, and has no save");
}

/* The open world as a save of its own, which borrows the Sim and the thumbnail. */
static Save present_state(Game *game) {
    Save save = game->autosave->save;
    save.summary.ancestry.running = false;
    summary_describe(&save.summary, game->sim);
    return save;
}

bool game_save_elsewhere(Game *game, const char *folder, Error *error) {
    if (!check_saved(game, error)) {
        return false;
    }
    Autosave *old = game->autosave;
    Save save = present_state(game);
    char path[PATH_BYTES];
    if (!saves_add(folder, &save, path, error)) {
        return false;
    }
    old->save.thumbnail = (Buffer){0};
    os_unlock(autosave_stop(old));
    game->autosave = autosave_start(path, &save, NULL, true, &game->news);
    return autosave_flush(game->autosave, error);
}

void game_destroy(Game *game) {
    if (!game) {
        return;
    }
    Error ignored;
    game_stop_recording(game, &ignored);
    if (game->autosave) {
        os_unlock(autosave_stop(game->autosave));
    }
    sim_destroy(game->sim);
    buffer_free(&game->news);
    free(game);
}

Sim *game_sim(const Game *game) {
    return game->sim;
}

const Events *game_step(Game *game, Command command) {
    int32_t lit = beacons_of(game->sim)->lit;
    const Events *events = sim_step(game->sim, command);
    if (game->recorder) {
        recorder_note(game->recorder, game->sim, command);
    }
    if (beacons_of(game->sim)->lit != lit) {
        game_save_soon(game);
    }
    return events;
}

void game_poll(Game *game) {
    if (game->autosave) {
        autosave_poll(game->autosave);
    }
}

void game_save_soon(Game *game) {
    if (game->autosave) {
        game->autosave->due = 0;
    }
}

GameStatus game_status(const Game *game) {
    const Autosave *autosave = game->autosave;
    if (!autosave) {
        return (GameStatus){SAVING_NEVER, "", 0};
    }
    SavingState state = autosave->failure.message[0]                     ? SAVING_FAILED
                        : autosave->writing && !autosave->job.only_check ? SAVING_BUSY
                                                                         : SAVING_DONE;
    return (GameStatus){state, autosave->failure.message, autosave->saves};
}

Buffer game_take_news(Game *game) {
    Buffer news = game->news;
    game->news = (Buffer){0};
    return news;
}

const char *game_path(const Game *game) {
    return game->autosave ? game->autosave->path : "";
}

const char *game_name(const Game *game) {
    return game->autosave ? game->autosave->save.summary.name : game->sim->seed.typed;
}

bool game_rename(Game *game, const char *name, Error *error) {
    if (!check_saved(game, error) ||
        !summary_set_name(&game->autosave->save.summary, name, error)) {
        return false;
    }
    game->autosave->summary_changed = true;
    return game_save(game, error);
}

bool game_checkpoint(Game *game, const char *name, char path[PATH_BYTES], Error *error) {
    if (!check_saved(game, error)) {
        return false;
    }
    game_save(game, error); /* so that what comes later descends from the checkpoint */
    Save save = present_state(game);
    char folder[PATH_BYTES];
    os_path_folder(folder, game->autosave->path);
    save.summary.checkpoint = true;
    return summary_set_name(&save.summary, name, error) && saves_add(folder, &save, path, error);
}

void game_set_thumbnail(Game *game, Bytes png) {
    if (game->autosave && png.size <= THUMBNAIL_BYTES_MAX) {
        Buffer *thumbnail = &game->autosave->save.thumbnail;
        thumbnail->size = 0;
        buffer_append(thumbnail, png.data, png.size);
        game->autosave->thumbnail_changed = true;
    }
}

bool game_record(Game *game, const char *path, Error *error) {
    if (!game_stop_recording(game, error)) {
        return false;
    }
    game->recorder = recorder_open(path, game->sim, error);
    return game->recorder != NULL;
}

bool game_stop_recording(Game *game, Error *error) {
    Recorder *recorder = game->recorder;
    game->recorder = NULL;
    return !recorder || recorder_close(recorder, game->sim, error);
}
