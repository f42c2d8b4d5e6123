/* Which settings outlast this run. */
#include "platform/settings_file.h"
#include "screens/context.h"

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
