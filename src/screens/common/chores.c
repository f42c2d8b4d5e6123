#include "screens/common/chores.h"

#include "base/memory.h"
#include "platform/pacer.h"
#include "screens/common/progress.h"

static void work(Job *job) {
    Chore *chore = (Chore *)job;
    chore->type->work(chore);
    SDL_TLSCleanup(); /* SDL keeps an error for each thread, and frees it only for its own */
}

void *chore_create(const ChoreType *type, size_t size) {
    Chore *chore = memory_zeroed(1, size);
    *chore = (Chore){{.work = work}, .type = type};
    return chore;
}

void chore_start(App *app, Chore *chore) {
    worker_give(app->worker, &chore->job);
}

void chore_start_for(App *app, Chore *chore, void *owner, Chore **claim) {
    chore_drop(claim);
    chore->owner = owner;
    chore->claim = claim;
    *claim = chore;
    chore_start(app, chore);
}

void chore_drop(Chore **claim) {
    if (*claim) {
        (*claim)->owner = NULL;
        (*claim)->claim = NULL;
        *claim = NULL;
    }
}

static void finish_done(App *app) {
    for (Job *job = worker_take(app->worker); job; job = worker_take(app->worker)) {
        Chore *chore = (Chore *)job;
        if (chore->claim) {
            *chore->claim = NULL;
        }
        if (chore->type->finish) {
            chore->type->finish(chore, app);
        }
        free(chore);
    }
}

void chores_hold(App *app, const char *activity) {
    app->holding = activity;
}

bool chores_begin_frame(App *app) {
    bool held = app->holding != NULL;
    app->held_since = held ? app->held_since : app->now;
    app->holding = NULL;
    finish_done(app);
    return held;
}

void chores_draw(App *app) {
    if (app->holding) {
        Progress progress = progress_create(app, app->holding);
        progress_draw(&progress, app->canvas, app->now - app->held_since);
        progress_free(&progress);
    }
}

typedef struct {
    Job job;
    App *app;
    Labour *labour;
    void *context;
} Wait;

static void labour_for(Job *job) {
    Wait *wait = (Wait *)job;
    wait->labour(wait->app, wait->context);
    SDL_TLSCleanup();
}

static Canvas *copy_of(const Canvas *canvas) {
    Canvas *copy = canvas_create_beside(canvas);
    canvas_copy(copy, canvas, canvas_bounds(canvas));
    return copy;
}

void chores_wait(App *app, const char *activity, Labour *labour, void *context) {
    if (app->waiting) { /* so this is the worker */
        labour(app, context);
        return;
    }
    Window *window = app->window;
    int scale = window_fit_world(window, app->settings.scale).scale;
    Canvas *land = copy_of(app->land);
    Canvas *overlay = app->land != app->canvas ? copy_of(app->canvas) : NULL;
    Progress progress = progress_create(app, activity);
    int64_t began = os_now();
    int64_t frame = NANOSECONDS_PER_SECOND / window_frame_rate(window);
    Wait wait = {{.work = labour_for}, app, labour, context};
    app->waiting = true;
    worker_give(app->worker, &wait.job);
    for (int64_t due = began + frame / 2;
         !worker_await(app->worker, &wait.job, MAX(due - os_now(), 0));) {
        due = os_now() + frame;
        SDL_PumpEvents(); /* which stay in the queue */
        progress_draw(&progress, overlay ? overlay : land,
                      (uint64_t)((os_now() - began) / NANOSECONDS_PER_MILLISECOND));
        if (!window_is_hidden(window)) {
            window_draw(window, canvas_surface(land), scale,
                        overlay ? canvas_surface(overlay) : NULL);
            window_present(window);
        }
    }
    app->waiting = false;
    app->waited += os_now() - began;
    progress_free(&progress);
    canvas_destroy(overlay);
    canvas_destroy(land);
}

static void idle(App *app, void *context) {
    (void)app;
    (void)context;
}

void chores_finish_all(App *app) {
    for (finish_done(app); !worker_is_empty(app->worker); finish_done(app)) {
        chores_wait(app, "Finishing", idle, NULL);
    }
}
