/* Random keys, clicks, pad buttons, text and resizes, begun on each screen in turn. The sanitizers
 * are the judge, and afterwards every save must still be sound. MONKEY_EVENTS sets how many events
 * each screen gets, and MONKEY_SEED which. */
#include "app/worlds.h"
#include "base/random.h"
#include "screens/journal/summary.h"
#include "screens/library/library.h"
#include "support/desk.h"
#include "support/test.h"
#include "ui/ui_private.h"

/* How long the monkey may wander before it is put back. */
enum { LEASH = 25 };

static SDL_Point random_point(const Desk *desk, Random *random) {
    const Targets *targets = &desk->app->ui->targets;
    SDL_Rect area = ui_inset(canvas_bounds(desk->app->canvas), -20);
    if (targets->count && random_below(random, 4)) {
        area = targets->areas[random_below(random, (uint32_t)targets->count)];
    }
    int scale = window_largest_scale(desk->app->window);
    int x = area.x + random_between(random, 0, MAX(area.w, 0));
    return (SDL_Point){x * scale, (area.y + random_between(random, 0, MAX(area.h, 0))) * scale};
}

static void press_key(Desk *desk, Random *random) {
    static const SDL_Scancode LIKELY[] = {
        SDL_SCANCODE_RETURN, SDL_SCANCODE_TAB, SDL_SCANCODE_DOWN,   SDL_SCANCODE_RIGHT,
        SDL_SCANCODE_F2,     SDL_SCANCODE_F3,  SDL_SCANCODE_DELETE, SDL_SCANCODE_PAGEDOWN};
    SDL_Scancode key = random_below(random, 2) ? LIKELY[random_below(random, COUNT_OF(LIKELY))]
                                               : (SDL_Scancode)random_below(random, 100);
    uint32_t manner = random_below(random, 8);
    if (manner < 2) {
        desk_key(desk, key, manner);
    } else {
        desk_chord(desk, manner == 2 ? KMOD_LCTRL : manner == 3 ? KMOD_LSHIFT : KMOD_NONE, key);
    }
}

static void use_pad(Desk *desk, Random *random) {
    SDL_Event event = {.type = SDL_CONTROLLERBUTTONDOWN};
    event.cbutton.button = (Uint8)random_below(random, SDL_CONTROLLER_BUTTON_MAX);
    if (random_below(random, 3)) {
        SDL_PushEvent(&event);
        event.type = SDL_CONTROLLERBUTTONUP;
    } else {
        event.caxis = (SDL_ControllerAxisEvent){.type = SDL_CONTROLLERAXISMOTION};
        event.caxis.axis = (Uint8)random_below(random, SDL_CONTROLLER_AXIS_MAX);
        event.caxis.value = (Sint16)random_between(random, INT16_MIN, INT16_MAX);
    }
    desk_send(desk, event);
}

static void act(Desk *desk, Random *random) {
    static const char *const TEXTS[] = {"a", "世界", "%s%n", " ", "WS-", "\xff", "e\xcc\x81", "-1"};
    SDL_Point at = random_point(desk, random);
    uint32_t kind = random_below(random, 40);
    if (kind < 16) {
        press_key(desk, random);
    } else if (kind < 26) {
        int button = kind < 24 ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT;
        desk_mouse(desk, at, button, true);
        if (kind != 16) {
            desk_mouse(desk, at, button, false);
        }
    } else if (kind < 28) {
        desk_send(desk, (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
    } else if (kind < 30) {
        desk_send(desk, (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = random_between(random, -9, 9)}});
    } else if (kind < 35) {
        use_pad(desk, random);
    } else if (kind < 38) {
        desk_type(desk, TEXTS[random_below(random, COUNT_OF(TEXTS))]);
    } else if (kind < 39) {
        int width = random_between(random, CANVAS_WIDTH_MIN, 1400);
        SDL_SetWindowSize(desk_window(), width, random_between(random, CANVAS_HEIGHT_MIN, 800));
        desk_frames(desk, 1);
        SDL_SetWindowSize(desk_window(), CANVAS_WIDTH_MIN + width % 9, CANVAS_HEIGHT_MIN);
    } else {
        desk_window_event(desk, SDL_WINDOWEVENT_FOCUS_LOST);
    }
}

static bool accept_short(App *app, void *context, const char *text, Error *error) {
    (void)app;
    (void)context;
    return strlen(text) < 4 || error_set(error, "Too long");
}

static Screen *some_prompt(App *app) {
    (void)app;
    return prompt_screen((Prompt){"Title", "text", NULL, "Do", 12, accept_short, NULL});
}

static Screen *some_unsaved(App *app) {
    (void)app;
    return unsaved_screen(&(Departure){.kind = DEPART_TITLE}, &(Error){.message = "It is full"});
}

static Screen *some_damaged(App *app) {
    (void)app;
    return damaged_screen(&(SaveEntry){0}, &(Error){.message = "It is cut short"});
}

static Screen *some_choice(App *app) {
    Seed seed = app->sim->seed;
    SaveList list = {0};
    Error error;
    seed_move_to_room(&seed, (RoomPoint){3, 3});
    assert_true(app_save(app, &error) && saves_list(app->saves_folder, &list, &error));
    return choice_screen(&seed, list);
}

static const struct {
    Screen *(*open)(App *app); /* over the title or the world; NULL for those themselves */
    bool in_world;
} STARTS[] = {
    {NULL, true},           {NULL, false},          {seed_screen, false},     {saves_screen, false},
    {saves_screen, true},   {pause_screen, true},   {options_screen, true},   {map_screen, true},
    {journal_screen, true}, {summary_screen, true}, {inventory_screen, true}, {some_prompt, true},
    {some_unsaved, true},   {some_damaged, false},  {import_screen, true},    {some_choice, true},
};

static void go_to_start(Desk *desk, size_t start) {
    if (!stack_top(desk->app) || (desk->app->sim != NULL) != STARTS[start].in_world) {
        desk_reopen(desk, STARTS[start].in_world ? "214" : NULL);
    }
    stack_apply(desk->app, SCREEN_UNWIND);
    if (STARTS[start].open) {
        stack_apply(desk->app, SCREEN_PUSH(STARTS[start].open(desk->app)));
    }
    desk_frames(desk, 1);
}

static uint32_t setting(const char *name, uint32_t usual) {
    const char *value = getenv(name);
    return value ? (uint32_t)strtoul(value, NULL, 10) : usual;
}

TEST(no_input_breaks_any_screen) {
    Random random = random_seeded(setting("MONKEY_SEED", 1), 0);
    Desk *desk = desk_open("214");
    for (size_t start = 0; start < COUNT_OF(STARTS); start++) {
        for (uint32_t event = 0; event < setting("MONKEY_EVENTS", LEASH); event++) {
            if (event % LEASH == 0 || !stack_top(desk->app)) {
                go_to_start(desk, start);
            }
            act(desk, &random);
            /* It must not go on to write a path, and so save outside its own folder. */
            Shell *shell = desk->app->shell;
            if (shell->screen_count > 1 &&
                is_unsaved_screen(shell->screens[shell->screen_count - 2])) {
                stack_apply(desk->app, SCREEN_POP);
            }
        }
    }
    desk_reopen(desk, NULL);
    SaveList saves = desk_saves(desk);
    for (size_t index = 0; index < saves.count; index++) {
        Error error;
        assert_true(saves_examine(&saves.entries[index], &error));
    }
    saves_list_free(&saves);
    desk_close(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_input_breaks_any_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
