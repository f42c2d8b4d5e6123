#include "screens/story/charts/squares.h"

#include "render/map/marks.h"
#include "render/story/charts/sheet.h"
#include "screens/journal/story_page.h"
#include "sim/features/threads/threads.h"

enum { CORNER = 7 }; /* pixels from a square's edges to the middle of a small mark */

void squares_follow_errand(App *app) {
    const Threads *threads = threads_of(app->sim);
    for (int32_t i = 0; i < threads->count; i++) {
        const Thread *thread = &threads->list[i];
        if (thread->kind == ERRAND_CHART && thread->stage == STAGE_OPEN) {
            story_page_order(app, (Command){COMMAND_FOLLOW, .number = thread->number});
        }
    }
}

void squares_order(App *app, CommandKind kind, ChartSquare square) {
    const Chart *chart = charts_current(app->sim);
    story_page_order(app, (Command){kind, .tile = chart_spot(chart, square)});
    if (chart->chosen == square) {
        squares_follow_errand(app);
    }
}

static bool is_blank(const Chart *chart, ChartSquare square) {
    return squares_have(chart_standing(chart), square) && square != chart->chosen;
}

static void press(SquaresView *view, App *app, const Chart *chart, ChartSquare square) {
    bool crossed = squares_have(chart->pencilled, square);
    view->stroking = is_blank(chart, square);
    bool chooses = square == chart->chosen || (crossed && chart_allows_digging(chart));
    squares_order(app, chooses ? COMMAND_SEARCH : COMMAND_PENCIL, square);
}

/* The mouse acts as its button goes down, so that a stroke can follow. */
static void work(SquaresView *view, App *app, const Chart *chart, ChartSquare square,
                 SDL_Rect rect) {
    Pointer pointer = input_pointer(app->input);
    bool pointed = pointer.inside && SDL_PointInRect(&pointer.at, &rect);
    Touch touch = ui_touch(app->ui, rect);
    bool confirmed = touch.pressed && !pointer.released[MOUSE_LEFT];
    if (touch.pressed) {
        ui_sound(app->ui, SOUND_NONE); /* the mark has its own */
    }
    if (ui_attended(app->ui)) {
        view->attended = square;
    }
    if (confirmed || (pointed && pointer.pressed[MOUSE_LEFT])) {
        press(view, app, chart, square);
    } else if (pointed && pointer.pressed[MOUSE_RIGHT]) {
        squares_order(app, COMMAND_SEARCH, square);
    } else if (view->stroking && view->attended == square && is_blank(chart, square)) {
        squares_order(app, COMMAND_PENCIL, square);
    }
}

static void draw_square(App *app, const Chart *chart, ChartSquare square, SDL_Rect rect, bool lit) {
    Canvas *canvas = app->canvas;
    Symbol symbol = chart->puzzle.grid.symbols[square];
    int32_t inked = chart_ruled_out_by(chart, square, NOTE_INKED);
    bool dug = squares_have(chart->searched, square);
    SDL_Point middle = {rect.x + rect.w / 2, rect.y + rect.h / 2};
    if (inked >= 0 || dug) {
        sheet_draw_ink(canvas, rect);
    } else if (squares_have(chart->pencilled, square)) {
        sheet_draw_pencil(canvas, rect);
    } else if (square == chart->chosen) {
        sheet_draw_choice(canvas, rect);
    }
    if (symbol != SYMBOL_NONE) {
        sheet_draw_badge(canvas, symbol, middle, lit);
    }
    int32_t clue = inked < 0 && dug ? chart_ruled_out_by(chart, square, NOTE_FLOUTED) : inked;
    if (clue >= 0) {
        canvas_digits(canvas, (unsigned)clue + 1, rect.x + rect.w - 1, rect.y + rect.h - 1);
    } else if (square == chart->chosen) {
        map_mark_draw(canvas, SPRITE_CHART_SPADE, 0,
                      symbol == SYMBOL_NONE
                          ? middle
                          : (SDL_Point){rect.x + rect.w - CORNER, rect.y + CORNER});
    }
    if (square == chart_square_of(chart, sim_surface_tile(app->sim))) {
        map_mark_draw(canvas, SPRITE_MARK_PLAYER, 0, (SDL_Point){rect.x + CORNER, rect.y + CORNER});
    }
}

static SDL_Rect rect_of(SDL_Rect sheet, int size, ChartSquare square) {
    return (SDL_Rect){sheet.x + square_column(square) * size, sheet.y + square_row(square) * size,
                      size, size};
}

void squares_draw(SquaresView *view, App *app, SDL_Rect area, Squares lit) {
    const Chart *chart = charts_current(app->sim);
    int32_t side = chart->puzzle.grid.side;
    int size = area.w / side;
    SDL_Rect sheet = {area.x + area.w % side / 2, area.y + area.w % side / 2, side * size,
                      side * size};
    if (!view->land) {
        view->land = canvas_create_beside(app->canvas);
        sheet_paint(view->land, sim_generator(app->sim), chart, size);
    }
    canvas_paste(app->canvas, view->land, sheet.x, sheet.y);
    ui_frame(app->ui, sheet);
    view->attended = CHART_NO_SQUARE;
    view->stroking &=
        input_pointer(app->input).held[MOUSE_LEFT] || input_held(app->input, ACTION_CONFIRM);
    Squares standing = chart_standing(chart);
    ChartSquare first = standing ? bits_first(standing) : 0;
    EACH_SQUARE(square, grid_all(&chart->puzzle.grid)) {
        if (square == (chart->chosen == CHART_NO_SQUARE ? first : chart->chosen)) {
            ui_focus_first(app->ui);
        }
        work(view, app, chart, square, rect_of(sheet, size, square));
        draw_square(app, chart, square, rect_of(sheet, size, square), squares_have(lit, square));
    }
    if (view->attended != CHART_NO_SQUARE) {
        ui_focus_ring(app->ui, ui_inset(rect_of(sheet, size, view->attended), 1));
    }
}
