/* Every screen that can be reached by a key or a widget is found by trying them all, and proofread
 * at the largest text size in the smallest window. A new screen needs no mention here. */
#include "support/desk.h"
#include "support/proof.h"
#include "support/stage.h"
#include "support/test.h"

#include "ui/ui_private.h"

enum { STEPS_MAX = 32, PAGES_MAX = 16, ROWS_MAX = 24 };

static const SDL_Scancode KEYS[] = {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_M, SDL_SCANCODE_J,
                                    SDL_SCANCODE_I};
static const SDL_Scancode MENU_KEYS[] = {SDL_SCANCODE_RETURN, SDL_SCANCODE_F2};

/* A key, after giving that widget the focus. */
typedef struct {
    int widget;
    SDL_Scancode key;
} Step;

typedef struct {
    Desk *desk;
    Proof proof;
    const char *seed;
    bool story;
    Step path[STEPS_MAX]; /* from the first screen to this one */
    int steps;
    Buffer visited; /* the names of screens, each between bars */
} Tour;

static void begin(Tour *tour) {
    tour->desk = desk_open(tour->seed);
    App *app = tour->desk->app;
    if (tour->story) {
        stage_stock(app->sim);
    }
    app->settings.reduced_motion = true;
    app->settings.text_size = TEXT_LARGEST;
}

static void take(Tour *tour, Step step) {
    Desk *desk = tour->desk;
    Settings settings = desk->app->settings;
    if (step.widget >= 0) {
        stack_top(desk->app)->focus.widget = step.widget;
    }
    desk_tap(desk, step.key);
    desk->app->settings = settings;
}

/* What a frame says once all has settled. */
static uint64_t look(Tour *tour, int widget) {
    Canvas *canvas = tour->desk->app->canvas;
    tour->proof.place = desk_screen(tour->desk);
    proof_watch(&tour->proof, canvas);
    proof_turn_page(&tour->proof);
    take(tour, (Step){widget, SDL_SCANCODE_F12});
    canvas_watch(canvas, NULL);
    return bytes_hash(buffer_bytes(&tour->proof.page), 0);
}

static void retrace(Tour *tour, const ScreenType *first, ModeId mode) {
    App *app = tour->desk->app;
    if (!stack_top(app) || app->shell->screens[0]->type != first ||
        (app->sim && app->sim->mode != mode)) {
        desk_close(tour->desk);
        begin(tour);
    }
    stack_apply(tour->desk->app, SCREEN_UNWIND);
    desk_frames(tour->desk, 1);
    for (int step = 0; step < tour->steps; step++) {
        take(tour, tour->path[step]);
    }
}

static bool has_visited(const Tour *tour, const char *screen) {
    char name[64];
    text_format(name, sizeof name, "|%s|", screen);
    return tour->visited.size > 0 && strstr((const char *)tour->visited.data, name) != NULL;
}

