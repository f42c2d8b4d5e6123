/* The stack of screens, and what is drawn behind the top one. */
#include "app/shell.h"
#include "screens/common/strip.h"

#define SCENERY_SEED 214 /* a camp between a lake, blossom and a cliff */

enum { DIM_ALPHA = 115 };

Screen *stack_top(const App *app) {
    const Shell *shell = app->shell;
    return shell->screen_count ? shell->screens[shell->screen_count - 1] : NULL;
}

static void pop_to(App *app, int count) {
    while (app->shell->screen_count > count) {
        Screen *screen = stack_top(app);
        app->shell->screen_count--;
        if (screen->type->close) {
            screen->type->close(screen, app);
        }
        free(screen);
    }
}

/* How many screens outlast the transition. */
static int survivors(const Shell *shell, TransitionKind kind) {
    switch (kind) {
    case TRANSITION_PUSH:
        return MIN(shell->screen_count, SCREENS_MAX - 1);
    case TRANSITION_POP:
        return MAX(shell->screen_count - 1, 1);
    case TRANSITION_REPLACE:
        return shell->screen_count - 1;
    case TRANSITION_UNWIND:
        return 1;
    default:
        return 0;
    }
}

static void change_screens(App *app, Transition transition) {
    Shell *shell = app->shell;
    if (transition.kind == TRANSITION_STAY || transition.kind == TRANSITION_DEPART) {
        return;
    }
    if (app->session && transition.kind == TRANSITION_PUSH && shell->screen_count == 1) {
        session_save_soon(app->session);
    }
    if (transition.kind == TRANSITION_PUSH) {
        ui_dismiss_news(app->ui);
    }
    if (transition.kind == TRANSITION_RESET) {
        ui_dismiss_trouble(app->ui);
    }
    pop_to(app, survivors(shell, transition.kind));
    if (transition.screen) {
        shell->screens[shell->screen_count++] = transition.screen;
    }
    shell->screen_changed = true;
    input_change_screen(app->input, !transition.screen);
    ui_change_screen(app->ui);
    Screen *top = stack_top(app);
    if (top && !transition.screen && top->type->resume) {
        top->type->resume(top, app);
    }
}

void stack_apply(App *app, Transition transition) {
    change_screens(app, transition);
    if (transition.departure) {
        change_screens(app, departure_make(app, transition.departure));
        free(transition.departure);
    }
}

/* `amount` is OPAQUE once it has settled. */
static void dim(App *app, int amount) {
    canvas_blend(app->canvas, canvas_bounds(app->canvas), COLOUR_EARTH_0,
                 DIM_ALPHA * amount / OPAQUE);
}

static void draw_scenery(App *app) {
    Shell *shell = app->shell;
    if (!shell->scenery) {
        Seed seed = seed_from_number(SCENERY_SEED);
        shell->scenery = sim_create(&seed);
        shell->scenery_scene = scene_create();
    }
    scene_set_options(shell->scenery_scene,
                      (SceneOptions){.reduced_motion = app->settings.reduced_motion});
    scene_draw_drifting(shell->scenery_scene, app_begin_land(app), shell->scenery, app->fraction);
}

static void draw_world(App *app) {
    Shell *shell = app->shell;
    if (!app->sim) {
        draw_scenery(app);
        return;
    }
    scene_draw(app->scene, app_begin_land(app), app->sim, 1);
    /* By the screen just over play, so that going deeper does not brighten it. */
    dim(app, ui_arrival(app->ui, &shell->screens[MIN(shell->screen_count - 1, 1)]->focus));
}

void stack_prepare(App *app) {
    if (app->sim) {
        scene_set_options(app->scene, app_scene_options(app));
        scene_draw(app->scene, app_begin_land(app), app->sim, 1);
    } else {
        draw_scenery(app);
    }
}

Transition stack_draw(App *app) {
    Shell *shell = app->shell;
    int top = shell->screen_count - 1;
    int first = top;
    while (first > 0 && shell->screens[first]->type->behind == BEHIND_SCREEN) {
        first--;
    }
    if (shell->screens[first]->type->behind == BEHIND_WORLD) {
        draw_world(app);
    }
    Transition transition = SCREEN_STAY;
    for (int index = first; index <= top; index++) {
        Screen *screen = shell->screens[index];
        if (index > first) {
            dim(app, ui_arrival(app->ui, &screen->focus));
        }
        ui_begin_screen(app->ui, &screen->focus, index < top);
        transition = screen->type->draw(screen, app);
        ui_end_screen(app->ui);
    }
    if (shell->away && app->sim && top == 0) {
        dim(app, OPAQUE);
        SDL_Rect whole = canvas_bounds(app->canvas);
        strip_show(app, &(Strip){.text = "Paused"}, whole.w / 2, whole.h / 3, ALIGN_CENTRE);
    }
    return transition;
}
