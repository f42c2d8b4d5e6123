/* The open chart beside its clues. One clue is in hand: its words are explained, and the badges
 * that it speaks of are lit. */
#include "base/memory.h"
#include "render/story/charts/sheet.h"
#include "screens/journal/story_page.h"
#include "screens/story/charts/advice.h"
#include "screens/story/charts/squares.h"
#include "words/words.h"

enum { SHEET_SIDE = 245, GAP = 10, NUMBER_WIDTH = 16, ADVICE_LINES = 2, ROW_PADDING_MOST = 6 };

static void free_view(void *kept) {
    SquaresView *view = kept;
    canvas_destroy(view->land);
    free(view);
}

static Words words_of_note(const Sim *sim, const Chart *chart, int32_t index) {
    const ChartNote *note = &chart->notes[index];
    if (note->state == NOTE_UNREAD) {
        return words_for(sim, note_directions(note, sim_surface_tile(sim)));
    }
    Speech speech = {.count = 0};
    clue_tell(&chart->puzzle.grid, chart->puzzle.clues[index], &speech);
    return words_of_speech(sim_generator(sim), &speech);
}

/* A clue names one symbol or two; the second may be SYMBOL_NONE. */
static Symbol named_symbol(ChartClue clue, int which) {
    return which == 0                ? clue.claims[0].symbol
           : clue.form == CLUE_PLAIN ? clue.claims[0].other
                                     : clue.claims[1].symbol;
}

static Squares named_squares(const Chart *chart, int32_t index) {
    Squares named = 0;
    for (int which = 0; which < 2 && chart->notes[index].state != NOTE_UNREAD; which++) {
        named |= grid_find(&chart->puzzle.grid, named_symbol(chart->puzzle.clues[index], which));
    }
    return named;
}

static void draw_clue(App *app, const Chart *chart, int32_t index, SDL_Rect row, const char *text) {
    static const Ink INKS[NOTE_STATE_COUNT] = {[NOTE_UNREAD] = INK_SOFT,
                                               [NOTE_READ] = INK_PLAIN,
                                               [NOTE_FLOUTED] = INK_BAD,
                                               [NOTE_INKED] = INK_SOFT};
    NoteState state = chart->notes[index].state;
    char number[8];
    text_format(number, sizeof number, "%d", index + 1);
    SDL_Rect margin = ui_cut_left(&row, NUMBER_WIDTH, 0);
    TextStyle style = ui_ink(app->ui, INK_HEADING);
    style.align = ALIGN_CENTRE;
    if (state == NOTE_INKED) {
        ui_rounded(app->ui, (SDL_Rect){margin.x + 1, margin.y + 1, margin.w - 4, TEXT_HEIGHT - 1},
                   COLOUR_WATER_0);
        style.colour = COLOUR_WHITE;
    }
    text_draw_styled(app->canvas, number, margin.x + margin.w / 2 - 1, margin.y, style);
    ui_paragraph(app->ui, row, text, INKS[state]);
}

static void draw_clues(App *app, const Chart *chart, SDL_Rect area, int *in_hand) {
    int32_t count = chart->puzzle.count;
    Words words[CHART_CLUES_MAX];
    int heights[CHART_CLUES_MAX];
    int spare = area.h;
    for (int32_t i = 0; i < count; i++) {
        words[i] = words_of_note(app->sim, chart, i);
        heights[i] =
            text_wrapped_size(app->canvas, FACE_TEXT, words[i].text, area.w - NUMBER_WIDTH - 2).y;
        spare -= heights[i];
    }
    int padding = CLAMP(spare / (2 * count), 0, ROW_PADDING_MOST);
    for (int32_t i = 0; i < count; i++) {
        SDL_Rect row = ui_cut_top(&area, heights[i] + 2 * padding, 0);
        Touch touch = ui_touch(app->ui, row);
        *in_hand = ui_attended(app->ui) ? i : *in_hand;
        if (*in_hand == i && chart->notes[i].state != NOTE_UNREAD) {
            ui_rounded(app->ui, row, COLOUR_WHITE);
        }
        if (touch.focused) {
            ui_focus_ring(app->ui, ui_inset(row, 1));
        }
        draw_clue(app, chart, i, (SDL_Rect){row.x, row.y + padding, row.w - 2, heights[i]},
                  words[i].text);
    }
}

static void draw_advice(App *app, const Chart *chart, SDL_Rect area, int32_t in_hand) {
    if (chart->notes[in_hand].state == NOTE_UNREAD) {
        ui_paragraph(
            app->ui, area,
            "Each note gives one true clue. You may dig early, but a miss loses the bonus.",
            INK_SOFT);
        return;
    }
    ChartClue clue = chart->puzzle.clues[in_hand];
    for (int which = 0; which < 2 && named_symbol(clue, which) != SYMBOL_NONE; which++) {
        SDL_Rect badge = ui_cut_left(&area, BADGE_SIZE + 2, 3);
        sheet_draw_badge(app->canvas, named_symbol(clue, which),
                         (SDL_Point){badge.x + badge.w / 2, badge.y + badge.h / 2}, true);
    }
    ui_paragraph(app->ui, area, advice_on_clue(clue), INK_SOFT);
}

