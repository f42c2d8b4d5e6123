/* Which settings outlast this run. */
#include "platform/settings_file.h"
#include "screens/common/chores.h"

typedef struct {
    Chore chore;
    const char *folder;
    Settings settings;
    Settings stored_before, kept_before; /* the App's, for it to try again after a failure */
    bool saved;
    Error error;
} Keeping;

static void write_settings(Chore *chore) {
    Keeping *self = (Keeping *)chore;
    self->saved = settings_save(&self->settings, self->folder, &self->error);
}

static void report(Chore *chore, App *app) {
    const Keeping *self = (Keeping *)chore;
    if (!self->saved) {
        app->stored_settings = self->stored_before;
        app->kept_settings = self->kept_before;
        ui_toast(app->ui, TOAST_TROUBLE, "The options were not saved. %s", self->error.message);
        fprintf(stderr, "The options were not saved. %s\n", self->error.message);
    }
}

static void store(App *app, const Settings *settings) {
    static const ChoreType TYPE = {write_settings, report};
    Keeping *self = chore_create(&TYPE, sizeof *self);
    self->folder = app->saves_folder;
    self->settings = *settings;
    self->stored_before = app->stored_settings;
    self->kept_before = app->kept_settings;
    chore_start(app, &self->chore);
}

void app_keep_settings(App *app) {
    /* What the command line asked for is for this run, unless the player has changed it since. */
    Settings settings = app->settings;
    if (settings.follow_view == app->kept_settings.follow_view) {
        settings.follow_view = app->stored_settings.follow_view;
    }
    const Shape *kept = &app->kept_settings.window;
    const Shape *stored = &app->stored_settings.window;
    if (settings.window.full_screen == kept->full_screen) {
        settings.window.full_screen = stored->full_screen;
    }
    if (settings.window.maximised == kept->maximised) {
        settings.window.maximised = stored->maximised;
    }
    if (settings.window.width == kept->width && settings.window.height == kept->height) {
        settings.window.width = stored->width;
        settings.window.height = stored->height;
    }
    if (!settings_equal(&settings, &app->stored_settings)) {
        store(app, &settings);
    }
    app->stored_settings = settings;
    app->kept_settings = app->settings;
}
