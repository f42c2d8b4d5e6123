#include "platform/shape.h"

enum { SETTLE_MILLISECONDS = 300 };

static Shape look_at(SDL_Window *window) {
    Shape shape = {.maximised = SDL_GetWindowFlags(window) & SDL_WINDOW_MAXIMIZED};
    SDL_GetWindowSize(window, &shape.width, &shape.height);
    SDL_Rect display = {0};
    SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window), &display);
    shape.full_screen = shape.width == display.w && shape.height == display.h;
    return shape;
}

static void set_full_screen(Shaper *shaper, SDL_Window *window, Shape shape) {
    shaper->full_screen = shape.full_screen;
    shaper->filled = false;
    SDL_SetWindowFullscreen(window, shape.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (!shape.full_screen) {
        /* SDL goes back to the size that it last set itself. */
        SDL_SetWindowSize(window, shaper->settled.x, shaper->settled.y);
        if (shape.maximised) {
            SDL_MaximizeWindow(window);
        }
    }
}

Shaper shaper_start(SDL_Window *window, Shape shape) {
    Shaper shaper = {0};
    SDL_GetWindowSize(window, &shaper.settled.x, &shaper.settled.y);
    if (shape.full_screen || shape.maximised) {
        set_full_screen(&shaper, window, shape);
    }
    return shaper;
}

void shaper_follow(Shaper *shaper, SDL_Window *window, Shape *shape, uint64_t now) {
    Shape seen = look_at(window);
    if (shaper->filled && !seen.full_screen) {
        shape->full_screen = false;
    }
    if (shape->full_screen != shaper->full_screen) {
        set_full_screen(shaper, window, *shape);
        shaper->since = now;
    }
    if (seen.width != shaper->seen.width || seen.height != shaper->seen.height ||
        seen.maximised != shaper->seen.maximised) {
        shaper->seen = seen;
        shaper->since = now;
        shaper->told = false;
    }
    if (now < shaper->since + SETTLE_MILLISECONDS ||
        (SDL_GetWindowFlags(window) & SDL_WINDOW_MINIMIZED)) {
        return;
    }
    if (!shaper->told) {
        shaper->told = true;
        SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "window is %dx%d%s", seen.width, seen.height,
                     seen.maximised ? " maximised" : "");
    }
    shaper->filled = shape->full_screen && seen.full_screen;
    if (shape->full_screen) {
        return;
    }
    shape->maximised = seen.maximised;
    if (!seen.maximised && (seen.width != shaper->settled.x || seen.height != shaper->settled.y)) {
        shaper->settled = (SDL_Point){seen.width, seen.height};
        shape->width = seen.width;
        shape->height = seen.height;
    }
}
