#include "platform/window.h"

#include <SDL_image.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/os.h"
#include "base/text.h"
#include "platform/plate.h"

#define TITLE "Wanderseed"

enum {
    PICTURE_MOST = 3, /* times the least, where a larger scale fits */
    WASTE_MOST = 8,   /* a whole scale may be smaller than the best by one part in this many */
    FRAME_ROOM = 80,  /* for the window's title bar and borders */
    USUAL_RATE = 60,
    QUARTERS = 4,
};

struct Window {
    SDL_Window *handle;
    SDL_Renderer *renderer; /* NULL when drawing straight into the window */
    Plate picture, overlay;
    SDL_Point least;
    SDL_Point output; /* in the display's pixels, which may be finer than the window's units */
    int scale;        /* of the interface, in 256ths */
    Shaper shaper;
    bool typing;
    SDL_Rect caret;
};

static bool driver_is(const char *name) {
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

static bool names_whole_path(const char *variable) {
    const char *value = SDL_getenv(variable);
    return value && value[0] == '/';
}

bool window_start_video(Error *error) {
    SDL_SetHint(SDL_HINT_APP_NAME, TITLE);
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    /* SDL's names for these two came with 2.0.22. */
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    SDL_SetHint("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0");
    if (!names_whole_path("XDG_RUNTIME_DIR") && !names_whole_path("WAYLAND_DISPLAY")) {
        /* Wayland cannot be found then, and says so on stderr unless it has a whole path to try. */
        SDL_setenv("WAYLAND_DISPLAY", "/", true);
    }
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return error_set(error, "There is no display to open a window on: %s", SDL_GetError());
    }
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    if ((driver_is("offscreen") || driver_is("dummy")) && !(asked && *asked)) {
        return error_set(error, "There is no display to open a window on: set DISPLAY or "
                                "WAYLAND_DISPLAY, or see --help for commands that need none");
    }
    SDL_StopTextInput();
    return true;
}

/* With no graphics card, X11's OpenGL is an emulator that is slow to load and slower to draw. */
static bool draws_directly(void) {
    const char *asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    if (!driver_is("x11")) {
        return false;
    }
    if (asked && *asked) {
        return SDL_strcasecmp(asked, "software") == 0;
    }
    return os_path_kind("/dev/dri") == PATH_MISSING && os_path_kind("/dev/dxg") == PATH_MISSING &&
           os_path_kind("/dev/nvidiactl") == PATH_MISSING;
}

static SDL_Point first_size(WindowOptions options) {
    SDL_Point least = options.least;
    SDL_Point size = {options.shape.width, options.shape.height};
    SDL_Rect display = {0};
    SDL_GetDisplayUsableBounds(0, &display);
    if (size.x && size.y && (options.exact || (size.x <= display.w && size.y <= display.h))) {
        return size;
    }
    int fits = MIN(display.w / least.x, display.h / least.y);
    int scale = SCALE_ONE * MAX(fits - 1, 2);
    scale = MIN(scale, SCALE_ONE * (display.w - FRAME_ROOM) / least.x);
    scale = MAX(MIN(scale, SCALE_ONE * (display.h - FRAME_ROOM) / least.y), SCALE_ONE);
    return (SDL_Point){least.x * scale / SCALE_ONE, least.y * scale / SCALE_ONE};
}

static bool open_window(Window *window, WindowOptions options) {
    bool direct = draws_directly();
    if (direct) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    SDL_Point size = first_size(options);
    window->handle =
        SDL_CreateWindow(TITLE, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (!window->handle) {
        return false;
    }
    if (!direct) {
        window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_PRESENTVSYNC);
    }
    /* Not sooner: a renderer may make the window anew, and forget this. */
    SDL_SetWindowMinimumSize(window->handle, options.least.x, options.least.y);
    return direct || window->renderer;
}

Window *window_create(WindowOptions options, Error *error) {
    SDL_Surface *icon = IMG_Load(options.icon);
    if (!icon) {
        error_set(error, "Cannot read %s: %s", options.icon, IMG_GetError());
        return NULL;
    }
    Window *window = memory_zeroed(1, sizeof *window);
    window->least = options.least;
    if (open_window(window, options)) {
        SDL_SetWindowIcon(window->handle, icon);
        window->shaper = shaper_start(window->handle, options.shape);
        SDL_ShowWindow(window->handle);
        window_fit(window, QUARTERS);
    } else {
        error_set(error, "Cannot open a window: %s", SDL_GetError());
        window_destroy(window);
        window = NULL;
    }
    SDL_FreeSurface(icon);
    return window;
}

void window_destroy(Window *window) {
    if (!window) {
        return;
    }
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer); /* with its texture */
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    free(window);
}

static SDL_Point size_in_units(const Window *window) {
    SDL_Point size;
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    return (SDL_Point){MAX(size.x, 1), MAX(size.y, 1)};
}

