#include "screens/play/watching.h"

#include "screens/common/strip.h"
#include "screens/play/hud.h"

enum { SPEED_MAX = 64 };

bool watching_draw(Watching *watching, App *app) {
    char speed[32];
    text_format(speed, sizeof speed, "Watching at " KEY_WORDS("×%d"), watching->speed);
    Strip faster = {.keys = {input_label(app->input, ACTION_USE)}, .text = speed};
    Strip leave = {.keys = {input_label(app->input, ACTION_PAUSE)}, .text = "Leave"};
    if (watching->ended) {
        faster = (Strip){.text = "The recording has ended"};
    }
    int y = canvas_bounds(app->canvas).h - HUD_BAR_HEIGHT - STRIP_HEIGHT - 2;
    int split = canvas_bounds(app->canvas).w / 2 + 80;
    if (ui_hotspot(app->ui, strip_show(app, &faster, split, y, ALIGN_RIGHT)).pressed ||
        input_pressed(app->input, ACTION_USE)) {
        watching->speed = watching->speed < SPEED_MAX ? watching->speed * 4 : 1;
    }
    return ui_hotspot(app->ui, strip_show(app, &leave, split + 4, y, ALIGN_LEFT)).pressed;
}
