/* What someone looks like. A keeper is drawn whole. Anyone else is put together from parts and
 * dyed, by their look, temper and trade, so that their figure and their portrait agree. */
#pragma once

#include "render/canvas/private.h"
#include "sim/features/people/people.h"

enum { PORTRAIT_SIDE = 48, FIGURE_WIDTH = 24, FIGURE_HEIGHT = 32 };

typedef enum { EXPRESSION_STILL, EXPRESSION_TALKING, EXPRESSION_BLINKING, EXPRESSIONS } Expression;
typedef enum { STANCE_STANDING, STANCE_STEP, STANCE_OTHER_STEP, STANCE_BREATHING } Stance;

/* Each picture points into its own pixels, so neither may be copied. */
typedef struct {
    Picture picture;
    uint32_t pixels[PORTRAIT_SIDE * PORTRAIT_SIDE];
} Portrait;

typedef struct {
    Picture picture;
    uint32_t pixels[FIGURE_WIDTH * FIGURE_HEIGHT];
} Likeness;

void looks_portrait(Portrait *portrait, const Canvas *canvas, const Person *person,
                    Expression expression);
/* One who faces to the right comes facing left, to be flipped. */
void looks_figure(Likeness *likeness, const Canvas *canvas, const Person *person, Direction facing,
                  Stance stance);
/* The keeper whose voice theirs is like. */
KeeperId looks_voice(const Person *person);
