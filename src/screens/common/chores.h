/* Whatever may take longer than a frame can spare, done on the App's worker. There are two ways.
 * A chore has its own copy of all that it needs, so the game goes on meanwhile. chores_wait is for
 * work that needs the open world or the screens: those stand still, while the window stays alive.
 * Both go through one queue, so each sees the files that the ones before it wrote. */
#pragma once

#include "base/worker.h"
#include "screens/context.h"

typedef struct Chore Chore;

typedef struct {
    /* On the worker. It may use only the chore's own struct. */
    void (*work)(Chore *chore);
    /* Before a later frame, or on the way out of the game. It frees what the struct owns. May
     * be NULL. */
    void (*finish)(Chore *chore, App *app);
} ChoreType;

/* A chore's own struct starts with this, and is one block from chore_create. */
struct Chore {
    Job job;
    const ChoreType *type;
    Chore **claim; /* its owner's pointer to it; NULL if nobody wants its outcome */
    void *owner;
};

/* A zeroed struct of that size. */
void *chore_create(const ChoreType *type, size_t size);
/* Takes the chore, and frees it after `finish`. */
void chore_start(App *app, Chore *chore);
/* The same for a screen that wants the outcome. *claim is the chore until it finishes, and then
 * NULL. Any that was there before is dropped. */
void chore_start_for(App *app, Chore *chore, void *owner, Chore **claim);
/* Its `finish` will find no owner. A screen drops its chores as it closes. */
void chore_drop(Chore **claim);

/* Every frame in which the top screen lacks what a chore will bring. Presses wait their turn, and
 * if it lasts, the player is shown what is going on: "Reading the library". */
void chores_hold(App *app, const char *activity);

typedef void Labour(App *app, void *context);

/* Returns when the labour is done, having shown the last picture and the progress meanwhile. The
 * labour may use all of the App but its window. No time passes for the game. */
void chores_wait(App *app, const char *activity, Labour *labour, void *context);

/* The rest is for the app's loop. This finishes those that are done, and says whether the last
 * frame was held. */
bool chores_begin_frame(App *app);
void chores_draw(App *app);
/* Returns when none is left. */
void chores_finish_all(App *app);
