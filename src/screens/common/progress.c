#include "screens/common/progress.h"

enum {
    PADDING = 10,
    LAMPS = 7,
    LAMP = 4,
    LAMP_PITCH = 8,
    STEP_MILLISECONDS = 110,
    CALM_STEP_MILLISECONDS = 1000,
};

Progress progress_create(App *app, const char *activity) {
    Canvas *card = canvas_create_beside(app->canvas);
    int width = MAX(text_width(card, FACE_TEXT, activity), LAMPS * LAMP_PITCH);
    canvas_resize(card, width + 4 * PADDING, TEXT_HEIGHT + LAMP_PITCH + 2 * PADDING);
    SDL_Rect whole = canvas_bounds(card);
    canvas_fill(card, whole, COLOUR_EARTH_0);
    canvas_panel(card, SPRITE_PANEL_DARK, whole);
    TextStyle style = ui_ink_on(app->ui, PANEL_DARK, INK_PLAIN);
    style.align = ALIGN_CENTRE;
    text_draw_styled(card, activity, whole.w / 2, PADDING - 2, style);
    return (Progress){card, app->settings.reduced_motion};
}

void progress_free(Progress *progress) {
    canvas_destroy(progress->card);
    *progress = (Progress){0};
}

/* A row of lamps, along which a larger flame is passed. */
static void draw_lamps(Canvas *canvas, SDL_Point middle, int lit) {
    for (int lamp = 0; lamp < LAMPS; lamp++) {
        SDL_Rect area = {middle.x + (lamp - LAMPS / 2) * LAMP_PITCH - LAMP / 2, middle.y - LAMP / 2,
                         LAMP, LAMP};
        canvas_fill(canvas, lamp == lit ? area : ui_inset(area, 1),
                    lamp == lit ? COLOUR_FLAME_1 : COLOUR_SAND_0);
    }
}

void progress_draw(const Progress *progress, Canvas *canvas, uint64_t milliseconds) {
    if (milliseconds < PROGRESS_DELAY_MILLISECONDS) {
        return;
    }
    SDL_Rect whole = canvas_bounds(canvas);
    SDL_Rect area = canvas_bounds(progress->card);
    area.x = (whole.w - area.w) / 2;
    area.y = (whole.h - area.h) / 2;
    canvas_paste(canvas, progress->card, area.x, area.y);
    uint64_t step = milliseconds / (progress->calm ? CALM_STEP_MILLISECONDS : STEP_MILLISECONDS);
    draw_lamps(canvas, (SDL_Point){whole.w / 2, area.y + area.h - PADDING - LAMP / 2},
               (int)(step % LAMPS));
}
