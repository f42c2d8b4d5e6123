/* The save and load screen with 500 saves: how long it takes to open, and its frames while a key is
 * held to scroll from the top to the bottom. */
#include "support/desk.h"
#include "support/saving.h"
#include "support/timing.h"

enum { SAVES = 500 };

static double milliseconds_since(int64_t began) {
    return (double)(thread_time() - began) / 1e6;
}

int main(void) {
    Desk *desk = desk_open("214");
    desk_frames(desk, 1);
    desk_tap(desk, SDL_SCANCODE_Z); /* which takes the picture that they all share */
    desk_tap(desk, SDL_SCANCODE_X);
    for (int save = 1; save < SAVES; save++) {
        char name[32];
        text_format(name, sizeof name, "Checkpoint %d", save);
        Error error;
        if (!saving_checkpoint(desk->app->session, name, &error)) {
            fprintf(stderr, "%s\n", error.message);
            return 1;
        }
    }
    int64_t began = os_now(); /* since the worker reads them */
    desk_tap(desk, SDL_SCANCODE_Z);
    printf("until %d saves are listed: %.1f ms\n", SAVES, (double)(os_now() - began) / 1e6);

    desk_tap(desk, SDL_SCANCODE_DOWN);
    double worst = 0;
    began = thread_time();
    for (int row = 1; row < SAVES; row++) {
        int64_t frame_began = thread_time();
        desk_tap(desk, SDL_SCANCODE_DOWN);
        double frame = milliseconds_since(frame_began);
        worst = MAX(worst, frame);
    }
    printf("scrolling a row a frame: mean %.2f ms, worst %.2f ms\n",
           milliseconds_since(began) / (SAVES - 1), worst);
    desk_close(desk);
    return 0;
}
