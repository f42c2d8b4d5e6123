#include "screens/context.h"

Canvas *app_begin_land(App *app) {
    if (app->land != app->canvas) {
        canvas_clear(app->canvas);
    }
    return app->land;
}
