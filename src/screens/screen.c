#include "screens/screen.h"

#include "base/memory.h"

void *screen_create(const ScreenType *type, size_t size) {
    Screen *screen = memory_zeroed(1, size);
    screen->type = type;
    return screen;
}

Transition screen_depart(Departure departure) {
    Transition transition = {TRANSITION_DEPART, .departure = memory_zeroed(1, sizeof departure)};
    *transition.departure = departure;
    return transition;
}

Transition screen_close_and_depart(Departure departure) {
    Transition transition = screen_depart(departure);
    transition.kind = TRANSITION_POP;
    return transition;
}

Departure departure_to(DepartureKind kind, const char *path) {
    Departure departure = {.kind = kind};
    os_path_append(departure.path, path, "");
    return departure;
}