static void to_picture(const Window *window, Sint32 *x, Sint32 *y) {
    SDL_Point units = size_in_units(window);
    *x = (Sint32)floor_divide((int64_t)*x * window->output.x * SCALE_ONE,
                              (int64_t)units.x * window->scale);
    *y = (Sint32)floor_divide((int64_t)*y * window->output.y * SCALE_ONE,
                              (int64_t)units.y * window->scale);
}

void window_handle(Window *window, SDL_Event *event) {
    if (event->type == SDL_MOUSEMOTION) {
        to_picture(window, &event->motion.x, &event->motion.y);
    } else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        to_picture(window, &event->button.x, &event->button.y);
    } else if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET) {
        plate_drop(&window->picture);
        plate_drop(&window->overlay);
    }
}

int window_largest_scale(const Window *window) {
    return MAX(1, MIN(window->output.x / window->least.x, window->output.y / window->least.y));
}

static Fit fit_at(const Window *window, int scale) {
    return (Fit){{MAX(window->least.x, (window->output.x * SCALE_ONE + scale - 1) / scale),
                  MAX(window->least.y, (window->output.y * SCALE_ONE + scale - 1) / scale)},
                 scale};
}

static Fit fit_share(const Window *window, int quarters) {
    int best = MIN(window->output.x * SCALE_ONE / window->least.x,
                   window->output.y * SCALE_ONE / window->least.y);
    best = MAX(best * quarters / QUARTERS, SCALE_ONE);
    int waste = best % SCALE_ONE;
    return fit_at(window, waste * WASTE_MOST > best ? best : best - waste);
}

Fit window_fit(Window *window, int quarters) {
    window->output = size_in_units(window);
    if (window->renderer) {
        SDL_GetRendererOutputSize(window->renderer, &window->output.x, &window->output.y);
    }
    Fit fit = fit_share(window, quarters);
    window->scale = fit.scale;
    return fit;
}

Fit window_fit_world(const Window *window, int scale) {
    int largest = window_largest_scale(window);
    int smallest = (largest + PICTURE_MOST - 1) / PICTURE_MOST;
    return scale ? fit_at(window, SCALE_ONE * CLAMP(scale, smallest, largest))
                 : fit_share(window, QUARTERS);
}

void window_draw(Window *window, SDL_Surface *picture, int scale, SDL_Surface *overlay) {
    if (window->renderer) {
        plate_draw(&window->picture, window->renderer, picture, scale, false);
        if (overlay) {
            plate_draw(&window->overlay, window->renderer, overlay, window->scale, true);
        }
        SDL_RenderFlush(window->renderer);
        return;
    }
    SDL_Surface *target = SDL_GetWindowSurface(window->handle);
    if (target) {
        enlarge_picture(picture, target, scale);
    }
    if (target && overlay) {
        enlarge_over(overlay, target, window->scale);
    }
}

void window_present(Window *window) {
    if (window->renderer) {
        SDL_RenderPresent(window->renderer);
    } else {
        SDL_UpdateWindowSurface(window->handle);
    }
}

bool window_is_hidden(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED);
}

int window_frame_rate(const Window *window) {
    SDL_DisplayMode mode;
    if (SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) != 0 ||
        mode.refresh_rate < USUAL_RATE / 3) {
        return USUAL_RATE;
    }
    /* Rates are reported rounded down, and a cap just under vsync's pace would drop frames. */
    return mode.refresh_rate + (window->renderer != NULL);
}

void window_follow(Window *window, Shape *shape, uint64_t now) {
    shaper_follow(&window->shaper, window->handle, shape, now);
}

void window_set_title(Window *window, const char *subject) {
    char title[256];
    text_format(title, sizeof title, TITLE "%s%s", subject ? " - " : "", subject ? subject : "");
    if (strcmp(title, SDL_GetWindowTitle(window->handle)) != 0) {
        SDL_SetWindowTitle(window->handle, title);
    }
}

void window_keep_awake(bool awake) {
    (awake ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
}

SDL_Rect window_rect_in_units(SDL_Rect picture, int scale, int units, int pixels) {
    int64_t by = (int64_t)scale * units;
    int64_t over = (int64_t)SCALE_ONE * pixels;
    return (SDL_Rect){(int)(picture.x * by / over), (int)(picture.y * by / over),
                      (int)(picture.w * by / over), (int)(picture.h * by / over)};
}

bool window_set_caret(Window *window, const SDL_Rect *caret) {
    SDL_Rect place = !caret ? window->caret
                            : window_rect_in_units(*caret, window->scale, size_in_units(window).x,
                                                   MAX(window->output.x, 1));
    if (!SDL_RectEquals(&place, &window->caret)) {
        window->caret = place;
        SDL_SetTextInputRect(&place);
    }
    bool starting = caret && !window->typing;
    if (starting) {
        SDL_StartTextInput();
    } else if (!caret && window->typing) {
        SDL_StopTextInput();
    }
    window->typing = caret != NULL;
    return starting;
}
