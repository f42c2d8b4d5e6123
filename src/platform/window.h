/* The window. It shows an opaque picture in SDL_PIXELFORMAT_RGB888, and maybe a second over it,
 * enlarged as in enlarge.h: on the graphics card if there is one, else straight into the window's
 * own pixels. A Window owns SDL's window, renderer and texture; video is started before it and
 * stopped after. */
#pragma once

#include <SDL.h>

#include "base/error.h"
#include "platform/enlarge.h"
#include "platform/shape.h"

typedef struct Window Window;

/* Refuses to run unseen, unless SDL_VIDEODRIVER asks for that. End with SDL_Quit. */
bool window_start_video(Error *error);

typedef struct {
    SDL_Point least; /* the smallest picture */
    Shape shape;
    bool exact;       /* its size is meant even if the display is smaller */
    const char *icon; /* a PNG's path */
} WindowOptions;

Window *window_create(WindowOptions options, Error *error);
/* NULL is allowed. */
void window_destroy(Window *window);

/* Puts mouse positions into picture pixels, and drops textures that the system has lost. */
void window_handle(Window *window, SDL_Event *event);

/* A picture that covers the window, and its scale in 256ths. */
typedef struct {
    SDL_Point size;
    int scale;
} Fit;

/* For the interface, which is what the mouse and the caret go by: at that many quarters of the
 * largest scale that fits. A scale is whole if that wastes little. Call it every frame, first. */
Fit window_fit(Window *window, int quarters);
/* For the world: at that whole scale or the nearest that fits, or for 0 at the largest. */
Fit window_fit_world(const Window *window, int scale);
int window_largest_scale(const Window *window);
/* `overlay` may be NULL; it is at the interface's scale, and as enlarge_over wants it. */
void window_draw(Window *window, SDL_Surface *picture, int scale, SDL_Surface *overlay);
/* May wait for the display. */
void window_present(Window *window);

bool window_is_hidden(const Window *window);
/* The most frames a second that are worth drawing. */
int window_frame_rate(const Window *window);
/* Every frame: see shaper_follow. */
void window_follow(Window *window, Shape *shape, uint64_t now);
/* Whether the screen is kept from blanking and locking. */
void window_keep_awake(bool awake);
/* `subject` may be NULL. */
void window_set_title(Window *window, const char *subject);
/* Text input is on only while there is a caret, so that keys never wake an input method in play.
 * Returns whether this call turned it on. */
bool window_set_caret(Window *window, const SDL_Rect *caret);

/* Where a part of the picture is in a window `units` wide, on `pixels` of the display's.
 * The scale is in 256ths. */
SDL_Rect window_rect_in_units(SDL_Rect picture, int scale, int units, int pixels);
