#include "screens/story/people/chapter.h"

#include "screens/play/hud.h"
#include "words/tale.h"

enum {
    HEIGHT = 62,
    SHADE = 215,
    FEATHER = 96, /* pixels at each end, over which the band dies away */
    RULE_WIDTH = 300,
    RULING_TICKS = 45,
};

SDL_Rect chapter_place(const App *app) {
    SDL_Rect bounds = canvas_bounds(app->canvas);
    SDL_Rect low = {0, bounds.h * 2 / 3 - HEIGHT / 2, bounds.w, HEIGHT};
    SDL_Rect high = {0, bounds.h - low.y - HEIGHT - HUD_BAR_HEIGHT / 2, bounds.w, HEIGHT};
    SDL_Rect player = scene_player_rect(app->scene);
    return player.y - (high.y + high.h) > low.y - (player.y + player.h) ? high : low;
}

void chapter_draw(App *app, int32_t chapter, SDL_Rect band, int32_t age) {
    Canvas *canvas = app->canvas;
    for (int x = 0; x < band.w; x++) {
        canvas_blend(canvas, (SDL_Rect){band.x + x, band.y, 1, band.h}, COLOUR_INK,
                     SHADE * MIN(MIN(x, band.w - 1 - x), FEATHER) / FEATHER);
    }
    int middle = band.x + band.w / 2;
    int rule = RULE_WIDTH * MIN(age, RULING_TICKS) / RULING_TICKS;
    canvas_fill(canvas, (SDL_Rect){middle - rule / 2, band.y + 3, rule, 1}, COLOUR_SAND_0);
    canvas_fill(canvas, (SDL_Rect){middle - rule / 2, band.y + band.h - 4, rule, 1}, COLOUR_SAND_0);
    char heading[32];
    text_format(heading, sizeof heading, "Chapter %d of %d", chapter, CHAPTERS);
    text_draw_styled(canvas, heading, middle, band.y + TEXT_NARROW,
                     (TextStyle){COLOUR_SAND_2, .align = ALIGN_CENTRE});
    text_draw_styled(canvas, CHAPTER_NAMES[chapter - 1], middle, band.y + TEXT_NARROW + TEXT_HEIGHT,
                     (TextStyle){COLOUR_FLAME_1, .shadow = COLOUR_RED_0, .face = FACE_HEADING,
                                 .align = ALIGN_CENTRE, .scale = 2});
}