static void explore(Tour *tour);

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than the stack of screens */
static void try_step(Tour *tour, Step step) {
    const Shell *shell = tour->desk->app->shell;
    const Sim *sim = tour->desk->app->sim;
    const ScreenType *first = shell->screens[0]->type;
    const ScreenType *from = stack_top(tour->desk->app)->type;
    ModeId mode = sim ? sim->mode : MODE_WANDER;
    take(tour, step);
    if (shell->screen_count > 0 && stack_top(tour->desk->app)->type == from) {
        return;
    }
    if (shell->screen_count > 1 && !has_visited(tour, desk_screen(tour->desk))) {
        tour->path[tour->steps++] = step;
        explore(tour);
        tour->steps--;
    }
    retrace(tour, first, mode);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void explore_page(Tour *tour) {
    for (int widget = 0; widget < tour->desk->app->ui->widget_count; widget++) {
        Widget seen = tour->desk->app->ui->widgets[widget];
        if (seen.disabled) {
            continue;
        }
        uint64_t last = look(tour, widget);
        for (int row = 0; row < ROWS_MAX && seen.area.h > 4 * UI_ROW; row++) { /* a list */
            take(tour, (Step){widget, SDL_SCANCODE_DOWN});
            uint64_t next = look(tour, widget);
            row = next == last ? ROWS_MAX : row;
            last = next;
        }
        if (seen.area.w > 2 * seen.area.h) { /* the many square ones only show an exhibit */
            try_step(tour, (Step){widget, SDL_SCANCODE_RETURN});
        }
    }
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void explore(Tour *tour) {
    buffer_print(&tour->visited, "|%s|", desk_screen(tour->desk));
    int steps = tour->steps;
    look(tour, -1);
    if (tour->desk->app->ui->widget_count == 0) {
        for (size_t key = 0; key < (steps ? COUNT_OF(MENU_KEYS) : COUNT_OF(KEYS)); key++) {
            try_step(tour, (Step){-1, steps ? MENU_KEYS[key] : KEYS[key]});
        }
        return;
    }
    /* The pages are counted first, since trying their widgets changes what they say. */
    const Step turn = {0, SDL_SCANCODE_PAGEDOWN};
    uint64_t first = look(tour, 0);
    bool has_tabs = tour->desk->app->ui->widgets[0].area.h <= UI_ROW;
    int pages = 1;
    for (; has_tabs && pages < PAGES_MAX; pages++) {
        take(tour, turn);
        if (look(tour, 0) == first) {
            break;
        }
    }
    for (int page = 0; page < pages; page++) {
        explore_page(tour);
        take(tour, turn);
        tour->path[tour->steps++] = turn;
        assert_true(tour->steps < STEPS_MAX - 1);
    }
    tour->steps = steps;
}

static void proofread(Tour tour, const char *const *expected) {
    begin(&tour);
    explore(&tour);
    for (; *expected; expected++) {
        if (!has_visited(&tour, *expected)) {
            fail_msg("the tour missed %s, in %s", *expected, (const char *)tour.visited.data);
        }
    }
    desk_close(tour.desk);
    buffer_free(&tour.visited);
    proof_finish(&tour.proof);
}

TEST(every_screen_from_the_title_can_be_read) {
    proofread((Tour){0}, (const char *[]){"seed", "saves", "options", "capture", NULL});
}

TEST(every_screen_of_a_story_world_can_be_read) {
    Tour tour = {.seed = "214", .story = true};
    buffer_print(&tour.visited, "|options|"); /* as from the title */
    proofread(tour, (const char *[]){"pause", "help", "travel", "map spot", "map places", "journal",
                                     "inventory", "prompt", NULL});
}

TEST(and_those_that_differ_in_a_wander_world) {
    Tour tour = {.seed = "214"};
    buffer_print(&tour.visited, "|options||saves||help||map|");
    proofread(tour, (const char *[]){"begin story", "journal", "inventory", NULL});
}

TEST(the_proofreader_finds_each_kind_of_fault) {
    Desk *desk = desk_open(NULL);
    Canvas *canvas = desk->app->canvas;
    Proof proof = {0};
    proof_watch(&proof, canvas);
    canvas_fill(canvas, canvas_bounds(canvas), COLOUR_SAND_1);
    canvas_pill(canvas, (SDL_Rect){0, 0, 60, 20}, COLOUR_SAND_1, OPAQUE);
    text_draw(canvas, "fits", 4, 2, COLOUR_INK);
    assert_int_equal(proof.faults.size, 0);
    text_draw(canvas, "far too long for it", 4, 2, COLOUR_INK);
    text_draw_fitted(canvas, "squeezed", 4, 40, 30, (TextStyle){.colour = COLOUR_INK});
    text_draw(canvas, "pale", 4, 80, COLOUR_EARTH_2);
    assert_string_equal((const char *)proof.faults.data,
                        ": \"far too long for it\" leaves its box\n"
                        ": \"squeezed\" is cut short\n: \"pale\" is too faint\n");
    buffer_free(&proof.faults);
    desk_close(desk);
    proof_finish(&proof);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_proofreader_finds_each_kind_of_fault),
        cmocka_unit_test(every_screen_from_the_title_can_be_read),
        cmocka_unit_test(every_screen_of_a_story_world_can_be_read),
        cmocka_unit_test(and_those_that_differ_in_a_wander_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
