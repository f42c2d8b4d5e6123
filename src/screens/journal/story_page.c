#include "screens/journal/story_page.h"

void story_page_order(App *app, Command command) {
    Error error;
    if (!app->playback && !app_order(app, command, &error)) {
        ui_toast(app->ui, TOAST_NEWS, "%s", error.message);
    }
}
