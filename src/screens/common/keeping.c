/* Which settings outlast this run. */
#include "platform/settings_file.h"
#include "screens/context.h"

void app_keep_settings(App *app) {
    /* What the command line asked for is for this run, unless the player has changed it since. */
    Settings settings = app->settings;
    if (settings.follow_view == app->kept_settings.follow_view) {
        settings.follow_view = app->stored_settings.follow_view;
    }
    if (settings.full_screen == app->kept_settings.full_screen) {
        settings.full_screen = app->stored_settings.full_screen;
    }
    Error error;
    if (settings_equal(&settings, &app->stored_settings) ||
        settings_save(&settings, app->saves_folder, &error)) {
        app->stored_settings = settings;
        app->kept_settings = app->settings;
    } else {
        ui_toast(app->ui, TOAST_TROUBLE, "The options were not saved. %s", error.message);
        fprintf(stderr, "The options were not saved. %s\n", error.message);
    }
}
