#include "app/app.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/source.h"
#include "sim/feature.h"

#define WINDOW_OPTIONS                                                                             \
    (OPTION(SAVES) | OPTION(VIEW) | OPTION(WINDOW) | OPTION(RECORD) | OPTION(FRAMES) |             \
     OPTION(SCREENSHOT) | OPTION(STATS) | OPTION(FORCE))

static bool read_window(const Call *call, AppOptions *options, Error *error) {
    static const char *const VIEWS[] = {[VIEW_ROOMS] = "rooms", [VIEW_FOLLOW] = "follow"};
    const char *const modes[] = {MODES[MODE_WANDER].name, MODES[MODE_STORY].name};
    size_t view = VIEW_ROOMS;
    size_t mode = MODE_STORY;
    int64_t width = 0;
    int64_t height = 0;
    if (!call_choice(call, OPTION_VIEW, VIEWS, COUNT_OF(VIEWS), &view, error) ||
        !call_choice(call, OPTION_MODE, modes, COUNT_OF(modes), &mode, error) ||
        !call_size(call, OPTION_WINDOW, WINDOW_SIDE_MAX, &width, &height, error)) {
        return false;
    }
    options->has_mode = call_has(call, OPTION_MODE);
    options->mode = (ModeId)mode;
    options->has_view = call_has(call, OPTION_VIEW);
    options->view = (View)view;
    options->window_width = (int)width;
    options->window_height = (int)height;
    return call_integer(call, OPTION_FRAMES, 1, INT32_MAX, &options->frames, error);
}

static bool open_window(const Call *call, const Source *source, Error *error) {
    AppOptions options = {
        .saves = call->values[OPTION_SAVES],
        .seed = source->given && !source->save_path ? &source->seed : NULL,
        .fresh = call_has(call, OPTION_FRESH),
        .load = source->save_path,
        .record = call->values[OPTION_RECORD],
        .replay = call->values[OPTION_REPLAY],
        .screenshot = call->values[OPTION_SCREENSHOT],
        .stats = call_has(call, OPTION_STATS),
    };
    os_quit_on_hangup();
    return read_window(call, &options, error) && output_allowed(call, OPTION_RECORD, error) &&
           output_allowed(call, OPTION_SCREENSHOT, error) && app_run(&options, error);
}

static bool run_title(const Call *call, Error *error) {
    return open_window(call, &(Source){0}, error);
}

static bool run_play(const Call *call, Error *error) {
    Source source;
    if (!source_choose(call, &source, error)) {
        return false;
    }
    if (!source.given && !call_has(call, OPTION_REPLAY)) {
        return error_wrong_call(error, "play needs --seed, --load, --daily or --replay");
    }
    if (source.save_path && call_has(call, OPTION_FRESH)) {
        return call_refuse(call, OPTION_FRESH, error, "it goes with a seed, not a save");
    }
    return open_window(call, &source, error);
}

const CliCommand CLI_TITLE = {
    .name = "",
    .usage = "[COMMAND] [OPTION]...",
    .summary = "Walk an endless world grown from any word",
    .details = "With no command, it opens at the title screen.",
    .allowed = WINDOW_OPTIONS,
    .run = run_title,
};

const CliCommand CLI_PLAY = {
    .name = "play",
    .usage = "WORLD [OPTION]...",
    .summary = "Go straight into a world, or watch a recording",
    .details = "A seed that already has a save goes on from there.",
    .allowed = SOURCE_OPTIONS | WINDOW_OPTIONS | OPTION(FRESH) | OPTION(MODE) | OPTION(REPLAY),
    .run = run_play,
};
