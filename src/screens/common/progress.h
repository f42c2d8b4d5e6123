/* The card that says the game is at work. A Progress owns its lettering, ready drawn, so that
 * showing it needs no font: another thread may be using that. */
#pragma once

#include "screens/context.h"

/* Shorter work is not worth a flicker. */
enum { PROGRESS_DELAY_MILLISECONDS = 150 };

typedef struct {
    Canvas *card;
    bool calm; /* reduced motion */
} Progress;

Progress progress_create(App *app, const char *activity);
void progress_free(Progress *progress);
/* In the middle of the canvas, as it looks after so long. */
void progress_draw(const Progress *progress, Canvas *canvas, uint64_t milliseconds);