static void draw_caption(App *app, const Chart *chart, SDL_Rect row, ChartSquare attended) {
    Symbol symbol =
        attended == CHART_NO_SQUARE ? SYMBOL_NONE : chart->puzzle.grid.symbols[attended];
    Words name =
        words_for(app->sim, SAYING(symbol == SYMBOL_NONE ? SAY_NOTHING : symbol_name(symbol)));
    char prize[32];
    text_format(prize, sizeof prize, "Bonus: %d", chart_prize(chart));
    SDL_Rect icon = ui_cut_right(&row, UI_ICON, 2);
    canvas_sprite(app->canvas, SPRITE_ICON_CRYSTAL, 0, icon.x, icon.y + (icon.h - UI_ICON) / 2);
    ui_pair(app->ui, row, name.text, INK_PLAIN, prize, INK_SOFT);
}

/* True to set out, for a note that is due or for the one square that is chosen or left. */
static bool draw_way_on(App *app, const Chart *chart, SDL_Rect area) {
    bool ready = chart_is_ready(chart);
    Squares standing = chart_standing(chart);
    bool unchosen = ready && chart->chosen == CHART_NO_SQUARE;
    bool stuck = app->playback || (unchosen && bits_count(standing) != 1);
    if (chart_count_notes(chart, NOTE_UNREAD) == chart->puzzle.count) {
        ui_focus_first(app->ui);
    }
    if (!ui_button(app->ui, area,
                   ready || chart->chosen != CHART_NO_SQUARE ? "Go and dig" : "Find a note",
                   stuck ? BUTTON_DISABLED : BUTTON_PRIMARY)) {
        return false;
    }
    if (unchosen) {
        squares_order(app, COMMAND_SEARCH, bits_first(standing));
    } else {
        squares_follow_errand(app);
    }
    return true;
}

/* True to set out. */
static bool draw_buttons(App *app, const Chart *chart, SDL_Rect row, int *in_hand) {
    bool live = !app->playback;
    bool goes = draw_way_on(app, chart, ui_column(row, 0, 3));
    Squares crosses = chart->pencilled;
    if (ui_button(app->ui, ui_column(row, 1, 3), "Rub out",
                  live && crosses ? BUTTON_PLAIN : BUTTON_DISABLED)) {
        EACH_SQUARE(square, crosses) {
            squares_order(app, COMMAND_PENCIL, square);
        }
    }
    if (ui_button(app->ui, ui_column(row, 2, 3), chart_prize(chart) > 0 ? "Hint (costs 1)" : "Hint",
                  live && chart_count_notes(chart, NOTE_READ) > 0 ? BUTTON_PLAIN
                                                                  : BUTTON_DISABLED)) {
        *in_hand =
            events_find(app_step(app, (Command){.kind = COMMAND_DEDUCE}), EVENT_CHART)->amount;
    }
    return goes;
}

/* The first after that one that has been read; or that one. */
static int next_clue(const Chart *chart, int from) {
    for (int32_t step = 1; step <= chart->puzzle.count; step++) {
        if (chart->notes[(from + step) % chart->puzzle.count].state != NOTE_UNREAD) {
            return (from + step) % chart->puzzle.count;
        }
    }
    return from;
}

/* One that a dig has broken, if there is one. */
static int first_clue(const Chart *chart) {
    for (int32_t i = 0; i < chart->puzzle.count; i++) {
        if (chart->notes[i].state == NOTE_FLOUTED) {
            return i;
        }
    }
    return next_clue(chart, chart->puzzle.count - 1);
}

/* The clue in hand is the place's `chosen`. */
static Transition draw(App *app, SDL_Rect area, PagePlace *place) {
    const Chart *chart = charts_current(app->sim);
    if (!chart) { /* its errand was given up on another page */
        ui_list_note(app->ui, area, "You have put the chart away.");
        return SCREEN_STAY;
    }
    if (!place->kept) {
        place->kept = memory_zeroed(1, sizeof(SquaresView));
        place->free_kept = free_view;
        place->chosen = first_clue(chart);
    }
    SquaresView *view = place->kept;
    SDL_Rect left = ui_cut_left(&area, SHEET_SIDE + 2, GAP);
    ui_cut_top(&left, 2, 0);
    SDL_Rect sheet = ui_cut_top(&left, SHEET_SIDE, UI_GAP);
    ui_cut_left(&sheet, 2, 0);
    squares_draw(view, app, sheet, named_squares(chart, place->chosen));
    draw_caption(app, chart, left, view->attended);
    if (ui_shortcut(app->ui, ACTION_EXTRA_1)) {
        place->chosen = next_clue(chart, place->chosen);
        ui_sound(app->ui, SOUND_UI_MOVE);
    }
    SDL_Rect buttons = ui_cut_bottom(&area, UI_ROW, 2);
    SDL_Rect advice = ui_cut_bottom(&area, ADVICE_LINES * TEXT_HEIGHT, 2);
    ui_label(app->ui, ui_cut_top(&area, TEXT_HEIGHT, 2), advice_on_chart(chart), INK_HEADING);
    draw_clues(app, chart, area, &place->chosen);
    draw_advice(app, chart, advice, place->chosen);
    return draw_buttons(app, chart, buttons, &place->chosen) ? SCREEN_POP : SCREEN_STAY;
}

/* While there is thinking to do, or the pointer is following it. */
static bool comes_first(const Sim *sim) {
    Goal goal = charts_goal(sim);
    return charts_is_open(sim) && (goal.unpointed || tile_equal(goal.tile, sim_goal(sim).tile));
}

const StoryPage CHART_PAGE = {
    "Chart",
    SPRITE_ICON_CHART,
    charts_is_open,
    draw,
    {{ACTION_CONFIRM, "Cross out; again to choose"}, {ACTION_EXTRA_1, "Next clue"}},
    comes_first};
