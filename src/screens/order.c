#include "screens/order.h"

bool order_give(App *app, Command command, Error *error) {
    if (app->playback) {
        return error_set(error, "A recording cannot be changed.");
    }
    const Events *events = app_step(app, command);
    for (size_t i = 0; i < events->count; i++) {
        if (events->list[i].kind == EVENT_REFUSED) {
            return error_set(error, "%s", events->message);
        }
    }
    return true;
}
